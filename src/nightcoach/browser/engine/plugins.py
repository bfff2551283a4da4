"""The games and packs that were put into the site."""

from pathlib import Path

from nightcoach.kernel import registry
from nightcoach.kernel.plugins import Part

LOADED = Path(__file__).parents[4] / "loaded"


def take_up(parts: tuple[Part, ...]) -> None:
    """Imports those from outside. Ours wait until they are played."""
    for folder in sorted(LOADED.glob("*/*")):
        registry.load(folder)
    for pack in registry.names("pack"):
        registry.pack_named(pack)
    for game in registry.names("game"):
        if not registry.manifest_of(game).built_in:
            for part in parts:
                registry.part_of(game, part)
