"""What a player has been seen to do. Each rate starts from what people usually do."""

from __future__ import annotations


class Tally:
    """How often somebody does a thing when he can. Recent times count for more."""

    def __init__(self, guess: float) -> None:
        self.rate = guess
        self.times = 0
        self.last = 0
        """1 if he did it last time, and -1 if not."""

    def count(self, did: bool) -> None:
        self.times += 1
        self.rate += (did - self.rate) / min(self.times + 2, 10)
        self.last = 1 if did else -1


class Habits:
    def __init__(self) -> None:
        self.asks = Tally(0.6)
        self.lies = Tally(0.3)
        self.challenges = Tally(0.4)
        """While he has reputation to spare."""
        self._unprovoked, self._provoked = Tally(0.3), Tally(0.65)
        self._desperate = Tally(0.15)

    def challenges_me(self, reputation: int, suspects: bool) -> Tally:
        """People are another kind of player when they have seen my vampire, or when a mistake would put them out."""
        return self._desperate if reputation < 2 else self._provoked if suspects else self._unprovoked

    def count_answer(self, challenged: bool, reputation: int, suspects: bool | None) -> None:
        """`suspects` is None when the exchange is between two others."""
        if reputation < 2:
            self._desperate.count(challenged)
            return
        self.challenges.count(challenged)
        # Who challenges without a reason would do so with one, and who trusts a suspect trusts anybody.
        if challenged or suspects is not False:
            self._provoked.count(challenged)
        if not (challenged and suspects):
            self._unprovoked.count(challenged)
