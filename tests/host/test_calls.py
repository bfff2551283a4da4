"""The routes that scripts rely on."""

import json
import random

import pytest

import nightcoach
from nightcoach.kernel.registry import GAMES
from tests.host.places import refusal
from tests.tables.positions import coach, won_by_declaring


@pytest.mark.parametrize("game", GAMES)
async def test_a_whole_game_is_played_with_the_routes_alone(server, game):
    seats = await server.table(2, game=game, players=3, options={"max_turns": 4}, start=True)
    assert refusal(await seats[0].get("record")) == (403, "record_secret")
    dice, ids = random.Random(1), ([], [])
    while not (await seats[0].view())["result"]:
        for seat, seen in zip(seats, ids, strict=True):
            if prompt := (await seat.view())["prompt"]:
                seen.append(prompt["id"])
                await seat.answer(*dice.choice(prompt["choices"]))
        await server.wait(1)
    _, record = await seats[0].anyone.get("record")
    replayed = nightcoach.replay(record)
    assert record["seed"] is None
    for index, seat in [*enumerate(seats), (None, seats[0].anyone)]:
        view = await seat.view()
        assert view["seat"] == index
        assert view["observation"] == replayed.observe(index).to_json()
        assert view["result"] == {"winners": list(replayed.result.winners), "points": list(replayed.result.points)}
    assert all(seen == sorted(set(seen)) for seen in ids)


async def test_before_the_start_the_view_has_no_game(server):
    _, guest = await server.table(2)
    view = await guest.view()
    assert (view["seat"], view["prompt"], view["result"], view["observation"]) == (1, None, None, None)
    assert [seat["name"] for seat in view["table"]["seats"]] == ["Ann", "小明", None]
    assert refusal(await guest.get("record")) == (404, "no_game")
    assert refusal(await guest.post("answers", {"prompt": 1, "choice": ["pass"]})) == (409, "not_playing")


async def test_only_the_host_starts_and_only_once(server):
    host, guest = await server.table(2)
    assert refusal(await guest.post("start")) == (403, "not_host")
    assert refusal(await host.anyone.post("start")) == (401, "no_token")
    assert await host.post("start") == (200, {})
    assert refusal(await host.post("start")) == (409, "game_running")
    assert refusal(await host.anyone.post("seats", {"name": "Late"})) == (409, "game_running")


async def test_a_seat_is_refused_with_the_reason(server):
    host, _ = await server.table(2)
    assert refusal(await host.anyone.post("seats", {"name": "ann"})) == (409, "name_taken")
    assert refusal(await host.anyone.post("seats", {"name": " "})) == (400, "name_blank")
    assert refusal(await host.anyone.post("seats", {"name": "\ud800"})) == (400, "bad_request")
    assert (await host.anyone.post("seats", {"name": "<b>Ann</b>"}))[0] == 201
    assert refusal(await host.anyone.post("seats", {"name": "Di"})) == (409, "table_full")


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"game": "chess"}, "game"),
        ({"players": 11}, "players"),
        ({"players": True}, "players"),
        ({"players": 10**30}, "players"),
        ({"options": {"smugling": True}}, "smugling"),
        ({"options": {"first": 3}}, "first"),
        ({"options": {"basic": 1}}, "basic"),
        ({"clock": "fast"}, "clock"),
        ({"name": "x" * 101}, "name"),
        ({"seed": 7}, "seed"),
        ({"guide": {"position": {"hands": 3}}}, "hands"),
    ],
)
async def test_a_wrong_table_is_refused_naming_the_cause_and_nothing_is_stored(server, change, named):
    status, body = await server.call("POST", "/api/tables", {"game": "coach", "players": 3, "name": "Ann"} | change)
    assert status == 400
    assert named in body["error"]["message"]
    assert await server.hall.services.store.count_tables() == 0


async def test_the_same_answer_again_does_nothing_and_another_is_too_late(server):
    ann, ming, cy = await server.table(3, guide=coach(), start=True)
    first = {"prompt": 1, "choice": ["pass"]}
    assert await ann.post("answers", first) == (200, {})
    await ming.answer("pass")
    await cy.answer("pass")
    for restart in (False, True):
        if restart:
            await server.restart()
        before = await ann.view()
        assert before["prompt"]["id"] == 2
        assert await ann.post("answers", first) == (200, {})
        assert refusal(await ann.post("answers", {"prompt": 1, "choice": ["attack", 1]})) == (409, "too_late")
        assert refusal(await ann.post("answers", {"prompt": 3, "choice": ["pass"]})) == (409, "too_late")
        assert await ann.view() == before


@pytest.mark.parametrize(
    "choice", [["attack", 0], ["attack", True], ["attack", 1.0], ["attack", "1"], [], "pass", None, [["pass"]]]
)
async def test_an_answer_that_is_not_on_offer_changes_nothing(server, choice):
    ann, _ = await server.table(2, guide=coach(), start=True)
    before = await ann.view()
    assert refusal(await ann.post("answers", {"prompt": 1, "choice": choice}))[0] == 400
    assert await ann.view() == before


async def test_the_last_answer_of_a_game_can_be_repeated_but_never_lands_in_the_rematch(server):
    ann, _ = await server.table(2, guide=won_by_declaring(), options={"first": 0}, start=True)
    await ann.answer("declare")
    await ann.answer("name")
    assert await ann.post("answers", {"prompt": 2, "choice": ["name"]}) == (200, {})
    assert refusal(await ann.post("answers", {"prompt": 2, "choice": ["name", 1]})) == (409, "too_late")
    await ann.post("start")
    await server.restart()
    assert await ann.post("answers", {"prompt": 2, "choice": ["name"]}) == (200, {})
    assert (await ann.view())["prompt"]["id"] == 3
    assert refusal(await ann.post("answers", {"prompt": 1, "choice": ["pass"]})) == (409, "too_late")
    assert refusal(await ann.get("record")) == (403, "record_secret")


async def test_a_token_works_at_its_own_table_only(server):
    (ann,), (other,) = await server.table(), await server.table()
    other.token = ann.token
    assert refusal(await other.get("view")) == (401, "bad_token")
    assert (await server.call("GET", f"/api/tables/{ann.code}/view?token={ann.token}"))[1]["seat"] is None


async def test_a_code_works_however_it_is_typed(server):
    (ann,) = await server.table()
    code = ann.code
    for ann.code in (f" {code.lower()} ", "".join(chr(ord(letter) + 0xFEE0) for letter in code)):
        assert (await ann.view())["table"]["code"] == code


@pytest.mark.parametrize(
    ("method", "path", "outcome"),
    [
        ("GET", "/api/tables/BCDFG/view", (404, "no_table")),
        ("GET", "/api/tables/%ff%00/view", (404, "no_table")),
        ("GET", "/api/nothing", (404, "not_found")),
        ("POST", "/api/tables", (400, "bad_request")),
    ],
)
async def test_every_refusal_has_the_same_shape(server, method, path, outcome):
    assert refusal(await server.call(method, path)) == outcome


async def test_a_position_that_would_give_a_huge_prompt_is_refused_and_nothing_is_stored(server):
    hand = ["defense", "investigation", "vampire", "villager"] * 24
    position = {"turn": 0, "hands": [hand, ["villager"], ["villager"]], "events": ["flood"]}
    table = {"game": "town", "players": 3, "name": "Ann", "options": {"events": True}, "guide": {"position": position}}
    status, body = await server.call("POST", "/api/tables", table)
    assert (status, body["error"]["code"]) == (400, "bad_setup")
    assert "at most" in body["error"]["message"]
    assert await server.hall.services.store.count_tables() == 0


async def test_a_claim_reaches_everybody_once_and_outlasts_a_restart(server):
    ann, ming = await server.table(2, guide=coach(), level="hard", start=True)
    phone = await ming.phone()
    await ann.do("claim", kind="do_you_have", target=2)
    await server.wait(1)
    heard = [json.loads(frame)["news"]["remarks"] for frame in await phone.catch_up() if "remarks" in frame]
    question, answer = (said for remarks in heard for said in remarks)
    assert (question["kind"], answer["seat"], answer["target"]) == ("do_you_have", 2, 0)
    await server.restart(shared_guides=True)
    assert (await ann.anyone.view())["remarks"] == [question, answer]
    back = await ming.phone(game=1, remarks=1)
    assert (back.news["first_remark"], back.news["remarks"]) == (1, [answer])
