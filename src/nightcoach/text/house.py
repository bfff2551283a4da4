"""A ruleset as a house file, with every number explained."""

from collections.abc import Iterator

from nightcoach.kernel.cards import Numbered, numbers_of
from nightcoach.kernel.ruleset import Ruleset
from nightcoach.text.changes import number_label
from nightcoach.text.loader import Catalog


def house_file(say: Catalog, ruleset: Ruleset) -> str:
    say, game = say.under(ruleset), ruleset.rules.name
    lines = [*_comment(say("lab-house", title=say(f"game-{game}"), game=game)), ""]
    lines += [*_numbers(say, game, "game", ruleset), ""]
    if spare := [id for id, card in ruleset.cards.items() if not card.needed]:
        left_out = ", ".join(f'"{id}"' for id in spare if id in ruleset.without)
        lines += [*_comment(say("lab-house.without", example=spare[0])), f"without = [{left_out}]", ""]
    for card in ruleset.cards.values():
        id = f"{game}-{card.family}-{card.id}"
        lines += _comment(say("lab-house.card", name=say.or_else(id, card.id), does=say.or_else(f"{id}.does", "")))
        lines += [f"[{card.id}]", *_numbers(say, game, card.id, card), ""]
    return "\n".join(lines)


def _numbers(say: Catalog, game: str, owner: str, numbered: Numbered) -> Iterator[str]:
    for name, number in numbers_of(type(numbered)).items():
        means = number_label(say, game, owner, name)
        limits = say("lab-house.number", means=means, low=str(number.at_least), high=str(number.at_most))
        yield f"{name} = {getattr(numbered, name)}  # {limits}"


def _comment(words: str) -> list[str]:
    return [f"# {line}".rstrip() for line in words.splitlines()]
