"""Rates and means with their 95% intervals, from tallies whose size does not grow with the number of games."""

from collections import Counter
from collections.abc import Sequence
from math import erfc, sqrt
from statistics import NormalDist
from typing import NamedTuple

ALPHA = 0.05
Z = NormalDist().inv_cdf(1 - ALPHA / 2)

# How many games (or deals) had each (trials, total). The trials of one game hang together: allies win together.
Tally = Counter[tuple[int, int]]


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    trials: int


def _totals(tally: Tally) -> tuple[int, float, float]:
    """The number of trials, their mean, and the variance of that mean when whole games are what is drawn."""
    trials = sum(size * count for (size, _), count in tally.items())
    mean = sum(total * count for (_, total), count in tally.items()) / trials
    spread = sum((total - mean * size) ** 2 * count for (size, total), count in tally.items())
    return trials, mean, spread / trials**2


def _independent_trials(tally: Tally) -> float:
    """What the trials are worth as independent ones: never more than there are."""
    trials, won, variance = _totals(tally)
    if won in (0, 1):
        return tally.total()
    return min(trials, won * (1 - won) / variance) if variance else trials


def rate(tally: Tally) -> Estimate:
    """The share of trials that were won, with Wilson's interval."""
    trials, won, _ = _totals(tally)
    worth = _independent_trials(tally)
    centre = (won + Z**2 / (2 * worth)) / (1 + Z**2 / worth)
    margin = Z * sqrt(won * (1 - won) / worth + Z**2 / (4 * worth**2)) / (1 + Z**2 / worth)
    return Estimate(won, max(0.0, min(won, centre - margin)), min(1.0, max(won, centre + margin)), trials)


def share(count: int, games: int) -> Estimate:
    return rate(Counter({(1, 1): count, (1, 0): games - count}))


def rate_by_luck(tally: Tally, par: float) -> float:
    """The chance of a rate this far from par, if par were the truth."""
    worth = _independent_trials(tally)
    # Half a win is forgiven, or a handful of games would prove too much.
    gap = max(0.0, abs(_totals(tally)[1] - par) - 0.5 / worth)
    return beyond(gap, par * (1 - par) / worth)


def mean(tally: Tally) -> Estimate:
    trials, value, variance = _totals(tally)
    return Estimate(value, value - Z * sqrt(variance), value + Z * sqrt(variance), trials)


def mean_by_luck(tally: Tally, par: float) -> float:
    """The chance of a mean this far from par, if par were the truth. Few games do not show their own spread."""
    _, value, variance = _totals(tally)
    return beyond(abs(value - par), variance) if tally.total() >= 30 else 1.0


def beyond(gap: float, variance: float) -> float:
    return erfc(gap / sqrt(2 * variance)) if variance else 1.0


def real(chances: Sequence[float], weights: Sequence[float] | None = None) -> list[bool]:
    """Which of several differences are more than luck, by Holm's method: one false claim in 20 such lists at most.

    A weight is a difference's share of that risk. It must not depend on what the games showed.
    """
    shares = weights or [1.0] * len(chances)
    verdicts, left = [False] * len(chances), sum(shares)
    for index in sorted(range(len(chances)), key=lambda index: chances[index] / shares[index]):
        if chances[index] > ALPHA * shares[index] / left:
            break
        verdicts[index] = True
        left -= shares[index]
    return verdicts
