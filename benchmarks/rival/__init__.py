"""The bots of version 0.1, as a rival that never changes: `nightcoach arena … --baseline benchmarks.rival:Hard`.

The archive holds that version's kernel, cards, bots and weights, with the package renamed. It is never made again.
The rival shares no code with today's bots: each observation is copied into the archive's own types.
It plays both games with any option. It refuses a pack, and a house number that came later, such as Coach's `drink`.
"""

from __future__ import annotations

import sys
from functools import cache, lru_cache, reduce
from importlib import import_module
from operator import or_
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from msgspec import msgpack

from nightcoach import Choice
from nightcoach.kernel.observation import Observation
from nightcoach.kernel.ruleset import Ruleset

ARCHIVE = Path(__file__).with_name("nightcoach_0_1.zip")


class Normal:
    def __init__(self, seed: int | None = None) -> None:
        self._seed = seed
        self._bot: Any = None
        self._events: list[Any] = []

    def choose(self, observation: Observation[Any]) -> Choice:
        assert observation.prompt
        if len(observation.prompt.choices) == 1:
            return observation.prompt.choices[0]
        self._bot = self._bot or self._make(observation.game)
        choice: Choice = self._bot.choose(self._copied(observation))
        return choice

    def _make(self, game: str) -> Any:
        return _old(f"games.{game}.bots").Normal(self._seed)

    def _copied(self, seen: Observation[Any]) -> Any:
        ruleset, views, events = _ruleset(seen.ruleset)
        if seen.event_count < len(self._events):
            self._events = []
        self._events += events.decode(msgpack.encode(seen.since(len(self._events))))
        view, past = views.decode(msgpack.encode(seen.view)), _old("kernel.history").BEGINNING
        return _old("kernel.observation").Observation(
            ruleset, seen.players, seen.seat, view, seen.asking, seen.prompt, seen.answered, None, past, self._events
        )


class Hard(Normal):
    def _make(self, game: str) -> Any:
        return _old(f"games.{game}.bots").Hard(self._seed, _network(game))


@cache
def _old(module: str) -> Any:
    if str(ARCHIVE) not in sys.path:
        sys.path.append(str(ARCHIVE))
    return import_module(f"{ARCHIVE.stem}.{module}")


@lru_cache(maxsize=64)
def _ruleset(live: Ruleset) -> tuple[Any, msgpack.Decoder[Any], msgpack.Decoder[Any]]:
    """With readers of its view and events. An option that came later changes the deal at most, and is dropped."""
    game, registry = live.rules.name, _old("kernel.registry")
    registry._offers("game")[game] = lambda: _old(f"games.{game}").MANIFEST
    known = (*registry.rules_of(game).options.__struct_fields__, "house", "packs")
    ruleset = _old("kernel.ruleset").ruleset_of(game, {key: it for key, it in live.written().items() if key in known})
    event: Any = reduce(or_, ruleset.events)
    return ruleset, msgpack.Decoder(ruleset.rules.view), msgpack.Decoder(list[event])


@cache
def _network(game: str) -> Any:
    with ZipFile(ARCHIVE) as archive:
        weights = archive.read(f"{ARCHIVE.stem}/games/{game}/bots/hard.npz")
    return _old("bots.network").Network.from_bytes(weights, _old(f"games.{game}.bots.features").LAYOUT)
