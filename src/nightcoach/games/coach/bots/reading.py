"""Reads events into a memory: what each one proves about the cards, and what it suggests about the people."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, cast

from nightcoach.bots.base import Claim
from nightcoach.games.coach.events import Announced, Attacked, Dealt, FightDecided, SetOff, Supported
from nightcoach.games.coach.ruleset import Ruleset
from nightcoach.games.coach.view import View
from nightcoach.kernel.observation import Observation

from . import conduct, whereabouts
from .hearing import hear
from .memory import Memory
from .tracker import Tracker

SILENT = frozenset({Supported, Attacked, FightDecided, Announced})
"""The commonest of the events that move no card and show none."""


class Reading:
    """One seat's place in the story of one game."""

    def __init__(
        self, observation: Observation[View], attentive: bool = True, tracker: type[Tracker[Any]] = Tracker
    ) -> None:
        *dealt, set_off = observation.events[: observation.players + 1]
        assert isinstance(set_off, SetOff)
        ruleset = cast(Ruleset, observation.ruleset)
        hands = [each for each in dealt if isinstance(each, Dealt)]
        self.memory = Memory(observation.seat, ruleset, hands, set_off, attentive, tracker)
        self.count = observation.players + 1
        self._heard = 0

    def is_under(self, ruleset: object) -> bool:
        return ruleset is self.memory.ruleset or ruleset == self.memory.ruleset

    def catch_up(self, observation: Observation[View], claims: Sequence[Claim] = ()) -> Memory:
        """The claims are all that have been made so far. Each is weighed where it fell among the events."""
        memory, first, unheard = self.memory, self.count, list(claims[self._heard :])
        events = observation.since(first)
        self.count, self._heard = observation.event_count, len(claims)
        hidden = whereabouts.hidden(memory.ruleset, events) if memory.ruleset.packs else 0
        people = conduct.READERS
        for index, event in enumerate(events):
            while unheard and unheard[0].at <= first + index:
                hear(memory, unheard.pop(0))
            kind = type(event)
            if kind in people:
                people[kind](memory, event)
            if index < hidden:
                if index == hidden - 1:
                    whereabouts.recount(memory, events, hidden, observation.view)
            elif kind not in SILENT:
                whereabouts.read(memory, events, index)
        if hidden:
            whereabouts.look_round(memory, observation.view)
        for claim in unheard:
            hear(memory, claim)
        return memory
