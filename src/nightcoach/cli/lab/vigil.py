"""Watches over a run: shows its progress, saves the games that fail, and notes why it stopped early."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn, Protocol

import msgspec
import typer
from rich import progress
from rich.console import Console

from nightcoach.cli import INTERRUPTED
from nightcoach.cli.errors import WrongCall
from nightcoach.lab.crews import WorkersLost
from nightcoach.lab.deals import Deals, GameFailed
from nightcoach.lab.wording import bot_name
from nightcoach.text import Catalog
from nightcoach.text.controls import printable

# A bot that fails in every game must not fill the disk.
MOST_SAVED = 10
# Nor keep a cluster busy all night.
HOPELESS = 100


class Run(Protocol):
    deals: Deals
    planned: int

    @property
    def played(self) -> int: ...


class Vigil:
    def __init__(self, run: Run, failures: Path, say: Catalog) -> None:
        self._run, self._folder, self._say = run, failures, say
        self._failed = 0
        self._stop: BaseException | None = None
        self._console = Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)
        columns = (progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn())
        self._bar = progress.Progress(
            say("lab-progress"), *columns, console=self._console, transient=True, disable=not self._console.is_terminal
        )
        self._task = self._bar.add_task("", total=run.planned)

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Whatever stops the run, what has been done so far is still to be told."""
        try:
            with self._bar:
                yield
        except (KeyboardInterrupt, OSError, GameFailed) as stop:
            self._stop = stop
            if isinstance(stop, GameFailed):
                self.save(stop)
            if not self._run.played:
                self.leave()
            self._console.print(self._say("lab-stopped", played=self._run.played, planned=self._run.planned))

    def advance(self) -> None:
        self._bar.update(self._task, completed=self._run.played)

    def save(self, failure: GameFailed) -> None:
        self._failed += 1
        if self._failed > MOST_SAVED:
            return
        deals, told = self._run.deals, failure.record["failure"]
        where = {"number": str(told["number"]), "cause": told["cause"]}
        if (seat := told["seat"]) is not None:
            where |= {"seat": str(seat), "bot": bot_name(self._say, told["bots"][seat])}
        self._console.print(printable(self._say("lab-failure" if seat is None else "lab-failure.seat", **where)))
        file = self._folder / f"{deals.game}-{deals.players}p-seed{deals.seed}-{told['number']}.json"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            file.write_text(json.dumps(failure.record), encoding="utf-8")
        except OSError as error:
            self._console.print(printable(self._say("lab-unsaved", file=str(file), cause=str(error.strerror))))
        else:
            self._console.print(printable(self._say("lab-saved", file=str(file))))

    def go_on_after(self, failure: GameFailed) -> None:
        """Saves the game, unless it shows that none will ever be played out."""
        if self._failed + 1 == self._run.played == HOPELESS:
            raise failure
        self.save(failure)

    def print_json(self, figures: msgspec.Struct) -> None:
        print(json.dumps({**msgspec.to_builtins(figures), "interrupted": self._stop is not None}))

    def leave(self) -> NoReturn:
        if isinstance(self._stop, WorkersLost):
            raise WrongCall(str(self._stop))
        if isinstance(self._stop, OSError):
            raise self._stop
        raise typer.Exit(INTERRUPTED if isinstance(self._stop, KeyboardInterrupt) else 1 if self._failed else 0)
