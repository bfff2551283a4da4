"""Town's story is true: each line of many bot games, held against the real hands and the table as it then stood."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise

import msgspec
import pytest

import nightcoach
from nightcoach.kernel.watching import watch
from nightcoach.text import LANGUAGES, catalog
from nightcoach.text.telling import tell_event, tell_prompt
from nightcoach.text.voice import Voice
from tests.bots.playing import finished
from tests.bots.town.play import EVERYTHING, Wild, odd_game, seated
from tests.games.town.table import town

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Fay", "Gus", "Hal"]
ROUTINE = {"turn_began", "phase_began", "drew", "laid", "exchange_asked", "exchange_accepted", "swapped", "submitted"}


def story(game, language="en"):
    """Each event as a spectator is told it, with the open table before it and after."""
    voice, events = Voice(catalog(language), "town", NAMES, None), msgspec.to_builtins(game.observe(None).events)
    return [
        (now.event, tell_event(voice, events[place], events[:place]), earlier.view, now.view)
        for place, (earlier, now) in enumerate(pairwise(watch(game.record())), 1)
        if now.event.type not in ROUTINE
    ]


@cache
def lines():
    dealt = [nightcoach.new_game("town", 3 + seed % 4, seed, EVERYTHING | {"max_turns": 30}) for seed in range(24)]
    games = [finished(game, seated("normal", game.players, seed)) for seed, game in enumerate(dealt)]
    games += [finished(odd_game(seed), [Wild(seed)] * 8) for seed in range(60)]
    return [line for game in games for line in story(game)]


def of(*types):
    return [line for line in lines() if line[0].type in types]


def numbers(words):
    return [int(number) for number in re.findall(r"\d+", words)]


def test_the_cards_that_are_named_were_really_there():
    for event, told, before, _ in of("shown", "challenged"):
        table = before.exchange
        real = table.cards[event.target == table.b] if table else before.open.hands[event.target]
        assert not Counter(event.cards) - Counter(real)
        assert ("Vampire" in told.text) == ("vampire" in event.cards) == told.text.endswith("!")


def test_a_sum_starts_and_ends_at_the_real_reputation():
    for event, told, before, after in of("reputation_changed"):
        was, now = before.reputation[event.seat], after.reputation[event.seat]
        start, change, *end = numbers(told.sum.partition("Reputation")[2])
        assert (start, end) == (was, [now] if now else [])
        assert now == max(0, start + change if "+" in told.sum else start - change)


def test_a_penalty_is_reckoned_from_the_vampires_that_were_really_found():
    reckoned = Counter()
    for event, told, before, _ in of("charged", "reputation_changed"):
        table = before.exchange
        if event.cause == "caught":
            real, price = table.cards[event.seat == table.b], table.stakes[event.seat == table.a]
        elif event.cause == "investigation":
            real, price = before.investigation.shown, 1
        else:
            continue
        vampires = real.count("vampire")
        found, each, total, *paying = numbers(told.sum.partition("Reputation")[0])
        assert (found, each, total) == (vampires, price, vampires * price)
        if event.type == "reputation_changed":
            paid = total + event.change
            assert paying == ([total, paid, total - paid] if paid else [])
        reckoned[event.cause, vampires, bool(paying)] += 1
    assert {("caught", 1, False), ("caught", 2, True), ("investigation", 2, False)} <= set(reckoned)


def rule_on_the_table(event, table):
    """The rule at work, read from the table and not from the story. None where an event has only one."""
    exchange, mine = table.exchange, getattr(event, "seat", None) == table.turn
    card = table.event if table.in_force else None
    match event.type, getattr(event, "cause", None):
        case ("trusted" | "challenged", _) | (_, "failed_challenge"):
            return "T11" if mine else "T10"
        case _, "caught":
            return "T11" if not mine else "M20" if exchange.vouched else "T10"
        case "took_back", _:
            both_in = table.reputation[exchange.a] and table.reputation[exchange.b]
            return "T6" if not both_in else "T11" if exchange.shown[1] else "T10"
        case "went_out", _:
            return "T15" if table.reputation[event.seat] else "T6"
        case "defended", _:
            bewitched = card == "witchcraft" and table.target == event.seat
            return "M02" if event.card == "villager" else "E09" if bewitched else "T13"
        case "investigated", _ if event.cards:
            return (
                "E09"
                if "defense" in event.cards
                else "M06"
                if event.cards[1:]
                else "E07"
                if card == "crisis"
                else "T12"
            )
        case "shown", _:
            return "E13" if table.investigation.piles else "E08" if mine and card == "vigilance" else "T13"
    return None


def test_each_line_cites_the_rule_that_was_at_work():
    cited = [(told.text, told.rule, rule_on_the_table(event, before)) for event, told, before, _ in lines()]
    assert [line for line in cited if line[2] not in (None, line[1])] == []
    assert {"T6", "T10", "T11", "M02", "M06", "E07", "E08", "E09", "E13"} <= {rule for *_, rule in cited}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_shepherd_who_vouched_for_two_vampires_is_told_why_he_pays_four(language):
    table = town("VVFF", "FFD", mayors="shepherd").swap("VV", "FF").play("0 vouch", "1 challenge")
    asked = tell_prompt(Voice(catalog(language), "town", NAMES, 0), table.game.observe(0).to_json())
    assert (asked.rule, numbers(asked.title), numbers(asked.text)[0]) == ("M20", [4], 2)
    table.play("0 pay F")
    told = {event.type: told for event, told, *_ in story(table.game, language)}
    assert [told[type].rule for type in ("challenged", "charged", "discarded", "reputation_changed")] == [
        "T10",
        *["M20"] * 3,
    ]
    assert numbers(told["reputation_changed"].sum) == [2, 2, 4, 4, 1, 3, 4, 3, 1]


def test_a_sum_quotes_the_events_own_numbers():
    before = [
        {"type": "exchange_asked", "seat": 0, "target": 1},
        {"type": "challenged", "seat": 1, "target": 0, "cards": ["vampire", "vampire"], "vampires": 2},
    ]
    charged = {"type": "charged", "seat": 0, "cause": "caught", "cards": 6, "reputation": 6, "mixed": True}
    assert tell_event(Voice(catalog("en"), "town", NAMES, None), charged, before).sum == "Penalty: 2 Vampires × 3 = 6."


@pytest.mark.parametrize(("language", "gained", "lost"), [("en", "won back", "cost Ann"), ("zh", "回升", "失去")])
def test_any_card_that_gives_reputation_is_told_as_a_gain(language, gained, lost):
    voice = Voice(catalog(language), "town", NAMES, None)
    event = {"type": "reputation_changed", "seat": 0, "reputation": 3, "cause": "nanny"}
    assert gained in tell_event(voice, event | {"change": 1}).text
    assert lost in tell_event(voice, event | {"change": -1}).text
