"""The whole truth of a game of Coach. Tables store it: add fields with defaults, and never rename one."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from nightcoach.kernel.cards import Name
from nightcoach.kernel.prompts import Seat
from nightcoach.kernel.rules import State

from .cards import SUPPORTERS, Hand, Party, Role, Side
from .ruleset import Ruleset

Stance = Party | Literal["abstain"]
Pair = tuple[int, int]
"""The attacker's number, then the defender's."""

_ROLES: dict[Stance | None, Role] = {
    None: "bystander",
    "abstain": "bystander",
    "attacker": SUPPORTERS[0],
    "defender": SUPPORTERS[1],
}


class Offer(Struct, frozen=True, gc=False):
    """A card held out for trade. Its kind is None to all but the two traders."""

    seat: Seat
    target: Seat
    item: Name | None


class Use(Struct, frozen=True, gc=False):
    seat: Seat
    card: Name


class Fight(Struct):
    attacker: Seat
    defender: Seat
    stances: list[Stance | None]
    """By seat; None for the two parties and for those who have not spoken yet."""
    hypnotized: Seat | None = None
    uses: tuple[Use, ...] = ()
    duel: bool = False
    outcome: Party | Literal["tie"] | None = None

    def seat_of(self, party: Party) -> Seat:
        return self.attacker if party == "attacker" else self.defender

    def role_of(self, seat: Seat) -> Role:
        if seat == self.attacker:
            return "attacker"
        if seat == self.defender:
            return "defender"
        return "bystander" if self.duel else _ROLES[self.stances[seat]]

    def count(self, ruleset: Ruleset) -> tuple[Pair, Pair, Pair]:
        """C24: the strengths, the supporters and the bonuses."""
        attackers, defenders = (0, 0) if self.duel else (self.stances.count("attacker"), self.stances.count("defender"))
        bonuses = [0, 0]
        for use in self.uses:
            if (role := self.role_of(use.seat)) != "bystander":
                bonuses[role.startswith("defender")] += ruleset.powers[use.card].bonus
        attack = ruleset.attacker_strength + ruleset.support * attackers + bonuses[0]
        defence = ruleset.defender_strength + ruleset.support * defenders + bonuses[1]
        return (attack, defence), (attackers, defenders), (bonuses[0], bonuses[1])


def tie_breaker(ruleset: Ruleset, uses: tuple[Use, ...], *parties: Seat) -> Use | None:
    """C24: the use that turns a tie into its user's win. If both parties have made one, it stays a tie."""
    if not uses:
        return None
    breakers = {use.seat: use for use in uses if use.seat in parties and ruleset.powers[use.card].wins_ties}
    return breakers.popitem()[1] if len(breakers) == 1 else None


class Coach(State[Ruleset]):
    turn: Seat
    sides: tuple[Side, ...]
    professions: tuple[Name, ...]
    face_up: tuple[Name | None, ...]
    """By seat, the profession that the table can see."""
    hands: list[Hand]
    pile: Hand
    revealed: bool = False
    offer: Offer | None = None
    fight: Fight | None = None

    @classmethod
    def empty(cls, players: int, ruleset: Ruleset) -> Coach:
        return cls(0, (), (), (None,) * players, [()] * players, (), ruleset=ruleset)

    def copy(self) -> Coach:
        return Coach(
            self.turn,
            self.sides,
            self.professions,
            self.face_up,
            self.hands.copy(),
            self.pile,
            self.revealed,
            ruleset=self.ruleset,
        )

    @property
    def spares(self) -> tuple[Name, ...]:
        return tuple(sorted(self.ruleset.professions.keys() - self.professions))

    def is_spent(self, seat: Seat) -> bool:
        """C9: a "once" profession is spent while it is face up."""
        shown = self.face_up[seat]
        return shown is not None and self.ruleset.professions[shown].once

    def hand_turn_to(self, seat: Seat) -> None:
        self.turn, self.offer, self.fight = seat, None, None

    def move(self, item: Name, giver: Seat, receiver: Seat) -> None:
        hand = list(self.hands[giver])
        hand.remove(item)
        self.hands[giver] = tuple(hand)
        self.add(receiver, item)

    def add(self, seat: Seat, item: Name) -> None:
        hand = [*self.hands[seat], item]
        hand.sort()
        self.hands[seat] = tuple(hand)

    def turn_up(self, seat: Seat) -> None:
        if not self.face_up[seat]:
            self.face_up = (*self.face_up[:seat], self.professions[seat], *self.face_up[seat + 1 :])

    def give_profession(self, seat: Seat, profession: Name) -> None:
        """It comes face down, and so unspent."""
        self.professions = (*self.professions[:seat], profession, *self.professions[seat + 1 :])
        self.face_up = (*self.face_up[:seat], None, *self.face_up[seat + 1 :])
