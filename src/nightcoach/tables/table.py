"""A table: its state, its game, and what happens to them as time passes."""

from __future__ import annotations

import gzip
import itertools
import math
import secrets
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from nightcoach.bots.base import Claim
from nightcoach.kernel.game import new_game
from nightcoach.kernel.prompts import PASS, Choice, Prompt
from nightcoach.tables import credits, daily, tournament
from nightcoach.tables.botseats import BotSeats
from nightcoach.tables.pacing import Pacing
from nightcoach.tables.play import Play
from nightcoach.tables.presence import Presence
from nightcoach.tables.refusal import Refusal, stopped
from nightcoach.tables.state import Changes, State
from nightcoach.tables.talking import Talking
from nightcoach.tables.terms import AnsweredBy, PastGame, Player
from nightcoach.tables.upgrading import upgrade

KEPT_GAMES = 30
AT_A_TIME = 20
"""Answers given by bots before other tables get their turn."""
BOOKMARK_LIMIT = 500
"""Answers of a guided game that are played again when its guide is resumed."""
UNCOUNTED = 1_000_000
"""Prompt ids that are passed over after a game that cannot be read: more than any seat is ever asked."""
SKIP_LIMIT = 20_000
"""Answers after which skipping gives up, since bots that play at random may never finish."""

_revisions = itertools.count()


class Running(NamedTuple):
    play: Play
    pacing: Pacing
    bots: BotSeats
    talk: Talking


class Table:
    """Change it, `advance` it, store `take_changes()`, and only then show it.

    A `Refusal` has changed nothing. After any other exception, or a failure to store, restore it from the store.
    """

    __slots__ = (
        "_changed",
        "_finished",
        "_pace",
        "_skips",
        "code",
        "latest",
        "presence",
        "revision",
        "state",
        "state_revision",
        "stopped",
    )

    def __init__(self, code: str, state: State, presence: Presence, pace: float = 1.0) -> None:
        self.code, self.state, self.presence, self._pace = code, state, presence, pace
        self.latest: Running | None = None
        """The latest game, also when it is over or abandoned."""
        self.stopped = False
        """Not stored, so that a mended version takes the game up again."""
        self.revision = self.state_revision = next(_revisions)
        """They change with anything that others can see, and with anything in `state`. Neither is shown."""
        self._changed = False
        self._finished: tuple[str, bytes] | None = None
        self._skips = 0

    @classmethod
    def restore(cls, code: str, state: bytes, presence: Presence, pace: float = 1.0) -> Table:
        """The table without its game: `resume` comes next."""
        table = cls(code, msgspec.json.decode(state, type=State), presence, pace)
        upgrade(table.state)
        return table

    def resume(self, moves: list[bytes], now: float) -> None:
        if moves:
            play, rewound = Play.restore(moves, now)
            self._take_up(play)
            self.excuse(now)
            if rewound and self.state.phase == "playing":
                self.state.number += 1
                self.state.tell("rewound")
                self.touch()
                self._score_if_over(now)

    def excuse(self, now: float) -> None:
        """The server was down or asleep. That is charged to nobody, and phones get time to come back."""
        if self.latest:
            self.latest.pacing.wait(now)
            self.latest.play.opened = now
            self.revision = next(_revisions)

    def stop(self) -> None:
        self.stopped = self.state.phase == "playing"
        self.revision = self.state_revision = next(_revisions)

    def touch(self) -> None:
        """`state` has changed."""
        if self.state.phase == "playing":
            self.state.against = credits.against(self.state)
        self._changed = True
        self.revision = self.state_revision = next(_revisions)

    def take_changes(self) -> Changes | None:
        first, moves = self.latest.play.take_moves() if self.latest else (0, [])
        if not (moves or self._changed):
            return None
        changes = Changes(msgspec.json.encode(self.state) if self._changed else None, first, moves, self._finished)
        self._changed, self._finished = False, None
        return changes

    def seat_of(self, key: str) -> int:
        seat = self.state.seat_of(key)
        if seat is None:
            raise Refusal("bad_token", "this token has no seat here; the seat may have been moved or removed")
        return seat

    def host(self, now: float) -> int | None:
        """The host; or while he is gone, the next person who is here. He is the host again when he comes back."""
        seats, host = self.state.seats, self.state.host
        if host is None:
            return None
        for index in itertools.chain(range(host, len(seats)), range(host)):
            person = seats[index].person
            if person and not (self.presence.gone if index == host else self.presence.away)(person.key, now):
                return index
        return host

    def host_is_gone(self, now: float) -> bool:
        host = None if self.state.host is None else self.state.seats[self.state.host].person
        return host is not None and self.presence.gone(host.key, now)

    def need_host(self, seat: int, now: float) -> None:
        if seat != self.host(now):
            raise Refusal("not_host", "only the host can do that")

    def running(self) -> Running:
        if self.stopped:
            raise stopped()
        if self.state.phase != "playing" or self.latest is None:
            raise Refusal("not_playing", "no game is running at this table")
        return self.latest

    @property
    def moving(self) -> Running | None:
        """The game, if it is running, and neither paused nor held."""
        return None if self.state.phase != "playing" or self.stopped or self.state.halted else self.latest

    def start(self, now: float, held: bool = False) -> None:
        state, setup = self.state, self.state.setup
        if state.phase != "lobby":
            self.to_lobby()
        tournament.begin_game(state)
        seed, position = (state.guide.seed, state.guide.position) if state.guide else (None, None)
        if state.daily:
            seed = daily.seed_of(setup.game, state.daily.day)
        self._take_up(Play.begin(new_game(setup.game, len(state.seats), seed, setup.options, position), now))
        state.phase, state.number = "playing", state.number + 1
        state.held = state.alone and (held or bool(state.guide and state.guide.held))
        self.touch()
        self._score_if_over(now)

    def close_guide(self) -> None:
        if self.state.bookmark is None:
            self.state.bookmark = self.running().play.answers()[:BOOKMARK_LIMIT]

    def resume_guide(self, now: float) -> None:
        """A guided game has a seed, so it can be played again up to where its guide was closed."""
        state, guide, bookmark = self.state, self.state.guide, self.state.bookmark
        if bookmark is None:
            return
        self.to_lobby()
        state.guide = guide
        self.start(now)
        for seat, choice in bookmark:
            prompt = self.latest and self.latest.play.prompt_of(seat)
            if prompt is None or choice not in prompt.choices:
                break
            self._give(prompt, choice, now)

    def to_lobby(self) -> None:
        state = self.state
        if state.phase != "lobby" and self.latest:
            for seat, given in zip(state.seats, self.latest.play.given, strict=True):
                answered = [(seat.prompts + nth, choice) for nth, choice in enumerate(given, 1) if choice]
                seat.last_answer = answered[-1] if answered else seat.last_answer
                seat.prompts += len(given)
        elif state.phase != "lobby":
            for seat in state.seats:
                seat.prompts += UNCOUNTED
        for person in state.people:
            person.notes, person.plan, person.always = "", None, {}
        state.phase, state.paused_by, state.held, state.lineup = "lobby", None, False, ()
        state.guide = state.bookmark = state.daily = state.against = None
        state.practice, self.stopped, self._skips = False, False, 0
        self.touch()

    def answer(self, seat: int, prompt_id: int, choice: Choice, now: float) -> None:
        given = self.latest.play.given[seat] if self.latest and self.state.phase != "lobby" else []
        nth = prompt_id - self.state.seats[seat].prompts
        if 1 <= nth <= len(given) and given[nth - 1] == choice:
            return
        if self.state.seats[seat].last_answer == (prompt_id, choice):
            return
        if self.state.phase == "over" and nth <= len(given):
            raise Refusal("too_late", f"prompt {prompt_id} has closed: the game is over")
        running = self.running()
        prompt = running.play.prompt_of(seat)
        if nth > len(given):
            raise Refusal("too_late", f"this seat has not been asked prompt {prompt_id}")
        if prompt is None or nth < len(given):
            raise Refusal("too_late", f"prompt {prompt_id} has closed")
        if self.state.paused_by is not None:
            raise Refusal("paused", "the game is paused")
        running.pacing.hurry(False)
        self._give(prompt, choice, now)

    def claim(self, claim: Claim, now: float) -> None:
        self.running().talk.claim(claim, now)
        self.revision = next(_revisions)

    def count_hint(self, prompt_id: int) -> None:
        """The result of a day's deal says how many prompts he was helped with."""
        state = self.state
        if state.daily and state.hinted != prompt_id:
            state.daily, state.hinted = replace(state.daily, hints=state.daily.hints + 1), prompt_id
            self.touch()

    @property
    def skippable(self) -> bool:
        if self.state.phase != "playing" or self.latest is None:
            return False
        return all(self.state.seats[seat].by_bot for seat in self.latest.play.game.still_in)

    @property
    def skipping(self) -> bool:
        return self._skips > 0

    def skip(self) -> None:
        self.running()
        if not self.skippable:
            raise Refusal("people_playing", "somebody is still playing")
        self.state.paused_by, self.state.held, self._skips = None, False, SKIP_LIMIT

    def advance(self, now: float) -> float:
        """Give the answers that are due from bots, plans and clocks, and let bots speak. Says when to call again."""
        if self.latest:
            self.latest.pacing.keep_time(now)
        due = self._give_due_answers(now)
        if self.state.phase != "playing" or self.stopped or self.latest is None:
            return due
        # Also while the table is halted, so that a question is answered then too.
        said = len(self.latest.play.remarks)
        due = min(due, self.latest.talk.advance(now))
        if len(self.latest.play.remarks) != said:
            self.revision = next(_revisions)
        return due

    def _give_due_answers(self, now: float) -> float:
        for _ in range(AT_A_TIME):
            running = self.moving
            if running is None:
                return math.inf
            prompts = running.bots.in_line()
            if self._skips:
                self._skips = self._skips - 1 if self.skippable else 0
            dues = [now] if self._skips else list(map(running.pacing.due, prompts))
            due = min(dues)
            if due > now:
                running.pacing.hurry(False)
                return due
            self._answer_for(running, prompts[dues.index(due)], now)
        return now

    def _answer_for(self, running: Running, prompt: Prompt, now: float) -> None:
        game, guide = running.play.game, self.state.guide
        choice: Choice | None
        by: AnsweredBy | None = None
        running.talk.settle()
        if by_bot := self.state.seats[prompt.seat].by_bot:
            choice = running.bots.choose(prompt)
            self._changed |= self.state.guide is not guide
        elif planned := running.pacing.planned(prompt):
            choice, by = planned.choice, "always" if planned.standing else None
        elif len(prompt.choices) == 1 and self.state.alone:
            choice, by = prompt.choices[0], "forced"
        else:
            choice, by = game.rules.harmless(game.observe(prompt.seat)), "clock"
        if choice is None:
            running.pacing.stop_clock()
            self.revision = next(_revisions)
        else:
            self._give(prompt, choice, now, by if by == "clock" or choice != PASS else None, by_bot)

    def _give(
        self, prompt: Prompt, choice: Choice, now: float, by: AnsweredBy | None = None, by_bot: bool = False
    ) -> None:
        assert self.latest
        game = self.latest.play.game
        asked, turn, tried = game.asked, game.turns, self.state.daily
        self.latest.talk.settle()
        self.latest.play.answer(prompt, choice, now, by, by_bot)
        self.latest.talk.follow(now, silent=self.skipping)
        if tried and (noted := daily.after_answer(tried, game, turn, prompt.seat, by_bot)) is not tried:
            self.state.daily = noted
            self.touch()
        if game.asked != asked:
            self.revision = next(_revisions)
        self._score_if_over(now)

    def _take_up(self, play: Play) -> None:
        state, bots = self.state, BotSeats(self.state, play)
        talk = Talking(state, play, bots, self._pace, self.code, self.latest and self.latest.talk)
        self.latest = Running(play, Pacing(state, play, self._pace), bots, talk)

    def _score_if_over(self, now: float) -> None:
        assert self.latest
        state, game = self.state, self.latest.play.game
        result = game.result
        if result is None:
            return
        tournament.score(state, result)
        state.lineup = tuple(seat.entrant for seat in state.seats)
        game_id = secrets.token_urlsafe(9)
        players = [Player(who.name, who.character, who.level) for who in state.lineup]
        winners = tuple(players[seat] for seat in result.winners)
        counted = credits.credits_for(state, self.latest.play, result)
        past = PastGame(game_id, game.name, int(now * 1000), winners, counted, state.against, state.daily)
        state.phase, state.held, state.past = "over", False, (*state.past, past)[-KEPT_GAMES:]
        self._finished = (game_id, gzip.compress(msgspec.json.encode(game.record() | {"seats": players}), 6, mtime=0))
        self.touch()
