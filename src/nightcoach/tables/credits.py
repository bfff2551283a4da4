"""Whose own record a finished game goes into, and as a game against whom."""

from nightcoach.bots import LEVELS
from nightcoach.kernel.rules import Result
from nightcoach.tables.play import Play
from nightcoach.tables.state import State
from nightcoach.tables.terms import Against, Credit

_EACH_OUTWEIGHS_THE_NEXT: tuple[Against, ...] = ("people", *LEVELS)


def against(state: State) -> Against | None:
    """Seats and levels can change in mid-game. Company at any time counts, and else the easiest bot of any time."""
    met = {state.against, *(seat.level for seat in state.seats if seat.person is None)}
    if len(state.people) > 1:
        met.add("people")
    return next((each for each in _EACH_OUTWEIGHS_THE_NEXT if each in met), None)


def credits_for(state: State, play: Play, result: Result) -> tuple[Credit, ...]:
    real = not (result.truncated or state.guide or state.practice or (state.daily and state.daily.attempt > 1))
    return tuple(
        Credit(seat.person.id, index, index in result.winners, real and _played_himself(play, index))
        for index, seat in enumerate(state.seats)
        if seat.person
    )


def _played_himself(play: Play, seat: int) -> bool:
    return 2 * play.by_bot[seat] <= sum(choice is not None for choice in play.given[seat])
