"""The PettingZoo environment."""

from __future__ import annotations

import json
import random
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from nightcoach.kernel import checks
from nightcoach.kernel.game import new_game

from . import words
from .features import Encoder, encoder_for
from .vocabulary import vocabulary_of

if TYPE_CHECKING:
    from nightcoach.bots import Bot
    from nightcoach.lab.entrants import Entrant

RENDER_MODES = ("human", "ansi")


class Env(AECEnv):  # type: ignore[misc]
    """An agent is `player_N`, and an action is one word of a choice: `words[action]`.

    `layout` names the parts of the observation array, `game` is the game being played, and `decisions` is how
    many choices the agents have completed in it.
    """

    def __init__(
        self,
        game: str,
        players: int,
        options: Mapping[str, Any],
        render_mode: str | None,
        opponents: Entrant | Mapping[int, Entrant] | None = None,
    ) -> None:
        super().__init__()
        self._new_game = partial(new_game, game, players, options=options)
        self.game = self._new_game()
        self._spelling: words.Spelling | None = None
        self._seat = 0
        self._encoders: list[Encoder] = []
        self._row: bytearray | None = None
        """The array of the agent who is spelling, once it has been asked for."""
        self._opponents = _seated(opponents, players)
        self._bots: dict[int, Bot] = {}
        self._seeds = random.Random()
        self._vocabulary = vocabulary_of(self.game.ruleset)
        self.render_mode = checks.one_of("render_mode", render_mode, (None, *RENDER_MODES))
        self.metadata = {"name": f"nightcoach_{game}_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.words = self._vocabulary.words
        self.layout = encoder_for(self.game.ruleset, players).layout
        self._names = {seat: f"player_{seat}" for seat in range(players) if seat not in self._opponents}
        self._seats = {agent: seat for seat, agent in self._names.items()}
        self.possible_agents = list(self._seats)
        self.action_spaces = {agent: spaces.Discrete(len(self.words)) for agent in self._seats}
        self.observation_spaces = {agent: self._observation_space() for agent in self._seats}
        self.state_space = spaces.Box(0, 255, (players * self.layout.size,), np.float32)

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """With a seed it deals the game that `new_game` does, and fixes the deals after it. `options` is unused."""
        self.game = self._new_game(seed=self._seeds.getrandbits(128) if seed is None else seed)
        if seed is not None:
            self._seeds.seed(int(seed))
        self._encoders = [encoder_for(self.game.ruleset, self.game.players) for _ in range(self.game.players)]
        self._bots = {seat: make(self._seeds.getrandbits(48)) for seat, make in self._opponents.items()}
        self.decisions = 0
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._advance()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        return self._seen_by(self._seats[agent])

    def state(self) -> NDArray[np.float32]:
        """Every seat's array, one after the other: all that the table knows, for a critic that is trained centrally."""
        return np.concatenate([self._seen_by(seat)["observation"] for seat in range(self.game.players)])

    def step(self, action: Any) -> None:
        if self._spelling is None:
            self._check_begun()
            self._was_dead_step(action)
            return
        self._spelling = spelling = words.say(self._vocabulary, self._spelling, action)
        if not spelling.legal:
            self.game.answer(self._seat, spelling.said)
            self.decisions += 1
            self._advance()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The whole truth, for whoever watches the training."""
        lines = [f"{key}: {json.dumps(value)}" for key, value in self.game.position().items()]
        text = "\n".join([*lines, *map(str, self.game.prompts or (self.game.result,))])
        if self.render_mode == "human":
            print(text)
            return None
        return text

    def close(self) -> None:
        pass

    def _check_begun(self) -> None:
        if not self._encoders:
            raise RuntimeError("no game has begun: call reset() first")

    def _seen_by(self, seat: int) -> dict[str, NDArray[Any]]:
        spelling = self._spelling
        if spelling is None or seat != self._seat:
            self._check_begun()
            array, legal = self._encoders[seat].encode(self.game.observe(seat), ()), tuple[int, ...]()
        else:
            encoder = self._encoders[seat]
            row = self._row = self._row or encoder.row(self.game.observe(seat))
            array, legal = encoder.array(row, spelling.said), spelling.legal
        return {"observation": array, "action_mask": words.mask(self._vocabulary, legal).copy()}

    def _advance(self) -> None:
        game, bots = self.game, self._bots
        while prompt := words.next_decision(game):
            seat = prompt.seat
            if seat not in bots:
                self._seat, self.agent_selection, self._row = seat, self._names[seat], None
                self._spelling = words.spell(self._vocabulary, prompt.choices)
                return
            game.answer(seat, bots[seat].choose(game.observe(seat)))
        self._spelling = None
        assert game.result
        rewards = words.rewards(game.result, game.players)
        self.rewards = {agent: rewards[seat] for agent, seat in self._seats.items()}
        self._accumulate_rewards()
        for agent, seat in self._seats.items():
            (self.truncations if game.result.truncated else self.terminations)[agent] = True
            self.infos[agent] = {"points": game.result.points[seat]}

    def _observation_space(self) -> spaces.Dict:
        array = spaces.Box(0, 255, (self.layout.size,), np.float32)
        return spaces.Dict({"observation": array, "action_mask": spaces.Box(0, 1, (len(self.words),), np.int8)})


def _seated(opponents: Entrant | Mapping[int, Entrant] | None, players: int) -> dict[int, Callable[[int], Bot]]:
    """By seat, what makes its bot from a seed."""
    if opponents is None:
        return {}
    from nightcoach.lab.entrants import seat_bot, vouch_for

    by_seat = opponents if isinstance(opponents, Mapping) else dict.fromkeys(range(1, players), opponents)
    for seat, entrant in by_seat.items():
        checks.whole_number("a seat of opponents", seat, 0, players - 1)
        if not isinstance(entrant, str) and not callable(entrant):
            raise ValueError(f"opponents must be a bot, or a dict of bots by seat, not {type(entrant).__name__}")
        vouch_for(entrant)
    if len(by_seat) == players:
        raise ValueError("opponents must leave a seat for an agent")
    return {seat: partial(seat_bot, entrant) for seat, entrant in by_seat.items()}
