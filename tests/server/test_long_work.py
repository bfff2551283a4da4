"""Long work is done beside the loop, and has an end. `python -m benchmarks.server --only stalls` times it."""

import asyncio
import json
import os
import threading
import time

from nightcoach import Game, Observation
from nightcoach.host import game_calls, ledger, room
from nightcoach.server.worker import Worker
from nightcoach.tables import Refusal, botseats
from nightcoach.tables.play import Play
from tests.host.test_replays import short_record


async def test_a_long_game_is_loaded_read_skipped_and_scored_beside_the_loop(server, monkeypatch):
    (ann,) = await server.table(game="town", level="normal", guide={"seed": 1}, options={"max_turns": 4}, start=True)
    for module, name in ((ledger, "MANY_MOVES"), (room, "LONG_GAME"), (botseats, "FAR_BEHIND")):
        monkeypatch.setattr(module, name, 0)
    threads = {}

    def note_thread(owner, name):
        def noted(*arguments, real=getattr(owner, name)):  # noqa: B008
            threads.setdefault(name, set()).add(threading.current_thread())
            return real(*arguments)

        monkeypatch.setattr(owner, name, noted)

    watched = {"restore": Play, "to_json": Observation, "record": Game, "_decide": botseats.BotSeats}
    for name, owner in watched.items():
        note_thread(owner, name)
    await server.restart()
    await ann.do("stand_in", seat=0, on=True)
    await server.wait(2)
    await ann.do("skip")
    await server.wait(0)
    assert (await ann.view())["result"]
    assert (await ann.get("record"))[0] == 200
    assert threads.keys() == watched.keys()
    assert not [name for name, used in threads.items() if threading.main_thread() in used]


async def test_bots_with_much_to_read_think_beside_the_loop_in_a_short_game_too(server, monkeypatch):
    monkeypatch.setattr(botseats, "FAR_BEHIND", 0)
    threads, decide = set(), botseats.BotSeats._decide

    def noted(bots, prompt):
        if len(prompt.choices) > 1 and bots._thought(prompt.seat) is None:
            threads.add(threading.current_thread())
        return decide(bots, prompt)

    monkeypatch.setattr(botseats.BotSeats, "_decide", noted)
    await server.table(level="normal", guide={"seed": 1}, options={"first": 1}, start=True)
    await server.wait(2)
    assert threads
    assert threading.main_thread() not in threads


def wait_for(file):
    while not file.exists():
        time.sleep(0.01)


def spin():
    while True:
        pass


async def test_a_small_replay_does_not_wait_behind_a_large_one(server, tmp_path):
    record, thinker = json.dumps(short_record("town")).encode(), server.hall.services.thinker
    long_job = asyncio.create_task(thinker.think("long", wait_for, tmp_path / "done"))
    large = asyncio.create_task(server.call("POST", "/api/replays", data=record.ljust(game_calls.SHORT_RECORD + 1)))
    try:
        small = await server.call("POST", "/api/replays", data=record)
        assert (small[0], large.done()) == (200, False)
    finally:
        (tmp_path / "done").touch()
    await long_job
    assert await large == small


async def test_a_worker_gives_up_a_job_without_end_and_takes_only_so_many():
    worker = Worker(most_waiting=2, most_seconds=0.1)
    try:
        outcomes = await asyncio.gather(*map(worker.run, (spin, os.getpid, os.getpid)), return_exceptions=True)
    finally:
        await worker.close()
    assert [each.code if isinstance(each, Refusal) else type(each) for each in outcomes] == ["too_big", int, "too_fast"]
