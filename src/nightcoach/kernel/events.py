"""What happens in a game, and who sees how much of it."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterable
from typing import Any, Generic, TypeVar

from msgspec import Struct

from .prompts import Seat


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Event(Struct, frozen=True, gc=False, omit_defaults=True, tag=snake_case, tag_field="type"):
    """Something that happened. Everybody is told of every event, so their numbering hides nothing.

    A field that defaults to None is a secret: it is filled in only for the seats that saw it.
    """

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)

    def apply(self, state: Any) -> None:
        """Moves the cards as this event says. It decides nothing, so old games can be watched under new rules."""


def events_in(module: str) -> tuple[type[Event], ...]:
    """Those that the module of this name has so far defined, or imported from its own submodules."""
    found = [value for value in vars(sys.modules[module]).values() if isinstance(value, type)]
    return tuple(kind for kind in found if issubclass(kind, Event) and f"{kind.__module__}.".startswith(f"{module}."))


E = TypeVar("E")


class Secret(Struct, Generic[E], frozen=True, gc=False, tag="secret", tag_field="type"):
    """An event as the table sees it, and as the seats in its audience do."""

    public: E
    seats: tuple[Seat, ...]
    whole: E


Entry = Event | Secret[Event]


def seen_by(seat: Seat | None, entry: Entry) -> Event:
    if isinstance(entry, Secret):
        return entry.whole if seat in entry.seats else entry.public
    return entry


def all_seen_by(seat: Seat | None, entries: Iterable[Entry]) -> list[Event]:
    """As `seen_by`, without a call for each."""
    events: list[Any] = []
    for entry in entries:
        events.append((entry.whole if seat in entry.seats else entry.public) if type(entry) is Secret else entry)
    return events


def whole(entry: Entry) -> Event:
    return entry.whole if isinstance(entry, Secret) else entry
