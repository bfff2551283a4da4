"""From a tap to its result on screen, late in a game at a full table: `python -m benchmarks.taps`.

A phone's screen is emulated, and Chromium's CPU is slowed four times. A tap's time runs from the finger lifting to the
first frame that shows its result; for an answer, that is the table after the server's reply, over loopback. The other
seats are people, played by this script between the taps. The main thread's CPU time is given too, since on a busy
machine only that means anything.
"""

import argparse
import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from itertools import chain
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

import nightcoach
from nightcoach import Choice, Prompt
from tools.system import find_chromium

SLOWER = 4
TURN = 200
SEED = 1
TABLES: dict[str, tuple[int, dict[str, Any]]] = {
    "coach": (10, {}),
    # With few Vampires nobody is overrun, so that all eight are still in.
    "town": (8, {"house": {"vampire": {"count": 4}}}),
}
AVOIDED = {"declare", "declare_alone", "use", "poison", "hypnotize", "challenge", "investigate", "refuse"}
SHEETS = ("story", "notebook", "claim", "menu")
AIMING = 0.45
"""The app drops a tap on what has only just appeared."""

WATCH = """(answers) => {
    const board = document.querySelector(".board");
    const prompt = board.dataset.prompt;
    window.shown = new Promise((resolve) => addEventListener("pointerup", ({ timeStamp }) => {
        const observer = new MutationObserver(() => {
            if (answers && board.dataset.prompt === prompt) return;
            observer.disconnect();
            // The first task after a frame runs once that frame is painted.
            const done = () => resolve(performance.now() - timeStamp);
            requestAnimationFrame(() => scheduler.postTask(done, { priority: "user-blocking" }));
        });
        observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
        setTimeout(() => resolve(null), 10000);
    }, { once: true, capture: true }));
}"""


@contextmanager
def serving(python: str) -> Iterator[int]:
    with tempfile.TemporaryDirectory() as data:
        command = [python, "-m", "nightcoach", "serve", "--host", "127.0.0.1", "--port", "0", "--data", data]
        settings = {"NIGHTCOACH_SHARED_GUIDES": "1", "NIGHTCOACH_RATE_SCALE": "100"}
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | settings, cwd=data) as server:
            try:
                assert server.stdout
                yield int(re.findall(rb":(\d+)", server.stdout.readline())[-1])
            finally:
                server.terminate()


class Table:
    """A table at the server, and the same game here, which says who is asked what."""

    def __init__(self, port: int, name: str) -> None:
        players, options = TABLES[name]
        self._http, self._dice = HTTPConnection("127.0.0.1", port), random.Random(SEED)
        self.game = nightcoach.new_game(name, players, SEED, options)
        wish = {"game": name, "players": players, "name": "Ann", "options": options, "guide": {"seed": SEED}}
        opened = self._post("tables", wish)
        self.code, self.tokens = opened["code"], [opened["token"]]
        self.tokens += [
            self._post(f"tables/{self.code}/seats", {"name": f"No. {n}"})["token"] for n in range(1, players)
        ]
        self._post(f"tables/{self.code}/start", {}, self.tokens[0])
        self.asked = [0] * players
        self._count()

    def pick(self, prompt: Prompt) -> Choice:
        """Nothing that ends the game, or puts anybody out."""
        verbs = [*dict.fromkeys(choice[0] for choice in prompt.choices)]
        verb = self._dice.choice([verb for verb in verbs if verb not in AVOIDED] or verbs)
        return self._dice.choice([choice for choice in prompt.choices if choice[0] == verb])

    def answer(self, seat: int, choice: Choice, sent: bool = False) -> None:
        if not sent:
            self._post(f"tables/{self.code}/answers", {"prompt": self.asked[seat], "choice": choice}, self.tokens[seat])
        before = self.game.asked
        self.game.answer(seat, choice)
        if self.game.asked != before:
            self._count()

    def _count(self) -> None:
        for prompt in self.game.prompts:
            self.asked[prompt.seat] += 1

    def _post(self, path: str, body: object, token: str = "") -> Any:
        self._http.request(
            "POST", f"/api/{path}", json.dumps(body), {"Authorization": f"Bearer {token}"} if token else {}
        )
        reply = json.load(self._http.getresponse())
        assert "error" not in reply, reply
        return reply


def spots_for(prompt: Prompt, choice: Choice) -> list[str] | None:
    """What is tapped to give it, of which the last answers. None for the rarer prompts."""
    if len(prompt.choices) == 1 and prompt.kind not in ("priest", "powers", "doctor"):
        return None
    match prompt.kind, *choice:
        case "turn", "offer", seat, item:
            return [f"hand card:{item}", f"seat:{seat}", "action:offer"]
        case "turn", "attack", seat:
            return ["action:attack", f"seat:{seat}", "action:attack"]
        case "reply", "give", item:
            return [f"hand card:{item}", "action:give"]
        case "exchange", "exchange", seat:
            return [f"seat:{seat}", "action:exchange"]
        case "lay", "lay", one, other:
            return [f"hand card:{one}", f"hand card:{other}", "action:lay"]
        case "turn" | "support" | "priest" | "exchange" | "request" | "challenge" | "investigate", *_:
            return [f"action:{choice[-1]}"]
    return None


class Finger:
    def __init__(self, page: Page) -> None:
        self.page, self.devtools = page, page.context.new_cdp_session(page)
        self.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        self.times: dict[str, list[tuple[float, float]]] = defaultdict(list)

    def find(self, spot: str) -> Any:
        within = " ".join(f'[data-spot="{name}"]' for name in spot.split())
        return self.page.locator(f':is(#app, .sheet):not([inert]) {within}:not(.card[aria-pressed="true"])').last

    def tap(self, target: Any, kind: str) -> None:
        time.sleep(AIMING)
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self.page.evaluate(WATCH, kind == "answer")
        send = self.devtools.send
        send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
        send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
        before = self._busy()
        send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        shown = send("Runtime.evaluate", {"expression": "shown", "awaitPromise": True})["result"]["value"]
        busy = self._busy() - before
        send("Emulation.setCPUThrottlingRate", {"rate": 1})
        assert shown is not None, f"nothing came of a tap on {target}"
        self.times[kind].append((shown, busy))

    def close_sheets(self, timed: bool = False) -> None:
        while (close := self.page.locator(".sheet:not([inert]) .sheet-head > .icon-button")).count():
            self.tap(close, "close a sheet") if timed else self.page.keyboard.press("Escape")

    def _busy(self) -> float:
        metrics = self.devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime"))


def measure(page: Page, port: int, name: str, taps: int) -> Finger:
    table = Table(port, name)
    game, finger, sheets = table.game, Finger(page), 0
    while game.turns < TURN:
        table.answer(game.prompts[0].seat, table.pick(game.prompts[0]))
    assert len(game.still_in) == game.players
    page.goto(f"http://127.0.0.1:{port}/healthz")
    held = {table.code: {"tokens": table.tokens[:1], "seen": 0}}
    page.evaluate("held => localStorage.setItem('nightcoach:tables', held)", json.dumps(held))
    page.goto(f"http://127.0.0.1:{port}/#/t/{table.code}")
    while sum(map(len, finger.times.values())) < taps:
        prompt = game.prompts[0]
        choice = table.pick(prompt)
        spots = spots_for(prompt, choice) if prompt.seat == 0 else None
        if spots:
            page.locator(f'.board[data-prompt="{table.asked[0]}"]').wait_for(state="attached")
            finger.close_sheets()
            # One sheet for every two answers, which is more often than people look.
            sheet = SHEETS[(sheets := sheets + 1) // 2 % len(SHEETS)]
            if sheets % 2 and finger.find(sheet).count():
                finger.tap(finger.find(sheet), f"open the {sheet}")
                finger.close_sheets(timed=True)
            for spot in spots[:-1]:
                finger.tap(finger.find(spot), "pick")
            finger.tap(finger.find(spots[-1]), "answer")
        table.answer(prompt.seat, choice, sent=bool(spots))
    return finger


def row(name: str, kind: str, times: list[tuple[float, float]]) -> str:
    cells = []
    for column in map(sorted, zip(*times, strict=True)):
        cells += [statistics.median(column), column[-1 - len(column) // 20]]
    return f"| {name} | {kind} | {len(times)} | " + " | ".join(f"{cell:.0f}" for cell in cells) + " |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=TABLES, help="only this game")
    parser.add_argument("--taps", type=int, default=100, help="for each game")
    parser.add_argument(
        "--python",
        default=sys.executable,
        type=lambda path: str(Path(path).absolute()),
        help="the install whose app is measured",
    )
    args = parser.parse_args()
    print("| Game | Tap | Taps | Median, ms | 95%, ms | CPU median, ms | CPU 95%, ms |\n|---|---|--:|--:|--:|--:|--:|")
    with serving(args.python) as port, sync_playwright() as playwright:
        flags = ["--no-proxy-server", "--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=flags)
        for name in [args.game] if args.game else TABLES:
            page = browser.new_page(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
            times = measure(page, port, name, args.taps).times
            for kind, each in [*sorted(times.items()), ("**all**", [*chain(*times.values())])]:
                print(row(name.capitalize(), kind, each), flush=True)
            page.close()


if __name__ == "__main__":
    main()
