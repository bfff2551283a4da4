"""A hint is a legal choice, with a true reason in a whole sentence."""

import re

import pytest

import nightcoach
from nightcoach.bots import hint
from nightcoach.text import catalog
from nightcoach.text.voice import Voice
from tests.bots.coach.play import REASONS, VARIANTS, answer, pass_rounds, pass_until, position, table
from tests.bots.playing import steps

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo"]


def sentence(observation, language="en", given=None):
    given, say = given or hint(observation), catalog(language)
    assert given.choice in observation.prompt.choices
    return say(given.reason, **Voice(say, "coach", NAMES, observation.seat).variables(given.args))


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_reason_has_its_words(language):
    arguments = {
        "seat": 1,
        "item": "key",
        "ground": "backed",
        "count": 3,
        "relic": "key",
        "holds": "sure",
        "percent": 90,
    }
    say = catalog(language)
    for reason in REASONS:
        assert say(f"coach-hint-{reason}", **Voice(say, "coach", NAMES, 0).variables(arguments))[-1] in ".。"


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_every_prompt_of_a_game_gets_a_hint(seed):
    players = 3 + seed % 3
    for observation, _ in steps(nightcoach.new_game("coach", players, seed, VARIANTS[seed]), table("easy", players)):
        given = hint(observation)
        assert re.fullmatch(r"[A-Z].*\.", sentence(observation, "en", given))
        assert sentence(observation, "zh", given).endswith("。")


def test_a_hint_tells_what_you_saw_of_a_player_and_what_he_holds():
    game = position([["dagger", "ring", "key", "monocle"], ["gloves"], ["whip"], ["coat", "tome"]])
    answer(game, ("offer", 3, "monocle"), ("give", "tome"))
    pass_until(game, 3, "turn")
    answer(game, ("attack", 0), ("support", "attacker"), ("abstain",), ("rob",), ("take", "key"))
    assert sentence(pass_until(game, 0, "turn")).startswith(
        "You have seen that Di is on the other side. You know that Di holds a Key."
    )


def test_a_hint_counts_how_often_he_backed_you():
    game = position([["whip"], ["key"], ["monocle"], ["ring"], ["coat"], ["tome"]], turn=2)
    answer(game, ("offer", 0, "monocle"), ("give", "whip"))
    pass_rounds(game)
    for _ in range(2):
        pass_until(game, 0, "turn")
        answer(game, ("attack", 1), ("support", "attacker"), ("support", "defender"), ("abstain",), ("abstain",))
    pass_until(game, 2, "turn")
    answer(game, ("attack", 4))
    observation = pass_until(game, 0, "support")
    assert hint(observation).choice == ("support", "attacker")
    assert sentence(observation).startswith("Cy backed you twice, and is probably an ally.")
    assert sentence(observation, "zh").startswith("Cy支持过你两次，多半是自己人。")


@pytest.mark.parametrize("players", [3, 4, 6])
def test_no_conduct_is_cited_before_anybody_has_done_anything(players):
    games = [nightcoach.new_game("coach", players, seed, {"first": 0}) for seed in range(8)]
    assert {hint(game.observe(0)).args.get("ground", "unknown") for game in games} == {"unknown"}


def test_a_sure_declaration_is_called_sure():
    assert "100%" in sentence(position([["key"] * 3, ["whip"], ["ring"], ["coat"]]).observe(0))
