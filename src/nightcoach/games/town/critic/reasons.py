"""Why another choice was better, and what made a bluff, as messages of `town-review.ftl`.

Every figure is counted in the playouts, so it rests on what he knew.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from nightcoach.bots.base import prompt_of
from nightcoach.bots.search.critic import Case, Playout, Reason, percent, share
from nightcoach.kernel.events import Event
from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import PASS, Choice, Seat

from .. import events
from ..view import View
from .rows import CARDS

E = TypeVar("E", bound=Event)

TELLING = 0.08
"""The least that a reason must account for, in points of reputation."""


def guess(seen: Observation[View], choice: Choice) -> Hashable | None:
    kind = prompt_of(seen).kind
    if kind in ("lay", "split"):
        return choice.count("vampire")
    return choice if kind in ("challenge", "shepherd", "pile") else None


def reason(case: Case) -> Reason:
    match prompt_of(case.seen).kind:
        case "challenge":
            return _of_a_challenge(case)
        case "lay" if case.choice.count("vampire") != case.best.count("vampire"):
            return _of_a_lay(case)
        case "request" if case.best == ("accept",):
            return "accept", {}
        case "defend" if ("submit",) in (case.choice, case.best):
            return _of_a_defense(case)
        case "investigate" if PASS in (case.choice, case.best):
            return _of_an_investigation(case)
        case "mayor":
            return "mayor", {}
    return _of_the_outcome(case)


def bluff(seen: Observation[View], choice: Choice, after: list[Playout], later: Sequence[Event]) -> Reason | None:
    """A vampire that got through, or an honest pair that drew a challenge while he held one."""
    if prompt_of(seen).kind != "lay":
        return None
    partner = _partner(seen)
    answer = next(
        (it for it in later if isinstance(it, events.Trusted | events.Challenged) and it.seat == partner), None
    )
    end = next((it for it in later if isinstance(it, events.Swapped | events.TookBack)), None)
    facts: dict[str, str | int] = {"to": partner, "risk": percent(_challenges(after, partner))}
    if "vampire" in choice:
        return ("bluff", facts | {"slipped": choice.count("vampire")}) if isinstance(end, events.Swapped) else None
    in_time = answer and end and later.index(answer) < later.index(end)
    return (
        ("bait", facts) if in_time and isinstance(answer, events.Challenged) and "vampire" in seen.view.hand else None
    )


def _of_a_challenge(case: Case) -> Reason:
    challenges = case.best == ("challenge",)
    lie = share(case.after_best if challenges else case.after_choice, lambda it: _first(it, events.Challenged).vampires)
    facts: dict[str, str | int] = {"seat": _partner(case.seen), "percent": percent(lie)}
    view, me = case.seen.view, prompt_of(case.seen).seat
    if challenges:
        return "challenge" if lie >= 0.5 else "challenge-anyway", facts
    if view.reputation[me] <= view.exchange.stakes[me == view.exchange.b] and lie < 1:
        return "trust-last", facts
    return "trust" if lie < 0.5 else "trust-to-swap", facts


def _of_a_lay(case: Case) -> Reason:
    partner, bolder = _partner(case.seen), case.best.count("vampire") > case.choice.count("vampire")
    name = "lay-vampire" if bolder else "lay-fewer" if "vampire" in case.best else "lay-honest"
    return name, {"seat": partner, "percent": percent(_challenges(case.after_choice, partner))}


def _of_a_defense(case: Case) -> Reason:
    hand = case.seen.view.hand
    facts: dict[str, str | int] = {"vampires": hand.count("vampire"), "cards": len(hand)}
    if case.best == ("submit",):
        return ("submit-risk", facts) if "vampire" in hand else ("submit", {})
    return ("defend", facts) if "vampire" in hand else _of_the_outcome(case)


def _of_an_investigation(case: Case) -> Reason:
    looks = case.best != PASS
    target, playouts = (case.best[1], case.after_best) if looks else (case.choice[1], case.after_choice)

    def finds(playout: Playout) -> bool:
        return any(isinstance(it, events.Shown) and it.target == target and it.vampires for it in playout.events)

    found = share(playouts, finds)
    facts: dict[str, str | int] = {"seat": target, "percent": percent(found)}
    if looks:
        return "investigate" if found >= 0.15 else "investigate-to-wear", facts
    return "keep-cover" if "vampire" in case.seen.view.hand else "save-cards", facts


def _of_the_outcome(case: Case) -> Reason:
    """Whatever differs most between the two, as the turn ends."""
    view, me = case.seen.view, prompt_of(case.seen).seat
    others = [seat for seat, reputation in enumerate(view.reputation) if reputation and seat != me]
    laid = view.exchange.cards[me == view.exchange.b] if view.exchange else None
    vampires, spite = (view.hand + (laid or ())).count("vampire"), 1 / len(others)
    # Each with its worth to him, in points of reputation.
    outcomes: dict[str, tuple[float, Callable[[Playout], object]]] = {
        "out": (-3, lambda it: not it.state.reputation[me]),
        "loses": (-1, lambda it: it.state.reputation[me] < view.reputation[me]),
        "puts-out": (3 * spite, lambda it: not all(it.state.reputation[seat] for seat in others)),
        "hurts": (spite, lambda it: any(it.state.reputation[seat] < view.reputation[seat] for seat in others)),
        "gets-vampire": (-0.8, lambda it: it.state.hands[me].count("vampire") > vampires),
        "sheds-vampire": (0.8, lambda it: it.state.reputation[me] and it.state.hands[me].count("vampire") < vampires),
    }
    found: list[tuple[float, Reason]] = [(TELLING, ("position", {}))]
    for name, (worth, happens) in outcomes.items():
        yours, better = share(case.after_choice, happens), share(case.after_best, happens)
        found.append((worth * (better - yours), (name, {"yours": percent(yours), "better": percent(better)})))
    for card in CARDS:
        yours, better = (sum(it.state.hands[me].count(card) for it in its) / len(its) for its in case[-2:])
        found.append((0.2 * (better - yours) * (card != "vampire"), ("keeps", {"card": card})))
    return max(found, key=lambda each: each[0])[1]


def _partner(seen: Observation[View]) -> Seat:
    table = seen.view.exchange
    assert table
    return table.b if seen.seat == table.a else table.a


def _challenges(playouts: list[Playout], seat: Seat) -> float:
    """How often he challenges, where it comes to his answer in this exchange."""
    answers = []
    for playout in playouts:
        for event in playout.events:
            if isinstance(event, events.Trusted | events.Challenged) and event.seat == seat:
                answers.append(isinstance(event, events.Challenged))
            elif isinstance(event, events.Swapped | events.TookBack):
                break
    return sum(answers) / max(1, len(answers))


def _first(playout: Playout, kind: type[E]) -> E:
    return next(event for event in playout.events if isinstance(event, kind))
