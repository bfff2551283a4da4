"""`nightcoach print`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from nightcoach.cli.errors import WrongCall, checking_input, writing
from nightcoach.cli.options import LanguageOption, chosen
from nightcoach.cli.terms import GameArgument, GameOptions, House, Load, game_options, load_folders


class Paper(StrEnum):
    a4 = "a4"
    letter = "letter"


def print(
    game: GameArgument,
    out: Annotated[Path, typer.Option(metavar="FILE.html", help="The page to write.", show_default=False)],
    paper: Annotated[Paper, typer.Option(case_sensitive=False)] = Paper.a4,
    light: Annotated[bool, typer.Option("--light", help="Only what ordinary playing cards cannot stand for.")] = False,
    packs_only: Annotated[bool, typer.Option("--packs-only", help="Only the cards of packs.")] = False,
    backs: Annotated[bool, typer.Option(help="A page of backs after each page of cards.")] = True,
    lang: LanguageOption = None,
    option: GameOptions = None,
    house: House = None,
    load: Load = None,
) -> None:
    """Write sheets of cards to print and cut out. A pack that is loaded is printed too."""
    from nightcoach.cli.terminal.screen import Screen
    from nightcoach.kernel.ruleset import packs_for, ruleset_of
    from nightcoach.printing import Order
    from nightcoach.printing.page import page

    loaded = load_folders(load)
    if light and packs_only:
        raise WrongCall("give --light or --packs-only, not both")
    if out.suffix.lower() == ".pdf":
        raise WrongCall(
            f"{out} would hold HTML. Name it {out.with_suffix('.html')}, and print that to a PDF in a browser"
        )
    order = Order(
        "a4" if paper is Paper.a4 else "letter", "light" if light else "packs" if packs_only else "full", backs
    )
    with checking_input():
        options = {"packs": [name for name in packs_for(game) if name in loaded]} | game_options(option, house, game)
        html = page(ruleset_of(game, options), order, chosen(lang))
    with writing(out):
        out.write_text(html, encoding="utf-8")
    screen = Screen(chosen(lang))
    screen.line(screen.say("print-written", file=str(out)))
