"""The real server in a process of its own, serving a fresh build of the app."""

import json
import os
import re
import subprocess
import sys
import time
import urllib.error
import urllib.request
from pathlib import Path

from tests.server.process import NO_CERTIFICATES
from tools.app import STEPS
from tools.workspace import app_step

ROOT = Path(__file__).parents[2]
WEB = ROOT / "web"
# Chromium resolves this name to loopback. Unlike localhost it is no secure context, just like a host's LAN address.
HOSTNAME = "nightcoach.test"


def build_app_if_stale():
    with app_step() as stale:
        assert not (stale and STEPS["build"]()), "The app did not build."


def until(condition, what, seconds=30):
    """Waits for something true, and returns it. It asks less and less often, since asking takes the cores too."""
    start = time.monotonic()
    while not (found := condition()):
        waited = time.monotonic() - start
        assert waited < seconds, f"Gave up waiting for {what}."
        time.sleep(min(0.02 + waited / 4, 0.15))
    return found


class Host:
    """`pace` scales the bots' pauses and the beats."""

    def __init__(self, folder, pace=0.05, **environment):
        self.folder = folder
        self.environment = {
            "NIGHTCOACH_SHARED_GUIDES": "1",
            "NIGHTCOACH_RATE_SCALE": "100",
            "NIGHTCOACH_PACE": str(pace),
            **NO_CERTIFICATES,
            **environment,
        }
        self.port = 0
        self.start()

    @property
    def url(self):
        return f"http://{HOSTNAME}:{self.port}/"

    def start(self):
        """After `kill`, it comes back on the same port with the same store."""
        log = self.folder / "server.log"
        command = ["serve", "--host", "127.0.0.1", "--port", str(self.port), "--data", str(self.folder / "data")]
        with log.open("wb") as output:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "nightcoach", *command],
                stdout=output,
                stderr=subprocess.STDOUT,
                env=os.environ | self.environment,
            )

        def address():
            printed = log.read_text(encoding="utf-8", errors="replace")
            assert self.process.poll() is None, printed
            return re.search(r"http://[^:\s]+:(\d+)\D", printed)

        self.port = int(until(address, "the server's address")[1])

    def kill(self):
        self.process.kill()
        self.process.wait()

    def call(self, path, body=None, token=None):
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(f"http://127.0.0.1:{self.port}/api/{path}", data, headers)
        try:
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=30) as response:
                return json.load(response)
        except urllib.error.HTTPError as refusal:
            raise AssertionError(f"{path} {body}: {refusal.read().decode()}") from None

    def open_table(self, game, names, *, players=None, position=None, seed=None, script=(), start=True, **wishes):
        """Seats `names` from seat 0. With a position or a seed, bots follow `script`: (seat, kind, choice) each."""
        body = {"game": game, "players": players or len(position["hands"]), "name": names[0], **wishes}
        if position or seed is not None:
            lines = [{"seat": seat, "kind": kind, "choice": choice} for seat, kind, choice in script]
            body["guide"] = {"position": position, "seed": seed or 0, "script": lines}
        opened = self.call("tables", body)
        joined = [self.call(f"tables/{opened['code']}/seats", {"name": name}) for name in names[1:]]
        table = Table(self, opened["code"], [seat["token"] for seat in (opened, *joined)])
        if start:
            table.command(0, "start")
        return table


class Table:
    """A table, reached past the app: to set a scene, or to see what the server really holds."""

    def __init__(self, host, code, tokens):
        self.host, self.code, self.tokens = host, code, tokens

    def view(self, seat=None):
        return self.host.call(f"tables/{self.code}/view", token=None if seat is None else self.tokens[seat])

    def command(self, by, type, **fields):
        self.host.call(f"tables/{self.code}/commands", {"type": type, **fields}, self.tokens[by])

    def answer(self, seat, *choice):
        prompt = until(lambda: self.view(seat)["prompt"], f"seat {seat}'s prompt")
        self.command(seat, "answer", prompt=prompt["id"], choice=choice)
