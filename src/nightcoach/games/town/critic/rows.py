"""A game of Town as rows of plain facts."""

from __future__ import annotations

from functools import lru_cache
from typing import get_args

from nightcoach.bots.search.critic import Ending
from nightcoach.bots.search.scorer import Row
from nightcoach.kernel.prompts import Choice, Prompt, Seat, Word

from ..cards import Card
from ..state import Town
from .notes import Notes

CARDS: tuple[Card, ...] = get_args(Card)

HABIT_COLUMNS = (
    "kind", "still in", "own turn", "reputation", *CARDS, "suspected", "mayor", "event", "banish",
    "vampires laid", "own pair shown", "vouched",
    "his reputation", "his size", "his vampires known", "he is suspected", "mine known to him", "his mayor",
    "verb", "card named", *(f"{card} picked" for card in CARDS),
)  # fmt: skip
PROSPECT_COLUMNS = (
    "still in", "vampires in the deck", "deck", "banish", "events", "lasting", "turns to wait", "limit", "sheltered",
    *(f"{whose}{fact}" for whose in ("", "rival's ") for fact in ("reputation", *CARDS, "known", "suspected", "mayor")),
)  # fmt: skip

_NOBODY: Row = (None,) * 6
_NAME_NO_SEAT = ("bury", "pile")


def habit_rows(town: Town, notes: Notes, prompt: Prompt) -> list[Row]:
    """They hold only what the asked player knows."""
    me, kind, now = prompt.seat, prompt.kind, town.now
    hand, partner = town.hands[me], None
    on_the_table: Row = (None, None, None)
    if (table := now.exchange) and me in (table.a, table.b):
        partner = table.a + table.b - me
        if laid := table.laid.get(me):
            hand += laid
            on_the_table = (laid.count("vampire"), me in table.shown, table.vouched)
    elif now.investigation and kind != "investigate":
        partner = now.investigation.target if me == now.investigation.seat else now.investigation.seat
    mine = (
        kind,
        min(4, len(town.reputation) - town.reputation.count(0)),
        town.turn == me,
        town.reputation[me],
        *_counted(hand),
        _steps(notes.suspected[me]),
        town.mayors[me],
        now.event if now.in_force or kind == "event" else None,
        town.ruleset.options.banish_vampires,
        *on_the_table,
    )
    usual = mine + (_NOBODY if partner is None else _other(town, notes, me, partner))
    return [
        (usual if named is None else mine + _other(town, notes, me, named)) + deed
        for named, deed in _deeds(prompt.choices)
    ]


def prospect_rows(town: Town, notes: Notes) -> dict[Ending, Row]:
    reputation, deck, options = town.reputation, town.deck, town.ruleset.options
    players = len(reputation)
    order = [seat % players for seat in range(town.turn, town.turn + players) if reputation[seat % players]]
    table = (
        len(order),
        min(10, 25 * deck.count("vampire") // len(deck)) if deck else None,
        min(5, len(deck) // 4),
        options.banish_vampires,
        options.events,
        town.lasting[-1] if town.lasting else None,
    )
    standing = {
        seat: (
            reputation[seat],
            *_counted(town.hands[seat]),
            max([notes.sure[seat][other] for other in order if other != seat]),
            _steps(notes.suspected[seat]),
            town.mayors[seat],
        )
        for seat in order
    }
    first, second = sorted(order, key=reputation.__getitem__, reverse=True)[:2]
    return {
        Ending((seat,)): (
            *table,
            wait,
            town.limit(seat),
            len(town.sheltered) if town.sheltered and town.mayor(seat).shelter else 0,
            *standing[seat],
            *standing[second if seat == first else first],
        )
        for wait, seat in enumerate(order)
    }


def _other(town: Town, notes: Notes, me: Seat, him: Seat) -> Row:
    table = town.now.exchange
    size = len(town.hands[him]) + (2 if table and him in table.laid else 0)
    suspected = _steps(notes.suspected[him])
    return town.reputation[him], size, notes.sure[him][me], suspected, notes.sure[me][him], town.mayors[him]


@lru_cache(maxsize=4096)
def _deeds(choices: tuple[Choice, ...]) -> list[tuple[Seat | None, Row]]:
    """For each choice, whom it names and what it does."""
    deeds: list[tuple[Seat | None, Row]] = []
    for verb, *words in choices:
        seats = [word for word in words if isinstance(word, int) and verb not in _NAME_NO_SEAT]
        card = words[0] if verb in ("mayor", "event") else None
        deeds.append((seats[0] if seats else None, (verb, card, *_counted(tuple(words)))))
    return deeds


@lru_cache(maxsize=4096)
def _counted(cards: tuple[Word, ...]) -> Row:
    return tuple(map(cards.count, CARDS))


def _steps(vampires: float) -> int:
    return min(8, int(4 * vampires))
