"""The trainer, on games so small that the right answer is known."""

import random

import numpy as np
import pytest

from nightcoach.bots.network import Layout, Network, Question, named
from nightcoach.lab.training.course import Course, Episode, Step
from nightcoach.lab.training.gradients import Batch, Pass, blank
from nightcoach.lab.training.learner import advantages
from nightcoach.lab.training.trainer import train


def floats(*values):
    return np.array(values, np.float32)


def doors(clue):
    """Three doors, and a leaning towards the first."""
    return Question(np.eye(3, dtype=np.float32)[clue], np.eye(3, dtype=np.float32), floats(0, -1, -1))


def two_rooms(policy, past, seed):
    """The prize comes only if the door behind the clue was picked in both rooms."""
    dice = random.Random(seed)
    clues = [dice.randrange(3), dice.randrange(3)]
    steps = [Step(doors(clue), policy.pick(doors(clue), dice), floats(0)) for clue in clues]
    return [Episode(steps, float([step.picked for step in steps] == clues), "rooms")]


ROOMS = Course(
    two_rooms,
    Layout(named("clue", range(3)), named("door", range(3))),
    truth=1,
    games=3000,
    hidden=(16, 8),
    rate=0.01,
    hindsight=1.0,
)


def test_the_gradient_is_the_slope_of_the_logits():
    dice = np.random.default_rng(1)
    network = Network(*(dice.normal(size=array.shape) for array in blank(4, 3, (6, 5), dice)))
    questions = [Question(dice.normal(size=4), dice.normal(size=(n, 3)), dice.normal(size=n)) for n in (2, 1, 5)]
    batch, slopes = Batch(questions), dice.normal(size=8)
    assert Pass(network, batch).logits == pytest.approx(np.concatenate([*map(network.logits, questions)]), abs=1e-4)
    for name, gradient in Pass(network, batch).gradient(slopes)._asdict().items():
        nudge = 1e-6 * dice.normal(size=gradient.shape)
        nudged = network._replace(**{name: getattr(network, name) + nudge})
        rise = slopes @ (Pass(nudged, batch).logits - Pass(network, batch).logits)
        assert rise == pytest.approx((gradient * nudge).sum(), rel=1e-3), name


def test_an_untrained_network_keeps_the_leanings():
    assert blank(3, 3, (8, 4), np.random.default_rng(0)).logits(doors(1)).tolist() == [0, -1, -1]


def test_credit_stays_within_its_own_game():
    episodes = [Episode([None] * 2, 1.0, ""), Episode([], 1.0, ""), Episode([None], 0.0, "")]
    assert advantages(episodes, floats(0.2, 0.5, 0.4), 0.5) == pytest.approx([0.3 + 0.5 * 0.5, 0.5, -0.4])


def test_it_learns_against_its_leanings_from_a_late_reward():
    first, *_, last = train(ROOMS, ROOMS.games, seed=0)
    assert first.rewards["rooms"] < 0.3 < 0.9 < last.rewards["rooms"]
    assert last.played == ROOMS.games
    saved = Network.from_bytes(last.policy.to_bytes(ROOMS.layout), ROOMS.layout)
    assert [saved.logits(doors(clue)).argmax() for clue in range(3)] == [0, 1, 2]


def test_the_anchor_keeps_the_leanings_where_nothing_is_at_stake():
    def idle(policy, past, seed):
        return [episode._replace(reward=seed % 2) for episode in two_rooms(policy, past, seed)]

    *_, last = train(ROOMS._replace(play=idle, anchor=3.0), 2000, seed=0)
    logits = last.policy.logits(doors(2))
    assert logits - logits[0] == pytest.approx([0, -1, -1], abs=0.25)


def test_heat_keeps_a_choice_mixed_that_would_else_be_learnt():
    def hot_first_room(policy, past, seed):
        dice = random.Random(seed)
        steps = [Step(doors(room), policy.pick(doors(room), dice), floats(0), heat=(100, 1)[room]) for room in (0, 1)]
        return [Episode([step], float(step.picked == 2), "rooms") for step in steps]

    *_, last = train(ROOMS._replace(play=hot_first_room), 3000, seed=0)
    hot, cold = (np.exp(last.policy.logits(doors(room))) for room in (0, 1))
    assert hot[2] / hot.sum() < 0.6 and cold[2] / cold.sum() > 0.9


def test_an_exploiter_drives_the_policy_to_the_balance_of_a_guessing_game():
    def hide_and_seek(policy, exploiter, seed):
        dice = random.Random(seed)
        hides = Step(doors(0), policy.pick(doors(0), dice), floats(0))
        seeks = Step(doors(1), exploiter.pick(doors(1), dice), floats(0))
        found = float(hides.picked == seeks.picked)
        return [Episode([hides], 1 - found, "exploiter")], [Episode([seeks], found, "")]

    *_, last = train(ROOMS._replace(spar=hide_and_seek, sparring=100, anchor=0.15, rate=0.003), 6000, seed=0)
    odds = np.exp(last.policy.logits(doors(0)))
    assert odds / odds.sum() == pytest.approx([1 / 3] * 3, abs=0.08)
