"""The rules as one table plays them: a game, its options, its packs and its changed numbers."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec

from . import checks
from .cards import Card, Numbered, cards_in, numbers_of
from .house import WITHOUT, House, read_house
from .registry import Unavailable, blamed_on, names, pack_named, rules_of

if TYPE_CHECKING:
    from .rules import Options, Rules

C = TypeVar("C", bound=Card)

MOST_PACKS = 20


class Ruleset(Numbered):
    """It is never changed, and equal ones are shared. A game's subclass declares the numbers of its rulebook."""

    def __init__(self, rules: Rules[Any, Any], options: Any, packs: tuple[str, ...], house: House) -> None:
        super().__init__(house)
        self.rules, self.options, self.packs, self.house = rules, options, packs, house
        self.without: frozenset[str] = frozenset(house.get(WITHOUT, ()))
        self.cards: dict[str, Card] = {id: card(self, house.get(id, {})) for id, card in _box(rules, packs).items()}
        """The game's and the packs', by id, with those that are left out."""
        self.askers = {kind: card for card in self.cards.values() for kind in card.prompts}
        """By kind of prompt, the card that asks it."""
        added = [card for pack in packs for card in cards_of_pack(pack)]
        self.prompt_kinds = {**rules.prompt_kinds, **{kind: it for card in added for kind, it in card.prompts.items()}}
        self.choices = {**rules.choices, **{verb: names for card in added for verb, names in card.choices.items()}}
        self.events = tuple(dict.fromkeys([*rules.events, *(event for card in added for event in card.events)]))
        words = [word for card in self.cards.values() for word in (card.id, *card.choices, *card.words)]
        self.words = tuple(dict.fromkeys([*rules.words, *words]))
        """The game's own come first, so that a new card moves none of them."""
        self._written = msgspec.json.encode(_as_options(options, packs, house))
        self.prepare()

    def prepare(self) -> None:
        """For a game to work out, once, whatever follows from its numbers and cards."""

    def check(self, players: int) -> None:
        """For a game to raise `ValueError`, naming the key, if nothing can be dealt to so many players."""

    def in_play(self, family: type[C]) -> dict[str, C]:
        return {id: card for id, card in self.cards.items() if isinstance(card, family) and id not in self.without}

    def written(self) -> dict[str, Any]:
        """As the options of `new_game`. `house` and `packs` are there only when they change something."""
        return msgspec.json.decode(self._written, type=dict)

    def with_options(self, options: Options) -> Ruleset:
        return _shared(self.rules, options, self.packs, msgspec.json.encode(self.house))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ruleset) and self.rules is other.rules and self._written == other._written

    def __hash__(self) -> int:
        return hash(self._written)

    def __reduce__(self) -> tuple[Any, ...]:
        return ruleset_of, (self.rules.name, self.written())

    def __repr__(self) -> str:
        return f"<Ruleset {self.rules.name} {self._written.decode()}>"


def ruleset_of(game: object, options: object = None, players: int | None = None) -> Ruleset:
    """From the options of `new_game`; with none, the printed game. Raises `ValueError`, naming what is wrong."""
    rules = rules_of(game)
    allowed = (*rules.options.__struct_fields__, "house", "packs")
    given = dict(checks.keyed("options", {} if options is None else options, allowed))
    house, packs = given.pop("house", None), _read_packs(rules, given.pop("packs", None))
    house = {} if house is None else _read_house(rules, packs, house)
    return _shared(rules, rules.options.read(given, players or rules.players[-1]), packs, msgspec.json.encode(house))


@cache
def cards_of_pack(name: str) -> tuple[type[Card], ...]:
    """Raises `Unavailable` if the pack is missing, or cannot join its game."""
    pack = pack_named(name)
    with blamed_on("pack", name):
        cards, rules = cards_in(sys.modules[pack.package]), rules_of(pack.game)
        if not cards:
            raise ValueError("it defines no card")
        families = {card.family for card in rules.cards if not card.needed}
        for card in cards:
            if getattr(card, "family", None) not in families:
                raise TypeError(f"{card.__name__} is none of the cards that {pack.game} takes: {', '.join(families)}")
        _check_names(rules, cards)
    return cards


def packs_for(game: str) -> Iterator[str]:
    """Those on this machine that work."""
    for name in names("pack"):
        with suppress(Unavailable):
            if pack_named(name).game == game and cards_of_pack(name):
                yield name


@lru_cache(maxsize=256)
def _shared(rules: Rules[Any, Any], options: Options, packs: tuple[str, ...], house: bytes) -> Ruleset:
    return rules.ruleset(rules, options, packs, msgspec.json.decode(house))


def _as_options(options: Options, packs: tuple[str, ...], house: House) -> dict[str, Any]:
    return msgspec.structs.asdict(options) | ({"house": house} if house else {}) | ({"packs": packs} if packs else {})


def _read_house(rules: Rules[Any, Any], packs: tuple[str, ...], given: object) -> House:
    try:
        return read_house(given, numbers_of(rules.ruleset), _box(rules, packs))
    except checks.Fault as fault:
        key = fault.arguments["key"]
        for pack in packs_for(rules.name):
            if pack not in packs and key not in _box(rules, packs) and key in _box(rules, (pack,)):
                message = f"house names {key}, a card of the pack {pack}, which option packs does not name"
                raise checks.Fault(message, "house_pack", key=key, pack=pack) from None
        raise


def _read_packs(rules: Rules[Any, Any], given: object) -> tuple[str, ...]:
    if given is None:
        return ()
    for name in (listed := checks.listed("option packs", given, 0, MOST_PACKS)):
        if (game := pack_named(name).game) != rules.name:
            raise ValueError(f"option packs names {name}, which is a pack for {game}, not for {rules.name}")
    return tuple(sorted(set(listed)))


@lru_cache(maxsize=64)
def _box(rules: Rules[Any, Any], packs: tuple[str, ...]) -> Mapping[str, type[Card]]:
    added = [card for pack in packs for card in cards_of_pack(pack)]
    try:
        _check_names(rules, added)
    except ValueError as error:
        raise ValueError(f"option packs: {' and '.join(packs)} cannot be played together, since {error}") from None
    return {card.id: card for card in (*rules.cards, *added)}


def _check_names(rules: Rules[Any, Any], added: Iterable[type[Card]]) -> None:
    ids = {WITHOUT, "game", *numbers_of(rules.ruleset), *rules.causes, *(card.id for card in rules.cards)}
    kinds, verbs = set(rules.prompt_kinds), dict(rules.choices)
    events = {event.__struct_config__.tag: event for event in rules.events}
    for card in added:
        taken = [*ids & {card.id}, *kinds & set(card.prompts)]
        taken += [
            event.__name__ for event in card.events if events.setdefault(event.__struct_config__.tag, event) != event
        ]
        taken += [verb for verb, names in card.choices.items() if verbs.setdefault(verb, names) != names]
        if taken:
            raise ValueError(f"{card.__name__} uses the name {taken[0]}, which is taken")
        ids.add(card.id)
        kinds.update(card.prompts)
