"""Which fields of a game's view have an entry for each seat, and which name seats."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from types import NoneType
from typing import Any, get_args

from msgspec import Struct
from msgspec.structs import fields

from .game import new_game
from .prompts import Seat
from .registry import rules_of


@cache
def by_seat(game: str) -> frozenset[str]:
    """Those as long as the table is large, at the smallest and at the largest: "reputation", "open.hands".

    Types cannot tell, since a hand is a tuple too.
    """
    sizes = rules_of(game).players
    small, large = (set(_of_length(size, new_game(game, size, 0).open_view())) for size in (sizes[0], sizes[-1]))
    return frozenset(small & large)


def holds_seats(hint: Any) -> bool:
    """Whether the numbers in a value of this type are seats: not so for a pair of a seat and a count."""
    inner = [one for one in get_args(hint) if one not in (..., NoneType)]
    return hint == Seat or (bool(inner) and all(map(holds_seats, inner)))


def _of_length(length: int, view: Struct, path: str = "") -> Iterator[str]:
    for field in fields(view):
        value = getattr(view, field.name)
        if isinstance(value, Struct):
            yield from _of_length(length, value, f"{path}{field.name}.")
        elif isinstance(value, tuple | list) and len(value) == length and Seat not in get_args(field.type):
            yield path + field.name
