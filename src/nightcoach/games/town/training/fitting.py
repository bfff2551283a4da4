"""Fits the beliefs' likelihoods to games: `python -m nightcoach.games.town.training.fitting`.

It writes `bots/likelihoods.json`, starting from what is there. `hard` must then be trained again.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

import msgspec
import numpy as np

from nightcoach.bots.base import Bot, RandomBot
from nightcoach.games.town.bots import styles
from nightcoach.games.town.bots.hands import PAIRS, VAMPIRE, Floats, counts, hands_of, ways
from nightcoach.games.town.bots.levels import Easy, Hard, Normal
from nightcoach.games.town.bots.styles import Habit, Likelihoods
from nightcoach.kernel.game import Game, new_game
from nightcoach.kernel.prompts import PASS, Choice, Prompt

from .stranger import Stranger
from .tricks import NeverBluffs

GAMES = 700
PLAYERS: dict[Callable[[int], Bot], int] = {Hard: 8, Normal: 5, Stranger: 4, Easy: 2, RandomBot: 3, NeverBluffs: 1}
"""Who sits at the tables, and how often."""
ROUNDS = 60
VARIETY = 0.15
"""People differ more than bots do, so this share of them is spread evenly over the ways."""


class Deed(NamedTuple):
    """A chance to do a thing, with the numbers that a `Habit` weighs."""

    player: int
    own: Sequence[float]
    shared: Sequence[float]
    did: bool


class Notes:
    """What the players did, with their true hands."""

    def __init__(self) -> None:
        self.deeds: dict[str, list[Deed]] = defaultdict(list)
        self.doubled: list[bool] = []
        self.challenged: tuple[list[bool], list[bool]] = [], []
        self.offered: list[Floats] = []
        """For each lay, in how many ways he had each of `PAIRS` with as many vampires as he laid."""
        self.laid = np.zeros(4)

    def watch(self, game: Game, bots: Sequence[Bot], first_player: int) -> None:
        watchers = [Normal() for _ in bots]
        while game.result is None:
            prompt = game.prompts[0]
            choice = bots[prompt.seat].choose(game.observe(prompt.seat))
            if len(prompt.choices) > 1:
                self._note(game, prompt, choice, first_player + prompt.seat, watchers)
            game.answer(prompt.seat, choice)

    def _note(self, game: Game, prompt: Prompt, choice: Choice, player: int, watchers: list[Normal]) -> None:
        view = game.observe(prompt.seat).view
        hand, size, table = counts(view.hand), len(view.hand), view.exchange
        row = hands_of(size).row[hand]
        if prompt.kind == "exchange" and not view.asked:
            self.deeds["asking"].append(Deed(player, styles.plights(size)[row].tolist(), (), choice != PASS))
        elif prompt.kind == "defend" and ("show",) not in prompt.choices:
            clean = not hand[VAMPIRE]
            self.deeds["defending"].append(Deed(player, (clean, not clean), (), choice[0] == "defend"))
        elif prompt.kind == "challenge" and prompt.seat == table.b:
            self.challenged["vampire" in table.cards[1]].append(choice == ("challenge",))
        elif prompt.kind == "lay":
            vampires, partner = choice.count("vampire"), table.a + table.b - prompt.seat
            if 0 < hand[VAMPIRE] < size - 1:
                occasion = watchers[partner].catch_up(game.observe(partner)).occasion(prompt.seat, partner)
                shared = (*styles.temptations(size)[row], *occasion)
                self.deeds["bluffing"].append(Deed(player, (1,), shared, vampires > 0))
            if vampires and 1 < hand[VAMPIRE] < size:
                self.doubled.append(vampires > 1)
            self.offered.append(np.array([ways(size, pair)[row] * (pair[VAMPIRE] == vampires) for pair in PAIRS]))
            self.laid += counts(choice)

    def fitted(self, start: Likelihoods) -> Likelihoods:
        readiness, pairs = np.array(start.readiness), np.array(PAIRS)
        for _ in range(ROUNDS):
            handy = np.array(self.offered) * (readiness**pairs).prod(axis=1)
            readiness *= np.sqrt(self.laid / ((handy / handy.sum(axis=1, keepdims=True)).sum(axis=0) @ pairs))
        return Likelihoods(
            bluffing=fit(self.deeds["bluffing"], start.bluffing),
            doubling=round(fmean(self.doubled), 2),
            challenging=(round(fmean(self.challenged[0]), 2), round(fmean(self.challenged[1]), 2)),
            asking=fit(self.deeds["asking"], start.asking),
            defending=fit(self.deeds["defending"], start.defending),
            readiness=(readiness / readiness[0]).round(2).tolist(),
        )


def fit(deeds: Sequence[Deed], start: Habit) -> Habit:
    """A mixture of logistic regressions, by expectation and maximisation. A player keeps one way for a game."""
    players = np.unique([deed.player for deed in deeds], return_inverse=True)[1]
    own, shared, did = (np.array(column, float) for column in list(zip(*deeds, strict=True))[1:])
    shares, ways_ = np.array(start.shares), len(start.shares)
    # By way, deed and weight: each way has its own weights in a block of their own.
    rows = np.stack([np.hstack([np.kron(way, own), shared]) for way in np.eye(ways_)])
    weights = np.array([*np.ravel(start.styles), *start.slopes])
    for _ in range(ROUNDS):
        chances = styles.chance(rows @ weights)
        logs = np.log(np.where(did, chances, 1 - chances))
        likely = shares[:, None] * np.exp([np.bincount(players, row) for row in logs])
        likely /= likely.sum(axis=0)
        shares, counted = (1 - VARIETY) * likely.mean(axis=1) + VARIETY / ways_, likely[:, players]
        flat = rows.reshape(-1, len(weights))
        # One step of Newton's method. The ridge keeps every move possible.
        slope = (counted * (did - chances)).ravel() @ flat - weights
        bend = flat.T * (counted * chances * (1 - chances)).ravel() @ flat + np.eye(len(weights))
        weights += np.linalg.solve(bend, slope).clip(-0.5, 0.5)
    own_weights, slopes = np.split(weights.round(2), [ways_ * own.shape[1]])
    return Habit(shares.round(3).tolist(), own_weights.reshape(ways_, -1).tolist(), slopes.tolist())


def main() -> None:
    notes, dice = Notes(), Random(0)
    for number in range(GAMES):
        players = dice.choice((2, 2, 2, 2, 2, 3, 4))
        game = new_game("town", players, number, {"mayors": dice.random() < 0.4, "events": dice.random() < 0.4})
        kinds = dice.choices(list(PLAYERS), list(PLAYERS.values()), k=players)
        notes.watch(game, [kind(dice.getrandbits(48)) for kind in kinds], 8 * number)
    fields = msgspec.to_builtins(notes.fitted(styles.FITTED))
    lines = [f'  "{name}": {msgspec.json.encode(value).decode()}' for name, value in fields.items()]
    styles.FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
