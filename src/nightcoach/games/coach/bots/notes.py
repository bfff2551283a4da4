"""A player's notebook: what the bots' reading of his events proves, with none of their guesses."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import Any, cast

from msgspec import Struct

from nightcoach.games.coach import events as e
from nightcoach.games.coach.cards import BAGS, SIDES
from nightcoach.games.coach.view import View
from nightcoach.kernel.cards import Name
from nightcoach.kernel.events import Event
from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import Seat

from . import whereabouts
from .ledger import Ledger
from .memory import BOX, PILE, Memory
from .reading import Reading
from .sides import Sides

PRECIOUS = {*BAGS, *BAGS.values()}
MOVES_ITEMS = (e.Traded, e.Moved, e.Drew, e.PileEmptied)


class Note(Struct, frozen=True):
    """One card: a side, a profession or an item."""

    cards: tuple[str, ...]
    """It is one of these. There are two for a bag that was only announced, and for the relic that it has become."""
    turn: int
    """It lay there in this turn. Turn 0 is the deal."""
    sure: bool
    """It lies there still. If not, a card that I did not see has left since."""
    deduced: bool
    """Nobody showed it: it is what remains."""


class Page(Struct, frozen=True):
    side: Note | None
    profession: Note | None
    items: tuple[Note, ...]
    """The sure ones first, and never more than the hand holds."""


class Notebook(Struct, frozen=True):
    pages: tuple[Page, ...] = ()
    """By seat. Empty until the cards are dealt."""
    pile: tuple[Note, ...] = ()
    """After unseen draws, these may be more than the pile holds."""
    on_top: tuple[Name, ...] = ()
    """What I stacked and nobody has drawn yet, the topmost first."""
    spares: tuple[Note, ...] = ()
    drink: bool | None = None
    """Whether my Drink counts (C29), if I can tell."""


def notebook(observation: Observation[View]) -> Notebook:
    if observation.event_count <= observation.players:
        return Notebook()
    reading = Reading(observation, tracker=Ledger)
    memory, side = reading.memory, observation.view.side
    events = observation.since(reading.count)
    looked = _read_sides(memory.sides, events)
    items, professions = _read_cards(memory, events, observation.view)
    pages = [
        Page(
            _side(memory.sides, seat, looked.get(seat, 0)),
            next(iter(_notes(professions, seat)), None),
            _notes(items, seat)[: items.sizes[seat]],
        )
        for seat in range(observation.players)
    ]
    smaller = set((2 * memory.sides.possible(side).sum(axis=1) < observation.players).tolist()) if side else set()
    on_top = tuple([item for item in memory.stacked if item])
    drink = smaller.pop() if len(smaller) == 1 else None
    return Notebook(tuple(pages), _notes(items, PILE), on_top, _notes(professions, BOX), drink)


def _read_sides(sides: Sides, events: list[Event]) -> dict[Seat, int]:
    """Gives the turn in which each side was first seen."""
    looked: dict[Seat, int] = {}
    turn = 0
    for event in events:
        turn += isinstance(event, e.TurnBegan)
        if isinstance(event, e.SawSide | e.Inspected) and event.side:
            sides.saw(event.target, event.side)
            looked.setdefault(event.target, turn)
    return looked


def _read_cards(memory: Memory, events: list[Event], view: View) -> tuple[Ledger[Any], Ledger[Any]]:
    """Reads as a bot does, but for what it makes of people's conduct."""
    if hidden := whereabouts.hidden(memory.ruleset, events):
        whereabouts.recount(memory, events, hidden, view)
    items, professions = cast(Ledger[Any], memory.items), cast(Ledger[Any], memory.professions)
    items.turn = professions.turn = memory.turns
    passing = {id for id, item in memory.ruleset.items.items() if item.moves_at_once}
    for at_once, run in groupby(range(hidden, len(events)), lambda at: getattr(events[at], "reason", None) in passing):
        if at_once:
            _pass_round(items, [event for index in run if isinstance(event := events[index], e.Moved)])
            continue
        for index in run:
            # What is not worked out before a card moves unseen can be worked out no more.
            if isinstance(events[index], MOVES_ITEMS):
                items.settle()
            elif isinstance(events[index], e.ChangedProfession):
                professions.settle()
            whereabouts.read(memory, events, index)
            items.turn = professions.turn = memory.turns
    if hidden:
        whereabouts.look_round(memory, view)
    items.settle()
    professions.settle()
    return items, professions


def _pass_round(items: Ledger[Any], moves: Sequence[e.Moved]) -> None:
    """C15: the cards move at once, so what has just arrived cannot be what left."""
    items.settle()
    lifted = [(move.to, items.lift_seen(move.seat, move.item)) for move in moves if move.item]
    lifted += [(move.to, items.lift(move.seat)) for move in moves if not move.item]
    for to, card in lifted:
        items.put(to, card)


def _side(sides: Sides, seat: Seat, turn: int) -> Note | None:
    proved = [side for side in SIDES if sides.possible(side)[:, seat].all()]
    return Note(tuple(proved), turn, True, seat not in sides.known) if proved else None


def _notes(ledger: Ledger[Any], place: int) -> tuple[Note, ...]:
    """The sure ones, then the relics, then the latest."""
    notes = [Note(tuple(sorted(each.kinds)), each.turn, each.sure, each.deduced) for each in ledger.entries[place]]
    return tuple(
        sorted(notes, key=lambda note: (not note.sure, PRECIOUS.isdisjoint(note.cards), -note.turn, note.cards))
    )
