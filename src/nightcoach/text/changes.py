"""What a table's house rules change, in words. `changes.ts` is its twin."""

import re

from nightcoach.text.loader import Catalog
from nightcoach.text.script import Change, script


def changes_told(say: Catalog, game: str) -> list[str]:
    """A line for each changed number, and one for the cards that are left out."""
    told = script(say.ruleset_of(game))
    lines = [_with_owner(say, game, change) for change in told.changes]
    if told.without:
        lines.append(say("house-without", cards=say.list([card_name(say, game, card) for card in told.without])))
    return lines


def changes_of(say: Catalog, game: str, card: str) -> list[str]:
    """The lines that stand on one card, such as "mayor-spy"."""
    return [_told(say, game, change) for change in script(say.ruleset_of(game)).changes if change.owner == card]


def absent_from(say: Catalog, game: str, words: list[str]) -> list[str]:
    """A warning, if these words name cards that the table does not have."""
    told, text = script(say.ruleset_of(game)), "\n".join(words)
    none_of = [change.owner for change in told.changes if (change.name, change.now) == ("count", 0)]
    names = [card_name(say, game, card) for card in (*told.without, *none_of)]
    named = [name for name in names if re.search(f"(?<![A-Za-z]){re.escape(name)}s?(?![A-Za-z])", text)]
    return [say("house-absent", cards=say.list(named))] if named else []


def number_label(say: Catalog, game: str, owner: str, name: str) -> str:
    """What a number means. Its owner is "game", a card's id, or the card with its family."""
    ids = f"{game}-number-{owner.rpartition('-')[2]}-{name}", f"{game}-number-{name}"
    return next((say(id) for id in ids if say.has(id)), name.replace("_", " "))


def card_name(say: Catalog, game: str, card: str) -> str:
    return say.or_else(f"{game}-{card}", card.rpartition("-")[2])


def _signed(number: int) -> str:
    return str(number).replace("-", "−")


def _told(say: Catalog, game: str, change: Change) -> str:
    what = number_label(say, game, change.owner, change.name)
    return say("house-change", what=what, now=_signed(change.now), printed=_signed(change.printed))


def _with_owner(say: Catalog, game: str, change: Change) -> str:
    told = _told(say, game, change)
    return told if change.owner == "game" else say("house-of", card=card_name(say, game, change.owner), what=told)
