"""Mayors who act as their turn opens or ends."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nightcoach.kernel.cards import Number
from nightcoach.kernel.hands import kinds, minus, selections
from nightcoach.kernel.prompts import Choice, Prompt, PromptKind, Seat
from nightcoach.kernel.rules import Scene

from .. import moves
from ..cards import townsfolk
from ..events import Dueled, Moved, SawDeck, SawEvents
from ..hooks import CARD, GLIMPSE, Mayor, Steps
from ..moves import may
from ..state import Town

if TYPE_CHECKING:
    from ..bots.situation import Situation


class Elder(Mayor):
    rule = "M05"
    reputation = +3
    events_seen = Number(2, 2, 4)
    needs_events = True
    prompts = {"elder": PromptKind()}
    choices = {"event": ("card",)}

    def before_turning_up(self, town: Town, seat: Seat) -> Scene[None]:
        top, rest = town.event_deck[: self.events_seen], town.event_deck[self.events_seen :]
        if len(top) >= 2:
            town.confide(SawEvents(seat), (seat,), events=top)
            _, picked = yield Prompt(seat, "elder", tuple([("event", event) for event in top]))
            town.event_deck = (picked, *rest, *minus(top, (picked,)))

    liking = 40
    liking_per = {"events_seen": 1}
    hints = {"elder": ("elder", "")}

    def worth(self, now: Situation, choice: Choice) -> float:
        event = self.ruleset.event_cards[str(choice[1])]
        worth = event.worth_of_happening(now)
        return max(0.0, worth) if event.kind == "optional" else worth


class Prophet(Mayor):
    rule = "M08"
    reputation = +1
    cards = Number(2, 1, 4)

    def after_event(self, town: Town, seat: Seat) -> Steps:
        if top := town.deck[: self.cards]:
            town.confide(SawDeck(seat, len(top), self.id), (seat,), cards=top)
        return ()

    liking = 23
    liking_per = {"cards": 0.5}


class Philanthropist(Mayor):
    rule = "M13"
    reputation = +1
    cards = Number(2, 1, 4)
    prompts = {"philanthropist": PromptKind()}
    choices = {"gift": ("to", "card")}

    def at_start(self, town: Town, seat: Seat) -> Scene[None]:
        hand = town.hands[seat]
        gifts = [("gift", other, card) for other in town.others(seat) for card in kinds(townsfolk(hand))]
        if hand and (choice := (yield from may(seat, "philanthropist", gifts))):
            town.tell(Moved(seat, choice[1], choice[2:], self.id))
            yield from moves.draw(town, seat, self.cards, self.id)

    liking = 30
    liking_per = {"cards": 3}
    hints = {"philanthropist": ("more-cards", "enough-cards")}

    def worth(self, now: Situation, choice: Choice) -> float:
        """The cards come in time to be played, which is worth one more."""
        favour = CARD * (0.3 if "villager" in choice else 1) + 0.3 * now.hit(int(choice[1]))
        return now.giving(choice) + self.cards * now.from_deck(choice) + CARD - now.spite * favour


class Spy(Mayor):
    rule = "M16"
    cards = Number(1, 1, 4)
    prompts = {"spy": PromptKind()}
    choices = {"spy": ("to",)}

    def at_start(self, town: Town, seat: Seat) -> Scene[None]:
        holders = [("spy", other) for other in town.holders(seat)]
        if holders and (choice := (yield from may(seat, "spy", holders))):
            yield from moves.peek(town, seat, choice[1], self.cards, self.id)

    liking = 24
    liking_per = {"cards": 1}
    hints = {"spy": ("spy", "nothing-to-gain")}

    def worth(self, now: Situation, choice: Choice) -> float:
        clean = now.odds(int(choice[1])).clean
        return self.cards * GLIMPSE + clean * (1 - clean) * now.hurt(int(choice[1])) / 2


class Gladiator(Mayor):
    rule = "M17"
    fine = Number(1, 1, 3)
    """The reputation that his rival can pay instead of cards."""
    prompts = {"gladiator": PromptKind()}
    choices = {"duel": ("to", "*picked")}

    def at_end(self, town: Town, seat: Seat) -> Scene[None]:
        held, rivals = len(town.hands[seat]), town.holders(seat)
        stakes = selections(town.discardable(seat), 1, held)
        duels: list[Choice] = [
            ("duel", rival, *cards)
            for rival in rivals
            for cards in stakes
            if len(town.hands[rival]) > held - len(cards)
        ]
        if held and rivals and (choice := (yield from may(seat, "gladiator", duels))):
            rival, cards = choice[1], choice[2:]
            town.tell(Dueled(seat, rival, len(cards)))
            yield from moves.discard(town, seat, cards, self.id)
            yield from moves.pay_cards_or_reputation(town, rival, len(cards), self.id, self.fine)

    liking = 17
    liking_per = {"fine": 2}
    hints = {"gladiator": ("strip", "too-dear")}

    def worth(self, now: Situation, choice: Choice) -> float:
        rival, count = int(choice[1]), len(choice) - 2
        spare = now.size(rival) - (0 if now.banish else now.odds(rival).vampires)
        short, fined = min(1.0, max(0.0, count - spare)), now.hurt(rival, self.fine)
        return now.giving(choice) + short * fined + (1 - short) * min(count * now.stripping(rival), fined)
