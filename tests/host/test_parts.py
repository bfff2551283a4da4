"""What the app is given of outside games, of packs and of a table's own numbers."""

import shutil
import sys

import pytest

from nightcoach.host import parts
from nightcoach.text.belongings import MAX_PICTURE
from tests.host.places import refusal
from tests.plugins.loading import EXAMPLES, loaded


@pytest.fixture
def examples():
    with loaded(EXAMPLES / "liars_dice"), loaded(EXAMPLES / "night_market"):
        yield


async def get(server, path):
    status, body = await server.call("GET", f"/api/{path}")
    assert status == 200, body
    return body


async def test_the_server_tells_each_games_packs_bots_and_guide(examples, server):
    games = {
        game["id"]: (game["packs"], game["bots"], game["guide"]) for game in (await get(server, "server"))["games"]
    }
    assert games == {
        "coach": ([], True, True),
        "town": (["night_market"], True, True),
        "liars_dice": ([], False, False),
    }


async def test_titles_come_alone_and_a_pack_comes_whole(examples, server):
    titles = (await get(server, "parts?language=zh-Hant"))["words"]
    assert "game-liars_dice = 大話骰\n    .short" in titles
    assert "town-pack-night_market = 夜市\n    .does" in titles
    assert "-rule-" not in titles
    assert (
        "town-mayor-gambler = 赌徒"
        in (await get(server, "parts/town/words?packs=night_market&language=zh-Hans"))["words"]
    )
    assert len((await get(server, "parts/town/pictures?packs=night_market"))["pictures"]) == 5
    assert await get(server, "parts/town/pictures") == {"pictures": {}}
    for path in parts.paths():
        await get(server, path)


async def test_a_script_has_the_tables_own_numbers_and_cards(examples, server):
    options = {"packs": ["night_market"], "house": {"refusal": 3, "without": ["spy"]}}
    _, told = await server.call("POST", "/api/parts/town/script", {"options": options})
    assert told["script"]["numbers"]["game"]["refusal"] == 3
    mayors = told["script"]["rulebook"]["mayors"]
    assert "mayor-gambler" in mayors
    assert told["script"]["cards"]["mayor-spy"] not in mayors


async def test_a_layout_finds_what_is_secret_and_who_is_out(examples, server):
    assert (await get(server, "parts/liars_dice/script"))["layout"] == {
        "by_seat": ["left", "open.hands"],
        "seats": ["turn", "bid.seat"],
        "public": ["bid.count", "bid.face", "bid.seat", "in_all", "left", "turn"],
        "alive": "left",
        "verbs": {"bid": ["bid", "call"]},
    }


async def test_only_what_the_registry_has_is_given(examples, server):
    for path in ("parts/os/words", "parts/town/pictures?packs=../coach", "parts/town/words?packs=json"):
        assert refusal(await server.call("GET", f"/api/{path}")) == (404, "no_game")
    assert refusal(await server.call("GET", "/api/parts?language=../en")) == (400, "bad_request")
    wish = {"options": {"house": {"refusal": 99}}}
    assert refusal(await server.call("POST", "/api/parts/town/script", wish)) == (400, "bad_request")


async def test_one_language_serves_all_and_a_bad_file_is_left_out(server, tmp_path, monkeypatch):
    folder = shutil.copytree(EXAMPLES / "night_market", tmp_path / f"stalls_{type(server).__name__.lower()}")
    shutil.rmtree(folder / "text" / "en")
    (folder / "art" / "mayor" / "gambler.svg").write_bytes(b" " * (MAX_PICTURE + 1))
    (folder / "text" / "zh-Hans" / "old.ftl").write_bytes("旧".encode("gbk"))
    monkeypatch.setitem(sys.modules, "opencc", None)
    with loaded(folder) as name:
        assert (await get(server, "parts"))["words"].startswith(f"town-pack-{name} = Stalls ")
        for language in parts.LANGUAGES:
            assert "赌徒" in (await get(server, f"parts/town/words?packs={name}&language={language}"))["words"]
        assert "mayor/gambler" not in (await get(server, f"parts/town/pictures?packs={name}"))["pictures"]


async def test_a_house_brings_the_pack_whose_card_it_names(examples, server):
    options = {"house": {"without": ["gambler"]}}
    assert (await server.call("POST", "/api/parts/town/house", {"options": options}))[1]["packs"] == ["night_market"]
    _, refused = await server.call(
        "POST", "/api/tables", {"game": "town", "players": 2, "name": "A", "options": options}
    )
    assert refused["error"]["arguments"] == {"key": "gambler", "pack": "night_market"}
