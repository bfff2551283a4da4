"""A store that is gone, cut short or hung is told of: to the players, at `/healthz` and in the log."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

import pytest

from nightcoach.storage import SqliteStore, StorageError, keeper, sqlite
from tests.host.places import PATIENCE, eventually, refusal
from tests.server.freeze_store import FROZEN
from tests.server.process import NO_CERTIFICATES
from tests.tables.positions import coach

PASS = {"prompt": 1, "choice": ["pass"]}

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows lets nobody delete or cut an open store")


def cut(path, by=1000):
    os.truncate(path, path.stat().st_size - by)


def replace_by_a_copy(data):
    copy = shutil.copytree(data, data.with_name("copy"))
    shutil.rmtree(data)
    copy.rename(data)


@pytest.mark.parametrize(
    "harm",
    [
        shutil.rmtree,
        replace_by_a_copy,
        lambda data: (data / f"{sqlite.FILE_NAME}-wal").unlink(),
        lambda data: cut(data / sqlite.FILE_NAME),
    ],
    ids=["deleted", "replaced", "its log deleted", "cut"],
)
async def test_nothing_is_acknowledged_that_the_folder_does_not_hold(server, caplog, harm):
    ann, ming = await server.table(2, guide=coach(), start=True)
    phone = await ming.phone()
    harm(server.folder / "data")
    status, body = await ann.post("answers", PASS)
    assert (status, body["error"]["reason"]) == (503, "damaged")
    assert "nightcoach restore" in body["error"]["message"]
    assert str(server.folder) not in body["error"]["message"]
    await phone.catch_up()
    assert (phone.trouble, phone.news["prompt"]) == ("storage", None)
    assert refusal(await server.call("GET", "/healthz")) == (503, "storage")
    assert str(server.folder / "data") in caplog.text
    assert "nightcoach restore" in caplog.text


async def test_play_goes_on_when_a_moved_folder_is_put_back(server):
    ann, ming = await server.table(2, guide=coach(), start=True)
    moved = (server.folder / "data").rename(server.folder / "bin")
    assert refusal(await ann.post("answers", PASS)) == (503, "storage")
    moved.rename(server.folder / "data")
    assert await ann.post("answers", PASS) == (200, {})
    assert (await server.call("GET", "/healthz"))[0] == 200
    await server.restart()
    assert (await ming.view())["prompt"]["kind"] == "turn"


@pytest.mark.parametrize("by", [1000, 4096])
def test_a_file_cut_short_is_not_served(tmp_path, by):
    file = shutil.copy(FROZEN / "store-1.sqlite", tmp_path / sqlite.FILE_NAME)
    cut(file, by)
    with pytest.raises(StorageError, match="damaged") as refused:
        SqliteStore(tmp_path)
    assert f"{file}. Go back to a backup: nightcoach restore" in refused.value.for_operator()


async def test_a_spoilt_page_fails_health_from_when_it_is_met(server):
    (ann,) = await server.table(start=True)
    await server.stop()
    file = server.folder / "data" / sqlite.FILE_NAME
    with closing(sqlite3.connect(file)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'moves'").fetchone()
    with file.open("r+b") as opened:
        opened.seek((page - 1) * 4096)
        opened.write(bytes(4096))
    await server.start()
    for status, body in (await ann.get("view"), await server.call("GET", "/healthz")):
        assert (status, body["error"]["reason"]) == (503, "damaged")


async def hang_and_mend(server, monkeypatch, hang, mend):
    ann, ming = await server.table(2, guide=coach(), start=True)
    phone = await ming.phone()
    with monkeypatch.context() as impatient:
        impatient.setattr(keeper, "PATIENCE", 0.05)
        hang()
        try:
            status, body = await ann.post("answers", PASS)
            assert (status, "the store does not answer" in body["error"]["message"]) == (503, True)
            await phone.catch_up()
            assert (phone.trouble, phone.news["prompt"]) == ("storage", None)
            assert refusal(await server.call("GET", "/healthz")) == (503, "storage")
        finally:
            mend()
    await eventually(lambda: server.node.keeper._busy_since is None)
    while (await server.call("GET", "/healthz"))[0] != 200:
        pass
    assert await ann.post("answers", PASS) == (200, {})
    await server.wait(5)
    await phone.catch_up()
    assert (phone.trouble, phone.news["prompt"]["id"], phone.news["prompt"]["kind"]) == (None, 1, "turn")


async def test_a_disk_that_hangs_is_told_and_its_late_write_is_not_played_twice(server, monkeypatch):
    may_end, commit = threading.Event(), server.store.commit

    def hang():
        monkeypatch.setattr(server.store, "commit", lambda writes: (may_end.wait(PATIENCE), commit(writes))[-1])

    await hang_and_mend(server, monkeypatch, hang, may_end.set)


@pytest.mark.slow
async def test_a_postgresql_that_hangs_is_told(server, monkeypatch, database):
    await server.restart(database=database, shared_guides=True)
    backend = server.store._db.info.backend_pid
    hang, mend = (lambda sign=sign: os.kill(backend, sign) for sign in (signal.SIGSTOP, signal.SIGCONT))
    await hang_and_mend(server, monkeypatch, hang, mend)


@pytest.mark.slow
def test_a_file_that_cannot_be_written_in_full_is_named(tmp_path):
    def run(*args):
        limited = ["sh", "-c", 'ulimit -f 8 && exec "$@"', "sh", sys.executable, "-B", "-m", "nightcoach", *args]
        variables = os.environ | NO_CERTIFICATES | {"TMPDIR": str(tmp_path)}
        done = subprocess.run(limited, capture_output=True, text=True, env=variables)
        (line,) = done.stderr.splitlines()
        assert (done.returncode, "too large" in line) == (2, True), line
        return line

    shutil.copy(FROZEN / "store-1.sqlite", tmp_path / sqlite.FILE_NAME)
    assert f"cannot write {tmp_path / 'copy'}" in run("backup", tmp_path / "copy", "--data", tmp_path)
    assert f"cannot write {tmp_path}" in run("restore", FROZEN / "store-1.sqlite", "--data", tmp_path / "new")
    assert str(tmp_path / "new" / sqlite.FILE_NAME) in run(
        "serve", "--host", "127.0.0.1", "--port", "0", "--data", tmp_path / "new"
    )
