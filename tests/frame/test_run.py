import os
import platform
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from tools import link, progress, support, workspace

FIRST_START = ["run.txt", "link", "build.txt", "fetch", "build"]
REBUILD = FIRST_START[2:]


@pytest.mark.parametrize("script", ["run", "check"])
@pytest.mark.parametrize("version", [(3, 10, 4), (3, 16, 0)])
def test_a_python_that_is_too_old_or_too_new_gets_one_helpful_line(script, version):
    text = ".".join(map(str, version))
    pretend = f"import runpy, sys; sys.version_info = {version}; sys.version = {text!r}; runpy.run_path({script!r})"
    done = subprocess.run([sys.executable, "-c", pretend], cwd=workspace.ROOT, capture_output=True, text=True)
    [line] = done.stderr.splitlines()
    assert f"needs Python 3.11 to 3.15, and this is {text}" in line
    assert done.returncode == 2


class Clone:
    """A small clone whose path is Chinese. It notes what ./run asks of pip and npm, and what it then starts."""

    def __init__(self, root):
        self.root, self.steps, self.online = root, [], True

    def write(self, name, text=""):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, encoding="utf-8")

    def work(self, doing, command, *, downloads, **_):
        if downloads and not self.online:
            sys.exit(2)
        step = Path(command[-1]).name
        self.steps.append("link" if step.endswith(".whl") else step)
        if step.endswith(".txt"):
            assert command[command.index("--only-binary") + 1] == ":all:"
        if "--target" in command:
            self.write(".venv/node/node")
        if step.startswith("fetch"):
            self.write("web/node_modules/.installed-lock", step)
        if step == "build":
            self.write("app/index.html")

    def become(self, *args):
        self.started = list(args[3:])
        sys.exit(0)

    def run(self, *args, script=workspace.run):
        self.steps, self.started = [], None
        with pytest.raises(SystemExit):
            script(list(args))
        return self.steps


@pytest.fixture
def bare_clone(tmp_path, monkeypatch):
    clone = Clone(tmp_path / "恶魔 马车")
    for name in [
        "web/src/main.tsx",
        "src/nightcoach/text/en/app.ftl",
        "src/nightcoach/printing/sheets.css",
        *(f"locks/{name}.txt" for name in ("run", "cluster")),
    ]:
        clone.write(name)
    shutil.copy(workspace.ROOT / "pyproject.toml", clone.root)
    shutil.copytree(workspace.ROOT / "tools", clone.root / "tools")
    python = workspace.PYTHON.relative_to(workspace.ROOT)
    places = {"ROOT": "", "VENV": ".venv", "PYTHON": python, "LOCKS": "locks", "APP": "app/index.html"}
    for name, place in (places | {"SITE": "site/index.html"}).items():
        monkeypatch.setattr(workspace, name, clone.root / place)
    monkeypatch.setattr(workspace, "work", clone.work)
    monkeypatch.setattr(workspace, "_become", clone.become)
    # A real .venv, but for its pip, which takes seconds.
    monkeypatch.setattr(workspace, "_add_pip", lambda: (site_packages(clone) / "pip.py").touch())
    monkeypatch.chdir(clone.root)
    monkeypatch.setattr(os, "environ", os.environ.copy())
    return clone


def site_packages(clone):
    return next(clone.root.glob(".venv/[Ll]ib/**/site-packages"))


@pytest.fixture
def clone(bare_clone):
    assert bare_clone.run() == FIRST_START
    return bare_clone


@pytest.mark.parametrize(
    ("changed", "steps"),
    [
        ("web/src/main.tsx", REBUILD),
        ("src/nightcoach/text/en/app.ftl", REBUILD),
        ("src/nightcoach/games/town/text/en/town.ftl", REBUILD),
        ("src/nightcoach/games/town/art/vampire.svg", REBUILD),
        ("app/index.html", REBUILD),
        ("locks/run.txt", ["run.txt"]),
        ("locks/cluster.txt", []),
        ("web/node_modules/.vite/cache", []),
        ("src/nightcoach/games/town/turn.py", []),
    ],
)
def test_only_what_changed_is_set_up_again(clone, changed, steps):
    clone.write(changed, "new")
    assert clone.run() == steps
    assert clone.run() == []


def test_a_step_that_failed_is_tried_again(clone):
    clone.write("locks/run.txt", "new")
    clone.online = False
    assert (clone.run(), clone.started) == ([], None)
    clone.online = True
    assert clone.run() == ["run.txt"]


def test_an_extra_is_added_on_request_and_then_kept_up_to_date(clone):
    assert clone.run("--extra", "cluster") == ["cluster.txt"]
    clone.write("locks/cluster.txt", "new")
    assert clone.run() == ["cluster.txt"]


@pytest.mark.parametrize(
    ("args", "started"),
    [("", "serve"), ("--port 9000", "serve --port 9000"), ("--help", "--help"), ("rules town", "rules town")],
)
def test_run_is_serve_unless_it_names_a_command(clone, args, started):
    clone.run(*args.split())
    assert clone.started == started.split()


def test_a_player_keeps_none_of_the_tools_that_built_the_app(clone):
    assert not (clone.root / ".venv/node").exists()
    assert not (clone.root / "web/node_modules").exists()


def test_check_installs_every_extra_and_keeps_its_tools_first_on_path(clone):
    os.environ["PATH"] = "elsewhere"
    locks = ["check.txt", "cluster.txt", "envs.txt", "postgres.txt", "build.txt"]
    assert clone.run(script=workspace.check) == [*locks, "fetch-all"]
    assert os.get_exec_path() == [str(workspace.PYTHON.parent), "elsewhere"]
    clone.write("web/src/main.tsx", "new")
    assert clone.run() == ["build"]
    assert (clone.root / "web/node_modules").exists()


HARMS = {
    "its Python was removed": lambda clone: workspace.PYTHON.unlink(),
    "its Python looks for packages elsewhere": lambda clone: shutil.rmtree(site_packages(clone)),
    "it lost its settings": lambda clone: (clone.root / ".venv/pyvenv.cfg").unlink(),
    "another Python made it": lambda clone: clone.write(".venv/stamps/venv", ".cpython-310-darwin.so x86_64"),
}


@pytest.mark.parametrize("harm", HARMS)
def test_a_venv_that_does_not_fit_is_made_again_with_its_extras(clone, harm):
    clone.run("--extra", "cluster")
    clone.write(".venv/left-over")
    HARMS[harm](clone)
    clone.online = False
    clone.run()
    clone.online = True
    assert clone.run() == ["run.txt", "cluster.txt", *FIRST_START[1:]]
    assert not (clone.root / ".venv/left-over").exists()
    assert clone.run() == []


def test_the_venv_finds_the_clone_and_its_games_with_no_pth_file_even_after_a_move(clone, tmp_path):
    clone.write("src/nightcoach/__init__.py")
    main = "from importlib.metadata import entry_points; print(*sorted(entry_points(group='nightcoach.games').names))"
    clone.write("src/nightcoach/__main__.py", main)
    with zipfile.ZipFile(link.write_wheel(clone.root, tmp_path)) as wheel:
        wheel.extractall(site_packages(clone))
    assert list(clone.root.rglob("*.pth")) == []
    moved = shutil.copytree(clone.root, tmp_path / "小镇", symlinks=True)
    shutil.rmtree(clone.root / "src")
    python = moved / workspace.PYTHON.relative_to(clone.root)
    assert subprocess.check_output([python, "-I", "-m", "nightcoach"], text=True).split() == ["coach", "town"]


@pytest.mark.parametrize(
    ("facts", "named"),
    [
        ({"system": "Darwin", "mac_ver": ("12.7.6",)}, "macOS 12.7.6"),
        ({"system": "Darwin", "mac_ver": ("13.4",)}, "macOS 13.4"),
        ({"system": "Windows", "machine": "x86"}, "(x86)"),
        ({"system": "Windows", "maxsize": 2**31 - 1}, "a 32-bit Python"),
        ({"system": "Linux", "machine": "armv7l"}, "(armv7l)"),
        ({"system": "Linux", "libc_ver": ("glibc", "2.17")}, "glibc 2.17"),
        ({"system": "FreeBSD"}, "FreeBSD"),
        ({"python_implementation": "PyPy"}, "PyPy"),
    ],
)
def test_what_is_not_supported_is_named_in_one_line_before_anything_is_made(
    bare_clone, monkeypatch, capsys, facts, named
):
    pretend(monkeypatch, facts)
    assert bare_clone.run() == []
    [line] = capsys.readouterr().err.splitlines()
    assert f"{named} is not supported" in line
    assert not (bare_clone.root / ".venv").exists()


@pytest.mark.parametrize(
    "facts",
    [
        {"system": "Darwin", "mac_ver": ("13.5",), "machine": "arm64"},
        {"system": "Darwin", "mac_ver": ("26.0.1",)},
        {"system": "Windows", "machine": "AMD64", "libc_ver": ("", "")},
        {"system": "Linux", "libc_ver": ("musl", "1.2.5")},
    ],
)
def test_what_is_supported_is_let_through(monkeypatch, facts):
    pretend(monkeypatch, facts)
    assert support.obstacle() is None


def pretend(monkeypatch, facts):
    for name, value in facts.items():
        if name == "maxsize":
            monkeypatch.setattr(sys, name, value)
        else:
            monkeypatch.setattr(platform, name, lambda value=value: value)


def test_a_download_shows_how_much_has_come_and_when_slow_tells_of_mirrors(tmp_path, monkeypatch):
    told, enough = [], tmp_path / "enough"

    def write(text):
        told.append(text)
        if "2.5 MB" in text:
            enough.touch()

    monkeypatch.setattr(progress, "SLOW_SECONDS", 0)
    monkeypatch.setattr(sys, "stderr", SimpleNamespace(write=write, flush=lambda: None, isatty=lambda: True))
    download = f"""
import os, tempfile, time
with tempfile.NamedTemporaryFile(buffering=0) as file:
    file.write(bytes(2_500_000))
    assert any(time.sleep(0.02) or os.path.exists({str(enough)!r}) for _ in range(3000))
"""
    progress.work("Fetching", [sys.executable, "-c", download], log=tmp_path / "log", downloads=True)
    assert "".join(told).count(progress.MIRRORS) == 1


@pytest.mark.parametrize("downloads", [True, False])
def test_a_failure_shows_its_last_lines_and_speaks_of_the_network_only_if_it_used_it(tmp_path, capsys, downloads):
    command = [sys.executable, "-c", "print('noise\\n' * 100, flush=True); raise SystemExit('the cause')"]
    with pytest.raises(SystemExit, match="2"):
        progress.work("Working", command, log=tmp_path / "log", downloads=downloads)
    told = capsys.readouterr().err
    assert "the cause" in told
    assert len(told.splitlines()) <= 12
    assert ("PIP_INDEX_URL" in told) == downloads
    assert (tmp_path / "log").read_text(encoding="utf-8").count("noise") == 100
