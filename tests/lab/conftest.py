import sys
from typing import NamedTuple

import pytest

from nightcoach.cli import main


class Done(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def call(capsys, monkeypatch, tmp_path):
    """Runs a command line in this process and an empty folder, in English, with one worker unless it names others."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")

    def call(line):
        with pytest.raises(SystemExit) as stop:
            plays = line.startswith(("simulate", "compare", "arena", "exploit"))
            alone = plays and "--workers" not in line and "--scheduler" not in line
            main([*line.split(), *(["--workers", "1"] if alone else [])])
        return Done(stop.value.code, *capsys.readouterr())

    return call
