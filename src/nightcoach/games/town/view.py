"""The table as one seat sees it (T2), built up from what that seat may know; and the whole truth, as a position."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from nightcoach.kernel.cards import Name
from nightcoach.kernel.prompts import Seat

from .cards import Card, Hand, Phase
from .exchange import stake
from .ruleset import Ruleset
from .state import Debt, Exchange, Investigation, Town


class ExchangeView(Struct, frozen=True, gc=False):
    """Each pair is A's, then B's."""

    a: Seat
    b: Seat
    accepted: bool
    laid: bool
    """Whether the four cards are on the table."""
    cards: tuple[Hand | None, Hand | None]
    """None while face down, unless they are my own."""
    shown: tuple[bool, bool]
    vouched: bool
    refusal: int
    """The reputation that B loses by refusing."""
    stakes: tuple[int, int]
    """The reputation that his challenge costs him if it fails."""


class Open(Struct, frozen=True, gc=False):
    hands: tuple[Hand, ...]


class View(Struct, frozen=True, gc=False):
    turn: Seat
    phase: Phase
    reputation: tuple[int, ...]
    """0 for a player who is out."""
    most: tuple[int, ...]
    mayors: tuple[Name | None, ...]
    hand_sizes: tuple[int, ...]
    limits: tuple[int, ...]
    deck_size: int
    graveyard: dict[Card, int]
    sheltered: Hand
    """The Keeper's."""
    event_deck_size: int
    event: Name | None
    """This turn's."""
    in_force: bool
    """Whether that event has happened or been accepted."""
    target: Seat | None
    """Whom it was aimed at."""
    lasting: tuple[Name, ...]
    countdown: int
    """How many more cards must be played or discarded to end the Black Death."""
    asked: tuple[Seat, ...]
    """Who has been asked for an exchange this turn."""
    cleared: tuple[Seat, ...]
    """Who cannot be investigated again this turn, the latest last."""
    free: int
    """Free investigations still to be spent."""
    made: int
    """This turn's investigations, as Hard Work counts them."""
    exchange: ExchangeView | None
    investigation: Investigation | None
    """The latest of this phase."""
    debt: Debt | None
    hand: Hand
    open: Open | None
    """Everybody's cards, when a record is watched with all cards open."""


def view_of(town: Town, seat: Seat | None) -> View:
    now = town.now
    most, limits = _bounds(town.ruleset, town.mayors, town.lasting)
    return View(
        town.turn,
        now.phase,
        tuple(town.reputation),
        most,
        town.mayors,
        tuple(map(len, town.hands)),
        limits,
        len(town.deck),
        town.graveyard.copy(),
        town.sheltered,
        len(town.event_deck),
        now.event,
        now.in_force,
        now.target,
        town.lasting,
        town.countdown,
        now.asked,
        now.cleared,
        now.free,
        now.made,
        _exchange_view(town, now.exchange, (seat,)) if now.exchange else None,
        now.investigation,
        now.debt,
        () if seat is None else town.hands[seat],
        None,
    )


def open_view(town: Town) -> View:
    table = town.now.exchange
    exchange = _exchange_view(town, table, (table.a, table.b)) if table else None
    return replace(view_of(town, None), exchange=exchange, open=Open(tuple(town.hands)))


def position(town: Town) -> dict[str, Any]:
    laid = town.now.exchange.laid if town.now.exchange else {}
    return {
        "turn": town.turn,
        "hands": town.hands,
        "reputation": town.reputation,
        "mayors": town.mayors,
        "deck": town.deck,
        "graveyard": town.graves(),
        "events": town.event_deck,
        "past_events": town.past_events,
        "lasting": town.lasting,
        "countdown": town.countdown,
        "sheltered": town.sheltered,
        "laid": [laid.get(seat, ()) for seat in range(len(town.hands))],
        "phase": town.now.phase,
        "event": town.now.event,
    }


@lru_cache(maxsize=1024)
def _bounds(ruleset: Ruleset, mayors: tuple[Name | None, ...], lasting: tuple[Name, ...]) -> list[tuple[int, ...]]:
    """By seat, the most reputation and the hand limit."""
    return [tuple(map(ruleset.most, mayors)), tuple([ruleset.limit(mayor, lasting) for mayor in mayors])]


def _exchange_view(town: Town, table: Exchange, mine: tuple[Seat | None, ...]) -> ExchangeView:
    a, b, visible = table.a, table.b, table.shown + mine
    fine = town.ruleset.failed_challenge
    return ExchangeView(
        a,
        b,
        table.accepted,
        bool(table.laid),
        (table.laid.get(a) if a in visible else None, table.laid.get(b) if b in visible else None),
        (a in table.shown, b in table.shown),
        table.vouched,
        town.ruleset.refusal,
        (stake(town, table, a) * fine, stake(town, table, b) * fine),
    )
