"""A designer's commands, from a house file to a game of his own."""

import codecs
import re
import signal
import subprocess
import sys
import tomllib
from functools import partial

import pytest

import nightcoach
from nightcoach.kernel.cards import numbers_of
from nightcoach.kernel.housefile import ready_houses
from nightcoach.kernel.registry import GAMES
from nightcoach.lab.checking import findings, playing
from nightcoach.text import LANGUAGES, catalog
from tests.plugins.loading import EXAMPLES, loaded
from tests.terminal.conftest import run as run


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_a_house_file_explains_every_number_at_its_printed_value(run, game, language):
    house, rules = tomllib.loads(run("house", game, "--lang", language).out), GAMES[game]
    assert nightcoach.new_game(game, 4, options={"house": house}).ruleset.house == {}
    assert set(house) == {"without", *numbers_of(rules.ruleset), *(card.id for card in rules.cards)}
    assert all(house[card.id] == numbers_of(card) for card in rules.cards)
    ids = [f"game-{name}" for name in numbers_of(rules.ruleset)]
    ids += [name for card in rules.cards for name in numbers_of(card)]
    assert [id for id in ids if not catalog(language).has(f"{game}-number-{id}")] == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_a_changed_house_file_is_read_as_notepad_saves_it(run, tmp_path, encoding):
    text = run("house", "town", "--lang", "zh").out.replace("hand_limit = 5", "Hand_Limit = 7")
    (tmp_path / "house.toml").write_bytes(codecs.encode(text.replace("\n", "\r\n"), encoding))
    assert "normally 7" in run("rules", "town", "T15", "--house", tmp_path / "house.toml").words


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("without = [“flood”]  # 洪水", "line 2: '“' is a full-width character"),
        ("reputation ＝ 5", "line 2: '＝'"),
        ("reputaton = 5", "did you mean reputation?"),
        ("draw = 9", "house.draw must be a whole number from 1 to 4"),
        ("draw = −1", "from 1 to 4, not -1"),
        (
            "without = flood",
            "line 2, column 11). A line looks like hand_limit = 6",
        ),
        ("[spy]\nhand_limit = 6", "put it above the first [card]"),
    ],
)
def test_a_slip_in_a_house_file_is_named(run, tmp_path, line, why):
    (tmp_path / "house.toml").write_text(f"# 自定规则：\n{line}\n", encoding="utf-8")
    status, _, error = run("rules", "town", "--house", tmp_path / "house.toml")
    assert status == 2 and why in error and error.count("\n") == 1


@pytest.mark.parametrize(
    ("line", "why"),
    [("reputaton = 5", "是不是想写 reputation"), ("draw ＝ 3", "第 1 行的 ＝ 是全角"), ("draw = 9", "1 到 4 的整数")],
)
def test_a_slip_is_named_in_chinese_too(run, tmp_path, line, why):
    (tmp_path / "house.toml").write_text(line, encoding="utf-8")
    assert why in run("rules", "town", "--lang", "zh", "--house", tmp_path / "house.toml").err


@pytest.mark.parametrize("game", GAMES)
def test_a_ready_set_goes_by_its_name_and_can_be_dealt_to_any_table(run, game):
    house = tomllib.loads(run("house", game, "--house", "Balanced").out)
    options = dict.fromkeys(GAMES[game].card_switches, True) | {"house": house}
    for players in GAMES[game].players:
        assert nightcoach.new_game(game, players, options=options).ruleset.house == ready_houses(game)["balanced"] != {}
    assert "ready sets of" in run("rules", game, "--house", "balance").err


@pytest.mark.parametrize("what", ["game", "pack --for town", "pack --for coach"])
def test_what_is_new_is_sound_and_plays_with_the_command_that_is_printed(run, tmp_path, what):
    kind, *rest = what.split()
    folder = tmp_path / f"My-{what.split()[-1]}"
    play = run("new", kind, folder, *rest).out.splitlines()[-3].split()[1:]
    with loaded(folder):
        assert run("check", folder, "--games", 12)[:2] == (0, f"{folder.name.lower().replace('-', '_')}: {SOUND}\n")
        assert run(*play, "--seed", 1, typed=["1"] * 5).status == 0
    assert run("new", kind, folder, *rest).status == 2


SOUND = "nothing wrong in 12 games."


def test_a_pack_that_is_loaded_and_left_out_of_the_game_is_told_of(run):
    call, advice = ("rules", "town", "--load", EXAMPLES / "night_market"), "add --option packs=night_market"
    with loaded(call[-1]):
        printed, missed, found = run(*call, "T15"), run(*call, "gambler"), run(*call, "gambler", *advice.split()[1:])
        assert run("rules", "coach", "C8", *call[2:]).err == ""
    assert printed.status == 0 and advice in printed.err
    assert missed.status == 2 and advice in missed.err and missed.err.count("\n") == 1
    assert "Gambler" in found.out and found.err == ""


@pytest.mark.slow
def test_a_new_packs_own_test_fails_once_a_word_is_missing(run, tmp_path):
    run("new", "pack", tmp_path / "bakery", "--for", "town")
    words = tmp_path / "bakery/text/en/cards.ftl"
    words.write_text(words.read_text(encoding="utf-8").replace("mayor-baker", "mayor-bakr"), encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "bakery"], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 1 and f"Add the text town-mayor-baker to {words}" in done.stdout
    assert "bakery/__init__.py:12" in done.stdout and "--seed 0 --games 1" in done.stdout


def test_a_missing_word_is_named_in_one_line_at_the_terminal(run, tmp_path):
    run("new", "game", tmp_path / "mute")
    for file in tmp_path.glob("mute/text/*/*.ftl"):
        file.write_text(re.sub("mute-told-turn_began.*", "", file.read_text(encoding="utf-8")), encoding="utf-8")
    call = [sys.executable, "-m", "nightcoach", "play", "mute", "--load", "mute", "--players", "2"]
    done = subprocess.run(call, cwd=tmp_path, input="", capture_output=True, text=True)
    [line] = done.stderr.splitlines()
    assert "there is no text 'mute-told-turn_began'" in line


def test_a_ready_set_needs_its_name(run, tmp_path):
    run("new", "game", folder := tmp_path / "brisk")
    (folder / "houses").mkdir()
    (folder / "houses/quick.toml").write_text("goal = 3")
    manifest = folder / "__init__.py"
    manifest.write_text(manifest.read_text().replace("(__name__)", '(__name__, houses=("quick",))'))
    with loaded(folder):
        assert "Add the text brisk-house-quick" in run("check", folder, "--games", 1).out


def test_rules_that_go_round_without_asking_are_stopped_at_their_line(run, tmp_path, monkeypatch, request):
    run("new", "game", tmp_path / "spin")
    rules = tmp_path / "spin/rules.py"
    lines = rules.read_text(encoding="utf-8").splitlines()
    at = lines.index("    seat = table.turn")
    rules.write_text("\n".join([*lines[:at], "    while True: table.turn += 0", *lines[at:]]), encoding="utf-8")
    monkeypatch.setattr(playing, "MOST_SECONDS", 0.5)
    # As in a job in the background.
    request.addfinalizer(partial(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.SIG_IGN)))
    with loaded(rules.parent) as name:
        [found] = findings(name, [0])
    assert (found.kind, found.place) == ("endless", f"{rules}:{at + 1}")


@pytest.mark.parametrize(
    ("call", "why"),
    [
        ("new pack x", "needs --for GAME"),
        ("new game x --for town", "--for is for a pack"),
        ("new pack x --for chess", "game must be one of coach, town"),
        ("new game town", "the name town is in use"),
        ("new game app", "cannot be named app"),
        ("check x", "has no __init__.py"),
    ],
)
def test_a_wrong_call_writes_nothing(run, tmp_path, monkeypatch, call, why):
    monkeypatch.chdir(tmp_path)
    status, _, error = run(*call.split())
    assert status == 2 and why in error and list(tmp_path.iterdir()) == []
