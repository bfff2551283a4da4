"""Stores written by every released format still open, and their games go on."""

import json
import shutil

import pytest

from nightcoach.storage import sqlite
from tests.host.places import Seat
from tests.server.freeze_store import FROZEN, STORES, unchanged


def test_every_format_has_a_frozen_store():
    assert {int(store.split("-")[1]) for store in STORES} == set(range(1, len(sqlite.MIGRATIONS) + 1))


@pytest.mark.parametrize("store", STORES)
async def test_a_frozen_store_opens(server, store):
    await server.stop()
    shutil.copyfile(FROZEN / f"{store}.sqlite", server.folder / "data" / sqlite.FILE_NAME)
    await server.start()
    tables = json.loads((FROZEN / f"{store}.json").read_text(encoding="utf-8"))
    hosts = {name: Seat(server, table["code"], table["token"]) for name, table in tables.items()}
    for name, host in hosts.items():
        assert unchanged(await host.view(), tables[name]["facts"]), name

    assert await hosts["lobby"].post("start") == (200, {})
    for name in ("coach", "town"):
        await hosts[name].answer(*(await hosts[name].view())["prompt"]["choices"][0])
    _, replay = await server.call("GET", f"/api/games/{tables['tournament']['facts']['past'][0]}")
    assert replay["result"]["winners"] == [0, 2]
