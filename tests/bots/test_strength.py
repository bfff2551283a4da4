"""The long matches are in `benchmarks/strength.py`. Here its measures show that they can fail."""

import random
from functools import partial

import pytest

from benchmarks.strength import MATCHES, Match, mixing
from nightcoach import make_bot
from nightcoach.lab.entrants import vouch_for
from tests.lab.bots import Passer, Rash


def test_every_player_of_the_benchmark_exists():
    for matches in MATCHES.values():
        for match in matches:
            vouch_for(match.baseline)


@pytest.mark.parametrize("game", ["coach", "town"])
@pytest.mark.parametrize(("candidate", "met"), [("normal", True), ("random", False)])
def test_a_match_is_met_by_the_better_bot_and_not_by_an_equal(game, candidate, met):
    match = Match(game, 4, 12, candidate, "random", target=0)
    assert match.row(match.play(match.deals(seed=1), workers=1)).met == met


def test_only_the_candidates_declarations_are_counted():
    match = Match("coach", 6, 4, Rash, Passer, 0, ("fortune_telling",))
    assert match.play(match.deals(1), 1).declarations == [False] * 4
    assert match._replace(candidate=Passer, baseline=Rash).play(match.deals(1), 1).declarations == []


class NearlyPure:
    """Over a game he bluffs and challenges as often as `normal`, and at any one prompt he can be foreseen."""

    def __init__(self, seed):
        self.bot, self.dice, self.asked = make_bot("normal", seed), random.Random(seed), None

    def choose(self, observation):
        if observation is not self.asked:
            self.asked, self.habit = observation, self.bot.choose(observation)
        return self.bot.choose(observation) if self.dice.random() < 0.05 else self.habit


@pytest.mark.parametrize(("level", "least"), [("normal", 0.15), ("hard", 0.45)])
def test_bluffs_and_challenges_are_mixed(level, least):
    assert min(mixing(partial(make_bot, level), 8).values()) > least


def test_a_nearly_pure_bot_is_not_called_mixed():
    assert max(mixing(NearlyPure, 8).values()) < 0.1
