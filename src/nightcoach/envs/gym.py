"""The Gymnasium environment."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from nightcoach.kernel.game import Game
from nightcoach.kernel.prompts import IllegalChoice

from .aec import RENDER_MODES, Env

MOST_DEALS = 100
"""A game that ends before the agent's first decision is dealt again, so often."""

Array = NDArray[np.float32]


class SeatEnv(gymnasium.Env[Array, Any]):
    """One seat among bots. `words`, `layout` and `game` are those of the PettingZoo environment."""

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}

    def __init__(self, table: Env) -> None:
        [self._agent] = table.possible_agents
        self._table, self._mask = table, np.zeros(len(table.words), np.int8)
        self.words, self.layout, self.render_mode = table.words, table.layout, table.render_mode
        self.observation_space = table.observation_spaces[self._agent]["observation"]
        self.action_space = table.action_spaces[self._agent]

    @property
    def game(self) -> Game:
        return self._table.game

    def reset(
        self, *, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        super().reset(seed=seed)
        for deal in range(MOST_DEALS):
            self._table.reset(None if deal else seed)
            if self.game.result is None:
                array, _, _, _, info = self._last()
                return array, info
        raise RuntimeError(f"{MOST_DEALS} games in a row ended before {self._agent} had a decision: raise max_turns")

    def step(self, action: Any) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        """A masked action loses the game, since Gymnasium's tools take every action for a legal one."""
        if not self._mask.any():
            raise RuntimeError("no game is running: call reset() first")
        try:
            self._table.step(action)
        except IllegalChoice:
            if not self.action_space.contains(action) or self._mask[action]:
                raise
            array, self._mask = self._last()[0], np.zeros_like(self._mask)
            return array, -1.0, True, False, {"action_mask": self._mask, "illegal_action": True}
        return self._last()

    def action_masks(self) -> NDArray[np.bool_]:
        """By the name that sb3-contrib looks for."""
        return self._mask.astype(bool)

    def render(self) -> Any:
        return self._table.render()

    def _last(self) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        seen, reward, terminated, truncated, info = self._table.last()
        self._mask = seen["action_mask"]
        return seen["observation"], reward, terminated, truncated, info | {"action_mask": self._mask.copy()}
