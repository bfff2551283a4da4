"""The talk at one game: people's claims, and what the bots say.

A bot settles on its claim at the start of a pause, and the table hears it at the end, or sooner if the game moves on.
So neither when it is heard nor when anything else is acknowledged shows what the bot had to think about.
"""

from __future__ import annotations

import math
from collections import Counter

from msgspec.structs import replace

from nightcoach.bots.banter import Banter, Quip
from nightcoach.bots.base import Claim, Temper
from nightcoach.bots.talk import Floor, Talk, standing_by, talk_of
from nightcoach.tables.botseats import BotSeats
from nightcoach.tables.play import Play
from nightcoach.tables.refusal import Refusal
from nightcoach.tables.state import State
from nightcoach.tables.terms import TEMPERS, Remark

PAUSE = 0.5
CLAIMS_A_TURN = 6
"""Of one person. Answering a question is free."""

_SILENCE = Talk(kinds={})


class Talking:
    __slots__ = (
        "_banter", "_bots", "_due", "_floors", "_made", "_pause", "_play", "_read", "_seed", "_state", "_talk",
        "_turn", "_unheard",
    )  # fmt: skip

    def __init__(
        self, state: State, play: Play, bots: BotSeats, pace: float, code: str, before: Talking | None
    ) -> None:
        game = play.game
        self._state, self._play, self._bots, self._pause = state, play, bots, PAUSE * pace
        self._talk = talk_of(game.name) or _SILENCE
        # Anybody could roll these dice himself: they know nothing of the deal. A seeded game goes alike at any table.
        self._seed = str(state.daily.day) if state.daily else "guide" if state.guide else code
        self._banter: Banter = Banter(self._talk, game.players, before._banter if before else None)
        self._read = game.event_count
        self._floors: list[Floor] = []
        self._unheard: list[Remark] = []
        self._due = math.inf
        self._turn, self._made = 0, Counter[int]()
        for remark in play.remarks:
            if not remark.claim and remark.temper:
                quip = Quip(remark.seat, remark.kind, remark.target, remark.temper, remark.wording)
                self._banter.remember(quip, remark.at)
        if play.claims and play.claims[-1].at == game.event_count and not game.result:
            self._give_floor_to_answer(play.claims[-1], play.opened)

    @property
    def speakers(self) -> list[int]:
        """The bots that have yet to settle on what they will say."""
        return [floor.seat for floor in self._floors] if self._floors else []

    def claim(self, claim: Claim, now: float) -> None:
        """A person's."""
        game = self._play.game
        if self._talk is _SILENCE:
            raise Refusal("bad_request", f"{game.name} has no claims; use the chat")
        try:
            self._talk.check(claim, game.still_in)
        except ValueError as error:
            raise Refusal("bad_request", str(error)) from error
        if self._turn != game.turns:
            self._turn, self._made = game.turns, Counter()
        free = self._is_an_answer(claim)
        if not free and self._made[claim.seat] >= CLAIMS_A_TURN:
            raise Refusal("too_fast", f"a player makes at most {CLAIMS_A_TURN} claims in a turn", "claims")
        self.settle()
        self._speak()
        self._made[claim.seat] += not free
        claim = replace(claim, at=game.event_count)
        self._play.claims.append(claim)
        self._play.say([Remark.of(claim)])
        self._give_floor_to_answer(claim, now)

    def settle(self) -> None:
        """The bots that have the floor make up their minds. Call it before the game moves on."""
        play = self._play
        while self._floors:
            claim = self._bots.claim(self._floors[0])
            temper = self._tempers().get(claim.seat)
            alike = sum(said.kind == claim.kind and said.temper == temper for said in (*play.remarks, *self._unheard))
            del self._floors[0]
            play.claims.append(claim)
            self._unheard.append(Remark.of(claim, temper, alike + 1))
            self._give_floor_to_answer(claim, math.inf)

    def follow(self, now: float, silent: bool) -> None:
        """An answer has been given. One that nobody can see changes nothing here."""
        game, first = self._play.game, self._read
        if game.event_count == first:
            return
        self._read = game.event_count
        self._speak()
        if silent or self._talk is _SILENCE or not self._state.setup.chat or self._bots.scripted:
            return
        if not (tempers := self._tempers()):
            return
        talkers = {seat: temper for seat, temper in tempers.items() if self._state.seats[seat].level != "random"}
        lines, still_in = [], () if game.result else game.still_in
        for at, event in enumerate(game.observe(None).since(first), first + 1):
            seed = f"{self._seed} {self._state.number} {at}"
            for seat, moment, target, temper, wording in self._banter.after(event, at, tempers, seed):
                lines.append(Remark(seat, at, moment, False, target, None, temper, wording))
            if floor := self._talk.floor_after(event, talkers, still_in, self._read, seed):
                self._floors.append(floor)
                # A restart in the pause would lose the claim, and a day's deal would then go another way.
                self._due = now if self._state.daily else now + self._pause
        self._play.say(lines)

    def advance(self, now: float) -> float:
        """Says when to call again."""
        if self._due <= now:
            self.settle()
            self._speak()
        return self._due

    def _speak(self) -> None:
        self._play.say(self._unheard)
        self._unheard, self._due = [], math.inf

    def _tempers(self) -> dict[int, Temper]:
        """A bot that stands in has no voice of its own."""
        return {index: TEMPERS[seat.character] for index, seat in enumerate(self._state.seats) if not seat.person}

    def _give_floor_to_answer(self, claim: Claim, now: float) -> None:
        """If the claim, which is the latest, is a question to a bot."""
        play, seats = self._play, self._state.seats
        floor = self._talk.floor_to_answer(claim, claim.at) if claim.kind in self._talk.kinds else None
        if floor and seats[floor.seat].by_bot:
            self._floors.append(standing_by(floor, play.claims, play.game) if seats[claim.seat].person else floor)
            self._due = min(self._due, now + self._pause)

    def _is_an_answer(self, claim: Claim) -> bool:
        """Whether the last thing said between the two was a question that it answers."""
        both = {claim.seat, claim.target}
        last = next((it for it in reversed(self._play.remarks) if it.claim and {it.seat, it.target} == both), None)
        kind = self._talk.kinds.get(last.kind) if last and last.seat == claim.target else None
        return kind is not None and claim.kind in kind.answers
