"""The engine beside its peers, in one run and by CPU time: `python benchmarks/engine.py`.

Play is uniformly random. A decision is a prompt with two or more choices; dealing, chance and forced answers cost
time and are not counted. Our runs and the peer's take turns, so that both meet the same machine.
"""

from __future__ import annotations

import argparse
import random
import time
from collections.abc import Callable, Iterator
from itertools import count
from typing import Any

import numpy as np

import nightcoach
from nightcoach import Game
from nightcoach.envs import pettingzoo_env

Work = Callable[[], int]
"""Does a little, and says how many things that was."""

SWITCHES = {
    "coach": ("smuggling", "fortune_telling", "bags_count_early", "late_hypnotist"),
    "town": ("mayors", "events", "banish_vampires"),
}
TABLES: dict[str, tuple[str, int, dict[str, bool]]] = {
    "Coach, 6 players": ("coach", 6, {}),
    "Coach, 6 players, all variants": ("coach", 6, dict.fromkeys(SWITCHES["coach"], True)),
    "Town, 4 players, all options": ("town", 4, dict.fromkeys(SWITCHES["town"], True)),
}


def play(game: Game, stop: int = -1) -> int:
    decisions, choose = 0, random.choice
    while decisions != stop and (prompts := game.prompts):
        prompt = prompts[0]
        choices = prompt.choices
        decisions += len(choices) > 1
        game.answer(prompt.seat, choose(choices))
    return decisions


def deals(name: str, players: int, options: dict[str, bool]) -> Iterator[Game]:
    return (nightcoach.new_game(name, players, seed, options) for seed in count())


def our_decisions(name: str, players: int, options: dict[str, bool]) -> Work:
    games = deals(name, players, options)
    return lambda: play(next(games))


def our_env(name: str, players: int, options: dict[str, Any]) -> Work:
    env = pettingzoo_env(name, players, render_mode=None, **options)
    env.reset(seed=1)

    def work() -> int:
        play_env(env)
        return env.decisions

    return work


def halfway(name: str, players: int, options: dict[str, bool]) -> list[Game]:
    games = deals(name, players, options)
    half = sum(play(next(games)) for _ in range(50)) // 100
    found: list[Game] = []
    while len(found) < 200:
        if play(game := next(games), stop=half) == half and not game.result:
            found.append(game)
    return found


def our_clones(name: str, players: int, options: dict[str, bool]) -> Work:
    games = halfway(name, players, options)
    return lambda: len([game.clone() for game in games])


def our_played_clones(name: str, players: int, options: dict[str, bool]) -> Work:
    """A clone plays its turn again only once it is used, so this is what a search pays."""
    games = halfway(name, players, options)

    def played(game: Game) -> Game:
        play(game, stop=1)
        game.event_count  # noqa: B018 - One of several answers to a window would leave it asleep.
        return game

    return lambda: len([played(game.clone()) for game in games])


def play_env(env: Any) -> int:
    """Gives the number of actions that were a real choice."""
    env.reset()
    choices = 0
    while True:
        observation, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            return choices
        legal = np.flatnonzero(observation["action_mask"]).tolist()
        choices += len(legal) > 1
        env.step(random.choice(legal))


def play_spiel(state: Any, stop: int = -1) -> int:
    decisions = 0
    while decisions != stop and not state.is_terminal():
        if state.current_player() < 0:
            luck = random.random()
            for action, probability in state.chance_outcomes():  # noqa: B007
                if (luck := luck - probability) < 0:
                    break
        else:
            legal = state.legal_actions()
            decisions += len(legal) > 1
            action = random.choice(legal)
        state.apply_action(action)
    return decisions


def hanabi() -> Work:
    import pyspiel

    game = pyspiel.load_game("hanabi(players=4)")
    return lambda: play_spiel(game.new_initial_state())


def holdem() -> Work:
    from pettingzoo.classic import texas_holdem_v4

    env = texas_holdem_v4.env()
    env.reset(seed=1)
    return lambda: play_env(env)


def liars_poker() -> list[Any]:
    import open_spiel.python.games  # noqa: F401
    import pyspiel

    game = pyspiel.load_game("python_liars_poker")
    found: list[Any] = []
    while len(found) < 200:
        if play_spiel(state := game.new_initial_state(), stop=3) == 3 and not state.is_terminal():
            found.append(state)
    return found


def their_clones() -> Work:
    states = liars_poker()
    return lambda: len([state.clone() for state in states])


def their_played_clones() -> Work:
    states = liars_poker()
    return lambda: len([play_spiel(state.clone(), stop=1) for state in states])


def rate(work: Work, seconds: float) -> float:
    done, start = 0, time.process_time()
    while (used := time.process_time() - start) < seconds:
        done += sum(work() for _ in range(5))
    return done / used


def best_rates(works: list[Work], seconds: float, repeat: int) -> list[float]:
    runs = [[rate(work, seconds) for work in works] for _ in range(repeat)]
    return [max(rates) for rates in zip(*runs, strict=True)]


def at_turn(turn: int) -> dict[str, Work]:
    game = nightcoach.new_game("coach", 6, 1, {"first": -turn % 6})
    while game.turns < turn:
        game.answer(game.prompts[0].seat, ("pass",))
    seat, seen = game.prompts[0].seat, game.event_count - 3

    def answer() -> int:
        game.clone().answer(seat, ("pass",))
        return 1

    return {
        "clone": lambda: int(bool(game.clone())),
        "clone and answer": answer,
        "observation": lambda: int(bool(game.observe(seat).since(seen))),
    }


def late_against_early(seconds: float) -> Iterator[str]:
    """The cost of each thing at turn 1,000 over its cost at turn 10."""
    early, late = at_turn(10), at_turn(1000)
    for thing in early:
        before, after = best_rates([early[thing], late[thing]], seconds / 20, 20)
        yield f"{thing} {before / after:.2f}"


MEASURES = {
    "decisions": (our_decisions, "OpenSpiel Hanabi (C++)", hanabi),
    "env": (our_env, "PettingZoo texas_holdem_v4", holdem),
    "clones": (our_clones, "OpenSpiel python_liars_poker", their_clones),
    "played-clones": (our_played_clones, "OpenSpiel python_liars_poker", their_played_clones),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=2, help="CPU seconds a run")
    parser.add_argument("--repeat", type=int, default=3, help="runs, of which the best counts")
    parser.add_argument("--only", choices=MEASURES)
    given = parser.parse_args()

    print("| Measure | Table | A second | Peer | A second | Ratio |\n|---|---|--:|---|--:|--:|")
    for measure, (ours, peer_name, peer) in MEASURES.items():
        if given.only in (None, measure):
            random.seed(1)
            works = [peer(), *(ours(*table) for table in TABLES.values())]
            theirs, *best = best_rates(works, given.seconds, given.repeat)
            for table, speed in zip(TABLES, best, strict=True):
                print(f"| {measure} | {table} | {speed:,.0f} | {peer_name} | {theirs:,.0f} | {speed / theirs:.2f} |")
    if not given.only:
        print("\nCost at turn 1,000 over turn 10:", ", ".join(late_against_early(given.seconds)))


if __name__ == "__main__":
    main()
