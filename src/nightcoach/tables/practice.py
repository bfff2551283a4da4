"""Trying a moment of a finished game again: one person in one of its seats, and bots in the others."""

from collections.abc import Sequence

from msgspec import Struct

from nightcoach.kernel import checks
from nightcoach.kernel.game import Game
from nightcoach.tables import arriving, seating
from nightcoach.tables.play import Play
from nightcoach.tables.presence import Presence
from nightcoach.tables.state import Seat, State
from nightcoach.tables.table import Table
from nightcoach.tables.terms import CHARACTERS, Player, Setup


class Moment(Struct, frozen=True):
    """A game, ready to be stored as a table's."""

    setup: Setup
    players: tuple[Player, ...]
    moves: list[str]


def moment_of(game: Game, players: Sequence[Player] | None, seat: int) -> Moment:
    seat = checks.whole_number("seat", seat, 0, game.players - 1)
    if seat not in [prompt.seat for prompt in game.prompts]:
        raise ValueError(f"seat {seat} is asked nothing at that moment")
    players = players or [Player(None, character, "normal") for character in CHARACTERS[: game.players]]
    moves = [move.decode() for move in Play.begin(game, 0).take_moves()[1]]
    return Moment(Setup(game.name, game.ruleset.written()), tuple(players), moves)


def new_table(moment: Moment, seat: int, name: str, now: float) -> tuple[Table, str]:
    """The table without its game, which is `moment.moves`; and his token."""
    table = Table("", State(moment.setup, [Seat(who.character, who.level) for who in moment.players]), Presence(now))
    token, state = arriving.join(table, name, None, now), table.state
    seating.move_alone(state, seat)
    state.phase, state.number, state.held, state.practice = "playing", 1, True, True
    table.touch()
    return table, token
