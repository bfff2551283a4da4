"""Level `expert`: `hard`, moved a small step towards the choices that do best in a search."""

from __future__ import annotations

from collections.abc import Sequence
from math import exp
from random import Random
from statistics import fmean
from typing import Any

from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import Choice

from ..base import Claim, prompt_of
from ..talk import speak, tell
from .trials import Adviser, Trials, doubt_of, gains

THINKABLE = 0.02
SHORTLIST = 4
"""It searches only where `hard` wavers: among so many choices at most, which `hard` makes at least that often."""
STEP = 0.008
"""A choice that adds this much to the chance of winning is made e times more often. So a close guess stays mixed."""
LARGE = 0.025
"""Few gains are larger. One that is measured no better than this counts half."""
AT_A_TIME, MOST_WORLDS = 12, 48


class Expert:
    """It talks as its `hard` does."""

    def __init__(self, hard: Adviser, seed: int | None) -> None:
        self._hard, self._dice = hard, Random(seed)

    def choose(self, observation: Observation[Any]) -> Choice:
        return self._dice.choices(prompt_of(observation).choices, expert_odds(observation, self._hard, self._dice))[0]

    def hear(self, claim: Claim) -> None:
        tell(self._hard, [claim])

    def claim(self, observation: Observation[Any], options: Sequence[Claim], dice: Random) -> Claim:
        return speak(self._hard, observation, options, dice)


def expert_odds(seen: Observation[Any], hard: Adviser, dice: Random) -> list[float]:
    """The chance of each choice."""
    odds = dict(zip(prompt_of(seen).choices, hard.odds(seen), strict=True))
    shortlist = [choice for choice in sorted(odds, key=lambda it: -odds[it])[:SHORTLIST] if odds[choice] >= THINKABLE]
    if len(shortlist) < 2:
        return list(odds.values())
    try:
        measured = _gains(Trials(seen, hard, dice), shortlist)
    except ValueError:  # No world was found, or a pack's event does not say how to deal one.
        return list(odds.values())
    gain = {choice: fmean(each) / (1 + (doubt_of(each) / LARGE) ** 2) for choice, each in measured.items()}
    weights = [odds[choice] * exp(gain[choice] / STEP) if choice in gain else 0.0 for choice in odds]
    return [weight / sum(weights) for weight in weights]


def _gains(trials: Trials, shortlist: list[Choice]) -> dict[Choice, list[float]]:
    """Of each choice over the first, in as many worlds as it takes to be fairly sure."""
    measured: dict[Choice, list[float]] = {choice: [] for choice in shortlist}
    for _ in range(MOST_WORLDS // AT_A_TIME):
        tried = trials.run(shortlist, AT_A_TIME)
        for choice in shortlist:
            measured[choice] += gains(tried[shortlist[0]], tried[choice])
        if all(doubt_of(each) < max(STEP / 2, abs(fmean(each)) / 3) for each in measured.values()):
            break
    return measured
