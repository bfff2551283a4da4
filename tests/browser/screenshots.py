"""Makes the README's pictures from real games: `python -m tests.browser.screenshots`."""

import base64
import tempfile
from pathlib import Path

from tests.browser import films
from tests.browser.host import ROOT, Host, build_app_if_stale, until
from tests.browser.phone import LAPTOP, PHONE, Phone, chromium
from tests.browser.scenes import DOCILE
from tests.browser.screens import Walker

FOLDER = ROOT / "docs/images"
NAMES = {"en": ["Ann", "Ben", "Cleo", "Dev", "Omar"], "zh": ["小雨", "老王", "思思", "阿哲", "大熊"]}
LOCALES = {"en": "en", "zh": "zh-CN"}
# Shown on the ticket in place of the test server's own.
ADDRESS = "http://192.168.1.5:8000/"

COACH = {
    "turn": 1,
    "sides": ["order", "brotherhood"] * 4,
    "professions": ["priest", "thug", "duelist", "grandmaster", "bodyguard", "doctor", "diplomat", "clairvoyant"],
    "hands": [
        ["key", "monocle", "whip"],
        ["goblet", "dagger"],
        ["key", "gloves"],
        ["goblet_bag"],
        ["ring", "key_bag"],
        ["goblet", "tome"],
        ["knives"],
        ["privilege", "pearl"],
    ],
    "pile": ["key", "goblet", "sextant", "coat", "mirror", "loge"],
}


def answer_until(table, done, wishes=()):
    """Each person gives the first of `wishes` that he is offered, or else his first choice."""

    def step():
        for seat in range(len(table.tokens)):
            prompt = table.view(seat)["prompt"]
            if prompt and done(seat, prompt["kind"]):
                return True
            if prompt:
                choices = prompt["choices"]
                choice = next((wish for wish in wishes if wish in choices), choices[0])
                table.command(seat, "answer", prompt=prompt["id"], choice=choice)
        return False

    until(step, "the moment for a picture", seconds=120)


def open_coach(host, names):
    stances = [(5, "support", ["support", "attacker"]), (6, "support", ["support", "defender"])]
    return host.open_table("coach", names, position=COACH, script=[*stances, *DOCILE], start=False)


def start_fight(table):
    """Seat 1 attacks seat 4, and seat 0 has the last word."""
    table.command(0, "start")
    table.answer(1, "attack", 4)
    for supporter, party in ((2, "defender"), (3, "attacker")):
        answer_until(table, lambda seat, kind, due=supporter: (seat, kind) == (due, "support"), [["pass"]])
        table.answer(supporter, "support", party)
    answer_until(table, lambda *asked: asked == (0, "support"), [["pass"]])


def a_finished_game(host, name):
    """An `easy` bot plays for him, so that the review has something to say."""
    table = host.open_table("town", [name], players=3, seed=3, level="normal")
    table.command(0, "dress", seat=0, level="easy")
    table.command(0, "stand_in", seat=0, on=True)
    table.command(0, "skip")
    return until(lambda: table.view(0)["table"]["past"], "the game's end", seconds=120)[0]["id"]


def shoot(phone, name, scale):
    phone.page.wait_for_load_state("networkidle")
    size = phone.page.viewport_size
    wishes = {"format": "webp", "quality": 82, "clip": {"x": 0, "y": 0, **size, "scale": scale}}
    picture = phone.context.new_cdp_session(phone.page).send("Page.captureScreenshot", wishes)
    (FOLDER / f"{name}.webp").write_bytes(base64.b64decode(picture["data"]))
    print(f"docs/images/{name}.webp")


def photograph(browser, host, language):
    phone, tv = (Phone(browser, host.url, LOCALES[language], size) for size in (PHONE, LAPTOP))
    on_phone, on_tv = Walker(host, phone, language), Walker(host, tv, language)
    phone.open(f"review/{a_finished_game(host, NAMES[language][0])}/0")
    on_phone.shows(".review-sum")
    shoot(phone, f"review-{language}", 2)

    table = open_coach(host, NAMES[language])
    phone.sit(table, 0)
    on_phone.shows(".qr path")
    shoot(phone, f"lobby-{language}", 2)
    start_fight(table)
    phone.asked("support")
    tv.open(f"t/{table.code}/tv")
    on_tv.shows(".qr path")
    table.command(4, "say", text="help", phrase=True)
    on_tv.shows(".bubble p")
    shoot(tv, f"tv-{language}", 1.25)

    player = Phone(browser, host.url, LOCALES[language], motion=True)
    films.a_robbery(host, player, NAMES[language], FOLDER / f"coach-{language}.webp")
    films.a_catch(host, player, NAMES[language], FOLDER / f"town-{language}.webp")
    for each in (phone, tv, player):
        assert not each.faults, each.faults
        each.context.close()


def main():
    build_app_if_stale()
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        host = Host(Path(folder), NIGHTCOACH_PUBLIC_URL=ADDRESS)
        try:
            for language in NAMES:
                photograph(browser, host, language)
        finally:
            host.kill()


if __name__ == "__main__":
    main()
