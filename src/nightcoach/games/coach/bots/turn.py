"""What to do with a turn (C9), and whom to name (C29, C31)."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import get_args

from nightcoach.games.coach.cards import other_side
from nightcoach.games.coach.events import Claim
from nightcoach.games.coach.hooks import Idea, Power
from nightcoach.kernel.prompts import PASS, Choice

from . import fights, trades
from .claims import might_have
from .situation import Situation

CLAIMS = get_args(Claim)
CERTAIN = 0.95
BREAK_EVEN = 0.8
"""A declaration with this chance is worth nothing, and each point above it a tenth of a relic."""
PATIENCE = 25
"""After this many rounds a player asks for less and less certainty, so that every game ends."""


def turn(now: Situation) -> list[Idea]:
    by_verb: defaultdict[str, list[Choice]] = defaultdict(list)
    for choice in now.choices:
        by_verb[choice[0]].append(choice)
    claims = _claims(now, [claim for claim in CLAIMS if by_verb.pop(claim, None)])
    if winning := [claim for claim in claims if claim.worth >= worth_of_claim(CERTAIN)]:
        return [max(winning, key=lambda claim: claim.worth)]
    del by_verb["pass"]
    moves = [*trades.offers(now, by_verb.pop("offer")), *fights.attacks(now, by_verb.pop("attack"))]
    moves += [_allowing(now, choice).turn_idea(now, choice) for choices in by_verb.values() for choice in choices]
    return [*claims, *moves, Idea(-0.2, PASS, "wait")]


def name(now: Situation) -> Iterator[Idea]:
    claim = now.declaration if now.kind == "name" else now.foretelling
    choice: Choice = ("name", *claim.named)
    if choice not in now.choices:  # Somebody else began a hopeless foretelling from this seat.
        choice = now.choices[0]
    yield Idea(0, choice, "name" if len(choice) > 1 else "name-nobody")


def is_claim(idea: Idea) -> bool:
    return idea.choice[0] in CLAIMS


def _allowing(now: Situation, choice: Choice) -> Power:
    """The card of mine that the choice names, or whose verb it has."""
    mine = [card for id, card in now.ruleset.playable.items() if id in now.cards]
    return max(mine, key=lambda card: (choice == ("use", card.id), choice[0] in card.choices))


def _claims(now: Situation, allowed: list[str]) -> list[Idea]:
    # Other numbers or cards can make a win so hard that only a gamble ends the game.
    most = 1.0 if now.ruleset.house or now.ruleset.packs else 0.4
    impatience = min(most, max(0, now.memory.turns / now.players - PATIENCE) / 100)
    least, needed, chances = BREAK_EVEN - 0.1 - impatience, now.ruleset.relics_needed, {}
    if (
        "declare" in allowed
        and might_have(now.memory, now.side, needed - now.view.drink * now.ruleset.drink) > least / 2
    ):
        chances["declare"] = now.declaration.chance
    if "foretell" in allowed and might_have(now.memory, other_side(now.side), needed) > least / 2:
        chances["foretell"] = now.foretelling.chance
    if "declare_alone" in allowed:
        chances["declare_alone"] = 0.999  # Where it is just as sure, the allies may as well win too.
    return [
        Idea(worth_of_claim(chance + impatience), (claim,), claim)
        for claim, chance in chances.items()
        if chance > least
    ]


def worth_of_claim(chance: float) -> float:
    return 10 * (chance - BREAK_EVEN)
