"""A turn: start, event, exchanges, investigations, draw, end."""

from __future__ import annotations

from nightcoach.kernel.chance import Shuffle
from nightcoach.kernel.prompts import PASS, Prompt, Seat
from nightcoach.kernel.rules import Result, Scene

from .cards import townsfolk
from .events import Deadlocked, EventAccepted, EventLeft, EventsShuffled, EventTurned, PhaseBegan, TurnBegan, Won
from .exchange import exchanges
from .investigation import investigations
from .moves import TurnOver, go_out, lose_reputation, must_discard
from .state import Town


def turn(town: Town) -> Scene[Result | None]:
    seat = town.turn
    mayor = town.mayor(seat)
    town.tell(TurnBegan(seat))
    try:
        yield from mayor.at_start(town, seat)
        yield from _event(town, seat)
        yield from mayor.after_event(town, seat)
        town.tell(PhaseBegan("exchanges"))
        yield from exchanges(town, seat)
        town.tell(PhaseBegan("investigations"))
        yield from investigations(town, seat)
        if not town.event.skips_draw:
            town.tell(PhaseBegan("draw"))
            yield from _draw(town, seat)
        town.tell(PhaseBegan("end"))
        yield from mayor.at_end(town, seat)
        yield from town.event.at_end(town, seat)
        for event in town.lasting:
            yield from town.ruleset.event_cards[event].at_end(town, seat)
    except TurnOver:
        if len(left := town.still_in()) == 1:
            return _victory(town, left[0])

    for event in town.lasting:
        town.ruleset.event_cards[event].after_turn(town)
    seat = (seat + 1) % len(town.hands)
    while not town.reputation[seat]:
        seat = (seat + 1) % len(town.hands)
    town.hand_turn_to(seat)
    return None


def _event(town: Town, seat: Seat) -> Scene[None]:
    """T7."""
    if not town.event_deck and not town.past_events:
        return
    town.tell(PhaseBegan("event"))
    if not town.event_deck:
        events = yield Shuffle(tuple(sorted(town.past_events)))
        town.confide(EventsShuffled(len(events)), (), events=events)
    yield from town.mayor(seat).before_turning_up(town, seat)
    event = town.event_deck[0]
    card = town.ruleset.event_cards[event]
    town.tell(EventTurned(seat, event, card.kind))
    if card.kind == "optional":
        if (yield Prompt(seat, "event", (PASS, ("accept",)) if card.can_be_accepted(town, seat) else (PASS,))) == PASS:
            town.tell(EventLeft(seat, event))
            return
        town.tell(EventAccepted(seat, event))
    yield from card.happen(town, seat)


def _draw(town: Town, seat: Seat) -> Scene[None]:
    """T15."""
    mayor, hands = town.mayor(seat), town.hands
    yield from mayor.draw(town, seat)
    yield from mayor.after_drawing(town, seat)
    limit = town.limit(seat)
    if len(hands[seat]) > limit:
        yield from mayor.when_over_limit(town, seat)
    if len(hands[seat]) > limit:
        yield from must_discard(town, seat, len(hands[seat]) - limit, "limit", among=townsfolk(hands[seat]))
    if len(hands[seat]) > limit:
        go_out(town, seat, overrun=True)
    elif hands[seat].count("vampire") == limit and all(hands[other] == hands[seat] for other in town.others(seat)):
        town.tell(Deadlocked(seat, limit))
        lose_reputation(town, seat, 1, "deadlock")


def _victory(town: Town, winner: Seat) -> Result:
    town.tell(Won(winner))
    won = [seat == winner for seat in range(len(town.hands))]
    return Result((winner,), tuple(map(int, won)), reasons=tuple(["won" if it else "lost" for it in won]))
