"""The items without a seal, which start in the pile."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from nightcoach.kernel.cards import Number
from nightcoach.kernel.prompts import Prompt, PromptKind, Seat, Together
from nightcoach.kernel.rules import Scene

from ..cards import Hand, mixed_relics
from ..events import ChangedProfession, Moved, SawSpares, SextantSet, SwappedProfessions
from ..hooks import JUNK, Idea, Item, Steps
from ..moves import ways_to
from ..state import Coach

if TYPE_CHECKING:
    from ..bots.situation import Situation

STEPS = {"left": 1, "right": -1}


class Mirror(Item):
    rule = "C13"
    sealed = False
    unrefusable = silences = True

    value = 0.06

    def giving(self, now: Situation, seat: Seat) -> tuple[float, str]:
        return 0.0, "offer-mirror"


class Sextant(Item):
    rule = "C15"
    sealed = False
    prompts = {"direction": PromptKind(), "sextant": PromptKind(together=True, about=("sextant_set",))}
    choices = {"direction": ("direction",)}
    words = tuple(STEPS)
    events = (SextantSet,)

    def traded_away(self, coach: Coach, seat: Seat, partner: Seat) -> Scene[None]:
        _, direction = yield Prompt(seat, "direction", (("direction", "left"), ("direction", "right")))
        coach.tell(SextantSet(seat, direction))
        prompts = [Prompt(giver, "sextant", ways_to("give", hand)) for giver, hand in enumerate(coach.hands)]
        picks = yield Together(tuple(prompts))
        for giver, (_, item) in enumerate(picks):
            receiver = (giver + STEPS[direction]) % len(picks)
            coach.confide(Moved(giver, receiver, self.id), (giver, receiver), item=item)

    value = 0.02
    moves_at_once = True

    def giving(self, now: Situation, seat: Seat) -> tuple[float, str]:
        return 0.0, "offer"

    def ideas(self, now: Situation) -> Iterator[Idea]:
        """A player with one card must pass it on, whatever it is."""
        if now.kind == "sextant":
            yield from now.parting((now.me + STEPS[now.latest(SextantSet).direction]) % now.players)
            return
        for choice in now.choices:
            worth, step = 0.0, STEPS[choice[1]]
            for seat, size in enumerate(now.view.hand_sizes):
                passed = now.mean_card(seat) if size == 1 else JUNK
                worth += 2 * passed * (now.ally[(seat + step) % now.players] - now.ally[seat])
            yield Idea(worth, choice, "direction")


class Coat(Item):
    rule = "C16"
    sealed = False
    prompts = {"profession": PromptKind()}
    choices = {"profession": ("card",)}
    events = (SawSpares, ChangedProfession)

    @property
    def out_at(self) -> int:
        """There is then no spare."""
        return len(self.ruleset.professions)

    def traded_away(self, coach: Coach, seat: Seat, partner: Seat) -> Scene[None]:
        spares = coach.spares
        coach.confide(SawSpares(seat), (seat,), professions=spares)
        _, profession = yield Prompt(seat, "profession", tuple([("profession", spare) for spare in spares]))
        coach.confide(ChangedProfession(seat), (seat,), profession=profession)

    value = 0.04

    def giving(self, now: Situation, seat: Seat) -> tuple[float, str]:
        return 0.45 - now.profession_worth(now.me), "offer-profession"

    def ideas(self, now: Situation) -> Iterator[Idea]:
        for choice in now.choices:
            spare = self.ruleset.professions[choice[1]]
            yield Idea(0 if spare.is_useless(now) else 2 * spare.worth(now), choice, "profession")


class Tome(Item):
    rule = "C17"
    sealed = False
    events = (SwappedProfessions,)

    def traded_away(self, coach: Coach, seat: Seat, partner: Seat) -> Steps:
        gave, got = coach.professions[seat], coach.professions[partner]
        coach.confide(SwappedProfessions(seat, partner), (seat, partner), gave=gave, got=got)
        return ()

    value = 0.03

    def giving(self, now: Situation, seat: Seat) -> tuple[float, str]:
        return self.getting(now, seat), "offer-profession"

    def getting(self, now: Situation, seat: Seat) -> float:
        """Both come back unspent."""
        mine = now.face_value(seat) - now.profession_worth(now.me)
        his = now.face_value(now.me) - now.profession_worth(seat)
        return mine + (2 * now.ally[seat] - 1) * his


class Loge(Item):
    rule = "C30"
    sealed = False
    relics = Number(3, 2, 6)
    points = Number(4, 0, 10)

    def wins_alone(self, hand: Hand) -> bool:
        return mixed_relics(hand) >= self.relics

    def worth(self, now: Situation) -> float:
        lacking = max(0, self.relics - mixed_relics(now.view.hand))
        return 0.35 + (2, 0.7, 0.2, 0)[min(lacking, 3)]
