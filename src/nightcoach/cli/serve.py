"""`nightcoach serve`."""

from __future__ import annotations

import gc
import logging
import signal
from contextlib import AsyncExitStack, suppress
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

import typer

from nightcoach.cli.errors import WrongCall
from nightcoach.cli.options import LanguageOption, chosen
from nightcoach.cli.stores import Data, Database, checking_store, load_settings
from nightcoach.cli.terms import Load, load_folders

if TYPE_CHECKING:
    from nightcoach.server import Settings

logger = logging.getLogger("nightcoach.serve")


def _option(metavar: str, meaning: str, panel: str | None = None) -> Any:
    return typer.Option(metavar=metavar, help=meaning, rich_help_panel=panel)


_OPERATING, _LIMITS = "On the internet", "Limits"


def serve(
    context: typer.Context,
    host: Annotated[str | None, _option("ADDRESS", "Listen only there. Default: all of this machine's.")] = None,
    port: Annotated[int | None, _option("N", "Default: 8000. With 0, any free port.")] = None,
    data: Data = None,
    database: Database = None,
    load: Load = None,
    lang: LanguageOption = None,
    share: Annotated[bool | None, typer.Option("--share", help="Get an https address that works anywhere.")] = None,
    share_via: Annotated[str | None, _option("USER@SERVER", "Share with ssh instead of cloudflared.")] = None,
    share_port: Annotated[
        int | None, _option("N", "The port there. Default: 8001, or 80 with no --public-url.")
    ] = None,
    public_url: Annotated[str | None, _option("URL", "Where players reach it, if through a proxy or a tunnel.")] = None,
    password: Annotated[str | None, _option("TEXT", "Needed to open a table, not to join one.", _OPERATING)] = None,
    proxies: Annotated[str | None, _option("A,B", "Whose X-Forwarded-For is believed.", _OPERATING)] = None,
    log: Annotated[str | None, _option("text|json", "Default: text.", _OPERATING)] = None,
    metrics_port: Annotated[int | None, _option("N", "Serve /metrics there. Default: nowhere.", _OPERATING)] = None,
    metrics_host: Annotated[str | None, _option("ADDRESS", "Default: 127.0.0.1.", _OPERATING)] = None,
    max_tables: Annotated[int | None, _option("N", "Tables in the store.", _LIMITS)] = None,
    max_open_tables: Annotated[int | None, _option("N", "Tables in memory.", _LIMITS)] = None,
    max_connections: Annotated[int | None, _option("N", "Connections in all.", _LIMITS)] = None,
    max_seat_connections: Annotated[int | None, _option("N", "Connections of one seat.", _LIMITS)] = None,
    max_spectators: Annotated[int | None, _option("N", "Spectators of one table.", _LIMITS)] = None,
    rate_scale: Annotated[float | None, _option("X", "Multiplies every rate limit.", _LIMITS)] = None,
    idle_seconds: Annotated[float | None, _option("N", "Until an unused table leaves memory.", _LIMITS)] = None,
    table_days: Annotated[float | None, _option("N", "Until an unused table is deleted.", _LIMITS)] = None,
    game_days: Annotated[float | None, _option("N", "Until a finished game is deleted.", _LIMITS)] = None,
) -> None:
    """Host tables for phones and browsers. Most options can also be set as variables, such as NIGHTCOACH_PORT."""
    import asyncio

    from nightcoach.server import logs
    from nightcoach.server.loops import new_loop

    load_folders(load)
    settings = load_settings(**{name: value for name, value in context.params.items() if name not in ("load", "lang")})
    logs.set_up(settings.log, settings.folder)
    for name in settings.unknown_variables():
        logger.warning("%s is not a setting, and is ignored", name)
    _report_broken_plugins()
    # All that is loaded by now stays, so the collector need never look at it.
    gc.freeze()
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(_serve(settings, chosen(lang)))
    logger.info("Stopped")


def _report_broken_plugins() -> None:
    """It also loads those that work, so that no table waits while they load."""
    from nightcoach.bots.talk import talk_of
    from nightcoach.kernel.registry import Unavailable, names, pack_named, rules_of

    def take_up_game(name: str) -> None:
        rules_of(name)
        talk_of(name)

    for take_up, found in ((take_up_game, names("game")), (pack_named, names("pack"))):
        for name in found:
            try:
                take_up(name)
            except Unavailable as broken:
                logger.warning("%s. It is left out", broken)


async def _serve(settings: Settings, language: str) -> None:
    import asyncio

    from nightcoach.cli.welcome import say, welcome, welcome_back
    from nightcoach.server import CannotListen, addresses
    from nightcoach.server.operating import leaving_a_handle
    from nightcoach.server.serving import listening, new_node
    from nightcoach.server.tunnel import CannotShare
    from nightcoach.text import catalog

    words = catalog(language)
    stop = asyncio.Event()
    async with AsyncExitStack() as stack:
        try:
            with checking_store("" if settings.database else "Choose another folder with --data DIR."):
                node = new_node(settings)
            if node.tunnel and settings.log == "text":
                say(words("hosting-tunnel", carrier=node.tunnel.carrier.name))
                node.tunnel.on_open = partial(welcome_back, words)
            port = await stack.enter_async_context(listening(node))
        except (CannotListen, CannotShare) as error:
            raise WrongCall(str(error)) from error
        # Only now, or it would go unheard while a tunnel takes its time.
        with suppress(NotImplementedError):  # Windows has only Ctrl-C.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
        stack.enter_context(leaving_a_handle(node, port))
        logger.info("Listening at %s", addresses.url(settings.host, port))
        if settings.log == "text":
            welcome(words, settings, port, node.public_urls(), node.tunnel)
        await stop.wait()
        logger.info("Stopping")
