"""`nightcoach serve`, as a host meets it."""

import json
import os
import re
import signal
import socket
import sys
from contextlib import closing
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from nightcoach.cli import main
from nightcoach.cli.welcome import welcome
from nightcoach.server import Settings, loops
from nightcoach.storage import SqliteStore
from nightcoach.text import catalog
from tests.server.process import server_process


def complaint(capsys, data, *flags):
    with pytest.raises(SystemExit) as stopped:
        main(["serve", "--host", "127.0.0.1", "--data", str(data), *flags])
    (line,) = capsys.readouterr().err.splitlines()
    assert stopped.value.code == 2
    return line


def test_a_busy_port_gets_one_helpful_line(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f"port {port} is in use by another program. Choose" in complaint(capsys, tmp_path, "--port", str(port))
    SqliteStore(tmp_path).close()


def test_a_folder_that_cannot_be_written_gets_one_helpful_line(tmp_path, capsys):
    (tmp_path / "file").touch()
    line = complaint(capsys, tmp_path / "file" / "数据", "--port", "0")
    assert "cannot write to" in line
    assert "--data" in line


def test_a_second_server_on_the_same_store_says_why_it_will_not_start(tmp_path, capsys):
    with closing(SqliteStore(tmp_path)):
        assert "another nightcoach server is already using" in complaint(capsys, tmp_path, "--port", "0")


@pytest.mark.parametrize(("flags", "named"), [(["--port", "70000"], "port"), (["--public-url", "example.org"], "URL")])
def test_a_wrong_setting_is_named(tmp_path, capsys, flags, named):
    assert named in complaint(capsys, tmp_path, *flags)


def test_flags_come_before_variables(monkeypatch):
    monkeypatch.setenv("NIGHTCOACH_PORT", "9000")
    monkeypatch.setenv("NIGHTCOACH_MAX_SPECTATORS", "7")
    assert (Settings.load(port=None).port, Settings.load(port=0).port, Settings.load().max_spectators) == (9000, 0, 7)


@pytest.mark.slow
@pytest.mark.parametrize(("encoding", "module"), [("utf-8", "█"), ("gbk", "##")])
def test_it_prints_the_address_and_a_qr_code_and_stops_cleanly(tmp_path, encoding, module):
    flags = ("--public-url", "https://example.org/games")
    with server_process(tmp_path / "牌桌", *flags, PYTHONIOENCODING=encoding) as (process, url):
        assert build_opener(ProxyHandler({})).open(f"{url}healthz").status == 200
        process.send_signal(signal.SIGTERM)
        printed = process.stdout.read().decode(encoding)
        assert process.wait() == 0 or sys.platform == "win32"
    assert "https://example.org/games/" in printed
    assert "牌桌" in printed
    assert printed.count(module) > 100


@pytest.mark.parametrize(("console", "module"), [("cp936", "##"), ("cp437", "█"), (None, "█")])
def test_a_console_that_draws_blocks_wide_gets_another_qr_code_and_all_hear_of_the_firewall(
    monkeypatch, capsys, console, module
):
    monkeypatch.setattr(os, "device_encoding", lambda _: console)
    welcome(catalog("en"), Settings(host="192.168.1.5"), 8000, [])
    printed = capsys.readouterr().out
    assert printed.count(module) > 50
    assert "firewall must let Python in on port 8000" in printed


def test_a_chinese_host_is_welcomed_in_chinese(capsys):
    welcome(catalog("zh"), Settings(host="192.168.1.5", data="数据"), 8000, [])
    printed = capsys.readouterr().out
    assert "手机请扫码，或打开 http://192.168.1.5:8000" in printed
    assert set(re.findall("[A-Za-z]{2,}", printed)) == {"http", "Python", "Ctrl"}


async def test_the_listener_of_windows_loop_outlives_a_failed_accept():
    outcomes = [OSError(64, "The specified network name is no longer available"), ("a phone", "its address")]

    async def accept(listener):
        outcome = outcomes.pop(0) if listener.fileno() != -1 else OSError("closed")
        if isinstance(outcome, OSError):
            raise outcome
        return outcome

    with socket.socket() as listener:
        assert await loops.persevering(accept)(listener) == ("a phone", "its address")
    with pytest.raises(OSError, match="closed"):
        await loops.persevering(accept)(listener)


@pytest.mark.slow
def test_a_broken_plugin_gets_one_line_and_the_other_games_are_served(tmp_path, capfd):
    (tmp_path / "dud.py").write_text("import a_library_that_is_not_there")
    (about := tmp_path / "dud-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: dud\nVersion: 1\n")
    (about / "entry_points.txt").write_text("[nightcoach.games]\ndud = dud:GAME\n")
    with server_process(tmp_path / "data", PYTHONPATH=str(tmp_path)) as (_, url):
        games = json.load(build_opener(ProxyHandler({})).open(f"{url}api/server"))["games"]
    assert {"coach", "town", "dud"} & {game["id"] for game in games} == {"coach", "town"}
    (line,) = capfd.readouterr().err.splitlines()
    assert "the game dud is broken" in line


PACK = """
from nightcoach.games.town.hooks import Mayor
from nightcoach.kernel.plugins import Pack

class Beadle(Mayor):
    also_defends_with = ("villager",)

PACK = Pack(__name__, game="town")
"""


@pytest.mark.slow
def test_a_loaded_pack_plays_and_its_table_waits_through_a_start_without_it(tmp_path):
    (pack := tmp_path / "parish").mkdir()
    (pack / "__init__.py").write_text(PACK)

    def ask(url, body=None, token=""):
        request = Request(url, body and json.dumps(body).encode(), {"Authorization": f"Bearer {token}"})
        try:
            return json.load(build_opener(ProxyHandler({})).open(request))
        except HTTPError as refused:
            return json.load(refused)

    options = {"mayors": True, "packs": ["parish"]}
    with server_process(tmp_path / "data", "--load", str(pack)) as (_, url):
        table = {"game": "town", "players": 3, "name": "Ann", "options": options, "guide": {"held": True}}
        code, token = ask(f"{url}api/tables", table).values()
        before = ask(f"{url}api/tables/{code}/view", token=token)["observation"]
    with server_process(tmp_path / "data") as (_, url):
        error = ask(f"{url}api/tables/{code}/commands", {"type": "abandon"}, token)["error"]
        assert (error["code"], error["reason"], error["arguments"]["name"]) == ("no_game", "pack", "parish")
    with server_process(tmp_path / "data", "--load", str(pack)) as (_, url):
        assert ask(f"{url}api/tables/{code}/view", token=token)["observation"] == before
        assert "choice" in ask(f"{url}api/tables/{code}/hint", token=token), "a worker has the pack too"
