"""The whole truth of a game of Town. Tables store it: add fields with defaults, and never rename one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct, field

from nightcoach.kernel.cards import Name
from nightcoach.kernel.hands import minus, plus
from nightcoach.kernel.prompts import Seat
from nightcoach.kernel.rules import State

from .cards import Card, Hand, Phase, townsfolk
from .ruleset import Ruleset

if TYPE_CHECKING:
    from .hooks import EventCard, Mayor


class Exchange(Struct, gc=False):
    a: Seat
    b: Seat
    accepted: bool = False
    laid: dict[Seat, Hand] = {}
    shown: tuple[Seat, ...] = ()
    vouched: bool = False


class Investigation(Struct, frozen=True, gc=False):
    seat: Seat
    target: Seat
    defensible: bool
    piles: tuple[int, int] | None
    """The sizes of the two piles in a Flood."""
    shown: Hand


class Debt(Struct, frozen=True, gc=False):
    """T4: `cards` cards or `reputation` reputation. If `mixed`, each card paid is one reputation less to pay."""

    seat: Seat
    cause: Name
    cards: int
    reputation: int
    mixed: bool


class ThisTurn(Struct, gc=False):
    """What is forgotten when a turn ends."""

    phase: Phase = "start"
    event: Name | None = None
    in_force: bool = False
    """Whether the event has happened or been accepted."""
    target: Seat | None = None
    """Whom the event was aimed at."""
    asked: tuple[Seat, ...] = ()
    cleared: tuple[Seat, ...] = ()
    """Who cannot be investigated again (T12), the latest last."""
    free: int = 0
    made: int = 0
    """The turn player's investigations, as E20 counts them."""
    played: int = 0
    """The cards that he has played as investigations."""
    defenses: int = 0
    """The `defense` cards played against him."""
    exchange: Exchange | None = None
    investigation: Investigation | None = None
    debt: Debt | None = None


class Town(State[Ruleset]):
    turn: Seat
    hands: list[Hand]
    reputation: list[int]
    mayors: tuple[Name | None, ...]
    deck: Hand
    graveyard: dict[Card, int]
    event_deck: tuple[Name, ...]
    past_events: tuple[Name, ...]
    lasting: tuple[Name, ...]
    countdown: int
    """How many more cards must be played or discarded to end the Black Death."""
    sheltered: Hand
    """The Keeper's."""
    now: ThisTurn = field(default_factory=ThisTurn)

    @classmethod
    def empty(cls, players: int, ruleset: Ruleset) -> Town:
        return cls(
            ruleset=ruleset,
            turn=0,
            hands=[()] * players,
            reputation=[ruleset.reputation] * players,
            mayors=(None,) * players,
            deck=ruleset.box,
            graveyard=dict.fromkeys(ruleset.counts, 0),
            event_deck=ruleset.event_ids if ruleset.options.events else (),
            past_events=(),
            lasting=(),
            countdown=0,
            sheltered=(),
        )

    def copy(self) -> Town:
        return Town(
            self.turn,
            self.hands.copy(),
            self.reputation.copy(),
            self.mayors,
            self.deck,
            self.graveyard.copy(),
            self.event_deck,
            self.past_events,
            self.lasting,
            self.countdown,
            self.sheltered,
            ruleset=self.ruleset,
        )

    def mayor(self, seat: Seat) -> Mayor:
        return self.ruleset.mayors[self.mayors[seat]]

    @property
    def event(self) -> EventCard:
        """This turn's event, if it is in force and not a lasting one."""
        now = self.now
        return self.ruleset.event_cards[now.event if now.in_force and now.event not in self.lasting else None]

    def still_in(self) -> list[Seat]:
        return [seat for seat, reputation in enumerate(self.reputation) if reputation]

    def others(self, seat: Seat) -> list[Seat]:
        return [other for other, reputation in enumerate(self.reputation) if reputation and other != seat]

    def holders(self, seat: Seat) -> list[Seat]:
        """The other players who hold a card."""
        return [other for other, hand in enumerate(self.hands) if hand and other != seat]

    def most(self, seat: Seat) -> int:
        """T1."""
        return self.ruleset.most(self.mayors[seat])

    def limit(self, seat: Seat) -> int:
        """T15."""
        return self.ruleset.limit(self.mayors[seat], self.lasting)

    def discardable(self, seat: Seat) -> Hand:
        """T3."""
        hand = self.hands[seat]
        return hand if self.ruleset.options.banish_vampires else townsfolk(hand)

    def graves(self) -> Hand:
        """The graveyard, card by card."""
        return sum([(card,) * count for card, count in self.graveyard.items()], ())

    def hand_turn_to(self, seat: Seat) -> None:
        self.turn, self.now = seat, ThisTurn()

    def add(self, seat: Seat, some: Hand) -> None:
        self.hands[seat] = plus(self.hands[seat], some)

    def remove(self, seat: Seat, some: Hand) -> None:
        self.hands[seat] = minus(self.hands[seat], some)

    def bury(self, some: Hand) -> None:
        for card in some:
            self.graveyard[card] += 1

    def spend(self, seat: Seat, some: Hand) -> None:
        """The cards are played or discarded."""
        self.hands[seat] = minus(self.hands[seat], some)
        for card in some:
            self.graveyard[card] += 1
        if self.countdown:
            self.countdown = max(0, self.countdown - len(some))
