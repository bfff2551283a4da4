"""Two nodes on one database, step by step."""

import asyncio
import threading
from dataclasses import replace

import pytest

from nightcoach.server import cluster
from tests.host.places import PATIENCE, eventually, refusal
from tests.server.harness import Server
from tests.tables.positions import coach

pytestmark = pytest.mark.slow


@pytest.fixture
def watching():
    return False


@pytest.fixture
async def pair(tmp_path, database, monkeypatch, watching):
    monkeypatch.setattr(cluster, "WATCH_EVERY", 0.01 if watching else 1e6)
    servers = [Server(tmp_path), Server(tmp_path)]
    for server in servers:
        await server.start(database=database, shared_guides=True)
    yield servers
    for server in servers:
        await server.stop()


async def test_a_move_at_the_node_that_lost_the_table_is_neither_stored_nor_shown(pair):
    here, there = pair
    ann, ming = await here.table(2, guide=coach(), start=True)
    phones = [await ann.phone(), await ming.phone()]
    before = [list(phone.story) for phone in phones]
    await replace(ann, server=there).answer("pass")
    command = {"type": "answer", "prompt": 1, "choice": ["attack", 1]}
    await phones[0].socket.send_json({"type": "request", "ref": 1, "command": command})
    for phone in phones:
        assert (await phone.until("closed", "done"))["error"]["code"] == "elsewhere"
    assert [phone.story for phone in phones] == before
    assert (await ming.view())["prompt"]["kind"] == "turn"


async def test_a_node_that_has_not_noticed_yet_knows_a_seat_taken_at_the_other(pair):
    here, there = pair
    (ann,) = await here.table()
    await ann.view()
    _, seated = await replace(ann, server=there, token=None).post("seats", {"name": "小明"})
    assert (await replace(ann, token=seated["token"]).phone()).me["seat"] == 1


@pytest.mark.parametrize("watching", [True])
async def test_silent_phones_are_sent_after_their_table_and_only_they(pair):
    here, there = pair
    (ann,), (other,) = await here.table(), await here.table()
    moved, staying = await ann.phone(), await other.phone()
    await replace(ann, server=there).view()
    await moved.until("closed")
    assert moved.closed == "elsewhere"
    assert await staying.do("say", text="still here") is None


async def test_a_phone_that_gave_up_waiting_for_its_socket_is_no_fault(pair, monkeypatch, caplog):
    here, _ = pair
    (ann,) = await here.table()
    await ann.view()
    begun, may_end, epochs = threading.Event(), threading.Event(), here.store.epochs
    monkeypatch.setattr(here.store, "epochs", lambda codes: (begun.set(), may_end.wait(PATIENCE), epochs(codes))[-1])
    phone = asyncio.create_task(ann.phone())
    await eventually(begun.is_set)
    phone.cancel()
    for _ in range(3):
        await here.call("GET", "/api/server")
    may_end.set()
    await ann.view()
    assert caplog.records == []


async def test_another_spelling_of_a_code_is_sent_to_the_one_that_the_proxy_knows(pair):
    here, _ = pair
    (ann,) = await here.table()
    url = f"{here.url}/api/tables/{ann.code.lower()}/updates?chat=1&x=a/b"
    async with here.http.get(url, allow_redirects=False) as response:
        assert (response.status, response.headers["Location"]) == (308, f"../{ann.code}/updates?chat=1&x=a/b")
    assert here.hall.rooms == {}
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in ann.code)
    await replace(ann, code=wide).do("say", text="hi")
    assert refusal(await replace(ann, code="nonsense").get("view")) == (404, "no_table")
