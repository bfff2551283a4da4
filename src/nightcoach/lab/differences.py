"""How one ruleset differs from another, in words."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Literal

from nightcoach.kernel.cards import Card
from nightcoach.kernel.ruleset import Ruleset, ruleset_of
from nightcoach.text import Catalog
from nightcoach.text.changes import number_label


def differences(say: Catalog, before: Ruleset, after: Ruleset, but: str = "") -> list[str]:
    """`but` is the path of a number to pass over."""
    return [*_parts(say, before, after), *_numbers(say, before, after, but)]


def joined(say: Catalog, what: Literal["numbers", "clauses", "sentences"], parts: Sequence[str]) -> str:
    return reduce(lambda first, last: say(f"lab-joined.{what}", first=first, last=last), parts)


def card_name(say: Catalog, card: Card) -> str:
    return say.under(card.ruleset).or_else(f"{card.ruleset.rules.name}-{card.family}-{card.id}", card.id)


def number_name(say: Catalog, ruleset: Ruleset, path: str) -> str:
    """Of a number as a house file has it: `hand_limit` or `vampire.count`."""
    card, _, name = path.rpartition(".")
    means = number_label(say.under(ruleset), ruleset.rules.name, card or "game", name)
    if not card:
        return means
    return say("lab-differs.of", card=card_name(say, ruleset.cards[card]), means=means[:1].lower() + means[1:])


def _parts(say: Catalog, before: Ruleset, after: Ruleset) -> Iterator[str]:
    """The options, packs and cards that only one of them has."""
    game, both = after.rules.name, (before, after)
    for name in after.options.switches():
        if (has := getattr(after.options, name)) != getattr(before.options, name):
            yield _with(say, has, say.or_else(f"{game}-option-{name}", name))
    for pack in sorted({*before.packs} ^ {*after.packs}):
        owner = after if pack in after.packs else before
        yield _with(say, owner is after, say.under(owner).or_else(f"{game}-pack-{pack}", pack))
    for id, card in (before.cards | after.cards).items():
        if (id in before.without) != (id in after.without):
            yield _with(say, id in after.cards and id not in after.without, card_name(say, card))
    for name in ("first", "max_turns"):
        old, new = (getattr(ruleset.options, name) for ruleset in both)
        if old != new:
            old, new = (say("lab-differs.chance") if value is None else str(value) for value in (old, new))
            yield say("lab-differs.number", name=say(f"lab-differs.{name}"), before=old, after=new)


def _numbers(say: Catalog, before: Ruleset, after: Ruleset, but: str) -> Iterator[str]:
    # The cards of a pack that only the new rules have are measured against their printed numbers.
    old = numbers_by_path(ruleset_of(after.rules.name, {"packs": after.packs})) | numbers_by_path(before)
    for path, number in numbers_by_path(after).items():
        if old[path] != number and path != but:
            name = number_name(say, after, path)
            yield say("lab-differs.number", name=name, before=str(old[path]), after=str(number))


def numbers_by_path(ruleset: Ruleset, within: str = "") -> dict[str, int]:
    cards = {f"{id}.{name}": n for id, card in ruleset.cards.items() for name, n in card.numbers().items()}
    return {within + path: number for path, number in (ruleset.numbers() | cards).items()}


def _with(say: Catalog, has: bool, name: str) -> str:
    return say("lab-differs.with" if has else "lab-differs.without", name=name)
