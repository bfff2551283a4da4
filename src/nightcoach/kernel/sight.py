"""One moment of a game, as each of many readers sees it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from .events import Event, Secret, all_seen_by
from .game import Game
from .prompts import Seat


class Sight:
    """An observation's `view` and `since`, for less. Unlike an observation, it is good only until the next answer."""

    __slots__ = ("_entries", "_first", "_machine", "_public", "view")

    def __init__(self, game: Game) -> None:
        self._machine = machine = game._machine
        self.view: Callable[[Seat | None], Any] = partial(machine.terms.ruleset.rules.view_of, machine.state)
        self._first = -1
        self._entries: tuple[Any, ...] = ()
        self._public = False

    def since(self, count: int, seat: Seat | None) -> tuple[Event, ...]:
        if count != self._first:
            self._first, self._entries = count, tuple(self._machine.entries(count))
            self._public = Secret not in map(type, self._entries)
        return self._entries if self._public else tuple(all_seen_by(seat, self._entries))
