"""The calls about finished games, from the store or from a file. The thinker reads their records."""

import gzip
from functools import partial

from nightcoach.host import replays
from nightcoach.host.calls import Call, Reply, Routes
from nightcoach.host.hall import asking_the_store
from nightcoach.host.holdings import holdings_of
from nightcoach.host.messages import MAX_RECORD
from nightcoach.tables import Refusal

SHORT_RECORD = 256 * 1024
"""Bytes that are read in a few tenths of a second."""
ALL_SEATS = 8
"""About how many times longer every seat's beliefs take than one's."""

routes = Routes()


@routes.at("GET", "games/{id}")
@routes.at("POST", "replays")
async def replay(call: Call) -> Reply:
    return await _read(call, partial(replays.replay_of, seat=call.number("seat"), first=call.number("first")))


@routes.at("GET", "games/{id}/beliefs")
@routes.at("POST", "replays/beliefs")
async def beliefs(call: Call) -> Reply:
    only = call.number("seat")
    reader = partial(replays.beliefs_of, at=call.number("at"), only=only)
    return await _read(call, reader, ALL_SEATS if only is None else 1)


@routes.at("GET", "games/{id}/notebook")
@routes.at("POST", "replays/notebook")
async def notebook(call: Call) -> Reply:
    return await _read(call, partial(replays.notebook_of, at=call.number("at"), seat=call.number("seat")))


@routes.at("GET", "games/{id}/cards")
async def cards(call: Call) -> Reply:
    seat = call.number("seat")
    if seat is None:
        raise Refusal("bad_request", "say whose cards, with ?seat=N")
    return await _read(call, partial(holdings_of, seat=seat), 2)


@routes.at("GET", "games/{id}/review")
@routes.at("POST", "replays/review")
async def review(call: Call) -> Reply:
    seat = call.number("seat")
    if seat is None:
        raise Refusal("bad_request", "say whose play, with ?seat=N")
    return Reply(200, await call.hall.reviews.go_on(await _record_in(call), seat))


@routes.at("GET", "games/{id}/record")
async def download(call: Call) -> Reply:
    return Reply(200, await _record_in(call), file_name=f"nightcoach-{call.parts['id']}.json")


async def _read(call: Call, reader: replays.Reader, weight: int = 1) -> Reply:
    record, gzipped = await _record_in(call), call.caller.takes_gzip
    short = len(record) * weight <= SHORT_RECORD
    body = await call.hall.services.thinker.think("short" if short else "long", replays.read, reader, record, gzipped)
    return Reply(200, body, gzipped)


async def _record_in(call: Call) -> bytes:
    if "id" in call.parts:
        return await stored_record(call, call.parts["id"])
    call.caller.spend("pages")
    if len(call.body) > MAX_RECORD:
        raise Refusal("too_big", f"a record has at most {MAX_RECORD} bytes")
    return call.body


async def stored_record(call: Call, game_id: str) -> bytes:
    services = call.hall.services
    call.caller.spend("pages")
    with asking_the_store():
        record = await services.store.game(game_id) if game_id.isascii() and game_id.isprintable() else None
    if record is None:
        raise Refusal("no_game", f"there is no such game; games are kept for {services.settings.game_days:g} days")
    if len(record) > SHORT_RECORD // 10:
        return await services.thinker.toil(gzip.decompress, record)
    return gzip.decompress(record)
