"""The same news by plain calls, where WebSockets are blocked."""

import asyncio
import hashlib
from contextlib import suppress

from nightcoach.host.access import room_for
from nightcoach.host.calls import Call, Reply, Routes
from nightcoach.host.feed import Feed
from nightcoach.host.messages import encode
from nightcoach.host.protocol import ServerMessage, Update
from nightcoach.tables import Refusal
from nightcoach.tables.showing import Bulletin, milliseconds
from nightcoach.tables.views import TableView

PATIENCE = 25.0

routes = Routes()


class Poll:
    """Waits until the reader's own view has another tag than the one it brought."""

    def __init__(self, call: Call) -> None:
        self.key = call.key()
        self._has = [call.number(name) or 0 for name in ("game", "events", "chat", "remarks")]
        self._watch = Feed(self.key, *self._has)
        self._tag = call.query.get("tag")
        self.ready = asyncio.Event()
        self.outcome: Update | Refusal | None = None

    def show(self, bulletin: Bulletin, view: TableView, now: int) -> None:
        try:
            if self._watch.update(bulletin, view, now) is None:
                return
        except Refusal as refusal:
            self.close(refusal)
            return
        update = Feed(self.key, *self._has).update(bulletin, view, now)
        assert update
        update.tag = hashlib.sha256(encode(self._watch.gist)).hexdigest()[:16]
        self.outcome = update
        if update.tag != self._tag:
            self.ready.set()

    def send(self, message: ServerMessage) -> None:
        """Trouble with storage shows when a command is refused."""

    def close(self, refusal: Refusal) -> None:
        self.outcome = refusal
        self.ready.set()


@routes.at("GET", "tables/{code}/updates")
async def updates(call: Call) -> Reply:
    poll = Poll(call)
    room = await room_for(call, poll.key)
    with call.caller.connection():
        await room.read(lambda table, _: room.audience.admit(poll, table))
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(poll.ready.wait(), PATIENCE)
        finally:
            room.dismiss(poll)
    if isinstance(poll.outcome, Refusal):
        raise poll.outcome
    assert poll.outcome
    poll.outcome.now, poll.outcome.build = milliseconds(call.hall.clock.now()), call.hall.build
    return Reply.of(poll.outcome)
