"""The bots."""

from __future__ import annotations

import random
from collections.abc import Sequence
from math import exp, inf, log
from operator import add
from typing import ClassVar

from nightcoach.bots.base import Claim, Temper, draw_lots, prompt_of
from nightcoach.bots.network import Network, Question, trained
from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import PASS, Choice

from ..view import View
from . import claims, normal
from .features import LAYOUT, question
from .memory import Memory
from .situation import Situation
from .urges import lessons, urges


class Normal:
    temper: Temper | None = None
    fading: ClassVar[float] = 0.0
    vain: ClassVar[bool] = False

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed)
        self._memory: Memory | None = None
        self._heard: list[Claim] = []

    def choose(self, observation: Observation[View]) -> Choice:
        if len(choices := prompt_of(observation).choices) == 1:
            return choices[0]
        return choices[self.pick(Situation(observation, self.catch_up(observation)))]

    def odds(self, observation: Observation[View]) -> list[float]:
        """The chance that it makes each choice of the prompt."""
        if len(prompt_of(observation).choices) == 1:
            return [1.0]
        leanings = self.leanings(Situation(observation, self.catch_up(observation)), self.temper)
        weights = [exp(leaning - max(leanings)) for leaning in leanings]
        return [weight / sum(weights) for weight in weights]

    def hear(self, claim: Claim) -> None:
        self._heard.append(claim)

    def claim(self, observation: Observation[View], options: Sequence[Claim], dice: random.Random) -> Claim:
        return claims.say(self.catch_up(observation), self.temper, options, dice)

    def catch_up(self, observation: Observation[View]) -> Memory:
        if self._memory is None or not self._memory.leads_to(observation):
            self._memory = Memory(observation, self.fading, self.vain)
        self._memory.catch_up(observation, self._heard)
        return self._memory

    def pick(self, now: Situation) -> int:
        return draw_lots(self.leanings(now, self.temper), self._random)

    def leanings(self, now: Situation, temper: Temper | None) -> list[float]:
        """The logarithm of each choice's odds."""
        return normal.leanings(now, _wishes(now, temper))


class Easy(Normal):
    """A beginner: he forgets half of what he saw each round, and takes a near miss for the best."""

    fading = 0.5
    LOOSENESS = 4.0
    BLUNDER = 0.7
    """He sees through any choice that is this much worse than the best."""

    def leanings(self, now: Situation, temper: Temper | None) -> list[float]:
        wishes = _wishes(now, temper)
        least = max(wishes) - self.BLUNDER
        leanings = zip(wishes, normal.leanings(now, wishes, self.LOOSENESS, self.LOOSENESS), strict=True)
        return [leaning if wish > least else -inf for wish, leaning in leanings]


class Hard(Normal):
    """`normal`, corrected by a network that has learnt from its games."""

    vain = True
    RESOLVE = 2.5
    """Multiplies the logits, which training kept loose so that lesser choices were tried. Bluffs stay as they are."""
    WHIM = 0.85
    """Multiplies them at a challenge, where a little strength is worth giving up to be harder to read."""
    PLAIN = 0.15
    """A card's power that is worth this much is not passed up. Training meets such moments too seldom to learn them."""
    URGENCY = 6.0
    """What an urge adds to the logarithm of a choice's odds, for each point of its worth."""

    def __init__(self, seed: int | None = None, network: Network | None = None) -> None:
        super().__init__(seed)
        self._network = network

    def leanings(self, now: Situation, temper: Temper | None) -> list[float]:
        worths = normal.worths(now)
        if now.prompt.kind == "mayor":
            return [0.0 if worth == max(worths) else -inf for worth in worths]
        # A card's own bluff comes up so seldom in training that the network would play it with a tell.
        if not is_learnt(now, worths) or (now.prompt.kind in now.ruleset.askers and normal.guessing(now)):
            return normal.leanings(now, worths)
        logits = self.logits(question(now, worths))
        if now.prompt.kind == "lay":
            logits = self._firm_within(logits, [choice.count("vampire") for choice in now.prompt.choices])
        elif now.prompt.kind == "challenge":
            logits = [self.WHIM * logit for logit in logits]
        else:
            logits = [self.RESOLVE * logit for logit in logits]
            if now.prompt.kind in now.ruleset.askers and now.prompt.choices[0] == PASS and max(worths) > self.PLAIN:
                logits[0] = -inf
        if wanted := urges(now, temper):
            return [logit + self.URGENCY * urge for logit, urge in zip(logits, wanted, strict=True)]
        return logits

    def logits(self, asked: Question) -> list[float]:
        logits: list[float] = (self._network or trained("town", LAYOUT)).logits(asked).tolist()
        return logits

    def _firm_within(self, logits: list[float], groups: list[int]) -> list[float]:
        """Each group keeps its chance, and `RESOLVE` applies among its members."""
        best = dict(sorted(zip(groups, logits, strict=True)))
        loose, firm = dict.fromkeys(best, 0.0), dict.fromkeys(best, 0.0)
        behind = [logit - best[group] for group, logit in zip(groups, logits, strict=True)]
        for group, gap in zip(groups, behind, strict=True):
            loose[group] += exp(gap)
            firm[group] += exp(self.RESOLVE * gap)
        return [
            best[group] + self.RESOLVE * gap + log(loose[group] / firm[group])
            for group, gap in zip(groups, behind, strict=True)
        ]


def is_learnt(now: Situation, worths: list[float]) -> bool:
    """The network is not asked at a pack's prompts, which it has never met, nor where a refusal is plainly too dear."""
    kind = now.prompt.kind
    if kind == "request":
        return worths[0] < worths[1] + 1
    return kind != "mayor" and kind in now.ruleset.rules.prompt_kinds


def _wishes(now: Situation, temper: Temper | None) -> list[float]:
    wishes = normal.worths(now)
    for wanted in filter(None, (urges(now, temper), lessons(now))):
        wishes = list(map(add, wishes, wanted))
    return wishes
