"""The review of one seat's play, once the game is over."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from nightcoach.kernel import checks
from nightcoach.kernel.game import Game, replay
from nightcoach.kernel.records import parsed_record
from nightcoach.kernel.registry import manifest_of

from .shapes import Decision, Review, Summary

__all__ = ["Decision", "Review", "Summary", "can_review", "review", "rewind"]

MOST_EVENTS = 5000


def can_review(game: str) -> bool:
    """It takes a critic, which a game need not have."""
    return manifest_of(game).critic is not None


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
    raise NotImplementedError


def rewind(record: Mapping[str, Any], input: int) -> Game:
    """The game as it stood before this one of the record's inputs: a decision's `input`, to try it again."""
    inputs = parsed_record(record).inputs
    count = checks.whole_number("input", input, 0, len(inputs) - 1)
    return replay({**record, "inputs": record["inputs"][:count], "result": None})
