"""Talk beside a game that a program plays."""

import pytest

from nightcoach import make_bot, new_game
from nightcoach.bots import Claim, Conversation
from nightcoach.bots.base import RandomBot
from nightcoach.bots.talk import talk_of


class Chatterer(RandomBot):
    temper = "bold"

    def __init__(self, seed):
        super().__init__(seed)
        self.heard = []

    def hear(self, claim):
        self.heard.append(claim)

    def claim(self, observation, options, dice):
        assert {option.seat for option in options} == {observation.seat}
        return dice.choice(options)


def play(name, bots, talking=True):
    game = new_game(name, len(bots), seed=3, options={"max_turns": 40})
    talk = Conversation(game, bots, seed=1)
    while game.result is None:
        if talking:
            talk.go_on()
        seat = game.prompts[0].seat
        game.answer(seat, bots[seat].choose(game.observe(seat)))
    return game, talk.claims


@pytest.mark.parametrize("name", ["coach", "town"])
def test_all_hear_every_claim_and_the_record_holds_none(name):
    bots = [*map(Chatterer, range(4)), RandomBot(4)]
    game, claims = play(name, bots)
    assert claims
    assert all(bot.heard == claims for bot in bots[:4])
    assert [claim.at for claim in claims] == sorted(claim.at for claim in claims)
    assert game.record() == play(name, [*map(RandomBot, range(5))], talking=False)[0].record()


@pytest.mark.parametrize("name", ["coach", "town"])
@pytest.mark.parametrize("level", ["random", "normal"])
def test_a_bot_answers_every_question(name, level):
    # In Town nobody has a card yet.
    game = new_game(name, 4, seed=1, options={"mayors": True} if name == "town" else None)
    talk = Conversation(game, [None, *(make_bot(level, seat, "wary") for seat in (1, 2, 3))])
    for question, kind in talk_of(name).kinds.items():
        if kind.answers:
            talk.say(Claim(0, question, 2))
            answer = talk.claims[-1]
            assert (answer.seat, answer.target) == (2, 0)
            assert answer.kind in kind.answers


@pytest.mark.parametrize(
    ("claim", "cause"),
    [
        (Claim(0, "boast"), "kind must be one of"),
        (Claim(0, None), "kind must be one of"),
        (Claim(0, "with_you"), "target of with_you"),
        (Claim(0, "with_you", 0), "target of with_you"),
        (Claim(0, "have", None, 9), "value of have must be one of 0, 1, 2, 3"),
        (Claim(0, "with_you", 1, 2), "must be left out"),
        (Claim(7, "have", None, 1), "seat 7"),
    ],
)
def test_what_cannot_be_said_is_refused_with_its_cause(claim, cause):
    talk = Conversation(new_game("coach", 4, seed=1), [None] * 4)
    with pytest.raises(ValueError, match=cause):
        talk.say(claim)
    assert not talk.claims


@pytest.mark.parametrize("name", ["coach", "town"])
def test_asking_again_gets_a_fresh_answer_only_after_the_bots_next_turn(name):
    game = new_game(name, 3, seed=1, options={"first": 0})
    talk = Conversation(game, [None, None, Chatterer(2)], seed=1)

    def answers():
        for _ in range(8):
            talk.say(Claim(0, "do_you_have", 2))
        return {(claim.kind, claim.value) for claim in talk.claims[-15::2]}

    by_turn = {}
    while game.turns < 15:
        by_turn.setdefault(game.turns // 3, set()).update(answers() if game.turns % 3 else ())
        game.answer(game.prompts[0].seat, game.rules.harmless(game.observe(game.prompts[0].seat)))
    assert [len(said) for said in by_turn.values()] == [1] * 5
    assert len(set().union(*by_turn.values())) > 1


def test_a_conversation_needs_an_entry_for_each_seat():
    with pytest.raises(ValueError, match="bots must have 4 entries, not 3"):
        Conversation(new_game("coach", 4, seed=1), [None] * 3)
