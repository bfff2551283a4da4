"""What each server would work out as it starts. Importing this does it once, for all that are forked afterwards."""

import gc

from nightcoach import new_game
from nightcoach.tables.play import Play

for name in ("coach", "town"):
    play = Play.begin(new_game(name, 4, 0, {"max_turns": 2}), 0)
    while play.game.prompts:
        play.answer(play.game.prompts[0], play.game.prompts[0].choices[0], 0)
    Play.restore(play.take_moves()[1], 0)
gc.freeze()
gc.set_threshold(50_000)
