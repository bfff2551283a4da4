"""Another game that looks the same to one seat.

The game retells that seat's events with their secrets dealt afresh. The earlier turns' events then lay the table, and
this turn is played again by the real rules, with whatever answers and luck tell the same story.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, product
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from .chance import Outcome, Pick
from .events import Entry, Secret, whole
from .history import Input
from .machine import Imagined, Machine, summed_up
from .observation import Observation
from .prompts import PASS, Prompt, Seat, Together, Word
from .registry import part_of
from .routing import DeadEnd

STORIES = 40
"""How many are tried before it gives up."""
STEPS = 3000
"""How many answers and outcomes are tried in the turn of one story."""

Move = Sequence[Input]


class Retelling(Struct, frozen=True):
    """What a game's `resampling` gives, from one seat's observation, a `Random`, and whether the game was dealt."""

    story: Sequence[Entry]
    """That seat's events. Each that has a secret is a `Secret` again."""
    opening: Mapping[str, Any] = {}
    """The fields of the state, as this turn opened, that the events before it do not set."""
    shuffles: Sequence[Outcome] = ()
    """The outcomes of this turn's shuffles."""


class _Moment(Struct, frozen=True):
    """Where a game stands, by counts that everybody can make."""

    dealt: bool
    """Whether the game was, and did not start from a position."""
    turns: int
    opened: int
    """How many events came before this turn."""
    asked_before: int = 0
    asked: int | None = None
    """How many times the rules have asked, before this turn and in all. With None, the first look-alike will do."""


def resample(machine: Machine, seat: Seat | None, dice: Random) -> Machine:
    """Of the true game it reads that seat's observation, and counts that everybody can make."""
    terms, past = machine.terms, machine.past
    if not machine.prompts and part_of(terms.rules.name, "resampling"):
        raise ValueError(
            f"there is no prompt to resample at: {'the game is over' if machine.result else 'chance is to move'}"
        )
    dealt = terms.dealt if isinstance(terms, Imagined) else terms.position is None
    return _world(machine.observe(seat), _Moment(dealt, past.turns, past.event_count, past.asked, machine.asked), dice)


def imagine(seen: Observation[Any], dice: Random) -> Machine:
    """A world for a bot, which has only an observation with a prompt. Each turn must open with a `turn_began`."""
    openings = [at for at, event in enumerate(seen.events) if event.type == "turn_began"]
    surely_dealt = seen.ruleset.rules.read_position is None
    return _world(seen, _Moment(surely_dealt, len(openings) - 1, openings[-1] if openings else 0), dice)


def _world(seen: Observation[Any], now: _Moment, dice: Random) -> Machine:
    ruleset, rules = seen.ruleset, seen.ruleset.rules
    retell = part_of(rules.name, "resampling")
    if retell is None:
        raise ValueError(f"{rules.name} cannot be resampled: its manifest names no `resampling`")
    imagined = Imagined(ruleset, seen.players, None, None, now.dealt)
    for _ in range(STORIES):
        try:
            told = retell(seen, dice, now.dealt)
        except DeadEnd:
            continue
        state, before = rules.empty(seen.players, ruleset), told.story[: now.opened]
        for entry in before:
            whole(entry).apply(state)
        for name, value in told.opening.items():
            setattr(state, name, value)
        world = Machine(imagined, summed_up(before, now.turns, now.asked_before), state.copy())
        if found := _retrace(world, told, seen, now.asked, dice):
            return found
    raise ValueError(f"in {STORIES} tries, no game of {rules.name} was found that fits what seat {seen.seat} has seen")


def _retrace(
    machine: Machine, told: Retelling, seen: Observation[Any], asked: int | None, dice: Random
) -> Machine | None:
    """Searches depth first, with the likeliest move first, so it seldom has to go back."""
    terms, past, opening = machine.terms, machine.past, machine.opening
    due = list(told.story[past.event_count :])
    inputs: list[Input] = []
    forks: list[tuple[int, int, int, Iterator[Move]]] = []
    heard = silent_from = 0
    for _ in range(STEPS):
        news = machine.state.news
        if machine.past is past and news[heard:] == due[heard : len(news)]:
            too_early = asked is not None and machine.asked < asked
            if not too_early and len(news) == len(due) and _looks_the_same(machine, seen):
                return machine
            if too_early or asked is None:
                silent_from = silent_from if len(news) == heard else len(inputs)
                moves = _moves(machine, due[len(news) :], inputs[silent_from:], told.shuffles, dice)
                forks.append((len(inputs), len(news), silent_from, moves))
        while forks and (move := next(forks[-1][-1], None)) is None:
            forks.pop()
        if not forks or move is None:
            return None
        made, heard, silent_from, _ = forks[-1]
        if made < len(inputs):
            del inputs[made:]
            machine = Machine(terms, past, opening)
            for given in inputs:
                machine.follow(given)
        for given in move:
            inputs.append(given)
            machine.follow(given)
    return None


def _looks_the_same(machine: Machine, seen: Observation[Any]) -> bool:
    """His own answer to an open Window or Together is given again. The others have yet to give theirs."""
    if seen.seat is not None and seen.answered is not None:
        own = machine.observe(seen.seat).prompt
        if own is None or seen.answered not in own.choices:
            return False
        machine.answer(seen.seat, seen.answered)
    ours = machine.observe(seen.seat)
    return all(getattr(ours, name) == getattr(seen, name) for name in ("view", "asking", "prompt", "answered"))


def _moves(
    machine: Machine, due: list[Entry], silent: list[Input], shuffles: Sequence[Outcome], dice: Random
) -> Iterator[Move]:
    """All that could come next. `silent` are the inputs since the last event."""
    chance, prompts = machine.chance, machine.prompts
    if type(chance) is Pick:
        clues = _Clues(
            due[0] if due else None, [word for given in silent if given.seat is None for word in given.words]
        )
        cards = dict.fromkeys(dice.sample(chance.cards, len(chance.cards)))
        return ([Input(None, (card,))] for card in sorted(cards, key=lambda card: -clues.fit(("", card))))
    if chance:
        orders = [order for order in shuffles if chance.allows(order)]
        return ([Input(None, order)] for order in orders or [tuple(dice.sample(chance.cards, len(chance.cards)))])
    if type(machine.request) is Together:
        ranked = [_ranked(prompt, _next_of(prompt.seat, due)) for prompt in prompts]
        best = [[given for fit, given in answers if fit == answers[0][0]] for answers in ranked]
        return chain(product(*best), product(*[[given for _, given in answers] for answers in ranked]))
    answers = [answer for prompt in prompts for answer in _ranked(prompt, due[0] if due else None)]
    moves: list[tuple[int, Move]] = [(fit, [given]) for fit, given in answers]
    if type(machine.request) is not Prompt:
        moves = [move for move in moves if move[1][0].words != PASS]
        if all(PASS in prompt.choices for prompt in prompts):
            moves.append((0, [Input(prompt.seat, PASS) for prompt in prompts]))
    return (move for _, move in sorted(moves, key=lambda move: -move[0]))


def _next_of(seat: Seat, due: list[Entry]) -> Entry | None:
    return next((entry for entry in due if getattr(whole(entry), "seat", seat) == seat), None)


def _ranked(prompt: Prompt, entry: Entry | None) -> list[tuple[int, Input]]:
    clues = _Clues(entry if len(prompt.choices) > 1 else None)
    fits = [(clues.fit(choice), Input(prompt.seat, choice)) for choice in prompt.choices]
    return sorted(fits, key=lambda answer: -answer[0])


class _Clues:
    """The words of an event, by which to guess the choice that led to it. A wrong guess costs only time."""

    def __init__(self, entry: Entry | None, used: Sequence[Word] = ()) -> None:
        self.type = whole(entry).type if entry else ""
        self.words = _flat(astuple(whole(entry))) if entry else []
        self.secret = self.words.copy() if isinstance(entry, Secret) else []
        for word in (*_flat(astuple(entry.public)), *used) if isinstance(entry, Secret) else ():
            if word in self.secret:
                self.secret.remove(word)

    def fit(self, choice: Sequence[Word]) -> int:
        fit = int(str(choice[0])[:5] in self.type)
        for place, word in enumerate(choice[1:], 1):
            before = choice[1:place].count(word)
            fit += 2 if self.secret.count(word) > before else 1 if self.words.count(word) > before else -2
        return fit


def _flat(values: tuple[Any, ...]) -> list[Any]:
    return [each for value in values for each in (_flat(value) if isinstance(value, tuple) else (value,))]
