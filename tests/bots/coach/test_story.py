"""What the story tells a seat agrees with the real cards, and its arithmetic with a count of its own."""

import re
from collections import Counter

import pytest

import nightcoach
from nightcoach.text import catalog
from nightcoach.text.telling import tell_event
from nightcoach.text.voice import Voice
from tests.bots.coach.play import VARIANTS, table
from tests.bots.playing import finished

NAMES = ["Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ida", "Jo"]
PLUS_ONE = {"dagger", "gloves", "knives", "whip", "thug", "grandmaster", "bodyguard", "duelist"}
OPENED = {"key_bag": "key", "goblet_bag": "goblet"}


@pytest.fixture(scope="module")
def games():
    """Each game's first position, its events with every secret that some seat saw, and its last position."""
    played = []
    for seed in range(24):
        players = 3 + seed % 8
        game = nightcoach.new_game("coach", players, seed, VARIANTS[(seed + seed // 8) % 6] | {"max_turns": 80})
        start = game.position()
        finished(game, table("easy" if seed % 3 == 0 else "normal", players, seed))
        seen = [game.observe(seat).to_json()["events"] for seat in range(players)]
        events = [max(tellings, key=len) for tellings in zip(*seen, strict=True)]
        played.append((start, events, game.position(), game.result, game.options))
    return played


def numbers(words):
    return [int(number) for number in re.findall(r"\d+", words)]


def names(words):
    return [NAMES.index(name) for name in re.findall("|".join(NAMES), words)]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_fights_sum_and_winner_follow_from_what_was_said_in_it(games, language):
    voice, ways = Voice(catalog(language), "coach", NAMES, None), Counter()
    for _, events, *_ in games:
        for event in events:
            match event:
                case {"type": "attacked", "seat": attacker, "target": defender}:
                    backs, used, poisoned = {attacker: attacker, defender: defender}, {}, None
                case {"type": "supported", "seat": seat, "target": target}:
                    backs[seat] = target
                case {"type": "hypnotized", "target": seat}:
                    backs[seat] = None
                case {"type": "used", "seat": seat, "card": card} if card in {"ring", *PLUS_ONE}:
                    used[card] = seat
                case {"type": "poisoned", "target": seat}:
                    poisoned = seat
                case {"type": "fight_decided"}:
                    sums = []
                    for leader in (attacker, defender):
                        party = [leader] if "duelist" in used else [seat for seat in backs if backs[seat] == leader]
                        bonus = sum(seat in party for card, seat in used.items() if card in PLUS_ONE)
                        sums += [1, len(party) - 1, bonus, len(party) + bonus]
                    attack, defence = sums[3], sums[7]
                    winner = used.get("ring") if attack == defence else attacker if attack > defence else defender
                    winner = winner if poisoned is None else poisoned
                    told = tell_event(voice, event)
                    assert (numbers(told.sum), names(told.sum)) == (sums, [attacker, defender])
                    assert names(told.text) == ([] if winner is None else [winner])
                    assert numbers(told.text) == ([attack, defence] if poisoned is None else [])
                    ways[event["by"], "duelist" in used] += 1
    assert set(ways) >= {("strength", True), ("strength", False), ("tie", False), ("ring", False), ("poison", False)}


def test_one_who_follows_the_english_sentences_ends_with_the_real_hands(games):
    say = catalog("en")
    voice = Voice(say, "coach", NAMES, None)
    items = {item for start, *_ in games for item in [*start["pile"], *OPENED]}
    by_name = {say(f"coach-item-{item}.within"): item for item in items}
    card = "(" + "|".join(sorted(by_name, key=len, reverse=True)) + ")"

    for start, events, end, *_ in games:
        hands = dict(zip(NAMES, map(Counter, start["hands"]), strict=False))

        def move(words, giver, taker, hands=hands):
            if giver:
                assert hands[giver][by_name[words]] > 0
                hands[giver][by_name[words]] -= 1
            hands[taker][by_name[words]] += 1

        for event in events:
            told = tell_event(voice, event)
            line = f"{told.text} {told.secret}"
            if found := re.match(rf"(\w+) traded items with (\w+)\. \1 gave {card} and got {card}\.", line):
                move(found[3], found[1], found[2])
                move(found[4], found[2], found[1])
            elif found := re.match(rf"(\w+) took an item from (\w+)\. It was {card}\.", line):
                move(found[3], found[2], found[1])
            elif found := re.match(rf"(\w+) drew .* It was {card}\.", line):
                move(found[2], None, found[1])
            elif found := re.match(rf"(\w+) .*(?:gave|item to|back to) (\w+)\b.* It was {card}\.", line):
                move(found[3], found[1], found[2])
            elif found := re.match(rf"\w+ demanded {card} from (\w+)\. \2 (had it|did not have it)", line):
                assert (hands[found[2]][by_name[found[1]]] > 0) == (found[3] == "had it")
            elif line.startswith("The pile ran out"):
                for hand in hands.values():
                    hand.update({relic: hand.pop(bag, 0) for bag, relic in OPENED.items()})
        assert [sorted(hand.elements()) for hand in hands.values()] == [list(hand) for hand in end["hands"]]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_verdict_counts_the_real_relics_and_names_the_side_that_won(games, language):
    say, counted = catalog(language), 0
    for _, events, end, result, options in games:
        judged = events[-1]
        if judged["type"] != "judged" or judged["claim"] == "declare_alone":
            continue
        words = tell_event(Voice(say, "coach", NAMES, None), judged).text
        assert re.search(say(f"coach-side-{end['sides'][result.winners[0]]}.within") + r"( won\.|获胜。)$", words)
        holders = [*judged["named"], *[judged["seat"]] * (judged["claim"] == "declare")]
        relic = "key" if end["sides"][holders[0]] == "order" else "goblet"
        counts = {relic, f"{relic}_bag"} if options.bags_count_early else {relic}
        if numbers(words):
            held = sum(item in counts for seat in holders for item in end["hands"][seat])
            assert numbers(words) == ([held] if judged["success"] else [held, 3])
            counted += 1
    assert counted > 10
