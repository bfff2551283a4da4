"""What holds in every game, at every prompt."""

import json
import os
import pickle
import random
import subprocess
import sys
from collections import Counter
from itertools import pairwise

import pytest

import nightcoach
from nightcoach import IllegalChoice, Observation
from nightcoach.kernel.registry import GAMES
from nightcoach.kernel.saving import Journal
from tests.games.playing import every_observation, play_out, random_answers, random_game

pytestmark = pytest.mark.parametrize("name", GAMES)

CARD_PLACES = ("hands", "pile", "professions", "spares", "deck", "graveyard", "laid", "sheltered")
EVENT_PLACES = ("events", "past_events", "lasting")


def all_cards(position):
    def flat(value):
        return [value] if isinstance(value, str) else [card for part in value for card in flat(part)]

    cards = flat([position[key] for key in CARD_PLACES + EVENT_PLACES if key in position])
    return Counter(card.removesuffix("_bag") for card in cards)


def now_and_then(name, seeds, chance=0.06):
    """Games stopped at random prompts."""
    for seed in seeds:
        game, dice = random_game(name, seed), random.Random(seed)
        for _ in random_answers(game, seed):
            if dice.random() < chance:
                yield game
        yield game


def same(one, other):
    return (one.position(), one.prompts, one.asked, one.turns, every_observation(one)) == (
        other.position(),
        other.prompts,
        other.asked,
        other.turns,
        every_observation(other),
    )


def test_cards_are_conserved(name):
    for seed in range(40):
        game = random_game(name, seed)
        cards = all_cards(game.position())
        for _ in random_answers(game, seed):
            assert all_cards(game.position()) == cards
        assert all_cards(game.position()) == cards


def test_a_running_game_has_well_formed_prompts_and_every_kind_occurs(name):
    rules, kinds, events = GAMES[name], set(), set()
    for seed in range(400):
        game = random_game(name, seed, max_turns=60)
        for _ in random_answers(game, seed):
            seats = [prompt.seat for prompt in game.prompts]
            assert game.result is None and len(set(seats)) == len(seats) and set(seats) <= set(game.still_in)
            for prompt in game.prompts:
                kinds.add(prompt.kind)
                assert 0 < len(prompt.choices) == len(set(prompt.choices))
        assert game.result is not None and len(game.result.points) == game.players
        events |= set(map(type, game.observe(None).events))
    assert kinds == set(rules.prompt_kinds)
    assert {event.__name__ for event in set(rules.events) - events} <= {"Deadlocked"}  # It has a test of its own.


def test_every_word_is_in_the_vocabulary_and_a_harmless_answer_is_on_offer(name):
    rules = GAMES[name]
    for game in now_and_then(name, range(60), chance=0.5):
        for prompt in game.prompts:
            assert {word for choice in prompt.choices for word in choice} <= set(rules.words)
            answer = rules.harmless(game.observe(prompt.seat))
            assert answer in prompt.choices or prompt.kind in ("name", "foretell")
            assert answer is None or answer[0] not in ("declare", "declare_alone", "foretell", "use", "poison")
            assert (name, answer) != ("town", ("refuse",))


def test_a_bad_answer_changes_nothing(name):
    for game in now_and_then(name, range(6)):
        before = game.record()
        for seat in [*range(game.players), -1, 99, None, "0", True, 0.0]:
            offered = [choice for p in game.prompts if type(seat) is int and p.seat == seat for choice in p.choices]
            others = [choice for p in game.prompts for choice in p.choices[:2] if choice not in offered]
            longer = [(*choice, None) for choice in offered[:2]]
            floats = [tuple(float(w) if isinstance(w, int) else w for w in c) for c in offered if int in map(type, c)]
            for choice in [*others, *longer, *floats[:2], (), "pass", None, [["pass"]], {"pass"}, 7]:
                with pytest.raises(IllegalChoice):
                    game.answer(seat, choice)
        assert game.record() == before


def test_a_clone_a_replay_and_a_pickle_agree_with_the_original(name):
    for game in now_and_then(name, range(8)):
        assert same(game.clone(), game)
        assert same(nightcoach.replay(json.loads(json.dumps(game.record()))), game)
        assert same(pickle.loads(pickle.dumps(game)), game)


def test_a_clone_that_is_first_used_after_the_game_has_gone_on_is_the_game_as_it_was(name):
    game = random_game(name, 3, max_turns=8)
    kept = [(game.clone().clone(), game.record(), answer) for answer in random_answers(game, 3)]
    for (clone, record, answer), (_, after, _) in pairwise(kept):
        assert clone.clone().record() == record
        clone.answer(*answer)
        assert clone.record() == after


def test_copies_have_the_same_future_and_leave_the_original_alone(name):
    for game in now_and_then(name, range(5), chance=0.02):
        before, observations = game.record(), every_observation(game)
        written = [observation.to_json() for observation in observations]
        ends = [play_out(copy, 1).record() for copy in (game.clone(), game.clone(), nightcoach.replay(before))]
        assert ends[0] == ends[1] == ends[2]
        assert game.record() == before
        assert [observation.to_json() for observation in observations] == written


def test_an_observation_stays_as_it_was_while_the_game_goes_on(name):
    game = random_game(name, 3)
    kept = [(seen := game.observe(seat), seen.to_json()) for seat, _ in random_answers(game, 3)]
    assert all(observation.to_json() == then for observation, then in kept)


def test_an_observation_survives_json_and_pickle_and_gives_any_tail_of_its_events(name):
    for game in now_and_then(name, range(4)):
        for observation in every_observation(game)[-2:]:
            data, events = observation.to_json(), observation.events
            assert json.loads(json.dumps(data)) == data
            assert Observation.from_json(data) == observation == pickle.loads(pickle.dumps(observation))
            for count in (0, 1, len(events) // 2, len(events) - 1, len(events), len(events) + 5):
                assert observation.since(count) == events[count:]


def test_watching_the_events_shows_the_table_as_each_seat_saw_it(name):
    for seed in range(25):
        game = random_game(name, seed)
        eyes = random.Random(seed).choice([*range(game.players), None])
        live = {seen.event_count: seen.view for seen in (game.observe(eyes) for _ in random_answers(game, seed))}
        record = game.record() | {"inputs": []}
        frames = nightcoach.watch(record, eyes)
        assert [frame.event for frame in frames] == game.observe(eyes).events
        assert {count: frames[count - 1].view for count in live} == live
        assert list(map(list, nightcoach.watch(record)[-1].view.open.hands)) == game.position()["hands"]


def test_a_journal_restores_the_game_after_any_answer(name):
    for seed in range(6):
        journal, dice = Journal(random_game(name, seed)), random.Random(seed)
        pages = []
        for _ in random_answers(journal.game, seed):
            pages.append(journal.page())
            if dice.random() < 0.06:
                restored = Journal.restore(pages)
                assert not restored.refused and same(restored.game, journal.game)
        pages.append(journal.page())
        assert Journal.restore(pages).game.record() == journal.game.record()


def test_a_position_starts_a_game_with_the_same_cards(name):
    for seed in range(20):
        game = play_out(random_game(name, seed, max_turns=6), seed)
        if game.result.truncated:
            position = game.position()
            again = nightcoach.new_game(name, position=position, options=game.record()["options"])
            assert all_cards(again.position()) == all_cards(position)
            assert again.position()["turn"] == position["turn"]


def test_max_turns_truncates_with_no_winner(name):
    game = nightcoach.new_game(name, 4, 1, {"max_turns": 3})
    while game.prompts:
        seat = game.prompts[0].seat
        game.answer(seat, game.rules.harmless(game.observe(seat)))
    assert (game.turns, game.result) == (3, nightcoach.Result((), (0, 0, 0, 0), truncated=True))


def test_the_same_seed_gives_the_same_game_in_another_process(name):
    code = f"""
import json
from tests.games.playing import play_out, random_game
print(json.dumps([play_out(random_game({name!r}, seed), seed).record() for seed in range(5)]))
"""
    environment = os.environ | {"PYTHONHASHSEED": "123"}
    printed = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, check=True).stdout
    assert json.loads(printed) == [play_out(random_game(name, seed), seed).record() for seed in range(5)]
