"""The moments at which an item or a profession can change the game. As they stand here, a card does nothing.

The scenes call these hooks, and know only the relics and their bags by name. A hook that may ask somebody is called
for every card in play, whoever holds it: who is asked must rest on public facts alone, and `steps_in` sees to that.
A card may move items and professions, but makes and destroys none, leaves no hand empty, and changes nobody's side.

The last hooks of each class are for the bots. There `now` is one decision as a bot sees it, and a worth is in relics.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from math import sqrt
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from nightcoach.kernel import cards
from nightcoach.kernel.cards import Name, Number
from nightcoach.kernel.events import Event
from nightcoach.kernel.prompts import PASS, Choice, Prompt, Seat, Window
from nightcoach.kernel.rules import Request, Scene

from .cards import Hand, Role
from .events import Used
from .ruleset import Ruleset
from .state import Coach, Fight

if TYPE_CHECKING:
    from .bots.memory import Memory
    from .bots.situation import Situation

Steps = Iterable[Request]
"""A scene, or with nothing to decide an empty tuple."""

A_SIDE = 0.9
"""The worth of seeing the side of a player about whom I know nothing."""
A_LOOK = 0.5
"""The worth of seeing what an ally holds, when it may be all that we need."""
ONCE = 0.7
"""What a profession that works once should gain before it is spent."""
JUNK = 0.15
"""The worth of the card that a player with a choice parts with."""


class Idea(NamedTuple):
    """A choice, what it is worth, and why: the end of the id of a hint, and the player and the item it is about."""

    worth: float
    choice: Choice
    reason: str
    seat: Seat | None = None
    item: Name | None = None


class Power(cards.Card):
    """What items and professions share."""

    id = ""
    ruleset: Ruleset
    once: ClassVar[bool] = False
    """For a profession: it is spent while it is face up."""
    used_as: ClassVar[tuple[Role, ...]] = ()
    """Who may use it in the powers window (C23)."""
    bonus: int = 0
    """What it then adds to his party."""
    voids_support: ClassVar[bool] = False
    """Once it is used, the fight is a duel."""
    wins_ties: ClassVar[bool] = False
    takes_the_turn: ClassVar[bool] = True
    """If not, its holder is asked for his turn again after `play`."""

    def has(self, hook: str) -> bool:
        """Whether it does anything of its own there, at this table."""
        return next(base for base in type(self).__mro__ if hook in vars(base)).__module__ != __name__

    # In its holder's turn

    def turn_choices(self, coach: Coach, seat: Seat) -> tuple[Choice, ...]:
        """C9: what more he can do. It is asked only while he holds it unspent, and has not played it in this turn."""
        return ()

    def play(self, coach: Coach, seat: Seat, choice: Choice) -> Steps:
        return ()

    # In every fight

    def stops_fight(self, coach: Coach, fight: Fight) -> Scene[bool]:
        """C20, before anybody takes sides."""
        yield from ()
        return False

    def after_support(self, coach: Coach, fight: Fight, seat: Seat) -> Steps:
        """C22: he has just spoken."""
        return ()

    def after_all_support(self, coach: Coach, fight: Fight) -> Steps:
        return ()

    def cancels_spoils(self, coach: Coach, fight: Fight) -> Scene[bool]:
        """C25, when the result is known."""
        yield from ()
        return False

    def steps_in(self, coach: Coach, left_out: Seat | None = None) -> Scene[Seat | None]:
        """A window, of the kind that has this card's id, for all who could hold it. Gives the seat that used it."""
        window = self._window(coach, left_out)
        if not window.prompts or not (use := (yield window)):
            return None
        seat: Seat = use[0]
        coach.tell(Used(seat, self.id))
        return seat

    def _window(self, coach: Coach, left_out: Seat | None) -> Window:
        raise NotImplementedError

    # In the powers window (C23)

    def fight_choices(self, role: Role) -> tuple[Choice, ...]:
        return (("use", self.id),) if role in self.used_as else ()

    def use(self, coach: Coach, fight: Fight, seat: Seat, choice: Choice) -> Steps:
        coach.tell(Used(seat, self.id))
        return ()

    def verdict(self, fight: Fight, choice: Choice) -> tuple[Seat, Name] | None:
        """For a use that closes the window: the winner, and the card or the cause that he wins by."""
        return None

    # For the bots

    value: ClassVar[float | None] = None
    """The worth of holding it, with the printed numbers. Left out, it is judged by what the card does."""

    def worth(self, now: Situation) -> float:
        """Of holding it. A card whose worth changes with the game says so here."""
        return self.steady_worth()

    def steady_worth(self) -> float:
        """No bonus makes it worth a relic."""
        if self.value is None:
            plain = 0.3 if self.family == "profession" else 0.1
            return min(0.9, plain + 0.3 * sum(map(self.edge, self.used_as)))
        printed = type(self).bonus
        return min(0.9, self.value * sqrt(max(self.bonus, 0.3) / printed)) if printed > 0 else self.value

    def edge(self, role: Role) -> float:
        """The bonus that it is about as good as."""
        return self.bonus + 0.6 * self.wins_ties if role in self.used_as else 0

    def ideas(self, now: Situation) -> Iterable[Idea]:
        """At one of this card's own prompts. A choice that is left out is never made."""
        return map(now.guess, now.choices)

    def turn_idea(self, now: Situation, choice: Choice) -> Idea:
        """For one of its `turn_choices`."""
        guess = now.guess(choice)
        return guess._replace(worth=guess.worth + (0.2 if self.takes_the_turn else 1.0))

    def fight_idea(self, now: Situation, choice: Choice) -> Idea | None:
        """For one of its `fight_choices`, while my party is not winning."""
        if choice != ("use", self.id):
            return now.guess(choice)
        return Idea(1.0 if now.lead > -2 - max(self.bonus, 1) else -0.2, choice, "power")

    def rescue(self, memory: Memory, seat: Seat) -> tuple[Seat, Seat] | None:
        """Whom its use by this seat saves, and from whom, where that says something of his side."""
        return None

    def read(self, memory: Memory, event: Any) -> None:
        """Notes what one of this card's own events proves.

        Without this hook, an event that changes the table makes bots and notebooks forget where the cards were.
        """

    def hides(self, event: Event) -> bool:
        """Whether one of its own events may have moved cards in a way that `read` does not follow."""
        return type(event).apply is not Event.apply and not self.has("read")


class Item(Power):
    family = "item"
    count: int = Number(1, 0, 4)
    """How many copies there are."""
    sealed: ClassVar[bool] = True
    """It can be in a first hand, and the option `basic` keeps it."""
    becomes: ClassVar[Name | None] = None
    """For a bag, the relic that it is once the pile has run out (C8)."""
    unrefusable: ClassVar[bool] = False
    silences: ClassVar[bool] = False
    """Neither card of its trade has any effect."""
    bars_claims: ClassVar[bool] = False
    """Its holder can make no declaration."""
    points: int = 0
    """For winning alone by it."""

    @property
    def out_at(self) -> int | None:
        """The number of players at which it is left in the box (C4)."""
        return None

    @property
    def announced_as(self) -> Name:
        return self.id

    def traded_away(self, coach: Coach, seat: Seat, partner: Seat) -> Steps:
        """C13: its effect, for the player who gave it. It has just been announced."""
        return ()

    def wins_alone(self, hand: Hand) -> bool:
        """C30: whether it lets the holder of this hand declare alone."""
        return False

    def _window(self, coach: Coach, left_out: Seat | None) -> Window:
        """Anybody could hold an item."""
        hands = coach.hands if self.id in self.ruleset.boxes[len(coach.hands)] else []
        asked = [_asking(seat, self.id, self.id in hand) for seat, hand in enumerate(hands) if seat != left_out]
        return Window(tuple(asked))

    # For the bots

    moves_at_once: ClassVar[bool] = False
    """The cards that move by it were all picked before the first one moved."""

    def giving(self, now: Situation, seat: Seat) -> tuple[float, str]:
        """The worth of what happens when I trade it to him, and the reason that a hint gives for the offer."""
        return (0.2, "offer-effect") if self.id in self.ruleset.effects else (0.0, "offer")

    def getting(self, now: Situation, seat: Seat) -> float:
        """The worth to me of what happens when he trades it to me."""
        return (2 * now.ally[seat] - 1) * (0.3 * (self.id in self.ruleset.effects))


class Profession(Power):
    family = "profession"

    def _window(self, coach: Coach, left_out: Seat | None) -> Window:
        """Anybody whose profession is face down could hold it, until it is face up."""
        id, face_up = self.id, coach.face_up
        if id in face_up:
            holder = face_up.index(id)
            return Window(() if self.once or holder == left_out else (_asking(holder, id, True),))
        prompts, passing = [], only_passing(len(face_up), id)
        for seat, shown in enumerate(face_up):
            if shown is None and seat != left_out:
                prompts.append(_asking(seat, id, True) if coach.professions[seat] == id else passing[seat])
        return Window(tuple(prompts))

    # For the bots

    def is_useless(self, now: Situation) -> bool:
        """For the rest of this game."""
        return False


@cache
def only_passing(players: int, kind: str) -> tuple[Prompt, ...]:
    """By seat, the prompt of a window for a player who can do nothing in it."""
    return tuple(Prompt(seat, kind, (PASS,)) for seat in range(players))


@cache
def _asking(seat: Seat, card: Name, holds: bool) -> Prompt:
    return Prompt(seat, card, (PASS, ("use", card)) if holds else (PASS,))
