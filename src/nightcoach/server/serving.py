"""Puts the server together, and takes it down in order."""

import asyncio
import errno
import logging
from collections.abc import AsyncIterator, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler, Middleware

from nightcoach.host import Clock
from nightcoach.server import cluster, operating, routes, sockets
from nightcoach.server.node import NODE, TUNNEL, Node
from nightcoach.server.replies import refusals
from nightcoach.server.settings import Settings
from nightcoach.storage import open_store

GRACE = 5.0
"""How long a request that is under way may hold up a shutdown."""

http_log = logging.getLogger("nightcoach.http")
# Neither a malformed request nor a client that has left is the server's fault, and the first is quoted, token and all.
_CLIENTS_FAULTS = (HttpProcessingError, ConnectionError)
http_log.addFilter(lambda record: not (record.exc_info and isinstance(record.exc_info[1], _CLIENTS_FAULTS)))


class CannotListen(Exception):
    """The message says why, and which flag to change."""

    def __init__(self, flags: str, host: str, port: int, error: Exception) -> None:
        number = getattr(error, "errno", None)
        if number in (errno.EADDRINUSE, errno.EACCES):
            why = "is in use by another program" if number == errno.EADDRINUSE else "is not open to this user"
            super().__init__(
                f"port {port} {why}. Choose another, such as {flags}port {8001 if port == 8000 else 8000}."
            )
        else:
            super().__init__(f"cannot listen on {host}: it is not an address of this machine. Leave {flags}host out.")


@asynccontextmanager
async def serving(settings: Settings) -> AsyncIterator[int]:
    """Serves while the block runs, and gives it the port. Raises `StorageError`, `CannotListen` or `CannotShare`."""
    async with listening(new_node(settings)) as port:
        yield port


def new_node(settings: Settings) -> Node:
    return Node(settings, open_store(settings.folder, settings.database), Clock())


@asynccontextmanager
async def listening(node: Node) -> AsyncIterator[int]:
    settings, posts = node.settings, _Posts()
    middlewares: list[Middleware] = [posts.track, refusals]
    async with AsyncExitStack() as stack:
        stack.push_async_callback(node.close)

        def run(work: Coroutine[Any, Any, None]) -> None:
            stack.callback(asyncio.create_task(work).cancel)

        async def listen(app: web.Application, flags: str, host: str, port: int) -> web.TCPSite:
            runner = web.AppRunner(app, access_log=None, keepalive_timeout=75, logger=http_log, shutdown_timeout=2)
            await runner.setup()
            stack.push_async_callback(runner.cleanup)
            site = web.TCPSite(runner, host, port, backlog=1024)
            try:
                await site.start()
            except (OSError, UnicodeError) as error:
                raise CannotListen(flags, host, port, error) from error
            return site

        if node.keeper.shared:
            middlewares.append(cluster.routing)
            run(cluster.watch(node))
        if settings.metrics_port is not None:
            from nightcoach.server.metrics import Metrics

            metrics, private = Metrics(node), web.Application()
            middlewares.insert(0, metrics.count_responses)
            run(metrics.take_pulse())
            private.router.add_get("/metrics", metrics.serve)
            await listen(private, "--metrics-", settings.metrics_host, settings.metrics_port)
        site = await listen(_application(node, middlewares), "--", settings.host, settings.port)
        try:
            if node.tunnel:
                (outer := _application(node, middlewares))[TUNNEL] = node.tunnel
                door = await listen(outer, "--", "127.0.0.1", 0)
                await stack.enter_async_context(node.tunnel.open(door.port))
            yield site.port
        finally:
            # Before aiohttp's own shutdown, which stops reading at once, even in the middle of a request's body.
            await site.stop()
            await posts.finish()
            await node.host.hall.close()


class _Posts:
    """The requests under way that may change something."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()

    @web.middleware
    async def track(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.method != "POST":
            return await handler(request)
        task = asyncio.current_task()
        assert task
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return await handler(request)

    async def finish(self) -> None:
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=GRACE)


def _application(node: Node, middlewares: list[Middleware]) -> web.Application:
    app = web.Application(middlewares=middlewares)
    app[NODE] = node
    served: list[web.AbstractRouteDef] = [
        *routes.routes,
        *sockets.routes,
        *operating.routes,
        web.get("/", node.pages.serve),
        web.get("/{file:(?!api/).+}", node.pages.serve),
    ]
    # A proxy that serves the app under a path may or may not strip it.
    if prefix := urlsplit(node.settings.public_url).path.rstrip("/"):
        app.router.add_get(prefix, _add_slash)
        under = (r for r in served if isinstance(r, web.RouteDef))
        app.add_routes([web.RouteDef(r.method, prefix + r.path, r.handler, r.kwargs) for r in under])
    app.add_routes(served)
    return app


async def _add_slash(request: web.Request) -> web.Response:
    raise web.HTTPPermanentRedirect(request.rel_url.raw_path + "/")
