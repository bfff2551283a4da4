"""Builds the views of a table."""

import math
from itertools import chain, repeat
from typing import Any

from nightcoach.kernel.observation import Observation
from nightcoach.kernel.registry import GAMES, manifest_of
from nightcoach.kernel.rules import Result
from nightcoach.kernel.sight import Sight
from nightcoach.tables import knocking, tournament
from nightcoach.tables.refusal import Refusal
from nightcoach.tables.table import Running, Table
from nightcoach.tables.terms import TEMPERS, Line
from nightcoach.tables.views import Absentee, Me, News, PromptView, ResultView, SeatView, TableView, Waiting


def milliseconds(moment: float) -> int:
    return round(moment * 1000)


def table_view(table: Table, spectators: int, now: float) -> TableView:
    state = table.state
    field = [*(seat.entrant for seat in state.seats), *tournament.absent(state)]
    scores = [tournament.scores_of(state, who) for who in field]
    standings = list(zip(scores, map(tournament.total, scores), tournament.ranks(scores), strict=True))
    seats, absent = [], []
    for who, standing, seat in zip(field, standings, chain(state.seats, repeat(None)), strict=False):
        looks = (who.name, who.character, who.level)
        if seat is None:
            absent.append(Absentee(*looks, who.person, *standing))
        else:
            person = seat.person
            away = person is not None and table.presence.away(person.key, now)
            knock = knocking.standing(table, person, now) if person else None
            stand_in, temper = bool(person and person.stand_in), TEMPERS[who.character]
            seats.append(SeatView(*looks, away, stand_in, *standing, who.person, knock, temper))
    return TableView(
        code=table.code,
        phase=state.phase,
        setup=state.setup,
        seats=tuple(seats),
        host=table.host(now),
        paused_by=state.paused_by,
        stopped=table.stopped,
        alone=state.alone,
        guided=state.guide is not None,
        played=tournament.played(state),
        past=state.past,
        spectators=spectators,
        pauser=None if state.paused_by is None else state.pauser,
        lineup=state.lineup,
        absent=tuple(absent),
        standings_of=state.tournament.game if tournament.played(state) else None,
        puts_out=state.setup.game in GAMES and GAMES[state.setup.game].puts_out,
        held=state.held,
        guide_closed=state.bookmark is not None,
        daily=state.daily,
        practice=state.practice,
    )


def next_change(table: Table, now: float) -> float:
    """When the table's view changes by itself, as somebody comes to count as away or a knock lapses."""
    people = table.state.people
    lapses = (person.knock.until for person in people if person.knock and now < person.knock.until)
    return min((table.presence.next_change([person.key for person in people], now), *lapses))


def me(table: Table, seat: int | None) -> Me:
    person = None if seat is None else table.state.seats[seat].person
    return Me(seat, person.notes, person.nudges, person.always) if person else Me(None)


def chat(table: Table, after: int) -> tuple[Line, ...]:
    return tuple(line for line in table.state.lines if line.number > after)


def observation(table: Table, seat: int | None) -> Observation[Any] | None:
    running = _on_show(table, seat)
    return running.play.game.observe(seat) if running else None


class Bulletin:
    """The game as it stands, for any number of readers. What they are all told alike is worked out once."""

    __slots__ = ("_common", "table")

    def __init__(self, table: Table) -> None:
        self.table = table
        self._common: tuple[Sight, int, int, Waiting | None, bool, ResultView | None, tuple[int, ...]] | None = None

    def news(self, seat: int | None, number: int, seen: int, view: Any = None, heard: int = 0) -> News | None:
        """For a reader who has `seen` events and `heard` remarks of game `number`, and perhaps its `view` then."""
        table = self.table
        state = table.state
        running = table.latest if state.phase == "playing" else _on_show(table, seat)
        if running is None:
            return None
        play = running.play
        if self._common is None:
            game, waiting = play.game, _waiting(table, running)
            result = result_view(game.result)
            self._common = (Sight(game), game.event_count, game.turns, waiting, table.skippable, result, game.still_in)
        sight, count, turn, waiting, skippable, result, still_in = self._common
        if number != state.number or seen > count:
            seen = 0
        if number != state.number or heard > len(play.remarks):
            heard = 0
        # In play a view changes only by events, and half the answers make none.
        if seen < count or view is None or result:
            view = sight.view(seat)
        prompt, answered, plan = None, None, {}
        if seat is not None:
            if waiting and seat in waiting.seats:
                prompt, answered = _prompt(table, running, seat, view), play.given[seat][-1]
            if (person := state.seats[seat].person) and person.plan:
                plan = person.plan_for(turn)
        sees_all = state.setup.open_when_out and seat is not None and seat not in still_in and not result
        return News(
            state.number,
            seen,
            sight.since(seen, seat) if seen < count else (),
            view,
            turn,
            prompt,
            answered,
            plan,
            waiting,
            skippable,
            result,
            play.asides[seat],
            play.game.open_view() if sees_all else None,
            still_in,
            heard,
            tuple(play.remarks[heard:]),
        )


def result_view(result: Result | None) -> ResultView | None:
    return None if result is None else ResultView(result.winners, result.points)


def hint_wanted(table: Table, seat: int) -> tuple[int, Observation[Any]]:
    """The id of this seat's prompt, and what a bot needs to give advice on it."""
    if not table.state.alone:
        raise Refusal("not_alone", "hints are for someone who plays alone")
    running = table.running()
    if manifest_of(game := running.play.game.name).bots is None:
        raise Refusal("bad_request", f"{game} has no bots of its own, and so gives no hints")
    prompt = _prompt(table, running, seat)
    if prompt is None:
        raise Refusal("too_late", "this seat has no prompt to answer")
    return prompt.id, running.play.game.observe(seat)


def record(table: Table) -> dict[str, Any]:
    if table.state.phase == "playing":
        raise Refusal("record_secret", "the record is secret while the game runs")
    if table.latest is None:
        raise Refusal("no_game", "no game has been played at this table")
    return table.latest.play.game.record()


def _on_show(table: Table, seat: int | None) -> Running | None:
    state = table.state
    return None if state.phase == "lobby" or not (seat is None or state.played_in(seat)) else table.latest


def _prompt(table: Table, running: Running, seat: int, view: Any = None) -> PromptView | None:
    """With its prices, given the seat's `view`."""
    prompt = running.play.prompt_of(seat)
    if prompt is None:
        return None
    prompt_id = table.state.seats[seat].prompts + len(running.play.given[seat])
    planned = running.pacing.planned(prompt)
    when = milliseconds(planned.when) if planned and table.moving else None
    ruleset = running.play.game.ruleset
    prices = ruleset.rules.prices(ruleset, view, prompt) if ruleset.rules.prices and view is not None else ()
    return PromptView(prompt_id, prompt.kind, prompt.choices, when, prices)


def _waiting(table: Table, running: Running) -> Waiting | None:
    play = running.play
    if play.game.result:
        return None
    deadline = math.inf if table.stopped else running.pacing.deadline()
    return Waiting(play.kind, play.asked, None if deadline == math.inf else milliseconds(deadline))
