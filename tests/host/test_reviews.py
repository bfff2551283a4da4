"""The review of a finished game, and trying one of its moments again."""

import msgspec

import nightcoach
from nightcoach.host import reviews
from nightcoach.review import review
from tests.host.places import Seat, refusal
from tests.tables.positions import won_by_declaring


async def finished(server):
    """All three pass, and then seat 0 declares."""
    ann, ming, cy = await server.table(3, guide=won_by_declaring(), start=True)
    for seat in (ann, ming, cy):
        await seat.answer("pass")
    await ann.answer("declare")
    # A review is of a past game or of a record, and there is neither before the end.
    assert (await ann.view())["table"]["past"] == []
    assert refusal(await ann.get("record")) == (403, "record_secret")
    await ann.answer("name")
    return f"/api/games/{(await ann.view())['table']['past'][-1]['id']}"


async def test_a_review_comes_in_pieces_and_only_of_a_finished_game(server, monkeypatch):
    monkeypatch.setattr(reviews, "PIECE", 2)
    link = await finished(server)
    _, record = await server.call("GET", f"{link}/record")
    whole = msgspec.json.decode(msgspec.json.encode(review(record, 0)))
    assert whole["total"] == 3
    for _ in range(3):
        status, last = await server.call("GET", f"{link}/review?seat=0")
        assert (status, last["decisions"]) == (200, whole["decisions"][: len(last["decisions"])])
    assert last == whole
    assert refusal(await server.call("GET", f"{link}/review")) == (400, "bad_request")
    assert refusal(await server.call("GET", f"{link}/review?seat=3")) == (400, "bad_record")
    running = record | {"inputs": record["inputs"][:-1], "result": None}
    _, refused = await server.call("POST", "/api/replays/review?seat=0", running)
    assert refused["error"]["reason"] == "unfinished"


async def test_a_moment_is_tried_again_at_a_table_that_counts_for_nothing(server):
    link = await finished(server)
    _, record = await server.call("GET", f"{link}/record")
    before = len(record["inputs"]) - 4
    wish = {"seat": 1, "input": before, "name": "Di"}
    assert refusal(await server.call("POST", f"{link}/practice", wish | {"seat": 2})) == (400, "bad_record")
    assert refusal(await server.call("POST", f"{link}/practice", wish | {"input": 999})) == (400, "bad_record")
    assert refusal(await server.call("POST", f"{link}/practice", wish | {"name": " "})) == (400, "name_blank")
    status, opened = await server.call("POST", f"{link}/practice", wish)
    assert status == 201

    di = Seat(server, opened["code"], opened["token"])
    view = await di.view()
    then = nightcoach.replay(record | {"inputs": record["inputs"][:before], "result": None})
    assert view["observation"] == then.observe(1).to_json()
    assert [seat["name"] for seat in view["table"]["seats"]] == [None, "Di", None]
    assert refusal(await di.post("tickets", {"seat": 0})) == (403, "locked")
    await di.answer("attack", 0)
    await server.restart()
    await di.do("stand_in", seat=1, on=True)
    await di.do("skip")
    await server.wait(1)
    table = (await di.view())["table"]
    assert table["practice"]
    assert [credit["counts"] for credit in table["past"][-1]["credits"]] == [False]
    _, tried = await di.get("record")
    assert tried["inputs"][:before] == record["inputs"][:before]
    assert nightcoach.replay(tried).result
    await di.do("start")
    assert not (await di.view())["table"]["practice"]
