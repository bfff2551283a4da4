"""How near a side is to a declaration, by the true hands."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

from nightcoach.kernel.prompts import Seat, Word

from ..cards import BAG, RELIC, SIDES, Hand, Side, other_side, relics
from ..hooks import Item
from ..ruleset import Family
from ..state import Coach
from .notes import Notes

SURE = 6
"""The `readiness` of a player who need name nobody."""


class Held(NamedTuple):
    """A hand, from the standpoint of one side."""

    ours: int
    theirs: int
    our_bags: int
    """Those that do not count as relics yet."""
    their_bags: int
    weapons: int
    barred: bool
    signet: bool
    """It has an item by which a player can win alone."""


class Survey(NamedTuple):
    hands: list[Held]
    """By seat, each from the standpoint of its holder."""
    holders: dict[Side, dict[Seat, int]]
    """The members who hold their side's relics, and how many."""
    needed: dict[Side, int]
    lacks: dict[Side, int]


@lru_cache(maxsize=8192)
def _held(items: Family[Item], hand: Hand, side: Side) -> Held:
    ruleset, enemy = items[RELIC[side]].ruleset, other_side(side)
    options = ruleset.options
    bags = (0, 0) if options.bags_count_early else (hand.count(BAG[side]), hand.count(BAG[enemy]))
    return Held(
        relics(hand, side, options),
        relics(hand, enemy, options),
        *bags,
        sum(bool(items[item].used_as) for item in hand),
        not ruleset.barring.isdisjoint(hand),
        any(item in ruleset.lone for item in hand),
    )


def survey(coach: Coach) -> Survey:
    return _survey(coach.ruleset.items, tuple(coach.hands), coach.sides)


@lru_cache(maxsize=512)
def _survey(items: Family[Item], hands: tuple[Hand, ...], sides: tuple[Side, ...]) -> Survey:
    ruleset, held = items[RELIC["order"]].ruleset, list(map(_held, repeat(items), hands, sides))
    # C29: the smaller side has the Drink.
    needed = {side: ruleset.relics_needed - ruleset.drink * (2 * sides.count(side) < len(sides)) for side in SIDES}
    holders: dict[Side, dict[Seat, int]] = {side: {} for side in SIDES}
    lacks = needed.copy()
    for seat, hand in enumerate(held):
        if hand.ours:
            holders[sides[seat]][seat] = hand.ours
            lacks[sides[seat]] -= hand.ours
    return Survey(held, holders, needed, lacks)


def readiness(notes: Notes, seat: Seat, holding: dict[Seat, int], wanted: int) -> int | None:
    """How well he knows the least known of those whom he would have to name. None if they have too few."""
    if sum(holding.values()) < wanted:
        return None
    wanted -= holding.get(seat, 0)
    known = [(notes.glimpses[him][seat] + 2 * ((seat, him) in notes.sides_seen), him) for him in holding if him != seat]
    least = SURE
    for well, him in sorted(known, reverse=True):
        if wanted > 0:
            least, wanted = well, wanted - holding[him]
    return least


def is_right(seat: Seat, named: Sequence[Word], holding: dict[Seat, int], wanted: int) -> bool:
    """C29, C31."""
    counts = [count for him, count in holding.items() if him in named]
    return len(counts) == len(named) and sum(counts) + holding.get(seat, 0) >= wanted


def claimed(coach: Coach, seat: Seat, foretelling: bool) -> tuple[dict[Seat, int], int]:
    """Who holds the relics that his claim is about, and how many it takes."""
    side, (_, holders, needed, _) = coach.sides[seat], survey(coach)
    return (holders[other_side(side)], coach.ruleset.relics_needed) if foretelling else (holders[side], needed[side])
