"""`nightcoach simulate`."""

from pathlib import Path
from typing import Annotated

import typer

from nightcoach.cli.lab import options
from nightcoach.cli.options import LanguageOption, chosen
from nightcoach.cli.terms import GameArgument, GameOptions, House, Load, checking_terms, game_options


def simulate(
    game: GameArgument,
    players: options.Players,
    games: options.Games = 1000,
    bots: options.Bots = "normal",
    seed: options.Seed = None,
    option: GameOptions = None,
    house: House = None,
    load: Load = None,
    by_lot: options.ByLot = None,
    pin: options.Pins = None,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    rows: options.Rows = None,
    records: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write every game's whole record: .jsonl or .jsonl.gz.")
    ] = None,
    report: options.Report = None,
    failures: options.Failures = options.FAILURES,
    lang: LanguageOption = None,
    as_json: options.AsJson = False,
) -> None:
    """Let bots play many games, and see who wins.

    Ctrl-C stops the run and tells what has been played so far.
    """
    from nightcoach.cli.lab.figures import print_summary
    from nightcoach.cli.lab.files import check_files, lines_to, write_report
    from nightcoach.cli.lab.vigil import Vigil
    from nightcoach.lab.deals import Deals, GameFailed
    from nightcoach.lab.report import page
    from nightcoach.lab.rows import record_writer, row_writer
    from nightcoach.lab.simulation import Played, Simulation
    from nightcoach.text import catalog

    def after_each(outcome: Played | GameFailed) -> None:
        if isinstance(outcome, GameFailed):
            vigil.go_on_after(outcome)
        else:
            write_row(outcome.row)
            if outcome.record:
                write_record(outcome.record)
        vigil.advance()

    workers, language = options.prepare(workers, scheduler), chosen(lang)
    check_files(report, tables=[rows], records=records)
    with options.bots_print_aside():
        with checking_terms(game, load, option):
            deals = Deals.read(game, players, game_options(option, house, game), seed, by_lot or ())
            deals = deals.pinning(options.pins_named(pin))
            simulation = Simulation(deals, games, options.bots_named(bots), records=records is not None)
        vigil = Vigil(simulation, failures, catalog(language))
        with (
            lines_to(rows, row_writer) as write_row,
            lines_to(records, record_writer) as write_record,
            vigil.watching(),
        ):
            simulation.run(workers, scheduler, after_each)

    summary, written = simulation.summary(), None
    try:
        written = report and write_report(report, page(summary, language))
    finally:
        if as_json:
            vigil.print_json(summary)
        else:
            print_summary(summary, language, written)
    vigil.leave()
