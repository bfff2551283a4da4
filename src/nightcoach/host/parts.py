"""What the app was not built with: the words and pictures of outside games and of packs, and a ruleset's script.

Every name is looked up in the registry, and a ruleset's pictures come all at once, so that no request tells a hand.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from msgspec import Struct

from nightcoach.host.calls import Call, Reply, Routes
from nightcoach.host.layouts import Layout, layout_of
from nightcoach.kernel.plugins import Plugin
from nightcoach.kernel.registry import GAMES, Unavailable, blamed_on, manifest_of, pack_named
from nightcoach.kernel.ruleset import Ruleset, packs_for, ruleset_of
from nightcoach.tables import Refusal
from nightcoach.tables.commands import Input
from nightcoach.text.belongings import pictures_of, words_of

LANGUAGES = ("en", "zh-Hans", "zh-Hant")

routes = Routes()


class Titles(Struct, frozen=True):
    """What the home page and a lobby show of outside games and of packs."""

    words: str
    """Fluent: `game-GAME` and `GAME-pack-NAME`."""
    scenes: dict[str, str]
    """By game, the SVG of its landscape."""


class Words(Struct, frozen=True):
    words: str
    """Fluent: an outside game's, then those of the packs."""


class Pictures(Struct, frozen=True):
    pictures: dict[str, str]
    """SVG, by its path in `art/` without `.svg`."""


class WantedScript(Input, frozen=True):
    options: dict[str, Any] | None = None


class Telling(Struct, frozen=True):
    script: Any
    """As in `text/script.py`."""
    layout: Layout | None
    """Null for a game that has a table of its own."""


def paths() -> list[str]:
    """Those that the home page and a rulebook ask for, as the app spells them: a site can keep the replies as files."""
    found = [f"parts?language={language}" for language in LANGUAGES]
    for game in GAMES:
        found.append(f"parts/{game}/house?packs=")
        if not manifest_of(game).built_in:
            found += [f"parts/{game}/script", f"parts/{game}/pictures?packs="]
            found += [f"parts/{game}/words?packs=&language={language}" for language in LANGUAGES]
    return found


@routes.at("GET", "parts")
async def titles(call: Call) -> Reply:
    return await made(call, _titles, _language(call))


@routes.at("GET", "parts/{game}/words")
async def words(call: Call) -> Reply:
    return await made(call, _words, _plugins(call), _language(call))


@routes.at("GET", "parts/{game}/pictures")
async def pictures(call: Call) -> Reply:
    return await made(call, _pictures, _plugins(call))


@routes.at("GET", "parts/{game}/script")
@routes.at("POST", "parts/{game}/script")
async def telling(call: Call) -> Reply:
    options = call.read(WantedScript).options if call.body else None
    with _refusing():
        ruleset = ruleset_of(call.parts["game"], options)
    return await made(call, _telling, ruleset)


async def made(call: Call, make: Callable[..., Struct], *arguments: object) -> Reply:
    call.caller.spend("pages")
    with _refusing():
        return Reply.of(await call.hall.services.thinker.toil(make, *arguments))


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except Unavailable:
        raise
    except ValueError as error:
        raise Refusal("bad_request", str(error)) from None


def _language(call: Call) -> str:
    language = call.query.get("language", "en")
    if language not in LANGUAGES:
        raise Refusal("bad_request", f"language must be one of {', '.join(LANGUAGES)}")
    return language


def ruleset_asked(call: Call) -> Ruleset:
    """The printed game of a call's path, with the packs of its query."""
    packs = call.query.get("packs")
    with _refusing():
        return ruleset_of(call.parts["game"], {"packs": packs.split(",")} if packs else None)


def _plugins(call: Call) -> tuple[Plugin, ...]:
    ruleset = ruleset_asked(call)
    manifest = manifest_of(ruleset.rules.name)
    return (*([] if manifest.built_in else [manifest]), *map(pack_named, ruleset.packs))


def _titles(language: str) -> Titles:
    outside = {game: manifest_of(game) for game in GAMES if not manifest_of(game).built_in}
    titled: dict[str, Plugin] = {f"game-{game}": manifest for game, manifest in outside.items()}
    titled |= {f"{game}-pack-{name}": pack_named(name) for game in GAMES for name in packs_for(game)}
    scenes = {game: scene for game, manifest in outside.items() if (scene := pictures_of(manifest).get("scene"))}
    return Titles("\n".join(_message(id, words_of(plugin, language)) for id, plugin in titled.items()), scenes)


def _message(id: str, source: str) -> str:
    """With its attributes. One that was never written is its game's or its pack's name."""
    found = re.search(rf"^{id} *=.*(\n([ }}].*)?$)*", source, re.MULTILINE)
    return found[0] if found else f"{id} = {id.rpartition('-')[2].replace('_', ' ').title()}"


def _words(plugins: Iterable[Plugin], language: str) -> Words:
    return Words("\n".join(words_of(plugin, language) for plugin in plugins))


def _pictures(plugins: Iterable[Plugin]) -> Pictures:
    return Pictures({name: svg for plugin in plugins for name, svg in pictures_of(plugin).items()})


@lru_cache(maxsize=64)
def _telling(ruleset: Ruleset) -> Telling:
    from nightcoach.text.script import script

    game = ruleset.rules.name
    with blamed_on("game", game):
        return Telling(script(ruleset), None if manifest_of(game).built_in else layout_of(game))
