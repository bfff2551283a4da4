"""Exchanges (T8-T11)."""

from __future__ import annotations

from nightcoach.kernel.prompts import PASS, Choice, Prompt, Seat, Together
from nightcoach.kernel.rules import Scene

from .events import Challenged, ExchangeAccepted, ExchangeAsked, ExchangeRefused, Laid, Swapped, TookBack, Trusted
from .moves import lose_reputation, pay_in_any_mix, ways_to
from .state import Exchange, Town


def exchanges(town: Town, seat: Seat) -> Scene[None]:
    """T8."""
    while (choice := (yield Prompt(seat, "exchange", (PASS, *requests(town, seat))))) != PASS:
        yield from exchange(town, seat, choice[1])


def requests(town: Town, seat: Seat) -> tuple[Choice, ...]:
    """T8."""
    hands, asked = town.hands, town.now.asked
    choices: tuple[Choice, ...] = ()
    if len(hands[seat]) >= 2:
        for other, hand in enumerate(hands):
            if len(hand) >= 2 and other != seat and other not in asked:
                choices += (("exchange", other),)
    return choices


def exchange(town: Town, a: Seat, b: Seat) -> Scene[bool]:
    """T9-T11. Gives whether the cards were swapped."""
    town.tell(ExchangeAsked(a, b))
    table = town.now.exchange
    assert table
    if (yield Prompt(b, "request", (("accept",), ("refuse",)))) == ("refuse",):
        town.tell(ExchangeRefused(b, a))
        lose_reputation(town, b, town.ruleset.refusal, "refusal")
        return False
    town.tell(ExchangeAccepted(b, a))

    yield from _lay_two_each(town, a, b)
    yield from town.mayor(a).after_laying_as_a(town, a, b)
    for doubter, suspect in ((b, a), (a, b)):
        yield from _challenge(town, table, doubter, suspect)
        if town.now.exchange is None:
            return False
    town.confide(Swapped(a, b), (a, b), gave=table.laid[a], got=table.laid[b])
    yield from town.event.after_swap(town, a, table.laid[b])
    return True


def stake(town: Town, table: Exchange, doubter: Seat) -> int:
    """What a challenge's prices are multiplied by: the reputation if it fails, and that of each vampire if not."""
    return town.mayor(table.a).stakes if table.vouched and doubter == table.b else 1


def _lay_two_each(town: Town, a: Seat, b: Seat) -> Scene[None]:
    hands = town.hands
    prompts = Prompt(a, "lay", ways_to("lay", hands[a], 2, 2)), Prompt(b, "lay", ways_to("lay", hands[b], 2, 2))
    of_a, of_b = yield Together(prompts)
    town.confide(Laid(a, b), (a,), cards=of_a[1:])
    town.confide(Laid(b, a), (b,), cards=of_b[1:])


def _challenge(town: Town, table: Exchange, doubter: Seat, suspect: Seat) -> Scene[None]:
    """T10."""
    if (yield Prompt(doubter, "challenge", (("trust",), ("challenge",)))) == ("trust",):
        town.tell(Trusted(doubter, suspect))
        return
    cards = table.laid[suspect]
    vampires, times = cards.count("vampire"), stake(town, table, doubter)
    town.tell(Challenged(doubter, suspect, cards, vampires))
    if vampires:
        yield from _caught(town, table, doubter, suspect, vampires * times * town.ruleset.caught)
    elif times > 1:
        lose_reputation(town, doubter, times * town.ruleset.failed_challenge, town.mayor(suspect).id)
    else:
        yield from town.mayor(doubter).after_failed_challenge(town, doubter)


def _caught(town: Town, table: Exchange, doubter: Seat, suspect: Seat, price: int) -> Scene[None]:
    yield from pay_in_any_mix(town, suspect, price, "caught")
    if not town.reputation[suspect]:
        return
    town.tell(TookBack(table.a, table.b))
    yield from town.mayor(doubter).after_successful_challenge(town, doubter)
    if suspect == table.a:
        yield from town.event.after_being_caught(town, suspect, doubter)
