"""Plays and learns by turns, in a league: the policy, its past selves, and an exploiter that hunts for its faults."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from copy import deepcopy
from random import Random
from statistics import fmean
from typing import NamedTuple

from nightcoach.bots.network import Network
from nightcoach.lab.crews import Crew, processes

from .course import Course, Episode
from .learner import Learner

STAGES = 20
"""After each, the policy joins the pool of past selves."""
HUNT = 4
"""After so many stages the exploiter joins that pool too, and a new one starts as a copy of the policy."""
GREED = 0.4
"""The exploiter's anchor, against the policy's last."""


class Stage(NamedTuple):
    played: int
    policy: Network
    """The running average of about a stage. Self-play circles round a balance, and the average lies nearer to it."""
    rewards: dict[str, float]
    """The mean in each kind of match, during this stage."""


class _League(NamedTuple):
    course: Course
    policy: Network
    exploiter: Network
    past: Sequence[Network]

    def play(self, seeds: list[int]) -> list[tuple[list[Episode], list[Episode]]]:
        """For each game, the policy's episodes and the exploiter's."""
        course = self.course
        return [
            course.spar(self.policy, self.exploiter, seed)
            if course.spar and seed % 100 < course.sparring
            else (course.play(self.policy, self.past, seed), [])
            for seed in seeds
        ]

    def share(self, seeds: list[int], crew: Crew) -> list[tuple[list[Episode], list[Episode]]]:
        each = -(-len(seeds) // crew.size())
        jobs = [crew.submit(self.play, seeds[at : at + each]) for at in range(0, len(seeds), each)]
        return [game for job in jobs for game in job.result()]


def train(course: Course, games: int, seed: int, workers: int = 1) -> Iterator[Stage]:
    """A game depends on its number alone, so the number of workers does not change what is learnt."""
    learner, dice = Learner(course, seed), Random(seed)
    exploiter, average, past = deepcopy(learner), learner.policy, [learner.policy]
    rewards: dict[str, list[float]] = defaultdict(list)
    with processes(workers) if workers > 1 else nullcontext() as crew:
        for first in range(0, games, course.lesson):
            played, left = min(first + course.lesson, games), 1 - first / games
            seeds = [dice.getrandbits(48) for _ in range(first, played)]
            league = _League(course, learner.policy, exploiter.policy, past)
            results = league.share(seeds, crew) if crew else league.play(seeds)
            ours, theirs = ([episode for game in side for episode in game] for side in zip(*results, strict=True))
            rate = course.rate * (0.1 + 0.9 * left)
            learner.learn(ours, rate, course.anchor * course.damping ** (left * left))
            exploiter.learn(theirs, rate, course.anchor * GREED)
            average = _towards(average, learner.policy, min(1.0, STAGES * course.lesson / games))
            for episode in ours:
                rewards[episode.match].append(episode.reward)
            if (stage := played * STAGES // games) > first * STAGES // games:
                if course.spar and stage % HUNT == 0:
                    past.append(exploiter.policy)
                    exploiter = deepcopy(learner)
                past.append(average)
                yield Stage(played, average, {match: fmean(rewards[match]) for match in sorted(rewards)})
                rewards.clear()


def _towards(network: Network, goal: Network, share: float) -> Network:
    return Network(*(array + share * (other - array) for array, other in zip(network, goal, strict=True)))
