"""A ruleset's script: which words tell what. The app is given the same.

It follows from the game's types and cards. A game adds what they cannot say in `text/script.json`, if it has one.
"""

import re
from functools import cache, lru_cache
from typing import Any, get_args

import msgspec
from msgspec.structs import fields, replace

from nightcoach.kernel.cards import Card, Name, Numbered, numbers_of
from nightcoach.kernel.events import Event
from nightcoach.kernel.prompts import Seat
from nightcoach.kernel.registry import blamed_on, manifest_of
from nightcoach.kernel.ruleset import Ruleset, ruleset_of
from nightcoach.kernel.watching import fields_holding
from nightcoach.text.files import catalogs_of, source_of


class Recall(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An earlier event that a later one needs for its rule or its sum: the latest that fits.

    Under the name "oath" it gives `$oath_id`, "yes" or "no", and its fields as `$oath_seat` and so on.
    """

    types: tuple[str, ...]
    since: str = ""
    """The search goes no further back than the latest event of this type."""
    same: dict[str, str] = {}
    """Each of these fields of the earlier event equals that field of the later one."""
    having: dict[str, str] = {}
    """Each of these fields of the earlier event holds that word."""


class Case(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    when: dict[str, str]
    """What the `_id` of each of these fields or recalls is."""
    rule: str


class Cue(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """How one type of event, or one kind of prompt, is told."""

    rule: str = ""
    by: str = ""
    """A field whose value, a card or a cause, has a more exact rule."""
    cases: tuple[Case, ...] = ()
    """The first of these that holds has a more exact rule still."""
    recalls: tuple[str, ...] = ()
    rates: dict[str, tuple[str, str]] = {}
    """Variables that are a total divided by a count, where both are there: the price of one."""
    secret: str = ""
    """The field that is there only for those who may be told the `.secret` sentence."""
    each: str = ""
    """A field with a card for each seat. `.each` tells one of them, and `$each` is the list."""
    minor: bool = False
    about: tuple[str, ...] = ()
    """Where a prompt's facts come from: "view", a part such as "view.fight", or the latest event of a type."""


class Change(msgspec.Struct, frozen=True):
    """A number that a house rule has changed."""

    owner: str
    """A card as `Script.cards` names it, or "game" for a number of the rulebook."""
    name: str
    printed: int
    now: int


class Script(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    rulebook: dict[str, list[str]] = {}
    """Each chapter's entries: rule numbers ("C19") and cards ("item-dagger")."""
    cards: dict[str, str] = {}
    """The entry of the rulebook that governs each card."""
    causes: dict[str, str] = {}
    """The same for causes that are not cards."""
    kinds: list[str] = []
    """The kinds of card. A word in an event or a choice that is the id of one is told by its name."""
    seats: list[str] = []
    """The fields that hold a seat, or several."""
    events: dict[str, Cue] = {}
    prompts: dict[str, Cue] = {}
    choices: dict[str, list[str]] = {}
    """A field's name for each word after the verb. "*cards" takes all the rest, in any order."""
    verbs: dict[str, list[str]] = {}
    """For each verb that a pack adds, the ids of the cards that have it."""
    recalls: dict[str, Recall] = {}
    numbers: dict[str, dict[str, int]] = {}
    """What the words may quote, without its sign: by a card's id, and under "game" the rulebook's own."""
    changes: list[Change] = []
    without: list[str] = []
    """The cards that a house rule leaves out."""


def script(game: str | Ruleset) -> Script:
    """Given a game's name, the printed game's."""
    return _derived(ruleset_of(game) if isinstance(game, str) else game)


@lru_cache(maxsize=256)
def _derived(ruleset: Ruleset) -> Script:
    written, cards = _written(ruleset.rules.name), ruleset.cards.values()
    entries = {card.id: card.rule or _key(card) for card in cards}
    events = {_tag(event): _cue_of(event, "") for event in ruleset.events}
    events |= {_tag(event): _cue_of(event, entries[card.id]) for card in cards for event in card.events}
    prompts = {}
    for kind, asked in ruleset.prompt_kinds.items():
        rule = asked.rule or (entries[ruleset.askers[kind].id] if kind in ruleset.askers else "")
        prompts[kind] = _over(Cue(rule, asked.by, secret=asked.secret, about=asked.about), written.prompts.get(kind))
    kinds: list[Any] = [*ruleset.events, *_parts(ruleset.rules.view)]
    seats = [field for kind in kinds for field in _seats_in(kind)]
    numbers = {"game": ruleset.quoted()} | {card.id: card.quoted() for card in cards}
    added = [verb for verb in ruleset.choices if verb not in ruleset.rules.choices]
    kept = ruleset.in_play(Card).values()
    return replace(
        written,
        rulebook=_rulebook(written.rulebook, ruleset),
        cards=written.cards | {_key(card): entries[card.id] for card in cards},
        kinds=list(dict.fromkeys([*written.kinds, *(card.family for card in cards)])),
        seats=list(dict.fromkeys([*written.seats, "seat", "to", *seats])),
        events=events | written.events,
        prompts=prompts,
        choices={verb: list(names) for verb, names in ruleset.choices.items()} | written.choices,
        verbs={verb: [card.id for card in cards if verb in card.choices] for verb in added},
        numbers={owner: {name: abs(n) for name, n in own.items()} for owner, own in numbers.items() if own},
        changes=[*_changes("game", ruleset), *(change for card in kept for change in _changes(_key(card), card))],
        without=[_key(card) for card in cards if card not in kept],
    )


def _changes(owner: str, numbered: Numbered) -> list[Change]:
    printed = numbers_of(type(numbered))
    return [Change(owner, name, int(printed[name]), n) for name, n in numbered.numbers().items() if n != printed[name]]


@cache
def _written(game: str) -> Script:
    manifest = manifest_of(game)
    with blamed_on("game", game):
        file = manifest.folder / "text" / "script.json"
        written = msgspec.json.decode(source_of(file), type=Script) if file.exists() else Script()
        if written.rulebook:
            return written
        # With no chapters given, they and their rules stand in the order of their words.
        chapters: list[tuple[str, list[str]]] = []
        words = "\n".join(map(source_of, catalogs_of(manifest, "en")))
        for chapter, rule in re.findall(rf"^{game}-(?:chapter-(\w+)|rule-(\w+)) *=", words, re.MULTILINE):
            if chapter:
                chapters.append((chapter, []))
            elif chapters:
                chapters[-1][1].append(rule)
        return replace(written, rulebook=dict(chapters))


def _rulebook(written: dict[str, list[str]], ruleset: Ruleset) -> dict[str, list[str]]:
    """A card stands in its chapter under its rule's number, unless that rule stands elsewhere or it has none."""
    book = {chapter: dict.fromkeys(entries) for chapter, entries in written.items()}
    listed = {entry for entries in written.values() for entry in entries}
    for card in ruleset.in_play(Card).values():
        book.get(card.chapter, {})[_key(card) if card.rule in listed or not card.rule else card.rule] = None
    book.get("options", {}).update(dict.fromkeys(f"option-{name}" for name in ruleset.options.switches()))
    return {chapter: list(entries) for chapter, entries in book.items()}


@cache
def _cue_of(event: type[Event], rule: str) -> Cue:
    secret = next((field.name for field in fields(event) if field.default is None), "")
    causes = [field for field in fields_holding(event, Name) if field != secret and not rule]
    return Cue(rule, by="".join(causes[:1]), secret=secret)


def _over(derived: Cue, written: Cue | None) -> Cue:
    given = msgspec.structs.asdict(written) if written else {}
    return replace(derived, **{name: value for name, value in given.items() if value})


def _parts(hint: object) -> list[type[msgspec.Struct]]:
    """A view, and the structs within it."""
    if isinstance(hint, type) and issubclass(hint, msgspec.Struct):
        return [hint, *(part for field in fields(hint) for part in _parts(field.type))]
    return [part for argument in get_args(hint) for part in _parts(argument)]


@cache
def _seats_in(kind: type[msgspec.Struct]) -> tuple[str, ...]:
    return tuple(fields_holding(kind, Seat))


def _key(card: Card) -> str:
    return f"{card.family}-{card.id}"


def _tag(event: type[Event]) -> str:
    return str(event.__struct_config__.tag)
