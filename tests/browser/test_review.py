"""The review, from the end of a game to trying a moment again."""

import pytest
from playwright.sync_api import expect

from tests.tables.positions import won_by_declaring

pytestmark = pytest.mark.browser


def test_a_win_that_was_passed_up_is_shown_and_can_be_tried_again(sit_down):
    guide = won_by_declaring()
    table, (ann,) = sit_down(
        "coach", position=guide["position"], script=[(0, "never", ["pass"])], phone={"size": (360, 560)}
    )
    ann.asked("turn")
    expect(ann.spot("review")).to_have_count(0)
    table.answer(0, "attack", 1)
    while not (view := table.view(0))["result"]:
        if prompt := view["prompt"]:
            table.answer(
                0, *next((it for it in prompt["choices"] if it in (["declare"], ["name"])), prompt["choices"][0])
            )
    ann.tap("review")
    expect(ann.page.locator(".review-sum")).to_contain_text("Won")
    ann.top.get_by_text("Every decision").click()
    ann.check_screen()
    ann.top.locator(".review-row").first.click()
    expect(ann.top.locator(".judged-best")).to_have_text("Declare victory")
    expect(ann.top.locator(".judged-hand")).to_contain_text("Key")
    ann.press("See the moment")
    expect(ann.page.locator(".controls")).to_be_visible()
    ann.page.go_back()
    expect(ann.top.locator(".review-row").first).to_be_in_viewport()
    ann.top.locator(".review-row").first.click()
    ann.press("Try it again from here")
    ann.tap("action:declare", "action:claim", "confirm")
    ann.sees("This was practice")
