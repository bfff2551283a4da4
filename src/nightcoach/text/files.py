"""Where the words lie."""

from functools import cache
from pathlib import Path

from nightcoach.kernel.plugins import Plugin

ROOT = Path(__file__).parent
LANGUAGES = {"en": "en", "zh": "zh-Hans"}
"""What `--lang` takes, and the folder of each."""


class MissingWords(KeyError):
    """A message was never written, or quotes what it was not given."""

    def __init__(self, id: str, problem: str = "") -> None:
        super().__init__(f"text {id!r}: {problem}" if problem else f"there is no text {id!r}")
        self.id, self.problem = id, problem

    def __reduce__(self) -> tuple[type, tuple[str, str]]:
        return MissingWords, (self.id, self.problem)


@cache
def catalogs_in(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.ftl"), key=lambda file: (len(file.stem), file.stem))


def catalogs_of(plugin: Plugin, folder: str) -> list[Path]:
    """A game or a pack with words in one language only speaks that language to everybody."""
    found = (catalogs_in(plugin.folder / "text" / each) for each in (folder, *LANGUAGES.values()))
    return next(filter(None, found), [])


def source_of(file: Path) -> str:
    return file.read_text(encoding="utf-8-sig")
