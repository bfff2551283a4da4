"""The calls that lead to a seat: what can be played, opening a table, joining one, moving, and knocking."""

import hmac
from functools import partial

import msgspec
from msgspec import UNSET

from nightcoach.host import replays
from nightcoach.host.access import room_for
from nightcoach.host.calls import Call, Reply, Routes
from nightcoach.host.game_calls import stored_record
from nightcoach.host.hosted import game_infos
from nightcoach.host.protocol import (
    Claim,
    Knocked,
    NewDaily,
    NewKnock,
    NewPractice,
    NewSeat,
    NewTable,
    NewTicket,
    Opened,
    Seated,
    ServerInfo,
    Ticket,
)
from nightcoach.tables import Refusal, Table, arriving, daily, knocking, practice, seating
from nightcoach.tables.presence import Presence
from nightcoach.tables.state import key_of
from nightcoach.tables.terms import Setup

routes = Routes()


@routes.at("GET", "server")
async def server_info(call: Call) -> Reply:
    links, tunnel = call.caller.links(), call.caller.tunnel or UNSET
    return Reply.of(ServerInfo(call.hall.build, game_infos(), links, bool(_password(call)), tunnel))


@routes.at("POST", "tables")
async def open_table(call: Call) -> Reply:
    settings, now = call.hall.settings, call.hall.clock.now()
    call.caller.spend("tables")
    wish = call.read(NewTable)
    _check_may_open(call, wish.password)
    clock = ("relaxed" if wish.clock else "off") if isinstance(wish.clock, bool) else wish.clock
    setup = Setup(wish.game, wish.options or {}, wish.games, clock)
    table = Table("", seating.new_state(setup, wish.players, wish.level, wish.guide), Presence(now))
    token = arriving.join(table, wish.name, wish.character, now)
    if wish.guide and not settings.shared_guides:
        table.start(now)
    return await _opened(call, table, token)


@routes.at("POST", "daily")
async def open_daily(call: Call) -> Reply:
    now = call.hall.clock.now()
    call.caller.spend("tables")
    wish = call.read(NewDaily)
    _check_may_open(call, wish.password)
    table = Table("", daily.new_state(wish.game, wish.day, wish.attempt, now), Presence(now))
    token = arriving.join(table, wish.name, None, now)
    # It never has a lobby, so nobody can sit down to a deal that is known.
    table.start(now, held=True)
    return await _opened(call, table, token)


@routes.at("POST", "games/{id}/practice")
async def open_practice(call: Call) -> Reply:
    call.caller.spend("tables")
    wish = call.read(NewPractice)
    _check_may_open(call, wish.password)
    record = await stored_record(call, call.parts["id"])
    reader = partial(replays.moment_of, seat=wish.seat, input=wish.input)
    written = await call.hall.services.thinker.think("long", replays.read, reader, record)
    moment = msgspec.json.decode(written, type=practice.Moment)
    table, token = practice.new_table(moment, wish.seat, wish.name, call.hall.clock.now())
    return await _opened(call, table, token, [move.encode() for move in moment.moves])


def _check_may_open(call: Call, given: str) -> None:
    if password := _password(call):
        call.caller.check("guesses")
        if not hmac.compare_digest(key_of(given), key_of(password)):
            call.caller.spend("guesses")
            raise Refusal("bad_password", "opening a table here needs the server's password")


async def _opened(call: Call, table: Table, token: str, moves: list[bytes] | None = None) -> Reply:
    changes = table.take_changes()
    assert changes and changes.state
    return Reply.of(Opened(await call.hall.create(changes.state, moves or changes.moves), token), 201)


@routes.at("POST", "tables/{code}/seats")
async def take_seat(call: Call) -> Reply:
    wish = call.read(NewSeat)
    room = await room_for(call, None)
    token = await room.change(lambda table, now: arriving.join(table, wish.name, wish.character, now, wish.retry))
    return Reply.of(Seated(token), 201)


@routes.at("POST", "tables/{code}/tickets")
async def issue_ticket(call: Call) -> Reply:
    key, wish = call.needed_key(), call.read(NewTicket)
    room = await room_for(call, key)
    call.caller.spend("commands", key)
    ticket = await room.change(lambda table, now: arriving.issue_ticket(table, key, wish.seat, now))
    return Reply.of(Ticket(ticket), 201)


@routes.at("POST", "tables/{code}/claims")
async def claim_seat(call: Call) -> Reply:
    claim = call.read(Claim)
    room = await room_for(call, None)
    token = await room.change(lambda table, now: arriving.claim(table, claim.ticket, claim.name, now, claim.retry))
    return Reply.of(Seated(token), 201)


@routes.at("POST", "tables/{code}/knocks")
async def knock(call: Call) -> Reply:
    wish = call.read(NewKnock)
    room = await room_for(call, None)

    def ask(table: Table, now: float) -> str | int | None:
        if wish.withdraw:
            return knocking.withdraw(table, wish.retry, now)
        return knocking.knock(table, wish.seat, wish.person, wish.retry, now)

    heard = await room.change(ask)
    return Reply.of(Knocked(heard, None) if isinstance(heard, str) else Knocked(None, heard))


def _password(call: Call) -> str:
    return call.hall.settings.password or call.caller.password
