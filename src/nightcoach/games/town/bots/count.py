"""Card counting: where the cards that I cannot see may be."""

from __future__ import annotations

from collections.abc import Mapping
from functools import reduce
from typing import cast

from nightcoach.kernel.prompts import Seat

from ..cards import Hand
from .hands import NOTHING, VAMPIRE, Counts, Floats, counts, minus, plus
from .reading import Amounts, Reading


class Count:
    """With one opponent it is exact. With more, each hand is read by itself, given what the others average."""

    def __init__(self, seat: Seat | None, box: Counts, vain: bool) -> None:
        """A `vain` player reads his own hand too, as the others may."""
        self.seat, self.box, self._vain = seat, box, vain
        self.readings: dict[Seat, Reading] = {}
        """For each other player who is still in."""
        self.everyone: dict[Seat, Reading] = {}
        """The same, with mine if I am vain."""
        self.mine = NOTHING
        self.top: Hand = ()
        """What I have seen of the top of the deck."""
        self.sheltered: dict[Seat, Counts] = {}
        self._hidden = box
        """The cards in other hands or in the deck, but for `top`."""
        self._deck_most = box
        self._graveyard = NOTHING
        self._averages: dict[Seat, Amounts] = {}
        """What each other hand was expected to hold when it last took unseen cards, with what has moved since."""

    def vampires_to_come(self) -> float:
        """How many the deck can be expected to hold."""
        unseen = self._hidden[VAMPIRE] - sum([reading.odds.vampires for reading in self.readings.values()])
        return max(0.0, min(unseen, self._deck_most[VAMPIRE])) + self.top.count("vampire")

    def joins(self, seat: Seat) -> None:
        if seat != self.seat:
            self.readings[seat] = self.everyone[seat] = Reading()
            self._averages[seat] = NOTHING
        elif self._vain:
            self.everyone[seat] = Reading()
        self._restock()

    def recount(self, sizes: Mapping[Seat, int], mine: Counts, graveyard: Counts) -> None:
        """Starts afresh from what lies on the table, after cards have moved in a way that cannot be followed."""
        self.mine, self.top, self._graveyard = mine, (), graveyard
        self._hidden = self._deck_most = minus(self.box, reduce(plus, self.sheltered.values(), plus(mine, graveyard)))
        for seat in list(self.everyone):
            if seat in sizes:
                self.everyone[seat].forget(sizes[seat])
            else:
                self._drop(seat)
        self._averages = dict.fromkeys(self.readings, NOTHING)
        self._restock()
        self._took_unseen(*self.readings)

    def gains(self, seat: Seat, cards: Counts) -> None:
        """Cards that I have seen go to a hand."""
        if reading := self.everyone.get(seat):
            reading.gains(cards)
        if seat == self.seat:
            self.mine = plus(self.mine, cards)
        else:
            self._hidden = plus(self._hidden, cards)
            self._averages[seat] = plus(cast(Counts, self._averages[seat]), cards)

    def loses(self, seat: Seat, cards: Counts) -> None:
        if reading := self.everyone.get(seat):
            reading.loses(cards)
        if seat == self.seat:
            self.mine = minus(self.mine, cards)
        else:
            self._hidden = minus(self._hidden, cards)
            self._averages[seat] = minus(cast(Counts, self._averages[seat]), cards)

    def spends(self, seat: Seat, cards: Counts) -> None:
        if cards != NOTHING:
            self.loses(seat, cards)
            self._graveyard = plus(self._graveyard, cards)

    def exhumes(self, seat: Seat, cards: Counts) -> None:
        self.gains(seat, cards)
        self._graveyard = minus(self._graveyard, cards)

    def shelters(self, seat: Seat, cards: Counts) -> None:
        self.loses(seat, cards)
        self.sheltered[seat] = cards

    def goes_out(self, seat: Seat, cards: Counts) -> None:
        """`cards` are his hand with what he had sheltered."""
        if seat == self.seat:
            self.mine = NOTHING
        else:
            self._hidden = minus(self._hidden, minus(cards, self.sheltered.get(seat, NOTHING)))
        self._graveyard = plus(self._graveyard, cards)
        self._drop(seat)
        self._restock()

    def draws(self, seat: Seat, count: int, cards: Hand | None) -> None:
        if cards:
            self._sees_top(cards)
        known, self.top = self.top[:count], self.top[count:]
        if seat == self.seat:
            self.mine = plus(self.mine, counts(known))
            if image := self.everyone.get(seat):
                image.draws(count, ())
            self._restock()
            return
        if known:
            self.gains(seat, counts(known))
        most = self._deck_most
        lacking = () if min(most) > 0 else tuple(kind for kind, left in enumerate(most) if left <= 0)
        self.readings[seat].draws(count - len(known), lacking)
        self._took_unseen(seat)

    def trades(self, a: Seat, b: Seat, of_a: Floats, of_b: Floats) -> None:
        """Two others swap cards that I do not see."""
        self._restock()  # Each may now get a card that was known to be the other's.
        self.readings[a].trades(self.readings[b], of_a, of_b)
        self._took_unseen(a, b)

    def sees_top(self, cards: Hand) -> None:
        self._sees_top(cards)
        self._restock()

    def buries(self, cards: Hand, places: tuple[int, ...] | None) -> None:
        """From among the top cards of the deck."""
        if places is None:
            self._takes_from_deck(minus(counts(cards), counts(self.top)))
            self.top = ()
            self._restock()
        else:
            self.top = tuple(card for place, card in enumerate(self.top) if place not in places)
        self._graveyard = plus(self._graveyard, counts(cards))

    def sees_in_deck(self, cards: Hand) -> None:
        """A card that turns up in the deck was in nobody's hand."""
        self._takes_from_deck(counts(cards))
        self._restock()

    def reshuffles(self) -> None:
        for reading in self.everyone.values():
            reading.reshuffle(self._graveyard)
        self._hidden = plus(self._hidden, self._graveyard)
        self._deck_most, self._graveyard = self._graveyard, NOTHING

    def _took_unseen(self, *seats: Seat) -> None:
        """What these hands are expected to hold is no longer on offer to the others."""
        if len(self.everyone) > 1:
            for seat in seats:
                self._averages[seat] = self.readings[seat].odds[:4]
            self._restock()

    def _sees_top(self, cards: Hand) -> None:
        if len(cards) > len(self.top):
            self._takes_from_deck(counts(cards[len(self.top) :]))
            self.top = cards

    def _takes_from_deck(self, cards: Counts) -> None:
        self._hidden, self._deck_most = minus(self._hidden, cards), minus(self._deck_most, cards)

    def _drop(self, seat: Seat) -> None:
        for by_seat in (self.readings, self.everyone, self._averages):
            by_seat.pop(seat, None)

    def _restock(self) -> None:
        hidden, averages = self._hidden, self._averages
        if len(averages) == len(self.everyone) == 1:
            self.everyone[next(iter(averages))].restock(hidden, NOTHING)
            return
        # In halves of a card, so that few tables are needed.
        halves = {seat: [round(2 * amount) / 2 for amount in average] for seat, average in averages.items()}
        a, b, c, d = map(sum, zip(NOTHING, *halves.values(), strict=True))
        for seat, reading in self.everyone.items():
            if own := halves.get(seat):
                reading.restock(hidden, (a - own[0], b - own[1], c - own[2], d - own[3]))
            else:
                reading.restock(plus(plus(hidden, self.mine), counts(self.top)), (a, b, c, d))
