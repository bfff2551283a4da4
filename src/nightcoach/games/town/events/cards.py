"""Cards that move, are shown or are looked at, outside exchanges and investigations."""

from __future__ import annotations

from nightcoach.kernel.cards import Name
from nightcoach.kernel.events import Event
from nightcoach.kernel.prompts import Seat

from ..cards import Card, Hand
from ..state import Town


class Drew(Event, frozen=True):
    """From the deck, the topmost first."""

    seat: Seat
    count: int
    cause: Name
    cards: Hand | None = None

    def apply(self, town: Town) -> None:
        assert self.cards
        town.deck = town.deck[self.count :]
        town.add(self.seat, self.cards)


class Reshuffled(Event, frozen=True):
    """T5: the graveyard becomes the deck. Nobody sees the order."""

    count: int
    cards: Hand | None = None

    def apply(self, town: Town) -> None:
        assert self.cards
        town.deck, town.graveyard = self.cards, dict.fromkeys(town.graveyard, 0)


class Exhumed(Event, frozen=True):
    """From the graveyard to his hand: M10, M14, M18, M19, E06."""

    seat: Seat
    cards: Hand
    cause: Name

    def apply(self, town: Town) -> None:
        for card in self.cards:
            town.graveyard[card] -= 1
        town.add(self.seat, self.cards)


class Discarded(Event, frozen=True):
    """T3. With no cards, he was told to and had nothing that can be discarded."""

    seat: Seat
    cards: Hand
    cause: Name

    def apply(self, town: Town) -> None:
        town.spend(self.seat, self.cards)
        town.now.debt = None


class Moved(Event, frozen=True):
    """From the hand of `seat` to that of `to`, face up: M13, E03, E17."""

    seat: Seat
    to: Seat
    cards: Hand
    cause: Name

    def apply(self, town: Town) -> None:
        town.remove(self.seat, self.cards)
        town.add(self.to, self.cards)


class Revealed(Event, frozen=True):
    """E17, E19: he shows a card and keeps it. With None, he has only vampires to show at the Ball."""

    seat: Seat
    card: Card | None
    cause: Name

    def apply(self, town: Town) -> None:
        town.now.debt = None


class Peeked(Event, frozen=True):
    """M16, E16: `seat` alone sees `count` random cards of `target`."""

    seat: Seat
    target: Seat
    count: int
    cause: Name
    cards: Hand | None = None


class SawDeck(Event, frozen=True):
    """M08, M09: the top `count` cards, the topmost first."""

    seat: Seat
    count: int
    cause: Name
    cards: Hand | None = None


class Buried(Event, frozen=True):
    """M09: from these places of the deck to the graveyard."""

    seat: Seat
    cards: Hand
    places: tuple[int, ...] | None = None

    def apply(self, town: Town) -> None:
        assert self.places
        deck = list(town.deck)
        for place in sorted(self.places, reverse=True):
            del deck[place]
        town.deck = tuple(deck)
        town.bury(self.cards)


class Sheltered(Event, frozen=True):
    """M11."""

    seat: Seat
    cards: Hand

    def apply(self, town: Town) -> None:
        town.remove(self.seat, self.cards)
        town.sheltered = self.cards


class Unsheltered(Event, frozen=True):
    """M11: instead of his draw."""

    seat: Seat
    cards: Hand

    def apply(self, town: Town) -> None:
        town.add(self.seat, self.cards)
        town.sheltered = ()
