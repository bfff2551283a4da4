"""Whatever is sent, the readers give a message or a refusal, and a refused command changes nothing."""

import copy
import json
from contextlib import suppress
from functools import cache
from typing import get_args

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nightcoach.host import replays
from nightcoach.host.messages import cause_of, encode, read_message
from nightcoach.host.protocol import ClientMessage, NewTable
from nightcoach.kernel.registry import GAMES
from nightcoach.tables import Refusal, conduct, seating, showing
from nightcoach.tables.commands import Always, Command
from nightcoach.tables.terms import CHARACTERS, Setup
from tests.host.test_replays import short_record, watched
from tests.tables.party import Party
from tests.tables.positions import QUIET, coach

WORDS = st.sampled_from(["coach", "town", "pass", "key", "vampire", "first", "widow", "\ud800", "", "Ann"])
SMALL = st.integers(-1, 4)
JSON = st.recursive(
    st.none() | st.booleans() | SMALL | st.integers() | st.floats() | WORDS | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=4,
)
NEW_TABLE = {"game": "coach", "players": 3, "name": "Ann", "options": {"first": 1}, "clock": True, "guide": coach()}
REQUEST = {"type": "request", "ref": 1, "command": {"type": "plan", "turn": 1, "answers": QUIET}}
FIELDS = {
    "seat": SMALL,
    "person": SMALL,
    "number": SMALL,
    "yes": st.booleans(),
    "kind": st.sampled_from(["with_you", "have", "do_you_have", "wont_say", "boast"]),
    "target": SMALL,
    "value": SMALL | st.just("key"),
    "prompt": SMALL,
    "turn": SMALL,
    "players": st.integers(1, 11),
    "games": st.integers(1, 3),
    "game": st.sampled_from([*GAMES, "chess"]),
    "choice": st.sampled_from([["pass"], ["attack", 1], ["abstain"], ["declare"]]),
    "answers": st.just(QUIET),
    "options": st.sampled_from([{}, {"first": 3}, {"mayors": True}, {"max_turns": 1}]),
    "order": st.permutations(range(4)) | st.lists(SMALL, max_size=3),
    "character": st.sampled_from(CHARACTERS[:5]),
    "level": st.just("random"),
    "clock": st.sampled_from(["off", "brisk"]),
    "speed": st.just("fast"),
    **dict.fromkeys(("name", "text", "notes"), st.sampled_from(["", "P1", "new"])),
    **dict.fromkeys(
        ("on", "paused", "phrase", "chat", "from_memory", "locked", "open_when_out", "held", "afresh"), st.booleans()
    ),
}


def commands_of(kind):
    fields = FIELDS | ({"answers": st.just({"priest": [["pass"]]})} if kind is Always else {})
    required = {field.name: fields[field.name] for field in msgspec.structs.fields(kind) if field.required}
    optional = {name: fields[name] for name in kind.__struct_fields__ if name not in required}
    return st.fixed_dictionaries({"type": st.just(kind.__struct_config__.tag), **required}, optional=optional)


@st.composite
def damaged(draw, original):
    """The JSON with one value replaced or removed, or with a stretch of its bytes replaced."""
    if draw(st.integers(0, 4)) == 0:
        data = json.dumps(original).encode()
        cut = draw(st.integers(0, len(data)))
        return data[:cut] + draw(st.binary(max_size=4)) + data[cut + draw(st.sampled_from([0, 1, len(data)])) :]
    whole = holder = copy.deepcopy(original)
    while True:
        place = draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not (holder[place] and isinstance(holder[place], dict | list)) or draw(st.integers(0, 4)) == 0:
            break
        holder = holder[place]
    if draw(st.integers(0, 4)) == 0:
        del holder[place]
    else:
        holder[place] = draw(JSON)
    return json.dumps(whole).encode()


@settings(max_examples=100)
@given(damaged(REQUEST) | st.binary())
def test_a_socket_message_is_read_or_refused(data):
    try:
        assert isinstance(read_message(data, msgspec.json.Decoder(ClientMessage)), ClientMessage)
    except Refusal as refusal:
        assert json.loads(encode(cause_of(refusal)))["code"] == "bad_request"


@settings(max_examples=150)
@given(damaged(NEW_TABLE))
def test_a_new_table_is_one_that_can_be_stored_or_is_refused(data):
    try:
        wish = read_message(data, msgspec.json.Decoder(NewTable))
        state = seating.new_state(Setup(wish.game, wish.options or {}), wish.players, wish.level, wish.guide)
        seating.join(state, wish.name, wish.character)
    except Refusal as refusal:
        assert json.loads(encode(cause_of(refusal)))["message"]
    else:
        assert msgspec.json.decode(encode(state), type=type(state)) == state


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=60)
@given(data=st.data())
def test_a_record_is_watched_or_refused(game, data):
    file = data.draw(damaged(record_of(game)))
    with suppress(Refusal):
        replay = watched(file, seat=data.draw(st.sampled_from([None, 1])))
        assert len(replay["views"]) == len(replay["events"]) > 0
        assert len(watched(file, replays.beliefs_of)["seats"]) == replay["players"]


@cache
def record_of(game):
    return short_record(game)


@settings(max_examples=40)
@given(
    st.lists(st.tuples(st.integers(0, 2), st.one_of(*map(commands_of, get_args(Command)))), min_size=10), st.booleans()
)
def test_any_commands_leave_a_table_that_can_be_shown_and_restored(commands, start):
    party = Party(3, guide=coach(4), start=start, options={"max_turns": 3})
    for person, command in commands:
        before = encode(party.table.state)
        try:
            conduct.obey(party.table, party.keys[person], msgspec.convert(command, Command), party.now)
        except Refusal:
            assert (encode(party.table.state), party.table.take_changes()) == (before, None)
        party.settle()
        party.wait(1)
        state = party.table.state
        assert (state.host is None) == (not state.people)
        assert state.host is None or state.seats[state.host].person
        assert party.stored == encode(state)
    seen = [showing.observation(party.table, seat) for seat in range(len(state.seats))]
    party.restart()
    assert [showing.observation(party.table, seat) for seat in range(len(state.seats))] == seen
