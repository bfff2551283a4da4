"""The ways in which people play, and how likely each makes a move. None rules a legal move out.

A player's style is one way of bluffing, one of asking for exchanges and one of defending. The numbers are fitted to
games, by `training/fitting.py`.
"""

from __future__ import annotations

from functools import cache, lru_cache
from itertools import product
from operator import mul
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
from msgspec import Struct

from .hands import DEFENSE, PAIRS, VAMPIRE, Counts, Floats, hands_of, larger, ways


class Habit(Struct, frozen=True):
    """The logarithm of the odds that somebody does a thing is a weighted sum of what is so."""

    shares: list[float]
    """Of the players who have each way."""
    styles: list[list[float]]
    """For each way, the weights that are its own."""
    slopes: list[float]
    """The weights that all share."""


class Likelihoods(Struct, frozen=True):
    bluffing: Habit
    """That he lays a vampire which he could have kept. The slopes are those of `temptations`, then of `Occasion`."""
    doubling: float
    """The chance that a bluff is two vampires, where it could be one."""
    challenging: tuple[float, float]
    """The chance that the player who was asked challenges: with honest cards on the table, and with a vampire."""
    asking: Habit
    """That he asks for an exchange in his turn, by `plights`."""
    defending: Habit
    """That he defends if he can, with a clean hand and with a vampire."""
    readiness: list[float]
    """By kind, how readily a card is given up."""


class Occasion(NamedTuple):
    """What makes a bluff likelier or rarer, apart from his hand and style."""

    asked: bool
    suspected: float
    """The chance that he holds a vampire."""
    caught: bool
    """Already, in this turn."""
    last_point: bool
    partners_last_point: bool
    partners_challenges: float
    duel: bool

    def shift(self) -> float:
        """What it adds to the logarithm of the odds. It is rounded, so that few tables are needed."""
        return round(3 * sum(map(mul, self, _BY_OCCASION))) / 3


FILE = Path(__file__).with_name("likelihoods.json")
FITTED = msgspec.json.decode(FILE.read_bytes(), type=Likelihoods)
_HABITS = FITTED.bluffing, FITTED.asking, FITTED.defending
_BLUFFING, _ASKING, _DEFENDING = (
    np.array(ways_).T for ways_ in zip(*product(*(habit.styles for habit in _HABITS)), strict=True)
)
_BY_HAND, _BY_OCCASION = np.array(FITTED.bluffing.slopes[:2]), FITTED.bluffing.slopes[2:]

PRIOR: Floats = np.array(list(product(*(habit.shares for habit in _HABITS)))).prod(axis=1)
"""The chance of each style, before anything is known of a player."""
PRIOR /= PRIOR.sum()
READINESS = np.array(FITTED.readiness)
VAMPIRES_IN = np.array([pair[VAMPIRE] for pair in PAIRS])


def chance(log_odds: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-log_odds)))


USUAL_BLUFFING = chance(_BLUFFING[0] + Occasion(False, 0.7, False, False, False, 0.4, False).shift())
"""By style."""


def temptations(size: int) -> Floats:
    """By hand: whether it has several vampires, and whether it has few other cards to pay a fine with."""
    vampires = hands_of(size).held[VAMPIRE]
    return np.stack([vampires > 1, size - vampires < 3], axis=1, dtype=float)


def plights(size: int) -> Floats:
    """By hand: whether it is clean, has a vampire that it can keep back, or must lay one."""
    vampires = hands_of(size).held[VAMPIRE]
    forced = size - vampires < 2
    return np.stack([vampires == 0, (vampires > 0) & ~forced, forced], axis=1, dtype=float)


@lru_cache(maxsize=256)
def vampires_laid(size: int, shift: float) -> Floats:
    """The chance that he lays no vampire, one and two: each by hand and style, as are the tables below."""
    vampires = hands_of(size).held[VAMPIRE, :, None]
    others = size - vampires
    free = chance(_BLUFFING + (temptations(size) @ _BY_HAND)[:, None] + shift)
    lies = np.where(others < 2, 1.0, free * (vampires > 0))
    twice = np.where(others < 1, 1.0, FITTED.doubling * (vampires > 1))
    return np.stack([1 - lies, lies * (1 - twice), lies * twice])


@cache
def _picking(size: int) -> Floats:
    """By pair and hand, the chance that it is this pair among those with as many vampires."""
    handy = np.stack([ways(size, pair) * (READINESS**pair).prod() for pair in PAIRS])
    return np.asarray(handy / ((VAMPIRES_IN[:, None] == VAMPIRES_IN) @ handy).clip(1e-9))


@lru_cache(maxsize=1024)
def laying(size: int, shift: float, pair: Counts) -> Floats:
    return np.asarray(vampires_laid(size, shift)[pair[VAMPIRE]] * _picking(size)[PAIRS.index(pair), :, None])


@lru_cache(maxsize=128)
def leaving(size: int, shift: float) -> Floats:
    """For each of `PAIRS` the same, by the hand that is left."""
    return np.stack([laying(size, shift, pair)[larger(size - 2, pair)] for pair in PAIRS])


def answering(challenged: bool) -> float:
    """How much likelier this answer is from a player who has laid a vampire himself."""
    honest, lying = FITTED.challenging
    return lying / honest if challenged else (1 - lying) / (1 - honest)


@cache
def asking(size: int, asks: bool) -> Floats:
    chances = chance(plights(size) @ _ASKING)
    return chances if asks else 1 - chances


@cache
def defending(size: int, defends: bool, kind: int = DEFENSE) -> Floats:
    """That he answers an investigation with a card of this kind, or does not."""
    held = hands_of(size).held
    chances = chance(_DEFENDING[held[VAMPIRE].clip(0, 1)]) * (held[kind, :, None] > 0)
    return chances if defends else 1 - chances


@cache
def sparing(size: int, cards: Counts) -> Floats:
    """That these are the cards he gives up, when he must give up so many."""
    held = hands_of(size).held
    on_offer = READINESS @ held - READINESS[VAMPIRE] * (held[VAMPIRE] - cards[VAMPIRE]).clip(0)
    # The root softens it: people differ in what they keep.
    return np.asarray(np.sqrt(ways(size, cards) / on_offer.clip(1) ** sum(cards)))


@cache
def paying_reputation(size: int, laid: Counts) -> Floats:
    """That he pays with reputation where a card from his hand would do."""
    spare = size - sum(laid) - (hands_of(size).held[VAMPIRE] - laid[VAMPIRE])
    return np.where(spare > 0, 0.1, 1.0)
