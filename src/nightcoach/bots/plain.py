"""The bots of a game that brings none of its own. They know nothing of it, and have no levels."""

from __future__ import annotations

import random
from typing import Any

from msgspec import Struct

from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import Choice, Prompt

from .base import Bot, Hint, draw_lots, prompt_of

MODESTY = 0.4
"""A game tends to list its smallest bids first, so among many ways the logarithm of each one's odds falls by this."""


class NoBeliefs(Struct, frozen=True):
    pass


class PlainBot:
    def __init__(self, seed: int | None) -> None:
        self._random = random.Random(seed)

    def choose(self, observation: Observation[Any]) -> Choice:
        return plain_choice(prompt_of(observation), observation.players, self._random)


def plain_choice(prompt: Prompt, players: int, dice: random.Random) -> Choice:
    """It picks a verb first, or the one way to do one thing would drown among the many ways to do another."""
    verb = dice.choice(list(dict.fromkeys([choice[0] for choice in prompt.choices])))
    ways = [choice for choice in prompt.choices if choice[0] == verb]
    many = len(ways) > players
    return ways[draw_lots([-MODESTY * place * many for place in range(len(ways))], dice)]


def make_bot(level: str, seed: int | None) -> Bot:
    return PlainBot(seed)


def hint(observation: Observation[Any]) -> Hint:
    raise ValueError(f"{observation.game} has no bots of its own, and so gives no hints")


def beliefs(observation: Observation[Any]) -> NoBeliefs:
    return NoBeliefs()
