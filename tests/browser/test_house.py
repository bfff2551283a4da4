"""House rules on a phone: changing them, seeing them, and handing them on."""

import tomllib

import pytest
from playwright.sync_api import expect

from tests.browser.coach_taps import tap
from tests.browser.host import Host, until
from tests.browser.town import D, I, P, V, position

pytestmark = pytest.mark.browser

SMALL = (360, 560)
SMOKE = """
from nightcoach.design import Number, Pack
from nightcoach.games.coach.design import Item

PACK = Pack(__name__, game="coach")

class Smoke(Item):
    bonus = Number(1)
    choices = {"blind": ("to",)}

    def fight_choices(self, role):
        return (("blind", 1), ("blind", 2)) if role == "attacker" else ()
"""
SMOKE_WORDS = """
coach-item-smoke = Smoke Bomb
    .does = Blind a player, for +{ $bonus }.
coach-choice-blind = Blind { $to }
"""


@pytest.fixture(scope="module")
def host(app, tmp_path_factory):
    """With a pack for Coach, whose card has a verb of its own and no picture."""
    folder = tmp_path_factory.mktemp("plugins")
    files = {
        "smoky-1.dist-info/METADATA": "Name: smoky\nVersion: 1\n",
        "smoky-1.dist-info/entry_points.txt": "[nightcoach.packs]\nsmoky = smoky:PACK\n",
        "smoky/__init__.py": SMOKE,
        "smoky/text/en/cards.ftl": SMOKE_WORDS,
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    host = Host(folder, PYTHONPATH=str(folder))
    yield host
    host.kill()


def unfold(phone, *heads):
    for head in heads:
        phone.top.locator("summary", has_text=head).first.click()


def house_of(table):
    return table.view(0)["table"]["setup"]["options"].get("house")


def test_the_host_changes_the_rules_and_a_guest_takes_them_home(sit_down, tmp_path):
    table, (ann, ming) = sit_down("town", 2, {"size": SMALL}, players=3, options={"mayors": True}, start=False)
    ann.press("Change the rules")
    unfold(ann, "The rulebook's numbers")
    for _ in range(2):
        ann.top.get_by_role("button", name="Reputation at the start").first.click()
    ann.sees("Not in force: Skeptic would begin with no reputation")
    unfold(ann, "The mayors", "Skeptic")
    ann.press("In the game")
    house = {"reputation": 2, "without": ["skeptic"]}
    until(lambda: house_of(table) == house, "the house")
    ann.check_screen()

    ming.sees("Reputation at the start: 2 instead of 4")
    ming.sees("Left out: Skeptic")
    expect(ming.button("Change the rules")).to_have_count(0)
    ming.press("Keep or share")
    ming.type("A name for these rules", "周五 <b>/#")
    ming.press("Keep")
    with ming.page.expect_download() as saving:
        ming.press("Save as a file")
    saving.value.save_as(file := tmp_path / "friday.toml")
    assert tomllib.loads(file.read_text(encoding="utf-8")) == house
    link = ming.top.get_by_role("textbox", name="Link").input_value()

    ann.top.get_by_label("Start from").select_option(label="The printed game")
    until(lambda: house_of(table) is None, "the printed game")
    ann.press("Open a file or a link")
    (wrong := tmp_path / "wrong.toml").write_text("\ufeff# 注\r\ndraw ＝ 3\r\n", encoding="utf-8")
    ann.top.locator("input[type=file]").set_input_files(wrong)
    ann.sees("wrong.toml, line 2: ＝ is a full-width character")
    ann.top.locator("input[type=file]").set_input_files(file)
    until(lambda: house_of(table) == house, "the file's house")

    route = link.partition("#/")[2]
    ming.open(route.rpartition("/")[0][:-3]).sees("This link is cut short")
    ming.open(route.replace("reputation", "reputaton")).sees("Did you mean reputation?")
    ming.open(route).sees("周五 <b>/#")
    ming.press("Play alone", "Change the rules")
    expect(ming.top.get_by_label("Start from").locator(":checked")).to_have_text("周五 <b>/#")
    held = []
    ming.page.route("**/parts/town/house", lambda route: held.append(route), times=1)
    unfold(ming, "The rulebook's numbers")
    ming.top.get_by_role("button", name="Hand limit").last.click()
    ming.press("Done")
    expect(ming.button("Done")).to_have_count(0)
    expect(ming.button("Deal")).to_have_count(0)
    held[0].continue_()
    ming.press("Deal")
    ming.asked("mayor")
    ming.tap("menu")
    ming.press("Rules")
    ming.sees("Left out: Skeptic")
    ming.sees("Hand limit: 6 instead of 5")


def test_a_changed_card_says_so_at_the_table_and_is_printed_so(sit_down):
    house = {"constable": {"price": 3}, "without": ["gravedigger"]}
    deal = position([V, P, D, I], mayor="constable")
    _, (ann,) = sit_down("town", 1, {"size": SMALL}, position=deal, options={"house": house})
    expect(ann.page.locator(".art[data-changed]").first).to_be_visible()
    expect(ann.spot("seat:1").locator(".art[data-changed]")).to_have_count(0)
    ann.tap("menu")
    ann.press("Rules")
    ann.type("Search", "Gravedigger")
    ann.sees("This table plays without Gravedigger")
    ann.press("Print the cards", "Light")
    expect(ann.button("Print")).to_contain_text("10 pages")
    printed = ann.page.locator(".print-front")
    expect(printed).to_have_count(39)
    expect(printed.filter(has_text="Constable")).to_contain_text("you may pay 3 cards")
    assert ann.page.pdf(prefer_css_page_size=True).count(b"/Type /Page\n") == 10


def test_coach_under_house_rules_with_a_packs_verb_in_the_powers_window(sit_down):
    deal = {
        "turn": 0,
        "sides": ["order", "brotherhood", "order"],
        "professions": ["doctor", "priest", "diplomat"],
        "hands": [["smoke", "dagger"], ["goblet"], ["key"]],
    }
    house = {"drink": 2, "smoke": {"bonus": 3}, "without": ["hypnotist", "tome"]}
    options = {"packs": ["smoky"], "house": house}
    table, (ann, _, _) = sit_down("coach", 3, {"size": SMALL}, position=deal, options=options)
    table.answer(0, "attack", 1)
    table.answer(1, "pass")
    table.answer(2, "pass")
    table.answer(2, "abstain")
    ann.asked("powers")
    expect(ann.spot("card:drink").locator(".art[data-changed]")).to_be_visible()
    expect(ann.spot("dock")).to_contain_text("Smoke Bomb")
    tap(ann, "hand>card:smoke")
    expect(ann.spot("action:blind:2").locator(".art[data-changed]")).to_have_text("S")
    tap(ann, "action:blind:2")
    until(lambda: any(event.get("card") == "smoke" for event in table.view(1)["observation"]["events"]), "the use")
    ann.tap("menu")
    ann.press("Rules")
    ann.type("Search", "C17")
    ann.sees("This table plays without Tome")
    expect(ann.button("Print the packs' cards")).to_be_visible()
