"""A hint is a legal choice, with a true reason in a whole sentence."""

import re

import pytest

import nightcoach
from nightcoach.bots import hint
from nightcoach.games.town.bots.hints import hint_for
from nightcoach.games.town.bots.levels import Normal
from nightcoach.games.town.bots.situation import Situation
from nightcoach.text import catalog
from nightcoach.text.voice import Voice
from tests.bots.playing import steps
from tests.bots.town.play import OPTIONS, Wild, odd_game, table

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


def sentence(observation, language="en", given=None):
    given, say = given or hint(observation), catalog(language)
    assert given.choice in observation.prompt.choices
    return say(given.reason, **Voice(say, "town", NAMES, observation.seat).variables(given.args))


@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 30), marks=pytest.mark.slow)], ids=["few", "many"])
def test_every_prompt_gets_a_hint_in_both_languages(seeds):
    for seed in seeds:
        dealt = nightcoach.new_game("town", 2 + seed % 3, seed, OPTIONS[seed % 5] | {"max_turns": 6})
        game = dealt if seed % 2 else odd_game(seed, turns=8)
        helpers = [Normal() for _ in range(game.players)]
        for observation, _ in steps(game, [Wild(seed)] * game.players):
            # `hint` would read the whole game again each time.
            given = hint_for(Situation(observation, helpers[observation.seat].catch_up(observation)))
            assert re.fullmatch(r"[A-Z\d][^{}$]*\.", sentence(observation, "en", given))
            assert re.fullmatch(r"[^{}$]*。", sentence(observation, "zh", given))


def test_a_clean_hand_is_told_to_save_its_defense():
    play = table("ifd", "fid").play("0 pass", "0 investigate 1")
    assert hint(play.game.observe(1)).choice == ("submit",)
    assert sentence(play.game.observe(1)) == "You have nothing to hide, so save your Defense."


def test_a_hint_counts_the_vampires_that_a_defense_would_hide():
    play = table("if", "VVdf").play("0 pass", "0 investigate 1")
    assert hint(play.game.observe(1)).choice == ("defend", "defense")
    assert sentence(play.game.observe(1)).startswith("2 of your 4 cards")


def test_a_hint_remembers_who_was_given_a_vampire():
    play = table("VViid", "ffi").play("0 exchange 1", "1 accept", "0 lay vampire vampire")
    play.play("1 lay villager villager", "1 trust", "0 trust")
    assert hint(play.game.observe(0)).choice == ("investigate", 1)
    assert sentence(play.game.observe(0)).startswith("Bo almost surely holds a Vampire")


def test_there_is_no_hint_without_a_prompt():
    with pytest.raises(ValueError, match="seat 1 has no prompt"):
        hint(table("ffid", "ffid").game.observe(1))
