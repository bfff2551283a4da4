"""After `kill -9` at any moment, whatever was acknowledged or shown is still there."""

import asyncio
import random
from contextlib import suppress

import aiohttp
import pytest

from tests.server.process import forked_server

KILLS = 100
TABLES = (("coach", 4, {"max_turns": 6}), ("town", 3, {"max_turns": 4, "mayors": True, "events": True})) * 3
GAMES = 3


class Evening:
    """Two people and some bots play tournaments, and remember all that they were told."""

    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.tokens = []
        self.stories = [[], []]
        self.answered = [0, 0]
        self.past, self.said, self.answers = [], None, 0
        self.scores = [[], []]

    async def call(self, method, route, body=None, seat=None):
        headers = {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}
        async with self.http.request(method, self.url + route, json=body, headers=headers) as response:
            reply = await response.json()
            assert response.ok or reply["error"]["code"] == "too_late", reply
            return reply if response.ok else None

    async def sit_down(self, game, players, options):
        wish = {"game": game, "players": players, "name": "Ann", "options": options, "games": GAMES, "level": "random"}
        opened = await self.call("POST", "api/tables", wish)
        self.table = f"api/tables/{opened['code']}"
        self.tokens = [opened["token"], (await self.call("POST", f"{self.table}/seats", {"name": "小明"}))["token"]]

    async def look(self, seat):
        view = await self.call("GET", f"{self.table}/view", seat=seat)
        table = view["table"]
        past = [game["id"] for game in table["past"]]
        assert not self.past or self.past[-1] in past, "a finished game was lost"
        assert not view["prompt"] or view["prompt"]["id"] > self.answered[seat], "an answer was lost"
        assert not self.said or self.said in [line["text"] for line in view["chat"]], "chat was lost"
        events = view["observation"]["events"] if view["observation"] else []
        assert events[: len(self.stories[seat])] == self.stories[seat], "the story was changed"
        scores = table["seats"][seat]["scores"]
        assert scores[: len(self.scores[seat])] == self.scores[seat], "standings were lost"
        self.stories[seat], self.scores[seat], self.past = events, scores, past
        return view

    async def play(self):
        seat = 0
        while True:
            view = await self.look(seat)
            if view["table"]["phase"] != "playing":
                self.stories = [[], []]
                if view["table"]["played"] == GAMES:
                    self.scores = [[], []]
                await self.call("POST", f"{self.table}/start", seat=0)
            elif prompt := view["prompt"]:
                answer = {"prompt": prompt["id"], "choice": self.dice.choice(prompt["choices"])}
                if await self.call("POST", f"{self.table}/answers", answer, seat) is not None:
                    self.answered[seat] = prompt["id"]
                    self.answers += 1
            else:
                if self.dice.random() < 0.3:
                    text = str(self.dice.random())
                    await self.call("POST", f"{self.table}/commands", {"type": "say", "text": text}, seat)
                    self.said = text
                seat = 1 - seat


async def play_until_killed(evening):
    with suppress(aiohttp.ClientConnectionError, aiohttp.ClientPayloadError):
        await evening.play()


@pytest.mark.slow
async def test_a_hundred_kills_under_play_lose_nothing(tmp_path):
    dice, evenings = random.Random(0), [Evening(seed) for seed in range(len(TABLES))]
    for life in range(KILLS + 1):
        with forked_server(tmp_path, pace=0, rate_scale=100) as (process, url):
            async with aiohttp.ClientSession() as http, asyncio.timeout(120):
                for evening, table in zip(evenings, TABLES, strict=True):
                    evening.http, evening.url = http, url
                    if life == 0:
                        await evening.sit_down(*table)
                    await evening.look(0)
                    await evening.look(1)
                    for game_id in evening.past[-1:]:
                        assert (await evening.call("GET", f"api/games/{game_id}/record"))["result"]
                enough = sum(evening.answers for evening in evenings) + dice.randint(1, 60)
                playing = asyncio.gather(*map(play_until_killed, evenings))
                while sum(evening.answers for evening in evenings) < enough and not playing.done():
                    await asyncio.sleep(dice.uniform(0, 0.005))
                assert process.is_alive()
                process.kill()
                await playing
    assert all(len(evening.past) > GAMES for evening in evenings)
