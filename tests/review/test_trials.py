"""Choices are tried out in worlds that fit what the seat has seen, at every kind of prompt."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest

import nightcoach
from nightcoach import Observation
from nightcoach.bots.search.critic import Case, Weights, weights_of
from nightcoach.bots.search.trials import Trials
from nightcoach.kernel.registry import part_of
from nightcoach.kernel.resampling import imagine
from nightcoach.lab.critics.training import train
from nightcoach.text import catalog
from nightcoach.text.voice import Voice
from tests.games.playing import random_answers, random_game
from tests.plugins.loading import EXAMPLES, loaded

GAMES = ("coach", "town")


def cards(position):
    """All that are in play, wherever they lie."""
    heaps = [*position["hands"], *position.get("laid", ()), position.get("deck", ()), position.get("pile", ())]
    return Counter(card for heap in heaps for card in heap)


def try_everything(game, seed, tried, most):
    """At so many prompts of each kind. Gives the reasons that were told."""
    critic, told = part_of(game.name, "critic"), set()
    for seat, _ in random_answers(game, seed):
        seen = game.observe(seat)
        if len(seen.prompt.choices) == 1 or tried[seen.prompt.kind] >= most:
            continue
        tried[seen.prompt.kind] += 1
        trials = Trials(seen, part_of(game.name, "bots").make_bot("hard", 0), Random(seed))
        world = trials.world()
        assert (world.observe(seat).view, world.observe(seat).prompt) == (seen.view, seen.prompt)
        assert cards(world.position()) == cards(game.position())

        playouts = trials.run(Random(seed).sample(seen.prompt.choices, min(3, len(seen.prompt.choices))), 2)
        assert all(0 <= playout.chance <= 1 + 1e-9 for each in playouts.values() for playout in each)
        for choice, best in permutations(playouts, 2):
            reason, args = critic.reason(Case(seen, choice, best, playouts[choice], playouts[best]))
            told.add(reason)
            for language in ("en", "zh"):
                voice = Voice(catalog(language).under(game.ruleset), game.name, "ABCDEFGHIJ", seat)
                assert voice.say(f"{game.name}-review-{reason}", **voice.variables(args))
    return told


@pytest.mark.parametrize(("name", "kinds"), [("coach", 17), ("town", 30)])
def test_every_kind_of_prompt_can_be_tried_and_every_reason_told(name, kinds):
    tried, told = Counter(), set()
    for seed in range(25):
        told |= try_everything(random_game(name, seed), seed, tried, 2)
    assert len(tried) >= kinds
    assert len(told) >= 7


def test_a_game_with_a_pack_can_be_tried():
    with loaded(EXAMPLES / "night_market") as pack:
        position = {"hands": [["villager", "vampire", "defense"]] * 2, "mayors": ["gambler", "innkeeper"]}
        game = nightcoach.new_game("town", None, 1, {"packs": [pack], "events": True, "max_turns": 4}, position)
        for seat, _ in random_answers(game, 1):
            seen = game.observe(seat)
            trials = Trials(seen, part_of("town", "bots").make_bot("hard", 0), Random(1))
            assert trials.world().observe(seat).view == seen.view
            assert 0 <= trials.run(seen.prompt.choices[-1:], 1)[seen.prompt.choices[-1]][0].chance <= 1


@pytest.mark.parametrize("name", GAMES)
def test_a_world_is_imagined_from_an_observation_alone(name):
    game = random_game(name, 3, max_turns=3)
    for seat, _ in random_answers(game, 3):
        seen = Observation.from_json(game.observe(seat).to_json())
        assert imagine(seen, Random(0)).observe(seat) == seen


@pytest.mark.parametrize("name", GAMES)
def test_the_shipped_weights_know_every_column(name):
    critic, weights = part_of(name, "critic"), weights_of(name)
    assert {column for column, _ in weights.habits.words} == set(critic.habit_columns)
    assert {column for column, _ in weights.prospects.words} == set(critic.prospect_columns)


def test_a_seed_trains_the_same_critic():
    first, again = (train("town", 5, 0.0001, lambda _: None) for _ in range(2))
    read = Weights.from_bytes(first.to_bytes(), part_of("town", "critic"))
    assert read.prospects.words == again.prospects.words
    assert read.prospects.layers.out == pytest.approx(again.prospects.layers.out, rel=1e-3, abs=1e-6)
    assert (first.habits.layers.facts == again.habits.layers.facts).all()
