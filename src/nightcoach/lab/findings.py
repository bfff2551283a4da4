"""From the facts of many games to findings: rates with intervals, and which differences are real."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import accumulate
from typing import Literal, NamedTuple

from msgspec import Struct

from nightcoach.lab import rates

Label = str | int
ALL = "all"
"""The label of an average."""


class Topic(NamedTuple):
    """One question about a game, and so one plot."""

    id: str
    """A game's own is titled by the text `GAME-lab-ID`, whose `.does` says how it is measured."""
    form: Literal["wins", "mean", "shares", "turns"]
    """A win rate or a mean for each label; the share of games that each label has; the same over turn numbers."""
    words: str = ""
    """A label's name is the text whose id is this and the label."""


def is_rate(form: str) -> bool:
    return form in ("wins", "shares")


class Fact(NamedTuple):
    """Such as: in this game the mayor (topic) Elder (label) won (value 1)."""

    topic: Topic
    label: Label
    value: int = 1


class Row(Struct, frozen=True):
    label: Label
    value: float
    low: float
    high: float
    trials: int
    real: bool = False
    """Whether it differs from the finding's average by more than luck."""


class Finding(Struct, frozen=True):
    topic: str
    form: str
    rows: tuple[Row, ...]
    average: Row | None
    """Over all labels together; for `turns`, the mean turn."""
    usual: tuple[int, int] | None = None
    """For `turns`: at least eight games in ten fall from the one turn to the other."""


class Ledger:
    """Counts facts. Its size follows the number of labels, never the number of games."""

    def __init__(self) -> None:
        self._tallies: defaultdict[Topic, defaultdict[Label, rates.Tally]] = defaultdict(lambda: defaultdict(Counter))
        self._pooled: defaultdict[Topic, rates.Tally] = defaultdict(Counter)

    def add_game(self, facts: Iterable[Fact]) -> None:
        values: defaultdict[Topic, defaultdict[Label, list[int]]] = defaultdict(lambda: defaultdict(list))
        for topic, label, value in facts:
            values[topic][label].append(value)
        for topic, labels in values.items():
            for label, own in labels.items():
                self._tallies[topic][label][len(own), sum(own)] += 1
            self._pooled[topic][sum(map(len, labels.values())), sum(map(sum, labels.values()))] += 1

    def findings(self, topics: Iterable[Topic]) -> tuple[Finding, ...]:
        """Of those topics that the games said anything about."""
        makers = {"wins": self._comparison, "mean": self._comparison, "shares": self._shares, "turns": self._turns}
        return tuple(makers[topic.form](topic) for topic in topics if topic in self._tallies)

    def _comparison(self, topic: Topic) -> Finding:
        wins = topic.form == "wins"
        estimate, by_luck = (rates.rate, rates.rate_by_luck) if wins else (rates.mean, rates.mean_by_luck)
        tallies = self._tallies[topic]
        average = Row(ALL, *estimate(self._pooled[topic]))
        verdicts = rates.real([by_luck(tally, average.value) for tally in tallies.values()])
        rows = [Row(label, *estimate(tallies[label]), real) for label, real in zip(tallies, verdicts, strict=True)]
        return Finding(topic.id, topic.form, _in_order(rows), average)

    def _shares(self, topic: Topic) -> Finding:
        counts = {label: tally.total() for label, tally in self._tallies[topic].items()}
        return Finding(topic.id, topic.form, _as_shares(counts), None)

    def _turns(self, topic: Topic) -> Finding:
        """Rows are spans of turns, of a round width, each labelled by its first turn."""
        counts = {int(turn): tally.total() for turn, tally in self._tallies[topic].items()}
        width = next(
            step * 10**power for power in range(99) for step in (1, 2, 5) if max(counts) <= 30 * step * 10**power
        )
        spans: dict[Label, int] = dict.fromkeys(range(1, max(counts) + 1, width), 0)
        for turn, count in counts.items():
            spans[turn - (turn - 1) % width] += count
        average = Row(ALL, *rates.mean(Counter({(1, turn): count for turn, count in counts.items()})))
        usual = _past_a_tenth(counts, sorted(counts)), _past_a_tenth(counts, sorted(counts, reverse=True))
        return Finding(topic.id, topic.form, _as_shares(spans), average, usual)


def _past_a_tenth(counts: dict[int, int], turns: list[int]) -> int:
    games = sum(counts.values())
    so_far = accumulate(counts[turn] for turn in turns)
    return next(turn for turn, count in zip(turns, so_far, strict=True) if 10 * count > games)


def _as_shares(counts: dict[Label, int]) -> tuple[Row, ...]:
    games = sum(counts.values())
    return _in_order(Row(label, *rates.share(count, games)) for label, count in counts.items())


def _in_order(rows: Iterable[Row]) -> tuple[Row, ...]:
    """Numbers rising; names from the highest value down."""
    return tuple(
        sorted(rows, key=lambda row: (row.label, "") if isinstance(row.label, int) else (-row.value, row.label))
    )
