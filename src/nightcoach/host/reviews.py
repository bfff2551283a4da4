"""Reviews of finished games. Each is worked out a piece at a time, so that none keeps the thinker to itself."""

import asyncio
import hashlib
from functools import partial
from typing import Any

import msgspec

from nightcoach.host import replays
from nightcoach.host.services import Services
from nightcoach.review import Review, review

PIECE = 6
"""Decisions: about a third of a second's work."""
KEPT = 200


class Reviews:
    """The latest that were asked for, whole or in part. However many ask for one, each piece is worked out once."""

    __slots__ = ("_pieces", "_services")

    def __init__(self, services: Services) -> None:
        self._services = services
        self._pieces: dict[tuple[bytes, int], asyncio.Task[bytes]] = {}

    async def go_on(self, record: bytes, seat: int) -> bytes:
        """That seat's review as JSON, one piece longer than it was, unless it was whole."""
        key = (hashlib.sha256(record).digest(), seat)
        piece = self._pieces.pop(key, None)
        if piece is None or (piece.done() and (piece.cancelled() or piece.exception())):
            piece = self._begin(record, seat, None)
        elif piece.done() and (so_far := msgspec.json.decode(piece.result(), type=Review)).summary is None:
            piece = self._begin(record, seat, so_far)
        self._pieces[key] = piece
        if len(self._pieces) > KEPT:
            del self._pieces[next(iter(self._pieces))]
        return await asyncio.shield(piece)

    def _begin(self, record: bytes, seat: int, so_far: Review | None) -> asyncio.Task[bytes]:
        reader = partial(_piece, seat=seat, so_far=so_far)
        return self._services.spawn(self._services.thinker.think("long", replays.read, reader, record))


def _piece(record: dict[str, Any], seat: int, so_far: Review | None) -> Review:
    with replays.blamed_on_the_record("this record cannot be reviewed"):
        return review(record, seat, so_far, PIECE)
