"""What a game puts on paper."""

from typing import Literal, NamedTuple

from nightcoach.kernel.cards import Card
from nightcoach.kernel.ruleset import Ruleset
from nightcoach.printing.markup import Words

Tone = Literal["slate", "red", "green", "blue", "amber", "violet"]


class Face(NamedTuple):
    """What stands on a card beside its name, its picture and its words."""

    tone: Tone = "slate"
    corner: str = ""
    """A sign or a number, which shows in a fanned hand."""
    kind: Words | None = None
    """For its foot."""


class Back(NamedTuple):
    tone: Tone
    picture: str
    name: Words
    cropped: bool = True
    """Only the disc in the middle of the picture is shown."""


class Row(NamedTuple):
    sign: str
    head: Words
    text: Words
    tone: Tone = "slate"


class Aid(NamedTuple):
    """A card that is only read, such as a summary of the turn."""

    title: Words
    rows: list[Row]
    note: Words | None = None


class Box:
    """As it is, it suits any game with cards. A game derives its own, and names it as its manifest's `printing`."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset, self.game = ruleset, ruleset.rules.name

    def copies(self, card: Card, light: bool) -> int:
        """The light version does without what an ordinary deck can stand for."""
        return card.numbers().get("count", 1)

    def face(self, card: Card) -> Face:
        return Face(kind=Words(f"{self.game}-family-{card.family}"))

    def back(self, family: str) -> Back:
        """Cards that are shuffled together must have the same."""
        return Back("slate", "back", Words(f"{self.game}-family-{family}"))

    def aids(self, light: bool) -> list[Aid]:
        return []

    def tokens(self) -> list[str]:
        """A picture for each."""
        return []
