"""A decision in numbers, for the network. No number names a seat, so one network plays at any size of table."""

from __future__ import annotations

from array import array
from collections.abc import Iterable
from functools import cache, lru_cache
from math import log, log1p

import numpy as np

from nightcoach.bots.network import Floats, Layout, Question, named
from nightcoach.kernel.prompts import Choice, Seat

from ..event_cards import EVENT_CARDS
from ..mayors import MAYORS
from ..prompts import VERBS
from ..ruleset import Ruleset
from . import normal
from .hands import KINDS, VAMPIRE, Counts, counts, minus
from .situation import Situation

OPEN_MIND = 3.5
"""How much more loosely than `normal` it chooses, before the network corrects it."""

_PROMPTS = (
    "exchange", "request", "lay", "challenge", "investigate", "defend", "pay", "discard_limit", "event", "elder",
)  # fmt: skip
_MAYORS, _EVENTS = tuple(mayor.id for mayor in MAYORS), tuple(event.id for event in EVENT_CARDS)
_FEARED = ("constable", "lawyer", "hypnotist", "detective", "leader", "father", "shepherd", "gladiator")
"""The mayors whose power touches another's exchange or investigation."""
_VERBS = tuple(verb for verb in VERBS if verb != "mayor")
_HOUSE = ("refusal", "failed_challenge", "caught", "exposed", "draw", "hand_limit")

_STANDING = ("reputation", "last point", "two points", "three points")
_HAND = (
    *(f"{least} {kind}" for kind in KINDS for least in (1, 2, 3)), "size",
    *(f"under {least} townsfolk" for least in (1, 2, 3, 4)),
)  # fmt: skip
RIVAL = (
    *_STANDING, "lead", "size", "two cards", "three cards", *KINDS,
    "clean", "guarded", "armed", "exposed", "broke", "lie", "double lie", "bluffing", "hit",
    "challenges me", "last challenged me", "answers to me", "challenges", "lies", "last lie", "pairs seen",
    "asks", "has seen", "suspects me", "between us", "asked", "caught", *_FEARED,
)  # fmt: skip
LAYOUT = Layout(
    state=(
        *named("prompt", _PROMPTS), *_STANDING, *named("hand", _HAND), *named("laid", KINDS),
        "over limit", "my turn", "made", "free", "second to challenge", "vouched", "my cards shown", "caught",
        "my lies", "my last lie", "my challenges", "my last challenge",
        *named("image", ("vampires", "clean", "guarded", "armed", "broke", "bluffing", "surprise")),
        "spite", "one rival", "two rivals", "many rivals", "weakest rival", "strongest rival", "mean rival",
        "rivals' vampires", "rivals' challenges", "not asked", "vampires to come",
        "villager wanted", "diligence rewarded",
        "banish", "events", *named("house", (*_HOUSE, "vampires", "defenses")),
        *named("mayor", _MAYORS), *named("event", _EVENTS),
    ),
    choice=(
        *named("verb", _VERBS), *named("cards", KINDS), "names a vampire", *named("left", _HAND),
        "behind the best", "worth", "leaning", *named("rival", RIVAL),
    ),
)  # fmt: skip
"""The name of each number, in the order of `_state` and of a row of `question`."""


def packed(numbers: Iterable[float]) -> bytes:
    """Joining bytes is several times as quick as making an array from a list."""
    return array("f", numbers).tobytes()


def unpacked(pieces: Iterable[bytes]) -> Floats:
    return np.frombuffer(b"".join(pieces), np.float32)


def question(now: Situation, worths: list[float]) -> Question:
    """`worths` are `normal`'s."""
    # Softened, so that training tries what `normal` only thinks second best.
    leanings = [-2 * log1p(-leaning / 2) for leaning in normal.leanings(now, worths, OPEN_MIND, OPEN_MIND)]
    best, rows = max(worths), []
    for choice, worth, leaning in zip(now.prompt.choices, worths, leanings, strict=True):
        judged = packed((max(worth - best, -2), _clipped(worth), leaning / 3))
        rows += [_deed(choice, now.hand), judged, rival(now, now.aim(choice))]
    return Question(_state(now), unpacked(rows).reshape(len(worths), -1), np.array(leanings, np.float32))


def rival(now: Situation, seat: Seat) -> bytes:
    if seat not in now.portraits:
        now.portraits[seat] = _rival(now, seat)
    return now.portraits[seat]


def _rival(now: Situation, seat: Seat) -> bytes:
    view, memory, me, reading = now.view, now.memory, now.me, now.memory.readings[seat]
    odds, habits, size, points = reading.odds, memory.habits[seat], reading.size, view.reputation[seat]
    suspects, (lie, double) = memory.suspects_me(seat), memory.lies(seat, me)
    challenges, away = habits.challenges_me(points, suspects), (seat - me) % now.players
    between = sum([(other - me) % now.players < away for other in now.rivals])
    numbers = [
        _clipped((points - view.reputation[me]) / 2),
        min(size / 2 - 2, 3), size <= 2, size <= 3,
        odds.defenses - 1.5, odds.investigations - 1.5, odds.vampires - 0.7, odds.villagers - 0.7,
        2 * odds.clean - 1, 2 * odds.guarded - 1, 2 * odds.armed - 1, 4 * odds.exposed, 3 * odds.broke,
        4 * lie - 1.5, 3 * lie * double, 4 * reading.bluffing() - 2, 3 * now.hit(seat),
        4 * challenges.rate - 1.5, challenges.last, min(challenges.times, 8) / 4 - 1, 4 * habits.challenges.rate - 1.5,
        4 * habits.lies.rate - 1.2, habits.lies.last, min(habits.lies.times, 8) / 4 - 1, 3 * habits.asks.rate - 2,
        min(memory.exposure[seat], 2), suspects, between / 3, seat in view.asked, memory.caught == seat,
    ]  # fmt: skip
    return _standing(points) + packed(numbers) + _one_of(_FEARED, view.mayors[seat])


def _state(now: Situation) -> Floats:
    view, memory, me, table, rivals = now.view, now.memory, now.me, now.view.exchange, now.rivals
    mine, image = memory.habits[me], memory.count.everyone[me]
    seeming, reputations = image.odds, [view.reputation[seat] for seat in rivals]
    second = table is not None and table.a == me
    numbers = [
        *now.laid,
        min((sum(now.hand) - now.outlook.limit) / 2, 3), view.turn == me, view.made / 2, view.free,
        second, bool(table and table.vouched), bool(table and table.shown[not second]), memory.caught == me,
        4 * mine.lies.rate - 1.2, mine.lies.last, 4 * mine.challenges.rate - 1.5, mine.challenges.last,
        seeming.vampires - 0.7, 2 * seeming.clean - 1, 2 * seeming.guarded - 1, 2 * seeming.armed - 1,
        3 * seeming.broke, 4 * image.bluffing() - 2, now.hand[VAMPIRE] - seeming.vampires,
        2 * now.spite - 1, len(rivals) == 1, len(rivals) == 2, len(rivals) > 3,
        min(reputations) / 2 - 1, max(reputations) / 2 - 1.5, sum(reputations) * now.spite / 2 - 1.5,
        sum([now.odds(seat).vampires for seat in rivals]) * now.spite - 0.7,
        sum(map(now.challenges, rivals)) * now.spite * 4 - 1.5,
        sum([seat not in view.asked for seat in rivals]) / 3,
        min(3, 10 * memory.count.vampires_to_come() / max(view.deck_size, 1)) - 1,
        now.outlook.harvest, any(event.diligence(now)[0] for event in now.lasting),
    ]  # fmt: skip
    pieces = (
        _one_of(_PROMPTS, now.prompt.kind), _standing(view.reputation[me]), _hand(now.hand), packed(numbers),
        _house(now.ruleset), _one_of(_MAYORS, view.mayors[me]),
        _one_of(_EVENTS, view.event if now.prompt.kind == "event" else now.event.id),
    )  # fmt: skip
    return unpacked(pieces)


@lru_cache(maxsize=64)
def _house(ruleset: Ruleset) -> bytes:
    """A number that is as printed gives 0."""
    changes = [_clipped(getattr(ruleset, name) - getattr(Ruleset, name)) for name in _HOUSE]
    shares = [(ruleset.counts[kind] + 1) / (len(ruleset.box) + 10) for kind in ("vampire", "defense")]
    plenty = [_clipped(2 * log(share / printed)) for share, printed in zip(shares, (11 / 110, 31 / 110), strict=True)]
    return packed([ruleset.options.banish_vampires, ruleset.options.events, *changes, *plenty])


@lru_cache(maxsize=1 << 14)
def _deed(choice: Choice, hand: Counts) -> bytes:
    """The verb, the cards that it names, and the hand that is left without them."""
    cards = counts(choice[2:] if choice[0] == "condemn" else choice)
    return _one_of(_VERBS, choice[0]) + packed((*cards, cards[VAMPIRE] > 0)) + _hand(minus(hand, cards))


@lru_cache(maxsize=1 << 12)
def _hand(hand: Counts) -> bytes:
    townsfolk = sum(hand) - hand[VAMPIRE]
    steps = [(hand[kind] >= least) - 0.3 for kind in range(len(KINDS)) for least in (1, 2, 3)]
    return packed((*steps, min(sum(hand) / 2 - 2, 3), *(townsfolk < least for least in (1, 2, 3, 4))))


@cache
def _standing(reputation: int) -> bytes:
    return packed((min(reputation / 2 - 1.5, 3), reputation <= 1, reputation <= 2, reputation <= 3))


@cache
def _one_of(words: tuple[str, ...], word: str | None) -> bytes:
    return packed([word == other for other in words])


def _clipped(number: float) -> float:
    return -2.0 if number < -2 else 2.0 if number > 2 else number
