"""The commands, and how a call to one ends.

Each command is a module of this package with a function of the same name. All of them load on every call, so a
command imports what is heavy inside its function.
"""

import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated, NoReturn

import typer

from nightcoach.kernel.registry import Unavailable
from nightcoach.text.files import MissingWords

# In the order of --help.
COMMANDS: tuple[str, ...] = (
    # Playing
    "play",
    "replay",
    "review",
    "rules",
    # Studying
    "simulate",
    "compare",
    "arena",
    "exploit",
    "export",
    "train",
    # Designing
    "house",
    "new",
    "check",
    "print",
    # Hosting
    "serve",
    "admit",
    "site",
    "backup",
    "restore",
)

# Plain help: Rich's gives a flag a type, and its boxes break on a Chinese console.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for name in COMMANDS:
    app.command(name)(getattr(import_module(f"{__package__}.{name}"), name))


@app.callback(invoke_without_command=True)
def nightcoach(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Card games of secrets and bluffing: host them, play them, and study them with bots."""
    if version:
        from importlib import metadata

        print("nightcoach", metadata.version("nightcoach"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        typer.echo(context.get_help())


def run(args: Sequence[str] | None) -> NoReturn:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        # A GBK or ASCII console lacks some characters; a question mark is better than a crash.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status = app(args, prog_name="nightcoach", standalone_mode=False)
        # Now, while a failure can still be told. Under `pythonw` there is no stream.
        print(end="", flush=True)
        sys.exit(status)
    except typer.TyperException as error:
        _leave(error.format_message(), error.exit_code)
    except Unavailable as error:  # A part of a game loads when it is first wanted.
        _leave(str(error), 2)
    except MissingWords as error:
        _leave(f"{error.args[0]}. `nightcoach check` lists the words that a game or a pack lacks", 2)
    except OSError as error:
        if not error.filename and error.errno in (errno.EFBIG, errno.ENOSPC, errno.EDQUOT, errno.EPIPE):
            # Whoever writes a file names it. What is left unwritten must not fail again at the exit.
            error.filename = "standard output"
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        _leave(f"{error.filename}: {error.strerror}" if error.filename else str(error), 2)
    except typer.Abort:
        sys.exit(1)


def _leave(message: str, status: int) -> NoReturn:
    line = " ".join(message.split())
    # The message may quote a file's name or contents, which must not steer the terminal.
    print("nightcoach:", "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line), file=sys.stderr)
    sys.exit(status)
