"""Mayors who change an investigation."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nightcoach.kernel.cards import Number
from nightcoach.kernel.hands import kinds
from nightcoach.kernel.prompts import Choice, PromptKind, Seat
from nightcoach.kernel.rules import Scene

from .. import moves
from ..cards import Hand, townsfolk
from ..events import Condemned, Exhumed, Investigated
from ..hooks import Mayor
from ..investigation import expose, takes_effect
from ..moves import may, ways_to
from ..state import Town

if TYPE_CHECKING:
    from ..bots.situation import Situation


class Lawyer(Mayor):
    rule = "M02"
    also_defends_with = ("villager",)


class Hypnotist(Mayor):
    rule = "M04"
    reputation = -1
    alibi = Number(3, 1, 5)

    liking = 16
    liking_per = {"alibi": -4}


class Leader(Mayor):
    rule = "M06"
    reputation = +2
    raid = Number(2, 2, 4)

    liking = 33
    liking_per = {"raid": -1}


class Detective(Mayor):
    rule = "M07"

    def after_being_investigated(self, town: Town, seat: Seat, investigator: Seat) -> Scene[None]:
        if town.hands[investigator]:
            town.tell(Investigated(seat, investigator, self.id, (), True))
            if (yield from takes_effect(town, seat, investigator, defensible=True)):
                expose(town, seat, investigator, (yield from moves.random_cards(town.hands[investigator], 1)))

    liking = 21
    strikes_back = True


class Skeptic(Mayor):
    rule = "M15"
    reputation = -2
    prompts = {"skeptic": PromptKind(about=("shown",))}
    choices = {"condemn": ("condemned", "own")}

    def after_showing(self, town: Town, seat: Seat, target: Seat, shown: Hand) -> Scene[None]:
        suspects = [card for card in kinds(townsfolk(shown)) if card != town.event.takes]
        verdicts = [("condemn", card, own) for card in suspects for own in kinds(town.discardable(seat))]
        if suspects and town.hands[seat] and (choice := (yield from may(seat, "skeptic", verdicts))):
            town.tell(Condemned(seat, target, choice[1]))
            yield from moves.discard(town, seat, choice[2:], self.id)

    liking = 5
    hints = {"skeptic": ("strip", "too-dear")}

    def worth(self, now: Situation, choice: Choice) -> float:
        assert now.view.investigation
        stripped = now.stripping(now.view.investigation.target)
        return now.giving(choice[2:]) + stripped * (0.5 if choice[1] == "villager" else 1)


class Agent(Mayor):
    rule = "M19"
    cards = Number(2, 1, 4)
    prompts = {"agent": PromptKind()}
    choices = {"recruit": ("*picked",)}

    def after_investigations(self, town: Town, seat: Seat) -> Scene[None]:
        most = min(self.cards, town.now.defenses, town.graveyard["defense"], len(town.hands[seat]))
        if most and (choice := (yield from may(seat, "agent", ways_to("recruit", town.discardable(seat), 1, most)))):
            yield from moves.discard(town, seat, choice[1:], self.id)
            town.tell(Exhumed(seat, tuple("defense" for _ in choice[1:]), self.id))

    liking = 19
    hints = {"agent": ("better-cards", "nothing-to-gain")}

    def worth(self, now: Situation, choice: Choice) -> float:
        return now.giving(choice, taking=("defense",) * (len(choice) - 1))
