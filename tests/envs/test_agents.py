"""An agent among bots: as a seat of an environment, as a bot itself, and as a learner from records."""

import json
import random

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import nightcoach
from nightcoach.cli import main
from nightcoach.envs import bot_from, export, gymnasium_env, pettingzoo_env
from nightcoach.lab import arena
from tests.lab.bots import Dicer, Passer

TABLES = [("coach", 4, {"max_turns": 15}), ("town", 3, {"mayors": True, "events": True, "max_turns": 15})]


def play(env, seed):
    """Each step as (seat, array, mask, action), and each seat's reward."""
    env.reset(seed=seed)
    dice, steps, rewards = random.Random(seed), [], {}
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        seat, action = int(agent[-1]), None
        if terminated or truncated:
            rewards[seat] = reward
        else:
            action = dice.choice(np.flatnonzero(seen["action_mask"]).tolist())
            steps.append((seat, seen["observation"].tolist(), seen["action_mask"].tolist(), action))
        env.step(action)
    return steps, rewards


@pytest.mark.filterwarnings("ignore::UserWarning")  # It advises against the dicts that its own action masks need.
@pytest.mark.parametrize(("game", "players", "options"), TABLES)
def test_both_libraries_own_tests_pass_with_bots_at_the_table(game, players, options):
    api_test(pettingzoo_env(game, players, opponents="random", **options), num_cycles=30)
    seed_test(lambda: pettingzoo_env(game, players, opponents={1: "hard"}, **options), num_cycles=10)
    check_env(gymnasium_env(game, players, opponents="random", seat=1, **options), skip_render_check=True)


def test_the_bots_play_their_seats_and_the_agents_the_rest():
    asked = set()

    class Witness(Dicer):
        def choose(self, observation):
            asked.add(observation.seat)
            return super().choose(observation)

    env = pettingzoo_env("town", 4, opponents={0: Witness, 2: Witness})
    steps, rewards = play(env, 3)
    assert (asked, {step[0] for step in steps}, env.possible_agents) == ({0, 2}, {1, 3}, ["player_1", "player_3"])
    assert rewards == {seat: 1 if seat in env.game.result.winners else -1 for seat in (1, 3)}
    assert env.state().shape == env.state_space.shape


def test_hard_beats_an_agent_that_plays_at_random():
    env = pettingzoo_env("town", 2, opponents="hard")
    assert [play(env, seed)[1] for seed in range(4)] == [{0: -1}] * 4


@pytest.mark.parametrize(
    ("opponents", "cause"),
    [("hrad", "hrad"), ({2: "easy"}, "seat"), ({0: "easy", 1: "easy"}, "leave a seat"), (["easy"], "dict")],
)
def test_wrong_opponents_are_refused(opponents, cause):
    with pytest.raises(ValueError, match=cause):
        pettingzoo_env("town", 2, opponents=opponents)


def test_one_seat_gets_the_steps_of_the_pettingzoo_environment():
    steps, rewards = play(pettingzoo_env("town", 2, opponents={0: "easy"}), 5)
    env = gymnasium_env("town", 2, opponents="easy", seat=1)
    array, info = env.reset(seed=5)
    for _, then, mask, action in steps:
        assert (array.tolist(), info["action_mask"].tolist(), env.action_masks().tolist()) == (then, mask, mask)
        array, reward, terminated, _, info = env.step(np.int64(action))
    assert terminated and reward == rewards[1]
    with pytest.raises(RuntimeError, match="reset"):
        env.step(0)


def test_for_one_seat_a_masked_action_loses_the_game_and_nonsense_is_refused():
    env = gymnasium_env("town", 2, opponents="random")
    env.reset(seed=1)
    with pytest.raises(nightcoach.IllegalChoice):
        env.step(9999)
    _, reward, terminated, _, info = env.step(env.action_masks().argmin())
    assert (reward, terminated, info["illegal_action"]) == (-1, True, True)


def test_a_game_that_ends_before_the_seats_first_decision_is_dealt_again():
    env = gymnasium_env("town", 3, opponents=Passer, max_turns=1)
    assert all(env.reset(seed=seed)[1]["action_mask"].any() for seed in range(6))
    with pytest.raises(RuntimeError, match="max_turns"):
        gymnasium_env("town", 3, opponents=Passer, max_turns=1, first=1).reset()


@pytest.mark.parametrize(("game", "players", "options"), TABLES)
def test_a_policy_as_a_bot_and_an_export_meet_what_the_environment_showed(game, players, options):
    env = pettingzoo_env(game, players, **options)
    steps, rewards = play(env, 2)
    ahead = iter(steps)

    def policy(array, mask):
        step = next(ahead)
        assert (seat, array.tolist(), mask.tolist()) == step[:3]
        return np.array(step[3])

    again, bots = nightcoach.new_game(game, players, 2, options), [bot_from(policy)() for _ in range(players)]
    while again.prompts:
        seat = again.prompts[0].seat
        again.answer(seat, bots[seat].choose(again.observe(seat)))
    assert again.record() == env.game.record()

    columns = export([again.record()])
    assert (
        list(zip(*(columns[name].tolist() for name in ("seat", "observation", "mask", "action")), strict=True)) == steps
    )
    assert dict(zip(columns["seat"][columns["last"]], columns["reward"][columns["last"]], strict=True)) == rewards
    assert not columns["reward"][~columns["last"]].any()


def test_a_policy_enters_the_arena_under_its_own_name():
    def first(array, mask):
        return mask.argmax()

    verdict = arena("town", 2, 4, bot_from(first), "random", seed=1)
    assert verdict.games == 4 and verdict.candidate.endswith(".first")
    with pytest.raises(nightcoach.lab.GameFailed, match="masked"):
        arena("town", 2, 4, bot_from(lambda array, mask: mask.argmin()), "random", seed=1)


def test_the_command_exports_what_simulate_kept_and_refuses_a_mixed_file(tmp_path, monkeypatch, capsys):
    def status(line):
        with pytest.raises(SystemExit) as stop:
            main(line.split())
        return stop.value.code or 0

    monkeypatch.chdir(tmp_path)
    assert status("simulate town --players 2 --games 3 --bots random --workers 1 --records games.jsonl") == 0
    assert status("export games.jsonl --out steps.npz") == 0
    with np.load("steps.npz") as steps:
        assert set(steps["game"]) == {0, 1, 2} and steps["mask"][range(len(steps["action"])), steps["action"]].all()
    with (tmp_path / "games.jsonl").open("a") as file:
        json.dump(nightcoach.new_game("town", 3, 1).record(), file)
    assert status("export games.jsonl --out steps.npz") == 2 and "game 3" in capsys.readouterr().err
    assert status("export absent.jsonl --out steps.npz") == status("export games.jsonl --out steps.csv") == 2
