"""What the measures of the bots' company share: their flags, and their table."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Iterable

from benchmarks import rival

RELEASED = {"normal": rival.Normal, "hard": rival.Hard}

Row = tuple[str, str, bool | None]
"""What, the figure, and whether its goal is met, if it has one."""


def parser_of(description: str | None, games: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--level", choices=RELEASED, help="only this level")
    parser.add_argument("--before", action="store_true", help="seat the bots of 0.1, which have no talk or tempers")
    parser.add_argument("--games", type=int, default=games)
    parser.add_argument("--seed", type=int, default=1)
    return parser


def report(args: argparse.Namespace, rows: Callable[[str, range], Iterable[Row]]) -> None:
    """`rows` is given a level and the seeds. Exits with 1 if a goal is missed."""
    seeds, missed = range(args.seed * args.games, (args.seed + 1) * args.games), False
    print("| Level | What | Measured | Met |\n|---|---|---|---|")
    for level in [args.level] if args.level else RELEASED:
        for what, figure, met in rows(level, seeds):
            verdict = "" if met is None else "yes" if met else "**no**"
            print(f"| `{level}` | {what} | {figure} | {verdict} |", flush=True)
            missed |= met is False
    sys.exit(missed)
