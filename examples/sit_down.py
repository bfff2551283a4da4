"""Seats the Dumper at a live table of Town: `python -m examples.sit_down http://localhost:8000 CODE`.

A third argument, `module:Class`, seats another bot.
"""

import json
import sys
import time
from pkgutil import resolve_name
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from nightcoach import Observation


def call(url: str, token: str | None = None, body: object = None) -> Any:
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    try:
        with urlopen(Request(url, None if body is None else json.dumps(body).encode(), headers)) as response:
            return json.load(response)
    except HTTPError as refusal:
        if body is not None and token and refusal.code in (409, 429):
            return None  # Too late or too quick. The next view shows what is asked now.
        sys.exit(json.load(refusal)["error"]["message"])


def play(server: str, code: str, maker: str = "examples.dumper:Dumper") -> None:
    table = f"{server.rstrip('/')}/api/tables/{code}"
    bot = resolve_name(maker)()
    token = call(f"{table}/seats", body={"name": maker.rpartition(":")[2]})["token"]
    print("Seated. The host starts the game.", flush=True)
    while not (view := call(f"{table}/view", token))["result"]:
        if view["prompt"]:
            choice = bot.choose(Observation.from_json(view["observation"]))
            if call(f"{table}/answers", token, {"prompt": view["prompt"]["id"], "choice": choice}) is not None:
                continue
        time.sleep(0.1)
    print("Won." if view["seat"] in view["result"]["winners"] else "Lost.")


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit("usage: python -m examples.sit_down SERVER CODE [module:Class]")
    play(*sys.argv[1:])
