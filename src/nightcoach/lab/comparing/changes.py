"""From the facts of paired games to changes: how each figure moved, and whether that is more than luck."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import groupby
from math import inf, sqrt
from statistics import median_high
from typing import NamedTuple

from msgspec import Struct

from nightcoach.lab import rates
from nightcoach.lab.comparing import paired
from nightcoach.lab.findings import ALL, Fact, Label, Row, Topic, is_rate

ABSENT = (0, 0)


class Change(Struct, frozen=True):
    label: Label
    before: Row | None
    after: Row | None
    """Either is None if the card was never played under those rules. The next three are then None too."""
    difference: float | None = None
    low: float | None = None
    high: float | None = None
    real: bool = False
    """Whether it moved by more than luck."""
    hinted: bool = False
    """It is not real, but would be if its topic were the only one."""
    on_trial: bool = False
    """Whether it is a card that was changed, added or pinned."""
    games_to_settle: int | None = None
    """If it is not real: the games that would show a true change of the size that was seen."""


class Contrast(Struct, frozen=True):
    """The changes of one topic."""

    topic: str
    form: str
    changes: tuple[Change, ...]
    worth_seeing: float
    """A change that a designer would care about."""
    games_to_settle: int | None
    """The games that would show a change of that size in a typical row."""


class _Measured(NamedTuple):
    topic: Topic
    label: Label
    before: Row | None
    after: Row | None
    difference: paired.Difference | None
    on_trial: bool


class PairLedger:
    """Counts the facts of two games a deal. Its size follows the kinds of outcome, never the number of deals."""

    def __init__(self, topics: Sequence[Topic], on_trial: Collection[str]) -> None:
        self._topics, self._on_trial = topics, on_trial
        self.deals = 0
        self._pairs: defaultdict[Topic, defaultdict[Label, paired.Pairs]] = defaultdict(lambda: defaultdict(Counter))
        self._games: defaultdict[Topic, Counter[tuple[int, int]]] = defaultdict(Counter)
        """For shares: the deals that had the topic before, after, or in both."""

    def add_deal(self, before: Iterable[Fact], after: Iterable[Fact]) -> None:
        self.deals += 1
        both = _cases(before), _cases(after)
        for topic in dict.fromkeys([*both[0], *both[1]]):
            old, new = (cases.get(topic, {}) for cases in both)
            absent = ABSENT, ABSENT
            if topic.form == "shares":
                absent = (int(bool(old)), 0), (int(bool(new)), 0)
                self._games[topic][absent[0][0], absent[1][0]] += 1
            for label in dict.fromkeys([*old, *new]):
                self._pairs[topic][label][old.get(label, absent[0]), new.get(label, absent[1])] += 1

    def measure(self) -> Iterator[_Measured]:
        for topic in self._topics:
            estimate = rates.rate if is_rate(topic.form) else rates.mean
            for label, pairs in self._pairs.get(topic, {}).items():
                if topic.form == "shares":
                    pairs = self._with_the_other_deals(topic, pairs)
                before, after = (Row(label, *estimate(tally)) if tally else None for tally in paired.sides(pairs))
                moved = paired.difference(pairs, is_rate(topic.form)) if before and after else None
                yield _Measured(topic, label, before, after, moved, label in self._on_trial)

    def _with_the_other_deals(self, topic: Topic, pairs: paired.Pairs) -> paired.Pairs:
        """Those in which neither game had the label."""
        others = self._games[topic].copy()
        for (old, new), count in pairs.items():
            others[old[0], new[0]] -= count
        return pairs + Counter({((old, 0), (new, 0)): count for (old, new), count in others.items()})


def _cases(facts: Iterable[Fact]) -> dict[Topic, dict[Label, tuple[int, int]]]:
    """Of one game: each label's trials and total. A topic of turns has one figure, the mean."""
    cases: dict[Topic, dict[Label, tuple[int, int]]] = {}
    for topic, label, value in facts:
        if topic.form == "turns":
            label, value = ALL, int(label)
        trials, total = cases.setdefault(topic, {}).get(label, ABSENT)
        cases[topic][label] = trials + 1, total + value
    return cases


def contrasts(ledgers: Sequence[PairLedger]) -> list[tuple[Contrast, ...]]:
    """One list a ledger. All their figures are tested as one family, so a whole run has one risk of a false alarm."""
    measured = [list(ledger.measure()) for ledger in ledgers]
    tested = [(row, row.difference) for rows in measured for row in rows if row.difference]
    share, in_topic = _shares([row for row, _ in tested]), Counter(row.topic for row, _ in tested)
    verdicts = iter(rates.real([moved.by_luck for _, moved in tested], [share(row) for row, _ in tested]))

    def change(row: _Measured, deals: int) -> Change:
        if row.difference is None:
            return Change(row.label, row.before, row.after, on_trial=row.on_trial)
        (value, variance, by_luck), real = row.difference, next(verdicts)
        low, high = (value + sign * rates.Z * sqrt(variance) for sign in (-1, 1))
        if is_rate(row.topic.form):
            low, high = max(-1.0, low), min(1.0, high)
        hinted = not real and by_luck * in_topic[row.topic] < rates.ALPHA
        games = None if real else paired.games_to_show(value, variance, deals, rates.ALPHA * share(row))
        # So many games did not settle it, whatever their spread promises.
        games = games and max(games, 2 * deals)
        return Change(row.label, row.before, row.after, value, low, high, real, hinted, row.on_trial, games)

    def contrast(topic: Topic, rows: list[_Measured], deals: int) -> Contrast:
        changes, step = sorted([change(row, deals) for row in rows], key=_order), _worth_seeing(topic, rows)
        games = [
            paired.games_to_show(step, row.difference.variance, deals, rates.ALPHA * share(row))
            for row in rows
            if row.difference
        ]
        return Contrast(topic.id, topic.form, tuple(changes), step, median_high([n or 0 for n in games] or [0]) or None)

    return [
        tuple(contrast(topic, list(own), ledger.deals) for topic, own in groupby(rows, lambda row: row.topic))
        for ledger, rows in zip(ledgers, measured, strict=True)
    ]


def _shares(rows: list[_Measured]) -> Callable[[_Measured], float]:
    """Of the risk. The cards on trial have half, being what was asked about. The topics split the rest evenly."""
    others = Counter(row.topic for row in rows if not row.on_trial)
    on_trial = len(rows) - others.total()
    part = 0.5 if on_trial and others else 1.0
    return lambda row: part / on_trial if row.on_trial else part / len(others) / others[row.topic]


def _worth_seeing(topic: Topic, rows: list[_Measured]) -> float:
    """Five points of a rate, a tenth in a mean, or a twentieth of the turns."""
    if topic.form == "turns":
        return max(1, round(rows[0].before.value / 20)) if rows[0].before else 1
    return 0.1 if topic.form == "mean" else 0.05


def _order(change: Change) -> tuple[float, Label]:
    """Numbers rising; names from the highest figure before the change down, and so new cards last."""
    if isinstance(change.label, int):
        return change.label, ""
    return -change.before.value if change.before else inf, change.label
