"""A stranger's game and pack, and a house file, through the commands and both environments."""

import json
import random
import subprocess
import sys
from pathlib import Path

import pytest
from pettingzoo.test import api_test

from nightcoach.envs import pettingzoo_env
from nightcoach.games.town.cards import MayorId
from nightcoach.kernel import registry

SHELLS, FAIR = (Path(__file__).with_name("plugins") / name for name in ("shells", "fair"))
# So that one of the two players is the Juggler.
ALL_BUT_ONE = [mayor for mayor in MayorId.__args__ if mayor != "lawyer"]
WITH_JUGGLER = ("--load", FAIR, "--option", "packs=fair", "--option", "mayors")
WITH_JUGGLER += ("--option", f"house.without={','.join(ALL_BUT_ONE)}")


@pytest.fixture(scope="module", autouse=True)
def loaded():
    """For this file alone: other tests count the games."""
    with pytest.MonkeyPatch.context() as patch:
        offers = {kind: dict(registry._offers(kind)) for kind in ("game", "pack")}
        patch.setattr(registry, "_offers", offers.__getitem__)
        patch.setattr(registry, "_folders", {})
        patch.setattr(registry, "_rules", dict(registry._rules))
        registry.load(SHELLS)
        registry.load(FAIR)
        yield


def test_a_plain_game_is_played_in_the_terminal_and_told_again(run, tmp_path):
    file, dice = tmp_path / "game.json", random.Random(1)
    played = run(
        "play",
        "shells",
        "--load",
        SHELLS,
        "--seed",
        1,
        "--record",
        file,
        typed=["h", "r", *dice.choices("123456", k=900)],
    )
    assert (played.status, played.err) == (0, "") and " won. " in played.words
    assert "This game gives no hints." in played.out and "Face: which one?" in played.out
    assert "Coins won You 0 Bram 0 Cleo 0 Turn: you My dice: " in played.words
    assert played.words.count("It shows") == played.words.count("You rolled") and "All dice" not in played.out
    told = run("replay", file, "--load", SHELLS, "--lang", "zh")
    assert "Coins won All dice" in told.words and "获胜" in told.words


def test_a_plain_game_is_studied(run, tmp_path):
    table, page = ("shells", "--players", 2, "--games", 20, "--seed", 1, "--workers", 1), tmp_path / "report.html"
    assert "Wins by order of play" in run("simulate", *table, "--report", page).out
    assert '<section id="length">' in page.read_text(encoding="utf-8")
    verdict = json.loads(run("arena", *table, "--candidate", "random", "--baseline", "random", "--json").out)
    assert verdict["win_rate"] == verdict["par"] == 0.5
    assert run("train", "shells").err == "nightcoach: shells has no bot to train: its manifest names no course\n"


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_plain_games_actions_and_array_follow_from_its_types():
    env = pettingzoo_env("shells", 3)
    api_test(env, num_cycles=30)
    assert env.words == (0, 1, 2, 3, 4, 5, 6, "guess", "pass", "end")
    env.reset(seed=1)
    dice = env.game.position()["dice"]
    for word in ("guess", 2, dice[2]):
        env.step(env.words.index(word))
    seen = {name: part.tolist() for name, part in env.layout.split(env.observe("player_1")["observation"]).items()}
    assert (seen["view.turn"], seen["view.coins"], seen["view.last.seat"]) == ([0, 1, 0], [1, 0, 0], [0, 0, 1])
    assert (seen["view.last.face"], seen["view.my_dice"].index(1)) == ([dice[2]], dice[1])
    assert not any(seen["view.all_dice"]) and seen["deeds"] == [[1, 1], [1, 0], [2, 0]]


@pytest.mark.slow
def test_openspiel_registers_every_game_and_workers_load_the_folders_too():
    script = f"""
import pyspiel, nightcoach.kernel.registry as registry, nightcoach.lab as lab
registry.load({str(SHELLS)!r}), registry.load({str(FAIR)!r})
import nightcoach.envs.openspiel
for name in ("shells", "town(players=2,max_turns=3,mayors=True,packs=fair,house=without:{"+".join(ALL_BUT_ONE)})"):
    pyspiel.random_sim_test(pyspiel.load_game("nightcoach_" + name), num_sims=1, serialize=True, verbose=False)
print(lab.simulate("shells", 2, 4, "random", workers=2).games)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.stderr, done.stdout.split()[-1]) == ("", "4")


def test_a_pack_adds_actions_and_features_only_where_it_is_played():
    printed = pettingzoo_env("town", 2, mayors=True)
    env = pettingzoo_env("town", 2, mayors=True, packs=["fair"], house={"without": ALL_BUT_ONE})
    assert env.words == (*printed.words, "juggler", "juggle")
    assert (printed.layout.shapes["mayors"], env.layout.shapes["mayors"]) == ((2, 20), (2, 21))
    env.reset(seed=1)
    while env.game.prompts[0].kind != "juggler":
        env.step(env.last()[0]["action_mask"].argmax())
    seen = env.layout.split(env.last()[0]["observation"])
    assert seen["asking"][-1] == seen["mayors"][env.game.prompts[0].seat][-1] == env.last()[0]["action_mask"][-1] == 1


def test_a_packs_card_is_in_the_rules_the_terminal_and_the_report(run, tmp_path):
    assert "he may juggle" in run("rules", "town", "juggler", *WITH_JUGGLER).words
    assert run("rules", "town", "juggler").status == 2
    file = tmp_path / "game.json"
    played = run("play", "town", "--players", 2, "--seed", 1, *WITH_JUGGLER, "--record", file, typed="1" * 60)
    assert played.status == 0 and "Packs: fair" in played.words and "Juggler" in played.words
    assert "Juggler" in run("replay", file).words
    table = ("town", "--players", 2, "--games", 3, "--workers", 1, "--by-lot", "juggler", *WITH_JUGGLER)
    assert "Juggler" in run("simulate", *table).words


HOUSE = "# 我们的规则\r\nReputation = 6\r\n\r\n[constable]\r\nreputation = -2\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_a_house_file_is_read_as_notepad_saves_it(run, tmp_path, encoding):
    (file := tmp_path / "规则.toml").write_bytes(HOUSE.encode(encoding))
    table = ("town", "--players", 2, "--games", 2, "--workers", 1, "--json", "--house", file)
    for command in (("simulate", "--bots", "random"), ("arena", "--candidate", "random", "--baseline", "random")):
        options = json.loads(run(*command, *table).out)["options"]
        assert options["house"] == {"reputation": 6, "constable": {"reputation": -2}}


def test_the_terminal_and_the_rulebook_quote_the_house(run, tmp_path):
    (file := tmp_path / "house.toml").write_text(HOUSE, encoding="utf-8")
    played = run("play", "town", "--seed", 1, "--option", "first=0", "--house", file).words
    assert (
        "House rules: Reputation at the start: 6 instead of 4; Constable" in played
        and "You have 6 reputation" in played
    )
    changed, printed = (run("rules", "town", "T1", *more).words for more in (("--house", file), ()))
    assert "6 reputation" in changed and "6 reputation" not in printed


@pytest.mark.parametrize(
    ("text", "more", "cause"),
    [
        ("reputation = ", (), "house.toml is not TOML"),
        ("reputaton = 5", (), "did you mean reputation"),
        ("reputation = 1979-05-27", (), "house.reputation must be a whole number"),
        ("#" * 200_000, (), "over 100,000 bytes"),
        ("", ("--option", "house={}"), "not both"),
        ("", ("--option", "packs=moon"), "moon"),
        ("", ("--load", "nowhere"), "no such folder"),
    ],
    ids=range(7),
)
@pytest.mark.parametrize("command", ["play", "rules"])
def test_a_wrong_house_pack_or_folder_gets_one_line(run, tmp_path, command, text, more, cause):
    (file := tmp_path / "house.toml").write_text(text, encoding="utf-8")
    status, out, err = run(command, "town", "--house", file, *more)
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err
