"""Claims at the table."""

import pytest
from playwright.sync_api import expect

from tests.tables.positions import coach

pytestmark = pytest.mark.browser


def test_a_question_is_put_in_three_taps_and_answered_in_two(sit_down):
    table, (ann, ming) = sit_down("coach", people=2, position=coach()["position"])
    ann.tap("claim")
    ann.check_screen()
    ann.tap("claim:do_you_have", "to:1")
    expect(ming.page.locator(".bubble p")).to_have_text("Ann: to you Do you have a relic?")
    expect(ming.spot("claim")).to_have_text("Answer")
    ming.tap("claim", "reply:have:2")
    expect(ming.spot("claim")).to_have_text("Claim")

    ann.page.reload()
    ann.tap("notebook")
    ann.press("小明")
    expect(ann.top.locator(".claims-of")).to_contain_text("Anybody may lie.")
    expect(ann.top.locator(".claims-of .said")).to_contain_text("小明 to you: “I have two relics.”")
    assert [said["kind"] for said in table.view()["remarks"]] == ["do_you_have", "have"]


def test_the_bots_lines_can_be_turned_off(sit_down):
    _, (ann,) = sit_down("coach", position=coach(hands=[["key"] * 3, ["goblet"], ["dagger"]])["position"])
    ann.tap("action:declare", "action:claim", "confirm")
    expect(ann.top.locator(".said")).to_have_count(1)
    ann.page.keyboard.press("Escape")
    ann.tap("menu")
    ann.press("Bots make remarks", "Close", "Results")
    expect(ann.top.locator(".coach-ending")).to_be_visible()
    expect(ann.top.locator(".said")).to_have_count(0)
