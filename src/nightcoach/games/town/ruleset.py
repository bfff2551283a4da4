"""The numbers of Town's rulebook, and the cards that one table plays with."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast, get_args

from nightcoach.kernel import ruleset
from nightcoach.kernel.cards import Name, Number
from nightcoach.kernel.checks import Fault

from .cards import Card, Hand, Options

if TYPE_CHECKING:
    from .deck import PlayingCard
    from .hooks import EventCard, Mayor


class Ruleset(ruleset.Ruleset):
    options: Options

    reputation = Number(4, 1, 12)
    """T1: at the start, before a mayor's own."""
    first_hand = Number(5, 0, 10)
    """T1."""
    refusal = Number(2, 0, 6)
    """T9: the reputation that it costs."""
    failed_challenge = Number(1, 0, 4)
    """T10: the reputation that it costs."""
    caught = Number(1, 1, 3)
    """T10: the price of each vampire, in cards or reputation."""
    exposed = Number(1, 1, 4)
    """T13: the reputation that each vampire costs when it is shown."""
    draw = Number(2, 1, 4)
    """T15."""
    hand_limit = Number(5, 2, 10)
    """T15."""

    def prepare(self) -> None:
        from .hooks import EventCard, Mayor  # They are made of moves, which stand on a ruleset.

        mayors, events = self.in_play(Mayor), self.in_play(EventCard)
        self.mayors: dict[str | None, Mayor] = dict([(None, Mayor(self, {})), *mayors.items()])
        self.event_cards: dict[str | None, EventCard] = dict([(None, EventCard(self, {})), *events.items()])
        """In both, None is the base game."""
        self.event_ids = tuple(events)
        self.on_offer = tuple(id for id, mayor in mayors.items() if self.options.events or not mayor.needs_events)
        """T1: the mayors that are dealt out."""
        idle = Mayor.after_anothers_discard
        self.watching_discards = {id for id, mayor in mayors.items() if type(mayor).after_anothers_discard is not idle}
        """The mayors who can act when another player discards."""
        self.counts: dict[Card, int] = {kind: cast("PlayingCard", self.cards[kind]).count for kind in get_args(Card)}
        self.box: Hand = tuple(kind for kind, count in self.counts.items() for _ in range(count))

    def quoted(self) -> dict[str, int]:
        return super().quoted() | {"cards": len(self.box)}

    def most(self, mayor: Name | None) -> int:
        """T1: the reputation that his owner starts with, and cannot pass."""
        return self.reputation + self.mayors[mayor].reputation

    def limit(self, mayor: Name | None, lasting: tuple[Name, ...]) -> int:
        """T15: his owner's hand limit, while these events last."""
        limit = self.hand_limit + self.mayors[mayor].limit
        for event in lasting:
            limit += self.event_cards[event].limit
        return limit

    def check(self, players: int) -> None:
        if players * self.first_hand > len(self.box):
            most = len(self.box) // players
            message = f"house.first_hand must be at most {most}: there are {len(self.box)} cards for {players} players"
            raise Fault(message, "house_fit", key="house.first_hand", low=0, high=most)
        if self.options.mayors:
            if len(self.on_offer) < players:
                message = f"house.without leaves {len(self.on_offer)} mayors, too few for {players} players"
                raise Fault(message, "house_too_few", key="house.without", left=len(self.on_offer), players=players)
            for id in self.on_offer:
                if self.most(id) < 1:
                    raise _nothing_left(f"house.reputation and house.{id}.reputation", id, "reputation")
        lasting = [card for card in self.event_cards.values() if card.limit < 0] if self.options.events else []
        mayors = [self.mayors[id] for id in self.on_offer if self.options.mayors]
        tightest = [*lasting, *sorted(mayors, key=lambda mayor: mayor.limit)[:1]]
        if self.hand_limit + sum(min(card.limit, 0) for card in tightest) < 1:
            raise _nothing_left(f"house.hand_limit and house.{tightest[0].id}.limit", tightest[0].id, "limit")


def _nothing_left(keys: str, card: str, what: str) -> Fault:
    message = f"{keys} must add up to 1 or more. Raise one of them, or name {card} in house.without"
    return Fault(message, f"house_no_{what}", key=card)
