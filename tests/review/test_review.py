"""The review. Whether its chances and losses are true over many games is for `benchmarks/review.py`."""

import pickle
from functools import cache

import pytest
from msgspec.structs import replace

import nightcoach
from nightcoach.review import can_review, review, rewind
from nightcoach.review.shapes import BLAMED
from tests.games.playing import Table, play_out
from tests.plugins.loading import EXAMPLES, loaded

CLEAN = ["defense", "investigation", "villager", "villager"]
DIRTY = ["defense", "vampire", "vampire", "villager"]
SIDES = ["order", "brotherhood", "order", "brotherhood"]
PROFESSIONS = ["thug", "grandmaster", "bodyguard", "clairvoyant"]


def finished(table):
    game = table.game
    bots = [nightcoach.make_bot("normal", seat) for seat in range(game.players)]
    while game.result is None:
        seat = game.prompts[0].seat
        game.answer(seat, bots[seat].choose(game.observe(seat)))
    return game.record()


def town(hands, *moves, turns=1, **position):
    return finished(Table("town", {"hands": hands, **position}, max_turns=turns).play(*moves))


def coach(hands, *moves, sides=SIDES):
    position = {"sides": sides, "professions": PROFESSIONS, "hands": hands}
    return finished(Table("coach", position, max_turns=1).play(*moves))


@cache
def short_game():
    record = town([DIRTY, CLEAN], turns=4)
    return record, review(record, 0)


def judged(record, seat, kind):
    return next(decision for decision in review(record, seat).decisions if decision.kind == kind)


def test_a_guess_is_judged_alike_whether_it_came_off_or_not():
    def exchange(his_hand, his_pair):
        moves = "0 exchange 1", "1 accept", "0 lay villager villager", f"1 lay {his_pair}", "1 trust", "0 challenge"
        return review(town([CLEAN, his_hand], *moves), 0, limit=3).decisions

    caught, missed = exchange(DIRTY, "vampire vampire"), exchange(CLEAN, "villager villager")
    assert caught[2].choice == ("challenge",)
    assert caught == missed


def test_a_claim_is_judged_alike_whether_it_won_or_lost():
    hands = [["key", "key"], ["dagger"], ["key"], ["gloves"]]
    lucky = review(coach(hands, "0 declare", "0 name 2"), 0)
    unlucky = review(coach(hands, "0 declare", "0 name 2", sides=["order", "order", "brotherhood", "brotherhood"]), 0)
    assert lucky.decisions == unlucky.decisions
    assert (lucky.decisions[0].grade, lucky.decisions[0].reason) == ("blunder", "coach-review-rash")
    assert lucky.summary.skill == unlucky.summary.skill < -0.2
    assert lucky.summary.luck == pytest.approx(unlucky.summary.luck + 1)


def test_it_finds_a_needless_refusal():
    made = review(town([CLEAN, CLEAN], "0 exchange 1", "1 refuse"), 1)
    worst = made.decisions[made.summary.costliest[0]]
    assert (worst.choice, worst.best, worst.grade) == (("refuse",), ("accept",), "blunder")
    assert worst.reason == "town-review-accept"


def test_it_finds_a_sure_win_that_was_let_go():
    missed = judged(coach([["key"] * 3, ["dagger"], ["whip"], ["gloves"]], "0 pass"), 0, "turn")
    assert (missed.best, missed.reason, missed.args) == (("declare",), "coach-review-claim", {"percent": 100})
    assert missed.grade in BLAMED
    assert missed.chance + missed.loss == pytest.approx(1, abs=0.03)


def test_neither_answer_to_a_guessing_game_is_blamed():
    hand = ["defense", "investigation", "vampire", "villager", "villager"]
    pairs = "villager villager", "vampire villager"
    lays = [judged(town([hand, CLEAN], "0 exchange 1", "1 accept", f"0 lay {pair}"), 0, "lay") for pair in pairs]
    assert [lay.grade for lay in lays] == ["mixed", "mixed"]


@pytest.mark.parametrize(("answer", "bluff"), [("trust", "town-review-bluff"), ("challenge", None)])
def test_only_a_vampire_that_got_through_is_a_best_bluff(answer, bluff):
    moves = "0 exchange 1", "1 accept", "0 lay vampire villager", "1 lay villager villager", f"1 {answer}"
    made = review(town([["vampire", "villager", "villager", "villager"], CLEAN], *moves, *["0 trust"] * bool(bluff)), 0)
    assert (made.decisions[1].bluff, made.summary.bluff) == (bluff, bluff and 1)


def test_pieces_make_the_same_review_as_the_whole():
    record, whole = short_game()
    made = review(record, 0, limit=2)
    assert (len(made.decisions), made.total, made.summary) == (2, whole.total, None)
    while not made.summary:
        made = review(record, 0, pickle.loads(pickle.dumps(made)), limit=3)
    assert made == whole


def test_each_decision_can_be_tried_again_from_its_place():
    record, made = short_game()
    assert made.total > 3
    for decision in made.decisions:
        game = rewind(record, decision.input)
        seen = game.observe(0)
        assert (seen.prompt.kind, seen.event_count, game.turns) == (decision.kind, decision.at, decision.turn)
        assert record["inputs"][decision.input] == [0, list(decision.choice)]
        game.answer(0, decision.best)


def test_a_player_who_never_had_a_choice_has_an_empty_review():
    made = review(coach([["key"] * 3, ["dagger"], ["whip"], ["gloves"]], "0 declare", "0 name"), 1)
    assert (made.decisions, made.summary.skill, made.summary.end, made.summary.costliest) == ((), 0, 0, ())


def test_what_cannot_be_reviewed_is_refused_with_the_cause():
    record, made = short_game()
    with pytest.raises(ValueError, match="has not ended"):
        review(nightcoach.new_game("town", 2, 1).record(), 0)
    with pytest.raises(ValueError, match="cannot follow"):
        review(record | {"inputs": record["inputs"][1:]}, 0)
    with pytest.raises(ValueError, match="result is not what"):
        review(record | {"inputs": rewind(record, made.decisions[1].input).record()["inputs"]}, 0)
    with pytest.raises(ValueError, match="seat must be a whole number, from 0 to 1"):
        review(record, 2)
    with pytest.raises(ValueError, match="at most 5000"):
        review(record | {"events": record["events"] * 5000}, 0)
    with pytest.raises(ValueError, match="so_far"):
        review(record, 0, replace(made, seat=1))
    with loaded(EXAMPLES / "liars_dice") as name:
        assert not can_review(name)
        with pytest.raises(ValueError, match="liars_dice has no critic"):
            review(play_out(nightcoach.new_game(name, 2, 1)).record(), 0)
