"""One row or one record a game, written as the games come."""

import csv
import gzip
import json
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from os import PathLike
from pathlib import Path
from typing import IO, Any, TextIO, TypeVar

from nightcoach.kernel.records import read_record
from nightcoach.lab.simulation import GameRow

F = TypeVar("F", bound=IO[Any])


@contextmanager
def row_writer(path: Path) -> Iterator[Callable[[GameRow], object]]:
    """CSV or JSON Lines, as the file's name says."""
    as_csv = is_csv(path)
    with _closing(path.open("w", buffering=1, encoding="utf-8", newline="")) as file:
        yield _Csv(file).write if as_csv else lambda row: file.write(json.dumps(row) + "\n")


@contextmanager
def record_writer(path: Path) -> Iterator[Callable[[dict[str, Any]], object]]:
    """JSON Lines. Compressed, each line is a gzip member, so a run that is killed leaves a file that can be read."""
    packed = is_packed(path)

    def write(record: dict[str, Any]) -> None:
        line = json.dumps(record, separators=(",", ":")).encode() + b"\n"
        file.write(gzip.compress(line, 6, mtime=0) if packed else line)
        file.flush()

    with _closing(path.open("wb")) as file:
        yield write


def records_in(path: str | PathLike[str]) -> Iterator[dict[str, Any]]:
    """Those that `simulate --records` wrote. Raises `ValueError`, naming the line, for one that is no record."""
    with gzip.open(path) if is_packed(Path(path)) else Path(path).open("rb") as file:
        try:
            for number, line in enumerate(file, 1):
                if line.strip():
                    try:
                        yield read_record(line)
                    except ValueError as error:
                        raise ValueError(f"{path}, line {number}: {error}") from None
        except (EOFError, gzip.BadGzipFile, zlib.error) as error:
            raise ValueError(f"{path} is cut short, or is not gzip: {error}") from None


@contextmanager
def _closing(file: F) -> Iterator[F]:
    try:
        yield file
    finally:
        with suppress(OSError):  # Each line is written as it comes, so this could only repeat that line's error.
            file.close()


def is_csv(path: Path) -> bool:
    suffix = path.suffix.lower()
    if suffix not in (".csv", ".jsonl", ".ndjson"):
        raise ValueError(f"a file of rows must end in .csv or .jsonl, not {path.name!r}")
    return suffix == ".csv"


def is_packed(path: Path) -> bool:
    name = path.name.lower()
    if not name.endswith((".jsonl", ".jsonl.gz")):
        raise ValueError(f"the file of records must end in .jsonl or .jsonl.gz, not {path.name!r}")
    return name.endswith(".gz")


class _Csv:
    def __init__(self, file: TextIO) -> None:
        self._writer = csv.writer(file)
        self._headed = False

    def write(self, row: GameRow) -> None:
        if not self._headed:
            self._writer.writerow(row)
            self._headed = True
        self._writer.writerow(map(_cell, row.values()))


def _cell(value: Any) -> Any:
    # A spreadsheet would take "1 2 3" for a date or a number.
    return "|".join(map(str, value)) if isinstance(value, list) else value
