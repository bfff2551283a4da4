"""Fits the numbers of `bots/habits.py` to play, and prints them: `python -m nightcoach.games.coach.training.fitting`.

The bots that play these games hold the present numbers, so fit again after a large change to them.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from math import log
from random import Random
from typing import Any, NamedTuple

import numpy as np

from nightcoach.bots.base import Bot
from nightcoach.games.coach import events as e
from nightcoach.games.coach.bots import conduct, gossip
from nightcoach.games.coach.bots.easy import Easy
from nightcoach.games.coach.bots.habits import HABITS, LIKINGS, SORTS, Habits
from nightcoach.games.coach.bots.normal import Normal
from nightcoach.games.coach.bots.reading import Reading
from nightcoach.games.coach.bots.tracker import Chances
from nightcoach.games.coach.bots.whereabouts import sort_of
from nightcoach.kernel.game import Game, new_game
from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import Choice, Prompt

from .opponents import OPPONENTS

GAMES = 240
TURNS = 50
ROUNDS = 5
"""Of each game, so many are read for sides: after them there is little doubt left."""
COMPANY = {"normal": 60, "one stranger": 15, "a side of strangers": 15, "easy": 10}
SLIPS = 0.02
"""This share of the picks is taken to have been made at random: people are less regular than bots."""
STEPS = (1.6, 1.25)
PICKS = {"take": "taken", "stack": "stacked", "turn": "offered", "reply": "returned", "gift": "left", "alms": "left"}
PICKS["hand_back"] = "left"

Pick = tuple[Chances, int]
"""How many cards of each sort he could pick from, plain ones last, and the sort that he picked."""


class Story(NamedTuple):
    seen: Observation[Any]
    """By an onlooker."""
    deal: int
    """The true one."""


def play(seed: int, picks: dict[str, list[Pick]]) -> Story:
    dice = Random(seed)
    game = new_game("coach", dice.choice([4, 5, 6, 6, 6, 6, 7, 8]), seed, {"max_turns": TURNS})
    sides = game.position()["sides"]
    bots = _company(sides, dice)
    while game.result is None:
        prompt = game.prompts[0]
        choice = bots[prompt.seat].choose(game.observe(prompt.seat))
        if prompt.kind in PICKS and choice[0] in ("take", "stack", "offer", "give", "gift"):
            how, pick = _pick(game, prompt, choice)
            picks[how].append(pick)
        game.answer(prompt.seat, choice)
    deal = gossip.deals(game.players).tolist().index([side == "order" for side in sides])
    return Story(game.observe(None), deal)


def _company(sides: Sequence[str], dice: Random) -> list[Bot]:
    [company] = dice.choices(list(COMPANY), list(COMPANY.values()))
    strangers: list[type[Normal]] = [Easy, *OPPONENTS]
    stranger = Easy if company == "easy" else dice.choice(strangers)
    strange = {"normal": [], "one stranger": [0], "easy": range(len(sides))}.get(company)
    if strange is None:
        strange = [seat for seat, side in enumerate(sides) if side == sides[0]]
    return [(stranger if seat in strange else Normal)(dice.getrandbits(48)) for seat in range(len(sides))]


def _pick(game: Game, prompt: Prompt, choice: Choice) -> tuple[str, Pick]:
    truth, me, how = game.position(), prompt.seat, PICKS[prompt.kind]
    view, ruleset = game.observe(me).view, game.ruleset
    if choice[0] in ("offer", "gift"):
        other, item = choice[1], choice[2]
    else:
        fighting = view.fight and view.fight.attacker + view.fight.defender - me
        other, item = view.offer.seat if view.offer else fighting or 0, choice[1]
    cards = truth["pile"] if how == "stacked" else truth["hands"][other if how == "taken" else me]
    on_offer = {word for each in prompt.choices for word in each}

    def sort(card: str) -> int:
        return (*SORTS, None).index(sort_of(ruleset.items[card], view.side, not view.pile_size))  # type: ignore[attr-defined]

    counts = np.bincount([sort(card) for card in cards if card in on_offer], minlength=len(SORTS) + 1)
    whom = "an ally" if truth["sides"][other] == view.side else "an enemy"
    return how if how in LIKINGS else f"{how} to {whom}", (counts.astype(float), sort(str(item)))


def likings(picks: Sequence[Pick]) -> tuple[float, ...]:
    """Of greatest likelihood, by Zermelo's iteration. A sort that was never on offer stays as plain."""
    counts = np.array([counts for counts, _ in picks])
    at_random = (counts / counts.sum(axis=1, keepdims=True)).sum(axis=0)
    picked = (1 - SLIPS) * np.bincount([sort for _, sort in picks], minlength=len(SORTS) + 1) + SLIPS * at_random + 1
    liking = np.ones(len(SORTS) + 1)
    for _ in range(300):
        liking = picked / ((1 / counts.dot(liking)).dot(counts) + 2 / (liking + 1))
    return tuple(float(f"{each:.2g}") for each in liking[:-1] / liking[-1])


def surprise(stories: Sequence[Story], habits: Habits) -> float:
    """The mean, over the turns, of minus the logarithm of the chance that the gossip gives to the true deal."""
    surprises = []
    for seen, deal in stories:
        memory = Reading(seen).memory
        memory.sides.gossip = gossip.silence(seen.players, habits)
        for event in seen.events:
            if isinstance(event, e.Claimed) or memory.turns > ROUNDS * seen.players:
                break
            if isinstance(event, e.TurnBegan):
                memory.begin_turn()
                surprises.append(-log(memory.sides.chances[deal]))
            elif read := conduct.READERS.get(type(event)):
                read(memory, event)
    return sum(surprises) / len(surprises)


def habits(stories: Sequence[Story]) -> Habits:
    """Tries each number a step larger and a step smaller, and keeps what explains the games better."""
    best, least = HABITS, surprise(stories, HABITS)
    for step in STEPS:
        for name in Habits._fields:
            for factor in (step, 1 / step):
                trial = best._replace(**{name: float(f"{getattr(best, name) * factor:.2g}")})
                if trial.guarded < 1 and (found := surprise(stories, trial)) < least:
                    best, least = trial, found
                    break
    return best


def main() -> None:
    picks: dict[str, list[Pick]] = defaultdict(list)
    stories = [play(seed, picks) for seed in range(GAMES)]
    print("LIKINGS =", {how: likings(picks[how]) for how in LIKINGS}, flush=True)
    fitted = habits(stories)
    print(fitted, f"\nThe surprise falls from {surprise(stories, HABITS):.3f} to {surprise(stories, fitted):.3f}.")


if __name__ == "__main__":
    main()
