import io
import json
import os
import random
import re
import subprocess
import sys

import pytest
from rich.cells import cell_len

import nightcoach
from nightcoach.cli.terminal.menu import Left
from nightcoach.cli.terminal.screen import Screen
from nightcoach.cli.terminal.sitting import Sitting

EVERYTHING = {"coach": ["smuggling", "fortune_telling"], "town": ["mayors", "events"]}


@pytest.fixture
def sit(run, capsys, monkeypatch):
    """Plays from a position until the typed lines run out. Gives the game and what was printed."""

    def sit(name, position, *typed):
        game = nightcoach.new_game(name, seed=1, position=position)
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        try:
            Sitting(Screen("en"), game, "random", 1).play()
        except Left:
            assert game.result is None
        return game, " ".join(capsys.readouterr().out.split())

    return sit


@pytest.mark.parametrize(("game", "language", "end"), [("coach", "zh", "获胜。"), ("town", "en", " won.")])
def test_a_game_is_played_to_its_end_and_saved(run, tmp_path, game, language, end):
    dice, file = random.Random(2), tmp_path / "对局.json"
    options = [word for option in EVERYTHING[game] for word in ("--option", option)]
    typed = [dice.choice("1112230") for _ in range(5000)]
    played = run(
        "play", game, "--seed", 4, "--lang", language, "--bots", "random", "--record", file, *options, typed=typed
    )
    assert played.status == 0 and end in played.out
    assert "('" not in played.out and max(map(cell_len, played.out.splitlines()[:-2])) <= 80
    assert nightcoach.replay(json.loads(file.read_text(encoding="utf-8"))).result.winners


def test_the_same_seed_and_keys_give_the_same_game(run):
    first, second, other = (run("play", "coach", "--seed", seed, typed=["1"] * 6) for seed in (5, 5, 6))
    assert first == second != other


READY = {
    "sides": ["order", "brotherhood", "order", "brotherhood"],
    "professions": ["thug", "doctor", "priest", "duelist"],
    "hands": [["key", "key", "key"], ["whip"], ["dagger"], ["goblet"]],
}


def test_only_my_own_secrets_are_shown(sit):
    _, words = sit("coach", READY, "t")
    assert "You are the Thug, of the Order. You hold 3 Keys." in words
    assert not any(secret in words for secret in ("Brotherhood", "Doctor", "Whip", "Dagger", "Goblet"))


def test_a_declaration_is_confirmed_first(sit):
    game, words = sit("coach", READY, 4, 2, 4, "", 4, "4")
    assert words.count("Declare victory? This ends the game") == 3
    assert game.prompts[0].kind == "turn"
    game, words = sit("coach", READY, 4, "y", "１", 1)
    assert game.result.winners == (0, 2)
    assert "You named no ally. That was right, and made 3 relics. So the Order won." in words
    assert "You and Cleo won. Points: 5 for you and 1 for Cleo." in words


@pytest.mark.parametrize(("reputation", "warned"), [(1, True), (2, False)])
def test_what_would_put_me_out_is_confirmed_first(sit, reputation, warned):
    position = {"hands": [[], []], "mayors": ["pastor", None], "reputation": [reputation, 4], "graveyard": ["defense"]}
    _, words = sit("town", position, 2)
    assert ("you will be out" in words, "Raising the dead cost you" in words) == (warned, not warned)


def test_help_rules_hints_and_slips_cost_no_move(sit):
    game, words = sit("coach", READY, "?", "r", "R c19", "r whip", "r teapot", "h", "99", "0", "-1", "²²", "9" * 5000)
    for expected in ("Ask for a hint.", "C9 One action", "C19 Attacking", "someone else's defense", '"teapot"'):
        assert expected in words
    assert words.count("Type a number from 1 to 4") == 5
    assert game.turns == 1 and game.prompts[0].kind == "turn"


@pytest.mark.parametrize("typed", [[], ["q"]])
def test_leaving_is_no_error(run, typed):
    left = run("play", "town", "--seed", 1, typed=typed)
    assert (left.status, left.err) == (0, "") and left.out.endswith("You left the table.\n")


def test_ctrl_c_keeps_the_record(run, monkeypatch, tmp_path):
    def interrupt(prompt):
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", interrupt)
    assert run("play", "coach", "--seed", 1, "--record", tmp_path / "game.json")[::2] == (130, "")
    assert "with the game still going" in run("replay", tmp_path / "game.json").words


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["play", "chess"], "coach"),
        (["play", "coach", "--players", 2], "3 to 10"),
        (["play", "town", "--players", "many"], "--players"),
        (["play", "town", "--lang", "fr"], "--lang"),
        (["play", "town", "--bots", "clever"], "clever"),
        (["play", "town", "--option", "smuggling"], "smuggling"),
        (["play", "town", "--record", "no/such/folder/game.json"], "game.json"),
        (["rules", "chess"], "coach, town"),
        (["rules", "coach", "T8"], "T8"),
        (["replay", "nowhere.json"], "nowhere.json"),
        (["replay"], "FILE"),
    ],
)
def test_a_wrong_call_gets_one_line_that_names_the_cause(run, args, cause):
    status, out, err = run(*args)
    assert (status, out) == (2, "")
    assert len(err.splitlines()) == 1 and cause in err


@pytest.mark.slow
def test_a_gbk_console_gets_every_character():
    environment = os.environ | {"PYTHONIOENCODING": "gbk"}
    command = [sys.executable, "-m", "nightcoach", "play", "town", "--lang", "zh", "--seed", "1", "--bots", "random"]
    typed = "r 间谍\n".encode("gbk") + b"\xff\n" + b"1\n" * 2000
    done = subprocess.run(command, input=typed, env=environment, capture_output=True, check=True, timeout=120)
    out = done.stdout.decode("gbk")
    assert "M16  间谍" in out and "获胜。" in out and not done.stderr


def test_no_reputation_is_told_before_the_mayor_who_sets_it_is_picked(run):
    before, after = run("play", "town", "--option", "mayors", "--seed", 3, typed=[1]).words.split("took office")
    assert "Pick your mayor" in before and "You have" not in before and "You have" in after


def test_a_claim_is_typed_and_a_bot_answers(run):
    played = run("play", "coach", "--seed", 5, "--option", "first=0", typed=["s", "7", "1"])
    assert re.search(r"You to (\w+): “Do you have a relic\?” \1 to you: “I ", played.words)
