"""The ways in which people play, and how likely each makes a move. None rules a legal move out.

A style covers all of a player's habits, so how he asks and defends also tells how he bluffs. For each habit, the
logarithm of the odds that he does the thing is a weighted sum of what is so. `training/fitting.py` fits the weights.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
from msgspec import Struct

from .hands import DEFENSE, PAIRS, VAMPIRE, Counts, Floats, Rows, hands_of, larger, smaller, ways


class Likelihoods(Struct, frozen=True):
    shares: list[float]
    """Of the players who have each style."""
    habits: dict[str, list[list[float]]]
    """By habit and style, the weights of what the function of that name gives.

    Those of laying and discarding are of the kinds of card that he parts with.
    """
    usual: list[float]
    """The mean of what `bluffing` gives."""


class Plight(NamedTuple):
    """All that a habit minds of a hand."""

    vampires: int
    """Up to three."""
    townsfolk: int
    """Up to three."""

    @classmethod
    def of(cls, hand: Sequence[int]) -> Plight:
        return cls(min(hand[VAMPIRE], 3), min(sum(hand) - hand[VAMPIRE], 3))


class Occasion(NamedTuple):
    """What sways a player in an exchange, apart from his hand. The chances are `roughly` given."""

    asked: bool = False
    suspected: float = 0.75
    """The chance that he holds a vampire."""
    suspects: bool = False
    """That his partner does."""
    caught: bool = False
    """Already, in this turn."""
    last_point: bool = False
    partners_last_point: bool = False
    partners_challenges: float = 0.5
    duel: bool = False
    known: bool = False
    """That he holds a vampire."""
    expected: float = 1.0
    """How many he is taken to hold, in halves and up to three."""
    lied_last: int = 0
    """1 if the last pair of his that was seen was a lie, and -1 if not."""


class Opening(NamedTuple):
    """The same, for a player who may ask for an exchange."""

    suspected: float
    others_challenges: float
    duel: bool
    again: bool
    """He has asked somebody in this turn."""


def roughly(chance: float) -> float:
    """So that few tables are needed."""
    return round(4 * chance) / 4


def asking(plight: Plight, opening: Opening) -> tuple[float, ...]:
    """What sways him to ask for an exchange in his turn."""
    clean, forced = not plight.vampires, plight.townsfolk < 2
    return 1, clean, forced, plight.townsfolk < 3, plight.vampires > 1, *opening, *(clean * each for each in opening)


def refusing(plight: Plight) -> tuple[float, ...]:
    """To refuse one."""
    return 1, plight.townsfolk < 2


def bluffing(plight: Plight, occasion: Occasion) -> tuple[float, ...]:
    """To lay a vampire which he could have kept."""
    return 1, plight.vampires > 1, plight.vampires > 2, plight.townsfolk < 3, *occasion


def doubling() -> tuple[float, ...]:
    """To lay two, where one would do."""
    return (1,)


def challenging(plight: Plight, laid: int, occasion: Occasion) -> tuple[float, ...]:
    """To challenge his partner, when he has laid so many vampires himself."""
    lied, kept = laid > 0, plight.vampires > laid
    return 1, lied, kept, plight.townsfolk < 3, *occasion, lied * occasion.suspected, lied * occasion.asked


def defending(plight: Plight) -> tuple[float, ...]:
    """To defend if he can."""
    return 1, plight.vampires > 0, plight.vampires > 1


def paying() -> tuple[float, ...]:
    """To pay with reputation where a card from his hand would do."""
    return (1,)


def chance(log_odds: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-log_odds)))


FILE = Path(__file__).with_name("likelihoods.json")
FITTED = msgspec.json.decode(FILE.read_bytes(), type=Likelihoods)
_WEIGHTS = {habit: np.array(weights).T for habit, weights in FITTED.habits.items()}
PRIOR: Floats = np.array(FITTED.shares) / sum(FITTED.shares)
"""The chance of each style, before anything is known of a player."""
VAMPIRES_IN = np.array([pair[VAMPIRE] for pair in PAIRS])
PLIGHTS = tuple(Plight(*numbers) for numbers in product(range(4), repeat=2))


def _by_style(habit: str, sways: Sequence[object]) -> Floats:
    return chance(np.array(sways, float) @ _WEIGHTS[habit])


USUAL_BLUFFING = _by_style("bluffing", FITTED.usual)
_PAYING = _by_style("paying", paying())


@cache
def plights(size: int) -> Rows:
    """By hand, its place in `PLIGHTS`."""
    return np.array([PLIGHTS.index(Plight.of(hand)) for hand in hands_of(size).row])


@lru_cache(maxsize=2048)
def vampires_laid(occasion: Occasion, challenged: bool | None) -> Floats:
    """The chance that he lays no vampire, one and two, and then gives this answer: each by plight and style."""
    if challenged is not None:
        return vampires_laid(occasion, None) * answers(occasion, challenged)
    vampires, townsfolk = np.array(PLIGHTS).T[:, :, None]
    free = _by_style("bluffing", [bluffing(plight, occasion) for plight in PLIGHTS])
    lies = np.where(townsfolk < 2, 1.0, free * (vampires > 0))
    twice = np.where(townsfolk < 1, 1.0, _by_style("doubling", doubling()) * (vampires > 1))
    return np.stack([1 - lies, lies * (1 - twice), lies * twice])


@lru_cache(maxsize=1024)
def answers(occasion: Occasion, challenged: bool) -> Floats:
    """That he gives this answer: by the vampires that he has laid, plight and style."""
    chances = _by_style("challenging", [[challenging(each, laid, occasion) for each in PLIGHTS] for laid in range(3)])
    return chances if challenged else 1 - chances


@lru_cache(maxsize=1024)
def parting(how: str, size: int, cards: Counts) -> Floats:
    """That he picks these cards, of those with as many vampires. This table and those below are by hand and style."""
    readiness = _WEIGHTS[how]

    def handy(option: Counts) -> Floats:
        return np.outer(ways(size, option), np.exp(np.dot(option, readiness)))

    options = [option for option in hands_of(sum(cards)).row if option[VAMPIRE] == cards[VAMPIRE]]
    return np.asarray(handy(cards) / np.sum(list(map(handy, options)), axis=0).clip(1e-300))


def laying(size: int, laid: Floats, pair: Counts) -> Floats:
    """That he lays this pair, given his `vampires_laid`."""
    return np.asarray(laid[pair[VAMPIRE]].take(plights(size), 0) * parting("laying", size, pair))


def leaving(size: int, laid: Floats) -> Floats:
    """For each of `PAIRS` the same, by the hand that is left."""
    cases, picking = _left(size)
    return np.asarray(laid.reshape(-1, len(PRIOR)).take(cases, 0) * picking)


@cache
def _left(size: int) -> tuple[Rows, Floats]:
    whole = [larger(size - 2, pair) for pair in PAIRS]
    cases = VAMPIRES_IN[:, None] * len(PLIGHTS) + plights(size)[whole]
    return cases, np.stack([parting("laying", size, pair)[rows] for pair, rows in zip(PAIRS, whole, strict=True)])


def asks(size: int, did: bool, opening: Opening) -> Floats:
    return _asks(did, opening).take(plights(size), 0)


@cache
def _asks(did: bool, opening: Opening) -> Floats:
    chances = _by_style("asking", [asking(plight, opening) for plight in PLIGHTS])
    return chances if did else 1 - chances


@cache
def refuses(size: int, did: bool) -> Floats:
    chances = _by_style("refusing", list(map(refusing, PLIGHTS)))[plights(size)]
    return chances if did else 1 - chances


@cache
def defends(size: int, did: bool, kind: int = DEFENSE) -> Floats:
    """That he answers an investigation with a card of this kind, or does not."""
    able = hands_of(size).held[kind, :, None] > 0
    chances: Floats = _by_style("defending", list(map(defending, PLIGHTS)))[plights(size)] * able
    return chances if did else 1 - chances


@cache
def pays_cards(size: int, laid: Counts, cards: Counts) -> Floats:
    """That he pays these for being caught with `laid`."""
    return np.asarray(parting("discarding", size - sum(laid), cards)[smaller(size, laid)] * (1 - _PAYING))


@cache
def pays_reputation(size: int, laid: Counts) -> Floats:
    spare = size - sum(laid) - (hands_of(size).held[VAMPIRE] - laid[VAMPIRE])
    return np.where(spare[:, None] > 0, _PAYING, 1.0)
