"""What a game gives the trainer."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, cast

from nightcoach.bots.network import Floats, Layout, Network, Question
from nightcoach.kernel.registry import part_of


class Step(NamedTuple):
    """A decision that the pupil made."""

    question: Question
    picked: int
    truth: Floats
    """What was hidden from him. Only the critic reads it, to tell a good choice from a lucky one."""
    guess: float = 0.0
    """A rough estimate of the reward to come, which the critic corrects."""
    heat: float = 1.0
    """Multiplies the anchor. It is above 1 where it pays not to be read."""


class Episode(NamedTuple):
    """One seat's game."""

    steps: list[Step]
    reward: float
    """About 1 for a win, and 0 for a loss."""
    match: str
    """Progress is reported under this name."""


class Course(NamedTuple):
    play: Callable[[Network, Sequence[Network], int], list[Episode]]
    """Plays one game, given the pupil, his past selves and a seed. Gives an episode for each seat that he had."""
    layout: Layout
    """The names of the numbers in a question. The weights are saved under them."""
    truth: int
    """How many numbers the critic is told."""
    games: int
    """How many the package's weights were trained on."""
    lesson: int = 100
    """Games between two updates."""
    hidden: tuple[int, int] = (96, 48)
    rate: float = 1e-3
    """The first learning rate. It falls to a tenth by the end."""
    hindsight: float = 0.85
    """GAE's lambda: how much of the credit for each later step reaches the one before."""
    anchor: float = 0.02
    """How hard the policy is pulled back to its leanings. It keeps the play mixed, and rare prompts sane."""
    damping: float = 1.0
    """The anchor starts so many times as strong, so that no choice dies out before the critic can judge it."""
    epochs: int = 3
    """How often each game is learnt from."""
    spar: Callable[[Network, Network, int], tuple[list[Episode], list[Episode]]] | None = None
    """Plays one game between the pupil and his exploiter, given both and a seed. Gives the episodes of each."""
    sparring: int = 15
    """How many games in a hundred those are."""

    @property
    def sizes(self) -> tuple[int, int, int]:
        return len(self.layout.state), len(self.layout.choice), self.truth


def course_of(game: str) -> Course:
    if (course := part_of(game, "course")) is None:
        raise ValueError(f"{game} has no bot to train: its manifest names no course")
    return cast(Course, course)
