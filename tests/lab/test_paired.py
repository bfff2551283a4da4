"""The statistics of a comparison, on games whose truth is known."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from nightcoach.lab import rates
from nightcoach.lab.comparing.changes import PairLedger, contrasts
from nightcoach.lab.comparing.paired import difference
from nightcoach.lab.deals import Deals
from nightcoach.lab.findings import Fact, Topic
from nightcoach.lab.simulation import play
from nightcoach.lab.studies import study_of

CARD = Topic("card", "wins")
ENDING = Topic("ending", "shares")


def judged(topics, deals, on_trial=()):
    ledger = PairLedger(topics, on_trial)
    for before, after in deals:
        ledger.add_deal(before, after)
    return contrasts([ledger])[0]


def coins(luck, games, before, after):
    """One card, which wins so often, and whose two games share half their luck."""
    for _ in range(games):
        first = luck.random()
        second = first if luck.random() < 0.5 else luck.random()
        yield [Fact(CARD, "elder", first < before)], [Fact(CARD, "elder", second < after)]


@cache
def real_games():
    deals = Deals.read("town", 4, {"mayors": True, "events": True}, 1)
    return [play(deals, ["random"] * 4, number).facts for number in range(150)]


def test_the_same_rules_with_other_luck_raise_a_false_alarm_in_one_run_of_twenty_at_most():
    luck, topics, runs = Random(1), study_of("town").topics, 100
    alarms = bare = 0
    for _ in range(runs):
        found = judged(topics, [luck.choices(real_games(), k=2) for _ in range(80)], on_trial={"skeptic"})
        changes = [change for contrast in found for change in contrast.changes if change.difference is not None]
        alarms += any(change.real for change in changes)
        bare += any(not change.low <= 0 <= change.high for change in changes)
    assert alarms <= runs / 20
    assert bare > runs * 0.8, "the sixty intervals, each read alone, would cry wolf"


def test_an_interval_holds_the_true_change_nineteen_times_in_twenty():
    luck = Random(2)
    changes = [judged([CARD], coins(luck, 100, 0.1, 0.25))[0].changes[0] for _ in range(400)]
    assert 0.93 <= sum(change.low <= 0.15 <= change.high for change in changes) / 400 <= 0.985


def test_the_games_that_would_settle_it_do_so_four_times_in_five():
    luck = Random(3)
    games = judged([CARD], coins(luck, 5000, 0.2, 0.25))[0].games_to_settle
    shown = [judged([CARD], coins(luck, games, 0.2, 0.25))[0].changes[0].real for _ in range(100)]
    assert 70 <= sum(shown) <= 90


def test_shared_luck_narrows_the_interval():
    won, lost = (1, 1), (1, 0)
    together = Counter({(won, won): 20, (lost, won): 10, (lost, lost): 70})
    apart = Counter({(won, won): 6, (won, lost): 14, (lost, won): 24, (lost, lost): 56})
    assert difference(together, True).value == pytest.approx(difference(apart, True).value) == pytest.approx(0.1)
    assert difference(together, True).variance < difference(apart, True).variance / 3
    # McNemar's test, with its correction: (10 - 1)² / 10 on one degree of freedom.
    assert difference(together, True).by_luck == pytest.approx(0.004427, abs=1e-6)


def test_a_card_that_is_seldom_played_on_one_side_proves_little_by_losing():
    absent, won, lost = (0, 0), (1, 1), (1, 0)
    pairs = Counter({(lost, absent): 12, (absent, won): 500, (absent, lost): 1500})
    assert difference(pairs, True).by_luck > 0.75**12


def test_a_share_counts_the_games_that_ended_otherwise_and_not_those_that_were_cut_off():
    alone, declared = [Fact(ENDING, "alone")], [Fact(ENDING, "declared")]
    [contrast] = judged([ENDING], [(declared, declared), (declared, alone), ([], declared), (declared, [])])
    figures = {it.label: (it.before.value, it.after.value, it.after.trials) for it in contrast.changes}
    assert figures == {"declared": (1, 2 / 3, 3), "alone": (0, 1 / 3, 3)}


def test_a_weight_is_a_share_of_the_risk():
    chances = [0.02, 0.004, *[0.5] * 18]
    assert not any(rates.real(chances))
    assert rates.real(chances, [19, *[1] * 19]) == [True, *[False] * 19]
