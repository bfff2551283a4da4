"""What a search and the review need to know of Town."""

from __future__ import annotations

from random import Random
from typing import Any

from nightcoach.bots.search.critic import Critic, Ending

from . import dealing, reasons, rows
from .notes import Notes

TABLES = {2: 62, 3: 13, 4: 13, 5: 5, 6: 3, 7: 2, 8: 2}
"""Of a hundred games to learn from. A large table's game is long, and ends as a small one."""


def _table(dice: Random) -> tuple[int, dict[str, Any]]:
    (players,) = dice.choices(list(TABLES), list(TABLES.values()))
    full = dice.random() < (0.35 if players == 2 else 0.6)
    options: dict[str, Any] = {name: full and dice.random() < 0.8 for name in ("mayors", "events")}
    options["banish_vampires"] = dice.random() < 0.1
    if dice.random() < 0.1:
        vampires = {"count": dice.randint(6, 14)}
        options["house"] = {"reputation": dice.randint(3, 7), "hand_limit": dice.randint(4, 7), "vampire": vampires}
    return players, options


CRITIC = Critic(
    notes=Notes,
    habit_columns=rows.HABIT_COLUMNS,
    habit_rows=rows.habit_rows,
    prospect_columns=rows.PROSPECT_COLUMNS,
    prospect_rows=rows.prospect_rows,
    ending=lambda result: Ending(result.winners),
    dealer=dealing.dealer,
    guess=reasons.guess,
    reason=reasons.reason,
    bluff=reasons.bluff,
    table=_table,
    games=(600, 7000),
)
