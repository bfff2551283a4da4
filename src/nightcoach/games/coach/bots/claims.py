"""The chance that a declaration or a foretelling would be right (C29, C31)."""

from __future__ import annotations

from itertools import combinations
from operator import mul
from typing import NamedTuple

from nightcoach.games.coach.cards import BAG, RELIC, Side
from nightcoach.kernel.prompts import Seat

from .memory import Memory

WORTH_NAMING = 0.25


class Claim(NamedTuple):
    chance: float
    named: tuple[Seat, ...]


def best_claim(memory: Memory, side: Side, declarer: Seat | None) -> Claim:
    """Whom to name as holding this side's relics. A foretelling has no declarer, whose relics and Drink count."""
    relics, needed = relic_chances(memory, side), memory.ruleset.relics_needed
    members = memory.sides.members(side)
    chances = memory.sides.chances
    belongs = [ally if side == memory.sides.own else 1 - ally for ally in memory.sides.ally]
    others = [seat for seat in range(len(belongs)) if seat != memory.seat]
    promise = {seat: belongs[seat] * sum([relic[seat] for relic in relics]) for seat in others}
    candidates = sorted(sorted(others, key=promise.__getitem__)[-needed:])
    candidates = [seat for seat in candidates if promise[seat] > WORTH_NAMING]

    players = len(belongs)
    drink = (2 * members.sum(axis=1) < players) * float(declarer is not None)
    best = Claim(0.0, ())
    for size in range(declarer is None, len(candidates) + 1):
        for named in combinations(candidates, size):
            one_short, enough = _holding(relics, named, declarer, needed, memory.ruleset.drink)
            if one_short + enough > best.chance:
                loyal = chances * members[:, named].prod(axis=1)
                best = max(best, Claim(float(loyal @ (enough + one_short * drink)), named), key=lambda c: c.chance)
    return best


def might_have(memory: Memory, side: Side, count: int) -> float:
    """The chance that this side holds at least so many of its relics, whoever holds which. It is quick to work out."""
    belongs = [ally if side == memory.sides.own else 1 - ally for ally in memory.sides.ally]
    at_least = [1.0] + [0.0] * count
    for relic in relic_chances(memory, side):
        held = sum(map(mul, belongs, relic))
        for so_many in range(count, 0, -1):
            at_least[so_many] += held * (at_least[so_many - 1] - at_least[so_many])
    return at_least[-1]


def relic_chances(memory: Memory, side: Side) -> list[list[float]]:
    """For each card that counts as this side's relic, its chance of lying in each place."""
    chances: list[list[float]] = memory.items.chances.take(relic_columns(memory, side), 1).T.tolist()
    return chances


def relic_columns(memory: Memory, side: Side) -> list[int]:
    copies = memory.items.copies
    return copies[RELIC[side]] + (copies.get(BAG[side], []) if memory.ruleset.options.bags_count_early else [])


def _holding(
    relics: list[list[float]], named: tuple[Seat, ...], declarer: Seat | None, needed: int, drink: int
) -> tuple[float, float]:
    """The chance that each named player holds a relic, and that all together lack only a Drink, or have enough."""
    outcomes = {(0, 0): 1.0}
    for relic in relics:
        ways = [(1 << place, 1, relic[seat]) for place, seat in enumerate(named)]
        ways.append((0, 1, 0.0 if declarer is None else relic[declarer]))
        ways.append((0, 0, 1 - sum([chance for _, _, chance in ways])))
        before, outcomes = outcomes, {}
        for holder, counted, chance in ways:
            if chance > 0:
                for (holders, count), so_far in before.items():
                    key = holders | holder, count + counted
                    outcomes[key] = outcomes.get(key, 0) + so_far * chance
    everyone = (1 << len(named)) - 1
    enough = sum([outcomes.get((everyone, count), 0.0) for count in range(needed, len(relics) + 1)])
    return sum([outcomes.get((everyone, needed - 1 - less), 0.0) for less in range(drink)]), enough
