"""The difference between two rates or means, measured on the same deals. What is drawn is always a whole deal."""

from collections import Counter
from math import ceil, floor, log10
from statistics import NormalDist
from typing import NamedTuple

from nightcoach.lab import rates

POWER = 0.8
"""The games that "would settle it" show a true change this often."""

Pairs = Counter[tuple[tuple[int, int], tuple[int, int]]]
"""How many deals had each (trials, total) before the change and (trials, total) after it."""


class Difference(NamedTuple):
    value: float
    variance: float
    by_luck: float
    """The chance of a difference this large, if the change did nothing."""


def sides(pairs: Pairs) -> tuple[rates.Tally, rates.Tally]:
    """Before and after, each without the deals in which it had no trial."""
    tallies: tuple[rates.Tally, rates.Tally] = Counter(), Counter()
    for pair, count in pairs.items():
        for tally, (trials, total) in zip(tallies, pair, strict=True):
            if trials:
                tally[trials, total] += count
    return tallies


def difference(pairs: Pairs, is_rate: bool) -> Difference:
    """After less before. Both must have a trial."""
    trials, totals = ([sum(pair[side][part] * n for pair, n in pairs.items()) for side in (0, 1)] for part in (0, 1))
    before, after = (total / size for total, size in zip(totals, trials, strict=True))

    def spread(centre_before: float, centre_after: float) -> float:
        """The luck that the two games of a deal share cancels here."""
        return sum(
            ((new[1] - centre_after * new[0]) / trials[1] - (old[1] - centre_before * old[0]) / trials[0]) ** 2 * count
            for (old, new), count in pairs.items()
        )

    # Taken about the common mean, as in McNemar's test, so that a few deals can never prove much.
    common = sum(totals) / sum(trials)
    gap, variance, if_nothing = abs(after - before), spread(before, after), spread(common, common)
    if is_rate:
        # A win more or less on each side, as in Bonett and Price's interval: deals that all agree leave some doubt.
        variance += sum(1 / size**2 for size in trials)
        gap = max(0.0, gap - sum(0.5 / size for size in trials))
        # A card that is seldom played on one side can lose every time, and so show no spread of its own.
        unpaired = sum((old[0] / trials[0] ** 2 + new[0] / trials[1] ** 2) * n for (old, new), n in _unpaired(pairs))
        if_nothing = max(if_nothing, common * (1 - common) * unpaired)
    return Difference(after - before, variance, rates.beyond(gap, if_nothing))


def _unpaired(pairs: Pairs) -> list[tuple[tuple[tuple[int, int], tuple[int, int]], int]]:
    return [((old, new), count) for (old, new), count in pairs.items() if not (old[0] and new[0])]


def games_to_show(gap: float, variance: float, games: int, risk: float) -> int | None:
    """How many games show a true change of `gap`, in a test at that risk, if `games` gave this variance."""
    if not gap or not variance:
        return None
    z = NormalDist().inv_cdf(1 - risk / 2) + NormalDist().inv_cdf(POWER)
    needed = max(10.0, games * variance * (z / gap) ** 2)
    unit: int = 10 ** (floor(log10(needed)) - 1)
    return ceil(needed / unit) * unit
