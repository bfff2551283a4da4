"""What is believed of one player: a probability for every hand that he may hold and every style he may have.

A probability is kept as two factors. The *evidence* sums, over the orders in which he may have drawn that hand, how
likely his moves were. The *supply* is the number of ways to take that hand from the cards that I cannot see. So a card
that turns up elsewhere changes only the supply, which is worked out when it is wanted.
"""

from __future__ import annotations

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from . import styles
from .hands import (
    DEFENSE,
    INVESTIGATION,
    NOTHING,
    PAIRS,
    VAMPIRE,
    Counts,
    Floats,
    Rows,
    hands_of,
    larger,
    minus,
    orders,
    plus,
    smaller,
    ways,
)

DRIFT = 0.02
"""The chance, each turn, that a player changes his style."""
FAINTEST = 1e-30
"""What is possible never sinks below this, so that no length of game rounds it to nothing."""

Amounts = tuple[float, float, float, float]


class Odds(NamedTuple):
    """A reading in a few numbers. The first four are the cards of each kind that he can be expected to hold."""

    defenses: float
    investigations: float
    vampires: float
    villagers: float
    clean: float
    """The chance that he holds no vampire."""
    guarded: float
    """The chance that he holds a defense."""
    armed: float
    """The chance that he holds an investigation."""
    exposed: float
    """The chance that he holds no defense, and that a random card of his is a vampire."""
    broke: float
    """The chance that he holds a vampire and under two other cards, so that he must lay it."""


class Reading:
    """Cards that he has laid count as his until they are swapped."""

    def __init__(self) -> None:
        self.size = 0
        self._evidence: Floats = styles.PRIOR[None, :]
        """By hand and style."""
        self._unseen: Counts = NOTHING
        self._elsewhere: Amounts = NOTHING
        self._supply: Floats | None = None
        self._odds: Odds | None = None
        self._laid: tuple[Odds | None, Floats | None, list[float]] = None, None, []
        """The latest sums of `lies`, after the odds and the table for which they hold."""

    # What follows from it

    @property
    def odds(self) -> Odds:
        if self._odds is None:
            facts = _facts(self.size).dot(self._evidence.dot(_ANY_STYLE) * self.supply())
            self._odds = Odds._make((facts[:-1] / facts[-1]).tolist())
        return self._odds

    def supply(self) -> Floats:
        if self._supply is None:
            size, (a, b, c, d), elsewhere = self.size, self._unseen, self._elsewhere
            supply = _takings(size, 0, a, elsewhere[0]) * _takings(size, 1, b, elsewhere[1])
            self._supply = supply * _takings(size, 2, c, elsewhere[2]) * _takings(size, 3, d, elsewhere[3])
        return self._supply

    def by_hand(self) -> Floats:
        weights = self._evidence.dot(_ANY_STYLE) * self.supply()
        return np.asarray(weights / weights.sum())

    def by_vampires(self) -> list[float]:
        """The chance of no vampire, of one, and so on."""
        return list(map(float, np.bincount(hands_of(self.size).held[VAMPIRE], self.by_hand())))

    def chance_of(self, cards: Counts) -> float:
        """That he holds at least these."""
        return float(self.by_hand() @ (ways(self.size, cards) > 0))

    def lies(self, laid: Floats, tell: float = 1.0) -> tuple[float, float]:
        """The chance that the pair he lays has a vampire in it, and then that it has two.

        `laid` is from `vampires_laid`, and `tell` is how much likelier a liar was to say what he has said since.
        """
        if self.size < 2:
            return 0.0, 0.0
        if self._laid[0] is not self.odds or self._laid[1] is not laid:
            joint = (_by_plight(self.size) * self.supply()).dot(self._evidence).ravel()
            self._laid = self.odds, laid, laid.reshape(3, -1).dot(joint).tolist()
        none, one, two = self._laid[2]
        lie = (one + two) * tell
        return (lie / (none + lie), two / (one + two)) if lie else (0.0, 0.0)

    def bluffing(self) -> float:
        """How often he lays a vampire that he could have kept."""
        by_style = self.supply().dot(self._evidence)
        return float(by_style.dot(styles.USUAL_BLUFFING) / by_style.dot(_ANY_STYLE))

    # What changes it

    def restock(self, unseen: Counts, elsewhere: Amounts) -> None:
        """His hand is among the `unseen` cards, and other hands can be expected to hold `elsewhere` of them."""
        self._unseen, self._elsewhere = unseen, elsewhere
        self._supply = self._odds = None

    def reshuffle(self, more: Counts) -> None:
        """These cards join the unseen ones, but he cannot have drawn them yet."""
        joint = self._joint()
        self.restock(plus(self._unseen, more), self._elsewhere)
        self._believe(joint)

    def forget(self, size: int) -> None:
        """His hand is now any `size` of the unseen cards. What is known of his style stays."""
        self._resize(size, np.outer(orders(size), self._joint().sum(axis=0)))

    def weigh(self, likelihood: Floats) -> None:
        """Bayes' rule, for something that was so likely with each hand, or with each hand and style."""
        self._evidence = self._evidence * (likelihood if likelihood.ndim > 1 else likelihood[:, None])
        self._odds = None

    def holds(self, cards: Counts) -> None:
        self.weigh(ways(self.size, cards).clip(0, 1))

    def gains(self, cards: Counts) -> None:
        size, self._unseen = self.size + sum(cards), plus(self._unseen, cards)
        self._resize(size, _padded(self._evidence).take(smaller(size, cards), 0))

    def loses(self, cards: Counts) -> None:
        size, self._unseen = self.size - sum(cards), minus(self._unseen, cards)
        self._resize(size, self._evidence.take(larger(size, cards), 0))

    def draws(self, count: int, lacking: tuple[int, ...]) -> None:
        """Unseen cards, from a deck that has none of the kinds in `lacking`."""
        for left in range(count, 0, -2):
            some = min(left, 2)
            self._resize(self.size + some, _grown(self._evidence, self.size, some, _drawing(some, lacking)))

    def trades(self, other: Reading, mine: Floats, his: Floats) -> None:
        """They swap two cards unseen. Each lays each of `PAIRS` with these likelihoods, by what is left and style."""
        rests = [
            reading._joint().take(_with_pairs(reading.size - 2), 0) * laying
            for reading, laying in ((self, mine), (other, his))
        ]
        for reading, kept, got in zip((self, other), rests, rests[::-1], strict=True):
            reading._believe(_grown(np.add.reduce(kept), reading.size - 2, 2, np.add.reduce(got.reshape(10, -1), 1)))

    def drift(self, fading: float) -> None:
        """A turn goes by, and with it this share of what was known of his hand."""
        supply = self.supply()
        by_hand = self._evidence.dot(_ANY_STYLE)
        evidence = self._evidence.dot(_DRIFTING / by_hand.dot(supply))
        if fading:
            fresh = orders(self.size)
            evidence += fading * (np.outer(fresh / fresh.dot(supply), styles.PRIOR) - evidence)
        # Without a bound, a hand that cannot be supplied could grow for ever.
        self._evidence = np.minimum(evidence, 1 / FAINTEST) + (FAINTEST * np.sign(by_hand))[:, None]
        self._odds = None

    def _joint(self) -> Floats:
        supply = self.supply()
        return np.asarray(self._evidence * (supply / supply.dot(self._evidence).dot(_ANY_STYLE))[:, None])

    def _believe(self, joint: Floats) -> None:
        supply = self.supply()
        self._evidence, self._odds = joint * (np.sign(supply) / (supply + FAINTEST))[:, None], None

    def _resize(self, size: int, evidence: Floats) -> None:
        self.size, self._evidence = size, evidence
        self._supply = self._odds = None


_ANY_STYLE = np.ones_like(styles.PRIOR)
_NO_HAND = np.zeros((1, len(styles.PRIOR)))
_DRIFTING = (1 - DRIFT) * np.eye(len(styles.PRIOR)) + DRIFT * styles.PRIOR


def _padded(table: Floats) -> Floats:
    """With a last row of zeros, for the -1 of `smaller`."""
    return np.concatenate((table, _NO_HAND))


def _grown(table: Floats, size: int, count: int, weights: Floats) -> Floats:
    """Once each hand has gained `count` cards, which are each hand of that many with these weights."""
    cases = _padded(table).take(_without_each(size + count, count), 0)
    return np.asarray(weights.dot(cases.reshape(len(weights), -1)).reshape(-1, len(_ANY_STYLE)))


@cache
def _by_plight(size: int) -> Floats:
    return np.eye(len(styles.PLIGHTS))[:, styles.plights(size)]


@cache
def _without_each(size: int, count: int) -> Rows:
    return np.stack([smaller(size, cards) for cards in hands_of(count).row])


@cache
def _with_pairs(size: int) -> Rows:
    return np.stack([larger(size, pair) for pair in PAIRS])


@cache
def _drawing(count: int, lacking: tuple[int, ...]) -> Floats:
    return np.asarray(orders(count) * ~hands_of(count).held[list(lacking)].any(axis=0))


@lru_cache(maxsize=1 << 14)
def _takings(size: int, kind: int, unseen: int, elsewhere: float) -> Floats:
    """By hand, the ways to take its cards of one kind, one by one. Each is a tenth, to keep the numbers small."""
    # The others' averages are no proof that a kind has run out.
    left = [max(unseen - taken - elsewhere, 0.3) / 10 if taken < unseen else 0.0 for taken in range(size)]
    return np.asarray(np.array([1.0, *left]).cumprod()[hands_of(size).held[kind]])


@cache
def _facts(size: int) -> Floats:
    """Each of `Odds` by hand, and a row of ones."""
    held = hands_of(size).held
    vampires = held[VAMPIRE]
    facts = [
        *held,
        vampires == 0,
        held[DEFENSE] > 0,
        held[INVESTIGATION] > 0,
        (held[DEFENSE] == 0) * vampires / max(size, 1),
        (vampires > 0) & (size - vampires < 2),
        vampires >= 0,
    ]
    return np.stack(facts, dtype=float)
