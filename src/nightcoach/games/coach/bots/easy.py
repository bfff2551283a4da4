"""`easy`: a beginner. He minds only what is done to him, loses track of cards, and often misjudges a move.

He still takes a sure win, declares only when he is nearly sure, and makes no move that is plainly ruinous.
"""

from __future__ import annotations

from nightcoach.games.coach.hooks import Idea

from .normal import Normal
from .situation import Situation
from .turn import is_claim

FORGETS = 0.08
"""The share of what he knows about the others' cards that slips his mind each round."""
RUINOUS = 1.0
"""He never makes a choice that is worth this much less than the best."""


class Easy(Normal):
    temperature = 0.25
    attentive = False

    def _weigh(self, now: Situation, options: list[Idea]) -> tuple[list[Idea], list[float]]:
        best = max([idea.worth for idea in options])
        sound = [idea for idea in options if idea.worth > best - RUINOUS and (idea.worth == best or not is_claim(idea))]
        return super()._weigh(now, sound)

    def _pick(self, now: Situation, options: list[Idea]) -> Idea:
        picked = super()._pick(now, options)
        if now.kind == "turn" and not is_claim(picked):
            now.items.blur(FORGETS)
            now.items.saw_all(now.me, now.view.hand)
        return picked
