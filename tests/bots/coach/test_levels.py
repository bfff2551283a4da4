"""What holds for every level: it finishes games, repeats itself, and makes the moves that any player would."""

import pickle
from collections import Counter
from itertools import islice

import pytest

import nightcoach
from nightcoach import make_bot
from nightcoach.games.coach.bots.easy import Easy
from nightcoach.games.coach.bots.hard import Hard
from nightcoach.games.coach.bots.normal import IDEAS, Normal, ideas
from nightcoach.games.coach.bots.reading import Reading
from nightcoach.games.coach.bots.situation import Situation
from nightcoach.games.coach.training.opponents import OPPONENTS, Sleeper
from nightcoach.kernel.observation import Observation
from nightcoach.kernel.ruleset import ruleset_of
from tests.bots.coach.play import REASONS, VARIANTS, answer, pass_rounds, pass_until, position, table
from tests.bots.playing import finished, steps

every_level = pytest.mark.parametrize("level", ["easy", "normal", "hard"])
sound_levels = pytest.mark.parametrize("level", ["normal", "hard"])


def choices(level, observation, times=12):
    return [make_bot(level, seed).choose(observation) for seed in range(times)]


def test_every_kind_of_prompt_is_thought_about():
    printed = ruleset_of("coach")
    assert {*IDEAS, *(kind for kind, card in printed.askers.items() if card.has("ideas"))} == {*printed.prompt_kinds}


@every_level
@pytest.mark.parametrize("players", [3, 6])
def test_a_table_of_bots_ends_in_a_declaration(level, players):
    game = finished(nightcoach.new_game("coach", players, 1, {"max_turns": 300}), table(level, players))
    assert game.result.winners


@every_level
def test_a_bot_chooses_the_same_after_a_journey_to_another_process(level):
    bots, travellers = table(level, 4), table(level, 4)
    for observation, choice in steps(nightcoach.new_game("coach", 4, 2, {"max_turns": 12}), bots):
        seat = observation.seat
        travellers[seat] = pickle.loads(pickle.dumps(travellers[seat]))
        assert travellers[seat].choose(Observation.from_json(observation.to_json())) == choice


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_a_new_bot_can_take_over_at_any_prompt_of_a_wild_game(seed):
    players = 3 + seed % 8
    game = nightcoach.new_game("coach", players, seed, VARIANTS[seed % 6] | {"max_turns": 30})
    wild = table("random", players, seed) if seed % 2 else [OPPONENTS[0](seat) for seat in range(players)]
    for step, (observation, _) in enumerate(steps(game, wild)):
        if len(observation.prompt.choices) > 1 and (step % 3 == 0 or observation.prompt.kind != "support"):
            now = Situation(observation, Reading(observation).catch_up(observation))
            assert all(idea.choice in now.choices and idea.reason in REASONS for idea in ideas(now))
            assert make_bot(("easy", "hard")[step % 2], step).choose(observation) in now.choices


def test_a_bot_that_is_taken_back_in_time_forgets_what_has_not_happened():
    game, bot = position([["whip", "monocle"], ["key"], ["coat", "loge"], ["ring"]]), Normal(0)
    earlier = game.observe(0)
    answer(game, ("offer", 2, "monocle"), ("give", "loge"))
    assert bot.catch_up(game.observe(0)).sides.known.keys() == {0, 2}
    assert bot.catch_up(earlier).sides.known.keys() == {0}


@every_level
def test_a_sure_win_is_taken(level):
    game = position([["key"] * 3, ["whip"], ["ring"], ["coat"]])
    assert set(choices(level, game.observe(0))) == {("declare",)}
    answer(game, ("declare",))
    assert set(choices(level, game.observe(0))) == {("name",)}


@every_level
def test_the_signet_is_used_when_the_side_cannot_win(level):
    game = position([["key", "goblet", "goblet", "loge"], ["whip"], ["ring"], ["coat"]])
    assert set(choices(level, game.observe(0))) == {("declare_alone",)}


@every_level
def test_one_who_is_about_to_win_alone_keeps_what_he_needs(level):
    game = position([["key", "goblet", "goblet", "loge", "monocle"], ["whip"], ["ring", "tome"], ["coat"]])
    answer(game, ("offer", 2, "monocle"), ("give", "ring"), ("offer", 0, "tome"))
    assert set(choices(level, game.observe(0))) <= {("refuse",), ("give", "ring")}


@sound_levels
def test_the_ring_stays_hidden_until_the_fight_stands_tied(level):
    game = position([["ring"], ["whip"], ["key"], ["coat"]], professions=["doctor", "priest", "diplomat", "thug"])
    tied = game.clone()
    answer(game, ("attack", 1), ("abstain",), ("support", "defender"))
    answer(tied, ("attack", 1), ("abstain",), ("abstain",))
    assert set(choices(level, pass_until(game, 0, "powers"))) == {("pass",)}
    assert set(choices(level, pass_until(tied, 0, "powers"))) == {("use", "ring")}


@pytest.mark.parametrize("level", [Easy, Normal, Hard])
def test_the_odds_are_those_of_the_choices_made(level):
    observation = nightcoach.new_game("coach", 6, 4, {"first": 0}).observe(0)
    made = Counter(level(seed).choose(observation) for seed in range(300))
    shares = [made[choice] / 300 for choice in observation.prompt.choices]
    assert level().odds(observation) == pytest.approx(shares, abs=0.08)


@every_level
def test_nobody_declares_on_a_guess(level):
    game = position([["key", "key"], ["whip"], ["key"], ["coat"]], {"fortune_telling": True})
    assert not {("declare",), ("foretell",)} & set(choices(level, game.observe(0), 40))


@sound_levels
def test_the_pearl_is_passed_on_when_it_bars_a_win(level):
    game = position([["key", "key", "key", "pearl"], ["whip"], ["ring"], ["coat"]])
    assert {choice[::2] for choice in choices(level, game.observe(0))} == {("offer", "pearl")}


@every_level
def test_the_drink_counts_for_one_who_knows_that_he_is_alone(level):
    game = position([["whip"], ["goblet", "goblet", "monocle"], ["ring", "dagger"]], turn=1)
    answer(game, ("offer", 0, "monocle"), ("give", "whip"))
    assert ("declare",) not in choices(level, pass_until(game, 1, "turn"))
    answer(game, ("attack", 2), ("support", "attacker"), ("inspect",))
    assert set(choices(level, pass_until(game, 1, "turn"))) == {("declare",)}


@every_level
def test_the_other_sides_relics_are_foretold(level):
    game = position(
        [["monocle", "privilege"], ["goblet"] * 3 + ["whip", "ring"], ["coat"], ["tome"]], {"fortune_telling": True}
    )
    answer(game, ("offer", 1, "monocle"), ("give", "whip"), ("offer", 1, "privilege"), ("give", "ring"))
    pass_until(game, 0, "turn")
    bots = table(level, 4)
    assert finished(game, bots).result.reasons[0] == "declared"


@sound_levels
@pytest.mark.parametrize("seed", [9, 12, 25])
def test_relics_are_drawn_by_tied_fights_when_every_trade_is_refused(level, seed):
    game = nightcoach.new_game("coach", 3 + seed % 3, seed, {"max_turns": 150})
    sides = game.position()["sides"]
    bots = [make_bot(level, seat) if side == "order" else Sleeper(seat) for seat, side in enumerate(sides)]
    assert not finished(game, bots).result.truncated


def knows_his_ally(own, allys):
    game = position([[*own, "monocle"], ["whip"], [*allys, "loge"], ["ring"]])
    answer(game, ("offer", 2, "monocle"), ("give", "loge"))
    return game


@sound_levels
def test_a_known_ally_is_backed(level):
    game = knows_his_ally(["coat"], ["tome"])
    pass_rounds(game)
    answer(game, ("attack", 2))
    assert set(choices(level, pass_until(game, 0, "support"))) == {("support", "defender")}


@sound_levels
def test_an_ally_who_offers_a_relic_is_shown_one_in_return(level):
    game = knows_his_ally(["key"], ["key", "key"])
    answer(game, ("offer", 0, "key"))
    assert set(choices(level, game.observe(0))) == {("give", "key")}


@sound_levels
def test_an_ally_who_has_shown_the_third_relic_is_named(level):
    game, bot = knows_his_ally(["key", "key"], ["key"]), make_bot(level, 1)
    answer(game, ("offer", 0, "key"), ("give", "key"))
    pass_until(game, 0, "turn")
    assert bot.choose(game.observe(0)) == ("declare",)
    answer(game, ("declare",))
    assert bot.choose(game.observe(0)) == ("name", 2)


@sound_levels
def test_the_first_move_cannot_be_foreseen(level):
    moves = Counter(choices(level, nightcoach.new_game("coach", 6, 4, {"first": 0}).observe(0), 30))
    assert len(moves) > 3 and max(moves.values()) <= 15


@pytest.mark.slow
def test_normal_uses_every_card_and_variant():
    printed = ruleset_of("coach")
    cards = {*printed.professions, *printed.effects}
    cards |= {id for id, item in printed.items.items() if item.used_as or item.unrefusable}
    unused = cards - {"poisoner", "hypnotist"}
    unused |= {"poison", "hypnotize", "declare", "declare_alone", "announce", "inspect", "rob", "refuse"}
    for seed in range(24):
        game = nightcoach.new_game("coach", 6, seed, VARIANTS[seed % 6])
        for observation, choice in steps(game, table("normal", 6, seed)):
            if len(observation.prompt.choices) > 1:
                unused -= {choice[0], choice[-1]} if choice[0] in ("use", "offer") else {choice[0]}
        if not unused and seed >= len(VARIANTS):
            break
    assert unused == set()


@pytest.mark.slow
@pytest.mark.parametrize("rival", OPPONENTS)
def test_normal_brings_a_game_to_an_end_against_any_rivals(rival):
    for seed in range(4):
        game = nightcoach.new_game("coach", 4, seed, {"max_turns": 150})
        sides = game.position()["sides"]
        bots = [Normal(seat) if side == "order" else rival(seat) for seat, side in enumerate(sides)]
        assert finished(game, bots).result.winners


@pytest.mark.slow
def test_normal_foretells_and_is_right():
    games = (nightcoach.new_game("coach", 4, seed, {"fortune_telling": True}) for seed in range(60))
    ends = (finished(game, table("normal", 4, seed)).observe(None).events[-1] for seed, game in enumerate(games))
    foretellings = (verdict.success for verdict in ends if verdict.claim == "foretell")
    assert list(islice(foretellings, 3)) == [True] * 3
