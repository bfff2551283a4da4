"""The rival of the benchmarks chooses as version 0.1 did."""

import re
from zipfile import ZipFile

import pytest

import nightcoach
from benchmarks import rival
from tests.golden.comparing import frozen


@pytest.mark.parametrize("game", ["coach", "town"])
def test_it_makes_the_released_choices(game):
    cases = [case for case in frozen("released_hard")["cases"] if case["terms"]["game"] == game]
    differences = 0
    for case in cases:
        played, then = nightcoach.new_game(**case["terms"]), iter(case["choices"])
        bots = [rival.Hard(seat) for seat in range(played.players)]
        while played.prompts:
            prompt = played.prompts[0]
            choice = now = bots[prompt.seat].choose(played.observe(prompt.seat))
            if len(prompt.choices) > 1:
                choice = {" ".join(map(str, other)): other for other in prompt.choices}[next(then)]
            differences += now != choice
            played.answer(prompt.seat, choice)
        assert next(then, None) is None
    # Machines round the network's sums differently, which may tip one draw.
    assert len(cases) == 3 and differences <= 1


def test_it_imports_nothing_of_today():
    with ZipFile(rival.ARCHIVE) as archive:
        sources = [archive.read(name) for name in archive.namelist() if name.endswith(".py")]
    assert sources and not any(re.search(rb"\bnightcoach\b", source) for source in sources)
