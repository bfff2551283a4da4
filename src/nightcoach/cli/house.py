"""`nightcoach house`."""

from nightcoach.cli.options import LanguageOption, chosen
from nightcoach.cli.terms import GameArgument, GameOptions, House, Load, checking_terms, game_options


def house(
    game: GameArgument, lang: LanguageOption = None, option: GameOptions = None, house: House = None, load: Load = None
) -> None:
    """Print a house file with every number of a game, to change and play with --house."""
    from nightcoach.kernel.ruleset import ruleset_of
    from nightcoach.text import catalog
    from nightcoach.text.house import house_file

    with checking_terms(game, load, option):
        ruleset = ruleset_of(game, game_options(option, house, game))
    print(house_file(catalog(chosen(lang)), ruleset), end="")
