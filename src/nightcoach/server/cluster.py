"""What a server does when it is one of several nodes on one database.

A table's epoch already stops a second writer. This sends phones away from a node that has lost their table.
"""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from aiohttp import web
from aiohttp.typedefs import Handler

from nightcoach.host.room import Room
from nightcoach.server.node import NODE, Node
from nightcoach.storage import StorageError
from nightcoach.tables.names import read_code

WATCH_EVERY = 1.0


async def watch(node: Node) -> None:
    """Runs until it is cancelled. It asks even with no tables, which finds a broken connection before a player does."""
    while True:
        await asyncio.sleep(WATCH_EVERY)
        await _drop_lost(node, node.host.hall.rooms.values())


@web.middleware
async def routing(request: web.Request, handler: Handler) -> web.StreamResponse:
    typed = request.match_info.get("code")
    if typed and (code := read_code(typed)):
        if code != typed:
            # The proxy hashes the code as it is written. Another spelling would pull the table to another node.
            location = request.rel_url.raw_path_qs.split("/", len(request.rel_url.raw_parts) - 1)[-1]
            return web.Response(status=308, headers={"Location": f"../{code}/{location}"})
        node = request.config_dict[NODE]
        if room := node.host.hall.rooms.get(code):
            # A node that has just woken would show an old view, and tell a newer seat that its token is bad.
            await _drop_lost(node, [room])
    return await handler(request)


async def _drop_lost(node: Node, rooms: Iterable[Room]) -> None:
    claimed = [room for room in rooms if room.ledger.epoch is not None]
    codes = [room.code for room in claimed]
    # While the store is down nothing can be claimed, and the next write tells the table of the trouble.
    with suppress(StorageError):
        epochs = await node.keeper.ask(lambda store: store.epochs(codes))
        for room in claimed:
            if epochs.get(room.code) != room.ledger.epoch:
                room.lose()
