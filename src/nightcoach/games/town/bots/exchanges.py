"""Exchanges, weighed from the lay to the last challenge."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from nightcoach.kernel.prompts import Choice, Seat

from ..hooks import CARD
from .hands import DEFENSE, INVESTIGATION, NOTHING, ONE, VAMPIRE, VILLAGER, Counts, counts, minus, plus
from .worth import VAMPIRE_COST

if TYPE_CHECKING:
    from .situation import Situation

BURDEN = VAMPIRE_COST + 0.15
"""What a vampire costs another player."""
BOTHER = 0.06
"""An exchange that brings less only keeps the table waiting."""


def burden(pair: Counts) -> float:
    return BURDEN * pair[VAMPIRE] - CARD * (pair[DEFENSE] + pair[INVESTIGATION])


USUAL, SINGLE, DOUBLE = (
    counts(pair) for pair in (("investigation", "villager"), ("vampire", "villager"), ("vampire", "vampire"))
)
"""What he is taken to lay, with no vampire, one and two."""
_BURDENS = burden(USUAL), burden(SINGLE), burden(DOUBLE)


class Bargain:
    """An exchange with one partner, whether it is under way or only thought of."""

    def __init__(self, now: Situation, other: Seat) -> None:
        self._now, table, ruleset, spite = now, now.view.exchange, now.ruleset, now.spite
        self.first = first = table is not None and table.b == now.me
        """Whether I am asked to challenge before he is."""
        self.lie, self.double = lie, double = now.memory.lies(other, now.me)
        self.challenges = now.challenges(other)
        stake = now.mayor(other).stakes if table and table.vouched and first else 1
        broke = min(1.0, now.odds(other).broke / lie) * (0.4 if now.size(other) > 2 else 1) if lie else 0.0
        mayor = now.mayor(now.me)
        self.prize = stake * ruleset.caught * (1 + double) * (broke * now.hurt(other) + (1 - broke) * spite * CARD)
        """If I catch him."""
        self.prize += mayor.worth_of_a_catch
        if first and (cards := now.event.cards_for_a_catch):
            self.prize -= _either(now, now.laid, cards, 1)
        self._wrong = now.loss(now.me, stake * ruleset.failed_challenge)
        self._cards_if_wrong = mayor.cards_for_a_mistake if stake == 1 else 0
        self.mistake = now.hurt(other, ruleset.failed_challenge)
        """If he challenges honest cards."""
        if cards := now.mayor(other).cards_for_a_mistake:
            self.mistake = min(self.mistake, spite * cards * CARD)

    def best_lay(self) -> float:
        return max(map(self.laying, sensible_pairs(self._now.hand)))

    def laying(self, pair: Counts) -> float:
        best = max(self.answers(pair))
        if self.first:
            return best
        kept, gained = self._facing_him(pair)
        return kept * best + gained

    def answers(self, pair: Counts) -> tuple[float, float]:
        """What it is worth to trust him, and to challenge him."""
        honest, single, twofold = self.swaps(pair)
        lie, lied = self.lie, single + self.double * (twofold - single)
        if self.first:
            kept, gained = self._facing_him(pair)
            honest, lied = kept * honest + gained, kept * lied + gained
        return honest + lie * (lied - honest), (1 - lie) * (honest - self.wrong(pair)) + lie * self.prize

    def swaps(self, pair: Counts) -> tuple[float, float, float]:
        """What it is worth to swap this pair for one with no vampire, one and two."""
        now = self._now
        worths, rest, spite = now.worths, minus(now.prospect, pair), now.spite
        given = spite * burden(pair) - now.worth
        return (
            given + worths[plus(rest, USUAL)] - spite * _BURDENS[0],
            given + worths[plus(rest, SINGLE)] - spite * _BURDENS[1],
            given + worths[plus(rest, DOUBLE)] - spite * _BURDENS[2],
        )

    def wrong(self, pair: Counts) -> float:
        """What it costs me to challenge honest cards."""
        if cards := self._cards_if_wrong:
            return min(self._wrong, _either(self._now, pair, cards, self._now.ruleset.failed_challenge))
        return self._wrong

    def _facing_him(self, pair: Counts) -> tuple[float, float]:
        """He may challenge my cards: the chance that the exchange goes on, and what his answer brings on average."""
        if not pair[VAMPIRE]:
            return 1.0, self.challenges * self.mistake
        return 1 - self.challenges, self.challenges * fine(self._now, pair, pair[VAMPIRE] * self._now.ruleset.caught)


def requested(now: Situation) -> list[float]:
    """This and the next two give the worth of each choice of a prompt."""
    refusal = now.ruleset.refusal
    # With honest cards to lay, an exchange never costs as much as two points.
    harmless = refusal > 1 and sum(now.hand) - now.hand[VAMPIRE] > 1
    return [0.0 if harmless else Bargain(now, partner(now)).best_lay(), -now.loss(now.me, refusal)]


def laying(now: Situation) -> list[float]:
    return list(map(Bargain(now, partner(now)).laying, map(counts, now.prompt.choices)))


def answering(now: Situation) -> list[float]:
    return list(Bargain(now, partner(now)).answers(now.laid))


def exchange(now: Situation, choice: Choice) -> float:
    return Bargain(now, int(choice[1])).best_lay() - BOTHER


def raising(now: Situation, times: int) -> float:
    """It multiplies whatever his challenge brings."""
    other, price, mistake = partner(now), now.laid[VAMPIRE] * now.ruleset.caught, now.ruleset.failed_challenge
    if price:
        return now.challenges(other) * (fine(now, now.laid, times * price) - fine(now, now.laid, price)) + 0.08
    return now.challenges(other) * (now.hurt(other, times * mistake) - now.hurt(other, mistake)) + 0.02


def partner(now: Situation) -> Seat:
    table = now.view.exchange
    assert table
    return table.a + table.b - now.me


def fine(now: Situation, laid: Counts, price: int) -> float:
    """Being caught: I pay with what cards I can, and the rest in reputation."""
    rest = minus(now.hand, laid)
    if now.banish and (banished := min(price, rest[VAMPIRE])):
        cards = plus((0, 0, banished, 0), cheapest(rest, price - banished))
    else:
        cards = cheapest(rest, price)
    return now.change(cards) - now.loss(now.me, price - sum(cards))


@lru_cache(maxsize=4096)
def sensible_pairs(hand: Counts) -> tuple[Counts, ...]:
    """For each number of vampires that this hand can lay, the pair that gives least else away."""
    vampires = range(max(0, 2 - sum(hand) + hand[VAMPIRE]), min(2, hand[VAMPIRE]) + 1)
    return tuple(plus((0, 0, count, 0), cheapest(hand, 2 - count)) for count in vampires)


def _either(now: Situation, laid: Counts, count: int, points: int) -> float:
    """The cost of so many cards or, if I have too few, of so many points."""
    cards = cheapest(minus(now.hand, laid), count)
    return -now.change(cards) if sum(cards) == count else now.loss(now.me, points)


@lru_cache(maxsize=4096)
def cheapest(hand: Counts, count: int) -> Counts:
    """Up to so many cards that are not vampires."""
    cards = NOTHING
    for kind in (VILLAGER, INVESTIGATION, DEFENSE):
        for _ in range(min(hand[kind], count - sum(cards))):
            cards = plus(cards, ONE[kind])
    return cards
