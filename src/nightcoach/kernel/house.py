"""Reading the option `house`: the numbers that a table has changed, and the cards that it leaves out."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from reprlib import repr as brief
from typing import Any

from .cards import Card, Number, numbers_of
from .checks import Fault
from .prompts import is_whole

House = dict[str, Any]
WITHOUT = "without"


def read_house(given: object, numbers: Mapping[str, Number], cards: Mapping[str, type[Card]]) -> House:
    """Only what differs from the printed game, in the game's own order: equal rules are written alike."""
    entries = _entries("house", given, [*numbers, *cards, WITHOUT])
    house: House = _changes("house", entries, numbers)
    for id, card in cards.items():
        if id in entries:
            own = numbers_of(card)
            _check_nothing_strayed(id, entries[id], own, [*numbers, WITHOUT])
            if changes := _changes(f"house.{id}", _entries(f"house.{id}", entries[id], own), own):
                house[id] = changes
    if left_out := _left_out(entries.get(WITHOUT, ()), cards):
        house[WITHOUT] = left_out
    return house


def _check_nothing_strayed(card: str, given: object, own: Collection[str], general: Collection[str]) -> None:
    """In a file, a line that is added at the end belongs to the last card above it."""
    for key in given if isinstance(given, Mapping) else ():
        if key in general and key not in own:
            message = (
                f"house.{card} has no {key!r}, which is for the whole game: in a file, put it above the first [card]"
            )
            raise Fault(message, "house_strayed", key=key, card=card)


def _entries(field: str, given: object, allowed: Collection[str]) -> dict[str, Any]:
    if not isinstance(given, Mapping):
        example = f', such as {{"{next(iter(allowed))}": 1}}' if allowed else ""
        raise Fault(f"{field} must be a dict{example}, not {brief(given)}", "house_shape", key=field)
    entries: dict[str, Any] = {}
    for typed, value in given.items():
        key = _known(field, typed, allowed)
        if key in entries:
            raise Fault(f"{field} gives {key} twice", "house_twice", key=f"{field}.{key}")
        entries[key] = value
    return entries


def key_meant(typed: str) -> str:
    """People write `hand_limit` as "Hand limit" or "hand-limit" too."""
    return re.sub("[- ]", "_", typed.strip().lower())


def _known(field: str, typed: object, allowed: Collection[str]) -> str:
    key = key_meant(typed) if isinstance(typed, str) else ""
    if key in allowed:
        return key
    from difflib import get_close_matches

    wrong, key = f"{field} has no {brief(typed)}", key[:100]
    if nearest := get_close_matches(key, allowed, 1):
        raise Fault(f"{wrong}; did you mean {nearest[0]}?", "house_misspelt", key=key, nearest=nearest[0])
    raise Fault(f"{wrong}; it has {', '.join(allowed) or 'no numbers'}", "house_unknown", key=str(typed)[:100])


def _changes(field: str, entries: Mapping[str, Any], numbers: Mapping[str, Number]) -> dict[str, int]:
    changes = {}
    for name, printed in numbers.items():
        value, (low, high) = entries.get(name, printed), printed.limits
        if not is_whole(value) or not (low <= value <= high or value == printed):
            message = f"{field}.{name} must be a whole number from {low} to {high}, not {brief(value)}"
            message += " in quotes" if isinstance(value, str) and value.lstrip("+-").isdecimal() else ""
            raise Fault(message, "house_number", key=f"{field}.{name}", low=low, high=high)
        if value != printed:
            changes[name] = int(value)
    return changes


def _left_out(given: object, cards: Mapping[str, type[Card]]) -> list[str]:
    field = f"house.{WITHOUT}"
    if not isinstance(given, list | tuple):
        raise Fault(f"{field} must be a list of cards, not {brief(given)}", "house_shape", key=field)
    named = {_known(field, typed, cards) for typed in given}
    for id in sorted(named):
        if cards[id].needed:
            raise Fault(f"{field} cannot name {id}: no game can be played without it", "house_needed", key=id)
    return [id for id in cards if id in named]
