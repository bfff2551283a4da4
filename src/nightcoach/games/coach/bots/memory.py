"""All that one seat has worked out, brought up to date from the events that it has not read yet."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from typing import Any

import numpy as np

from nightcoach.games.coach.cards import RELIC
from nightcoach.games.coach.events import Dealt, SetOff
from nightcoach.games.coach.ruleset import Ruleset
from nightcoach.kernel.cards import Name
from nightcoach.kernel.prompts import Seat

from .sides import Sides
from .tracker import Chances, Tracker, balanced

PILE, BOX = -2, -1
"""The places after the seats. A set position may leave items in the box; the spare professions lie there too."""
SET_POSITION = 1e-3
"""The weight of what no deal gives, but a set position may."""
DROUGHT = 4
"""In rounds. Against people who refuse every trade, only tied fights bring the relics out."""
GUARDED_ROUNDS = 3
"""For so long sides are worth hiding. At a small table one look gives all away, and it is less."""


class Memory:
    def __init__(
        self,
        seat: Seat | None,
        ruleset: Ruleset,
        dealt: list[Dealt],
        set_off: SetOff,
        attentive: bool,
        tracker: type[Tracker[Any]] = Tracker,
    ) -> None:
        self.seat = seat
        self.attentive = attentive
        """Whether it minds what players do to each other, or only what they do to me."""
        self.thorough = False
        """Whether it also minds the cards that were not used, and what the table can tell of its own side."""
        self.ruleset = ruleset
        side = None if seat is None else dealt[seat].side
        self.relic = side and RELIC[side]
        self.sides = Sides(len(dealt), side or "order")
        self.turns = 0
        self.guarded_turns = len(dealt) * min(GUARDED_ROUNDS, len(dealt) - 2)
        self.early = True
        """Whether those turns are still being played."""
        self.last_draw = 0
        """The turn in which a card last left the pile."""
        self.fight = (0, 0)
        """The attacker and the defender of the latest fight, and `winner` is who won it."""
        self.winner: Seat | None = None
        self.backers: dict[Seat, Seat] = {}
        """Whom each player has backed in it, unless he was put out of it."""
        self.used: list[tuple[Seat, Name]] = []
        """The cards that were used in it."""
        self.signals: Counter[tuple[Seat, Seat]] = Counter()
        """How often I have seen one player hold out my side's relic to another."""
        self.shown = [0] * len(dealt)
        """By seat, how many of my side's relics he last knew me to hold."""
        self.grudge: Seat | None = None
        """Who last attacked or robbed me."""
        self.said: dict[tuple[Seat, str, Seat | None, int | str | None], int] = {}
        """The turn in which each claim was last made: by its speaker, kind, target and value."""
        self.promised: set[Seat] = set()
        """Those with whom I have agreed to trade, until one of us makes an offer."""
        self._tracker = tracker
        self.start_afresh([each.count for each in dealt], set_off.count, as_dealt=True)

        for each in dealt:
            if each.side and each.profession and each.items:
                self.sides.saw(each.seat, each.side)
                self.professions.saw_all(each.seat, [each.profession])
                self.items.saw_all(each.seat, each.items)
        self.saw_face_up(set_off.face_up)

    @property
    def in_drought(self) -> bool:
        return self.turns - self.last_draw > DROUGHT * self.sides.players and self.items.sizes[PILE] > 0

    def begin_turn(self) -> None:
        self.turns += 1
        self.early = self.turns <= self.guarded_turns

    def start_afresh(self, hands: list[int], pile: int, as_dealt: bool = False) -> None:
        """Of the items and the professions, I know only how many lie where."""
        ruleset, players = self.ruleset, len(hands)
        box, professions = ruleset.boxes[players], list(ruleset.professions)
        left_out = len(box) - sum(hands) - pile
        sizes, bags, unsealed = (*hands, pile, left_out), [], []
        if as_dealt and not left_out and set(hands) == {ruleset.first_hands[players]}:
            bags = [card for card, item in enumerate(box) if item in ruleset.bags]
            unsealed = [card for card, item in enumerate(box) if not ruleset.items[item].sealed]
        self.items: Tracker[Name] = self._tracker(box, sizes, _dealt(sizes, tuple(bags), tuple(unsealed)).copy())
        sizes = (1,) * players + (len(professions) - players,)
        self.professions: Tracker[Name] = self._tracker(professions, sizes, _dealt(sizes).copy())
        self.stacked: list[Name | None] = []
        """The cards that have been put on top of the pile; None where we did not see which."""
        self.demanded: Name | None = None
        """What a demand has found, until it is paid for."""
        if not pile:
            self.open_the_bags()

    def saw_face_up(self, face_up: tuple[Name | None, ...]) -> None:
        for seat, profession in enumerate(face_up):
            if profession:
                self.professions.saw_all(seat, [profession])

    def open_the_bags(self) -> None:
        """C8."""
        for bag, relic in self.ruleset.bags.items():
            if bag in self.items.copies:
                self.items.rename(bag, relic)


@lru_cache(maxsize=64)
def _dealt(sizes: tuple[int, ...], bags: tuple[int, ...] = (), unsealed: tuple[int, ...] = ()) -> Chances:
    """C4: the bags are in hands, and every item without a seal is in the pile."""
    prior = np.ones((len(sizes), sum(sizes)))
    prior[PILE, list(bags)] = SET_POSITION**2
    prior[:PILE, list(unsealed)] = SET_POSITION
    return balanced(prior, sizes, rounds=12)
