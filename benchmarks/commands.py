"""Games a CPU-second of `simulate` and `train`: `python -m benchmarks.commands [--against OTHER/.venv/bin/python]`.

Each command runs with one worker, and its CPU time includes its start. With `--against`, the nightcoach that is
installed for that Python runs each command too, straight after this one. It needs Linux or macOS.
"""

import argparse
import os
import subprocess
import sys
import tempfile

SIMULATE = "simulate --bots normal --seed 1"
COMMANDS = {
    "simulate: Coach, 6 players": (f"{SIMULATE} coach --players 6", 150),
    "simulate: Town, 4 players": (f"{SIMULATE} town --players 4 --option mayors --option events", 150),
    "train: Coach": ("train coach", 100),
    "train: Town": ("train town", 200),
}


def games_a_second(python: str, command: str, games: int) -> float:
    arguments = [python, "-m", "nightcoach", *command.split(), "--games", str(games), "--workers", "1"]
    before = os.times()
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(arguments, cwd=folder, stdout=subprocess.DEVNULL, check=True)
    after = os.times()
    return games / (after.children_user + after.children_system - before.children_user - before.children_system)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.commands", description=__doc__)
    parser.add_argument("--against", metavar="PYTHON", type=os.path.abspath, help="with another version installed")
    parser.add_argument("--only", choices=("simulate", "train"))
    parser.add_argument("--scale", type=float, default=1, help="multiplies the numbers of games")
    given = parser.parse_args()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

    print("| Command | Games | A CPU-second | The other version | Ratio |\n|---|--:|--:|--:|--:|")
    for name, (command, usual) in COMMANDS.items():
        if command.startswith(given.only or ""):
            games = max(1, round(usual * given.scale))
            ours = games_a_second(sys.executable, command, games)
            theirs = given.against and games_a_second(given.against, command, games)
            beside = f"{theirs:.1f} | {ours / theirs:.2f}" if theirs else " | "
            print(f"| {name} | {games} | {ours:.1f} | {beside} |", flush=True)


if __name__ == "__main__":
    main()
