"""All that one seat knows."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Any, Generic, TypeVar, Union

import msgspec

from .events import Entry, Event, all_seen_by
from .history import BEGINNING, Link
from .plain import plain
from .prompts import Asking, Choice, Prompt, Seat
from .rules import Result, Rules
from .ruleset import Ruleset, ruleset_of

V = TypeVar("V")
_FIELDS = ("players", "seat", "view", "asking", "prompt", "answered", "result")


class Observation(Generic[V]):
    """A snapshot: it stays as it is while the game goes on.

    `view` is the table now with this seat's own cards, and `events` is how it came to be so. `asking` is who
    has been asked what, `prompt` is this seat's open prompt, and `answered` its answer while others still answer.
    """

    __slots__ = (*_FIELDS, "_news", "_past", "event_count", "ruleset")

    def __init__(
        self,
        ruleset: Ruleset,
        players: int,
        seat: Seat | None,
        view: V,
        asking: Asking | None,
        prompt: Prompt | None,
        answered: Choice | None,
        result: Result | None,
        past: Link,
        news: Sequence[Entry],
    ) -> None:
        self.ruleset = ruleset
        self.players = players
        self.seat = seat
        self.view = view
        self.asking = asking
        self.prompt = prompt
        self.answered = answered
        self.result = result
        self.event_count = past.event_count + len(news)
        self._past = past
        self._news = news

    @property
    def game(self) -> str:
        return self.ruleset.rules.name

    @property
    def options(self) -> Any:
        return self.ruleset.options

    @property
    def events(self) -> list[Event]:
        return self.since(0)

    def since(self, count: int) -> list[Event]:
        """The events after the first `count`, as this seat saw them."""
        before = self._past.event_count
        if count < before:
            entries = self._past.events_since(count)
            entries += self._news[: self.event_count - before]
            return all_seen_by(self.seat, entries)
        return all_seen_by(self.seat, self._news[count - before : self.event_count - before])

    def to_json(self) -> dict[str, Any]:
        """Plain JSON data."""
        terms = {"game": self.game, "players": self.players, "options": self.ruleset.written()}
        return plain(terms | {name: getattr(self, name) for name in _FIELDS} | {"events": self.events})

    @staticmethod
    def from_json(data: Any) -> Observation[Any]:
        """The observation that gave this `to_json()`: a bot plays over HTTP as it does in a program."""
        if not isinstance(data, dict):
            raise ValueError(f"an observation must be a dict, not {type(data).__name__}")
        ruleset = ruleset_of(data.get("game"), data.get("options"))
        read = msgspec.convert(data, _json_type(ruleset.rules, ruleset.events))
        return _rebuilt(ruleset, [getattr(read, name) for name in _FIELDS], read.events)

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuilt, (self.ruleset, [getattr(self, name) for name in _FIELDS], self.events)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Observation) and self.__reduce__() == other.__reduce__()

    def __repr__(self) -> str:
        return f"Observation(seat={self.seat}, view={self.view}, prompt={self.prompt}, {self.event_count} events)"


def _rebuilt(ruleset: Ruleset, fields: list[Any], events: list[Event]) -> Observation[Any]:
    return Observation(ruleset, **dict(zip(_FIELDS, fields, strict=True)), past=BEGINNING, news=events)


@cache
def _json_type(rules: Rules[Any, Any], events: tuple[type[Event], ...]) -> type[Any]:
    event: Any = Union[events]  # noqa: UP007
    types = (int, Seat | None, rules.view, Asking | None, Prompt | None, Choice | None)
    fields: list[Any] = [*zip(_FIELDS, (*types, Result | None), strict=True), ("events", list[event])]
    return msgspec.defstruct("Observation", fields)
