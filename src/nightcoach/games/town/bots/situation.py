"""One decision as a bot sees it: the table, its beliefs, and what it stands to gain or lose.

A card's own `worth` is written in these terms. Wherever `cards` are asked for, a choice will do: its cards are counted.
"""

from __future__ import annotations

from functools import lru_cache

from nightcoach.bots.base import prompt_of
from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import Choice, Seat, Word

from ..hooks import CARD, EventCard, Mayor
from ..ruleset import Ruleset
from ..view import View
from . import exchanges, investigations, worth
from .hands import KINDS, NOTHING, ONE, VAMPIRE, Counts, counts, minus, plus
from .memory import Memory
from .reading import Odds

AIMED = {"exchange", "investigate", "investigate_free", "raid", "gift", "spy", "duel", "target", "follow"}
"""The verbs that name a player."""
ON_GUARD = 0.8
"""The least chance of a challenge that I expect once I have been caught in a turn."""


class Situation:
    def __init__(self, observation: Observation[View], memory: Memory) -> None:
        """`memory` has caught up with the observation."""
        self.ruleset = ruleset = memory.ruleset
        self.memory = memory
        self.prompt = prompt = prompt_of(observation)
        self.view = view = observation.view
        self.me = me = prompt.seat
        self.banish = ruleset.options.banish_vampires
        self.players = observation.players
        self.rivals = rivals = list(memory.readings)
        self.event = event = ruleset.event_cards[view.event if view.in_force else None]
        self.lasting = lasting = [ruleset.event_cards[name] for name in view.lasting] if view.lasting else []
        self.hand = hand = memory.count.mine
        """With the cards that I have laid."""
        self.laid = minus(hand, counts(view.hand)) if view.exchange else NOTHING
        harvest = any(card.wants_villager for card in lasting) if lasting else False
        self.outlook = outlook = outlook_of(ruleset, view.mayors[me], view.limits[me], view.reputation[me], harvest)
        self.spite = 1 / (len(rivals) or 1)
        """What another's loss is worth to me: with many at the table, little."""
        draws = None
        if view.turn == me and view.phase != "end" and not event.skips_draw:
            draws = 0 if view.phase == "draw" else ruleset.draw
            if top := memory.count.top[:draws]:
                hand, draws = plus(hand, counts(top)), draws - len(top)
        self.prospect = hand
        """With the cards that I know I shall draw."""
        self.worths = worth.worths(outlook, draws)
        self.worth = self.worths[hand]
        self.portraits: dict[Seat, bytes] = {}
        """What the network is told of each rival."""

    # The players

    def mayor(self, seat: Seat) -> Mayor:
        return self.ruleset.mayors[self.view.mayors[seat]]

    @property
    def holders(self) -> list[Seat]:
        """The rivals who hold a card."""
        return [seat for seat in self.rivals if self.size(seat)]

    @property
    def bluffing(self) -> bool:
        """There is a vampire among the cards that I have laid."""
        return self.laid[VAMPIRE] > 0

    def odds(self, seat: Seat) -> Odds:
        return self.memory.readings[seat].odds

    def size(self, seat: Seat) -> int:
        return self.memory.readings[seat].size

    def holds(self, card: Word) -> int:
        return self.hand[KINDS.index(card)]

    def expects(self, seat: Seat, card: Word) -> float:
        """How many of this card he can be expected to hold."""
        return self.odds(seat)[KINDS.index(card)]

    def hit(self, seat: Seat) -> float:
        """The chance that a random card of his is a vampire."""
        return self.odds(seat).vampires / max(self.size(seat), 1)

    def challenges(self, seat: Seat) -> float:
        """How likely he is to challenge me, as things stand."""
        memory, reputation = self.memory, self.view.reputation[seat]
        rate = memory.habits[seat].challenges_me(reputation, memory.suspects_me(seat)).rate
        if 0 < sum(self.hand) - 1 <= memory.exposure[seat] + 0.25:  # He knows that I must lay a vampire.
            return max(rate, 0.95)
        if memory.caught == self.me and reputation > 1:
            return max(rate, ON_GUARD)
        return max(rate, memory.hearsay.words[seat].rate) if (seat, self.me) in memory.hearsay.threats else rate

    def aim(self, choice: Choice) -> Seat:
        """The rival whom a choice concerns."""
        return int(choice[1]) if choice[0] in AIMED and choice[1:] and choice[1] in self.rivals else self.faced()

    def faced(self) -> Seat:
        """My partner, or else the player whose turn it is, or else the next."""
        table, me, rivals = self.view.exchange, self.me, self.rivals
        if len(rivals) == 1:
            return rivals[0]
        if table and me in (table.a, table.b) and (partner := table.a + table.b - me) in rivals:
            return partner
        return self.view.turn if self.view.turn in rivals else min(rivals, key=lambda seat: (seat - me) % self.players)

    # Reputation

    def loss(self, seat: Seat, points: int = 1) -> float:
        """What it costs him to lose so much reputation."""
        return worth.loss(self.view.reputation[seat], points)

    def hurt(self, seat: Seat, points: int = 1) -> float:
        """What it gives me if he does."""
        return self.spite * self.loss(seat, points)

    # My hand

    def change(self, give: Counts = NOTHING, take: Counts = NOTHING) -> float:
        """How much better my hand is for it."""
        return self.worths[minus(plus(self.prospect, take), give)] - self.worth

    def giving(self, cards: Choice, taking: Choice = ()) -> float:
        return self.change(counts(cards), counts(taking))

    def giving_up(self) -> float:
        """Discarding the card that I need least."""
        return max([self.change(ONE[kind]) for kind in self._discardable(self.hand)], default=0.0)

    def paying(self, cards: int, fine: int = 1) -> float:
        """So many cards or the fine, whichever hurts less."""
        fined = -self.loss(self.me, fine)
        spare = sum(self.hand[kind] for kind in self._discardable(self.hand))
        return max(fined, cards * self.giving_up()) if spare >= cards else fined

    def chance_on_top(self, card: Word) -> float:
        """That the top card of the deck is this one."""
        top = self.memory.count.top
        return float(top[0] == card) if top else self._shares()[KINDS.index(card)]

    def as_it_is(self) -> float:
        return worth.worths(self.outlook, None)[self.hand]

    def drawing(self, count: int) -> float:
        """My hand once it has drawn so many, and gone down to the limit."""
        return worth.worths(self.outlook, count)[self.hand]

    def from_deck(self, given: Choice = ()) -> float:
        """One more card from the deck, once I have given these."""
        gone = counts(given)
        drawn = sum(share * self.change(gone, card) for card, share in zip(ONE, self._shares(), strict=True))
        return drawn - self.change(gone) + self.safer_deck()

    def safer_deck(self) -> float:
        """How much better a card from this deck is than one from a fresh deck."""
        if not self.view.deck_size:
            return 0.0
        risk = min(1.0, self.memory.count.vampires_to_come() / self.view.deck_size)
        return (risk - self._shares()[VAMPIRE]) * self.change(take=ONE[VAMPIRE])

    def from_graveyard(self) -> float:
        """One card of it, at random."""
        graves = self.view.graveyard
        total = sum(graves[kind] * (self.change(take=card) + 0.05) for kind, card in zip(KINDS, ONE, strict=True))
        return total / max(sum(graves.values()), 1)

    def digging(self) -> float:
        """Taking the latest discard, and discarding as many of the worst."""
        cards, given = self.memory.discarded, NOTHING
        for _ in range(sum(cards)):
            kinds = self._discardable(minus(plus(self.hand, cards), given))
            given = max((plus(given, ONE[kind]) for kind in kinds), key=lambda more: self.change(more, cards))
        return self.change(given, cards) - 0.02

    # What I can do to others

    def stripping(self, seat: Seat) -> float:
        """Taking a card from him: the fewer he has, the sooner his vampires show."""
        return self.spite * CARD + self.hit(seat) / max(self.size(seat) - 1, 1) * self.hurt(seat) * 1.5

    def probe(self, seat: Seat, event: EventCard | None = None) -> float:
        """An investigation of him that costs nothing, under this event or none."""
        return investigations.probe(self, seat, event or self.ruleset.event_cards[None])

    def better_investigations(self, event: EventCard) -> float:
        """An event that helps this turn's investigations."""
        holders = self.holders if self.holds("investigation") else []
        return 0.1 + max([self.probe(seat, event) - self.probe(seat) for seat in holders], default=0.0)

    def raising_the_stakes(self, times: int) -> float:
        """Of my partner's challenge, on the cards that I have laid."""
        return exchanges.raising(self, times)

    def guess(self, choice: Choice) -> float:
        """For a card that does not say what its choices are worth.

        Using a power is taken to be a little better than passing, to cost the cards that it names, and to go against
        the player whom it names.
        """
        verb, cards = choice[0], counts(choice)
        if verb == "discard":
            return self.change(cards)
        if verb == "pay" and (debt := self.view.debt):
            paid = sum(cards)
            return self.change(cards) - self.loss(self.me, debt.reputation - paid if debt.mixed or not paid else 0)
        named = next((word for word in choice[1:] if type(word) is int and word in self.rivals), None)
        if verb == "exchange" and named is not None:
            return exchanges.exchange(self, choice)
        if verb == "target" and named is not None:
            return self.stripping(named)
        cost = self.change(cards) if min(minus(self.hand, cards)) >= 0 else 0.0
        cost -= self.loss(self.me, self.mayor(self.me).cost(choice))
        return 1.5 * CARD + cost + (0.0 if named is None else 0.3 * self.stripping(named))

    def _shares(self) -> list[float]:
        return [count / len(self.ruleset.box) for count in self.outlook.box]

    def _discardable(self, hand: Counts) -> list[int]:
        return [kind for kind in range(len(KINDS)) if hand[kind] and (self.banish or kind != VAMPIRE)]


@lru_cache(maxsize=1024)
def outlook_of(ruleset: Ruleset, mayor_id: str | None, limit: int, reputation: int, harvest: bool) -> worth.Outlook:
    mayor, point, exposure = ruleset.mayors[mayor_id], *(worth.loss(reputation, n) for n in (1, ruleset.exposed))
    villagers_defend = "villager" in mayor.also_defends_with
    return worth.Outlook(limit, villagers_defend, mayor.alibi, harvest, point, exposure, counts(ruleset.box))
