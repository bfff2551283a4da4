"""What the rules ask of players."""

from __future__ import annotations

from numbers import Integral
from reprlib import repr as brief
from typing import Annotated, Any

from msgspec import Struct

Seat = Annotated[int, "seat"]
"""Marked, so that the seats in a record's events can be found and checked."""
Word = str | int
Choice = tuple[Word, ...]

PASS: Choice = ("pass",)
_PLAIN = frozenset((str, int))


class IllegalChoice(ValueError):
    """An answer that is not on offer to that seat. The game is as it was."""


class Prompt(Struct, frozen=True, gc=False):
    """A question to one seat. A scene that yields it is sent the choice."""

    seat: Seat
    kind: str
    choices: tuple[Choice, ...]

    def offered(self, choice: object) -> Choice:
        """This prompt's own spelling of the choice, so that nothing of the caller's is kept."""
        try:
            ours = self.choices[self.choices.index(tuple(choice) if type(choice) is list else choice)]
        except ValueError:
            raise self._refusal(choice) from None
        words: Any = choice  # It equals ours, but may hold True or 1.0 for 1.
        if not _PLAIN.issuperset(map(type, words)) and not all(map(_is_word, words)):
            raise self._refusal(choice)
        return ours

    def _refusal(self, choice: object) -> IllegalChoice:
        sample = ", ".join(map(repr, self.choices[:6])) + (", ..." if len(self.choices) > 6 else "")
        return IllegalChoice(f"{brief(choice)} is not on offer to seat {self.seat}, whose choices are {sample}")


def is_whole(value: object) -> bool:
    """True and 1.0 both equal 1, and neither is meant as a number of ours. NumPy's integers are."""
    return type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))


def _is_word(value: object) -> bool:
    return isinstance(value, str) or is_whole(value)


class Together(Struct, frozen=True, gc=False):
    """Asks several seats at once, and waits for all. The scene is sent their choices, in the prompts' order."""

    prompts: tuple[Prompt, ...]


class Window(Struct, frozen=True, gc=False):
    """Asks several seats at once. The scene is sent the first (seat, choice) that is no pass, or None if all pass."""

    prompts: tuple[Prompt, ...]


class Asking(Struct, frozen=True, gc=False):
    """Who has been asked what. It is public, and stays the same while they answer one by one."""

    kind: str
    seats: tuple[Seat, ...]


class PromptKind(Struct, frozen=True):
    """What a table needs to know about prompts of one kind, and what their words may quote."""

    rule: str = ""
    """Left out, it is that of the card that asks."""
    window: bool = False
    """Several are asked, and the first who acts closes it."""
    together: bool = False
    """Several are asked, and all must answer."""
    beat: bool = False
    """Only one card can act here, so it must last a moment even if everyone else has passed ahead."""
    about: tuple[str, ...] = ()
    """Where its words' facts come from: "view", a part such as "view.fight", or the latest event of a type."""
    secret: str = ""
    """The one of those facts that only its player knows."""
    by: str = ""
    """The one whose value, a card or a cause, has a more exact rule."""
