"""A game in play: the machine, with dice to answer chance."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from . import checks, records, resampling
from .chance import Dice
from .machine import Imagined, Machine
from .observation import Observation
from .prompts import Prompt, Seat, Word, is_whole
from .rules import Result, Rules
from .ruleset import Ruleset
from .terms import Terms


class Game:
    """Made by `new_game` and `replay`."""

    __slots__ = ("_dice", "_machine")

    def __init__(self, machine: Machine, dice: Dice | None = None) -> None:
        self._machine = machine
        self._dice = dice or Dice.from_seed(machine.terms.seed)
        self._roll()

    @property
    def name(self) -> str:
        return self._machine.terms.rules.name

    @property
    def rules(self) -> Rules[Any, Any]:
        return self._machine.terms.ruleset.rules

    @property
    def ruleset(self) -> Ruleset:
        return self._machine.terms.ruleset

    @property
    def players(self) -> int:
        return self._machine.terms.players

    @property
    def options(self) -> Any:
        return self._machine.terms.options

    @property
    def prompts(self) -> tuple[Prompt, ...]:
        """The open prompts, at most one a seat. Empty only when the game is over."""
        return self._machine.prompts

    @property
    def result(self) -> Result | None:
        return self._machine.result

    @property
    def turns(self) -> int:
        """How many turns have begun."""
        return self._machine.past.turns + (self._machine.result is None)

    @property
    def still_in(self) -> tuple[Seat, ...]:
        """The seats that have not been put out of the game."""
        terms = self._machine.terms
        still_in = terms.ruleset.rules.still_in
        return tuple(still_in(self._machine.state) if still_in else range(terms.players))

    @property
    def event_count(self) -> int:
        return self._machine.past.event_count + len(self._machine.state.news)

    @property
    def asked(self) -> int:
        """Moves on exactly when all the open prompts are new ones, even if they look like the last."""
        return self._machine.asked

    def answer(self, seat: Seat, choice: Sequence[Word]) -> None:
        """Raises `IllegalChoice`, and changes nothing, unless the choice is on offer to that seat."""
        machine = self._machine
        machine.answer(seat, choice)
        if machine.chance is not None:
            self._roll()

    def observe(self, seat: Seat | None) -> Observation[Any]:
        """All that this seat knows, and nothing else. None is a spectator."""
        machine = self._machine
        if seat is not None and not (type(seat) is int and 0 <= seat < machine.terms.players):
            seat = checks.whole_number("seat", seat, 0, machine.terms.players - 1)
        return machine.observe(seat)

    def open_view(self) -> Any:
        """The spectator's view, with every hand face up."""
        return self.rules.open_view(self._machine.state)

    def position(self) -> dict[str, Any]:
        """The whole truth at this moment."""
        return self._machine.position()

    def clone(self) -> Game:
        """An independent copy, with the same luck ahead of it."""
        twin = object.__new__(Game)
        twin._machine, twin._dice = self._machine.clone(), self._dice
        return twin

    def resample(self, seat: Seat | None, seed: int | None = None) -> Game:
        """Another game that looks the same to that seat. What he does not know is dealt afresh, as is the luck ahead.

        The others are asked again in an open Window or Together. Raises `ValueError` if the game is over.
        """
        if seat is not None:
            seat = checks.whole_number("seat", seat, 0, self.players - 1)
        if seed is not None and not is_whole(seed):
            raise ValueError(f"seed must be None or a whole number, not {type(seed).__name__}")
        dice = Random(Dice.from_seed(None if seed is None else int(seed)).key)
        return Game(resampling.resample(self._machine, seat, dice), Dice(dice.randbytes(32)))

    def record(self) -> dict[str, Any]:
        """JSON data with every answer, every outcome of chance and every event. It holds all the secrets."""
        if type(self._machine.terms) is Imagined:
            raise ValueError("a resampled game has no record: its earlier turns were retold, and never played")
        return records.write(self._machine)

    def _roll(self) -> None:
        machine = self._machine
        while machine.chance is not None:
            machine.settle(self._dice.roll(machine.chance, machine.steps))

    def __copy__(self) -> Game:
        return self.clone()

    def __deepcopy__(self, memo: object) -> Game:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return Game, (self._machine, self._dice)

    def __repr__(self) -> str:
        return f"<Game {self.name}, {self.players} players, {self.result or f'turn {self.turns}'}>"


def new_game(
    game: str,
    players: int | None = None,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    position: Mapping[str, Any] | None = None,
) -> Game:
    """A new game, dealt from the seed, or with none from the system's randomness.

    Raises `ValueError`, naming the field and what is allowed, for anything wrong.
    """
    return Game(Machine(Terms.read(game, players, seed, options, position)))


def replay(record: Mapping[str, Any]) -> Game:
    """The game that a record describes, finished or not. Raises `ValueError` where the rules cannot follow it."""
    return Game(records.follow(record))
