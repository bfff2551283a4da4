"""What each event says about who is with whom."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from nightcoach.games.coach import events as e
from nightcoach.games.coach.cards import BAG, RELIC, SIDES, Side
from nightcoach.kernel.cards import Name
from nightcoach.kernel.events import Event
from nightcoach.kernel.prompts import Seat

from .gossip import after_deed, after_look
from .memory import Memory
from .whereabouts import kept_back

SIDE_OF: dict[Name | None, Side] = {cards[side]: side for cards in (RELIC, BAG) for side in SIDES}

# The odds that a player is of a relic's side, if he picks it out, or hands it to me when I am of that side.
WANTS_IT = 2.5
SIGNALS_WITH_IT = 2.0
SIGNALS_KNOWINGLY = 8.0


def did(memory: Memory, seat: Seat, deed: str, friend: Seat | None, foe: Seat | None) -> None:
    minded = memory.attentive or memory.seat in (friend, foe)
    memory.sides.gossip = after_deed(memory.sides.gossip, seat, deed, friend, foe, memory.early, minded)


def _attacked(memory: Memory, event: e.Attacked) -> None:
    memory.fight, memory.winner, memory.backers, memory.used = (event.seat, event.target), None, {}, []
    did(memory, event.seat, "attacked", None, event.target)
    if event.target == memory.seat:
        memory.grudge = event.seat


def _supported(memory: Memory, event: e.Supported) -> None:
    friend, sides = event.target, memory.sides
    if friend is None:  # Some people always keep out, so abstaining says nothing about sides.
        sides.gossip = after_deed(sides.gossip, event.seat, "abstained", None, None, False, False)
    else:
        memory.backers[event.seat] = friend
        did(memory, event.seat, "backed", friend, sum(memory.fight) - friend)


def _poisoned(memory: Memory, event: e.Poisoned) -> None:
    did(memory, event.seat, "rescued", event.target, sum(memory.fight) - event.target)


def _decided(memory: Memory, event: e.FightDecided) -> None:
    memory.winner = event.winner
    if memory.thorough:
        kept_back(memory, event)


def _hypnotized(memory: Memory, event: e.Hypnotized) -> None:
    memory.backers.pop(event.target, None)


def _used(memory: Memory, event: e.Used) -> None:
    if rescue := memory.ruleset.powers[event.card].rescue(memory, event.seat):
        did(memory, event.seat, "rescued", *rescue)


def _offered(memory: Memory, event: e.Offered) -> None:
    did(memory, event.seat, "offered", event.target, None)
    if event.item:
        memory.promised -= {event.seat, event.target}
        _passed(memory, event.seat, event.target, event.item)
        if event.seat == memory.seat and event.item == memory.relic:
            memory.shown[event.target] = max(1, memory.shown[event.target])


def _traded(memory: Memory, event: e.Traded) -> None:
    if event.gave and event.got:
        if memory.items.sizes[event.target] > 1 and not memory.demanded:
            _passed(memory, event.target, event.seat, event.got)
        mine, his = (event.gave, event.got) if event.seat == memory.seat else (event.got, event.gave)
        partner = event.target if event.seat == memory.seat else event.seat
        _changed_hands(memory, partner, mine, -1)
        _changed_hands(memory, partner, his, +1)


def _passed(memory: Memory, seat: Seat, target: Seat, item: Name) -> None:
    """The ordinary signal: a player hands a relic to one whom he takes for its side's friend."""
    if item != memory.relic:
        return
    memory.signals[seat, target] += 1
    if target == memory.seat and memory.signals[seat, target] == 1:
        knowingly = target in memory.sides.gossip.seen[seat]
        memory.sides.suspect(seat, SIDE_OF[item], SIGNALS_KNOWINGLY if knowingly else SIGNALS_WITH_IT)


def _changed_hands(memory: Memory, other: Seat, item: Name, gained: int) -> None:
    if item == memory.relic:
        memory.shown[other] = max(0, memory.shown[other] + gained)


def _refused(memory: Memory, event: e.Refused) -> None:
    did(memory, event.seat, "refused", None, event.target)


def _demanded(memory: Memory, event: e.Demanded) -> None:
    if event.item in SIDE_OF:
        memory.sides.suspect(event.seat, SIDE_OF[event.item], WANTS_IT)


def _moved(memory: Memory, event: e.Moved) -> None:
    if event.reason == "gift":
        did(memory, event.seat, "gave", event.to, None)
    elif event.reason == "robbery":
        did(memory, event.to, "robbed", None, event.seat)
        if event.seat == memory.seat:
            memory.grudge = event.to
        had_both = event.seat == memory.seat and all(memory.items.holds(event.seat, RELIC[side]) for side in SIDES)
        if had_both and event.item in SIDE_OF:
            memory.sides.suspect(event.to, SIDE_OF[event.item], WANTS_IT**0.5)
    if event.item and event.seat == memory.seat:
        _changed_hands(memory, event.to, event.item, -1)
    elif event.item:
        _changed_hands(memory, event.seat, event.item, +1)


def _saw_hand(memory: Memory, event: e.SawHand) -> None:
    if event.target == memory.seat and memory.relic:
        memory.shown[event.seat] = round(memory.items.expected(event.target, memory.relic))


def _saw_side(memory: Memory, event: e.SawSide | e.Inspected) -> None:
    memory.sides.gossip = after_look(memory.sides.gossip, event.seat, event.target)
    if event.side:
        memory.sides.saw(event.target, event.side)


def _revealed(memory: Memory, event: e.Revealed) -> None:
    for seat, side in enumerate(event.sides):
        memory.sides.saw(seat, side)


READERS: dict[type[Event], Callable[[Memory, Any], None]] = {
    e.Attacked: _attacked,
    e.Supported: _supported,
    e.Poisoned: _poisoned,
    e.Hypnotized: _hypnotized,
    e.FightDecided: _decided,
    e.Used: _used,
    e.Offered: _offered,
    e.Traded: _traded,
    e.Refused: _refused,
    e.Demanded: _demanded,
    e.Moved: _moved,
    e.SawHand: _saw_hand,
    e.SawSide: _saw_side,
    e.Inspected: _saw_side,
    e.Revealed: _revealed,
}
