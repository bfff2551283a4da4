"""Judges one decision from the observation alone, and so never by hindsight."""

from __future__ import annotations

from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from nightcoach.bots.base import prompt_of
from nightcoach.bots.search.critic import Case, Critic, Playout, Reason, percent
from nightcoach.bots.search.trials import Adviser, Trials, doubt_of, gains, mean_chance
from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import Choice
from nightcoach.kernel.registry import part_of

from .shapes import Grade

SHORTLIST = 12
"""Of many choices, only those that `hard` thinks most of are tried beside his."""
FINALISTS = 2
FIRST_LOOK, SECOND_LOOK, PROOF, MOST_PROOF = 12, 28, 40, 120
"""How many worlds there are for all on the shortlist, for the finalists, and for the best against his."""

CLOSE = 0.015
"""The critic cannot tell a smaller loss."""
MISTAKE, BLUNDER = 0.05, 0.12
USUAL = 0.15
"""A choice that `hard` makes this often is given the benefit of the doubt: it sees things that the critic does not."""


class Verdict(NamedTuple):
    best: Choice
    chance: float
    loss: float
    edge: float
    grade: Grade
    reason: Reason
    playouts: list[Playout]
    """Those of his choice."""


def judge(seen: Observation[Any], choice: Choice, adviser: Adviser) -> Verdict:
    odds = dict(zip(prompt_of(seen).choices, adviser.odds(seen), strict=True))
    trials = Trials(seen, adviser, Random(f"{seen.seat}/{seen.event_count}/{seen.view}"))
    tried = _try_out(trials, choice, odds)
    own = tried.pop(choice)
    leads = {other: fmean(gains(own, playouts)) for other, playouts in tried.items()}
    best = max(leads, key=lambda other: (len(tried[other]), leads[other]))

    # The best of many looks better than it is, so its lead is measured again in fresh worlds.
    loss = doubt = 0.0
    proof: list[float] = []
    while (
        leads[best] > CLOSE / 3 and len(proof) < MOST_PROOF and (not proof or (loss > CLOSE / 2 and doubt > loss / 6))
    ):
        more = trials.run((choice, best), PROOF)
        own += more[choice]
        tried[best] += more[best]
        proof += gains(more[choice], more[best])
        loss, doubt = max(0.0, fmean(proof)), doubt_of(proof)
    if not proof:
        loss = max(0.0, leads[best])
    leads[best] = fmean(gains(own, tried[best]))
    edge = -sum(odds[other] * lead for other, lead in leads.items())

    grade, reason = _grade(seen, odds, choice, best, loss, doubt)
    critic: Critic = part_of(seen.game, "critic")
    reason = reason or critic.reason(Case(seen, choice, best, own, tried[best]))
    return Verdict(best if loss else choice, mean_chance(own), loss, edge, grade, reason, own)


def _try_out(trials: Trials, choice: Choice, odds: dict[Choice, float]) -> dict[Choice, list[Playout]]:
    liking = {each: odds[each] + habit for each, habit in zip(odds, trials.habit(), strict=True)}
    others = sorted((each for each in odds if each != choice), key=lambda each: -liking[each])[:SHORTLIST]
    tried = trials.run([choice, *others], FIRST_LOOK)
    others.sort(key=lambda each: -mean_chance(tried[each]))
    leads = {each: gains(tried[choice], tried[each]) for each in others}
    hopeful = [each for each in others if fmean(leads[each]) + 2 * doubt_of(leads[each]) > CLOSE / 2]
    finalists = [each for place, each in enumerate(hopeful) if place < FINALISTS or odds[each] >= USUAL]
    for each, playouts in trials.run([choice, *finalists], SECOND_LOOK).items():
        tried[each] += playouts
    return tried


def _grade(
    seen: Observation[Any], odds: dict[Choice, float], choice: Choice, best: Choice, loss: float, doubt: float
) -> tuple[Grade, Reason | None]:
    """With the reason, if he is not to blame."""
    guess = part_of(seen.game, "critic").guess
    if (his := guess(seen, choice)) is not None and (not loss or guess(seen, best) != his):
        often = sum(chance for each, chance in odds.items() if guess(seen, each) == his)
        if often >= USUAL and (often <= 1 - USUAL or loss >= CLOSE) and loss < BLUNDER:
            return "mixed", ("mixed", {"percent": percent(min(often, 0.95))})
        if often < USUAL and CLOSE <= loss < 2 * CLOSE:
            return "mixed", ("mixed-seldom", {})
    if not loss:
        return "best", ("best", {})
    if loss < max(CLOSE, 2 * doubt) or (odds[choice] >= USUAL and loss < MISTAKE):
        return "close", ("close", {})
    return "blunder" if loss >= BLUNDER else "mistake" if loss >= MISTAKE else "inaccuracy", None
