"""Hands as sorted tuples of kinds: a card has no identity that could be followed through a shuffle."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from itertools import groupby
from typing import TypeVar, cast

C = TypeVar("C", bound=str)
F = TypeVar("F", bound=Callable[..., object])


def _remembered(function: F) -> F:
    """With few kinds of card, few different hands occur, and looking one up is quicker than making it."""
    return cast(F, lru_cache(maxsize=8192)(function))


@_remembered
def plus(hand: tuple[C, ...], cards: tuple[C, ...]) -> tuple[C, ...]:
    return tuple(sorted(hand + cards))


@_remembered
def minus(hand: tuple[C, ...], cards: tuple[C, ...]) -> tuple[C, ...]:
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return tuple(rest)


@_remembered
def kinds(hand: tuple[C, ...]) -> tuple[C, ...]:
    return tuple(dict.fromkeys(hand))


@_remembered
def selections(hand: tuple[C, ...], least: int, most: int) -> tuple[tuple[C, ...], ...]:
    """Every different way to take from `least` to `most` cards out of a sorted hand, the smallest first."""
    found: list[tuple[C, ...]] = [()]
    for kind, copies in groupby(hand):
        count = len(list(copies))
        found = [cards + (kind,) * n for cards in found for n in range(min(count, most - len(cards)) + 1)]
    return tuple(sorted((cards for cards in found if len(cards) >= least), key=lambda cards: (len(cards), cards)))
