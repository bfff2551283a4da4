"""What the lab asks of any game."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from nightcoach.kernel.game import Game
from nightcoach.kernel.prompts import Choice, Prompt, Seat
from nightcoach.lab.findings import Fact, Topic

SEAT = Topic("seat", "wins", "lab-place")
LENGTH = Topic("length", "turns")
CUT_OFF = Topic("cut", "shares", "lab-cut-")
"""Asked when rules are compared, since a change can keep games from ending."""


class Study:
    """Enough for a game in which each plays for himself. A subclass adds that game's own questions."""

    topics: tuple[Topic, ...] = (SEAT, LENGTH)
    pinning = "This game has no cards that can be pinned"
    """What a refused pin is told."""

    def places(self, dealt: Game) -> list[set[int]]:
        """The seats that play together."""
        return [{seat} for seat in range(dealt.players)]

    def first(self, dealt: Game, over: Game) -> int:
        """The seat that had the first turn."""
        turn = dealt.position().get("turn")
        return turn if isinstance(turn, int) else dealt.prompts[0].seat

    def pinnable(self, ruleset: Any) -> Collection[str]:
        """The cards of which a seat plays one for a whole game. Any of them can be dealt to any seat."""
        return ()

    def dealt_to(self, dealt: Game, seat: Seat) -> Collection[str]:
        """Those of them that this seat has, or may pick."""
        return ()

    def pick(self, prompt: Prompt, card: str) -> Choice | None:
        """The answer that picks the card, if this prompt asks for one."""
        return None

    def advice(self, ruleset: Any, by_lot: Sequence[str]) -> Iterator[str]:
        """The ids of texts that say what a run with these settings cannot show."""
        yield from ()

    def columns(self, dealt: Game, over: Game) -> dict[str, Any]:
        """For this game's row, given the game as it was dealt and as it ended. Every row has the same keys."""
        return {"first": self.first(dealt, over)}

    def facts(self, dealt: Game, over: Game, winners: tuple[int, ...]) -> Iterator[Fact]:
        """Asked only of a game that was played to its end."""
        yield Fact(LENGTH, over.turns)
        first = self.first(dealt, over)
        # Seats are counted from the one that starts, since that is what could matter.
        for seat in range(dealt.players):
            yield Fact(SEAT, 1 + (seat - first) % dealt.players, seat in winners)
