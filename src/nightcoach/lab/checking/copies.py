"""A game is the same when it is replayed, watched, cloned, sent as JSON or restored from the store."""

from __future__ import annotations

import json
import random

from nightcoach.kernel.game import Game, replay
from nightcoach.kernel.machine import Machine
from nightcoach.kernel.observation import Observation
from nightcoach.kernel.saving import Journal
from nightcoach.kernel.watching import watch

from .playing import Flaw, scene_of


def check(played: Game, dice: random.Random) -> None:
    """Plays a finished game's inputs again, and compares it with its copies on the way."""
    eyes = dice.randrange(played.players)
    record = json.loads(json.dumps(played.record()))
    frames, entries = watch(record, eyes), played._machine.entries()
    machine, inputs = Machine(played._machine.terms), played._machine.all_inputs()
    stops = set(dice.sample(range(len(inputs)), min(3, len(inputs))))
    for number, given in enumerate(inputs):
        before, count = scene_of(machine), machine.observe(eyes).event_count
        try:
            machine.follow(given)
        except ValueError:
            raise Flaw("replay.otherwise", before) from None
        seen = machine.observe(eyes)
        if (
            machine.past.events_since(count) + machine.state.news[max(0, count - machine.past.event_count) :]
            != (entries[count : seen.event_count])
        ):
            raise Flaw("replay.otherwise", before)
        if machine.prompts and seen.event_count and frames[seen.event_count - 1].view != seen.view:
            raise Flaw("replay.silent", [*scene_of(machine), *before])
        if number in stops and machine.prompts:
            _check_copies(Game(machine.clone()), seen)
    if replay(record).result != played.result:
        raise Flaw("replay.otherwise")


def _check_copies(game: Game, seen: Observation[object]) -> None:
    restored = Journal.restore([Journal(game).page()])
    copies = {
        "clone": game.observe(seen.seat),
        "store": restored.game.observe(seen.seat),
        "json": Observation.from_json(seen.to_json()),
    }
    for name, copy in copies.items():
        if copy != seen:
            raise Flaw(f"replay.{name}", scene_of(game._machine), turn=game.turns)
