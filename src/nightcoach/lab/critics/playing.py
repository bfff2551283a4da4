"""The games that a critic learns from, written down as numbers."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain, cycle
from operator import getitem
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nightcoach.bots.search.critic import Critic, Ending, Notes
from nightcoach.bots.search.luck import Luck, falls_on
from nightcoach.bots.search.scorer import Fact, Row, Scorer
from nightcoach.bots.search.trials import Adviser, finish_turn
from nightcoach.kernel.events import whole
from nightcoach.kernel.machine import Machine
from nightcoach.kernel.registry import part_of
from nightcoach.kernel.terms import Terms

Places = NDArray[np.int16]

LONGEST = 250
"""A game of more turns is left out."""
FANCY = 0.5
"""How often `hard`'s answer in the set-up is replaced by any. People pick cards there that it never would."""


class Sheet:
    """Gives each column's each fact a number, as it first turns up."""

    def __init__(self, columns: Sequence[str]) -> None:
        self.columns = columns
        self.words: list[tuple[str, Fact]] = []
        self._numbers = [_Numbers(column, self.words) for column in columns]

    def write(self, rows: Sequence[Row]) -> Places:
        numbers = np.fromiter(map(getitem, cycle(self._numbers), chain.from_iterable(rows)), np.int16)
        return numbers.reshape(len(rows), -1)


class _Numbers(dict[Fact, int]):
    def __init__(self, column: str, words: list[tuple[str, Fact]]) -> None:
        self._column, self._words = column, words

    def __missing__(self, fact: Fact) -> int:
        self[fact] = len(self._words)
        self._words.append((self._column, fact))
        return self[fact]


class Asked(NamedTuple):
    """A row for each choice, and the chance that `hard` gives it."""

    rows: Places
    odds: list[float]


class Story(NamedTuple):
    """A row for each way that the game could end, as each of its turns opened."""

    rows: Places
    turns: Places
    endings: Places
    """By row. The one that came true is number 0."""


def play_hard(game: str, seed: str, choices: Sheet, turns: Sheet) -> tuple[list[Asked], Story | None]:
    critic, dice, machine, notes = _set_up(game, seed)
    bots: list[Adviser] = [part_of(game, "bots").make_bot("hard", 0) for _ in range(machine.terms.players)]
    luck, asked, openings = Luck(dice), [], []
    while not machine.result:
        past, news, read = machine.past, machine.state.news, 0
        if past.turns >= 0:
            openings.append(critic.prospect_rows(machine.opening, notes))
        while machine.past is past:
            if machine.chance is not None:
                machine.settle(luck.outcome(machine.chance))
                continue
            prompt, odds = machine.prompts[0], [1.0]
            if len(prompt.choices) > 1:
                notes.read(map(whole, news[read:]))
                read, odds = len(news), bots[prompt.seat].odds(machine.observe(prompt.seat))
                asked.append(Asked(choices.write(critic.habit_rows(machine.state, notes, prompt)), odds))
            at_random = past.turns < 0 and dice.random() < FANCY
            choice = dice.choice(prompt.choices) if at_random else prompt.choices[falls_on(odds, dice.random())]
            machine.answer(prompt.seat, choice)
        notes.read(map(whole, news[read:]))
    return asked, _story(critic, machine, openings, turns)


def play_by_habit(game: str, seed: str, habits: Scorer, turns: Sheet) -> Story | None:
    critic, dice, machine, notes = _set_up(game, seed)
    luck, openings = Luck(dice), []
    while machine.past.turns < 0:
        if machine.chance is not None:
            machine.settle(luck.outcome(machine.chance))
        else:
            machine.answer(machine.prompts[0].seat, dice.choice(machine.prompts[0].choices))
    notes.read(map(whole, machine.past.events))
    while not machine.result:
        openings.append(critic.prospect_rows(machine.opening, notes))
        notes.read(map(whole, machine.state.news))
        finish_turn(machine, notes, critic, habits, luck)
    return _story(critic, machine, openings, turns)


def _set_up(game: str, seed: str) -> tuple[Critic, Random, Machine, Notes]:
    critic: Critic = part_of(game, "critic")
    dice = Random(seed)
    players, options = critic.table(dice)
    terms = Terms.read(game, players, None, options | {"max_turns": LONGEST}, None)
    return critic, dice, Machine(terms), critic.notes(terms.ruleset, players)


def _story(critic: Critic, machine: Machine, openings: list[dict[Ending, Row]], sheet: Sheet) -> Story | None:
    assert machine.result
    if machine.result.truncated:
        return None
    numbers = {critic.ending(machine.result): 0}
    endings = [numbers.setdefault(ending, len(numbers)) for opening in openings for ending in opening]
    turns = [turn for turn, opening in enumerate(openings) for _ in opening]
    rows = sheet.write([row for opening in openings for row in opening.values()])
    return Story(rows, np.array(turns, np.int16), np.array(endings, np.int16))
