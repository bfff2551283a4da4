"""Declaring, and the points that it brings (C28-C32)."""

from __future__ import annotations

from functools import cache
from itertools import combinations

from nightcoach.kernel.prompts import Choice, Prompt, Seat
from nightcoach.kernel.rules import Result, Scene

from .cards import Hand, Side, mixed_relics, other_side, relics
from .events import Claim, Claimed, Judged, Revealed
from .ruleset import Ruleset
from .state import Coach


def claims(ruleset: Ruleset, hand: Hand, side: Side) -> tuple[Choice, ...]:
    """C28-C31: the declarations that this hand allows."""
    if not ruleset.barring.isdisjoint(hand):
        return ()
    allowed: tuple[Choice, ...] = (("declare",),) if relics(hand, side, ruleset.options) else ()
    for id in ruleset.lone:
        if id in hand and ruleset.items[id].wins_alone(hand):
            allowed += (("declare_alone",),)
            break
    return (*allowed, ("foretell",)) if ruleset.options.fortune_telling else allowed


def declare(coach: Coach, seat: Seat, claim: Claim) -> Scene[Result]:
    coach.tell(Claimed(seat, claim))
    if claim == "declare_alone":
        verdict = Judged(seat, claim, (), True, mixed_relics(coach.hands[seat]), False, (), (), None, (seat,))
    else:
        choice = yield _names(len(coach.hands), seat, claim, coach.ruleset.most_named[claim])
        verdict = _judge(coach, seat, claim, choice[1:])
    coach.tell(Revealed(coach.sides, coach.professions, tuple(coach.hands), coach.pile))
    coach.tell(verdict)
    reasons = tuple([_reason(coach, other, verdict) for other in range(len(coach.hands))])
    points = _points(coach.ruleset, coach.hands[seat])
    return Result(verdict.winners, tuple([points[reason] for reason in reasons]), reasons=reasons)


def _judge(coach: Coach, seat: Seat, claim: Claim, named: tuple[Seat, ...]) -> Judged:
    """C29, C31."""
    sides, own = coach.sides, coach.sides[seat]
    claimed = own if claim == "declare" else other_side(own)
    held = [relics(hand, claimed, coach.ruleset.options) for hand in coach.hands]

    wrong_side = tuple([other for other in named if sides[other] != claimed])
    empty_handed = tuple([other for other in named if sides[other] == claimed and not held[other]])
    count = sum([held[other] for other in (seat, *named) if sides[other] == claimed])
    drink = claim == "declare" and 2 * sides.count(own) < len(sides)
    enough = count + drink * coach.ruleset.drink >= coach.ruleset.relics_needed
    success = enough and not wrong_side and not empty_handed

    side = own if success else other_side(own)
    winners = tuple([other for other in range(len(sides)) if sides[other] == side])
    return Judged(seat, claim, named, success, count, drink, wrong_side, empty_handed, side, winners)


def _reason(coach: Coach, seat: Seat, verdict: Judged) -> str:
    """C32: the cell of the table of points that this seat is in."""
    if seat not in verdict.winners:
        return "lost"
    if verdict.claim == "declare_alone":
        return "alone"
    if not verdict.success:
        return "enemy_erred"
    if coach.ruleset.options.fortune_telling:
        return "declared" if seat == verdict.seat else "ally"
    held = relics(coach.hands[seat], coach.sides[seat], coach.ruleset.options)
    if seat == verdict.seat:
        return "declared_with_three" if held >= coach.ruleset.relics_needed else "declared"
    return "ally_with_relic" if held else "ally"


def _points(ruleset: Ruleset, hand: Hand) -> dict[str, int]:
    """C32, by reason. The hand is the declarer's."""
    alone = [ruleset.items[item].points for item in hand if ruleset.items[item].wins_alone(hand)]
    return {
        "declared_with_three": ruleset.points_declared_with_all,
        "alone": max(alone, default=0),
        "declared": ruleset.points_declared,
        "ally_with_relic": ruleset.points_ally_with_relic,
        "enemy_erred": ruleset.points_enemy_erred,
        "ally": ruleset.points_ally,
        "lost": 0,
    }


@cache
def _names(players: int, seat: Seat, claim: Claim, most: int) -> Prompt:
    others = [other for other in range(players) if other != seat]
    fewest, kind = (0, "name") if claim == "declare" else (1, "foretell")
    sizes = range(fewest, most + 1)
    return Prompt(seat, kind, tuple(("name", *named) for size in sizes for named in combinations(others, size)))
