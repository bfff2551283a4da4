"""Films a few turns of each game for the README. `screenshots.py` runs it."""

import base64
import io
from contextlib import contextmanager
from itertools import pairwise

from PIL import Image

from tests.browser.coach_scenes import Scene
from tests.browser.coach_taps import tap, taps_for
from tests.browser.host import until
from tests.browser.town import D, I, P, V, tap_card

FRAME_MS, LONGEST_MS = 70, 1500
FINGER = """addEventListener("pointerdown", ({ clientX: x, clientY: y }) => {
    const mark = document.body.appendChild(document.createElement("div"));
    Object.assign(mark.style, { position: "fixed", zIndex: 99, left: `${x - 20}px`, top: `${y - 20}px`, width: "40px",
        height: "40px", borderRadius: "50%", background: "#fffa", pointerEvents: "none" });
    mark.animate({ opacity: 0, scale: 1.5 }, 400).finished.then(() => mark.remove());
}, true)"""


@contextmanager
def filming(phone, file):
    frames, camera = [], phone.context.new_cdp_session(phone.page)

    def keep(frame):
        frames.append((1000 * frame["metadata"]["timestamp"], base64.b64decode(frame["data"])))
        camera.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    phone.page.evaluate(FINGER)
    camera.on("Page.screencastFrame", keep)
    camera.send("Page.startScreencast", {"format": "jpeg", "quality": 92})
    yield
    phone.page.wait_for_timeout(LONGEST_MS)
    camera.send("Page.stopScreencast")

    # Of the frames that fall into one beat, the last is kept.
    beats = {int(at // FRAME_MS): picture for at, picture in sorted(frames)}
    starts = [*beats, max(beats) + LONGEST_MS]
    lengths = [min(LONGEST_MS, FRAME_MS * (end - start)) for start, end in pairwise(starts)]
    first, *rest = (Image.open(io.BytesIO(picture)) for picture in beats.values())
    first.save(file, save_all=True, append_images=rest, duration=lengths, loop=0, quality=62, minimize_size=True)


def slowly(phone, *spots):
    for spot in spots:
        phone.page.wait_for_timeout(700)
        tap(phone, spot)


def meanwhile(phone, table, kind, wishes):
    """The others give the first of their wishes that is on offer, until the phone is asked this."""

    def step():
        phone.page.wait_for_timeout(250)
        for seat in range(len(table.tokens)):
            prompt = table.view(seat)["prompt"]
            if prompt and (seat, prompt["kind"]) == (0, kind):
                return True
            if prompt:
                on_offer = [wish for wish in (*wishes.get(seat, ()), ["pass"]) if wish in prompt["choices"]]
                table.answer(seat, *(on_offer or prompt["choices"])[0])
        return False

    until(step, f"the phone's {kind}", seconds=60)
    phone.asked(kind)


def a_robbery(host, phone, names, file):
    """Seat 0 attacks, wins with his dagger, and takes a key."""
    scene = Scene([(0, "turn", [])], hands={0: ["key", "dagger"], 3: ["key", "whip"]}, players=5)
    table = host.open_table(names=names, **scene.wishes())
    sides = {1: [["support", "defender"]], 2: [["support", "attacker"]], 4: [["abstain"]]}
    phone.sit(table, 0).asked("turn")
    with filming(phone, file):
        slowly(phone, *taps_for("turn", ["attack", 3]))
        for kind, choice in (("powers", ["use", "dagger"]), ("spoils", ["rob"]), ("take", ["take", "key"])):
            meanwhile(phone, table, kind, sides)
            slowly(phone, *taps_for(kind, choice))


def a_catch(host, phone, names, file):
    """Seat 0 asks for an exchange, doubts what he is offered, and is right."""
    hands = [[V, P, P, D, I], [V, V, P, D], [P, D, I], [P, V, I, I]]
    position = {"hands": hands, "mayors": ["spy", "piper", "elder", "shepherd"], "deck": [D, I, P, I, D, P]}
    table = host.open_table("town", names[:4], position=position)
    theirs = {1: [["accept"], ["lay", V, P], ["trust"]]}
    phone.sit(table, 0)
    meanwhile(phone, table, "exchange", {})
    with filming(phone, file):
        slowly(phone, "seat:1", "action:exchange")
        meanwhile(phone, table, "lay", theirs)
        for card in (V, P):
            phone.page.wait_for_timeout(600)
            tap_card(phone, "hand", card)
        slowly(phone, "action:lay")
        meanwhile(phone, table, "challenge", theirs)
        phone.page.wait_for_timeout(600)
        slowly(phone, "action:challenge")
        phone.page.wait_for_timeout(2500)
