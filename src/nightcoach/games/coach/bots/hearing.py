"""What a claim is taken to say about its speaker's side and relics. Anybody may lie, so none is ever proof."""

from __future__ import annotations

from nightcoach.bots.base import Claim
from nightcoach.games.coach.cards import SIDES

from .claims import relic_columns
from .conduct import did
from .gossip import WORDS
from .memory import Memory

# How often a count of relics is true, and how often it is any one number too high. Too high a count would lead the
# speaker's own side into a wrong declaration, so it is seldom told but to an enemy.
TO_ALL = (0.75, 0.004)
TO_AN_ALLY = (0.95, 0.003)
TO_AN_ENEMY = (0.45, 0.08)
MOST_ODDS = 3.0
"""That a count of relics gives for one side."""


def hear(memory: Memory, claim: Claim) -> None:
    seat, target, me = claim.seat, claim.target, memory.seat
    words = (seat, claim.kind, target, claim.value)
    said, memory.said[words] = memory.said.get(words), memory.turns
    if claim.kind == "will_trade" and target is not None and me in (seat, target):
        memory.promised.add(target if seat == me else seat)
    # Saying a thing again makes it no truer, though a hand may have changed in a round.
    if claim.kind in WORDS and target is not None and said is None:
        hostile = claim.kind in ("against_you", "wont_trade")
        did(memory, seat, claim.kind, *((None, target) if hostile else (target, None)))
    elif claim.kind == "have" and seat != me and (said is None or memory.turns - said >= memory.sides.players):
        assert isinstance(claim.value, int)
        _counted(memory, claim, claim.value)


def _counted(memory: Memory, claim: Claim, told: int) -> None:
    seat, sides, items = claim.seat, memory.sides, memory.items
    truthful, boastful = _honesty(memory, claim)
    items.balance()
    likelihood = {}
    for side in SIDES:
        cards = relic_columns(memory, side)
        by_count = [
            chance * (truthful if count == told else (1 - truthful) / count if count > told else boastful)
            for count, chance in enumerate(items.counts(seat, cards))
        ]
        likelihood[side] = sum(by_count)
        # What my side holds matters only if he is of it, so I need not be sure of him to believe it.
        belongs = min(1, 1.5 * sides.ally[seat]) if side == sides.own else 1 - sides.ally[seat]
        if at_least := belongs * sum(by_count[told:]) / likelihood[side]:
            more = (1 - truthful) / (told + 1) / truthful
            items.told(seat, cards, told, at_least, 1 - belongs * (1 - more))
    sides.suspect(seat, "order", max(1 / MOST_ODDS, min(MOST_ODDS, likelihood["order"] / likelihood["brotherhood"])))
    items.balance()


def _honesty(memory: Memory, claim: Claim) -> tuple[float, float]:
    """An answer is as honest as he trusts the one who asked."""
    if claim.target is None:
        return TO_ALL
    knows = not memory.early or claim.target in memory.sides.gossip.seen[claim.seat]
    trust = memory.sides.together[claim.seat][claim.target] * (1 if knows else 0.5)
    truthful, boastful = (
        trust * ally + (1 - trust) * enemy for ally, enemy in zip(TO_AN_ALLY, TO_AN_ENEMY, strict=True)
    )
    return truthful, boastful
