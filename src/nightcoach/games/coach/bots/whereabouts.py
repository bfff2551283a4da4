"""What each event says about where the items and the professions are."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from nightcoach.games.coach import events as e
from nightcoach.games.coach.cards import RELIC, Hand, Side, other_side
from nightcoach.games.coach.hooks import Item
from nightcoach.games.coach.ruleset import Family, Ruleset
from nightcoach.games.coach.view import View
from nightcoach.kernel.cards import Name
from nightcoach.kernel.events import Event
from nightcoach.kernel.prompts import Seat

from .habits import LIKINGS, SORTS
from .memory import BOX, PILE, Memory
from .tracker import ALL_BUT_SURE, Chances

SILENCED = 0.02
"""A card with an effect is traded in silence only against the mirror, or when it is smuggled."""
SMUGGLED = 0.15
KEPT_BACK = 0.12
"""How often a card that would have turned a fight stays in the hand."""


def read(memory: Memory, events: Sequence[Event], index: int) -> None:
    event = events[index]
    if type(event) is e.Traded:
        _traded(memory, event, events[index + 1 :])
    elif reader := READERS.get(type(event)):
        reader(memory, event)
    elif card := memory.ruleset.tellers.get(type(event)):
        if type(event) not in e.EVENTS:  # A pack's card may have shuffled the pile.
            memory.stacked = []
        card.read(memory, event)


def hidden(ruleset: Ruleset, events: Sequence[Event]) -> int:
    """How many of these events to pass over: up to the last by which a pack's card may have moved any card anywhere."""
    for index in reversed(range(len(events) if ruleset.packs else 0)):
        kind = type(event := events[index])
        if kind not in e.EVENTS and ruleset.tellers[kind].hides(event):
            return index + 1
    return 0


def recount(memory: Memory, events: Sequence[Event], count: int, view: View) -> None:
    """Passes over the first `count` events. How many cards lay where after them follows from the rest, and the view."""
    for event in events[:count]:
        if type(event) is e.TurnBegan:
            memory.begin_turn()
        elif type(event) is e.Drew:
            memory.last_draw = memory.turns
    hands, pile = list(view.hand_sizes), view.pile_size
    for event in events[count:]:
        if type(event) is e.Drew:
            hands[event.seat] -= 1
            pile += 1
        elif type(event) is e.Moved:
            hands[event.seat] += 1
            hands[event.to] -= 1
    memory.start_afresh(hands, pile)


def look_round(memory: Memory, view: View) -> None:
    """After a recount."""
    memory.saw_face_up(view.face_up)
    if memory.seat is not None and view.profession:
        memory.items.saw_all(memory.seat, view.hand)
        memory.professions.saw_all(memory.seat, [view.profession])


def _traded(memory: Memory, trade: e.Traded, sequel: Sequence[Event]) -> None:
    """What is announced afterwards, or is not, tells the onlookers what was traded (C13)."""
    items = memory.items
    demanded, memory.demanded = memory.demanded, None
    if trade.gave and trade.got:
        items.saw(trade.target, trade.got)
        items.move(trade.gave, trade.seat, trade.target)
        items.move(trade.got, trade.target, trade.seat)
        return

    announced: dict[Seat, Name] = {}
    silence = 1.0
    for event in sequel:
        if isinstance(event, e.Announced):
            announced[event.seat] = event.card
        elif isinstance(event, e.TurnBegan):
            silence = SMUGGLED if memory.ruleset.options.smuggling else SILENCED
            break

    def lift(giver: Seat, receiver: Seat, how: str) -> Chances:
        if giver == trade.target and demanded:
            return items.lift_seen(giver, demanded)
        if giver not in announced:
            return items.lift(giver, _rivalry(memory, how, giver, receiver, silence))
        card, effects = announced[giver], memory.ruleset.effects
        if card in effects:
            return items.lift_seen(giver, card)
        return items.lift_one_of(
            giver, [id for id in effects if effects[id].announced_as == card and id in items.copies]
        )

    gave, got = (
        lift(trade.seat, trade.target, "left" if demanded else "offered"),
        lift(trade.target, trade.seat, "returned"),
    )
    items.put(trade.target, gave)
    items.put(trade.seat, got)


def _turn_began(memory: Memory, event: e.TurnBegan) -> None:
    memory.begin_turn()
    if event.seat == (memory.seat or 0):
        memory.items.balance()


def _used(memory: Memory, event: e.Used) -> None:
    memory.used.append((event.seat, event.card))
    if event.card in memory.ruleset.professions:
        memory.professions.saw_all(event.seat, [event.card])
    else:
        memory.items.saw(event.seat, event.card)


def kept_back(memory: Memory, fight: e.FightDecided) -> None:
    """One more card would have turned this fight, so the party that did not win had probably none left."""
    swords, shields = fight.strengths
    if abs(swords - shields) > 1 or fight.by not in ("strength", "tie"):
        return
    ruleset, roles = memory.ruleset, {fight.seat: "attacker", fight.target: "defender"}
    if not memory.early and fight.supporters != (0, 0):
        roles |= {seat: f"{roles[friend]}'s supporter" for seat, friend in memory.backers.items()}
    for seat, role in roles.items():
        if fight.winner != (fight.seat if role.startswith("attacker") else fight.target):
            for id in ruleset.usable[role]:
                card = ruleset.powers[id]
                helps = card.bonus or (card.wins_ties and swords == shields)
                if helps and not card.once and (seat, id) not in memory.used:
                    (memory.professions if id in ruleset.professions else memory.items).doubt(seat, id, KEPT_BACK)


def _saw_pile(memory: Memory, event: e.SawPile) -> None:
    if event.items is not None:
        memory.items.saw_all(PILE, event.items)


def _stacked(memory: Memory, event: e.Stacked) -> None:
    memory.stacked = list(event.items or [None] * event.count)


def _drew(memory: Memory, event: e.Drew) -> None:
    items, stacked = memory.items, bool(memory.stacked)
    memory.last_draw = memory.turns
    known = (memory.stacked.pop(0) if stacked else None) or event.item
    if known:
        items.move(known, PILE, event.seat)
    else:
        items.put(
            event.seat, items.lift(PILE, _rivalry(memory, "stacked", event.seat, event.seat) if stacked else None)
        )


def _moved(memory: Memory, event: e.Moved) -> None:
    items = memory.items
    if event.item:
        items.move(event.item, event.seat, event.to)
    elif event.reason == "robbery":
        items.put(event.to, items.lift(event.seat, _rivalry(memory, "taken", event.to, event.seat)))
    else:
        items.put(event.to, items.lift(event.seat, _rivalry(memory, "left", event.seat, event.to)))


def _offered(memory: Memory, event: e.Offered) -> None:
    if event.item:
        memory.items.saw(event.seat, event.item)


def _demanded(memory: Memory, event: e.Demanded) -> None:
    if event.found:
        memory.items.saw(event.target, event.item)
        memory.demanded = event.item
    else:
        memory.items.doubt(event.target, event.item, 0)


def _saw_hand(memory: Memory, event: e.SawHand) -> None:
    if event.items:
        memory.items.saw_all(event.target, event.items)


def _saw_spares(memory: Memory, event: e.SawSpares) -> None:
    if event.professions:
        memory.professions.saw_all(BOX, event.professions)


def _changed_profession(memory: Memory, event: e.ChangedProfession) -> None:
    professions = memory.professions
    professions.balance()
    old = professions.lift(event.seat)
    if event.profession:
        professions.move(event.profession, BOX, event.seat)
    else:
        professions.put(event.seat, professions.lift(BOX))
    professions.put(BOX, old)


def _swapped_professions(memory: Memory, event: e.SwappedProfessions) -> None:
    professions = memory.professions
    if event.gave and event.got:
        professions.saw_all(event.seat, [event.gave])
        professions.saw_all(event.target, [event.got])
    professions.swap(event.seat, event.target)


def _inspected(memory: Memory, event: e.Inspected) -> None:
    if event.profession:
        memory.professions.saw_all(event.target, [event.profession])


def _revealed(memory: Memory, event: e.Revealed) -> None:
    for seat, hand in enumerate(event.hands):
        memory.items.saw_all(seat, hand)
        memory.professions.saw_all(seat, [event.professions[seat]])
    memory.items.saw_all(PILE, event.pile)


def sort_of(item: Item, side: Side, opened: bool) -> str | None:
    """Which of the `SORTS` it is, to a player of this side."""
    relic = item.becomes or item.id
    if relic in RELIC.values():
        return f"{'own' if relic == RELIC[side] else 'other'} {'bag' if item.becomes and not opened else 'relic'}"
    ruleset = item.ruleset
    sorts = {"weapon": item.used_as, "burden": item.bars_claims, "lone": item.id in ruleset.lone}
    return next((sort for sort in sorts if sorts[sort]), "effect" if item.id in ruleset.effects else None)


def _rivalry(memory: Memory, how: str, picker: Seat, other: Seat, silence: float = 1.0) -> Chances:
    """For `Tracker.lift`. The chances of sides are rounded to halves, so that the same few tables serve again."""
    ally, items = memory.sides.ally, memory.items
    with_me, allied = ally[picker], ally[picker] * ally[other] + (1 - ally[picker]) * (1 - ally[other])
    shares = round(2 * with_me) / 2, round(2 * allied) / 2
    return _rivalries(memory.ruleset.items, items.cards, not items.sizes[PILE], how, silence, memory.sides.own, *shares)


@lru_cache(maxsize=1024)
def _rivalries(
    items: Family[Item], box: Hand, opened: bool, how: str, silence: float, side: Side, on_side: float, allied: float
) -> Chances:
    liking = np.ones(len(box))
    for his_side, share in ((side, on_side), (other_side(side), 1 - on_side)):
        for whom, part in (("an ally", allied), ("an enemy", 1 - allied)):
            liking *= _by_sort(items, box, opened, how if how in LIKINGS else f"{how} to {whom}", his_side) ** (
                share * part
            )
    announced = [id in items[id].ruleset.effects and not (opened and items[id].becomes) for id in box]
    liking = np.where(announced, silence * liking, liking)
    rivalry: Chances = (1 - np.eye(len(box))) * np.minimum(liking / (liking + liking[:, None]), ALL_BUT_SURE)
    return rivalry


@lru_cache(maxsize=1024)
def _by_sort(items: Family[Item], box: Hand, opened: bool, how: str, side: Side) -> Chances:
    likings: dict[str | None, float] = dict(zip(SORTS, LIKINGS[how], strict=True))
    return np.array([likings.get(sort_of(items[id], side, opened), 1.0) for id in box])


READERS: dict[type[Event], Callable[[Memory, Any], None]] = {
    e.TurnBegan: _turn_began,
    e.Used: _used,
    e.SawPile: _saw_pile,
    e.Stacked: _stacked,
    e.Drew: _drew,
    e.PileEmptied: lambda memory, event: memory.open_the_bags(),
    e.Moved: _moved,
    e.Offered: _offered,
    e.Demanded: _demanded,
    e.SawHand: _saw_hand,
    e.SawSpares: _saw_spares,
    e.ChangedProfession: _changed_profession,
    e.SwappedProfessions: _swapped_professions,
    e.Inspected: _inspected,
    e.Revealed: _revealed,
}
