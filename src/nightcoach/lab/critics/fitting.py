"""Fits a `Scorer`, so that the chances that it gives rival rows come near the wanted ones."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from nightcoach.bots.search.scorer import Floats, Layers, Scorer

from .playing import LONGEST, Asked, Places, Sheet, Story

T = TypeVar("T")

HIDDEN = (48, 24)
RATE = 0.006
DECAY = 0.05
"""Of the weights, so that a rare fact counts for little."""
TRACE = 0.7
"""The λ of TD(λ). A turn's prospects are learnt from those of the turns after it, each this much less than the last."""


def fit_habits(sheet: Sheet, asked: Sequence[Asked], seed: int) -> Scorer:
    pupil = _Pupil(sheet, seed)
    for batch, left in _batches(asked, 128, 6, pupil.dice):
        wanted = np.array([chance for each in batch for chance in each.odds], np.float32)
        counts = np.array([len(each.odds) for each in batch])
        pupil.learn(np.concatenate([each.rows for each in batch]), counts, lambda _: wanted, left)  # noqa: B023
    return pupil.scorer()


def fit_prospects(sheet: Sheet, real: Sequence[Story], quick: Sequence[Story], seed: int) -> Scorer:
    """It is made as sure of itself as the real games bear out."""
    pupil = _Pupil(sheet, seed)
    for batch, left in _batches([*real, *quick], 16, 10, pupil.dice):
        pupil.learn(*_joined(batch), lambda chances: _later_chances(batch, chances), left)  # noqa: B023
    if not real:
        return pupil.scorer()
    scores = np.concatenate([pupil.forward(story.rows)[-1] for story in real])
    counts, came_true = _joined(real)[1], np.concatenate([story.endings == 0 for story in real])
    scales = np.arange(0.7, 1.5, 0.025)
    return pupil.scorer(max(scales, key=lambda by: np.log(_softmax(by * scores, counts)[came_true] + 1e-9).sum()))


class _Pupil:
    """Learns by Adam. A number's vector is the sum of a step for it and for each lower one, so neighbours are alike."""

    def __init__(self, sheet: Sheet, seed: int) -> None:
        self._sheet, self._words = sheet, list(sheet.words)
        self.dice = dice = np.random.default_rng(seed)
        self._steps = np.eye(len(self._words), dtype=np.float32)
        for place, (column, fact) in enumerate(self._words):
            if isinstance(fact, int):
                self._steps[place] = [it == column and isinstance(n, int) and n <= fact for it, n in self._words]
        first, second = HIDDEN
        sizes = (((len(self._words), first), 0.04), ((first, second), first**-0.5), (second, 0), (second, second**-0.5))
        self._layers = Layers(*(dice.normal(0, spread, size).astype(np.float32) for size, spread in sizes))
        self._means = [np.zeros_like(array) for array in self._layers]
        self._squares = [np.zeros_like(array) for array in self._layers]
        self._count = 0

    def forward(self, rows: Places) -> tuple[Floats, Floats, Floats, Floats]:
        facts, second, bias, out = self._layers
        present = np.zeros((len(rows), len(facts)), np.float32)
        np.put_along_axis(present, rows, 1, axis=1)
        lower = np.maximum(present @ (self._steps @ facts), 0)
        upper = np.maximum(lower @ second + bias, 0)
        return present, lower, upper, upper @ out

    def learn(self, rows: Places, counts: NDArray[np.intp], wanted: Callable[[Floats], Floats], left: float) -> None:
        """So many rows at a time are rivals. `wanted` is given their chances, and `left` is of the whole course."""
        present, lower, upper, scores = self.forward(rows)
        chances = _softmax(scores, counts)
        slopes = ((chances - wanted(chances)) / len(counts)).astype(np.float32)
        to_upper = np.outer(slopes, self._layers.out) * (upper > 0)
        to_lower = (to_upper @ self._layers.second.T) * (lower > 0)
        gradient = self._steps.T @ (present.T @ to_lower), lower.T @ to_upper, to_upper.sum(axis=0), slopes @ upper

        self._count += 1
        rate = RATE * left * min(1, self._count / 100)
        for array, slope, mean, square in zip(self._layers, gradient, self._means, self._squares, strict=True):
            # The crumbs keep an idle weight out of the subnormal numbers, which are slow.
            mean += 0.1 * (slope - mean) + 1e-20
            square += max(0.002, 1 / self._count) * (slope * slope - square) + 1e-20
            array -= rate * (mean / (np.sqrt(square) + 1e-5) + DECAY * array - 1e-12)

    def scorer(self, scale: float = 1.0) -> Scorer:
        layers = self._layers._replace(facts=self._steps @ self._layers.facts, out=scale * self._layers.out)
        return Scorer(self._sheet.columns, self._words, layers)


def _batches(items: Sequence[T], size: int, rounds: int, dice: np.random.Generator) -> Iterator[tuple[list[T], float]]:
    order = np.concatenate([dice.permutation(len(items)) for _ in range(rounds)]).tolist()
    for start in range(0, len(order), size):
        yield [items[place] for place in order[start : start + size]], 1 - start / len(order)


def _joined(stories: Sequence[Story]) -> tuple[Places, NDArray[np.intp]]:
    return np.concatenate([it.rows for it in stories]), np.concatenate([np.bincount(it.turns) for it in stories])


def _softmax(scores: Floats, counts: NDArray[np.intp]) -> Floats:
    starts = counts.cumsum() - counts
    odds: Floats = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), counts))
    return np.asarray(odds / np.repeat(np.add.reduceat(odds, starts), counts))


def _later_chances(stories: Sequence[Story], chances: Floats) -> Floats:
    wanted, start = [], 0
    for rows, turns, endings in stories:
        last = int(turns[-1]) + 1
        by_turn = np.zeros((last, endings.max() + 1), np.float32)
        by_turn[turns, endings] = chances[start : (start := start + len(rows))]
        later = _traces()[:last, :last] @ by_turn
        later[:, 0] += 1 - later.sum(axis=1)
        wanted.append(later[turns, endings])
    return np.concatenate(wanted)


@cache
def _traces() -> Floats:
    """By two turns, the weight of the later for the earlier. What is left over goes to the game's true end."""
    ahead = np.arange(LONGEST) - np.arange(LONGEST)[:, None]
    return np.where((ahead > 0) & (ahead < 40), (1 - TRACE) * TRACE ** (ahead.clip(1) - 1), 0).astype(np.float32)
