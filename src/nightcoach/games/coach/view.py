"""The table as one seat sees it (C6), built up from what that seat may know; and the whole truth, as a position."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from nightcoach.kernel.cards import Name
from nightcoach.kernel.prompts import Seat

from .cards import Hand, Party, Side
from .hooks import Profession
from .ruleset import Family, Ruleset
from .state import Coach, Fight, Offer, Stance, Use


class FightView(Struct, frozen=True, gc=False):
    attacker: Seat
    defender: Seat
    stances: tuple[Stance | None, ...]
    """By seat; None for the two parties and for those who have not spoken yet."""
    hypnotized: Seat | None
    uses: tuple[Use, ...]
    duel: bool
    strengths: tuple[int, int]
    """The swords and the shields, as they stand now."""
    outcome: Party | Literal["tie"] | None


class Open(Struct, frozen=True, gc=False):
    sides: tuple[Side, ...]
    professions: tuple[Name, ...]
    hands: tuple[Hand, ...]


class View(Struct, frozen=True, gc=False):
    turn: Seat
    hand_sizes: tuple[int, ...]
    hand_limit: int
    pile_size: int
    drink: bool
    """Whether everyone has a Drink of Power."""
    face_up: tuple[Name | None, ...]
    spent: tuple[Seat, ...]
    offer: Offer | None
    fight: FightView | None
    side: Side | None
    profession: Name | None
    hand: Hand
    open: Open | None
    """Everybody's cards: after a declaration, or when a record is watched with all cards open."""


def view_of(coach: Coach, seat: Seat | None) -> View:
    ruleset, hands, offer = coach.ruleset, coach.hands, coach.offer
    side, profession = None, None
    if seat is not None and seat < len(coach.sides):
        side, profession = coach.sides[seat], coach.professions[seat]
    if offer and seat not in (offer.seat, offer.target):
        offer = Offer(offer.seat, offer.target, None)
    return View(
        coach.turn,
        tuple(map(len, hands)),
        ruleset.limits[len(hands)],
        len(coach.pile),
        len(hands) % 2 == 1,
        coach.face_up,
        _spent(ruleset.professions, coach.face_up),
        offer,
        _fight_view(coach.fight, ruleset) if coach.fight else None,
        side,
        profession,
        () if seat is None else hands[seat],
        _open(coach) if coach.revealed else None,
    )


def open_view(coach: Coach) -> View:
    return replace(view_of(coach, None), offer=coach.offer, open=_open(coach))


def position(coach: Coach) -> dict[str, Any]:
    return {
        "turn": coach.turn,
        "sides": coach.sides,
        "professions": coach.professions,
        "face_up": [seat for seat, shown in enumerate(coach.face_up) if shown],
        "hands": coach.hands,
        "pile": coach.pile,
        "spares": coach.spares,
        "offer": coach.offer,
        "fight": coach.fight,
    }


@lru_cache(maxsize=1024)
def _spent(professions: Family[Profession], face_up: tuple[Name | None, ...]) -> tuple[Seat, ...]:
    return tuple([seat for seat, shown in enumerate(face_up) if shown and professions[shown].once])


def _open(coach: Coach) -> Open:
    return Open(coach.sides, coach.professions, tuple(coach.hands))


def _fight_view(fight: Fight, ruleset: Ruleset) -> FightView:
    return FightView(
        fight.attacker,
        fight.defender,
        tuple(fight.stances),
        fight.hypnotized,
        fight.uses,
        fight.duel,
        fight.count(ruleset)[0],
        fight.outcome,
    )
