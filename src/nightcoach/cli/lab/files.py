"""The files that a run writes. All are checked before the first is touched, and not after an hour of games."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from nightcoach.cli.errors import WrongCall, checking_input, writing
from nightcoach.lab.rows import is_csv, is_packed

Write = Callable[[dict[str, Any]], object]


def check_files(*others: Path | None, tables: Sequence[Path | None] = (), records: Path | None = None) -> None:
    """The names of `tables` and `records` must also say their format."""
    with checking_input():
        for table in filter(None, tables):
            is_csv(table)
        if records:
            is_packed(records)
    files = [file for file in (*others, *tables, records) if file]
    for file in files:
        if not file.parent.is_dir():
            raise WrongCall(f"cannot write {file}: there is no folder {file.parent}")
        if file.is_dir() or not os.access(file if file.exists() else file.parent, os.W_OK):
            raise WrongCall(f"cannot write {file}: it is a folder, or is read-only")
        if sum(file.resolve() == other.resolve() for other in files) > 1:
            raise WrongCall(f"{file} is named for two outputs")


@contextmanager
def lines_to(file: Path | None, writer: Callable[[Path], AbstractContextManager[Write]]) -> Iterator[Write]:
    """With no file, the lines go nowhere."""
    if file is None:
        yield lambda line: None
        return
    with writer(file) as write:

        def write_named(line: dict[str, Any]) -> None:
            with writing(file):
                write(line)

        yield write_named


def write_report(file: Path, html: str) -> Path:
    with writing(file):
        file.write_text(html, encoding="utf-8")
    return file
