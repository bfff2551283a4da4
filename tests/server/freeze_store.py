"""Freezes a small store that every later version must open: `python -m tests.server.freeze_store`.

Run it once for each release. The file is named after the store's format and the release, and earlier ones stay.
"""

import asyncio
import json
import random
import sqlite3
import sys
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from nightcoach.storage import sqlite
from tests.server.harness import Server
from tests.tables.positions import QUIET, won_by_declaring

FROZEN = Path(__file__).parent / "frozen"
STORES = sorted(file.stem for file in FROZEN.glob("*.sqlite"))


def facts(view):
    """What a later version must still show, whatever it adds."""
    table, prompt, observation = view["table"], view["prompt"], view["observation"]
    return {
        "phase": table["phase"],
        "seats": [[seat["name"], seat["character"], seat["total"], seat["rank"]] for seat in table["seats"]],
        "chat": [line["text"] for line in view["chat"]],
        "past": [game["id"] for game in table["past"]],
        "prompt": prompt and [prompt["id"], prompt["kind"]],
        "hand": observation and observation["view"]["hand"],
        "events": observation and len(observation["events"]),
        "remarks": [[remark["seat"], remark["kind"]] for remark in view.get("remarks", [])],
        "house": table["setup"]["options"].get("house"),
    }


def unchanged(view, frozen):
    """An earlier release noted fewer facts."""
    return {name: facts(view)[name] for name in frozen} == frozen


async def play(server, seats, until):
    dice = random.Random(0)
    while not until(await seats[0].view()):
        for seat in seats:
            if prompt := (await seat.view())["prompt"]:
                await seat.answer(*dice.choice(prompt["choices"]))
                break
        else:
            await server.wait(0.3)


async def fill(server):
    lobby = await server.table(2, game="town", players=4, options={"mayors": True}, clock="relaxed")
    await lobby[1].do("say", text="马上来 👋")

    coach = await server.table(2, players=5, level="normal", guide={"seed": 2}, start=True)
    await play(server, coach, lambda view: view["prompt"] and view["prompt"]["kind"] == "priest")
    await coach[0].do("claim", kind="do_you_have", target=1)
    await coach[0].do("notes", notes="小明 has a key")
    await coach[1].do("plan", turn=(await coach[1].get("updates"))[1]["news"]["turn"], answers=QUIET)

    options = {"mayors": True, "events": True, "house": {"reputation": 6, "without": ["skeptic"]}}
    town = await server.table(2, game="town", players=3, options=options, guide={"seed": 2}, start=True)
    await play(server, town, lambda view: len(view["observation"]["events"]) > 60 and view["prompt"])

    tournament = await server.table(2, games=2, options={"max_turns": 4}, guide=won_by_declaring(), start=True)
    await tournament[0].answer("declare")
    await tournament[0].answer("name")
    await tournament[0].do("start")
    await play(server, tournament, lambda view: view["result"])

    tables = {"lobby": lobby, "coach": coach, "town": town, "tournament": tournament}
    return {
        name: {"code": host.code, "token": host.token, "facts": facts(await host.view())}
        for name, (host, _) in tables.items()
    }


async def freeze(target):
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        await server.start(shared_guides=True)
        tables = await fill(server)
        await server.stop()
        with closing(sqlite3.connect(Path(folder, "data", sqlite.FILE_NAME))) as db:
            db.execute("VACUUM INTO ?", (str(target),))
    lines = ",\n".join(f'  "{name}": {json.dumps(table, ensure_ascii=False)}' for name, table in tables.items())
    target.with_suffix(".json").write_text(f"{{\n{lines}\n}}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    path = FROZEN / f"store-{len(sqlite.MIGRATIONS)}-of-{version('nightcoach')}.sqlite"
    if path.exists():
        sys.exit(f"{path} is frozen already")
    asyncio.run(freeze(path))
