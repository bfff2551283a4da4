"""Sheets to print: what is on them, and that it fits."""

import re
import shutil
from collections import Counter
from html import unescape

import pytest

from tests.plugins.loading import EXAMPLES, loaded
from tests.terminal.conftest import run as run


@pytest.fixture
def printed(run, tmp_path):
    def pages(*arguments):
        """For each page, the words of each of its cards."""
        assert run("print", *arguments, "--out", tmp_path / "cards.html").status == 0
        html = (tmp_path / "cards.html").read_text(encoding="utf-8").partition("</main>")[0]
        assert "data-say" not in html
        cards = [page.split('class="print-card"')[1:] for page in html.split('class="print-leaf"')[1:]]
        return [[[unescape(words) for words in re.findall(">([^<]+)<", card)] for card in page] for page in cards]

    return pages


def names_on(pages):
    return Counter(next(word for word in card if len(word.strip("♦♥♣♠\ufe0e")) > 1) for page in pages for card in page)


def test_the_whole_game_follows_the_house(printed, tmp_path):
    (house := tmp_path / "house.toml").write_text(
        'draw = 3\nwithout = ["spy"]\nvampire.count = 12\nconstable.price = 4'
    )
    pages = printed("town", "--house", house, "--no-backs", "--lang", "en")
    names = names_on(pages)
    assert [names[name] for name in ("Vampire", "Villager", "Defense", "Investigation")] == [12, 20, 30, 40]
    assert (names["Constable"], names["Spy"], names["Your turn"], names.total()) == (1, 0, 1, 102 + 19 + 20 + 3)
    assert all(words in str(pages) for words in ("you may pay 4 cards", "Draw 3, then", "turn: 3 instead of 2"))
    # The eight mayors who start with the most.
    assert (tmp_path / "cards.html").read_text(encoding="utf-8").count('class="print-token"') == 7 + 6 + 4 * 5 + 2 * 4


def test_each_back_is_behind_its_own_kind_of_card(printed):
    pages = printed("town", "--light", "--lang", "zh")
    assert names_on(pages[::2]).total() == 41 and "方块 10 张" in str(pages)
    for fronts, backs in zip(pages[::2], pages[1::2], strict=True):
        for place, front in enumerate(fronts):
            row, column = divmod(place, 3)
            back = backs[3 * row + 2 - column]
            kind = {"M": "镇长", "E": "事件"}.get(
                next((word[0] for word in front if re.fullmatch(r"\w\d\d", word)), "")
            )
            assert back[-1] == kind if kind else back[0] == front[0] == "用扑克牌玩"


def test_a_loaded_pack_is_printed_and_its_words_stay_text(printed, tmp_path):
    folder = shutil.copytree(EXAMPLES / "night_market", tmp_path / "paper_market")
    shutil.rmtree(folder / "text/zh-Hans")
    words = folder / "text/en/cards.ftl"
    words.write_text(words.read_text(encoding="utf-8").replace("= Gambler", "= <b>Gambler</b>"), encoding="utf-8")
    with loaded(folder):
        names = names_on(printed("town", "--load", folder, "--packs-only", "--no-backs", "--lang", "zh"))
    assert set(names) == {"Innkeeper", "<b>Gambler</b>", "Eavesdropper", "Soup Kitchen", "Pickpocket"}


def test_of_a_published_game_only_a_packs_cards_are_printed(printed):
    with loaded(highway := EXAMPLES.parent / "tests/games/coach/highway"):
        names = names_on(printed("coach", "--load", highway, "--no-backs", "--lang", "en"))
    assert names["Pistol"] == 1 and not names.keys() & {"Key", "Dagger", "Priest"}


@pytest.mark.parametrize(
    ("call", "why"),
    [
        ("coach --lang en", "coach is a published game"),
        ("coach --lang zh", "正式出版"),
        ("town --packs-only --lang en", "names none"),
        ("town --option house.reputation=2 --lang en", "house.skeptic.reputation"),
        ("town --paper a5", "a5"),
    ],
)
def test_a_refusal_gives_its_reason_and_writes_nothing(run, tmp_path, call, why):
    status, _, error = run("print", *call.split(), "--out", tmp_path / "cards.html")
    assert status == 2 and why in error and list(tmp_path.iterdir()) == []
