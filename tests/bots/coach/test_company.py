"""The bots as company: they hide their sides, listen, answer, keep their word and have tempers.

How well is measured in `benchmarks/company_coach.py`.
"""

from collections import Counter
from random import Random
from statistics import fmean

import pytest

import nightcoach
from benchmarks import company_coach
from nightcoach.bots import Claim, Conversation
from nightcoach.games.coach.bots.hard import Hard
from nightcoach.games.coach.bots.normal import Normal
from nightcoach.games.coach.talk import KINDS
from tests.bots.coach.play import answer, pass_rounds, pass_until, position, table
from tests.bots.playing import steps

sound_levels = pytest.mark.parametrize("level", [Normal, Hard])


def knowing(seat, own=("coat",), his=("tome",), **options):
    """Seat 0 of six has seen this seat's side, and holds his own cards and the first of that player's."""
    hands = [[*own, "monocle"], ["whip"], ["gloves"], ["ring"], ["dagger"], ["privilege"]]
    hands[seat] = [*his, "mirror"]
    game = position(hands, **options)
    answer(game, ("offer", seat, "monocle"), ("give", his[0]))
    return game


def odds(bot, observation):
    return dict(zip(observation.prompt.choices, bot.odds(observation), strict=True))


def told(bot, game, *claims):
    for claim in claims:
        bot.hear(Claim(*claim, at=game.event_count))
    return bot


def answers(game, question, times=60):
    talks = [Conversation(game, table("normal", game.players), seed) for seed in range(times)]
    for talk in talks:
        talk.say(question)
    return Counter((talk.claims[-1].kind, talk.claims[-1].value) for talk in talks)


@sound_levels
def test_an_ally_is_not_always_backed_in_the_first_rounds(level):
    game = knowing(2)
    answer(game, ("attack", 2), ("abstain",), ("abstain",), ("abstain",))
    chances = odds(level(), pass_until(game, 0, "support"))
    assert 0.4 < chances["support", "defender"] < 0.9 and chances["support", "attacker"] > 0.03


def test_hard_stops_feinting_once_the_table_can_tell_its_side():
    def backing(shown):
        game = knowing(2)
        for attacker in (1, 3):
            pass_until(game, attacker, "turn")
            game.answer(attacker, ("attack", 2))
            pass_until(game, 0, "support")
            game.answer(0, ("support", "defender") if shown else ("abstain",))
            if shown:
                pass_until(game, 2, "spoils")
                game.answer(2, ("inspect",))
        pass_until(game, 1, "turn")
        game.answer(1, ("attack", 2))
        return odds(Hard(), pass_until(game, 0, "support"))["support", "defender"]

    assert backing(shown=False) < 0.9 < backing(shown=True)


def test_a_relic_is_defended_even_then():
    game = knowing(2, own=["key"])
    pass_until(game, 0, "turn")
    answer(game, ("offer", 2, "key"), ("give", "monocle"), ("attack", 2), ("abstain",), ("abstain",), ("abstain",))
    assert odds(Normal(), pass_until(game, 0, "support"))["support", "defender"] > 0.97


@sound_levels
def test_a_feint_is_not_followed_by_a_card(level):
    game = knowing(2, own=["knives"])
    answer(game, ("attack", 2), ("support", "defender"), ("abstain",), ("abstain",))
    pass_until(game, 0, "support")
    game.answer(0, ("support", "attacker"))
    assert odds(level(), pass_until(game, 0, "powers"))["pass",] == 1


def test_a_watcher_cannot_read_the_sides_from_three_rounds_of_backing():
    rows = company_coach.hiding(company_coach.Bots("normal", released=False), range(60))
    assert [met for *_, met in rows if met is not None] == [True] * 3


def test_a_player_who_lied_at_first_is_not_taken_for_a_liar_for_ever():
    game = knowing(2)
    pass_rounds(game)

    def character(backs_his_enemy, fights):
        for _ in range(fights):
            pass_until(game, 1, "turn")
            answer(game, ("attack", 0), ("support", "attacker" if backs_his_enemy else "defender"))
            while game.prompts[0].kind != "turn":
                prompt = game.prompts[0]
                game.answer(prompt.seat, ("abstain",) if prompt.kind == "support" else prompt.choices[0])
        sides = Normal().catch_up(game.observe(0)).sides
        by_character = sides.gossip.conduct[2][:8].dot(sides.chances).reshape(2, 4).sum(axis=0)
        return ("honest", "honest", "careless", "liar")[by_character.argmax()]

    pass_until(game, 2, "turn")
    answer(game, ("offer", 0, "monocle"), ("give", "tome"))
    assert character(backs_his_enemy=True, fights=12) != "honest"
    assert character(backs_his_enemy=False, fights=8) == "honest"


def test_a_claim_of_friendship_counts_once_and_proves_nothing():
    game = position([["whip"], ["key"], ["monocle"], ["ring"], ["coat"], ["tome"]], turn=2)
    answer(game, ("offer", 0, "monocle"), ("give", "whip"))
    silent, once, often, hostile = (
        told(Normal(), game, *claims).catch_up(game.observe(0)).sides.ally[2]
        for claims in ([], [(2, "with_you", 0)], [(2, "with_you", 0)] * 9, [(2, "against_you", 0)])
    )
    assert 0 < hostile < silent < once == often < 0.9


@sound_levels
def test_an_allys_word_completes_a_declaration_and_an_enemys_does_not(level):
    def declares(seat, *claims):
        game = knowing(seat, own=["key", "key"], his=["tome", "key"])
        pass_rounds(game)
        observation = pass_until(game, 0, "turn")
        return odds(told(level(), game, *claims), observation)["declare",]

    assert declares(2) == pytest.approx(0, abs=1e-3)
    assert declares(2, (2, "have", 0, 1)) == 1
    assert declares(1, (1, "have", 0, 1)) == pytest.approx(0, abs=1e-3)


def test_lies_never_rule_out_the_truth():
    for seed in range(6):
        dice, game = Random(seed), nightcoach.new_game("coach", 3 + seed, seed, {"max_turns": 25})
        bots = [Normal(seat) for seat in range(game.players)]
        talk = Conversation(game, bots, seed)
        while game.result is None:
            talk.go_on()
            prompt = game.prompts[0]
            if prompt.kind == "turn":
                (seat, target), kind = dice.sample(range(game.players), 2), dice.choice([*KINDS, *["have"] * 9])
                talk.say(Claim(seat, kind, target, dice.randrange(4) if kind == "have" else None))
                memory = bots[0].catch_up(game.observe(0))
                for at, hand in enumerate(game.position()["hands"]):
                    assert all(memory.items.holds(at, item) > 0 for item in hand)
                assert memory.items.expected(0, memory.relic) == pytest.approx(
                    game.observe(0).view.hand.count(memory.relic)
                )
            game.answer(prompt.seat, bots[prompt.seat].choose(game.observe(prompt.seat)))


def test_an_ally_is_told_the_truth_and_an_enemy_often_is_not():
    to_ally, to_enemy = (answers(knowing(seat, own=["key"]), Claim(seat, "do_you_have", 0)) for seat in (2, 1))
    assert to_ally["have", 1] >= 55
    assert min(to_enemy["have", 0], to_enemy["have", 1], to_enemy["wont_say", None]) >= 8
    sides = answers(knowing(1), Claim(1, "are_you_with_me", 0))
    assert min(sides["with_you", None], sides["against_you", None]) >= 10


def test_what_the_whole_table_knows_of_sides_is_seldom_said():
    def of_sides(turns):
        game = company_coach.play(2, table("normal", 6), turns)
        bot, options = (
            Normal(),
            [Claim(0, kind, seat) for kind in ("with_you", "trade_with_me") for seat in range(1, 6)],
        )
        return sum(bot.claim(game.observe(0), options, Random(seed)).kind == "with_you" for seed in range(40))

    assert of_sides(turns=30) < 15 < 25 < of_sides(turns=6)


@sound_levels
def test_a_promise_to_trade_is_kept_once_and_only_to_a_possible_ally(level):
    def offers(game, bot, seat):
        chances = odds(bot, pass_until(game, 0, "turn"))
        return sum(chance for choice, chance in chances.items() if choice[:2] == ("offer", seat))

    game = knowing(1)
    assert offers(game, told(level(), game, (0, "will_trade", 1)), 1) < 0.2
    game = knowing(1)
    bot = told(level(), game, (4, "trade_with_me", 0), (0, "will_trade", 4))
    assert offers(game, bot, 4) > 0.99
    answer(game, ("offer", 4, "coat"), ("refuse",))
    assert offers(game, bot, 4) < 0.5


def tempered(level, temper):
    bot = level()
    bot.temper = temper
    return bot


@sound_levels
def test_the_bold_attack_more_than_the_wary(level):
    game, bots, more = nightcoach.new_game("coach", 6, 1, {"max_turns": 30}), table("normal", 6), []
    for seen, _ in steps(game, bots):
        if seen.prompt.kind == "turn":
            bold, wary = (odds(tempered(level, temper), seen) for temper in ("bold", "wary"))
            more.append(sum(bold[choice] - wary[choice] for choice in bold if choice[0] == "attack"))
    assert min(more) > -0.01 and fmean(more) > 0.1


@sound_levels
def test_the_vengeful_strike_back(level):
    game = position([["key_bag"], ["whip"], ["gloves"], ["ring"], ["coat"], ["tome"]], turn=5)
    answer(game, ("attack", 0), ("support", "attacker"), *[("abstain",)] * 3, ("inspect",))
    seen = pass_until(game, 0, "turn")
    assert odds(tempered(level, "vengeful"), seen)["attack", 5] > odds(level(), seen)["attack", 5] + 0.3
