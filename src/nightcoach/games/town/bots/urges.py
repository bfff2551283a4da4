"""What a bot wants besides winning: its temper's slant, and an end to a game that drags. It adds to the worths."""

from __future__ import annotations

from nightcoach.bots.base import Temper
from nightcoach.kernel.prompts import Choice, Word

from .hands import VAMPIRE
from .situation import Situation

BLUFF = "bluff"
"""Stands for any lay with a vampire in it. Other choices go by their verb."""
SLANTS: dict[Temper | None, dict[Word, float]] = {
    "bold": {BLUFF: 0.25, "exchange": 0.1, "challenge": 0.12, "vouch": 0.1, "submit": 0.03},
    "wary": {BLUFF: -0.3, "exchange": -0.12, "challenge": -0.12, "vouch": -0.05, "defend": 0.12},
}
REVENGE = 0.25
"""For the vengeful, of going against whoever last wronged him."""
AGAINST = {"exchange", "challenge", "investigate", "investigate_free", "raid", "follow", "duel", "target", "spy"}
THREAT = 0.3
"""Of challenging as he has said that he would."""
SHAME = 0.25
"""Of not bluffing again in a turn in which he was caught."""
LESSON = 0.5
"""Of not bluffing a player who has caught him twice running. It grows with each further catch."""
PATIENCE = {True: 3, False: 24}
"""The turns that two players take before they press: when others are out and waiting, and in a game of two."""
HASTE: dict[Word, float] = {
    "exchange": 0.04, "challenge": 0.07, "investigate": 0.04, "raid": 0.04, "investigate_free": 0.04, "submit": 0.03,
}  # fmt: skip
"""For the first turn after those. It grows with each, faster and faster."""


def urges(now: Situation, temper: Temper | None) -> list[float] | None:
    """For each choice, or None where there are none."""
    memory = now.memory
    overdue = memory.turns_together - PATIENCE[now.players > 2] if len(now.rivals) == 1 else 0
    ashamed, threats = memory.caught == now.me, memory.hearsay.threats
    if not (temper or overdue > 0 or ashamed or threats):
        return None
    slants, grudge = SLANTS.get(temper, {}), memory.grudge if temper == "vengeful" else None

    haste = overdue * (1 + overdue / 6) if overdue > 0 else 0.0

    def urge(choice: Choice) -> float:
        verb = BLUFF if choice[0] == "lay" and "vampire" in choice else choice[0]
        total = slants.get(verb, 0.0) + haste * HASTE.get(verb, 0.0)
        if verb == BLUFF and ashamed:
            return min(total, 0.0) - SHAME
        if verb in AGAINST:
            aim = now.aim(choice)
            total += REVENGE * (aim == grudge) + THREAT * (verb == "challenge" and (now.me, aim) in threats)
        return total

    return list(map(urge, now.prompt.choices))


def lessons(now: Situation) -> list[float] | None:
    """As `urges`, for a level that has not learnt by training to stop walking into the same challenge."""
    catches = now.memory.catches
    if now.prompt.kind not in ("exchange", "lay") or max(catches.values(), default=0) < 2:
        return None
    must_bluff = sum(now.hand) - now.hand[VAMPIRE] < 2
    bluffs = [
        "vampire" in choice if choice[0] == "lay" else choice[0] == "exchange" and must_bluff
        for choice in now.prompt.choices
    ]
    return [
        -LESSON * max(0, catches[now.aim(choice)] - 1) if bluff else 0.0
        for choice, bluff in zip(now.prompt.choices, bluffs, strict=True)
    ]
