"""Players with one trick each, who otherwise play as `normal`. Any of them can meet a bot in the arena."""

from __future__ import annotations

from nightcoach.bots.base import draw_lots
from nightcoach.games.town.bots import normal
from nightcoach.games.town.bots.exchanges import partner
from nightcoach.games.town.bots.levels import Normal
from nightcoach.games.town.bots.situation import Situation
from nightcoach.kernel.prompts import PASS, Choice


class OneTrick(Normal):
    """As he stands here he has no trick, and plays as `normal` without its urges."""

    def urge(self, now: Situation, choice: Choice) -> float:
        """He weighs only the choices for which this is greatest."""
        return 0

    def pick(self, now: Situation) -> int:
        urges = [self.urge(now, choice) for choice in now.prompt.choices]
        places = [place for place, urge in enumerate(urges) if urge == max(urges)]
        if len(places) == 1:
            return places[0]
        leanings = normal.leanings(now, normal.worths(now))
        return places[draw_lots([leanings[place] for place in places], self._random)]


def _bluff(choice: Choice) -> int:
    return choice.count("vampire") if choice[0] == "lay" else 0


class AlwaysChallenges(OneTrick):
    def urge(self, now: Situation, choice: Choice) -> float:
        return choice == ("challenge",)


class NeverChallenges(OneTrick):
    def urge(self, now: Situation, choice: Choice) -> float:
        return choice == ("trust",)


class AlwaysDumps(OneTrick):
    """Asks for an exchange whenever he has a vampire, and lays all that he can."""

    def urge(self, now: Situation, choice: Choice) -> float:
        return "vampire" in now.view.hand if choice[0] == "exchange" else _bluff(choice)


class NeverBluffs(OneTrick):
    def urge(self, now: Situation, choice: Choice) -> float:
        return -_bluff(choice)


class NeverExchanges(OneTrick):
    """Never asks. He accepts, since two refusals would put him out."""

    def urge(self, now: Situation, choice: Choice) -> float:
        return choice[0] != "exchange"


class AlwaysExchanges(OneTrick):
    def urge(self, now: Situation, choice: Choice) -> float:
        return choice[0] == "exchange"


class AlwaysInvestigates(OneTrick):
    def urge(self, now: Situation, choice: Choice) -> float:
        return now.prompt.kind == "investigate" and choice != PASS


class Adaptive(OneTrick):
    """Dumps on those who seldom challenge, baits the rest, and challenges when a lie is likelier than not."""

    def urge(self, now: Situation, choice: Choice) -> float:
        if now.prompt.kind == "lay":
            return _bluff(choice) * (1 if now.challenges(partner(now)) < 0.5 else -1)
        if now.prompt.kind == "challenge" and now.view.reputation[now.me] > 1:
            return (choice == ("challenge",)) == (now.memory.lies(partner(now), now.me)[0] > 0.5)
        return 0


TRICKS = (
    AlwaysChallenges, NeverChallenges, AlwaysDumps, NeverBluffs, NeverExchanges, AlwaysExchanges, AlwaysInvestigates,
    Adaptive,
)  # fmt: skip
