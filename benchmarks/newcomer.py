"""A scripted first-time player of Coach. He shares no code with the bots, and knows none of their signals."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from nightcoach import Choice
from nightcoach.bots import Claim
from nightcoach.games.coach import events as e
from nightcoach.games.coach.cards import BAGS, RELIC
from nightcoach.kernel.observation import Observation

SEEN = 100
"""What seeing a player's side adds to his trust, or takes from it. A deed counts 1."""
WEAPONS = ("dagger", "gloves", "knives", "whip", "ring")


class Newcomer:
    """He trusts whoever backs him, takes every trade, and never parts with a relic if he can help it.

    He declares only on what he holds himself. When he talks, he tells the truth.
    """

    def __init__(self, seed: int | None = None) -> None:
        self._dice = Random(seed)
        self._trust: Counter[int] = Counter()
        self._read = 0
        self._fighting = False

    def choose(self, seen: Observation[Any]) -> Choice:
        assert seen.prompt
        self._catch_up(seen)
        return max(seen.prompt.choices, key=lambda choice: self._liking(seen, choice) + self._dice.random())

    def claim(self, seen: Observation[Any], options: Sequence[Claim], dice: Random) -> Claim:
        self._catch_up(seen)
        return next((claim for claim in options if self._is_true(seen, claim)), options[-1])

    def remarks(self, seen: Observation[Any]) -> Iterator[Claim]:
        """At the start of his turn: what he holds, and now and then a word to the one whom he trusts most."""
        assert seen.seat is not None
        self._catch_up(seen)
        if relics := self._relics(seen):
            yield Claim(seen.seat, "have", value=relics)
        for friend, trust in self._trust.most_common(1):
            if trust > 1 and self._dice.random() < 0.4:
                yield Claim(seen.seat, self._dice.choice(["with_you", "trade_with_me"]), friend)

    def _catch_up(self, seen: Observation[Any]) -> None:
        for event in seen.since(self._read):
            if isinstance(event, e.SawSide | e.Inspected) and event.side:
                self._trust[event.target] += SEEN if event.side == seen.view.side else -SEEN
            elif isinstance(event, e.Attacked):
                self._fighting = seen.seat in (event.seat, event.target)
                self._trust[event.seat] -= event.target == seen.seat
            elif isinstance(event, e.Supported) and event.target is not None and self._fighting:
                self._trust[event.seat] += 1 if event.target == seen.seat else -1
        self._read = seen.event_count

    def _liking(self, seen: Observation[Any], choice: Any) -> float:
        view, trust = seen.view, self._trust
        match choice:
            case ("declare",):
                return 1000 if self._relics(seen) >= 3 else -1000
            case ("declare_alone",) | ("name",):
                return 900
            case ("attack", seat):
                return 2 - _sign(trust[seat])
            case ("offer", seat, item):
                return (3 if item in BAGS else 1.5 - _prize(view.side, item)) + _sign(trust[seat])
            case ("support" | "poison", party):
                gap = _sign(trust[view.fight.attacker] - trust[view.fight.defender])
                return 2 * (gap if party == "attacker" else -gap) - 0.5
            case ("inspect",):
                loser = view.fight.attacker + view.fight.defender - seen.seat
                return 1 if abs(trust[loser]) < SEEN / 2 else -1
            case ("give", item) | ("gift", _, item):
                return 10 - 2 * _prize(view.side, item) + (len(choice) > 2 and _sign(trust[choice[1]]))
            case ("take" | "stack", item, *_):
                return 2 * _prize(view.side, item)
            case ("use", "priest" | "doctor" | "duelist"):
                return 1 if seen.seat == view.fight.defender and view.fight.outcome != "defender" else -1
            case ("demand", seat, item):
                return 2 * int(item == RELIC[view.side]) - _sign(trust[seat])
            case ("hypnotize", seat):
                return 1 if view.fight.stances[seat] == "defender" else -1
            case ("use", _):
                return 2
        return 0

    def _is_true(self, seen: Observation[Any], claim: Claim) -> bool:
        if claim.kind == "have" or claim.target is None:
            return claim.value == self._relics(seen)
        return claim.kind in (("with_you", "will_trade") if self._trust[claim.target] > 0 else ("are_you_with_me",))

    def _relics(self, seen: Observation[Any]) -> int:
        return min(3, int(seen.view.hand.count(RELIC[seen.view.side])))


def _prize(side: Any, item: str) -> int:
    return 4 if item == RELIC[side] else 3 if item in RELIC.values() else 2 if item in BAGS else item in WEAPONS


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
