"""Beliefs never rule out the truth, and mean what they say."""

from math import comb

import pytest

import nightcoach
from benchmarks.calibration import mean_errors, town_forecasts
from nightcoach.bots import beliefs
from nightcoach.games.town.bots import styles
from nightcoach.games.town.bots.hands import NOTHING, counts, hands_of
from nightcoach.games.town.bots.levels import Easy, Normal
from nightcoach.games.town.bots.memory import Memory
from nightcoach.games.town.bots.reading import Reading
from nightcoach.games.town.training.tricks import AlwaysChallenges, AlwaysDumps, NeverBluffs, NeverChallenges
from nightcoach.kernel.watching import recall, watch
from tests.bots.playing import finished, steps
from tests.bots.town.play import EVERYTHING, OPTIONS, Wild, odd_game, seated, table


def true_hands(game):
    position = game.position()
    return [(*hand, *laid) for hand, laid in zip(position["hands"], position["laid"], strict=True)]


def wild_game(seed):
    if seed % 2:
        return odd_game(seed)
    return nightcoach.new_game("town", 2 + seed % 7, seed, OPTIONS[seed % 5] | {"max_turns": 45})


@pytest.mark.parametrize("seeds", [range(8), pytest.param(range(8, 80), marks=pytest.mark.slow)], ids=["few", "many"])
def test_the_true_hand_never_has_probability_zero(seeds):
    checked = 0
    for seed in seeds:
        game = wild_game(seed)
        memories = {seat: Memory(game.observe(seat), Easy.fading * (seat == 1), seat == 0) for seat in (0, 1, None)}
        told = 0
        for _ in steps(game, [Wild(seed)] * game.players):
            if told == game.event_count:  # Only an event changes a hand or a memory.
                continue
            told, hands = game.event_count, true_hands(game)
            for seat, memory in memories.items():
                memory.catch_up(game.observe(seat))
                for other, reading in memory.count.everyone.items():
                    assert reading.by_hand()[hands_of(reading.size).row[counts(hands[other])]] > 0, (seed, seat, other)
                    checked += 1
    assert checked > 200 * len(seeds)


@pytest.mark.parametrize("seat", [1, None])
def test_a_replay_can_ask_after_any_event(seat):
    game = nightcoach.new_game("town", 3, 5, EVERYTHING | {"max_turns": 2})
    record = finished(game, seated("normal", 3)).record()
    for count, frame in enumerate(watch(record, "open"), 1):
        believed, exchange = beliefs(recall(record, seat, count)), frame.view.exchange
        laid = dict(zip((exchange.a, exchange.b), exchange.cards, strict=True)) if exchange else {}
        for other, chances in enumerate(believed.vampires):
            assert sum(chances) == pytest.approx(1)
            assert chances[(*frame.view.open.hands[other], *(laid.get(other) or ())).count("vampire")] > 0
    assert len(believed.vampires) == 3


def test_after_the_deal_a_hand_is_five_of_the_cards_that_i_do_not_hold():
    observation = nightcoach.new_game("town", 2, 3).observe(0)
    left = 10 - observation.view.hand.count("vampire")
    exact = [comb(left, held) * comb(95 - left, 5 - held) / comb(95, 5) for held in range(6)]
    assert beliefs(observation).vampires[1] == pytest.approx(exact)


def test_a_vampire_that_was_passed_on_is_known_to_the_two_and_suspected_by_the_rest():
    play = table("Vffid", "ffidd", "iiddf").play("0 exchange 1", "1 accept")
    play.play("0 lay vampire villager", "1 lay villager villager", "1 trust", "0 trust")
    clean = [beliefs(play.game.observe(seat)).vampires[1][0] for seat in range(3)]
    assert clean[:2] == [0, 0]
    assert 0.2 < clean[2] < 0.8


def test_a_bluff_that_is_caught_is_known_to_all_and_remembered():
    play = table("Vffid", "ffidd", "iiddf")
    before = beliefs(play.game.observe(2))
    play.play("0 exchange 1", "1 accept", "0 lay vampire villager", "1 lay villager villager", "1 challenge")
    after = beliefs(play.game.observe(2))
    assert after.vampires[0][0] == 0
    assert 1 - after.bluffs[0] < 0.8 * (1 - before.bluffs[0])
    assert after.challenges[1] > before.challenges[1] + 0.1


@pytest.mark.parametrize(
    ("habit", "often", "never"),
    [("challenges", AlwaysChallenges, NeverChallenges), ("bluffs", AlwaysDumps, NeverBluffs)],
)
def test_habits_are_learnt_within_a_game(habit, often, never):
    def believed(kind):
        games = [nightcoach.new_game("town", 2, seed) for seed in range(8)]
        ends = [finished(game, [Normal(seed), kind(seed)]).observe(0) for seed, game in enumerate(games)]
        return sum(getattr(beliefs(end), habit)[1] for end in ends) / len(ends)

    assert believed(never) < 0.3 and believed(often) > 0.5


def test_a_player_who_changes_his_style_is_soon_read_anew():
    def bluffing_after(*lays):
        reading = Reading()
        reading.restock((30, 40, 10, 20), NOTHING)
        reading.gains(counts(("vampire", "villager", "villager", "villager")))
        for pair in lays:
            reading.weigh(styles.laying(4, styles.vampires_laid(styles.Occasion(), None), counts(pair)))
            reading.drift(0)
        return reading.bluffing()

    honest, bluff = ("villager", "villager"), ("vampire", "villager")
    assert bluffing_after(*[honest] * 30) < 0.3
    assert bluffing_after(*[honest] * 30, *[bluff] * 5) > 0.6


def test_with_one_opponent_his_hand_is_known_when_the_deck_runs_out():
    game = nightcoach.new_game(
        "town",
        2,
        1,
        {
            "house": {
                "first_hand": 10,
                "draw": 4,
                "reputation": 12,
                "vampire": {"count": 4},
                "investigation": {"count": 10},
            }
        },
    )
    bots = [Normal(0), Normal(1)]
    for observation, _ in steps(game, bots):
        if any(event.type == "reshuffled" for event in observation.events):
            break
    record = game.record()
    at = next(at for at, event in enumerate(observation.events) if event.type == "reshuffled")
    hands = list(watch(record, "open"))[at].view.open.hands
    reading = Normal().catch_up(recall(record, 0, at + 1)).readings[1]
    assert reading.by_hand()[hands_of(reading.size).row[counts(hands[1])]] == pytest.approx(1)


@pytest.mark.slow
@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_probabilities_are_calibrated(level):
    errors = mean_errors(town_forecasts(level, games=150, seed=0))
    assert errors["vampires"] < 0.04 and errors["lie"] < 0.08
