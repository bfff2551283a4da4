"""Each number that a table changes does what it says, and no ruleset breaks what holds in every game."""

import re
from functools import cache

import pytest

import nightcoach
from nightcoach.kernel.cards import numbers_of
from nightcoach.kernel.ruleset import ruleset_of
from nightcoach.text import catalog
from nightcoach.text.rulebook import rulebook
from tests.games import test_properties, test_secrecy
from tests.games.coach.houses import highway, house_game
from tests.games.coach.table import coach
from tests.games.playing import random_answers

PRINTED = ruleset_of("coach")


def dealt(players, **house):
    return nightcoach.new_game("coach", players, 1, {"house": house})


def decided(table):
    return table.seen(None, "fight_decided")[-1]


def test_copies_are_added_and_cards_are_left_out():
    deal = dealt(5, key={"count": 5}, dagger={"count": 2}, whip={"count": 0}, without=["loge", "priest"]).position()
    items = sum(deal["hands"], deal["pile"])
    assert [items.count(item) for item in ("key", "goblet", "dagger", "whip", "loge")] == [5, 3, 2, 0, 0]
    assert {*deal["professions"], *deal["spares"]} == PRINTED.professions.keys() - {"priest"}


def test_the_coat_is_out_when_no_profession_is_spare():
    assert "coat" in dealt(8, without=["thug"]).position()["pile"]
    assert "coat" not in dealt(9, without=["thug"]).position()["pile"]


@pytest.mark.parametrize(
    ("players", "house", "first_hand", "limit"),
    [
        (5, {"first_hand": 3, "hand_limit": 7}, 3, 7),
        (4, {"hand_limit": 7}, 1, 8),
        (4, {"extra_room_at_4": 2}, 1, 7),
        (3, {"first_hand": 2, "extra_room_at_3": 2}, 3, 7),
        (3, {"extra_cards_at_3": 0}, 1, 8),
    ],
)
def test_first_hands_and_hand_limits(players, house, first_hand, limit):
    view = dealt(players, **house).observe(0).view
    assert (set(view.hand_sizes), view.hand_limit) == ({first_hand}, limit)


def test_a_deal_that_leaves_no_pile_has_opened_the_bags():
    deal = nightcoach.new_game("coach", 8, 1, {"basic": True, "house": {"first_hand": 2}}).position()
    assert (deal["pile"], sum(hand.count("key") for hand in deal["hands"])) == ([], 4)


def test_a_gift_is_due_at_the_tables_own_limit():
    house = {"hand_limit": 4, "without": ["coat"]}
    table = coach("key_bag key key whip", "ring", "dagger", "gloves", "knives", house=house)
    table.play("0 attack 1", "2 abstain", "3 abstain", "4 abstain", "pass")
    assert table.asked == ("gift", [0])


def test_strengths_support_and_bonuses():
    house = {"attacker_strength": 0, "defender_strength": 4, "support": 2, "dagger": {"bonus": 3}, "thug": {"bonus": 2}}
    table = coach("dagger", "key", "goblet", jobs="thug diplomat clairvoyant", house=house)
    table.play("0 attack 1", "2 support attacker", "0 use dagger")
    assert table.game.observe(None).view.fight.strengths == (5, 4)
    table.play("0 use thug")
    result = decided(table)
    assert (result.strengths, result.supporters, result.bonuses, result.winner) == ((7, 4), (1, 0), (5, 0), 0)


def test_each_copy_is_used_once():
    house = {"dagger": {"count": 2}}
    table = coach("dagger dagger", "key", "goblet", jobs="diplomat thug clairvoyant", house=house)
    table.play("0 attack 1", "2 abstain", "0 use dagger", "0 use dagger")
    assert decided(table).strengths == (3, 1)


def test_two_rings_leave_a_tie():
    table = coach("ring", "ring", "goblet", jobs="diplomat thug clairvoyant", house={"ring": {"count": 2}})
    table.play("0 attack 1", "2 abstain", "0 use ring", "1 use ring")
    assert (decided(table).by, decided(table).winner) == ("tie", None)


@pytest.mark.parametrize(("price", "kept"), [(0, 3), (2, 1), (3, 1)])
def test_the_priests_price(price, kept):
    table = coach("key key key", "whip", "ring", jobs="thug diplomat priest", house={"priest": {"price": price}})
    table.play("0 attack 1", "2 use priest")
    assert (len(table["hands"][0]), len(table["hands"][2]), table["turn"]) == (kept, 4 - kept, 1)


def test_nobody_is_asked_for_a_profession_that_is_left_out():
    house = {"without": ["priest", "doctor", "hypnotist"]}
    table = coach("key", "whip", "ring", house=house, forced=False).play("0 attack 1", "2 abstain", "pass")
    assert table.asked == ("turn", [1])


def test_the_clairvoyant_stacks_one_card():
    table = coach("key", "whip", "ring", jobs="clairvoyant thug priest", house={"clairvoyant": {"cards": 1}})
    assert table.play("0 use clairvoyant").choices(0) == {"stack loge", "stack tome"}


def test_a_diplomat_with_nothing_but_bags_cannot_demand_a_third():
    house = {"key_bag": {"count": 2}}
    table = coach("key_bag goblet_bag", "key_bag", "ring", jobs="diplomat thug priest", house=house)
    assert not any("bag" in choice for choice in table.play("0 use diplomat").choices(0))


@pytest.mark.parametrize(("needed", "winners"), [(2, (0, 2)), (4, (1, 3))])
def test_relics_needed(needed, winners):
    table = coach("key key", "whip", "key", "ring", house={"relics_needed": needed}).play("0 declare")
    assert max(len(choice.split()) - 1 for choice in table.choices(0)) == min(needed, 3)
    assert table.play("0 name" if needed == 2 else "0 name 2").game.result.winners == winners


@pytest.mark.parametrize(("drink", "sides", "winners"), [(1, "obb", (1, 2)), (2, "obb", (0,)), (2, "obo", (1,))])
def test_the_drink_counts_as_the_tables_number_and_only_for_the_smaller_side(drink, sides, winners):
    table = coach("key", "goblet", "ring", sides=sides, house={"drink": drink})
    assert table.play("0 declare", "0 name").game.result.winners == winners


def test_the_signets_relics_and_points():
    table = coach("loge key goblet", "whip", "ring", pile="tome", house={"loge": {"relics": 2, "points": 9}})
    assert table.play("0 declare_alone").game.result.points == (9, 0, 0)


def test_points():
    house = {"points_declared_with_all": 10, "points_declared": 9, "points_ally_with_relic": 8, "points_ally": 7}
    house["points_enemy_erred"] = 6

    def points(own, allys, names):
        table = coach(own, "whip", allys, "ring", "dagger", house=house)
        return table.play("0 declare", names).game.result.points

    assert points("key key key", "gloves", "0 name") == (10, 0, 7, 0, 7)
    assert points("key key", "key", "0 name 2") == (9, 0, 8, 0, 7)
    assert points("key key", "key", "0 name") == (0, 6, 0, 6, 0)


@pytest.mark.parametrize(
    ("players", "house", "said"),
    [
        (10, {"without": ["thug"]}, "house.without leaves 9 professions"),
        (5, {"without": ["key"]}, "house.without cannot name key"),
        (5, {"hand_limit": 4}, "house.hand_limit must be from 5 to 10"),
        (3, {"key": {"count": 6}, "goblet": {"count": 6}}, "house.hand_limit must be from 6 to 10"),
        (9, {"first_hand": 2}, "house.first_hand must be 1 here"),
        (3, {"extra_cards_at_3": 0, "key_bag": {"count": 2}, "goblet_bag": {"count": 2}}, "first_hand must be from 2"),
        (5, {"relics_needed": 5}, "house.relics_needed must be from 2 to 4"),
        (5, {"goblet": {"count": 1}}, "house.relics_needed must be 2 here: with house.goblet.count"),
        (5, {"goblet": {"count": 1}, "without": ["goblet_bag"]}, "house.relics_needed has no value"),
        (3, {"attacker_strength": 3, "without": ["key_bag", "goblet_bag"]}, "house.attacker_strength must be 1"),
    ],
)
def test_what_cannot_be_played_is_refused_by_its_key(players, house, said):
    with pytest.raises(ValueError, match=re.escape(said)):
        dealt(players, **house)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_rulebook_changes_with_every_number(language):
    def book(house):
        return rulebook(catalog(language).under(ruleset_of("coach", {"house": house})), "coach")

    def changes(owner):
        return [{name: n + 1 if n < n.at_most else n - 1} for name, n in numbers_of(type(owner)).items()]

    houses = changes(PRINTED) + [{id: change} for id, card in PRINTED.cards.items() for change in changes(card)]
    printed = book({})
    assert [house for house in houses if book(house) == printed] == []


@cache
def start(seed, max_turns):
    return house_game(seed, max_turns, highway() if seed % 2 else ())


@pytest.mark.parametrize(
    "check",
    [
        test_properties.test_cards_are_conserved,
        test_properties.test_a_clone_a_replay_and_a_pickle_agree_with_the_original,
        test_properties.test_an_observation_survives_json_and_pickle_and_gives_any_tail_of_its_events,
        test_properties.test_watching_the_events_shows_the_table_as_each_seat_saw_it,
        test_properties.test_a_journal_restores_the_game_after_any_answer,
        test_properties.test_a_position_starts_a_game_with_the_same_cards,
        test_secrecy.test_a_secret_shows_only_where_the_rules_show_it,
        test_secrecy.test_only_seats_that_an_event_names_are_told_its_secret,
    ],
)
def test_what_holds_in_every_game_holds_under_any_ruleset(check, monkeypatch):
    for module in (test_properties, test_secrecy):
        monkeypatch.setattr(module, "random_game", lambda name, seed, max_turns=25: start(seed, max_turns).clone())
    monkeypatch.setitem(
        test_secrecy.TELLS, "coach", test_secrecy.TELLS["coach"] | {"peeked": "seat", "switched": "seat target"}
    )
    check("coach")


def test_under_any_ruleset_prompts_are_small_and_hands_within_their_limit():
    for seed in range(60):
        game = start(seed, 25).clone()
        for _ in random_answers(game, seed):
            for prompt in game.prompts:
                assert 0 < len(prompt.choices) == len(set(prompt.choices)) <= 512
            if game.prompts[0].kind == "turn":
                view = game.observe(None).view
                assert 1 <= min(view.hand_sizes) <= max(view.hand_sizes) <= view.hand_limit
