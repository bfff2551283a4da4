"""Who has had a look at whom. It is all public, so it holds in every world."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, Self

from nightcoach.kernel.events import Event
from nightcoach.kernel.prompts import Seat

from .. import events

OFFERED, PASSED, SAW_ALL = 1, 2, 3


class Notes:
    __slots__ = ("glimpses", "sides_seen", "turns")

    def __init__(self, ruleset: object, players: int) -> None:
        self.turns = 0
        self.sides_seen: frozenset[tuple[Seat, Seat]] = frozenset()
        """Who has seen whose."""
        self.glimpses: list[tuple[int, ...]] = [(0,) * players] * players
        """By hand, how well each other seat knows it: from 0 to `SAW_ALL`."""

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.turns, twin.sides_seen, twin.glimpses = self.turns, self.sides_seen, self.glimpses.copy()
        return twin

    def read(self, happened: Iterable[Event]) -> None:
        for event in happened:
            if reader := _READERS.get(type(event)):
                reader(self, event)

    def _turn_began(self, _: Event) -> None:
        self.turns += 1

    def _saw_side(self, event: events.SawSide | events.Inspected) -> None:
        self.sides_seen |= {(event.seat, event.target)}

    def _saw_hand(self, event: events.SawHand) -> None:
        self._sees(event.seat, event.target, SAW_ALL)

    def _offered(self, event: events.Offered) -> None:
        self._sees(event.target, event.seat, OFFERED)

    def _moved(self, event: events.Moved) -> None:
        self._passes(event.seat, event.to)

    def _traded(self, event: events.Traded) -> None:
        self._passes(event.seat, event.target)
        self._passes(event.target, event.seat)

    def _passes(self, giver: Seat, receiver: Seat) -> None:
        """The others know the giver's hand less well for it."""
        known = enumerate(self.glimpses[giver])
        self.glimpses[giver] = tuple([well - (well > OFFERED and seat != receiver) for seat, well in known])
        self._sees(giver, receiver, PASSED)

    def _sees(self, seat: Seat, owner: Seat, well: int) -> None:
        if (known := self.glimpses[owner])[seat] < well:
            self.glimpses[owner] = (*known[:seat], well, *known[seat + 1 :])


_READERS: dict[type[Event], Callable[[Notes, Any], None]] = {
    events.TurnBegan: Notes._turn_began,
    events.SawSide: Notes._saw_side,
    events.Inspected: Notes._saw_side,
    events.SawHand: Notes._saw_hand,
    events.Offered: Notes._offered,
    events.Moved: Notes._moved,
    events.Traded: Notes._traded,
}
