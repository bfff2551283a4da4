"""What passengers may claim, and when a bot speaks. "One" and "two" always count the relics of one's own side."""

from __future__ import annotations

from collections.abc import Iterator

from nightcoach.bots.talk import ClaimKind, Cue, Opening, Talk
from nightcoach.kernel.events import Event

from . import events as e

KINDS = {
    "with_you": ClaimKind(aimed=True),
    "against_you": ClaimKind(aimed=True),
    "have": ClaimKind(values=(0, 1, 2, 3)),
    "do_you_have": ClaimKind(aimed=True, answers=("have", "wont_say")),
    "trade_with_me": ClaimKind(aimed=True, answers=("will_trade", "wont_trade", "wont_say")),
    "are_you_with_me": ClaimKind(aimed=True, answers=("with_you", "against_you", "wont_say")),
    "will_trade": ClaimKind(aimed=True, only_answers=True),
    "wont_trade": ClaimKind(aimed=True, only_answers=True),
    "wont_say": ClaimKind(aimed=True, only_answers=True),
}
WORDINGS = {
    "attacks": 5, "protests": 5, "gloats": 5, "robbed": 4, "unmasked": 4, "snubbed": 3, "misjudged": 2, "wins": 3,
    "loses": 3,
}  # fmt: skip
_TO_ANYBODY = ("with_you", "against_you", "have", "do_you_have", "trade_with_me", "are_you_with_me")
_OF_SIDES = ("with_you", "against_you", "do_you_have", "trade_with_me", "are_you_with_me")


def openings(event: Event) -> Iterator[Opening]:
    if isinstance(event, e.TurnBegan):
        yield Opening(event.seat, 0.2, _TO_ANYBODY)
    elif isinstance(event, e.Inspected | e.SawSide):
        yield Opening(event.seat, 0.4, _OF_SIDES, event.target)


def cues(event: Event, players: int) -> Iterator[Cue]:
    if isinstance(event, e.Attacked):
        yield Cue(event.seat, 0.2, "attacks", event.target)
        yield Cue(event.target, 0.18, "protests", event.seat)
    elif isinstance(event, e.FightDecided) and event.winner is not None:
        yield Cue(event.winner, 0.2, "gloats", event.target if event.winner == event.seat else event.seat)
    elif isinstance(event, e.Moved) and event.reason == "robbery":
        yield Cue(event.seat, 0.45, "robbed", event.to)
    elif isinstance(event, e.Inspected | e.SawSide):
        yield Cue(event.target, 0.35, "unmasked", event.seat)
    elif isinstance(event, e.Refused):
        yield Cue(event.target, 0.35, "snubbed", event.seat)
    elif isinstance(event, e.Judged):
        for seat in range(players):
            yield Cue(seat, 1, "wins" if seat in event.winners else "misjudged" if seat == event.seat else "loses")


TALK = Talk(kinds=KINDS, openings=openings, cues=cues, wordings=WORDINGS)
