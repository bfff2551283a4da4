"""The report of a comparison, or of a sweep."""

from html import escape
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from nightcoach.kernel.dotted import dotted
from nightcoach.kernel.ruleset import ruleset_of
from nightcoach.lab.comparing.changes import Change, Contrast
from nightcoach.lab.comparing.trial import Comparison, Sweep
from nightcoach.lab.comparing.wording import ChangeWording, Curve, cells, mark
from nightcoach.lab.differences import numbers_by_path
from nightcoach.lab.report import frame
from nightcoach.lab.report.plots import WAYS, Axis, line, tick_text
from nightcoach.lab.wording import figure, interval


def comparison_page(outcome: Comparison | Sweep, language: str) -> str:
    told = ChangeWording(outcome, language)
    words, verdicts, swept = told.words, told.verdicts(), isinstance(outcome, Sweep)
    plots = [(contrast, _curves(contrast, told) if swept else _pairs(contrast, told)) for contrast, _ in verdicts]
    key = "lab-compare-key.sweep" if swept else "lab-compare-key"
    return frame.page(
        language,
        title=told.title(),
        header=[*told.change(), told.setting(), *told.totals()],
        warnings=told.warnings(),
        advice=told.advice(),
        body=frame.digest(words, verdicts, key, told.headline())
        + "".join(frame.section(words, contrast, plot) for contrast, plot in plots if plot),
        method=told.say("lab-compare-method"),
        command=_command(outcome, told),
    )


def _pairs(contrast: Contrast, told: ChangeWording) -> str:
    """A table with a row a label: where it stood, where it went, and the figures."""
    values = [change.before.value for change in contrast.changes if change.before]
    values += [end for change in contrast.changes if change.after for end in (change.after.low, change.after.high)]
    axis = Axis(min(values) if contrast.form in ("wins", "mean") else 0, max(values))
    grid = axis.grid(told.average(contrast))
    before, after, by = (escape(told.say(f"lab-compare.{id}")) for id in ("before", "after", "by"))
    head = (
        f'<tr class="note"><td></td>{axis.scale(contrast)}<th class="fine">{before}</th><th>{after}</th><th>{by}</th>'
        f'<th class="fine">{escape(told.say("lab-interval"))}</th></tr>'
    )
    rows = "".join(_pair(contrast, change, axis, grid, told) for change in contrast.changes)
    return f'<table class="pairs">{head}{rows}</table>'


def _pair(contrast: Contrast, change: Change, axis: Axis, grid: str, told: ChangeWording) -> str:
    before, after, by, doubt = cells(contrast, change)
    places = {kind: axis.place(row.value) for kind, row in (("before", change.before), ("after", change.after)) if row}
    shapes = line("move", places["before"], 50, places["after"], 50) if len(places) == 2 else ""
    if change.after:
        shapes += line("doubt", axis.place(change.after.low), 50, axis.place(change.after.high), 50)
    shapes += "".join(f'<circle class="{kind}" cx="{x}%" cy="50%" r="4.5"/>' for kind, x in places.items())
    text = told.card_text(contrast, change.label)
    name = told.row_name(contrast, change.label)
    return (
        f'<tr class="{WAYS.get(mark(change), "level")}{" tried" * change.on_trial}">'
        f'<th scope="row" title="{escape(text)}">{escape(name)}</th>'
        f'<td class="plot"><svg role="img" aria-label="{before} → {after}">{grid}{shapes}</svg></td>'
        f'<td class="fine">{before}</td><td class="value">{after}</td><td class="value">{by}</td>'
        f'<td class="fine">{doubt}</td></tr>'
    )


def _curves(contrast: Contrast, told: ChangeWording) -> str:
    curves = "".join(_curve(curve, told) for curve in told.curves(contrast))
    return curves and f'<div class="curves">{curves}</div>'


def _curve(curve: Curve, told: ChangeWording) -> str:
    points = {value: (change, change.after) for value, change in curve.points.items() if change.after}
    before = [change.before.value for change, _ in points.values() if change.before][:1]
    ends = [*before, *(end for _, row in points.values() for end in (row.low, row.high))]
    axis, low, span = Axis(min(ends), max(ends)), min(points), max(points) - min(points)
    across = {value: round(8 + 84 * (value - low) / span, 2) if span else 50 for value in points}

    def height(value: float) -> float:
        return round(100 - axis.place(value), 2)

    shapes = [line("average", 0, height(value), 100, height(value)) for value in before]
    for tick in axis.ticks:
        shapes.insert(0, line("grid", 0, height(tick), 100, height(tick)))
        shapes.append(f'<text class="side" x="-6" y="{height(tick)}%" dy="4">{tick_text(curve, tick)}</text>')
    for (one, (_, start)), (other, (_, end)) in pairwise(points.items()):
        shapes.append(line("curve", across[one], height(start.value), across[other], height(end.value)))
    for place, (value, (change, row)) in enumerate(points.items()):
        x, measured = across[value], f"{mark(change)} {figure(curve, row.value)}".strip()
        label = measured if len(points) <= 6 else mark(change)
        shapes.append(
            f'<g class="{WAYS.get(mark(change), "level")}"><title>{measured} ({interval(curve, row)})</title>'
            f"{line('interval', x, height(row.low), x, height(row.high))}"
            f'<circle cx="{x}%" cy="{height(row.value)}%" r="4.5"/>'
            f'<text x="{x}%" y="{height(row.high)}%" dy="-6">{label}</text></g>'
        )
        if len(points) <= 15 or place % 2 == 0:
            shapes.append(f'<text x="{x}%" y="100%" dy="17">{value}</text>')
    shapes.append(f'<text x="50%" y="100%" dy="36">{escape(told.number())}</text>')
    name = escape(told.name(curve, curve.label))
    heading = "" if curve.form == "turns" else f"<h3>{name}</h3>"
    return f'<div>{heading}<div class="bars"><svg role="img" aria-label="{name}">{"".join(shapes)}</svg></div></div>'


def _command(outcome: Comparison | Sweep, told: ChangeWording) -> str:
    """With no file: the rules before as options, and each difference as a change."""
    before, after = told.before, told.after
    old, new = dict(dotted(before.options)), dict(dotted(after.options))
    ruleset = ruleset_of(after.game, after.options)
    # What the new rules do not name is as printed.
    printed: dict[str, Any] = {**dict.fromkeys(old, ""), "first": None} | numbers_by_path(ruleset, "house.")
    printed |= {name: getattr(ruleset.options, name) for name in ruleset.options.switches()}
    changes = {name: new.get(name, printed.get(name)) for name in old | new if old.get(name) != new.get(name)}
    if isinstance(outcome, Sweep):
        changes.pop(f"house.{outcome.number}", None)
        swept = [f"--sweep {outcome.number}={','.join(map(str, outcome.values))}"]
    else:
        # A call must name something to compare.
        swept, changes = [], changes or {"max_turns": new["max_turns"]}
    return frame.command(
        "compare", replace(before, pins=before.pins | after.pins), *frame.flags("--change", changes), *swept
    )
