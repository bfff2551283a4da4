"""All the tables of one host. A table is in memory only while somebody wants it."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager

from nightcoach.host.lacking import lacks_something
from nightcoach.host.reviews import Reviews
from nightcoach.host.room import Room
from nightcoach.host.services import Services
from nightcoach.host.shelf import StorageError
from nightcoach.tables import Refusal
from nightcoach.tables.names import new_code

DAY = 24 * 60 * 60
TIDY_EVERY = 30.0

log = logging.getLogger(__name__)


class Hall:
    def __init__(self, services: Services, build: str) -> None:
        self.services, self.settings, self.clock, self.build = services, services.settings, services.clock, build
        self.rooms: dict[str, Room] = {}
        self.reviews = Reviews(services)
        self.lost = 0
        """How many tables other hosts have taken over."""
        self._stopping = False
        self._tables: int | None = None
        self._swept = -float("inf")
        self._alarm = self.clock.call_at(self.clock.now() + TIDY_EVERY, self._tidy)

    def room(self, code: str) -> Room:
        """Whether there is such a table shows when the room is first used."""
        room = self.rooms.get(code)
        if room is None:
            if self._stopping:
                raise _stopping()
            if len(self.rooms) >= self.settings.max_open_tables:
                raise Refusal("too_many_tables", "this server has as many tables in play as it can take")
            room = self.rooms[code] = Room(code, self.services, self._forget)
        room.asked_at = self.clock.now()
        return room

    async def create(self, state: bytes, moves: list[bytes]) -> str:
        """Gives the new table's code. It is only stored here: the host that its code is routed to takes it up."""
        store = self.services.store
        with asking_the_store():
            if self._tables is None:
                counted = await store.count_tables()
                self._tables = counted if self._tables is None else self._tables
            if self._tables >= self.settings.max_tables:
                raise Refusal("too_many_tables", f"this server keeps at most {self.settings.max_tables} tables")
            self._tables += 1
            try:
                while not await store.create(code := new_code(), state, moves, self.clock.now()):
                    pass
            except StorageError:
                self._tables -= 1
                raise
        return code

    async def close(self) -> None:
        """Once the changes in flight are stored and acknowledged."""
        self._stopping = True
        self._alarm.cancel()
        await asyncio.gather(*(room.retire(_stopping()) for room in self.rooms.values()))

    def _forget(self, room: Room) -> None:
        if self.rooms.get(room.code) is room:
            del self.rooms[room.code]
            if room.lost:
                self.lost += 1
                log.info("Table %s has gone to another node", room.code)

    def _tidy(self) -> None:
        now = self.clock.now()
        self._alarm = self.clock.call_at(now + TIDY_EVERY, self._tidy)
        for room in list(self.rooms.values()):
            if not room.busy and now - room.asked_at > self.settings.idle_seconds:
                room.close(Refusal("elsewhere", "this table was idle; try again"))
        if now - self._swept > DAY / 24:
            self._swept = now
            self.services.spawn(self._sweep(now))

    async def _sweep(self, now: float) -> None:
        store, settings = self.services.store, self.settings
        before = (now - settings.table_days * DAY, now - settings.game_days * DAY)
        with asking_the_store():
            while not self._stopping and await store.sweep(*before, lacks_something):
                pass
            self._tables = await store.count_tables()


@contextmanager
def asking_the_store() -> Iterator[None]:
    """Its failure is logged, and becomes a `Refusal`."""
    try:
        yield
    except StorageError as error:
        log.error("The store failed: %s", error.for_operator())
        raise error.refusal() from error


def _stopping() -> Refusal:
    return Refusal("elsewhere", "the server is stopping; try again")
