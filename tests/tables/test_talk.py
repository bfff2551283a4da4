"""Claims and the bots' lines at a table."""

import random
import re

import pytest

from nightcoach.bots.base import TEMPERS
from nightcoach.bots.talk import talk_of
from nightcoach.host import minds
from nightcoach.tables import botseats, talking
from nightcoach.text import LANGUAGES, catalog
from tests.tables.party import Party
from tests.tables.positions import coach
from tests.tables.test_daily import dealt


def claims(party, person=None):
    return [(said.seat, said.kind, said.target) for said in party.news(person).remarks if said.claim]


def test_everybody_hears_a_claim_and_a_bot_answers_it_also_through_a_restart():
    party = Party(2, guide=coach(), level="normal")
    party.do(1, "claim", kind="have", value=3)
    party.do(0, "claim", kind="do_you_have", target=2)
    party.restart()
    assert claims(party) == [(1, "have", None), (0, "do_you_have", 2)]
    party.wait(talking.PAUSE)
    heard = party.news().remarks
    assert (heard[-1].seat, heard[-1].target, heard[-1].temper) == (2, 0, "vengeful")
    party.answer(0, "pass")
    party.restart()
    party.wait(talking.PAUSE)
    assert party.news(0).remarks == party.news(1).remarks == heard
    assert party.asking == ("turn", 1)


def test_a_bot_stands_by_its_answer_until_it_has_traded(monkeypatch):
    offered = []

    def speak(bot, observation, options, dice):
        offered.append(len(options))
        return options[-len(offered) % len(options)]

    monkeypatch.setattr(botseats, "speak", speak)
    party = Party(1, guide=coach(), level="normal")
    party.do(0, "hold", on=True)

    def ask(kind):
        party.do(0, "claim", kind=kind, target=1)
        party.wait(1)
        party.restart()
        return claims(party)[-1]

    first = ask("do_you_have")
    assert ask("are_you_with_me") != first == ask("do_you_have") == ask("do_you_have")
    party.answer(0, *next(choice for choice in party.prompt(0).choices if choice[:2] == ("offer", 1)))
    ask("do_you_have")
    assert offered == [5, 3, 1, 1, 5]


def test_a_question_is_answered_while_the_table_is_held():
    party = Party(1, guide=coach(), level="normal")
    party.do(0, "hold", on=True)
    party.do(0, "claim", kind="trade_with_me", target=1)
    party.wait(1)
    assert claims(party)[-1][::2] == (1, 0)


def test_what_cannot_be_said_changes_nothing():
    party = Party(2, guide=coach())
    assert party.refused(0, "claim", kind="boast") == "bad_request"
    assert party.refused(0, "claim", kind="with_you", target=9) == "bad_request"
    party.do(0, "configure", chat=False)
    assert party.refused(0, "claim", kind="have", value=1) == "chat_off"
    assert Party(3, start=False).refused(0, "claim", kind="have", value=1) == "not_playing"


def test_a_player_has_so_many_claims_a_turn_and_may_still_answer():
    party = Party(2, guide=coach())
    for _ in range(talking.CLAIMS_A_TURN):
        party.do(1, "claim", kind="with_you", target=0)
    assert party.refused(1, "claim", kind="have", target=0, value=1) == "too_fast"
    party.do(0, "claim", kind="do_you_have", target=1)
    party.do(1, "claim", kind="have", target=0, value=1)
    assert party.refused(1, "claim", kind="have", target=0, value=1) == "too_fast"
    party.answer(0, "pass")
    party.do(1, "claim", kind="have", value=1)


class Puppet:
    """Its moves go by public facts alone, and its claims by its cards, unless it `lies` to match its twin."""

    temper, lies = None, False

    def __init__(self, level, seed=None, temper=None):
        self.temper, self.heard = temper, []

    def choose(self, observation):
        choices = observation.prompt.choices
        for verb in ("attack", "support", "inspect", "exchange", "accept", "trust", "pass"):
            if ways := [choice for choice in choices if choice[0] == verb]:
                return ways[observation.event_count % len(ways)]
        return choices[0]

    def hear(self, claim):
        self.heard.append(claim)

    def claim(self, observation, options, dice):
        kinds, view = talk_of(observation.game).kinds, observation.view
        if self.lies:
            return options[observation.event_count % len(options)]
        statements = [option for option in options if not kinds[option.kind].answers]
        return random.Random(f"{view.hand} {getattr(view, 'side', '')}").choice(statements)


def town(*hands):
    return {"position": {"turn": 1, "hands": [["villager"] * 2, *hands], "deck": ["investigation"] * 14}}


TWINS = {
    "coach": (
        coach(6, script=[]),
        coach(
            6,
            script=[],
            sides=["order", "order", "order", "brotherhood", "brotherhood", "brotherhood"],
            hands=[["key"], ["whip"], ["key"], ["goblet"], ["pearl"], ["tome"]],
        ),
        30,
    ),
    "town": (
        town(*[["villager"] * 2] * 5),
        town(*[["defense", "vampire"]] * 5),
        5,
    ),
}


def overheard(game, guide, turns):
    """Each remark, with the time at which a spectator heard it."""
    party = Party(1, guide=guide, game=game, level="normal", options={"max_turns": turns})
    party.do(0, "stand_in", seat=0, on=True)
    heard = []
    while party.view.phase == "playing":
        party.wait(0.1)
        heard += [(round(party.now, 1), said) for said in party.news().remarks[len(heard) :]]
    return party.news().events, heard


@pytest.mark.parametrize("game", TWINS)
def test_neither_timing_nor_wording_tells_of_a_bots_cards(monkeypatch, game):
    monkeypatch.setattr(botseats, "make_bot", Puppet)
    *guides, turns = TWINS[game]
    (events, one), (same_events, other) = (overheard(game, guide, turns) for guide in guides)
    assert events == same_events
    assert one != other
    assert [(when, it.seat, it.claim) for when, it in one] == [(when, it.seat, it.claim) for when, it in other]
    assert [said for said in one if not said[1].claim] == [said for said in other if not said[1].claim]

    # A lie sounds exactly like the truth.
    monkeypatch.setattr(Puppet, "lies", True)
    one, other = (overheard(game, guide, turns)[1] for guide in guides)
    assert one == other
    assert sum(said.claim for _, said in one) > 2


def test_a_bot_that_thinks_elsewhere_has_its_temper_and_hears_each_claim_once(monkeypatch):
    made = []
    monkeypatch.setattr(minds, "make_bot", lambda *terms: made.append(Puppet(*terms)) or made[-1])
    party = Party(1, guide=coach(script=[]), level="hard")
    party.do(0, "claim", kind="with_you", target=1)
    party.answer(0, "pass")
    (question,) = party.table.latest.bots.hand_out()
    for _ in range(2):
        minds._answer(("TALKS", 1), question)
    assert [(bot.temper, [claim.kind for claim in bot.heard]) for bot in made] == [("bold", ["with_you"])]


def test_a_days_deal_goes_the_same_way_after_the_same_claims():
    def play(between):
        party, dice = dealt("coach"), random.Random(1)
        for _ in range(12):
            # A forced prompt is open or not, as the table happens to have got to it.
            while not party.prompt(0) or len(party.prompt(0).choices) == 1:
                between(party)
            party.do(0, "claim", kind=dice.choice(["trade_with_me", "with_you"]), target=dice.randint(1, 5))
            between(party)
            party.answer(0, *dice.choice(party.prompt(0).choices[:8]))
        return party.news(0).events, party.table.latest.play.claims

    def restless(party):
        party.wait(1)
        party.table.latest.bots.think_ahead()
        if party.now % 7 < 1:
            party.wait(1)
            party.restart()

    assert play(lambda party: party.do(0, "hurry")) == play(restless)


@pytest.mark.parametrize("game", ["coach", "town"])
def test_bots_speak_and_no_line_comes_twice(game):
    party = Party(1, 5, guide={"seed": 2}, game=game, options={"max_turns": 60})
    party.do(0, "stand_in", seat=0, on=True)
    party.wait(10_000)
    said = party.news().remarks
    lines = [(line.kind, line.temper, line.wording) for line in said if not line.claim]
    assert len(set(lines)) == len(lines) > 2
    assert 0 not in {line.seat for line in said}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ["coach", "town"])
def test_every_claim_and_line_has_its_words(game, language):
    say, talk = catalog(language), talk_of(game)
    ids = [f"{game}-claim-{kind}{way}" for kind in talk.kinds for way in ["", *(f".{it}-1" for it in TEMPERS)]]
    for moment, count in talk.wordings.items():
        ids += [f"{game}-line-{moment}.{temper}-{n + 1}" for temper in TEMPERS for n in range(count)]
        assert not any(say.has(f"{game}-line-{moment}.{temper}-{count + 1}") for temper in TEMPERS)
    said = [say(id, value=2, name="Ann") for id in ids]
    assert len(set(said)) == len(said)
    assert not [words for words in said if len(words) + len(re.findall(r"[^\x00-\x7f]", words)) > 56]
