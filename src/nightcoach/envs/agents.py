"""Between bots, which read observations and give choices, and agents, which read arrays and give actions."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from nightcoach.bots.base import prompt_of
from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import Choice

from . import words
from .features import Encoder, encoder_for

Policy = Callable[[NDArray[np.float32], NDArray[np.int8]], SupportsIndex]
"""From the array and the mask to an action."""


class PolicyBot:
    """Plays one seat of one game. Its policy is shown exactly what the environments would show it."""

    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self._encoder: Encoder | None = None

    def choose(self, observation: Observation[Any]) -> Choice:
        choices = prompt_of(observation).choices
        if len(choices) == 1:
            return choices[0]
        # A table that is restored may go back to the start of the turn.
        if self._encoder is None or observation.event_count < self._encoder.seen:
            self._encoder = encoder_for(observation.ruleset, observation.players)
        encoder, vocabulary = self._encoder, self._encoder.vocabulary
        row, spelling = encoder.row(observation), words.spell(vocabulary, choices)
        while spelling.legal:
            action = self._policy(encoder.array(row, spelling.said), words.mask(vocabulary, spelling.legal).copy())
            spelling = words.say(vocabulary, spelling, action)
        return spelling.said
