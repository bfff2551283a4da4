"""Tempers, claims, and the manners that keep a game worth watching."""

from collections import Counter
from random import Random

import pytest

import nightcoach
from nightcoach import make_bot
from nightcoach.bots import Claim, Conversation
from nightcoach.bots.base import TEMPERS
from nightcoach.games.town.bots.levels import Hard, Normal
from nightcoach.games.town.bots.situation import Situation
from tests.bots.playing import steps
from tests.bots.town.play import EVERYTHING, MAYORS, table

sound_levels = pytest.mark.parametrize("level", [Normal, Hard])


def leaning(level, play, seat, to, temper=None, heard=()):
    """The logarithm of the odds of the best choice that has the word `to`, against the best without it."""
    bot, observation = level(0), play.game.observe(seat)
    for claim in heard:
        bot.hear(claim)
    leanings = bot.leanings(Situation(observation, bot.catch_up(observation)), temper)
    pairs = list(zip(observation.prompt.choices, leanings, strict=True))
    return max(it for choice, it in pairs if to in choice) - max(it for choice, it in pairs if to not in choice)


def clean(play, whose, *claims, seat=1):
    bot = Normal(0)
    for claim in claims:
        bot.hear(claim)
    return bot.catch_up(play.game.observe(seat)).readings[whose].odds.clean


def said(play, seat, kind, target=None):
    return Claim(seat, kind, target, at=play.game.event_count)


def caught_by_1():
    play = table("Vffiid", "ffidd", "ffidd").play("0 exchange 1", "1 accept", "0 lay vampire villager")
    return play.play("1 lay villager villager", "1 challenge", "0 pay villager")


@sound_levels
def test_the_bold_bluff_and_challenge_more_than_the_wary(level):
    play = table("Vffid", "ffidd").play("0 exchange 1", "1 accept")
    bold, plain, wary = (leaning(level, play, 0, "vampire", temper) for temper in ("bold", None, "wary"))
    assert bold > plain > wary
    play.play("0 lay vampire villager", "1 lay villager villager")
    bold, plain, wary = (leaning(level, play, 1, "challenge", temper) for temper in ("bold", None, "wary"))
    assert bold > plain > wary


@sound_levels
def test_the_vengeful_go_for_whoever_caught_them(level):
    play = caught_by_1().play("0 pass")
    assert leaning(level, play, 0, 1, "vengeful") > leaning(level, play, 0, 1) + 0.5


@pytest.mark.parametrize("temper", [None, *TEMPERS])
def test_a_player_who_was_caught_seldom_bluffs_again_in_that_turn(temper):
    play = caught_by_1().play("0 exchange 2", "2 accept")
    assert leaning(Normal, play, 0, "vampire", temper) < -1.5


def test_a_player_who_was_caught_twice_running_by_one_rival_baits_him_instead():
    play = table("Vffii", "ffidd", deck="d" * 10)

    def next_round():
        for _ in range(2):
            turns = play.game.turns
            while play.game.turns == turns:
                prompt = play.game.prompts[0]
                play.game.answer(prompt.seat, ("pass",) if ("pass",) in prompt.choices else prompt.choices[0])

    for _ in range(2):
        play.play("0 exchange 1", "1 accept", "0 lay vampire villager", "1 lay villager villager")
        play.play("1 challenge", "0 pay")
        next_round()
    play.play("0 exchange 1", "1 accept")
    assert leaning(Normal, play, 0, "vampire") < -5


def test_nobody_asks_for_an_exchange_with_two_vampires_that_all_have_seen():
    play = table("VVi", "ffidd", "ffidd").play("0 exchange 1", "1 accept", "0 lay vampire vampire")
    play.play("1 lay villager villager", "1 challenge", "0 pay investigation")
    assert Normal().odds(play.game.observe(0))[0] > 0.99


def test_the_last_two_press_harder_as_an_ending_drags():
    play = table("ffidd", "ffidd", "", reputation=[4, 4, 0]).play("0 exchange 1", "1 accept")
    play.play("0 lay villager villager", "1 lay villager villager", "1 challenge")
    bot, observation = Normal(0), play.game.observe(0)
    fresh = bot.odds(observation)[1]
    bot.catch_up(observation).turns_together = 14
    assert fresh < 0.3 and bot.odds(observation)[1] > 0.9


def test_mayors_are_picked_by_the_numbers_of_the_table():
    def share(house):
        house = {"without": [it for it in MAYORS if it not in ("constable", "lawyer", "spy", "nanny")], **house}
        observations = (nightcoach.new_game("town", 2, 1, {"mayors": True, "house": house}).observe(n) for n in (0, 1))
        (offer,) = (it for it in observations if ("mayor", "constable") in it.prompt.choices)
        return Normal().odds(offer)[offer.prompt.choices.index(("mayor", "constable"))]

    assert share({}) > 0.9
    assert share({"constable": {"price": 5}}) < 0.1
    assert share({"constable": {"price": 4, "reputation": -3}}) < 0.1


def test_a_claim_moves_a_belief_once_and_proves_nothing():
    play = table("Vffid", "ffidd", "ffidd")
    denial, before = said(play, 0, "i_have_none"), clean(play, 0)
    assert before < clean(play, 0, denial) == clean(play, 0, *[denial] * 9) < 0.8
    assert 0 < clean(play, 0, said(play, 0, "i_have_one")) < clean(play, 0, said(play, 2, "he_has_one", 0)) < before


def test_a_denial_in_every_turn_soon_counts_for_little():
    play, denials = table("iiid", "ffi", deck="id" * 20), []
    for _ in range(6):
        denials.append(said(play, 0, "i_have_none"))
        for _ in range(2):
            turn = play.game.turns
            while play.game.turns == turn:
                play.game.answer(play.game.prompts[0].seat, play.game.prompts[0].choices[0])
    odds = [chance / (1 - chance) for chance in (clean(play, 0), clean(play, 0, *denials))]
    assert odds[0] < odds[1] < 2.5 * odds[0]


def test_a_liar_who_was_found_out_is_believed_less():
    play = table("Vffiid", "ffidd", "ffidd")
    denial = said(play, 0, "i_have_none")
    play.play("0 exchange 1", "1 accept", "0 lay vampire villager", "1 lay villager villager", "1 challenge")
    charge = said(play, 0, "he_has_one", 2)
    assert clean(play, 2, charge) < clean(play, 2, denial, charge) <= clean(play, 2)


def test_a_threat_to_challenge_is_heeded_and_tends_to_be_kept():
    play = table("Vffid", "ffidd").play("0 exchange 1", "1 accept")
    threat = [said(play, 1, "will_challenge", 0)]
    assert leaning(Normal, play, 0, "vampire", heard=threat) < leaning(Normal, play, 0, "vampire")
    play.play("0 lay vampire villager", "1 lay villager villager")
    assert leaning(Normal, play, 1, "challenge", heard=threat) > leaning(Normal, play, 1, "challenge")


@pytest.mark.parametrize("temper", TEMPERS)
def test_any_answer_may_come_from_any_hand_and_the_true_one_is_likelier(temper):
    options = [Claim(0, kind, 1) for kind in ("i_have_none", "i_have_one", "wont_say")]

    def answers(hand):
        bot, dice, observation = make_bot("normal", 0, temper), Random(0), table(hand, "ffidd").game.observe(0)
        return Counter(bot.claim(observation, options, dice).kind for _ in range(200))

    honest, guilty = answers("fffid"), answers("Vffid")
    assert len(honest) == len(guilty) == 3
    assert honest["i_have_none"] > guilty["i_have_none"] and honest["i_have_one"] < guilty["i_have_one"]


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_that_hears_the_claims_late_believes_the_same(level):
    game = nightcoach.new_game("town", 6, 3, EVERYTHING | {"max_turns": 20})
    bots = [make_bot(level, seat, temper) for seat, temper in enumerate(2 * TEMPERS)]
    talk = Conversation(game, bots, 1)
    for _ in steps(game, bots):
        talk.go_on()
    assert len(talk.claims) > 3
    veteran = bots[0]._for(game.observe(0))
    newcomer = type(veteran)()
    for claim in talk.claims:
        newcomer.hear(claim)
    beliefs = [[it.odds for it in bot.catch_up(game.observe(0)).readings.values()] for bot in (veteran, newcomer)]
    assert beliefs[0] == beliefs[1] != []
