"""A secret is told only to those who see it.

Twin games differ in one outcome of chance. Until an event tells a seat of it, that seat sees no difference.
"""

from __future__ import annotations

import random
from functools import cache

from msgspec.structs import asdict, fields

from nightcoach.kernel.chance import Chance, Outcome, Pick
from nightcoach.kernel.events import Event, all_seen_by
from nightcoach.kernel.game import Game
from nightcoach.kernel.history import Input
from nightcoach.kernel.machine import Machine
from nightcoach.kernel.prompts import Seat

from .playing import Flaw, scene_of, source_of

TWINS = 3


def check(played: Game, dice: random.Random) -> None:
    inputs = played._machine.all_inputs()
    luck = [number for number, given in enumerate(inputs) if given.seat is None]
    # The deal hides the most, and so is always among them.
    for fork in {*dice.sample(luck[:3], min(1, len(luck))), *dice.sample(luck, min(TWINS - 1, len(luck)))}:
        one = Machine(played._machine.terms)
        for given in inputs[:fork]:
            one.follow(given)
        assert one.chance
        other, outcome = one.clone(), _another(one.chance, inputs[fork].words, dice)
        one.follow(inputs[fork])
        other.settle(outcome)
        _compare(one, other, inputs[fork + 1 :])


def _another(chance: Chance, outcome: Outcome, dice: random.Random) -> Outcome:
    if isinstance(chance, Pick):
        return (dice.choice([card for card in chance.cards if card != outcome[0]] or chance.cards),)
    cards = list(outcome)
    # A new order shows a leak soonest. With two cards swapped, near the top, the twins stay alike for longer.
    if dice.random() < 0.6:
        dice.shuffle(cards)
    elif len(cards) > 1:
        first, second = dice.randrange(min(len(cards), 20)), dice.randrange(len(cards))
        cards[first], cards[second] = cards[second], cards[first]
    return tuple(cards)


def _compare(one: Machine, other: Machine, inputs: list[Input]) -> None:
    unaware: list[Seat | None] = [*range(one.terms.players), None]
    known = 0
    for given in inputs:
        if one.chance is None and other.chance is None:
            unaware = [seat for seat in unaware if _is_unaware(one, other, seat, known)]
            known = one.observe(None).event_count
        if not unaware:
            return
        one.follow(given)
        try:
            other.follow(given)
        except ValueError:  # What happened in one cannot happen in the other.
            return


def _is_unaware(one: Machine, other: Machine, seat: Seat | None, known: int) -> bool:
    ours, theirs = one.observe(seat), other.observe(seat)
    stories = ours.since(known), theirs.since(known)
    # Where one story only goes further, since nobody was asked, it is the asking that tells.
    if any(a != b for a, b in zip(*stories, strict=False)) or (
        stories[0] != stories[1] and ours.asking == theirs.asking
    ):
        return False
    who = "spectator" if seat is None else seat
    if stories[0] == stories[1] and ours.view != theirs.view:
        field = next(name for name, value in asdict(ours.view).items() if value != getattr(theirs.view, name))
        raise Flaw("leak.view", source_of(one.terms.rules.view_of), field=field, who=who)
    if (ours.asking, one.asked) != (theirs.asking, other.asked) or ours.prompt != theirs.prompt:
        kinds = " / ".join(dict.fromkeys(seen.asking.kind for seen in (ours, theirs) if seen.asking))
        raise Flaw("leak.asking", max(scene_of(one), scene_of(other), key=len), kinds=kinds, who=who)
    return True


def check_told(game: Game, since: int) -> int:
    """The events from that one on are declared, and keep their secrets from the table. Gives how many there are."""
    entries = game._machine.entries(since)
    for event in all_seen_by(None, entries):
        if type(event) not in game.ruleset.events:
            raise Flaw("crash.undeclared", source_of(type(event)), event=type(event).__name__)
        if field := secret_in(event):
            raise Flaw("leak.told", event=type(event).__name__, field=field)
    return since + len(entries)


def secret_in(event: object) -> str:
    """The name of a secret field that is filled in, if this is an event that has one."""
    names = _secrets_of(type(event)) if isinstance(event, Event) else ()
    return next((name for name in names if getattr(event, name) is not None), "")


@cache
def _secrets_of(event: type[Event]) -> list[str]:
    return [field.name for field in fields(event) if field.default is None]
