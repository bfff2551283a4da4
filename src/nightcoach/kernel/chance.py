"""What the rules ask of chance, and the dice that answer."""

from __future__ import annotations

import secrets
from collections import Counter
from hashlib import shake_128
from operator import itemgetter
from struct import unpack

from msgspec import Struct

from .prompts import Word

Outcome = tuple[Word, ...]


class Pick(Struct, frozen=True, gc=False):
    """One of these cards, each as likely as any other. The scene is sent the card."""

    cards: tuple[Word, ...]

    def allows(self, outcome: Outcome) -> bool:
        return len(outcome) == 1 and outcome[0] in self.cards


class Shuffle(Struct, frozen=True, gc=False):
    """These cards in a random order. The scene is sent a tuple."""

    cards: tuple[Word, ...]

    def allows(self, outcome: Outcome) -> bool:
        return Counter(outcome) == Counter(self.cards)


Chance = Pick | Shuffle


class Dice(Struct, frozen=True, gc=False):
    """Outcomes as a hash of a key and the step of the game.

    There is no state to copy, and the outcomes that a player has seen say nothing about the others.
    """

    key: bytes

    @classmethod
    def from_seed(cls, seed: int | None) -> Dice:
        return cls(secrets.token_bytes(32) if seed is None else b"%x" % seed)

    def roll(self, chance: Chance, step: int) -> Outcome:
        stream = shake_128(b"%b/%d" % (self.key, step))
        cards = chance.cards
        if type(chance) is Pick:
            return (cards[int.from_bytes(stream.digest(8)) % len(cards)],)
        ranks = unpack(f"<{len(cards)}Q", stream.digest(8 * len(cards)))
        return itemgetter(*sorted(range(len(cards)), key=ranks.__getitem__))(cards) if len(cards) > 1 else tuple(cards)
