"""Optional events that change the turn's investigations."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nightcoach.kernel.cards import Number
from nightcoach.kernel.chance import Pick
from nightcoach.kernel.hands import kinds, minus
from nightcoach.kernel.prompts import Choice, Prompt, PromptKind, Seat
from nightcoach.kernel.rules import Scene

from .. import moves
from ..cards import Hand
from ..events import FreeInvestigationGained, Investigated, PilePicked, Split, WizardWhispered
from ..hooks import CARD, GLIMPSE, EventCard, Steps
from ..investigation import investigate, targets
from ..moves import aim, may, ways_to
from ..state import Town

if TYPE_CHECKING:
    from ..bots.situation import Situation


class Crisis(EventCard):
    rule = "E07"
    kind = "optional"
    indefensible = True

    def worth_of_happening(self, now: Situation) -> float:
        return now.better_investigations(self)


class Vigilance(EventCard):
    rule = "E08"
    kind = "optional"
    shows = Number(2, 2, 4)

    def worth_of_happening(self, now: Situation) -> float:
        return now.better_investigations(self)


class Witchcraft(EventCard):
    rule = "E09"
    kind = "optional"
    bewitches = True
    prompts = {"target_witchcraft": PromptKind()}

    def happen(self, town: Town, seat: Seat) -> Steps:
        return aim(town, seat, town.still_in())

    def worth_of_happening(self, now: Situation) -> float:
        return 0.05 + max([self.worth(now, ("target", seat)) for seat in now.holders], default=0.0)

    def worth(self, now: Situation, choice: Choice) -> float:
        seat, armed = int(choice[1]), now.holds("investigation")
        if seat == now.me:
            return 0.03 * (now.holds("defense") - armed - 1)
        odds = now.odds(seat)
        return (odds.guarded - odds.armed + 0.3) * now.hit(seat) * now.hurt(seat) * bool(armed)

    def reason(self, now: Situation, choice: Choice) -> str:
        return "bewitch-self" if choice[1] == now.me else ""


class BlindWizard(EventCard):
    rule = "E11"
    kind = "optional"
    prompts = {"target_blind_wizard": PromptKind()}

    def happen(self, town: Town, seat: Seat) -> Steps:
        return aim(town, seat, town.others(seat))

    def after_showing(self, town: Town, seat: Seat, target: Seat, shown: Hand) -> Scene[None]:
        if target == town.now.target:
            rest = minus(town.hands[target], shown)
            # In a random row the shown card is at an end in two of its places, and has one neighbour there.
            neighbours = (yield Pick((1, 1) + (2,) * (len(rest) - 1))) if rest else 0
            beside = yield from moves.random_cards(rest, neighbours)
            town.confide(WizardWhispered(seat, target), (seat,), vampire="vampire" in beside)

    def worth(self, now: Situation, choice: Choice) -> float:
        return now.probe(int(choice[1]))


class Unrest(EventCard):
    rule = "E12"
    kind = "optional"
    cards = Number(3, 1, 5)

    def on_investigating(self, town: Town, made: Investigated) -> None:
        if town.now.played - len(made.cards) < self.cards <= town.now.played:
            town.tell(FreeInvestigationGained(made.seat, self.id))

    def diligence(self, now: Situation) -> tuple[int, float]:
        return self.cards, CARD


class Flood(EventCard):
    rule = "E13"
    kind = "optional"
    prompts = {"split": PromptKind(about=("investigated",)), "pile": PromptKind(about=("split",))}
    choices = {"split": ("*picked",), "pile": ("pile",)}

    def show(self, town: Town, seat: Seat, target: Seat) -> Scene[Hand]:
        hand = town.hands[target]
        if len(hand) < 2:
            return hand
        choice = yield Prompt(target, "split", ways_to("split", hand, 1, len(hand) - 1))
        piles: tuple[Hand, Hand] = choice[1:], minus(hand, choice[1:])
        town.confide(Split(target, seat, (len(piles[0]), len(piles[1]))), (target,), cards=piles[0])
        _, pile = yield Prompt(seat, "pile", (("pile", 0), ("pile", 1)))
        town.tell(PilePicked(seat, target, pile))
        return piles[int(pile)]

    def most_shown(self, size: int) -> int:
        return max(1, size - 1)

    hints = {"split": ("split", ""), "pile": ("pile", "")}
    guessing = 0.05

    def worth_of_happening(self, now: Situation) -> float:
        return now.better_investigations(self)

    def cards_shown(self, size: int) -> float:
        return max(1, size / 2)

    def worth(self, now: Situation, choice: Choice) -> float:
        if choice[0] == "pile":  # He chose where his vampires lie, so the size says little.
            assert now.view.investigation and now.view.investigation.piles
            sizes = now.view.investigation.piles
            return 0.05 * sizes[int(choice[1])] / sum(sizes)
        # People pick the larger pile a little more often.
        held, vampires, each = sum(now.hand), choice.count("vampire"), self.ruleset.exposed
        first = 0.5 + 0.2 * (2 * (len(choice) - 1) - held) / held
        rest = now.holds("vampire") - vampires
        return -first * now.loss(now.me, each * vampires) - (1 - first) * now.loss(now.me, each * rest)


class SummerNight(EventCard):
    rule = "E14"
    kind = "optional"
    skips_draw = True

    def happen(self, town: Town, seat: Seat) -> Steps:
        town.tell(FreeInvestigationGained(seat, self.id))
        return ()

    def worth_of_happening(self, now: Situation) -> float:
        forgone, spent = now.drawing(self.ruleset.draw) - now.as_it_is(), 0.06 * now.holds("investigation")
        return max(map(now.probe, now.holders), default=0.0) - forgone - spent


class SplitUp(EventCard):
    rule = "E16"
    kind = "optional"
    cards = Number(2, 1, 4)
    prompts = {"split_up": PromptKind(about=("shown",))}
    choices = {"peek": ("own",), "follow": ("to", "own")}

    def after_investigation(self, town: Town, seat: Seat, target: Seat) -> Scene[None]:
        cards = kinds(town.discardable(seat))
        leads: list[Choice] = [("peek", card) for card in cards]
        leads += [("follow", other, card) for other in targets(town, seat) for card in cards]
        if town.hands[seat] and (choice := (yield from may(seat, "split_up", leads))):
            yield from moves.discard(town, seat, choice[-1:], self.id)
            if choice[0] == "peek":
                yield from moves.peek(town, seat, target, self.cards, self.id)
            else:
                yield from investigate(town, seat, choice[1], self.id)

    hints = {"split_up": ("peek", "too-dear")}

    def worth(self, now: Situation, choice: Choice) -> float:
        return now.giving(choice) + (self.cards * GLIMPSE if choice[0] == "peek" else now.probe(int(choice[1]), self))
