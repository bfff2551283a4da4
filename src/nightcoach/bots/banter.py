"""The lines that bots say at the moments that matter. They claim nothing, and nothing here is shown any cards."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Mapping
from random import Random
from typing import NamedTuple

from nightcoach.kernel.events import Event
from nightcoach.kernel.prompts import Seat

from .base import Temper
from .talk import TALKATIVE, Talk

REMEMBERED = 80
"""A line is not said again until so many others have been."""
QUIET = 12
"""For so many events after a line, another is half as likely."""


class Quip(NamedTuple):
    seat: Seat
    moment: str
    target: Seat | None
    temper: Temper
    wording: int
    """From 1. The words are the attribute `TEMPER-WORDING` of the message `GAME-line-MOMENT`."""


class Banter:
    def __init__(self, talk: Talk, players: int, before: Banter | None = None) -> None:
        """The lines of the game `before` are used last."""
        self._talk, self._players = talk, players
        self._said: deque[tuple[str, Temper, int]] = deque(maxlen=REMEMBERED)
        self._stale = set(before._said if before else ())
        self._last = -QUIET

    def remember(self, quip: Quip, at: int) -> None:
        self._said.append((quip.moment, quip.temper, quip.wording))
        self._last = at

    def after(self, event: Event, at: int, tempers: Mapping[Seat, Temper], seed: str) -> Iterator[Quip]:
        """What the bots with these tempers say to an event, as a spectator sees it, that makes `at` in all."""
        cues = [cue for cue in self._talk.cues(event, self._players) if cue.seat in tempers]
        if not cues:
            return
        dice = Random(f"{seed} line")
        dice.shuffle(cues)
        for seat, chance, moment, target in {cue.moment: cue for cue in cues}.values():
            temper = tempers[seat]
            eagerness = TALKATIVE[temper] / (2 if at - self._last < QUIET else 1)
            if chance < 1 and dice.random() >= chance * eagerness:
                continue
            unsaid = [n + 1 for n in range(self._talk.wordings[moment]) if (moment, temper, n + 1) not in self._said]
            if unsaid:
                fresh = [n for n in unsaid if (moment, temper, n) not in self._stale]
                quip = Quip(seat, moment, target, temper, dice.choice(fresh or unsaid))
                self.remember(quip, at)
                yield quip
