"""Follows docs/designing.md in an empty folder, with few games and the quickest bots."""

import io
import re
import shlex
import sys

import pytest

from nightcoach.cli import main
from tests.docs.test_manual import read

CHEAPLY = {
    "simulate": "--games 3 --bots random --workers 1",
    "compare": "--games 3 --bots random --workers 1",
    "check": "--games 2",
    "play": "--seed 1 --players 2 --bots random",
}


def steps(page):
    """Its commands, and the blocks whose first line names the file that they go into."""
    for kind, block in re.findall(r"^```(\w+)\n(.*?)^```", read(page), re.DOTALL | re.MULTILINE):
        if kind == "sh":
            yield from ((None, line) for line in block.splitlines())
        elif file := re.match(r"# (\S+)\n", block):
            yield file[1], block


def test_the_chinese_page_has_the_same_steps():
    assert list(steps("docs/zh/designing.md")) == list(steps("docs/designing.md"))


@pytest.mark.slow
def test_the_page_can_be_followed(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")
    said = []
    for file, text in steps("docs/designing.md"):
        if file:
            with (tmp_path / file).open("a", encoding="utf-8") as written:
                written.write(f"\n{text}")
            continue
        program, command, *arguments = shlex.split(text)
        monkeypatch.setattr(sys, "stdin", io.StringIO("q\n"))
        with pytest.raises(SystemExit) as stop:
            main([command, *arguments, *CHEAPLY.get(command, "").split()])
        out, err = capsys.readouterr()
        assert (program, stop.value.code or 0) == ("nightcoach", 0), f"{text}\n{out}\n{err}"
        said += out.split()
    for words in ("Skeptic: from", "from -2 to 1", "takes effect on you, draw a card", "Miller: from", "at 3, 5, 9"):
        assert words in " ".join(said)
    assert "Miller" in (tmp_path / "cards.html").read_text(encoding="utf-8")
    assert "<svg" in (tmp_path / "skeptic.html").read_text(encoding="utf-8")
