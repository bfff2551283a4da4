"""Who is with whom: the deals of sides that are still possible, weighted by the gossip and by what only I know."""

from __future__ import annotations

from functools import cache

import numpy as np

from nightcoach.games.coach.cards import Side
from nightcoach.kernel.prompts import Seat

from . import gossip
from .tracker import Chances

MOST_SUSPICION = 20
"""The odds that private hints may add up to, either way."""


class Sides:
    def __init__(self, players: int, own: Side = "order") -> None:
        self.players = players
        self.own = own
        """My side. An onlooker counts from the Order."""
        self.gossip = gossip.silence(players)
        self.known: dict[Seat, Side] = {}
        self._suspicions = [1.0] * players
        """By seat, the odds of the Order from what he has shown to me alone."""
        self._private = np.ones(len(gossip.deals(players)))
        self._allies = _counting(players, own)
        self._ally: tuple[Chances | None, list[float]] = None, []
        """With the gossip's weights that it was worked out from."""

    @property
    def chances(self) -> Chances:
        """Of each deal. It is 0 exactly for those that go against a side that I have seen."""
        weights = self._private * self.gossip.weights
        chances: Chances = weights / self._private.dot(self.gossip.weights)
        return chances

    @property
    def ally(self) -> list[float]:
        """By seat, the chance that he is on my side."""
        weights = self.gossip.weights
        if self._ally[0] is not weights:
            *allied, total = weights.dot(self._allies).tolist()
            self._ally = weights, [min(1.0, weight / total) for weight in allied]
        return self._ally[1]

    @property
    def together(self) -> list[list[float]]:
        """For each two seats, the chance that they are on one side."""
        together: list[list[float]] = self.chances.dot(_pairs(self.players)).reshape(self.players, -1).tolist()
        return together

    def reputed_with(self, seat: Seat) -> list[float]:
        """For each seat, the chance that it is on this one's side, by the gossip alone."""
        weights, start = self.gossip.weights, seat * self.players
        chances: list[float] = (
            weights.dot(_pairs(self.players)[:, start : start + self.players]) / weights.sum()
        ).tolist()
        return chances

    def members(self, side: Side) -> Chances:
        """By deal and seat, 1 if he is on this side."""
        return _counting(self.players, side)[:, :-1]

    def possible(self, side: Side) -> Chances:
        """As `members`, for the deals that agree with every side that I have seen."""
        return self.members(side)[self._private > 0]

    def is_proved(self, seat: Seat) -> bool:
        """Whether every deal that is still possible puts him on the same side."""
        return len(set(self.possible("order")[:, seat])) == 1

    def by_count(self, seat: Seat, other: Seat) -> float:
        """The chance that the two are on one side, from the sides that I have seen and nothing else."""
        return float(_pairs(self.players)[self._private > 0, seat * self.players + other].mean())

    def saw(self, seat: Seat, side: Side) -> None:
        self.known[seat] = side
        self._weigh(self.members(side)[:, seat])

    def suspect(self, seat: Seat, side: Side, odds: float) -> None:
        before = self._suspicions[seat]
        after = before * odds if side == "order" else before / odds
        self._suspicions[seat] = after = min(MOST_SUSPICION, max(1 / MOST_SUSPICION, after))
        self._weigh((after / before) ** (self.members("order")[:, seat] - 0.5))

    def _weigh(self, likelihood: Chances) -> None:
        self._private = self._private * likelihood
        self._allies = self._private[:, None] * _counting(self.players, self.own)
        self._ally = None, []


@cache
def _counting(players: int, side: Side) -> Chances:
    """By deal, 1 for each seat of this side, and a last 1 that counts the deal itself."""
    deals = gossip.deals(players)
    return np.column_stack([deals if side == "order" else 1 - deals, np.ones(len(deals))])


@cache
def _pairs(players: int) -> Chances:
    deals = gossip.deals(players)
    same: Chances = (deals[:, :, None] == deals[:, None, :]).reshape(len(deals), -1).astype(float)
    return same
