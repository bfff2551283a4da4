"""A tracker that also writes down what it is sure of, and when. Only its zeros are used: they are its proofs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Generic

import numpy as np
from numpy.typing import NDArray

from .tracker import Chances, K, Tracker


@dataclass(eq=False)
class Entry(Generic[K]):
    """One card that lay in a place in this turn. The sure entries of a place are all different cards, still there."""

    kinds: frozenset[K]
    """It is of one of these: several only for a card that was announced as "a bag"."""
    turn: int
    sure: bool = True
    deduced: bool = False


class Ledger(Tracker[K]):
    def __init__(self, cards: Sequence[K], sizes: Sequence[int], chances: Chances) -> None:
        super().__init__(cards, sizes, chances)
        self.turn = 0
        self.entries: list[list[Entry[K]]] = [[] for _ in sizes]
        self._kinds = list(cards)
        """By column."""
        self._alike: frozenset[K] = frozenset()
        """The kinds that are announced by one name."""

    def saw(self, place: int, kind: K, besides: Sequence[int] = ()) -> int:
        self._strike(place, kind)
        self._enter(place, kind)
        return super().saw(place, kind, besides)

    def saw_all(self, place: int, kinds: Iterable[K]) -> None:
        kinds = list(kinds)
        super().saw_all(place, kinds)
        self.entries[place] = []
        for kind in kinds:
            self._enter(place, kind)

    def move(self, kind: K, source: int, to: int) -> None:
        super().move(kind, source, to)
        self._strike(source, kind)
        self._enter(to, kind)

    def lift(self, source: int, rivalry: Chances | None = None) -> Chances:
        return self._left(source, super().lift(source, rivalry))

    def lift_seen(self, source: int, kind: K) -> Chances:
        return self._left(source, super().lift_seen(source, kind))

    def lift_one_of(self, source: int, kinds: Sequence[K]) -> Chances:
        self._alike = frozenset(kinds)
        return self._left(source, super().lift_one_of(source, kinds))

    def put(self, to: int, lifted: Chances) -> None:
        super().put(to, lifted)
        kinds = self._kinds_in(lifted)
        if len(kinds) == 1 or kinds == self._alike:
            self.entries[to].append(Entry(kinds, self.turn))

    def swap(self, place: int, other: int) -> None:
        super().swap(place, other)
        self.entries[place], self.entries[other] = self.entries[other], self.entries[place]

    def rename(self, old: K, new: K) -> None:
        def renamed(kinds: frozenset[K]) -> frozenset[K]:
            return kinds - {old} | {new} if old in kinds else kinds

        super().rename(old, new)
        self._kinds = [new if kind == old else kind for kind in self._kinds]
        self._alike = renamed(self._alike)
        for entries in self.entries:
            for entry in entries:
                entry.kinds = renamed(entry.kinds)

    def settle(self) -> None:
        """Enters what follows by elimination, and strikes out what can be true no longer. No card may be lifted."""
        possible = self._eliminate()
        certain = possible & (possible.sum(axis=0) == 1)
        for place, (may, must) in enumerate(zip(possible.tolist(), certain.tolist(), strict=True)):
            room = [kind for kind, there in zip(self._kinds, may, strict=True) if there]
            for entry in self.entries[place]:
                if entry.sure and len(entry.kinds) > 1:
                    entry.kinds = entry.kinds.intersection(room)
            self._enter_proved(place, [kind for kind, there in zip(self._kinds, must, strict=True) if there])
            self._keep_within(room, [place])
        self._keep_within(self._kinds, range(len(self.entries)))

    def _eliminate(self) -> NDArray[np.bool_]:
        """A full place has room for no other card, and a place that needs all its candidates has them."""
        possible, sizes = self.chances > 0, np.array(self.sizes)
        for place, entries in enumerate(self.entries):
            sure = [entry.kinds for entry in entries if entry.sure]
            if len(sure) == sizes[place]:
                kinds = frozenset[K]().union(*sure)
                possible[place] &= [kind in kinds for kind in self._kinds]
        before = None
        while before != (before := np.count_nonzero(possible)):
            certain = possible & (possible.sum(axis=0) == 1)
            possible &= certain | (certain.sum(axis=1) < sizes)[:, None]
            tight = possible.sum(axis=1) == sizes
            possible &= tight[:, None] | ~possible[tight].any(axis=0)
        self.chances *= possible
        self._balanced = False
        return possible

    def _enter_proved(self, place: int, proved: list[K]) -> None:
        entries = self.entries[place]
        for entry in entries:
            if entry.sure and len(entry.kinds) == 1 and min(entry.kinds) in proved:
                proved.remove(min(entry.kinds))
        for kind in proved:
            self._strike(place, kind, [entry for entry in entries if not entry.sure or len(entry.kinds) > 1])
            entries.append(Entry(frozenset([kind]), self.turn, deduced=True))

    def _keep_within(self, cards: Sequence[K], places: Sequence[int]) -> None:
        """Strikes out the oldest doubtful entries, until these places list no more of a kind than `cards` has."""
        listed = [(place, entry) for place in places for entry in self.entries[place]]
        if all(entry.sure for _, entry in listed):
            return
        left: Counter[K | None] = Counter(cards)
        left[None] = sum(left[kind] for kind in self._alike)
        for place, entry in sorted(listed, key=lambda each: (not each[1].sure, -each[1].turn)):
            needs: list[K | None] = [*entry.kinds] if len(entry.kinds) == 1 else []
            needs += [None] if entry.kinds <= self._alike else []
            if entry.sure or all(left[need] > 0 for need in needs):
                left.subtract(needs)
            else:
                self.entries[place].remove(entry)

    def _left(self, source: int, lifted: Chances) -> Chances:
        """Of two like cards only one can have gone."""
        kinds, entries = self._kinds_in(lifted), self.entries[source]
        if len(kinds) == 1:
            self._strike(source, min(kinds))
            return lifted
        for entry in {entry.kinds: entry for entry in entries if entry.sure and entry.kinds & kinds}.values():
            entry.sure = False
            if entry.kinds == kinds:
                entries.remove(entry)
        return lifted

    def _enter(self, place: int, kind: K) -> None:
        self.entries[place].append(Entry(frozenset([kind]), self.turn))

    def _strike(self, place: int, kind: K, among: Sequence[Entry[K]] | None = None) -> None:
        """Takes out the entry that a card of this kind is likeliest to be."""
        fitting = [entry for entry in (self.entries[place] if among is None else among) if kind in entry.kinds]
        if fitting:
            self.entries[place].remove(min(fitting, key=lambda entry: (not entry.sure, len(entry.kinds))))

    def _kinds_in(self, chances: Chances) -> frozenset[K]:
        return frozenset([kind for kind, chance in zip(self._kinds, chances.tolist(), strict=True) if chance])
