"""`nightcoach arena`."""

from typing import Annotated

import typer

from nightcoach.cli.lab import options
from nightcoach.cli.options import LanguageOption, chosen
from nightcoach.cli.terms import GameArgument, GameOptions, House, Load, checking_terms, game_options


def arena(
    game: GameArgument,
    players: options.Players,
    candidate: Annotated[str, typer.Option(metavar="BOT", help=f"The bot on trial: {options.BOT}.")],
    baseline: Annotated[str, typer.Option(metavar="BOT", help="The bot in all other seats.")] = "normal",
    games: options.Games = 1000,
    seed: options.Seed = None,
    option: GameOptions = None,
    house: House = None,
    load: Load = None,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    failures: options.Failures = options.FAILURES,
    lang: LanguageOption = None,
    as_json: options.AsJson = False,
) -> None:
    """Match two bots fairly.

    The candidate takes one seat, or in a game of sides a whole side. Every deal is played with it in each place.

    A bot of your own is a class with a method `choose(observation)`, which returns one of
    `observation.prompt.choices`. If it is `Mine` in `mybot.py` in this folder, name it `mybot:Mine`.
    """
    from nightcoach.cli.lab.verdicts import print_verdict
    from nightcoach.cli.lab.vigil import Vigil
    from nightcoach.lab.deals import Deals
    from nightcoach.lab.matches import Match
    from nightcoach.text import catalog

    workers, language = options.prepare(workers, scheduler), chosen(lang)
    with options.bots_print_aside():
        with checking_terms(game, load, option):
            match = Match(
                Deals.read(game, players, game_options(option, house, game), seed), games, candidate, baseline
            )
        vigil = Vigil(match, failures, catalog(language))
        with vigil.watching():
            match.run(workers, scheduler, vigil.advance)
    if as_json:
        vigil.print_json(match.verdict())
    else:
        print_verdict(match.verdict(), language)
    vigil.leave()
