"""Where the plain table puts each field of a game's view.

Types say which numbers are seats. They cannot say what is secret, so a few games are played at random to see.
"""

import random
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import Any, get_args

from msgspec import Struct
from msgspec.structs import asdict, fields

from nightcoach.kernel.game import Game, new_game
from nightcoach.kernel.registry import rules_of
from nightcoach.kernel.seated import by_seat, holds_seats

SEEDS = 3
STEPS = 150


class Layout(Struct, frozen=True):
    """A field is named by its path: "bid.count"."""

    by_seat: list[str]
    """The fields with an entry for each seat."""
    seats: list[str]
    """Those whose numbers are seats."""
    public: list[str]
    """Those that were seen to hold something, and always the same for a player as for a spectator."""
    alive: str | None
    """A field by seat that is empty exactly for those who are out."""
    verbs: dict[str, list[str]]
    """By kind of prompt, every verb that it was seen to offer."""


@cache
def layout_of(game: str) -> Layout:
    filled: set[str] = set()
    secret: set[str] = set()
    alive, anyone_out = set(by_seat(game)), False
    verbs: dict[str, dict[str, None]] = {}
    for moment in _moments(game):
        shown = dict(_leaves(moment.observe(None).view))
        filled |= {path for path, value in shown.items() if value not in (None, (), [], {})}
        for seat in range(moment.players):
            secret |= {path for path, value in _leaves(moment.observe(seat).view) if shown.get(path) != value}
        playing = [seat in moment.still_in for seat in range(moment.players)]
        alive = {path for path in alive if list(map(bool, shown.get(path) or ())) == playing}
        anyone_out |= not all(playing)
        for prompt in moment.prompts:
            verbs.setdefault(prompt.kind, {}).update(dict.fromkeys(str(choice[0]) for choice in prompt.choices))
    return Layout(
        by_seat=sorted(by_seat(game)),
        seats=list(_seat_paths(rules_of(game).view)),
        public=sorted(filled - secret),
        alive=min(alive) if alive and anyone_out else None,
        verbs={kind: list(seen) for kind, seen in verbs.items()},
    )


def _moments(game: str) -> Iterator[Game]:
    """Of the smallest and the largest table, with no option and with all."""
    rules = rules_of(game)
    for seed, players, on in product(range(SEEDS), (rules.players[0], rules.players[-1]), (False, True)):
        try:
            played = new_game(game, players, seed, dict.fromkeys(rules.options.switches(), on))
        except ValueError:  # Options that do not go together.
            continue
        luck = random.Random(seed)
        for _ in range(STEPS):
            yield played
            if played.result:
                break
            prompt = played.prompts[0]
            played.answer(prompt.seat, luck.choice(prompt.choices))


def _leaves(view: Struct, within: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in asdict(view).items():
        if isinstance(value, Struct):
            yield from _leaves(value, f"{within}{name}.")
        else:
            yield within + name, value


def _seat_paths(hint: Any, path: str = "", above: tuple[type, ...] = ()) -> Iterator[str]:
    if holds_seats(hint):
        yield path
    elif isinstance(hint, type) and issubclass(hint, Struct) and hint not in above:
        for field in fields(hint):
            yield from _seat_paths(field.type, f"{path}.{field.name}".lstrip("."), (*above, hint))
    else:
        for inner in get_args(hint):
            if not holds_seats(inner):
                yield from _seat_paths(inner, path, above)
