"""Follows a game from one seat, and says what each event is evidence of."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeVar, get_type_hints

import numpy as np
from msgspec import Struct

from nightcoach.bots.base import Claim
from nightcoach.kernel.events import Event
from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import Seat

from .. import events
from ..cards import Hand
from ..hooks import Power
from ..ruleset import Ruleset
from ..view import View
from . import styles
from .count import Count
from .habits import Habits
from .hands import DEFENSE, INVESTIGATION, NOTHING, PAIRS, VAMPIRE, Counts, Floats, counts, hands_of, ways
from .hearsay import Hearsay

VOUCHING = 0.6
"""How much less readily a lie is vouched for than the truth."""
PLAINLY = 0.2
"""A player who is less likely than this to be clean is taken to be suspected by the others too."""

_Handler = TypeVar("_Handler", bound=Callable[..., None])
_HANDLERS: dict[type, Callable[..., None]] = {}


def _on_its_event(handler: _Handler) -> _Handler:
    _HANDLERS[get_type_hints(handler)["event"]] = handler
    return handler


@lru_cache(maxsize=64)
def _tellers(ruleset: Ruleset) -> dict[type[Event], Power]:
    """The cards that have events of their own."""
    return {event: card for card in ruleset.in_play(Power).values() for event in card.events}


class Lay(Struct):
    """What I know of the two cards that a player lays."""

    occasion: styles.Occasion = styles.Occasion()
    challenged: bool | None = None
    """His own answer."""
    tell: float = 1.0
    """How much likelier he was to vouch as he did, if there is a vampire among them."""
    pair: Counts | None = None

    @property
    def vampires(self) -> Floats:
        return styles.vampires_laid(self.occasion, self.challenged)


class Memory:
    def __init__(self, observation: Observation[View], fading: float = 0.0, vain: bool = False) -> None:
        """`fading` is how much of what is known of a hand is forgotten in each of its owner's turns."""
        assert isinstance(observation.ruleset, Ruleset)
        self.ruleset = observation.ruleset
        self.count = Count(observation.seat, counts(self.ruleset.box), vain)
        self.readings, self._everyone = self.count.readings, self.count.everyone
        self.hearsay = Hearsay(self.count)
        self.habits: dict[Seat, Habits] = {}
        """Mine too, since the others have seen them."""
        self.reputation: dict[Seat, int] = {}
        self.exposure: dict[Seat, float] = {}
        """For each seat, how many vampires he has seen in my hand and takes to be there still."""
        self.discarded = NOTHING
        """The latest discard."""
        self.caught: Seat | None = None
        """The player whose turn it is, once he has been caught in it."""
        self.catches: Counter[Seat] = Counter()
        """How many times running each player has caught me."""
        self.grudge: Seat | None = None
        """Who last caught me, exposed me or slipped me a vampire."""
        self.turns_together = 0
        """Since somebody last went out."""
        self._fading = fading
        self._read = self._heard = 0
        self._mayors: tuple[str | None, ...] = (None,) * observation.players
        self._turn: Seat | None = None
        self._bewitched: Seat | None = None
        self._asked: set[Seat] = set()
        """In this turn."""
        self._in_piles = self._defensible = False
        self._shown = NOTHING
        self.lays: dict[Seat, Lay] = {}
        """For the two players of the exchange that is under way."""

    def leads_to(self, observation: Observation[View]) -> bool:
        """Not if the bot has been moved to another seat, or back to an earlier moment or a new game."""
        same = observation.ruleset is self.ruleset or observation.ruleset == self.ruleset
        return same and observation.seat == self.count.seat and observation.event_count >= self._read

    def catch_up(self, observation: Observation[View], claims: Sequence[Claim] = ()) -> None:
        """`claims` are all that the bot has heard. Each is weighed at the moment when it was made."""
        if len(claims) == self._heard:
            self._follow(observation.since(self._read), observation)
        else:
            for claim in claims[self._heard :]:
                if claim.at > observation.event_count:
                    break
                self._follow(observation.since(self._read)[: max(0, claim.at - self._read)], observation)
                self.hearsay.hear(claim)
                self._heard += 1
            self._follow(observation.since(self._read), observation)

    def _follow(self, news: list[Event], observation: Observation[View]) -> None:
        self._read += len(news)
        for event in news:
            if handler := _HANDLERS.get(type(event)):
                handler(self, event)
            elif (card := _tellers(self.ruleset).get(type(event))) is None:
                continue
            elif type(event).apply is not Event.apply:
                self._recount(observation)
                return
            elif (seen := card.sighting(event)) and (reading := self.readings.get(seen[0])):
                reading.weigh(ways(reading.size, counts(seen[1])))

    def _recount(self, observation: Observation[View]) -> None:
        """A pack's own event may have moved any card anywhere."""
        view, me = observation.view, observation.seat
        sizes = {seat: size for seat, size in enumerate(view.hand_sizes) if view.reputation[seat]}
        mine = view.hand
        if (table := view.exchange) and table.laid:
            for seat, cards in zip((table.a, table.b), table.cards, strict=True):
                sizes[seat] += 2
                mine += (cards or ()) if seat == me else ()
        self.reputation, self._read, self._turn = dict(enumerate(view.reputation)), observation.event_count, view.turn
        self.lays = {seat: Lay() for seat in (table.a, table.b)} if table else {}
        self._shelter(view.sheltered)
        self.count.recount(sizes, counts(mine), counts(tuple(Counter(view.graveyard).elements())))

    def _shelter(self, cards: Hand) -> None:
        keepers = [seat for seat, mayor in enumerate(self._mayors) if self.ruleset.mayors[mayor].shelter]
        self.count.sheltered = dict.fromkeys(keepers[:1], counts(cards))

    def suspects_me(self, seat: Seat) -> bool:
        return self.exposure[seat] >= 0.5

    def opening(self, seat: Seat) -> styles.Opening:
        clean = self._everyone[seat].odds.clean
        rates = [
            self.habits[other].challenges_me(points, not clean).rate
            for other, points in self.reputation.items()
            if points and other != seat
        ]
        return styles.Opening(styles.roughly(1 - clean), styles.roughly(min(rates)), len(rates) == 1, bool(self._asked))

    def occasion(self, seat: Seat, partner: Seat) -> styles.Occasion:
        """Of an exchange that begins now."""
        reputation, odds, his = self.reputation, self._everyone[seat].odds, self.readings.get(partner)
        return styles.Occasion(
            seat != self._turn,
            styles.roughly(1 - odds.clean),
            his.odds.clean < PLAINLY if his else self.suspects_me(seat),
            seat == self.caught,
            reputation[seat] == 1,
            reputation[partner] == 1,
            styles.roughly(self.habits[partner].challenges_me(reputation[partner], not odds.clean).rate),
            len(reputation) - list(reputation.values()).count(0) == 2,
            not odds.clean,
            min(3, round(2 * odds.vampires) / 2),
            self.habits[seat].lies.last,
        )

    def lies(self, seat: Seat, partner: Seat) -> tuple[float, float]:
        """The chance that he has laid a vampire for this partner, or would, and then that it is two."""
        if partner in self.lays and (lay := self.lays.get(seat)):
            return self.readings[seat].lies(lay.vampires, lay.tell * self.hearsay.tell(seat))
        return self.readings[seat].lies(styles.vampires_laid(self.occasion(seat, partner), None))

    # The deal and the turns

    @_on_its_event
    def _mayors_shown(self, event: events.MayorsShown) -> None:
        self._mayors = event.mayors

    @_on_its_event
    def _dealt(self, event: events.Dealt) -> None:
        self.habits[event.seat], self.reputation[event.seat] = Habits(), event.reputation
        self.exposure[event.seat] = 0
        if event.reputation:
            self.count.joins(event.seat)
            self.count.draws(event.seat, event.count, event.cards)

    @_on_its_event
    def _night_fell(self, event: events.NightFell) -> None:
        self.count.buries(event.graveyard, None)
        self.count.sees_in_deck(event.sheltered)
        self._shelter(event.sheltered)

    @_on_its_event
    def _turn_began(self, event: events.TurnBegan) -> None:
        self._turn, self._asked, self._bewitched, self.caught = event.seat, set(), None, None
        self.turns_together += 1
        if reading := self._everyone.get(event.seat):
            reading.drift(self._fading)

    @_on_its_event
    def _phase_began(self, event: events.PhaseBegan) -> None:
        if event.phase == "investigations":
            self._see_whether_he_asks(False)

    @_on_its_event
    def _targeted(self, event: events.Targeted) -> None:
        self._bewitched = event.target if self.ruleset.event_cards[event.event].bewitches else None

    @_on_its_event
    def _reputation_changed(self, event: events.ReputationChanged) -> None:
        self.reputation[event.seat] = event.reputation
        card = self.ruleset.event_cards.get(event.cause)
        if (event.cause == "caught" or (card and card.wants_villager)) and (reading := self._everyone.get(event.seat)):
            lay = self.lays.get(event.seat)
            reading.weigh(styles.pays_reputation(reading.size, (lay and lay.pair) or NOTHING))

    @_on_its_event
    def _went_out(self, event: events.WentOut) -> None:
        self.count.goes_out(event.seat, counts(event.cards))
        self.reputation[event.seat] = self.turns_together = 0

    # Cards that move

    @_on_its_event
    def _drew(self, event: events.Drew) -> None:
        self.hearsay.hand_changed(event.seat)
        self.count.draws(event.seat, event.count, event.cards)

    @_on_its_event
    def _reshuffled(self, event: events.Reshuffled) -> None:
        self.count.reshuffles()

    @_on_its_event
    def _saw_deck(self, event: events.SawDeck) -> None:
        self.count.sees_top(event.cards or ())

    @_on_its_event
    def _buried(self, event: events.Buried) -> None:
        self.count.buries(event.cards, event.places)

    @_on_its_event
    def _exhumed(self, event: events.Exhumed) -> None:
        self.count.exhumes(event.seat, counts(event.cards))

    @_on_its_event
    def _discarded(self, event: events.Discarded) -> None:
        self.discarded = counts(event.cards)
        if event.cards and (reading := self._everyone.get(event.seat)):
            if event.cause == "limit":
                reading.weigh(styles.parting("discarding", reading.size, self.discarded))
            elif event.cause == "caught" and (lay := self.lays.get(event.seat)) and lay.pair:
                reading.weigh(styles.pays_cards(reading.size, lay.pair, self.discarded))
        self.count.spends(event.seat, self.discarded)
        if (banished := self.discarded[VAMPIRE]) and event.seat == self.count.seat:
            self.exposure = {seat: max(0, seen - banished) for seat, seen in self.exposure.items()}

    @_on_its_event
    def _moved(self, event: events.Moved) -> None:
        self.count.loses(event.seat, counts(event.cards))
        self.count.gains(event.to, counts(event.cards))

    @_on_its_event
    def _sheltered(self, event: events.Sheltered) -> None:
        self.count.shelters(event.seat, counts(event.cards))

    @_on_its_event
    def _unsheltered(self, event: events.Unsheltered) -> None:
        self.count.gains(event.seat, self.count.sheltered.pop(event.seat))

    @_on_its_event
    def _revealed(self, event: events.Revealed) -> None:
        if reading := self._everyone.get(event.seat):
            reading.holds(counts((event.card,) if event.card else ("vampire",) * reading.size))

    @_on_its_event
    def _peeked(self, event: events.Peeked) -> None:
        if event.cards:
            reading = self.readings[event.target]
            reading.weigh(ways(reading.size, counts(event.cards)))

    # Exchanges

    @_on_its_event
    def _exchange_asked(self, event: events.ExchangeAsked) -> None:
        self._see_whether_he_asks(True)
        self._asked.add(event.target)
        self.hearsay.new_exchange()
        self.lays = {
            seat: Lay(self.occasion(seat, partner)) if seat in self._everyone else Lay()
            for seat, partner in ((event.seat, event.target), (event.target, event.seat))
        }

    @_on_its_event
    def _vouched(self, event: events.Vouched) -> None:
        self.lays[event.seat].tell *= VOUCHING

    @_on_its_event
    def _trusted(self, event: events.Trusted) -> None:
        self._see_answer(event.seat, event.target, False)
        if event.target == self.count.seat:
            self.catches[event.seat] = 0

    @_on_its_event
    def _challenged(self, event: events.Challenged) -> None:
        self._see_answer(event.seat, event.target, True)
        self._see_pair(event.target, counts(event.cards))
        if event.target == self.count.seat:
            self.catches[event.seat] = self.catches[event.seat] + 1 if event.vampires else 0
        if event.vampires:
            self._expose(event.seat, event.target, event.vampires)
            if event.target == self._turn:
                self.caught = event.target

    @_on_its_event
    def _refused(self, event: events.ExchangeRefused) -> None:
        if reading := self._everyone.get(event.seat):
            reading.weigh(styles.refuses(reading.size, True))
        self.lays = {}

    @_on_its_event
    def _accepted(self, event: events.ExchangeAccepted) -> None:
        if reading := self._everyone.get(event.seat):
            reading.weigh(styles.refuses(reading.size, False))

    @_on_its_event
    def _took_back(self, event: events.TookBack) -> None:
        for seat, lay in self.lays.items():
            if lay.challenged is not None and not lay.pair and (reading := self._everyone.get(seat)):
                reading.weigh(lay.vampires.sum(axis=0).take(styles.plights(reading.size), 0))
        self.lays = {}

    @_on_its_event
    def _swapped(self, event: events.Swapped) -> None:
        a, b = event.seat, event.target
        if event.gave and event.got:
            self._see_swap(a, b, counts(event.gave), counts(event.got))
        else:
            self.count.trades(a, b, self._pairs_of(a), self._pairs_of(b))
        self.hearsay.hand_changed(a)
        self.hearsay.hand_changed(b)
        self.lays = {}

    def _see_swap(self, a: Seat, b: Seat, gave: Counts, got: Counts) -> None:
        self._see_pair(a, gave)
        self._see_pair(b, got)
        for seat, lost, gained in ((a, gave, got), (b, got, gave)):
            self.count.loses(seat, lost)
            self.count.gains(seat, gained)
        other, gave, got = (b, gave, got) if a == self.count.seat else (a, got, gave)
        known = max(0, self.exposure[other] - gave[VAMPIRE]) + got[VAMPIRE]
        # The rest of the table cannot tell whether I have passed it on.
        self.exposure = {seat: seen / 2 for seat, seen in self.exposure.items()}
        self.exposure[other] = known
        if got[VAMPIRE]:
            self.grudge = other

    def _pairs_of(self, seat: Seat) -> Floats:
        """How likely he was to lay each of `PAIRS`, as `Reading.trades` wants it."""
        lay = self.lays[seat]
        if lay.pair:
            return np.array([pair == lay.pair for pair in PAIRS], float)[:, None, None]
        tells = np.where(styles.VAMPIRES_IN, lay.tell * self.hearsay.tell(seat), 1.0)
        return styles.leaving(self.readings[seat].size, lay.vampires) * tells[:, None, None]

    def _see_whether_he_asks(self, asks: bool) -> None:
        seat = self._turn
        if seat is None or not (reading := self._everyone.get(seat)) or reading.size < 2:
            return
        sizes = {self.count.seat: sum(self.count.mine)} | {other: his.size for other, his in self.readings.items()}
        if any(size >= 2 and other != seat and other not in self._asked for other, size in sizes.items()):
            reading.weigh(styles.asks(reading.size, asks, self.opening(seat)))
            if not self._asked:
                self.habits[seat].asks.count(asks)

    def _see_answer(self, seat: Seat, target: Seat, challenged: bool) -> None:
        suspects = self.suspects_me(seat) if target == self.count.seat else None
        if seat == self.count.seat and target in self.readings:
            suspects = not self.readings[target].odds.clean
        self.habits[seat].count_answer(challenged, self.reputation[seat], suspects)
        self.hearsay.sees_answer(seat, target, challenged)
        lay = self.lays[seat]
        lay.challenged = challenged
        if lay.pair and (reading := self._everyone.get(seat)):
            reading.weigh(styles.answers(lay.occasion, challenged)[lay.pair[VAMPIRE], styles.plights(reading.size)])

    def _expose(self, seat: Seat, target: Seat, vampires: int) -> None:
        if target == self.count.seat:
            self.exposure = {other: max(seen, vampires) for other, seen in self.exposure.items()}
            self.grudge = seat

    def _see_pair(self, seat: Seat, pair: Counts) -> None:
        if (lay := self.lays[seat]).pair is None:
            lay.pair = pair
            self.habits[seat].lies.count(pair[VAMPIRE] > 0)
            self.hearsay.sees_pair(seat, pair[VAMPIRE] > 0)
            if reading := self._everyone.get(seat):
                reading.weigh(styles.laying(reading.size, lay.vampires, pair))

    # Investigations

    @_on_its_event
    def _investigated(self, event: events.Investigated) -> None:
        self._in_piles, self._defensible = False, event.defensible
        self.count.spends(event.seat, counts(event.cards))

    @_on_its_event
    def _defended(self, event: events.Defended) -> None:
        card = counts((event.card,))
        if reading := self._everyone.get(event.seat):
            reading.weigh(styles.defends(reading.size, True, card.index(1)))
        self.count.spends(event.seat, card)

    @_on_its_event
    def _submitted(self, event: events.Submitted) -> None:
        if self._defensible and (reading := self._everyone.get(event.seat)):
            kind = INVESTIGATION if event.seat == self._bewitched else DEFENSE
            reading.weigh(styles.defends(reading.size, False, kind))

    @_on_its_event
    def _showed_villagers(self, event: events.ShowedVillagers) -> None:
        if reading := self._everyone.get(event.seat):
            reading.holds(counts(("villager",) * self.ruleset.mayors[self._mayors[event.seat]].alibi))

    @_on_its_event
    def _split(self, event: events.Split) -> None:
        self._in_piles = True

    @_on_its_event
    def _shown_cards(self, event: events.Shown) -> None:
        self._shown = counts(event.cards)
        if event.vampires:
            self._expose(event.seat, event.target, event.vampires)
            self.hearsay.sees_vampire(event.target)
        if reading := self._everyone.get(event.target):
            chances = ways(reading.size, self._shown)
            # A pile is no random sample: he made it.
            reading.weigh(chances**0.5 if self._in_piles else chances)

    @_on_its_event
    def _wizard_whispered(self, event: events.WizardWhispered) -> None:
        if event.vampire is not None and (reading := self.readings[event.target]).size > 1:
            size = reading.size
            others = (hands_of(size).held[VAMPIRE] - self._shown[VAMPIRE]).clip(0)
            # The shown card has two sides, and it lies at an end of the row in two of its places.
            alone = (size - others) * (size - others - 1) / (size * (size - 1))
            reading.weigh(1 - alone if event.vampire else alone)

    @_on_its_event
    def _condemned(self, event: events.Condemned) -> None:
        self.count.spends(event.target, counts((event.card,)))
