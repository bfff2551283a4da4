"""Three players of Town. They look after a hand alike, and differ in when they lie and whom they believe."""

from __future__ import annotations

import random
from collections import Counter, defaultdict

from nightcoach.games.town import events
from nightcoach.games.town.view import View
from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import PASS, Choice, Seat, Word

PRICES: dict[Word, float] = {"villager": 1, "investigation": 2, "defense": 3}


class Townsman:
    """Never refuses, pays in cards, defends when he has a vampire, and investigates with cards that he can spare."""

    def __init__(self, seed: int | None = None) -> None:
        self.dice = random.Random(seed)
        self.vampires: Counter[Seat] = Counter()
        """How many each is known to hold."""
        self.lies: defaultdict[Seat, list[bool]] = defaultdict(list)
        self.challenges: defaultdict[Seat, list[bool]] = defaultdict(list)
        """For each pair that he was seen to lay, and each that he answered."""
        self._pairs_seen: set[Seat] = set()
        self._read = 0

    def bluffs(self, me: Seat, other: Seat) -> int:
        """How many vampires he would like to lay."""
        raise NotImplementedError

    def doubts(self, other: Seat, view: View) -> bool:
        raise NotImplementedError

    def choose(self, observation: Observation[View]) -> Choice:
        self._watch(observation)
        prompt, view = observation.prompt, observation.view
        assert prompt
        me, choices, held = prompt.seat, prompt.choices, view.hand.count("vampire")
        other = view.exchange.a + view.exchange.b - me if view.exchange else me
        deeds = [choice for choice in choices if choice != PASS]
        match prompt.kind:
            case "request" | "event":
                return ("accept",) if ("accept",) in choices else PASS
            case "exchange" if deeds:
                # A clean hand has nothing to gain, but asks now and then so that asking gives nothing away.
                wanted = len(view.hand) > 2 and self.dice.random() < (1 if held else 0.1) / (1 + len(view.asked))
                return min(deeds, key=lambda deed: self.vampires[int(deed[1])] + self.dice.random()) if wanted else PASS
            case "lay":
                # With no card left over, a catch would be paid in reputation.
                count = min(self.bluffs(me, other), len(view.hand) - 2)
                return min(choices, key=lambda pair: (abs(pair.count("vampire") - count), _price(pair)))
            case "challenge":
                cornered = self.vampires[other] > view.hand_sizes[other]
                doubts = cornered or (view.reputation[me] > 1 and self.doubts(other, view))
                return ("challenge",) if doubts else ("trust",)
            case "investigate" if deeds:
                aim = max(deeds, key=lambda deed: (self.vampires[int(deed[1])], -view.reputation[int(deed[1])]))
                spare = len(view.hand) + 2 - view.limits[me] > 0 or aim[0] == "investigate_free"
                return aim if spare or self.vampires[int(aim[1])] else PASS
            case "defend":
                guards = [choice for choice in choices if choice != ("submit",)]
                return min(guards, key=_price) if guards and (held or view.hand.count("defense") > 2) else ("submit",)
            case "pay" | "harvest":
                return max(choices, key=lambda choice: (len(choice), -_price(choice)))
        return min(choices, key=lambda choice: _price(choice) + self.dice.random())

    def _watch(self, observation: Observation[View]) -> None:
        known = self.vampires
        for event in observation.since(self._read):
            match event:
                case events.ExchangeAsked():
                    self._pairs_seen.clear()
                case events.Trusted():
                    self.challenges[event.seat].append(False)
                case events.Challenged():
                    self.challenges[event.seat].append(True)
                    self._saw_pair(event.target, event.vampires)
                case events.Shown():
                    known[event.target] = max(known[event.target], event.vampires)
                case events.Swapped() if event.gave and event.got:
                    gave, got = event.gave.count("vampire"), event.got.count("vampire")
                    self._saw_pair(event.seat, gave)
                    self._saw_pair(event.target, got)
                    known[event.seat] += got - gave
                    known[event.target] += gave - got
        self._read = observation.event_count

    def _saw_pair(self, seat: Seat, vampires: int) -> None:
        if seat not in self._pairs_seen:
            self._pairs_seen.add(seat)
            self.lies[seat].append(vampires > 0)
            self.vampires[seat] = max(self.vampires[seat], vampires)


class Bookkeeper(Townsman):
    """Counts how often each player lies and challenges, and plays the odds."""

    def bluffs(self, me: Seat, other: Seat) -> int:
        risk = _rate(self.challenges[other])
        return 2 if risk < 0.3 else int(self.dice.random() > risk)

    def doubts(self, other: Seat, view: View) -> bool:
        return _rate(self.lies[other]) * (1.5 if self.vampires[other] else 0.7) > self.dice.uniform(0.4, 0.8)


class Avenger(Townsman):
    """Remembers only the last exchange. He doubts who lied in it, and cheats who trusted."""

    def bluffs(self, me: Seat, other: Seat) -> int:
        return 0 if self.challenges[other][-1:] == [True] else 2

    def doubts(self, other: Seat, view: View) -> bool:
        return self.lies[other][-1:] == [True] and (self.vampires[other] > 0 or self.dice.random() < 0.3)


class Swindler(Townsman):
    """Lays honest pairs to earn trust, and then all the vampires that he can. He expects the same of others."""

    def bluffs(self, me: Seat, other: Seat) -> int:
        return 0 if any(self.lies[me][-self.dice.choice((1, 2)) :]) else 2

    def doubts(self, other: Seat, view: View) -> bool:
        return self.dice.random() < (0.6 if self.vampires[other] else 0.1)


OPPONENTS = (Bookkeeper, Avenger, Swindler)


def _rate(times: list[bool]) -> float:
    return (sum(times) + 0.8) / (len(times) + 2)


def _price(choice: Choice) -> float:
    return sum(PRICES.get(word, 0) for word in choice[1:])
