"""The files of nightcoach, and of the games and packs on this machine, that the engine needs."""

import re
import sys
from importlib import metadata
from pathlib import Path

from nightcoach.kernel import registry

Files = dict[str, bytes]
"""By their paths in Python's `lib` folder."""

PACKAGE = Path(__file__).parents[1]
_NOT_OF_OURS = re.compile(
    r"(cli|server|storage|lab|envs)/|browser/(?!engine/|__init__)|.*\.ftl$"
    r"|games/\w+/(art/(scene|folk)|training/|(terminal|features|study)\.py)"
)
_NOT_OF_PLUGINS = re.compile("tests/")
_LITTER = ("__pycache__", "node_modules")


def sources() -> tuple[Files, Files]:
    """Ours, with everybody's entry points; and those from outside."""
    # A broken one stops the build, since a site without it would stop its players' games.
    for game in registry.names("game"):
        registry.rules_of(game)
    for pack in registry.names("pack"):
        registry.pack_named(pack)
    theirs, points = _plugins()
    return _under("site-packages/nightcoach", PACKAGE, _NOT_OF_OURS) | _metadata(points), theirs


def _plugins() -> tuple[Files, list[metadata.EntryPoint]]:
    """The files of games and packs from outside, and the entry points of all that are installed."""
    files: Files = {}
    for number, folder in enumerate(map(Path, registry.loaded_folders())):
        files |= _under(f"loaded/{number:03}/{folder.name}", folder, _NOT_OF_PLUGINS)
    groups = [metadata.entry_points(group=f"nightcoach.{kind}s") for kind in ("game", "pack")]
    points = [point for group in groups for point in group if point.module in sys.modules]
    for name in {point.module.partition(".")[0] for point in points} - {"nightcoach"}:
        module = sys.modules[name]
        for place in getattr(module, "__path__", ()):
            files |= _under(f"site-packages/{name}", Path(place), _NOT_OF_PLUGINS)
        if not hasattr(module, "__path__"):
            files[f"site-packages/{name}.py"] = Path(str(module.__file__)).read_bytes()
    return files, points


def _metadata(points: list[metadata.EntryPoint]) -> Files:
    version = metadata.version("nightcoach")
    lines = sorted({f"[{point.group}]\n{point.name} = {point.value}\n" for point in points})
    folder = f"site-packages/nightcoach-{version}.dist-info"
    return {
        f"{folder}/METADATA": f"Name: nightcoach\nVersion: {version}\n".encode(),
        f"{folder}/entry_points.txt": "".join(lines).encode(),
    }


def _under(place: str, folder: Path, unwanted: re.Pattern[str]) -> Files:
    """Hidden files stay behind too: all of this is published."""
    files = {}
    for path in folder.rglob("*"):
        name = path.relative_to(folder)
        hidden = any(part.startswith(".") or part in _LITTER for part in name.parts)
        if not hidden and not unwanted.match(name.as_posix()) and path.is_file():
            files[f"{place}/{name.as_posix()}"] = path.read_bytes()
    return files
