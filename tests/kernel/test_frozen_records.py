"""Records as a release wrote them. They are never made again: every later version must open them as they are."""

from pathlib import Path

import pytest

import nightcoach
from nightcoach import Result
from nightcoach.kernel.records import FORMAT
from nightcoach.kernel.registry import GAMES

FROZEN = Path(__file__).parent / "frozen"
ENDINGS = {
    "coach-1": (186, Result((0,), (4, 0, 0, 0), reasons=("alone", "lost", "lost", "lost"))),
    "town-1": (337, Result((0,), (1, 0, 0), reasons=("won", "lost", "lost"))),
    "coach-1-of-0.2.0": (214, Result((1,), (0, 4, 0, 0, 0), reasons=("lost", "alone", "lost", "lost", "lost"))),
    "town-1-of-0.2.0": (432, Result((1,), (0, 1, 0), reasons=("lost", "won", "lost"))),
}


def frozen(name):
    return nightcoach.read_record((FROZEN / f"{name}.json").read_bytes())


@pytest.mark.parametrize("name", ENDINGS)
def test_a_released_record_replays_to_the_same_events_and_result(name):
    game = nightcoach.replay(frozen(name))
    assert game.result == ENDINGS[name][1]
    assert game.record()["events"] == frozen(name)["events"]


@pytest.mark.parametrize("name", ENDINGS)
@pytest.mark.parametrize("eyes", ["open", 1, None])
def test_a_released_record_can_be_watched_to_its_end(name, eyes):
    assert len(nightcoach.watch(frozen(name), eyes)) == ENDINGS[name][0]


@pytest.mark.parametrize("name", ENDINGS)
def test_a_seed_deals_what_it_dealt_in_the_release(name):
    record = frozen(name)
    inputs = nightcoach.new_game(record["game"], record["players"], int(record["seed"]), record["options"]).record()
    assert inputs["inputs"] == record["inputs"][: len(inputs["inputs"])] != []


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_a_frozen_record_of_the_present_format(game):
    assert frozen(f"{game}-{FORMAT}")["format"] == FORMAT
