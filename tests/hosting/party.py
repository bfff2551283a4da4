"""People who play Coach for ever, reconnect as the app does, and remember all that they were shown and told."""

import asyncio
import random
from contextlib import suppress

import aiohttp

import nightcoach
from nightcoach.tables.play import Play
from tests.host.places import NAMES, PATIENCE

REPLY_WITHIN = 4
# A player rushes for so many answers after he connects or is waited for. Then he dawdles, and leaves the CPU to others.
RUSH = 8


class Player:
    def __init__(self, http, url, token, seed):
        self.http, self.url, self.token, self.dice = http, url, token, random.Random(seed)
        self.story, self.acknowledged, self.troubles = [], {}, []
        self.trouble, self.rushing_until = None, 0

    async def play(self):
        while True:
            with suppress(aiohttp.ClientError, ConnectionError, TimeoutError):
                try:
                    socket = await asyncio.wait_for(self.http.ws_connect(f"{self.url}/socket"), REPLY_WITHIN)
                except TimeoutError:
                    # Where no socket opens, the app polls.
                    async with self.http.get(f"{self.url}/updates", headers={"Authorization": f"Bearer {self.token}"}):
                        continue
                try:
                    await self._converse(socket)
                finally:
                    with suppress(TimeoutError):
                        await asyncio.wait_for(socket.close(), 0.1)
            await asyncio.sleep(0.1)

    async def _converse(self, socket):
        # It asks for the whole story each time, to compare with what it was shown before.
        await socket.send_json({"type": "hello", "token": self.token})
        self.trouble = prompt = sent = None
        pinged = False
        self.rush()
        while True:
            try:
                frame = await socket.receive(timeout=REPLY_WITHIN)
            except TimeoutError:
                if pinged or sent:
                    return
                pinged = True
                await socket.send_json({"type": "ping"})
                continue
            if frame.type is not aiohttp.WSMsgType.TEXT:
                return
            message, pinged = frame.json(), False
            match message["type"]:
                case "update" if news := message.get("news"):
                    self.see(news)
                    prompt = news["prompt"]
                case "done":
                    self.acknowledged[sent["prompt"]], sent = sent["choice"], None
                case "refused" | "closed":
                    assert message["error"]["code"] in ("storage", "elsewhere", "too_late"), message
                    if message["error"]["code"] == "storage":
                        self.troubles.append(message["error"]["message"])
                    sent = None
                    await asyncio.sleep(0.2)
                case "trouble":
                    self.trouble = message["error"]
                    self.troubles += [self.trouble["message"]] if self.trouble else []
            if prompt and not sent and prompt["id"] not in self.acknowledged:
                await asyncio.sleep(self.dice.uniform(0, 0.02 if len(self.acknowledged) < self.rushing_until else 0.3))
                choice = self.dice.choice([choice for choice in prompt["choices"] if "declare" not in choice[0]])
                sent = {"type": "answer", "prompt": prompt["id"], "choice": choice}
                await socket.send_json({"type": "request", "ref": 1, "command": sent})

    def rush(self, answers=0):
        self.rushing_until = max(self.rushing_until, len(self.acknowledged) + answers + RUSH)

    def see(self, news):
        assert news["result"] is None
        first, events = news["first"], news["events"]
        known = self.story[first : first + len(events)]
        assert first <= len(self.story) and events[: len(known)] == known, "the story has forked"
        assert first + len(events) >= len(self.story), "the story went back"
        self.story += events[len(known) :]


class Party:
    @classmethod
    async def gather(cls, http, url):
        party = cls()
        async with http.post(f"{url}/api/tables", json={"game": "coach", "players": 3, "name": NAMES[0]}) as response:
            opened = await response.json()
        party.code, tokens = opened["code"], [opened["token"]]
        url += f"/api/tables/{party.code}"
        for name in NAMES[1:3]:
            async with http.post(f"{url}/seats", json={"name": name}) as response:
                tokens.append((await response.json())["token"])
        async with http.post(f"{url}/start", headers={"Authorization": f"Bearer {tokens[0]}"}) as response:
            assert response.ok
        party.players = [Player(http, url, token, seed) for seed, token in enumerate(tokens)]
        party.tasks = []
        return party

    def begin(self):
        self.tasks = [asyncio.create_task(player.play()) for player in self.players]

    async def leave(self):
        while not all(task.done() for task in self.tasks):
            for task in self.tasks:
                task.cancel()
            await asyncio.wait(self.tasks, timeout=0.1)
        self.raise_failure()

    def raise_failure(self):
        for task in self.tasks:
            if task.done() and not task.cancelled():
                task.result()

    def check_against(self, store):
        """Every acknowledged answer is stored, and nobody was shown anything but the stored game."""
        play, rewound = Play.restore(store.read(self.code).moves, now=0)
        assert not rewound
        game = nightcoach.replay(play.game.record())
        for seat, player in enumerate(self.players):
            assert player.acknowledged and player.story
            assert {number: list(play.given[seat][number - 1]) for number in player.acknowledged} == player.acknowledged
            assert game.observe(seat).to_json()["events"][: len(player.story)] == player.story


async def watch(parties, condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            for party in parties:
                party.raise_failure()
            await asyncio.sleep(0.01)


async def play_on(parties, answers=3):
    """Until everybody has had so many more answers acknowledged."""
    goals = {player: len(player.acknowledged) + answers for party in parties for player in party.players}
    for player in goals:
        player.rush(answers)
    await watch(parties, lambda: all(len(player.acknowledged) >= goal for player, goal in goals.items()))
