"""What a bot claims when it is given the floor. It is frank with its allies, and often lies to its enemies."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from nightcoach.bots.base import Claim, Temper

from .claims import might_have, relic_columns
from .memory import Memory

TRUSTED = 0.65
REPEATING = 0.03
"""What having said a thing does to the odds of saying it again unasked."""
OPEN_SECRET = 0.05
"""Once the table doubts no more than this whether two players are allies, to say so is only to repeat it."""


def claim(memory: Memory, temper: Temper | None, options: Sequence[Claim], dice: Random) -> Claim:
    speaker = _Speaker(memory, temper, answering=options[-1].kind == "wont_say")
    return dice.choices(options, [speaker.odds(option) + 1e-9 for option in options])[0]


class _Speaker:
    def __init__(self, memory: Memory, temper: Temper | None, answering: bool) -> None:
        assert memory.seat is not None
        self._memory, self._me, self._temper, self._answering = memory, memory.seat, temper, answering
        self._cards = relic_columns(memory, memory.sides.own)
        self._mine = min(3, round(sum(memory.items.chances[self._me, self._cards].tolist())))
        self._near = might_have(memory, memory.sides.own, memory.ruleset.relics_needed - 1)

    def odds(self, claim: Claim) -> float:
        said = (claim.seat, claim.kind, claim.target, claim.value) in self._memory.said
        odds = self._counting(claim) if claim.kind == "have" else self._addressing(claim)
        return odds * (REPEATING if said and not self._answering else 1)

    def _counting(self, claim: Claim) -> float:
        """To the whole table it never says more than it holds, for an ally might declare on that."""
        true, hides = claim.value == self._mine, claim.value == 0 < self._mine
        if claim.target is None:
            return (1 + 8 * self._near * (self._mine > 0)) * true + 2 * (1 - self._near) * hides
        ally = self._memory.sides.ally[claim.target]
        if ally > TRUSTED:
            return 3.0 * true
        boasts = claim.value == self._mine + 1 and ally < 1 - TRUSTED
        return 0.5 * true + 0.5 * hides + (0.3 if self._temper == "bold" else 0.1) * boasts

    def _addressing(self, claim: Claim) -> float:
        memory, seat = self._memory, claim.target
        assert seat is not None
        ally, unmasked = memory.sides.ally[seat], self._me in memory.sides.gossip.seen[seat]
        ruse = (1 - ally) * (0.03 if unmasked else 1 if memory.early else 0.2)
        grudge = self._temper == "vengeful" and seat == memory.grudge
        reputed = memory.sides.reputed_with(self._me)[seat]
        news = 1 if self._answering or min(reputed, 1 - reputed) > OPEN_SECRET else REPEATING
        match claim.kind:
            case "with_you":
                return news * (3 * ally**2 + 0.9 * ruse)
            case "against_you":
                return news * ((1 - ally) ** 3 * (3 if grudge else 0.8) + 0.03)
            case "are_you_with_me":
                return 4 * ally * (1 - ally)
            case "do_you_have":
                unsure = 1 - max(memory.items.counts(seat, self._cards))
                return ally**2 * unsure * (2 + 10 * self._near) + 0.2 * ruse
            case "trade_with_me":
                return ally**2 / (1 + memory.sides.gossip.count(self._me, "offered", seat))
            case "will_trade":
                return 3 * ally + 0.3 * ruse
            case "wont_trade":
                return (1 - ally) ** 2 * (3 if grudge else 1)
        return (0.05 + 0.4 * (1 - ally)) * (2 if self._temper == "wary" else 1)
