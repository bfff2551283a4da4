"""The words for the cards. `MayorId`, `EventId` and `Cause` are those of the printed game: a pack adds more."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Literal

from nightcoach.kernel import rules
from nightcoach.kernel.ruleset import ruleset_of

Card = Literal["defense", "investigation", "vampire", "villager"]
Hand = tuple[Card, ...]
MayorId = Literal[
    "architect", "lawyer", "nanny", "hypnotist", "elder", "leader", "detective", "prophet", "piper", "gravedigger",
    "keeper", "constable", "philanthropist", "pastor", "skeptic", "spy", "gladiator", "father", "agent", "shepherd",
]  # fmt: skip
EventId = Literal[
    "sickness", "bad_press", "talent_hunt", "foundlings", "chaos", "life_debt", "crisis", "vigilance", "witchcraft",
    "fake_news", "blind_wizard", "unrest", "flood", "summer_night", "recruits", "split_up", "ball", "black_death",
    "harvest", "hard_work",
]  # fmt: skip
EventKind = Literal["compulsory", "optional", "lasting"]
Phase = Literal["start", "event", "exchanges", "investigations", "draw", "end"]
Cause = (
    MayorId | EventId | Literal["refusal", "caught", "failed_challenge", "investigation", "draw", "limit", "deadlock"]
)
"""Why a card moves or reputation changes: a mayor, an event, or a rule of the base game."""


class Options(rules.Options, frozen=True, gc=False):
    mayors: bool = False
    events: bool = False
    banish_vampires: bool = False


@lru_cache(maxsize=4096)
def townsfolk(hand: Hand) -> Hand:
    """The cards that are not vampires."""
    return tuple([card for card in hand if card != "vampire"])


_PRINTED = {
    "BOX": "box",
    "COUNTS": "counts",
    "EVENT_CARDS": "event_cards",
    "FIRST_HAND": "first_hand",
    "HAND_LIMIT": "hand_limit",
    "MAYORS": "mayors",
    "REPUTATION": "reputation",
}


def __getattr__(name: str) -> Any:
    """The printed game's numbers, by their released names. A table's own are in its ruleset."""
    if name not in _PRINTED:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(ruleset_of("town"), _PRINTED[name])
