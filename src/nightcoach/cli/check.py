"""`nightcoach check`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from nightcoach.cli.errors import WrongCall
from nightcoach.cli.options import LanguageOption, chosen
from nightcoach.cli.terms import Load, load_folders

AFTER_A_FAULT = 50
"""More games to play once something is wrong, for what else may be."""


def check(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A game or a pack.", show_default=False)],
    games: Annotated[int, typer.Option(min=1, help="How many to play.")] = 2000,
    seed: Annotated[int, typer.Option(min=0, help="Of the first game.")] = 0,
    lang: LanguageOption = None,
    load: Load = None,
) -> None:
    """Play random games to find a crash, a leaked secret, an endless game, a bad replay or a missing word."""
    from rich.console import Console
    from rich.progress import track

    from nightcoach.cli.terminal.screen import HEADING, Screen
    from nightcoach.kernel import registry
    from nightcoach.kernel.ruleset import ruleset_of
    from nightcoach.lab.checking import Checker

    load_folders(load)
    if not (folder / "__init__.py").is_file():
        raise WrongCall(f"{folder} is no game or pack: it has no __init__.py")
    screen = Screen(chosen(lang))
    try:
        name = registry.load(folder)
        is_pack = name in registry.names("pack")
        game, options = (registry.pack_named(name).game, {"packs": [name]}) if is_pack else (name, {})
        ruleset_of(game, options)
    except ValueError as error:
        screen.line((screen.say("lab-check.unloadable"), HEADING))
        screen.console.print(f"  {str(error).removeprefix(f'{folder} cannot be loaded: ')}", soft_wrap=True)
        raise typer.Exit(1) from None

    checker, found, last, bar = Checker(game, options, chosen(lang)), set(), seed + games, Console(stderr=True)
    for each in track(range(seed, last), screen.say("lab-check"), console=bar, disable=not bar.is_terminal):
        if each >= last:
            break
        if (fault := checker.fault_in(each)) and (key := (fault.kind, fault.place or fault.what)) not in found:
            found.add(key)
            last = each if fault.kind == "endless" else min(last, each + AFTER_A_FAULT)
            screen.line((screen.say(f"lab-check.{fault.kind}"), HEADING))
            if fault.place:
                screen.console.print(f"  {fault.place}", soft_wrap=True)
            screen.console.print(f"  {fault.what}", soft_wrap=True)
            command = f"nightcoach check {shlex.quote(str(folder))} --seed {each} --games 1"
            again = screen.say("lab-check.again", seed=str(each), players=fault.players, command=command)
            screen.console.print(f"  {again}", soft_wrap=True)
    if found:
        raise typer.Exit(1)
    screen.line(screen.say("lab-check.sound", name=name, games=games))
