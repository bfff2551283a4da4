"""What must hold of any game and any pack, tried on seeded games of random play."""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from nightcoach.bots import make_bot
from nightcoach.kernel.checks import Fault
from nightcoach.kernel.game import Game, new_game
from nightcoach.kernel.registry import manifest_of, pack_named, rules_of
from nightcoach.text import catalog

from . import copies, secrecy, slips, words
from .playing import Flaw, frames_of, patience, play_out
from .tracing import Tracer

__all__ = ["Checker", "Finding", "findings"]

BOTS_EVERY = 20


class Finding(NamedTuple):
    kind: str
    """One of crash, endless, prompt, hook, scene, leak, replay and words."""
    what: str
    place: str
    """The file and line, in the game or the pack, where one is known."""
    players: int
    seed: int


class Checker:
    def __init__(self, game: str, options: Mapping[str, Any] | None = None, language: str = "en") -> None:
        self._rules, self._options, self._say = rules_of(game), dict(options or {}), catalog(language)
        self._packs = self._options.get("packs", ())
        self._folders = [*(pack_named(pack).folder for pack in self._packs), manifest_of(game).folder]
        self._told: set[object] = set()

    def fault_in(self, seed: int) -> Finding | None:
        """The seed picks the number of players, and each switch that the options leave open."""
        flaw = self._flaw_in(seed)
        if flaw is None:
            return None
        frames = flaw.frames
        if flaw.kind == "replay" or not _place(frames, self._folders[:1]):
            with Tracer(self._folders[0]) as tracer:
                again = self._flaw_in(seed)
            frames = tracer.culprit or (tracer.last if again else ()) or frames
        what = self._say(f"lab-flaw-{flaw.what}", **flaw.arguments)
        return Finding(flaw.kind, what, _place(frames, self._folders), self._players(random.Random(seed)), seed)

    def _flaw_in(self, seed: int) -> Flaw | None:
        try:
            with patience():
                self._play(seed)
        except Flaw as flaw:
            return flaw
        except Exception as error:
            # What a scene that forgot to return its steps runs into.
            case = "none" if str(error) == "'NoneType' object is not iterable" else "raised"
            return Flaw(f"crash.{case}", frames_of(error), error=f"{type(error).__name__}: {error}")
        return None

    def _play(self, seed: int) -> None:
        dice = random.Random(seed)
        players = self._players(dice)
        options = {switch: dice.random() < 0.7 for switch in self._rules.options.switches()} | self._options
        played, count = self._deal(players, seed, options, dice), 0
        if "cards" not in self._told:
            slips.check_hooks(played.ruleset)
            slips.check_scenes(self._folders[0])
            words.check_rulebook(played)
            self._told.add("cards")
        # A card's hooks for the bots can crash too.
        bots = [make_bot("normal", seed + seat) for seat in range(players) if seed % BOTS_EVERY == BOTS_EVERY - 1]
        for moment in play_out(played, dice, bots):
            count = secrecy.check_told(moment, count)
            words.check_prompts(moment, self._told)
        secrecy.check_told(played, count)
        words.check_story(played, self._told)
        copies.check(played, dice)
        secrecy.check(played, dice)

    def _players(self, dice: random.Random) -> int:
        return dice.choice(self._rules.players)

    def _deal(self, players: int, seed: int, options: dict[str, Any], dice: random.Random) -> Game:
        if self._packs and "house" not in options and seed % 2:
            # With half of the printed cards left out, a pack's come up more often, and meet each other.
            spare = [card.id for card in self._rules.cards if not card.needed and dice.random() < 0.5]
            with suppress(Fault):
                return new_game(self._rules.name, players, seed, options | {"house": {"without": spare}})
        return new_game(self._rules.name, players, seed, options)


def findings(game: str, seeds: Iterable[int], options: Mapping[str, Any] | None = None) -> Iterator[Finding]:
    return filter(None, map(Checker(game, options).fault_in, seeds))


def _place(frames: Sequence[tuple[str, int]], folders: list[Path]) -> str:
    """The innermost frame of a pack, or else of the game."""
    for folder in folders:
        for file, line in reversed(frames):
            if Path(file).is_relative_to(folder):
                return f"{file}:{line}"
    return ""
