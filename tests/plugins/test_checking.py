"""Each kind of fault, planted in a pack and in a game, is found with its file, its line and a seed that shows it."""

import itertools
import re
import shutil
from pathlib import Path

import pytest

from nightcoach.cli.new import TEMPLATES
from nightcoach.kernel.registry import GAMES
from nightcoach.lab.checking import Checker, findings, playing
from tests.plugins.loading import EXAMPLES, loaded

PACK = """import itertools
import random

from nightcoach.design import Event, Pack, PromptKind, Seat
from nightcoach.games.town.design import EventCard, events, moves

PACK = Pack(__name__, game="town")
LUCK = itertools.count()


class Whispered(Event, frozen=True):  # EVENT
    seat: Seat


class Oddity(EventCard):  # CARD
    prompts = {"oddity": PromptKind()}
    choices = {"wonder": ()}
    events = (Whispered,)

    def happen(self, town, seat):
"""
WORDS = """town-pack-odd = Odd
town-event-oddity = Oddity
    .does = Something odd.
town-ask-oddity = Odd?
town-choice-oddity-pass = No
"""
ASK = 'yield from moves.may(seat, "oddity", [])'
LOSE = 'moves.lose_reputation(town, seat, {}, "oddity")'
IN_A_PACK = {
    "crash": ["yield town.hands[seat + 99]  # HERE"],
    "crash after the hook": [f"{LOSE.format(1)}  # HERE"],
    "crash in a bot": [f"{ASK[:-3]}[('pass', 1)])", "<def worth(self, now, choice):", "return 1 / 0  # HERE"],
    "crash of an event": ["class Stray(Event, frozen=True): ...  # HERE", "town.tell(Stray())", "return ()"],
    "endless": ["while True:", f"    {ASK}  # HERE"],
    "leak by asking": ['if "vampire" in town.hands[seat]:', f"    {ASK}  # HERE"],
    "leak by telling": ['town.tell(events.Peeked(seat, seat, 1, "oddity", town.hands[seat]))  # HERE', "return ()"],
    "replay with a counter": [ASK, f"{LOSE.format('1 + next(LUCK)')}  # HERE"],
    "replay with dice": ["luck = random.randrange(1, 10**9)  # HERE", LOSE.format("luck"), "return ()"],
    "replay with no event": ["town.reputation[seat] = 1  # HERE", "return ()"],
    "prompt": ['yield from moves.may(seat, "oddity", [("pass",)])  # HERE'],
    "prompt with a new verb": ['yield from moves.may(seat, "oddity", [("ponder",)])  # HERE'],
    "prompt with a new word": ['yield from moves.may(seat, "oddity", [("wonder", "why")])  # HERE'],
    "scene": ['moves.draw(town, seat, 1, "oddity")  # HERE', "return ()"],
    "scene of its own": ["if self._ask(seat):  # HERE", "    return ()", "<def _ask(self, seat):", ASK],
    "hook": ["return ()", "<def after_swop(self, town, seat, received):  # HERE", "return ()"],
    "words for a choice": ['yield from moves.may(seat, "oddity", [("wonder",)])  # HERE'],
}
OTHER_EVENTS = [card.id for card in GAMES["town"].cards if card.family == "event"]
NUMBERS = itertools.count()


@pytest.fixture(autouse=True)
def less_patience(monkeypatch):
    monkeypatch.setattr(playing, "MOST_ANSWERS", 2000)


def marked(file, mark):
    [line] = [number for number, line in enumerate(file.read_text().splitlines(), 1) if mark in line]
    return f"{file}:{line}"


def first_finding(game, options=None):
    """Its seed alone shows it again."""
    found = next(findings(game, range(60), options))
    assert Checker(game, options, "zh").fault_in(found.seed).place == found.place
    return found


def planted_pack(tmp_path, lines, words=WORDS):
    """A line that begins with < begins another method."""
    folder = tmp_path / f"planted_{next(NUMBERS)}"
    (folder / "text/en").mkdir(parents=True)
    body = "".join(f"    {line[1:]}\n" if line[0] == "<" else f"        {line}\n" for line in lines)
    (folder / "__init__.py").write_text(PACK + body)
    (folder / "text/en/words.ftl").write_text(words)
    with loaded(folder) as name:
        return folder, first_finding("town", {"packs": [name], "events": True, "house": {"without": OTHER_EVENTS}})


@pytest.mark.parametrize("game", GAMES)
def test_our_games_have_none(game):
    assert list(findings(game, range(25))) == []


@pytest.mark.parametrize("fault", IN_A_PACK)
def test_a_fault_of_a_pack(tmp_path, fault):
    folder, found = planted_pack(tmp_path, IN_A_PACK[fault])
    assert (found.kind, found.place) == (fault.split()[0], marked(folder / "__init__.py", "HERE"))


@pytest.mark.parametrize(
    ("words", "file", "mark", "said"),
    [
        (WORDS, "__init__.py", "EVENT", "Add the text town-told-whispered to .*words.ftl"),
        (WORDS.replace("event-oddity", "event-odity"), "__init__.py", "CARD", "Add the text town-event-oddity "),
        (WORDS.replace(".does", ".dose"), "text/en/words.ftl", "event-oddity", "town-event-oddity.does"),
        (WORDS.replace("Something", "{ $cards }"), "text/en/words.ftl", "event-oddity", "cannot be said: .* cards"),
        (WORDS.replace("oddity = Oddity", "oddity ＝ Oddity"), "text/en/words.ftl", "event-oddity", "cannot be read"),
    ],
    ids=["event", "card", "part", "variable", "syntax"],
)
def test_a_word_that_a_pack_lacks(tmp_path, words, file, mark, said):
    folder, found = planted_pack(tmp_path, ["town.tell(Whispered(seat))", "return ()"], words)
    assert (found.kind, found.place) == ("words", marked(folder / file, mark)) and re.search(said, found.what)


IN_A_GAME = {
    "crash": ("judge = (seat + 1) % len(table.points)", "judge = [*range(1, len(table.points))][seat]  # HERE"),
    "endless": (
        "    if (yield Prompt(seat,",
        "    while True:\n     yield Prompt(seat, 'claim', (('pass',),))  # HERE\n    if (yield Prompt(seat,",
    ),
    "leak by telling": ("table.confide(Tossed(seat), (seat,), coin=coin)", "table.tell(Tossed(seat, coin))  # HERE"),
    "leak in the view": (
        "def view_of(table: Table, seat: Seat | None) -> View:",
        "def view_of(table, seat):  # HERE\n    seat = table.turn",
    ),
    "replay": ('yield Pick(("heads", "tails"))', '__import__("random").choice(("heads", "tails"))  # HERE'),
    "prompt": ('(("pass",), ("doubt",)))) == ("pass",):', '(("pass",), ("scoff",)))) == ("pass",):  # HERE'),
    "words": ('(("pass",), ("doubt",)))) == ("pass",):', '(("pass",), ("heads",)))) == ("pass",):  # HERE'),
}


@pytest.mark.parametrize("fault", IN_A_GAME)
def test_a_fault_of_a_game(tmp_path, fault):
    folder = tmp_path / f"planted_{next(NUMBERS)}"
    for file in (TEMPLATES / "game").rglob("*.in"):
        target = folder / file.relative_to(TEMPLATES / "game").with_suffix("")
        target.parent.mkdir(parents=True, exist_ok=True)
        text = file.read_text(encoding="utf-8").replace("__NAME__", folder.name)
        target.write_text(text.replace(*IN_A_GAME[fault]), encoding="utf-8")
    with loaded(folder) as name:
        found = first_finding(name)
    assert (found.kind, found.place) == (fault.split()[0], marked(folder / "rules.py", "HERE"))


def test_a_view_that_shows_another_hand(tmp_path):
    folder = Path(shutil.copytree(EXAMPLES / "liars_dice", tmp_path / "open_dice"))
    for file in [folder / "rules.py", *folder.rglob("*.ftl")]:
        text = file.read_text(encoding="utf-8").replace("liars_dice", "open_dice")
        file.write_text(text.replace("table.hands[seat])", "table.hands[seat - 1])"), encoding="utf-8")
    with loaded(folder) as name:
        found = next(findings(name, range(10)))
    assert (found.kind, Path(found.place).name.partition(":")[0]) == ("leak", "rules.py")
    assert "hand" in found.what
