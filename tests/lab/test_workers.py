"""Runs on real processes and on a real Dask cluster, and what happens when they are stopped or killed."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from subprocess import PIPE

import psutil
import pytest
from distributed import Client
from msgspec.structs import replace

from nightcoach.lab import arena, simulate
from tests.lab.bots import Dicer
from tools.workspace import ROOT

pytestmark = pytest.mark.slow

STUCK = "simulate coach --players 4 --bots tests.lab.bots:Stuck --seed 1 --lang en --json"


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def has_ended(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return True


class Yard:
    """Starts processes, and makes their Stuck bots hang in the middle of a run."""

    def __init__(self, folder, stack):
        self.folder, self.flag, self.rows, self._stack = folder, folder / "stuck", folder / "rows.jsonl", stack

    def start(self, line, file, **pipes):
        command, env = [sys.executable, "-m", *line.split(), file], {**os.environ, "STUCK": str(self.flag)}
        process = subprocess.Popen(command, cwd=ROOT, env=env, text=True, start_new_session=True, **pipes)
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        return process

    def simulate_until_stuck(self, flags):
        """Gives the run, and the id of a process that hangs."""
        self.flag.touch()
        run = self.start(f"nightcoach {STUCK} {flags} --rows", self.rows, stdout=PIPE, stderr=PIPE)
        wait_for(lambda: any(self.folder.glob("*.pid")))
        return run, int(next(self.folder.glob("*.pid")).stem)

    def read_rows(self):
        return [json.loads(line) for line in self.rows.read_text(encoding="utf-8").splitlines()]

    def cluster(self, workers):
        """Gives the scheduler's process and its address."""
        file = self.folder / "scheduler.json"
        flags = "--host 127.0.0.1 --no-dashboard --dashboard-address 127.0.0.1:0"
        scheduler = self.start(f"dask scheduler {flags} --port 0 --scheduler-file", file)
        for _ in range(workers):
            self.start(f"dask worker {flags} --nthreads 1 --no-nanny --scheduler-file", file)
        wait_for(file.exists)
        with Client(scheduler_file=str(file), timeout=120) as client:
            client.wait_for_workers(workers, timeout=120)
            return scheduler, client.scheduler.address


@pytest.fixture
def yard(tmp_path):
    with ExitStack() as stack:
        yield Yard(tmp_path, stack)


@pytest.mark.parametrize(
    ("game", "players", "options"), [("coach", 3, {}), ("town", 2, {"mayors": True, "events": True})]
)
def test_one_seed_gives_the_same_figures_and_rows_on_any_number_of_workers(game, players, options):
    def run(workers):
        rows = []
        summary = simulate(game, players, 20, "normal", seed=5, options=options, workers=workers, on_row=rows.append)
        return replace(summary, seconds=0), rows

    assert run(1) == run(3)


def test_a_match_is_the_same_on_any_number_of_workers():
    one, two = (arena("town", 3, 30, "easy", "random", seed=5, workers=workers) for workers in (1, 2))
    assert replace(one, seconds=0) == replace(two, seconds=0)


@pytest.mark.parametrize("command", ["simulate --workers 1 --bots", "arena --workers 2 --candidate"])
def test_what_a_bot_prints_stays_out_of_the_json(yard, command):
    name, flags = command.split(maxsplit=1)
    line = f"nightcoach {name} town --players 2 --games 4 --json {flags}"
    out, err = yard.start(line, "tests.lab.bots:Chatty", stdout=PIPE, stderr=PIPE).communicate(timeout=120)
    assert json.loads(out)["games"] == 4
    assert "Let me think." in err


@pytest.mark.skipif(os.name == "nt", reason="sends the signal as a Unix terminal does")
@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_tells_what_was_done_even_while_a_bot_hangs(yard, workers):
    run, stuck = yard.simulate_until_stuck(f"--games 1000000 --workers {workers}")
    os.killpg(run.pid, signal.SIGINT)
    out, err = run.communicate(timeout=120)
    figures = json.loads(out)
    assert (run.returncode, figures["interrupted"]) == (130, True)
    assert 0 < figures["games"] == len(yard.read_rows())
    assert err == f"Stopped after {figures['games']:,} of 1,000,000 games.\n"
    assert has_ended(stuck)


def test_workers_do_not_outlive_a_run_that_is_killed(yard):
    run, stuck = yard.simulate_until_stuck("--games 1000000 --workers 2")
    run.kill()
    wait_for(lambda: has_ended(stuck))


def test_a_killed_process_ends_the_run_with_what_was_done(yard):
    run, stuck = yard.simulate_until_stuck("--games 1000000 --workers 2")
    psutil.Process(stuck).kill()
    out, err = run.communicate(timeout=120)
    assert json.loads(out)["games"] == len(yard.read_rows())
    assert "a worker process was killed" in err


def test_a_cluster_loses_no_game_and_counts_none_twice_when_a_worker_is_killed(yard):
    _, address = yard.cluster(workers=2)
    run, stuck = yard.simulate_until_stuck(f"--games 200 --scheduler {address}")
    psutil.Process(stuck).kill()
    wait_for(lambda: has_ended(stuck))
    yard.flag.unlink()
    figures = json.loads(run.communicate(timeout=120)[0])

    rows = []
    undisturbed = simulate("coach", 4, 200, Dicer, seed=1, on_row=rows.append)
    assert (run.returncode, figures["games"], figures["decisions"]) == (0, 200, undisturbed.decisions)
    assert yard.read_rows() == rows


def test_a_cluster_compares_a_loaded_pack_as_one_process_does_until_its_scheduler_is_lost(yard):
    scheduler, address = yard.cluster(workers=1)
    table = "town --players 3 --games 6 --bots random --seed 1 --option mayors --pin gambler --json"
    load = "--load examples/night_market"
    line = f"nightcoach compare {table} --change packs=night_market --sweep gambler.prize=1..2 {load}"
    runs = [
        yard.start(f"{line} {flag}", value, stdout=PIPE)
        for flag, value in (("--scheduler", address), ("--workers", "1"))
    ]
    there, here = (re.sub(r'"seconds": [\d.]+', "", run.communicate(timeout=120)[0]) for run in runs)
    assert there == here and '"label": "gambler"' in here

    run, _ = yard.simulate_until_stuck(f"--games 1000000 --scheduler {address}")
    scheduler.kill()
    out, err = run.communicate(timeout=120)
    assert json.loads(out)["games"] == len(yard.read_rows())
    assert "has gone" in err and "Traceback" not in err


@pytest.mark.parametrize("address", ["pigeon://127.0.0.1:1", "127.0.0.1:port"])
def test_a_malformed_address_gets_one_line(call, address):
    done = call(f"simulate town --players 2 --bots random --scheduler {address}")
    [line] = done.err.splitlines()
    assert (done.status, address in line) == (2, True)
