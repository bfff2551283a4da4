"""Beliefs never rule out the truth, and mean what they say."""

import random

import numpy as np
import pytest

import nightcoach
from benchmarks.calibration import mean_errors
from benchmarks.company_coach import forecasts
from nightcoach.bots import beliefs
from nightcoach.games.coach.bots.reading import Reading
from nightcoach.games.coach.bots.tracker import Tracker
from nightcoach.kernel.watching import recall, watch
from tests.bots.coach.play import VARIANTS, answer, pass_rounds, pass_until, position, table
from tests.bots.playing import finished


def assert_possible(believed, sides, professions, hands):
    for seat, about in enumerate(believed.seats):
        assert about.order > 0 if sides[seat] == "order" else about.order < 1
        assert about.professions[professions[seat]] > 0
        assert all(about.items[item] > 0 for item in hands[seat])
        assert all(0 < chance < 1 + 1e-6 for chance in (*about.items.values(), *about.professions.values()))


def wild_games(seeds):
    """Random answers reach the odd corners: they trade anything, and declare only when the game is cut off."""
    for seed in seeds:
        dice = random.Random(seed)
        game = nightcoach.new_game("coach", 3 + seed % 8, seed, VARIANTS[seed % 6] | {"max_turns": 60})
        if seed % 3 == 0:
            start = game.position()
            dice.shuffle(cards := [*start["pile"], *(item for hand in start["hands"] for item in hand)])
            hands = [[cards.pop() for _ in range(dice.randint(1, 2))] for _ in start["hands"][:6]]
            start = {"hands": hands, "pile": cards[: dice.randint(0, 4)], "face_up": [0]}
            if game.players <= 6:
                game = position(options=VARIANTS[seed % 6] | {"max_turns": 60}, **start)
        yield game, dice


def check_every_step(games):
    for game, dice in games:
        readings = {seat: Reading(game.observe(seat)) for seat in (0, 1, None)}
        while game.result is None:
            prompt = game.prompts[0]
            choices = [choice for choice in prompt.choices if choice[0] not in ("declare", "declare_alone", "foretell")]
            game.answer(prompt.seat, dice.choice(choices))
            if len(choices) == 1 or dice.random() < 0.5:
                continue
            truth = game.position()
            for seat, reading in readings.items():
                memory = reading.catch_up(game.observe(seat))
                assert memory.items.sizes[:-1] == [*map(len, truth["hands"]), len(truth["pile"])]
                assert all(memory.items.holds(at, item) for at, hand in enumerate(truth["hands"]) for item in hand)
                assert all(memory.professions.holds(*held) for held in enumerate(truth["professions"]))
        truth = game.position()
        assert_possible(beliefs(game.observe(2)), truth["sides"], truth["professions"], truth["hands"])


def test_the_truth_never_has_probability_zero():
    check_every_step(wild_games(range(12)))


@pytest.mark.slow
def test_the_truth_never_has_probability_zero_in_many_games():
    check_every_step(wild_games(range(12, 120)))


def test_a_card_that_counts_for_more_than_one_makes_no_chance_negative():
    """Such a chance could cancel another, and the next division made both 10³⁰."""
    tracker = Tracker(["key", "coat", "tome"], [2, 1], np.array([[1.6, 0.5, 0.5], [0, 0.5, 0.5]]))
    tracker.put(1, tracker.lift(0, 0.9 * (1 - np.eye(3))))
    assert tracker.chances.min() >= 0 and tracker.chances[0].max() <= 1.6 and tracker.chances[0, 1] <= 0.5


@pytest.mark.parametrize("seat", [1, None])
def test_a_replay_can_ask_after_any_event(seat):
    record = finished(nightcoach.new_game("coach", 4, 5, {"max_turns": 10}), table("normal", 4)).record()
    for count, frame in enumerate(watch(record, "open"), 1):
        believed, truth = beliefs(recall(record, seat, count)), frame.view.open
        assert len(believed.seats) == (4 if count > 4 else 0)
        assert_possible(believed, truth.sides, truth.professions, truth.hands)


@pytest.mark.parametrize(("players", "deals"), [(3, 3), (4, 3), (6, 10), (7, 35), (10, 126)])
def test_at_first_every_deal_with_my_own_side_is_possible(players, deals):
    assert beliefs(nightcoach.new_game("coach", players, 1).observe(0)).deals == deals


def test_one_side_seen_proves_the_rest_at_four_players():
    game = position([["monocle"], ["key"], ["whip"], ["ring"]])
    answer(game, ("offer", 2, "monocle"), ("give", "whip"))
    believed = beliefs(game.observe(0))
    assert (believed.deals, [about.order for about in believed.seats]) == (1, [1, 0, 1, 0])


def test_an_announced_bag_is_followed_by_those_who_did_not_see_it():
    game = position([["key_bag"], ["whip"], ["ring"], ["dagger"]])
    answer(game, ("offer", 1, "key_bag"), ("give", "whip"))
    assert beliefs(game.observe(3)).seats[1].items == pytest.approx({"key_bag": 0.5, "goblet_bag": 0.5}, abs=0.01)


def test_support_counts_when_the_supporter_knows_something():
    def trust_after_backing(*first, rounds=3):
        game = position([["whip"], ["key"], ["monocle"], ["ring"], ["coat"], ["tome"]], turn=2)
        answer(game, *first)
        pass_rounds(game, rounds)
        pass_until(game, 0, "turn")
        answer(game, ("attack", 1), ("support", "attacker"))
        return beliefs(game.observe(0)).seats[2].order

    assert trust_after_backing() == pytest.approx(0.4, abs=0.02)
    look = ("offer", 0, "monocle"), ("give", "whip")
    assert trust_after_backing(*look) > 0.75
    assert 0.5 < trust_after_backing(*look, rounds=0) < 0.7, "in the first rounds it may be a feint"


def test_the_probabilities_are_calibrated():
    """`benchmarks/calibration.py` tries every level."""
    errors = mean_errors(forecasts("normal", 50, 0))
    assert errors.keys() == {"side", "relic", "profession"} and max(errors.values()) < 0.05
