"""What holds for every level: it finishes games, repeats itself, and makes the moves that any player would."""

import pickle
from collections import Counter

import pytest

import nightcoach
from nightcoach import make_bot
from nightcoach.games.town.prompts import VERBS
from nightcoach.kernel.observation import Observation
from nightcoach.kernel.ruleset import ruleset_of
from tests.bots.playing import finished, steps
from tests.bots.town.play import EVENTS, EVERYTHING, MAYORS, OPTIONS, Wild, odd_game, seated, table

every_level = pytest.mark.parametrize("level", ["easy", "normal", "hard"])
sound_levels = pytest.mark.parametrize("level", ["normal", "hard"])


def answers(level, play, seat, times=20):
    observation = play.game.observe(seat)
    return Counter(" ".join(map(str, make_bot(level, seed).choose(observation))) for seed in range(times))


@every_level
@pytest.mark.parametrize("players", [2, 3, *(pytest.param(n, marks=pytest.mark.slow) for n in range(4, 9))])
def test_a_table_of_bots_plays_to_the_last_mayor_standing(level, players):
    game = nightcoach.new_game("town", players, 1, OPTIONS[players % 5] | {"max_turns": 40 * players})
    assert len(finished(game, seated(level, players)).result.winners) == 1


@pytest.mark.slow
@every_level
def test_every_mayor_and_event_is_played(level):
    # A second target needs a third player, and a refusal is seldom worth its price.
    kinds, verbs = set(ruleset_of("town").prompt_kinds) - {"mayor"}, set(VERBS) - {"mayor", "follow", "refuse"}
    cards = {*EVENTS, "nanny", "gravedigger"}
    for seed in range(400):
        players = 2 + seed // 20 % 3
        mayors = [MAYORS[(seed + seat * (1 + seed // 20 % 6)) % 20] for seat in range(players)]
        hands = nightcoach.new_game("town", players, seed).position()["hands"]
        hands[0] = hands[0][: 1 if seed // 20 % 2 else None]  # Some powers pay only in need.
        position = {"hands": hands, "mayors": mayors, "events": [EVENTS[(seed + 7 * n) % 20] for n in range(6)]}
        game = nightcoach.new_game("town", seed=seed, options={"max_turns": 16}, position=position)
        for observation, choice in steps(game, seated(level, players, seed)):
            kinds.discard(observation.prompt.kind)
            verbs.discard(choice[0])
            cards.discard(choice[1] if choice[0] == "use" else observation.view.in_force and observation.view.event)
        if seed >= len(MAYORS) and not (kinds or verbs or cards):
            break
    assert kinds == verbs == cards == set()


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_philanthropist_gives_his_last_card_for_two(level):
    position = {"hands": [["villager"], ["defense"] * 5], "mayors": ["philanthropist", None]}
    observation = nightcoach.new_game("town", seed=1, position=position).observe(0)
    assert {make_bot(level, seed).choose(observation) for seed in range(20)} == {("gift", 1, "villager")}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_shepherd_vouches_for_a_lie_too(level):
    play = table("VVfid", *["ffidd"] * 3, mayors=["shepherd", None, None, None]).play("0 exchange 1", "1 accept")
    play.play("0 lay vampire villager", "1 lay villager villager")
    assert 30 < answers(level, play, 0, times=100)["vouch"] < 80


@every_level
def test_the_pastor_pays_his_point_only_in_need(level):
    def answer(hand, deck):
        play = table(hand, "f", deck=deck, mayors=["pastor", None], graveyard=["defense"] * 6)
        return answers(level, play, 0).most_common(1)[0][0]

    assert (answer("V", "VVff"), answer("d", "diff")) == ("use pastor", "pass")


@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 20), marks=pytest.mark.slow)], ids=["few", "many"])
def test_a_new_bot_can_take_a_seat_in_the_middle_of_any_game(seeds):
    for seed in seeds:
        game = odd_game(seed, turns=10)
        for step, (observation, _) in enumerate(steps(game, [Wild(seed)] * game.players)):
            bot = make_bot(("easy", "normal", "hard")[step % 3], step)
            assert bot.choose(observation) in observation.prompt.choices


@every_level
def test_a_bot_that_missed_prompts_knows_as_much_as_one_that_saw_them_all(level):
    bots = seated(level, 3)
    for step, (observation, _) in enumerate(steps(nightcoach.new_game("town", 3, 4, {"max_turns": 8}), bots)):
        if step % 10 == 9 and len(observation.prompt.choices) > 1:
            veteran = pickle.loads(pickle.dumps(bots[observation.seat]._bot))
            newcomer = type(veteran)()
            newcomer._random.setstate(veteran._random.getstate())
            assert [newcomer.choose(observation) for _ in range(5)] == [veteran.choose(observation) for _ in range(5)]


@every_level
def test_a_bot_may_be_kept_for_the_next_game(level):
    bots = seated(level, 2)
    for seed in range(2):
        assert finished(nightcoach.new_game("town", 2, seed), bots).result.winners
        bots.reverse()


@every_level
def test_a_bot_needs_nothing_but_the_json_of_its_observation(level):
    """JSON holds no pointer into the game, so whatever the bot used, its seat was entitled to."""
    travellers = seated(level, 3)
    game = nightcoach.new_game("town", 3, 2, EVERYTHING | {"max_turns": 5})
    for observation, choice in steps(game, seated(level, 3)):
        seat = observation.seat
        travellers[seat] = pickle.loads(pickle.dumps(travellers[seat]))
        assert travellers[seat].choose(Observation.from_json(observation.to_json())) == choice


@every_level
def test_cards_that_a_bot_cannot_see_do_not_change_its_answer(level):
    opening = ("0 exchange 1", "1 accept", "1 lay villager villager")
    honest = table("ffidd", "ffidV").play(*opening, "0 lay villager villager")
    bluff = table("VVVid", "ffidV", deck="VVfffiiiddddddd").play(*opening, "0 lay vampire vampire")
    assert answers(level, honest, 1, 40) == answers(level, bluff, 1, 40)


@every_level
def test_nobody_refuses_his_last_points_away(level):
    assert answers(level, table("ffidd", "Vfidd", reputation=[4, 2]).play("0 exchange 1"), 1).keys() == {"accept"}


@every_level
def test_nobody_pays_his_last_point_while_he_has_a_card(level):
    play = table("Vfidd", "ffidd", reputation=[1, 4]).play("0 exchange 1", "1 accept", "0 lay vampire villager")
    assert "pay" not in answers(level, play.play("1 lay villager villager", "1 challenge"), 0)


@every_level
def test_a_hand_full_of_vampires_is_defended_at_the_last_point(level):
    play = table("if", "VVVd", reputation=[4, 1]).play("0 pass", "0 investigate 1")
    assert answers(level, play, 1).keys() == {"defend defense"}


@sound_levels
def test_a_player_who_must_have_laid_a_vampire_is_challenged(level):
    play = table("VVfid", "ff").play(
        "0 exchange 1", "1 accept", "0 lay vampire vampire", "1 trust", "0 trust", "0 pass"
    )
    play.play("0 discard villager villager", "1 exchange 0", "0 accept", "0 lay defense villager")
    assert answers(level, play, 0).keys() == {"challenge"}
