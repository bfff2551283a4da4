"""The bots choose and hint as they did when `coach_bots.json` and `town_bots.json` were written."""

import pytest

from tests.golden import bots
from tests.golden.comparing import frozen


@pytest.mark.parametrize("game", ["coach", "town"])
@pytest.mark.parametrize("level", ["easy", "normal", "hard", "hint"])
def test_their_choices(game, level):
    differences = [
        f"{case['terms']}: decision {number} was {then!r}, and is {now!r}"
        for case in frozen(f"{game}_bots")["cases"]
        if case["level"] == level
        for number, (then, now) in enumerate(
            zip(case["choices"], bots.choices(case["terms"], level, case["choices"]), strict=True)
        )
        if now != then
    ]
    # Machines round the network's sums differently, which may tip one draw.
    assert len(differences) <= (level == "hard"), "\n".join(differences)
