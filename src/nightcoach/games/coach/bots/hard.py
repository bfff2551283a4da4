"""`hard`: the choices that `normal` thinks of, weighed again by a network that has learnt from self-play.

When to declare is not learnt: a side that plays only to win would declare on chances that spoil a friend's game.
"""

from __future__ import annotations

from nightcoach.bots.base import prompt_of
from nightcoach.bots.network import Network, Question, trained
from nightcoach.games.coach.hooks import Idea
from nightcoach.games.coach.view import View
from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import Choice

from .features import KINDS, LAYOUT, question
from .fights import is_hiding
from .normal import Normal
from .situation import Situation
from .turn import PATIENCE, is_claim, worth_of_claim

PLAIN = 0.85
"""A choice that is this far ahead of all others, as backing a known ally against a known enemy is, is simply made."""
UNTHINKABLE = 1.6
"""A choice that is worth this much less than the best, by `normal`'s count, is left out."""
MOST = 14
"""Nor are more than so many weighed."""
OPEN_MIND = 0.2
"""The temperature of `normal`'s leanings, before the network corrects them."""


class Hard(Normal):
    temperature = 0.04
    thorough = True
    moodiness = 0.6
    sure_enough = 0.88
    """The chance on which it declares."""
    resolve = 3.0
    """Multiplies the logits. In training it is 1, so that the lesser choices are tried too."""

    def __init__(self, seed: int | None = None, network: Network | None = None) -> None:
        super().__init__(seed)
        self._network = network or trained("coach", LAYOUT)

    def choose(self, observation: Observation[View]) -> Choice:
        """One throw of the dice, over the prompt's order. How near ties are ranked depends on a machine's rounding."""
        choices = prompt_of(observation).choices
        return choices[0] if len(choices) == 1 else self._random.choices(choices, self.odds(observation))[0]

    def _weigh(self, now: Situation, options: list[Idea]) -> tuple[list[Idea], list[float]]:
        # Few games of training last so long, and `normal` is sure to bring one to an end.
        if now.kind not in KINDS or now.memory.turns > PATIENCE * now.players or is_hiding(now):
            return super()._weigh(now, options)
        if claims := [idea for idea in options if is_claim(idea) and idea.worth >= worth_of_claim(self.sure_enough)]:
            return [max(claims, key=lambda idea: idea.worth)], [0.0]
        best, *rest = moves = sorted([idea for idea in options if not is_claim(idea)], key=lambda idea: -idea.worth)
        if not rest or best.worth - rest[0].worth > PLAIN:
            return [best], [0.0]
        moves = [idea for idea in moves[:MOST] if idea.worth > best.worth - UNTHINKABLE]
        return moves, self._logits(question(now, moves, OPEN_MIND))

    def _logits(self, asked: Question) -> list[float]:
        logits: list[float] = (self.resolve * self._network.logits(asked)).tolist()
        return logits
