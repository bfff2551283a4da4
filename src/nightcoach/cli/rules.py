"""`nightcoach rules`."""

from typing import Annotated

import typer

from nightcoach.cli.errors import WrongCall, checking_input
from nightcoach.cli.options import LanguageOption, chosen
from nightcoach.cli.terms import GameArgument, GameOptions, House, Load, game_options, load_folders


def rules(
    game: GameArgument,
    name: Annotated[
        str | None, typer.Argument(metavar="[RULE]", help="Only one: its number, or a card's name.")
    ] = None,
    lang: LanguageOption = None,
    option: GameOptions = None,
    house: House = None,
    load: Load = None,
) -> None:
    """Print a game's rules."""
    from nightcoach.cli.terminal.book import print_rule, print_rulebook
    from nightcoach.cli.terminal.screen import Screen
    from nightcoach.kernel.ruleset import ruleset_of
    from nightcoach.text.rulebook import find_entries, rule

    load_folders(load)
    with checking_input():
        ruleset = ruleset_of(game, game_options(option, house, game))
    screen = Screen(chosen(lang))
    screen.follow(ruleset)
    if name is None:
        print_rulebook(screen, game)
    elif entries := find_entries(screen.say, game, name):
        for entry in entries:
            print_rule(screen, rule(screen.say, game, entry))
    else:
        raise WrongCall(f"{game} has no rule or card {name!r}; `nightcoach rules {game}` lists them all")
