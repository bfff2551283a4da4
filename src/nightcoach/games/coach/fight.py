"""Fighting (C19-C27). Who is asked depends on public facts only, so being asked shows nothing."""

from __future__ import annotations

from collections.abc import Container
from functools import cache

from nightcoach.kernel.cards import Name
from nightcoach.kernel.prompts import PASS, Choice, Prompt, Seat, Window
from nightcoach.kernel.rules import Scene

from .events import Attacked, FightDecided, Inspected, Moved, SawHand, Supported
from .hooks import Power, only_passing
from .moves import draw, keep_to_limit, ways_to
from .state import Coach, Fight, Stance, tie_breaker

STANCES: tuple[Choice, ...] = (("support", "attacker"), ("support", "defender"), ("abstain",))

Verdict = tuple[Seat, Name]
Used = tuple[tuple[Seat, Name], ...]


def fight(coach: Coach, attacker: Seat, defender: Seat) -> Scene[None]:
    """C19."""
    coach.tell(Attacked(attacker, defender))
    brawl, hooked = coach.fight, coach.ruleset.hooked
    assert brawl
    for card in hooked["stops_fight"]:
        if (yield from card.stops_fight(coach, brawl)):
            return
    yield from _support(coach, brawl)
    verdict = yield from _powers(coach, brawl)
    winner = _decide(coach, brawl, verdict)
    for card in hooked["cancels_spoils"]:
        if (yield from card.cancels_spoils(coach, brawl)):
            return
    if winner is None:
        yield from draw(coach, attacker)
    else:
        yield from _spoils(coach, winner, defender if winner == attacker else attacker)


def _support(coach: Coach, brawl: Fight) -> Scene[None]:
    """C21-C22."""
    hooked = coach.ruleset.hooked
    listeners = hooked["after_support"]
    for prompt, told in _clockwise(len(coach.hands), brawl.attacker, brawl.defender):
        coach.tell(told[(yield prompt)[-1]])
        for card in listeners:
            if steps := card.after_support(coach, brawl, prompt.seat):
                yield from steps
    for card in hooked["after_all_support"]:
        yield from card.after_all_support(coach, brawl)


def _powers(coach: Coach, brawl: Fight) -> Scene[Verdict | None]:
    """C23. Gives the winner, if a card named him."""
    used: Used = ()
    while use := (yield _powers_window(coach, brawl, used)):
        seat, choice = use
        card = _card_behind(coach, brawl, used, seat, choice)
        used += ((seat, card.id),)
        yield from card.use(coach, brawl, seat, choice)
        if verdict := card.verdict(brawl, choice):
            return verdict
    return None


def _powers_window(coach: Coach, brawl: Fight, used: Used) -> Window:
    by_role, hands, professions = coach.ruleset.usable, coach.hands, coach.professions
    prompts = list(only_passing(len(hands), "powers"))
    for seat, hand in enumerate(hands):
        usable = by_role[brawl.role_of(seat)]
        if professions[seat] in usable or not usable.keys().isdisjoint(hand):
            choices: tuple[Choice, ...] = (PASS,)
            for card in _ready(coach, seat, usable, used):
                choices += usable[card]
            prompts[seat] = Prompt(seat, "powers", choices)
    if brawl.hypnotized is not None:
        del prompts[brawl.hypnotized]
    return Window(tuple(prompts))


def _card_behind(coach: Coach, brawl: Fight, used: Used, seat: Seat, choice: Choice) -> Power:
    usable = coach.ruleset.usable[brawl.role_of(seat)]
    for card in _ready(coach, seat, usable, used):
        if choice in usable[card]:
            break
    return coach.ruleset.powers[card]


def _ready(coach: Coach, seat: Seat, usable: Container[Name], used: Used) -> list[Name]:
    """Each copy of a card can be used once a fight."""
    hand, profession = coach.hands[seat], coach.professions[seat]
    ready = []
    for item in hand:
        if item in usable and item not in ready and (not used or hand.count(item) > used.count((seat, item))):
            ready.append(item)
    if profession in usable and (seat, profession) not in used and not coach.is_spent(seat):
        ready.append(profession)
    return ready


def _decide(coach: Coach, brawl: Fight, verdict: Verdict | None) -> Seat | None:
    """C24. Gives the winner, or None for a tie."""
    attacker, defender = brawl.attacker, brawl.defender
    count = brawl.count(coach.ruleset)
    attack, defence = count[0]
    winner: Seat | None
    if verdict:
        winner, by = verdict
    elif attack != defence:
        winner, by = attacker if attack > defence else defender, "strength"
    else:
        use = tie_breaker(coach.ruleset, brawl.uses, attacker, defender)
        winner, by = (use.seat, use.card) if use else (None, "tie")
    coach.tell(FightDecided(attacker, defender, winner, by, *count))
    return winner


def _spoils(coach: Coach, winner: Seat, loser: Seat) -> Scene[None]:
    """C26-C27."""
    if (yield Prompt(winner, "spoils", (("inspect",), ("rob",)))) == ("inspect",):
        side, profession = coach.sides[loser], coach.professions[loser]
        coach.confide(Inspected(winner, loser), (winner,), side=side, profession=profession)
        return
    coach.confide(SawHand(winner, loser, "robbery"), (winner,), items=coach.hands[loser])
    _, item = yield Prompt(winner, "take", ways_to("take", coach.hands[loser]))
    coach.confide(Moved(loser, winner, "robbery"), (loser, winner), item=item)
    if not coach.hands[loser]:
        _, item = yield Prompt(winner, "hand_back", ways_to("give", coach.hands[winner]))
        coach.confide(Moved(winner, loser, "hand_back"), (winner, loser), item=item)
    yield from keep_to_limit(coach, winner)


@cache
def _clockwise(players: int, attacker: Seat, defender: Seat) -> list[tuple[Prompt, dict[Stance, Supported]]]:
    """Each question in its order, with the event that each answer makes."""
    seats = [seat % players for seat in range(attacker + 1, attacker + players) if seat % players != defender]
    backed: dict[Stance, Seat | None] = {"attacker": attacker, "defender": defender, "abstain": None}
    return [
        (Prompt(seat, "support", STANCES), {to: Supported(seat, to, backed[to]) for to in backed}) for seat in seats
    ]
