"""`normal`: weighs every choice by hand-written rules, and picks among the best at random."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Sequence
from math import exp

from nightcoach.bots.base import Claim, Temper, draw_lots, prompt_of
from nightcoach.games.coach.hooks import Idea, Power
from nightcoach.games.coach.view import View
from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import Choice

from . import fights, speaking, trades, turn
from .memory import Memory
from .reading import Reading
from .situation import Situation
from .tempers import swayed

IDEAS: dict[str, Callable[[Situation], Iterable[Idea]]] = {
    "turn": turn.turn,
    "name": turn.name,
    "foretell": turn.name,
    "gift": trades.gift,
    "reply": trades.reply,
    "announce": trades.announce,
    "support": fights.support,
    "powers": fights.powers,
    "spoils": fights.spoils,
    "take": fights.take,
    "hand_back": fights.hand_back,
}
"""For the prompts that no card asks."""


def ideas(now: Situation) -> list[Idea]:
    card = now.ruleset.askers.get(now.kind)
    return list(card.ideas(now) if isinstance(card, Power) else IDEAS[now.kind](now))


class Normal:
    temperature = 0.05
    """A choice that is worth this much less than another is made e times less often."""
    attentive = True
    thorough = False
    temper: Temper | None = None
    moodiness = 1.0
    """How far its temper sways it."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed)
        self._reading: Reading | None = None
        self._claims: list[Claim] = []

    def choose(self, observation: Observation[View]) -> Choice:
        choices = prompt_of(observation).choices
        if len(choices) == 1:
            return choices[0]
        now = Situation(observation, self.catch_up(observation))
        return self._pick(now, self._options(now)).choice

    def odds(self, observation: Observation[View]) -> list[float]:
        """The chance that it makes each choice of the prompt."""
        now = Situation(observation, self.catch_up(observation))
        if len(now.choices) == 1:
            return [1.0]
        options, leanings = self._weigh(now, self._options(now))
        odds, best = dict.fromkeys(now.choices, 0.0), max(leanings)
        for idea, leaning in zip(options, leanings, strict=True):
            odds[idea.choice] += exp(leaning - best)
        total = sum(odds.values())
        return [each / total for each in odds.values()]

    def hear(self, claim: Claim) -> None:
        self._claims.append(claim)

    def claim(self, observation: Observation[View], options: Sequence[Claim], dice: random.Random) -> Claim:
        return speaking.claim(self.catch_up(observation), self.temper, options, dice)

    def catch_up(self, observation: Observation[View]) -> Memory:
        # A table that is restored may go back to the start of the turn.
        reading = self._reading
        if reading is None or observation.event_count < reading.count or not reading.is_under(observation.ruleset):
            reading = self._reading = Reading(observation, self.attentive)
            reading.memory.thorough = self.thorough
        return reading.catch_up(observation, self._claims)

    def _options(self, now: Situation) -> list[Idea]:
        unswayed = self.temper is None and not now.memory.promised
        return ideas(now) if unswayed else swayed(now, ideas(now), self.temper, self.moodiness)

    def _pick(self, now: Situation, options: list[Idea]) -> Idea:
        options, leanings = self._weigh(now, options)
        return options[draw_lots(leanings, self._random) if len(options) > 1 else 0]

    def _weigh(self, now: Situation, options: list[Idea]) -> tuple[list[Idea], list[float]]:
        """The choices that it might make, and the logarithm of each one's odds."""
        return options, [idea.worth / self.temperature for idea in options]
