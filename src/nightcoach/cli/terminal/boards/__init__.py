"""A table in a few lines. A game's `terminal` module draws it, and `plain` does whatever that leaves out."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, NamedTuple

from rich.table import Column, Table
from rich.text import Text

from nightcoach.cli.terminal.screen import SECRET, Screen
from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import Choice
from nightcoach.kernel.registry import part_of
from nightcoach.text.controls import printable
from nightcoach.text.voice import Voice

from . import plain


class Board(NamedTuple):
    rows: Callable[[Voice, Any], Iterable[dict[str, str]]]
    """For each seat of a view, its cells by their column's heading."""
    middle: Callable[[Voice, Any], Iterable[str]]
    """What lies between the players."""
    mine: Callable[[Voice, Observation[Any]], str]
    """What this seat holds, which is told before each of its prompts."""
    is_due: Callable[[Observation[Any]], bool]
    """Whether to show the table before this prompt. It is shown at most once a turn."""
    warning: Callable[[Observation[Any], Choice], str | None]
    """The id of what to say before an answer that could end this player's game."""


@cache
def board_of(game: str) -> Board:
    own = part_of(game, "terminal")
    return Board(*(getattr(own, name, getattr(plain, name)) for name in Board._fields))


def print_table(screen: Screen, voice: Voice, view: object) -> None:
    board = board_of(voice.game)
    rows = list(board.rows(voice, view))
    columns = [column for column in rows[0] if any(row[column] for row in rows)]
    table = Table("", *(Column(Text(printable(column))) for column in columns), box=None, header_style="dim")
    for seat, row in enumerate(rows):
        cells = [str(voice.variables({"seat": seat})["Seat"]), *(row[column] for column in columns)]
        table.add_row(*(Text(printable(cell)) for cell in cells), style="bold" if seat == voice.me else "")
    screen.gap()
    if columns:
        screen.console.print(table)
    for line in board.middle(voice, view):
        screen.line(line, margin=" ")


def print_mine(screen: Screen, voice: Voice, observation: Observation[Any]) -> None:
    if mine := board_of(voice.game).mine(voice, observation):
        screen.line((mine, SECRET), margin=" ")
