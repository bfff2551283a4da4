"""What mayors may claim, and when a bot speaks."""

from __future__ import annotations

from collections.abc import Iterator

from nightcoach.bots.talk import ClaimKind, Opening, Talk
from nightcoach.kernel.events import Event

from . import events as e

KINDS = {
    "i_have_none": ClaimKind(),
    "he_has_one": ClaimKind(aimed=True),
    "he_has_none": ClaimKind(aimed=True),
    "do_you_have": ClaimKind(aimed=True, answers=("i_have_none", "i_have_one", "wont_say")),
    "laid_none": ClaimKind(),
    "will_challenge": ClaimKind(aimed=True),
    "i_have_one": ClaimKind(),
    "wont_say": ClaimKind(aimed=True, only_answers=True),
}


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


TALK = Talk(kinds=KINDS, openings=openings)
