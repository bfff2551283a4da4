"""The bots of one game: those in free seats and those who stand in.

A bot thinks at the start of its pause. An answer that came even a few milliseconds late would show that there was
something to think about.
"""

import logging
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from nightcoach.bots import make_bot
from nightcoach.bots.base import Claim, Temper
from nightcoach.bots.talk import Floor, Listener, speak
from nightcoach.kernel.game import new_game
from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import Choice, Prompt
from nightcoach.kernel.registry import rules_of
from nightcoach.tables import daily
from nightcoach.tables.play import Play
from nightcoach.tables.state import State
from nightcoach.tables.terms import TEMPERS, Level

UNDERSTUDIES: dict[Level, Level] = {"hard": "normal", "expert": "hard"}
"""Levels that may be handed out to think elsewhere, and who answers if they are not back when the pause is over."""
FAR_BEHIND = 100
"""Events that bots read in about 10 ms."""

log = logging.getLogger(__name__)
_loaded: set[tuple[str, Level]] = set()


class Question(Struct, frozen=True):
    """A prompt for a slow bot to think about."""

    seat: int
    level: Level
    seed: int | None
    asked: int
    observation: Observation[Any]
    temper: Temper
    claims: tuple[Claim, ...]


class BotSeats:
    __slots__ = ("_bots", "_handed_out", "_play", "_questioned", "_read", "_speakers", "_state", "_thoughts", "apart")

    def __init__(self, state: State, play: Play) -> None:
        self._state, self._play = state, play
        self._bots: dict[tuple[int, Level], Listener] = {}
        # A day's bots must choose alike whenever a question was put to them, so others speak for them.
        self._speakers = {} if state.daily else self._bots
        self.apart = False
        """Slow bots are handed out, so their understudies make their claims."""
        self._read: dict[tuple[int, Level], int] = {}
        self._questioned: dict[int, int] = {}
        self._handed_out: dict[int, int] = {}
        self._thoughts: dict[int, tuple[int, Choice]] = {}

    @property
    def scripted(self) -> bool:
        return bool(self._state.guide and self._state.guide.script) and self._state.bookmark is None

    def in_line(self) -> Sequence[Prompt]:
        """The open prompts that may be answered for somebody now."""
        prompts = self._play.game.prompts
        return daily.next_in_line(prompts) if self._state.daily else prompts

    def new_prompts(self) -> list[Prompt]:
        """The bots' prompts that they have not begun to think about."""
        game, seats = self._play.game, self._state.seats
        return [p for p in self.in_line() if seats[p.seat].by_bot and self._questioned.get(p.seat) != game.asked]

    def hand_out(self) -> list[Question]:
        """What slow bots are asked, for `take_thought`. Those that are not handed out think here, at their level."""
        game, questions = self._play.game, []
        for prompt in self.new_prompts():
            seat, level = prompt.seat, self._state.seats[prompt.seat].level
            if level in UNDERSTUDIES and not self.scripted:
                self._handed_out[seat] = game.asked
                if len(prompt.choices) > 1:
                    talk = (self._temper(seat), tuple(self._play.claims))
                    questions.append(Question(seat, level, self._seed(seat), game.asked, game.observe(seat), *talk))
        return questions

    def take_thought(self, question: Question, choice: Choice) -> None:
        if self._handed_out.get(question.seat) == question.asked:
            self._thoughts[question.seat] = (question.asked, choice)

    def take_back(self) -> None:
        """There is no pause to think in, so whoever is not back yet thinks here."""
        self._handed_out.clear()

    def behind(self, due: bool = False) -> bool:
        """Whether `think_ahead`, or giving the answers that are due, takes long: bots have much to load or read.

        Before they think, this does not go by who has a choice: what follows from it can be timed.
        """
        game, unread = self._play.game, [0]
        for prompt in game.prompts:
            seat, level = prompt.seat, self._level(prompt.seat)
            if self.scripted or not self._state.seats[seat].by_bot or self._thought(seat) is not None:
                continue
            if (game.name, level) not in _loaded:
                return True
            thinks_here = len(prompt.choices) > 1 if due else self._handed_out.get(seat) != game.asked
            if thinks_here and level != "random":
                unread.append(game.event_count - self._read.get((seat, level), 0))
        # Few have anything to think about in a window.
        return (max if game.ruleset.prompt_kinds[self._play.kind].window else sum)(unread) > FAR_BEHIND

    def slow_to_speak(self, seats: Sequence[int]) -> bool:
        """As `behind`, for the claims of these seats."""
        game = self._play.game
        return any(
            (game.name, level) not in _loaded or game.event_count - self._read.get((seat, level), 0) > FAR_BEHIND
            for seat, level in zip(seats, map(self._speaking_level, seats), strict=True)
        )

    def claim(self, floor: Floor) -> Claim:
        seat, game, claims = floor.seat, self._play.game, self._play.claims
        level, seed = self._speaking_level(seat), self._seed(seat)
        # These dice decide whether it lies, so they are as secret as the deal.
        dice = Random(None if seed is None else f"{seed} {len(claims)}")
        try:
            if (seat, level) not in self._speakers:
                self._speakers[seat, level] = Listener(make_bot(level, seed, self._temper(seat)))
            claim = speak(self._speakers[seat, level].after(claims), game.observe(seat), floor.options, dice)
        except Exception:
            log.exception("A bot failed to speak in a game of %s", game.name)
            return floor.options[-1]
        if not self._state.daily:
            self._read[seat, level] = game.event_count
            if claims and claims[-1].target == seat:
                self._think_again(seat)
        return claim

    def _think_again(self, seat: int) -> None:
        """What it has just heard and said may change an answer that it has ready."""
        self._questioned.pop(seat, None)
        if self._handed_out.get(seat) != self._play.game.asked:
            self._thoughts.pop(seat, None)

    def think_ahead(self) -> None:
        """The bots that think here make up their minds now."""
        game = self._play.game
        for prompt in self.new_prompts():
            seat = prompt.seat
            self._questioned[seat] = game.asked
            if self.scripted:
                continue
            _load(game.name, self._level(seat))
            if len(prompt.choices) > 1 and self._handed_out.get(seat) != game.asked:
                with suppress(Exception):  # It is logged if it fails again when the answer is due.
                    self._thoughts[seat] = (game.asked, self._decide(prompt))

    def choose(self, prompt: Prompt) -> Choice:
        game, choice = self._play.game, None
        try:
            choice = self._follow_script(prompt) if self.scripted else prompt.offered(self._decide(prompt))
        except Exception:
            log.exception("A bot failed in a game of %s; a harmless answer was given for it", game.name)
        return choice or game.rules.harmless(game.observe(prompt.seat)) or prompt.choices[0]

    def _decide(self, prompt: Prompt) -> Choice:
        seat, game = prompt.seat, self._play.game
        if len(prompt.choices) == 1:
            return prompt.choices[0]
        if (thought := self._thought(seat)) is not None:
            return thought
        level = self._level(seat)
        if (seat, level) not in self._bots:
            self._bots[seat, level] = Listener(make_bot(level, self._seed(seat), self._temper(seat)))
            if self._state.daily:
                seed = daily.seed_of(game.name, self._state.daily.day)
                daily.catch_up(self._bots[seat, level], seat, self._play, seed)
        self._read[seat, level] = game.event_count
        claims = daily.heard(self._play.claims, game) if self._state.daily else self._play.claims
        return self._bots[seat, level].after(claims).choose(game.observe(seat))

    def _thought(self, seat: int) -> Choice | None:
        asked, thought = self._thoughts.get(seat, (None, None))
        return thought if asked == self._play.game.asked else None

    def _level(self, seat: int) -> Level:
        """Of the bot that would answer here."""
        level = self._state.seats[seat].level
        return UNDERSTUDIES.get(level, level) if self._handed_out.get(seat) == self._play.game.asked else level

    def _speaking_level(self, seat: int) -> Level:
        level = self._state.seats[seat].level
        return UNDERSTUDIES.get(level, level) if self.apart else level

    def _temper(self, seat: int) -> Temper:
        return TEMPERS[self._state.seats[seat].character]

    def _seed(self, seat: int) -> int | None:
        if self._state.daily:
            return daily.seed_of(self._play.game.name, self._state.daily.day) + seat
        return self._state.guide.seed + seat if self._state.guide else None

    def _follow_script(self, prompt: Prompt) -> Choice | None:
        guide = self._state.guide
        assert guide
        for index, line in enumerate(guide.script):
            if (line.seat, line.kind) == (prompt.seat, prompt.kind):
                self._state.guide = replace(guide, script=guide.script[:index] + guide.script[index + 1 :])
                return line.choice if line.choice in prompt.choices else None
        return None


def _load(name: str, level: Level) -> None:
    """Load a bot's code at its first prompt: loading it for its first real decision would show that it had one."""
    if (name, level) in _loaded:
        return
    game = new_game(name, rules_of(name).players[0], seed=0)
    with suppress(Exception):  # It is logged if it fails again in play.
        make_bot(level).choose(game.observe(game.prompts[0].seat))
    _loaded.add((name, level))
