"""A turn (C9)."""

from __future__ import annotations

from functools import lru_cache

from nightcoach.kernel.cards import Name
from nightcoach.kernel.prompts import PASS, Choice, Prompt, Seat
from nightcoach.kernel.rules import Result, Scene

from .events import Passed, TurnBegan
from .fight import fight
from .hooks import Item, Power
from .ruleset import Family
from .state import Coach
from .trade import offer
from .victory import claims, declare


def turn(coach: Coach) -> Scene[Result | None]:
    """C9."""
    seat, ruleset = coach.turn, coach.ruleset
    coach.tell(TurnBegan(seat))
    unplayed = ruleset.playable
    while True:
        hand = coach.hands[seat]
        by_card = None
        if coach.professions[seat] in unplayed or not unplayed.keys().isdisjoint(hand):
            by_card = _card_choices(coach, seat, unplayed)
        choices = _ordinary_choices(coach, seat)
        if by_card:
            choices += by_card
        choices += claims(ruleset, hand, coach.sides[seat])
        choice = yield Prompt(seat, "turn", tuple(choices))
        if not by_card or choice not in by_card:
            break
        card = by_card[choice]
        yield from card.play(coach, seat, choice)
        if card.takes_the_turn:
            choice = ()
            break
        unplayed = unplayed.copy()
        del unplayed[card.id]

    match choice:
        case ("offer", partner, item):
            yield from offer(coach, seat, partner, item)
        case ("attack", defender):
            yield from fight(coach, seat, defender)
        case ("pass",):
            coach.tell(Passed(seat))
        case (claim,):
            return (yield from declare(coach, seat, claim))
    coach.hand_turn_to((seat + 1) % len(coach.hands))
    return None


def _card_choices(coach: Coach, seat: Seat, cards: dict[Name, Power]) -> dict[Choice, Power]:
    """Each with the card that allows it."""
    choices: dict[Choice, Power] = {}
    for id in coach.hands[seat] if coach.is_spent(seat) else (*coach.hands[seat], coach.professions[seat]):
        if id in cards:
            for choice in cards[id].turn_choices(coach, seat):
                choices[choice] = cards[id]
    return choices


def _ordinary_choices(coach: Coach, seat: Seat) -> list[Choice]:
    offers, attacks = _on_others(coach.ruleset.items, len(coach.hands), seat)
    choices, last = [PASS], None
    for item in coach.hands[seat]:
        if item != last:
            choices += offers[last := item]
    choices += attacks
    return choices


@lru_cache(maxsize=256)
def _on_others(items: Family[Item], players: int, seat: Seat) -> tuple[dict[Name, list[Choice]], list[Choice]]:
    """His offers of each item, and his attacks."""
    others = [other for other in range(players) if other != seat]
    return {id: [("offer", other, id) for other in others] for id in items}, [("attack", other) for other in others]
