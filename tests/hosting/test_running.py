"""What an operator relies on: health, metrics, the log, proxies, settings and a clean stop."""

import asyncio
import json
import logging
import os
import socket
import threading
from pathlib import Path

import aiohttp
import pytest

import nightcoach
from nightcoach.cli import main, serve
from nightcoach.games.coach import events
from nightcoach.server import Settings, logs, node
from nightcoach.server.proxies import client_address
from nightcoach.storage import StorageError
from tests.host.places import PATIENCE, eventually, refusal
from tests.hosting.node import samples
from tests.hosting.programs import free_port
from tests.tables.positions import PLAIN, coach
from tools.workspace import ROOT

PASS = {"prompt": 1, "choice": ["pass"]}


def held(monkeypatch, store, method):
    """Makes a method of the store wait. Gives two events: it has been called, and it may go on."""
    begun, may_end, call = threading.Event(), threading.Event(), getattr(store, method)
    monkeypatch.setattr(store, method, lambda *args: (begun.set(), may_end.wait(PATIENCE), call(*args))[-1])
    return begun, may_end


async def scrape(server):
    async with server.http.get(f"http://127.0.0.1:{server.hall.settings.metrics_port}/metrics") as response:
        return await response.text()


async def test_health_fails_when_the_store_hangs_and_checks_do_not_pile_up(server, monkeypatch):
    checks = []
    monkeypatch.setattr(server.store, "check", checks.append)
    _, may_end = held(monkeypatch, server.store, "check")
    with monkeypatch.context() as impatient:
        impatient.setattr(node, "CHECK_WITHIN", 0.01)
        for _ in range(3):
            assert refusal(await server.call("GET", "/healthz")) == (503, "storage")
    may_end.set()
    await server.wait(0)
    assert len(checks) == 1


async def test_metrics_count_what_happens_on_a_private_port(server, monkeypatch):
    await server.restart(metrics_port=free_port(), shared_guides=True)
    assert server.hall.settings.metrics_host == "127.0.0.1"
    assert refusal(await server.call("GET", "/metrics")) == (404, "not_found")
    ann, ming = await server.table(2, guide=coach(), start=True)
    await ming.phone()
    before = samples(await scrape(server))
    await ann.answer("pass")

    def fail(_):
        raise StorageError("disk I/O error")

    monkeypatch.setattr(server.store, "commit", fail)
    await ming.post("answers", PASS)
    after = samples(await scrape(server))
    assert (after["nightcoach_tables"], after["nightcoach_connections"]) == (1, 1)
    counted = {"writes_total": 1, "commit_failures_total": 1, "commit_seconds_count": 2, "responses_total 503": 1}
    assert {name: after[key := f"nightcoach_{name}"] - before.get(key, 0) for name in counted} == counted


async def test_metrics_are_the_same_whoever_holds_the_priest(server):
    seen = []
    for professions in (PLAIN[:3], [*PLAIN[:2], "priest"]):
        await server.restart(metrics_port=free_port(), shared_guides=True)
        ann, ming = await server.table(2, guide=coach(professions=professions), start=True)
        await ann.answer("attack", 1)
        await ming.answer("pass")
        await server.wait(10)
        page = await scrape(server)
        assert not [secret for secret in (ann.code, ann.token, "Ann", "priest") if secret in page]
        timeless = {name: n for name, n in samples(page).items() if "seconds" not in name and "created" not in name}
        seen.append({name: n for name, n in timeless.items() if name.startswith("nightcoach")})
    assert seen[0] == seen[1]
    assert seen[0]["nightcoach_writes_total"] > 3


@pytest.mark.parametrize("style", ["text", "json"])
async def test_a_fault_is_logged_without_its_cards_and_its_record_is_kept_apart(server, monkeypatch, caplog, style):
    faults, hand = server.folder / "faults", "goblet"

    def throw(*_):
        raise KeyError(hand)

    ann, _ = await server.table(2, guide=coach(), start=True)
    with monkeypatch.context() as broken:
        broken.setattr(events.Attacked, "apply", throw)
        await ann.post("answers", {"prompt": 1, "choice": ["attack", 1]})
    (line,) = "\n".join(map(logs.Discreet(style, faults).format, caplog.records)).splitlines()
    assert all(part in line for part in (ann.code, "KeyError", "test_running.py"))
    assert hand not in line
    record, traceback = sorted(faults.iterdir())
    assert record.name in line
    assert hand in traceback.read_text(encoding="utf-8")
    assert nightcoach.replay(nightcoach.read_record(record.read_bytes())).prompts[0].kind == "priest"
    assert os.name == "nt" or record.stat().st_mode & 0o777 == 0o600
    assert style == "text" or json.loads(line)["record"] == str(record)


async def test_asyncios_own_report_of_a_failed_task_names_no_card(tmp_path, caplog):
    async def throw():
        raise KeyError("goblet")

    await asyncio.wait([asyncio.create_task(throw())])
    await eventually(lambda: "goblet" in caplog.text)
    (report,) = [record for record in caplog.records if "goblet" in record.getMessage()]
    assert "goblet" not in logs.Discreet("json", tmp_path).format(report)


def test_faults_do_not_fill_the_disk_and_are_logged_even_if_it_is_full(tmp_path, monkeypatch):
    monkeypatch.setattr(logs, "KEPT_FILES", 3)
    record = logging.makeLogRecord({"msg": "one\rline \x1b[2J", "exc_info": (KeyError, KeyError("goblet"), None)})
    lines = [logs.Discreet("text", tmp_path).format(record) for _ in range(5)]
    assert len(list(tmp_path.iterdir())) == 3
    assert Path(lines[-1].partition("traceback: ")[2]).exists()
    assert r"one\rline \x1b[2J" in lines[-1]
    line = json.loads(logs.Discreet("json", next(tmp_path.iterdir()) / "faults").format(record))
    assert (line["error"], "unsaved" in line) == ("KeyError", True)


@pytest.mark.parametrize(
    ("peer", "forwarded", "proxies", "client"),
    [
        ("127.0.0.1", ["203.0.113.7"], "", "127.0.0.1"),
        ("198.51.100.1", ["203.0.113.7"], "127.0.0.1", "198.51.100.1"),
        ("127.0.0.1", [], "127.0.0.1", "127.0.0.1"),
        ("127.0.0.1", ["192.0.2.1, 203.0.113.7"], "127.0.0.1", "203.0.113.7"),
        ("127.0.0.1", ["192.0.2.1", "203.0.113.7,10.1.2.3"], "127.0.0.1, 10.0.0.0/8", "203.0.113.7"),
        ("127.0.0.1", ["203.0.113.7, unknown"], "127.0.0.1", "127.0.0.1"),
        ("::ffff:127.0.0.1", ["::ffff:203.0.113.7"], "127.0.0.1", "203.0.113.7"),
        ("::1", ["2001:db8:1:2:3:4:5:6"], "::1", "2001:db8:1:2::/64"),
        ("::1", ["203.0.113.7"], "127.0.0.1", "::1"),
    ],
)
def test_a_forwarded_address_is_believed_only_from_a_named_proxy(peer, forwarded, proxies, client):
    assert client_address(peer, forwarded, proxies) == client


@pytest.mark.parametrize(("proxies", "neighbour"), [("127.0.0.1", "no_table"), ("", "too_many_guesses")])
async def test_behind_a_named_proxy_a_guesser_spends_only_his_own_guesses(server, proxies, neighbour):
    await server.restart(proxies=proxies, rate_scale=0.01)

    async def guess(address):
        return refusal(await server.call("GET", "/api/tables/BCDFG/view", headers={"X-Forwarded-For": address}))[1]

    assert [await guess("203.0.113.7") for _ in range(4)][-1] == "too_many_guesses"
    assert await guess("203.0.113.8") == neighbour


async def refuses_connections(server):
    async with asyncio.timeout(PATIENCE):
        while True:
            try:
                (await asyncio.open_connection("127.0.0.1", server.port))[1].close()
            except ConnectionError:
                return


async def test_stopping_acknowledges_the_answer_that_is_being_stored(server, monkeypatch):
    ann, ming = await server.table(2, guide=coach(), start=True)
    begun, may_end = held(monkeypatch, server.store, "commit")
    async with aiohttp.ClientSession() as server.http:
        phone = await ann.phone()
        server.phones.clear()
        answering = asyncio.create_task(phone.do("answer", **PASS))
        await eventually(begun.is_set)
        stopping = asyncio.create_task(server.stop())
        await refuses_connections(server)
        may_end.set()
        assert await answering is None
        await phone.until("closed")
        await stopping
    assert phone.closed == "elsewhere"
    await server.start()
    assert (await ming.view())["prompt"]["kind"] == "turn"


async def test_stopping_waits_for_a_request_that_is_still_arriving(server):
    ann, _ = await server.table(2, guide=coach(), start=True)
    body = json.dumps(PASS)
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    head = f"POST /api/tables/{ann.code}/answers HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {ann.token}\r\n"
    writer.write(f"{head}Content-Length: {len(body)}\r\nExpect: 100-continue\r\n\r\n".encode())
    assert b"100 Continue" in await reader.readuntil(b"\r\n\r\n")
    stopping = asyncio.create_task(server.stop())
    await refuses_connections(server)
    writer.write(body.encode())
    assert b"200 OK" in await reader.readline()
    writer.close()
    await stopping


def test_every_setting_of_an_operator_has_a_flag_and_a_line_in_the_manual():
    names = set(Settings.__struct_fields__) - {"pace", "shared_guides"}
    assert names == set(serve.serve.__annotations__) - {"context", "load", "lang", "return"}
    manual = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
    assert [name for name in names if f"| `--{name.replace('_', '-')}" not in manual] == []


@pytest.fixture
def complaint(tmp_path, capsys):
    def complaint(*flags):
        with pytest.raises(SystemExit, match="2"):
            main(["serve", "--host", "127.0.0.1", "--port", "0", "--data", str(tmp_path), *flags])
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return complaint


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--log", "xml"], "--log cannot be xml. Expected text or json."),
        (["--max-tables", "0"], "--max-tables cannot be 0."),
        (["--proxies", "nginx"], "'nginx' does not appear to be"),
        (["--port", "8000", "--metrics-port", "8000"], "a port of their own"),
        (["--database", "mysql://ann:hunter2@127.0.0.1/club"], "must look like postgresql://"),
    ],
)
def test_a_wrong_flag_is_named(complaint, flags, cause):
    line = complaint(*flags)
    assert cause in line
    assert "hunter2" not in line


def test_a_wrong_or_misspelt_variable_is_named(complaint, monkeypatch):
    monkeypatch.setenv("NIGHTCOACH_PASWORD", "x")
    monkeypatch.setenv("NIGHTCOACH_CACHE", "x")
    monkeypatch.setenv("NIGHTCOACH_GAME_DAYS", "a year")
    assert "NIGHTCOACH_GAME_DAYS cannot be a year." in complaint()
    assert Settings.unknown_variables() == ["NIGHTCOACH_PASWORD"]


def test_a_busy_metrics_port_is_named_as_such(complaint):
    with socket.create_server(("127.0.0.1", 0)) as other:
        assert "such as --metrics-port" in complaint("--metrics-port", str(other.getsockname()[1]))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgresql://nightcoach:hunter2@127.0.0.1:{port}/nowhere", 'database "nowhere" does not exist'),
        ("postgresql://nobody:hunter2@127.0.0.1:{port}/postgres", 'role "nobody" does not exist'),
        ("postgresql://nightcoach:hunter2%zz@127.0.0.1:{port}/postgres", "percent-encode"),
        ("postgresql://nightcoach:x@hunter2@127.0.0.1:{port}/postgres", "percent-encode"),
        ("postgresql://nightcoach:hunter2/x@127.0.0.1:{port}/postgres", "percent-encode"),
        ("postgresql://nightcoach:hunter2@127.0.0.1:{closed}/postgres", "Connection refused"),
    ],
)
def test_a_database_that_cannot_be_used_gets_one_line_without_its_password(complaint, postgres, url, cause):
    line = complaint("--database", url.format(port=postgres.port, closed=free_port()))
    assert cause in line
    assert "hunter2" not in line
