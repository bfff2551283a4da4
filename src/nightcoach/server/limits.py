"""How much and how often. Every limit is far above what ten phones behind one router need."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from nightcoach.host import Clock
from nightcoach.host.calls import RateName
from nightcoach.server.settings import Settings
from nightcoach.tables import Refusal
from nightcoach.tables.refusal import RefusalCode

MAX_UNSENT = 1024 * 1024
"""Bytes that a connection may leave unread before it is dropped."""
FORGET_EVERY = 30.0


class Rate:
    """So many a second for each asker, after a first burst."""

    def __init__(self, clock: Clock, per_second: float, burst: float, what: str, code: RefusalCode) -> None:
        self._clock, self._what, self._code = clock, what, code
        self._cost, self._credit = 1 / per_second, (burst - 0.5) / per_second
        # When each asker's debt will be paid off; one without debt is left out.
        self._owing: dict[Hashable, float] = {}

    def check(self, asker: Hashable) -> None:
        self._paid_at(asker)

    def spend(self, asker: Hashable) -> None:
        self._owing[asker] = self._paid_at(asker) + self._cost

    def forget_paid(self) -> None:
        now = self._clock.now()
        self._owing = {asker: until for asker, until in self._owing.items() if until > now}

    def _paid_at(self, asker: Hashable) -> float:
        """Raises `Refusal` if he owes too much."""
        now, until = self._clock.now(), self._owing.get(asker, 0)
        if until - now > self._credit:
            raise Refusal(self._code, f"too many {self._what}; wait a little")
        return until if until > now else now


class Limits:
    """A seat is limited by itself. Only what comes before having a seat is limited by address."""

    def __init__(self, clock: Clock, settings: Settings) -> None:
        def rate(per_second: float, burst: int, what: str, code: RefusalCode = "too_fast") -> Rate:
            return Rate(clock, per_second * settings.rate_scale, burst * settings.rate_scale, what, code)

        self.rates: dict[RateName, Rate] = {
            "messages": rate(300, 3000, "messages"),
            "commands": rate(10, 200, "commands"),
            "chat": rate(1, 20, "lines of chat"),
            "nudges": rate(0.5, 5, "nudges"),
            "tables": rate(5, 1000, "new tables"),
            "guesses": rate(1, 200, "wrong codes", "too_many_guesses"),
            "pages": rate(20, 300, "replays and QR codes"),
        }
        self.connections = 0
        self._clock, self._max_connections = clock, settings.max_connections
        self._forget_paid()

    @contextmanager
    def connection(self) -> Iterator[None]:
        if self.connections >= self._max_connections:
            raise Refusal("too_many_connections", "this server has as many connections as it can take")
        self.connections += 1
        try:
            yield
        finally:
            self.connections -= 1

    def close(self) -> None:
        self._alarm.cancel()

    def _forget_paid(self) -> None:
        self._alarm = self._clock.call_at(self._clock.now() + FORGET_EVERY, self._forget_paid)
        for rate in self.rates.values():
            rate.forget_paid()
