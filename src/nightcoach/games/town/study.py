"""The balance of Town."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from nightcoach.games.town.events import Dealt, EventTurned, ReputationChanged, TurnBegan, WentOut
from nightcoach.games.town.ruleset import Ruleset
from nightcoach.kernel.game import Game
from nightcoach.kernel.prompts import Choice, Prompt, Seat
from nightcoach.lab.findings import Fact, Topic
from nightcoach.lab.studies.base import LENGTH, SEAT, Study

MAYOR = Topic("mayor", "wins", "town-mayor-")
EVENT = Topic("event", "wins", "town-event-")
SWING = Topic("swing", "mean", "town-event-")
OUT = Topic("out", "turns")
ENDING = Topic("ending", "shares", "town-lab-ending-")

CAUSES = ("investigation", "caught", "failed_challenge", "refusal", "deadlock")
"""Of a loss of reputation, in the base game. Any other is a mayor or an event."""


@dataclass
class _Turn:
    seat: int
    event: str | None = None
    swing: int = 0
    """The reputation that its player gained in it, plus what the others lost."""
    somebody_out: bool = False


class TownStudy(Study):
    topics = (MAYOR, SEAT, EVENT, SWING, ENDING, LENGTH, OUT)
    pinning = "With the option mayors (and for the Elder, events), a mayor who is in play can be pinned"

    def pinnable(self, ruleset: Ruleset) -> Collection[str]:
        return ruleset.on_offer if ruleset.options.mayors else ()

    def dealt_to(self, dealt: Game, seat: Seat) -> Collection[str]:
        return [str(mayor) for _, mayor in dealt.prompts[seat].choices]

    def pick(self, prompt: Prompt, card: str) -> Choice | None:
        return ("mayor", card) if prompt.kind == "mayor" else None

    def first(self, dealt: Game, over: Game) -> int:
        """With mayors it is drawn after the first prompts."""
        return next(event.seat for event in over.observe(None).events if isinstance(event, TurnBegan))

    def advice(self, ruleset: Ruleset, by_lot: Sequence[str]) -> Iterator[str]:
        if not ruleset.options.mayors:
            yield "town-lab-no-mayors"
            return
        if "mayor" not in by_lot:
            yield "town-lab-mayors-picked"
        if not ruleset.options.events and "elder" in ruleset.mayors:
            yield "town-lab-no-elder"

    def columns(self, dealt: Game, over: Game) -> dict[str, Any]:
        return super().columns(dealt, over) | {
            "mayors": _mayors(over),
            "first_out_turn": _first_out(_turns(over)),
            "ending": _ending(over),
        }

    def facts(self, dealt: Game, over: Game, winners: tuple[int, ...]) -> Iterator[Fact]:
        yield from super().facts(dealt, over, winners)
        turns, mayors = _turns(over), _mayors(over)
        yield Fact(OUT, _first_out(turns) or over.turns)
        if ending := _ending(over):
            yield Fact(ENDING, ending)
        for seat, mayor in enumerate(mayors):
            yield Fact(MAYOR, mayor, seat in winners)
        # Only first appearances are spread evenly over a game, and the Elder's are no matter of chance.
        for event, turn in {turn.event: turn for turn in reversed(turns)}.items():
            if event and not (mayors and mayors[turn.seat] == "elder"):
                yield Fact(EVENT, event, turn.seat in winners)
                yield Fact(SWING, event, turn.swing)


def _mayors(game: Game) -> list[str]:
    return [mayor for mayor in game.position()["mayors"] if mayor]


def _first_out(turns: list[_Turn]) -> int | None:
    return next((number for number, turn in enumerate(turns, 1) if turn.somebody_out), None)


def _ending(over: Game) -> str | None:
    """What put the last loser out."""
    if over.result and over.result.winners:
        for event in reversed(over.observe(None).events):
            if isinstance(event, WentOut) and event.vampires:
                return "overrun"
            if isinstance(event, ReputationChanged) and not event.reputation:
                return event.cause if event.cause in CAUSES else "card"
    return None


def _turns(game: Game) -> list[_Turn]:
    turns: list[_Turn] = []
    reputation: dict[int, int] = {}

    def change(seat: int, now: int) -> None:
        turns[-1].swing += (now - reputation[seat]) * (1 if seat == turns[-1].seat else -1)
        reputation[seat] = now

    for event in game.observe(None).events:
        match event:
            case Dealt():
                reputation[event.seat] = event.reputation
            case TurnBegan():
                turns.append(_Turn(event.seat))
            case EventTurned():
                turns[-1].event = event.event
            case ReputationChanged():
                change(event.seat, event.reputation)
            case WentOut():
                change(event.seat, 0)
                turns[-1].somebody_out = True
    return turns


STUDY = TownStudy()
