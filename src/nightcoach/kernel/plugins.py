"""What a package offers: a game, or cards for one."""

from __future__ import annotations

import sys
from dataclasses import KW_ONLY, dataclass
from importlib import import_module
from pathlib import Path
from typing import Any, Literal

Part = Literal[
    "rules", "resampling", "bots", "talk", "terminal", "features", "study", "course", "critic", "scout", "printing"
]


@dataclass(frozen=True)
class Plugin:
    package: str
    """Its `__name__`. Its words lie in that folder's `text/`, and its pictures in `art/`."""

    @property
    def folder(self) -> Path:
        return Path(str(sys.modules[self.package].__file__)).parent


@dataclass(frozen=True)
class Manifest(Plugin):
    """A game's parts, each as "module" or "module:name" within its package. Each loads when it is first wanted.

    Only the rules are needed. A part that is left out has a plain default.
    """

    _: KW_ONLY
    rules: str = "rules:RULES"
    resampling: str | None = None
    """A function that gives a `Retelling`. Without it, `Game.resample` refuses."""
    bots: str | None = None
    talk: str | None = None
    """A `Talk`: what players may claim, and when bots speak. Without it there is only the chat."""
    terminal: str | None = None
    features: str | None = None
    study: str | None = None
    course: str | None = None
    scout: str | None = None
    critic: str | None = None
    """What a search needs to judge a choice. Without it, a game has no review."""
    printing: str | None = None
    """A class derived from `printing.Box`, which says how its cards look on paper."""
    published: bool = False
    """Somebody sells it, so its own cards are never printed."""
    houses: tuple[str, ...] = ()
    """Ready house sets, which a table can choose: each is `houses/NAME.toml`, with the words `GAME-house-NAME`."""

    @property
    def built_in(self) -> bool:
        """It comes with nightcoach, whose app is built with its table, guide, words and pictures."""
        return self.package.startswith("nightcoach.games.")

    def load(self, part: Part) -> Any:
        place: str | None = getattr(self, part)
        if place is None:
            return None
        module, _, name = place.partition(":")
        found = import_module(f".{module}", self.package)
        return getattr(found, name) if name else found


@dataclass(frozen=True)
class Pack(Plugin):
    """The cards that its package defines join this game, at a table that names the pack."""

    _: KW_ONLY
    game: str
