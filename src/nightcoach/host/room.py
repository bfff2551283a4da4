"""A table in memory: its one writer, and its alarm."""

from __future__ import annotations

import asyncio
import logging
import math
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

import msgspec

from nightcoach.host.audience import Audience, Listener
from nightcoach.host.clock import Alarm
from nightcoach.host.ledger import Ledger, Lost
from nightcoach.host.messages import cause_of, refusal_of
from nightcoach.host.minds import Advice, hand_out
from nightcoach.host.protocol import Cause
from nightcoach.host.services import Services
from nightcoach.host.shelf import StorageError
from nightcoach.tables import Refusal, Table
from nightcoach.tables.refusal import no_table, stopped

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

RETRY = 2.0
OVERSLEPT = 5.0
"""An alarm this late means that the machine was asleep."""
TOUCH_EVERY = 600.0
"""The store dates a table by its state, which answers alone do not change."""
LONG_GAME = 1500
"""Events. Writing out more than these, as the game's end does, would hold up the other tables."""

log = logging.getLogger(__name__)


class Room:
    """Nobody sees the table but under the lock, and a change holds the lock until it is stored."""

    __slots__ = (
        "_alarm",
        "_alarm_at",
        "_closed",
        "_due",
        "_lock",
        "_on_close",
        "_retry_at",
        "_services",
        "_stopped",
        "_table",
        "_touched_at",
        "advice",
        "asked_at",
        "audience",
        "code",
        "ledger",
        "lost",
    )

    def __init__(self, code: str, services: Services, on_close: Callable[[Room], None]) -> None:
        self.code, self._services, self._on_close = code, services, on_close
        self.asked_at = self._touched_at = services.clock.now()
        self.audience = Audience(services.settings, self.asked_at)
        self.ledger = Ledger(code, services)
        self.advice = Advice(services)
        self.lost = False
        self._lock = asyncio.Lock()
        self._table: Table | None = None
        self._closed: Cause | None = None
        self._stopped = False
        self._alarm: Alarm | None = None
        self._alarm_at = self._due = self._retry_at = math.inf

    @property
    def busy(self) -> bool:
        return bool(self.audience.listeners) or self._lock.locked()

    async def read(self, look: Callable[[Table, float], T], whole_game: bool = False) -> T:
        """`look` may change who is present, and nothing that is stored. Say if it goes through the whole game."""
        async with self._lock:
            self._check_open()
            table = self._table or await self._load()
            now = self._services.clock.now()
            seen = await self._toil(look, table, now) if whole_game and _is_long(table) else look(table, now)
            self._publish(table)
            return seen

    async def change(self, act: Callable[[Table, float], T]) -> T:
        """Returns once the change, and all that follows from it at once, is stored and shown."""
        async with self._lock:
            self._check_open()
            table = self._table or await self._load()
            now = self._services.clock.now()
            if now - self._due > OVERSLEPT:
                table.excuse(now)
                self._due = now
            try:
                # A thinker that works on the spot costs nothing to ask, and may have to fetch a bot's code first.
                long = _is_long(table) or not self._services.thinker.apart
                outcome = await self._toil(act, table, now) if long else act(table, now)
                if running := table.moving:
                    if rushing := table.skipping or running.pacing.hurried:
                        running.bots.take_back()
                    long = long or rushing or (now >= self._due and running.bots.behind(due=True))
                self._due = await self._toil(table.advance, now) if long else table.advance(now)
            except Refusal:
                raise
            except Exception as error:
                raise await self._stop(table, error) from error
            if now - self._touched_at > TOUCH_EVERY:
                self._touched_at = now
                table.touch()
            await self._store(table)
            self._publish(table)
            return outcome

    def dismiss(self, listener: Listener) -> None:
        self.asked_at = self._services.clock.now()
        self.audience.dismiss(listener, self.asked_at)
        self._set_alarm(min(self._alarm_at, self.asked_at))

    def close(self, refusal: Refusal) -> None:
        """It leaves this host's memory. Whoever still wants it asks the hall again."""
        self._closed = cause_of(refusal)
        self._on_close(self)
        self._set_alarm(math.inf)
        self.audience.send_away(refusal)

    def lose(self) -> Refusal:
        """Another host has claimed it. Its phones connect again, and are routed there."""
        self.lost = True
        self.close(refusal := Refusal("elsewhere", "this table has gone to another server; try again"))
        return refusal

    async def retire(self, refusal: Refusal) -> None:
        """Close, once the changes in flight are stored and acknowledged."""
        async with self._lock:
            self.close(refusal)

    def _check_open(self) -> None:
        if self._closed:
            raise refusal_of(self._closed)

    async def _toil(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        try:
            return await self._services.thinker.toil(job, *arguments)
        except asyncio.CancelledError:
            self._table = None  # The job goes on with it.
            raise

    async def _load(self) -> Table:
        try:
            table = await self.ledger.load(self.audience.presence)
        except (Lost, StorageError) as error:
            raise self._failed(error) from error
        if table is None:
            self.close(refusal := no_table())
            raise refusal
        self._due = self._services.clock.now()
        if self._stopped:
            table.stop()
        await self._store(table)
        return table

    async def _store(self, table: Table) -> None:
        changes = table.take_changes()
        if changes is not None:
            # Unless the write is known to have worked, the table is read from the store again.
            self._table = None
            try:
                await self.ledger.write(changes)
            except (Lost, StorageError) as error:
                raise self._failed(error) from error
            if self.audience.trouble:
                log.warning("Table %s is being stored again", self.code)
                self._retry_at = math.inf
                self.audience.announce(None)
        self._table, self._stopped = table, table.stopped

    def _failed(self, error: Lost | StorageError) -> Refusal:
        if isinstance(error, Lost):
            return self.lose()
        refusal = error.refusal()
        if self.audience.trouble is None:
            log.error("Table %s cannot be stored: %s", self.code, error.for_operator())
            self.audience.announce(cause_of(refusal))
        self._due = self._retry_at = self._services.clock.now() + RETRY
        self._set_alarm(self._due)
        return refusal

    async def _stop(self, table: Table, error: Exception) -> Refusal:
        _log_failure(table, error)
        self._table, self._stopped = None, True
        self._publish(await self._load())
        return stopped()

    def _publish(self, table: Table) -> None:
        try:
            self.audience.show(table, self._services.clock.now())
        except Exception as error:
            if table.latest is None:
                raise
            _log_failure(table, error)
            table.stop()
            table.latest, self._stopped = None, True
            self._publish(table)
            return
        self._set_alarm(min(self._due, self._retry_at, self.audience.view_until))
        if (table.latest and table.latest.talk.speakers) or ((running := table.moving) and running.bots.new_prompts()):
            # Later, so that the time it takes does not show in this change's acknowledgement.
            self._services.spawn(self._think_ahead())

    async def _think_ahead(self) -> None:
        async with self._lock:
            table = self._table
            if self._closed or table is None or table.latest is None:
                return
            _, _, bots, talk = table.latest
            bots.apart = self._services.thinker.apart
            if talk.speakers and (not bots.apart or bots.slow_to_speak(talk.speakers)):
                await self._toil(talk.settle)
            talk.settle()
            if (running := table.moving) is None or table.skipping or running.pacing.hurried:
                return
            hand_out(running.bots, (self.code, table.state.number), self._services)
            if running.bots.behind() or not self._services.thinker.apart:
                await self._toil(running.bots.think_ahead)
            else:
                running.bots.think_ahead()

    def _set_alarm(self, when: float) -> None:
        if when != self._alarm_at:
            if self._alarm:
                self._alarm.cancel()
            wanted = when < math.inf and not self._closed
            self._alarm, self._alarm_at = self._services.clock.call_at(when, self._ring) if wanted else None, when

    def _ring(self) -> None:
        self._alarm, self._alarm_at = None, math.inf
        # In trouble, a write of the state finds out whether the store is mended.
        self._services.spawn(self.change(lambda table, _: table.touch() if self.audience.trouble else None))


def _is_long(table: Table) -> bool:
    return table.latest is not None and table.latest.play.game.event_count > LONG_GAME


def _log_failure(table: Table, error: Exception) -> None:
    try:
        record = msgspec.json.encode(table.latest and table.latest.play.game.record())
    except Exception:
        record = None
    log.error("Table %s is stopped: its rules failed", table.code, exc_info=error, extra={"game": record})
