"""Many games at one table of bots, summed up."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec import Struct

from nightcoach.kernel import checks
from nightcoach.kernel.game import new_game
from nightcoach.kernel.prompts import Seat
from nightcoach.lab.deals import Deals, GameFailed
from nightcoach.lab.entrants import Entrant, name_of, vouch_for
from nightcoach.lab.findings import Fact, Finding, Ledger
from nightcoach.lab.studies import study_of
from nightcoach.lab.workers import work_through

GameRow = dict[str, Any]


class Summary(Struct, frozen=True):
    game: str
    players: int
    options: dict[str, Any]
    seed: int
    bots: tuple[str, ...]
    by_lot: tuple[str, ...]
    games: int
    """Those that were played out, or cut off at `max_turns`. Failed games are in no figure but `failed`."""
    truncated: int
    failed: int
    decisions: int
    mean_turns: float
    wins_by_seat: tuple[int, ...]
    findings: tuple[Finding, ...]
    """From the games that were played to their end."""
    seconds: float
    pins: dict[str, Seat] = {}


class Played(NamedTuple):
    row: GameRow
    facts: list[Fact]
    record: dict[str, Any] | None


class Totals:
    """Of the games under one ruleset. Their size does not grow with the number of games."""

    def __init__(self, deals: Deals, bots: Sequence[Entrant]) -> None:
        self._deals, self._bots = deals, bots
        self.games = self.failed = self._truncated = self._decisions = self._turns = 0
        self._wins = [0] * deals.players
        self._ledger = Ledger()
        self._start = time.perf_counter()

    def add(self, played: Played) -> None:
        self.games += 1
        self._truncated += played.row["truncated"]
        self._decisions += played.row["decisions"]
        self._turns += played.row["turns"]
        for seat in played.row["winners"]:
            self._wins[seat] += 1
        self._ledger.add_game(played.facts)

    def summary(self) -> Summary:
        deals = self._deals
        return Summary(
            game=deals.game,
            players=deals.players,
            options=deals.options,
            seed=deals.seed,
            bots=tuple(map(name_of, self._bots)),
            by_lot=deals.by_lot,
            games=self.games,
            truncated=self._truncated,
            failed=self.failed,
            decisions=self._decisions,
            mean_turns=self._turns / max(self.games, 1),
            wins_by_seat=tuple(self._wins),
            findings=self._ledger.findings(study_of(deals.game).topics),
            seconds=round(time.perf_counter() - self._start, 3),
            pins=dict(deals.pins),
        )


class Simulation:
    """Keeps running totals only, so `summary()` also tells of a run that was cut short."""

    def __init__(self, deals: Deals, games: int, bots: Entrant | Sequence[Entrant], records: bool = False) -> None:
        self.deals = deals
        self.planned = checks.whole_number("games", games, 1)
        bots = one_a_seat(bots, deals.players)
        self._work = partial(play, deals, bots, record=records)
        self._totals = Totals(deals, bots)

    @property
    def played(self) -> int:
        return self._totals.games + self._totals.failed

    def run(self, workers: int, scheduler: str | None, after_each: Callable[[Played | GameFailed], None]) -> None:
        def take(outcome: Played | GameFailed) -> None:
            if isinstance(outcome, GameFailed):
                self._totals.failed += 1
            else:
                self._totals.add(outcome)
            after_each(outcome)

        work_through(self._work, self.planned, take, workers, scheduler)

    def summary(self) -> Summary:
        return self._totals.summary()


def simulate(
    game: str,
    players: int,
    games: int,
    bots: Entrant | Sequence[Entrant] = "normal",
    *,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    by_lot: Sequence[str] = (),
    pins: Mapping[str, Seat] | None = None,
    workers: int = 1,
    scheduler: str | None = None,
    on_row: Callable[[GameRow], object] | None = None,
    on_record: Callable[[dict[str, Any]], object] | None = None,
) -> Summary:
    """Plays the games and sums them up. Raises `GameFailed`.

    `on_row` is given each game's row, in order, and `on_record` its record.
    """

    def after_each(outcome: Played | GameFailed) -> None:
        if isinstance(outcome, GameFailed):
            raise outcome
        if on_row:
            on_row(outcome.row)
        if on_record and outcome.record:
            on_record(outcome.record)

    deals = Deals.read(game, players, options, seed, by_lot).pinning(pins)
    simulation = Simulation(deals, games, bots, records=on_record is not None)
    simulation.run(workers, scheduler, after_each)
    return simulation.summary()


def one_a_seat(bots: Entrant | Sequence[Entrant], players: int) -> tuple[Entrant, ...]:
    entrants = tuple(bots) if isinstance(bots, Iterable) and not isinstance(bots, str) else (bots,)
    if len(entrants) not in (1, players):
        raise ValueError(f"bots must name one bot for all seats or {players}, one a seat, not {len(entrants)}")
    for entrant in dict.fromkeys(entrants):
        vouch_for(entrant)
    return entrants * (players // len(entrants))


def play(deals: Deals, bots: Sequence[Entrant], number: int, record: bool = False) -> Played | GameFailed:
    try:
        over, decisions = deals.play(number, bots)
    except GameFailed as failure:
        return failure
    study, seed, result = study_of(deals.game), deals.seed_of(number), over.result
    dealt = new_game(deals.game, deals.players, seed, deals.options)
    assert result
    row = {
        "number": number,
        "seed": seed,
        "turns": over.turns,
        "decisions": decisions,
        "truncated": result.truncated,
        "winners": list(result.winners),
        "points": list(result.points),
        **study.columns(dealt, over),
    }
    facts = [] if result.truncated else list(study.facts(dealt, over, result.winners))
    return Played(row, facts, over.record() | {"bots": list(map(name_of, bots))} if record else None)
