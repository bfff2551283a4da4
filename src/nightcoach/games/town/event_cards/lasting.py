"""Events that stay in force, for every player."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nightcoach.kernel.cards import Number
from nightcoach.kernel.prompts import Prompt, PromptKind, Seat
from nightcoach.kernel.rules import Scene

from .. import moves
from ..events import Charged, CountdownBegan, EventEnded, Investigated, Revealed
from ..hooks import CARD, EventCard, Steps
from ..state import Town

if TYPE_CHECKING:
    from ..bots.situation import Situation


class BlackDeath(EventCard):
    rule = "E18"
    kind = "lasting"
    limit = Number(-1, -3, -1)
    countdown = Number(2, 1, 6)

    def happen(self, town: Town, seat: Seat) -> Steps:
        town.tell(CountdownBegan(self.countdown * len(town.still_in())))
        return ()

    def after_spending(self, town: Town) -> None:
        if not town.countdown:
            town.tell(EventEnded(self.id))

    def worth_of_happening(self, now: Situation) -> float:
        return self.limit * CARD * now.holds("vampire")


class Harvest(EventCard):
    """It is one prompt with a villager or without, so the table learns which only from the answer."""

    rule = "E19"
    kind = "lasting"
    price = Number(1, 1, 3)
    fine = Number(1, 1, 3)
    prompts = {"harvest": PromptKind(about=("view.debt",))}

    def at_end(self, town: Town, seat: Seat) -> Scene[None]:
        town.tell(Charged(seat, self.id, self.price, self.fine, False))
        if "villager" in town.hands[seat]:
            yield Prompt(seat, "harvest", (("reveal", "villager"),))
            town.tell(Revealed(seat, "villager", self.id))
        else:
            choice = yield Prompt(seat, "harvest", moves.payments(town.discardable(seat), self.price))
            yield from moves.settle(town, seat, choice[1:], self.id, self.fine)

    wants_villager = True

    def worth_of_happening(self, now: Situation) -> float:
        return CARD if now.holds("villager") else -CARD


class HardWork(EventCard):
    rule = "E20"
    kind = "lasting"
    investigations = Number(3, 2, 5)
    reward = Number(1, 1, 2)

    def on_investigating(self, town: Town, made: Investigated) -> None:
        if town.now.made - made.counts_as < self.investigations <= town.now.made:
            moves.gain_reputation(town, made.seat, self.reward, self.id)

    def after_turn(self, town: Town) -> None:
        if not town.now.made:
            town.tell(EventEnded(self.id))

    def worth_of_happening(self, now: Situation) -> float:
        return 0.5 * self.reward * (now.holds("investigation") >= self.investigations and self._can_gain(now))

    def diligence(self, now: Situation) -> tuple[int, float]:
        return self.investigations, 0.8 * self.reward * self._can_gain(now)

    def _can_gain(self, now: Situation) -> bool:
        return now.view.reputation[now.me] < now.view.most[now.me]
