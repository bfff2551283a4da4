import re
from collections import Counter
from functools import cache

import pytest
from msgspec.structs import replace

import nightcoach
from nightcoach.lab import simulate
from nightcoach.lab.findings import Finding, Row
from nightcoach.lab.report import page
from nightcoach.lab.studies import study_of
from nightcoach.lab.wording import Wording

TABLES = {"coach": (5, {"fortune_telling": True}), "town": (4, {"mayors": True, "events": True})}
TOPICS = {
    "coach": ["side", "size", "profession", "item", "seat", "ending", "length"],
    "town": ["mayor", "seat", "event", "swing", "ending", "length", "out"],
}


@cache
def run(game):
    (players, options), rows = TABLES[game], []
    return simulate(game, players, 60, "random", seed=1, options=options, on_row=rows.append), rows


def counts(summary, topic):
    """By label, the wins (or games) and the cases."""
    [finding] = [finding for finding in summary.findings if finding.topic == topic]
    return {row.label: (round(row.value * row.trials), row.trials) for row in finding.rows}


def wins_by(rows, label_of):
    cases = [(label_of(row, seat), seat in row["winners"]) for row in rows for seat in range(len(row["points"]))]
    wins = Counter(label for label, won in cases if won)
    return {label: (wins[label], count) for label, count in Counter(label for label, _ in cases).items()}


@pytest.mark.parametrize(
    ("game", "topic", "column"),
    [("town", "mayor", "mayors"), ("coach", "profession", "professions"), ("coach", "item", "items")],
)
def test_a_cards_wins_are_those_of_the_seats_that_had_it(game, topic, column):
    summary, rows = run(game)
    assert counts(summary, topic) == wins_by(rows, lambda row, seat: row[column][seat])


def test_seats_are_counted_from_the_one_that_starts():
    summary, rows = run("town")
    assert counts(summary, "seat") == wins_by(rows, lambda row, seat: (seat - row["first"]) % 4 + 1)


def test_the_smaller_side_wins_the_games_that_have_two_winners():
    summary, rows = run("coach")
    sizes = Counter(len(row["winners"]) for row in rows)
    games = sizes[2] + sizes[3]
    assert counts(summary, "size") == {"smaller": (sizes[2], games), "larger": (sizes[3], games)}


def test_a_claim_is_called_wrong_when_its_maker_loses():
    summary, rows = run("coach")
    wrong = sum(games for ending, (games, _) in counts(summary, "ending").items() if ending.endswith("_wrong"))
    assert wrong == sum(row["declarer"] not in row["winners"] for row in rows) > 0


def test_an_event_is_credited_with_the_reputation_of_its_turn():
    hands = [["investigation"], ["vampire"]]
    position = {"hands": hands, "reputation": [4, 1], "events": ["foundlings"], "deck": ["villager"] * 9}
    game = nightcoach.new_game("town", position=position)
    for seat, choice in [(0, ("pass",)), (0, ("investigate", 1)), (1, ("submit",))]:
        game.answer(seat, choice)
    facts = {(topic.id, label): value for topic, label, value in study_of("town").facts(game, game, (0,))}
    assert facts["swing", "foundlings"] == facts["event", "foundlings"] == facts["out", 1] == 1
    assert [label for topic, label in facts if topic == "ending"] == ["investigation"]


def test_each_game_of_town_ends_one_way():
    summary, rows = run("town")
    endings = Counter(row["ending"] for row in rows)
    assert counts(summary, "ending") == {ending: (count, 60) for ending, count in endings.items()}
    assert {"refusal", "failed_challenge", "card"} <= set(endings)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("game", TABLES)
def test_the_page_has_every_plot_and_asks_for_nothing_else(game, language):
    html = page(run(game)[0], language)
    assert re.findall(r'<section id="(\w+)">.*?<svg', html) == TOPICS[game]
    assert not re.search(r'<script|<link|src=|url\(|://|href="[^#]', html)
    assert ("置信区间" in html) == (language == "zh")


def test_a_bots_name_stays_text():
    html = page(replace(run("town")[0], bots=("<b>{x}</b>",) * 4), "en")
    assert "<b>" not in html and "&lt;b&gt;{x}&lt;/b&gt;" in html


def test_the_verdict_names_only_what_is_real():
    rows = (Row("elder", 0.44, 0, 1, 9, True), Row("spy", 0.3, 0, 1, 9), Row("skeptic", 0.06, 0, 1, 9, True))
    finding = Finding("mayor", "wins", rows, Row("all", 0.25, 0, 1, 27))
    words = Wording("town", {}, "en")
    assert words.verdict(finding) == {
        "▲": "Clearly above the average of 25.0%: Elder (44.0%).",
        "▼": "Clearly below the average of 25.0%: Skeptic (6.0%).",
    }
    assert words.verdict(replace(finding, rows=rows[1:2]))[""].startswith("No clear difference")


@pytest.mark.parametrize(
    ("flags", "advised"),
    [
        ("", ["--option mayors", "--option events", "--by-lot mayor"]),
        ("--option mayors --option events", ["--by-lot mayor"]),
        ("--option mayors --by-lot mayor", ["--option events"]),
        ("--option mayors --option events --by-lot mayor", []),
    ],
)
def test_a_designer_is_told_what_else_it_takes_to_weigh_every_mayor(call, tmp_path, flags, advised):
    done = call(f"simulate town --players 2 --games 1 --bots random --report report.html {flags}")
    assert re.findall(r"--[a-z-]+ [a-z]+", " ".join(done.out.split())) == advised
    html = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert re.findall(r"<code>(.*?)<", html.partition("<footer>")[0]) == advised


def test_the_command_on_the_page_gives_the_same_page(call, tmp_path):
    table = "town --players 2 --games 5 --option mayors --option events=no --option first=1 --by-lot mayor"
    (tmp_path / "house.toml").write_text("without = ['spy', 'flood']\nvampire.count = 12", encoding="utf-8")
    call(f"simulate {table} --house house.toml --bots random,tests.lab.bots:Dicer --report 报告.html")
    html = (tmp_path / "报告.html").read_text(encoding="utf-8")
    assert "House rules: without Spy; without Flood; Vampire (" in html and ") from 10 to 12" in html
    call(re.sub("</?code>", "", re.search(r">nightcoach (.*)</p>", html)[1]) + " --report again.html")
    assert (tmp_path / "again.html").read_text(encoding="utf-8") == html


def test_a_single_game_makes_a_page():
    assert "No clear difference" in page(simulate("town", 2, 1, "random", seed=1, options={"events": True}), "en")
