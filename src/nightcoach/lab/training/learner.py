"""Proximal policy optimisation, with a critic that sees everybody's cards."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from nightcoach.bots.network import Floats, Network, Question

from .course import Course, Episode
from .gradients import Adam, Batch, Pass, Places, blank

BATCH = 256
CLIP = 0.2
"""A choice that is this much likelier or rarer than it was played is pushed no further."""
CRITIC_HINDSIGHT = 0.9
"""The least `hindsight` of the critic's own targets. It can bear more noise than the policy, and less bias."""
CRITIC_PACE = 0.5
"""Its learning rate, against the policy's."""


class Learner:
    def __init__(self, course: Course, seed: int) -> None:
        self._course, self._dice = course, np.random.default_rng(abs(seed))
        state, choice, truth = course.sizes
        self._policy = Adam(blank(state, choice, course.hidden, self._dice))
        self._critic = Adam(blank(state, truth, course.hidden, self._dice))

    @property
    def policy(self) -> Network:
        return self._policy.network

    def learn(self, episodes: Sequence[Episode], rate: float, anchor: float) -> None:
        """From games that `policy` has just played."""
        steps = [step for episode in episodes for step in episode.steps]
        if not steps:
            return
        # To the critic, the truth is the only choice of a question, and its logit is the reward to expect.
        truths = [Question(step.question.state, step.truth[None], np.array([step.guess], np.float32)) for step in steps]
        values = Pass(self._critic.network, Batch(truths)).logits
        gains = advantages(episodes, values, self._course.hindsight)
        gains = (gains - gains.mean()) / (gains.std() + 1e-6)
        targets = values + advantages(episodes, values, max(self._course.hindsight, CRITIC_HINDSIGHT))
        anchors = np.array([anchor * step.heat for step in steps], np.float32)

        parts = np.array_split(self._dice.permutation(len(steps)), max(1, len(steps) // BATCH))
        asked = [Batch([steps[at].question for at in part]) for part in parts]
        judged = [Batch([truths[at] for at in part]) for part in parts]
        picked = np.array([step.picked for step in steps])
        played = [batch.log_chances(Pass(self.policy, batch).logits) for batch in asked]
        for _ in range(self._course.epochs):
            for at in self._dice.permutation(len(parts)):
                part, batch = parts[at], asked[at]
                self._improve(batch, batch.starts + picked[part], played[at], gains[part], anchors[part], rate)
                verdict = Pass(self._critic.network, judged[at])
                self._critic.descend(verdict.gradient((verdict.logits - targets[part]) / len(part)), rate * CRITIC_PACE)

    def _improve(
        self, batch: Batch, picked: Places, played: Floats, gains: Floats, anchors: Floats, rate: float
    ) -> None:
        now = Pass(self.policy, batch)
        logs = batch.log_chances(now.logits)
        chances, ratios = np.exp(logs), np.exp((logs - played)[picked])
        pushes = gains * ratios * (np.sign(gains) * (ratios - 1) < CLIP)
        slopes = chances * pushes[batch.owners]
        slopes[picked] -= pushes
        strayed = logs - batch.leanings
        slopes += anchors[batch.owners] * chances * (strayed - batch.totals(chances * strayed)[batch.owners])
        self._policy.descend(now.gradient(slopes / len(picked)), rate)


def advantages(episodes: Sequence[Episode], values: Floats, hindsight: float) -> Floats:
    """By how much each step turned out better than the critic expected."""
    expected = values.tolist()
    gains = []
    for episode in reversed(episodes):
        later, gain = episode.reward, 0.0
        for _ in episode.steps:
            value = expected.pop()
            later, gain = value, later - value + hindsight * gain
            gains.append(gain)
    return np.array(gains[::-1], np.float32)
