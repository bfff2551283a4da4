"""Town as an exploiter sees it. It shares nothing with the bots, whose blind spots it is there to find."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import get_args

import numpy as np

from nightcoach.bots.base import prompt_of
from nightcoach.bots.network import Floats
from nightcoach.kernel.events import Event
from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import Choice, Seat, Word
from nightcoach.lab.exploiting.scout import Scout

from . import events as e
from .cards import Card, EventId, Hand, MayorId
from .prompts import PROMPT_KINDS, VERBS
from .ruleset import Ruleset
from .view import View

CARDS: tuple[Card, ...] = get_args(Card)
KINDS, MAYORS, EVENTS = tuple(PROMPT_KINDS), get_args(MayorId), get_args(EventId)
HABITS = ("asks", "lies", "lies twice", "challenges", "investigates", "defends", "exposed")

_HELD = np.indices((7, 7, 7), np.float32).reshape(3, -1)
"""Every hand that is reckoned with, as its defenses, investigations and vampires. The rest of it is villagers."""
_STEP = dict(zip(CARDS, (49, 7, 1, 0), strict=True))
"""How far along `_HELD` one more of each card leads."""
_DEFENSES, _INVESTIGATIONS, _VAMPIRES = _HELD
_DEFENDS = np.where(_DEFENSES > 0, np.where(_VAMPIRES > 0, 0.9, 0.4), 0)
_LAYS_CLEAN = np.where(_VAMPIRES > 0, 0.6, 1)
_KEEPING = {"defense": 0.15, "investigation": 0.4, "vampire": 0.01, "villager": 1}
"""How readily each card is let go. These and the two above are rough guesses, which the exploiter learns to mend."""


class Guess:
    """A chance for each hand that one player may hold, from what his partners have seen. Laid cards count as his."""

    def __init__(self, shares: dict[Card, float]) -> None:
        self._shares, self.size = shares, 0
        self._chances = (_HELD.sum(axis=0) == 0).astype(float)

    def weigh(self, likelihood: Floats) -> None:
        chances = self._chances * likelihood
        # After a hand beyond those that are reckoned with, any hand of this size is as good a guess as another.
        self._chances = chances / total if (total := chances.sum()) else _any_hand(self.size)

    def holds(self, cards: Hand) -> None:
        self.weigh(_holding(self.size, cards))

    def gains(self, cards: Hand) -> None:
        self._chances = _moved(self._chances, sum(map(_STEP.__getitem__, cards)))
        self.size += len(cards)

    def loses(self, cards: Hand) -> None:
        self.holds(cards)
        self._chances = _moved(self._chances, -sum(map(_STEP.__getitem__, cards)))
        self.size -= len(cards)

    def discards(self, cards: Hand) -> None:
        for card in cards:
            self.weigh(_letting_go(self.size, card))
            self.loses((card,))

    def draws(self, count: int) -> None:
        for _ in range(count):
            self._chances = np.add.reduce(
                [share * _moved(self._chances, _STEP[c]) for c, share in self._shares.items()]
            )
            self.size += 1

    def swaps_unseen(self) -> None:
        for _ in range(2):
            parts = [_moved(self._chances * _letting_go(self.size, card), -_STEP[card]) for card in CARDS]
            self._chances, self.size = np.add.reduce(parts), self.size - 1
        self.draws(2)
        self.holds(())

    def numbers(self) -> list[float]:
        numbers: list[float] = (_facts(self.size) @ self._chances).tolist()
        return numbers


class Tally:
    """Of one habit of one player."""

    def __init__(self) -> None:
        self.numbers = [0.0, 0.0, 0.0, 0.0]
        """His last time, his last few and his average, each from -1 to 1; and how often he has been seen."""
        self._times = 0

    def count(self, followed: bool) -> None:
        self._times += 1
        sign, (_, lately, mean, _) = 2 * followed - 1, self.numbers
        mean += (sign - mean) / (self._times + 2)
        self.numbers = [0.5 * sign, (lately + sign) / 2, 2 * mean, min(self._times, 8) / 8]


class TownScout(Scout):
    habits = HABITS

    def __init__(self) -> None:
        super().__init__()
        self._guesses: list[Guess] = []
        self._tallies: list[dict[str, Tally]] = []
        self._read = self._me = self._turn = 0
        self._phase, self._acted = "start", False
        self._pairs_seen: set[Seat] = set()

    def look(self, observation: Observation[View]) -> tuple[Floats, Floats]:
        prompt, view, options = prompt_of(observation), observation.view, observation.options
        self._me = me = prompt.seat
        if not self._guesses:
            ruleset = observation.ruleset
            assert isinstance(ruleset, Ruleset)
            shares = {card: count / len(ruleset.box) for card, count in ruleset.counts.items()}
            self._guesses = [Guess(shares) for _ in view.reputation]
            self._tallies = [{habit: Tally() for habit in HABITS} for _ in view.reputation]
        for event in observation.since(self._read):
            self._follow(event)
        self._read = observation.event_count

        table, rivals = view.exchange, [seat for seat, left in enumerate(view.reputation) if left and seat != me]
        laid = (table.cards[me == table.b] or ()) if table and me in (table.a, table.b) else ()
        faced = table.a + table.b - me if table and me in (table.a, table.b) else view.turn
        faced = faced if faced != me else min(rivals, key=view.reputation.__getitem__, default=me)
        state = [
            *_one_of(KINDS, prompt.kind), *_hand(view.hand + laid), *map(laid.count, CARDS),
            view.turn == me, bool(table and table.shown), *self._player(view, me), *self._player(view, faced),
        ]  # fmt: skip
        if observation.players > 2:
            state += [len(rivals) / 2, sum(view.reputation) / 4 / observation.players]
        if options.mayors:
            state += _one_of(MAYORS, view.mayors[me]) + _one_of(MAYORS, view.mayors[faced])
        if options.events:
            state += _one_of(EVENTS, view.event if view.in_force or prompt.kind == "event" else None)
        rows = [_choice(choice, view.hand) for choice in prompt.choices]
        if observation.players > 2:
            aims = [choice[1] if choice[1:] and choice[1] in rivals else faced for choice in prompt.choices]
            aimed = {aim: tuple(self._player(view, int(aim))) for aim in set(aims)}
            rows = [row + aimed[aim] for row, aim in zip(rows, aims, strict=True)]
        return np.array(state, np.float32), np.array(rows, np.float32)

    def _player(self, view: View, seat: Seat) -> list[float]:
        left, guess = view.reputation[seat], self._guesses[seat]
        habits = [number for tally in self._tallies[seat].values() for number in tally.numbers]
        return [left / 2 - 1.5, left <= 1, left <= 2, left <= 3, guess.size / 2 - 2, *guess.numbers(), *habits]

    def _follow(self, event: Event) -> None:
        guesses = self._guesses
        match event:
            case e.PhaseBegan():
                if self._phase in ("exchanges", "investigations") and not self._acted:
                    self._count(self._turn, "asks" if self._phase == "exchanges" else "investigates", False)
                self._phase, self._acted = event.phase, False
            case e.TurnBegan():
                self._turn = event.seat
            case e.Drew() | e.Dealt():
                guesses[event.seat].draws(event.count)
            case e.Discarded():
                guesses[event.seat].discards(event.cards)
            case e.ExchangeAsked():
                self._count(event.seat, "asks", True)
                self._acted, self._pairs_seen = True, set()
            case e.Trusted():
                self._count(event.seat, "challenges", False)
            case e.Challenged():
                self._count(event.seat, "challenges", True)
                self._saw_pair(event.target, event.cards)
            case e.Swapped() if event.gave and event.got:
                for seat, gave, got in ((event.seat, event.gave, event.got), (event.target, event.got, event.gave)):
                    self._saw_pair(seat, gave)
                    guesses[seat].loses(gave)
                    guesses[seat].gains(got)
            case e.Swapped():
                guesses[event.seat].swaps_unseen()
                guesses[event.target].swaps_unseen()
            case e.Investigated():
                self._count(event.seat, "investigates", True)
                self._acted = True
                guesses[event.seat].loses(event.cards)
            case e.Defended():
                self._count(event.seat, "defends", True)
                if event.card == "defense":
                    guesses[event.seat].weigh(_DEFENDS)
                guesses[event.seat].loses((event.card,))
            case e.Submitted():
                self._count(event.seat, "defends", False)
                guesses[event.seat].weigh(1 - _DEFENDS)
            case e.Shown():
                self._count(event.target, "exposed", event.vampires > 0)
                for card in event.cards:
                    guesses[event.target].weigh(_count_of(guesses[event.target].size, card))
            case e.Exhumed() | e.Unsheltered():
                guesses[event.seat].gains(event.cards)
            case e.Sheltered():
                guesses[event.seat].loses(event.cards)
            case e.Moved():
                guesses[event.seat].loses(event.cards)
                guesses[event.to].gains(event.cards)
            case e.Condemned():
                guesses[event.target].loses((event.card,))

    def _saw_pair(self, seat: Seat, pair: Hand) -> None:
        if seat not in self._pairs_seen:
            self._pairs_seen.add(seat)
            self._count(seat, "lies", "vampire" in pair)
            self._count(seat, "lies twice", pair.count("vampire") == 2)
            self._guesses[seat].holds(pair)
            if "vampire" not in pair:
                self._guesses[seat].weigh(_LAYS_CLEAN)

    def _count(self, seat: Seat, habit: str, followed: bool) -> None:
        self._tallies[seat][habit].count(followed)
        if seat != self._me:
            self.noticed.append((habit, followed))


def _moved(chances: Floats, steps: int) -> Floats:
    moved = np.zeros_like(chances)
    if abs(steps) < len(chances):
        moved[max(steps, 0) : len(chances) + min(steps, 0)] = chances[max(-steps, 0) : len(chances) - max(steps, 0)]
    return moved


@cache
def _count_of(size: int, card: Card) -> Floats:
    villagers = size - _HELD.sum(axis=0)
    return np.asarray([*_HELD, villagers][CARDS.index(card)] * (villagers >= 0))


@cache
def _any_hand(size: int) -> Floats:
    return np.asarray(_holding(size, ()) / _holding(size, ()).sum())


@lru_cache(maxsize=1024)
def _holding(size: int, cards: Hand) -> Floats:
    enough = [_count_of(size, card) >= cards.count(card) for card in CARDS]
    return np.asarray(np.all(enough, axis=0) & (_HELD.sum(axis=0) <= size), float)


@cache
def _letting_go(size: int, card: Card) -> Floats:
    weights = {kind: _KEEPING[kind] * _count_of(size, kind) for kind in CARDS}
    return np.asarray(weights[card] / np.maximum(sum(weights.values()), 1e-9))


@cache
def _facts(size: int) -> Floats:
    spare = size - _VAMPIRES
    facts = [
        _DEFENSES - 1.5, _INVESTIGATIONS - 1.5, _VAMPIRES - 0.7, 2 * (_VAMPIRES > 0) - 1, 2 * (_VAMPIRES > 1),
        2 * (_VAMPIRES > 2), 2 * (_DEFENSES > 0) - 1, 2 * (_INVESTIGATIONS > 0) - 1, 2 * (spare < 2), 2 * (spare < 3),
        3 * _VAMPIRES / max(size, 1), 5 * (_DEFENSES == 0) * _VAMPIRES / max(size, 1),
    ]  # fmt: skip
    return np.array(facts, float)


@lru_cache(maxsize=1 << 14)
def _choice(choice: Choice, hand: Hand) -> tuple[float, ...]:
    """The verb, the cards that it names, and the hand that is left without them."""
    left = tuple(card for card in CARDS for _ in range(hand.count(card) - choice.count(card)))
    return (*_one_of(VERBS, choice[0]), *map(choice.count, CARDS), "vampire" in choice, *_hand(left))


@lru_cache(maxsize=1 << 12)
def _hand(hand: Hand) -> tuple[float, ...]:
    spare = len(hand) - hand.count("vampire")
    steps = [(hand.count(card) >= least) - 0.3 for card in CARDS for least in (1, 2, 3)]
    return (*steps, len(hand) / 2 - 2, hand.count("vampire") - 0.7, *(spare < least for least in (1, 2, 3, 4)))


@cache
def _one_of(words: tuple[Word, ...], word: Word | None) -> tuple[float, ...]:
    return tuple(float(word == other) for other in words)
