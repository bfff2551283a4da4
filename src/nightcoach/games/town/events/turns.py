"""The deal, the turns and their event cards, and reputation."""

from __future__ import annotations

from nightcoach.kernel.cards import Name
from nightcoach.kernel.events import Event
from nightcoach.kernel.hands import minus
from nightcoach.kernel.prompts import Seat

from ..cards import EventKind, Hand, Phase
from ..state import Debt, Town


class MayorsOffered(Event, frozen=True):
    """T1."""

    seat: Seat
    count: int
    mayors: tuple[Name, ...] | None = None


class MayorsShown(Event, frozen=True):
    """T1, by seat."""

    mayors: tuple[Name | None, ...]

    def apply(self, town: Town) -> None:
        assert len(self.mayors) == len(town.hands)
        town.mayors = self.mayors


class Dealt(Event, frozen=True):
    """T1."""

    seat: Seat
    count: int
    reputation: int
    cards: Hand | None = None

    def apply(self, town: Town) -> None:
        assert self.cards is not None
        town.hands[self.seat], town.reputation[self.seat] = self.cards, self.reputation


class NightFell(Event, frozen=True):
    """T1: the table is laid, and `seat` starts. Nobody sees the two decks."""

    seat: Seat
    deck_size: int
    graveyard: Hand
    past_events: tuple[Name, ...]
    lasting: tuple[Name, ...]
    countdown: int
    sheltered: Hand
    deck: Hand | None = None
    event_deck: tuple[Name, ...] | None = None

    def apply(self, town: Town) -> None:
        assert self.deck is not None and self.event_deck is not None
        town.turn, town.deck, town.sheltered = self.seat, self.deck, self.sheltered
        town.bury(self.graveyard)
        town.event_deck, town.past_events = self.event_deck, self.past_events
        town.lasting, town.countdown = self.lasting, self.countdown


class TurnBegan(Event, frozen=True):
    seat: Seat

    def apply(self, town: Town) -> None:
        town.hand_turn_to(self.seat)


class PhaseBegan(Event, frozen=True):
    phase: Phase

    def apply(self, town: Town) -> None:
        town.now.phase, town.now.investigation = self.phase, None


class EventsShuffled(Event, frozen=True):
    """T7. Nobody sees the order."""

    count: int
    events: tuple[Name, ...] | None = None

    def apply(self, town: Town) -> None:
        assert self.events
        town.event_deck, town.past_events = self.events, ()


class SawEvents(Event, frozen=True):
    """M05."""

    seat: Seat
    events: tuple[Name, ...] | None = None


class EventTurned(Event, frozen=True):
    """T7. An optional one has yet to be accepted or left."""

    seat: Seat
    event: Name
    kind: EventKind

    def apply(self, town: Town) -> None:
        deck = town.event_deck
        # It is the top one, but for the Elder's pick in a record.
        town.event_deck = deck[1:] if deck[0] == self.event else minus(deck, (self.event,))
        town.now.event, town.now.in_force = self.event, self.kind != "optional"
        if self.kind == "lasting":
            town.lasting += (self.event,)
        else:
            town.past_events += (self.event,)


class EventAccepted(Event, frozen=True):
    """T7."""

    seat: Seat
    event: Name

    def apply(self, town: Town) -> None:
        town.now.in_force = True


class EventLeft(Event, frozen=True):
    """T7."""

    seat: Seat
    event: Name


class Targeted(Event, frozen=True):
    """E02, E09, E10, E11, E17. In E09 `target` can be `seat`."""

    seat: Seat
    target: Seat
    event: Name

    def apply(self, town: Town) -> None:
        town.now.target = self.target


class CountdownBegan(Event, frozen=True):
    """E18: it lasts until `count` cards have been played or discarded."""

    count: int

    def apply(self, town: Town) -> None:
        town.countdown = self.count


class EventEnded(Event, frozen=True):
    """E18, E20."""

    event: Name

    def apply(self, town: Town) -> None:
        town.lasting = minus(town.lasting, (self.event,))
        town.past_events += (self.event,)
        if town.now.event == self.event:
            town.now.in_force = False


class Dueled(Event, frozen=True):
    """M17: he is about to discard `count` cards."""

    seat: Seat
    target: Seat
    count: int


class Charged(Event, frozen=True):
    """T4: he owes `cards` cards or `reputation` reputation; if `mixed`, in any mix. In E19 a villager lets him off."""

    seat: Seat
    cause: Name
    cards: int
    reputation: int
    mixed: bool

    def apply(self, town: Town) -> None:
        town.now.debt = Debt(self.seat, self.cause, self.cards, self.reputation, self.mixed)


class ReputationChanged(Event, frozen=True):
    """`change` is negative for a loss; `reputation` is what he has now."""

    seat: Seat
    change: int
    reputation: int
    cause: Name

    def apply(self, town: Town) -> None:
        town.reputation[self.seat], town.now.debt = self.reputation, None


class Deadlocked(Event, frozen=True):
    """T15: every player holds `count` vampires and nothing else."""

    seat: Seat
    count: int


class WentOut(Event, frozen=True):
    """T6. `cards` is his hand with whatever he had laid or sheltered; `vampires` if they overran him (T15)."""

    seat: Seat
    vampires: bool
    cards: Hand

    def apply(self, town: Town) -> None:
        town.bury(self.cards)
        town.hands[self.seat], town.reputation[self.seat] = (), 0
        if town.mayor(self.seat).shelter:
            town.sheltered = ()
        if town.now.exchange:
            town.now.exchange.laid.pop(self.seat, None)


class Won(Event, frozen=True):
    """T6: he is the last one in."""

    seat: Seat
