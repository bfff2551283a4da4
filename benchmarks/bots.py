"""How long the bots think, by CPU time: `python benchmarks/bots.py`.

A decision is a prompt with two or more choices. Its time includes reading what has happened since the bot's last one.
The peer is the engine's own time for a decision, in the same games.
"""

from __future__ import annotations

import argparse
from time import process_time

import numpy as np

import nightcoach

TABLES: dict[str, list[tuple[int, dict[str, bool]]]] = {
    "coach": [(6, {}), (10, {})],
    "town": [(2, {}), (4, {"mayors": True, "events": True}), (8, {"mayors": True, "events": True})],
}


def measure(name: str, players: int, options: dict[str, bool], level: str, decisions: int) -> tuple[list[float], float]:
    """The seconds of each decision, and the engine's seconds in all. Games are played to their end."""
    thinking: list[float] = []
    start, seed = process_time(), 0
    while len(thinking) < decisions:
        seed += 1
        game = nightcoach.new_game(name, players, seed, options)
        bots = [nightcoach.make_bot(level, players * seed + seat) for seat in range(players)]
        while game.result is None:
            prompt = game.prompts[0]
            observation, before = game.observe(prompt.seat), process_time()
            choice = bots[prompt.seat].choose(observation)
            if len(prompt.choices) > 1:
                thinking.append(process_time() - before)
            game.answer(prompt.seat, choice)
    return thinking, process_time() - start - sum(thinking)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=TABLES, help="only this game")
    parser.add_argument("--decisions", type=int, default=2000, help="at least so many for each row")
    args = parser.parse_args()
    print("| Table | Level | Mean, ms | 99th percentile, ms | Against the engine |\n|---|---|---|---|---|")
    for name in [args.game] if args.game else TABLES:
        for players, options in TABLES[name]:
            for level in ("normal", "hard", "expert"):
                seconds, engine = measure(name, players, options, level, args.decisions)
                table = ", ".join([name.capitalize(), f"{players} players", *options])
                mean, slow = 1000 * np.mean(seconds), 1000 * np.percentile(seconds, 99)
                print(f"| {table} | `{level}` | {mean:.2f} | {slow:.1f} | {sum(seconds) / engine:.0f}× |", flush=True)


if __name__ == "__main__":
    main()
