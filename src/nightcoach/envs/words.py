"""Choices spelled a word at a time, since a hand without bound has no flat table of choices."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from nightcoach.kernel.game import Game
from nightcoach.kernel.machine import Machine
from nightcoach.kernel.prompts import Choice, IllegalChoice, Prompt, is_whole
from nightcoach.kernel.rules import Result

from .vocabulary import Vocabulary


class Spelling(Struct, frozen=True):
    """A choice that is partly said. Every word that was forced is in `said` already."""

    said: Choice
    choices: tuple[Choice, ...]
    """Those that begin with it. When one is left, it is the answer."""
    legal: tuple[int, ...]


@lru_cache(maxsize=4096)
def spell(vocabulary: Vocabulary, choices: tuple[Choice, ...], said: Choice = ()) -> Spelling:
    choices = tuple([choice for choice in choices if choice[: len(said)] == said])
    while len(choices) > 1:
        place = len(said)
        words = {choice[place] if len(choice) > place else None for choice in choices}
        if len(words) > 1:
            legal = [vocabulary.end if word is None else vocabulary.action(word) for word in words]
            return Spelling(said, choices, tuple(sorted(legal)))
        said = choices[0][: place + 1]
    return Spelling(choices[0], choices, ())


def say(vocabulary: Vocabulary, spelling: Spelling, action: object) -> Spelling:
    if type(action) is not int or action not in spelling.legal:
        action = _legal(spelling, action)
    if action == vocabulary.end:
        return Spelling(spelling.said, (spelling.said,), ())
    return spell(vocabulary, spelling.choices, (*spelling.said, vocabulary.words[action]))


def _legal(spelling: Spelling, action: Any) -> int:
    """Libraries give an action as a NumPy number, or as an array that holds one."""
    number = action.item() if isinstance(action, np.ndarray) and action.ndim == 0 else action
    if not is_whole(number) or number not in spelling.legal:
        raise IllegalChoice(f"action {number!r} is masked; the legal ones are {list(spelling.legal)}")
    return int(number)


@lru_cache(maxsize=4096)
def mask(vocabulary: Vocabulary, legal: tuple[int, ...]) -> NDArray[np.int8]:
    """It is shared: hand out a copy."""
    flags = np.zeros(len(vocabulary), np.int8)
    flags[list(legal)] = 1
    return flags


def next_decision(game: Game | Machine) -> Prompt | None:
    """Answers every prompt with one choice. Gives the first with more, or None at chance or at the end."""
    while prompts := game.prompts:
        prompt = prompts[0]
        if len(prompt.choices) > 1:
            return prompt
        game.answer(prompt.seat, prompt.choices[0])
    return None


def rewards(result: Result, players: int) -> list[float]:
    return [0.0 if not result.winners else 1.0 if seat in result.winners else -1.0 for seat in range(players)]
