"""The games and packs on this machine: those installed, by their entry points, and those loaded from a folder.

A name is only ever looked up here, so no request or record can make code load from anywhere else.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from os import PathLike
from pathlib import Path
from reprlib import repr as brief
from types import ModuleType
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from .plugins import Manifest, Pack, Part, Plugin

if TYPE_CHECKING:
    from .rules import Rules

P = TypeVar("P", bound=Plugin)
Kind = Literal["game", "pack"]

NAME = re.compile(r"[a-z][a-z0-9_]*")
"""It begins the ids of a game's words, where a hyphen ends it."""
RESERVED = ("app", "cast", "game", "house", "lab", "list", "print", "rule", "terminal")

_folders: dict[Path, str] = {}
_rules: dict[str, Rules[Any, Any]] = {}


class Unavailable(ValueError):
    """A game or a pack is not on this machine, or is broken.

    Players may be shown `message`. The `cause` is only for whoever runs the machine, and may name its files.
    """

    def __init__(self, kind: Kind, name: str, message: str, cause: str = "") -> None:
        super().__init__(kind, name, message, cause)
        self.kind, self.name, self.message, self.cause = kind, name, message, cause

    def __str__(self) -> str:
        return f"{self.message}: {self.cause}" if self.cause else self.message


def manifest_of(game: object) -> Manifest:
    return _plugin("game", game, Manifest)


def pack_named(name: object) -> Pack:
    return _plugin("pack", name, Pack)


def part_of(game: str, part: Part) -> Any:
    """None where the game leaves that part out."""
    manifest = manifest_of(game)
    with blamed_on("game", game):
        return manifest.load(part)


def rules_of(game: object) -> Rules[Any, Any]:
    if isinstance(game, str) and game in _rules:
        return _rules[game]
    manifest = manifest_of(game)
    assert isinstance(game, str)
    with blamed_on("game", game):
        rules: Rules[Any, Any] = manifest.load("rules")
        if rules.name != game:
            raise ValueError(f"its rules call it {rules.name!r}")
    _rules[game] = rules
    return rules


def names(kind: Kind) -> list[str]:
    """Without loading any, and so with those that are broken."""
    return list(_offers(kind))


def load(folder: str | PathLike[str]) -> str:
    """Adds the game or the pack in a folder, while this process runs. Gives its name, which is the folder's."""
    path = Path(folder).resolve()
    if path in _folders:
        return _folders[path]
    if not (path / "__init__.py").is_file():
        raise ValueError(
            f"{folder} is no game or pack: {'it has no __init__.py' if path.is_dir() else 'no such folder'}"
        )
    name = name_of(folder)
    if name in _folders.values() or name in _rules:
        raise ValueError(f"{folder} cannot be loaded: the name {name} is in use. Give the folder another")
    try:
        offered = [value for value in vars(_imported(path, name)).values() if isinstance(value, Plugin)]
    except (Exception, SystemExit) as error:
        raise ValueError(f"{folder} cannot be loaded: {_told(error)}") from error
    if not offered:
        raise ValueError(f"{folder} is no game or pack: its __init__.py has no Manifest and no Pack")
    plugin = offered[-1]
    _offers("pack" if isinstance(plugin, Pack) else "game")[name] = lambda: plugin
    _folders[path] = name
    return name


def name_of(folder: str | PathLike[str]) -> str:
    name = re.sub(r"[- ]", "_", Path(folder).resolve().name.lower())
    if not NAME.fullmatch(name):
        raise ValueError(f"{folder} must be named in the letters a to z, digits and _, beginning with a letter")
    if name in RESERVED:
        raise ValueError(f"{folder} cannot be named {name}, which begins the ids of nightcoach's own words")
    return name


def loaded_folders() -> list[str]:
    """For a worker process, which must `load` them too."""
    return [str(path) for path in _folders]


@contextmanager
def blamed_on(kind: Kind, name: str) -> Iterator[None]:
    """Whatever goes wrong in a plug-in's own code becomes one line that names the plug-in."""
    try:
        yield
    except Unavailable:
        raise
    except (Exception, SystemExit) as error:
        raise Unavailable(kind, name, f"the {kind} {name} is broken", _told(error)) from error


class _Games(Mapping[str, "Rules[Any, Any]"]):
    """The rules of every game that works, ours first."""

    def __getitem__(self, game: str) -> Rules[Any, Any]:
        try:
            return rules_of(game)
        except Unavailable:
            raise KeyError(game) from None

    def __iter__(self) -> Iterator[str]:
        for game in names("game"):
            with suppress(Unavailable):
                yield rules_of(game).name

    def __len__(self) -> int:
        return sum(1 for _ in self)


GAMES = _Games()


@cache
def _offers(kind: Kind) -> dict[str, Callable[[], object]]:
    # Here, since it takes longer to import than all of the kernel.
    from importlib.metadata import entry_points

    found = entry_points(group=f"nightcoach.{kind}s")
    offers: dict[str, Callable[[], object]] = {}
    for point in sorted(found, key=lambda point: (not point.value.startswith("nightcoach."), point.name)):
        offers.setdefault(point.name, point.load)
    return offers


def _plugin(kind: Kind, name: object, expected: type[P]) -> P:
    offers = _offers(kind)
    if not isinstance(name, str) or name not in offers:
        allowed = f"must be one of {', '.join(offers)}" if offers else "must be installed or loaded, and none is"
        raise Unavailable(kind, str(name)[:100], f"{kind} {allowed}, not {brief(name)}")
    with blamed_on(kind, name):
        if not NAME.fullmatch(name):
            raise ValueError("its name must be in the letters a to z, digits and _")
        plugin = offers[name]()
        if not isinstance(plugin, expected):
            raise TypeError(f"its entry point is no {expected.__name__}")
    return plugin


def _imported(path: Path, name: str) -> ModuleType:
    # Under a name of ours: a folder called "random" must not hide the standard library's.
    spec = spec_from_file_location(f"nightcoach_loaded_{name}", path / "__init__.py")
    assert spec and spec.loader
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _told(error: BaseException) -> str:
    """With the last line of the plug-in's own that it passed through."""
    ours, place, trace = str(Path(__file__).parents[1]), "", error.__traceback__
    while trace:
        file = trace.tb_frame.f_code.co_filename
        if not file.startswith(ours) and "importlib" not in file and "contextlib" not in file:
            place = f" ({file}, line {trace.tb_lineno})"
        trace = trace.tb_next
    return " ".join(f"{type(error).__name__}: {error}{place}".split())
