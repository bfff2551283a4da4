"""One reader's open line to a table: he is pushed his own news, and sends his commands."""

import asyncio
from typing import Protocol

import msgspec

from nightcoach.host.access import carry_out, find_room
from nightcoach.host.calls import Caller
from nightcoach.host.feed import Feed
from nightcoach.host.hall import Hall
from nightcoach.host.messages import cause_of, encode, read_message
from nightcoach.host.protocol import ClientMessage, Closed, Done, Hello, Ping, Pong, Refused, Request, ServerMessage
from nightcoach.host.room import Room
from nightcoach.tables import Refusal, Table
from nightcoach.tables.showing import Bulletin, milliseconds
from nightcoach.tables.state import key_of
from nightcoach.tables.views import TableView

HELLO_WITHIN = 10.0

_decoder: msgspec.json.Decoder[ClientMessage] = msgspec.json.Decoder(ClientMessage)


class Wire(Protocol):
    """Carries whole messages of JSON, in order."""

    async def receive(self) -> bytes | None:
        """The next message, or None once either end has closed it."""

    def send(self, message: bytes) -> None:
        """It never waits, and after closing it does nothing."""

    def close(self) -> None:
        """What was sent still goes out."""


async def converse(hall: Hall, code: str, wire: Wire, caller: Caller) -> None:
    """Returns when the wire is closed."""
    try:
        session = Session(wire, await _hello(wire), hall.build)
        room = await find_room(hall, caller, code, session.key)
        await session.listen(hall, room, caller)
    except Refusal as refusal:
        _hang_up(wire, refusal)


class Session:
    __slots__ = ("_build", "_feed", "key", "wire")

    def __init__(self, wire: Wire, hello: Hello, build: str) -> None:
        self.wire = wire
        self.key = None if hello.token is None else key_of(hello.token)
        self._feed = Feed(self.key, hello.game, hello.events, hello.chat, hello.remarks)
        self._build: str | None = build

    async def listen(self, hall: Hall, room: Room, caller: Caller) -> None:
        key, audience = self.key, room.audience
        asker = key or (room.code, caller.address)

        def enter(table: Table, _: float) -> None:
            audience.admit(self, table)
            audience.spectators += key is None

        await room.read(enter)
        try:
            while (data := await self.wire.receive()) is not None:
                ref = None
                try:
                    message = read_message(data, _decoder)
                    ref = message.ref if isinstance(message, Request) else None
                    caller.spend("messages", asker)
                    if isinstance(message, Ping):
                        self.send(Pong(milliseconds(hall.clock.now())))
                    elif isinstance(message, Hello):
                        raise Refusal("bad_request", "a socket says hello once")
                    elif key is None:
                        raise Refusal("no_token", "a spectator only watches")
                    else:
                        await carry_out(caller, room, key, message.command)
                        self.send(Done(message.ref))
                except Refusal as refusal:
                    self.send(Refused(ref, cause_of(refusal)))
                    # A flood of refused messages is read from a buffer, and would otherwise never let others run.
                    await asyncio.sleep(0.01)
        finally:
            audience.spectators -= key is None
            room.dismiss(self)

    def show(self, bulletin: Bulletin, view: TableView, now: int) -> None:
        try:
            update = self._feed.update(bulletin, view, now)
        except Refusal as refusal:
            self.close(refusal)
            return
        if update is None:
            return
        if self._build is not None:
            update.build, self._build = self._build, None
        self.wire.send(encode(update))

    def send(self, message: ServerMessage) -> None:
        self.wire.send(encode(message))

    def close(self, refusal: Refusal) -> None:
        _hang_up(self.wire, refusal)


async def _hello(wire: Wire) -> Hello:
    try:
        async with asyncio.timeout(HELLO_WITHIN):
            data = await wire.receive()
    except TimeoutError:
        data = None
    hello = None if data is None else read_message(data, _decoder)
    if not isinstance(hello, Hello):
        raise Refusal("bad_request", f"the first message must be a hello, within {HELLO_WITHIN:.0f} seconds")
    return hello


def _hang_up(wire: Wire, refusal: Refusal) -> None:
    wire.send(encode(Closed(cause_of(refusal))))
    wire.close()
