"""Each one-trick player really has his trick, or a win against him would prove nothing."""

import pytest

import nightcoach
from nightcoach.games.town.bots.levels import Normal
from nightcoach.games.town.training import tricks
from tests.bots.playing import steps


def vampires(choice):
    return choice.count("vampire")


HABITS = {
    tricks.AlwaysChallenges: ("challenge", lambda choice: choice == ("challenge",)),
    tricks.NeverChallenges: ("challenge", lambda choice: choice == ("trust",)),
    tricks.AlwaysDumps: ("lay", vampires),
    tricks.NeverBluffs: ("lay", lambda choice: -vampires(choice)),
    tricks.NeverExchanges: ("exchange", lambda choice: choice == ("pass",)),
    tricks.AlwaysExchanges: ("exchange", lambda choice: choice != ("pass",)),
    tricks.AlwaysInvestigates: ("investigate", lambda choice: choice != ("pass",)),
}


def decisions(player, opponent, kind, games=3, **house):
    for seed in range(games):
        game = nightcoach.new_game("town", 2, seed, {"house": house})
        for observation, choice in steps(game, [player(seed), opponent(seed)]):
            if observation.seat == 0 and observation.prompt.kind == kind:
                yield choice, observation.prompt.choices


@pytest.mark.parametrize("player", HABITS)
def test_he_does_it_whenever_he_can(player):
    kind, measure = HABITS[player]
    made = list(decisions(player, Normal, kind))
    assert all(measure(choice) == max(map(measure, offered)) for choice, offered in made)
    assert any(measure(choice) > min(map(measure, offered)) for choice, offered in made)


def test_the_adaptive_player_bluffs_only_those_who_let_him():
    def bluffing(opponent):
        lays = decisions(tricks.Adaptive, opponent, "lay", games=8, reputation=8)  # Time to learn.
        free = [vampires(pair) > 0 for pair, offered in lays if len({vampires(other) > 0 for other in offered}) == 2]
        return sum(free) / len(free)

    assert bluffing(tricks.NeverChallenges) > 2 * bluffing(tricks.AlwaysChallenges)
