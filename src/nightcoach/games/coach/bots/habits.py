"""How people are taken to play: the likelihoods behind the beliefs.

`python -m nightcoach.games.coach.training.fitting` fits them to games in mixed company, and prints them.
"""

from __future__ import annotations

from typing import NamedTuple


class Habits(NamedTuple):
    """What a deed says about sides."""

    backed: float = 1.3
    """This and the next six are how strongly each deed goes with the doer's trust in the one that it is done to."""
    rescued: float = 2.0
    attacked: float = 0.25
    robbed: float = 0.64
    offered: float = 1.0
    refused: float = 0.75
    gave: float = 0.8
    guarded: float = 0.38
    """How far his side still moves a guarded player's backing in the first rounds. A frank player's is 0.9."""
    frank: float = 0.13
    careless: float = 0.015
    liar: float = 0.005
    """The odds of each character against a guarded one, at a plain table."""
    motley: float = 0.075
    """The odds of a table where every character is as likely as any other."""
    change: float = 0.0079
    """The chance, at each deed, that the doer's character is drawn afresh."""


HABITS = Habits()

SORTS = ("own relic", "other relic", "own bag", "other bag", "weapon", "burden", "lone", "effect")
"""The sorts of item. Any other is plain."""

LIKINGS: dict[str, tuple[float, ...]] = {
    "stacked": (200, 16, 2.5, 2.5, 1.3, 0.94, 3.3, 0.47),
    "taken": (900, 550, 140, 44, 9.7, 0.39, 140, 0.96),
    "left to an ally": (0.017, 0.046, 0.11, 0.21, 0.27, 0.66, 0.049, 0.97),
    "left to an enemy": (0.0014, 0.0055, 0.0032, 0.008, 0.037, 10, 0.019, 0.99),
    "offered to an ally": (4.5, 0.85, 25, 38, 1.6, 12, 1.6, 8.8),
    "offered to an enemy": (0.041, 0.059, 0.3, 0.43, 0.06, 3, 0.064, 0.36),
    "returned to an ally": (8, 0.76, 78, 120, 1.7, 5.3, 1.5, 5.6),
    "returned to an enemy": (0.0049, 0.014, 0.26, 0.4, 0.095, 2.9, 0.056, 1.1),
}
"""How readily a card of each sort is the one that is picked, where a plain card is 1."""
