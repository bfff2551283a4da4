"""The engine's three downloads. Each is a gzipped line of JSON with files' paths and sizes, and then those files.

They are compressed here because a web space may not do it, and hold byte code because a phone compiles slowly.
"""

import gzip
import io
import json
import re
import shutil
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path

from nightcoach.browser.runtime import Runtime
from nightcoach.browser.sources import Files, sources

_RECIPE = Path(__file__).read_bytes()

_LOADER = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# What needs a terminal or a network, or serves to write programs.
_NOT_OF_PYTHON = re.compile(
    r"(_pyrepl|unittest|xmlrpc|wsgiref|http|multiprocessing)/|(pydoc|doctest|pdb|\w*(imap|smtp|pop|ftp)lib|mailbox)\.py"
)
_NOT_OF_WHEELS = re.compile(
    r".*(/(tests|f2py|testing|include|_examples|_pyinstaller)/|\.(pyi|pxd|a|h)$|_tests\.cpython|/RECORD$)"
)

_COMPILE = """
import compileall, py_compile
mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
assert compileall.compile_dir("/site", quiet=1, legacy=True, optimize={}, invalidation_mode=mode)
"""
_TRY = """
import sys
sys.path.append("/site/site-packages")
from nightcoach.browser.engine import plugins
plugins.take_up(("rules", "bots", "talk"))
"""


def bundles(runtime: Runtime) -> Files:
    """By name. `numpy` is fetched only once a bot imports it."""
    ours, theirs = sources()
    games = ours | theirs

    def python() -> Files:
        loader = {name: (runtime.pyodide() / name).read_bytes() for name in _LOADER}
        library = _unzipped(runtime.pyodide() / "python_stdlib.zip", _NOT_OF_PYTHON)
        return loader | _compiled(runtime, "Python", library | _wheel(runtime, "msgspec"), optimize=2)

    def ours_and_theirs() -> Files:
        if theirs:
            with tempfile.TemporaryDirectory() as work:
                write(Path(work), games | _wheel(runtime, "msgspec") | _wheel(runtime, "numpy"))
                runtime.run(_TRY, Path(work), "in a browser, {}. It can use the standard library, msgspec and NumPy")
        # Kept by themselves, since a designer changes only his own. Cards keep their rule numbers in docstrings.
        compiled = _bundle(runtime, "ours", _joined(ours), lambda: _compiled(runtime, "the games", ours, optimize=0))
        # A loaded folder stays source, since it is known by its `__init__.py`.
        return _parted(gzip.decompress(compiled)) | theirs

    return {
        "games": _bundle(runtime, "games", _joined(games), ours_and_theirs),
        "python": _bundle(runtime, "python", b"", python),
        "numpy": _bundle(runtime, "numpy", b"", lambda: _compiled(runtime, "NumPy", _wheel(runtime, "numpy"), 2)),
    }


def write(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _bundle(runtime: Runtime, name: str, made_from: bytes, make: Callable[[], Files]) -> bytes:
    def fill(folder: Path) -> None:
        (folder / "bundle").write_bytes(gzip.compress(_joined(make()), mtime=0))
        # Every change to a game leaves one behind.
        for old in sorted(runtime.cache.glob(f"bundle-{name}-*"), key=lambda old: old.stat().st_mtime)[:-8]:
            shutil.rmtree(old, ignore_errors=True)

    return (runtime.kept(f"bundle-{name}", runtime.pins + _RECIPE + made_from, fill) / "bundle").read_bytes()


def _joined(files: Files) -> bytes:
    names = sorted(files)
    return b"".join(
        [json.dumps([(name, len(files[name])) for name in names]).encode(), b"\n", *(files[n] for n in names)]
    )


def _parted(joined: bytes) -> Files:
    stream = io.BytesIO(joined)
    return {name: stream.read(size) for name, size in json.loads(stream.readline())}


def _compiled(runtime: Runtime, what: str, files: Files, optimize: int) -> Files:
    """Only Pyodide's own Python writes byte code that it can read."""
    runtime.pyodide()
    runtime.tell(f"Compiling {what} for the browser.")
    with tempfile.TemporaryDirectory() as work:
        write(Path(work), files)
        runtime.run(_COMPILE.format(optimize), Path(work), f"Pyodide could not compile {what}: {{}}")
        names = (f"{name}c" if name.endswith(".py") else name for name in files)
        return {name: Path(work, name).read_bytes() for name in names}


def _wheel(runtime: Runtime, name: str) -> Files:
    return {f"site-packages/{path}": data for path, data in _unzipped(runtime.wheel(name), _NOT_OF_WHEELS).items()}


def _unzipped(archive: Path, unwanted: re.Pattern[str]) -> Files:
    with zipfile.ZipFile(archive) as opened:
        return {name: opened.read(name) for name in opened.namelist() if name[-1] != "/" and not unwanted.match(name)}
