"""The `normal` policy: every choice is given a worth, and the close ones are mixed."""

from __future__ import annotations

from collections.abc import Callable

from nightcoach.kernel.prompts import PASS, Choice, Word

from ..hooks import Power
from . import exchanges, investigations
from .situation import Situation

GUESSING = {"lay": 0.1, "challenge": 0.1, "mayor": 0.3}
"""For the prompts where it pays not to be read: a choice worth this much less is taken e times less often."""
FIRM = 0.012
"""The same for the rest, where only a near tie is mixed."""
LIKING_A_START = 32
"""How much more a mayor is liked if a table adds to him as much reputation as a player starts with."""


def worths(now: Situation) -> list[float]:
    """Of each choice on offer. Passing is worth 0."""
    if whole := _BY_PROMPT.get(now.prompt.kind):
        return whole(now)
    if isinstance(card := now.ruleset.askers.get(now.prompt.kind), Power):
        return [0.0 if choice == PASS else card.worth(now, choice) for choice in now.prompt.choices]
    return [_BY_VERB[choice[0]](now, choice) for choice in now.prompt.choices]


def leanings(now: Situation, worths: list[float], openness: float = 1.0, looseness: float = 1.0) -> list[float]:
    """The logarithm of each choice's odds against the best. The last two multiply `GUESSING` and `FIRM`."""
    firm, best = looseness * FIRM, max(worths)
    spread = openness * guessing(now) or firm
    if now.prompt.kind != "lay":
        return [(worth - best) / spread for worth in worths]
    # Whether to bluff is a guessing game. Which townsfolk to give away is not.
    bluffs = [choice.count("vampire") for choice in now.prompt.choices]
    bests = dict(sorted(zip(bluffs, worths, strict=True)))
    return [
        (bests[bluff] - best) / spread + (worth - bests[bluff]) / firm
        for bluff, worth in zip(bluffs, worths, strict=True)
    ]


def guessing(now: Situation) -> float:
    card = now.ruleset.askers.get(now.prompt.kind)
    return card.guessing if isinstance(card, Power) else GUESSING.get(now.prompt.kind, 0.0)


def _nothing(now: Situation, choice: Choice) -> float:
    return 0.0


def _accept(now: Situation, choice: Choice) -> float:
    return now.ruleset.event_cards[now.view.event].worth_of_happening(now)


def _mayor(now: Situation, choice: Choice) -> float:
    mayor = now.ruleset.mayors[str(choice[1])]
    rates = {"reputation": LIKING_A_START / now.ruleset.reputation, **mayor.liking_per}
    changes = (rate * (getattr(mayor, name) - getattr(type(mayor), name)) for name, rate in rates.items())
    return float(mayor.liking + sum(changes)) / 10


_BY_PROMPT: dict[str, Callable[[Situation], list[float]]] = {
    "request": exchanges.requested,
    "lay": exchanges.laying,
    "challenge": exchanges.answering,
}
_BY_VERB: dict[Word, Callable[[Situation, Choice], float]] = {
    "pass": _nothing,
    "mayor": _mayor,
    "accept": _accept,
    "discard": Situation.guess,
    "pay": Situation.guess,
    "exchange": exchanges.exchange,
    "investigate": investigations.investigate,
    "investigate_free": investigations.investigate_free,
    "raid": investigations.raid,
    "submit": investigations.submit,
    "defend": investigations.defend,
    "show": _nothing,
}
