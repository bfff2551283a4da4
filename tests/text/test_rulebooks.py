"""Both rulebooks are whole, in both languages."""

import re
from pathlib import Path

import pytest

from nightcoach.text import LANGUAGES, catalog
from nightcoach.text.rulebook import find_entries, rule, rulebook
from nightcoach.text.script import script

NUMBERS = {
    "coach": [f"C{n}" for n in range(1, 34)],
    "town": [f"T{n}" for n in range(1, 16)] + [f"{letter}{n:02}" for letter in "ME" for n in range(1, 21)],
}
TESTS = Path(__file__).parents[1]

pytestmark = pytest.mark.parametrize("game", NUMBERS)


def numbered(language, game):
    return [entry for chapter in rulebook(catalog(language), game) for entry in chapter.rules if entry.number]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_is_there_once_and_in_order(game, language):
    rules = numbered(language, game)
    assert [entry.number for entry in rules] == NUMBERS[game]
    assert all(entry.title and entry.paragraphs for entry in rules)
    assert rules == [rule(catalog(language), game, number) for number in NUMBERS[game]]


def test_a_rule_with_a_ruling_is_played_out_by_a_test_that_bears_its_number(game):
    files = [*(TESTS / "games" / game).glob("test_*.py"), TESTS / "tables" / "test_tournament.py"]
    names = re.findall(r"def test((?:_[a-z]\d+)+)_", "".join(file.read_text(encoding="utf-8") for file in files))
    played = set("".join(names).upper().split("_"))
    assert [entry.number for entry in numbered("en", game) if entry.rulings and entry.number not in played] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_ruling_is_printed_under_its_mark_and_found_by_it(game, language):
    say = catalog(language)
    ids = [f"{game}-chapter-{name}" for name in script(game).rulebook] + [f"{game}-rule-{n}" for n in NUMBERS[game]]
    written = [line for id in ids if say.has(f"{id}.rulings") for line in say(f"{id}.rulings").splitlines()]
    found = [rule(say, game, entry) for entry in find_entries(say, game, say("rule-ruling"))]
    assert len(written) > 20
    assert sorted(ruling for entry in found for ruling in entry.rulings) == sorted(written)


def test_the_languages_have_the_same_paragraphs_and_rulings_and_cite_the_same_rules(game):
    def outline(language):
        return {
            entry.number: (
                len(entry.paragraphs),
                len(entry.rulings),
                set(re.findall(r"[CTME]\d+", " ".join(entry.paragraphs + entry.rulings))),
            )
            for entry in numbered(language, game)
        }

    assert outline("zh") == outline("en")
    assert {number for *_, cited in outline("en").values() for number in cited} <= set(NUMBERS[game])


def test_a_rule_is_found_however_it_is_typed(game):
    typed = {
        "coach": {" c19 ": ["C19"], "Ｃ７": ["C7"], "black PEARL": ["item-pearl"], "tome": ["C17", "item-tome"]},
        "town": {"m4": ["M04"], "T08": ["T8"], "e20": ["E20"], "spy": ["M16"]},
    }[game] | {text: [] for text in ("", "C0", "X1", "item-key", "“”", "zebra")}
    assert {text: find_entries(catalog("en"), game, text) for text in typed} == typed


@pytest.mark.parametrize("language", LANGUAGES)
def test_whatever_is_printed_can_be_found(game, language):
    say = catalog(language)
    for name, entries in script(game).rulebook.items():
        for entry in (f"chapter-{name}", *entries[::4]):
            _, title, paragraphs, rulings, _ = rule(say, game, entry)
            for words in (title, *paragraphs[:1], *rulings[:1]):
                assert entry in find_entries(say, game, words), words


@pytest.mark.parametrize("language", LANGUAGES)
def test_words_are_found_in_any_language_and_either_script(game, language):
    typed = {
        "coach": {"黑珍珠": ["item-pearl"], "調毒師": find_entries(catalog("zh"), "coach", "调毒师") or None},
        "town": {"以失换得": ["M13"], "以失換得": ["M13"], "間諜": ["M16"], "coughing": ["E01"]}
        | {text: ["chapter-cards"] for text in ("nursery", "育婴房", "「育嬰房」", "共100张")},
    }[game]
    assert {text: find_entries(catalog(language), game, text) for text in typed} == typed
