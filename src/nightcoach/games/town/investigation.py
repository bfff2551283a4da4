"""Investigations (T12-T14)."""

from __future__ import annotations

from itertools import product

from nightcoach.kernel.cards import Name
from nightcoach.kernel.prompts import PASS, Choice, Prompt, Seat
from nightcoach.kernel.rules import Scene

from .cards import Card, Hand
from .events import Defended, Investigated, ShowedVillagers, Shown, Submitted
from .moves import after_spending, lose_reputation
from .state import Town

SUBMIT: Choice = ("submit",)
SHOW: Choice = ("show",)
WAYS = {"investigate": "card", "raid": "raid", "investigate_free": "free"}
"""By the verb of the choice, how the investigation is made."""


def investigations(town: Town, seat: Seat) -> Scene[None]:
    """T12."""
    card = _plays(town, seat, "investigation", "defense")
    while (choice := (yield Prompt(seat, "investigate", _choices(town, seat, card)))) != PASS:
        how = WAYS[choice[0]]
        count = town.mayor(seat).raid if how == "raid" else int(how == "card")
        yield from investigate(town, seat, choice[1], how, (card,) * count)
    yield from town.mayor(seat).after_investigations(town, seat)


def targets(town: Town, seat: Seat) -> list[Seat]:
    """T12."""
    cleared = town.now.cleared
    return [other for other, hand in enumerate(town.hands) if hand and other != seat and other not in cleared]


def investigate(town: Town, seat: Seat, target: Seat, how: Name, cards: Hand = ()) -> Scene[None]:
    """T13, then T14's list."""
    event = town.event
    made = Investigated(seat, target, how, cards, how != "raid" and not event.indefensible)
    town.tell(made)
    after_spending(town)
    event.on_investigating(town, made)
    for lasting in town.lasting:
        town.ruleset.event_cards[lasting].on_investigating(town, made)
    if not (yield from takes_effect(town, seat, target, made.defensible)):
        return
    shown = yield from event.show(town, seat, target)
    expose(town, seat, target, shown)
    if town.reputation[target]:
        yield from event.after_showing(town, seat, target, shown)
        yield from town.mayor(seat).after_showing(town, seat, target, shown)
        yield from town.mayor(target).after_being_investigated(town, target, seat)
        yield from event.after_investigation(town, seat, target)


def takes_effect(town: Town, seat: Seat, target: Seat, defensible: bool) -> Scene[bool]:
    """T13: the target is asked whatever he holds."""
    mayor, hand = town.mayor(target), town.hands[target]
    if not defensible and not mayor.alibi:
        return True
    choices = [SUBMIT]
    for card in (_plays(town, target, "defense", "investigation"), *mayor.also_defends_with) if defensible else ():
        if card in hand and ("defend", card) not in choices:
            choices.append(("defend", card))
    if mayor.alibi and hand.count("villager") >= mayor.alibi:
        choices.append(SHOW)
    choice = yield Prompt(target, "defend", tuple(choices))
    if choice == SUBMIT:
        town.tell(Submitted(target, seat))
    elif choice == SHOW:
        town.tell(ShowedVillagers(target, seat))
    else:
        town.tell(Defended(target, seat, choice[1]))
        after_spending(town)
    return bool(choice == SUBMIT)


def expose(town: Town, seat: Seat, target: Seat, shown: Hand) -> None:
    """T13."""
    vampires = shown.count("vampire")
    town.tell(Shown(seat, target, shown, vampires))
    lose_reputation(town, target, vampires * town.ruleset.exposed, "investigation")


def _plays(town: Town, seat: Seat, usually: Card, bewitched: Card) -> Card:
    return bewitched if town.now.target == seat and town.event.bewitches else usually


def _choices(town: Town, seat: Seat, card: Card) -> tuple[Choice, ...]:
    held = town.hands[seat].count(card)
    if not held and not town.now.free:
        return (PASS,)
    verbs = ["investigate"] if held else []
    if 0 < town.mayor(seat).raid <= held:
        verbs.append("raid")
    if town.now.free:
        verbs.append("investigate_free")
    return (PASS, *product(verbs, targets(town, seat)))
