"""Reading a house file as people save it, and the house files that come with a game."""

from __future__ import annotations

import json
import re
from functools import cache
from typing import Any

from .checks import Fault
from .house import House
from .registry import blamed_on, manifest_of
from .ruleset import ruleset_of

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
        raise Fault(f"{file} is not TOML: {error}", "house_file_syntax", file=file, line=line) from None


def ready_houses(game: str) -> dict[str, House]:
    """The house sets that a game's manifest offers, by name."""
    return {name: _ready(game, name) for name in manifest_of(game).houses}


@cache
def _ready(game: str, name: str) -> House:
    file = manifest_of(game).folder / "houses" / f"{name}.toml"
    with blamed_on("game", game):
        return ruleset_of(game, {"house": read_house_file(file.read_bytes(), file.name)}).house
