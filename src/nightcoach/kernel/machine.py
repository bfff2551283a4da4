"""Runs a game's scenes, and halts at every prompt and at chance."""

from __future__ import annotations

from collections.abc import Sequence
from operator import attrgetter
from reprlib import repr as brief
from typing import Any

from .chance import Chance, Outcome, Pick
from .events import Entry
from .history import BEGINNING, Input, Link
from .observation import Observation
from .plain import plain
from .prompts import PASS, Asking, Choice, IllegalChoice, Prompt, Seat, Together, Window, is_whole
from .rules import Request, Result, Scene, State
from .terms import Terms


class Imagined(Terms, frozen=True):
    """The terms of a resampled game, whose earlier turns have events but no inputs."""

    dealt: bool
    """Whether the true game was, and did not start from a position."""


class Machine:
    """A game without dice: it waits for chance as it waits for a player.

    A running generator cannot be copied or stored, so it keeps the turn's `opening` state and the `inputs` since.
    """

    __slots__ = (
        "_answers",
        "_scene",
        "_sent",
        "asked",
        "chance",
        "inputs",
        "opening",
        "past",
        "prompts",
        "request",
        "result",
        "state",
        "terms",
    )

    def __init__(
        self, terms: Terms, past: Link = BEGINNING, opening: State[Any] | None = None, result: Result | None = None
    ) -> None:
        self.terms = terms
        self.past = past
        self.opening: State[Any] = terms.rules.empty(terms.players, terms.ruleset) if opening is None else opening
        # A copy leaves out what lasts only a turn, and a game can end in the middle of one.
        self.state = self.opening if result else self.opening.copy()
        self.result = result
        self.inputs: list[Input] = []
        self.asked = past.asked
        """How many times players have been asked. A Window or a Together counts once."""
        self.prompts: tuple[Prompt, ...] = ()
        self.chance: Chance | None = None
        self.request: Request | None = None
        """What the scene waits for. `prompts` are those of its prompts that are still open."""
        self._answers: dict[Seat, Choice] = {}
        """Those given so far to a Window or a Together."""
        self._sent: list[object] = []
        """What this turn's scene has been sent, for a clone to send again."""
        if result is None:
            self._scene = self._this_turn()
            self._run(None)

    @property
    def steps(self) -> int:
        """How many inputs the game has had."""
        return self.past.input_count + len(self.inputs)

    def answer(self, seat: Seat, choice: object) -> None:
        prompts = self.prompts
        for prompt in prompts:
            if prompt.seat is seat or (is_whole(seat) and prompt.seat == seat):
                break
        else:
            raise IllegalChoice("the game is over" if self.result else f"seat {brief(seat)} has no prompt to answer")
        # Most callers hand back one of the prompt's own tuples, which needs no comparing.
        for offered in prompt.choices:
            if offered is choice:
                break
        else:
            offered = prompt.offered(choice)
        self.inputs.append(Input(prompt.seat, offered))

        request = self.request
        if request is prompt:
            self._run(offered)
        elif type(request) is Window and offered != PASS:
            self._run((prompt.seat, offered))
        elif len(prompts) > 1:
            self._answers[prompt.seat] = offered
            self.prompts = prompts[1:] if prompts[0] is prompt else _without(prompts, prompt)
        elif type(request) is Together:
            self._answers[prompt.seat] = offered
            self._run(_in_order(request, self._answers))
        else:
            self._run(None)

    def settle(self, outcome: Outcome) -> None:
        """Gives the outcome of the chance that the rules wait for. The caller vouches that it is possible."""
        self.inputs.append(Input(None, outcome))
        picked = type(self.chance) is Pick
        self.chance = None
        self._run(outcome[0] if picked else outcome)

    def follow(self, given: Input) -> None:
        """Takes an input that was written down, or says why the rules cannot."""
        if given.seat is not None:
            if self.chance:
                raise ValueError("chance is to move, and an answer is given")
            self.answer(given.seat, given.words)
        elif not self.chance:
            raise ValueError("an outcome of chance is given where none is due")
        elif not self.chance.allows(given.words):
            raise ValueError(f"chance cannot give {brief(given.words)} here")
        else:
            self.settle(given.words)

    def clone(self) -> Machine:
        """All but this turn's inputs is immutable, and shared. The twin plays the turn again when it must."""
        if self.result:
            return self
        twin = object.__new__(_Asleep)
        twin.terms, twin.past, twin.opening = self.terms, self.past, self.opening
        twin.prompts, twin.chance, twin.request = self.prompts, self.chance, self.request
        twin.asked, twin.result = self.asked, None
        twin.inputs, twin._sent, twin._answers = self.inputs.copy(), self._sent.copy(), self._answers.copy()
        return twin

    def all_inputs(self) -> list[Input]:
        return [given for link in self.past.links() for given in link.inputs] + self.inputs

    def observe(self, seat: Seat | None) -> Observation[Any]:
        request, own, asking, answered = self.request, None, None, None
        if type(request) is Prompt:
            asking = Asking(request.kind, (request.seat,))
        elif type(request) is Window or type(request) is Together:
            asking = Asking(request.prompts[0].kind, tuple(map(_seat_of, request.prompts)))
            answered = None if seat is None else self._answers.get(seat)
        for prompt in self.prompts:
            if prompt.seat == seat:
                own = prompt
                break
        ruleset, state = self.terms.ruleset, self.state
        view = ruleset.rules.view_of(state, seat)
        return Observation(
            ruleset, self.terms.players, seat, view, asking, own, answered, self.result, self.past, state.news
        )

    def position(self) -> dict[str, Any]:
        return plain(self.terms.rules.position(self.state))

    def entries(self, first: int = 0) -> list[Entry]:
        """The history from this event on, secrets included."""
        past, news = self.past, self.state.news
        return past.events_since(first) + news if first < past.event_count else news[first - past.event_count :]

    def __deepcopy__(self, memo: object) -> Machine:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        if type(self.terms) is Imagined:
            past = summed_up(self.past.events_since(0), self.past.turns, self.past.asked, self.past.input_count)
            return _replayed, (self.terms, self.inputs, past, self.opening, self.result)
        return _replayed, (self.terms, self.all_inputs())

    def _run(self, decision: object) -> None:
        """Sends the scene its decision, and goes on to the next request, in the next turn if need be."""
        scene = self._scene
        while True:
            self._sent.append(decision)
            try:
                request = self.request = scene.send(decision)
                break
            except StopIteration as stop:
                result = stop.value
            self._close_turn(result)
            if self.result:
                self.request, self.prompts = None, ()
                return
            scene, decision = self.terms.ruleset.rules.turn(self.state), None
            self._scene = scene

        if type(request) is Prompt:
            self.prompts = (request,)
            self.asked += 1
        elif type(request) is Window or type(request) is Together:
            self.prompts, self._answers = request.prompts, {}
            self.asked += 1
        else:
            self.prompts, self.chance = (), request  # type: ignore[assignment]

    def _close_turn(self, result: Result | None) -> None:
        state = self.state
        past = self.past = self.past.then(state.news, self.inputs, self.asked)
        # New lists, because observations keep the old one.
        state.news, self.inputs, self._sent = [], [], []
        self.opening = state if result else state.copy()
        if result is None and past.turns == self.terms.ruleset.options.max_turns:
            result = Result((), (0,) * self.terms.players, truncated=True)
        self.result = result

    def _this_turn(self) -> Scene[Result | None]:
        """From its opening. The set-up is a turn too."""
        rules, position = self.terms.ruleset.rules, self.terms.position
        if self.past.turns >= 0:
            return rules.turn(self.state)
        return rules.lay_out(self.state, position) if position and rules.lay_out else rules.set_up(self.state)


class _Asleep(Machine):
    """A clone that has no state and no scene yet. At the first use of either, it becomes an ordinary machine.

    It is a class of its own, since a `__getattr__` slows every attribute down.
    """

    __slots__ = ()

    def __getattr__(self, name: str) -> Any:
        if name not in ("state", "_scene"):
            raise AttributeError(f"a machine has no attribute {name!r}")
        self.__class__ = Machine  # type: ignore[assignment]
        self.state = self.opening.copy()
        self._scene = scene = self._this_turn()
        for decision in self._sent:
            scene.send(decision)
        return getattr(self, name)


_seat_of = attrgetter("seat")


# These two stand apart because a comprehension would slow down all of `answer`, by putting its variables in cells.


def _without(prompts: tuple[Prompt, ...], answered: Prompt) -> tuple[Prompt, ...]:
    return tuple([prompt for prompt in prompts if prompt is not answered])


def _in_order(request: Together, answers: dict[Seat, Choice]) -> list[Choice]:
    return [answers[prompt.seat] for prompt in request.prompts]


def summed_up(events: Sequence[Entry], turns: int, asked: int, input_count: int = 0) -> Link:
    """So many turns as one link, without their inputs."""
    return Link(BEGINNING, tuple(events), (), turns, len(events), input_count, asked)


def _replayed(terms: Terms, inputs: list[Input], *start: Any) -> Machine:
    machine = Machine(terms, *start)
    for given in inputs:
        machine.follow(given)
    return machine
