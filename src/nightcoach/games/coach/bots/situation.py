"""One moment of a game as a player sizes it up. Every worth is in relics: 1 is one relic of one's own side.

What a card tells the bots of itself is written in these terms.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from math import sqrt
from operator import mul
from typing import Any, Generic, NamedTuple, TypeVar

from nightcoach.games.coach.cards import PARTIES, RELIC, Party, Side, other_side
from nightcoach.games.coach.hooks import Idea
from nightcoach.games.coach.view import FightView, View
from nightcoach.kernel.cards import Name
from nightcoach.kernel.events import Event
from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import PASS, Choice, Seat

from .claims import Claim, best_claim, relic_chances
from .memory import DROUGHT, PILE, Memory
from .odds import Odds, edges, odds_of_attack
from .worths import Worths, tallies, worths

E = TypeVar("E", bound=Event)
T = TypeVar("T")


class worked_out(Generic[T]):
    """As `cached_property`, without the lock that makes it slow before Python 3.12."""

    def __init__(self, work: Callable[[Situation], T]) -> None:
        self._work, self._name = work, work.__name__

    def __get__(self, now: Situation, _: type) -> T:
        now.__dict__[self._name] = found = self._work(now)
        return found


class Held(NamedTuple):
    """By place, how many cards of each sort to expect there."""

    ours: list[float]
    theirs: list[float]
    bags: list[float]
    lone: list[float]
    """Those that let their holder win alone."""
    barring: list[float]
    """Those that keep him from declaring."""


class Situation:
    def __init__(self, observation: Observation[View], memory: Memory) -> None:
        view = observation.view
        assert observation.prompt and view.side
        self.view, self.memory = view, memory
        self.me: Seat = observation.prompt.seat
        self.kind = observation.prompt.kind
        self.choices: tuple[tuple[Any, ...], ...] = observation.prompt.choices
        self.side: Side = view.side
        self.relic = RELIC[view.side]
        self.players = observation.players
        self.ruleset = memory.ruleset
        self.items, self.gossip = memory.items, memory.sides.gossip
        self.ally = memory.sides.ally
        """By seat, the chance that he is on my side."""
        self._observation = observation

    def latest(self, kind: type[E]) -> E:
        """The last event of this kind. There must have been one."""
        observation = self._observation
        for start in (max(0, observation.event_count - 20), 0):
            for event in reversed(observation.since(start)):
                if isinstance(event, kind):
                    return event
        raise LookupError(f"no {kind.__name__} has happened")

    @property
    def fight(self) -> FightView:
        assert self.view.fight
        return self.view.fight

    @property
    def cards(self) -> tuple[Name, ...]:
        """My items and my profession."""
        assert self.view.profession
        return (*self.view.hand, self.view.profession)

    @property
    def others(self) -> list[Seat]:
        return [seat for seat in range(self.players) if seat != self.me]

    @worked_out
    def reputation(self) -> list[float]:
        """By seat, the chance that an onlooker gives to his being on my side."""
        return self.memory.sides.reputed_with(self.me)

    def has_seen(self, seat: Seat, target: Seat) -> bool:
        return target in self.gossip.seen[seat]

    def doubt(self, seat: Seat) -> float:
        """From 0, when I know his side, to 1 when I have no idea."""
        return sqrt(max(0, 4 * self.ally[seat] * (1 - self.ally[seat])))

    @worked_out
    def _worths(self) -> Worths:
        return worths(self)

    @worked_out
    def worth(self) -> dict[Name, float]:
        """Of each item, to my side."""
        return self._worths.by_item

    def relic_worth(self, relic: Name) -> float:
        """A side's relic is worth more the nearer that side is to winning."""
        return self._relic_worths[relic != self.relic]

    @worked_out
    def _relic_worths(self) -> tuple[float, float]:
        """Theirs is worth at least as much as mine if I may win alone."""
        needed = self.ruleset.relics_needed
        ours = 0.9 + 0.25 * min(1, self.we_hold / (needed - 1)) ** 2
        theirs = 0.6 + 0.65 * min(1, self.they_hold / needed) ** 2
        return ours, max(ours, theirs) if self.held.lone[self.me] > 0.5 else theirs

    def face_value(self, seat: Seat) -> float:
        """The worth to expect of his profession, were it unspent."""
        self.memory.professions.balance()
        return float(self.memory.professions.chances[seat].dot(self._face_values))

    @worked_out
    def _face_values(self) -> list[float]:
        return [profession.worth(self) for profession in self.ruleset.professions.values()]

    def profession_worth(self, seat: Seat) -> float:
        return 0.0 if seat in self.view.spent else self.face_value(seat)

    @worked_out
    def best_card(self) -> list[float]:
        """By place, the worth to expect of the best card there: what a robber would get."""
        _, by_column, ranking, steps = self._worths
        none_so_good = (1 - self.items.chances.take(ranking, 1)).cumprod(1)
        best: list[float] = (by_column[ranking[0]] - none_so_good.dot(steps)).tolist()
        return best

    def mean_card(self, place: int) -> float:
        """The worth to expect of a card there."""
        return float(self.items.chances[place].dot(self._worths.by_column)) / max(1, self.items.sizes[place])

    @worked_out
    def a_draw(self) -> float:
        """The worth of the top card of the pile."""
        if not self.view.pile_size:
            return 0.0
        top = self.memory.stacked[:1]
        if top:
            return self.worth[top[0]] if top[0] else self.best_card[PILE]
        return self.mean_card(PILE)

    @worked_out
    def thirst(self) -> float:
        """What a draw is worth besides, when relics of ours lie in a pile that nobody has drawn from for long."""
        dry_rounds = (self.memory.turns - self.memory.last_draw) / self.players - DROUGHT
        return min(2.5, dry_rounds / 2) if dry_rounds > 0 and self.held.ours[PILE] > 0.5 else 0.0

    @worked_out
    def our_relics(self) -> list[list[float]]:
        return relic_chances(self.memory, self.side)

    @worked_out
    def held(self) -> Held:
        by_column = tallies(self.ruleset.items, self.items.cards, not self.view.pile_size, self.side)
        return Held(*by_column.dot(self.items.chances.T).tolist())

    @worked_out
    def we_hold(self) -> float:
        return float(sum(map(mul, self.ally, self.held.ours)))

    @worked_out
    def they_hold(self) -> float:
        theirs = self.held.theirs
        return float(sum(theirs[:PILE]) - sum(map(mul, self.ally, theirs)))

    @worked_out
    def progress(self) -> float:
        """The share that my side holds of the relics that it needs."""
        return self.we_hold / self.ruleset.relics_needed

    def unsure_relics(self, seat: Seat) -> float:
        """How much of what he holds of our relics is guesswork."""
        return self._unsure[seat]

    @worked_out
    def _unsure(self) -> list[float]:
        unsure = []
        for held, chances in zip(self.held.ours, zip(*self.our_relics, strict=True), strict=True):
            unsure.append(max(0.0, min(1.0, 4 * (held - sum(map(mul, chances, chances))))))
        return unsure

    def news(self, seat: Seat) -> float:
        """From 0 to 1, how much one relic from my hand would tell him."""
        shown = self.memory.shown[seat]
        return 0.0 if shown > self.held.ours[self.me] - 0.5 else 0.4 if shown else 1.0

    @worked_out
    def edges(self) -> list[list[float]]:
        return edges(self.memory, self.view)

    @worked_out
    def odds(self) -> dict[Seat, Odds]:
        """Of my attack on each player."""
        return odds_of_attack(self.memory, self.me, self.others, self.edges)

    @worked_out
    def odds_of_fight(self) -> Odds:
        """The attacker's, before anybody has spoken."""
        defender = self.fight.defender
        return odds_of_attack(self.memory, self.fight.attacker, [defender], self.edges)[defender]

    @worked_out
    def declaration(self) -> Claim:
        return best_claim(self.memory, self.side, self.me)

    @worked_out
    def foretelling(self) -> Claim:
        return best_claim(self.memory, other_side(self.side), None)

    def seat_of(self, party: Party) -> Seat:
        return self.fight.attacker if party == "attacker" else self.fight.defender

    def opponent_of(self, seat: Seat) -> Seat:
        """The other party to the fight."""
        return self.fight.attacker + self.fight.defender - seat

    @worked_out
    def party(self) -> Party:
        """The one that I want to win: my own, or the one that I trust more. Between equals, the one that I backed."""
        fight = self.fight
        if self.me in (fight.attacker, fight.defender):
            return "attacker" if self.me == fight.attacker else "defender"
        stance, gap = fight.stances[self.me], self.ally[fight.attacker] - self.ally[fight.defender]
        return stance if stance in PARTIES and abs(gap) < 0.3 else "attacker" if gap >= 0 else "defender"

    @worked_out
    def lead(self) -> int:
        """Of my party's strength over the other's."""
        swords, shields = self.fight.strengths
        return swords - shields if self.party == "attacker" else shields - swords

    @worked_out
    def lead_to_come(self) -> float:
        """The same, once the others have used the cards that I expect them to hold."""
        fight, powers, swords = self.fight, self.ruleset.powers, 0.0
        roles = {seat: 2 + (stance == "defender") for seat, stance in enumerate(fight.stances) if stance in PARTIES}
        for seat, role in (({} if fight.duel else roles) | {fight.attacker: 0, fight.defender: 1}).items():
            if seat != self.me:
                used = sum([powers[use.card].bonus for use in fight.uses if use.seat == seat])
                swords += max(0, self.edges[seat][role] - used) * (-1 if role % 2 else 1)
        return self.lead + (swords if self.party == "attacker" else -swords)

    def lead_alone(self) -> int:
        """The lead with no support, and with all that I can still use."""
        ruleset, fight = self.ruleset, self.fight
        signs = {fight.attacker: 1, fight.defender: -1}
        lead = ruleset.attacker_strength - ruleset.defender_strength
        lead += sum([signs.get(use.seat, 0) * ruleset.powers[use.card].bonus for use in fight.uses])
        unused = [ruleset.powers[choice[1]].bonus for choice in self.choices if choice[0] == "use"]
        return signs[self.seat_of(self.party)] * lead + sum(unused)

    def at_stake(self, seat: Seat) -> float:
        """What he stands to lose in a fight: his best card, or at least his secret."""
        return max(0.25, self.best_card[seat] * (1 if self.view.hand_sizes[seat] > 1 else 0.8))

    def swing(self) -> float:
        """The difference between the better party winning this fight and the other."""
        attacker, defender = self.fight.attacker, self.fight.defender
        return abs(self.ally[attacker] - self.ally[defender]) * (self.at_stake(attacker) + self.at_stake(defender))

    def loss_to(self, seat: Seat) -> float:
        """The share of a card's worth that goes with it: an ally's card is still ours, an enemy's counts against us."""
        return 0.1 + 1.9 * (1 - self.ally[seat])

    def cost_of_giving(self, item: Name, seat: Seat) -> float:
        return self.worth[item] * self.loss_to(seat) + self.hoard.get(item, 0)

    @worked_out
    def hoard(self) -> dict[Name, float]:
        """If I may win alone, what each card that I need for it is worth besides, even against an ally."""
        hand, items = self.view.hand, self.ruleset.items
        for lone in self.ruleset.lone:
            if lone in hand:
                lacking = next((more for more in (0, 1) if items[lone].wins_alone(hand + (self.relic,) * more)), 2)
                return dict.fromkeys((lone, *RELIC.values()), (3.0, 0.5, 0.1)[lacking])
        return {}

    def parting(self, seat: Seat, in_a_trade: bool = False) -> Iterator[Idea]:
        """For a prompt whose every choice gives him an item."""
        for choice in self.choices:
            item = choice[1]
            effect = self.ruleset.items[item].giving(self, seat)[0] if in_a_trade else 0
            yield Idea(effect - self.cost_of_giving(item, seat) - self.worth[item], choice, "part-with", seat, item)

    def guess(self, choice: Choice) -> Idea:
        """For a card that does not say what its choices are worth.

        Using a power is taken to be a little better than passing. A choice gives up an item of mine that it names,
        and gains any other card. It helps a party that it names, and goes against a player unless he gets the item.
        """
        if choice == PASS:
            return Idea(0, choice, "guess-pass")
        verb, *words = choice
        seat = next((word for word in words if type(word) is int and word in self.others), None)
        card = next((self.ruleset.powers[str(word)] for word in words if word in self.ruleset.powers), None)
        party = next((word for word in words if word in PARTIES), None)
        worth = 0.15
        if card and verb not in ("use", "take") and card.id in self.view.hand:
            worth -= self.worth[card.id] if seat is None else self.cost_of_giving(card.id, seat)
        else:
            worth += card.worth(self) if card and verb != "use" else 0
            worth += 0 if seat is None else 0.4 * (1 - 2 * self.ally[seat]) + 0.2 * self.doubt(seat)
        if party and self.view.fight:
            worth += 0.5 if party == self.party else -1
        return Idea(worth, choice, "guess")
