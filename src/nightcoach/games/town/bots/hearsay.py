"""What the others have claimed, and how far each is believed."""

from __future__ import annotations

from collections import Counter, defaultdict

import numpy as np

from nightcoach.bots.base import Claim
from nightcoach.kernel.prompts import Seat

from .count import Count
from .habits import Tally
from .hands import VAMPIRE, hands_of

SAYS_VAMPIRE = {"i_have_none": False, "i_have_one": True, "he_has_none": False, "he_has_one": True}
TELLING = {"i_have_none": 0.6, "i_have_one": 1.0, "he_has_none": 0.5, "he_has_one": 0.6, "laid_none": 0.2}
"""How much less likely each claim is when it is false, from somebody whose word has always held."""


def _usual_word() -> Tally:
    return Tally(0.7)


class Hearsay:
    def __init__(self, count: Count) -> None:
        self._count = count
        self.words: dict[Seat, Tally] = defaultdict(_usual_word)
        """How often what each has said turned out true."""
        self.threats: set[tuple[Seat, Seat]] = set()
        """Who has said that he will challenge whom, and has not had the chance yet."""
        self.latest: Claim | None = None
        """The last thing that I said."""
        self._weighed: dict[tuple[Seat, Seat], bool] = {}
        """Whether one player has said that another holds a vampire, since that hand last took unseen cards."""
        self._times: Counter[tuple[Seat, Seat, bool]] = Counter()
        self._sworn: set[Seat] = set()
        """Who has said that the pair he laid is honest."""

    def hear(self, claim: Claim) -> None:
        count, (seat, kind, target) = self._count, (claim.seat, claim.kind, claim.target)
        if seat == count.seat:
            self.latest = claim
        if kind == "will_challenge" and target is not None:
            self.threats.add((seat, target))
        elif kind == "laid_none":
            self._sworn.add(seat)
        elif kind in SAYS_VAMPIRE and seat != count.seat:
            whose, vampire = seat if kind.startswith("i_") or target is None else target, SAYS_VAMPIRE[kind]
            if (seat, whose) in self._weighed:  # Saying a thing again makes it no truer.
                return
            self._weighed[seat, whose] = vampire
            if whose == count.seat:
                self.words[seat].count(vampire == (count.mine[VAMPIRE] > 0))
            elif reading := count.readings.get(whose):
                if not vampire and not reading.odds.clean:
                    self.words[seat].count(False)
                # Who says the same in every turn would say it anyway.
                self._times[seat, whose, vampire] += 1
                if_false = self._if_false(seat, kind) ** (self._times[seat, whose, vampire] ** -2)
                reading.weigh(np.where((hands_of(reading.size).held[VAMPIRE] > 0) == vampire, 1.0, if_false))

    def tell(self, seat: Seat) -> float:
        """How much likelier he was to say what he has said of his pair, if there is a vampire in it."""
        return self._if_false(seat, "laid_none") if seat in self._sworn else 1.0

    def sees_vampire(self, whose: Seat) -> None:
        for (seat, about), vampire in self._weighed.items():
            if about == whose:
                self.words[seat].count(vampire)
        self.hand_changed(whose)

    def sees_pair(self, seat: Seat, vampire: bool) -> None:
        if seat in self._sworn:
            self.words[seat].count(not vampire)
        if vampire:
            self.sees_vampire(seat)

    def sees_answer(self, seat: Seat, target: Seat, challenged: bool) -> None:
        if (seat, target) in self.threats:
            self.threats.remove((seat, target))
            self.words[seat].count(challenged)

    def hand_changed(self, whose: Seat) -> None:
        if self._weighed:
            self._weighed = {key: said for key, said in self._weighed.items() if key[1] != whose}

    def new_exchange(self) -> None:
        self._sworn.clear()

    def _if_false(self, seat: Seat, kind: str) -> float:
        """The word of a player who lies half the time counts for nothing."""
        return 1 - 0.9 * TELLING[kind] * min(1.0, max(0.0, (self.words[seat].rate - 0.45) / 0.35))
