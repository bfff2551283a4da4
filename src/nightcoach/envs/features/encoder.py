"""What the arrays of all games share."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from math import prod
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from nightcoach.kernel.events import Event
from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import Choice
from nightcoach.kernel.ruleset import Ruleset

from ..vocabulary import vocabulary_of

Shapes = dict[str, tuple[int, ...]]


def numbered(names: Iterable[Hashable]) -> dict[Any, int]:
    return {name: number for number, name in enumerate(names)}


def of_family(ruleset: Ruleset, family: str, printed: Iterable[str]) -> dict[str, int]:
    """The printed cards keep these places, even if some are left out. The packs' come after them."""
    return numbered(dict.fromkeys([*printed, *(id for id, card in ruleset.cards.items() if card.family == family)]))


class Layout:
    """The parts of the array, in order."""

    def __init__(self, shapes: Shapes) -> None:
        self.shapes = shapes
        self.starts: dict[str, int] = {}
        self.size = 0
        for name, shape in shapes.items():
            self.starts[name] = self.size
            self.size += prod(shape)

    def split(self, array: NDArray[np.float32]) -> dict[str, NDArray[np.float32]]:
        """Each part of an observation array, by name and in its own shape."""
        starts = self.starts
        return {name: array[starts[name] :][: prod(shape)].reshape(shape) for name, shape in self.shapes.items()}


class Encoder:
    """Follows one seat through one game. Every entry is a count from 0 to 255, and is written as a byte."""

    def __init__(self, ruleset: Ruleset, players: int) -> None:
        """A subclass first numbers the ruleset's cards, which its `shapes` needs."""
        self.ruleset, self.players = ruleset, players
        self.vocabulary = vocabulary_of(ruleset)
        self._kinds, self._switches = numbered(ruleset.prompt_kinds), ruleset.options.switches()
        shared: Shapes = {
            "seat": (players,),
            "options": (len(self._switches),),
            "asking": (len(self._kinds),),
            "said": (len(self.vocabulary),),
        }
        self.layout = Layout(shared | self.shapes())
        self.at: Mapping[str, int] = self.layout.starts
        self.memory = bytearray(self.layout.size)
        self.seen = 0
        """How many events are in `memory`."""
        vocabulary = self.vocabulary
        self._said = {
            word: self.at["said"] + vocabulary.action(word) for word in vocabulary.words if word in vocabulary
        }

    def shapes(self) -> Shapes:
        raise NotImplementedError

    def remember(self, events: list[Event]) -> None:
        """Writes into `memory` what outlasts the view."""
        raise NotImplementedError

    def write(self, row: bytearray, view: Any) -> None:
        raise NotImplementedError

    def tally(self, place: int) -> None:
        self.memory[place] = min(255, self.memory[place] + 1)

    def encode(self, observation: Observation[Any], said: Choice) -> NDArray[np.float32]:
        return self.array(self.row(observation), said)

    def row(self, observation: Observation[Any]) -> bytearray:
        """All but the words said so far, so that one row serves a whole choice."""
        at = self.at
        if not self.seen:
            self.memory[at["seat"] + (observation.seat or 0)] = 1
            for place, switch in enumerate(self._switches, at["options"]):
                self.memory[place] = getattr(observation.options, switch)
        if self.seen < observation.event_count:
            self.remember(observation.since(self.seen))
            self.seen = observation.event_count

        row = self.memory.copy()
        if observation.asking:
            row[at["asking"] + self._kinds[observation.asking.kind]] = 1
        self.write(row, observation.view)
        return row

    def array(self, row: bytearray, said: Choice) -> NDArray[np.float32]:
        if said:
            row, places = row.copy(), self._said
            for word in said:
                # A word that is never chosen among others need be no action.
                if word in places:
                    row[places[word]] += 1
        return np.array(row, np.float32)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), memory=self.memory.copy())
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.ruleset, self.players), {"memory": self.memory, "seen": self.seen}
