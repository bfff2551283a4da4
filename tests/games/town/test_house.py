"""A table's own numbers: each is played as it says, is quoted by the words, and is priced by the bots."""

import random
import re
from functools import cache

import pytest

import nightcoach
from nightcoach.kernel.cards import numbers_of
from nightcoach.kernel.registry import GAMES
from nightcoach.kernel.ruleset import ruleset_of
from nightcoach.lab.checking import findings
from nightcoach.text import LANGUAGES, catalog
from nightcoach.text.rulebook import rulebook
from tests.games.playing import play_out
from tests.games.town.table import town

RULES = GAMES["town"]
BOTH = {"mayors": True, "events": True}
NUMBERS = [(None, name, number) for name, number in numbers_of(RULES.ruleset).items()]
NUMBERS += [(card.id, name, number) for card in RULES.cards for name, number in numbers_of(card).items()]


def house_with(card, name, value):
    return {card: {name: value}} if card else {name: value}


def any_house(seed):
    """One that eight can be dealt from, with each number at a limit, printed, or between."""
    dice = random.Random(seed)
    while True:
        house = {"without": [card.id for card in RULES.cards if not card.needed and dice.random() < 0.15]}
        for card, name, number in NUMBERS:
            value = dice.choice([number.at_least, number.at_most, int(number), int(number), dice.randint(0, 12)])
            if number.at_least <= value <= number.at_most:
                (house.setdefault(card, {}) if card else house)[name] = value
        house["without"] += [card.id for card in RULES.cards if house.get(card.id, {}).get("reputation", 0) < -3]
        try:
            nightcoach.new_game("town", 8, options=BOTH | {"house": house})
        except ValueError:
            continue
        return house


def test_no_change_is_the_printed_game():
    printed = play_out(nightcoach.new_game("town", 4, 5, BOTH)).record()
    for house in ({}, None, {"reputation": 4, "Constable": {" price ": 2}, "without": []}):
        assert play_out(nightcoach.new_game("town", 4, 5, BOTH | {"house": house})).record() == printed


def test_the_deal_follows_the_house_and_so_do_its_record_and_observations():
    house = {"reputation": 5, "first_hand": 4, "hand_limit": 6, "vampire": {"count": 12}, "without": ["flood"]}
    game = nightcoach.new_game("town", 3, 1, {"events": True, "first": 0, "house": house})
    first = nightcoach.watch(game.record(), 1)[3].view
    assert (first.reputation, first.hand_sizes, first.limits, first.deck_size) == ((5,) * 3, (4,) * 3, (6,) * 3, 90)
    assert first.event_deck_size == 19 and "flood" not in game.position()["events"]
    assert game.observe(None).to_json()["options"]["house"] == game.record()["options"]["house"] == house


def test_the_prices_of_the_base_game():
    house = {"refusal": 3, "failed_challenge": 2, "caught": 2, "exposed": 3, "draw": 1}
    assert town("FF", "FF", house=house).play("0 exchange 1", "1 refuse")["reputation"] == [4, 1]
    assert town("FF", "FF", house=house).swap("FF", "FF").play("1 challenge")["reputation"] == [4, 2]
    assert town("VF", "FF", house=house).swap("VF", "FF").play("1 challenge", "0 pay")["reputation"] == [2, 4]
    assert town("I", "V", house=house).play("pass").look()["reputation"] == [4, 1]
    assert town("F", "F", house=house).to_draw().hand(0) == "DF"


def test_a_cards_numbers_build_on_the_rulebooks():
    house = {"failed_challenge": 2, "constable": {"price": 1, "reputation": 1}, "shepherd": {"stakes": 3}}
    constable = town("FF", "FFD", mayors="- constable", house=house).swap("FF", "FF").play("1 challenge")
    assert constable.choices(1) == {"pay", "pay D"} and constable.play("1 pay")["reputation"] == [4, 3]
    shepherd = town("FF", "FF", "F", mayors="shepherd", house=house | {"reputation": 9}).swap("FF", "FF")
    assert shepherd.play("0 vouch", "1 challenge")["reputation"] == [9, 3, 9]
    leader = town("III", "F", mayors="leader", house={"leader": {"raid": 3}}).play("pass", "0 raid 1")
    assert leader.hand(0) == ""
    hypnotist = town("I", "FFV", mayors="- hypnotist", house={"hypnotist": {"alibi": 2}})
    assert "show" in hypnotist.play("pass", "0 investigate 1").choices(1)


@cache
def printed_book(language):
    return rulebook(catalog(language), "town")


@pytest.mark.parametrize(("card", "name", "number"), NUMBERS, ids=[f"{card}.{name}" for card, name, _ in NUMBERS])
def test_every_number_is_quoted_by_the_rulebook(card, name, number):
    changed = ruleset_of("town", {"house": house_with(card, name, number + (1 if number < number.at_most else -1))})
    for language in LANGUAGES:
        assert rulebook(catalog(language).under(changed), "town") != printed_book(language)


def test_a_card_that_is_left_out_leaves_the_rulebook():
    book = rulebook(catalog("en").under(ruleset_of("town", {"house": {"without": ["skeptic", "flood"]}})), "town")
    assert {"M14", "M15", "E13"} & {rule.number for chapter in book for rule in chapter.rules} == {"M14"}


def test_bots_price_by_the_house():
    def answer(price):
        table = town("FFD", "FFD", house={"failed_challenge": price}).swap("FF", "FF")
        return nightcoach.bots.hint(table.game.observe(1)).choice

    assert (answer(0), answer(3)) == (("challenge",), ("trust",))
    others = [card.id for card in RULES.cards if card.family == "mayor" and card.id != "constable"]
    for change, liked in ((0, True), (-5, False)):
        house = {"reputation": 6, "constable": {"reputation": change}, "without": others[:-3]}
        offers = [nightcoach.new_game("town", 2, 0, BOTH | {"house": house}).observe(seat) for seat in (0, 1)]
        assert (("mayor", "constable") in [nightcoach.bots.hint(offer).choice for offer in offers]) == liked


@pytest.mark.parametrize(
    ("house", "why"),
    [
        ([], "house must be a dict"),
        ({"reputaton": 5}, "house has no 'reputaton'; did you mean reputation?"),
        ({"reputation": "5"}, "house.reputation must be a whole number from 1 to 12, not '5'"),
        ({"reputation": True}, "house.reputation must be"),
        ({"hand_limit": 99}, "house.hand_limit must be a whole number from 2 to 10"),
        ({"vampire": 12}, "house.vampire must be a dict"),
        ({"vampire": {"count": 0}}, "house.vampire.count"),
        ({"constable": {"prize": 1}}, "house.constable has no 'prize'; did you mean price?"),
        ({"draw": 1, "Draw": 3}, "gives draw twice"),
        ({"without": "skeptic"}, "house.without must be a list"),
        ({"without": ["sceptic"]}, "did you mean skeptic?"),
        ({"without": ["vampire"]}, "cannot name vampire"),
        ({"reputation": 2}, "house.reputation and house.skeptic.reputation must add up to 1 or more"),
        ({"hand_limit": 2, "black_death": {"limit": -2}}, "house.hand_limit and house.black_death.limit"),
        ({"without": [card.id for card in RULES.cards[4:18]]}, "house.without leaves 6 mayors, too few for 8"),
        ({"first_hand": 10, "defense": {"count": 0}}, "house.first_hand must be at most 8"),
    ],
)
def test_a_wrong_house_is_refused_by_its_key(house, why):
    with pytest.raises(ValueError, match=re.escape(why)):
        nightcoach.new_game("town", 8, options=BOTH | {"house": house})


def test_any_house_keeps_secrets_replays_and_ends():
    for seed in range(12):
        assert list(findings("town", [seed, seed + 100], {"house": any_house(seed)})) == []


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_every_level_plays_any_house_to_its_end(level):
    for seed in range(8):
        game = nightcoach.new_game("town", 2 + seed % 3, seed, BOTH | {"house": any_house(seed), "max_turns": 1000})
        bots = [nightcoach.make_bot(level, seed + seat) for seat in range(game.players)]
        while game.result is None:
            seat = game.prompts[0].seat
            game.answer(seat, bots[seat].choose(game.observe(seat)))
        assert not game.result.truncated
