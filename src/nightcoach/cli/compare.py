"""`nightcoach compare`."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from nightcoach.cli.errors import WrongCall
from nightcoach.cli.lab import options
from nightcoach.cli.options import LanguageOption, chosen
from nightcoach.cli.terms import GameArgument, GameOptions, Load, checking_terms, game_options


def compare(
    game: GameArgument,
    players: options.Players,
    games: Annotated[int, typer.Option(help="How many games to play under each set of rules.")] = 1000,
    house: Annotated[
        Path | None, typer.Option(metavar="FILE.toml", help="The rules on trial: a house file, or a ready set.")
    ] = None,
    against: Annotated[
        Path | None,
        typer.Option(metavar="FILE.toml", help="The rules to measure them against.", show_default="the printed game"),
    ] = None,
    change: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME[=VALUE]", help="As --option, but only for the rules on trial: packs=NAME, say."),
    ] = None,
    sweep: Annotated[
        str | None,
        typer.Option(metavar="NUMBER=LOW..HIGH", help="Try each value of one number: constable.reputation=-3..0."),
    ] = None,
    option: GameOptions = None,
    load: Load = None,
    bots: options.Bots = "normal",
    by_lot: options.ByLot = None,
    pin: options.Pins = None,
    seed: options.Seed = None,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    rows: options.Rows = None,
    figures: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a row for each figure and its change: .csv or .jsonl.")
    ] = None,
    report: options.Report = None,
    failures: options.Failures = options.FAILURES,
    lang: LanguageOption = None,
    as_json: options.AsJson = False,
) -> None:
    """Play the same deals under two sets of rules, and see what the change does.

    Ctrl-C stops the run and tells what has been played so far.
    """
    from nightcoach.cli.lab.changes import print_changes
    from nightcoach.cli.lab.files import check_files, lines_to, write_report
    from nightcoach.cli.lab.vigil import Vigil
    from nightcoach.lab.comparing.trial import Trial, figure_rows
    from nightcoach.lab.deals import Deals, GameFailed
    from nightcoach.lab.report.comparison import comparison_page
    from nightcoach.lab.rows import row_writer
    from nightcoach.lab.simulation import GameRow
    from nightcoach.text import catalog

    def after_each(outcome: list[GameRow] | GameFailed) -> None:
        if isinstance(outcome, GameFailed):
            vigil.go_on_after(outcome)
        else:
            for row in outcome:
                write_row(row)
        vigil.advance()

    if not (house or against or change or sweep):
        raise WrongCall("there is nothing to compare: give --house, --change or --sweep")
    workers, language = options.prepare(workers, scheduler), chosen(lang)
    check_files(report, tables=[rows, figures])
    with options.bots_print_aside():
        with checking_terms(game, load, option, change):
            before = Deals.read(game, players, game_options(option, against, game), seed, by_lot or ())
            # --against alone asks what going back to the printed game does.
            base = house or (against if change or sweep else None)
            after = _changed(game, option or [], change or [], base)
            swept = _swept(sweep) if sweep else None
            trial = Trial(before, after, games, options.bots_named(bots), options.pins_named(pin), swept)
        vigil = Vigil(trial, failures, catalog(language))
        with lines_to(rows, row_writer) as write_row, vigil.watching():
            trial.run(workers, scheduler, after_each)

    outcome, written = trial.sweep() if sweep else trial.comparisons()[0], None
    try:
        written = report and write_report(report, comparison_page(outcome, language))
        with lines_to(figures, row_writer) as write_figure:
            for figure in figure_rows(outcome):
                write_figure(figure)
    finally:
        if as_json:
            vigil.print_json(outcome)
        else:
            print_changes(outcome, language, written)
    vigil.leave()


def _changed(game: str, shared: list[str], changes: list[str], house: Path | None) -> dict[str, Any]:
    """The options of the rules on trial. A change takes the place of a shared option of its name."""

    def name(text: str) -> str:
        return text.partition("=")[0].strip().replace("-", "_")

    kept = [text for text in shared if name(text) not in map(name, changes)]
    return game_options([*kept, *changes], house, game)


def _swept(text: str) -> tuple[str, Sequence[int]]:
    number, _, values = "".join(text.split()).replace("，", ",").replace("−", "-").partition("=")
    whole = r"[-+]?\d{1,9}"
    if ends := re.fullmatch(rf"({whole})\.\.({whole})", values):
        low, high = sorted(map(int, ends.groups()))
        return number, range(low, high + 1)
    if re.fullmatch(rf"{whole}(,{whole})*", values):
        return number, [int(value) for value in values.split(",")]
    raise WrongCall(f"--sweep takes a number and its values, such as hand_limit=4..7 or hand_limit=4,6,8, not {text!r}")
