"""Town as an array."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, get_args

from nightcoach.envs.features.encoder import Encoder, Shapes, numbered, of_family
from nightcoach.games.town import events as e
from nightcoach.games.town.cards import Card, EventId, Hand, MayorId, Phase
from nightcoach.games.town.view import ExchangeView, View
from nightcoach.kernel.events import Event
from nightcoach.kernel.prompts import Seat
from nightcoach.kernel.ruleset import Ruleset

CARD, PHASE = numbered(get_args(Card)), numbered(get_args(Phase))
DEED = numbered(("asked", "trusted", "challenged", "caught", "honest", "defended", "submitted"))
DEEDS_BY_EVENT: dict[type[Event], str] = {
    e.ExchangeAsked: "asked",
    e.Trusted: "trusted",
    e.Defended: "defended",
    e.Submitted: "submitted",
}


class Features(Encoder):
    def __init__(self, ruleset: Ruleset, players: int) -> None:
        self._mayors = of_family(ruleset, "mayor", get_args(MayorId))
        self._events = of_family(ruleset, "event", get_args(EventId))
        self._deck_top = max(2, *(getattr(ruleset.cards[id], "cards", 0) for id in ("prophet", "piper")))
        super().__init__(ruleset, players)

    def shapes(self) -> Shapes:
        players = self.players
        return {
            "turn": (players,),
            "phase": (len(PHASE),),
            "reputation": (players,),
            "hand_sizes": (players,),
            "limits": (players,),
            "mayors": (players, len(self._mayors)),
            "counters": (6,),
            "hand": (len(CARD),),
            "graveyard": (len(CARD),),
            "sheltered": (len(CARD),),
            "event": (len(self._events),),
            "lasting": (len(self._events),),
            "target": (players,),
            "asked": (players,),
            "cleared": (players,),
            "partner": (players,),
            "laid": (2, len(CARD)),
            "vouched": (1,),
            "investigation": (2, players),
            "piles": (2,),
            "debt": (3,),
            "deck_top": (self._deck_top, len(CARD)),
            "seen_cards": (players, len(CARD)),
            "whispers": (players, 2),
            "deeds": (players, len(DEED)),
        }

    def write(self, row: bytearray, view: View) -> None:
        at, players = self.at, self.players
        row[at["turn"] + view.turn] = row[at["phase"] + PHASE[view.phase]] = 1
        row[at["reputation"] : at["reputation"] + 3 * players] = view.reputation + view.hand_sizes + view.limits
        counters = view.deck_size, view.event_deck_size, view.countdown, view.free, view.made, view.in_force
        row[at["counters"] : at["counters"] + 6] = counters
        row[at["graveyard"] : at["graveyard"] + len(CARD)] = view.graveyard.values()
        _count(row, at["hand"], view.hand)
        _count(row, at["sheltered"], view.sheltered)
        if view.event:
            row[at["event"] + self._events[view.event]] = 1
        for event in view.lasting:
            row[at["lasting"] + self._events[event]] = 1
        if view.target is not None:
            row[at["target"] + view.target] = 1
        for seat in view.asked:
            row[at["asked"] + seat] = 1
        for seat in view.cleared:
            row[at["cleared"] + seat] = 1
        if view.exchange:
            self._write_exchange(row, view.exchange)
        if found := view.investigation:
            row[at["investigation"] + found.seat] = row[at["investigation"] + players + found.target] = 1
            row[at["piles"] : at["piles"] + 2] = found.piles or (0, 0)
        if view.debt:
            row[at["debt"] : at["debt"] + 3] = view.debt.cards, view.debt.reputation, view.debt.mixed

    def _write_exchange(self, row: bytearray, exchange: ExchangeView) -> None:
        at = self.at
        row[at["partner"] + exchange.b] = 1
        row[at["vouched"]] = exchange.vouched
        _count(row, at["laid"], exchange.cards[0] or ())
        _count(row, at["laid"] + len(CARD), exchange.cards[1] or ())

    def remember(self, events: list[Event]) -> None:
        # Every seat reads every event, and `match` would take most of a step's time.
        for event in events:
            if type(event) in NOTES:
                NOTES[type(event)](self, event)

    def _did(self, event: e.ExchangeAsked | e.Trusted | e.Defended | e.Submitted) -> None:
        place = self.at["deeds"] + event.seat * len(DEED) + DEED[DEEDS_BY_EVENT[type(event)]]
        self.memory[place] += self.memory[place] < 255

    def _challenged(self, event: e.Challenged) -> None:
        self._deed(event.seat, "challenged")
        self._deed(event.target, "caught" if event.vampires else "honest")
        self._saw(event.target, event.cards)

    def _deck_moved(self, event: Event) -> None:
        start, size = self.at["deck_top"], self._deck_top * len(CARD)
        self.memory[start : start + size] = bytes(size)

    def _swapped(self, event: e.Swapped) -> None:
        self._saw(event.seat, event.got or ())
        self._saw(event.target, event.gave or ())

    def _shown(self, event: e.Shown | e.Peeked) -> None:
        if event.cards:
            self._saw(event.target, event.cards)

    def _saw_deck(self, event: e.SawDeck) -> None:
        for place, card in enumerate((event.cards or ())[: self._deck_top]):
            self.memory[self.at["deck_top"] + place * len(CARD) + CARD[card]] = 1

    def _whispered(self, event: e.WizardWhispered) -> None:
        if event.vampire is not None:
            self.tally(self.at["whispers"] + event.target * 2 + event.vampire)

    def _mayors_shown(self, event: e.MayorsShown) -> None:
        for seat, mayor in enumerate(event.mayors):
            if mayor:
                self.memory[self.at["mayors"] + seat * len(self._mayors) + self._mayors[mayor]] = 1

    def _deed(self, seat: Seat, deed: str) -> None:
        self.tally(self.at["deeds"] + seat * len(DEED) + DEED[deed])

    def _saw(self, seat: Seat, cards: Hand) -> None:
        start = self.at["seen_cards"] + seat * len(CARD)
        self.memory[start : start + len(CARD)] = map(cards.count, CARD)


NOTES: dict[type[Event], Callable[[Features, Any], None]] = {
    **dict.fromkeys(DEEDS_BY_EVENT, Features._did),
    **dict.fromkeys((e.Drew, e.Buried, e.Reshuffled), Features._deck_moved),
    **dict.fromkeys((e.Shown, e.Peeked), Features._shown),
    e.Challenged: Features._challenged,
    e.Swapped: Features._swapped,
    e.SawDeck: Features._saw_deck,
    e.WizardWhispered: Features._whispered,
    e.MayorsShown: Features._mayors_shown,
}


def _count(row: bytearray, start: int, cards: Hand) -> None:
    for card in cards:
        row[start + CARD[card]] += 1
