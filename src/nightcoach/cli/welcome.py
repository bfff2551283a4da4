"""What the person at the server's terminal is told."""

import io
import os
import sys

import segno
from rich.console import Console
from rich.text import Text

from nightcoach.server import Settings, addresses
from nightcoach.server.tunnel import Tunnel
from nightcoach.text import Catalog

_WIDE_BLOCKS = ("cp932", "cp936", "cp949", "cp950")


def say(words: str | Text, highlight: bool = True) -> None:
    Console(markup=False, emoji=False, soft_wrap=True).print(words, highlight=highlight)


def welcome(words: Catalog, settings: Settings, port: int, public: list[str], tunnel: Tunnel | None = None) -> None:
    links = [*public, *(addresses.url(host, port) for host in addresses.own_hosts(settings.host))]
    say(words("hosting-at", address=addresses.url(addresses.here(settings.host), port)))
    if links:
        say(words("hosting-scan.anywhere" if tunnel else "hosting-scan", address=links[0]))
        offer(words, links)
        if not public:
            say(words("hosting-firewall", port=str(port)))
    else:
        say(words("hosting-alone"))
    if tunnel and not settings.password:
        say(words("hosting-password", password=tunnel.password))
    say(words("hosting-kept", place="PostgreSQL" if settings.database else str(settings.folder)), highlight=False)
    say(words("hosting-stop"))


def welcome_back(words: Catalog, address: str, moved: bool) -> None:
    say(words("hosting-tunnel.moved" if moved else "hosting-tunnel.again", address=address))
    if moved:
        say(qr_code(address))
        say(words("hosting-tunnel.rejoin"))


def offer(words: Catalog, links: list[str]) -> None:
    """The first link as a QR code, and the others in case a phone cannot reach it."""
    say(qr_code(links[0]))
    if links[1:]:
        say(words("hosting-others", addresses="  ".join(links[1:])))


def qr_code(link: str) -> Text:
    """In colours of its own, so that it scans on a light terminal as on a dark one."""
    code = segno.make_qr(link)
    # To a Windows console Python writes UTF-8, whatever its code page.
    if sys.stdout.encoding.lower().startswith("utf") and os.device_encoding(1) not in _WIDE_BLOCKS:
        code.terminal(blocks := io.StringIO(), compact=True, border=2)
        drawing = Text(blocks.getvalue().rstrip("\n"), "bright_white on black")
    else:
        # Other consoles lack half blocks, or like GBK draw them two cells wide.
        cells = (("##", "bright_white on bright_white"), ("  ", "on black"))
        drawing = Text("\n").join(Text.assemble(*(cells[dark] for dark in row)) for row in code.matrix_iter(border=2))
    return drawing
