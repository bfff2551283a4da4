"""Bots. They are given observations and nothing else, so they cannot cheat."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, cast, get_args

from msgspec import Struct

from nightcoach.kernel import checks
from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import Choice, is_whole
from nightcoach.kernel.registry import manifest_of, part_of

from . import plain
from .base import TEMPERS, Bot, Claim, Hint, Mind, RandomBot, Talker, Temper, prompt_of
from .search.plain import SearchingBot
from .talk import Conversation, speak, tell

if TYPE_CHECKING:
    from .search.trials import Adviser

Level = Literal["random", "easy", "normal", "hard", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)

__all__ = ["LEVELS", "Bot", "Claim", "Conversation", "Hint", "Level", "beliefs", "hint", "make_bot", "notebook"]


def make_bot(level: str, seed: int | None = None, temper: Temper | None = None) -> Bot:
    """A bot for one seat of one game, of either kind. The same seed and observations give the same choices."""
    checks.one_of("level", level, LEVELS)
    if temper is not None:
        checks.one_of("temper", temper, TEMPERS)
    if seed is not None and not is_whole(seed):
        raise ValueError(f"seed must be None or a whole number, not {seed!r}")
    seed = None if seed is None else int(seed)
    return RandomBot(seed) if level == "random" else _AnyGameBot(level, seed, temper)


def hint(observation: Observation[Any]) -> Hint:
    """What a sound player would answer to this seat's prompt, and why."""
    prompt_of(observation)
    return _mind(observation).hint(observation)


def beliefs(observation: Observation[Any]) -> Struct:
    """What this seat can work out about the others' secrets."""
    return _mind(observation).beliefs(observation)


def notebook(observation: Observation[Any]) -> Struct | None:
    """What this seat knows for certain about the others' cards, in a game whose bots work that out."""
    written = getattr(_mind(observation), "notebook", None)
    return written(observation) if written else None


class _AnyGameBot:
    """Learns which game it is playing from its first observation."""

    def __init__(self, level: str, seed: int | None, temper: Temper | None) -> None:
        self.temper = temper
        self._level, self._seed = level, seed
        self._bot: Bot | None = None
        self._untold: list[Claim] = []

    def choose(self, observation: Observation[Any]) -> Choice:
        choices = prompt_of(observation).choices
        return choices[0] if len(choices) == 1 else self._for(observation).choose(observation)

    def hear(self, claim: Claim) -> None:
        self._untold.append(claim)

    def claim(self, observation: Observation[Any], options: Sequence[Claim], dice: random.Random) -> Claim:
        return speak(self._for(observation), observation, options, dice)

    def _for(self, observation: Observation[Any]) -> Bot:
        if self._bot is None:
            self._bot = _bot_for(observation, self._level, self._seed, self.temper)
        if self._untold:
            tell(self._bot, self._untold)
            self._untold = []
        return self._bot


def _bot_for(observation: Observation[Any], level: str, seed: int | None, temper: Temper | None) -> Bot:
    manifest = manifest_of(observation.game)
    if level == "expert":
        hard = _bot_for(observation, "hard", seed, temper)
        if not manifest.critic:
            return hard
        from .search.expert import Expert  # Here, since a host that runs in a browser starts without NumPy.

        return Expert(cast("Adviser", hard), seed)
    if level == "hard" and manifest.resampling and not manifest.bots:
        return SearchingBot(seed)
    bot = _mind(observation).make_bot(level, seed)
    if hasattr(bot, "temper"):
        cast(Talker, bot).temper = temper
    return bot


def _mind(observation: Observation[Any]) -> Mind:
    return cast(Mind, part_of(observation.game, "bots") or plain)
