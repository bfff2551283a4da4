"""The table of `hard`'s strength: `python -m benchmarks.strength`. It exits with 1 if a target is missed.

Each deal is played once with the candidate in each place. A match is met when its rate reaches the target and its whole
95% interval lies above par. In Coach a win alone counts for the winner's side, so that par is a half. Beside that stand
the shares of the candidate's players and of the baseline's who won, for which it counts for the winner only.
The forecasts have a table of their own: `python -m benchmarks.calibration`.
"""

from __future__ import annotations

import argparse
import os
import secrets
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from math import ceil
from typing import NamedTuple

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import nightcoach
from benchmarks.held_out import coach, town
from nightcoach import Bot, Choice
from nightcoach.games.coach.events import Judged
from nightcoach.lab import rates
from nightcoach.lab.crews import cores
from nightcoach.lab.deals import Deals
from nightcoach.lab.entrants import Entrant, name_of
from nightcoach.lab.exploiting import Training
from nightcoach.lab.studies import study_of
from nightcoach.lab.workers import work_through

RIVAL = "benchmarks.rival:Hard"
TURNCOAT = "nightcoach.games.coach.training.opponents:Turncoat"
EXPLOITER_GAMES = 4000
WRONG = 0.02
"""The most that `hard`'s declarations may be wrong."""
MIXED = 0.5
"""The least share of `hard`'s bluffs, and of its challenges, that are really mixed."""
ASKINGS = 20


class Row(NamedTuple):
    table: str
    what: str
    figure: str
    target: str
    met: bool


class Round(NamedTuple):
    """One deal, played once with the candidate in each place."""

    wins: int
    our_winners: int
    their_winners: int
    truncated: int
    declarations: list[bool]


class Score(NamedTuple):
    wins: rates.Estimate
    players: tuple[float, float] | None
    """In a game of sides, the shares of the candidate's players who won, and of the baseline's."""
    games: int
    par: float
    truncated: int
    declarations: list[bool]
    """Whether each of the candidate's was right."""


class Match(NamedTuple):
    game: str
    players: int
    games: int
    candidate: Entrant
    baseline: Entrant
    target: float
    switches: tuple[str, ...] = ()

    def deals(self, seed: int) -> Deals:
        return Deals.read(self.game, self.players, dict.fromkeys(self.switches, True) | {"max_turns": 300}, seed)

    def play(self, deals: Deals, workers: int) -> Score:
        """As the arena does, but without its extra game of each deal: par is an even share."""
        places, rounds = len(study_of(self.game).places(deals.deal(0))), list[Round]()
        work_through(partial(self._round, deals), ceil(self.games / places), rounds.append, workers, None)
        wins, seats = rates.rate(Counter((places, each.wins) for each in rounds)), self.players * len(rounds)
        ours, theirs = sum(each.our_winners for each in rounds), sum(each.their_winners for each in rounds)
        players = (ours / seats, theirs / seats) if places < self.players else None
        declarations = [right for each in rounds for right in each.declarations]
        truncated = sum(each.truncated for each in rounds)
        return Score(wins, players, places * len(rounds), 1 / places, truncated, declarations)

    def row(self, score: Score) -> Row:
        table = ", ".join([self.game.capitalize(), f"{self.players} players", *self.switches])
        what = f"{_name(self.candidate)} against {_name(self.baseline)}"
        figure = f"{_figure(score.wins)} of {score.games}" + f", {score.truncated} cut off" * bool(score.truncated)
        if score.players:
            figure += "; by player {:.0%} to {:.0%}".format(*score.players)
        met = score.wins.value >= self.target and score.wins.low > score.par
        return Row(table, what, figure, f"{self.target:.0%}", met)

    def _round(self, deals: Deals, number: int) -> Round:
        wins = ours = theirs = truncated = 0
        declarations = []
        for place in study_of(self.game).places(deals.deal(number)):
            bots = [self.candidate if seat in place else self.baseline for seat in range(self.players)]
            game, _ = deals.play(number, bots)
            assert game.result
            won = len(place.intersection(game.result.winners))
            wins, ours, theirs = wins + bool(won), ours + won, theirs + len(game.result.winners) - won
            truncated += game.result.truncated
            [last] = game.observe(None).since(game.event_count - 1)
            if isinstance(last, Judged) and last.seat in place:
                declarations.append(last.success)
        return Round(wins, ours, theirs, truncated, declarations)


MATCHES = {
    "levels": (
        Match("town", 2, 200, "easy", "random", 0.65),
        Match("town", 2, 300, "normal", "easy", 0.6),
        Match("town", 2, 300, "hard", "normal", 0.58),
        Match("coach", 6, 100, "normal", "easy", 0.65),
        Match("coach", 6, 300, "hard", "normal", 0.6),
    ),
    "rival": (
        Match("town", 2, 3000, "hard", RIVAL, 0.58),
        Match("town", 4, 2400, "hard", RIVAL, 0.3, ("mayors", "events")),
        Match("coach", 6, 2400, "hard", RIVAL, 0.57),
    ),
    "held-out": (
        *(Match("town", 2, 300, "hard", opponent, 0.65) for opponent in town.OPPONENTS),
        *(Match("coach", 6, 120, "hard", opponent, 0.65) for opponent in coach.OPPONENTS),
    ),
    "turncoat": (Match("coach", 6, 200, "hard", TURNCOAT, 0.65),),
}
EXPLOITS = {"exploit": ("hard", 0.55), "exploit-rival": (RIVAL, 0.65)}
"""The exploiter must stay under the first target, and reach the second, which shows that it is a real test."""
PARTS = (*MATCHES, "mixing", *EXPLOITS)


def mixing(make: Callable[[int], Bot], games: int) -> dict[str, float]:
    """In duels of Town, the share of lays and of challenges at which neither answer comes over nine times in ten."""

    def bold(choice: Choice) -> bool:
        return "vampire" in choice or choice == ("challenge",)

    mixed: dict[str, list[bool]] = {"lay": [], "challenge": []}
    for seed in range(games):
        game, bots = nightcoach.new_game("town", 2, seed), [make(10 * seed + seat) for seat in range(2)]
        while game.result is None:
            prompt = game.prompts[0]
            choose = partial(bots[prompt.seat].choose, game.observe(prompt.seat))
            game.answer(prompt.seat, choose())
            if prompt.kind in mixed and len(set(map(bold, prompt.choices))) == 2:
                mixed[prompt.kind].append(0.1 <= sum(bold(choose()) for _ in range(ASKINGS)) / ASKINGS <= 0.9)
    return {kind: sum(found) / len(found) for kind, found in mixed.items()}


def exploited(victim: str, target: float, seed: int, workers: int) -> Row:
    match = Match("town", 2, 1000, victim, victim, target)
    training = Training(match.deals(seed), EXPLOITER_GAMES, victim)
    training.run()
    match = match._replace(candidate=training.exploiter())
    score = match.play(training.fresh_deals(), workers)
    row, curve = match.row(score), ", ".join(f"{100 * stretch.win_rate:.0f}" for stretch in training.curve())
    row = row._replace(figure=f"{row.figure}; in training {curve}")
    return row if victim == RIVAL else row._replace(target=f"at most {target:.0%}", met=score.wins.value <= target)


def rows(parts: list[str], games: list[str], seed: int, workers: int) -> Iterator[Row]:
    declarations: list[bool] = []
    for match in (match for part in parts for match in MATCHES.get(part, ()) if match.game in games):
        score = match.play(match.deals(seed), workers)
        declarations += score.declarations if match.candidate == "hard" else []
        yield match.row(score)
    if declarations:
        wrong = rates.share(declarations.count(False), len(declarations))
        what, figure = "`hard`'s wrong declarations in these games", f"{_figure(wrong)} of {wrong.trials}"
        yield Row("Coach, 6 players", what, figure, f"under {WRONG:.0%}", wrong.value < WRONG)
    if "town" in games and "mixing" in parts:
        for kind, share in mixing(partial(nightcoach.make_bot, "hard"), 60).items():
            yield Row("Town, 2 players", f"`hard` mixes at `{kind}`", f"{share:.0%}", f"{MIXED:.0%}", share >= MIXED)
    if "town" in games:
        yield from (exploited(*EXPLOITS[part], seed, workers) for part in parts if part in EXPLOITS)


def _name(entrant: Entrant) -> str:
    return "the `hard` of 0.1" if entrant == RIVAL else f"`{name_of(entrant).rpartition(':')[2]}`"


def _figure(rate: rates.Estimate) -> str:
    return f"{rate.value:.1%} ({100 * rate.low:.1f}–{rate.high:.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=("coach", "town"), help="only this game")
    parser.add_argument("--only", action="append", choices=PARTS, help="only this part; give it once for each")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6), help="left out, a fresh one")
    parser.add_argument("--workers", type=int, default=cores())
    args, missed = parser.parse_args(), False
    print(f"Seed {args.seed}\n\n| Table | What | Measured | Target | Met |\n|---|---|---|---|---|")
    for row in rows(args.only or list(PARTS), [args.game] if args.game else ["coach", "town"], args.seed, args.workers):
        print("|", " | ".join([*row[:4], "yes" if row.met else "**no**"]), "|", flush=True)
        missed |= not row.met
    sys.exit(missed)


if __name__ == "__main__":
    main()
