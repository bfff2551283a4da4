"""What the thinker is asked about a running game: slow bots' answers, hints and notebooks."""

import asyncio
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, TypeVar

from nightcoach import Choice, Observation, make_bot
from nightcoach.bots.base import Temper
from nightcoach.bots.talk import Listener
from nightcoach.host.services import Services
from nightcoach.tables.botseats import BotSeats, Question

T = TypeVar("T")

GameKey = tuple[str, int]
"""A table's code, and which of its games."""

SHORT_STORY = 1000
"""Events that a bot reads in about a tenth of a second."""


def hand_out(bots: BotSeats, game: GameKey, services: Services) -> None:
    """Slow bots think during their pause, if the thinker can do that while the tables go on."""

    async def ask(question: Question) -> None:
        bots.take_thought(question, await services.thinker.think("bots", _answer, game, question))

    if services.thinker.apart:
        for question in bots.hand_out():
            services.spawn(ask(question))


def _answer(game: GameKey, question: Question) -> Choice:
    bot = _bot(game, question.seat, question.level, question.seed, question.temper)
    return bot.after(question.claims).choose(question.observation)


@lru_cache(maxsize=1024)
def _bot(game: GameKey, seat: int, level: str, seed: int | None, temper: Temper) -> Listener:
    """Kept between prompts, so that it reads only what is new."""
    return Listener(make_bot(level, seed, temper))


class Advice:
    """The latest of each kind of advice to each seat of one table. However often it is asked, it is worked out once."""

    __slots__ = ("_latest", "_services")

    def __init__(self, services: Services) -> None:
        self._services = services
        self._latest: dict[Hashable, tuple[Hashable, asyncio.Task[Any]]] = {}

    async def of(self, kind: Callable[[Observation[Any]], T], moment: Hashable, observation: Observation[Any]) -> T:
        asker = (kind, observation.seat)
        when, work = self._latest.get(asker, (None, None))
        if work is None or when != moment or (work.done() and (work.cancelled() or work.exception())):
            short = observation.event_count <= SHORT_STORY
            work = self._services.spawn(self._services.thinker.think("short" if short else "long", kind, observation))
            self._latest[asker] = (moment, work)
        advice: T = await asyncio.shield(work)
        return advice
