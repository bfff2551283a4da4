"""How a fight would go: who would back whom, and which cards they may hold."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from math import erf, sqrt
from typing import NamedTuple, get_args

import numpy as np

from nightcoach.games.coach.cards import Role
from nightcoach.games.coach.hooks import Power
from nightcoach.games.coach.ruleset import Family
from nightcoach.games.coach.view import View
from nightcoach.kernel.prompts import Seat

from .memory import Memory
from .tracker import Chances

ROLES: tuple[Role, ...] = get_args(Role)[:4]
TIES, SURPRISE = 4, 5
"""The places of a player's `edges` after the roles."""


class Odds(NamedTuple):
    win: float
    tie: float
    loss: float


def edges(memory: Memory, view: View) -> list[list[float]]:
    """By seat: the bonus to expect of him in each role, and his chances of a card that wins ties or stops a fight."""
    ruleset, players, professions = memory.ruleset, memory.sides.players, memory.professions
    professions.balance()
    from_profession = professions.chances[:players].dot(_edge_table(ruleset.powers, professions.cards))
    for seat in view.spent:
        from_profession[seat] = 0
    from_items = memory.items.chances[:players].dot(_edge_table(ruleset.powers, memory.items.cards))
    expected: list[list[float]] = (from_profession + from_items).tolist()
    return expected


def odds_of_attack(
    memory: Memory, attacker: Seat, defenders: Iterable[Seat], edges: list[list[float]]
) -> dict[Seat, Odds]:
    """Against each of these players. The margin of swords over shields is taken to be a bell curve."""
    ruleset, sides, deeds = memory.ruleset, memory.sides, memory.sides.gossip.deeds
    support, own = ruleset.support, edges[attacker]
    head_start = ruleset.attacker_strength - ruleset.defender_strength + own[0]
    candour = 0.4 if memory.early else 1.0
    hearsay = min(0.98, memory.turns / (4 * sides.players))
    voters = []
    for seat, (together, seen, edge) in enumerate(zip(sides.together, sides.gossip.seen, edges, strict=True)):
        if seat != attacker:
            took_part = deeds.get((seat, "took part", None), 0) + 1
            keen = took_part / (took_part + deeds.get((seat, "abstained", None), 0) + 0.5)
            informed = hearsay + (1 - hearsay) * min(1, 0.4 * (len(seen) - 1))
            sway = candour * informed * (1 if keen > 0.5 else 4 * keen * keen)
            voters.append((seat, together, sway, support * support * keen, support + edge[2], support + edge[3]))
    unsure = 0.05 + _spread(own[0]) + sum([_spread(edge[2] + edge[3]) for edge in edges]) / 4

    odds = {}
    for defender in defenders:
        his = edges[defender]
        margin, spread = head_start - his[1], unsure + _spread(his[1])
        for seat, together, sway, noise, sword, shield in voters:
            if seat != defender:
                lean = sway * (together[attacker] - together[defender])
                margin += lean * (sword if lean > 0 else shield)
                spread += noise * (1 - lean * lean)
        scale = sqrt(2 * spread)
        win, loss = (1 + erf((margin - 0.5) / scale)) / 2, (1 - erf((margin + 0.5) / scale)) / 2
        tie, mine = 1 - win - loss, min(1, own[TIES])
        won, lost = tie * mine, tie * min(1 - mine, his[TIES])
        odds[defender] = Odds(win + won, tie - won - lost, loss + lost)
    return odds


def _spread(bonus: float) -> float:
    """The variance of a bonus, were its fraction the chance of one card."""
    return bonus % 1 * (1 - bonus % 1)


@lru_cache(maxsize=256)
def _edge_table(powers: Family[Power], cards: tuple[str, ...]) -> Chances:
    def row(card: Power) -> list[float]:
        bonuses = [card.bonus * (role in card.used_as) if card.wins_ties else card.edge(role) for role in ROLES]
        return [*bonuses, card.wins_ties, any(map(card.has, ("stops_fight", "cancels_spoils", "verdict")))]

    return np.array([row(powers[card]) for card in cards], dtype=float)
