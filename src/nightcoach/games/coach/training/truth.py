"""How a game really stands, for the critic: what each side holds, and how much of the truth its members know."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from nightcoach.bots.network import Floats
from nightcoach.games.coach.bots.memory import Memory
from nightcoach.games.coach.bots.worths import tallies
from nightcoach.games.coach.cards import BAG, SIDES, Side, other_side, relics
from nightcoach.games.coach.professions import PROFESSIONS
from nightcoach.kernel.cards import Name

_PROFESSIONS = tuple(profession.id for profession in PROFESSIONS)
TOOLS: tuple[Name, ...] = ("dagger", "gloves", "knives", "whip", "ring", "monocle", "privilege", "pearl", "loge")
# A side's numbers, in order, and roughly what each adds to its chance of winning: the critic starts from this.
WEIGHTS: dict[str, float] = {
    **dict.fromkeys(TOOLS[:5], 0.03), **dict.fromkeys(TOOLS[5:], 0.0),
    **dict.fromkeys(_PROFESSIONS, 0.04), "diplomat": 0.02, "poisoner": 0.07, "bodyguard": 0.17,
    "members": 0.15, "cards each": 0.025, "to move": 0.01, "skill": 0.13,
    "relics": 0.0, "one short": 0.04, "enough": 0.09, "most in a hand": 0.025,
    "their relics": 0.01, "our bag": 0.03, "their bag": 0.03, "one short alone": 0.01, "enough alone": 0.03,
    "insight": 0.04, "least insight": 0.0,
    "counted": 0.0, "most counted": 0.01, "spied": 0.0, "readiest": 0.06, "ready": 0.0,
}  # fmt: skip
TRUTH = 2 * len(WEIGHTS)
_BALANCE = np.array([sign * weight for sign in (1, -1) for weight in WEIGHTS.values()], np.float32)


def guess(truth: Floats) -> float:
    return 0.5 + float(truth @ _BALANCE)


def standings(position: dict[str, Any], memories: Sequence[Memory], skills: Sequence[float]) -> dict[Side, Floats]:
    """For each side, its own numbers and then the other's."""
    each = {side: _standing(position, memories, skills, side) for side in SIDES}
    return {side: np.array(each[side] + each[other_side(side)], np.float32) for side in SIDES}


def _standing(position: dict[str, Any], memories: Sequence[Memory], skills: Sequence[float], side: Side) -> list[float]:
    hands, players, enemy = position["hands"], len(memories), other_side(side)
    ruleset = memories[0].ruleset
    needed = ruleset.relics_needed
    members = [seat for seat in range(players) if position["sides"][seat] == side]
    ours, theirs = ([relics(hand, each, ruleset.options) for hand in hands] for each in (side, enemy))
    pooled = [item for seat in members for item in hands[seat]]
    drink = ruleset.drink * (2 * len(members) < players)
    held = sum([ours[seat] for seat in members]) + drink
    alone = sum([ours[seat] + theirs[seat] for seat in members if "loge" in hands[seat]])
    unspent = [
        profession
        for seat, profession in enumerate(position["professions"])
        if seat in members and not (ruleset.professions[profession].once and seat in position["face_up"])
    ]

    belongs = [seat in members for seat in range(players)]
    holders = [seat for seat in range(players) if ours[seat]]
    relic = tallies(ruleset.items, memories[0].items.cards, not position["pile"], side)[0]
    insight, counted, spied, ready = [], [], [], [0.0]
    for seat in members:
        memory = memories[seat]
        ally = memory.sides.ally
        right = [chance if member else 1 - chance for chance, member in zip(ally, belongs, strict=True)]
        believed = memory.items.chances.dot(relic).tolist()
        traced = {other: right[other] * min(ours[other], believed[other]) for other in holders}
        known = drink + sum([traced[other] for other in holders if belongs[other]])
        insight.append(2 * (sum(right) - 1) / (players - 1) - 1)
        counted.append(known)
        spied.append(sum(traced.values()) + drink - known)
        if ours[seat] and "pearl" not in hands[seat]:
            soon = 1 - (seat - position["turn"]) % players / players / 2
            ready.append(soon * min(1, max(0, known - needed + 1)) ** 2)

    return [
        *[item in pooled for item in TOOLS], *[profession in unspent for profession in _PROFESSIONS],
        len(members) - players / 2, len(pooled) / len(members) - 2, position["turn"] in members,
        sum([skills[seat] for seat in members]) / len(members),
        held - 2, held == needed - 1, held >= needed, max([ours[seat] for seat in members]) - 1,
        sum([theirs[seat] for seat in members]) - 1, pooled.count(BAG[side]), pooled.count(BAG[enemy]),
        alone == needed - 1, alone >= needed,
        2 * sum(insight) / len(members) - 1, 2 * min(insight) - 1,
        sum(counted) / len(members) - 1.5, max(counted) - 2, sum(spied) / len(members), 2 * max(ready), sum(ready),
    ]  # fmt: skip
