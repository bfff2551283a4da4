"""The small network of a search. It scores rows of plain facts, and the better of rival rows is the likelier."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from itertools import chain, cycle
from math import exp
from operator import getitem
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Fact = str | int | None
Row = tuple[Fact, ...]
"""A fact for each column. None is one that does not apply."""
Floats = NDArray[np.floating[Any]]

REMEMBERED = 30_000


class Layers(NamedTuple):
    facts: Floats
    """A vector for each column's each fact. The first layer is their sum."""
    second: Floats
    bias: Floats
    out: Floats


class Scorer:
    def __init__(self, columns: Sequence[str], words: Sequence[tuple[str, Fact]], layers: Layers) -> None:
        """`words` names the column and the fact of each of the layers' vectors."""
        self.words = words
        # In double precision, a row's score does not depend on the rows that it is worked out with.
        self.layers = Layers(*(array.astype(np.float64) for array in layers))
        self._vectors = np.vstack([self.layers.facts, np.zeros_like(layers.facts[0])])
        self._places = [
            _Places({fact: place for place, (name, fact) in enumerate(words) if name == column}) for column in columns
        ]
        self._scores: dict[Row, float] = {}

    def chances(self, rows: Sequence[Row]) -> list[float]:
        odds = list(map(exp, self.scores(rows)))
        total = sum(odds)
        return [each / total for each in odds]

    def scores(self, rows: Sequence[Row]) -> list[float]:
        """Many at once cost little more than one."""
        if len(self._scores) > REMEMBERED:
            self._scores = {}
        known = self._scores
        if new := [row for row in rows if row not in known]:
            _, second, bias, out = self.layers
            places = np.fromiter(map(getitem, cycle(self._places), chain.from_iterable(new)), np.intp)
            first = self._vectors.take(places.reshape(len(new), -1).T, axis=0).sum(axis=0)
            scores = np.maximum(np.maximum(first, 0).dot(second) + bias, 0).dot(out)
            known.update(zip(new, scores.tolist(), strict=True))
        return [known[row] for row in rows]

    def to_arrays(self, name: str) -> dict[str, Any]:
        arrays = {f"{name}_{field}": array.astype(np.float16) for field, array in self.layers._asdict().items()}
        return arrays | {f"{name}_words": np.frombuffer(json.dumps(self.words).encode(), np.uint8)}

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, Any], name: str, columns: Sequence[str]) -> Scorer:
        words = [(column, fact) for column, fact in json.loads(arrays[f"{name}_words"].tobytes())]
        return cls(columns, words, Layers(*(arrays[f"{name}_{field}"] for field in Layers._fields)))


class _Places(dict[Fact, int]):
    """A number that was never trained on counts as the nearest that was. A pack's word counts for nothing."""

    def __missing__(self, fact: Fact) -> int:
        numbers = [number for number in self if isinstance(number, int)]
        if isinstance(fact, int) and numbers:
            return self[min(numbers, key=lambda number: abs(number - fact))]
        return -1
