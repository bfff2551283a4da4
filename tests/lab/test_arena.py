import json
from functools import partial

import pytest

from nightcoach import new_game
from nightcoach.lab import GameFailed, arena, deals
from tests.lab.bots import Cheat, Dicer, Passer, Rash


def first_looks(game, players, games):
    """The first observation of each bot that the candidate seated."""
    looks = {}

    class Witness(Dicer):
        def choose(self, observation):
            looks.setdefault(self, observation)
            return super().choose(observation)

    arena(game, players, games, Witness, "random", seed=3)
    return list(looks.values())


def test_in_town_the_candidate_takes_every_seat_of_a_deal_in_turn():
    assert [look.seat for look in first_looks("town", 3, 6)] == [0, 1, 2, 0, 1, 2]


def test_in_coach_the_candidate_takes_all_of_one_side_and_then_all_of_the_other():
    looks = first_looks("coach", 5, 2)
    sides = [look.events[look.seat].side for look in looks]
    assert sides in (["order"] * size + ["brotherhood"] * (5 - size) for size in (2, 3))
    assert sorted(look.seat for look in looks) == [0, 1, 2, 3, 4]


@pytest.mark.parametrize(("game", "players", "par"), [("coach", 5, 1 / 2), ("town", 4, 1 / 4)])
def test_deals_are_paired_so_a_bot_scores_exactly_par_against_itself(game, players, par):
    verdict = arena(game, players, 12, "random", "random", seed=1)
    assert verdict.low < verdict.win_rate == verdict.par == par < verdict.high


def test_a_bot_that_throws_every_game_scores_nothing():
    verdict = arena("coach", 6, 20, Rash, Passer, seed=1, options={"fortune_telling": True, "max_turns": 10})
    assert (verdict.win_rate, verdict.truncated) == (0, 0)


def test_par_is_what_the_baseline_scores_and_a_game_cut_off_is_not_won():
    verdict = arena("coach", 4, 4, Passer, Passer, seed=1, options={"max_turns": 5})
    assert (verdict.win_rate, verdict.par, verdict.truncated) == (0, 0, 4)


def test_a_win_alone_counts_for_the_side_in_one_figure_and_for_the_player_in_the_other(monkeypatch):
    hands = [["goblet", "key", "key", "loge"], ["whip"], ["dagger"], ["ring"]]
    professions = ["thug", "priest", "doctor", "duelist"]
    position = {"turn": 0, "sides": ["order", "brotherhood"] * 2, "professions": professions, "hands": hands}
    monkeypatch.setattr(deals, "new_game", partial(new_game, position=position))

    class Loner:
        def choose(self, observation):
            return ("declare_alone",)

    verdict = arena("coach", 4, 2, Loner, Loner, seed=1)
    assert (verdict.win_rate, verdict.par, verdict.player_rate, verdict.player_par) == (0.5, 0.5, 0.25, 0.25)


def test_games_are_rounded_up_to_whole_deals():
    assert arena("town", 3, 4, "random", "random").games == 6


def test_a_failed_game_ends_the_match():
    with pytest.raises(GameFailed, match=r"game 0 failed at seat \d \(Cheat\): IllegalChoice"):
        arena("coach", 4, 4, Cheat, "random", seed=1)


def test_the_command_gives_the_functions_figures(call):
    done = call("arena town --players 2 --games 10 --candidate tests.lab.bots:Passer --baseline random --seed 4 --json")
    verdict = arena("town", 2, 10, Passer, "random", seed=4)
    assert done.status == 0
    for name in ("win_rate", "par", "low", "high"):
        assert json.loads(done.out)[name] == getattr(verdict, name)


def test_the_command_says_who_is_stronger(call):
    line = "arena coach --players 6 --games 60 --seed 1 --option fortune-telling"
    line += " --candidate tests.lab.bots:Rash --baseline random"
    assert "tests.lab.bots:Rash is weaker than random." in call(line).out
    assert "弱于" in call(f"{line} --lang zh").out


def test_the_command_saves_a_failed_game(call, tmp_path):
    done = call("arena coach --players 4 --candidate tests.lab.bots:Cheat --baseline random --seed 1")
    assert done.status == 1
    assert [file.name for file in tmp_path.glob("failed-games/*")] == ["coach-4p-seed1-0.json"]
