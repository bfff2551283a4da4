"""The review of one seat's play, once the game is over."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any

from nightcoach.bots.base import prompt_of
from nightcoach.kernel import checks
from nightcoach.kernel.events import Event
from nightcoach.kernel.game import Game, replay
from nightcoach.kernel.machine import Machine
from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import Choice, Seat
from nightcoach.kernel.records import Record, parsed_record
from nightcoach.kernel.registry import manifest_of, part_of
from nightcoach.kernel.rules import Result

from .shapes import BLAMED, Decision, Review, Summary

if TYPE_CHECKING:
    from nightcoach.bots.search.trials import Adviser

__all__ = ["Decision", "Review", "Summary", "can_review", "review", "rewind"]

MOST_EVENTS = 5000
DIGITS = 4


def can_review(game: str) -> bool:
    """It takes a critic, with bots and a resampling to work with. A game need have none of them."""
    manifest = manifest_of(game)
    return None not in (manifest.critic, manifest.bots, manifest.resampling)


def review(record: Mapping[str, Any], seat: int, so_far: Review | None = None, limit: int | None = None) -> Review:
    """Judges that seat's decisions, each by what he knew then. The same record gives the same review.

    With a `limit`, it judges only so many more than `so_far` has. Raises `ValueError` for a game that has not ended.
    """
    parsed = parsed_record(record)
    seat = checks.whole_number("seat", seat, 0, parsed.terms().players - 1)
    if parsed.result is None:
        raise checks.Fault("this game has not ended, and only a finished one can be reviewed", "unfinished")
    if not can_review(parsed.game):
        raise checks.Fault(f"{parsed.game} has no critic, and so cannot be reviewed", "no_critic")
    if len(parsed.events) > MOST_EVENTS:
        message = f"this game has {len(parsed.events)} events, and one that is reviewed at most {MOST_EVENTS}"
        raise checks.Fault(message, "too_long", most=MOST_EVENTS)
    ended = replay(record)
    done = so_far.decisions if so_far else ()
    places = [place for place, _ in _decisions(parsed, seat)]
    if so_far and (so_far.seat, [it.input for it in done]) != (seat, places[: len(done)]):
        raise ValueError("so_far must be a part of this seat's review of this record")
    until = len(places) if limit is None else len(done) + checks.whole_number("limit", limit, 1)

    adviser = part_of(parsed.game, "bots").make_bot("hard", 0)
    decisions = list(done)
    for number, (place, machine) in enumerate(islice(_decisions(parsed, seat), until)):
        seen = machine.observe(seat)
        if number < len(done):
            # Its beliefs depend a little on when it was asked.
            adviser.odds(seen)
        else:
            later = ended.observe(seat).since(seen.event_count)
            decisions.append(_judged(seen, parsed.inputs[place].words, adviser, place, machine.past.turns + 1, later))
    summary = _summary(decisions, seat, parsed.result) if len(decisions) == len(places) else None
    return Review(parsed.game, seat, ended.event_count, len(places), tuple(decisions), summary)


def rewind(record: Mapping[str, Any], input: int) -> Game:
    """The game as it stood before this one of the record's inputs: a decision's `input`, to try it again."""
    inputs = parsed_record(record).inputs
    count = checks.whole_number("input", input, 0, len(inputs) - 1)
    return replay({**record, "inputs": record["inputs"][:count], "result": None})


def _decisions(record: Record, seat: Seat) -> Iterator[tuple[int, Machine]]:
    """Each place among the inputs at which he had a choice, with the game as it stood."""
    machine = Machine(record.terms())
    for place, given in enumerate(record.inputs):
        if given.seat == seat and any(it.seat == seat and len(it.choices) > 1 for it in machine.prompts):
            yield place, machine
        machine.follow(given)


def _judged(
    seen: Observation[Any], choice: Choice, adviser: Adviser, place: int, turn: int, later: Sequence[Event]
) -> Decision:
    from .judging import judge  # Here, since a host that runs in a browser starts without NumPy.

    verdict = judge(seen, choice, adviser)
    reason, args = verdict.reason
    critic = part_of(seen.game, "critic")
    bluff = critic.bluff(seen, choice, verdict.playouts, later) if verdict.grade not in ("mistake", "blunder") else None
    return Decision(
        turn,
        seen.event_count,
        place,
        prompt_of(seen).kind,
        choice,
        verdict.best,
        round(verdict.chance, DIGITS),
        round(verdict.loss, DIGITS),
        round(verdict.edge, DIGITS),
        verdict.grade,
        f"{seen.game}-review-{reason}",
        args | (bluff[1] if bluff else {}),
        bluff and f"{seen.game}-review-{bluff[0]}",
    )


def _summary(decisions: list[Decision], seat: Seat, result: Result) -> Summary:
    start = min(1, max(0, decisions[0].chance - decisions[0].edge)) if decisions else 1 / len(result.points)
    end = float(seat in result.winners) if not result.truncated else decisions[-1].chance if decisions else start
    skill = sum(decision.edge for decision in decisions)
    blamed = [place for place, decision in enumerate(decisions) if decision.grade in BLAMED]
    bluffs = [place for place, decision in enumerate(decisions) if decision.bluff]
    return Summary(
        round(start, DIGITS),
        round(skill, DIGITS),
        round(end - start - skill, DIGITS),
        end,
        tuple(sorted(blamed, key=lambda place: -decisions[place].loss)[:3]),
        max(bluffs, key=lambda place: decisions[place].edge - decisions[place].loss, default=None),
    )
