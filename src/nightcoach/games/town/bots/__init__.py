"""Bots for Terror in Town."""

from __future__ import annotations

from msgspec import Struct

from nightcoach.bots.base import Bot, Hint
from nightcoach.kernel.observation import Observation

from ..view import View
from .hints import hint_for
from .levels import Easy, Hard, Normal
from .situation import Situation

__all__ = ["Beliefs", "beliefs", "hint", "make_bot"]


class Beliefs(Struct, frozen=True):
    """Each is by seat, and empty until the deal is over."""

    vampires: tuple[tuple[float, ...], ...]
    """The chance that he holds no vampire, one, and so on, with the cards that he has laid."""
    bluffs: tuple[float, ...]
    """How often he lays a vampire that he could have kept. For myself and those who are out: how often seen to."""
    challenges: tuple[float, ...]
    """How often he challenges."""


def make_bot(level: str, seed: int | None) -> Bot:
    return {"easy": Easy, "normal": Normal, "hard": Hard}[level](seed)


def hint(observation: Observation[View]) -> Hint:
    return hint_for(Situation(observation, Normal().catch_up(observation)))


def beliefs(observation: Observation[View]) -> Beliefs:
    memory, view = Normal().catch_up(observation), observation.view
    if len(memory.habits) < observation.players:
        return Beliefs((), (), ())
    mine = view.hand
    if (table := view.exchange) and observation.seat in (table.a, table.b) and view.reputation[observation.seat]:
        mine += table.cards[observation.seat == table.b] or ()
    vampires, bluffs = [], []
    for seat, habits in memory.habits.items():
        if reading := memory.readings.get(seat):
            vampires.append(tuple(reading.by_vampires()))
            bluffs.append(reading.bluffing())
        else:
            vampires.append((0.0,) * mine.count("vampire") * (seat == observation.seat) + (1.0,))
            bluffs.append(habits.lies.rate)
    challenges = [habits.challenges.rate for habits in memory.habits.values()]
    return Beliefs(tuple(vampires), tuple(bluffs), tuple(challenges))
