"""The games that Coach's `hard` learns from: every size of table and every variant, in all sorts of company."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import inf
from random import Random
from typing import Any

from nightcoach.bots.base import draw_lots
from nightcoach.bots.network import Floats, Network, Question
from nightcoach.games.coach.bots import features
from nightcoach.games.coach.bots.easy import Easy
from nightcoach.games.coach.bots.hard import Hard
from nightcoach.games.coach.bots.normal import Normal
from nightcoach.games.coach.cards import SIDES, Side, other_side
from nightcoach.kernel.game import Game, new_game
from nightcoach.lab.training.course import Course, Episode, Step

from .opponents import OPPONENTS
from .truth import TRUTH, guess, standings

TABLES = {3: 4, 4: 9, 5: 7, 6: 64, 7: 8, 8: 4, 9: 1, 10: 3}
VARIANTS = ("basic", "smuggling", "fortune_telling", "bags_count_early", "late_hypnotist")
A_VARIANT = 0.07
HOUSE = {
    "relics_needed": (2, 4), "hand_limit": (6, 7), "first_hand": (2,), "drink": (2,), "attacker_strength": (2,),
    "defender_strength": (2,), "support": (2,),
}  # fmt: skip
A_HOUSE = 0.08
"""So many games change one of those numbers."""
MATCHES = {"itself": 62, "normal": 8, "past selves": 10, "scripted": 6, "mixed tables": 14}
LONGEST = 110
"""In turns. A longer game is lost by both sides."""
ALONE = 0.85
"""What a win with the `loge` is worth to the winner's side, for his allies lose."""
SKILLS: dict[type[Normal], float] = {Hard: 1, Normal: 0.5, Easy: -0.5}
"""Told to the critic, so that a win over a weak player is no surprise. A scripted player's is -1."""


class PastSelf(Hard):
    """His numbers and dice are his own, so that those of `Hard` can be tuned without changing what is learnt."""

    temperature = 0.035
    sure_enough = 0.85
    resolve = 2.0
    choose = Normal.choose


class Pupil(PastSelf):
    resolve = 1.0

    def __init__(self, seed: int, network: Network, note: Callable[[Question, int], None]) -> None:
        super().__init__(seed, network)
        self._note = note

    def _logits(self, asked: Question) -> list[float]:
        """It draws here, to note what it picked, and leaves the other choices no chance."""
        logits = super()._logits(asked)
        picked = draw_lots(logits, self._random)
        self._note(asked, picked)
        return [0.0 if at == picked else -inf for at in range(len(logits))]


def play(policy: Network, past: Sequence[Network], seed: int) -> list[Episode]:
    dice = Random(seed)
    [match] = dice.choices(list(MATCHES), list(MATCHES.values()))
    home, away = _match(match, dice, (policy, policy), _rivals(match, past, dice))
    return home + away


def spar(policy: Network, exploiter: Network, seed: int) -> tuple[list[Episode], list[Episode]]:
    return _match("its exploiter", Random(seed), (policy, exploiter), lambda at_home: None)


def _match(
    match: str, dice: Random, networks: tuple[Network, Network], rivals: Callable[[bool], Normal | None]
) -> tuple[list[Episode], list[Episode]]:
    """An episode is all the choices of one side's pupils, so that each is judged by the very next state."""
    game = _deal(dice)
    sides: list[Side] = game.position()["sides"]
    steps: dict[Side, list[Step]] = {side: [] for side in SIDES}
    truth: dict[Side, Floats] = {}
    home = dice.choice(SIDES)

    def pupil(side: Side) -> Pupil:
        def note(asked: Question, picked: int) -> None:
            if not truth:
                memories = [bot.catch_up(game.observe(seat)) for seat, bot in enumerate(bots)]
                truth.update(standings(game.position(), memories, skills))
            steps[side].append(Step(asked, picked, truth[side], guess(truth[side])))

        return Pupil(dice.getrandbits(48), networks[side != home], note)

    bots = [rivals(side == home) or pupil(side) for side in sides]
    skills = [SKILLS[Hard] if isinstance(bot, Hard) else SKILLS.get(type(bot), -1) for bot in bots]
    judged = 0
    while game.result is None:
        prompt = game.prompts[0]
        if game.turns != judged:
            judged = game.turns
            truth.clear()
        forced = len(prompt.choices) == 1
        game.answer(prompt.seat, prompt.choices[0] if forced else bots[prompt.seat].choose(game.observe(prompt.seat)))
    at_home, away = (
        [Episode(steps[side], _reward(game, sides, side), match)] if steps[side] else []
        for side in (home, other_side(home))
    )
    return at_home, away


def _deal(dice: Random) -> Game:
    [players] = dice.choices(list(TABLES), list(TABLES.values()))
    options: dict[str, Any] = {variant: dice.random() < A_VARIANT for variant in VARIANTS}
    if dice.random() < A_HOUSE:
        # The sealed items do not go twice round a large table.
        name = dice.choice([name for name in HOUSE if name != "first_hand" or players < 8])
        options["house"] = {name: dice.choice(HOUSE[name])}
    return new_game("coach", players, dice.getrandbits(48), {**options, "max_turns": LONGEST})


def _rivals(match: str, past: Sequence[Network], dice: Random) -> Callable[[bool], Normal | None]:
    """Fills a seat of the home side or of the other. None leaves it to a pupil."""
    strangers: list[type[Normal]] = [Easy, *OPPONENTS]
    stranger, former = dice.choice(strangers), dice.choice(past)

    def seat(at_home: bool) -> Normal | None:
        seed = dice.getrandbits(48)
        if match == "mixed tables":
            if dice.random() < 0.55:
                return None
            company: list[type[Normal]] = [Normal, dice.choice(strangers)]
            return dice.choice(company)(seed)
        if at_home or match == "itself":
            return None
        return (
            PastSelf(seed, former) if match == "past selves" else Normal(seed) if match == "normal" else stranger(seed)
        )

    return seat


def _reward(game: Game, sides: Sequence[Side], side: Side) -> float:
    assert game.result
    if not game.result.winners:
        return 0.0
    worth = ALONE if "alone" in game.result.reasons else 1.0
    return worth if sides[game.result.winners[0]] == side else 1 - worth


COURSE = Course(
    play, features.LAYOUT, TRUTH, games=60000, lesson=40, hidden=(64, 32), hindsight=0.75, anchor=0.03,
    damping=2, spar=spar, sparring=6,
)  # fmt: skip
