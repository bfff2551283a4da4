"""The opponents that no training meets."""

import re
from pathlib import Path

import pytest

from benchmarks.held_out import coach, town
from nightcoach.lab import arena
from nightcoach.lab.deals import Deals
from tests.golden.games import SWITCHES, on

ROOT = Path(__file__).parents[2]
OPPONENTS = [("town", opponent) for opponent in town.OPPONENTS] + [("coach", opponent) for opponent in coach.OPPONENTS]


def test_only_the_table_of_strength_knows_of_them():
    sources = [file for folder in ("src", "benchmarks", "examples", "tools") for file in (ROOT / folder).rglob("*.py")]
    naming = [file for file in sources if re.search(rb"[./]held_out\b|import held_out", file.read_bytes())]
    assert naming == [ROOT / "benchmarks" / "strength.py"]


@pytest.mark.parametrize("module", [coach, town])
def test_they_use_nothing_of_the_bots(module):
    imported = re.findall(r"^(?:from|import) (nightcoach\S*)", Path(module.__file__).read_text("utf-8"), re.MULTILINE)
    assert imported and not any({"bots", "training", "lab"} & set(name.split(".")) for name in imported)


@pytest.mark.parametrize(("game", "opponent"), OPPONENTS)
def test_each_beats_chance_and_ends_a_game_with_every_option(game, opponent):
    assert arena(game, {"town": 2, "coach": 4}[game], 16, opponent, "random", seed=1).low > 0.5
    deals = Deals.read(game, 5, on(*SWITCHES[game]) | {"max_turns": 300}, 1)
    assert not any(deals.play(number, [opponent] * 5)[0].result.truncated for number in range(2))
