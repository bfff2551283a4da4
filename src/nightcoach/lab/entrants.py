"""The bots that the lab can seat: our levels, and anybody's own."""

import os
import sysconfig
from collections.abc import Callable
from functools import lru_cache, partial, reduce
from importlib import import_module
from inspect import signature
from pathlib import Path
from traceback import extract_tb
from typing import Any

from nightcoach.bots import LEVELS, Bot, make_bot

Entrant = str | Callable[..., Bot]
"""A level, "module:Class", or the class itself. A class is given `seed=` if it has such a parameter."""


def name_of(entrant: Entrant) -> str:
    if isinstance(entrant, partial):  # Of a policy, if `bot_from` made it.
        named: Any = next(filter(callable, entrant.args), entrant.func)
        return name_of(named)
    return entrant if isinstance(entrant, str) else getattr(entrant, "__qualname__", type(entrant).__name__)


def described(error: BaseException) -> str:
    """With the last line of the user's own code that it came through: not ours, Python's or a library's."""
    others = (f"{Path(__file__).parents[1]}{os.sep}", *map(sysconfig.get_path, ("stdlib", "purelib")), "<")
    own = [frame for frame in extract_tb(error.__traceback__) if not frame.filename.startswith(others)]
    where = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {error}{where}"


def seat_bot(entrant: Entrant, seed: int) -> Bot:
    maker, takes_seed = _maker(entrant)
    return maker(seed=seed) if takes_seed else maker()


def vouch_for(entrant: Entrant) -> None:
    """Makes one bot on trial, so that a slip of the pen is one ValueError and not a thousand failed games."""
    if not isinstance(entrant, str) and not callable(entrant):
        raise ValueError(f"a bot must be a level, module:Class or a class, not {type(entrant).__name__}")
    _maker(entrant)
    try:
        bot = seat_bot(entrant, 0)
    except Exception as error:
        raise ValueError(f"cannot make the bot {name_of(entrant)}: {described(error)}") from error
    if not callable(getattr(bot, "choose", None)):
        raise ValueError(f"the bot {name_of(entrant)} has no method choose(observation)")


@lru_cache(maxsize=64)
def _maker(entrant: Entrant) -> tuple[Callable[..., Bot], bool]:
    maker = _look_up(entrant) if isinstance(entrant, str) else entrant
    if not callable(maker):
        raise ValueError(f"the bot {entrant!r} is not a class")
    return maker, "seed" in signature(maker).parameters


def _look_up(name: str) -> Any:
    if name in LEVELS:
        return partial(make_bot, name)
    module, _, attribute = name.rpartition(":")
    if not module or not attribute:
        raise ValueError(f"a bot must be one of {', '.join(LEVELS)} or module:Class, not {name!r}")
    if module.endswith(".py") or "/" in module or "\\" in module:
        raise ValueError(f"name a bot by its module, not its file: for bots/mine.py write bots.mine:{attribute}")
    try:
        return reduce(getattr, attribute.split("."), import_module(module))
    except Exception as error:
        raise ValueError(f"cannot load the bot {name}: {described(error)}") from error
