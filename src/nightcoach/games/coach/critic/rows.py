"""A game of Coach as rows of plain facts."""

from __future__ import annotations

from functools import cache
from typing import cast

from nightcoach.bots.search.critic import Ending
from nightcoach.bots.search.scorer import Fact, Row
from nightcoach.kernel.prompts import Choice, Prompt, Seat, Word

from ..cards import BAG, RELIC, SIDES, Side, other_side
from ..state import Coach, Fight
from .holdings import claimed, is_right, readiness, survey
from .notes import Notes

_PLAYER = ("ally", "side seen", "hand known", "our relics", "their relics")
HABIT_COLUMNS = (
    "kind", "players", "round", "pile", "our relics", "their relics", "signet", "we lack", "they lack", "about", "lead",
    *(f"his {fact}" for fact in _PLAYER), *(f"opponent's {fact}" for fact in _PLAYER), "verb", "card", "truth",
)  # fmt: skip
PROSPECT_COLUMNS = (
    "way", "players", "round", "pile", "fortune telling", "members", "turns to wait", "lacks", "bags", "most in a hand",
    "readiness", "readiness to foretell", "withheld", "arms", "unspent", "sides seen", "signet", "barred",
)  # fmt: skip

_NOBODY: Row = (None,) * len(_PLAYER)
_PILES = (0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6)


def habit_rows(coach: Coach, notes: Notes, prompt: Prompt) -> list[Row]:
    """They hold secrets that the asked player may not know, beside the notes that say how likely he is to."""
    me, kind, fight = prompt.seat, prompt.kind, coach.fight
    side, (hands, _, _, lacks) = coach.sides[me], survey(coach)

    def player(seat: Seat | None) -> Row:
        if seat is None:
            return _NOBODY
        hand, ally = hands[seat], coach.sides[seat] == side
        relics = hand[:2] if ally else (hand.theirs, hand.ours)
        return ally + (seat == me), (me, seat) in notes.sides_seen, notes.glimpses[seat][me], *relics

    about: Fact = None
    lead = him = opponent = None
    if offer := coach.offer:
        about, him = _card(cast(str, offer.item), side), offer.seat
    elif fight:
        about, him, opponent = _stand(fight, me, kind)
        if kind == "powers":
            attack, defence = fight.count(coach.ruleset)[0]
            lead = max(-3, min(2, attack - defence if him == fight.attacker else defence - attack))
    table: Row = (kind, len(hands), _round(coach, notes), _pile(coach), *hands[me][:2], hands[me].signet)
    table += (max(0, lacks[side]), max(0, lacks[other_side(side)]), about, lead)
    players: dict[Seat | None, Row] = {None: table + player(him) + player(opponent)}

    rows = []
    for choice in prompt.choices:
        verb, last = choice[0], choice[-1]
        named = choice[1] if len(choice) > 1 and isinstance(choice[1], int) and verb != "name" else None
        if fight and last in ("attacker", "defender"):
            parties = (fight.attacker, fight.defender)
            helped, hurt = parties if last == "attacker" else parties[::-1]
            rows.append((*table, *player(helped), *player(hurt), verb, None, None))
            continue
        if named not in players:
            players[named] = table + player(named) + _NOBODY
        card = _card(choice[1] if verb == "stack" else last, side) if len(choice) > 1 else None
        rows.append((*players[named], verb, card, _truth(coach, notes, prompt, choice) if verb in _DARES else None))
    return rows


def prospect_rows(coach: Coach, notes: Notes) -> dict[Ending, Row]:
    """A row for each side, and for each player who could win alone."""
    hands, holding, needed, lacks = survey(coach)
    players, foretelling = len(hands), coach.ruleset.options.fortune_telling
    table = (players, _round(coach, notes), _pile(coach), foretelling)
    waits = [(seat - coach.turn) % players for seat in range(players)]
    lasting = [not coach.ruleset.professions[profession].once for profession in coach.professions]
    arms = [hand.weapons + has for hand, has in zip(hands, lasting, strict=True)]
    unspent = [not has and shown is None for has, shown in zip(lasting, coach.face_up, strict=True)]
    signet = next((seat for seat, hand in enumerate(hands) if hand.signet), None)
    rows: dict[Ending, Row] = {}
    for side in SIDES:
        members = tuple([seat for seat in range(players) if coach.sides[seat] == side])
        ours, theirs, wanted = holding[side], holding[other_side(side)], needed[side]
        ready = [(readiness(notes, seat, ours, wanted), -waits[seat]) for seat in ours if not hands[seat].barred]
        best, soonest = max(ready) if ready and ready[0][0] is not None else (None, -min(waits[it] for it in members))
        seers = [readiness(notes, seat, theirs, coach.ruleset.relics_needed) for seat in members if foretelling]
        rows[Ending(members)] = (
            "side",
            *table,
            2 * len(members) - players,
            -soonest,
            lacks[side],
            sum([hands[seat].our_bags for seat in members]),
            max(ours.values(), default=0),
            best,
            max(filter(None, seers), default=0) if seers and seers[0] is not None else None,
            sum([hands[seat].theirs + hands[seat].their_bags for seat in members]),
            max(-5, min(5, 2 * sum([arms[seat] for seat in members]) - sum(arms))),
            max(-3, min(3, 2 * sum([unspent[seat] for seat in members]) - sum(unspent))),
            min(6, 3 * sum([seer in members for seer, _ in notes.sides_seen]) // len(members)),
            None if signet is None else "ours" if signet in members else "theirs",
            any(hands[seat].barred for seat in ours),
        )
        for seat in members if coach.ruleset.lone and not coach.ruleset.options.basic else ():
            hand = hands[seat]
            where = None if signet is None else "own" if hand.signet else "ours" if signet in members else "theirs"
            rows[Ending((seat,), "alone")] = (
                *("alone", *table, 2 * len(members) - players, waits[seat], lacks[side]),
                *(hand.our_bags + hand.their_bags, hand.ours + hand.theirs, None, None, None, arms[seat]),
                *(None, None, where, hand.barred),
            )
    return rows


_DARES = frozenset(("declare", "foretell", "name", "demand", "hypnotize"))


def _truth(coach: Coach, notes: Notes, prompt: Prompt, choice: Choice) -> Fact:
    """What the worth of a choice hangs on."""
    me, verb = prompt.seat, choice[0]
    if verb == "demand":
        return "found" if choice[2] in coach.hands[int(choice[1])] else "missed"
    if verb == "hypnotize":
        return coach.fight.stances[int(choice[1])] if coach.fight else None
    holding, wanted = claimed(coach, me, "foretell" in (verb, prompt.kind))
    if verb == "name":
        return "right" if is_right(me, choice[1:], holding, wanted) else "wrong"
    ready = readiness(notes, me, holding, wanted)
    return "wrong" if ready is None else ready


def _stand(fight: Fight, me: Seat, kind: str) -> tuple[Fact, Seat, Seat]:
    """His part in a fight, the party that his choice is for, and the other."""
    attacker, defender = fight.attacker, fight.defender
    if fight.outcome:
        loser, winner = (attacker, defender) if fight.outcome == "defender" else (defender, attacker)
        return fight.outcome, loser, winner
    if kind == "priest" or me == defender or fight.stances[me] == "defender":
        return "defending", defender, attacker
    return "attacking" if me == attacker or fight.stances[me] == "attacker" else None, attacker, defender


@cache
def _card(word: Word, side: Side) -> Fact:
    enemy = other_side(side)
    by_side = {RELIC[side]: "our relic", RELIC[enemy]: "their relic", BAG[side]: "our bag", BAG[enemy]: "their bag"}
    return by_side.get(word, word) if isinstance(word, str) else None


def _round(coach: Coach, notes: Notes) -> int:
    rounds = notes.turns // len(coach.hands)
    return min(rounds, 4 + rounds // 4, 9)


def _pile(coach: Coach) -> int:
    return _PILES[min(len(coach.pile), len(_PILES) - 1)]
