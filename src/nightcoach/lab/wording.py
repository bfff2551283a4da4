"""Findings in words, for the page and the terminal alike."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Protocol

from msgspec.structs import asdict

from nightcoach.kernel.housefile import ready_houses
from nightcoach.kernel.ruleset import ruleset_of
from nightcoach.lab.differences import card_name, differences, joined
from nightcoach.lab.findings import Finding, Label, Row
from nightcoach.lab.simulation import Summary
from nightcoach.lab.studies import study_of
from nightcoach.lab.studies.base import CUT_OFF, Study
from nightcoach.text import Catalog, catalog
from nightcoach.text.files import MissingWords
from nightcoach.text.variant import switches_on

ABOVE, BELOW = "▲", "▼"


class About(Protocol):
    """A finding, or the changes in one."""

    @property
    def topic(self) -> str: ...
    @property
    def form(self) -> str: ...


class Wording:
    def __init__(self, game: str, options: Mapping[str, Any], language: str) -> None:
        self._game, self._ruleset = game, ruleset_of(game, options)
        self.say = catalog(language).under(self._ruleset)
        self._prefixes = {topic.id: topic.words for topic in (*study_of(game).topics, CUT_OFF)}

    def table(self, players: int, seed: int) -> list[str]:
        say, first = self.say, self._ruleset.options.first
        starts = [] if first is None else [say("lab-first", seat=first)]
        changes = [*switches_on(say, self._ruleset), *self._packs_and_house()]
        return [say("lab-players", count=players), *changes, *starts, say("lab-seed", seed=str(seed))]

    def setting(self, summary: Summary) -> str:
        return " · ".join([*self.table(summary.players, summary.seed), *self.method_of(summary)])

    def method_of(self, summary: Summary) -> list[str]:
        """Who plays, and what is not left to them."""
        say, bots = self.say, summary.bots if len(set(summary.bots)) > 1 else summary.bots[:1]
        lots = [say("lab-by-lot", kind=self._prompt(kind)) for kind in summary.by_lot]
        pins = [say("lab-pinned", card=self.card(card), seat=seat) for card, seat in summary.pins.items()]
        return [say("lab-bots", bots=say.list([self.bot(name) for name in bots])), *lots, *pins]

    def bot(self, name: str) -> str:
        return bot_name(self.say, name)

    def card(self, id: str) -> str:
        return card_name(self.say, self._ruleset.cards[id])

    def totals(self, summary: Summary) -> str:
        return self.say(
            "lab-totals", games=summary.games, decisions=summary.decisions, turns=f"{summary.mean_turns:.1f}"
        )

    def warnings(self, summary: Summary) -> list[str]:
        counts = {"lab-truncated": summary.truncated, "lab-failed": summary.failed, "lab-few": 0 < summary.games < 100}
        return [self.say(id, count=count, turns=summary.options["max_turns"]) for id, count in counts.items() if count]

    def advice(self, summary: Summary) -> list[str]:
        return [self.say(id) for id in study_of(summary.game).advice(self._ruleset, summary.by_lot)]

    def title(self, finding: About) -> str:
        return self.say(self._id_of(finding))

    def method(self, finding: About) -> str:
        return self.say(f"{self._id_of(finding)}.does")

    def name(self, finding: About, label: Label) -> str:
        prefix = self._prefixes[finding.topic]
        return self.say(prefix, number=label) if isinstance(label, int) else self.say(prefix + label)

    def card_text(self, finding: About, label: Label) -> str:
        """What the row's card does, if it is a card."""
        return self.say.or_else(f"{self._prefixes[finding.topic]}{label}.does", "")

    def verdict(self, finding: Finding) -> dict[str, str]:
        """What the finding comes to: a sentence for what is really above, one for below, or one with no mark."""
        average = finding.average
        if average is None:
            return {"": self.say("lab-commonest", what=self._named(finding, finding.rows[0]))}
        mean = figure(finding, average.value)
        if finding.usual:
            first, last = finding.usual
            return {"": self.say("lab-turns", mean=mean, interval=interval(finding, average), first=first, last=last)}
        sentences, rising = {}, sorted(finding.rows, key=lambda row: row.value)
        for way, id, rows in ((ABOVE, "lab-above", rising[::-1]), (BELOW, "lab-below", rising)):
            if names := [self._named(finding, row) for row in rows if mark(finding, row) == way]:
                sentences[way] = self.say(id, mean=mean, what=self._few(names))
        return sentences or {"": self.say("lab-level", mean=mean)}

    def _packs_and_house(self) -> list[str]:
        say, ruleset = self.say, self._ruleset
        plain = ruleset_of(self._game, asdict(ruleset.options))
        packed = ruleset_of(self._game, plain.written() | {"packs": ruleset.packs})
        ready = [
            say(f"{self._game}-house-{name}") for name, it in ready_houses(self._game).items() if it == ruleset.house
        ]
        house = ready[:1] or differences(say, packed, ruleset)
        return [
            *differences(say, plain, packed),
            *([say("lab-house-rules", changes=joined(say, "clauses", house))] if house else []),
        ]

    def _prompt(self, kind: str) -> str:
        """By the cards that it picks from, or by its question if that stands alone."""
        for id in (f"{self._game}-family-{kind}", f"{self._game}-ask-{kind}"):
            with suppress(MissingWords):
                return self.say(id)
        return f"--by-lot {kind}"

    def _id_of(self, finding: About) -> str:
        shared = any(topic.id == finding.topic for topic in (*Study.topics, CUT_OFF))
        return f"lab-{finding.topic}" if shared else f"{self._game}-lab-{finding.topic}"

    def _named(self, finding: Finding, row: Row) -> str:
        return self.say("lab-named", name=self.name(finding, row.label), figure=figure(finding, row.value))

    def _few(self, names: list[str]) -> str:
        return self.say.list(names if len(names) <= 6 else [*names[:5], self.say("lab-more", count=len(names) - 5)])


def bot_name(say: Catalog, name: str) -> str:
    """A level in the reader's language, and anybody's own bot as he named it."""
    return say.or_else(f"lab-bot.{name}", name)


def mark(finding: Finding, row: Row) -> str:
    """Which way the row really differs from the average, if it does."""
    return "" if not (row.real and finding.average) else ABOVE if row.value > finding.average.value else BELOW


def figure(finding: About, value: float) -> str:
    return format(value, {"mean": "+z.2f", "turns": ".1f"}.get(finding.form, ".1%"))


def interval(finding: About, row: Row) -> str:
    low, high = figure(finding, row.low), figure(finding, row.high)
    # Beside a signed number a dash would read as a minus.
    return f"{low} … {high}" if finding.form == "mean" else f"{low.removesuffix('%')}–{high}"
