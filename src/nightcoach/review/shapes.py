"""What a review says. Every chance is one of winning, from 0 to 1, by what that seat knew at the time."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from nightcoach.kernel.prompts import Choice, Seat

Grade = Literal["best", "close", "mixed", "inaccuracy", "mistake", "blunder"]
"""A "close" choice is too near the best to tell, and a "mixed" one is right at times."""
BLAMED: tuple[Grade, ...] = ("inaccuracy", "mistake", "blunder")


class Decision(Struct, frozen=True):
    turn: int
    at: int
    """How many events had happened when he was asked."""
    input: int
    """His answer is this one of the record's `inputs`."""
    kind: str
    choice: Choice
    best: Choice
    chance: float
    """Once he had chosen."""
    loss: float
    """How much better his chance would have been with the best choice."""
    edge: float
    """How much his choice gained, or lost, against the way `hard` plays here."""
    grade: Grade
    reason: str
    """The id of a message of the game, which speaks for the best choice, or says that nobody is to blame."""
    args: dict[str, str | int]
    bluff: str | None = None
    """For a bluff that was no mistake, the id of a message that tells it. It has the same `args`."""


class Summary(Struct, frozen=True):
    """`start`, `skill` and `luck` add up to `end`."""

    start: float
    """His chance as he came to his first decision."""
    skill: float
    """What his decisions gained, or lost, against the way `hard` plays."""
    luck: float
    """The rest: the cards, and what the others did."""
    end: float
    """1 if he won and 0 if he lost. If the game was cut off, his last chance."""
    costliest: tuple[int, ...]
    """The places in `decisions` of the three worst that he can be blamed for, or of fewer. The worst comes first."""
    bluff: int | None
    """The place of his best bluff."""


class Review(Struct, frozen=True):
    game: str
    seat: Seat
    events: int
    """How many the game had."""
    total: int
    """How many decisions he made."""
    decisions: tuple[Decision, ...]
    """Those that have been judged, in their order."""
    summary: Summary | None
    """None until all have been."""
