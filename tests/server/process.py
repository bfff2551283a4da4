"""The server as its own process."""

import asyncio
import multiprocessing
import os
import re
import subprocess
import sys
from contextlib import contextmanager

from nightcoach.server import Settings, serving
from nightcoach.server.loops import new_loop

NO_CERTIFICATES = {"SSL_CERT_FILE": os.devnull}
"""aiohttp reads all the system's as it is imported, which is a fifth of a server's start. Loopback needs none."""


def command(data, *flags):
    return [sys.executable, "-m", "nightcoach", "serve", "--host", "127.0.0.1", "--data", str(data), *flags]


@contextmanager
def server_process(data, *flags, **variables):
    """Gives the process and its address, and kills it at the end."""
    environment = os.environ | NO_CERTIFICATES | variables
    with subprocess.Popen(command(data, "--port", "0", *flags), stdout=subprocess.PIPE, env=environment) as process:
        try:
            yield process, re.search(rb"http://\S+", process.stdout.readline())[0].decode()
        finally:
            process.kill()


@contextmanager
def forked_server(data, **settings):
    """As `server_process`, at a fraction of the cost: it is forked from a process that has done its imports."""
    context = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
    context.set_forkserver_preload(["pytest", "uvloop", "nightcoach.server", "tests.server.warm"])
    listen, tell = context.Pipe(duplex=False)
    process = context.Process(
        target=_serve, args=(Settings(host="127.0.0.1", port=0, data=str(data), **settings), tell)
    )
    process.start()
    tell.close()
    try:
        yield process, f"http://127.0.0.1:{listen.recv()}/"
    finally:
        process.kill()
        process.join()


def _serve(settings, tell):
    async def serve():
        async with serving(settings) as port:
            tell.send(port)
            await asyncio.Event().wait()

    asyncio.Runner(loop_factory=new_loop).run(serve())
