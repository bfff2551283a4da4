"""Backpropagation and Adam, for a network too small to need a library."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from nightcoach.bots.network import Floats, Network, Question

Places = NDArray[np.intp]


def blank(state: int, choice: int, hidden: tuple[int, int], dice: np.random.Generator) -> Network:
    """A network that corrects nothing yet."""
    first, second = hidden
    arrays = (
        dice.normal(0, state**-0.5, (state, first)),
        dice.normal(0, 2 * choice**-0.5, (choice, first)),
        np.zeros(first),
        dice.normal(0, (2 / first) ** 0.5, (first, second)),
        np.zeros(second),
        np.zeros(second),
    )
    return Network(*(array.astype(np.float32) for array in arrays))


class Batch:
    """Many questions, with the rows of all their choices in one array."""

    def __init__(self, questions: Sequence[Question]) -> None:
        states, choices, leanings = zip(*questions, strict=True)
        self.states: Floats = np.array(states, np.float32)
        self.choices: Floats = np.concatenate(choices, dtype=np.float32)
        self.leanings: Floats = np.concatenate(leanings, dtype=np.float32)
        counts = np.array([len(row) for row in leanings])
        self.starts: Places = counts.cumsum() - counts
        """Each question's first row."""
        self.owners: Places = np.repeat(np.arange(len(counts)), counts)
        """Each row's question."""

    def totals(self, rows: Floats) -> Floats:
        return np.add.reduceat(rows, self.starts)

    def log_chances(self, logits: Floats) -> Floats:
        shifted = logits - np.maximum.reduceat(logits, self.starts)[self.owners]
        return shifted - np.log(self.totals(np.exp(shifted)))[self.owners]


class Pass:
    """A batch on its way through a network, kept for the way back."""

    def __init__(self, network: Network, batch: Batch) -> None:
        self._network, self._batch = network, batch
        states = batch.states @ network.of_state + network.first_bias
        self._first = _rectified(batch.choices @ network.of_choice, states.take(batch.owners, 0))
        self._second = _rectified(self._first @ network.second, network.second_bias)
        self.logits: Floats = batch.leanings + self._second @ network.out

    def gradient(self, slopes: Floats) -> Network:
        """Of a loss that has these slopes in the logits."""
        network, batch = self._network, self._batch
        second = np.outer(slopes, network.out)
        second *= self._second > 0
        first = second @ network.second.T
        first *= self._first > 0
        by_state = batch.totals(first) if len(first) > len(batch.states) else first
        return Network(
            of_state=batch.states.T @ by_state,
            of_choice=batch.choices.T @ first,
            first_bias=by_state.sum(axis=0),
            second=self._first.T @ second,
            second_bias=second.sum(axis=0),
            out=slopes @ self._second,
        )


def _rectified(sums: Floats, bias: Floats) -> Floats:
    sums += bias
    return np.maximum(sums, 0, out=sums)


class Adam:
    def __init__(self, network: Network) -> None:
        self.network = network
        self._means = [np.zeros_like(array) for array in network]
        self._squares = [np.zeros_like(array) for array in network]
        self._steps = 0

    def descend(self, gradient: Network, rate: float) -> None:
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        arrays = []
        for array, slope, mean, square in zip(self.network, gradient, self._means, self._squares, strict=True):
            # The crumb keeps an idle weight's mean out of the subnormal numbers, which are slow.
            mean += 0.1 * (slope - mean) + 1e-20
            square += 0.001 * (slope * slope - square)
            arrays.append(array - rate * mean / (np.sqrt(square) + 1e-6))
        self.network = Network(*arrays)
