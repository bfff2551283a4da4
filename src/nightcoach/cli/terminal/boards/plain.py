"""The board of any game, drawn from its view's types and its words.

A field is headed by the text `GAME-view-FIELD`, and a word that is no card is told by `GAME-word-WORD`. Where there is
no such text, the name itself is shown.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import Any, get_args, get_origin

from msgspec import Struct
from msgspec.structs import fields

from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import Choice
from nightcoach.kernel.seated import by_seat, holds_seats
from nightcoach.text.voice import Voice


def rows(voice: Voice, view: Struct) -> Iterator[dict[str, str]]:
    columns = [part for part in _parts(voice, view) if part[0] in by_seat(voice.game)]
    for seat in range(len(voice.names)):
        yield {
            heading(voice, path): _told(voice, values[seat : seat + 1], kind, path) for path, values, kind in columns
        }


def middle(voice: Voice, view: Struct) -> Iterator[str]:
    for path, value, kind in _parts(voice, view):
        if path not in by_seat(voice.game) and _is_there(value):
            yield _field(voice, path, value, kind)


def mine(voice: Voice, observation: Observation[Any]) -> str:
    """Nothing apart, since a type does not say what is secret: it is all on the table."""
    return ""


def is_due(observation: Observation[Any]) -> bool:
    return True


def warning(observation: Observation[Any], choice: Choice) -> str | None:
    return None


def _parts(voice: Voice, view: Struct, within: str = "") -> Iterator[tuple[str, Any, Any]]:
    """The path, value and type of each field. A struct that has something for each seat is taken apart."""
    for field in fields(view):
        path, value = within + field.name, getattr(view, field.name)
        if isinstance(value, Struct) and any(seated.startswith(f"{path}.") for seated in by_seat(voice.game)):
            yield from _parts(voice, value, f"{path}.")
        elif value is not None:
            yield path, value, field.type


def _is_there(value: object) -> bool:
    return value is not None and value is not False and value not in ((), [], {}, "")


def _field(voice: Voice, path: str, value: object, kind: Any) -> str:
    name = heading(voice, path)
    return name if value is True else voice.say("terminal-field", name=name, value=_told(voice, value, kind, path))


def heading(voice: Voice, path: str) -> str:
    id = f"{voice.game}-view-{path.replace('.', '-')}"
    return voice.say.or_else(id, path.rpartition(".")[2].replace("_", " ").capitalize())


def _told(voice: Voice, value: Any, kind: Any, path: str) -> str:
    say = voice.say
    if isinstance(value, bool):
        return say("terminal-is-so" if value else "terminal-is-not-so")
    if isinstance(value, int) and holds_seats(kind):
        return str(voice.variables({"seat": value})["seat"])
    if isinstance(value, str):
        id = f"{voice.game}-{voice.card(value) or f'word-{value}'}"
        return say.or_else(id, value.replace("_", " "))
    if isinstance(value, Struct):
        parts = [(f"{path}.{field.name}", getattr(value, field.name), field.type) for field in fields(value)]
        return " · ".join(_field(voice, *part) for part in parts if _is_there(part[1]))
    if isinstance(value, dict):
        keys, values = get_args(kind) if get_origin(kind) is dict else (None, None)
        pairs = [(_told(voice, key, keys, path), _told(voice, one, values, path)) for key, one in value.items()]
        return _joined(voice, [say("terminal-field", name=name, value=told) for name, told in pairs])
    if isinstance(value, tuple | list):
        entries = [_told(voice, entry, kind, path) for entry in value]
        if all(isinstance(entry, str) for entry in value):
            runs = [(thing, len(list(run))) for thing, run in groupby(entries)]
            entries = [
                thing if count == 1 else say("terminal-times", thing=thing, count=count) for thing, count in runs
            ]
        elif len(value) > 1 and any(isinstance(entry, tuple | list | Struct) for entry in value):
            return " | ".join(entries)
        return _joined(voice, entries)
    return say("terminal-nothing") if value is None else str(value)


def _joined(voice: Voice, entries: list[str]) -> str:
    return voice.say("list-comma", first="", last="").join(entries) or voice.say("terminal-nothing")
