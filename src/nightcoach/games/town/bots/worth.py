"""What things are worth. The unit is a point of reputation, to a player who has plenty."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import NamedTuple

from .hands import DEFENSE, INVESTIGATION, ONE, VAMPIRE, VILLAGER, Counts, minus, plus

OUT = 4.0
"""What it costs to lose the last point."""
VAMPIRE_COST = 0.45
"""For each one held, on top of the danger that it is shown."""


@cache
def loss(reputation: int, amount: int) -> float:
    """Each point is dearer than the one before."""
    points = range(max(reputation - amount, 0) + 1, reputation + 1)
    return sum(OUT if point == 1 else 0.7 + 1.2 / point for point in points)


class Outlook(NamedTuple):
    """What a hand's worth depends on, besides its cards."""

    limit: int
    villagers_defend: bool
    alibi: int
    harvest: bool
    point: float
    """What my next point of reputation is worth."""
    exposure: float
    """What it costs me if a vampire is shown."""
    box: Counts


class Worths(dict[Counts, float]):
    """The worth of any hand that is about to take `draws` cards from the deck, and then go down to the limit.

    With None it stays as it is, and must face the other players' turns.
    """

    def __init__(self, outlook: Outlook, draws: int | None) -> None:
        self._outlook, self._draws = outlook, draws

    def __missing__(self, hand: Counts) -> float:
        outlook, draws, size = self._outlook, self._draws, sum(hand)
        if draws is None:
            worth = _holding(hand, outlook)
        elif draws:
            later, box = worths(outlook, draws - 1), outlook.box
            worth = sum([count * later[plus(hand, card)] for card, count in zip(ONE, box, strict=True)]) / sum(box)
        elif size <= outlook.limit or size == hand[VAMPIRE]:
            worth = worths(outlook, None)[hand]
        else:
            worth = max([self[minus(hand, ONE[kind])] for kind in (DEFENSE, INVESTIGATION, VILLAGER) if hand[kind]])
        self[hand] = worth
        return worth


worths = lru_cache(maxsize=1024)(Worths)


def _holding(hand: Counts, outlook: Outlook) -> float:
    defenses, investigations, vampires, villagers = hand
    size = sum(hand)
    if outlook.villagers_defend:
        defenses, villagers = defenses + villagers, 0
    worth = _stack(defenses, 0.16) + _stack(investigations, 0.13) + _stack(villagers, 0.04)
    if outlook.harvest:
        worth += 0.15 if hand[VILLAGER] else -outlook.point * (size == vampires)
    if outlook.alibi:
        worth += 0.07 * min(villagers, outlook.alibi) + 0.25 * (villagers >= outlook.alibi)
    if vampires:
        guard = 0.15 if 0 < outlook.alibi <= villagers else 0.25 + 0.75 * 0.45**defenses
        # With under two other cards he can be made to lay a vampire, and with none to spare he pays in reputation.
        cornered = 0.0 if size < 2 else 0.6 if size == 2 or size == vampires else 0.15 * (size - vampires < 2)
        worth -= vampires * VAMPIRE_COST + outlook.exposure * guard * vampires / size + outlook.point * cornered
    return worth - OUT * (vampires > outlook.limit)


def _stack(count: int, first: float) -> float:
    """Each further card of a kind is worth less."""
    return first * (1 - 0.8**count) / 0.2
