"""Who may ask what of a table, and what it does."""

import re
from typing import assert_never

from msgspec.structs import replace

from nightcoach.bots.base import Claim
from nightcoach.tables import commands as c
from nightcoach.tables import daily, knocking, seating
from nightcoach.tables.names import checked_chat
from nightcoach.tables.refusal import Refusal
from nightcoach.tables.table import Table

_PHRASE = re.compile(r"[a-z0-9_-]{1,40}")


def obey(table: Table, key: str, command: c.Command, now: float) -> None:
    """Carry out the command of the person with this key, or raise `Refusal` and change nothing."""
    seat = table.seat_of(key)
    if isinstance(command, c.Answer):
        table.answer(seat, command.prompt, command.choice, now)
        return
    if isinstance(command, c.MakeClaim):
        _need_chat(table)
        table.claim(Claim(seat, command.kind, command.target, command.value), now)
        return
    state, person = table.state, seating.person_at(table.state, seat)
    if isinstance(command, c.Aimed):
        sitting_there = seating.seat_at(state, command.seat).entrant.person
        if command.person not in (None, sitting_there):
            raise Refusal("too_late", f"that person is no longer in seat {command.seat}", "moved_on")
    if isinstance(command, c.Dress | c.Configure):
        daily.check_level(state, command.level)
    match command:
        case c.Plan():
            if command.turn != table.running().play.game.turns:
                raise Refusal("too_late", f"turn {command.turn} is not this turn")
            person.plan, person.plan_turn = command.answers, command.turn
        case c.Always():
            table.running()
            person.always = command.answers
        case c.Hold() | c.Hurry() | c.FollowGuide():
            _obey_alone(table, command, now)
        case c.Nudge():
            _nudge(table, seat)
        case c.Wait():
            table.running().pacing.wait(now)
        case c.Pause():
            _pause(table, seat, command.paused)
        case c.StandIn():
            _stand_in(table, seat, command, now)
        case c.SetSpeed():
            state.setup = replace(state.setup, speed=command.speed)
        case c.Skip():
            table.skip()
        case c.Say():
            _say(table, seat, command)
        case c.KeepNotes():
            person.notes = command.notes
        case c.Dress():
            if command.seat != seat:
                table.need_host(seat, now)
                if seating.seat_at(state, command.seat).person and (command.name is not None or command.character):
                    raise Refusal("not_yours", "a person picks his own name and character")
            seating.dress(state, command)
        case c.Remove():
            _remove(table, seat, command.seat, now)
        case c.LetIn():
            knocking.answer(table, seat, command, now)
        case c.Configure() | c.Reorder() | c.PassHost() | c.Start() | c.Abandon():
            table.need_host(seat, now)
            _obey_host(table, seat, command, now)
        case _:
            assert_never(command)
    table.touch()


def _obey_host(
    table: Table, seat: int, command: c.Configure | c.Reorder | c.PassHost | c.Start | c.Abandon, now: float
) -> None:
    state = table.state
    match command:
        case c.Configure():
            clock = state.setup.clock
            seating.configure(state, command, table.to_lobby)
            if table.latest and state.setup.clock != clock:
                table.latest.play.opened = now
        case c.Reorder():
            seating.reorder(state, command.order, table.to_lobby)
        case c.PassHost():
            seating.person_at(state, command.seat)
            state.host = command.seat
            state.tell("hosting", state.seats[command.seat])
        case c.Start():
            seating.between_games(state)
            table.start(now, command.held)
        case c.Abandon():
            if state.phase == "playing":
                state.tell("abandoned", state.seats[seat])
            table.to_lobby()


def _obey_alone(table: Table, command: c.Hold | c.Hurry | c.FollowGuide, now: float) -> None:
    state = table.state
    if not state.alone:
        raise Refusal("not_alone", "that is for someone who plays alone")
    if isinstance(command, c.FollowGuide):
        if state.guide is None:
            raise Refusal("not_playing", "no guided game is running at this table")
        if command.on:
            table.resume_guide(now)
        else:
            table.close_guide()
    elif state.phase == "playing":  # These are sent as screens come and go, so the game may just have ended.
        table.running().pacing.hurry(isinstance(command, c.Hurry))
        state.held = isinstance(command, c.Hold) and command.on


def _nudge(table: Table, seat: int) -> None:
    running = table.running()
    for prompt in running.play.game.prompts:
        person = table.state.seats[prompt.seat].person
        if person and prompt.seat != seat and not (person.stand_in or running.pacing.planned(prompt)):
            person.nudges += 1


def _pause(table: Table, seat: int, paused: bool) -> None:
    table.running()
    state = table.state
    if paused and state.paused_by is None:
        state.paused_by, state.pauser = seat, state.seats[seat].entrant.name
    elif not paused and state.paused_by is not None:
        state.paused_by = None


def _stand_in(table: Table, seat: int, command: c.StandIn, now: float) -> None:
    person = seating.person_at(table.state, command.seat)
    if command.seat != seat:
        table.need_host(seat, now)
        if not command.on:
            raise Refusal("not_yours", "a person takes his seat back himself")
        if not table.presence.away(person.key, now):
            raise Refusal("not_away", "that person is here")
        if not person.stand_in:
            table.state.tell("stood_in", table.state.seats[command.seat])
    if person.stand_in and not command.on and table.latest and command.seat in table.latest.play.asked:
        table.latest.pacing.wait(now)
    person.stand_in = command.on


def _need_chat(table: Table) -> None:
    if not table.state.setup.chat:
        raise Refusal("chat_off", "the host has turned chat off")


def _say(table: Table, seat: int, command: c.Say) -> None:
    state = table.state
    _need_chat(table)
    if command.phrase and not _PHRASE.fullmatch(command.text):
        raise Refusal("bad_request", "a phrase's id is 1 to 40 of a-z, 0-9, - and _")
    state.tell("phrase" if command.phrase else "text", state.seats[seat], checked_chat(command.text))


def _remove(table: Table, seat: int, target: int, now: float) -> None:
    state = table.state
    if target != seat:
        table.need_host(seat, now)
    seating.person_at(state, target)
    state.tell("left" if target == seat else "removed", state.seats[target])
    seating.remove(state, target)
    if not state.people:
        table.to_lobby()
