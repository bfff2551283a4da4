"""The general rules (T3-T6): the small verbs that scenes, mayors and events are made of."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from nightcoach.kernel.cards import Name
from nightcoach.kernel.chance import Pick, Shuffle
from nightcoach.kernel.hands import minus, plus, selections
from nightcoach.kernel.prompts import PASS, Choice, Prompt, Seat
from nightcoach.kernel.rules import Scene

from .cards import Hand
from .events import (
    Charged,
    Discarded,
    Drew,
    Exhumed,
    Peeked,
    ReputationChanged,
    Reshuffled,
    Targeted,
    TookBack,
    WentOut,
)
from .state import Town


class TurnOver(Exception):
    """T6: the turn's player is out, or one player is left. Whatever was going on is dropped."""


@lru_cache(maxsize=8192)
def ways_to(verb: str, hand: Hand, least: int, most: int) -> tuple[Choice, ...]:
    """A choice for each different handful of `least` to `most` of these cards."""
    return tuple([(verb, *cards) for cards in selections(hand, least, most)])


def may(seat: Seat, kind: str, choices: Iterable[Choice]) -> Scene[Any]:
    """T2: asks even if there is nothing but to pass. Gives the choice, or None for a pass."""
    choice = yield Prompt(seat, kind, (PASS, *choices))
    return None if choice == PASS else choice


def aim(town: Town, seat: Seat, among: list[Seat]) -> Scene[Seat]:
    """He names the target of this turn's event, at the prompt `target_EVENT`."""
    event = town.now.event
    assert event
    choice = yield Prompt(seat, f"target_{event}", tuple([("target", other) for other in among]))
    town.tell(Targeted(seat, choice[1], event))
    return int(choice[1])


def random_cards(cards: Hand, count: int) -> Scene[Hand]:
    """So many different cards of these, or all that there are."""
    if count >= len(cards):
        return cards
    picked: Hand = ((yield Pick(cards)),) if count else ()
    while len(picked) < count:
        picked = plus(picked, ((yield Pick(minus(cards, picked))),))
    return picked


def draw(town: Town, seat: Seat, count: int, cause: Name) -> Scene[None]:
    """T5."""
    while count:
        if not town.deck:
            if not (graves := town.graves()):
                return
            town.confide(Reshuffled(len(graves)), (), cards=(yield Shuffle(graves)))
        cards = town.deck[:count]
        town.confide(Drew(seat, len(cards), cause), (seat,), cards=cards)
        count -= len(cards)


def draw_from_graveyard(town: Town, seat: Seat, count: int, cause: Name) -> Scene[None]:
    """T5."""
    if cards := (yield from random_cards(town.graves(), count)):
        town.tell(Exhumed(seat, cards, cause))


def peek(town: Town, seat: Seat, target: Seat, count: int, cause: Name) -> Scene[None]:
    cards = yield from random_cards(town.hands[target], count)
    town.confide(Peeked(seat, target, len(cards), cause), (seat,), cards=cards)


def discard(town: Town, seat: Seat, cards: Hand, cause: Name) -> Scene[None]:
    """T3."""
    town.tell(Discarded(seat, cards, cause))
    if cards:
        after_spending(town)
        for other, mayor in enumerate(town.mayors):
            if mayor in town.ruleset.watching_discards and other != seat and town.reputation[other]:
                yield from town.mayor(other).after_anothers_discard(town, other, cards)


def must_discard(town: Town, seat: Seat, count: int, cause: Name, among: Hand | None = None) -> Scene[None]:
    """T3: he discards what he can, at the prompt `discard_CAUSE`."""
    among = town.discardable(seat) if among is None else among
    count = min(count, len(among))
    choice = yield Prompt(seat, f"discard_{cause}", ways_to("discard", among, count, count))
    yield from discard(town, seat, choice[1:], cause)


def after_spending(town: Town) -> None:
    """Cards have been played or discarded."""
    for event in town.lasting:
        town.ruleset.event_cards[event].after_spending(town)


def pay_in_any_mix(town: Town, seat: Seat, amount: int, cause: Name) -> Scene[None]:
    """T4."""
    town.tell(Charged(seat, cause, amount, amount, True))
    choice = yield Prompt(seat, "pay", ways_to("pay", town.discardable(seat), 0, amount))
    if cards := choice[1:]:
        yield from discard(town, seat, cards, cause)
    lose_reputation(town, seat, amount - len(cards), cause)


def pay_cards_or_reputation(
    town: Town, seat: Seat, count: int, cause: Name, fine: int = 1, among: Hand | None = None
) -> Scene[None]:
    """T4: either so many cards, or the fine in reputation."""
    town.tell(Charged(seat, cause, count, fine, False))
    choice = yield Prompt(seat, "pay", payments(town.discardable(seat) if among is None else among, count))
    yield from settle(town, seat, choice[1:], cause, fine)


def payments(among: Hand, count: int) -> tuple[Choice, ...]:
    return (("pay",), *ways_to("pay", among, count, count))


def settle(town: Town, seat: Seat, cards: Hand, cause: Name, fine: int) -> Scene[None]:
    if cards:
        yield from discard(town, seat, cards, cause)
    else:
        lose_reputation(town, seat, fine, cause)


def lose_reputation(town: Town, seat: Seat, amount: int, cause: Name) -> None:
    if amount:
        left = max(0, town.reputation[seat] - amount)
        town.tell(ReputationChanged(seat, -amount, left, cause))
        if not left:
            go_out(town, seat)


def gain_reputation(town: Town, seat: Seat, amount: int, cause: Name) -> None:
    """T1: never to more than he started with. One who is out stays out."""
    if town.reputation[seat] and (gain := min(amount, town.most(seat) - town.reputation[seat])) > 0:
        town.tell(ReputationChanged(seat, gain, town.reputation[seat] + gain, cause))


def go_out(town: Town, seat: Seat, overrun: bool = False) -> None:
    """T6. If this returns, the turn goes on without him."""
    exchange = town.now.exchange
    laid = exchange.laid.get(seat, ()) if exchange else ()
    sheltered = town.sheltered if town.mayor(seat).shelter else ()
    town.tell(WentOut(seat, overrun, plus(town.hands[seat], laid + sheltered)))
    if exchange:
        town.tell(TookBack(exchange.a, exchange.b))
    if seat == town.turn or len(town.still_in()) == 1:
        raise TurnOver
