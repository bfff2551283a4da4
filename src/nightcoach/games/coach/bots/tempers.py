"""What sways a bot besides the worth of a choice: its temper, and its word."""

from __future__ import annotations

from nightcoach.bots.base import Temper
from nightcoach.games.coach.hooks import Idea

from .situation import Situation

SLANTS: dict[Temper | None, dict[str, float]] = {
    "bold": {"attack": 0.3, "rob": 0.2, "abstain": -0.08},
    "wary": {"attack": -0.3, "inspect": 0.15, "abstain": 0.05, "refuse": 0.1},
}
"""What a temper adds to the worth of a verb."""
REVENGE = {"attack": 0.7, "rob": 0.3, "support": 0.1, "refuse": 0.4}
"""What it adds for a vengeful player, against whoever last attacked or robbed him."""
A_PROMISE = {"offer": 3.0, "give": 0.6}
"""The worth of keeping one's word about a trade."""
BETRAYED = 0.25
"""A promise is broken to one who is less likely than this to be an ally."""


def swayed(now: Situation, options: list[Idea], temper: Temper | None, strength: float) -> list[Idea]:
    return [
        idea._replace(worth=idea.worth + strength * _slant(now, idea, temper) + _promise(now, idea)) for idea in options
    ]


def _slant(now: Situation, idea: Idea, temper: Temper | None) -> float:
    verb, grudge = str(idea.choice[0]), now.memory.grudge
    if temper != "vengeful" or grudge is None:
        return SLANTS.get(temper, {}).get(verb, 0.0)
    against = now.opponent_of(now.seat_of(idea.choice[1])) if verb == "support" else idea.seat  # type: ignore[arg-type]
    return REVENGE.get(verb, 0.0) * (1 - now.ally[grudge] ** 2) if against == grudge else 0.0


def _promise(now: Situation, idea: Idea) -> float:
    seat = idea.seat
    kept = seat is not None and seat in now.memory.promised and now.ally[seat] > BETRAYED
    return A_PROMISE.get(str(idea.choice[0]), 0.0) if kept and now.kind in ("turn", "reply") else 0.0
