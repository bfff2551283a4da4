"""A summary, printed for people."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from rich.console import JustifyMethod
from rich.table import Table
from rich.text import Text

from nightcoach.cli.terminal.screen import HEADING, Screen
from nightcoach.lab import rates
from nightcoach.lab.findings import Finding
from nightcoach.lab.simulation import Summary
from nightcoach.lab.wording import Wording, figure, interval, mark
from nightcoach.text.controls import printable


class Column(NamedTuple):
    heading: str
    """The id of its words."""
    width: int
    style: str = ""


def print_summary(summary: Summary, language: str, report: Path | None) -> None:
    screen, words = Screen(language), Wording(summary.game, summary.options, language)
    say = screen.say
    screen.line((say(f"game-{summary.game}"), HEADING), " · ", words.setting(summary))
    if summary.games:
        screen.heading(say("lab-wins-by-seat"))
        _print_table(screen, _seat_lines(summary, words))
    for finding in summary.findings:
        screen.heading(words.title(finding))
        screen.line((words.method(finding), "dim"))
        if finding.form != "turns":
            _print_table(screen, _finding_lines(finding, words))
        for way, sentence in words.verdict(finding).items():
            screen.line(sentence, margin=way and f"{way} ", margin_style="bold")
    screen.gap()
    screen.line(words.totals(summary))
    rate = summary.games / max(summary.seconds, 0.001)
    screen.line(say("lab-speed", seconds=f"{summary.seconds:.1f}", rate=f"{rate:,.0f}" if rate > 10 else f"{rate:.1f}"))
    for warning in words.warnings(summary):
        screen.line((warning, "red"))
    for advice in words.advice(summary):
        screen.line((advice, "cyan"))
    if report:
        screen.line(say("lab-written", file=str(report)))


def _seat_lines(summary: Summary, words: Wording) -> Iterable[list[str]]:
    for seat, (bot, wins) in enumerate(zip(summary.bots, summary.wins_by_seat, strict=True)):
        name, share = words.say("lab-seat-bot", seat=seat, bot=words.bot(bot)), rates.share(wins, summary.games)
        yield [name, f"{share.value:.1%}", f"{100 * share.low:.1f}–{share.high:.1%}", f"{share.trials:,}"]


def _finding_lines(finding: Finding, words: Wording) -> Iterable[list[str]]:
    for row in finding.rows:
        value = f"{mark(finding, row)} {figure(finding, row.value)}"
        yield [words.name(finding, row.label), value, interval(finding, row), f"{row.trials:,}"]


def _print_table(screen: Screen, lines: Iterable[list[str]]) -> None:
    columns = [Column("", 22), Column("", 8), Column("lab-interval", 13, "dim"), Column("lab-trials", 7, "dim")]
    print_table(screen, columns, lines)


def print_table(screen: Screen, columns: Iterable[Column], lines: Iterable[list[str]]) -> None:
    table = Table(box=None, header_style="dim", pad_edge=False)
    for place, (heading, width, style) in enumerate(columns):
        justify: JustifyMethod = "right" if place else "left"
        table.add_column(Text(heading and screen.say(heading)), justify=justify, style=style, min_width=width)
    for line in lines:
        table.add_row(*(Text(printable(cell)) for cell in line))
    screen.console.print(table)
