"""Whether Town's bots are good company: `python benchmarks/company_town.py`. It exits with 1 if a goal is missed.

All the seats of a table have one level. A second catch is an exchange that a player asks for after he was caught in
the same turn, and in which he is caught again. An ending is the turns from when two players are left.
"""

from __future__ import annotations

import argparse
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean, quantiles

import nightcoach
from nightcoach import Bot
from nightcoach.games.town import events
from nightcoach.kernel.events import Event

SECOND_CATCHES = 0.25
LONG_ENDING = 20
"""In turns."""
PLAYERS = 4


def played(bots: Sequence[Bot], seed: int) -> list[Event]:
    """Every other game has mayors and events."""
    game = nightcoach.new_game("town", len(bots), seed, dict.fromkeys(("mayors", "events"), seed % 2 == 1))
    while game.result is None:
        seat, choices = game.prompts[0].seat, game.prompts[0].choices
        game.answer(seat, bots[seat].choose(game.observe(seat)) if len(choices) > 1 else choices[0])
    return game.observe(None).events


def catches(story: list[Event]) -> Counter[str]:
    tally: Counter[str] = Counter()
    turn, caught = None, False
    for event in story:
        if isinstance(event, events.TurnBegan):
            turn, caught = event.seat, False
        elif isinstance(event, events.ExchangeAsked):
            tally["asked again"] += caught
        elif isinstance(event, events.Challenged) and event.vampires and event.target == turn:
            tally["caught again" if caught else "caught"] += 1
            caught = True
    return tally


def ending(story: list[Event]) -> int:
    outs = [at for at, event in enumerate(story) if isinstance(event, events.WentOut)]
    return sum(isinstance(event, events.TurnBegan) for event in story[outs[-2] :])


def rows(level: str, seeds: range) -> Iterator[tuple[str, str, bool]]:
    stories = [played([nightcoach.make_bot(level, 10 * seed + n) for n in range(PLAYERS)], seed) for seed in seeds]
    tally = sum(map(catches, stories), Counter[str]())
    again = tally["caught again"] / max(tally["asked again"], 1)
    yield "Second catches", f"{again:.0%} of {tally['asked again']}", again < SECOND_CATCHES
    yield "Second catches in a game", f"{tally['caught again'] / len(stories):.2f}", True
    endings = list(map(ending, stories))
    yield "Ending: mean, ninth decile", f"{fmean(endings):.1f}, {quantiles(endings, n=10)[-1]:.0f} turns", True
    long = fmean(turns >= LONG_ENDING for turns in endings)
    yield f"Endings of {LONG_ENDING} turns or more", f"{long:.1%}, the longest {max(endings)}", long < 0.02
    turns = fmean(sum(isinstance(event, events.TurnBegan) for event in story) for story in stories)
    yield "Turns in a game", f"{turns:.1f}", True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", action="append", choices=("easy", "normal", "hard"), help="left out: normal, hard")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    args, missed = parser.parse_args(), False
    seeds = range(args.seed * args.games, (args.seed + 1) * args.games)
    print("| Level | What | Measured | Met |\n|---|---|---|---|")
    for level in args.level or ("normal", "hard"):
        for what, figure, met in rows(level, seeds):
            print(f"| `{level}` | {what} | {figure} | {'yes' if met else '**no**'} |", flush=True)
            missed |= not met
    sys.exit(missed)


if __name__ == "__main__":
    main()
