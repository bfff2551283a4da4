"""The luck of one world. Every choice that is tried there meets the same, so that their difference is not drowned."""

from __future__ import annotations

from collections.abc import Hashable
from random import Random

from nightcoach.kernel.chance import Chance, Outcome, Pick


class Luck:
    def __init__(self, dice: Random) -> None:
        self._dice = dice
        self._rolls: dict[Hashable, list[float]] = {}
        self._used: dict[Hashable, int] = {}

    def rewind(self) -> None:
        self._used = {}

    def roll(self, purpose: Hashable) -> float:
        """Each purpose has its own run of rolls, so one more roll for another does not shift them."""
        rolls, used = self._rolls.setdefault(purpose, []), self._used.get(purpose, 0)
        if used == len(rolls):
            rolls.append(self._dice.random())
        self._used[purpose] = used + 1
        return rolls[used]

    def outcome(self, chance: Chance) -> Outcome:
        cards = chance.cards
        if type(chance) is Pick:
            return (cards[int(self.roll("pick") * len(cards))],)
        return tuple(Random(self.roll("shuffle")).sample(cards, len(cards)))


def falls_on(chances: list[float], roll: float) -> int:
    """The place at which the running sum of the chances passes the roll."""
    for place, chance in enumerate(chances):
        if (roll := roll - chance) < 0:
            return place
    return chances.index(max(chances))
