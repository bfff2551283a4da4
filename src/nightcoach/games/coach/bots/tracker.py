"""Where some face-down cards may be: for each card, its chance of lying in each place.

The chances are estimates, but a zero is a proof: no step here takes a true place to zero.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

Chances = NDArray[np.float64]
K = TypeVar("K", bound=str)

TINY = 1e-9
ALL_BUT_SURE = 0.995
NEXT_TO_NOTHING = 1e-30


class Tracker(Generic[K]):
    def __init__(self, cards: Sequence[K], sizes: Sequence[int], chances: Chances) -> None:
        self.cards = tuple(cards)
        """By column, as they were dealt."""
        self.copies: dict[K, list[int]] = {}
        for card, kind in enumerate(cards):
            self.copies.setdefault(kind, []).append(card)
        self.sizes = list(sizes)
        self.chances: Chances = chances
        """A row a place, a column a card."""
        self._balanced = True

    def holds(self, place: int, kind: K) -> float:
        """The chance of at least one. Where one copy is absent, it leaves more room for the next."""
        some, size = 0.0, self.sizes[place] + TINY
        for card in self.copies.get(kind, ()):
            some += (1 - some) * min(1, self.chances.item(place, card) / (1 - some / size))
        return some

    def expected(self, place: int, kind: K) -> float:
        """How many."""
        return float(sum([self.chances.item(place, card) for card in self.copies.get(kind, ())]))

    def counts(self, place: int, cards: Sequence[int]) -> list[float]:
        """The chance that none of these cards lies here, that one does, and so on."""
        counts = [1.0]
        for card in cards:
            here = min(1.0, self.chances.item(place, card))
            counts = [
                without * (1 - here) + fewer * here for without, fewer in zip([*counts, 0], [0, *counts], strict=True)
            ]
        return counts

    def held(self, place: int) -> dict[K, float]:
        """The chance of at least one, for each kind that may lie here."""
        return {kind: chance for kind in self.copies if (chance := self.holds(place, kind))}

    def saw(self, place: int, kind: K, besides: Sequence[int] = ()) -> int:
        """A card of this kind lies here. Gives the column that now stands for it."""
        chances = self.chances
        copies = [card for card in self.copies[kind] if card not in besides] if besides else self.copies[kind]
        for card in copies:
            if chances.item(place, card) == 1 and (len(copies) == 1 or np.count_nonzero(chances[:, card]) == 1):
                return card
        if len(copies) == 1:
            seen = copies[0]
        else:
            shares = self._which(place, copies)
            seen = copies[shares.index(max(shares))]
            # Copies look alike. If it was another one, that one now stands for the copy that we picked.
            for card, share in zip(copies, shares, strict=True):
                if card != seen and share:
                    chances[:, card] += share * (chances[:, seen] - chances[:, card])
        self._fix(seen, place)
        return seen

    def saw_all(self, place: int, kinds: Iterable[K]) -> None:
        """These cards lie here, and no others."""
        seen: list[int] = []
        for kind in kinds:
            seen.append(self.saw(place, kind, seen))
        if sum(self.chances[place].tolist()) != len(seen):
            self.chances[place] = 0
            for card in seen:
                self.chances[place, card] = 1
            # What is not here is the likelier to be in each of its other places.
            self.chances /= np.add.reduce(self.chances) + NEXT_TO_NOTHING
            self._balanced = False

    def doubt(self, place: int, kind: K, factor: float) -> None:
        """Multiplies the odds that this kind lies here. Zero rules it out."""
        for card in self.copies.get(kind, ()):
            self.chances[place, card] *= factor
        self._balanced = False

    def told(self, place: int, cards: Sequence[int], count: int, chance: float, more: float) -> None:
        """With this chance, the likeliest `count` of these cards lie here. `more` multiplies the odds of the rest."""
        chance = min(chance, ALL_BUT_SURE)
        ranked = sorted(cards, key=lambda card: -self.chances.item(place, card))
        for card in ranked[:count]:
            self.chances[:, card] *= 1 - chance
            self.chances[place, card] += chance
        self.chances[place, ranked[count:]] *= more
        self._balanced = False

    def move(self, kind: K, source: int, to: int) -> None:
        self._fix(self.saw(source, kind), to)
        self.sizes[source] -= 1
        self.sizes[to] += 1

    def lift(self, source: int, rivalry: Chances | None = None) -> Chances:
        """Takes an unseen card, and gives each card's chance of being the one.

        A row of `rivalry` has the chance that each other card is picked before that one. Left out, all are alike.
        """
        row, others = self.chances[source], self.sizes[source] - 1
        if rivalry is None or not others:
            lifted: Chances = row / (others + 1)
        else:
            # Until the next balance, a card that both parties to a trade may have given can count for more than one.
            lifted = row * np.multiply.reduce(1 - rivalry * np.minimum(row, 1), 1)
            lifted = np.minimum(lifted / (sum(lifted.tolist()) + NEXT_TO_NOTHING), row * ALL_BUT_SURE)
        row -= lifted
        self.sizes[source] = others
        return lifted

    def lift_seen(self, source: int, kind: K) -> Chances:
        lifted = np.zeros(self.chances.shape[1])
        card = self.saw(source, kind)
        lifted[card], self.chances[source, card] = 1, 0
        self.sizes[source] -= 1
        return lifted

    def lift_one_of(self, source: int, kinds: Sequence[K]) -> Chances:
        """Takes a card that is known to be of one of these kinds."""
        cards = [card for kind in kinds for card in self.copies.get(kind, ())]
        lifted = np.zeros(self.chances.shape[1])
        shares = self._which(source, cards)
        for card, share in zip(cards, shares, strict=True):
            lifted[card] = share
            self.chances[:, card] *= sum([other for rival, other in zip(cards, shares, strict=True) if rival != card])
        self.sizes[source] -= 1
        return lifted

    def put(self, to: int, lifted: Chances) -> None:
        self.chances[to] += lifted
        self.sizes[to] += 1
        self._balanced = False

    def swap(self, place: int, other: int) -> None:
        """Two places of one size change cards."""
        self.chances[[place, other]] = self.chances[[other, place]]

    def blur(self, share: float) -> None:
        """Forgets a part of everything."""
        sizes = np.array(self.sizes)
        self.chances += share * (sizes[:, None] / sizes.sum() - self.chances)
        self._balanced = False

    def rename(self, old: K, new: K) -> None:
        self.copies[new] += self.copies.pop(old)

    def balance(self, rounds: int = 3) -> None:
        if not self._balanced:
            self.chances, self._balanced = balanced(self.chances, self.sizes, rounds), True

    def _which(self, place: int, cards: Sequence[int]) -> list[float]:
        """Given that one of these cards lies here, the chance that it is each."""
        odds = [chance / (max(0, 1 - chance) + TINY) for chance in [self.chances.item(place, card) for card in cards]]
        total = sum(odds)
        return [each / total for each in odds] if total else [1 / len(cards)] * len(cards)

    def _fix(self, card: int, place: int) -> None:
        self.chances[:, card] = 0
        self.chances[place, card] = 1
        self._balanced = False


def balanced(chances: Chances, sizes: Sequence[int], rounds: int) -> Chances:
    """The chances, scaled until each card is somewhere and each place is full (Sinkhorn's method)."""
    possible = np.sign(chances)
    certain = possible * (np.add.reduce(possible) == 1)
    room = np.subtract(sizes, np.add.reduce(certain, 1))
    loose = np.maximum(chances, TINY) * (possible - certain)
    filled = np.add.reduce(loose, 1)
    for left in reversed(range(rounds)):
        places = room / (filled + NEXT_TO_NOTHING)
        cards = 1 / (places.dot(loose) + NEXT_TO_NOTHING)
        filled = loose.dot(cards) if left else filled
    scaled: Chances = loose * cards * places[:, None] + certain
    return scaled
