"""What is made of a record: its replay, and what its players could work out. The work is bounded."""

import gzip
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any, TypeVar

import msgspec
from msgspec import Raw

from nightcoach import Observation, Result, bots, read_record
from nightcoach.host.messages import encode
from nightcoach.host.protocol import Beliefs, NotebookAt, Replay
from nightcoach.kernel import checks
from nightcoach.kernel.registry import Unavailable
from nightcoach.kernel.watching import frames, recall
from nightcoach.review import rewind
from nightcoach.tables import Refusal, practice
from nightcoach.tables.names import checked_name
from nightcoach.tables.showing import result_view
from nightcoach.tables.terms import Player

T = TypeVar("T")
Reader = Callable[[dict[str, Any]], object]

MAX_FRAMES = 10_000
"""Events of one replay: over a thousand turns."""
MAX_VIEWS = 24 * 1024 * 1024
"""Bytes of one replay's views. A file's events can make a view of any size."""
MAX_RECALLED = 25_000
"""Events that are read for beliefs, over all the seats asked about."""


def read(reader: Reader, data: bytes, gzipped: bool = False) -> bytes:
    """What the reader makes of a record file, as JSON; or `Refusal`."""
    try:
        body = encode(reader(read_record(data)))
    except Unavailable as missing:
        message = f"this record needs the {missing.kind} {missing.name}, which this server lacks"
        raise Refusal("bad_record", message, missing.kind, name=missing.name) from None
    except checks.Fault as fault:
        raise Refusal("bad_record", str(fault), fault.code, **fault.arguments) from None
    except ValueError as error:
        raise Refusal("bad_record", str(error)) from None
    return gzip.compress(body, 3) if gzipped else body


def replay_of(record: dict[str, Any], seat: int | None = None, first: int | None = None) -> Replay:
    length = len(record["events"])
    if not length:
        raise ValueError("the record has no events")
    if first is None and length > MAX_FRAMES:
        message = f"this game has {length} events, and a replay at most {MAX_FRAMES}; ask for a part with ?first=N"
        raise Refusal("too_big", message, "replay")
    first = checks.whole_number("first", first or 0, 0, length - 1)
    events, views, size = [], [], 0
    for frame in islice(frames(record, "open" if seat is None else seat), first, first + MAX_FRAMES):
        events.append(frame.event)
        views.append(Raw(encode(frame.view)))
        if (size := size + len(views[-1])) > MAX_VIEWS:
            raise Refusal("too_big", f"a replay's views have at most {MAX_VIEWS} bytes", "replay")
    result = result_view(msgspec.convert(record["result"], Result | None))
    game = (record["game"], record["players"], record["options"], _seats(record))
    return Replay(*game, seat, tuple(events), tuple(views), result, first, length)


def beliefs_of(record: dict[str, Any], at: int | None = None, only: int | None = None) -> Beliefs:
    seats = range(record["players"])
    at, believed = _work_out(bots.beliefs, record, at, list(seats) if only is None else [only])
    return Beliefs(at, tuple(map(believed.get, seats)))


def notebook_of(record: dict[str, Any], at: int | None = None, seat: int | None = None) -> NotebookAt:
    at, notebooks = _work_out(bots.notebook, record, at, [seat])
    return NotebookAt(at, notebooks[seat])


def moment_of(record: dict[str, Any], seat: int, input: int) -> practice.Moment:
    """Just before that seat gave this one of the record's inputs."""
    return practice.moment_of(rewind(record, input), _seats(record), seat)


@contextmanager
def blamed_on_the_record(message: str) -> Iterator[None]:
    """Around bots that read a file, whose events need not be those of a possible game."""
    try:
        yield
    except (ArithmeticError, AssertionError, LookupError, TypeError) as error:
        raise ValueError(message) from error


def _work_out(
    mind: Callable[[Observation[Any]], T], record: dict[str, Any], at: int | None, seats: list[int | None]
) -> tuple[int, dict[int | None, T]]:
    length = len(record["events"])
    at = checks.whole_number("the number of events", length if at is None else at, 1, length)
    if at * len(seats) > MAX_RECALLED:
        message = f"beliefs are drawn from at most {MAX_RECALLED} events in all; ask for one seat, or an earlier at"
        raise Refusal("too_big", message, "beliefs")
    observations = {seat: recall(record, seat, at) for seat in seats}
    with blamed_on_the_record(f"nothing can be believed after {at} events of this record"):
        return at, {seat: mind(observation) for seat, observation in observations.items()}


def _seats(record: dict[str, Any]) -> tuple[Player, ...] | None:
    """Who played, where the file says so as the server wrote it. The game can be watched without."""
    try:
        seats = msgspec.convert(record.get("seats"), tuple[Player, ...])
        for seat in seats:
            if seat.name is not None:
                checked_name(seat.name, ())
    except (ValueError, Refusal):
        return None
    return seats if len(seats) == record["players"] else None
