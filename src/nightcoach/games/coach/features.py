"""Coach as an array."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, get_args

from nightcoach.envs.features.encoder import Encoder, Shapes, numbered, of_family
from nightcoach.games.coach import events as e
from nightcoach.games.coach.cards import BAGS, SIDES, Item, Profession
from nightcoach.games.coach.view import FightView, View
from nightcoach.kernel.cards import Name
from nightcoach.kernel.events import Event
from nightcoach.kernel.prompts import Seat
from nightcoach.kernel.ruleset import Ruleset

SIDE = numbered(SIDES)
STANCE = numbered(("attacker", "defender", "abstain"))
OUTCOME = numbered(("attacker", "defender", "tie"))
DEED_OF = numbered((e.Attacked, e.Supported, e.Traded, e.Refused))


class Features(Encoder):
    def __init__(self, ruleset: Ruleset, players: int) -> None:
        self._items = of_family(ruleset, "item", get_args(Item))
        self._professions = of_family(ruleset, "profession", get_args(Profession))
        self._cards = numbered([*self._items, *self._professions])
        super().__init__(ruleset, players)

    def shapes(self) -> Shapes:
        players = self.players
        return {
            "turn": (players,),
            "hand_sizes": (players,),
            "pile_size": (1,),
            "side": (len(SIDE),),
            "profession": (len(self._professions),),
            "hand": (len(self._items),),
            "face_up": (players, len(self._professions)),
            "partner": (players,),
            "offered": (len(self._items),),
            "defender": (players,),
            "stances": (players, len(STANCE)),
            "hypnotized": (players,),
            "used": (len(self._cards),),
            "strengths": (2,),
            "outcome": (len(OUTCOME),),
            "seen_sides": (players, len(SIDE)),
            "seen_professions": (players, len(self._professions)),
            "seen_items": (players, len(self._items)),
            "deeds": (len(DEED_OF), players, players),
        }

    def write(self, row: bytearray, view: View) -> None:
        at = self.at
        row[at["turn"] + view.turn] = 1
        row[at["hand_sizes"] : at["hand_sizes"] + self.players] = view.hand_sizes
        row[at["pile_size"]] = view.pile_size
        if view.side and view.profession:
            row[at["side"] + SIDE[view.side]] = row[at["profession"] + self._professions[view.profession]] = 1
        for item in view.hand:
            row[at["hand"] + self._items[item]] += 1
        for seat, shown in enumerate(view.face_up):
            if shown:
                row[at["face_up"] + seat * len(self._professions) + self._professions[shown]] = 1
        if view.offer:
            row[at["partner"] + view.offer.target] = 1
            if view.offer.item:
                row[at["offered"] + self._items[view.offer.item]] = 1
        if view.fight:
            self._write_fight(row, view.fight)

    def _write_fight(self, row: bytearray, fight: FightView) -> None:
        at = self.at
        row[at["defender"] + fight.defender] = 1
        for seat, stance in enumerate(fight.stances):
            if stance:
                row[at["stances"] + seat * len(STANCE) + STANCE[stance]] = 1
        if fight.hypnotized is not None:
            row[at["hypnotized"] + fight.hypnotized] = 1
        for use in fight.uses:
            row[at["used"] + self._cards[use.card]] = 1
        row[at["strengths"] : at["strengths"] + 2] = fight.strengths
        if fight.outcome:
            row[at["outcome"] + OUTCOME[fight.outcome]] = 1

    def remember(self, events: list[Event]) -> None:
        # Every seat reads every event, and `match` would take most of a step's time.
        memory, players, deeds = self.memory, self.players, self.at["deeds"]
        for event in events:
            if type(event) in DEED_OF:
                deed: Any = event
                if deed.target is not None:
                    place = deeds + (DEED_OF[type(event)] * players + deed.seat) * players + deed.target
                    memory[place] += memory[place] < 255
            if type(event) in NOTES:
                NOTES[type(event)](self, event)

    def _offered(self, event: e.Offered) -> None:
        self._holds(event.seat, event.item)

    def _traded(self, event: e.Traded) -> None:
        self._moved(event.gave, event.seat, event.target)
        self._moved(event.got, event.target, event.seat)

    def _handed_over(self, event: e.Moved) -> None:
        self._moved(event.item, event.seat, event.to)

    def _used(self, event: e.Used) -> None:
        if event.card in self._items:
            self.memory[self._items_of(event.seat) + self._items[event.card]] = 1

    def _inspected(self, event: e.Inspected) -> None:
        if event.side:
            self._saw_side(event)
            self._saw_profession(event.target, event.profession)

    def _swapped_professions(self, event: e.SwappedProfessions) -> None:
        self._saw_profession(event.seat, event.got)
        self._saw_profession(event.target, event.gave)

    def _changed_profession(self, event: e.ChangedProfession) -> None:
        self._saw_profession(event.seat, event.profession)

    def _items_of(self, seat: Seat) -> int:
        return self.at["seen_items"] + seat * len(self._items)

    def _holds(self, seat: Seat, item: Name | None) -> None:
        if item:
            self.memory[self._items_of(seat) + self._items[item]] = max(
                1, self.memory[self._items_of(seat) + self._items[item]]
            )

    def _moved(self, item: Name | None, giver: Seat, receiver: Seat) -> None:
        if item:
            had = self._items_of(giver) + self._items[item]
            self.memory[had] = max(0, self.memory[had] - 1)
            self.tally(self._items_of(receiver) + self._items[item])

    def _saw_hand(self, event: e.SawHand) -> None:
        if event.items:
            start = self._items_of(event.target)
            self.memory[start : start + len(self._items)] = map(event.items.count, self._items)

    def _saw_side(self, event: e.SawSide | e.Inspected) -> None:
        if event.side:
            self.memory[self.at["seen_sides"] + event.target * len(SIDE) + SIDE[event.side]] = 1

    def _saw_profession(self, seat: Seat, profession: Name | None) -> None:
        start = self.at["seen_professions"] + seat * len(self._professions)
        self.memory[start : start + len(self._professions)] = [known == profession for known in self._professions]

    def _open_bags(self, event: e.PileEmptied) -> None:
        for seat in range(self.players):
            for bag, relic in BAGS.items():
                if self.memory[self._items_of(seat) + self._items[bag]]:
                    self.memory[self._items_of(seat) + self._items[bag]] = 0
                    self.tally(self._items_of(seat) + self._items[relic])


NOTES: dict[type[Event], Callable[[Features, Any], None]] = {
    e.Offered: Features._offered,
    e.Traded: Features._traded,
    e.Moved: Features._handed_over,
    e.SawHand: Features._saw_hand,
    e.Used: Features._used,
    e.SawSide: Features._saw_side,
    e.Inspected: Features._inspected,
    e.SwappedProfessions: Features._swapped_professions,
    e.ChangedProfession: Features._changed_profession,
    e.PileEmptied: Features._open_bags,
}
