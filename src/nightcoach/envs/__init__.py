"""The games for reinforcement learning. The environments need the extra `envs`; `bot_from` and `export` do not."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from nightcoach.kernel import checks

if TYPE_CHECKING:
    from nightcoach.bots import Bot
    from nightcoach.lab.entrants import Entrant

    from .aec import Env
    from .agents import Policy
    from .gym import SeatEnv
    from .steps import Columns

__all__ = ["bot_from", "export", "gymnasium_env", "pettingzoo_env"]

MAX_TURNS = 200
"""An untrained agent may never end a game."""


def pettingzoo_env(
    game: str,
    players: int,
    *,
    opponents: Entrant | Mapping[int, Entrant] | None = None,
    render_mode: str | None = None,
    **options: Any,
) -> Env:
    """A PettingZoo AEC environment. `options` are the game's, and `max_turns` defaults to 200.

    `opponents` is a bot for every seat but 0, or a dict of bots by seat. A bot is a level, "module:Class" or a class.
    """
    need("pettingzoo")
    from .aec import Env

    return Env(game, players, {"max_turns": MAX_TURNS} | options, render_mode, opponents)


def gymnasium_env(
    game: str,
    players: int,
    *,
    opponents: Entrant = "normal",
    seat: int = 0,
    render_mode: str | None = None,
    **options: Any,
) -> SeatEnv:
    """A Gymnasium environment for one seat, with that bot in all the others."""
    need("gymnasium")
    from .gym import SeatEnv

    seat = checks.whole_number("seat", seat, 0, checks.whole_number("players", players, 1, 100) - 1)
    bots = {other: opponents for other in range(players) if other != seat}
    return SeatEnv(pettingzoo_env(game, players, opponents=bots, render_mode=render_mode, **options))


def bot_from(policy: Policy) -> Callable[[], Bot]:
    """What the arena takes for a bot's class, from a function of the array and the mask that gives an action."""
    from .agents import PolicyBot

    if not callable(policy):
        raise ValueError(f"a policy must be a function of the array and the mask, not {type(policy).__name__}")
    return partial(PolicyBot, policy)


def export(records: Iterable[Mapping[str, Any]]) -> Columns:
    """Arrays with a row for each step of each game: observation, mask, action, reward, last, seat and game."""
    from .steps import steps_of

    return steps_of(records)


def need(module: str) -> None:
    if find_spec(module) is None:
        raise ModuleNotFoundError(f"{module} is missing: install nightcoach with its extra 'envs'", name=module)
