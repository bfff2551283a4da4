"""The ways to get a token: a free seat, or a seat that somebody at the table hands over.

`retry` is the client's own secret for one arrival. The token is made from it, so that when a reply is lost the same
request gives the same token again.
"""

from nightcoach.tables import seating
from nightcoach.tables.refusal import Refusal
from nightcoach.tables.state import TERMINAL, key_of, new_secret, new_token
from nightcoach.tables.table import Table
from nightcoach.tables.terms import Character

TICKET_LIFE = 15 * 60


def join(table: Table, name: str, wish: Character | None, now: float, retry: str | None = None) -> str:
    token = new_token(retry)
    if table.state.seat_of(key_of(token)) is None:
        seating.join(table.state, name, wish, token)
    return arrived(table, token, now)


def issue_ticket(table: Table, key: str, target: int, now: float) -> str:
    maker = table.seat_of(key)
    if target != maker:
        table.need_host(maker, now)
        check_hand_over(table, target, now)
    return _new_ticket(table, target, key, now)


def issue_hosts_ticket(table: Table, now: float) -> tuple[str, str]:
    """For the person at the server's terminal. Gives the host's name, and a ticket for his seat."""
    host = table.state.host
    if host is None:
        raise Refusal("bad_request", "nobody sits at this table; whoever joins it becomes its host")
    _check_unseen(table, host, now)
    return seating.person_at(table.state, host).name, _new_ticket(table, host, TERMINAL, now)


def claim(table: Table, ticket: str, name: str, now: float, retry: str | None = None) -> str:
    """A ticket does no more than its maker could do at this moment."""
    state, token = table.state, new_token(retry)
    if state.seat_of(key_of(token)) is None:
        target, maker = _ticket_holders(table, key_of(ticket), now)
        way = TERMINAL if state.seats[target].ticket_by == TERMINAL else ""
        if way:
            _check_unseen(table, target, now)
        elif target != maker:
            check_hand_over(table, target, now)
        seating.hand_over(state, target, maker, name, key_of(token), way)
    return arrived(table, token, now)


def _new_ticket(table: Table, target: int, by: str, now: float) -> str:
    ticket, seat = new_secret(), table.state.seats[target]
    seat.ticket, seat.ticket_by = (key_of(ticket), now + TICKET_LIFE), by
    table.touch()
    return ticket


def _check_unseen(table: Table, host: int, now: float) -> None:
    if table.presence.seen(seating.person_at(table.state, host).key, now):
        raise Refusal("not_away", "the host is here, on a page that is still open", "move")


def _ticket_holders(table: Table, key: str, now: float) -> tuple[int, int]:
    """The seat that a ticket is for, and its maker's."""
    state = table.state
    for target, seat in enumerate(state.seats):
        if seat.ticket and seat.ticket[0] == key and now < seat.ticket[1]:
            maker = target if seat.ticket_by == TERMINAL else state.seat_of(seat.ticket_by)
            # Whoever acts for the host may be away himself just now, sending the link.
            if maker is not None and (maker in (target, state.host) or table.host_is_gone(now)):
                return target, maker
    raise Refusal("bad_ticket", "this link has been used, or has lapsed; ask for a new one")


def check_hand_over(table: Table, target: int, now: float) -> None:
    """Raises `Refusal` if the seat holds secrets that nobody but its owner may give away."""
    state = table.state
    person = seating.seat_at(state, target).person
    if state.guide and person is None:
        raise Refusal("locked", "a guided game is for one person", "guided")
    if state.phase != "playing":
        return
    if state.daily and person is None:
        raise Refusal("locked", "the deal of the day is for one person", "daily")
    if state.practice and person is None:
        raise Refusal("locked", "a game that is tried again is for one person", "practice")
    if person and not table.presence.away(person.key, now):
        raise Refusal("not_away", "that person is here, and in a game only he can move his seat", "move")
    if state.setup.open_when_out and table.latest:
        still_in = table.latest.play.game.still_in
        if target not in still_in or (person is None and len(still_in) < len(state.seats)):
            message = "those who are out see all cards, so this seat cannot change hands until the game ends"
            raise Refusal("locked", message, "cards_seen")


def arrived(table: Table, token: str, now: float) -> str:
    table.presence.heard(key_of(token), now)
    table.touch()
    return token
