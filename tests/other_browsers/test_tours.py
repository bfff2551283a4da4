"""A short tour of each game in Firefox and in WebKit, the engine of every browser on an iPhone.

The screenshots are left in tours/, to be looked at.
"""

import shutil

import pytest

from tests.browser.coach_taps import taps_for
from tests.browser.host import ROOT, Host, build_app_if_stale, until
from tests.browser.scenes import first_turn, quiet
from tests.browser.town import D, I, P, V
from tests.other_browsers import engines
from tests.other_browsers.fence import fence
from tests.other_browsers.guest import Guest

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore:setting remote_server_addr")]

HARMLESS = [["pass"], ["abstain"], ["accept"], ["trust"], ["submit"]]


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    build_app_if_stale()
    host = Host(tmp_path_factory.mktemp("host"))
    yield host
    host.kill()


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def engine(request, host, tmp_path_factory):
    with fence(host) as proxy, getattr(engines, request.param)(tmp_path_factory.mktemp("home"), proxy) as driver:
        yield request.param, driver


@pytest.fixture
def guest(engine, request):
    name, driver = engine
    folder = ROOT / "tours" / f"{name}-{request.function.__name__.split('_')[1]}"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    guest = Guest(driver, folder)
    yield guest
    assert not guest.problems, "\n".join(guest.problems)


def join(guest, table):
    """By the link in the QR code, as the second person at the table."""
    guest.open(f"t/{table.code}")
    guest.finds("input").send_keys("小明")
    guest.look("join")
    guest.press("sit-down")
    table.tokens.append(guest.token(table))
    guest.finds(".qr")
    guest.look("lobby")
    table.command(0, "start")


def play_along(table, but=None):
    """Answers harmlessly for Ann, and for the guest unless he is asked `but`. Gives the guest's view."""
    for seat in (0, 1):
        view = table.view(seat)
        if (prompt := view["prompt"]) and (seat, prompt["kind"]) != (1, but) and (seat == 0 or but):
            table.answer(seat, *next((c for c in HARMLESS if c in prompt["choices"]), prompt["choices"][0]))
    return view


def wait_for(guest, table, kind):
    # His last answer may still be on its way, and playing along would then answer that prompt for him.
    guest.finds('.board:not([data-busy="true"])')
    until(lambda: (play_along(table, but=kind)["prompt"] or {}).get("kind") == kind, f"the guest's {kind}")
    guest.asked(kind)
    guest.look(kind)


def read_around(guest):
    for spot in ("notebook", "story", "menu"):
        guest.tap(spot)
        guest.finds(".sheet")
        guest.look(spot)
        guest.press("close")


def watch_the_end(guest):
    guest.sees("you-win")
    guest.look("ending")
    guest.press("watch-replay")
    guest.finds(".controls")
    guest.look("replay")


def watch_a_full_table(guest, host, game, players):
    table = host.open_table(game, ["Ann"], players=players, options={"first": 0}, seed=1)
    first_turn(table)
    guest.open(f"t/{table.code}", {table.code: {"tokens": table.tokens, "seen": 0}})
    guest.finds(f'[data-spot="seat:{players - 1}"]')
    guest.look("full-table")


def test_coach_is_played_from_the_link_to_the_replay(host, guest):
    guest.open()
    guest.finds(".poster")
    guest.look("home")
    hands = [["key"], ["goblet"] * 3 + ["dagger"], ["whip", "ring"], ["knives"]]
    table = host.open_table(names=["Ann"], start=False, **quiet(4, hands=hands, turn=1, pile=["monocle"]))
    join(guest, table)

    wait_for(guest, table, "turn")
    guest.tap(*taps_for("turn", ["attack", 2]))
    wait_for(guest, table, "powers")
    guest.tap(*taps_for("powers", ["use", "dagger"]))
    wait_for(guest, table, "spoils")
    guest.tap(*taps_for("spoils", ["rob"]))
    wait_for(guest, table, "take")
    guest.tap(*taps_for("take", ["take", "whip"]))
    wait_for(guest, table, "turn")
    read_around(guest)
    *naming, confirm = taps_for("turn", ["declare"])
    guest.tap(*naming)
    guest.look("declaring")
    guest.tap(confirm)
    watch_the_end(guest)
    watch_a_full_table(guest, host, "coach", 10)


def test_town_is_played_from_the_link_to_the_replay(host, guest):
    position = {"hands": [[V, V, V, P], [P, D, I, I]], "reputation": [1, 4], "deck": [P, D, P, D], "turn": 1}
    table = host.open_table("town", ["Ann"], position=position, start=False)
    join(guest, table)

    wait_for(guest, table, "exchange")
    guest.tap("action:exchange")
    wait_for(guest, table, "lay")
    guest.tap(f"hand>card:{P}", f"hand>card:{D}", "action:lay")
    wait_for(guest, table, "challenge")
    guest.tap("action:trust")
    wait_for(guest, table, "investigate")
    read_around(guest)
    guest.tap("action:investigate")
    until(lambda: play_along(table)["result"], "the end")
    watch_the_end(guest)
    watch_a_full_table(guest, host, "town", 8)
