"""The `nightcoach` command. This module imports next to nothing, so that Ctrl-C is heard quietly from the start."""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import NoReturn

INTERRUPTED = 130


def main(args: Sequence[str] | None = None) -> NoReturn:
    """Run a command. Whatever the caller got wrong ends in one line and status 2."""
    # Imports and play make many objects and little cyclic garbage, and every collection holds up a server's tables.
    gc.set_threshold(50_000)
    try:
        from nightcoach.cli.commands import run

        run(args)
    except BaseException as error:
        if not isinstance(error, SystemExit) and _comes_of_ctrl_c(error):
            sys.exit(INTERRUPTED)
        raise


def _comes_of_ctrl_c(error: BaseException | None) -> bool:
    """Python and some libraries wrap one that falls in an import in an error of their own."""
    return error is not None and (isinstance(error, KeyboardInterrupt) or _comes_of_ctrl_c(error.__context__))
