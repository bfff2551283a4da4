"""The example pack and game keep all that ours keep."""

import pickle
from collections import Counter

import pytest

import nightcoach
from nightcoach import bots
from nightcoach.bots import LEVELS
from nightcoach.games.town.bots.hands import counts, hands_of
from nightcoach.games.town.bots.memory import Memory
from nightcoach.lab.checking import findings
from nightcoach.text import LANGUAGES, catalog
from nightcoach.text.rulebook import rulebook
from nightcoach.text.voice import Voice
from tests.games.playing import play_out, random_answers
from tests.games.town.table import town

PRINTED = ["architect", "lawyer", "nanny", "elder", "leader", "detective", "prophet", "piper", "keeper", "constable"]
PRINTED += ["pastor", "skeptic", "spy", "father", "agent", "sickness", "chaos", "crisis", "unrest", "flood", "ball"]


def test_the_pack_keeps_secrets_replays_and_has_its_words(market):
    assert list(findings("town", range(60), market | {"house": {"without": PRINTED}})) == []


def test_the_game_keeps_secrets_replays_and_has_its_words(dice):
    assert list(findings(dice, range(30))) == []


def test_a_table_without_the_pack_is_as_it_was(market):
    printed = {"mayors": True, "events": True}
    assert nightcoach.new_game("town", 4, 1, printed).ruleset.words == nightcoach.new_game("town", 4).ruleset.words
    assert "packs" not in play_out(nightcoach.new_game("town", 4, 1, printed | {"packs": []})).record()["options"]
    with pytest.raises(ValueError, match="mayors"):
        nightcoach.new_game("town", position={"hands": [[], []], "mayors": ["gambler", None]})


@pytest.mark.parametrize("level", [level for level in LEVELS if level != "expert"])
def test_every_level_plays_the_packs_cards_to_the_end(market, level):
    met = Counter()
    for seed in range(5):
        game = nightcoach.new_game("town", 8, seed, market | {"house": {"without": PRINTED, "reputation": 2}})
        players = [nightcoach.make_bot(level, seed + seat) for seat in range(8)]
        while game.result is None:
            seen = game.observe(game.prompts[0].seat)
            if seen.prompt.kind in ("gambler", "target_pickpocket") and level == "normal":
                hint = bots.hint(seen)
                say = catalog("zh").under(game.ruleset)
                assert say(hint.reason, **Voice(say, "town", "ABCDEFGH", seen.seat).variables(hint.args))
            met[seen.prompt.kind] += 1
            game.answer(seen.seat, players[seen.seat].choose(seen))
    assert met["gambler"] and met["target_pickpocket"]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_calls_the_likeliest_card_unless_a_miss_would_cost_reputation(market, level):
    def answer(hand, house):
        table = town(hand, "FF", mayors="gambler", more={"deck": None}, packs=market["packs"], house=house)
        return nightcoach.make_bot(level, 0).choose(table.game.observe(0))

    assert answer("FF", {"investigation": {"count": 80}, "defense": {"count": 0}}) == ("call", "investigation")
    assert answer("", {}) == ("pass",)


def test_what_a_packs_card_sees_and_moves_is_never_ruled_out_by_the_bots(market):
    moved = 0
    for seed in range(12):
        game = nightcoach.new_game("town", 4, seed, market | {"house": {"without": PRINTED, "reputation": 8}})
        memories = {seat: Memory(game.observe(seat)) for seat in (0, None)}
        for _ in random_answers(game, seed):
            truth = game.position()
            for seat, memory in memories.items():
                memory.catch_up(game.observe(seat))
                for other, reading in memory.readings.items():
                    hand = counts((*truth["hands"][other], *truth["laid"][other]))
                    assert reading.by_hand()[hands_of(reading.size).row[hand]] > 0
        moved += sum(event.type == "robbed" for event in game.observe(None).events)
    assert moved > 3


def test_the_eavesdropper_alone_sees_a_laid_card_and_her_bot_believes_it(market):
    table = town("FFD", "VVF", "F", mayors="eavesdropper", packs=market["packs"]).swap("FF", "VV")
    assert table.who_saw("overheard", "card") == {0: "vampire"}
    assert bots.beliefs(table.game.observe(0)).vampires[1][0] == 0 < bots.beliefs(table.game.observe(2)).vampires[1][0]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rulebook_holds_the_packs_cards_with_their_numbers(market, language):
    game = nightcoach.new_game("town", 2, options=market | {"house": {"innkeeper": {"limit": 4}}})
    say = catalog(language).under(game.ruleset)
    rules = {rule.title: rule for chapter in rulebook(say, "town") for rule in chapter.rules}
    [innkeeper] = [rule for title, rule in rules.items() if title.startswith(say("town-mayor-innkeeper"))]
    assert "4" in innkeeper.paragraphs[0] and "5" in innkeeper.paragraphs[1]
    assert say("town-event-pickpocket") in rules


def test_a_record_keeps_the_packs_cards_and_numbers_of_its_day(market):
    then = {"gambler": {"prize": 4, "reputation": 2}, "without": ["innkeeper", *PRINTED]}
    game = play_out(nightcoach.new_game("town", 6, 3, market | {"house": then}), 3)
    record = game.record()
    # As if the pack had printed those numbers, and had no Innkeeper yet.
    record["options"]["house"] = {"without": PRINTED}
    del record["pack_cards"]["innkeeper"]
    assert nightcoach.replay(record).position() == game.position()
    assert pickle.loads(pickle.dumps(game)).ruleset == game.ruleset


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_a_game_that_has_no_bots(dice, level):
    game, bot = nightcoach.new_game(dice, 3, 1, {"house": {"dice": 1}}), nightcoach.make_bot(level, 1)
    while game.result is None:
        game.answer(game.prompts[0].seat, bot.choose(game.observe(game.prompts[0].seat)))
    assert game.still_in == game.result.winners


def test_a_game_with_no_positions_says_so(dice):
    with pytest.raises(ValueError, match="can only be dealt"):
        nightcoach.new_game(dice, position={"hands": [[], []]})
