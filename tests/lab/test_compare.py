import csv
import json
import re
from html import unescape

import pytest

from nightcoach.lab import compare, simulate
from tests.plugins.loading import EXAMPLES, loaded

MAYORS = {"mayors": True, "events": True}
TOWN = "compare town --players 4 --bots random --seed 1 --option mayors --option events"
COACH = "compare coach --players 3 --bots random --seed 1 --games 6"


def flowing(text):
    return " ".join(text.split())


def test_a_ruleset_against_itself_finds_nothing(call, tmp_path):
    (tmp_path / "printed.toml").write_text("reputation = 4", encoding="utf-8")
    figures = json.loads(call(f"{TOWN} --games 20 --house printed.toml --json").out)
    assert (figures["games"], figures["same"], figures["changed"]) == (20, 20, False)
    assert {change["difference"] for contrast in figures["contrasts"] for change in contrast["changes"]} == {0}
    assert "Nothing changed: every deal came out just the same" in call(f"{TOWN} --games 2 --house printed.toml").out


@pytest.mark.parametrize("number", ["hand_limit", "black_death.countdown"])
def test_a_swept_number_may_be_spelt_as_loosely_as_in_a_file(call, number):
    def told(spelt):
        return re.sub(r"It took.*", "", call(f"{TOWN} --games 2 --sweep {spelt}=3,4").out)

    assert told(f"House.{number.replace('_', '-').title()}") == told(number)


def test_each_side_has_the_figures_that_simulate_gives():
    house = {"house": {"drink": 2, "without": ["thug"]}}
    found = compare("coach", 5, 12, house, bots="random", seed=3)
    for side, options in (("before", None), ("after", house)):
        findings = simulate("coach", 5, 12, "random", seed=3, options=options).findings
        assert getattr(found, side).findings == findings
        for finding, contrast in zip(findings, found.contrasts, strict=True):
            rows = [finding.average] if finding.form == "turns" else finding.rows
            paired = [getattr(change, side) for change in contrast.changes]
            told = {(row.label, row.value, row.low) for row in paired if row and (row.value or finding.form == "wins")}
            assert told == {(row.label, row.value, row.low) for row in rows}


def test_a_true_change_is_told_in_words_and_a_slight_one_gets_a_number_of_games(call):
    told = flowing(call(f"{TOWN} --games 40 --pin skeptic --change house.skeptic.reputation=6").out)
    assert "The change: Skeptic (extra reputation at the start) from -2 to 6." in told
    assert re.search(r"▲ Skeptic: up from [\d.]+% to [\d.]+% \(\+[\d.]+ points; 95% interval \+[\d.]+ to \+", told)
    assert re.search(r"order of play No clear change. It would take about [\d,]+ games to show one of 5 points", told)
    told = flowing(call(f"{TOWN} --games 30 --change house.spy.reputation=3").out)
    assert re.search(r"\? Spy: .*? may be luck .*? about [\d,]+ games would settle it", told)
    assert "add --pin spy" in told


@pytest.mark.parametrize(
    ("game", "options", "column", "pins"),
    [("town", MAYORS, "mayors", {"elder": 2, "spy": 0}), ("coach", {}, "professions", {"priest": 3, "thug": 1})],
)
def test_a_pinned_card_is_in_its_seat_in_every_game_and_the_rest_are_dealt(game, options, column, pins):
    rows, records = [], []
    simulate(game, 4, 8, "random", seed=1, options=options, pins=pins, on_row=rows.append, on_record=records.append)
    assert all(row[column][seat] == card for row in rows for card, seat in pins.items())
    assert len({tuple(row[column]) for row in rows}) > 5
    assert [int(record["seed"]) for record in records] == [row["seed"] for row in rows]


def test_many_cards_that_the_games_say_little_about_share_one_sentence(call):
    changes = " ".join(f"--change house.{mayor}.reputation=2" for mayor in ("spy", "agent", "keeper"))
    told = flowing(call(f"{TOWN} --games 12 {changes}").out)
    assert re.search(r"\? No clear change for \w+, \w+ and \w+\. It would take about", told)


def test_a_sweep_plays_each_value_as_a_comparison_would(call, tmp_path):
    done = call(f"{TOWN} --games 10 --sweep Reputation=5..3 --json --figures figures.csv --report curve.html")
    figures = json.loads(done.out)
    assert (figures["number"], figures["values"]) == ("reputation", [3, 4, 5])
    low, printed, high = figures["comparisons"]
    alone = json.loads(call(f"{TOWN} --games 10 --change house.reputation=5 --json").out)
    assert high["after"]["findings"] == alone["after"]["findings"]
    assert printed["after"]["findings"] == printed["before"]["findings"]
    table = csv.DictReader((tmp_path / "figures.csv").read_text(encoding="utf-8").splitlines())
    lengths = {int(row["reputation"]): float(row["after"]) for row in table if row["topic"] == "length"}
    assert lengths[3] == low["after"]["mean_turns"] < lengths[4] < lengths[5]
    page = (tmp_path / "curve.html").read_text(encoding="utf-8")
    assert re.search('<section id="length">.*?</section>', page)[0].count("<circle") == 3


def test_the_rows_pair_up_by_deal(call, tmp_path):
    call(f"{COACH} --change house.hand_limit=6 --rows games.csv")
    rows = list(csv.DictReader((tmp_path / "games.csv").read_text(encoding="utf-8").splitlines()))
    assert [row["rules"] for row in rows] == ["before", "after"] * 6
    for before, after in zip(rows[::2], rows[1::2], strict=True):
        assert [before[key] for key in ("seed", "sides", "items")] == [after[key] for key in ("seed", "sides", "items")]


@pytest.mark.parametrize(
    ("flags", "told"),
    [
        ("--change packs=night_market", "Gambler is played only after the change"),
        ("--option packs=night_market --change packs=", "Gambler is played only before the change"),
    ],
)
def test_a_pack_is_weighed_against_the_game_without_it(call, flags, told):
    with loaded(EXAMPLES / "night_market"):
        done = call(f"{TOWN} --games 5 {flags} --pin gambler --report report.html")
    assert (done.status, told in flowing(done.out)) == (0, True)


def test_a_sweep_of_a_new_card_owns_up_to_luck_and_leaves_out_the_rest_of_its_pack(call):
    with loaded(EXAMPLES / "night_market"):
        done = call(f"{TOWN} --games 5 --change packs=night_market --pin gambler --sweep gambler.prize=1..2")
    assert re.search(r"\? Gambler: from \S+ at 1 to \S+ at 2\. That may be luck\.", flowing(done.out))
    assert "Pickpocket" not in done.out


def test_a_game_with_no_study_is_compared_by_seat_and_length(call):
    dice = "compare liars_dice --players 3 --games 5 --bots random --seed 1 --change first=0"
    with loaded(EXAMPLES / "liars_dice"):
        figures, refusal = json.loads(call(f"{dice} --json").out), call(f"{dice} --pin die").err
    assert [contrast["topic"] for contrast in figures["contrasts"]] == ["seat", "length"]
    assert "no cards that can be pinned" in refusal


def test_a_change_that_keeps_games_from_ending_is_told(call):
    told = flowing(call(f"{TOWN} --games 20 --change max_turns=1 --report report.html").out)
    assert "▲ Cut off: up from 0.0% to 100.0%" in told
    assert "Game length Only one of the two sets of rules has this." in told


def test_a_deal_that_fails_on_one_side_is_in_no_figure(call, tmp_path):
    done = call(f"{COACH} --players 4 --games 10 --bots tests.lab.bots:Brittle --change house.without=doctor --json")
    figures = json.loads(done.out)
    assert done.status == 1
    assert 0 < figures["after"]["failed"] == len(list(tmp_path.glob("failed-games/*"))) == 10 - figures["games"]
    assert figures["before"]["games"] == figures["after"]["games"] == figures["games"]


@pytest.mark.parametrize(
    "flags",
    [
        "--against old.toml --house new.toml --pin elder=1 --by-lot mayor --option first=1 --change first=none",
        "--against old.toml --change events=no --sweep vampire.count=8,12",
        "--against old.toml",
    ],
)
def test_the_command_on_the_page_gives_the_same_page(call, tmp_path, flags):
    (tmp_path / "old.toml").write_text("without = ['spy']\nvampire.count = 12\ndraw = 3", encoding="utf-8")
    (tmp_path / "new.toml").write_text("draw = 3\nelder.reputation = 1", encoding="utf-8")
    assert call(f"{TOWN} --games 4 {flags} --report first.html").status == 0
    page = (tmp_path / "first.html").read_text(encoding="utf-8")
    assert not re.search(r'<script|<link|src=|url\(|://|href="[^#]', page)
    command = unescape(re.sub("</?code>", "", re.search(r">nightcoach (.*)</p>", page)[1])).replace('"', "")
    call(f"{command} --report again.html")
    assert (tmp_path / "again.html").read_text(encoding="utf-8") == page


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("", "nothing to compare"),
        ("--house nowhere.toml", "nowhere.toml"),
        ("--sweep hand_limit", "such as hand_limit=4..7"),
        ("--sweep hand_limit=1..5", "from 2 to 10, not 1"),
        ("--sweep hand_limit=0..999999999", "from 1 to 30 values"),
        ("--sweep hand_limt=5..6", "did you mean hand_limit?"),
        ("--sweep without=1..2", "without"),
        ("--change basic --pin elder", "A profession that is in play can be pinned: diplomat"),
        ("--change basic --pin thug=3", "the seat of thug must be a whole number, from 0 to 2"),
        ("--change basic --pin thug=left", "such as thug=0"),
        ("--change basic --pin thug=1 --pin priest=1", "one seat"),
        ("--change basic --pin thug --pin Thug", "twice"),
        ("--change basic --players 5 --pin thug --pin priest --pin doctor --pin duelist", "at most 3"),
        ("--change basic --figures figures.xlsx", ".csv or .jsonl"),
        ("--change basic --figures old.csv", "two outputs"),
    ],
)
def test_a_wrong_call_names_its_cause_and_touches_no_file(call, tmp_path, flags, cause):
    (tmp_path / "old.csv").write_text("precious", encoding="utf-8")
    done = call(f"{COACH} --rows old.csv {flags}")
    [line] = done.err.splitlines()
    assert (done.status, done.out, cause in line) == (2, "", True), line
    assert (tmp_path / "old.csv").read_text(encoding="utf-8") == "precious"
