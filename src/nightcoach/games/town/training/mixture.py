"""Sorts players into styles by their choices: a mixture of logit models, fitted by expectation and maximisation."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from nightcoach.games.town.bots.hands import Floats

ROUNDS = 30
VARIETY = 0.15
"""People differ more than bots do, so this share of them is spread evenly over the styles."""
RIDGE = 1.0
"""How hard each weight of a style is pulled towards everybody's. It keeps every move possible."""


class Deed(NamedTuple):
    """One choice among options."""

    player: int
    sways: Sequence[Sequence[float]]
    """For each option, the numbers that a style weighs."""
    ways: Sequence[float]
    """In how many ways he could take each."""
    taken: int

    @classmethod
    def whether(cls, player: int, sways: Sequence[float], did: bool) -> Deed:
        return cls(player, ([0] * len(sways), sways), (1, 1), did)


class _Habit:
    def __init__(self, deeds: Sequence[Deed], styles: int) -> None:
        counts = np.array([len(deed.ways) for deed in deeds])
        self._players, self._starts = np.array([deed.player for deed in deeds]), counts.cumsum() - counts
        self._sways = np.array([row for deed in deeds for row in deed.sways], float)
        self._ways = np.array([ways for deed in deeds for ways in deed.ways], float)
        self._owners = np.repeat(range(len(deeds)), counts)
        self._taken = self._starts + [deed.taken for deed in deeds]
        self._common = np.zeros(self._sways.shape[1])
        for _ in range(ROUNDS):
            self._common += self._step(self._common, np.ones(len(deeds)), 0 * self._common)
        self.weights = np.tile(self._common, (styles, 1))

    def learn(self, belonging: Floats) -> None:
        """`belonging` is by style and player."""
        for weights, members in zip(self.weights, belonging, strict=True):
            weights += self._step(weights, members[self._players], self._common)

    def logs(self, players: int) -> Floats:
        """By style and player, the logarithm of the chance of all that he did."""
        logs = [np.log(self._chances(weights)[self._taken]) for weights in self.weights]
        return np.array([np.bincount(self._players, row, players) for row in logs])

    def _chances(self, weights: Floats) -> Floats:
        odds = self._ways * np.exp(self._sways @ weights)
        return np.asarray(odds / np.add.reduceat(odds, self._starts)[self._owners])

    def _step(self, weights: Floats, counted: Floats, centre: Floats) -> Floats:
        """Of Newton's method."""
        chances = self._chances(weights)
        unusual = self._sways - np.add.reduceat(chances[:, None] * self._sways, self._starts)[self._owners]
        slope = counted @ unusual[self._taken] - RIDGE * (weights - centre)
        bend = unusual.T * (counted[self._owners] * chances) @ unusual + RIDGE * np.eye(len(weights))
        step = np.linalg.solve(bend, slope)
        return np.asarray(step / max(1, abs(step).max()))


def fit(deeds: Mapping[str, Sequence[Deed]], allowed: Floats, seed: int) -> tuple[Floats, dict[str, Floats]]:
    """The styles' shares, and their weights in each habit. `allowed` is 1 where a style may be a player's, or 0."""
    styles, players = allowed.shape
    habits = {name: _Habit(deeds[name], styles) for name in sorted(deeds)}
    belonging = allowed * np.random.default_rng(seed).random(allowed.shape) ** 8
    for _ in range(ROUNDS):
        belonging /= belonging.sum(axis=0)
        shares = (1 - VARIETY) * belonging.mean(axis=1) + VARIETY / styles
        logs = np.where(allowed, np.log(shares)[:, None], -np.inf)
        for habit in habits.values():
            habit.learn(belonging)
            logs += habit.logs(players)
        belonging = np.exp(logs - logs.max(axis=0))
    return shares, {name: habit.weights for name, habit in habits.items()}
