"""The deal of the day is the same for everybody, and for nobody else at his table."""

import random
from datetime import UTC, date, datetime

import pytest

from nightcoach.tables import Refusal, Table, daily
from nightcoach.tables.presence import Presence
from tests.tables.party import Party

DAY = date(2026, 3, 14)
NOON = datetime(2026, 3, 14, 12, tzinfo=UTC).timestamp()


def dealt(game, day=DAY, attempt=1):
    party = Party(0, 4, start=False)
    party.table = Table("BCDFG", daily.new_state(game, day, attempt, NOON), Presence(party.now))
    party.join("Ann")
    party.table.start(party.now)
    party.settle()
    return party


def play(party, between, decisions=10**6):
    """His answers are the same each time. `between` is all else that happens."""
    dice = random.Random(1)
    while decisions and party.view.phase == "playing":
        between(party)
        if prompt := party.prompt(0):
            party.answer(0, *dice.choice(prompt.choices))
            decisions -= 1
    return party.table.latest.play.game.record()


def think_and_wait(party, seconds):
    party.table.latest.bots.think_ahead()
    party.wait(seconds)


@pytest.mark.parametrize("game", ["coach", "town"])
def test_the_same_answers_give_the_same_game_whatever_his_pace_and_through_restarts(game):
    dice = random.Random(2)

    def restless(party):
        if dice.random() < 0.1:
            party.restart()
        think_and_wait(party, dice.choice([0, 0.3, 5]))

    paces = (lambda party: party.do(0, "hurry"), lambda party: think_and_wait(party, 0.1), restless)
    first, *others = (play(dealt(game), between, 25) for between in paces)
    assert len(first["events"]) > 60
    assert others == [first, first]


@pytest.mark.parametrize("game", ["coach", "town"])
def test_no_restart_loses_what_a_bot_was_about_to_claim(game):
    def claims(restarts):
        party = dealt(game)
        party.do(0, "stand_in", seat=0, on=True)
        while party.table.latest.play.game.event_count < 170 and party.view.phase == "playing":
            party.wait(0.4)
            if restarts and party.table.latest.talk.speakers:
                party.restart()
        return [claim for claim in party.table.latest.play.claims if claim.at < 160]

    assert claims(True) == claims(False) != []


def test_each_game_and_day_has_a_deal_of_its_own_which_never_changes():
    assert daily.seed_of("coach", DAY) == 57887625427482
    assert len({daily.seed_of(game, date(2026, 3, day)) for game in ("coach", "town") for day in range(1, 31)}) == 60
    assert dealt("town").news(0).view.hand != dealt("town", date(2026, 3, 13)).news(0).view.hand


def test_a_day_is_dealt_once_it_has_begun_somewhere():
    assert dealt("coach", date(2026, 3, 15)).view.daily.day == date(2026, 3, 15)
    with pytest.raises(Refusal, match="2026-03-16 has not begun"):
        dealt("coach", date(2026, 3, 16))


def test_nobody_else_gets_a_seat_at_a_known_deal_and_its_bots_stay_as_they_are():
    party = dealt("coach")
    assert not party.view.guided
    with pytest.raises(Refusal, match="running"):
        party.join("Bo")
    with pytest.raises(Refusal, match="for one person"):
        party.ticket(0, 1)
    assert party.refused(0, "dress", seat=1, level="easy") == party.refused(0, "configure", level="easy") == "locked"
    assert party.refused(0, "guide", on=True) == "not_playing"
    party.do(0, "abandon")
    party.restart()
    party.join("Bo")
    party.do(0, "start")
    assert party.view.daily is None
    assert party.table.latest.play.game.record()["seed"] is None


def test_the_result_tells_of_hints_a_stand_in_and_the_turn_in_which_he_went_out():
    party = dealt("town")
    for prompt in (1, 1, 2):
        party.table.count_hint(prompt)
    party.settle()
    party.restart()
    assert (party.view.daily.hints, party.view.daily.stood_in) == (2, False)
    events = play(party, lambda party: party.do(0, "hurry"))["events"]
    party.restart()
    told = [(event.type, getattr(event, "seat", None)) for event in party.news().events]
    turns = [kind for kind, _ in told[: told.index(("went_out", 0))]].count("turn_began")
    assert len(events) == len(told)
    (past,) = party.view.past
    assert (past.daily.turns, past.daily.hints, past.daily.stood_in) == (turns, 2, False)
    assert [(credit.won, credit.counts) for credit in past.credits] == [(False, True)]

    party = dealt("town", attempt=2)
    party.do(0, "stand_in", seat=0, on=True)
    party.wait(20)
    party.do(0, "stand_in", seat=0, on=False)
    play(party, lambda party: party.do(0, "hurry"))
    (past,) = party.view.past
    assert (past.daily.attempt, past.daily.stood_in, past.credits[0].counts) == (2, True, False)
