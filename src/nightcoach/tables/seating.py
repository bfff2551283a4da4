"""Who sits where, and what they have agreed to play. Each function checks everything before it changes anything."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from nightcoach.bots.talk import talk_of
from nightcoach.kernel.checks import Fault
from nightcoach.kernel.registry import Unavailable, rules_of
from nightcoach.kernel.terms import Terms
from nightcoach.tables import tournament
from nightcoach.tables.commands import MAX_NAME, Configure, Dress, Guide
from nightcoach.tables.names import checked_name, look_alike
from nightcoach.tables.refusal import Refusal
from nightcoach.tables.state import Person, Seat, State, key_of, new_token
from nightcoach.tables.terms import CHARACTERS, Character, Entrant, Level, Setup

MAX_SEATS = len(CHARACTERS)
MAX_HAND = 16
"""Cards in a hand of a guide's position. Prompts that split a hand grow very fast with it."""


def new_state(setup: Setup, players: int, level: Level, guide: Guide | None) -> State:
    _check_game(setup.game, players, setup.options, guide.position if guide else None)
    return State(setup, [Seat(character, level) for character in CHARACTERS[:players]], guide=guide)


def seat_at(state: State, index: int) -> Seat:
    if not 0 <= index < len(state.seats):
        raise Refusal("bad_request", f"seat must be from 0 to {len(state.seats) - 1}")
    return state.seats[index]


def person_at(state: State, index: int) -> Person:
    person = seat_at(state, index).person
    if person is None:
        raise Refusal("bad_request", f"nobody sits in seat {index}")
    return person


def between_games(state: State) -> None:
    if state.phase == "playing":
        raise Refusal("game_running", "a game is running at this table")


def join(state: State, name: str, wish: Character | None, token: str | None = None) -> str:
    """Seat a person, and give his token."""
    if state.setup.locked:
        raise Refusal("locked", "the host has locked this table")
    between_games(state)
    free = [index for index, seat in enumerate(state.seats) if seat.person is None]
    if not free:
        raise Refusal("table_full", "every seat is taken")
    token, before = token or new_token(), _returning(state, name)
    index = next((index for index in free if before and state.seats[index].character == before.character), free[0])
    _sit(state, index, name, key_of(token))
    wish = wish or (before.character if before else None)
    if wish and not _is_a_persons(state, wish):
        _wear(state, state.seats[index], wish)
    return token


def move_alone(state: State, index: int) -> None:
    """The only person takes that seat, and its character."""
    assert state.alone and state.host is not None
    old, new = state.seats[state.host], state.seats[index]
    old.person, new.person, state.host = new.person, old.person, index


def hand_over(state: State, index: int, by: int, name: str, key: str, way: str = "") -> None:
    """Give a seat to the token with this key, and tell the table who allowed it. A bot's seat needs a name."""
    seat, giver = state.seats[index], None if by == index else state.seats[by].entrant.name
    if seat.person is None:
        _sit(state, index, name, key)
        state.tell("moved", seat, "bot", giver)
    else:
        seat.person.key, seat.ticket = key, None
        state.tell("moved", seat, way, giver)


def remove(state: State, index: int) -> None:
    seat = state.seats[index]
    tournament.remember(state, seat.entrant)
    seat.person = seat.ticket = None
    if state.host == index:
        state.host = next((index for index, seat in enumerate(state.seats) if seat.person), None)
        if state.host is None:
            state.setup = replace(state.setup, locked=False)
        else:
            state.tell("hosting", state.seats[state.host])


def dress(state: State, change: Dress) -> None:
    seat = state.seats[change.seat]
    name = None
    if change.name is not None:
        between_games(state)
        person = person_at(state, change.seat)
        name = checked_name(change.name, (other.name for other in state.people if other is not person))
        if before := _returning(state, name):
            raise Refusal("name_taken", f'that name looks like "{before.name}", who has points here', "absent")
    if change.character not in (None, seat.character):
        assert change.character
        between_games(state)
        if _is_a_persons(state, change.character):
            raise Refusal("character_taken", f"somebody else is the {change.character}")
        _wear(state, seat, change.character)
    if name and seat.person:
        seat.person.name = name
    seat.level = change.level or seat.level


def configure(state: State, change: Configure, to_lobby: Callable[[], None]) -> None:
    old = state.setup
    game = old.game if change.game is None else change.game
    players = change.players
    if players is None:
        allowed = player_counts(game)
        players = min(max(len(state.seats), allowed[0]), allowed[-1])
    options = change.options
    if options is None:
        options = dict(old.options) if game == old.game else {}
        if players != len(state.seats):
            options.pop("first", None)
    games = change.games or old.games
    _check_game(game, players, options)
    if change.open_when_out not in (None, old.open_when_out):
        between_games(state)
    if change.afresh or (game, players, options, games) != (old.game, len(state.seats), old.options, old.games):
        between_games(state)
        if players < (people := len(state.people)):
            raise Refusal(
                "bad_setup",
                f"{people} people are seated, too many for {players} seats",
                "seated",
                people=people,
                seats=players,
            )
        to_lobby()
        if change.afresh or (state.tournament.finished and games != old.games):
            tournament.restart(state)
        _resize(state, players)
    switches = {name: getattr(change, name) for name in ("clock", "chat", "from_memory", "locked", "open_when_out")}
    given = {name: value for name, value in switches.items() if value is not None}
    state.setup = replace(old, game=game, options=options, games=games, **given)
    for seat in state.seats:
        seat.level = seat.level if seat.person else change.level or seat.level
    if state.setup.locked and not old.locked:
        for seat in state.seats:
            seat.ticket = seat.ticket if seat.person else None


def reorder(state: State, order: tuple[int, ...], to_lobby: Callable[[], None]) -> None:
    between_games(state)
    if sorted(order) != list(range(len(state.seats))):
        raise Refusal("bad_request", f"order must name each seat from 0 to {len(state.seats) - 1} once")
    to_lobby()
    first = state.setup.options.get("first")
    if first is not None:
        state.setup = replace(state.setup, options={**state.setup.options, "first": order.index(first)})
    _arrange(state, order)


def _arrange(state: State, order: tuple[int, ...]) -> None:
    state.seats = [state.seats[index] for index in order]
    if state.host is not None:
        state.host = order.index(state.host)


def _resize(state: State, players: int) -> None:
    free = [index for index, seat in enumerate(state.seats) if seat.person is None]
    dropped = free[::-1][: max(0, len(state.seats) - players)]
    _arrange(state, tuple(index for index in range(len(state.seats)) if index not in dropped))
    worn = {seat.character for seat in state.seats}
    spare = [character for character in CHARACTERS if character not in worn]
    level = state.seats[-1].level
    state.seats += [Seat(character, level) for character in spare[: players - len(state.seats)]]


def _returning(state: State, name: str) -> Entrant | None:
    """Friends know each other by name, and so do the standings: he may be back on another phone."""
    return next((who for who in tournament.absent(state) if who.name and look_alike(name[:MAX_NAME], who.name)), None)


def _sit(state: State, index: int, name: str, key: str) -> None:
    name = checked_name(name, (person.name for person in state.people))
    before = _returning(state, name)
    if before and before.person:
        number = before.person
    else:
        number = state.arrivals = state.arrivals + 1
    state.seats[index].person, state.seats[index].ticket = Person(name, key, number), None
    if state.host is None:
        state.host = index
    state.held = False


def _is_a_persons(state: State, character: Character) -> bool:
    return any(seat.person and seat.character == character for seat in state.seats)


def _wear(state: State, seat: Seat, character: Character) -> None:
    for other in state.seats:
        if other.character == character:
            other.character = seat.character
    seat.character = character


def player_counts(game: str) -> range:
    try:
        return rules_of(game).players
    except ValueError as error:
        raise bad_setup(error) from error


def bad_setup(error: ValueError) -> Refusal:
    if isinstance(error, Fault):
        return Refusal("bad_setup", str(error), error.code, **error.arguments)
    if isinstance(error, Unavailable):
        return Refusal("bad_setup", error.message, "missing", name=error.name)
    return Refusal("bad_setup", str(error))


def _check_game(game: str, players: int, options: dict[str, Any], position: dict[str, Any] | None = None) -> None:
    try:
        position = Terms.read(game, players, None, options, position).position
        talk_of(game)  # A table cannot start without it.
    except ValueError as error:
        raise bad_setup(error) from error
    if players > MAX_SEATS:
        raise Refusal("bad_setup", f"a table has at most {MAX_SEATS} seats, not {players}")
    if position and max(map(len, position["hands"])) > MAX_HAND:
        raise Refusal("bad_setup", f"a hand in a guide's position has at most {MAX_HAND} cards", "hand", most=MAX_HAND)
