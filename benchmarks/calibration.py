"""Whether the bots' forecasts mean what they say: `python -m benchmarks.calibration`. It exits with 1 if not.

A `normal` bot forecasts among players of one level. Its forecasts are sorted into fifths of the scale, and each fifth
is compared with how often the thing was so.
"""

from __future__ import annotations

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from importlib import import_module
from statistics import fmean

import nightcoach
from nightcoach.games.town.bots.levels import Normal

Forecast = tuple[str, float, bool]
"""What it is about, the chance given, and whether it was so."""

LEVELS = ("random", "easy", "normal", "hard")
BOUND = 0.08
"""For the mean error, in which each fifth counts by its number of forecasts."""
CLOSER = {"vampires": 0.04}
FEW = 100
"""A fifth with fewer forecasts is mostly noise, and cannot be the worst."""


def town_forecasts(level: str, games: int, seed: int) -> Iterator[Forecast]:
    """How many vampires a hand holds, and whether a laid pair hides one."""
    for number in range(seed * games, (seed + 1) * games):
        players, switches = (2, 2, 2, 3, 4)[number % 5], {"mayors": number % 2 == 1, "events": number % 4 > 1}
        game, seer = nightcoach.new_game("town", players, number, switches), Normal(number)
        bots = [seer, *(nightcoach.make_bot(level, 10 * number + seat) for seat in range(1, players))]
        while game.result is None:
            prompt = game.prompts[0]
            observation = game.observe(prompt.seat)
            if prompt.seat == 0 and prompt.kind in ("exchange", "challenge"):
                memory, truth = seer.catch_up(observation), game.position()
                for seat, reading in memory.readings.items():
                    held = [*truth["hands"][seat], *truth["laid"][seat]].count("vampire")
                    yield from (("vampires", chance, held == n) for n, chance in enumerate(reading.by_vampires()[:3]))
                    if prompt.kind == "challenge" and truth["laid"][seat]:
                        yield "lie", memory.lies(seat, 0)[0], "vampire" in truth["laid"][seat]
            game.answer(prompt.seat, bots[prompt.seat].choose(observation))


def fifths(forecasts: Iterable[Forecast]) -> dict[str, list[list[float]]]:
    """By matter and fifth, by how much each forecast was too high."""
    errors: dict[str, list[list[float]]] = defaultdict(lambda: [[] for _ in range(5)])
    for matter, chance, true in forecasts:
        errors[matter][min(int(5 * chance), 4)].append(chance - true)
    return errors


def mean_errors(forecasts: Iterable[Forecast]) -> dict[str, float]:
    return {
        matter: sum(abs(sum(row)) for row in rows) / sum(map(len, rows)) for matter, rows in fifths(forecasts).items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=("coach", "town"), help="only this game")
    parser.add_argument("--level", action="append", choices=LEVELS, help="only against this level")
    parser.add_argument("--games", type=int, help="left out, 400 of Town and 40 of Coach")
    parser.add_argument("--seed", type=int, default=1)
    args, missed = parser.parse_args(), False
    print(
        "| Game | Against | Matter | Error by fifth, in points (forecasts) | Worst | Mean | Met |\n" + "|---" * 7 + "|"
    )
    for game in [args.game] if args.game else ["town", "coach"]:
        source = town_forecasts if game == "town" else import_module("benchmarks.company_coach").forecasts
        for level in args.level or LEVELS:
            forecasts = list(source(level, args.games or (400 if game == "town" else 40), args.seed))
            means = mean_errors(forecasts)
            for matter, rows in fifths(forecasts).items():
                cells = ", ".join(f"{100 * fmean(row):+.0f} ({len(row)})" if row else "none" for row in rows)
                worst = max((abs(fmean(row)) for row in rows if len(row) >= FEW), default=0.0)
                met = means[matter] < CLOSER.get(matter, BOUND)
                figures = f"{cells} | {100 * worst:.1f} | {100 * means[matter]:.1f} | {'yes' if met else '**no**'}"
                print(f"| {game.capitalize()} | `{level}` | {matter} | {figures} |", flush=True)
                missed |= not met
    sys.exit(missed)


if __name__ == "__main__":
    main()
