"""Deals the sides, the items and the professions by what a bot believes of them."""

from __future__ import annotations

from bisect import bisect
from collections import Counter
from collections.abc import Callable
from copy import copy
from functools import partial
from itertools import accumulate
from random import Random
from typing import TYPE_CHECKING, Any, cast

from nightcoach.bots.base import prompt_of
from nightcoach.bots.search.scorer import Scorer
from nightcoach.kernel.cards import Name
from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import PASS, Choice, Prompt, Seat

from ..bots.memory import PILE, Memory
from ..bots.tracker import Tracker
from ..cards import BAGS, Hand, Side
from ..moves import ways_to
from ..state import Coach, Use
from ..view import View
from .holdings import claimed, is_right
from .notes import Notes

if TYPE_CHECKING:
    from nightcoach.kernel.machine import Machine

CLAIMS_TRIED = 48
"""In how many deals he looks for the best names to give."""


def dealer(seen: Observation[View], memory: Memory, table: Machine, notes: Notes, habits: Scorer) -> Dealer | None:
    """A pack's own question may hold on to any cards."""
    prompt = prompt_of(seen)
    return Dealer(prompt.seat, memory, table) if prompt.kind in seen.ruleset.rules.prompt_kinds else None


class Dealer:
    def __init__(self, me: Seat, memory: Memory, table: Machine) -> None:
        self._me, self._table, self._stacked = me, table, list(memory.stacked)
        self._sides: list[tuple[Side, ...]] = [
            tuple(["order" if member else "brotherhood" for member in deal])
            for deal in memory.sides.members("order").tolist()
        ]
        self._sums = list(accumulate(memory.sides.chances.tolist()))
        self._items, self._professions = _Whereabouts(memory.items), _Whereabouts(memory.professions)
        self._sequels: dict[Choice, Choice] = {}

    def deal(self, place: float, dice: Random) -> Callable[[Machine], None]:
        sides = self._sides[bisect(self._sums, place * self._sums[-1], hi=len(self._sums) - 1)]
        items, professions = self._items.deal(dice), self._professions.deal(dice)
        pile = items[PILE]
        dice.shuffle(pile)
        for depth, card in enumerate(self._stacked):
            if card in pile[depth:]:
                pile.insert(depth, pile.pop(pile.index(card, depth)))
        hands = [tuple(sorted(hand)) for hand in items[: len(sides)]]
        return partial(self._lay_out, sides, tuple([one[0] for one in professions[: len(sides)]]), hands, tuple(pile))

    def sequel(self, choice: Choice) -> Choice | None:
        """After a claim, the names that are right in the most deals."""
        if choice in (("declare",), ("foretell",)) and choice not in self._sequels:
            world, dice = self._table.clone(), Random(0)
            world.answer(self._me, choice)
            namings, right = world.prompts[0].choices, Counter[Choice]()
            for number in range(CLAIMS_TRIED):
                self.deal((number + 0.5) / CLAIMS_TRIED, dice)(world)
                coach = cast(Coach, world.state)
                holding, wanted = claimed(coach, self._me, choice == ("foretell",))
                if sum(holding.values()) >= wanted:
                    right.update(names for names in namings if is_right(self._me, names[1:], holding, wanted))
            self._sequels[choice] = max(namings, key=right.__getitem__)
        return self._sequels.get(choice)

    def _lay_out(
        self, sides: tuple[Side, ...], professions: tuple[Name, ...], hands: list[Hand], pile: Hand, world: Machine
    ) -> None:
        coach = cast(Coach, world.state)
        coach.sides, coach.professions, coach.hands[:], coach.pile = sides, professions, hands, pile
        if len(world.prompts) > 1:
            world.prompts = tuple([it if it.seat == self._me else _asked_again(coach, it) for it in world.prompts])


class _Whereabouts:
    """Cards are dealt one by one: first those that are known, and the relics before the rest, while there is room."""

    def __init__(self, tracker: Tracker[Any]) -> None:
        tracker = copy(tracker)
        tracker.balance(rounds=12)
        self._known: list[list[Name]] = [[] for _ in tracker.sizes]
        self._room = list(tracker.sizes)
        self._unknown: list[tuple[Name, list[float]]] = []
        by_card = tracker.chances.T.tolist()
        for kind in sorted(tracker.copies, key=lambda kind: kind not in (*BAGS, *BAGS.values())):
            for chances in (by_card[card] for card in tracker.copies[kind]):
                place = chances.index(max(chances))
                if chances[place] > 0.999 and self._room[place]:
                    self._known[place].append(kind)
                    self._room[place] -= 1
                else:
                    self._unknown.append((kind, chances))
        # What is expected of a place is shared among its free slots. No slot may stay empty for want of a card.
        self._unknown = [
            (kind, [(chance + 1e-9) / max(1, room) for chance, room in zip(chances, self._room, strict=True)])
            for kind, chances in self._unknown
        ]

    def deal(self, dice: Random) -> list[list[Name]]:
        places, room = [known.copy() for known in self._known], self._room.copy()
        for kind, chances in self._unknown:
            sums = list(accumulate(map(float.__mul__, chances, room)))
            place = bisect(sums, dice.random() * sums[-1])
            places[place].append(kind)
            room[place] -= 1
        return places


def _asked_again(coach: Coach, prompt: Prompt) -> Prompt:
    """What another player is asked together with him depends on that player's cards."""
    seat, kind, fight = prompt.seat, prompt.kind, coach.fight
    hand = coach.hands[seat]
    if not fight or kind == "sextant":
        return Prompt(seat, kind, ways_to("give", hand))
    cards = hand if coach.is_spent(seat) else (*hand, coach.professions[seat])
    if kind != "powers":
        return Prompt(seat, kind, (PASS, ("use", kind)) if kind in cards else (PASS,))
    usable = coach.ruleset.usable[fight.role_of(seat)]
    ready = [card for card in usable if cards.count(card) > fight.uses.count(Use(seat, card))]
    return Prompt(seat, kind, (PASS, *[choice for card in ready for choice in usable[card]]))
