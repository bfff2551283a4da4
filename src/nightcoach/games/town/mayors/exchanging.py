"""Mayors who change an exchange."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nightcoach.kernel.cards import Number
from nightcoach.kernel.prompts import PASS, Choice, PromptKind, Seat
from nightcoach.kernel.rules import Scene

from .. import moves
from ..events import Vouched
from ..hooks import CARD, Mayor, Steps
from ..moves import may
from ..state import Town

if TYPE_CHECKING:
    from ..bots.situation import Situation


class Constable(Mayor):
    rule = "M12"
    reputation = -1
    price = Number(2, 1, 5)

    def after_failed_challenge(self, town: Town, seat: Seat) -> Steps:
        fine = self.ruleset.failed_challenge
        return moves.pay_cards_or_reputation(town, seat, self.price, self.id, fine) if fine else ()

    liking = 47
    liking_per = {"price": -11}

    @property
    def cards_for_a_mistake(self) -> int:
        return self.price


class Father(Mayor):
    rule = "M18"
    cards = Number(3, 1, 4)

    def after_successful_challenge(self, town: Town, seat: Seat) -> Steps:
        return moves.draw_from_graveyard(town, seat, self.cards, self.id)

    liking = 28
    liking_per = {"cards": 3}

    @property
    def worth_of_a_catch(self) -> float:
        """One card in three from the graveyard is of no use."""
        return 2 * self.cards / 3 * CARD


class Shepherd(Mayor):
    rule = "M20"
    stakes = Number(2, 2, 3)
    prompts = {"shepherd": PromptKind(about=("view.exchange",))}
    choices = {"vouch": ()}

    def quoted(self) -> dict[str, int]:
        raised = {"caught": self.ruleset.caught, "mistake": self.ruleset.failed_challenge}
        return super().quoted() | {name: self.stakes * usual for name, usual in raised.items()}

    def after_laying_as_a(self, town: Town, seat: Seat, partner: Seat) -> Scene[None]:
        if (yield from may(seat, "shepherd", [("vouch",)])):
            town.tell(Vouched(seat, partner))

    liking = 23
    liking_per = {"stakes": 2}
    guessing = 0.05

    def worth(self, now: Situation, choice: Choice) -> float:
        return now.raising_the_stakes(self.stakes)

    def reason(self, now: Situation, choice: Choice) -> str:
        return "keep-quiet" if choice == PASS else "vouch-bluff" if now.bluffing else "vouch"
