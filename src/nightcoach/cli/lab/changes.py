"""A comparison or a sweep, printed for people. The tables come first, so that the conclusion stays on the screen."""

from collections.abc import Iterator
from pathlib import Path

from nightcoach.cli.lab.figures import Column, print_table
from nightcoach.cli.terminal.screen import HEADING, Screen
from nightcoach.lab.comparing.trial import Comparison, Sweep
from nightcoach.lab.comparing.wording import ChangeWording, Curve, cells
from nightcoach.lab.wording import interval

BAR = 16
BY = Column("lab-compare.by", 8), Column("lab-interval", 13, "dim")


def print_changes(outcome: Comparison | Sweep, language: str, report: Path | None) -> None:
    screen, told = Screen(language), ChangeWording(outcome, language)
    say, words, verdicts = screen.say, told.words, told.verdicts()
    screen.line((say(f"game-{told.before.game}"), HEADING), " · ", told.setting())
    for contrast, _ in verdicts:
        if isinstance(outcome, Sweep):
            for curve in told.curves(contrast):
                screen.heading(" · ".join(dict.fromkeys([words.title(curve), told.name(curve, curve.label)])))
                columns = Column("lab-compare.value", 5), Column("lab-compare.figure", 8), BY[1], Column("", BAR)
                print_table(screen, [*columns, *BY], _curve_lines(curve))
        else:
            screen.heading(words.title(contrast))
            screen.line((words.method(contrast), "dim"))
            columns = Column("", 22), Column("lab-compare.before", 7), Column("lab-compare.after", 7), BY[0]
            lines = ([told.row_name(contrast, change.label), *cells(contrast, change)] for change in contrast.changes)
            print_table(screen, [*columns, BY[1]], lines)

    screen.heading(say("lab-digest"))
    for line in (*told.change(), *told.totals()):
        screen.line(line)
    if verdicts:
        screen.line((told.headline(), "bold"))
    for contrast, sentences in verdicts:
        screen.gap()
        screen.line((words.title(contrast), "bold"))
        for way, sentence in sentences:
            screen.line(sentence if way else (sentence, "dim"), margin=f"{way:2}", margin_style="bold")
    screen.gap()
    screen.line(say("lab-compare.speed", seconds=f"{told.before.seconds:.1f}"))
    for warning in told.warnings():
        screen.line((warning, "red"))
    for advice in told.advice():
        screen.line((advice, "cyan"))
    if report:
        screen.line(say("lab-written", file=str(report)))


def _curve_lines(curve: Curve) -> Iterator[list[str]]:
    longest = max(abs(change.after.value) for change in curve.points.values() if change.after) or 1
    for value, change in curve.points.items():
        assert change.after
        _, after, *by = cells(curve, change)
        # Not block characters, which are two cells wide on a Chinese console.
        bar = "#" * round(BAR * max(0, change.after.value) / longest)
        yield [str(value), after, interval(curve, change.after), bar.ljust(BAR, "."), *by]
