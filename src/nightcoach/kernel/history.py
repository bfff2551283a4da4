"""The past of a game: an immutable chain with a link a turn, shared by its clones and observations."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct

from .events import Entry
from .prompts import Seat, Word


class Input(Struct, frozen=True, gc=False, array_like=True):
    """An answer, or with no seat an outcome of chance."""

    seat: Seat | None
    words: tuple[Word, ...]


class Link(Struct, frozen=True):
    """One finished turn. The counts are totals from the start of the game to the end of this turn."""

    previous: Link | None
    events: tuple[Entry, ...]
    inputs: tuple[Input, ...]
    turns: int
    """The set-up is turn 0."""
    event_count: int
    input_count: int
    asked: int

    def then(self, events: Sequence[Entry], inputs: Sequence[Input], asked: int) -> Link:
        return Link(
            self,
            tuple(events),
            tuple(inputs),
            self.turns + 1,
            self.event_count + len(events),
            self.input_count + len(inputs),
            asked,
        )

    def links(self) -> list[Link]:
        """Every turn so far, oldest first."""
        chain = []
        link = self
        while link.previous is not None:
            chain.append(link)
            link = link.previous
        return chain[::-1]

    def events_since(self, count: int) -> list[Entry]:
        """All but the first `count` events, at a cost that depends only on how many that leaves."""
        turns = []
        link = self
        while link.previous is not None and link.event_count > count:
            turns.append(link.events)
            link = link.previous
        entries: list[Entry] = []
        while turns:
            entries += turns.pop()
        return entries[count - link.event_count :] if count > link.event_count else entries


BEGINNING = Link(None, (), (), turns=-1, event_count=0, input_count=0, asked=0)
