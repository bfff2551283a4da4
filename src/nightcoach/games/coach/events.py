"""Everything that can happen in Coach. `seat` acts, and a field that defaults to None is a secret (C6)."""

from __future__ import annotations

from typing import Literal

from nightcoach.kernel.cards import Name
from nightcoach.kernel.events import Event, events_in
from nightcoach.kernel.prompts import Seat

from .cards import Hand, Party, Side
from .state import Coach, Fight, Offer, Stance, Use

Claim = Literal["declare", "declare_alone", "foretell"]
Announcement = Literal["bag", "monocle", "privilege", "sextant", "coat", "tome"]
"""What the printed game announces."""


class Dealt(Event, frozen=True):
    """C2-C4, to each seat in order."""

    seat: Seat
    count: int
    side: Side | None = None
    profession: Name | None = None
    items: Hand | None = None

    def apply(self, coach: Coach) -> None:
        assert self.side and self.profession and self.items
        coach.sides += (self.side,)
        coach.professions += (self.profession,)
        coach.hands[self.seat] = self.items


class SetOff(Event, frozen=True):
    """C4-C5: the pile holds `count` cards, and `seat` starts. Nobody sees `items`."""

    seat: Seat
    count: int
    face_up: tuple[Name | None, ...]
    items: Hand | None = None

    def apply(self, coach: Coach) -> None:
        assert self.items is not None and len(self.face_up) == len(coach.hands)
        coach.turn, coach.face_up, coach.pile = self.seat, self.face_up, self.items


class TurnBegan(Event, frozen=True):
    """C9."""

    seat: Seat

    def apply(self, coach: Coach) -> None:
        coach.hand_turn_to(self.seat)


class Passed(Event, frozen=True):
    """C9: he does nothing with his turn."""

    seat: Seat


class Used(Event, frozen=True):
    """C10, C18, C20, C23, C25. A profession turns face up."""

    seat: Seat
    card: Name

    def apply(self, coach: Coach) -> None:
        if self.card in coach.ruleset.professions:
            coach.turn_up(self.seat)
        if coach.fight:
            coach.fight.uses += (Use(self.seat, self.card),)
            coach.fight.duel |= coach.ruleset.powers[self.card].voids_support


class SawPile(Event, frozen=True):
    """C10. The items are sorted."""

    seat: Seat
    items: Hand | None = None


class Stacked(Event, frozen=True):
    """C10: `count` cards now lie on top of the pile, the topmost first."""

    seat: Seat
    count: int
    items: Hand | None = None


class Drew(Event, frozen=True):
    """C13 for a bag, C26 after a tie."""

    seat: Seat
    item: Name | None = None

    def apply(self, coach: Coach) -> None:
        assert self.item
        place = coach.pile.index(self.item)  # The top, but after a Clairvoyant in a record.
        coach.pile = coach.pile[:place] + coach.pile[place + 1 :]
        coach.add(self.seat, self.item)


class PileEmptied(Event, frozen=True):
    """C8: the bags are relics now."""

    def apply(self, coach: Coach) -> None:
        coach.hands = [coach.ruleset.opened(hand) for hand in coach.hands]


class Moved(Event, frozen=True):
    """One card goes from `seat` to `to`, in no trade: C7, C15, C20, or C26 twice. Those two see it."""

    seat: Seat
    to: Seat
    reason: Name
    """It is "gift", "robbery", "hand_back", or the card that moves it."""
    item: Name | None = None

    def apply(self, coach: Coach) -> None:
        assert self.item
        coach.move(self.item, self.seat, self.to)


class Offered(Event, frozen=True):
    """C11."""

    seat: Seat
    target: Seat
    item: Name | None = None

    def apply(self, coach: Coach) -> None:
        coach.offer = Offer(self.seat, self.target, self.item)


class Refused(Event, frozen=True):
    """C11: `seat` refuses what `target` offered."""

    seat: Seat
    target: Seat

    def apply(self, coach: Coach) -> None:
        coach.offer = None


class Demanded(Event, frozen=True):
    """C18. `found` is whether the target holds it."""

    seat: Seat
    target: Seat
    item: Name
    found: bool


class Traded(Event, frozen=True):
    """C11, C18: the turn player `seat` gave one card and got the other."""

    seat: Seat
    target: Seat
    gave: Name | None = None
    got: Name | None = None

    def apply(self, coach: Coach) -> None:
        assert self.gave and self.got
        coach.offer = None
        coach.move(self.gave, self.seat, self.target)
        coach.move(self.got, self.target, self.seat)


class Announced(Event, frozen=True):
    """C13: `seat` has traded this to `target`, and carries out its effect."""

    seat: Seat
    target: Seat
    card: Name
    """The item, or "bag"."""


class SawSide(Event, frozen=True):
    """C13, by the monocle."""

    seat: Seat
    target: Seat
    side: Side | None = None


class SawHand(Event, frozen=True):
    """C13, C18 or C26."""

    seat: Seat
    target: Seat
    reason: Name
    """It is "demand", "robbery", or the card that shows it."""
    items: Hand | None = None


class SextantSet(Event, frozen=True):
    """C15."""

    seat: Seat
    direction: Literal["left", "right"]


class SawSpares(Event, frozen=True):
    """C16."""

    seat: Seat
    professions: tuple[Name, ...] | None = None


class ChangedProfession(Event, frozen=True):
    """C16."""

    seat: Seat
    profession: Name | None = None

    def apply(self, coach: Coach) -> None:
        assert self.profession
        coach.give_profession(self.seat, self.profession)


class SwappedProfessions(Event, frozen=True):
    """C17: `seat` gave one profession to `target` and got the other."""

    seat: Seat
    target: Seat
    gave: Name | None = None
    got: Name | None = None

    def apply(self, coach: Coach) -> None:
        assert self.gave and self.got
        coach.give_profession(self.seat, self.got)
        coach.give_profession(self.target, self.gave)


class Attacked(Event, frozen=True):
    """C19."""

    seat: Seat
    target: Seat

    def apply(self, coach: Coach) -> None:
        coach.fight = Fight(self.seat, self.target, [None] * len(coach.hands))


class Supported(Event, frozen=True):
    """C21: `target` is the player whom he backs, or None if he abstains."""

    seat: Seat
    stance: Stance
    target: Seat | None

    def apply(self, coach: Coach) -> None:
        assert coach.fight
        coach.fight.stances[self.seat] = self.stance


class Hypnotized(Event, frozen=True):
    """C22: `target` now counts as abstaining. The Hypnotist turns face up."""

    seat: Seat
    target: Seat

    def apply(self, coach: Coach) -> None:
        assert coach.fight
        coach.turn_up(self.seat)
        coach.fight.hypnotized = self.target
        coach.fight.stances[self.target] = "abstain"


class Poisoned(Event, frozen=True):
    """C23: the Poisoner turns face up, and names the party that wins."""

    seat: Seat
    party: Party
    target: Seat

    def apply(self, coach: Coach) -> None:
        coach.turn_up(self.seat)


class FightDecided(Event, frozen=True):
    """C24: `seat` attacked `target`. Each pair is the attacker's number, then the defender's."""

    seat: Seat
    target: Seat
    winner: Seat | None
    by: Name
    """It is "strength", "poison", "tie", or the card that decided it."""
    strengths: tuple[int, int]
    supporters: tuple[int, int]
    bonuses: tuple[int, int]

    def apply(self, coach: Coach) -> None:
        assert coach.fight
        coach.fight.outcome = "tie" if self.winner is None else "attacker" if self.winner == self.seat else "defender"


class Inspected(Event, frozen=True):
    """C26."""

    seat: Seat
    target: Seat
    side: Side | None = None
    profession: Name | None = None


class Claimed(Event, frozen=True):
    """C29-C31: he stands up. Unless he declares alone, he has yet to name anybody."""

    seat: Seat
    claim: Claim


class Revealed(Event, frozen=True):
    """C28."""

    sides: tuple[Side, ...]
    professions: tuple[Name, ...]
    hands: tuple[Hand, ...]
    pile: Hand

    def apply(self, coach: Coach) -> None:
        coach.revealed = True


class Judged(Event, frozen=True):
    """C29-C31: how the claim of `seat` turned out, and why."""

    seat: Seat
    claim: Claim
    named: tuple[Seat, ...]
    success: bool
    relics: int
    """How many were counted, without the Drink."""
    drink: bool
    """Whether his Drink counted as one more."""
    wrong_side: tuple[Seat, ...]
    empty_handed: tuple[Seat, ...]
    """Named and on the right side, but without one of its relics."""
    side: Side | None
    """The side that wins; None when he wins alone."""
    winners: tuple[Seat, ...]


EVENTS = events_in(__name__)
