"""How a command turns down a call: one line, status 2."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import typer

from nightcoach.cli.options import ASKED, chosen
from nightcoach.kernel.checks import Fault


class WrongCall(typer.TyperException):
    """Something that the caller can mend. The message names the cause."""

    exit_code = 2


@contextmanager
def checking_input() -> Iterator[None]:
    """Around code that validates the caller's input: its ValueError is the caller's mistake, not a bug."""
    try:
        yield
    except ValueError as error:
        raise WrongCall(_in_his_language(error)) from error


def _in_his_language(error: ValueError) -> str:
    """A fault of house rules or of printing has the app's Chinese. Its own English says more than the app's."""
    if not isinstance(error, Fault):
        return str(error)
    from nightcoach.text import catalog

    id = f"app-refused-bad_setup-{error.code}"
    if chosen(ASKED.get()) == "zh" and catalog("zh").has(id):
        return catalog("zh")(id, **error.arguments)
    return str(error)


@contextmanager
def writing(file: Path) -> Iterator[None]:
    """Around code that writes a file: the system says "File too large" or "No space left", and not of what."""
    try:
        yield
    except OSError as error:
        error.filename = str(file)
        raise


def need_extra(extra: str, module: str, purpose: str) -> None:
    """Stop with advice unless `module`, which the extra brings, is installed."""
    if find_spec(module) is None:
        raise WrongCall(
            f'{purpose} needs the extra "{extra}". In a clone, "./run --extra {extra}" adds it. '
            f"Elsewhere, install nightcoach again as before, with [{extra}] after its path."
        )
