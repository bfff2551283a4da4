import csv
import gc
import json
import re
import tracemalloc

import pytest

import nightcoach
from nightcoach.lab import GameFailed, simulate
from nightcoach.lab.rows import records_in
from tests.lab.bots import Brittle, Dicer, Passer, Rash

COACH = "simulate coach --players 4 --games 12 --bots random --seed 1"


@pytest.fixture
def noting():
    """A bot, and the prompts that were put to it."""
    prompts = []

    class Noting(Dicer):
        def choose(self, observation):
            prompts.append(observation.prompt)
            return super().choose(observation)

    return Noting, prompts


def test_the_figures_are_those_of_the_games(noting):
    (bot, prompts), rows = noting, []
    summary = simulate("coach", 5, 10, bot, seed=1, options={"max_turns": 40}, on_row=rows.append)
    assert [row["number"] for row in rows] == list(range(10))
    assert summary.decisions == sum(len(prompt.choices) > 1 for prompt in prompts) < len(prompts)
    assert summary.mean_turns == sum(row["turns"] for row in rows) / 10
    assert summary.wins_by_seat == tuple(sum(seat in row["winners"] for row in rows) for seat in range(5))
    assert 0 < summary.truncated == sum(row["winners"] == [] for row in rows) < summary.games == 10


def test_a_rows_seed_deals_that_game():
    rows = []
    simulate("coach", 6, 3, "random", seed=1, on_row=rows.append)
    for row in rows:
        dealt = nightcoach.new_game("coach", 6, row["seed"]).position()
        assert (row["sides"], row["professions"]) == (dealt["sides"], dealt["professions"])


def test_neighbouring_seeds_share_no_deal():
    rows = []
    for seed in (1, 2):
        simulate("coach", 4, 10, Passer, seed=seed, options={"max_turns": 1}, on_row=rows.append)
    assert len({row["seed"] for row in rows}) == 20


def test_a_run_without_a_seed_tells_the_one_that_it_took():
    first = simulate("coach", 4, 3, "random")
    assert simulate("coach", 4, 3, "random", seed=first.seed).findings == first.findings


def test_bots_that_never_finish_are_cut_off():
    summary = simulate("coach", 3, 1, Passer)
    assert (summary.truncated, summary.mean_turns, summary.findings) == (1, 1000, ())


def test_each_seat_can_have_its_own_bot(noting):
    bot, prompts = noting
    simulate("town", 3, 2, ["random", bot, "random"], seed=1)
    assert {prompt.seat for prompt in prompts} == {1}


def test_a_prompt_answered_by_lot_never_reaches_the_bot(noting):
    bot, prompts = noting
    simulate("town", 3, 1, bot, seed=1, options={"mayors": True}, by_lot=["mayor"])
    assert prompts and "mayor" not in {prompt.kind for prompt in prompts}


@pytest.mark.slow
def test_memory_stays_flat():
    used = {}

    def measure(row):
        if row["number"] in (2000, 5999):
            gc.collect()
            used[row["number"]] = tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        # The games are played elsewhere, so the engine's bounded caches are not in the count.
        simulate("coach", 4, 6000, Rash, options={"fortune_telling": True}, workers=2, on_row=measure)
    finally:
        tracemalloc.stop()
    assert used[5999] - used[2000] < 500_000


def test_the_json_has_the_documented_keys(call):
    done = call(f"{COACH} --json")
    figures = json.loads(done.out)
    assert {"games", "truncated", "decisions", "mean_turns", "wins_by_seat", "seconds"} <= set(figures)
    assert (done.status, done.err, figures["games"], figures["interrupted"]) == (0, "", 12, False)


def test_the_table_gives_each_seats_wins(call):
    wins = json.loads(call(f"{COACH} --json").out)["wins_by_seat"]
    lines = [line.split() for line in call(COACH).out.splitlines() if line.startswith("Seat")]
    assert [line[3] for line in lines] == [f"{count / 12:.1%}" for count in wins]


def test_options_get_their_types(call):
    options = "--option late-hypnotist --option basic=off --option first=2 --option max_turns=9"
    figures = json.loads(call(f"{COACH} {options} --json").out)
    assert figures["options"] == {"late_hypnotist": True, "basic": False, "first": 2, "max_turns": 9}


def test_csv_and_json_lines_hold_the_same_rows(call, tmp_path):
    call(f"{COACH} --rows 对局.csv")
    call(f"{COACH} --rows games.jsonl")
    table = list(csv.DictReader((tmp_path / "对局.csv").read_text(encoding="utf-8").splitlines()))
    lines = [json.loads(line) for line in (tmp_path / "games.jsonl").read_text(encoding="utf-8").splitlines()]
    assert len(table) == 12
    for cells, row in zip(table, lines, strict=True):
        assert list(cells) == list(row)
        assert (int(cells["seed"]), cells["sides"].split("|")) == (row["seed"], row["sides"])


@pytest.mark.parametrize("table", ["coach --option fortune_telling", "town --option mayors --option events"])
def test_no_cell_is_a_formula_or_a_date_or_too_long_a_number_for_a_spreadsheet(call, tmp_path, table):
    call(f"simulate {table} --players 3 --games 10 --bots random --seed -1 --option max_turns=30 --rows games.csv")
    cells = [cell for row in csv.reader((tmp_path / "games.csv").read_text("ascii").splitlines()) for cell in row]
    assert [cell for cell in cells if not re.fullmatch(r"\d{0,15}|\d(\|\d)+|[A-Za-z][\w|+]*", cell)] == []


@pytest.mark.parametrize(
    ("source", "told"),
    [
        ("import random\nclass Mine:\n def choose(self, seen):\n  random.choice([])", "sequence ({file}, line 4)"),
        ("class Mine:\n def __init__(self):\n  self.oops", "'oops' ({file}, line 3)"),
        ("\nimport nowhere", "'nowhere' ({file}, line 2)"),
        ("\nclass Mine", "({file}, line 2)"),
        ("class Mine:\n def choose(self, seen): ...", "None is not on offer"),
    ],
)
def test_a_slip_in_a_users_bot_is_told_with_its_line(call, tmp_path, source, told):
    module = f"slip{len(source)}"
    (tmp_path / f"{module}.py").write_text(source, encoding="utf-8")
    done = call(f"simulate town --players 2 --games 1 --bots {module}:Mine")
    assert told.format(file=f"{module}.py") in done.err
    assert done.err.count(", line ") == told.count(", line ")


def test_a_bot_is_found_in_the_current_folder(call, tmp_path):
    source = "class Mine:\n    def choose(self, observation):\n        return observation.prompt.choices[-1]\n"
    (tmp_path / "bot_of_mine.py").write_text(source, encoding="utf-8")
    done = call("simulate town --players 2 --games 2 --bots bot_of_mine:Mine,random --seed 1 --json")
    assert json.loads(done.out)["games"] == 2


def test_a_failed_game_is_saved_as_a_record_that_fails_again(call, tmp_path):
    done = call("simulate coach --players 4 --games 10 --bots tests.lab.bots:Brittle --seed 1 --json")
    figures, files = json.loads(done.out), list(tmp_path.glob("failed-games/*.json"))
    assert done.status == 1
    assert "ZeroDivisionError: no cure" in done.err
    assert 0 < len(files) == figures["failed"] == 10 - figures["games"] < 10
    record = nightcoach.read_record(files[0].read_bytes())
    with pytest.raises(ZeroDivisionError):
        Brittle(0).choose(nightcoach.replay(record).observe(record["failure"]["seat"]))


def test_a_fault_in_the_rules_is_saved_as_a_record_that_fails_again(monkeypatch):
    monkeypatch.setattr("nightcoach.games.coach.victory.Result", lambda *_, **__: 1 / 0)
    with pytest.raises(GameFailed) as failure:
        simulate("coach", 4, 1, "random", seed=1)
    with pytest.raises(ZeroDivisionError):
        nightcoach.replay(failure.value.record)


def test_a_bot_that_always_fails_ends_the_run_and_does_not_fill_the_disk(call, tmp_path):
    done = call("simulate coach --players 4 --games 500 --bots tests.lab.bots:Cheat --report report.html")
    assert "Failed games, which are in no figure: 100." in done.out
    assert (done.status, done.err.splitlines()[-1]) == (1, "Stopped after 100 of 500 games.")
    assert len(list(tmp_path.glob("failed-games/*"))) == 10


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--players 11", "from 3 to 10"),
        ("--games 0", "games must be"),
        ("--workers 0", "--workers"),
        ("--bots clever", "random, easy, normal, hard, expert or module:Class"),
        ("--bots random,random", "or 4, one a seat, not 2"),
        ("--bots nowhere:Bot", "No module named 'nowhere'"),
        ("--bots tests.lab.bots:Nobody", "Nobody"),
        ("--bots tests.lab.bots:Fussy", "mood"),
        ("--bots tests.lab.bots:Path", "no method choose"),
        ("--bots bots/mine.py:Bot", "bots.mine:Bot"),
        ("--option mayors", "no 'mayors'"),
        ("--option basic=maybe", "true or false"),
        ("--option first", "option first must be a whole number"),
        ("--option first=1 --option first=2", "twice"),
        ("--by-lot mayor", "must be one of"),
        ("--rows games.xlsx", ".csv or .jsonl"),
        ("--rows nowhere/games.csv", "nowhere"),
        ("--report nowhere/report.html", "no folder nowhere"),
        ("--report .", "is a folder"),
        ("--workers 2 --scheduler tcp://127.0.0.1:1", "not both"),
    ],
)
def test_a_wrong_call_names_its_cause_and_touches_no_file(call, tmp_path, flags, cause):
    (tmp_path / "old.csv").write_text("precious", encoding="utf-8")
    done = call(f"{COACH} --rows old.csv {flags}")
    [line] = done.err.splitlines()
    assert cause in line
    assert (done.status, done.out) == (2, "")
    assert (tmp_path / "old.csv").read_text(encoding="utf-8") == "precious"


@pytest.mark.parametrize("file", ["games.jsonl", "games.JSONL.gz"])
def test_the_records_replay_to_the_games_of_the_rows(call, tmp_path, file):
    call(f"{COACH} --games 4 --option max_turns=12 --records {file} --rows rows.jsonl")
    rows = [json.loads(line) for line in (tmp_path / "rows.jsonl").read_text(encoding="utf-8").splitlines()]
    games = [nightcoach.replay(record) for record in records_in(tmp_path / file)]
    assert [(game.turns, list(game.result.winners)) for game in games] == [
        (row["turns"], row["winners"]) for row in rows
    ]
    (tmp_path / file).write_bytes((tmp_path / file).read_bytes()[:-30])
    with pytest.raises(ValueError, match="cut short"):
        list(records_in(tmp_path / file))


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"bots": nightcoach.make_bot("random")}, "a bot must be a level, module:Class or a class, not RandomBot"),
        ({"bots": None}, "a bot must be a level"),
        ({"workers": None}, "workers must be a whole number"),
        ({"by_lot": "mayer"}, "not 'mayer'"),
    ],
)
def test_a_wrong_argument_from_python_is_named(given, cause):
    with pytest.raises(ValueError, match=cause):
        simulate("town", 2, 1, **given)
