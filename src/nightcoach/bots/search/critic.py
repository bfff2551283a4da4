"""What a game gives a search: the part `critic` of its manifest, and the two networks that are trained on it."""

from __future__ import annotations

import io
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, Self

import numpy as np

from nightcoach.kernel.events import Event
from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import Choice, Prompt, Seat
from nightcoach.kernel.registry import manifest_of, part_of
from nightcoach.kernel.rules import Result
from nightcoach.kernel.ruleset import Ruleset

from .scorer import Row, Scorer

if TYPE_CHECKING:
    from nightcoach.kernel.machine import Machine


class Notes(Protocol):
    """A rough account of who knows what, which is quick to keep. A state alone does not say."""

    def read(self, events: Iterable[Event]) -> None: ...

    def copy(self) -> Self: ...


class Dealer(Protocol):
    """Deals what one seat cannot see, by his beliefs."""

    def deal(self, place: float, dice: Random) -> Callable[[Machine], None]:
        """Gives what lays that deal on a table. The weightiest secret goes by `place`, from 0 to 1."""

    def sequel(self, choice: Choice) -> Choice | None:
        """His next answer, if he must give it before he learns more. Habit would give each deal its own."""


class Ending(NamedTuple):
    winners: tuple[Seat, ...]
    way: str = ""


class Playout(NamedTuple):
    """The rest of a turn, after one choice in one world."""

    chance: float
    """That he wins the game from there."""
    state: Any
    events: list[Event]
    result: Result | None


class Case(NamedTuple):
    """A choice that another would have bettered, and how each was played out."""

    seen: Observation[Any]
    choice: Choice
    best: Choice
    after_choice: list[Playout]
    after_best: list[Playout]


Reason = tuple[str, dict[str, str | int]]
"""The end of the id of a message, `GAME-review-…`, and its arguments."""


@dataclass(frozen=True, kw_only=True)
class Critic:
    notes: Callable[[Ruleset, int], Notes]
    """Given the number of players, before any event."""
    habit_columns: tuple[str, ...]
    habit_rows: Callable[[Any, Any, Prompt], list[Row]]
    """Given the state and the notes, a row for each choice. From them it is foretold what `hard` would answer."""
    prospect_columns: tuple[str, ...]
    prospect_rows: Callable[[Any, Any], dict[Ending, Row]]
    """The same as a turn opens, for each way that the game can end."""
    ending: Callable[[Result], Ending]
    dealer: Callable[[Observation[Any], Any, Machine, Any, Scorer], Dealer | None]
    """Given `hard`'s memory, a world, the notes and the habits. None where the scene holds on to hidden cards."""
    guess: Callable[[Observation[Any], Choice], Hashable | None]
    """At a prompt where it pays not to be read, what the others would like to know of the choice."""
    reason: Callable[[Case], Reason]
    bluff: Callable[[Observation[Any], Choice, list[Playout], Sequence[Event]], Reason | None]
    """Given also what he saw afterwards. Its arguments have other names than a reason's."""
    table: Callable[[Random], tuple[int, dict[str, Any]]]
    """The players and the options of a game to learn from."""
    games: tuple[int, int]
    """How many it learns from: among `hard` bots, and then by their habits, which is far quicker."""


class Weights(NamedTuple):
    habits: Scorer
    prospects: Scorer

    def to_bytes(self) -> bytes:
        file = io.BytesIO()
        np.savez_compressed(file, **self.habits.to_arrays("habits"), **self.prospects.to_arrays("prospects"))
        return file.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes, critic: Critic) -> Weights:
        with np.load(io.BytesIO(data)) as arrays:
            habits = Scorer.from_arrays(arrays, "habits", critic.habit_columns)
            return cls(habits, Scorer.from_arrays(arrays, "prospects", critic.prospect_columns))


@cache
def weights_of(game: str) -> Weights:
    data = (manifest_of(game).folder / "critic" / "weights.npz").read_bytes()
    return Weights.from_bytes(data, part_of(game, "critic"))


def share(playouts: Sequence[Playout], happens: Callable[[Playout], object]) -> float:
    return sum(bool(happens(playout)) for playout in playouts) / len(playouts)


def percent(chance: float) -> int:
    """To the nearest five, for it is an estimate. Only what always or never happened is 100 or 0."""
    return round(100 * chance) if chance in (0, 1) else min(95, max(5, 5 * round(20 * chance)))
