"""`nightcoach backup` and `nightcoach restore`."""

import json
import os
import sqlite3
import threading
from contextlib import closing

import pytest

from nightcoach.cli import main
from nightcoach.storage import SqliteStore, Write, open_store, sqlite
from tests.host.places import Seat
from tests.server.freeze_store import FROZEN, STORES, facts, unchanged
from tests.tables.positions import coach


@pytest.fixture
def run(capsys):
    def run(*args):
        with pytest.raises(SystemExit) as stopped:
            main(list(map(str, args)))
        (line,) = "".join(capsys.readouterr()).splitlines()
        return stopped.value.code or 0, line

    return run


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def target(request, tmp_path):
    """The flag and the value that name an empty store."""
    if request.param == "sqlite":
        return "data", str(tmp_path / "new" / "data")
    return "database", request.getfixturevalue("database")


async def move_to(server, target):
    server.folder /= "new"
    await server.restart(**dict([target]))


async def test_a_game_goes_on_from_the_backup_of_a_live_server(server, run, target):
    ann, ming = await server.table(2, guide=coach(), start=True)
    await ann.answer("attack", 1)
    await ming.do("say", text="马上来")
    before, file = facts(await ming.view()), server.folder / "备份 #1.sqlite"
    status, line = run("backup", file, "--data", server.folder / "data")
    assert (status, line.startswith("Copied 1 table and 0 games")) == (0, True)
    assert os.name == "nt" or file.stat().st_mode & 0o777 == 0o600
    await ming.do("say", text="after the backup")

    assert run("restore", file, f"--{target[0]}", target[1])[0] == 0
    await move_to(server, target)
    assert facts(await ming.view()) == before
    await ming.answer("pass")


@pytest.mark.parametrize("store", STORES)
async def test_a_backup_of_any_format_is_restored_once(server, run, target, store):
    file = FROZEN / f"{store}.sqlite"
    restore, before = ("restore", file, f"--{target[0]}", target[1]), file.read_bytes()
    assert run(*restore)[1].startswith("Restored 4 tables and 2 games into")
    status, line = run(*restore)
    assert (status, "has tables or games already" in line) == (2, True)
    assert file.read_bytes() == before

    await move_to(server, target)
    tables = json.loads(file.with_suffix(".json").read_text(encoding="utf-8"))
    for table in tables.values():
        assert unchanged(await Seat(server, table["code"], table["token"]).view(), table["facts"])
    _, replay = await server.call("GET", f"/api/games/{tables['tournament']['facts']['past'][0]}")
    assert replay["result"]["winners"] == [0, 2]


def test_a_backup_under_writes_is_of_one_moment(tmp_path, run):
    done, stored = threading.Event(), [0]

    def write():
        while not done.is_set():
            count = stored[0]
            store.commit([Write(code, 0, 1, b"%d" % (count + 1), count, [bytes(2000)]) for code in "AB"])
            stored[0] += 1

    with closing(SqliteStore(tmp_path / "live")) as store:
        for code in "AB":
            store.create(code, b"0", [], now=1)
        writer = threading.Thread(target=write)
        writer.start()
        try:
            for number in range(10):
                least, folder = stored[0], tmp_path / str(number)
                folder.mkdir()
                assert run("backup", folder / sqlite.FILE_NAME, "--data", tmp_path / "live")[0] == 0
                with closing(SqliteStore(folder)) as copy:
                    a, b = copy.read("A"), copy.read("B")
                assert least <= len(a.moves) == len(b.moves) == int(a.state) == int(b.state)
        finally:
            done.set()
            writer.join()
    assert stored[0]


def test_a_restore_that_fails_leaves_the_store_empty(tmp_path, run, target):
    broken = tmp_path / "broken.sqlite"
    broken.write_bytes((FROZEN / "store-1.sqlite").read_bytes())
    with closing(sqlite3.connect(broken)) as db, db:
        db.execute("INSERT INTO moves VALUES ('NOBODY', 0, x'00')")
    assert run("restore", broken, f"--{target[0]}", target[1])[0] == 2
    with closing(open_store(tmp_path / "new" / "data", dict([target]).get("database", ""))) as store:
        assert store.count_tables() == 0


def sql_file(path, statement):
    with closing(sqlite3.connect(path)) as db:
        db.execute(statement)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "there is no file"),
        (lambda path: path.touch(), "is not a nightcoach store"),
        (lambda path: path.write_text("a shopping list" * 100), "not a database"),
        (lambda path: path.write_bytes((FROZEN / "store-1.sqlite").read_bytes()[:20_000]), "malformed"),
        (lambda path: sql_file(path, "CREATE TABLE recipes (x)"), "is not a nightcoach store"),
        (lambda path: sql_file(path, "PRAGMA user_version=1"), "no such table"),
        (lambda path: sql_file(path, "PRAGMA user_version=99"), "newer nightcoach"),
    ],
)
def test_a_file_that_is_no_backup_is_named_and_nothing_is_made(tmp_path, run, make, cause):
    make(tmp_path / "file")
    status, line = run("restore", tmp_path / "file", "--data", tmp_path / "data")
    assert (status, cause in line, str(tmp_path / "file") in line) == (2, True, True), line
    assert not (tmp_path / "data").exists()


def test_a_backup_that_cannot_be_made_says_why_and_overwrites_nothing(tmp_path, run, monkeypatch):
    data, old = tmp_path / "data", tmp_path / "old"
    assert "there is no store in" in run("backup", old, "--data", data)[1]
    SqliteStore(data).close()
    old.write_text("yesterday's")
    assert "exists already" in run("backup", old, "--data", data)[1]
    assert "cannot write" in run("backup", tmp_path / "nowhere" / "new", "--data", data)[1]
    monkeypatch.setenv("NIGHTCOACH_DATA", str(data))
    monkeypatch.setenv("NIGHTCOACH_DATABASE", "postgresql:///club")
    assert "pg_dump" in run("backup", tmp_path / "new")[1]
    assert (sorted(tmp_path.iterdir()), old.read_text()) == ([data, old], "yesterday's")


def test_a_running_servers_store_is_not_restored_into(tmp_path, run):
    with closing(SqliteStore(tmp_path)):
        assert "another nightcoach server" in run("restore", FROZEN / "store-1.sqlite", "--data", tmp_path)[1]
