"""The calls behind the editor of house rules, and the sheets to print."""

import pytest

from tests.host.places import refusal


async def read(server, game, text):
    status, body = await server.call("POST", f"/api/parts/{game}/house/file?name=ours.toml", data=text.encode())
    return body if status == 200 else (body["error"]["reason"], body["error"]["arguments"])


async def test_the_form_has_every_limit_and_the_ready_sets(server):
    _, form = await server.call("GET", "/api/parts/town/house")
    assert {"name": "draw", "printed": 2, "low": 1, "high": 4} in form["numbers"]
    assert [card["chapter"] for card in form["cards"] if card["id"] in ("spy", "flood")] == ["mayors", "optional"]
    assert form["ready"]["balanced"]


async def test_a_house_is_checked_for_its_table(server):
    options = {"house": {"First_Hand": 10, "draw": 2, "defense": {"count": 0}}}
    _, sound = await server.call("POST", "/api/parts/town/house", {"options": options, "players": 7})
    assert sound == {"house": {"first_hand": 10, "defense": {"count": 0}}, "packs": []}
    _, refused = await server.call("POST", "/api/parts/town/house", {"options": options, "players": 8})
    assert refused["error"]["arguments"] == {"key": "house.first_hand", "low": 0, "high": 8}


async def test_a_file_is_read_or_its_fault_is_named(server):
    assert (await read(server, "town", "\ufeffHand-Limit\xa0= 6\r\n# 注\rdraw = 2"))["house"] == {"hand_limit": 6}
    assert await read(server, "town", "draw = 3\ndraw") == ("house_file_syntax", {"file": "ours.toml", "line": 2})
    assert await read(server, "town", "drav = 3") == ("house_misspelt", {"key": "drav", "nearest": "draw"})
    assert await read(server, "coach", "[spy]\ncards = 2") == ("house_other_game", {"game": "town"})


@pytest.mark.parametrize(("game", "wish"), [("coach", {}), ("town", {"options": {"house": {"draw": 9}}})])
async def test_sheets_are_refused_for_a_published_game_or_a_wrong_house(server, game, wish):
    assert refusal(await server.call("POST", f"/api/parts/{game}/sheets", wish)) == (400, "bad_setup")


async def test_sheets_have_their_pictures_and_gaps_for_their_words(server):
    _, sheets = await server.call("POST", "/api/parts/town/sheets", {"extent": "light", "backs": False})
    assert sheets["html"].count("<image ") >= 40 and 'data-say="town-mayor-spy.does"' in sheets["html"]
