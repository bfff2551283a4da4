"""The options that the lab's commands have in common."""

import logging
import sys
from contextlib import AbstractContextManager, redirect_stdout
from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from nightcoach.cli.errors import WrongCall, need_extra

BOT = "random, easy, normal, hard, expert, or module:Class"
FAILURES = Path("failed-games")

Players = Annotated[int, typer.Option(help="How many sit at the table.", show_default=False)]
Games = Annotated[int, typer.Option(help="How many games to play.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same figures.", show_default="a new one")]
Workers = Annotated[int | None, typer.Option(min=1, help="How many processes play.", show_default="one a core")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")]
Failures = Annotated[Path, typer.Option(metavar="DIR", help="Where the record of a game that fails is saved.")]
Bots = Annotated[str, typer.Option(metavar="BOT[,BOT...]", help=f"One for all seats, or one a seat: {BOT}.")]
ByLot = Annotated[
    list[str] | None,
    typer.Option(
        metavar="PROMPT", help="Answer this kind of prompt at random. It gives each card there an even trial."
    ),
]
Pins = Annotated[
    list[str] | None,
    typer.Option("--pin", metavar="CARD[=SEAT]", help="Give this mayor or profession to that seat in every game."),
]
Rows = Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row a game: .csv or .jsonl.")]
Report = Annotated[Path | None, typer.Option(metavar="FILE.html", help="Write a page of plots.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")]


def prepare(workers: int | None, scheduler: str | None) -> int:
    """Gets ready to load bots and to run them. Gives the number of workers."""
    from nightcoach.lab.crews import cores

    # Last, so that a file here cannot shadow a library.
    sys.path.append(str(Path.cwd()))
    if scheduler is not None:
        if workers is not None:
            raise WrongCall("give --workers or --scheduler, not both: a cluster brings its own workers")
        need_extra("cluster", "distributed", "--scheduler")
        # It would log tracebacks for what we say in a line.
        logging.getLogger("distributed.client").disabled = True
    return workers or cores()


def bots_named(text: str) -> list[str]:
    return [bot.strip() for bot in text.replace("，", ",").split(",")]


def pins_named(given: list[str] | None) -> dict[str, int]:
    """A card that is given no seat takes the first that is free."""
    seats: dict[str, int | None] = {}
    for text in given or ():
        card, equals, seat = (part.strip() for part in text.lower().partition("="))
        if card in seats:
            raise WrongCall(f"--pin {card} is given twice")
        if equals and not (seat.isdecimal() and len(seat) < 10):
            raise WrongCall(f"--pin takes a card and the number of a seat, such as {card}=0, not {text!r}")
        seats[card] = int(seat) if equals else None
    free = (seat for seat in count() if seat not in seats.values())
    return {card: next(free) if seat is None else seat for card, seat in seats.items()}


def bots_print_aside() -> AbstractContextManager[object]:
    """What a user's bot prints must not spoil the JSON."""
    return redirect_stdout(sys.stderr)
