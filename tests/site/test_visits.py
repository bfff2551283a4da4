"""The site as its visitors meet it. Each start of the engine is costly, so a test is a whole visit."""

import gzip
import json
import shutil
import threading

import pytest
from playwright.sync_api import expect

from tests.browser.host import until
from tests.browser.phone import Phone, chromium
from tests.site.space import Space, build
from tests.tables.positions import coach, won_by_declaring

pytestmark = pytest.mark.browser

STARTING_MS = 60_000
OPEN = """async (table) => {
    const { data } = await nightcoach.call("tables", { body: { players: 3, name: "Ann", level: "random", ...table } });
    const tables = JSON.parse(localStorage["nightcoach:tables"] ?? "{}");
    const [key, newValue] = ["nightcoach:tables", { ...tables, [data.code]: { tokens: [data.token], seen: 0 } }];
    localStorage[key] = JSON.stringify(newValue);
    dispatchEvent(new StorageEvent("storage", { key }));
    return data;
}"""
BREAK_STORAGE = """(name) => {
    globalThis.put ??= IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = name ? () => { throw new DOMException("", name); } : put;
}"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def space(site):
    with Space(site) as space:
        yield space


@pytest.fixture
def ann(browser, space):
    phone = Phone(browser, space.url, size=(360, 560))
    phone.context.set_default_timeout(STARTING_MS)
    yield phone
    phone.context.close()
    assert [fault for fault in phone.faults if "cannot be stored" not in fault] == []


def sit(phone, **table):
    seat = phone.page.evaluate(OPEN, table)
    phone.open(f"t/{seat['code']}")
    return seat


def heed(phone, button):
    """The site's own messages stand outside the app."""
    phone.page.get_by_role("alert").get_by_role("button", name=button).click()


def call(phone, path, **sent):
    return phone.page.evaluate("([path, sent]) => nightcoach.call(path, sent)", [path, sent])["data"]


def view(phone, seat):
    return call(phone, f"tables/{seat['code']}/view", token=seat["token"])


def passes(phone, seat):
    events = view(phone, seat)["observation"]["events"]
    return sum(event["type"] == "passed" and event["seat"] == 0 for event in events)


def test_a_first_visit_on_a_bad_line_and_then_none_at_all(ann, space, site):
    requests, go_on = [], threading.Event()
    ann.context.on("request", lambda request: requests.append(request.url))
    space.spoil = lambda name, content: content[:1000] if "python" in name and go_on.wait(120) else content
    ann.open().sees("nightcoach serve")
    expect(ann.page.get_by_role("progressbar")).to_have_attribute(
        "value", str(next(site.glob("*/games*")).stat().st_size)
    )
    ann.check_screen()
    own = ann.page.evaluate("performance.getEntriesByType('resource').map((file) => file.name.split('/').slice(-2))")
    shown = [site / "index.html", *(site.joinpath(*name) for name in own if name[0] in ("assets", "answers"))]
    assert 30_000 < sum(len(gzip.compress(file.read_bytes())) for file in shown) < 200_000
    for game, words in (("town", "Vampire"), ("liars_dice", "dice")):
        expect(ann.open(f"rules/{game}").page.get_by_role("main")).to_contain_text(words)

    go_on.set()
    ann.open().sees("The games could not be downloaded")
    ann.check_screen()
    space.spoil = lambda name, content: None if "numpy" in name else content
    heed(ann, "Try again")
    seat = ann.page.evaluate(OPEN, {"game": "town", "guide": {"seed": 1}, "options": {"max_turns": 4}})
    for command in ({"type": "dress", "level": "random"}, {"type": "stand_in", "on": True}):
        assert call(ann, f"tables/{seat['code']}/commands", token=seat["token"], body={"seat": 0} | command) == {}
    call(ann, f"tables/{seat['code']}/commands", token=seat["token"], body={"type": "skip"})
    until(lambda: view(ann, seat)["result"], "the random bots' game")
    ann.open().sees("Get the bots for offline play")
    assert not [url for url in requests if "numpy" in url]

    guide = {"position": coach()["position"]}
    seat = sit(ann, game="coach", level="hard", guide=guide)
    heed(ann, "Close")  # His notebook needs them first.
    ann.tap("action:pass")
    ann.sees("The bots could not be downloaded")
    space.mend()
    heed(ann, "Try again")
    ann.open().sees("Ready to play without a connection")
    assert sum(size for _, size in space.sent) < 12_000_000
    assert [url for url in requests if not url.removeprefix("blob:").startswith(space.url[:17])] == []
    assert space.asked_for("missing") == []
    problems = ann.context.new_cdp_session(ann.page).send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}

    space.go_down()
    ann.page.close()
    ann.page = ann.context.new_page()
    ann.open(f"t/{seat['code']}").spot("card:key").or_(ann.spot("begin")).first.wait_for()
    assert passes(ann, seat) == 1
    ann.open()
    ann.top.locator(".poster", has_text="Terror in Town").get_by_role("button", name="Play alone").click()
    ann.spot("begin").or_(ann.spot("action:pass")).first.wait_for()  # He may be the one to start.
    town = ann.page.url.rpartition("/")[2]
    assert call(ann, f"tables/{town}/notebook")["at"] > 0  # It takes the bots' code, and so NumPy.


def test_games_outlast_a_full_disk_a_second_tab_and_an_upgrade(ann, space, tmp_path):
    space.folder = shutil.copytree(space.folder, tmp_path / "site")
    ann.open()
    packed = sit(ann, game="town", options={"events": True, "packs": ["night_market"]})
    ann.sees("Add a player on this device")
    ann.press("Menu")
    for needs_a_server in ("Invite", "Chat", "TV", "another device", "Lock"):
        expect(ann.page.locator("body")).not_to_contain_text(needs_a_server)
    expect(ann.page.locator(".qr, [aria-label=Chat]")).to_have_count(0)

    seat = sit(ann, game="coach", guide=coach())
    ann.asked("turn")
    [worker] = ann.page.workers
    for error, words in (("QuotaExceededError", "out of space"), ("SecurityError", "won't let the site save")):
        worker.evaluate(BREAK_STORAGE, error)
        ann.tap("action:pass")
        ann.sees(words)
        assert passes(ann, seat) == 0
        worker.evaluate(BREAK_STORAGE, None)
        expect(ann.page.locator(".outage p")).to_have_count(0)

    first, ann.page = ann.page, ann.context.new_page()
    ann.open(f"t/{seat['code']}").tap("action:pass")
    until(lambda: passes(ann, seat), "the second tab's move")
    second, ann.page = ann.page, first
    ann.sees("You are playing in another tab")
    heed(ann, "Play here")
    expect(second.get_by_text("You are playing in another tab")).to_be_visible()
    assert passes(ann, seat) == 1
    second.close()

    won = sit(ann, game="coach", guide=won_by_declaring())
    for choice in ("declare", "name"):
        answer = {"prompt": view(ann, won)["prompt"]["id"], "choice": [choice]}
        call(ann, f"tables/{won['code']}/answers", token=won["token"], body=answer)
    ann.open(f"r/{view(ann, won)['table']['past'][0]['id']}").press("Menu")
    with ann.page.expect_download() as saved:
        ann.press("Download the record")
    ann.open().page.locator("input[type=file]").set_input_files(saved.value.path())
    expect(ann.button("Step forward")).to_be_visible()

    # The new site lacks the pack. The browser hears of it in the background, and next starts with no connection.
    (space.folder / "CNAME").write_text("mine")
    assert build(space.folder).returncode == 0
    files = {path.relative_to(space.folder).as_posix() for path in space.folder.rglob("*.*") if path.is_file()}
    assert files == {*json.loads((space.folder / "files.json").read_bytes()), "files.json"}
    assert (space.folder / "CNAME").exists()
    old = ann.page.evaluate("caches.keys()")
    ann.page.evaluate("navigator.serviceWorker.ready.then((keeper) => keeper.update()).then(() => {})")
    until(lambda: len(now := ann.page.evaluate("caches.keys()")) == len(old) and now != old, "the upgrade", 120)
    assert len(space.asked_for("engine/python")) == 1
    space.go_down()
    ann.open(f"t/{packed['code']}").page.reload()
    expect(ann.page.get_by_text("needs the pack night_market")).to_be_visible(timeout=STARTING_MS)
    assert passes(ann, seat) == 1


@pytest.mark.parametrize(
    "age",
    [
        "delete globalThis.DecompressionStream",
        "Object.defineProperty(navigator, 'userAgent', { value: 'Mozilla/5.0 Chrome/111.0.0.0 Safari/537.36' })",
    ],
)
def test_an_old_browser_is_told_so_downloads_no_engine_and_reads_the_rules(ann, space, age):
    ann.context.add_init_script(age)
    ann.open().sees("This browser is too old")
    ann.check_screen()
    expect(ann.open("rules/coach").page.get_by_role("main")).to_contain_text("Brotherhood")
    assert space.asked_for("engine/") == []
