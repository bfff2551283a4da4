"""The array of any game, derived from the types of its view."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from math import prod
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from msgspec import Struct
from msgspec.structs import fields

from nightcoach.kernel.events import Event
from nightcoach.kernel.prompts import Seat, Word
from nightcoach.kernel.ruleset import Ruleset
from nightcoach.kernel.seated import by_seat

from ..vocabulary import vocabulary_of
from .encoder import Encoder, Shapes, numbered

Entries = Iterator[tuple[int, int]]
"""Places within a part, each with what is added there."""


class Part(NamedTuple):
    shape: tuple[int, ...]
    entries: Callable[[Any], Entries]
    """Of a value that is not None."""


NUMBER = Part((1,), lambda number: iter([(0, round(number))]))
PRESENT = Part((1,), lambda _: iter([(0, 1)]))


class PlainEncoder(Encoder):
    """A part `view.FIELD` for each field, and `deeds`: how often each seat has had each type of event."""

    def __init__(self, ruleset: Ruleset, players: int) -> None:
        table = _Table(players, vocabulary_of(ruleset).words, by_seat(ruleset.rules.name))
        self._parts = dict(table.parts(ruleset.rules.view, ()))
        self._deeds = numbered(kind for kind in ruleset.events if "seat" in kind.__struct_fields__)
        super().__init__(ruleset, players)
        self._starts = [self.at[".".join(("view", *path))] for path in self._parts]

    def shapes(self) -> Shapes:
        shapes = {".".join(("view", *path)): part.shape for path, part in self._parts.items()}
        return shapes | {"deeds": (self.players, len(self._deeds))}

    def remember(self, events: list[Event]) -> None:
        for event in events:
            if (seat := getattr(event, "seat", None)) is not None:
                self.tally(self.at["deeds"] + seat * len(self._deeds) + self._deeds[type(event)])

    def write(self, row: bytearray, view: Any) -> None:
        for start, (path, part) in zip(self._starts, self._parts.items(), strict=True):
            value = view
            for name in path:
                value = None if value is None else getattr(value, name)
            for place, count in _entries(part, value):
                row[start + place] = max(0, min(255, row[start + place] + count))


class _Table(NamedTuple):
    players: int
    words: Sequence[Word]
    seated: frozenset[str]

    def parts(self, struct: type[Struct], within: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Part]]:
        for field in fields(struct):
            path, kinds = (*within, field.name), _alternatives(field.type)
            if len(kinds) == 1 and _is_struct(kinds[0]):
                if kinds[0] is not field.type:
                    yield path, PRESENT
                yield from self.parts(kinds[0], path)
            elif ".".join(path) in self.seated and get_args(kinds[0]):
                yield path, _stacked(self.part(get_args(kinds[0])[0]), range(self.players), enumerate)
            else:
                yield path, self.part(field.type)

    def part(self, kind: Any, counted: bool = False) -> Part:
        """`counted` is for an entry of a list, such as a hand: there a number is a face, and not an amount."""
        kinds = _alternatives(kind)
        if all(get_origin(one) is Literal for one in kinds):
            return _one_of([word for one in kinds for word in get_args(one)])
        kind, args = kinds[0], get_args(kinds[0])
        if len(kinds) > 1 or kind is str:
            return _one_of(self.words)
        if kind == Seat:
            return _one_of(range(self.players))
        if get_origin(kind) is Annotated:
            return self.part(args[0], counted)
        if kind is int and counted:
            return _one_of([word for word in self.words if isinstance(word, int)])
        if kind in (bool, int, float):
            return NUMBER
        if _is_struct(kind):
            own = fields(kind)
            return _joined(
                [self.part(one.type, counted) for one in own], lambda it: [getattr(it, one.name) for one in own]
            )
        if get_origin(kind) is dict:
            places = self.part(args[0], counted=True)
            return _stacked(self.part(args[1]), range(places.shape[0]), lambda it: _placed(places, it))
        if get_origin(kind) is tuple and ... not in args:
            return _joined([self.part(one, counted) for one in args], list)
        if get_origin(kind) in (tuple, list, set, frozenset):
            one = self.part(args[0], counted=True)
            return Part(one.shape, lambda many: (entry for value in many for entry in _entries(one, value)))
        return PRESENT


def _alternatives(kind: Any) -> list[Any]:
    return [one for one in get_args(kind) if one is not NoneType] if get_origin(kind) in (Union, UnionType) else [kind]


def _is_struct(kind: Any) -> bool:
    return get_origin(kind) is None and isinstance(kind, type) and issubclass(kind, Struct)


def _entries(part: Part, value: object) -> Entries:
    return iter(()) if value is None else part.entries(value)


def _one_of(words: Sequence[Word]) -> Part:
    places = numbered(dict.fromkeys(words))
    return Part(
        (len(places),), lambda word: iter([(places[word], 1)] if isinstance(word, Word) and word in places else [])
    )


def _placed(keys: Part, mapping: dict[Any, Any]) -> Iterator[tuple[int, Any]]:
    return ((place, value) for key, value in mapping.items() for place, _ in _entries(keys, key))


def _stacked(one: Part, rows: range, split: Callable[[Any], Iterator[tuple[int, Any]]]) -> Part:
    size = prod(one.shape)

    def entries(whole: object) -> Entries:
        for row, value in split(whole):
            if row in rows:
                yield from ((row * size + place, count) for place, count in _entries(one, value))

    return Part((len(rows),) if one is NUMBER else (len(rows), *one.shape), entries)


def _joined(parts: Sequence[Part], split: Callable[[Any], list[Any]]) -> Part:
    def entries(whole: object) -> Entries:
        start = 0
        for part, value in zip(parts, split(whole), strict=True):
            yield from ((start + place, count) for place, count in _entries(part, value))
            start += prod(part.shape)

    return Part((sum(prod(part.shape) for part in parts),), entries)
