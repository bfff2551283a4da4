"""The items as columns of numbers, so that one product sizes up every hand at once."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from nightcoach.games.coach.cards import RELIC, Hand, Side, other_side
from nightcoach.games.coach.hooks import Item
from nightcoach.games.coach.ruleset import Family
from nightcoach.kernel.cards import Name

from .tracker import Chances

if TYPE_CHECKING:
    from .situation import Situation


class Worths(NamedTuple):
    by_item: dict[Name, float]
    by_column: Chances
    ranking: NDArray[np.intp]
    """The tracker's columns, the best card first."""
    steps: Chances
    """By how much each of those is better than the next."""


def worths(now: Situation) -> Worths:
    """Only a few items change their worth with the moment. Those are rounded, so that the same tables serve again."""
    items = now.ruleset.items
    changing = tuple([round(20 * item.worth(now)) / 20 for item in _changing(items)])
    return _worths(items, now.items.cards, not now.view.pile_size, changing)


@lru_cache(maxsize=256)
def tallies(items: Family[Item], box: Hand, opened: bool, side: Side) -> Chances:
    """By column, whether the card is my side's relic, the other's, a bag, a way to win alone, or a bar to claims."""

    def row(item: Item) -> list[bool]:
        counts_as = item.becomes if item.becomes and (opened or item.ruleset.options.bags_count_early) else item.id
        relics = [counts_as == RELIC[each] for each in (side, other_side(side))]
        return [*relics, bool(item.becomes) and not opened, item.id in item.ruleset.lone, item.bars_claims]

    return np.array([row(items[id]) for id in box], dtype=float).T


@lru_cache(maxsize=64)
def _changing(items: Family[Item]) -> list[Item]:
    return [item for item in items.values() if item.has("worth")]


@lru_cache(maxsize=64)
def _steady(items: Family[Item]) -> dict[Name, float]:
    return {id: item.steady_worth() for id, item in items.items()}


@lru_cache(maxsize=4096)
def _worths(items: Family[Item], box: Hand, opened: bool, changing: tuple[float, ...]) -> Worths:
    by_item = _steady(items) | {item.id: worth for item, worth in zip(_changing(items), changing, strict=True)}
    by_column = np.array([by_item[(opened and items[id].becomes) or id] for id in box])
    ranking = np.argsort(-by_column, kind="stable")
    return Worths(by_item, by_column, ranking, -np.diff(by_column[ranking], append=0))
