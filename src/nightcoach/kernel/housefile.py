"""House rules that come from elsewhere: a file as people save it, a friend's set, or one that comes with a game."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from .checks import Fault
from .house import WITHOUT, House
from .registry import GAMES, blamed_on, manifest_of
from .ruleset import Ruleset, cards_of_pack, packs_for, ruleset_of

LARGEST = 100_000
"""In bytes."""

_FULL_WIDTH = re.compile("[\u2018-\u201d\u3000-\u303f\uff01-\uff5e]")


def read_house_file(data: bytes, file: str) -> dict[str, Any]:
    """The option `house`, not yet checked against a game. `file` names it in a refusal."""
    import tomllib

    if len(data) > LARGEST:
        raise Fault(f"{file} is over {LARGEST:,} bytes, which no house file needs", "house_file_large", file=file)
    # As for a record. Names are ASCII, so only a comment can be spoilt in a file that was saved as ANSI.
    text = data.decode(json.detect_encoding(data), errors="replace")
    # What is pasted from a chat or a web page can have spaces that do not break, and a printer's minus.
    text = re.sub(r"\r\n?", "\n", text).translate(str.maketrans("\xa0\u2212\u2013", " --"))
    for line, written in enumerate(text.split("\n"), 1):
        if wide := _FULL_WIDTH.search(written.partition("#")[0]):
            advice = "Type it again with the Chinese input method turned off"
            message = f"{file}, line {line}: {wide[0]!r} is a full-width character. {advice}"
            raise Fault(message, "house_file_wide", file=file, line=line, character=wide[0])
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        place = re.search(r"at line (\d+)", str(error))
        line = int(place[1]) if place else text.rstrip().count("\n") + 1
        advice = 'A line looks like hand_limit = 6, or [skeptic], or without = ["flood"]'
        raise Fault(f"{file} is not TOML: {error}. {advice}", "house_file_syntax", file=file, line=line) from None


def ruleset_for(game: str, options: Mapping[str, Any]) -> Ruleset:
    """As `ruleset_of`, for a house from somebody else: the packs whose cards it names join the game."""
    house, packs = options.get("house"), options.get("packs") or []
    if isinstance(house, Mapping) and isinstance(packs, list):
        left_out = house.get(WITHOUT)
        named = [*house, *(left_out if isinstance(left_out, list) else ())]
        needed = [pack for pack in packs_for(game) if any(card.id in named for card in cards_of_pack(pack))]
        given = {card.id for pack in packs_for(game) if pack in packs for card in cards_of_pack(pack)}
        needed = [pack for pack in needed if given.isdisjoint(card.id for card in cards_of_pack(pack))]
        options = {**options, "packs": [*packs, *needed]}
    try:
        return ruleset_of(game, options)
    except Fault as fault:
        if fault.code in ("house_unknown", "house_misspelt"):
            _check_no_other_takes(game, house)
        raise


def _check_no_other_takes(game: str, house: object) -> None:
    for other in GAMES:
        try:
            ruleset_of(other, {"house": house})
        except Fault:
            continue
        raise Fault(f"these house rules are for {other}, not for {game}", "house_other_game", game=other)


def ready_houses(game: str) -> dict[str, House]:
    """The house sets that a game's manifest offers, by name."""
    return {name: _ready(game, name) for name in manifest_of(game).houses}


@cache
def _ready(game: str, name: str) -> House:
    file = manifest_of(game).folder / "houses" / f"{name}.toml"
    with blamed_on("game", game):
        return ruleset_of(game, {"house": read_house_file(file.read_bytes(), file.name)}).house
