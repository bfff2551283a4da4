"""What a game gives the kernel."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from . import checks
from .cards import Card
from .chance import Pick, Shuffle
from .events import Event, Secret
from .prompts import PASS, Choice, Prompt, PromptKind, Seat, Together, Window, Word
from .ruleset import Ruleset

if TYPE_CHECKING:
    from .observation import Observation

T = TypeVar("T")

Request = Prompt | Together | Window | Pick | Shuffle
Scene = Generator[Request, Any, T]
"""A stretch of the rules: it yields what it needs decided, and is sent the decision."""


class Result(Struct, frozen=True, gc=False):
    winners: tuple[Seat, ...]
    points: tuple[int, ...]
    truncated: bool = False
    reasons: tuple[str, ...] = ()
    """By seat, a word for why it got those points. Empty exactly when the game was truncated."""


class Price(Struct, frozen=True, gc=False, omit_defaults=True):
    """What an answer costs. Neighbours can see a phone ask "Are you sure?", so `fatal` must give no secret away."""

    choice: Choice
    amount: int
    risked: bool = False
    """It is paid only if things go wrong, and then at most this."""
    fatal: bool = False
    """Paying it puts the player out."""
    spared: bool = False
    """His own cards tell him that it will not come to that. With nobody looking on, he need not be asked."""
    why: str = ""
    """The game's word for a danger that is no plain price."""


class Options(Struct, frozen=True, gc=False):
    """The options of every game. A game adds its own, which are all switches."""

    first: Seat | None = None
    max_turns: int | None = None

    @classmethod
    def switches(cls) -> tuple[str, ...]:
        """The names of the game's own options."""
        return cls.__struct_fields__[len(Options.__struct_fields__) :]

    @classmethod
    def read(cls, given: object, players: int) -> Self:
        values = dict(checks.keyed("options", {} if given is None else given, cls.__struct_fields__))
        switches = cls.switches()
        for name, value in values.items():
            if name in switches and not isinstance(value, bool):
                raise ValueError(f"option {name} must be true or false, not {value!r}")
        if values.get("first") is not None:
            values["first"] = checks.whole_number("option first", values["first"], 0, players - 1)
        if values.get("max_turns") is not None:
            values["max_turns"] = checks.whole_number("option max_turns", values["max_turns"], 1, 10**9)
        return cls(**values)


R = TypeVar("R", bound=Ruleset)


class State(Struct, Generic[R], kw_only=True, omit_defaults=True, gc=False):
    """The whole truth of a game. Whatever a player can see of it changes only by telling an event."""

    ruleset: R = None  # type: ignore[assignment]
    """It is None only in the store, which keeps it once a game."""
    news: list[Any] = []
    """This turn's events, each as an `Entry` of the history."""

    def tell(self, event: Event) -> None:
        """The event happens in the open."""
        event.apply(self)
        self.news.append(event)

    def confide(self, event: Event, seats: tuple[Seat, ...], **secrets: object) -> None:
        """The event happens in the open, and only these seats see the secrets that go with it."""
        whole = replace(event, **secrets)
        whole.apply(self)
        self.news.append(Secret(event, seats, whole))

    def copy(self) -> Self:
        """A copy between two turns, when nothing is in flight. A game that must be quick writes its own."""
        return replace(deepcopy(replace(self, ruleset=None, news=[])), ruleset=self.ruleset)


S = TypeVar("S", bound=State[Any])
V = TypeVar("V")


def _every_field(state: State[Any]) -> dict[str, Any]:
    return {name: value for name, value in asdict(state).items() if name not in State.__struct_fields__}


def _pass_if_possible(observation: Observation[Any]) -> Choice | None:
    return PASS if observation.prompt and PASS in observation.prompt.choices else None


@dataclass(frozen=True, kw_only=True, eq=False)
class Rules(Generic[S, V]):
    name: str
    version: int = 1
    """Raised whenever a correction changes how some game would go."""
    players: range
    options: type[Options] = Options
    ruleset: type[Ruleset] = Ruleset
    cards: tuple[type[Card], ...] = ()
    """The printed ones. A card that joined them would change what every seed deals, so new ones come in packs."""
    causes: tuple[str, ...] = ()
    """What a `Name` in an event can be, besides a card."""
    state: type[S]
    view: type[V]
    events: tuple[type[Event], ...]
    prompt_kinds: Mapping[str, PromptKind]
    choices: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The verbs of the choices, as in `Card.choices`. The cards add their own events, kinds and verbs."""
    words: tuple[Word, ...] = ()
    """The words of choices and of chance, for a game that fixes their order as the environments' actions."""

    empty: Callable[[int, Any], S]
    """The table before anything is dealt, given the number of players and the ruleset."""
    set_up: Callable[[S], Scene[None]]
    turn: Callable[[S], Scene[Result | None]]
    view_of: Callable[[S, Seat | None], V]
    open_view: Callable[[S], V]
    """The spectator's view with every hand face up, for watching a record."""

    still_in: Callable[[S], Iterable[Seat]] | None = None
    """For a game in which a player can be out while the others play on."""
    harmless: Callable[[Observation[V]], Choice | None] = _pass_if_possible
    """The answer to give when a clock runs out, or None where every answer could do harm."""
    prices: Callable[[Any, V, Prompt], tuple[Price, ...]] | None = None
    """Given the ruleset and the asked seat's view, those of the prompt's answers that cost something."""
    position: Callable[[S], dict[str, Any]] = _every_field
    """The whole truth, as `read_position` takes it. Its "hands", one a seat, tell the kernel how many play."""
    read_position: Callable[[Mapping[str, Any], Any], tuple[dict[str, Any], Any]] | None = None
    """Checks a caller's position against a ruleset. Gives it back in full, with the options that it implies."""
    lay_out: Callable[[S, Mapping[str, Any]], Scene[None]] | None = None

    def __post_init__(self) -> None:
        kinds = {
            kind: replace(it, rule=it.rule or card.rule) for card in self.cards for kind, it in card.prompts.items()
        }
        events = dict.fromkeys([*self.events, *(event for card in self.cards for event in card.events)])
        object.__setattr__(self, "prompt_kinds", {**self.prompt_kinds, **kinds})
        verbs = {verb: names for card in self.cards for verb, names in card.choices.items()}
        object.__setattr__(self, "choices", {**self.choices, **verbs})
        object.__setattr__(self, "events", tuple(events))

    @property
    def card_switches(self) -> list[str]:
        """The options that bring in a family of cards. Each is named after it: mayors, events."""
        return [name for name in self.options.switches() if any(name == f"{card.family}s" for card in self.cards)]

    @property
    def puts_out(self) -> bool:
        return self.still_in is not None
