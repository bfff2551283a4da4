"""One open WebSocket, as the host's `Wire`."""

import asyncio
import struct
from functools import lru_cache
from typing import Literal

from aiohttp import WSMsgType, web

from nightcoach.server.limits import MAX_UNSENT
from nightcoach.server.node import NODE

Socket = web.WebSocketResponse[Literal[False]]
"""One that gives text as bytes."""

HEARTBEAT = 15.0
"""A client that has been silent for a whole beat is pinged, and after another it is dropped."""


class Connection:
    """Sending never waits. What the client leaves unread lies in the transport, and past a limit it is dropped.

    It keeps its own heartbeat. aiohttp's leaves a reference cycle behind each socket, which only a full collection
    frees, and with thousands of sockets that holds up every table for a third of a second.
    """

    __slots__ = ("_beats", "_closed", "_loop", "_node", "_pulse", "_socket", "_transport", "_unsent")

    def __init__(self, request: web.Request, socket: Socket) -> None:
        self._node = request.config_dict[NODE]
        self._socket, self._transport = socket, request.transport
        self._closed = False
        self._unsent = b""
        self._beats = 0
        self._loop = asyncio.get_running_loop()
        self._pulse = self._loop.call_later(HEARTBEAT, self._beat)

    async def receive(self) -> bytes | None:
        """The next message, or None once the socket has closed."""
        while True:
            frame = await self._socket.receive()
            self._beats = 0
            if frame.type is WSMsgType.TEXT or frame.type is WSMsgType.BINARY:
                return bytes(frame.data)
            if frame.type is WSMsgType.PING:
                self._post(_header(len(frame.data), WSMsgType.PONG) + frame.data)
            elif frame.type is not WSMsgType.PONG:
                return None
            await asyncio.sleep(0.01)  # No rate limit counts these.

    def send(self, message: bytes) -> None:
        self._post(_header(len(message)) + message)

    def close(self) -> None:
        if not self._closed:
            self._flush()
            self._closed = True
            self._node.host.services.spawn(self._socket.close(drain=False))

    def stop_heartbeat(self) -> None:
        self._pulse.cancel()

    def _beat(self) -> None:
        self._pulse = self._loop.call_later(HEARTBEAT, self._beat)
        self._beats += 1
        if self._beats == 2:
            self._post(_header(0, WSMsgType.PING))
        elif self._beats > 2 and self._transport:
            self._transport.abort()

    def _post(self, frame: bytes) -> None:
        """It goes out when the loop comes round. Writes cost more than the rules do, and least when made together."""
        if not self._unsent:
            self._node.soon(self._flush)
        self._unsent += frame

    def _flush(self) -> None:
        transport, frames, self._unsent = self._transport, self._unsent, b""
        if self._closed or self._socket.closed or transport is None or transport.is_closing():
            return
        if transport.get_write_buffer_size() > MAX_UNSENT:
            transport.abort()
        else:
            transport.write(frames)


@lru_cache(maxsize=4096)
def _header(size: int, kind: WSMsgType = WSMsgType.TEXT) -> bytes:
    """Of a frame: RFC 6455, 5.2.

    aiohttp's `send_frame` is a coroutine, and writes each frame by itself. Even from one task for all sockets, it
    costs the server 3 to 10% more CPU an answer (`python -m benchmarks.server --only speed`).
    """
    final = 0x80 | kind
    if size < 126:
        return struct.pack("!BB", final, size)
    if size < 65536:
        return struct.pack("!BBH", final, 126, size)
    return struct.pack("!BBQ", final, 127, size)
