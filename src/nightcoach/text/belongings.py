"""A game's or a pack's words and pictures, whole. A file that cannot be read is left out, with a warning."""

import json
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from nightcoach.kernel.plugins import Plugin
from nightcoach.text.files import ROOT, catalogs_of, source_of

MAX_PICTURE = 256 * 1024

log = logging.getLogger(__name__)


@cache
def words_of(plugin: Plugin, language: str) -> str:
    """Its Fluent, in `en`, `zh-Hans` or `zh-Hant`."""
    sources = []
    for file in catalogs_of(plugin, "en" if language == "en" else "zh-Hans"):
        with _leaving_out(file):
            sources.append(source_of(file))
    return _traditional("\n".join(sources)) if language == "zh-Hant" else "\n".join(sources)


@cache
def pictures_of(plugin: Plugin) -> dict[str, str]:
    """SVG, by its path in `art/` without `.svg`."""
    folder, found = plugin.folder / "art", {}
    for file in sorted(folder.rglob("*.svg")):
        with _leaving_out(file):
            if file.stat().st_size > MAX_PICTURE:
                raise ValueError(f"a picture has at most {MAX_PICTURE} bytes")
            found[file.relative_to(folder).with_suffix("").as_posix()] = source_of(file)
    return found


def _traditional(simplified: str) -> str:
    try:
        from opencc import OpenCC
    except ImportError:  # A host in a browser does without.
        return simplified
    text: str = OpenCC("s2twp").convert(simplified)
    # The app's build makes the same mends.
    for wrong, right in json.loads(source_of(ROOT / "traditional.json"))["mends"]:
        text = re.sub(wrong, right, text)
    return text


@contextmanager
def _leaving_out(file: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        log.warning("%s is left out: %s", file, error)
