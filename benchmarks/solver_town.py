"""Whether solving each exchange beats `hard`: `python -m benchmarks.solver_town`.

`Solver` plays as `hard`, but for lays and challenges. For those he solves the exchange with CFR+, from the lay to the
second challenge, as a game between the hands that his partner may hold and those that he himself seems to hold. Its
ends are priced by `normal`'s worths.
"""

from __future__ import annotations

import argparse
from math import inf, log

import numpy as np

from nightcoach.bots.base import Temper
from nightcoach.games.town.bots import worth
from nightcoach.games.town.bots.exchanges import DOUBLE, SINGLE, USUAL, cheapest, partner, sensible_pairs
from nightcoach.games.town.bots.hands import VAMPIRE, Floats, counts, hands_of, minus, plus
from nightcoach.games.town.bots.levels import Hard
from nightcoach.games.town.bots.situation import Situation, outlook_of
from nightcoach.lab import arena

ROUNDS = 60
LIKELIEST = 24
"""So many hands of each player are kept."""
LIES = np.array([0.0, 1.0, 1.0])
"""By the vampires in a pair."""


class Side:
    """One player's part of the game. Arrays go by hand, then by the vampires that he lays."""

    def __init__(self, now: Situation, seat: int) -> None:
        reading, ruleset, points = now.memory.count.everyone[seat], now.ruleset, now.view.reputation[seat]
        listed, chances = list(hands_of(reading.size).row), reading.by_hand()
        rows = {*np.argsort(-chances)[:LIKELIEST].tolist(), *([listed.index(now.hand)] if seat == now.me else [])}
        self.hands = [listed[row] for row in rows]
        self.chances = chances[list(rows)] + 1e-6
        outlook = outlook_of(ruleset, now.view.mayors[seat], now.view.limits[seat], points, now.outlook.harvest)
        worths = worth.worths(outlook, ruleset.draw if seat == now.view.turn else None)
        self.wrong = worth.loss(points, ruleset.failed_challenge)
        self.able, self.fined = np.zeros((2, len(rows), 3))
        self.swapped = np.zeros((len(rows), 3, 3))
        """The last goes by the vampires that he gets."""
        for at, hand in enumerate(self.hands):
            for pair in sensible_pairs(hand):
                rest, price = minus(hand, pair), pair[VAMPIRE] * ruleset.caught
                paid = cheapest(rest, price)
                cell = at, pair[VAMPIRE]
                self.able[cell] = 1
                self.fined[cell] = worths[minus(hand, paid)] - worths[hand] - worth.loss(points, price - sum(paid))
                self.swapped[cell] = [worths[plus(rest, got)] - worths[hand] for got in (USUAL, SINGLE, DOUBLE)]


class Regrets:
    """Regret matching+, over the last axis, with an average in which later rounds count for more."""

    def __init__(self, able: Floats) -> None:
        self._able, self._regrets, self._total = able, np.zeros_like(able), np.zeros_like(able)
        self.now = _shares(able)

    def learn(self, values: Floats, weight: Floats | float) -> None:
        self._regrets = np.maximum(self._regrets + values - (self.now * values).sum(-1, keepdims=True), 0) * self._able
        self.now = _shares(self._regrets + 1e-12 * self._able)
        self._total += weight * self.now

    def average(self) -> Floats:
        return _shares(self._total + 1e-12 * self._able)


def solve(a: Side, b: Side) -> tuple[Regrets, Regrets, Regrets, Regrets]:
    """A's lays, B's lays, B's answers, and A's answers by B's. An answer is to trust, or to challenge."""
    lays_a, lays_b = Regrets(a.able), Regrets(b.able)
    answers_b, answers_a = Regrets(np.ones((*b.able.shape, 2))), Regrets(np.ones((*a.able.shape, 2, 2)))
    # What A gains at each end, by A's hand and lay, B's hand and lay, and the two answers.
    swap = a.swapped[:, :, None, :] - b.swapped.transpose(2, 0, 1)[None]
    second = np.stack([swap, np.where(LIES > 0, -b.fined, swap - a.wrong)], axis=-1)
    caught = np.where(LIES[:, None, None, None] > 0, a.fined[:, :, None, None, None], second + b.wrong)
    ends = np.stack([second, caught], axis=-2)
    for_a = ends.transpose(0, 1, 4, 5, 2, 3).reshape(-1, 2, 2, b.able.size).transpose(1, 0, 2, 3).copy()
    for turn in range(1, ROUNDS + 1):
        reach_b = ((b.chances[:, None] * lays_b.now)[..., None] * answers_b.now).reshape(-1, 2)
        values = np.stack([for_a[answer] @ reach_b[:, answer] for answer in (0, 1)], 1).reshape(answers_a.now.shape)
        lays_a.learn((answers_a.now * values).sum((-1, -2)), turn)
        answers_a.learn(values, turn * lays_a.now[..., None, None])
        reach_a = ((a.chances[:, None] * lays_a.now)[..., None, None] * answers_a.now).reshape(-1, 2, 2)
        by_answer = [reach_a[:, answer].ravel() @ for_a[answer].reshape(-1, b.able.size) for answer in (0, 1)]
        values = -np.stack(by_answer, 1).reshape(answers_b.now.shape)
        lays_b.learn((answers_b.now * values).sum(-1), turn)
        answers_b.learn(values, turn * lays_b.now[..., None])
    return lays_a, lays_b, answers_b, answers_a


def _shares(weights: Floats) -> Floats:
    return np.asarray(weights / weights.sum(-1, keepdims=True))


class Solver(Hard):
    _solution: tuple[int, Floats, Floats] | None = None
    """The turn in which it was found, his lays and his answers."""

    def leanings(self, now: Situation, temper: Temper | None) -> list[float]:
        table, kind = now.view.exchange, now.prompt.kind
        if table is None or kind not in ("lay", "challenge"):
            return super().leanings(now, temper)
        if kind == "lay":
            self._solve(now, asker=table.a == now.me)
        if (
            self._solution is None or self._solution[0] != now.memory.turns_together
        ):  # His lay was forced, so he has solved nothing.
            return super().leanings(now, temper)
        _, lays, answers = self._solution
        if kind == "lay":
            pairs = [counts(choice) for choice in now.prompt.choices]
            return [log(lays[pair[VAMPIRE]] + 1e-9) if pair in sensible_pairs(now.hand) else -inf for pair in pairs]
        answer = answers[now.laid[VAMPIRE]]
        return [log(chance + 1e-9) for chance in (answer[int(table.shown[0])] if table.a == now.me else answer)]

    def _solve(self, now: Situation, asker: bool) -> None:
        me, other = Side(now, now.me), Side(now, partner(now))
        lays_a, lays_b, answers_b, answers_a = solve(me, other) if asker else solve(other, me)
        lays, answers = (lays_a, answers_a) if asker else (lays_b, answers_b)
        at = me.hands.index(now.hand)
        self._solution = now.memory.turns_together, lays.average()[at], answers.average()[at]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--baseline", default="hard")
    args = parser.parse_args()
    verdict = arena("town", 2, args.games, "benchmarks.solver_town:Solver", args.baseline, seed=1)
    print(f"The solver wins {verdict.win_rate:.0%} ({verdict.low:.0%}–{verdict.high:.0%}) of {verdict.games} duels.")


if __name__ == "__main__":
    main()
