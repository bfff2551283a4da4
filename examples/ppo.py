"""Trains sb3-contrib's MaskablePPO from nothing until it beats `easy` at a duel of Town: `python -m examples.ppo`.

It needs the extra `envs`, and `pip install sb3-contrib`, which brings PyTorch. Afterwards the agent is a bot like
any other: `nightcoach arena town --players 2 --candidate examples.ppo:Agent`.
"""

from functools import cache
from typing import Any

import gymnasium
import numpy as np
import torch
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from nightcoach.envs import bot_from, gymnasium_env
from nightcoach.lab import arena

FILE = "ppo.zip"
DUEL = gymnasium_env("town", 2)
torch.set_num_threads(1)


def inputs(array: NDArray[np.float32]) -> NDArray[np.float32]:
    """The parts that matter in a duel, with its own seat first, and each count as a row of flags."""
    parts = DUEL.layout.split(array)
    order = 1 if parts["seat"][0] else -1
    by_seat = [parts[name][::order].ravel() for name in ("reputation", "hand_sizes", "seen_cards")]
    counts = np.concatenate([parts["hand"], parts["laid"].ravel(), *by_seat])
    flags = counts[:, None] > np.arange(5)
    rest = parts["asking"], parts["said"], parts["turn"][::order], parts["deeds"][::order].ravel() / 10
    return np.concatenate([flags.ravel(), *rest], dtype=np.float32)


class Lesson(gymnasium.Wrapper[Any, Any, Any, Any]):
    """Also pays for each point of reputation gained on the opponent, since the win alone comes too late to learn by."""

    def __init__(self) -> None:
        super().__init__(gymnasium_env("town", 2, opponents="easy"))
        self.observation_space = gymnasium.spaces.Box(0, 255, inputs(DUEL.reset()[0]).shape)
        self._lead = 0.0

    def reset(self, **settings: Any) -> tuple[Any, dict[str, Any]]:
        array, info = self.env.reset(**settings)
        self._lead = 0.0
        return inputs(array), info

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        array, reward, terminated, truncated, info = self.env.step(action)
        mine, his = DUEL.layout.split(array)["reputation"]
        gain, self._lead = mine - his - self._lead, mine - his
        return inputs(array), float(reward) / 2 + gain / 3, terminated, truncated, info


@cache
def saved() -> Any:
    return MaskablePPO.load(FILE)


def ppo(array: NDArray[np.float32], mask: NDArray[np.int8]) -> int:
    return int(saved().predict(inputs(array), action_masks=mask.astype(bool), deterministic=True)[0])


Agent = bot_from(ppo)


def main() -> None:
    network = {"net_arch": [128, 64], "activation_fn": torch.nn.ReLU}
    settings = {"n_steps": 64, "batch_size": 256, "n_epochs": 4, "gamma": 0.98, "gae_lambda": 0.8, "ent_coef": 0.005}
    model = MaskablePPO("MlpPolicy", make_vec_env(Lesson, 32), 7e-4, policy_kwargs=network, seed=1, **settings)
    for lesson in range(1, 31):
        model.learn(50_000, reset_num_timesteps=False)
        won = np.mean([game["r"] > 0 for game in model.ep_info_buffer])
        print(f"{model.num_timesteps:,} steps: it won {won:.0%} of its last games", flush=True)
        model.save(FILE)
        saved.cache_clear()
        if won > 0.5:
            verdict = arena("town", 2, 400, Agent, "easy", seed=lesson)
            print(f"In the arena: {verdict.win_rate:.0%} ({verdict.low:.0%} to {verdict.high:.0%})", flush=True)
            if verdict.low > verdict.par:
                return
    raise SystemExit("It has not beaten easy.")


if __name__ == "__main__":
    main()
