"""The two ways in: a call, and an open line."""

import asyncio
import re
from urllib.parse import parse_qsl, unquote

from nightcoach.host import game_calls, parts, polling, seat_calls, sessions, table_calls, workshop
from nightcoach.host.calls import Call, Caller, Reply, Route
from nightcoach.host.clock import Clock
from nightcoach.host.hall import Hall
from nightcoach.host.lacking import refusal_for
from nightcoach.host.services import Services
from nightcoach.host.settings import HostSettings
from nightcoach.host.shelf import Shelf
from nightcoach.host.thinking import Thinker
from nightcoach.kernel.registry import Unavailable
from nightcoach.tables import Refusal

ROUTES: list[Route] = [
    route for calls in (seat_calls, table_calls, polling, game_calls, parts, workshop) for route in calls.routes
]

_PATTERNS = [(route, re.compile(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", route.path))) for route in ROUTES]
_DEFAULTS, _ANYONE = HostSettings(), Caller()


class Host:
    """Make it inside a running event loop. `build` is told to the app, which reloads when it changes."""

    def __init__(
        self, store: Shelf, clock: Clock, thinker: Thinker, settings: HostSettings = _DEFAULTS, build: str = ""
    ) -> None:
        self.services = Services(store, clock, thinker, settings)
        self.hall = Hall(self.services, build)

    async def call(
        self, method: str, path: str, token: str | None = None, body: bytes = b"", caller: Caller = _ANYONE
    ) -> Reply:
        """A route of `docs/http.md`, without its `/api/`: `call("GET", "tables/BCDFG/view", token)`."""
        path, _, query = path.partition("?")
        try:
            for route, pattern in _PATTERNS:
                if route.method == method and (found := pattern.fullmatch(path)):
                    named = {name: unquote(part) for name, part in found.groupdict().items()}
                    return await route.operation(Call(self.hall, caller, named, dict(parse_qsl(query)), token, body))
            raise Refusal("not_found", "there is no such route")
        except Refusal as refusal:
            return Reply.refusing(refusal)
        except Unavailable as missing:
            return Reply.refusing(refusal_for(missing))

    async def connect(self, code: str, wire: sessions.Wire, caller: Caller = _ANYONE) -> None:
        """Speaks the WebSocket's messages about one table, until the wire is closed."""
        await sessions.converse(self.hall, code, wire, caller)

    async def close(self) -> None:
        """Finishes what is in flight, and then closes the thinker and the store."""
        services = self.services
        await self.hall.close()
        await services.thinker.close()
        await asyncio.gather(*services.tasks, return_exceptions=True)
        await services.store.close()
