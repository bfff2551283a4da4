"""Who knows of whose vampires, roughly."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, Self

from nightcoach.kernel.events import Event
from nightcoach.kernel.prompts import Seat

from .. import events


class Notes:
    __slots__ = ("_share", "sure", "suspected")

    def __init__(self, ruleset: Any, players: int) -> None:
        self._share: float = ruleset.counts["vampire"] / len(ruleset.box)
        self.sure: list[tuple[int, ...]] = [(0,) * players] * players
        """By hand, how many vampires each other seat knows it to hold."""
        self.suspected = [0.0] * players
        """By hand, how many more the table would guess."""

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin._share, twin.sure, twin.suspected = self._share, self.sure.copy(), self.suspected.copy()
        return twin

    def read(self, happened: Iterable[Event]) -> None:
        for event in happened:
            if reader := _READERS.get(type(event)):
                reader(self, event)

    def _drew(self, event: events.Dealt | events.Drew) -> None:
        self.suspected[event.seat] += event.count * self._share

    def _shown(self, event: events.Shown | events.Challenged) -> None:
        owner, vampires = event.target, event.vampires
        if vampires > self.sure[owner][event.seat]:
            self.suspected[owner] *= 0.6
        if vampires:
            self.sure[owner] = tuple([max(known, vampires) for known in self.sure[owner]])
        else:
            self.suspected[owner] *= 0.75

    def _defended(self, event: events.Defended) -> None:
        self.suspected[event.seat] += 0.2 * (self.suspected[event.seat] < 1)

    def _submitted(self, event: events.Submitted) -> None:
        self.suspected[event.seat] *= 0.85

    def _peeked(self, event: events.Peeked) -> None:
        if event.cards and event.cards.count("vampire") > self.sure[event.target][event.seat]:
            self._learns(event.seat, event.target, event.cards.count("vampire"), self.sure[event.target])

    def _exhumed(self, event: events.Exhumed) -> None:
        if vampires := event.cards.count("vampire"):
            self.sure[event.seat] = tuple([known + vampires for known in self.sure[event.seat]])

    def _discarded(self, event: events.Discarded) -> None:
        if vampires := event.cards.count("vampire"):
            self.sure[event.seat] = tuple([max(0, known - vampires) for known in self.sure[event.seat]])
            self.suspected[event.seat] *= 0.5

    def _swapped(self, event: events.Swapped) -> None:
        """The two know what passed between them, and the others lose track."""
        gave, got = (event.gave or ()).count("vampire"), (event.got or ()).count("vampire")
        for owner, partner, lost, gained in (
            (event.seat, event.target, gave, got),
            (event.target, event.seat, got, gave),
        ):
            known = self.sure[owner][partner]
            self.suspected[owner] = (0.4 if lost > known else 0.75) * self.suspected[owner] + 0.3 * (len(self.sure) > 2)
            self._learns(partner, owner, max(0, known - lost) + gained, (0,) * len(self.sure))

    def _learns(self, seat: Seat, owner: Seat, vampires: int, others: tuple[int, ...]) -> None:
        self.sure[owner] = (*others[:seat], vampires, *others[seat + 1 :])


_READERS: dict[type[Event], Callable[[Notes, Any], None]] = {
    events.Dealt: Notes._drew,
    events.Drew: Notes._drew,
    events.Shown: Notes._shown,
    events.Challenged: Notes._shown,
    events.Defended: Notes._defended,
    events.Submitted: Notes._submitted,
    events.Peeked: Notes._peeked,
    events.Exhumed: Notes._exhumed,
    events.Discarded: Notes._discarded,
    events.Swapped: Notes._swapped,
}
