"""The balance of Coach."""

from collections.abc import Collection, Iterator
from typing import Any

from nightcoach.games.coach.cards import SIDES
from nightcoach.games.coach.events import Judged
from nightcoach.games.coach.ruleset import Ruleset
from nightcoach.kernel.game import Game
from nightcoach.kernel.prompts import Seat
from nightcoach.lab.findings import Fact, Topic
from nightcoach.lab.studies.base import LENGTH, SEAT, Study

SIDE = Topic("side", "wins", "coach-side-")
SIZE = Topic("size", "wins", "coach-lab-size-")
PROFESSION = Topic("profession", "wins", "coach-profession-")
ITEM = Topic("item", "wins", "coach-item-")
ENDING = Topic("ending", "shares", "coach-lab-ending-")


class CoachStudy(Study):
    topics = (SIDE, SIZE, PROFESSION, ITEM, SEAT, ENDING, LENGTH)
    pinning = "A profession that is in play can be pinned"

    def pinnable(self, ruleset: Ruleset) -> Collection[str]:
        return ruleset.professions

    def dealt_to(self, dealt: Game, seat: Seat) -> Collection[str]:
        return [dealt.position()["professions"][seat]]

    def places(self, dealt: Game) -> list[set[int]]:
        sides = dealt.position()["sides"]
        return [{seat for seat, own in enumerate(sides) if own == side} for side in SIDES]

    def columns(self, dealt: Game, over: Game) -> dict[str, Any]:
        deal, verdict = dealt.position(), _verdict(over)
        return super().columns(dealt, over) | {
            "sides": deal["sides"],
            "professions": deal["professions"],
            "items": ["+".join(hand) for hand in deal["hands"]],
            "ending": verdict and _ending(verdict),
            "declarer": verdict and verdict.seat,
        }

    def facts(self, dealt: Game, over: Game, winners: tuple[int, ...]) -> Iterator[Fact]:
        yield from super().facts(dealt, over, winners)
        deal, verdict = dealt.position(), _verdict(over)
        assert verdict
        yield Fact(ENDING, _ending(verdict))
        for seat, (profession, hand) in enumerate(zip(deal["professions"], deal["hands"], strict=True)):
            yield Fact(PROFESSION, profession, seat in winners)
            for item in hand:
                yield Fact(ITEM, item, seat in winners)
        if verdict.side is None:
            return
        for side in SIDES:
            yield Fact(SIDE, side, side == verdict.side)
            if dealt.players % 2:
                smaller = 2 * deal["sides"].count(side) < dealt.players
                yield Fact(SIZE, "smaller" if smaller else "larger", side == verdict.side)


def _verdict(over: Game) -> Judged | None:
    [last] = over.observe(None).since(over.event_count - 1)
    return last if isinstance(last, Judged) else None


def _ending(verdict: Judged) -> str:
    return verdict.claim if verdict.success else f"{verdict.claim}_wrong"


STUDY = CoachStudy()
