"""`hard` at school: he plays on his observations as ever, and notes the truth beside each decision for the critic."""

from __future__ import annotations

from collections.abc import Sequence

from nightcoach.bots.base import draw_lots
from nightcoach.bots.network import Network, Question
from nightcoach.games.town.bots import normal
from nightcoach.games.town.bots.features import RIVAL, packed, question, rival, unpacked
from nightcoach.games.town.bots.hands import DEFENSE, INVESTIGATION, VAMPIRE, Counts, counts
from nightcoach.games.town.bots.levels import Hard, is_learnt
from nightcoach.games.town.bots.situation import Situation
from nightcoach.kernel.game import Game
from nightcoach.lab.training.course import Step

STRONGEST = 3
"""The critic is told of so many rivals."""
TRUTH = len(RIVAL) + 17 + STRONGEST
"""How many numbers he notes, before those of `company`."""
HEAT = {"lay": 7.0, "challenge": 6.0, "shepherd": 2.0}
"""At the prompts where it pays not to be read."""


class Classmate(Hard):
    """He plays on these weights alone: he has no urges, and takes his odds as the network gives them.

    He picks his mayor as loosely as `normal`, so that all of them are met.
    """

    def pick(self, now: Situation) -> int:
        worths = normal.worths(now)
        if not is_learnt(now, worths):
            return draw_lots(normal.leanings(now, worths), self._random)
        return self.answer(now, question(now, worths))

    def answer(self, now: Situation, asked: Question) -> int:
        return draw_lots(self.logits(asked), self._random)


class Pupil(Classmate):
    def __init__(self, seed: int, network: Network, game: Game, company: Sequence[bool]) -> None:
        """`company` marks the kind of opponents that he has."""
        super().__init__(seed, network)
        self.steps: list[Step] = []
        self._game, self._company = game, company

    def answer(self, now: Situation, asked: Question) -> int:
        picked = super().answer(now, asked)
        position, facing, reputation = self._game.position(), now.faced(), now.view.reputation
        hands = {seat: counts((*position["hands"][seat], *position["laid"][seat])) for seat in (now.me, *now.rivals)}
        strengths = [_strength(hand, reputation[seat]) for seat, hand in hands.items()]
        guess = strengths[0] / sum(strengths)
        others = sorted([min(strength / 10, 3) for strength in strengths[1:]], reverse=True)
        laid, hand = position["laid"][facing].count("vampire"), hands[facing]
        townsfolk = sum(hand) - hand[VAMPIRE]
        truth = [
            *[min(count - 1, 3) for count in hand], *[count > 0 for count in hand],
            hand[DEFENSE] > 1, hand[INVESTIGATION] > 1, hand[VAMPIRE] > 1, townsfolk < 2, townsfolk < 3,
            laid > 0, laid > 1, 2 * hand[VAMPIRE] / max(sum(hand), 1),
            *(others + [0] * STRONGEST)[:STRONGEST], 4 * guess - 2, *self._company,
        ]  # fmt: skip
        settled = now.prompt.kind == "lay" and not 0 < now.hand[VAMPIRE] < sum(now.hand) - 1
        heat = 1.0 if settled else HEAT.get(now.prompt.kind, 1.0)
        self.steps.append(Step(asked, picked, unpacked((rival(now, facing), packed(truth))), guess, heat))
        return picked


def _strength(hand: Counts, reputation: int) -> float:
    """His chance of winning is roughly in proportion to this."""
    return float((reputation + 0.3) ** 1.7 * 0.72 ** hand[VAMPIRE] * (0.7 + 0.06 * min(sum(hand), 5)))
