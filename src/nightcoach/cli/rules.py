"""`nightcoach rules`."""

from typing import Annotated

import typer

from nightcoach.cli.errors import WrongCall
from nightcoach.cli.options import LanguageOption, chosen
from nightcoach.cli.terms import GameArgument, GameOptions, House, Load, checking_terms, game_options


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

    with checking_terms(game, load, option):
        ruleset = ruleset_of(game, game_options(option, house, game))
        screen = Screen(chosen(lang))
        screen.follow(ruleset)
        entries = [] if name is None else find_entries(screen.say, game, name)
        if name is not None and not entries:
            raise WrongCall(f"{game} has no rule or card {name!r}; `nightcoach rules {game}` lists them all")
    if name is None:
        print_rulebook(screen, game)
    for entry in entries:
        print_rule(screen, rule(screen.say, game, entry))
