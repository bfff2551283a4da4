"""`nightcoach new`."""

import shlex
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from nightcoach.cli.errors import WrongCall, checking_input, writing
from nightcoach.cli.options import LanguageOption, chosen
from nightcoach.cli.terms import Load, load_folders

TEMPLATES = Path(__file__).parent / "templates"


class What(StrEnum):
    pack = "pack"
    game = "game"


def new(
    what: Annotated[What, typer.Argument(metavar="pack|game", show_default=False)],
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder. It gives the name.", show_default=False)],
    game: Annotated[str | None, typer.Option("--for", metavar="GAME", help="The game that a pack is for.")] = None,
    lang: LanguageOption = None,
    load: Load = None,
) -> None:
    """Write a small pack of cards, or a small game, that works at once and is yours to change."""
    from nightcoach.cli.terminal.screen import Screen
    from nightcoach.kernel import registry

    load_folders(load)
    if (what is What.pack) != (game is not None):
        raise WrongCall("a pack needs --for GAME" if game is None else "--for is for a pack, and this is a game")
    with checking_input():
        name = registry.name_of(folder)
        template = TEMPLATES / "game" if game is None else registry.manifest_of(game).folder / "template"
    if not template.is_dir():
        raise WrongCall(f"{game} has no template for a pack")
    if name in (*registry.names("game"), *registry.names("pack")):
        raise WrongCall(f"the name {name} is in use. Give the folder another")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise WrongCall(f"{folder} is there already, and nothing in it was changed. Name a new folder")

    entry = ("games", "MANIFEST") if game is None else ("packs", "PACK")
    for source in (TEMPLATES / "package", template):
        for file in source.rglob("*.in"):
            target = folder / file.relative_to(source).with_suffix("")
            text = file.read_text(encoding="utf-8").replace("__NAME__", name)
            target.parent.mkdir(parents=True, exist_ok=True)
            with writing(target):
                target.write_text(text.replace("__GROUP__", entry[0]).replace("__OFFER__", entry[1]), encoding="utf-8")

    screen, place = Screen(chosen(lang)), shlex.quote(str(folder))
    switches = registry.rules_of(game).card_switches if game else []
    options = "".join(f" --option {each}" for each in (f"packs={name}", *switches) if game)
    screen.line(screen.say("lab-new", folder=str(folder)))
    for command in (f"play {game or name} --load {place}{options}", f"serve --load {place}", f"check {place}"):
        screen.console.print(f"  nightcoach {command}", soft_wrap=True)
