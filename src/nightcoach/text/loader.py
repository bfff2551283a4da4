"""Reads one language's Fluent files, each only when its words are first needed."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache, reduce
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

from nightcoach.kernel.registry import manifest_of, names, pack_named
from nightcoach.kernel.ruleset import Ruleset, ruleset_of
from nightcoach.text.files import LANGUAGES, ROOT, MissingWords, catalogs_in, catalogs_of, source_of
from nightcoach.text.script import script

if TYPE_CHECKING:
    from fluent.runtime.resolver import Message, Pattern


class Catalog:
    """Call it for words: `say("game-item-dagger")`, `say("game-item-dagger.does")`, `say("seat", number=3)`.

    A game's words quote its numbers: the printed ones, or those of the ruleset that the catalog is `under`.
    """

    def __init__(self, folder: str, ruleset: Ruleset | None = None) -> None:
        self._folder, self._ruleset = folder, ruleset
        self._shelf = _shelf(folder, ruleset.packs if ruleset else ())

    def __call__(self, id: str, /, **args: str | int | float) -> str:
        pattern = self._shelf.pattern(id)
        if pattern is None:
            raise MissingWords(id)
        game, _, rest = id.partition("-")
        if game in names("game"):
            # Fluent converts every argument that it is given, and a game has a hundred numbers.
            quoted = _quoted(self.ruleset_of(game), rest.partition(".")[0])
            args = {name: quoted[name] for name in self._shelf.variables(id) if name in quoted} | args
        text, errors = self._shelf.bundle.format_pattern(pattern, args)
        if errors:
            raise MissingWords(id, str(errors[0]))
        return str(text)

    def has(self, id: str) -> bool:
        return self._shelf.pattern(id) is not None

    def or_else(self, id: str, otherwise: str, /, **args: str | int | float) -> str:
        """For words that a game need not have."""
        return self(id, **args) if self.has(id) else otherwise

    def under(self, ruleset: Ruleset) -> Catalog:
        return Catalog(self._folder, ruleset)

    def ruleset_of(self, game: str) -> Ruleset:
        return self._ruleset if self._ruleset and self._ruleset.rules.name == game else _printed(game)

    def list(self, parts: Sequence[str]) -> str:
        """Ann, Bo and Cy."""
        if len(parts) < 2:
            return "".join(parts)
        first = reduce(lambda first, last: self("list-comma", first=first, last=last), parts[:-1])
        return self("list-and", first=first, last=parts[-1])


@cache
def catalog(language: str) -> Catalog:
    """The words of `en` or `zh`."""
    if language not in LANGUAGES:
        raise ValueError(f"language must be one of {', '.join(LANGUAGES)}, not {language!r}")
    return Catalog(LANGUAGES[language])


class _Shelf:
    def __init__(self, folder: str, packs: tuple[str, ...]) -> None:
        functions: dict[str, Any] = {"CARDS": self._cards}
        # Isolation would wrap each name in invisible marks, and names stay exactly as typed.
        self.bundle = FluentBundle([folder], functions, use_isolating=False)
        self._folder, self._packs = folder, packs
        self._read: set[Path] = set()
        self._reading = Lock()
        self._variables: dict[str, set[str]] = {}

    def pattern(self, id: str) -> Pattern | None:
        name, _, attribute = id.partition(".")
        message = self._message(name)
        if message is None:
            return None
        return message.attributes.get(attribute) if attribute else message.value

    def variables(self, id: str) -> set[str]:
        """Those that a text names, and the texts that it quotes."""
        if id not in self._variables:
            walk = _Variables(self)
            walk.follow(id)
            self._variables[id] = walk.found
        return self._variables[id]

    def _cards(self, count: int) -> str:
        pattern = self.pattern("cards")
        assert pattern
        return str(self.bundle.format_pattern(pattern, {"count": count})[0])

    def _message(self, name: str) -> Message | None:
        with self._reading:
            for file in () if self.bundle.has_message(name) else self._files_for(name):
                if file not in self._read:
                    self._read.add(file)
                    self.bundle.add_resource(FluentResource(source_of(file)))
            return self.bundle.get_message(name) if self.bundle.has_message(name) else None

    def _files_for(self, name: str) -> list[Path]:
        """Parsing is slow. An id begins with its game, with "game-" and its game, or as its files' names do."""
        first, _, rest = name.partition("-")
        game = rest if first == "game" else first
        shared = catalogs_in(ROOT / self._folder)
        common = [file for file in shared if file.stem == "common"]
        if game not in names("game"):
            return [*common, *([file for file in shared if file.name.startswith(first)] or shared)]
        plugins = (manifest_of(game), *map(pack_named, self._packs))
        return [*common, *(file for plugin in plugins for file in catalogs_of(plugin, self._folder))]


class _Variables(Visitor):
    def __init__(self, shelf: _Shelf) -> None:
        self._shelf, self._followed, self.found = shelf, set[str](), set[str]()

    def follow(self, id: str) -> None:
        if id not in self._followed:
            self._followed.add(id)
            self.visit(self._shelf.pattern(id))

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self.found.add(node.id.name)

    def visit_MessageReference(self, node: ast.MessageReference) -> None:
        self.follow(f"{node.id.name}.{node.attribute.name}" if node.attribute else node.id.name)


_shelf = lru_cache(maxsize=32)(_Shelf)
_printed = cache(ruleset_of)


@lru_cache(maxsize=1024)
def _quoted(ruleset: Ruleset, entry: str) -> dict[str, int]:
    """Every number as `$CARD_NAME`; and in a card's own words and in its rule, its own as `$NAME` too."""
    told = script(ruleset)
    quoted = {f"{owner}_{name}": n for owner, numbers in told.numbers.items() for name, n in numbers.items()}
    cards = [card for card, rule in told.cards.items() if entry in (card, f"rule-{rule}")]
    return quoted | (told.numbers.get(cards[0].partition("-")[2], {}) if len(cards) == 1 else {})
