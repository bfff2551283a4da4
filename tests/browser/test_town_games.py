"""Whole games of Town, played as people play them."""

import random

import pytest
from playwright.sync_api import expect

from nightcoach.text import catalog
from tests.browser.host import until
from tests.browser.scenes import events
from tests.browser.town import D, I, P, V, tap_answer

pytestmark = pytest.mark.browser

# What each step of the guide asks for. None is its own "Next".
LESSONS = [
    None,
    None,
    ("exchange", "exchange", 1),
    ("lay", "lay", V, P),
    ("challenge", "trust"),
    ("exchange", "exchange", 2),
    ("lay", "lay", D, P),
    ("challenge", "challenge"),
    None,
    ("investigate", "investigate", 1),
    None,
    ("investigate", "pass"),
    ("discard_limit", "discard", P),
    ("request", "accept"),
    ("lay", "lay", I, V),
    ("challenge", "trust"),
    ("pay", "pay", P),
    ("defend", "defend", D),
    None,
    ("exchange", "pass"),
    ("investigate", "investigate", 2),
    None,
    ("investigate", "investigate", 2),
]

PLACES = """() => [...document.querySelectorAll(".seat-face, .dock-actions, .mine")]
    .map((each) => each.getBoundingClientRect()).map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`).join(" ")"""


def fits(box):
    return box.evaluate("each => each.scrollHeight <= each.clientHeight + 1")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_newcomer_wins_the_guided_game(public_host, new_phone, language):
    words = catalog(language)
    phone = new_phone(language=language, url=public_host.url).open()
    phone.page.locator('.poster[data-theme="town"]').get_by_role("button", name=words("app-way-guided")).click()
    for step, lesson in enumerate(LESSONS):
        assert fits(phone.page.locator(f'.guide[data-step="{step}"] p')), f"Step {step} is too long."
        if lesson:
            tap_answer(phone, lesson[0], lesson[1:])
        else:
            phone.press(words("app-guide-next"))
    phone.sees(words("app-you-win"))


def test_a_game_with_mayors_and_events_is_tapped_to_the_last_mayor_standing_and_nothing_jumps(sit_down):
    table, (ann,) = sit_down("town", players=3, seed=7, options={"mayors": True, "events": True})
    whim, tapped, places = random.Random(1), set(), set()

    def over():
        news = table.view(0)
        prompt = news["prompt"]
        # Alone among bots, a prompt with one choice answers itself.
        if prompt and len(prompt["choices"]) > 1:
            choice = whim.choice([choice for choice in prompt["choices"] if choice != ["refuse"]])
            ann.page.locator(f'.board[data-prompt="{prompt["id"]}"]').wait_for(state="attached")
            places.add(ann.page.evaluate(PLACES))
            assert fits(ann.page.locator(".board"))
            tap_answer(ann, prompt["kind"], choice)
            until(lambda: table.view(0)["prompt"] != prompt, f"the answer to {prompt}")
            tapped.add(prompt["kind"])
        return news["result"]

    (winner,) = until(over, "the last mayor standing", seconds=600)["winners"]
    assert tapped > {"mayor", "event", "exchange", "lay", "challenge", "investigate"}
    assert len(places) == 1, places
    assert {event["seat"] for event in events(table, "went_out")} == {0, 1, 2} - {winner}
    expect(ann.top.locator(".town-fates li")).to_have_count(3)
    expect(ann.top.locator(".town-fates li").first).to_contain_text("The last one standing")
    ann.check_screen()


def test_a_player_who_is_out_watches_and_can_skip_to_the_end(slow_host, new_phone):
    # The bots are so slow that only skipping ends this game.
    start = {"hands": [[V, P, D]] * 4, "reputation": [2, 2, 4, 4]}
    table = slow_host.open_table("town", ["Ann", "小明"], position=start)
    ann, ming = (new_phone(url=slow_host.url).sit(table, seat) for seat in (0, 1))
    table.answer(0, "exchange", 1)
    tap_answer(ming, "request", ["refuse"])
    ming.sees("you can watch to the end")
    expect(ming.button("Skip to the end")).to_have_count(0)
    table.command(0, "stand_in", seat=0, on=True)
    ming.press("Skip to the end")
    expect(ming.top.locator(".town-fates li").last).to_contain_text("Out in turn 1: refused an exchange.")
    expect(ann.top.locator(".town-fates li")).to_have_count(4)
    ming.tap("card:defense")
    expect(ming.top.get_by_role("heading", name="Defense")).to_be_visible()


def test_towns_bots_go_by_names_that_no_mayor_could_have(sit_down):
    _, (ann,) = sit_down("town", position={"hands": [[V, P, D]] * 3})
    expect(ann.page.locator(".seat-name")).to_have_text(["Fischer", "Keller", "Ann"])


def test_a_hint_names_an_answer_and_the_replay_shows_what_a_bot_believed(sit_down):
    start = {"hands": [[V, P, I], [V, V]], "reputation": [4, 1]}
    table, (ann,) = sit_down("town", position=start)
    table.answer(0, "pass")
    ann.asked("investigate")
    ann.press("Hint")
    expect(ann.top.locator(".hint h3")).to_contain_text("Investigate")
    ann.press("Close")
    tap_answer(ann, "investigate", ["investigate", 1])
    ann.press("Watch the replay")
    ann.tap("seat:1")
    beliefs = ann.top.locator(".town-beliefs li")
    expect(beliefs).to_have_count(1)
    expect(beliefs).to_contain_text("Ann")
    expect(beliefs).to_contain_text("In truth: 1")
    expect(beliefs).to_contain_text("%")
    ann.check_screen()
