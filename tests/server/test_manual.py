"""The manual of the HTTP interface says what the server does."""

import re
from pathlib import Path
from typing import get_args

import pytest

from nightcoach.host import calls
from nightcoach.host.protocol import ClientMessage, ServerMessage
from nightcoach.server import Settings
from nightcoach.server.serving import _application
from nightcoach.tables.commands import Command
from nightcoach.tables.refusal import RefusalCode

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = (DOCS / "http.md").read_text(encoding="utf-8")
ROWS = [[cell.strip() for cell in line.split("|")[1:-1]] for line in MANUAL.splitlines() if line.startswith("|")]


def quoted(cell):
    return re.findall(r"`([\w-]+)\??`", cell)


async def test_every_route_is_listed(server):
    routes = _application(server.node, []).router.routes()
    paths = {f"`{route.method} {route.resource.canonical}`" for route in routes if route.method != "HEAD"}
    served = {re.sub(r"{(\w+)}", lambda part: part[1].upper(), path) for path in paths} - {"`GET /`", "`GET /FILE`"}
    assert {row[0] for row in ROWS if re.match("`(GET|POST) ", row[0])} == served


def test_every_command_and_message_is_listed_with_its_fields():
    listed = [(row[0].strip("`"), set(quoted(row[1]))) for row in ROWS]
    for kind in (*get_args(Command), *get_args(ClientMessage), *get_args(ServerMessage)):
        assert (kind.__struct_config__.tag, set(kind.__struct_fields__) - {"tag"}) in listed


def test_every_refusal_is_listed_with_its_status():
    listed = {code: int(row[0]) for row in ROWS if row[0].isdecimal() for code in quoted(row[1])}
    assert listed == {code: calls.STATUS.get(code, 400) for code in get_args(RefusalCode)}


def test_the_limits_have_the_defaults_that_are_stated():
    settings = (DOCS / "hosting.md").read_text(encoding="utf-8")
    stated = {flag.replace("-", "_"): value for flag, value in re.findall(r"\| `--([\w-]+)` \| ([\d,]+) \|", settings)}
    assert "max_tables" in stated
    assert {name: int(value.replace(",", "")) for name, value in stated.items()} == {
        name: getattr(Settings(), name) for name in stated
    }


@pytest.mark.parametrize("server", [{"pace": 0}], indirect=True)
async def test_the_example_plays_a_game(server):
    example = {"__name__": "example"}
    exec(re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1], example)
    result = await server.while_time_passes(example["play"](server.url))
    assert len(result["winners"]) == 1
