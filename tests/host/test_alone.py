"""A host with no server around it."""

import subprocess
import sys

import pytest

from nightcoach.tables import botseats
from tests.host.plain import Plain


def test_it_imports_nothing_that_a_browser_lacks_or_must_fetch():
    code = "import sys, nightcoach.host; print(*sys.modules)"
    imported = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "nightcoach.host.room" in imported
    assert not {"aiohttp", "sqlite3", "multiprocessing", "concurrent.futures.thread", "numpy"} & set(imported)


@pytest.mark.parametrize("rushed", [False, True])
async def test_hard_plays_as_hard_and_a_seed_gives_one_game(tmp_path, monkeypatch, rushed):
    levels, make_bot, records = set(), botseats.make_bot, []
    monkeypatch.setattr(botseats, "make_bot", lambda level, *terms: levels.add(level) or make_bot(level, *terms))
    for pace in (1, 0):
        place = Plain(tmp_path)
        await place.start(pace=pace)
        guide = {"seed": 3, "held": True}
        (ann,) = await place.table(game="town", level="hard", guide=guide, options={"max_turns": 3})
        await ann.do("dress", seat=0, level="hard")
        await ann.do("stand_in", seat=0, on=True)
        await (ann.do("skip") if rushed else ann.do("hold", on=False))
        await place.wait(200)
        records.append(await ann.get("record"))
        await place.stop()
    assert levels == {"hard"}
    assert records[0] == records[1]
    assert records[0][0] == 200
