"""The searching bot of a game that brings no bots, but says how to deal its hidden cards afresh."""

from __future__ import annotations

from math import ceil, log2
from random import Random
from typing import TYPE_CHECKING, Any

from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import Choice
from nightcoach.kernel.resampling import imagine

from ..base import prompt_of
from ..plain import plain_choice
from .luck import Luck

if TYPE_CHECKING:
    from nightcoach.kernel.machine import Machine

STEPS = 6000
"""How many answers and outcomes it plays for one decision. A count, unlike a clock, gives the same choice each time."""
LONGEST = 400
"""After so many steps a game is given up, as won by nobody."""
SHORTLIST = 8
WORLD = 20
"""Imagining one counts as so many steps."""


class SearchingBot:
    """It plays each choice out to the end in the same worlds, and then again for the better half, until one is left."""

    def __init__(self, seed: int | None) -> None:
        self._dice = Random(seed)

    def choose(self, observation: Observation[Any]) -> Choice:
        prompt, dice = prompt_of(observation), self._dice
        choices = list(prompt.choices)
        if len(choices) > SHORTLIST:
            drawn = [plain_choice(prompt, observation.players, dice) for _ in range(5 * SHORTLIST)]
            choices = list(dict.fromkeys(drawn))[:SHORTLIST]
        wins = dict.fromkeys(choices, 0)
        rounds = ceil(log2(len(choices)))
        for _ in range(rounds):
            steps = 0
            while steps < STEPS / rounds:
                try:
                    table, luck, seed = imagine(observation, dice), Luck(dice), dice.random()
                except ValueError:  # The game's turns cannot be told apart, or no world was found.
                    return plain_choice(prompt, observation.players, dice)
                steps += WORLD
                for choice in choices:
                    world = table.clone()
                    world.answer(prompt.seat, choice)
                    luck.rewind()
                    steps += _play_out(world, luck, Random(seed))
                    wins[choice] += bool(world.result and prompt.seat in world.result.winners)
            choices = sorted(choices, key=lambda choice: -wins[choice])[: ceil(len(choices) / 2)]
        return choices[0]


def _play_out(world: Machine, luck: Luck, dice: Random) -> int:
    """Everybody plays plainly. Gives the number of steps."""
    for step in range(LONGEST):
        if world.result:
            return step
        if world.chance is not None:
            world.settle(luck.outcome(world.chance))
        else:
            prompt = world.prompts[0]
            world.answer(prompt.seat, plain_choice(prompt, world.terms.players, dice))
    return LONGEST
