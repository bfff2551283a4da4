"""The fit finds the habits that it is shown."""

from random import Random

import numpy as np
import pytest

import nightcoach
from nightcoach.games.town.bots import styles
from nightcoach.games.town.training.fitting import Deed, Notes, fit
from nightcoach.games.town.training.tricks import AlwaysDumps, NeverBluffs


def test_two_kinds_of_player_and_what_moves_both_are_told_apart():
    dice, deeds = Random(0), []
    for player in range(200):
        for _ in range(20):
            tempted = dice.random() < 0.5
            chance = styles.chance(np.array((-2, 1)[player % 2] + 1.5 * tempted))
            deeds.append(Deed(player, (1,), (tempted,), dice.random() < chance))
    habit = fit(deeds, styles.Habit([0.8, 0.2], [[-0.5], [0.5]], [0]))
    assert habit.shares == pytest.approx([0.5, 0.5], abs=0.05)
    assert [*habit.styles[0], *habit.styles[1], *habit.slopes] == pytest.approx([-2, 1, 1.5], abs=0.25)


def test_each_lay_is_noted_for_its_own_player():
    notes = Notes()
    for seed in range(3):
        notes.watch(nightcoach.new_game("town", 2, seed), [NeverBluffs(seed), AlwaysDumps(seed)], 0)
    assert {(deed.player, deed.did) for deed in notes.deeds["bluffing"]} == {(0, False), (1, True)}
    (never, *_, always) = notes.fitted(styles.FITTED).bluffing.styles
    assert never < always
