"""Mayors who change what is drawn, kept and discarded."""

from __future__ import annotations

from itertools import combinations
from typing import TYPE_CHECKING

from nightcoach.kernel.cards import Number
from nightcoach.kernel.prompts import PASS, Choice, PromptKind, Seat
from nightcoach.kernel.rules import Scene

from .. import moves
from ..cards import Hand, townsfolk
from ..events import Buried, Exhumed, SawDeck, Sheltered, Unsheltered
from ..hooks import CARD, Mayor
from ..moves import may, must_discard, ways_to
from ..state import Town

if TYPE_CHECKING:
    from ..bots.situation import Situation


class Architect(Mayor):
    rule = "M01"
    limit = Number(+2, 1, 4)

    liking = 36
    liking_per = {"limit": 4}


class Nanny(Mayor):
    rule = "M03"
    reputation = +1
    extra = Number(1, 1, 2)
    prompts = {"nanny": PromptKind()}

    def quoted(self) -> dict[str, int]:
        return super().quoted() | {"cards": self.ruleset.draw + self.extra}

    def draw(self, town: Town, seat: Seat) -> Scene[None]:
        if (yield from may(seat, "nanny", [("use", self.id)])):
            yield from moves.draw(town, seat, self.ruleset.draw + self.extra, self.id)
        else:
            yield from super().draw(town, seat)

    liking = 30
    liking_per = {"extra": 2}
    hints = {"nanny": ("more-cards", "enough-cards")}

    def worth(self, now: Situation, choice: Choice) -> float:
        usual = self.ruleset.draw
        return now.drawing(usual + self.extra) - now.drawing(usual) + 0.03 + self.extra * now.safer_deck()


class Piper(Mayor):
    rule = "M09"
    reputation = +1
    cards = Number(2, 1, 2)
    prompts = {"piper": PromptKind(about=("saw_deck",), secret="cards")}
    choices = {"bury": ("*places",)}

    def after_drawing(self, town: Town, seat: Seat) -> Scene[None]:
        if top := town.deck[: self.cards]:
            town.confide(SawDeck(seat, len(top), self.id), (seat,), cards=top)
            places = [place for place, card in enumerate(top) if card in ("defense", "investigation")]
            burials: list[Choice] = [("bury", *some) for n in range(len(top)) for some in combinations(places, n + 1)]
            if choice := (yield from may(seat, "piper", burials)):
                cards = tuple(sorted(top[place] for place in choice[1:]))
                town.confide(Buried(seat, cards), (seat,), places=choice[1:])

    liking = 31
    liking_per = {"cards": 2}
    hints = {"piper": ("bury", "nothing-to-gain")}

    def worth(self, now: Situation, choice: Choice) -> float:
        """What is left on top goes to the next player: better that he draws blind than a card he can use."""
        top = now.memory.count.top
        return sum(0.03 + 0.02 * (top[int(place) :][:1] == ("defense",)) for place in choice[1:])


class Gravedigger(Mayor):
    rule = "M10"
    prompts = {"gravedigger": PromptKind(about=("discarded",)), "discard_gravedigger": PromptKind()}

    def after_anothers_discard(self, town: Town, seat: Seat, cards: Hand) -> Scene[None]:
        if (yield from may(seat, "gravedigger", [("use", self.id)])):
            town.tell(Exhumed(seat, cards, self.id))
            yield from must_discard(town, seat, len(cards), self.id)

    liking = 14
    hints = {"gravedigger": ("better-cards", "nothing-to-gain")}

    def worth(self, now: Situation, choice: Choice) -> float:
        return now.digging() if choice[0] == "use" else now.giving(choice)


class Keeper(Mayor):
    rule = "M11"
    shelter = Number(2, 1, 4)
    prompts = {"keeper": PromptKind()}
    choices = {"shelter": ("*picked",)}

    def when_over_limit(self, town: Town, seat: Seat) -> Scene[None]:
        ways = ways_to("shelter", townsfolk(town.hands[seat]), 1, self.shelter)
        if choice := (yield from may(seat, "keeper", ways)):
            town.tell(Sheltered(seat, choice[1:]))

    def draw(self, town: Town, seat: Seat) -> Scene[None]:
        if town.sheltered:
            town.tell(Unsheltered(seat, town.sheltered))
        else:
            yield from super().draw(town, seat)

    liking = 16
    hints = {"keeper": ("shelter", "nothing-to-gain")}

    def worth(self, now: Situation, choice: Choice) -> float:
        """The cards come back instead of a draw, and no vampire comes with them."""
        kept = CARD * (choice.count("defense") + choice.count("investigation") + 0.4 * choice.count("villager"))
        return now.giving(choice) + kept - self.ruleset.draw * now.from_deck()


class Pastor(Mayor):
    rule = "M14"
    cards = Number(2, 1, 4)
    price = Number(1, 0, 3)
    prompts = {"pastor": PromptKind()}

    def after_drawing(self, town: Town, seat: Seat) -> Scene[None]:
        if any(town.graveyard.values()) and (yield from may(seat, "pastor", [("use", self.id)])):
            yield from moves.draw_from_graveyard(town, seat, self.cards, self.id)
            moves.lose_reputation(town, seat, self.price, self.id)

    def cost(self, choice: Choice) -> int:
        return 0 if choice == PASS else self.price

    liking = 19
    liking_per = {"cards": 1, "price": -4}
    hints = {"pastor": ("pastor", "too-dear")}

    def worth(self, now: Situation, choice: Choice) -> float:
        return self.cards * now.from_graveyard() - now.loss(now.me, self.price)
