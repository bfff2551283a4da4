"""The arguments that say what is played: the game, its options, its house rules, and folders to load."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from typing import Annotated, Any

import typer

from nightcoach.cli.errors import WrongCall, checking_input
from nightcoach.cli.options import ASKED, chosen
from nightcoach.kernel import dotted, registry

GameArgument = Annotated[
    str, typer.Argument(metavar="GAME", help=f"{' or '.join(registry.names('game'))}.", show_default=False)
]
GameOptions = Annotated[
    list[str] | None,
    typer.Option(
        "--option", metavar="NAME[=VALUE]", help="An option of the game: a switch, max_turns=200, or packs=NAME[,NAME]."
    ),
]
House = Annotated[
    Path | None, typer.Option(metavar="FILE.toml", help="House rules: a file, or a ready set such as balanced.")
]
Load = Annotated[list[Path] | None, typer.Option(metavar="DIR", help="A game or a pack in a folder, not installed.")]


def load_folders(folders: list[Path] | None) -> list[str]:
    """Gives their names."""
    with checking_input():
        return [registry.load(folder) for folder in folders or ()]


@contextmanager
def checking_terms(game: str, folders: list[Path] | None, *given: list[str] | None) -> Iterator[None]:
    """Loads the folders, and is then `checking_input`. Tells of a pack among them, if no option names any pack."""
    from nightcoach.text import catalog

    packs = [name for name in load_folders(folders) if name in registry.names("pack")]
    idle = [name for name in packs if registry.pack_named(name).game == game]
    if any(text.strip().startswith("packs") for texts in given for text in texts or ()):
        idle = []
    note = catalog(chosen(ASKED.get()))("lab-idle-pack", name=",".join(idle)) if idle else ""
    try:
        with checking_input():
            yield
    except WrongCall as wrong:
        raise WrongCall(f"{wrong.format_message()} ({note})") if note else wrong from wrong.__cause__
    if note:
        print(note, file=sys.stderr)


def game_options(given: list[str] | None, house: Path | None = None, game: str = "") -> dict[str, Any]:
    """As `new_game` takes them. `--option house.NAME=VALUE` changes one number, in the file's house too."""
    texts: dict[str, str] = {}
    options: dict[str, Any] = {} if house is None else {"house": read_house(game, house)}
    with checking_input():
        for text in given or ():
            name, equals, word = (part.strip() for part in text.partition("="))
            name, word = name.replace("-", "_"), word if equals else "true"
            if dotted.typed(name, texts.setdefault(name, word)) != dotted.typed(name, word):
                raise WrongCall(f"--option {name} is given twice, with different values")
        if house and "house" in texts:
            raise WrongCall("give --house or --option house, not both")
        for name in sorted(texts, key=lambda name: name.count(".")):
            dotted.put(options, name, texts[name])
    return options


def read_house(game: str, house: Path) -> dict[str, Any]:
    """A house file, or one of the game's ready sets by its name. A file of that name goes first."""
    from nightcoach.kernel.housefile import LARGEST, read_house_file, ready_houses

    with checking_input():
        ready = ready_houses(game) if game else {}
        if not house.is_file() and (name := str(house).lower()) in ready:
            return deepcopy(ready[name])
        if ready and not house.exists():
            raise WrongCall(f"{house}: there is no such file, and the ready sets of {game} are: {', '.join(ready)}")
        with house.open("rb") as opened:
            return read_house_file(opened.read(LARGEST + 1), str(house))
