"""What a bot says when it has the floor. Any claim may be a lie, and most are true."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from nightcoach.bots.base import Claim, Temper

from .hands import VAMPIRE
from .memory import Memory

LYING: dict[Temper | None, float] = {"bold": 0.6, "wary": 0.25, "vengeful": 0.4, None: 0.4}
"""How readily he denies a vampire that he holds, against how readily he says so of a clean hand."""
SLANDER = 0.6
"""How readily the vengeful accuse whoever wronged them, whatever he holds."""


def say(memory: Memory, temper: Temper | None, options: Sequence[Claim], dice: Random) -> Claim:
    """He seldom says what he said last, unless he is asked."""
    last, asked = memory.hearsay.latest, options[-1].kind == "wont_say"
    stale = last.kind if last and not asked else None
    weights = [_readiness(memory, temper, option) * (0.1 if option.kind == stale else 1) for option in options]
    return dice.choices(options, weights)[0]


def _readiness(memory: Memory, temper: Temper | None, claim: Claim) -> float:
    holds, lying = memory.count.mine[VAMPIRE] > 0, LYING[temper]
    reading = None if claim.target is None else memory.readings.get(claim.target)
    clean = reading.odds.clean if reading else 0.5
    match claim.kind:
        case "i_have_none":
            # Nobody denies a vampire that the whole table has seen.
            return (0.01 if min(memory.exposure.values()) >= 0.5 else lying) if holds else 1.0
        case "i_have_one":
            return 0.5 if holds else 0.15 * lying  # A clean hand may bait a challenge with it.
        case "wont_say":
            return (0.4 if holds else 0.2) * (2 if temper == "wary" else 1)
        case "he_has_one":
            return (1 - clean) ** 3 + 0.03 * lying + SLANDER * (temper == "vengeful" and claim.target == memory.grudge)
        case "he_has_none":
            return 0.5 * clean**3 + 0.03 * lying
        case "do_you_have":
            return clean * (1 - clean) + 0.01
        case "will_challenge":
            return (1 - clean) * (memory.reputation[claim.seat] > 1) + 0.2 * lying
    return 1.0
