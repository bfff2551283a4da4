"""From games among `hard` bots a critic learns their habits. These play many more, from which it learns who wins."""

from __future__ import annotations

from collections.abc import Callable

from nightcoach.bots.search.critic import Critic, Weights
from nightcoach.kernel.registry import part_of

from .fitting import fit_habits, fit_prospects
from .playing import Asked, Sheet, Story, play_by_habit, play_hard


def train(game: str, seed: int = 0, share: float = 1.0, tell: Callable[[str], None] = print) -> Weights:
    """On this share of the games that the package's weights learnt from. On one machine, a seed gives the same."""
    critic: Critic | None = part_of(game, "critic")
    if critic is None:
        raise ValueError(f"{game} has no critic to train")
    real, quick = (max(1, round(share * games)) for games in critic.games)
    choices, turns = Sheet(critic.habit_columns), Sheet(critic.prospect_columns)

    tell(f"Playing {real:,} games among hard bots.")
    decisions: list[Asked] = []
    stories: list[Story] = []
    for number in range(real):
        asked, story = play_hard(game, f"{seed}/{number}", choices, turns)
        decisions += asked
        stories += filter(None, [story])
    habits = fit_habits(choices, decisions, seed)

    tell(f"Playing {quick:,} games by their habits.")
    more = [play_by_habit(game, f"{seed}/{real + number}", habits, turns) for number in range(quick)]
    return Weights(habits, fit_prospects(turns, stories, list(filter(None, more)), seed))
