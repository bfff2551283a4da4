"""One game at a table: it numbers each seat's prompts, and turns each answer into a move to store."""

from __future__ import annotations

from collections.abc import Sequence

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from nightcoach.bots.base import Claim
from nightcoach.kernel.game import Game
from nightcoach.kernel.prompts import Choice, IllegalChoice, Prompt
from nightcoach.kernel.saving import Journal
from nightcoach.tables.refusal import Refusal
from nightcoach.tables.state import Move
from nightcoach.tables.terms import AnsweredBy, Aside, Remark

KEPT_ASIDES = 100

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Move).decode


class Play:
    """Everything here but answers and asides is public: it changes when new prompts open, never at a pass."""

    __slots__ = (
        "_journal", "_order", "_stored", "_unstored", "again", "asides", "asked", "by_bot", "claims", "game", "given",
        "kind", "news", "opened", "remarks",
    )  # fmt: skip

    def __init__(self, journal: Journal, now: float) -> None:
        self._journal = journal
        self._stored = 0
        self._unstored: list[bytes] = []
        self.game = journal.game
        self.given: list[list[Choice | None]] = [[] for _ in range(self.game.players)]
        """By seat, its answer to each of its prompts; None where it has given none."""
        self.by_bot = [0] * self.game.players
        """By seat, how many of those a bot gave."""
        self._order = bytearray()
        self.asides: dict[int | None, tuple[Aside, ...]] = dict.fromkeys((None, *range(self.game.players)), ())
        """As each seat is told them, and a spectator."""
        self.remarks: list[Remark] = []
        self.claims: list[Claim] = []
        """What the bots hear: those among the remarks, and those that a bot is about to make."""
        self.asked: tuple[int, ...] = ()
        self.kind = ""
        self.opened = now
        self.news = True
        """Something happened between the last prompts and these."""
        self.again = False
        """The last prompts were of the same kind."""

    @classmethod
    def begin(cls, game: Game, now: float) -> Play:
        play = cls(Journal(game), now)
        play._keep(play._open(now), None)
        return play

    @classmethod
    def restore(cls, stored: list[bytes], now: float) -> tuple[Play, bool]:
        """Also says whether today's rules have taken the game back to an earlier point."""
        moves = [_decode(move) for move in stored]
        journal = Journal.restore(bytes(move.page) for move in moves)
        play = cls(journal, now)
        play._stored = len(moves)
        spellings: dict[Choice, Choice] = {}
        for move in moves:
            if move.answer:
                seat, choice = move.answer
                play.given[seat][-1] = spellings.setdefault(choice, choice)
                play.by_bot[seat] += move.by_bot
                play._order.append(seat)
            if move.aside and move.aside.at <= play.game.event_count:
                play._note(move.aside)
            play.remarks += (said for said in move.remarks if said.at <= play.game.event_count)
            play.asked = move.asked or play.asked
            for seat in move.asked:
                play.given[seat].append(None)
        play.claims = [Claim(it.seat, it.kind, it.target, it.value, it.at) for it in play.remarks if it.claim]
        prompts = play.game.prompts
        unanswered = {seat for seat in play.asked if play.given[seat][-1] is None}
        rewound = journal.refused or (bool(prompts) and unanswered != {prompt.seat for prompt in prompts})
        if rewound:
            play._keep(play._open(now), None)
        elif prompts:
            play.kind = prompts[0].kind
        return play, rewound

    def prompt_of(self, seat: int | None) -> Prompt | None:
        for prompt in self.game.prompts:
            if prompt.seat == seat:
                return prompt
        return None

    def answers(self) -> tuple[tuple[int, Choice], ...]:
        """All that were given, in order, each with its seat."""
        given = [filter(None, choices) for choices in self.given]
        return tuple((seat, next(given[seat])) for seat in self._order)

    def answer(
        self, prompt: Prompt, choice: Choice, now: float, by: AnsweredBy | None = None, by_bot: bool = False
    ) -> None:
        try:
            choice = prompt.offered(choice)
        except IllegalChoice as error:
            raise Refusal("illegal_choice", str(error)) from error
        game = self.game
        asked, events = game.asked, game.event_count
        game.answer(prompt.seat, choice)
        self.given[prompt.seat][-1] = choice
        self.by_bot[prompt.seat] += by_bot
        self._order.append(prompt.seat)
        aside = Aside(events, by, prompt.seat, prompt.kind, choice) if by else None
        if aside:
            self._note(aside)
        if game.asked == asked:
            self._keep((), (prompt.seat, choice), aside, by_bot)
        else:
            self.news = game.event_count != events
            self._keep(self._open(now), (prompt.seat, choice), aside, by_bot)

    def say(self, remarks: Sequence[Remark]) -> None:
        if remarks:
            self.remarks += remarks
            self._unstored.append(_encode(Move(Raw(self._journal.page()), (), None, remarks=tuple(remarks))))

    def take_moves(self) -> tuple[int, list[bytes]]:
        """The moves that are not stored yet, and the index of the first."""
        first, moves = self._stored, self._unstored
        self._stored, self._unstored = first + len(moves), []
        return first, moves

    def _open(self, now: float) -> tuple[int, ...]:
        prompts = self.game.prompts
        kind = prompts[0].kind if prompts else ""
        self.asked = tuple([prompt.seat for prompt in prompts])
        self.again, self.kind, self.opened = kind == self.kind, kind, now
        for seat in self.asked:
            self.given[seat].append(None)
        return self.asked

    def _note(self, aside: Aside) -> None:
        # Among several who were asked, it would show who had answered already.
        public = replace(aside, choice=None) if aside.by == "clock" and len(self.asked) == 1 else None
        for reader, told in self.asides.items():
            if seen := aside if reader == aside.seat else public:
                self.asides[reader] = (*told, seen)[-KEPT_ASIDES:]

    def _keep(
        self,
        asked: tuple[int, ...],
        answer: tuple[int, Choice] | None,
        aside: Aside | None = None,
        by_bot: bool = False,
    ) -> None:
        self._unstored.append(_encode(Move(Raw(self._journal.page()), asked, answer, aside, by_bot)))
