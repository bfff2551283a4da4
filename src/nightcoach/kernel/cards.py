"""A card is one class: its numbers, what it asks and tells, and the hooks that its game gives it."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from types import ModuleType
from typing import Annotated, Any, ClassVar, Self

from .events import Event, snake_case
from .prompts import PromptKind, Word

Name = Annotated[str, "name"]
"""The id of a card, or one of `Rules.causes`. Packs add ids, so a record's are checked against its own ruleset."""


class Number(int):
    """A printed number that a table may change, within limits that keep games finite and prompts small.

    A limit that is left out is that of the same number in a base class, or else wide enough for most cards.
    """

    at_least: int | None
    at_most: int | None

    def __new__(cls, printed: int, at_least: int | None = None, at_most: int | None = None) -> Self:
        number = super().__new__(cls, printed)
        number.at_least, number.at_most = at_least, at_most
        return number

    @property
    def limits(self) -> tuple[int, int]:
        """The least and the most, of one that `numbers_of` gave."""
        assert self.at_least is not None and self.at_most is not None
        return self.at_least, self.at_most


class Numbered:
    """The class has the printed numbers, and an instance has one table's."""

    def __init__(self, changes: Mapping[str, int]) -> None:
        for name, number in numbers_of(type(self)).items():
            setattr(self, name, changes.get(name, int(number)))

    def numbers(self) -> dict[str, int]:
        return {name: getattr(self, name) for name in numbers_of(type(self))}

    def quoted(self) -> dict[str, int]:
        """What its words may quote: its numbers, and any that follow from them."""
        return self.numbers()


def numbers_of(kind: type[Numbered]) -> dict[str, Number]:
    """Each with both its limits."""
    return _numbers_in(kind.__mro__)


@cache
def _numbers_in(lineage: tuple[type, ...]) -> dict[str, Number]:
    found: dict[str, Number] = {}
    for base in reversed(lineage):
        for name, value in vars(base).items():
            if isinstance(value, Number) or (name in found and type(value) is int):
                own = value if isinstance(value, Number) else Number(value)
                usual = found.get(name, Number(value, min(value, 0), max(value, 5)))
                at_least = usual.at_least if own.at_least is None else own.at_least
                at_most = usual.at_most if own.at_most is None else own.at_most
                found[name] = Number(value, at_least, at_most)
    return found


class Card(Numbered):
    """A game derives a class for each family of its cards, and a card derives from that."""

    id: ClassVar[str] = ""
    """The class's name in snake case. Its words are `GAME-FAMILY-ID`, and its picture is `art/FAMILY/ID.svg`."""
    family: ClassVar[str]
    rule: ClassVar[str] = ""
    """The number of the rule that governs it. A pack's card has none, and its own words are its rule."""
    needed: ClassVar[bool] = False
    """No table can leave it out."""

    prompts: ClassVar[Mapping[str, PromptKind]] = {}
    """The kinds of prompt that only this card asks."""
    choices: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """The verbs of their choices, each with a name for every word that follows it. "*cards" takes all the rest."""
    words: ClassVar[tuple[Word, ...]] = ()
    """Any other words in those choices, besides seats and the ids of cards."""
    events: ClassVar[tuple[type[Event], ...]] = ()
    """The events that only this card tells."""

    def __init_subclass__(cls) -> None:
        if "id" not in vars(cls):
            cls.id = "" if "family" in vars(cls) else snake_case(cls.__name__)

    def __init__(self, ruleset: Any, changes: Mapping[str, int]) -> None:
        super().__init__(changes)
        self.ruleset = ruleset

    @property
    def chapter(self) -> str:
        """Of the rulebook."""
        return f"{self.family}s"


def cards_in(*modules: ModuleType) -> tuple[type[Card], ...]:
    """The cards that these modules define, or import from their own submodules. A name with a leading _ is no card."""
    found = [
        value
        for module in modules
        for name, value in vars(module).items()
        if isinstance(value, type) and issubclass(value, Card) and value.id and not name.startswith("_")
        if f"{value.__module__}.".startswith(f"{module.__name__}.")
    ]
    return tuple(dict.fromkeys(found))
