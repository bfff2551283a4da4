"""What mayors may claim, and when a bot speaks."""

from __future__ import annotations

from collections.abc import Iterator

from nightcoach.bots.talk import ClaimKind, Cue, Opening, Talk
from nightcoach.kernel.events import Event

from . import events as e

KINDS = {
    "i_have_none": ClaimKind(),
    "i_have_one": ClaimKind(),
    "he_has_none": ClaimKind(aimed=True, about=True),
    "he_has_one": ClaimKind(aimed=True, about=True),
    "laid_none": ClaimKind(),
    "will_challenge": ClaimKind(aimed=True),
    "do_you_have": ClaimKind(aimed=True, answers=("i_have_none", "i_have_one", "wont_say")),
    "wont_say": ClaimKind(aimed=True, only_answers=True),
}
WORDINGS = {
    "accuses": 4, "protests": 4, "gloats": 5, "caught": 5, "cleared": 4, "mistaken": 4, "snubbed": 3, "out": 4,
    "wins": 3,
}  # fmt: skip


def openings(event: Event) -> Iterator[Opening]:
    if isinstance(event, e.TurnBegan):
        yield Opening(event.seat, 0.08, ("i_have_none", "he_has_one", "he_has_none", "do_you_have"))
    elif isinstance(event, e.ExchangeAccepted):
        yield Opening(event.seat, 0.08, ("i_have_none", "do_you_have", "will_challenge"), event.target)
    elif isinstance(event, e.Laid):
        yield Opening(event.seat, 0.06, ("laid_none",))
    elif isinstance(event, e.Swapped):
        for seat, other in ((event.seat, event.target), (event.target, event.seat)):
            yield Opening(seat, 0.08, ("i_have_none", "he_has_one", "he_has_none"), other)


def cues(event: Event, players: int) -> Iterator[Cue]:
    if isinstance(event, e.Investigated):
        yield Cue(event.seat, 0.1, "accuses", event.target)
        yield Cue(event.target, 0.1, "protests", event.seat)
    elif isinstance(event, e.Challenged | e.Shown) and event.vampires:
        yield Cue(event.seat, 0.3, "gloats", event.target)
        yield Cue(event.target, 0.3, "caught", event.seat)
    elif isinstance(event, e.Challenged):
        yield Cue(event.target, 0.25, "cleared", event.seat)
        yield Cue(event.seat, 0.25, "mistaken", event.target)
    elif isinstance(event, e.ExchangeRefused):
        yield Cue(event.target, 0.3, "snubbed", event.seat)
    elif isinstance(event, e.WentOut):
        yield Cue(event.seat, 1, "out")
    elif isinstance(event, e.Won):
        yield Cue(event.seat, 1, "wins")


TALK = Talk(kinds=KINDS, openings=openings, cues=cues, wordings=WORDINGS)
