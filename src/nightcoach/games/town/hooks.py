"""The moments at which a mayor or an event can change the game. As they stand here, they are the base game.

The scenes call these hooks, and name no mayor or event. `seat` is the mayor's owner, or the player whose turn it is.
The last hooks of each class tell the bots what the card is worth, where `now` is one decision as a bot sees it.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar

from nightcoach.kernel import cards
from nightcoach.kernel.cards import Number
from nightcoach.kernel.events import Event
from nightcoach.kernel.prompts import PASS, Choice, Seat
from nightcoach.kernel.rules import Request, Scene

from .cards import Card, EventKind, Hand
from .events import Investigated
from .moves import draw, lose_reputation, random_cards
from .ruleset import Ruleset
from .state import Town

if TYPE_CHECKING:
    from .bots.situation import Situation

Steps = Iterable[Request]
"""A scene, or with nothing to decide an empty tuple."""

CARD = 0.1
"""What a bot gives for an ordinary card, where a point of reputation is about 1."""
GLIMPSE = 0.02
"""What it gives for seeing a card of another hand."""


class Power(cards.Card):
    """What mayors and events share."""

    id = ""
    ruleset: Ruleset
    limit: int = 0
    """Added to the hand limit: its owner's, or while an event lasts everybody's."""

    def at_end(self, town: Town, seat: Seat) -> Steps:
        return ()

    # For the bots

    hints: ClassVar[dict[str, tuple[str, str]]] = {}
    """By kind of prompt, the reasons that a hint gives for using the power and for passing: `town-hint-REASON`."""
    guessing: ClassVar[float] = 0.0
    """Where it pays not to be read: at its prompts, a choice worth this much less is taken e times less often."""

    def worth(self, now: Situation, choice: Choice) -> float:
        """Of a choice at one of this card's own prompts. It is not asked of a pass, which is worth 0."""
        return now.guess(choice)

    def sighting(self, event: Event) -> tuple[Seat, Hand] | None:
        """The cards of another player that one of this card's own events has shown to the bot."""
        return None

    def reason(self, now: Situation, choice: Choice) -> str:
        """What a hint says for that choice. With none, the bot finds words of its own."""
        return self.hints.get(now.prompt.kind, ("", ""))[choice == PASS]


class Mayor(Power):
    family = "mayor"
    reputation: int = Number(0, -6, +6)
    """Added to what he starts with."""
    needs_events: ClassVar[bool] = False
    also_defends_with: ClassVar[Hand] = ()
    raid: int = 0
    """How many investigation cards he can play together, so that they cannot be defended."""
    shelter: int = 0
    """How many cards he can keep outside his hand."""
    stakes: int = 1
    """What his partner's challenge is multiplied by, once he has vouched."""
    alibi: int = 0
    """How many villagers he can show instead of being investigated, even where no defense is allowed."""

    def quoted(self) -> dict[str, int]:
        powers = {name: number for name in ("raid", "shelter", "alibi") if (number := getattr(self, name))}
        return super().quoted() | {"starts": self.ruleset.reputation + self.reputation} | powers

    def at_start(self, town: Town, seat: Seat) -> Steps:
        return ()

    def before_turning_up(self, town: Town, seat: Seat) -> Steps:
        return ()

    def after_event(self, town: Town, seat: Seat) -> Steps:
        return ()

    def after_laying_as_a(self, town: Town, seat: Seat, partner: Seat) -> Steps:
        return ()

    def after_failed_challenge(self, town: Town, seat: Seat) -> Steps:
        lose_reputation(town, seat, self.ruleset.failed_challenge, "failed_challenge")
        return ()

    def after_successful_challenge(self, town: Town, seat: Seat) -> Steps:
        return ()

    def after_showing(self, town: Town, seat: Seat, target: Seat, shown: Hand) -> Steps:
        return ()

    def after_being_investigated(self, town: Town, seat: Seat, investigator: Seat) -> Steps:
        return ()

    def after_investigations(self, town: Town, seat: Seat) -> Steps:
        return ()

    def draw(self, town: Town, seat: Seat) -> Steps:
        return draw(town, seat, self.ruleset.draw, "draw")

    def after_drawing(self, town: Town, seat: Seat) -> Steps:
        return ()

    def when_over_limit(self, town: Town, seat: Seat) -> Steps:
        return ()

    def after_anothers_discard(self, town: Town, seat: Seat, cards: Hand) -> Steps:
        return ()

    def cost(self, choice: Choice) -> int:
        """The reputation that a choice at one of his own prompts costs him, so that he can be warned."""
        return 0

    # For the bots

    liking: ClassVar[int] = 25
    """How readily a bot picks him under the printed numbers, where an average mayor has 25."""
    liking_per: ClassVar[dict[str, float]] = {}
    """What that gains for each one that a table adds to a number of his own."""
    strikes_back: ClassVar[bool] = False
    """Whoever investigates him is investigated in return."""

    @property
    def cards_for_a_mistake(self) -> int:
        """How many he can pay instead of reputation when his challenge fails; 0 if he cannot."""
        return 0

    @property
    def worth_of_a_catch(self) -> float:
        """What more he gains when his challenge succeeds."""
        return 0.0


class EventCard(Power):
    family = "event"
    kind: ClassVar[EventKind] = "compulsory"
    indefensible: ClassVar[bool] = False
    bewitches: ClassVar[bool] = False
    """Its target's investigations and defenses change places."""
    takes: ClassVar[Card | None] = None
    """The kind of card that the investigator takes when it is shown."""
    skips_draw: ClassVar[bool] = False
    shows: int = 1
    """How many cards an investigation shows."""
    countdown: int = 0
    """It lasts until so many cards for each player have been played or discarded."""

    @property
    def chapter(self) -> str:
        return self.kind

    def quoted(self) -> dict[str, int]:
        return super().quoted() | ({"bewitches": 1} if self.bewitches else {})

    def can_be_accepted(self, town: Town, seat: Seat) -> bool:
        return True

    def happen(self, town: Town, seat: Seat) -> Steps:
        return ()

    def after_being_caught(self, town: Town, seat: Seat, partner: Seat) -> Steps:
        return ()

    def after_swap(self, town: Town, seat: Seat, received: Hand) -> Steps:
        return ()

    def on_investigating(self, town: Town, made: Investigated) -> None:
        pass

    def show(self, town: Town, seat: Seat, target: Seat) -> Scene[Hand]:
        return random_cards(town.hands[target], self.shows)

    def most_shown(self, size: int) -> int:
        """Of a hand of this size, so that its holder can be warned."""
        return min(self.shows, size)

    def after_showing(self, town: Town, seat: Seat, target: Seat, shown: Hand) -> Steps:
        return ()

    def after_investigation(self, town: Town, seat: Seat, target: Seat) -> Steps:
        return ()

    def after_spending(self, town: Town) -> None:
        pass

    def after_turn(self, town: Town) -> None:
        """Called even if the turn's player went out."""

    # For the bots

    wants_villager: ClassVar[bool] = False
    """While it lasts, a hand without one has to pay."""

    def worth_of_happening(self, now: Situation) -> float:
        """To the player whose turn it is. What costs nothing is worth a little even with no use in sight."""
        return 0.1

    def cards_shown(self, size: int) -> float:
        """By an investigation of a hand of this size, on average."""
        return min(self.shows, max(size, 1))

    @property
    def cards_for_a_catch(self) -> int:
        """How many he pays who catches the turn's player."""
        return 0

    def diligence(self, now: Situation) -> tuple[int, float]:
        """A number of investigations in one turn, and what it is worth to reach it."""
        return 0, 0.0
