"""Every card, event, prompt and choice has its words. `told` holds what has been seen to have them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from nightcoach.kernel.game import Game
from nightcoach.kernel.housefile import ready_houses
from nightcoach.kernel.registry import manifest_of, pack_named
from nightcoach.text import LANGUAGES, catalog
from nightcoach.text.files import MissingWords, catalogs_of
from nightcoach.text.files import source_of as text_of
from nightcoach.text.rulebook import rulebook
from nightcoach.text.telling import tell_choice, tell_event, tell_prompt
from nightcoach.text.voice import Voice

from .playing import Flaw, Frames, scene_of, source_of

OPTIONAL = (".within", ".power", ".starts", ".tale")


def check_prompts(game: Game, told: set[object]) -> None:
    for prompt in game.prompts:
        shapes = {(prompt.kind, choice[0], len(choice)): choice for choice in prompt.choices}
        if shapes.keys() <= told:
            continue
        seen = game.observe(prompt.seat).to_json()
        for language in LANGUAGES:
            with _voice(game, language, prompt.seat, scene_of(game._machine)) as voice:
                tell_prompt(voice, seen)
                for choice in shapes.values():
                    tell_choice(voice, seen, choice)
        told.update(shapes)


def check_rulebook(game: Game) -> None:
    for language in LANGUAGES:
        for card in game.ruleset.cards.values():
            with _voice(game, language, 0, type(card)) as voice:
                id = f"{game.name}-{card.family}-{card.id}"
                for part in ("", ".does", *(part for part in OPTIONAL if voice.say.has(id + part))):
                    voice.say(id + part)
        with _voice(game, language, 0, ()) as voice:
            voice.say(f"game-{game.name}")
            rulebook(voice.say, game.name)
            for house in ready_houses(game.name):
                voice.say(f"{game.name}-house-{house}")


def check_story(game: Game, told: set[object]) -> None:
    events = game.observe(0).events
    shapes = {
        tuple(value if type(value) in (str, bool) else field for field, value in data.items()): (type(event), data)
        for event, data in zip(events, msgspec.to_builtins(events), strict=True)
    }
    for kind, event in (told_as for shape, told_as in shapes.items() if shape not in told):
        for language in LANGUAGES:
            with _voice(game, language, 0, kind) as voice:
                secret = voice.script.events[event["type"]].secret
                if not tell_event(voice, event).secret and event.get(secret) is not None:
                    voice.say(f"{game.name}-told-{event['type']}.secret")
    told.update(shapes)


@contextmanager
def _voice(game: Game, language: str, seat: int, needed_by: Frames | type) -> Iterator[Voice]:
    """A message that is wrong is shown at its own line, and one that is missing at the code which needs it."""
    names = [f"Player {other}" for other in range(game.players)]
    try:
        yield Voice(catalog(language).under(game.ruleset), game.name, names, seat)
    except MissingWords as missing:
        plugins = [*map(pack_named, game.ruleset.packs), manifest_of(game.name)]
        files = [file for plugin in plugins for file in catalogs_of(plugin, LANGUAGES[language])]
        id, name = missing.id, missing.id.partition(".")[0]
        for file in files:
            source = text_of(file)
            if start := re.search(rf"^ *{re.escape(name)}(?![\w-])", source, re.MULTILINE):
                at = [(str(file), source.count("\n", 0, start.start()) + 1)]
                if missing.problem:
                    raise Flaw("words.wrong", at, id=id, problem=missing.problem) from None
                is_read = catalog(language).under(game.ruleset).has(name)
                raise Flaw("words.missing" if is_read else "words.unreadable", at, id=id, file=str(file)) from None
        file = files[0] if catalogs_of(plugins[0], LANGUAGES[language]) else plugins[0].folder / "text/en/words.ftl"
        frames = source_of(needed_by) if isinstance(needed_by, type) else needed_by
        elsewhere = any(catalog(other).under(game.ruleset).has(id) for other in LANGUAGES)
        what = "words.untranslated" if elsewhere else "words.missing"
        raise Flaw(what, [(str(file), 1), *frames], id=id, file=str(file)) from None
