"""The workshop's calls: what a house rule can change, a check of what was changed or opened, and sheets to print."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from msgspec import Struct

from nightcoach.host.calls import Call, Reply, Routes
from nightcoach.host.parts import made, ruleset_asked
from nightcoach.kernel.cards import Numbered, numbers_of
from nightcoach.kernel.housefile import read_house_file, ready_houses, ruleset_for
from nightcoach.kernel.ruleset import Ruleset, cards_of_pack, ruleset_of
from nightcoach.kernel.terms import Terms
from nightcoach.printing import Extent, Order, Paper, sheets
from nightcoach.tables.commands import Input
from nightcoach.tables.seating import bad_setup

routes = Routes()


class Dial(Struct, frozen=True):
    """A number that a house rule can change."""

    name: str
    printed: int
    low: int
    high: int


class HouseCard(Struct, frozen=True):
    id: str
    family: str
    chapter: str
    pack: str
    """Empty for a card of the game's own."""
    needed: bool
    """It cannot be left out."""
    numbers: tuple[Dial, ...]


class HouseForm(Struct, frozen=True):
    """All that a house rule can change in a game and some of its packs."""

    numbers: tuple[Dial, ...]
    """The rulebook's own."""
    cards: tuple[HouseCard, ...]
    ready: dict[str, dict[str, Any]]
    """The house sets that come with the game, by name."""


class WantedHouse(Input, frozen=True):
    options: dict[str, Any]
    players: int | None = None


class CheckedHouse(Struct, frozen=True):
    house: dict[str, Any]
    """Only what differs from the printed game, in the game's own order."""
    packs: tuple[str, ...]
    """Those that were named, and those whose cards the house names."""


class WantedSheets(Input, frozen=True):
    options: dict[str, Any] = {}
    paper: Paper = "a4"
    extent: Extent = "full"
    backs: bool = True


class Sheets(Struct, frozen=True):
    html: str
    """With gaps for the words, as in `printing/markup.py`."""


@routes.at("GET", "parts/{game}/house")
async def form(call: Call) -> Reply:
    return await made(call, _form, ruleset_asked(call))


@routes.at("POST", "parts/{game}/house")
async def check(call: Call) -> Reply:
    return await made(call, _checked, call.parts["game"], call.read(WantedHouse))


@routes.at("POST", "parts/{game}/house/file")
async def read_file(call: Call) -> Reply:
    return await made(call, _read, call.parts["game"], call.body, call.query.get("name", "the file")[:100])


@routes.at("POST", "parts/{game}/sheets")
async def sheets_to_print(call: Call) -> Reply:
    return await made(call, _sheets, call.parts["game"], call.read(WantedSheets))


@lru_cache(maxsize=16)
def _form(ruleset: Ruleset) -> HouseForm:
    packs = {card.id: pack for pack in ruleset.packs for card in cards_of_pack(pack)}
    cards = tuple(
        HouseCard(id, card.family, card.chapter, packs.get(id, ""), card.needed, _dials(card))
        for id, card in ruleset.cards.items()
    )
    return HouseForm(_dials(ruleset), cards, ready_houses(ruleset.rules.name))


def _dials(owner: Numbered) -> tuple[Dial, ...]:
    return tuple(Dial(name, int(number), *number.limits) for name, number in numbers_of(type(owner)).items())


def _checked(game: str, wanted: WantedHouse) -> CheckedHouse:
    with _as_bad_setup():
        ruleset = ruleset_for(game, wanted.options)
        if wanted.players is not None:
            Terms.read(game, wanted.players, None, ruleset.written(), None)
    return CheckedHouse(ruleset.house, ruleset.packs)


def _read(game: str, data: bytes, name: str) -> CheckedHouse:
    with _as_bad_setup():
        return _checked(game, WantedHouse({"house": read_house_file(data, name)}))


def _sheets(game: str, wanted: WantedSheets) -> Sheets:
    with _as_bad_setup():
        return Sheets(sheets(ruleset_of(game, wanted.options), Order(wanted.paper, wanted.extent, wanted.backs)))


@contextmanager
def _as_bad_setup() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise bad_setup(error) from None
