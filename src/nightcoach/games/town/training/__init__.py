"""Town's course: the tables at which `hard` learns, and the players whom he meets there."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random
from typing import TypeVar

from nightcoach.bots.base import Bot
from nightcoach.bots.network import Network
from nightcoach.games.town.bots.features import LAYOUT
from nightcoach.kernel.game import Game, new_game
from nightcoach.lab.training.course import Course, Episode

from .pupil import TRUTH, Classmate, Pupil
from .stranger import Stranger
from .tricks import TRICKS, OneTrick

T = TypeVar("T")

TABLES = {2: 820, 3: 45, 4: 120, 5: 7, 6: 5, 7: 1, 8: 2}
"""Games in a thousand, by the number of players. Small tables teach most for their time, and every game ends at one."""
COMPANY = {"itself": 66, "past": 8, "normal": 8, "tricks": 7, "strangers": 11}
SWITCHES = {(): 4, ("mayors",): 1, ("events",): 1, ("mayors", "events"): 4}
PLAIN_DUELS = 0.55
"""So many duels have no option at all, on top of those. That is where a habit is soonest found out."""
HOUSE: list[dict[str, object]] = [
    {name: value}
    for name, values in {
        "reputation": (3, 5, 6), "first_hand": (4, 6), "refusal": (1, 3), "failed_challenge": (2,), "caught": (2,),
        "exposed": (2,), "draw": (1, 3), "hand_limit": (4, 6), "vampire": ({"count": 6}, {"count": 16}),
        "defense": ({"count": 20}, {"count": 40}),
    }.items()
    for value in values
]  # fmt: skip
TURNS_A_PLAYER = 40
"""A game that lasts longer is lost for all."""


def play(policy: Network, past: Sequence[Network], seed: int) -> list[Episode]:
    dice = Random(seed)
    game, company = _game(_drawn(TABLES, dice), dice), _drawn(COMPANY, dice)
    others: dict[str, Sequence[Callable[[int], Bot]]] = {
        "normal": [OneTrick],
        "past": [partial(Classmate, network=network) for network in past[len(past) // 2 :]],
        "tricks": TRICKS,
        "strangers": [Stranger],
    }
    players = game.players
    seats = dice.sample(range(players), players if company == "itself" else players // 2)
    pupils = {seat: _pupil(policy, game, company, dice) for seat in seats}
    bots = [pupils.get(seat) or dice.choice(others[company])(dice.getrandbits(48)) for seat in range(players)]
    points = finish(game, bots)
    match = "itself" if company == "itself" else f"{company} at {'2' if players == 2 else '3+'}"
    return [Episode(pupil.steps, points[seat], match) for seat, pupil in pupils.items()]


def spar(policy: Network, exploiter: Network, seed: int) -> tuple[list[Episode], list[Episode]]:
    dice = Random(seed)
    game = _game(2, dice)
    pupils = [_pupil(network, game, "itself", dice) for network in (policy, exploiter)]
    ours, theirs = zip(pupils, finish(game, pupils), strict=True)
    return [Episode(ours[0].steps, ours[1], "exploiter")], [Episode(theirs[0].steps, theirs[1], "policy")]


def finish(game: Game, bots: Sequence[Bot]) -> tuple[int, ...]:
    """Gives the points."""
    while game.result is None:
        prompt = game.prompts[0]
        forced = len(prompt.choices) == 1
        game.answer(prompt.seat, prompt.choices[0] if forced else bots[prompt.seat].choose(game.observe(prompt.seat)))
    return game.result.points


def _game(players: int, dice: Random) -> Game:
    options: dict[str, object] = {"max_turns": TURNS_A_PLAYER * players}
    if players > 2 or dice.random() > PLAIN_DUELS:
        options |= dict.fromkeys(_drawn(SWITCHES, dice), True) | {"banish_vampires": dice.random() < 0.12}
        if dice.random() < 0.25:
            options["house"] = dice.choice(HOUSE) | dice.choice(HOUSE)
    return new_game("town", players, dice.getrandbits(48), options)


def _pupil(network: Network, game: Game, company: str, dice: Random) -> Pupil:
    return Pupil(dice.getrandbits(48), network, game, [kind == company for kind in COMPANY])


def _drawn(weights: Mapping[T, int], dice: Random) -> T:
    return dice.choices(list(weights), list(weights.values()))[0]


COURSE = Course(
    play,
    LAYOUT,
    TRUTH + len(COMPANY),
    games=22000,
    lesson=40,
    hindsight=0.7,
    damping=2.0,
    spar=spar,
    sparring=10,
)
