"""A game from outside gets a searching bot for saying how to deal its hidden cards afresh."""

import nightcoach
from tests.plugins.loading import EXAMPLES, loaded


def test_it_calls_a_bid_that_its_own_dice_disprove_and_not_one_that_they_prove():
    with loaded(EXAMPLES / "liars_dice") as name:
        game = nightcoach.new_game(name, 2, 1, {"first": 0, "house": {"dice": 1}})
        (die,) = game.observe(1).view.hand
        answers = []
        for bid in (("bid", 2, 1 if die > 1 else 2), ("bid", 1, die)):
            table = game.clone()
            table.answer(0, bid)
            answers.append(nightcoach.make_bot("hard", 0).choose(table.observe(1))[0])
    assert answers == ["call", "bid"]
