"""`nightcoach simulate`."""

import os
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from nightcoach.cli.errors import WrongCall, checking_input, writing
from nightcoach.cli.lab import options
from nightcoach.cli.options import LanguageOption, chosen
from nightcoach.cli.terms import GameArgument, GameOptions, House, Load, game_options, load_folders


def simulate(
    game: GameArgument,
    players: options.Players,
    games: options.Games = 1000,
    bots: Annotated[
        str, typer.Option(metavar="BOT[,BOT...]", help=f"One for all seats, or one a seat: {options.BOT}.")
    ] = "normal",
    seed: options.Seed = None,
    option: GameOptions = None,
    house: House = None,
    load: Load = None,
    by_lot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="PROMPT", help="Answer this kind of prompt at random. It gives each card there an even trial."
        ),
    ] = None,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    rows: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row a game: .csv or .jsonl.")] = None,
    report: Annotated[Path | None, typer.Option(metavar="FILE.html", help="Write a page of plots.")] = None,
    failures: options.Failures = options.FAILURES,
    lang: LanguageOption = None,
    as_json: options.AsJson = False,
) -> None:
    """Let bots play many games, and see who wins.

    Ctrl-C stops the run and tells what has been played so far.
    """
    from nightcoach.cli.lab.figures import print_summary
    from nightcoach.cli.lab.vigil import Vigil
    from nightcoach.lab.deals import Deals, GameFailed
    from nightcoach.lab.report import page
    from nightcoach.lab.rows import row_writer
    from nightcoach.lab.simulation import GameRow, Simulation
    from nightcoach.text import catalog

    def after_each(outcome: GameRow | GameFailed) -> None:
        if isinstance(outcome, GameFailed):
            vigil.go_on_after(outcome)
        elif rows and write_row:
            with writing(rows):
                write_row(outcome)
        vigil.advance()

    load_folders(load)
    workers, language = options.prepare(workers, scheduler), chosen(lang)
    if report:
        _check_writable(report)
    with options.bots_print_aside(), ExitStack() as files:
        with checking_input():
            deals = Deals.read(game, players, game_options(option, house, game), seed, by_lot or ())
            simulation = Simulation(deals, games, [bot.strip() for bot in bots.replace("，", ",").split(",")])
            write_row = files.enter_context(row_writer(rows)) if rows else None
        vigil = Vigil(simulation, failures, catalog(language))
        with vigil.watching():
            simulation.run(workers, scheduler, after_each)

    summary, written = simulation.summary(), None
    try:
        if report:
            with writing(report):
                report.write_text(page(summary, language), encoding="utf-8")
            written = report
    finally:
        if as_json:
            vigil.print_json(summary)
        else:
            print_summary(summary, language, written)
    vigil.leave()


def _check_writable(report: Path) -> None:
    """Now, and not after an hour of games."""
    if not report.parent.is_dir():
        raise WrongCall(f"cannot write the report {report}: there is no folder {report.parent}")
    if report.is_dir() or not os.access(report if report.exists() else report.parent, os.W_OK):
        raise WrongCall(f"cannot write the report {report}: it is a folder, or is read-only")
