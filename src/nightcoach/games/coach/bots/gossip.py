"""What the whole table can make of people's conduct: a weight on every deal of sides, from public facts alone.

A deed is judged by what its doer could know: the gossip so far, and the sides that he has seen. One who only follows
the crowd thus adds nothing to it, and no rumour feeds on itself. Nor is anybody taken to be honest. Each player is
guarded, frank, careless or a liar. That is inferred along with his side, and may change at any deed.
"""

from __future__ import annotations

from functools import cache, lru_cache
from itertools import product

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from nightcoach.games.coach.cards import side_size
from nightcoach.kernel.prompts import Seat

from .habits import HABITS, Habits
from .tracker import Chances

NEVER_SURE = 1e-6
"""No amount of conduct is proof."""
AIMLESS = 0.2
"""The odds of a table where no deed has anything to do with sides. They keep a bot from reading much into chance."""
WORDS = {"with_you": 0.4, "against_you": 0.8, "trade_with_me": 0.3, "will_trade": 0.3, "wont_trade": 0.6}
"""How strongly each claim goes with trust, as `Habits` says of deeds. Talk is cheap."""

_BY_TABLE = np.repeat(np.eye(3), (4, 4, 1), axis=1)
"""Sums over the characters: four at a plain table, four at a motley one, and one at a table where all is chance."""


class Gossip(Struct, frozen=True, eq=False):
    """Immutable, and the same for every seat, so the bots of one process work each step out only once."""

    habits: Habits
    seen: tuple[frozenset[Seat], ...]
    """Whose sides each player has seen. That he looked is public."""
    deeds: dict[tuple[Seat, str, Seat | None], int]
    """How often each player has done what to whom."""
    conduct: tuple[Chances, ...]
    """For each player, how likely his deeds are: a row for each kind of table and character, a column a deal."""
    by_table: Chances
    """How likely everybody's deeds are, by kind of table and deal."""
    weights: Chances

    def count(self, seat: Seat, deed: str, target: Seat | None = None) -> int:
        return self.deeds.get((seat, deed, target), 0)


@cache
def deals(players: int) -> Chances:
    """C2. A row a deal, a column a seat: 1 for the Order, 0 for the Brotherhood."""
    most = side_size(players)
    return np.array([deal for deal in product((1.0, 0.0), repeat=players) if players - most <= sum(deal) <= most])


@lru_cache(maxsize=16)
def silence(players: int, habits: Habits = HABITS) -> Gossip:
    every_deal = np.ones(len(deals(players)))
    seen = tuple([frozenset({seat}) for seat in range(players)])
    conduct = np.outer(_characters(habits), every_deal)
    by_table = np.outer((1, habits.motley, AIMLESS), every_deal)
    return Gossip(habits, seen, {}, (conduct,) * players, by_table, every_deal)


@lru_cache(maxsize=64)
def after_look(gossip: Gossip, seat: Seat, target: Seat) -> Gossip:
    seen = gossip.seen
    return replace(gossip, seen=(*seen[:seat], seen[seat] | {target}, *seen[seat + 1 :]))


@lru_cache(maxsize=256)
def after_deed(
    gossip: Gossip, seat: Seat, deed: str, friend: Seat | None, foe: Seat | None, early: bool, minded: bool
) -> Gossip:
    """He was kind to one player, or harsh to one, or took the part of one against the other.

    A deed that is not minded is only counted. It is `early` while guarded players hide their sides.
    """
    deeds = gossip.deeds.copy()
    counted = [(seat, deed, foe if friend is None else friend)]
    if deed == "backed":
        counted += [(seat, "opposed", foe), (seat, "took part", None)]
    for key in counted:
        deeds[key] = deeds.get(key, 0) + 1
    if not minded:
        return replace(gossip, deeds=deeds)

    habits, players, weights, before = gossip.habits, len(gossip.seen), gossip.weights, gossip.conduct[seat]
    weight, sway, changes = _model(habits, deed, early)
    alike = _alike(players, gossip.seen[seat])
    motive = np.bincount(alike, weights * _motive(players, seat, friend, foe, weight)) / np.bincount(alike, weights)
    conduct = changes.dot(before) * (1 + sway * np.tanh(motive)[alike])
    conduct = np.maximum(conduct / conduct.item(conduct.argmax()), NEVER_SURE)
    by_table = gossip.by_table * _BY_TABLE.dot(conduct) / _BY_TABLE.dot(before)
    everyone = (*gossip.conduct[:seat], conduct, *gossip.conduct[seat + 1 :])
    return Gossip(habits, gossip.seen, deeds, everyone, by_table, np.add.reduce(by_table))


def _characters(habits: Habits) -> Chances:
    """The shares of guarded, frank, careless and lying players at a plain table and at a motley one; then a 1."""
    plain = np.array([1, habits.frank, habits.careless, habits.liar])
    return np.concatenate([plain / plain.sum(), np.full(4, 0.25), [1]])


@lru_cache(maxsize=64)
def _model(habits: Habits, deed: str, early: bool) -> tuple[float, Chances, Chances]:
    """The deed's weight, how far a motive moves each character to it, and how characters change."""
    sway = [habits.guarded if early else 0.97, 0.9, 0, -0.9] if deed == "backed" else [0.95, 0.95, 0.2, 0.95]
    afresh = _characters(habits)[:, None] * _BY_TABLE.T.dot(_BY_TABLE)
    changes = (1 - habits.change) * np.eye(len(afresh)) + habits.change * afresh
    return WORDS.get(deed) or getattr(habits, deed), np.array([*sway, *sway, 0])[:, None], changes


@lru_cache(maxsize=512)
def _alike(players: int, seen: frozenset[Seat]) -> NDArray[np.intp]:
    """Numbers the deals so that two get one number if they agree on these seats."""
    return np.unique(deals(players)[:, sorted(seen)].dot(2 ** np.arange(len(seen))), return_inverse=True)[1]


@lru_cache(maxsize=2048)
def _motive(players: int, seat: Seat, friend: Seat | None, foe: Seat | None, weight: float) -> Chances:
    """By deal, how well the deed would suit him if he knew every side: at most twice its weight, either way."""
    each = deals(players)
    allied = np.where(each == each[:, [seat]], weight, -weight)
    motive = np.zeros(len(each))
    for other, sign in ((friend, 1), (foe, -1)):
        if other is not None:
            motive += sign * allied[:, other]
    return motive
