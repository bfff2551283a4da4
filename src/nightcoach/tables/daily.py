"""The deal of the day: the printed game, one person in seat 0, and the same luck and bots for everybody."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

from msgspec.structs import replace

from nightcoach.bots.base import Claim
from nightcoach.bots.talk import Listener
from nightcoach.kernel.game import Game, new_game
from nightcoach.kernel.prompts import Prompt
from nightcoach.tables import seating
from nightcoach.tables.play import Play
from nightcoach.tables.refusal import Refusal
from nightcoach.tables.state import State
from nightcoach.tables.terms import Daily, Level, Setup

LEVEL: Level = "normal"
"""It thinks on the spot, so no clock and no other machine has a say in its answers."""
SEAT = 0
FURTHEST_EAST = timedelta(hours=14)


def new_state(game: str, day: date, attempt: int, now: float) -> State:
    if day > (datetime.fromtimestamp(now, UTC) + FURTHEST_EAST).date():
        raise Refusal("bad_request", f"{day} has not begun anywhere yet", "future")
    allowed = seating.player_counts(game)
    # A little under the middle of the range, as the app deals for somebody alone.
    state = seating.new_state(Setup(game, {}), allowed[round((len(allowed) - 1) * 0.4)], LEVEL, None)
    state.daily = Daily(day, attempt)
    return state


def seed_of(game: str, day: date) -> int:
    """Links that were shared depend on it: never change it."""
    return int.from_bytes(hashlib.sha256(f"{game} {day}".encode()).digest()[:6])


def next_in_line(prompts: Sequence[Prompt]) -> list[Prompt]:
    """Of several who are asked at once he answers first, and then one bot after another, so that no race is run."""
    return [prompt for prompt in prompts if prompt.seat == SEAT] or list(prompts[:1])


def heard(claims: Sequence[Claim], game: Game) -> list[Claim]:
    """What a bot's choice goes by. Whether a claim since the last event came before it had thought is a race."""
    return [claim for claim in claims if claim.at < game.event_count]


def catch_up(bot: Listener, seat: int, play: Play, seed: int) -> None:
    """Asks a new bot all that its seat was asked before, so that its dice stand as if the table had never slept."""
    game = new_game(play.game.name, play.game.players, seed)
    with suppress(ValueError):  # Corrected rules may have taken another way.
        for answerer, choice in play.answers():
            if answerer == seat:
                seen = game.observe(seat)
                if seen.prompt and len(seen.prompt.choices) > 1:
                    bot.after(heard(play.claims, game)).choose(seen)
            game.answer(answerer, choice)


def after_answer(daily: Daily, game: Game, turn: int, seat: int, by_bot: bool) -> Daily:
    """The same object, unless this answer, given in that turn, changes what his result will say."""
    if by_bot and seat == SEAT and not daily.stood_in:
        daily = replace(daily, stood_in=True)
    if not daily.turns and (game.result or SEAT not in game.still_in):
        daily = replace(daily, turns=turn)
    return daily


def check_level(state: State, level: Level | None) -> None:
    if state.daily and state.phase == "playing" and level not in (None, LEVEL):
        raise Refusal("locked", "the bots of the deal of the day are the same for everybody", "daily")
