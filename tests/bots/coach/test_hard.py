"""What the network reads, what it is trained on, and that the package's weights have learnt something."""

from collections import defaultdict

import numpy as np
import pytest

import nightcoach
from nightcoach.bots.network import trained
from nightcoach.games.coach.bots import features
from nightcoach.games.coach.bots.habits import HABITS, LIKINGS, SORTS
from nightcoach.games.coach.bots.hard import Hard
from nightcoach.games.coach.bots.normal import Normal, ideas
from nightcoach.games.coach.bots.situation import Situation
from nightcoach.games.coach.training import COURSE, fitting
from nightcoach.games.coach.training.opponents import OPPONENTS
from nightcoach.lab.training.trainer import train
from tests.bots.coach.play import answer, pass_until, position, table
from tests.bots.playing import finished, steps


def logits(observation):
    now = Situation(observation, Normal().catch_up(observation))
    options = ideas(now)
    scores = trained("coach", features.LAYOUT).logits(features.question(now, options, 1))
    return {idea.choice: score for idea, score in zip(options, scores, strict=True)}


def test_the_weights_are_small_and_of_the_shape_that_training_gives():
    network, (state, choice, _) = trained("coach", features.LAYOUT), COURSE.sizes
    assert len(network.to_bytes(features.LAYOUT)) < 2_000_000
    assert (len(network.of_state), len(network.of_choice), network.second.shape) == (state, choice, COURSE.hidden)
    assert network.out.any()


def test_the_two_sides_are_played_alike():
    def opening(ours, theirs, sides):
        game = position([[ours, f"{theirs}_bag"], ["whip"], ["ring"], ["coat"]], sides=sides * 2)
        return {
            tuple(str(word).replace(ours, "ours").replace(theirs, "theirs") for word in choice): score
            for choice, score in logits(game.observe(0)).items()
        }

    as_order = opening("key", "goblet", ["order", "brotherhood"])
    assert opening("goblet", "key", ["brotherhood", "order"]) == pytest.approx(as_order, abs=1e-4)


def test_every_seat_is_played_alike():
    def backing(first):
        hands, sides = [["whip"], ["key"], ["ring"], ["coat"]], ["order", "brotherhood"] * 2
        jobs = ["thug", "bodyguard", "grandmaster", "hypnotist"]
        hands, sides, jobs = (each[-first:] + each[:-first] for each in (hands, sides, jobs))
        game = position(hands, sides=sides, professions=jobs, turn=first)
        answer(game, ("attack", (first + 2) % 4))
        return logits(pass_until(game, (first + 1) % 4, "support"))

    assert backing(3) == pytest.approx(backing(0), abs=1e-4)


def test_training_games_give_steps_of_the_promised_sizes():
    network = trained("coach", features.LAYOUT)
    episodes = [episode for seed in range(6) for episode in COURSE.play(network, [network], seed)]
    assert {episode.reward > 0.5 for episode in episodes} == {True, False}
    for step in (step for episode in episodes for step in episode.steps):
        state, choices, leanings = step.question
        assert (len(state), choices.shape[1], len(step.truth)) == COURSE.sizes
        assert step.picked < len(choices) == len(leanings)
        assert all(np.abs(numbers).max() < 6 for numbers in (state, choices, step.truth))


@pytest.mark.slow
def test_weights_from_a_short_course_can_be_played():
    *_, stage = train(COURSE._replace(lesson=2), 4, seed=0)
    assert stage.policy.out.any()
    assert finished(nightcoach.new_game("coach", 4, 1), [Hard(seat, stage.policy) for seat in range(4)]).result.winners


def test_the_likelihoods_can_be_fitted():
    picks = defaultdict(list)
    stories = [fitting.play(seed, picks) for seed in range(4)]
    assert picks.keys() <= LIKINGS.keys()
    taken = dict(zip(SORTS, fitting.likings(picks["taken"]), strict=True))
    assert taken["own relic"] > taken["weapon"] > taken["burden"]
    deaf = HABITS._replace(**dict.fromkeys(HABITS._fields[:7], 1e-6))
    assert fitting.surprise(stories, HABITS) < fitting.surprise(stories, deaf) - 0.2


def test_hard_notes_the_card_that_was_not_used():
    game = position([["key"], ["whip"], ["ring"], ["coat"]], professions=["doctor", "priest", "diplomat", "thug"])
    answer(game, ("attack", 1), ("support", "attacker"), ("abstain",), ("rob",), ("take", "whip"), ("give", "key"))
    hard, normal = (bot.catch_up(game.observe(3)).professions.holds(1, "grandmaster") for bot in (Hard(), Normal()))
    assert 0 < hard < normal / 3


def test_the_weights_change_what_hard_does():
    """Whether for the better is measured in `benchmarks/strength.py`."""

    games = [nightcoach.new_game("coach", 6, seed, {"max_turns": 24}) for seed in range(4)]
    seen = [one for game in games for one, _ in steps(game, table("normal", 6)) if one.prompt.kind == "turn"]

    def changed(network):
        blank = network._replace(out=np.zeros_like(network.out))
        return np.mean([Hard(n, network).choose(one) != Hard(n, blank).choose(one) for n, one in enumerate(seen)])

    network = trained("coach", features.LAYOUT)
    assert changed(network._replace(out=network.out / 1000)) < 0.05 and changed(network) > 1 / 3


@pytest.mark.slow
@pytest.mark.parametrize("ally", OPPONENTS)
def test_hard_brings_a_game_to_an_end_in_any_company(ally):
    for players in (3, 7):
        game = nightcoach.new_game("coach", players, players, {"max_turns": 300})
        assert finished(game, [ally(0), *table("hard", players - 1)]).result.winners
