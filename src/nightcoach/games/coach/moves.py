"""The small verbs that trades and fights share: giving, drawing, and keeping to the hand limit."""

from __future__ import annotations

from functools import lru_cache

from nightcoach.kernel.hands import kinds
from nightcoach.kernel.prompts import Choice, Prompt, Seat
from nightcoach.kernel.rules import Scene

from .cards import Hand
from .events import Drew, Moved, PileEmptied
from .state import Coach


@lru_cache(maxsize=4096)
def ways_to(verb: str, hand: Hand) -> tuple[Choice, ...]:
    """A choice for each kind of item in the hand."""
    return tuple([(verb, item) for item in dict.fromkeys(hand)])


def draw(coach: Coach, seat: Seat) -> Scene[None]:
    """C8."""
    if coach.pile:
        coach.confide(Drew(seat), (seat,), item=coach.pile[0])
        if not coach.pile:
            coach.tell(PileEmptied())
        yield from keep_to_limit(coach, seat)


def keep_to_limit(coach: Coach, seat: Seat) -> Scene[None]:
    """C7."""
    hands = coach.hands
    limit = coach.ruleset.limits[len(hands)]
    if len(hands[seat]) > limit:
        with_room = [other for other, hand in enumerate(hands) if len(hand) < limit]
        gifts = tuple([("gift", other, item) for other in with_room for item in kinds(hands[seat])])
        _, receiver, item = yield Prompt(seat, "gift", gifts)
        coach.confide(Moved(seat, receiver, "gift"), (seat, receiver), item=item)
