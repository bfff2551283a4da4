"""`nightcoach play`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from nightcoach.cli import INTERRUPTED
from nightcoach.cli.errors import writing
from nightcoach.cli.options import LanguageOption, chosen
from nightcoach.cli.terms import GameArgument, GameOptions, House, Load, checking_terms, game_options

USUAL_PLAYERS = 4


def play(
    game: GameArgument,
    players: Annotated[
        int | None, typer.Option(help="How many sit at the table, you included.", show_default="4, if the game allows")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed deals the same game.", show_default=False)] = None,
    lang: LanguageOption = None,
    bots: Annotated[str, typer.Option(metavar="LEVEL", help="random, easy, normal, hard or expert.")] = "normal",
    option: GameOptions = None,
    house: House = None,
    load: Load = None,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the game here, for `replay`.")] = None,
    quiet: Annotated[bool, typer.Option("--quiet", help="The bots make claims, but no other remarks.")] = False,
) -> None:
    """Play against bots in the terminal."""
    from nightcoach import new_game
    from nightcoach.cli.terminal.menu import Left
    from nightcoach.cli.terminal.screen import Screen
    from nightcoach.cli.terminal.sitting import Sitting
    from nightcoach.kernel.registry import rules_of

    screen = Screen(chosen(lang))
    with checking_terms(game, load, option):
        if players is None:
            players = min(rules_of(game).players, key=lambda size: abs(size - USUAL_PLAYERS))
        table = new_game(game, players, seed, game_options(option, house, game))
        sitting = Sitting(screen, table, bots, seed, lines=not quiet)
    if record:
        # A file that cannot be written is refused now, not after the game.
        record.open("ab").close()
    try:
        sitting.play()
    except Left:
        screen.line(screen.say("terminal-left"))
    except KeyboardInterrupt:
        screen.gap()
        screen.line(screen.say("terminal-left"))
        raise typer.Exit(INTERRUPTED) from None
    finally:
        if record:
            with writing(record):
                record.write_text(json.dumps(table.record()), encoding="utf-8")
            screen.line(screen.say("terminal-saved", file=str(record)))
