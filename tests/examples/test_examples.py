import subprocess
import sys
import time
from pathlib import Path

import pytest

import nightcoach
from examples.dumper import Dumper
from examples.sit_down import call
from nightcoach.lab import arena
from tests.server.process import server_process

ROOT = Path(__file__).parents[2]


def sit_down(*args):
    command = [sys.executable, "-m", "examples.sit_down", *args]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def test_the_dumper_beats_random_play():
    verdict = arena("town", 2, 100, Dumper, "random", seed=1)
    assert verdict.low > verdict.par


def test_the_dumper_has_an_answer_for_every_mayor_and_event():
    for seed in range(30):
        game = nightcoach.new_game("town", 4, seed, {"mayors": True, "events": True})
        while game.result is None:
            seat = game.prompts[0].seat
            game.answer(seat, Dumper().choose(game.observe(seat)))
        assert len(game.result.winners) == 1


@pytest.mark.slow
@pytest.mark.parametrize("bot_named", [(), ("tests.lab.bots:First",)])
def test_a_bot_plays_a_person_at_a_live_table(tmp_path, bot_named):
    with server_process(tmp_path) as (_, address):
        opened = call(f"{address.rstrip('/')}/api/tables", body={"game": "town", "players": 2, "name": "Ann"})
        table, token = f"{address.rstrip('/')}/api/tables/{opened['code']}", opened["token"]
        with sit_down(address, opened["code"], *bot_named) as bot:
            try:
                assert bot.stdout.readline().startswith("Seated")
                call(f"{table}/start", token, {})
                while not (view := call(f"{table}/view", token))["result"]:
                    assert bot.poll() in (None, 0), bot.stdout.read()
                    if prompt := view["prompt"]:  # Ann asks for nothing, and refuses what she can.
                        choice = ["refuse"] if prompt["kind"] == "request" else prompt["choices"][0]
                        call(f"{table}/answers", token, {"prompt": prompt["id"], "choice": choice})
                    else:
                        time.sleep(0.05)
                assert bot.communicate(timeout=60)[0] == ("Won.\n" if view["result"]["winners"] == [1] else "Lost.\n")
            finally:
                bot.kill()
        with sit_down(address, "ZZZZZZ") as stray:
            assert "table" in stray.communicate(timeout=60)[0] and stray.returncode == 1
