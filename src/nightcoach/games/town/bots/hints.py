"""Normal's best choice, and the reason for it that a friend would give."""

from __future__ import annotations

from nightcoach.bots.base import Hint
from nightcoach.kernel.prompts import PASS, Choice

from ..hooks import Power
from . import normal
from .exchanges import partner
from .hands import INVESTIGATION, VAMPIRE
from .situation import Situation

Reason = tuple[str, dict[str, str | int]]


def hint_for(now: Situation) -> Hint:
    if len(now.prompt.choices) == 1:
        return Hint(now.prompt.choices[0], "town-hint-only")
    worths = normal.worths(now)
    choice = now.prompt.choices[worths.index(max(worths))]
    reason, args = _reason(now, choice)
    return Hint(choice, f"town-hint-{reason}", args)


def _reason(now: Situation, choice: Choice) -> Reason:
    kind, verb, dirty = now.prompt.kind, choice[0], now.hand[VAMPIRE] > 0
    card, aimed = now.ruleset.askers.get(kind), len(choice) > 1 and choice[1] in now.rivals
    if verb == "exchange" and aimed:
        return _why_exchange(now, int(choice[1]))
    if verb in ("investigate", "investigate_free", "raid", "follow") and aimed:
        return _why_investigate(now, int(choice[1]))
    if isinstance(card, Power) and (reason := card.reason(now, choice)):
        return reason, {}
    match kind:
        case "exchange":
            return "bide" if dirty else "stay-clean", {}
        case "request":
            return "accept" if verb == "accept" else "refuse", {}
        case "lay":
            return _why_lay(now, choice)
        case "mayor":
            return "mayor", {}
        case "event":
            return "event-leave" if choice == PASS else "event-take", {}
        case "challenge":
            return _why_challenge(now, verb == "challenge")
        case "investigate":
            return "keep-cover" if dirty and now.hand[INVESTIGATION] else "save-cards", {}
        case "defend":
            return _why_defend(now, choice)
    if verb == "pay" and "vampire" not in choice:
        return "pay-cards" if choice[1:] else "pay-reputation", {}
    if verb == "target" and aimed:
        return "target", {"seat": choice[1]}
    if verb in ("discard", "pay", "reveal"):
        return "banish" if "vampire" in choice else "least-needed", {}
    return "nothing-to-gain" if choice == PASS else "worth-a-try", {}


def _why_exchange(now: Situation, seat: int) -> Reason:
    challenges = {"seat": seat, "percent": _percent(now.challenges(seat))}
    if now.odds(seat).broke > 0.4:
        return "corner", {"seat": seat}
    if now.hand[VAMPIRE] and now.challenges(seat) < 0.45:
        return "exchange-to-dump", {**challenges}
    return ("exchange-to-bait", {**challenges}) if now.challenges(seat) > 0.2 else ("exchange-to-gain", {"seat": seat})


def _why_lay(now: Situation, choice: Choice) -> Reason:
    seat = partner(now)
    if "vampire" not in choice:
        reason = "lay-honest" if now.hand[VAMPIRE] else "lay-cheap"
    else:
        reason = "lay-forced" if all("vampire" in other for other in now.prompt.choices) else "lay-bluff"
    return reason, {"seat": seat, "percent": _percent(now.challenges(seat))}


def _why_challenge(now: Situation, challenges: bool) -> Reason:
    seat = partner(now)
    lie, _ = now.memory.lies(seat, now.me)
    if challenges:
        reason = "challenge-known" if now.odds(seat).clean < 0.02 else "challenge"
    else:
        reason = "trust-last" if now.view.reputation[now.me] == 1 else "trust" if lie < 0.5 else "trust-to-swap"
    return reason, {"seat": seat, "percent": _percent(lie)}


def _why_investigate(now: Situation, seat: int) -> Reason:
    chance = now.hit(seat)
    reason = (
        "investigate-spare" if chance < 0.15 else "investigate-known" if now.odds(seat).clean < 0.02 else "investigate"
    )
    return reason, {"seat": seat, "percent": _percent(chance)}


def _why_defend(now: Situation, choice: Choice) -> Reason:
    vampires, size = now.hand[VAMPIRE], sum(now.hand)
    if choice == ("show",):
        return "show", {}
    if choice == ("submit",):
        return "submit-risk" if vampires else "submit", {}
    return ("defend", {"vampires": vampires, "cards": size}) if vampires else ("defend-spare", {})


def _percent(chance: float) -> int:
    """To the nearest five: it is an estimate."""
    return 5 * round(20 * chance)
