"""What a table shows. Each view is built up from what its reader may know."""

from typing import Any

from msgspec import Struct

from nightcoach.kernel.rules import Price
from nightcoach.tables.terms import (
    Aside,
    Character,
    Choice,
    Daily,
    Entrant,
    Level,
    PastGame,
    Phase,
    Remark,
    Score,
    Setup,
    Temper,
)


class SeatView(Struct, frozen=True):
    """A seat, as everyone sees it."""

    name: str | None
    """Null where nobody sits: the seat is free between games, and a bot's during one."""
    character: Character
    level: Level
    """Of the bot that plays this seat, or would stand in."""
    away: bool
    stand_in: bool
    """A bot is playing for the person."""
    scores: tuple[Score, ...]
    """Of whoever sits here now, one for each finished game of the tournament."""
    total: int
    rank: int
    """From 1: by total, then by the last game's points (C33). Equals share a rank."""
    person: int | None
    """A number that stays with the person through other seats, names and devices. Null for a bot."""
    knock: int | None
    """Somebody asks for this seat, and his screen shows this number. See `LetIn`."""
    temper: Temper
    """Of the character, when a bot plays it."""


class Absentee(Entrant, frozen=True):
    """Somebody who has points in the tournament, and no seat. A person gets them back by joining under that name."""

    scores: tuple[Score, ...]
    total: int
    rank: int


class TableView(Struct, frozen=True):
    """The table around the game, the same for everyone."""

    code: str
    phase: Phase
    setup: Setup
    seats: tuple[SeatView, ...]
    host: int | None
    """While the host has been gone for a minute, another person who is here acts for him."""
    paused_by: int | None
    """The seat that paused the game; null while it runs. Its player may have left since: see `pauser`."""
    stopped: bool
    """The rules failed. Nothing moves until the host abandons the game."""
    alone: bool
    """One person among bots: forced prompts are skipped, and hints are given."""
    guided: bool
    """This game was set up by a `Guide`, not dealt."""
    played: int
    """Finished games of the tournament. It is over when this reaches `setup.games`; the next start begins anew."""
    past: tuple[PastGame, ...]
    """The latest finished games, oldest first. In phase `over` the last is the one on the table."""
    spectators: int
    pauser: str | None
    """The name of the person who paused the game."""
    lineup: tuple[Entrant, ...]
    """In phase `over`, who played each seat of the game on the table; `seats` may have changed since. Else empty."""
    absent: tuple[Absentee, ...]
    standings_of: str | None
    """The game that the standings were won in. Starting another begins them anew."""
    puts_out: bool
    """Players can be put out of this game, so `Setup.open_when_out` means something."""
    held: bool
    """The one person is reading, and the table waits for him (`Hold`)."""
    guide_closed: bool
    """The guided game's bots play for themselves, and `FollowGuide` can go back to where it was closed."""
    daily: Daily | None
    """The game on the table is a deal of the day."""
    practice: bool
    """The game on the table goes on from a moment of a finished one, and counts for nothing."""


class Me(Struct, frozen=True):
    """What only I see of my seat, apart from the game."""

    seat: int | None
    """Null for a spectator."""
    notes: str = ""
    nudges: int = 0
    """Changes whenever I am nudged."""
    always: dict[str, tuple[Choice, ...]] = {}
    """My standing answers."""


class PromptView(Struct, frozen=True, gc=False, omit_defaults=True):
    """What I am asked."""

    id: int
    """Counts my own prompts only, over all games at this table."""
    kind: str
    choices: tuple[Choice, ...]
    planned: int | None = None
    """When my plan or a standing answer will answer it, in the server's milliseconds (`Update.now`)."""
    prices: tuple[Price, ...] = ()
    """Of the choices that cost something."""


class Waiting(Struct, frozen=True, gc=False):
    """Whom the game asked. It does not change as they answer, so it shows nobody's pass."""

    kind: str
    seats: tuple[int, ...]
    deadline: int | None
    """When the clock gives a harmless answer for them, in the server's milliseconds; null with no clock running."""


class ResultView(Struct, frozen=True):
    """How a game ended."""

    winners: tuple[int, ...]
    points: tuple[int, ...]


class News(Struct, frozen=True):
    """The game as my seat knows it. All but `events` and `remarks` is whole each time."""

    number: int
    """Which of this table's games this is. When it changes, forget the old one's events."""
    first: int
    """The index of `events[0]` in my story: keep the story up to there and add these."""
    events: tuple[Any, ...]
    view: Any
    """The game's own view."""
    turn: int
    prompt: PromptView | None
    answered: Choice | None
    """My answer, while others still answer the same prompt."""
    plan: dict[str, Choice]
    waiting: Waiting | None
    skippable: bool
    result: ResultView | None
    asides: tuple[Aside, ...]
    """The latest hundred, oldest first."""
    open_view: Any
    """The game's view with all cards open, once I am out of a game with `Setup.open_when_out`; otherwise null."""
    still_in: tuple[int, ...]
    """The seats that have not been put out."""
    first_remark: int
    remarks: tuple[Remark, ...]
    """What has been said, from index `first_remark` on, as with `events`."""
