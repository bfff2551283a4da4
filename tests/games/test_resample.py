"""`Game.resample`: worlds that look the same to one seat, could have come about, and owe nothing to the truth."""

import pickle
import random
from collections import Counter
from dataclasses import replace

import pytest
from msgspec.structs import astuple

import nightcoach
from nightcoach.kernel import registry, resampling
from nightcoach.kernel.chance import Shuffle
from nightcoach.kernel.events import whole
from nightcoach.kernel.machine import Machine
from nightcoach.kernel.terms import Terms
from tests.games.coach.houses import highway, house_game
from tests.games.playing import Table, every_observation, play_out, random_answers, random_game
from tests.games.town.test_house import any_house
from tests.plugins.loading import EXAMPLES, loaded

# So few cards that the deck is shuffled again, and hands fill with vampires.
LEAN = {
    "reputation": 8,
    "vampire": {"count": 18},
    "villager": {"count": 5},
    "defense": {"count": 5},
    "investigation": {"count": 10},
    "elder": {"events_seen": 4},
    "bad_press": {"cards": 3},
    "chaos": {"cards": 2},
}

OVERRUN = {"reputation": 12, "refusal": 0, "first_hand": 2, "hand_limit": 3, "draw": 1} | {
    kind: {"count": count} for kind, count in {"vampire": 20, "villager": 0, "defense": 0, "investigation": 10}.items()
}


@pytest.fixture(scope="module", autouse=True)
def examples():
    with loaded(EXAMPLES / "night_market"), loaded(EXAMPLES / "liars_dice"):
        yield


def town_game(seed, max_turns, **options):
    options |= {"mayors": True, "events": True, "banish_vampires": seed % 3 == 2, "max_turns": max_turns}
    return nightcoach.new_game("town", 2 + seed % 5, seed, options)


TABLES = {
    "coach": lambda seed, turns: random_game("coach", seed, turns),
    "coach-house": lambda seed, turns: house_game(seed, turns),
    "coach-pack": lambda seed, turns: house_game(seed, turns, highway()),
    "town": lambda seed, turns: random_game("town", seed, turns),
    "town-house": lambda seed, turns: town_game(seed, turns, house=LEAN),
    "town-deadlock": lambda seed, turns: nightcoach.new_game("town", 2, seed, {"max_turns": turns, "house": OVERRUN}),
    "town-any-house": lambda seed, turns: town_game(seed, turns, house=any_house(seed)),
    "town-pack": lambda seed, turns: town_game(seed, turns, packs=["night_market"]),
}


def moments(game, seed, share):
    """Plays it out, and halts at the first prompt of each kind and at some others. Gives a seat to be."""
    dice, met = random.Random(seed), set()
    for _ in random_answers(game, seed):
        kind = game.prompts[0].kind
        if kind not in met or dice.random() < share:
            met.add(kind)
            yield dice.choice([None, *range(game.players)])


def cards(game):
    at = game.position()
    if game.name == "coach":
        return game.ruleset.opened(sum(at["hands"], at["pile"])), sorted(at["professions"] + at["spares"])
    heaps = [*at["hands"], *at["laid"], at["deck"], at["graveyard"], at["sheltered"]]
    return Counter(sum(heaps, at["events"] + at["past_events"] + at["lasting"]))


def shuffles_in(story, chance):
    """The orders that the story tells of, made up to all the cards that are shuffled."""
    events = [whole(entry) for entry in story]
    if events[0].type == "stacked":
        drawn = []
        for event in events[1:]:
            if event.type == "saw_pile":
                break
            if event.type in ("drew", "peeked") and drawn[-1:] != [("peeked", event.item)]:
                drawn.append((event.type, event.item))
            elif event.type == "drew":
                drawn[-1] = ("drew", event.item)
        tops = [[item for _, item in drawn][events[0].count :]]
    elif events[0].type in ("reshuffled", "events_shuffled"):
        tops = [astuple(events[0])[-1]]
    else:
        night = next(event for event in events if event.type == "night_fell")
        offered = [id for event in events if event.type == "mayors_offered" for id in event.mayors]
        dealt = [card for event in events if event.type == "dealt" for card in event.cards]
        tops = [offered, [*dealt, *night.deck], night.event_deck]
    left = Counter(chance.cards)
    top = max((top for top in tops if Counter(top) <= left), key=len)
    return [(*top, *(left - Counter(top)).elements())]


def could_have_happened(world):
    """Whether the real rules can tell the world's whole story, secrets and all, from the deal."""
    story, terms, position = world._machine.entries(), world._machine.terms, None
    if world.name == "coach":
        *hands, start = map(whole, story[: world.players + 1])
        position = {"turn": start.seat, "pile": start.items, "face_up": (), "hands": [it.items for it in hands]}
        position |= {"sides": [it.side for it in hands], "professions": [it.profession for it in hands]}

    def onward(machine):
        due = story[machine.past.event_count + len(machine.state.news) :]
        orders = shuffles_in(due, machine.chance) if type(machine.chance) is Shuffle and due else []
        for move in resampling._moves(machine, due, [], orders, random.Random(0)):
            twin = machine.clone()
            for given in move:
                twin.follow(given)
            told = twin.entries()[len(story) - len(due) :]
            if told == due[: len(told)]:
                yield twin

    forks = [iter([Machine(Terms(terms.ruleset, terms.players, position, None))])]
    for _ in range(20 * len(story) + 2000):
        while forks and (machine := next(forks[-1], None)) is None:
            forks.pop()
        if not forks or machine.past.event_count + len(machine.state.news) == len(story):
            return bool(forks)
        forks.append(onward(machine))
    return False


@pytest.mark.parametrize("table", TABLES)
def test_a_world_looks_the_same_has_every_card_and_plays_on(table):
    worlds = differed = 0
    for seed in range(5):
        game = TABLES[table](seed, 16)
        for seat in moments(game, seed, 0.01):
            world = game.resample(seat, seed)
            assert world.observe(seat) == game.observe(seat)
            assert (cards(world), world.turns, world.asked) == (cards(game), game.turns, game.asked)
            worlds, differed = worlds + 1, differed + (world.position() != game.position())
            if worlds % 12 == 0:
                assert world.observe(seat).to_json() == game.observe(seat).to_json()
                copies = world, world.clone(), pickle.loads(pickle.dumps(world))
                ends = [every_observation(play_out(copy, seed)) for copy in copies]
                assert world.result and ends[0] == ends[1] == ends[2]
    assert differed > 0.8 * worlds > 20


@pytest.mark.parametrize("table", TABLES)
def test_the_whole_past_of_a_world_follows_the_rules(table):
    for seed in range(5, 9):
        game, last = TABLES[table](seed, 30), None
        for _ in random_answers(game, seed):
            last = game.clone() if not last or last.turns < game.turns else last
        for seat in (None, seed % game.players):
            assert could_have_happened(last.resample(seat, seed))


@pytest.mark.parametrize("table", TABLES)
def test_twins_give_the_same_worlds_and_the_same_luck(table):
    """A world is the true game's twin: it differs in secrets, in who has answered, and in how it came about."""
    game = TABLES[table](11, 10)
    for number, seat in enumerate(moments(game, 11, 0.01)):
        one, other = game.resample(seat, 7), game.resample(seat, number + 8).resample(seat, 7)
        if number % 5 == 0:
            one, other = play_out(one), play_out(other)
        assert every_observation(one) == every_observation(other) and one.position() == other.position()


@pytest.mark.parametrize("table", ["coach-pack", "town-pack"])
def test_bots_play_a_world_to_its_end(table):
    games = (TABLES[table](seed, 12) for seed in range(3, 9))
    world = next(game.resample(0, 1) for game in games for _ in random_answers(game, 3) if game.turns == 6)
    bots = [nightcoach.make_bot(("normal", "hard")[seat % 2], seed=seat) for seat in range(world.players)]
    while world.prompts:
        seat = world.prompts[0].seat
        world.answer(seat, bots[seat].choose(world.observe(seat)))
    assert world.result


def coach(hands, pile, professions=("clairvoyant", "priest", "thug", "doctor")):
    sides = ["order", "brotherhood"] * 2
    return Table("coach", {"sides": sides, "professions": professions, "hands": hands, "pile": pile}, forced=False)


def positions(table, seat, count=60):
    return [table.game.resample(seat, seed).position() for seed in range(count)]


def test_positions_that_differ_in_secrets_give_the_same_worlds():
    one = coach([["key"], ["whip"], ["tome"], ["ring"]], ["loge", "coat"])
    other = coach([["key"], ["goblet"], ["pearl"], ["key"]], ["dagger", "mirror"])
    assert positions(one, 0, 5) == positions(other, 0, 5)


def test_a_card_that_he_gave_away_can_be_wherever_trades_could_take_it():
    table = coach([["dagger"], ["whip", "key"], ["gloves"], ["ring"]], ["loge", "coat", "tome"])
    table.play("0 use clairvoyant", "0 stack tome loge", "0 offer 1 dagger", "1 give whip", "1 offer 2 key")
    table.play("2 give gloves")
    worlds = positions(table, 0)
    assert {tuple(world["pile"]) for world in worlds} == {("tome", "loge", "coat")}
    assert {next(seat for seat in range(4) if "dagger" in world["hands"][seat]) for world in worlds} == {1, 2}
    assert len({tuple(world["sides"]) for world in worlds}) == 3
    assert len({world["professions"][1] for world in worlds}) == 9


def test_the_prophet_and_the_elder_keep_what_they_saw():
    position = {"hands": [["villager"], ["defense"]], "deck": ["vampire", "villager", "defense"]}
    prophet = Table("town", position | {"mayors": ["prophet", None]}, forced=False)
    assert {tuple(world["deck"][:2]) for world in positions(prophet, 0)} == {("vampire", "villager")}
    assert len({world["deck"][2] for world in positions(prophet, 0)}) == 4
    assert len({world["deck"][0] for world in positions(prophet, 1)}) == 4

    elder = Table("town", position | {"mayors": ["elder", None], "events": ["ball", "crisis", "flood"]}, forced=False)
    elder.play("0 event crisis")
    assert {world["events"][-1] for world in positions(elder, 0)} == {"ball"}
    assert len({world["events"][-1] for world in positions(elder, 1)}) > 10


def test_with_no_deadlock_announced_somebody_has_more_than_vampires():
    position = {"hands": [["vampire"] * 3, ["vampire", "vampire", "investigation"]], "deck": ["investigation"]}
    table = Table("town", position, forced=False, house=OVERRUN).play("0 pass", "0 pass", "0 discard investigation")
    assert {world["hands"][1].count("vampire") for world in positions(table, 0)} == {0, 1, 2}


def test_others_are_asked_again_and_his_own_answer_stands():
    table = coach([["dagger"], ["whip"], ["gloves"], ["ring"]], ["loge"]).play("0 attack 1", "2 pass", "3 pass")
    world = table.game.resample(2, 1)
    assert [prompt.seat for prompt in world.prompts] == [1, 3] and world.observe(2).answered == ("pass",)


def test_a_game_from_outside_says_how_in_its_manifest():
    game = nightcoach.new_game("liars_dice", 3, 1)
    for seat in moments(game, 1, 0.3):
        world = game.resample(seat, game.asked)
        assert world.observe(seat) == game.observe(seat) and play_out(world).result
    game = nightcoach.new_game("liars_dice", 6, 1)
    assert len({str(game.resample(0, seed).position()["hands"]) for seed in range(5)}) == 5


def test_what_cannot_be_done_is_refused_in_words(monkeypatch):
    game = nightcoach.new_game("coach", 4, 1, {"max_turns": 3})
    with pytest.raises(ValueError, match="resampled game has no record"):
        game.resample(0).record()
    with pytest.raises(ValueError, match="seat"):
        game.resample(4)
    with pytest.raises(ValueError, match="seed"):
        game.resample(0, "one")
    with pytest.raises(ValueError, match="the game is over"):
        play_out(game).resample(0)

    sides, professions = ["order", "order", "brotherhood"], ["scout", "thug", "priest"]
    position = {"sides": sides, "professions": professions, "hands": [["key"], ["whip"], ["ring"]]}
    scout = Table("coach", position, packs=highway()).play("0 peek").game
    monkeypatch.delattr(type(scout.observe(0).events[-1]), "trace")
    with pytest.raises(ValueError, match=r"Peeked has a secret.*no `trace`"):
        scout.resample(0)
    assert nightcoach.replay(play_out(scout.clone()).record()).result
    seen = scout.observe(scout.prompts[0].seat)
    assert len({nightcoach.make_bot("expert", seed).choose(seen) for seed in range(12)}) > 1, "it wavers, and plays on"

    bare = replace(registry.manifest_of("coach"), resampling=None)
    monkeypatch.setattr(registry, "manifest_of", lambda game: bare)
    with pytest.raises(ValueError, match="its manifest names no `resampling`"):
        scout.resample(0)
