"""The calls of those at a table: commands, and what they may see of the game."""

from typing import Any

from nightcoach import Observation, bots
from nightcoach.host.access import carry_out, room_for
from nightcoach.host.calls import Call, Reply, Routes
from nightcoach.host.game_calls import stored_record
from nightcoach.host.lacking import Lacking
from nightcoach.host.protocol import Hint, NewAnswer, NotebookAt, SeatsEye
from nightcoach.tables import Refusal, Table, showing
from nightcoach.tables.commands import Always, Answer, Command, Plan, Start

routes = Routes()


@routes.at("POST", "tables/{code}/start")
async def start(call: Call) -> Reply:
    return await _command(call, call.needed_key(), Start())


@routes.at("POST", "tables/{code}/answers")
async def answer(call: Call) -> Reply:
    key, given = call.needed_key(), call.read(NewAnswer)
    return await _command(call, key, Answer(given.prompt, given.choice))


@routes.at("POST", "tables/{code}/commands")
async def command(call: Call) -> Reply:
    any_command: Any = Command
    return await _command(call, call.needed_key(), call.read(any_command))


@routes.at("GET", "tables/{code}/view")
async def view(call: Call) -> Reply:
    key = call.key()
    room = await room_for(call, key)

    def look(table: Table, now: float) -> Reply:
        seat = None
        if key is not None:
            seat = table.seat_of(key)
            table.presence.heard(key, now)
        around = (room.audience.view(table, now), showing.chat(table, 0))
        observation = showing.observation(table, seat)
        if observation is None:
            return Reply.of(SeatsEye(seat, None, None, None, None, *around))
        news = showing.Bulletin(table).news(seat, table.state.number, observation.event_count)
        assert news
        game = (news.prompt, news.result, observation.to_json(), news.waiting)
        return Reply.of(SeatsEye(seat, *game, *around, news.remarks))

    return await room.read(look, whole_game=True)


@routes.at("GET", "tables/{code}/hint")
async def hint(call: Call) -> Reply:
    key = call.needed_key()
    room = await room_for(call, key)
    call.caller.spend("commands", key)
    number, counted, (prompt, observation) = await room.read(
        lambda table, _: (table.state.number, table.state.daily, showing.hint_wanted(table, table.seat_of(key)))
    )
    advice = await room.advice.of(bots.hint, (number, prompt), observation)
    if counted:
        await room.change(lambda table, _: table.count_hint(prompt))
    return Reply.of(Hint(prompt, advice.choice, advice.reason, advice.args))


@routes.at("GET", "tables/{code}/notebook")
async def notebook(call: Call) -> Reply:
    key = call.key()
    room = await room_for(call, key)

    def look(table: Table, _: float) -> tuple[int, Observation[Any], bool]:
        observation = showing.observation(table, None if key is None else table.seat_of(key))
        if observation is None:
            raise Refusal("not_playing", "no game is running at this table")
        return table.state.number, observation, table.state.setup.from_memory

    number, observation, from_memory = await room.read(look)
    at = observation.event_count
    return Reply.of(
        NotebookAt(at, None if from_memory else await room.advice.of(bots.notebook, (number, at), observation))
    )


@routes.at("GET", "tables/{code}/record")
async def record(call: Call) -> Reply:
    try:
        room = await room_for(call, call.key())
    except Lacking as lacking:
        if lacking.finished is None:
            raise
        return Reply(200, await stored_record(call, lacking.finished))
    return await room.read(lambda table, _: Reply.of(showing.record(table)), whole_game=True)


async def _command(call: Call, key: str, command: Command) -> Reply:
    room = await room_for(call, key)
    # Coming back from being away is public, and would give a silent answer away.
    if not isinstance(command, Answer | Plan | Always):
        await room.read(lambda table, now: table.presence.heard(key, now))
    await carry_out(call.caller, room, key, command)
    return Reply.of({})
