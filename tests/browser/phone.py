"""A person's browser, and what he can do with it."""

import json
import re
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.browser.handsets import PATIENCE_MS, Handset
from tests.browser.host import HOSTNAME, WEB
from tools.system import find_chromium

PHONE = (360, 640)
LAPTOP = (1280, 720)
TV = (1920, 1080)

expect.set_options(timeout=PATIENCE_MS)

SMALL_TARGETS = """() => [...document.querySelectorAll("button, a[href], input, select, textarea, summary")]
    .filter((each) => !each.closest("[inert]") && each.checkVisibility({ visibilityProperty: true }))
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => `${each.offsetWidth}x${each.offsetHeight} ${each.outerHTML.slice(0, 120)}`)"""

SMALL_WORDS = """() => [...document.querySelectorAll("body *")]
    .filter((each) => [...each.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()))
    .filter((each) => !each.closest("[inert], .spoken, svg") && each.checkVisibility({ visibilityProperty: true }))
    .filter((each) => parseFloat(getComputedStyle(each).fontSize) < 10.95)
    .map((each) => `${getComputedStyle(each).fontSize} ${each.outerHTML.slice(0, 120)}`)"""

# The app drops a tap on what has only just appeared. Instead of waiting, each tap claims to come a second later.
UNHURRIED = """{
    const real = performance.now.bind(performance);
    let late = 0;
    // A clock that a test installs starts again from nought.
    const get = () => Math.max(real(), performance.now()) + (late += 1000);
    Object.defineProperty(PointerEvent.prototype, "timeStamp", { configurable: true, get });
}"""

AXE = """async () => {
    const finite = document.getAnimations().filter((each) => each.effect.getTiming().iterations !== Infinity);
    await Promise.allSettled(finite.map((each) => each.finished));
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""


# A page lives too briefly to repay optimising its code, tidying its memory, or a process for drawing it.
THRIFT = [
    "--js-flags=--no-opt --no-maglev --no-flush-bytecode --no-concurrent-sparkplug --single-threaded-gc"
    " --min-semi-space-size=32 --initial-old-space-size=256",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--disable-audio-output",
    "--audio-buffer-size=8192",
    # This takes the place of Playwright's own list, of which the last line is what matters here.
    "--disable-features=RenderDocument,SpareRendererForSitePerProcess,AudioServiceOutOfProcess,"
    "PartitionAllocBackupRefPtr,PartitionAllocMemoryReclaimer,"
    "PaintHolding,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,NetworkTimeServiceQuerying,OptimizationHints",
]


@contextmanager
def chromium():
    only_loopback = f"--host-resolver-rules=MAP {HOSTNAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    flags = [only_loopback, "--no-proxy-server", "--disable-gpu", "--disable-quic", *THRIFT]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=flags)
        yield browser
        browser.close()


class Phone:
    """A browser with storage of its own. Whatever its pages throw, log as an error or breach gathers in `faults`.

    A `hasty` one taps in real time, so the app's guard against second taps may drop its taps. One that is lent by
    `spares` may have the app's files in its cache. `answers` grows by each choice that it sends.
    """

    def __init__(self, browser, url, language="en", size=PHONE, motion=False, scale=1, hasty=False, spares=None):
        self.url = url
        model = url, language, size[0] < 700, motion, scale, "" if hasty else UNHURRIED
        self.handset = handset = spares.lend(model, size) if spares else Handset(browser, model, size)
        self.context, self.page = handset.context, handset.page
        self.faults, self.answers = handset.faults, handset.answers

    def open(self, route=""):
        self.page.goto(f"{self.url}#/{route}")
        return self

    def sit(self, table, *seats):
        """Opens the table as the device that holds these seats."""
        held = json.dumps({table.code: {"tokens": [table.tokens[seat] for seat in seats], "seen": 0}})
        if self.page.url != f"{self.url}healthz":
            self.page.goto(f"{self.url}healthz")
        self.page.evaluate("held => localStorage.setItem('nightcoach:tables', held)", held)
        return self.open(f"t/{table.code}")

    @property
    def top(self):
        """The topmost sheet, or else the page: all that a finger can reach."""
        return self.page.locator("#app:not([inert]), .sheet:not([inert])")

    def spot(self, name):
        """By `data-spot`: "seat:2", "card:key", "action:pass", "confirm", "hand", "story", "notebook", "menu"."""
        return self.top.locator(f'[data-spot="{name}"]')

    def tap(self, *spots):
        for name in spots:
            self.page.locator('.board[data-busy="true"]').wait_for(state="detached")
            self.spot(name).last.click()

    def button(self, name):
        """The button, link or switch whose name starts so."""
        pattern = re.compile("^" + re.escape(name).replace("/", r"\/"))
        button, link, switch = (self.top.get_by_role(role, name=pattern) for role in ("button", "link", "switch"))
        return button.or_(link).or_(switch)

    def press(self, *names):
        for name in names:
            self.button(name).first.click()

    def type(self, label, text):
        self.top.get_by_role("textbox", name=label).fill(text)

    def asked(self, kind):
        """Waits until a prompt of this kind is on screen and ready for a tap."""
        self.page.locator(f'.board[data-kind="{kind}"][data-busy="false"]').wait_for(state="attached")

    @property
    def kind(self):
        """The kind of the prompt that is ready for a tap just now, if there is one."""
        return self.page.evaluate("document.querySelector('.board[data-busy=false]')?.dataset.kind")

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def check_screen(self):
        """Axe finds nothing, every target is 44 px, all words are 11 px, and nothing sticks out at the sides."""
        if not self.page.evaluate("'axe' in window"):
            # Past Playwright, whose way of running a script would have it compiled again for each page.
            source = (WEB / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
            self.handset.devtools.send("Runtime.evaluate", {"expression": source})
        problems = self.page.evaluate(AXE) + self.page.evaluate(SMALL_TARGETS) + self.page.evaluate(SMALL_WORDS)
        assert not problems, "\n".join(problems)
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "The page is too wide."
