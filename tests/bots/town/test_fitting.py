"""The fit finds the habits that it is shown."""

from math import exp
from random import Random

import numpy as np
import pytest

import nightcoach
from nightcoach.games.town.bots import styles
from nightcoach.games.town.training.fitting import watch
from nightcoach.games.town.training.mixture import Deed, fit
from nightcoach.games.town.training.tricks import AlwaysDumps, NeverBluffs


def test_two_kinds_of_player_and_what_moves_them_are_told_apart():
    dice, deeds = Random(0), []
    for player in range(200):
        for _ in range(20):
            tempted = dice.random() < 0.5
            chance = styles.chance(np.array((-2, 1)[player % 2] + 1.5 * tempted))
            deeds.append(Deed.whether(player, (1, tempted), dice.random() < chance))
    shares, habits = fit({"bluffing": deeds}, np.ones((2, 200)), seed=0)
    assert shares == pytest.approx([0.5, 0.5], abs=0.05)
    assert np.ravel(sorted(habits["bluffing"].tolist())) == pytest.approx([-2, 1.5, 1, 1.5], abs=0.25)


def test_a_liking_is_told_from_having_many():
    dice, deeds = Random(0), []
    for player in range(100):
        for _ in range(30):
            held = dice.randint(1, 4), dice.randint(1, 2)
            [taken] = dice.choices((0, 1), (held[0], held[1] * exp(2 * (player < 30))))
            deeds.append(Deed(player, ((0,), (1,)), held, taken))
    allowed = np.array([np.arange(100) < 30, np.arange(100) >= 30], float)
    assert fit({"laying": deeds}, allowed, seed=0)[1]["laying"].ravel() == pytest.approx([2, 0], abs=0.2)


def test_each_habit_is_noted_for_its_own_player_in_the_shape_that_the_beliefs_weigh():
    deeds = [
        each
        for seed in range(8)
        for each in watch(nightcoach.new_game("town", 2, seed), [NeverBluffs(seed), AlwaysDumps(seed)], 0)
    ]
    assert {(deed.player, deed.taken) for habit, deed in deeds if habit == "bluffing"} == {(0, False), (1, True)}
    fitted = {(habit, len(weights)) for habit, by_style in styles.FITTED.habits.items() for weights in by_style}
    assert {(habit, len(deed.sways[0])) for habit, deed in deeds} == fitted
