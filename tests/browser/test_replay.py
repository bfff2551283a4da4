"""The story afterwards."""

import json

import pytest
from playwright.sync_api import expect

import nightcoach
from nightcoach.host.replays import MAX_FRAMES
from tests.browser.scenes import nearly_won, win

pytestmark = pytest.mark.browser


@pytest.fixture
def finished(sit_down):
    """Ann's phone, at the end of a game of four turns that she has won."""
    table, (ann,) = sit_down(**nearly_won())
    table.answer(0, "pass")
    win(table)
    ann.sees("You win!")
    return ann


def pick(phone, path):
    phone.open().page.get_by_label("Open a record").set_input_files(path)


def test_a_finished_game_is_on_the_home_page_and_its_link_opens_for_anyone(finished, new_phone):
    finished.open().press("Coach Ride ·")
    finished.press("Menu")
    stranger = new_phone()
    stranger.page.goto(finished.top.get_by_role("textbox", name="Link").input_value())
    expect(stranger.page.locator(".seat")).to_have_count(3)


def test_a_replay_steps_jumps_and_changes_eyes(finished):
    finished.press("Watch the replay", "Step forward")
    ticker = finished.spot("story")
    expect(ticker).to_contain_text("Ann passed")
    finished.page.keyboard.press("ArrowLeft")
    expect(ticker).not_to_contain_text("Ann passed")

    finished.page.get_by_label("Through whose eyes").select_option(index=2)
    expect(finished.spot("hand")).to_contain_text("Goblet")
    finished.tap("seat:0")
    expect(finished.page.locator(".notebook .card")).to_have_count(0)
    finished.press("Turning points")
    finished.top.locator(".menu-item").last.click()
    finished.press("Results")
    finished.sees("Ann and")


def test_a_replay_shows_what_a_bot_believed(finished):
    finished.press("Watch the replay")
    finished.tap("seat:1")
    expect(finished.top.locator('[aria-busy="false"]')).to_contain_text("%")


def test_a_downloaded_record_opens_as_notepad_saves_it_and_one_cut_short_says_so(finished, tmp_path):
    finished.press("Watch the replay", "Menu")
    with finished.page.expect_download() as download:
        finished.press("Download the record")
    text = download.value.path().read_text(encoding="utf-8").replace(",", ",\r\n")
    file = tmp_path / "对局.json"
    for encoding in ("utf-8-sig", "utf-16"):
        file.write_bytes(text.encode(encoding))
        pick(finished, file)
        expect(finished.spot("seat:0")).to_contain_text("Ann")
    file.write_bytes(text.encode()[:200])
    pick(finished, file)
    finished.sees("This record can't be read")
    finished.sees("cut short")


def test_a_game_too_long_for_one_reply_is_watched_to_its_end(new_phone, tmp_path):
    game = nightcoach.new_game("coach", 3, seed=1, options={"max_turns": MAX_FRAMES // 2 + 1})
    while game.result is None:
        game.answer(game.prompts[0].seat, ["pass"])
    file = tmp_path / "long.json"
    file.write_text(json.dumps(game.record()), encoding="utf-8")
    phone = new_phone()
    pick(phone, file)
    phone.press("Next turning point", "Results")
    phone.sees("Nobody won")
