"""A game or a pack that is missing or broken. A stored table that needs it is left untouched until it is back."""

import logging
from contextlib import suppress

import msgspec

from nightcoach.kernel.registry import Unavailable
from nightcoach.kernel.terms import Terms
from nightcoach.tables import Refusal
from nightcoach.tables.state import State

log = logging.getLogger(__name__)


class Lacking(Refusal):
    """It names the table's finished games, whose records can still be downloaded."""

    def __init__(self, state: State, missing: Unavailable) -> None:
        games = " ".join(game.id for game in state.past)
        message = f"this table needs the {missing.kind} {missing.name}, which this server lacks; nothing of it is lost"
        super().__init__("no_game", message, missing.kind, name=missing.name, games=games)
        self.finished = state.past[-1].id if state.phase == "over" and state.past else None


def refusal_for(missing: Unavailable) -> Refusal:
    """For a call that needs it, where no table is at stake."""
    if missing.cause:
        log.warning("%s", missing)
    message = f"this server lacks the {missing.kind} {missing.name}"
    return Refusal("no_game", message, missing.kind, name=missing.name, games="")


def lack_of(state: State) -> Unavailable | None:
    try:
        Terms.read(state.setup.game, len(state.seats), None, state.setup.options, None)
    except ValueError as error:
        return error if isinstance(error, Unavailable) else None
    return None


def lacks_something(state: bytes) -> bool:
    with suppress(msgspec.DecodeError):
        return lack_of(msgspec.json.decode(state, type=State)) is not None
    return False
