"""What every bot is."""

from __future__ import annotations

import random
from collections.abc import Sequence
from math import exp
from typing import Any, Literal, Protocol, get_args

from msgspec import Struct

from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import Choice, Prompt, Seat

Temper = Literal["bold", "wary", "vengeful"]
TEMPERS: tuple[Temper, ...] = get_args(Temper)


class Bot(Protocol):
    """Plays one seat of one game. It may be handed the seat in mid-game, and need not be shown every prompt."""

    def choose(self, observation: Observation[Any]) -> Choice: ...


class Claim(Struct, frozen=True, omit_defaults=True):
    """Something said to the whole table, truly or not. The rules take no notice of it."""

    seat: Seat
    kind: str
    """One of those in the game's `Talk`."""
    target: Seat | None = None
    """Whom it is said to, or of."""
    value: int | str | None = None
    """A number or a card."""
    at: int = 0
    """How many events had happened."""


class Talker(Bot, Protocol):
    """A bot that takes part in the talk. One that has only `choose` hears nothing, and answers no question."""

    temper: Temper | None
    """It is set before the bot is first asked anything. Everybody knows it."""

    def hear(self, claim: Claim) -> None:
        """Each claim comes once and in order, its own seat's too, before any observation that is later than it."""

    def claim(self, observation: Observation[Any], options: Sequence[Claim], dice: random.Random) -> Claim:
        """One of the options. It cannot keep silent, since its silence would tell of its cards.

        It may have no prompt. It draws on these dice and not on its own, so that speaking changes none of its choices.
        """


class Hint(Struct, frozen=True):
    """A good answer, and why: the id of a message in the game's hints catalog, with its arguments."""

    choice: Choice
    reason: str
    args: dict[str, str | int] = {}


class Mind(Protocol):
    """The part `bots` of a game's manifest."""

    def make_bot(self, level: str, seed: int | None) -> Bot: ...

    def hint(self, observation: Observation[Any]) -> Hint: ...

    def beliefs(self, observation: Observation[Any]) -> Struct: ...


class RandomBot:
    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed)

    def choose(self, observation: Observation[Any]) -> Choice:
        return self._random.choice(prompt_of(observation).choices)


def draw_lots(leanings: list[float], dice: random.Random) -> int:
    best = max(leanings)
    return dice.choices(range(len(leanings)), [exp(leaning - best) for leaning in leanings])[0]


def prompt_of(observation: Observation[Any]) -> Prompt:
    if observation.prompt is None:
        raise ValueError(f"seat {observation.seat} has no prompt to answer")
    return observation.prompt
