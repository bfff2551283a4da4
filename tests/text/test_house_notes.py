"""A rulebook says what the house has changed, where it matters."""

import pytest

from nightcoach.kernel.ruleset import ruleset_of
from nightcoach.text import LANGUAGES, catalog
from nightcoach.text.rulebook import rulebook


def notes(game, house, language="en"):
    book = rulebook(catalog(language).under(ruleset_of(game, {"house": house})), game)
    parts = [part for chapter in book for part in (chapter, *chapter.rules)]
    return {getattr(part, "number", "") or part.title: part.house for part in parts if part.house}


def test_a_change_stands_on_its_own_card():
    assert notes("town", {"constable": {"reputation": -2}, "vampire": {"count": 12}}) == {
        "Vampire": ["Cards in the deck: 12 instead of 10"],
        "M12": ["Extra reputation at the start: −2 instead of −1"],
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_rule_that_names_a_missing_card_says_that_it_is_missing(language):
    assert notes("town", {"without": ["gravedigger"]}, language).keys() == {"T3", "T4"}
    for house in ({"without": ["tome"]}, {"tome": {"count": 0}}):
        assert notes("coach", house, language).keys() >= {"C4", "C13", "C17"}
    assert notes("coach", {}, language) == {}
