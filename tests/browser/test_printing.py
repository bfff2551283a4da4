"""A file of sheets, as Chromium prints it."""

import re
import shutil

import pytest

from nightcoach.kernel.ruleset import ruleset_of
from nightcoach.printing import Order
from nightcoach.printing.page import page
from tests.plugins.loading import EXAMPLES, loaded

pytestmark = pytest.mark.browser

LONG = f"""
town-mayor-innkeeper = {"Donaudampfschifffahrtsgesellschafts" * 3}kapitän
    .power = {"很长的技能名" * 8}
    .does = {"Whenever somebody knocks at your door after dark, you may open it. " * 9}
"""
ASTRAY = """() => [...document.querySelectorAll(".print-card")].flatMap((card) => {
    const box = card.getBoundingClientRect();
    const sized = Math.abs(box.width * 25.4 / 96 - 63) < 0.05 && Math.abs(box.height * 25.4 / 96 - 88) < 0.05;
    const out = [...card.querySelectorAll("h2, h3, p:not(.print-initial), span")].some((words) => {
        const range = document.createRange();
        range.selectNodeContents(words);
        const it = range.getBoundingClientRect();
        return it.width > 0 && (it.bottom > box.bottom - 11 || it.right > box.right - 11 || it.left < box.left + 11);
    });
    return sized && !out ? [] : card.textContent;
})"""


@pytest.mark.parametrize(("language", "paper", "points"), [("en", "letter", (612, 792)), ("zh", "a4", (595, 842))])
def test_cards_are_poker_sized_and_their_words_stay_on_them(browser, tmp_path, language, paper, points):
    folder = shutil.copytree(EXAMPLES / "night_market", tmp_path / f"wordy_{language}")
    shutil.rmtree(folder / "text")
    (folder / "text/en").mkdir(parents=True)
    (folder / "text/en/cards.ftl").write_text(LONG, encoding="utf-8")
    few = {"vampire": {"count": 4}, "villager": {"count": 1}, "defense": {"count": 1}, "investigation": {"count": 10}}
    with loaded(folder) as name:
        html = page(ruleset_of("town", {"packs": [name], "house": few | {"draw": 3}}), Order(paper), language)
    (tmp_path / "cards.html").write_text(html, encoding="utf-8")
    with browser.new_page() as tab:
        tab.goto((tmp_path / "cards.html").as_uri())
        assert tab.evaluate(ASTRAY) == []
        sizes = re.findall(rb"/MediaBox \[0 0 (\S+) (\S+)\]", tab.pdf(prefer_css_page_size=True))
    assert [(round(float(width)), round(float(height))) for width, height in sizes] == [points] * (2 * 8 + 1)
