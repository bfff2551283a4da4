"""Optional events that move cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nightcoach.kernel.cards import Number
from nightcoach.kernel.prompts import PASS, Choice, Prompt, PromptKind, Seat
from nightcoach.kernel.rules import Scene

from .. import moves
from ..cards import Hand, townsfolk
from ..events import Moved, Revealed
from ..hooks import EventCard, Steps
from ..moves import aim, may, must_discard, ways_to
from ..state import Town

if TYPE_CHECKING:
    from ..bots.situation import Situation


class LifeDebt(EventCard):
    rule = "E06"
    kind = "optional"
    cards = Number(1, 1, 4)

    def can_be_accepted(self, town: Town, seat: Seat) -> bool:
        return any(town.graveyard.values())

    def happen(self, town: Town, seat: Seat) -> Steps:
        return moves.draw_from_graveyard(town, seat, self.cards, self.id)

    def worth_of_happening(self, now: Situation) -> float:
        return self.cards * now.from_graveyard()


class FakeNews(EventCard):
    rule = "E10"
    kind = "optional"
    fine = Number(1, 1, 3)
    prompts = {"discard_fake_news": PromptKind(), "target_fake_news": PromptKind()}

    def can_be_accepted(self, town: Town, seat: Seat) -> bool:
        return bool(town.discardable(seat))

    def happen(self, town: Town, seat: Seat) -> Scene[None]:
        yield from must_discard(town, seat, 1, self.id)
        target = yield from aim(town, seat, town.others(seat))
        defense: Hand = ("defense",) if "defense" in town.hands[target] else ()
        yield from moves.pay_cards_or_reputation(town, target, 1, self.id, self.fine, among=defense)

    def worth_of_happening(self, now: Situation) -> float:
        return now.giving_up() + max(self.worth(now, ("target", seat)) for seat in now.rivals)

    def worth(self, now: Situation, choice: Choice) -> float:
        if choice[0] == "discard":
            return now.giving(choice)
        seat = int(choice[1])
        guarded = now.odds(seat).guarded
        return guarded * now.stripping(seat) + (1 - guarded) * now.hurt(seat, self.fine)


class Recruits(EventCard):
    rule = "E15"
    kind = "optional"
    prompts = {"recruits": PromptKind()}

    def after_swap(self, town: Town, seat: Seat, received: Hand) -> Scene[None]:
        villagers = tuple(card for card in received if card == "villager")
        if choice := (yield from may(seat, "recruits", ways_to("discard", villagers, 1, len(received)))):
            yield from moves.discard(town, seat, choice[1:], self.id)
            yield from moves.draw(town, seat, len(choice[1:]), self.id)

    hints = {"recruits": ("better-cards", "nothing-to-gain")}

    def worth(self, now: Situation, choice: Choice) -> float:
        return now.giving(choice) + (len(choice) - 1) * now.from_deck(choice)


class Ball(EventCard):
    rule = "E17"
    kind = "optional"
    prompts = {"target_ball": PromptKind(), "ball": PromptKind(about=("targeted",))}

    def can_be_accepted(self, town: Town, seat: Seat) -> bool:
        return bool(town.holders(seat))

    def happen(self, town: Town, seat: Seat) -> Scene[None]:
        target = yield from aim(town, seat, town.holders(seat))
        choice = yield Prompt(target, "ball", ways_to("reveal", townsfolk(town.hands[target]), 1, 1) or (PASS,))
        card = None if choice == PASS else choice[1]
        town.tell(Revealed(target, card, self.id))
        if card in town.hands[seat]:
            town.tell(Revealed(seat, card, self.id))
            town.tell(Moved(target, seat, choice[1:], self.id))

    def worth_of_happening(self, now: Situation) -> float:
        return 0.05 + max(map(now.stripping, now.holders), default=0.0)

    def worth(self, now: Situation, choice: Choice) -> float:
        if choice[0] == "target":
            return now.stripping(int(choice[1]))
        # He takes the card if he holds its like.
        return now.giving(choice) * min(1.0, now.expects(now.view.turn, choice[1]))
