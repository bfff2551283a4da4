"""Three players of Coach. They keep the same notes and declare by them, and differ in how they spend a turn."""

from __future__ import annotations

import random
from collections import Counter, defaultdict

from nightcoach.games.coach import events
from nightcoach.games.coach.cards import BAG, BAGS, RELIC, Side
from nightcoach.games.coach.view import View
from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import PASS, Choice, Seat, Word

PRICES: dict[Word, float] = {
    "pearl": -3, "monocle": -1, "privilege": -1, "key_bag": 1, "goblet_bag": 1, "key": 3, "goblet": 3, "ring": 2,
    "dagger": 2, "gloves": 2, "knives": 1, "whip": 1, "loge": 2,
}  # fmt: skip
"""What he asks for parting with each item. The lenses pay him for trading them away."""
CONVINCED = 3
"""So many more signs of friendship than of enmity, and he declares with a player whose side he has not seen."""


class Notes:
    """What one seat has seen of the others."""

    def __init__(self) -> None:
        self.sides: dict[Seat, Side] = {}
        self.items: defaultdict[Seat, Counter[str]] = defaultdict(Counter)
        self.searched: Counter[Seat] = Counter()
        """The turn in which he last saw each hand."""
        self.favours: Counter[tuple[Seat, Seat]] = Counter()
        """How much oftener one has fought for another than against him."""
        self.turns = self._read = 0
        self._parties = 0, 0

    def catch_up(self, observation: Observation[View]) -> None:
        for event in observation.since(self._read):
            match event:
                case events.TurnBegan():
                    self.turns += 1
                case events.SawSide() | events.Inspected() if event.side:
                    self.sides[event.target] = event.side
                case events.SawHand() if event.items:
                    self.items[event.target], self.searched[event.target] = Counter(event.items), self.turns
                case events.Offered() if event.item:
                    self.items[event.seat] |= Counter([event.item])
                case events.Moved():
                    self._moved(event.item, event.seat, event.to)
                case events.Traded():
                    self._moved(event.gave, event.seat, event.target)
                    self._moved(event.got, event.target, event.seat)
                case events.Attacked():
                    self._parties = event.seat, event.target
                case events.Supported() if event.target is not None:
                    self.favours[event.seat, event.target] += 1
                    self.favours[event.seat, sum(self._parties) - event.target] -= 1
                case events.PileEmptied():
                    for seat, items in self.items.items():
                        self.items[seat] = Counter(BAGS.get(item, item) for item in items.elements())
        self._read = observation.event_count

    def _moved(self, item: str | None, giver: Seat, receiver: Seat) -> None:
        if item is None:  # It could be any that he held.
            self.items[giver] -= Counter(set(self.items[giver]))
        else:
            self.items[giver] -= Counter([item])
            self.items[receiver][item] += 1


class Traveller:
    """Backs his friends, uses what helps them, robs enemies, and declares once his notes add up."""

    def __init__(self, seed: int | None = None) -> None:
        self.dice, self.notes = random.Random(seed), Notes()

    def trades(self) -> bool:
        """Whether he spends this turn on a trade, rather than on a fight."""
        raise NotImplementedError

    def robs(self, loser: Seat) -> bool:
        return loser in self.notes.sides

    def choose(self, observation: Observation[View]) -> Choice:
        prompt, view = observation.prompt, observation.view
        assert prompt and view.side
        if len(prompt.choices) == 1:
            return prompt.choices[0]
        self.notes.catch_up(observation)
        self.me, self.view, self.side, self.relic = prompt.seat, view, view.side, RELIC[view.side]
        self.others = [seat for seat in range(observation.players) if seat != self.me]
        choices, fight = prompt.choices, view.fight
        lean = self.liking(fight.attacker) - self.liking(fight.defender) if fight else 0
        party = "attacker" if lean > 0 else "defender"
        match prompt.kind:
            case "turn":
                return self._turn(choices)
            case "name" if (named := self._witnesses()) is not None:
                return ("name", *named)
            case "support":
                return ("support", party) if lean else ("abstain",)
            case "powers" if fight:
                ahead = (fight.strengths[0] - fight.strengths[1]) * (1 if lean > 0 else -1)
                helps = [choice for choice in choices if choice[0] == "use" or choice == ("poison", party)]
                return helps[0] if helps and lean and ahead <= 0 else PASS
            case "hypnotist" if fight:
                foes = [choice for choice in choices if choice != PASS and fight.stances[int(choice[1])] == "defender"]
                return foes[0] if foes else PASS
            case "priest" | "doctor" if fight:
                loser = fight.attacker if fight.outcome == "defender" else fight.defender
                threatened = loser == self.me and self.relic in view.hand and fight.outcome != "tie"
                return ("use", prompt.kind) if threatened else PASS
            case "spoils" if fight:
                return ("rob",) if self.robs(fight.attacker + fight.defender - self.me) else ("inspect",)
            case "take":
                return max(choices, key=self.price)
            case "reply" if view.offer and view.offer.item:
                return self._reply(choices, view.offer.seat, view.offer.item)
            case "gift":
                return min(choices, key=lambda gift: self.price(gift) - 0.1 * self.liking(int(gift[1])))
        return min(choices, key=lambda choice: self.price(choice) + (choice == PASS) + self.dice.random())

    def liking(self, seat: Seat) -> float:
        """From -1 for a known enemy to 1 for a known friend, and 2 for himself."""
        sides, favours = self.notes.sides, self.notes.favours
        if seat == self.me or seat in sides:
            return 2 if seat == self.me else 1 if sides[seat] == self.side else -1
        signs = favours[seat, self.me] + sum(favours[seat, known] * self.liking(known) for known in sides) / 2
        return max(-0.9, min(0.9, 0.9 * signs / CONVINCED))

    def price(self, choice: Choice) -> float:
        own = self.relic, BAG[self.side]
        return PRICES.get(choice[-1], 0) + 3 * (choice[-1] == own[0]) + (choice[-1] == own[1])

    def _turn(self, choices: tuple[Choice, ...]) -> Choice:
        if ("declare_alone",) in choices:
            return ("declare_alone",)
        if ("declare",) in choices and self._witnesses() is not None:
            return ("declare",)
        notes, relics = self.notes, self.view.hand.count(self.relic)
        friends = [seat for seat in self.others if self.liking(seat) >= 0.6]
        # One of them must come to know of three, so he passes a relic to a friend who has as many as he.
        richer = [seat for seat in friends if notes.items[seat][self.relic] >= relics]
        if relics and (richer or (friends and self.dice.random() < 0.3)):
            return "offer", self.dice.choice(richer or friends), self.relic
        if self.trades():
            offers = [choice for choice in choices if choice[0] == "offer"]
            return min(offers, key=lambda offer: self._cost_of_offering(offer) + self.dice.random())
        return "attack", max(self.others, key=lambda seat: self._lure(seat) + self.dice.random())

    def _cost_of_offering(self, offer: Choice) -> float:
        draws = offer[2] in BAGS and self.view.pile_size > 0
        return self.price(offer) - 3 * draws + (offer[2] == "monocle") * (offer[1] in self.notes.sides)

    def _lure(self, seat: Seat) -> float:
        notes, liking = self.notes, self.liking(seat)
        unsearched = min(1.0, (notes.turns - notes.searched[seat]) / 20) * self.view.hand_sizes[seat] / 3
        return (seat not in notes.sides) + unsearched - liking + 2 * (liking < 0) * notes.items[seat][self.relic]

    def _reply(self, choices: tuple[Choice, ...], seat: Seat, item: str) -> Choice:
        gives = [choice for choice in choices if choice[0] == "give"]
        if self.liking(seat) >= 0.6 and item != self.relic and ("give", self.relic) in gives:
            return "give", self.relic
        cheapest = min(gives, key=self.price)
        return (
            cheapest if ("refuse",) not in choices or self.price(cheapest) <= self.price((item,)) + 1 else ("refuse",)
        )

    def _witnesses(self) -> list[Seat] | None:
        """Whom to name, if they and he hold enough."""
        held = {seat: self.notes.items[seat][self.relic] for seat in self.others if self.liking(seat) >= 0.9}
        outnumbered = 2 * sum(self.liking(seat) == -1 for seat in self.others) > len(self.others) + 1
        count, named = self.view.hand.count(self.relic) + outnumbered, []
        for seat in sorted(held, key=lambda seat: (-self.liking(seat), -held[seat])):
            if count < 3 and held[seat]:
                count += held[seat]
                named.append(seat)
        return sorted(named) if count >= 3 else None


class Inspector(Traveller):
    """Fights to see each player's side before he robs anybody, and trades only to use a card."""

    def trades(self) -> bool:
        return any(item in ("monocle", "privilege", *BAGS) for item in self.view.hand) and self.dice.random() < 0.7


class Highwayman(Traveller):
    """Robs whomever he beats, and reads sides from backing alone."""

    def trades(self) -> bool:
        return any(item in BAGS for item in self.view.hand) and self.dice.random() < 0.8

    def robs(self, loser: Seat) -> bool:
        return True


class Pedlar(Traveller):
    """Trades in most turns, which empties the pile and tells him much."""

    def trades(self) -> bool:
        return self.dice.random() < (0.7 if self.view.pile_size else 0.3)


OPPONENTS = (Inspector, Highwayman, Pedlar)
