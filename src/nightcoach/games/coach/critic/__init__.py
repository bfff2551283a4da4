"""What a search and the review need to know of Coach."""

from __future__ import annotations

from random import Random
from typing import Any

from nightcoach.bots.search.critic import Critic, Ending

from ..cards import Options
from . import dealing, reasons, rows
from .notes import Notes

TABLES = {3: 14, 4: 20, 5: 20, 6: 24, 7: 8, 8: 6, 9: 4, 10: 4}
"""Of a hundred games to learn from."""


def _table(dice: Random) -> tuple[int, dict[str, Any]]:
    (players,) = dice.choices(list(TABLES), list(TABLES.values()))
    options: dict[str, Any] = {name: dice.random() < 0.15 for name in Options.switches()}
    if dice.random() < 0.06:
        options["house"] = {"relics_needed": dice.choice((2, 4))}
    return players, options


CRITIC = Critic(
    notes=Notes,
    habit_columns=rows.HABIT_COLUMNS,
    habit_rows=rows.habit_rows,
    prospect_columns=rows.PROSPECT_COLUMNS,
    prospect_rows=rows.prospect_rows,
    ending=lambda result: Ending(result.winners, "alone" if "alone" in result.reasons else ""),
    dealer=dealing.dealer,
    guess=reasons.guess,
    reason=reasons.reason,
    bluff=reasons.bluff,
    table=_table,
    games=(350, 3000),
)
