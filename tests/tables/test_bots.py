from types import SimpleNamespace

import pytest

from nightcoach.tables import Refusal, botseats, showing
from tests.tables.party import Party
from tests.tables.positions import DOCILE, coach


def test_bots_follow_a_guides_script_through_a_restart_and_then_play_for_themselves():
    script = [
        {"seat": 2, "kind": "reply", "choice": ["give", "dagger"]},
        {"seat": 1, "kind": "turn", "choice": ["offer", 2, "goblet"]},
        {"seat": 2, "kind": "turn", "choice": ["offer", 0, "goblet"]},
    ]
    party = Party(1, guide=coach(script=script))
    party.answer(0, "pass")
    party.wait(1)
    party.restart()
    party.wait(10)
    assert party.news(0).view.offer.item == "goblet"
    assert party.view.guided
    assert not party.table.latest.bots.scripted


def test_a_scripted_answer_that_is_not_on_offer_becomes_a_harmless_one():
    party = Party(1, guide=coach(script=[{"seat": 1, "kind": "turn", "choice": ["declare_alone"]}, *DOCILE]))
    party.answer(0, "pass")
    party.wait(10)
    assert party.asking == ("turn", 0)


def test_the_same_guide_gives_the_same_game():
    def story():
        party = Party(1, 4, guide={"seed": 7}, options={"max_turns": 6})
        party.do(0, "stand_in", seat=0, on=True)
        party.wait(1000)
        return showing.record(party.table)

    assert story() == story()


def test_a_player_who_is_out_can_skip_to_the_end():
    position = {"turn": 0, "hands": [["villager"] * 2] * 3, "reputation": [4, 1, 4]}
    party = Party(2, guide={"position": position}, game="town", options={"max_turns": 30})
    party.answer(0, "exchange", 1)
    party.answer(1, "refuse")
    assert party.refused(1, "skip") == "people_playing"
    party.do(0, "stand_in", seat=0, on=True)
    assert party.news(1).skippable
    party.do(1, "skip")
    party.wait(0)
    assert party.view.phase == "over"


def test_a_bot_that_fails_gives_a_harmless_answer(monkeypatch, caplog):
    monkeypatch.setattr(botseats, "make_bot", lambda *terms: None)
    party = Party(1, guide=coach(script=[]))
    party.answer(0, "pass")
    party.wait(10)
    assert party.asking == ("turn", 0)
    assert "A bot failed" in caplog.text


@pytest.mark.parametrize("in_time", [True, False])
def test_a_slow_bot_answers_after_the_same_pause_whether_or_not_it_has_finished_thinking(in_time):
    party = Party(1, guide=coach(script=[]), level="hard")
    party.answer(0, "pass")
    bots = party.table.latest.bots
    (question,) = bots.hand_out()
    bots.think_ahead()
    assert bots.hand_out() == []
    if in_time:
        bots.take_thought(question, ("offer", 0, "goblet"))
    party.wait(0.79)
    assert party.asking == ("turn", 1)
    party.wait(0.02)
    assert party.asking == ("reply", 0) if in_time else party.asking != ("turn", 1)


def test_a_quick_bot_has_done_its_thinking_before_its_pause_is_over(monkeypatch):
    thoughts = []
    bot = SimpleNamespace(choose=lambda observation: thoughts.append(observation.seat) or ("offer", 0, "goblet"))
    monkeypatch.setattr(botseats, "make_bot", lambda *terms: bot)
    monkeypatch.setattr(botseats, "_load", lambda name, level: None)
    party = Party(1, guide=coach(script=[]), level="normal")
    party.answer(0, "pass")
    party.table.latest.bots.think_ahead()
    assert thoughts == [1]
    party.wait(1)
    assert (party.asking, thoughts) == (("reply", 0), [1])


def test_hints_are_only_for_someone_alone():
    with pytest.raises(Refusal, match="not_alone"):
        showing.hint_wanted(Party(2, guide=coach()).table, 0)
