"""Plots as inline SVG. Lengths are percentages, so a plot fits any screen while its text keeps its size."""

from html import escape
from math import ceil, floor

from nightcoach.lab.findings import Finding, Row, is_rate
from nightcoach.lab.wording import ABOVE, BELOW, About, Wording, figure, interval, mark

WAYS = {ABOVE: "above", BELOW: "below"}


class Axis:
    """From a round number below the values to a round number above them."""

    def __init__(self, low: float, high: float) -> None:
        steps = (step * 10.0**power for power in range(-2, 9) for step in (1, 2, 5))
        step = next(step for step in steps if high - low <= 5 * step)
        first = floor(low / step)
        self.ticks = [tick * step for tick in range(first, max(ceil(high / step), first + 1) + 1)]

    def place(self, value: float) -> float:
        return round(100 * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]), 2)

    def grid(self, average: float | None) -> str:
        """Upright lines, behind one row of a table."""
        lines = [("grid", tick) for tick in self.ticks] + ([] if average is None else [("average", average)])
        return "".join(line(kind, self.place(value), 0, self.place(value), 100) for kind, value in lines)

    def scale(self, about: About) -> str:
        """The cell above those rows."""
        ticks = "".join(f'<text x="{self.place(tick)}%" y="70%">{tick_text(about, tick)}</text>' for tick in self.ticks)
        return f'<td class="plot{" crowded" * (len(self.ticks) > 4)}"><svg aria-hidden="true">{ticks}</svg></td>'


def tick_text(about: About, tick: float) -> str:
    return format(tick, ".0%" if is_rate(about.form) else "zg")


def line(kind: str, x1: float, y1: float, x2: float, y2: float) -> str:
    return f'<line class="{kind}" x1="{x1:g}%" y1="{y1:g}%" x2="{x2:g}%" y2="{y2:g}%"/>'


def dots(finding: Finding, words: Wording) -> str:
    """A table with a row a label: its name, a dot on its interval, and the figures."""
    lowest = 0.0 if finding.form == "shares" else min(row.low for row in finding.rows)
    axis = Axis(lowest, max(row.high for row in finding.rows))
    grid = axis.grid(finding.average.value if finding.average else None)
    head = (
        f"<tr><td></td>{axis.scale(finding)}<td></td>"
        f'<th class="fine">{words.say("lab-interval")}</th><th class="fine">{words.say("lab-trials")}</th></tr>'
    )
    return f"<table>{head}{''.join(_dot(finding, row, axis, grid, words) for row in finding.rows)}</table>"


def _dot(finding: Finding, row: Row, axis: Axis, grid: str, words: Wording) -> str:
    kind = WAYS.get(mark(finding, row), "level" if finding.average else "share")
    return (
        f'<tr class="{kind}"><th scope="row" title="{escape(words.card_text(finding, row.label))}">'
        f"{escape(words.name(finding, row.label))}</th>"
        f'<td class="plot"><svg role="img" aria-label="{interval(finding, row)}">{grid}'
        f"{line('interval', axis.place(row.low), 50, axis.place(row.high), 50)}"
        f'<circle cx="{axis.place(row.value)}%" cy="50%" r="4.5"/></svg></td>'
        f'<td class="value">{mark(finding, row)} {figure(finding, row.value)}</td>'
        f'<td class="fine">{interval(finding, row)}</td><td class="fine">{row.trials:,}</td></tr>'
    )


def bars(finding: Finding, words: Wording) -> str:
    """A histogram over turns, each bar with its interval."""
    rows = finding.rows
    span = int(rows[1].label) - 1 if len(rows) > 1 else 1
    axis = Axis(0, max(row.high for row in rows))
    width = 100 / len(rows)
    shapes = []
    for tick in axis.ticks:
        y = 100 - axis.place(tick)
        shapes += [line("grid", 0, y, 100, y), f'<text class="side" x="-6" y="{y:g}%" dy="4">{tick:.0%}</text>']
    for index, row in enumerate(rows):
        left, height, last = index * width, axis.place(row.value), int(row.label) + span - 1
        turns = f"{row.label}–{last}" if span > 1 else last
        low, high = 100 - axis.place(row.low), 100 - axis.place(row.high)
        shapes += [
            f'<rect x="{left + width / 20:.2f}%" width="{width * 0.9:.2f}%" y="{100 - height:g}%" height="{height}%">'
            f"<title>{turns}: {row.value:.1%} ({100 * row.low:.1f}–{row.high:.1%})</title></rect>",
            line("whisker", left + width / 2, low, left + width / 2, high) if row.value else "",
        ]
        if len(rows) <= 8 or index % 5 == 4:
            middle = left + (width if span > 1 else width / 2)
            shapes.append(f'<text x="{middle:.2f}%" y="100%" dy="17">{last}</text>')
    if finding.average:
        mean = (finding.average.value - 0.5) / span * width
        shapes.append(line("average", round(mean, 2), 0, round(mean, 2), 100))
    shapes.append(f'<text x="50%" y="100%" dy="36">{words.say("lab-turn")}</text>')
    return (
        f'<div class="bars"><svg role="img" aria-label="{escape(words.title(finding))}">{"".join(shapes)}</svg></div>'
    )
