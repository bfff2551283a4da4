"""Playing each deal under the old rules and the new, or under each value of one number."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import deepcopy
from functools import partial
from typing import Any

from msgspec import Struct

from nightcoach.kernel import checks, dotted
from nightcoach.kernel.house import key_meant
from nightcoach.kernel.prompts import Seat
from nightcoach.kernel.ruleset import Ruleset, ruleset_of
from nightcoach.lab.comparing.changes import Contrast, PairLedger, contrasts
from nightcoach.lab.deals import Deals, GameFailed
from nightcoach.lab.entrants import Entrant
from nightcoach.lab.findings import Fact
from nightcoach.lab.simulation import GameRow, Played, Summary, Totals, one_a_seat, play
from nightcoach.lab.studies import study_of
from nightcoach.lab.studies.base import CUT_OFF
from nightcoach.lab.workers import work_through

MOST_VALUES = 30


class Comparison(Struct, frozen=True):
    games: int
    """Under each set of rules. A deal is in no figure if any of its games failed."""
    same: int
    """The deals whose two games came out just the same."""
    changed: bool
    """Whether any figure moved by more than luck."""
    contrasts: tuple[Contrast, ...]
    before: Summary
    after: Summary


class Sweep(Struct, frozen=True):
    number: str
    values: tuple[int, ...]
    comparisons: tuple[Comparison, ...]
    """One a value, each against the same rules before."""


class Trial:
    """Keeps running totals only, so `comparisons()` also tells of a run that was cut short."""

    def __init__(
        self,
        before: Deals,
        after: Mapping[str, Any] | None,
        games: int,
        bots: Entrant | Sequence[Entrant],
        pins: Mapping[str, Seat] | None = None,
        swept: tuple[str, Sequence[int]] | None = None,
    ) -> None:
        self.planned = checks.whole_number("games", games, 1)
        self._number, self._values = _read_sweep(*swept) if swept else ("", ())
        changed = _under(before, after)
        afters = [_with_number(changed, self._number, value) for value in self._values] or [changed]
        self.deals, *afters = _pinned([before, *afters], pins or {})
        self._bots = one_a_seat(bots, before.players)
        self._names = (
            ["before", *(f"{self._number}={value}" for value in self._values)] if swept else ["before", "after"]
        )

        old = _ruleset(self.deals)
        # A value that changes nothing stands for the games before, which are not played twice.
        self._arms = [self.deals, *(None if swept and _ruleset(deals) == old else deals for deals in afters)]
        self._totals = [Totals(deals, self._bots) for deals in (self.deals, *afters)]
        topics = (*study_of(before.game).topics, CUT_OFF)
        self._ledgers = [PairLedger(topics, {*(pins or ()), *_changed_cards(old, _ruleset(new))}) for new in afters]
        self._same = [0] * len(afters)

    @property
    def played(self) -> int:
        return self._totals[0].games + self._totals[0].failed

    def run(
        self, workers: int, scheduler: str | None, after_each: Callable[[list[GameRow] | GameFailed], None]
    ) -> None:
        def take(outcome: list[Played] | GameFailed) -> None:
            if isinstance(outcome, GameFailed):
                for totals in self._totals:
                    totals.failed += 1
                after_each(outcome)
            else:
                self._count(outcome)
                after_each([{"rules": name, **game.row} for name, game in zip(self._names, outcome, strict=True)])

        work_through(partial(_play_each, self._arms, self._bots), self.planned, take, workers, scheduler)

    def _count(self, games: list[Played]) -> None:
        for totals, game in zip(self._totals, games, strict=True):
            totals.add(game)
        before, *afters = games
        for index, after in enumerate(afters):
            self._ledgers[index].add_deal(_facts(before), _facts(after))
            self._same[index] += before == after

    def comparisons(self) -> list[Comparison]:
        before, *afters = (totals.summary() for totals in self._totals)
        found = []
        for after, same, own in zip(afters, self._same, contrasts(self._ledgers), strict=True):
            told = tuple(each for each in own if each.topic != CUT_OFF.id or before.truncated or after.truncated)
            changed = any(change.real for each in told for change in each.changes)
            found.append(Comparison(before.games, same, changed, told, before, after))
        return found

    def sweep(self) -> Sweep:
        return Sweep(self._number, self._values, tuple(self.comparisons()))


def compare(
    game: str,
    players: int,
    games: int,
    after: Mapping[str, Any] | None,
    before: Mapping[str, Any] | None = None,
    *,
    bots: Entrant | Sequence[Entrant] = "normal",
    seed: int | None = None,
    by_lot: Sequence[str] = (),
    pins: Mapping[str, Seat] | None = None,
    workers: int = 1,
    scheduler: str | None = None,
) -> Comparison:
    """Plays each deal under both sets of options, and tells what changed. Raises `GameFailed`."""
    trial = Trial(Deals.read(game, players, before, seed, by_lot), after, games, bots, pins)
    trial.run(workers, scheduler, _raise_failure)
    return trial.comparisons()[0]


def figure_rows(outcome: Comparison | Sweep) -> Iterator[dict[str, Any]]:
    """Every change as a flat row, for a spreadsheet."""
    steps: list[tuple[dict[str, int], Comparison]]
    if isinstance(outcome, Sweep):
        steps = [({outcome.number: n}, each) for n, each in zip(outcome.values, outcome.comparisons, strict=True)]
    else:
        steps = [({}, outcome)]
    for step, comparison in steps:
        for contrast in comparison.contrasts:
            for change in contrast.changes:
                row: dict[str, Any] = {**step, "topic": contrast.topic, "label": change.label}
                for side, figure in (("before", change.before), ("after", change.after)):
                    row[side] = figure and figure.value
                    row |= {f"{side}_{part}": figure and getattr(figure, part) for part in ("low", "high", "trials")}
                row |= {
                    name: getattr(change, name) for name in ("difference", "low", "high", "real", "games_to_settle")
                }
                yield {name: round(cell, 5) if isinstance(cell, float) else cell for name, cell in row.items()}


def _raise_failure(outcome: list[GameRow] | GameFailed) -> None:
    if isinstance(outcome, GameFailed):
        raise outcome


def _play_each(arms: Sequence[Deals | None], bots: Sequence[Entrant], number: int) -> list[Played] | GameFailed:
    games: list[Played] = []
    for deals in arms:
        outcome = play(deals, bots, number) if deals else games[0]
        if isinstance(outcome, GameFailed):
            return outcome
        games.append(outcome)
    return games


def _facts(game: Played) -> list[Fact]:
    return [*game.facts, Fact(CUT_OFF, "off" if game.row["truncated"] else "ended")]


def _ruleset(deals: Deals) -> Ruleset:
    return ruleset_of(deals.game, deals.options, deals.players)


def _under(deals: Deals, options: Mapping[str, Any] | None) -> Deals:
    """The same deals, with other options. A prompt that these rules lack is never asked, by lot or not."""
    return Deals.read(deals.game, deals.players, options, deals.seed)._replace(by_lot=deals.by_lot)


def _read_sweep(number: str, values: Sequence[int]) -> tuple[str, tuple[int, ...]]:
    if not 0 < len(values) <= MOST_VALUES:
        raise ValueError(f"a sweep takes from 1 to {MOST_VALUES} values, not {len(values):,}")
    return ".".join(map(key_meant, number.split("."))).removeprefix("house."), tuple(sorted(set(values)))


def _with_number(deals: Deals, number: str, value: int) -> Deals:
    options = deepcopy(deals.options)
    dotted.put(options, f"house.{number}", str(value))
    return _under(deals, options)


def _pinned(arms: list[Deals], pins: Mapping[str, Seat]) -> list[Deals]:
    """A card that only some of the rules have is pinned in those. One that none has is refused."""
    known = {card for deals in arms for card in deals.pinnable()}
    return [
        deals.pinning({card: seat for card, seat in pins.items() if card in deals.pinnable() or card not in known})
        for deals in arms
    ]


def _changed_cards(before: Ruleset, after: Ruleset) -> set[str]:
    old, new = (
        {id: card.numbers() for id, card in ruleset.cards.items() if id not in ruleset.without}
        for ruleset in (before, after)
    )
    return {id for id in old | new if old.get(id) != new.get(id)}
