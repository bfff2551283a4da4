"""Hands as counts of the four kinds, and the list of every hand of a size, over which beliefs are kept."""

from __future__ import annotations

from functools import cache, lru_cache
from math import comb, factorial
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from nightcoach.kernel.prompts import Word

from ..cards import Card

Counts = tuple[int, int, int, int]
Floats = NDArray[np.float64]
Rows = NDArray[np.intp]

KINDS: tuple[Card, ...] = get_args(Card)
DEFENSE, INVESTIGATION, VAMPIRE, VILLAGER = range(4)


@lru_cache(maxsize=4096)
def counts(words: tuple[Word, ...]) -> Counts:
    """The cards in a hand, or those that a choice names."""
    return words.count("defense"), words.count("investigation"), words.count("vampire"), words.count("villager")


def plus(hand: Counts, cards: Counts) -> Counts:
    return hand[0] + cards[0], hand[1] + cards[1], hand[2] + cards[2], hand[3] + cards[3]


def minus(hand: Counts, cards: Counts) -> Counts:
    return hand[0] - cards[0], hand[1] - cards[1], hand[2] - cards[2], hand[3] - cards[3]


class Hands:
    """Every hand of one size. An array over hands has a row for each, in this order."""

    def __init__(self, size: int) -> None:
        listed = [
            (defenses, size - defenses - vampires - villagers, vampires, villagers)
            for defenses in range(size + 1)
            for vampires in range(size + 1 - defenses)
            for villagers in range(size + 1 - defenses - vampires)
        ]
        self.row = {hand: row for row, hand in enumerate(listed)}
        self.held = np.array(listed).T.copy()
        """By kind, how many each hand holds."""
        self._rows = np.zeros((size + 1,) * 3, np.intp)
        self._rows[*self.held[:3]] = range(len(listed))

    def rows(self, held: Rows) -> Rows:
        """Of hands that are given as `held` is. One with fewer than no cards of a kind has the row -1."""
        return np.where(held.min(axis=0) < 0, -1, self._rows[*held[:3].clip(0, len(self._rows) - 1)])


@cache
def hands_of(size: int) -> Hands:
    return Hands(size)


NOTHING = counts(())
ONE = tuple(counts((kind,)) for kind in KINDS)
PAIRS = tuple(hands_of(2).row)


@cache
def orders(size: int) -> Floats:
    """In how many orders each hand can be drawn."""
    factorials = np.array([factorial(count) for count in range(size + 1)], float)
    return np.asarray(factorials[size] / factorials[hands_of(size).held].prod(axis=0))


@cache
def ways(size: int, cards: Counts) -> Floats:
    """In how many ways each hand holds these cards."""
    by_kind = np.array([[comb(held, wanted) for held in range(size + 1)] for wanted in cards], float)
    return np.asarray(np.take_along_axis(by_kind, hands_of(size).held, 1).prod(axis=0))


@cache
def larger(size: int, cards: Counts) -> Rows:
    """For each hand of this size, its row once it has these cards too."""
    return hands_of(size + sum(cards)).rows(hands_of(size).held + np.array(cards)[:, None])


@cache
def smaller(size: int, cards: Counts) -> Rows:
    """For each hand of this size, its row without these cards, or -1 if it does not hold them."""
    return hands_of(size - sum(cards)).rows(hands_of(size).held - np.array(cards)[:, None])
