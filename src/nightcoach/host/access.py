"""The way from a code and a token to a table, and from a command to its effect, with what each costs the caller."""

from nightcoach.host.calls import Call, Caller
from nightcoach.host.hall import Hall
from nightcoach.host.room import Room
from nightcoach.tables import Refusal, Table, conduct
from nightcoach.tables.commands import Answer, Command, Hold, Hurry, MakeClaim, Nudge, Say
from nightcoach.tables.names import read_code
from nightcoach.tables.refusal import no_table


async def room_for(call: Call, key: str | None) -> Room:
    return await find_room(call.hall, call.caller, call.parts["code"], key)


async def find_room(hall: Hall, caller: Caller, typed: str, key: str | None) -> Room:
    """The table with this code, where the key, if there is one, has a seat.

    A caller who guesses too much is told nothing more, of right codes either; those who have seats play on.
    """
    code = read_code(typed)
    try:
        if code is None:
            raise no_table()
        if key is None:
            caller.check("guesses")
        room = hall.room(code)
        await room.read(lambda table, _: key is None or table.seat_of(key))
    except Refusal as refusal:
        if refusal.code in ("no_table", "bad_token"):
            caller.spend("guesses")
        raise
    caller.spend("messages", key or (code, caller.address))
    return room


async def carry_out(caller: Caller, room: Room, key: str, command: Command) -> None:
    match command:
        case Answer() | Hold() | Hurry():
            pass
        case Say() | MakeClaim():
            caller.spend("chat", key)
        case Nudge():
            caller.spend("nudges", key)
        case _:
            caller.spend("commands", key)

    def act(table: Table, now: float) -> None:
        conduct.obey(table, key, command, now)

    await room.change(act)
