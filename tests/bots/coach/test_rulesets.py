"""The bots under other numbers, and beside cards that they were never trained on."""

from collections import Counter
from random import Random

import pytest

import nightcoach
from nightcoach import make_bot
from nightcoach.bots import beliefs, hint
from nightcoach.games.coach.bots import notebook
from nightcoach.games.coach.bots.normal import Normal
from nightcoach.games.coach.bots.situation import Situation
from nightcoach.text import catalog
from nightcoach.text.telling import tell_choice, tell_event, tell_prompt
from nightcoach.text.voice import Voice
from tests.bots.coach.play import answer, pass_until, position, table
from tests.bots.coach.test_beliefs import assert_possible, check_every_step
from tests.bots.coach.test_notebook import assert_true
from tests.bots.playing import finished, steps
from tests.games.coach.houses import highway, house_game
from tests.games.playing import random_answers

every_level = pytest.mark.parametrize("level", ["easy", "normal", "hard"])


def choices(level, observation):
    return {make_bot(level, seed).choose(observation) for seed in range(8)}


def situation(game):
    return Situation(game.observe(0), Normal().catch_up(game.observe(0)))


@every_level
def test_random_rulesets_are_played_to_a_declaration(level):
    for seed in range(6):
        game = house_game(ord(level[0]) + seed, 1000, sizes=range(3, 7))
        assert finished(game, table(level, game.players, seed)).result.winners


@every_level
def test_a_claim_is_made_on_the_tables_own_number(level):
    hands = [["key", "key"], ["whip"], ["ring"], ["coat"]]
    assert choices(level, position(hands, {"house": {"relics_needed": 2}}).observe(0)) == {("declare",)}
    hands[0].append("key")
    assert ("declare",) not in choices(level, position(hands, {"house": {"relics_needed": 4}}).observe(0))


def test_a_player_whose_side_may_be_the_smaller_counts_the_tables_drink():
    def chance(drink):
        game = position([["key"], ["whip"], ["ring"]], {"house": {"drink": drink}})
        return situation(game).declaration.chance

    assert chance(1) == 0 < chance(2) < 1


def test_cards_and_fights_are_priced_by_the_ruleset():
    def under(**house):
        return situation(position([["dagger"], ["whip"], ["ring"], ["coat"]], {"house": house}))

    printed, sharp = under(), under(dagger={"bonus": 3})
    assert printed.worth["dagger"] < sharp.worth["dagger"] < sharp.worth["key"]
    assert under(defender_strength=4).odds[1].win < printed.odds[1].win < sharp.odds[1].win


@every_level
def test_a_packs_weapon_is_used_when_it_is_needed(level):
    game = position([["pistol"], ["key"], ["tome"], ["coat"]], {"packs": highway()})
    answer(game, ("attack", 1), ("support", "defender"), ("abstain",), ("use", "thug"))
    assert choices(level, pass_until(game, 0, "powers")) == {("use", "pistol")}


def test_a_packs_question_is_aimed_away_from_a_known_ally():
    game = position([["monocle", "lantern"], ["key"], ["tome", "whip"], ["coat"]], {"packs": highway()})
    answer(game, ("offer", 2, "monocle"), ("give", "whip"), ("offer", 1, "lantern"), ("give", "key"))
    assert choices("normal", game.observe(0)) == {("shine", 1), ("shine", 3)}


@every_level
def test_a_pack_is_played_and_told(level):
    made, packs = Counter(), highway()
    for seed in range(5):
        house = {"without": ["diplomat", "clairvoyant", "priest", "duelist", "thug"], "lantern": {"count": 3}}
        game = nightcoach.new_game("coach", 6, seed, {"packs": packs, "house": house, "max_turns": 400})
        voice = Voice(catalog(("en", "zh")[seed % 2]).under(game.ruleset), "coach", "ABCDEF", 0)
        for observation, choice in steps(game, table(level, 6, seed)):
            made[move := choice[-1] if choice[0] == "use" else choice[0]] += 1
            if made[move] == 1:
                advice, seen = hint(observation), observation.to_json()
                assert advice.choice in observation.prompt.choices
                assert voice.say(advice.reason, **voice.variables(advice.args))
                assert tell_prompt(voice, seen).title and tell_choice(voice, seen, choice).label
        assert game.result.winners
        assert all(tell_event(voice, event).text for event in game.observe(0).to_json()["events"][:150])
    assert all(made[move] for move in ("pistol", "shine", "peek", "switch")), made


def test_beliefs_never_rule_out_the_truth():
    games = [house_game(seed, 30, highway() if seed % 2 else ()) for seed in range(10)]
    check_every_step((game, Random(seed)) for seed, game in enumerate(games))


def test_the_notebook_stays_true():
    after_a_switch = 0
    for seed in range(40):
        game, dice = house_game(seed, 40, highway() if seed % 2 else ()), Random(seed)
        for _ in random_answers(game, seed):
            if dice.random() < 0.04:
                observation, truth = game.observe(dice.choice([None, *range(game.players)])), game.position()
                assert_true(observation, truth)
                assert_possible(beliefs(observation), truth["sides"], truth["professions"], truth["hands"])
                after_a_switch += any(event.type == "switched" for event in observation.events)
    assert after_a_switch > 10


def test_the_notebook_forgets_the_cards_at_a_strange_event_and_goes_on():
    hands = [["privilege", "monocle"], ["key", "whip"], ["ring", "dagger"], ["coat"]]
    game = position(hands, {"packs": highway()}, professions=["thug", "bodyguard", "doctor", "porter"])
    answer(game, ("offer", 1, "privilege"), ("give", "whip"), ("offer", 2, "monocle"), ("give", "ring"))
    assert notebook(game.observe(0)).pages[1].items
    answer(game, ("switch", 1), ("offer", 0, "coat"))
    pages = notebook(game.observe(0)).pages
    assert [[note.cards for note in page.items] for page in pages[1:]] == [[("coat",)], [], []]
    assert (pages[2].side.cards, pages[3].profession.cards) == (("order",), ("porter",))
