"""`nightcoach review`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from nightcoach.cli.errors import WrongCall
from nightcoach.cli.options import LanguageOption, chosen
from nightcoach.cli.terms import Load, load_folders


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record, from the app or `play --record`.")],
    seat: Annotated[int, typer.Option(help="Whose play to judge; the first seat is 0.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print every decision, as JSON.")] = False,
    lang: LanguageOption = None,
    load: Load = None,
) -> None:
    """Judge one seat's play in a finished game."""
    from nightcoach.cli.terminal.reviewing import Reviewing
    from nightcoach.cli.terminal.screen import Screen

    load_folders(load)
    try:
        reviewing = Reviewing(Screen(chosen(lang)), file.read_bytes(), seat)
    except ValueError as error:
        raise WrongCall(f"{file}: {error}") from None
    if as_json:
        print(json.dumps(reviewing.to_json(), indent=2))
    else:
        reviewing.print()
