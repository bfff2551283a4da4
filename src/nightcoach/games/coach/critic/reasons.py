"""Why another choice was better, and what made a bluff, as messages of `coach-review.ftl`.

Every figure is counted in the playouts, so it rests on what he knew.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import cast

from nightcoach.bots.base import prompt_of
from nightcoach.bots.search.critic import Case, Playout, Reason, percent, share
from nightcoach.kernel.events import Event
from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import Choice, Seat

from .. import events
from ..cards import BAG, RELIC, Side, other_side
from ..view import View

CLAIMS = ("declare", "declare_alone", "foretell", "name")
LIKELY = 0.75
SECRET_ROUNDS = 3
TELLING = 0.06
"""The least that a reason must account for, in relics."""


def guess(seen: Observation[View], choice: Choice) -> Choice | None:
    """While the sides are still a secret, it pays not to show one's own in every fight."""
    if prompt_of(seen).kind != "support":
        return None
    return choice if _is_early(seen) else None


def _is_early(seen: Observation[View]) -> bool:
    return sum(isinstance(event, events.TurnBegan) for event in seen.events) <= SECRET_ROUNDS * seen.players


def reason(case: Case) -> Reason:
    me = prompt_of(case.seen).seat
    if case.choice[0] in CLAIMS or case.best[0] in CLAIMS:
        yours, better = (percent(share(its, lambda it: it.result and me in it.result.winners)) for its in case[-2:])
        if case.best[0] not in CLAIMS:
            return "rash", {"percent": yours}
        if case.best[0] == "declare_alone":
            return "alone", {}
        if case.choice[0] in CLAIMS:
            return "other-claim", {"yours": yours, "better": better}
        return "claim", {"percent": better}
    if case.best[0] == "support" and (fight := case.seen.view.fight):
        friend, foe = (fight.attacker, fight.defender)[:: 1 if case.best[1] == "attacker" else -1]
        trust, distrust = _ally(case.after_best, me, friend), _ally(case.after_best, me, foe)
        if trust > distrust + 0.2:
            return "back", {"seat": friend, "target": foe, "trust": percent(trust), "distrust": percent(distrust)}
    return _of_the_outcome(case)


def bluff(seen: Observation[View], choice: Choice, after: list[Playout], later: Sequence[Event]) -> Reason | None:
    """Acting the friend to a likely enemy, while sides are still a secret."""
    if not _is_early(seen):
        return None
    me, view = prompt_of(seen).seat, seen.view
    if choice[0] == "support" and view.fight:
        backed, other = (view.fight.attacker, view.fight.defender)[:: 1 if choice[1] == "attacker" else -1]
        if _ally(after, me, other) >= LIKELY and (enemy := 1 - _ally(after, me, backed)) >= LIKELY:
            return "feint", {"to": backed, "enemy": percent(enemy)}
    if choice[0] == "offer" and view.side and choice[2] == RELIC[other_side(view.side)]:
        partner = int(choice[1])
        if (enemy := 1 - _ally(after, me, partner)) >= LIKELY:
            return "pose", {"to": partner, "enemy": percent(enemy)}
    return None


def _of_the_outcome(case: Case) -> Reason:
    """Whatever differs most between the two, as the turn ends."""
    view, me = case.seen.view, prompt_of(case.seen).seat
    side = cast(Side, view.side)
    found: list[tuple[float, Reason]] = [(TELLING, ("position", {}))]
    worlds = list(zip(case.after_choice, case.after_best, strict=True))
    for name, whose, sign in (("our-relics", side, 1), ("their-relics", other_side(side), -1)):
        gains = [sign * (_relics(better, whose) - _relics(yours, whose)) for yours, better in worlds]
        often = percent(sum(gain > 0 for gain in gains) / len(gains))
        found.append((sum(gains) / len(gains), (name, {"percent": often})))

    def friend_wins(playout: Playout) -> bool:
        decided = (it for it in playout.events if isinstance(it, events.FightDecided) and it.winner is not None)
        return any(playout.state.sides[it.winner] == side for it in decided)

    def learns_a_side(playout: Playout) -> bool:
        return any(isinstance(it, events.SawSide | events.Inspected) and it.seat == me for it in playout.events)

    # Each with its worth to him, in relics.
    outcomes: dict[str, tuple[float, Callable[[Playout], object]]] = {
        "wins-fight": (0.3, friend_wins),
        "learns": (0.12, learns_a_side),
        "spends": (-0.15, lambda it: it.state.is_spent(me) and me not in view.spent),
    }
    for name, (worth, happens) in outcomes.items():
        yours, better = share(case.after_choice, happens), share(case.after_best, happens)
        found.append((worth * (better - yours), (name, {"yours": percent(yours), "better": percent(better)})))
    for item in dict.fromkeys(item for playout in case.after_best for item in playout.state.hands[me]):
        kept = sum(better.state.hands[me].count(item) - yours.state.hands[me].count(item) for yours, better in worlds)
        found.append((0.14 * kept / len(worlds), ("holds", {"item": item})))
    return max(found, key=lambda each: each[0])[1]


def _ally(playouts: list[Playout], me: Seat, him: Seat) -> float:
    return share(playouts, lambda it: it.state.sides[him] == it.state.sides[me])


def _relics(playout: Playout, side: Side) -> int:
    """In that side's hands, with the bags that will be."""
    hands = [hand for hand, its in zip(playout.state.hands, playout.state.sides, strict=True) if its == side]
    return sum(hand.count(RELIC[side]) + hand.count(BAG[side]) for hand in hands)
