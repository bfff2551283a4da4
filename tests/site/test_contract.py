"""The host's contract in Chromium. Its tests are gathered in this file, so that they share one start of Pyodide."""

import inspect
from importlib import import_module
from pathlib import Path

import pytest

from tests.host import places
from tests.host.plain import Plain
from tests.site.place import Browser, Tab
from tests.site.space import Space

pytestmark = pytest.mark.browser


def contract():
    for file in sorted(Path(places.__file__).parent.glob("test_*.py")):
        if "async def test_" not in file.read_text(encoding="utf-8"):
            continue
        for name, test in vars(import_module(f"tests.host.{file.stem}")).items():
            # One that takes `monkeypatch` or `variant` changes the host in this process, where the browser's is not.
            wants = inspect.signature(test).parameters if name.startswith("test_") else {}
            if "server" in wants and not {"monkeypatch", "variant"} & set(wants):
                yield name, test


globals().update(contract())


@pytest.fixture(scope="module")
def tab(site):
    with Space(site) as space:
        tab = Tab(space.url)
        yield tab
        tab.close()


@pytest.fixture
def examples():
    """They are in the site."""


@pytest.fixture
async def server(tab):
    place = Browser(tab)
    await place.start(shared_guides=True)
    yield place
    await place.stop()
    faults, tab.faults[:] = list(tab.faults), []
    assert faults == []


@pytest.mark.parametrize(
    ("game", "options"), [("coach", {"smuggling": True}), ("town", {"events": True, "mayors": True})]
)
async def test_hard_bots_play_a_seeded_game_to_the_same_record_as_in_cpython(server, tmp_path, game, options):
    here, records = Plain(tmp_path), []
    await here.start()
    await server.restart()
    for place in (here, server):
        (ann,) = await place.table(game=game, players=5, level="hard", guide={"seed": 3, "held": True}, options=options)
        await ann.do("dress", seat=0, level="hard")
        await ann.do("stand_in", seat=0, on=True)
        await ann.do("skip")
        await place.wait(1000)
        records.append(await ann.get("record"))
    await here.stop()
    assert records[0] == records[1]
    assert records[0][1]["result"]["winners"]


async def test_a_second_host_on_the_same_store_takes_a_table_and_the_first_cannot_fork_it(server):
    ann, ming = await server.table(2)
    await server.python(
        "from nightcoach.browser.engine.shelf import BrowserShelf\n"
        f"assert await BrowserShelf(engine._worker.transact).claim({ann.code!r}, 0)"
    )
    assert places.refusal(await ann.post("start")) == (503, "elsewhere")
    assert (await ming.view())["table"]["phase"] == "lobby"
