"""Changes in words, for the page and the terminal alike."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from nightcoach.kernel.ruleset import ruleset_of
from nightcoach.lab.comparing.changes import Change, Contrast
from nightcoach.lab.comparing.trial import Comparison, Sweep
from nightcoach.lab.differences import differences, joined, number_name
from nightcoach.lab.findings import Label, is_rate
from nightcoach.lab.studies import study_of
from nightcoach.lab.wording import ABOVE, BELOW, About, Wording, figure, interval

UNSETTLED, LONE, CURVE = "?", "*", "~"
MOST_VAGUE = 2
MOST_CURVES = 6
"""Of one topic."""

Sentences = list[tuple[str, str]]
"""Each with its mark, if it has one."""


class Curve(NamedTuple):
    """One figure through a sweep."""

    topic: str
    form: str
    label: Label
    points: dict[int, Change]


class ChangeWording:
    def __init__(self, outcome: Comparison | Sweep, language: str) -> None:
        self._sweep = outcome if isinstance(outcome, Sweep) else None
        self._comparisons = outcome.comparisons if isinstance(outcome, Sweep) else (outcome,)
        first = self._comparisons[0]
        self.before, self.after = first.before, first.after
        self._game = game = first.before.game
        self._old, self._new = (ruleset_of(game, summary.options) for summary in (first.before, first.after))
        self._old_words = Wording(game, first.before.options, language)
        self.words = Wording(game, first.after.options, language)
        self.say = self.words.say

    def title(self) -> str:
        return self.say("lab-compare", game=self.say(f"game-{self._game}"))

    def number(self) -> str:
        assert self._sweep
        return number_name(self.say, self._new, self._sweep.number)

    def setting(self) -> str:
        """The table before the change."""
        method = dict.fromkeys([*self._old_words.method_of(self.before), *self.words.method_of(self.after)])
        return " · ".join([*self._old_words.table(self.before.players, self.before.seed), *method])

    def change(self) -> list[str]:
        say = self.say
        changes = differences(say, self._old, self._new, but=self._sweep.number if self._sweep else "")
        if len(changes) > 3:
            lines = [say("lab-compare.changes"), *(f"- {change}" for change in changes)]
        else:
            lines = [say("lab-compare.change", changes=joined(say, "clauses", changes))] if changes else []
        if self._sweep:
            values = joined(say, "numbers", [str(value) for value in self._sweep.values])
            lines.append(say("lab-compare.values", number=self.number(), values=values))
        return lines or [say("lab-compare.none")]

    def totals(self) -> list[str]:
        first = self._comparisons[0]
        partly = not self._sweep and 0 < first.same < first.games
        same = [self.say("lab-compare.same", count=first.same)] if partly else []
        return [self.say("lab-compare.totals", games=first.games), *same]

    def warnings(self) -> list[str]:
        """Games that are cut off have a topic of their own."""
        return self.words.warnings(replace(self.before, truncated=0))

    def advice(self) -> list[str]:
        advice = [] if self.after.pins else self.words.advice(self.after)
        pinnable = study_of(self._game).pinnable(self._new)
        unsettled = {
            str(change.label)
            for comparison in self._comparisons
            for contrast in comparison.contrasts
            for change in contrast.changes
            if change.on_trial and not change.real and change.label in pinnable
        }
        if len(unsettled) == 1 and not self.after.pins:
            [card] = unsettled
            advice.append(self.say("lab-compare.pin", card=self.words.card(card), id=card))
        return advice

    def headline(self) -> str:
        real = {
            (contrast.topic, change.label)
            for comparison in self._comparisons
            for contrast in comparison.contrasts
            for change in contrast.changes
            if change.real
        }
        if real:
            return self.say("lab-headline.changed", count=len(real))
        return self.say("lab-headline.same" if self._all_the_same() else "lab-headline.level")

    def verdicts(self) -> list[tuple[Contrast, Sentences]]:
        """For each topic: what moved, what became of the cards on trial, or else how many games it would take."""
        topics: dict[str, list[Contrast]] = {}
        for comparison in self._comparisons:
            for contrast in comparison.contrasts:
                topics.setdefault(contrast.topic, []).append(contrast)
        return [(contrasts[0], self._verdict(contrasts)) for contrasts in topics.values()]

    def curves(self, about: About) -> list[Curve]:
        """Of the cards on trial and of whatever moved, most first; and always those of turns."""
        assert self._sweep
        found: dict[Label, dict[int, Change]] = {}
        for value, comparison in zip(self._sweep.values, self._comparisons, strict=True):
            unchanged = comparison.before.options == comparison.after.options
            for contrast in comparison.contrasts:
                for change in contrast.changes if contrast.topic == about.topic else ():
                    if change.after:
                        # The value that the rules before have is no change to measure.
                        point = Change(change.label, change.before, change.after) if unchanged else change
                        found.setdefault(change.label, {})[value] = point

        def claim(label: Label) -> tuple[bool, float]:
            changes = found[label].values()
            return any(it.on_trial for it in changes), max(
                abs(it.difference or 0) * (it.real or it.hinted) for it in changes
            )

        # A topic of one or two rows, such as the sides, is shown whole.
        shown = [label for label in found if len(found) <= 2 or any(claim(label))]
        if (swept := self._sweep.number.partition(".")[0]) in self._new.cards:
            # The other new cards of its pack would draw curves of pure luck.
            others = self._new.cards.keys() - {swept, *self.after.pins, *self._old.cards}
            shown = [label for label in shown if label not in others]
        shown.sort(key=claim, reverse=True)
        return [Curve(about.topic, about.form, label, found[label]) for label in shown[:MOST_CURVES]]

    def average(self, about: About) -> float | None:
        """Of the topic's rows, after the change."""
        findings = (finding for finding in self.after.findings if finding.topic == about.topic)
        return next((it.average.value for it in findings if it.average and it.form != "turns"), None)

    def name(self, about: About, label: Label) -> str:
        return self.words.title(about) if about.form == "turns" else self._words_of(label).name(about, label)

    def row_name(self, about: About, label: Label) -> str:
        return self.say("lab-compare.mean") if about.form == "turns" else self._words_of(label).name(about, label)

    def card_text(self, about: About, label: Label) -> str:
        return "" if about.form == "turns" else self._words_of(label).card_text(about, label)

    def _words_of(self, label: Label) -> Wording:
        """A card's words come with its pack, which the change may have taken out."""
        return self._old_words if label in self._old.cards and label not in self._new.cards else self.words

    def _all_the_same(self) -> bool:
        return all(0 < comparison.same == comparison.games for comparison in self._comparisons)

    def _verdict(self, contrasts: list[Contrast]) -> Sentences:
        if all(change.difference is None for contrast in contrasts for change in contrast.changes):
            return [("", self.say("lab-unmoved.lone"))]
        if self._all_the_same():
            return [("", self.say("lab-unmoved"))]
        if self._sweep:
            sentences = [told for curve in self.curves(contrasts[0]) if (told := self._course(curve))]
        else:
            sentences = list(self._moves(contrasts[0]))
        if all(way == LONE for way, _ in sentences):
            weakest = max(contrasts, key=lambda contrast: contrast.games_to_settle or 0)
            sentences.append(("", joined(self.say, "sentences", [self.say("lab-unmoved"), *self._power(weakest)])))
        return sentences

    def _course(self, curve: Curve) -> tuple[str, str] | None:
        """Where the curve runs, and at which values it has clearly left the figure before."""
        say, changes = self.say, curve.points.values()
        if not any(change.real or change.on_trial or change.hinted for change in changes):
            return None
        rows = {value: change.after.value for value, change in curve.points.items() if change.after}
        low, high, name = min(rows), max(rows), self.row_name(curve, curve.label)
        start, end = figure(curve, rows[low]), figure(curve, rows[high])
        parts = [say("lab-curve", name=name, start=start, low=str(low), end=end, high=str(high))]
        before = next((figure(curve, change.before.value) for change in changes if change.before), None)
        for way, id in ((ABOVE, "lab-curve.above"), (BELOW, "lab-curve.below")):
            if before and (values := [str(value) for value, change in curve.points.items() if mark(change) == way]):
                parts.append(say(id, before=before, values=joined(say, "numbers", values)))
        settled = len(parts) > 1
        if before is None:
            # A new card has no figure before, and so is measured against itself.
            after = [change.after for change in changes if change.after]
            settled = max(row.low for row in after) > min(row.high for row in after)
            parts += [] if settled else [say("lab-curve.luck")]
        elif not settled:
            games = min(filter(None, (change.games_to_settle for change in changes)), default=0)
            parts.append(say("lab-curve.maybe", games=games) if games else say("lab-unmoved"))
        if curve.form == "wins" and (even := self.average(curve)) is not None:
            nearest = min(rows, key=lambda value: abs(rows[value] - even))
            parts.append(say("lab-curve.even", average=figure(curve, even), value=str(nearest)))
        return CURVE if settled else UNSETTLED, joined(say, "sentences", parts)

    def _moves(self, contrast: Contrast) -> Iterator[tuple[str, str]]:
        changes = sorted(contrast.changes, key=lambda change: (not change.real, -abs(change.difference or 0)))
        # The cards on trial that the games say little about are told one by one only if they are few.
        vague = [it for it in changes if it.on_trial and it.difference is not None and not (it.real or it.hinted)]
        passed_over = vague if len(vague) > MOST_VAGUE else [change for change in vague if not change.difference]
        for change in changes:
            if change.real:
                yield mark(change), self._moved("lab-moved.real", contrast, change)
            elif change.hinted or (change in vague and change not in passed_over):
                told, games = self._moved("lab-moved.maybe", contrast, change), change.games_to_settle
                settle = [self.say("lab-moved.settle", games=games)] if games else []
                yield UNSETTLED, joined(self.say, "sentences", [told, *settle])
            elif change.on_trial and change.difference is None and (row := change.before or change.after):
                figures = {"figure": figure(contrast, row.value), "interval": interval(contrast, row)}
                id = "lab-moved.new" if change.after else "lab-moved.gone"
                yield LONE, self.say(id, name=self.name(contrast, change.label), **figures)
        if passed_over:
            names = self.say.list([self.name(contrast, change.label) for change in passed_over])
            parts = [self.say("lab-moved.vague", names=names), *self._power(contrast)]
            yield UNSETTLED, joined(self.say, "sentences", parts)

    def _moved(self, id: str, contrast: Contrast, change: Change) -> str:
        assert change.before and change.after
        assert change.difference is not None and change.low is not None and change.high is not None
        ways = ("later", "sooner") if contrast.form == "turns" else ("up", "down")
        move = self.say(
            f"lab-moved.{ways[change.difference < 0]}",
            name=self.name(contrast, change.label),
            before=figure(contrast, change.before.value),
            after=figure(contrast, change.after.value),
        )
        by = self._amount(contrast, shift(contrast, change.difference))
        return self.say(id, move=move, by=by, low=shift(contrast, change.low), high=shift(contrast, change.high))

    def _power(self, contrast: Contrast) -> Iterator[str]:
        """What these games could have shown."""
        if games := contrast.games_to_settle:
            step = contrast.worth_seeing
            amount = self._amount(contrast, round(100 * step) if is_rate(contrast.form) else step)
            yield self.say(
                f"lab-unmoved.{'enough' if games <= self.before.games else 'few'}", amount=amount, games=games
            )

    def _amount(self, about: About, amount: str | float) -> str:
        return self.say("lab-amount.rate" if is_rate(about.form) else f"lab-amount.{about.form}", amount=amount)


def mark(change: Change) -> str:
    return "" if not (change.real and change.difference) else ABOVE if change.difference > 0 else BELOW


def shift(about: About, difference: float) -> str:
    """A rate's is in points."""
    scaled = 100 * difference if is_rate(about.form) else difference
    return format(scaled, "+z.2f" if about.form == "mean" else "+z.1f")


def shift_interval(about: About, change: Change) -> str:
    return (
        "" if change.low is None or change.high is None else f"{shift(about, change.low)} … {shift(about, change.high)}"
    )


def cells(about: About, change: Change) -> tuple[str, str, str, str]:
    """Before, after, the change and its interval."""
    before, after = (figure(about, row.value) if row else "–" for row in (change.before, change.after))
    by = "" if change.difference is None else f"{mark(change)} {shift(about, change.difference)}".strip()
    return before, after, by, shift_interval(about, change)
