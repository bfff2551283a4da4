"""What a phone and its line do to a page: lost requests, a keyboard's ideas, a screen that locks."""

import pytest
from playwright.sync_api import expect

from tests.browser.scenes import quiet

pytestmark = pytest.mark.browser

IPHONE = """window.contexts = [];
    window.locks = 0;
    window.AudioContext = class extends AudioContext { constructor() { super(); contexts.push(this); } };
    navigator.wakeLock = { request: async () => {
        let held = ++locks;
        return { release: async () => { if (held) locks--; held = 0; } };
    } };"""


def test_a_lost_request_for_a_script_or_a_style_leaves_no_blank_page(host, new_phone):
    table, ann, files = host.open_table(names=["Ann"], **quiet()), new_phone(fresh=True), []
    ann.page.on("request", lambda request: files.append(request.url))
    ann.sit(table, 0).asked("turn")
    # The first and the last of each kind: the entry's, and a part that came later.
    scripts, styles = (
        [file for file in files if "/assets/" in file and file.endswith(kind)] for kind in (".js", ".css")
    )
    for file in (f"{ann.url}retry.js", scripts[0], scripts[-1], styles[0], styles[-1]):
        lost = []
        ann.page.close()
        ann.page = ann.context.new_page()
        ann.page.route(file, lambda route, _, lost=lost: (lost.append(route), route.abort()), times=1)
        ann.page.goto(f"{ann.url}#/t/{table.code}", wait_until="commit")
        expect(ann.spot("card:key").locator("img").first).to_be_visible()
        expect(ann.page.locator(".dock")).to_have_css("display", "flex")
        assert lost, file
    # The browser itself logs a module that it could not fetch.
    ann.faults[:] = [fault for fault in ann.faults if "Failed to fetch" not in fault]


def test_a_keyboard_corrects_and_capitalises_no_code_or_password(new_phone):
    phone = new_phone().open()
    field = phone.page.get_by_role("textbox").first
    expect(field).to_have_attribute("autocorrect", "off")
    assert field.get_attribute("autocapitalize") in ("none", "characters")


def test_the_screen_stays_on_in_mid_game_and_the_chime_outlives_a_lock(host, new_phone):
    table, ann = host.open_table(names=["Ann", "Bo"], **quiet()), new_phone()
    ann.page.add_init_script(IPHONE)
    ann.sit(table, 0).tap("card:key")
    ann.page.wait_for_function("() => locks === 1")
    ann.page.evaluate("Object.defineProperty(contexts[0], 'state', { value: 'interrupted' }) && null")
    ann.press("Menu", "Pause the game")
    ann.page.wait_for_function("() => locks === 0 && contexts.length === 2 && contexts[1].state === 'running'")
