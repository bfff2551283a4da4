"""Level `expert`. Its strength is measured in the arena."""

from random import Random

import pytest

import nightcoach
from nightcoach import Observation
from nightcoach.bots.search.expert import expert_odds
from nightcoach.kernel.registry import part_of
from tests.games.playing import Table


class Wavering:
    """Has `hard`'s beliefs, and no preference."""

    def __init__(self, game):
        self.catch_up = part_of(game, "bots").make_bot("hard", 0).catch_up

    def odds(self, seen):
        return [1 / len(seen.prompt.choices)] * len(seen.prompt.choices)


def test_the_search_finds_what_the_policy_does_not():
    hands = [["villager", "villager", "defense"], ["villager", "defense", "defense"]]
    seen = Table("town", {"hands": hands}).play("0 exchange 1").game.observe(1)
    assert seen.prompt.choices[0] == ("accept",)
    assert expert_odds(seen, Wavering("town"), Random(0))[0] > 0.99


@pytest.mark.parametrize(
    ("name", "players", "options"), [("town", 3, {"mayors": True, "house": {"reputation": 9}}), ("coach", 4, {})]
)
def test_it_chooses_alike_from_a_seed_and_an_observation_that_came_as_json(name, players, options):
    game = nightcoach.new_game(name, players, 2, options | {"max_turns": 3})
    here, afar = ([nightcoach.make_bot("expert", seat) for seat in range(players)] for _ in range(2))
    while game.result is None:
        seen = game.observe(game.prompts[0].seat)
        choice = here[seen.seat].choose(seen)
        assert afar[seen.seat].choose(Observation.from_json(seen.to_json())) == choice
        game.answer(seen.seat, choice)
