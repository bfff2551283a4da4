"""Whether to attack, and every choice in a fight (C19-C26)."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from nightcoach.games.coach.cards import PARTIES, RELIC
from nightcoach.games.coach.hooks import A_LOOK, A_SIDE, Idea
from nightcoach.games.coach.state import tie_breaker
from nightcoach.kernel.prompts import PASS, Seat

from .situation import Situation

BAD_BLOOD = 0.25
"""What it costs to attack a friend: the enemy's votes settle the fight, and he may take me for an enemy."""
COVER = 0.035
"""The share of its worth that backing the right party keeps while a player hides his side, and nothing is at stake."""
UNMASKED = 0.3
"""How much likelier an onlooker must think it that I am with one party than with the other."""


def attacks(now: Situation, choices: Iterable[tuple[Any, ...]]) -> Iterator[Idea]:
    a_draw, thirst, stake = now.a_draw, now.thirst, 2 * now.at_stake(now.me)
    for choice in choices:
        seat = choice[1]
        (win, tie, loss), ally = now.odds[seat], now.ally[seat]
        inspect, rob = _inspecting(now, seat), _robbing(now, seat)
        # A fight that we would win, we can also tie.
        spoils, draw = win * max(inspect, rob), tie * a_draw + (0.4 + tie + win / 2) * thirst
        cost = loss * (1 - ally) * stake + BAD_BLOOD * ally * ally
        reason = "attack-to-draw" if draw > spoils else "attack-to-inspect" if inspect > rob else "attack-to-rob"
        yield Idea(spoils + draw - cost, choice, reason, seat)


def support(now: Situation) -> list[Idea]:
    fight = now.fight
    attacker, defender = fight.attacker, fight.defender
    if _wants_a_tie(now):
        swords, shields = fight.strengths
        stance = ("support", "defender" if swords > shields else "attacker") if swords != shields else ("abstain",)
        return [Idea(0, stance, "tie", attacker)]
    gap, candour = now.ally[attacker] - now.ally[defender], candour_of(now)
    trusted = now.ally[attacker] + now.ally[defender] > 1
    reason = "support" if trusted else "oppose"
    if abs(gap) * candour > 0.9:
        friend, party = (attacker, "attacker") if gap > 0 else (defender, "defender")
        return [Idea(abs(gap), ("support", party), "support", friend)]
    return [
        Idea(gap * candour, ("support", "attacker"), reason, attacker if trusted else defender),
        Idea(-gap * candour, ("support", "defender"), reason, defender if trusted else attacker),
        Idea(
            0.05 if candour == 1 else 0.01, ("abstain",), "hold-back" if abs(gap) > 0.3 and candour < 1 else "abstain"
        ),
    ]


def is_hiding(now: Situation) -> bool:
    return now.kind == "support" and now.memory.early and not (now.memory.thorough and _is_unmasked(now))


def _is_unmasked(now: Situation) -> bool:
    """Whether the whole table can tell already which party I am for, so that a feint would fool nobody."""
    attacker, defender = now.fight.attacker, now.fight.defender
    reputed = now.reputation[attacker] - now.reputation[defender]
    return abs(reputed) > UNMASKED and reputed * (now.ally[attacker] - now.ally[defender]) > 0


def candour_of(now: Situation) -> float:
    """From 1, when I simply back the party that I trust, down to 0, when my voice should tell nobody anything.

    In the first rounds I show my side only for a relic that I know to be at stake, and less gladly if I hold one.
    """
    if not is_hiding(now):
        return 1.0
    fight, held = now.fight, now.held
    swords, shields = fight.strengths
    if abs(swords - shields) > now.ruleset.support * (fight.stances.count(None) - 2) + 1:
        return 0.0
    stake = max([min(1, held.ours[seat] + held.theirs[seat]) for seat in (fight.attacker, fight.defender)])
    return COVER * (1 + 8 * stake**4) / (1 + held.ours[now.me] + held.theirs[now.me])


def powers(now: Situation) -> Iterator[Idea]:
    """Each use asks everybody again, so a card stays hidden until it is needed."""
    fight, powers, by_role = now.fight, now.ruleset.powers, now.ruleset.usable.values()
    if not now.lead and _wants_a_tie(now):
        yield Idea(0, PASS, "tie", fight.attacker)
        return
    breaker = None if now.lead else tie_breaker(now.ruleset, fight.uses, fight.attacker, fight.defender)
    if now.lead > 0 or (breaker and breaker.seat == now.seat_of(now.party)):
        yield Idea(0, PASS, "winning-already")
        return
    yield Idea(0, PASS, "keep-cards")
    feinted = fight.stances[now.me] in PARTIES and fight.stances[now.me] != now.party
    for choice in now.choices[1:]:
        if choice[0] == "use" and choice[1] in powers:
            card = powers[choice[1]]
        else:
            card = next(powers[id] for id in now.cards if any(choice in usable.get(id, ()) for usable in by_role))
        if not (feinted and card.used_as) and (idea := card.fight_idea(now, choice)):
            yield idea


def spoils(now: Situation) -> Iterator[Idea]:
    loser = now.opponent_of(now.me)
    yield Idea(_inspecting(now, loser), ("inspect",), "inspect", loser)
    yield Idea(_robbing(now, loser), ("rob",), "look" if now.ally[loser] > 0.5 else "rob", loser)


def hand_back(now: Situation) -> Iterator[Idea]:
    return now.parting(now.opponent_of(now.me))


def take(now: Situation) -> Iterator[Idea]:
    for choice in now.choices:
        item = choice[1]
        reason = "take-ours" if item == now.relic else "take-theirs" if item in RELIC.values() else "take"
        yield Idea(2 * now.worth[item] + now.hoard.get(item, 0), choice, reason, now.opponent_of(now.me), item)


def _wants_a_tie(now: Situation) -> bool:
    if not now.memory.in_drought:
        return False
    return now.thirst > 0 and now.ally[now.fight.attacker] > 0.5 and now.thirst > _robbing(now, now.fight.defender)


def _inspecting(now: Situation, seat: Seat) -> float:
    return A_SIDE * now.doubt(seat) * (1 + now.held.ours[seat] / 4)


def _robbing(now: Situation, seat: Seat) -> float:
    ally, best, held = now.ally[seat], now.best_card[seat], now.held
    if now.view.hand_sizes[seat] == 1:
        best = max(0, best - min(map(now.worth.__getitem__, now.view.hand)))
    near_alone = held.lone[seat] * min(3, held.ours[seat] + held.theirs[seat]) ** 2 / 16
    look = A_LOOK * now.unsure_relics(seat) * now.progress**2
    for_myself = now.hoard.get(now.relic, 0) * min(1, held.ours[seat] + held.theirs[seat])
    return 2 * (1 - ally) * (best + near_alone + for_myself) + ally * look + 0.1
