"""The choice that `normal` likes best, with its reason and the grounds for it, as a message of `coach-hints.ftl`."""

from __future__ import annotations

from nightcoach.bots.base import Hint
from nightcoach.games.coach.cards import RELIC, other_side
from nightcoach.games.coach.view import View
from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import Seat

from .normal import ideas
from .reading import Reading
from .situation import Situation

Arguments = dict[str, str | int]

LIKELY = 0.65
SURE = 0.97
TELLING = 0.05
"""Conduct is given as a ground only if it has moved a chance this far: most strangers are enemies anyway."""


def hint(observation: Observation[View]) -> Hint:
    now = Situation(observation, Reading(observation).catch_up(observation))
    if len(now.choices) == 1:
        return Hint(now.choices[0], "coach-hint-forced")
    idea = max(ideas(now), key=lambda idea: idea.worth)
    arguments: Arguments = {}
    if idea.item:
        arguments["item"] = idea.item
    if idea.seat is not None:
        arguments |= {"seat": idea.seat, **_his_side(now, idea.seat), **_his_relic(now, idea.seat)}
    if idea.reason in ("declare", "foretell", "name", "name-nobody"):
        claim = now.foretelling if "foretell" in (idea.reason, now.kind) else now.declaration
        arguments["percent"] = int(100 * claim.chance + 1e-6)
    return Hint(idea.choice, f"coach-hint-{idea.reason}", arguments)


def _his_side(now: Situation, seat: Seat) -> Arguments:
    """What I take him for, and the plainest ground for it."""
    ally = now.ally[seat]
    stands = "ally" if ally > LIKELY else "enemy" if ally < 1 - LIKELY else "unknown"
    if stands == "unknown":
        return {"ground": "unknown"}
    if seat in now.memory.sides.known:
        return {"ground": f"seen_{stands}"}
    if now.memory.sides.is_proved(seat):
        return {"ground": f"counted_{stands}"}
    moved = ally - now.memory.sides.by_count(now.me, seat)
    if (moved if stands == "ally" else -moved) < TELLING:
        return {"ground": "unknown"}
    if stands == "ally" and (count := now.memory.signals[seat, now.me]):
        return {"ground": "signalled", "count": count}
    for deed in ("backed",) if stands == "ally" else ("robbed", "opposed", "attacked"):
        if count := now.gossip.count(seat, deed, now.me):
            return {"ground": deed, "count": count}
    return {"ground": f"company_{stands}"}


def _his_relic(now: Situation, seat: Seat) -> Arguments:
    relic = max(now.relic, RELIC[other_side(now.side)], key=lambda relic: round(now.items.holds(seat, relic), 2))
    chance = now.items.holds(seat, relic)
    return {"relic": relic, "holds": "sure" if chance > SURE else "likely" if chance > LIKELY else "unknown"}
