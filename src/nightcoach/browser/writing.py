"""Writes the site: the app, the engine's bundles, and what the host would answer before there is any table."""

import asyncio
import json
from collections.abc import Callable, Iterator
from itertools import combinations
from pathlib import Path
from typing import cast
from urllib.parse import quote

from nightcoach.browser.bundles import bundles, write
from nightcoach.browser.runtime import Runtime, SiteError, digest
from nightcoach.browser.sources import Files
from nightcoach.host import Clock, Host, Shelf, Thinker, parts
from nightcoach.host.hosted import game_infos

APP = Path(__file__).with_name("app")
LIST = "files.json"
"""What a build wrote, so that the next replaces those files and no others."""


def write_site(folder: Path, tell: Callable[[str], None]) -> int:
    """Gives its size in bytes. Raises `SiteError`."""
    if not (APP / "index.html").exists():
        raise SiteError("the app is not built: use ./run site")
    earlier = _earlier(folder)
    # The likeliest clash is told before the long work.
    _spare_foreign(folder, {"index.html"} - earlier)
    files = _files(Runtime(tell))
    _spare_foreign(folder, {name for name in files if files[name]} - earlier)
    write(folder, {LIST: json.dumps(sorted({*earlier, *files})).encode()})
    write(folder, files)
    for name in earlier - files.keys():
        (folder / name).unlink(missing_ok=True)
    write(folder, {LIST: json.dumps(sorted(files)).encode()})
    return sum(map(len, files.values()))


def _spare_foreign(folder: Path, names: set[str]) -> None:
    for name in sorted(names):
        if (folder / name).exists():
            raise _foreign(folder / name)


def _foreign(file: Path) -> SiteError:
    return SiteError(f"{file} is there already, and is not of an earlier site. Name another folder")


def _earlier(folder: Path) -> set[str]:
    if not (folder / LIST).exists():
        return set()
    try:
        listed = set(json.loads((folder / LIST).read_bytes()))
        if "sw.js" in listed and all(folder.resolve() in (folder / name).resolve().parents for name in listed):
            return listed
    except (ValueError, TypeError):
        pass
    raise _foreign(folder / LIST)


def _files(runtime: Runtime) -> Files:
    """The page and the service worker come last: whoever visits meanwhile finds all that they name."""
    shell = {path.relative_to(APP).as_posix(): path.read_bytes() for path in sorted(APP.rglob("*")) if path.is_file()}
    page, keeper = shell.pop("index.html"), shell.pop("sw.js")
    answers = asyncio.run(_answers())
    # Not `.gz`, which some web spaces would have the browser unpack.
    engine = {name: (f"engine/{name}-{digest(data)}.bin", data) for name, data in bundles(runtime).items()}
    files = dict(engine.values())
    server = json.loads(answers.pop("server"))
    answered = {path: f"answers/{digest(answer)}.json" for path, answer in answers.items()}
    shell |= {answered[path]: answer for path, answer in answers.items()}
    build = digest(b"".join([page, keeper, *shell.values(), *map(str.encode, files)]))
    site = {
        "build": build,
        "bundles": {name: {"file": file, "size": len(data)} for name, (file, data) in engine.items()},
        "server": server | {"build": build},
        "answers": answered,
    }
    kept = {"build": build, "shell": ["./", *shell], "bundles": list(files)}
    return {
        **files,
        **shell,
        ".nojekyll": b"",
        "index.html": page.replace(b"SITE_JSON", json.dumps(site).replace("<", r"\u003c").encode()),
        "sw.js": f"const KEPT = {json.dumps(kept)};\n".encode() + keeper,
    }


async def _answers() -> Files:
    """By path. They let the home page and the rulebooks show while the engine loads."""
    host = Host(cast(Shelf, None), Clock(), Thinker())  # None of these routes asks the store.
    replies = {path: await host.call("GET", path) for path in ("server", *parts.paths(), *_traditional_words())}
    return {path: reply.body for path, reply in replies.items() if reply.status == 200}


def _traditional_words() -> Iterator[str]:
    """The engine has no converter. At a table with more than two packs, their words are in Simplified Chinese."""
    for game in game_infos():
        for packs in (*combinations(sorted(game.packs), 1), *combinations(sorted(game.packs), 2)):
            yield f"parts/{game.id}/words?packs={quote(','.join(packs))}&language=zh-Hant"
