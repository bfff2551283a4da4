"""`nightcoach admit`."""

from __future__ import annotations

from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated, TypeVar
from urllib.parse import urlsplit

import typer

from nightcoach.cli.errors import WrongCall
from nightcoach.cli.options import LanguageOption, chosen
from nightcoach.cli.stores import Data, load_settings

T = TypeVar("T")


def admit(
    code: Annotated[str | None, typer.Argument(metavar="[CODE]", help="Without one, list the latest tables.")] = None,
    data: Data = None,
    lang: LanguageOption = None,
) -> None:
    """Print a link that gives a table's host his seat back. Run it beside the server, as the same user."""
    from nightcoach.cli.welcome import offer, say
    from nightcoach.server.operating import Listed, WayBack
    from nightcoach.tables.names import read_code
    from nightcoach.text import catalog

    words, folder = catalog(chosen(lang)), load_settings(data=data).folder
    if not code:
        tables = _ask(folder, "GET", "tables", list[Listed])
        for table in tables:
            say(f"{table.code}  {table.game}  {', '.join(table.names)}", highlight=False)
        say(words("hosting-admit.which" if tables else "hosting-admit.none"))
        return
    if read_code(code) is None:
        raise WrongCall(f"{code} is not a table's code. Leave it out, to list the latest tables.")
    way = _ask(folder, "POST", f"tables/{read_code(code)}/ticket", WayBack)
    say(words("hosting-admit", name=way.name), highlight=False)
    say(way.links[0])
    offer(words, way.links)
    say(words("hosting-admit.others"))


def _ask(folder: Path, method: str, path: str, kind: type[T]) -> T:
    from http.client import HTTPConnection, HTTPException

    import msgspec

    from nightcoach.host.protocol import Failure
    from nightcoach.server.operating import handles

    for handle in handles(folder):
        # Another program may have a dead server's port by now.
        with (
            suppress(OSError, HTTPException, msgspec.DecodeError),
            closing(HTTPConnection(urlsplit(handle.url).netloc, timeout=15)) as server,
        ):
            server.request(method, f"/operator/{path}", headers={"Authorization": f"Bearer {handle.secret}"})
            response = server.getresponse()
            if response.status < 300:
                return msgspec.json.decode(response.read(), type=kind)
            cause = msgspec.json.decode(response.read(), type=Failure).error
            if cause.code != "not_found":
                raise WrongCall(cause.message)
    raise WrongCall(f"no server is running with the data folder {folder}. Start it first, or give its --data DIR.")
