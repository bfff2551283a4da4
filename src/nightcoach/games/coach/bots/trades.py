"""What to offer, accept and give away (C7, C11-C14).

Allies signal in the ordinary way: one offers the other a relic, and gets one back if he has any.
Then each knows where two relics are.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from nightcoach.games.coach.events import Traded
from nightcoach.games.coach.hooks import JUNK, Idea
from nightcoach.kernel.prompts import PASS, Seat

from .situation import Situation

A_SIGNAL = 0.2
"""The worth of showing a relic to an ally who does not know my side."""
COMPARING = 1.0
"""The worth of counting our relics with an ally, when we may have enough."""
A_GREETING = 0.2
"""The worth of a first trade with an ally: he learns whom to trust, even if he knows none of our signals."""


def offers(now: Situation, choices: Iterable[tuple[Any, ...]]) -> Iterator[Idea]:
    cards, worth, hoard, relic = now.ruleset.items, now.worth, now.hoard, now.relic
    partners: dict[Seat, tuple[float, float, float, float]] = {}
    for choice in choices:
        _, seat, item = choice
        if seat not in partners:
            partners[seat] = _partner(now, seat)
        accepted, back, his_draw, loss = partners[seat]
        card = cards[item]
        if item == relic:
            gain, reason = now.ally[seat] * _showing(now, seat), "offer-relic"
        else:
            gain, reason = card.giving(now, seat)
        if not card.becomes and not card.silences:
            gain += his_draw
        if card.unrefusable:
            accepted, gain = 1, gain + (now.mean_card(seat) - JUNK) * loss * (now.view.hand_sizes[seat] == 1)
        if reason == "offer" and now.ally[seat] > 0.65:
            reason = "offer-friend"
        yield Idea(accepted * (back + gain - worth[item] * loss - hoard.get(item, 0)), choice, reason, seat, item)


def reply(now: Situation) -> Iterator[Idea]:
    assert now.view.offer and now.view.offer.item
    seat, offered = now.view.offer.seat, now.view.offer.item
    ally, items = now.ally[seat], now.ruleset.items
    mine = now.held.ours[now.me] + (offered == now.relic)
    # With enough, I keep them all. With the last one, I keep the right to declare.
    keeps = mine > now.ruleset.relics_needed - 0.5 or (mine < 1.5 and now.progress > 0.9)
    keeps &= now.held.barring[now.me] < 0.5
    gain = now.cost_of_giving(offered, seat)
    for choice in now.choices:
        if choice == ("refuse",):
            yield Idea(0.1 - 0.3 * ally, choice, "refuse", seat, offered)
            continue
        item = choice[1]
        worth, reason = gain - now.cost_of_giving(item, seat), "accept"
        if not (items[item].silences or items[offered].silences):
            worth += items[offered].getting(now, seat) + items[item].giving(now, seat)[0]
        if item == now.relic and keeps:
            worth -= 1
        elif item == now.relic and ally > 0.5:
            worth, reason = worth + ally**4 * (0.15 + 0.45 * now.news(seat)), "return-relic"
        yield Idea(worth, choice, reason, seat, item)


def announce(now: Situation) -> Iterator[Idea]:
    trade = now.latest(Traded)
    seat, item = (trade.target, trade.gave) if trade.seat == now.me else (trade.seat, trade.got)
    assert item
    yield Idea(now.ruleset.items[item].giving(now, seat)[0], ("announce",), "announce", seat, item)
    yield Idea(0.01, PASS, "smuggle", seat, item)


def gift(now: Situation) -> Iterator[Idea]:
    for choice in now.choices:
        _, seat, item = choice
        yield Idea(-2 * now.cost_of_giving(item, seat), choice, "gift", seat, item)


def _partner(now: Situation, seat: Seat) -> tuple[float, float, float, float]:
    """For any offer to him: the chance that he accepts, what I gain, what a bag in return adds, and `loss_to`."""
    ally, loss, deeds = now.ally[seat], now.loss_to(seat), now.gossip.deeds
    asked = deeds.get((now.me, "offered", seat), 0)
    accepted = (0.35 + 0.6 * ally) / (1 + deeds.get((seat, "refused", now.me), 0))
    # An enemy takes only the trades that suit him.
    gain = JUNK * loss - 0.3 * (1 - ally)
    if ally > 0.5:
        counting = COMPARING * min(1, now.progress) ** 3 * now.unsure_relics(seat) / (1 + asked / 4)
        needs_one = now.progress > 0.9 and now.held.ours[now.me] < 0.5 < now.held.ours[seat]
        gain += ally**2 * (0.6 * counting + A_GREETING * (not asked) + needs_one)
    bags = min(1, now.held.bags[seat])
    return accepted, gain, bags and bags * (2 * ally - 1) * (now.a_draw + 0.2), loss


def _showing(now: Situation, seat: Seat) -> float:
    """The worth of offering a relic to an ally: he learns of it, and of me."""
    signal = 0 if now.memory.signals[now.me, seat] or now.has_seen(seat, now.me) else A_SIGNAL
    return signal + COMPARING * min(1, now.progress) ** 3 * now.news(seat) * (0.3 + 0.4 * now.unsure_relics(seat))
