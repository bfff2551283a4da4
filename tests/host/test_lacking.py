"""A table whose game has gone from the machine waits for it, and loses nothing."""

import itertools
import json
import re
import shutil
import sys
from contextlib import ExitStack

import pytest

from nightcoach.host import hall
from nightcoach.kernel import registry
from tests.host.places import refusal
from tests.host.plain import Plain
from tests.plugins.loading import EXAMPLES, loaded
from tests.tables.positions import coach, won_by_declaring

_variants = itertools.count()


def uninstall(monkeypatch, game, broken):
    monkeypatch.delitem(registry._rules, game)
    monkeypatch.delitem(registry._offers("game"), game)
    if broken:
        monkeypatch.setitem(registry._offers("game"), game, lambda: 1 / 0)


@pytest.fixture(autouse=True)
def games_in_their_order():
    offers = dict(registry._offers("game"))
    yield
    registry._offers("game").clear()
    registry._offers("game").update(offers)


@pytest.mark.parametrize("broken", [False, True])
async def test_its_tables_say_what_they_lack_and_go_on_when_it_is_back(server, monkeypatch, broken):
    ann, ming = await server.table(2, guide=coach(), start=True)
    await ann.answer("attack", 1)
    before = (await ming.view())["observation"]
    (won,) = await server.table(guide=won_by_declaring(), start=True)
    await won.answer("declare")
    await won.answer("name")
    game = (await won.view())["table"]["past"][0]["id"]
    _, record = await server.call("GET", f"/api/games/{game}/record")

    with monkeypatch.context() as missing:
        uninstall(missing, "coach", broken)
        await server.restart(down_for=100 * hall.DAY)
        await server.wait(hall.TIDY_EVERY)
        status, body = await won.get("view")
        assert (status, body["error"]["reason"]) == (404, "game")
        assert body["error"]["arguments"] == {"name": "coach", "games": game}
        assert (await ming.phone()).closed == "no_game"
        assert refusal(await ann.post("commands", {"type": "abandon"})) == (404, "no_game")
        assert refusal(await ann.get("record")) == (404, "no_game")
        assert await won.get("record") == await server.call("GET", f"/api/games/{game}/record") == (200, record)
        assert [game["id"] for game in (await server.call("GET", "/api/server"))[1]["games"]][:1] == ["town"]
        await server.table(game="town", start=True)

    await server.restart()
    assert (await ming.view())["observation"] == before


async def test_naming_code_does_not_load_it(server, tmp_path, monkeypatch):
    (tmp_path / "stowaway").mkdir()
    (tmp_path / "stowaway" / "__init__.py").write_text(f"open({str(tmp_path / 'loaded')!r}, 'w').close()")
    monkeypatch.syspath_prepend(tmp_path)
    (ann,) = await server.table(start=True)
    await ann.do("abandon")
    _, record = await ann.get("record")
    for name in ("stowaway", "stowaway:RULES", str(tmp_path / "stowaway"), "..stowaway"):
        for naming in ({"game": name}, {"options": {"packs": [name]}}):
            table = {"game": "coach", "players": 3, "name": "Ann"} | naming
            assert refusal(await server.call("POST", "/api/tables", table)) == (400, "bad_setup")
            assert refusal(await ann.post("commands", {"type": "configure"} | naming)) == (400, "bad_setup")
            file = json.dumps(record | naming).encode()
            assert refusal(await server.call("POST", "/api/replays", data=file)) == (400, "bad_record")
    assert "stowaway" not in sys.modules
    assert not (tmp_path / "loaded").exists()


@pytest.fixture
def variant(tmp_path):
    """Loads the example game under a new name, with one piece of its code replaced."""
    with ExitStack() as stack:

        def load(old, new):
            folder = shutil.copytree(EXAMPLES / "liars_dice", tmp_path / f"dice{next(_variants)}")
            for file in folder.glob("*.py"):
                code = file.read_text(encoding="utf-8").replace("liars_dice", folder.name)
                file.write_text(re.sub(old, new, code), encoding="utf-8")
            return stack.enter_context(loaded(folder))

        yield load


@pytest.mark.parametrize(
    "fault", [("RULES = ", "RULES = 1 / 0 or "), (r"Manifest\(__name__", r'\g<0>, talk="rules:NO"')]
)
async def test_a_broken_game_is_left_out_and_players_are_told_nothing_of_its_code(server, variant, fault):
    game = variant(*fault)
    _, info = await server.call("GET", "/api/server")
    assert [game["id"] for game in info["games"]] == ["coach", "town"]
    calls = {"tables": {"players": 2}, "daily": {"day": "2001-01-01"}}
    for path, body in calls.items():
        status, told = await server.call("POST", f"/api/{path}", {"game": game, "name": "Ann"} | body)
        assert (status, told["error"]["message"]) == (400, f"the game {game} is broken")


async def test_a_game_for_more_players_than_a_table_seats(server, variant):
    game = variant(r"players=range\(.*?\)", "players=range(2, 13)")
    assert (await server.call("GET", "/api/server"))[1]["games"][-1]["max_players"] == 10
    status, told = await server.call("POST", "/api/tables", {"game": game, "players": 11, "name": "Ann"})
    assert (status, told["error"]["message"]) == (400, "a table has at most 10 seats, not 11")


@pytest.mark.parametrize("server", [Plain], indirect=True)
@pytest.mark.parametrize(("bots", "refused"), [("None", (400, "bad_request")), ('"nowhere"', (404, "no_game"))])
async def test_a_hint_is_refused_where_no_bot_can_give_it(server, variant, bots, refused):
    game = variant(r"Manifest\(__name__", rf"\g<0>, bots={bots}")
    (ann,) = await server.table(game=game, options={"first": 0}, start=True)
    assert refusal(await ann.get("hint")) == refused
