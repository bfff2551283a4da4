"""A game's rulebook, chapter by chapter or one rule at a time."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

from nightcoach.text.changes import absent_from, changes_of
from nightcoach.text.files import LANGUAGES
from nightcoach.text.loader import Catalog, catalog
from nightcoach.text.script import script


class Rule(NamedTuple):
    number: str
    """Empty for the entry of a card or an option."""
    title: str
    paragraphs: list[str]
    rulings: list[str]
    house: list[str]
    """What this table's house rules change in it."""


class Chapter(NamedTuple):
    title: str
    paragraphs: list[str]
    rulings: list[str]
    house: list[str]
    rules: list[Rule]


def rulebook(say: Catalog, game: str) -> list[Chapter]:
    chapters = []
    for name, entries in script(say.ruleset_of(game)).rulebook.items():
        _, title, paragraphs, rulings, house = rule(say, game, f"chapter-{name}")
        chapters.append(Chapter(title, paragraphs, rulings, house, [rule(say, game, entry) for entry in entries]))
    return chapters


def rule(say: Catalog, game: str, entry: str) -> Rule:
    """The rule with this number ("C19"), or the entry for a card ("item-dagger") or a chapter ("chapter-idea")."""
    numbered = "-" not in entry
    id = f"{game}-rule-{entry}" if numbered else f"{game}-{entry}"
    cards = _cards_under(say, game, entry)
    title = " · ".join([say(id), *_parts(say, cards, "power")])
    paragraphs = [*_lines(say, f"{id}.text"), *_lines(say, f"{id}.does"), *_parts(say, cards, "starts")]
    rulings = _lines(say, f"{id}.rulings")
    house = [line for card in _cards_at(say, game, entry) for line in changes_of(say, game, card)]
    house += absent_from(say, game, [title, *paragraphs, *rulings])
    return Rule(entry if numbered else "", title, paragraphs, rulings, house)


def find_entries(say: Catalog, game: str, typed: str) -> list[str]:
    """What a person means by a number ("c19", "Ｍ０４", "m4"), a name ("black pearl") or any words that are printed.

    A number goes before a title, a title before the text, and his own language before the others.
    """
    words = [word for word in map(_plain, typed.split()) if word]
    if not words:
        return []
    for wanted in _in_both_scripts(words):
        for language in (say, *[catalog(other).under(say.ruleset_of(game)) for other in LANGUAGES]):
            if found := _search(language, game, wanted):
                return found
    return []


def _in_both_scripts(words: list[str]) -> Iterator[list[str]]:
    yield words
    if not "".join(words).isascii():
        from opencc import OpenCC  # Its dictionaries are slow to load.

        # The second undoes Taiwan's own words as well, which the app prints.
        for converter in map(OpenCC, ("tw2s", "tw2sp")):
            yield [converter.convert(word) for word in words]


def _search(say: Catalog, game: str, words: list[str]) -> list[str]:
    entries = [
        entry for name, rules in script(say.ruleset_of(game)).rulebook.items() for entry in (f"chapter-{name}", *rules)
    ]
    rules = {entry: rule(say, game, entry) for entry in entries}

    def having(text_of: Callable[[str], str]) -> list[str]:
        return [entry for entry in entries if all(word in _plain(text_of(entry)) for word in words)]

    def whole(entry: str) -> str:
        number, title, paragraphs, rulings, _ = rules[entry]
        on_cards = _parts(say, _cards_under(say, game, entry), "does", "tale")
        return "\n".join([number, title, *paragraphs, *[f"{say('rule-ruling')} {each}" for each in rulings], *on_cards])

    numbers = [entry for entry in entries if [_plain(rules[entry].number)] == words]
    return numbers or having(lambda entry: rules[entry].title) or having(whole)


def _plain(text: str) -> str:
    """Without what nobody types as it is printed: quotes, a space beside a Chinese character, the 0 of M04."""
    text = re.sub("[\"'“”‘’「」『』【】]", "", unicodedata.normalize("NFKC", text).lower())
    return re.sub(r"([a-z])0(?=\d)", r"\1", re.sub(" ?([^ -~]) ?", r"\1", text))


def _cards_under(say: Catalog, game: str, entry: str) -> list[str]:
    return [f"{game}-{card}" for card, number in script(say.ruleset_of(game)).cards.items() if number == entry]


def _cards_at(say: Catalog, game: str, entry: str) -> list[str]:
    """The card whose entry this is: its own, or else its rule's."""
    told = script(say.ruleset_of(game))
    listed = {each for entries in told.rulebook.values() for each in entries}
    return [card for card, number in told.cards.items() if entry == (card if card in listed else number)]


def _parts(say: Catalog, cards: list[str], *parts: str) -> list[str]:
    return [line for card in cards for part in parts for line in _lines(say, f"{card}.{part}")]


def _lines(say: Catalog, id: str) -> list[str]:
    return say.or_else(id, "").splitlines()
