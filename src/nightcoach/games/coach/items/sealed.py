"""The other items with a seal: those of the basic game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nightcoach.kernel.cards import Number
from nightcoach.kernel.prompts import Choice, Seat

from ..cards import PARTIES
from ..events import SawHand, SawSide
from ..hooks import A_LOOK, A_SIDE, Idea, Item, Steps
from ..state import Coach

if TYPE_CHECKING:
    from ..bots.situation import Situation


class Monocle(Item):
    rule = "C13"
    events = (SawSide,)

    def traded_away(self, coach: Coach, seat: Seat, partner: Seat) -> Steps:
        coach.confide(SawSide(seat, partner), (seat,), side=coach.sides[partner])
        return ()

    value = 0.1

    def giving(self, now: Situation, seat: Seat) -> tuple[float, str]:
        return A_SIDE * now.doubt(seat), "offer-monocle"


class Privilege(Item):
    rule = "C13"

    def traded_away(self, coach: Coach, seat: Seat, partner: Seat) -> Steps:
        coach.confide(SawHand(seat, partner, self.id), (seat,), items=coach.hands[partner])
        return ()

    value = 0.08

    def giving(self, now: Situation, seat: Seat) -> tuple[float, str]:
        return A_LOOK * now.unsure_relics(seat) * (0.3 + now.ally[seat] * now.progress**2), "offer-privilege"


class Pearl(Item):
    rule = "C12"
    count = Number(1, 0, 2)
    unrefusable = bars_claims = True

    @property
    def out_at(self) -> int:
        return 3

    value = -0.05

    def giving(self, now: Situation, seat: Seat) -> tuple[float, str]:
        hand = now.view.hand
        if any(self.ruleset.items[item].wins_alone(hand) for item in hand):
            freed = 3.0
        else:
            freed = 3 * now.declaration.chance**2 if now.relic in hand and now.progress > 0.5 else 0.0
        return freed + 0.1 * (1 - now.ally[seat]) * now.held.theirs[seat], "offer-pearl"


class _Weapon(Item):
    rule = "C23"
    bonus = Number(+1, 1, 4)


class Dagger(_Weapon):
    used_as = ("attacker",)
    value = 0.42


class Gloves(_Weapon):
    used_as = ("defender",)
    value = 0.38


class Knives(_Weapon):
    used_as = ("attacker's supporter",)
    value = 0.34


class Whip(_Weapon):
    used_as = ("defender's supporter",)
    value = 0.34


class Ring(Item):
    rule = "C23"
    used_as = PARTIES
    wins_ties = True
    value = 0.5

    def fight_idea(self, now: Situation, choice: Choice) -> Idea | None:
        """Every use asks him again, so it can wait until the fight stands tied."""
        return None if now.lead else super().fight_idea(now, choice)
