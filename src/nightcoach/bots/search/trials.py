"""Tries choices out: in worlds dealt by the beliefs, the turn is played to its end by habit, and the critic looks."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import count, cycle
from math import sqrt
from random import Random
from statistics import fmean
from typing import TYPE_CHECKING, Any, Protocol

from nightcoach.kernel.events import Event, whole
from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import Choice
from nightcoach.kernel.registry import part_of
from nightcoach.kernel.resampling import imagine

from ..base import Bot, prompt_of
from .critic import Critic, Notes, Playout, weights_of
from .luck import Luck, falls_on
from .scorer import Scorer

if TYPE_CHECKING:
    from nightcoach.kernel.machine import Machine

GOLDEN = (5**0.5 - 1) / 2
"""Steps of this size fill the range from 0 to 1 evenly, however many are taken."""
WHOLE_WORLDS = 20
"""Where cards cannot just be dealt, each world costs a hundred times as much. So a few take turns."""


class Adviser(Bot, Protocol):
    """The `hard` bot of a game that has a critic."""

    def odds(self, observation: Observation[Any]) -> list[float]: ...

    def catch_up(self, observation: Observation[Any]) -> object: ...


class Trials:
    """Of one seat's answers to one prompt."""

    def __init__(self, seen: Observation[Any], adviser: Adviser, dice: Random) -> None:
        self._seen, self._seat, self._dice = seen, prompt_of(seen).seat, dice
        self._critic: Critic = part_of(seen.game, "critic")
        self._habits, self._prospects = weights_of(seen.game)
        self._notes = self._critic.notes(seen.ruleset, seen.players)
        self._notes.read(seen.events)
        self._table = imagine(seen, dice)
        self._dealer = self._critic.dealer(seen, adviser.catch_up(seen), self._table, self._notes, self._habits)
        self._worlds = self._deal_worlds()

    def habit(self) -> list[float]:
        """The chance of each choice, roughly as `hard` plays."""
        return self._habits.chances(self._critic.habit_rows(self._table.state, self._notes, prompt_of(self._seen)))

    def world(self) -> Machine:
        """A fresh one, at the prompt."""
        table, lay_out = next(self._worlds)
        lay_out(world := table.clone())
        return world

    def run(self, choices: Sequence[Choice], worlds: int) -> dict[Choice, list[Playout]]:
        """Each of these, in the same so many fresh worlds."""
        critic, seat = self._critic, self._seat
        sequels = [self._dealer and self._dealer.sequel(choice) for choice in choices]
        ends = []
        for _ in range(worlds):
            (table, lay_out), luck = next(self._worlds), Luck(self._dice)
            for choice, sequel in zip(choices, sequels, strict=True):
                world, notes = table.clone(), self._notes.copy()
                lay_out(world)
                luck.rewind()
                events = finish_turn(world, notes, critic, self._habits, luck, seat, *filter(None, (choice, sequel)))
                # A game that is cut off is judged as if it went on, as it is in the turns before.
                over = world.result and not world.result.truncated
                ends.append((choice, world, events, {} if over else critic.prospect_rows(world.opening, notes)))

        self._prospects.scores([row for *_, rows in ends for row in rows.values()])  # All at once, to be remembered.
        playouts: dict[Choice, list[Playout]] = {choice: [] for choice in choices}
        for choice, world, events, rows in ends:
            if world.result and not rows:
                chance = float(seat in world.result.winners)
            else:
                chances = zip(rows, self._prospects.chances(list(rows.values())), strict=True)
                chance = sum([chance for ending, chance in chances if seat in ending.winners])
            playouts[choice].append(Playout(chance, world.opening, events, world.result))
        return playouts

    def _deal_worlds(self) -> Iterator[tuple[Machine, Callable[[Machine], None]]]:
        if dealer := self._dealer:
            for place in count(self._dice.random(), GOLDEN):
                yield self._table, dealer.deal(place % 1, self._dice)
        for table in cycle(imagine(self._seen, self._dice) for _ in range(WHOLE_WORLDS)):
            yield table, lambda _: None


def finish_turn(
    world: Machine, notes: Notes, critic: Critic, habits: Scorer, luck: Luck, seat: int = 0, *answers: Choice
) -> list[Event]:
    """After that seat's answers, everybody plays by habit. Gives the events, which the notes have read."""
    past, state = world.past, world.state
    news = state.news
    start = read = len(news)
    for answer in answers:
        world.answer(seat, answer)
    while world.past is past:
        if world.chance is not None:
            world.settle(luck.outcome(world.chance))
            continue
        prompt, place = world.prompts[0], 0
        if len(prompt.choices) > 1:
            if read < len(news):
                notes.read(map(whole, news[read:]))
                read = len(news)
            chances = habits.chances(critic.habit_rows(state, notes, prompt))
            place = falls_on(chances, luck.roll((prompt.seat, prompt.kind)))
        world.answer(prompt.seat, prompt.choices[place])
    events = list(map(whole, news[start:]))
    notes.read(events[read - start :])
    return events


def mean_chance(playouts: Sequence[Playout]) -> float:
    return fmean([playout.chance for playout in playouts])


def gains(usual: Sequence[Playout], other: Sequence[Playout]) -> list[float]:
    """How much better the other choice did, in each world that both were tried in."""
    return [second.chance - first.chance for first, second in zip(usual, other, strict=False)]


def doubt_of(measures: Sequence[float]) -> float:
    """The standard error of their mean."""
    mean = fmean(measures)
    return sqrt(fmean([(measure - mean) ** 2 for measure in measures]) / (len(measures) - 1))
