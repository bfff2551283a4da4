"""Deals the other hands by what a bot believes of them, and the deck from what is left."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Callable
from functools import cache, partial
from itertools import accumulate
from random import Random
from typing import TYPE_CHECKING, cast

from nightcoach.bots.base import prompt_of
from nightcoach.bots.search.scorer import Scorer
from nightcoach.kernel.hands import minus
from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import Choice, Prompt, Seat

from ..bots.hands import KINDS, hands_of
from ..bots.memory import Memory
from ..cards import Card, Hand
from ..moves import ways_to
from ..state import Exchange, Town
from ..view import View
from .notes import Notes
from .rows import habit_rows

if TYPE_CHECKING:
    from nightcoach.kernel.machine import Machine

STEPS_OF_A_TURN = ("event", "exchange", "request", "lay", "challenge", "investigate", "defend", "discard_limit")
TRIES = 20
"""Each hand is believed by itself, so together they may want more of a kind than there are."""


def dealer(seen: Observation[View], memory: Memory, table: Machine, notes: Notes, habits: Scorer) -> Dealer | None:
    """Mayors come before the cards, and a Flood's piles are made already. A pack's card may hold on to any cards."""
    kind = prompt_of(seen).kind
    if kind in ("mayor", "pile") or (seen.ruleset.packs and kind not in STEPS_OF_A_TURN):
        return None
    return Dealer(prompt_of(seen).seat, memory, table, notes, habits)


class Dealer:
    def __init__(self, me: Seat, memory: Memory, table: Machine, notes: Notes, habits: Scorer) -> None:
        self._me, self._table, self._notes, self._habits = me, table, notes, habits
        self._town = town = cast(Town, table.state)
        self._top = memory.count.top
        self._exchange = exchange = town.now.exchange
        self._laid = {seat: pair for seat, pair in exchange.laid.items() if seat != me} if exchange else {}
        mine = town.hands[me] + (exchange.laid.get(me, ()) if exchange else ())
        self._hidden = minus(town.ruleset.box, mine + town.graves() + town.sheltered + self._top)
        self._hands: dict[Seat, tuple[list[Hand], list[float]]] = {}
        """By seat, each hand that he may hold with what he has laid, and the running sum of their chances."""
        for seat, reading in memory.readings.items():
            believed = zip(_every_hand(reading.size), reading.by_hand().tolist(), strict=True)
            possible = sorted((hand.count("vampire"), hand, chance) for hand, chance in believed if chance > 1e-6)
            self._hands[seat] = [hand for _, hand, _ in possible], list(accumulate(chance for *_, chance in possible))
        self._pairs: dict[tuple[Seat, Hand], tuple[list[Hand], list[float]]] = {}

    def deal(self, place: float, dice: Random) -> Callable[[Machine], None]:
        for _ in range(TRIES):
            try:
                hands, laid, rest = self._draw(place, dice)
                break
            except ValueError:
                place = dice.random()
        else:
            return lambda _: None
        deck = self._top + tuple(sorted(rest, key=lambda _: dice.random()))
        events = tuple(dice.sample(self._town.event_deck, len(self._town.event_deck)))
        return partial(self._lay_out, hands, laid, deck[: len(self._town.deck)], events)

    def sequel(self, choice: Choice) -> Choice | None:
        return None

    def _draw(self, place: float, dice: Random) -> tuple[dict[Seat, Hand], dict[Seat, Hand], list[Card]]:
        """The hands, the pairs on the table, and the rest. Raises `ValueError` if there are not the cards for it."""
        hands, laid, rest = {}, {}, list(self._hidden)
        for seat in sorted(self._hands, key=lambda seat: seat not in self._laid):
            possible, sums = self._hands[seat]
            hands[seat] = hand = possible[bisect(sums, place * sums[-1], hi=len(sums) - 1)]
            for card in hand:
                rest.remove(card)
            if seat in self._laid:
                laid[seat] = self._pair(seat, hand, dice)
                hands[seat] = minus(hand, laid[seat])
            place = dice.random()
        return hands, laid, rest

    def _pair(self, seat: Seat, hand: Hand, dice: Random) -> Hand:
        assert self._exchange
        if seat in self._exchange.shown:
            return self._laid[seat]
        if (seat, hand) not in self._pairs:
            self._pairs[seat, hand] = self._likely_pairs(seat, hand, self._exchange)
        pairs, chances = self._pairs[seat, hand]
        return dice.choices(pairs, chances)[0]

    def _likely_pairs(self, seat: Seat, hand: Hand, exchange: Exchange) -> tuple[list[Hand], list[float]]:
        """By his habits: how he lays from this hand, and whether he would then have answered as he did."""
        town = cast(Town, self._table.clone().state)
        table = town.now.exchange
        assert table
        lays = Prompt(seat, "lay", ways_to("lay", hand, 2, 2))
        pairs = [cast(Hand, choice[1:]) for choice in lays.choices]
        town.hands[seat], table.shown = hand, ()
        del table.laid[seat]
        chances = self._habits.chances(habit_rows(town, self._notes, lays))
        if seat == exchange.b and self._table.prompts[0] == Prompt(exchange.a, "challenge", _ANSWERS):
            for place, pair in enumerate(pairs):
                town.hands[seat], table.laid[seat] = minus(hand, pair), pair
                answers = self._habits.chances(habit_rows(town, self._notes, Prompt(seat, "challenge", _ANSWERS)))
                chances[place] *= answers[exchange.a in exchange.shown]
        return pairs, chances

    def _lay_out(
        self, hands: dict[Seat, Hand], laid: dict[Seat, Hand], deck: Hand, events: tuple[str, ...], world: Machine
    ) -> None:
        town = cast(Town, world.state)
        town.deck, town.event_deck = deck, events
        for seat, hand in hands.items():
            town.hands[seat] = hand
        if town.now.exchange:
            town.now.exchange.laid.update(laid)
        if len(world.prompts) > 1:
            asked = [prompt.seat for prompt in world.prompts]
            world.prompts = tuple([Prompt(seat, "lay", ways_to("lay", town.hands[seat], 2, 2)) for seat in asked])


_ANSWERS: tuple[Choice, ...] = (("trust",), ("challenge",))


@cache
def _every_hand(size: int) -> list[Hand]:
    """In the order of the beliefs."""
    return [tuple(kind for kind, n in zip(KINDS, hand, strict=True) for _ in range(n)) for hand in hands_of(size).row]
