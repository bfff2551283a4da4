"""Events that happen whether the player likes it or not."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nightcoach.kernel.cards import Number
from nightcoach.kernel.prompts import Prompt, PromptKind, Seat
from nightcoach.kernel.rules import Scene

from .. import moves
from ..cards import Hand
from ..events import Moved
from ..exchange import exchange, requests
from ..hooks import CARD, EventCard, Steps
from ..moves import aim, must_discard, ways_to
from ..state import Town

if TYPE_CHECKING:
    from ..bots.situation import Situation


class Sickness(EventCard):
    rule = "E01"
    prompts = {"sickness": PromptKind(), "discard_sickness": PromptKind()}

    def happen(self, town: Town, seat: Seat) -> Scene[None]:
        if not town.hands[seat]:
            return
        cures = (*ways_to("discard", town.discardable(seat), 1, 1), *requests(town, seat))
        choice = yield Prompt(seat, "sickness", cures or (("discard",),))
        if choice[0] == "discard":
            yield from moves.discard(town, seat, choice[1:], self.id)
        else:
            swapped = yield from exchange(town, seat, choice[1])
            yield from must_discard(town, choice[1] if swapped else seat, 1, self.id)

    def worth_of_happening(self, now: Situation) -> float:
        return now.giving_up()


class BadPress(EventCard):
    rule = "E02"
    cards = Number(1, 1, 3)
    prompts = {"target_bad_press": PromptKind(), "discard_bad_press": PromptKind(about=("targeted",))}

    def happen(self, town: Town, seat: Seat) -> Scene[None]:
        if holders := town.holders(seat):
            yield from must_discard(town, (yield from aim(town, seat, holders)), self.cards, self.id)

    def worth_of_happening(self, now: Situation) -> float:
        return 0.05 + self.cards * max(map(now.stripping, now.holders), default=0.0)


class TalentHunt(EventCard):
    rule = "E03"
    takes = "investigation"

    def after_showing(self, town: Town, seat: Seat, target: Seat, shown: Hand) -> Steps:
        if shown == (self.takes,):
            town.tell(Moved(target, seat, shown, self.id))
        return ()

    def worth_of_happening(self, now: Situation) -> float:
        return now.better_investigations(self)


class Foundlings(EventCard):
    rule = "E04"
    held = Number(3, 0, 10)
    cards = Number(2, 1, 4)

    def happen(self, town: Town, seat: Seat) -> Steps:
        return moves.draw(town, seat, self.cards, self.id) if len(town.hands[seat]) <= self.held else ()

    def worth_of_happening(self, now: Situation) -> float:
        return self.cards * now.from_deck() * (sum(now.hand) <= self.held)


class Chaos(EventCard):
    rule = "E05"
    cards = Number(1, 1, 3)
    price = Number(2, 1, 4)
    fine = Number(1, 1, 3)
    prompts = {"discard_chaos": PromptKind()}

    def after_being_caught(self, town: Town, seat: Seat, partner: Seat) -> Scene[None]:
        yield from must_discard(town, seat, self.cards, self.id)
        yield from moves.pay_cards_or_reputation(town, partner, self.price, self.id, self.fine)

    def worth_of_happening(self, now: Situation) -> float:
        return CARD * (now.holds("vampire") > 0)

    @property
    def cards_for_a_catch(self) -> int:
        return self.price
