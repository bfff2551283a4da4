"""The arena: a fair match between two bots."""

import time
from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from math import ceil
from typing import Any, NamedTuple

from msgspec import Struct

from nightcoach.kernel import checks
from nightcoach.kernel.rules import Result
from nightcoach.lab import rates
from nightcoach.lab.deals import Deals
from nightcoach.lab.entrants import Entrant, name_of, vouch_for
from nightcoach.lab.studies import study_of
from nightcoach.lab.workers import work_through


class Verdict(Struct, frozen=True):
    game: str
    players: int
    options: dict[str, Any]
    seed: int
    candidate: str
    baseline: str
    games: int
    wins: int
    truncated: int
    win_rate: float
    par: float
    """What the baseline scores in the candidate's places, on the same deals."""
    low: float
    high: float
    """With `low`, the 95% interval of `win_rate`."""
    seconds: float
    player_rate: float = 0.0
    """The share of the candidate's seats that won. Unlike `win_rate`, it counts a win alone for that player only."""
    player_par: float = 0.0
    player_low: float = 0.0
    player_high: float = 1.0


class _Round(NamedTuple):
    """One deal, played once with the candidate in each place."""

    games: int
    wins: int
    truncated: int
    baseline_wins: int
    seats: int
    seats_won: int
    baseline_seats_won: int


class Match:
    """Keeps its score as it runs, so `verdict()` also tells of a match that was cut short."""

    def __init__(self, deals: Deals, games: int, candidate: Entrant, baseline: Entrant) -> None:
        checks.whole_number("games", games, 1)
        vouch_for(candidate)
        vouch_for(baseline)
        self.deals, self.candidate, self.baseline = deals, candidate, baseline
        places = len(study_of(deals.game).places(deals.deal(0)))
        # Whole deals only: half of one would favour some seats.
        self._rounds = ceil(games / places)
        self.planned = self._rounds * places
        self.played = 0
        self._score: Counter[_Round] = Counter()
        self._start = time.perf_counter()

    def run(self, workers: int, scheduler: str | None, after_each: Callable[[], None] = lambda: None) -> None:
        def take(result: _Round) -> None:
            self._score[result] += 1
            self.played += result.games
            after_each()

        work = partial(_play_round, self.deals, self.candidate, self.baseline)
        work_through(work, self._rounds, take, workers, scheduler)

    def verdict(self) -> Verdict:
        played = list(self._score.items())
        total = _Round(*(sum(one[field] * count for one, count in played) for field in range(len(_Round._fields))))
        by_place: rates.Tally = Counter()
        by_seat: rates.Tally = Counter()
        for one, count in played:
            by_place[one.games, one.wins] += count
            by_seat[one.seats, one.seats_won] += count
        rate, player, deals = rates.rate(by_place), rates.rate(by_seat), self.deals
        return Verdict(
            game=deals.game,
            players=deals.players,
            options=deals.options,
            seed=deals.seed,
            candidate=name_of(self.candidate),
            baseline=name_of(self.baseline),
            games=total.games,
            wins=total.wins,
            truncated=total.truncated,
            win_rate=rate.value,
            par=total.baseline_wins / total.games,
            low=rate.low,
            high=rate.high,
            seconds=round(time.perf_counter() - self._start, 3),
            player_rate=player.value,
            player_par=total.baseline_seats_won / total.seats,
            player_low=player.low,
            player_high=player.high,
        )


def arena(
    game: str,
    players: int,
    games: int,
    candidate: Entrant,
    baseline: Entrant,
    *,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    workers: int = 1,
    scheduler: str | None = None,
) -> Verdict:
    """Seats the candidate in one place, a seat or in a game of sides a whole side, and the baseline in the rest.

    Each deal is played once for each place, so `games` is rounded up to whole deals. Raises `GameFailed`.
    """
    match = Match(Deals.read(game, players, options, seed), games, candidate, baseline)
    match.run(workers, scheduler)
    return match.verdict()


def _play_round(deals: Deals, candidate: Entrant, baseline: Entrant, number: int) -> _Round:
    def result_with(place: set[int]) -> Result:
        game, _ = deals.play(number, [candidate if seat in place else baseline for seat in range(deals.players)])
        assert game.result
        return game.result

    places = study_of(deals.game).places(deals.deal(number))
    results = [result_with(place) for place in places]
    without_candidate = set(result_with(set()).winners)
    won = [place & set(result.winners) for place, result in zip(places, results, strict=True)]
    return _Round(
        games=len(places),
        wins=sum(map(bool, won)),
        truncated=sum(result.truncated for result in results),
        baseline_wins=sum(bool(place & without_candidate) for place in places),
        seats=sum(map(len, places)),
        seats_won=sum(map(len, won)),
        baseline_seats_won=sum(len(place & without_candidate) for place in places),
    )
