"""The words that a table's commands, views and stored state share."""

from __future__ import annotations

from datetime import date
from typing import Any, Literal, get_args

from msgspec import Struct

from nightcoach.bots import Level as Level
from nightcoach.bots.base import Claim
from nightcoach.bots.base import Temper as Temper

Choice = tuple[str | int, ...]
Character = Literal[
    "countess", "captain", "widow", "scholar", "merchant", "singer", "hunter", "abbess", "coachman", "stranger"
]
Clock = Literal["off", "relaxed", "brisk"]
Speed = Literal["slow", "normal", "fast"]
Phase = Literal["lobby", "playing", "over"]
Against = Literal["people", "random", "easy", "normal", "hard", "expert"]
AnsweredBy = Literal["clock", "forced", "always"]
LineKind = Literal["text", "phrase", "moved", "removed", "left", "hosting", "stood_in", "abandoned", "rewound"]

CHARACTERS: tuple[Character, ...] = get_args(Character)
TEMPERS: dict[Character, Temper] = {
    "countess": "vengeful", "captain": "bold", "widow": "vengeful", "scholar": "wary", "merchant": "bold",
    "singer": "wary", "hunter": "bold", "abbess": "wary", "coachman": "vengeful", "stranger": "wary",
}  # fmt: skip


class Setup(Struct, frozen=True):
    """What the table has agreed to play, and how."""

    game: str
    options: dict[str, Any]
    """Those of `new_game`. `first` follows its player when seats are reordered."""
    games: int = 1
    """The length of the tournament (C33); 1 is a single game."""
    clock: Clock = "off"
    speed: Speed = "normal"
    """How long bots pause before they answer."""
    chat: bool = True
    from_memory: bool = False
    """The app keeps no notebook for the players, and shows only the last round of the story."""
    locked: bool = False
    """Nobody new can take a seat."""
    open_when_out: bool = False
    """Whoever is put out of the game sees all cards. It is set before the deal."""


class Player(Struct, frozen=True):
    """Who played a seat of a finished game."""

    name: str | None
    """Null for a bot, which goes by its character's name."""
    character: Character
    level: Level


class Entrant(Player, frozen=True):
    """A player as this table knows him, wherever he sits."""

    person: int | None
    """As `SeatView.person`."""


class Score(Struct, frozen=True):
    """What one game of a tournament gave one player."""

    points: int
    reason: str
    """The game's own id for why (C32); `absent` if he did not play, and `truncated` if the game was cut short."""
    won: bool


class Daily(Struct, frozen=True):
    """One try at a day's deal."""

    day: date
    attempt: int
    """From 1, as his device has counted."""
    hints: int = 0
    """At how many prompts he took a hint."""
    stood_in: bool = False
    """A bot has answered for him."""
    turns: int = 0
    """The turn in which the game ended, or he was put out; 0 until then."""


class Credit(Struct, frozen=True):
    """A person's part in a finished game."""

    person: int
    """As `SeatView.person`."""
    seat: int
    won: bool
    counts: bool
    """For his own record: not if the game was cut short, he knew its deal, or a bot gave most of his answers."""


class PastGame(Struct, frozen=True):
    """A game that was played to its end at this table."""

    id: str
    """For `/api/games/ID`."""
    game: str
    ended: int
    """Milliseconds since 1970."""
    winners: tuple[Player, ...]
    credits: tuple[Credit, ...] = ()
    against: Against | None = None
    """`people` if several played at any time, or else the level of the easiest bot."""
    daily: Daily | None = None


class Aside(Struct, frozen=True, gc=False):
    """An answer that the table gave for a person. It is no event of the game.

    He is told of all but a pass that was `forced` or given `always`. Others are told only that the `clock` answered
    for somebody who was asked alone, which they could see anyway.
    """

    at: int
    """How many events came before it."""
    by: AnsweredBy
    seat: int
    kind: str
    """Of the prompt."""
    choice: Choice | None
    """Null unless the seat is mine."""


class Remark(Struct, frozen=True, gc=False, omit_defaults=True):
    """Something said in a game, which everybody hears. It is no event of the game."""

    seat: int
    at: int
    """How many events came before it."""
    kind: str
    """Of the claim, or for a bot's line the moment."""
    claim: bool
    """It is a claim, and may be a lie. Otherwise it is a bot's line, which says nothing of its cards."""
    target: int | None = None
    value: int | str | None = None
    temper: Temper | None = None
    """Of the bot that said it."""
    wording: int = 0
    """Which of that temper's ways to say it, from 1, and round again after the last."""

    @classmethod
    def of(cls, claim: Claim, temper: Temper | None = None, wording: int = 0) -> Remark:
        return cls(claim.seat, claim.at, claim.kind, True, claim.target, claim.value, temper, wording if temper else 0)


class Line(Struct, frozen=True):
    """A line of chat, or something that the table is told.

    `text` and `phrase` are said by the person named. Otherwise that person's seat was `moved` to another device, he
    was `removed`, he `left`, he is now `hosting`, the host had a bot stand in for him (`stood_in`), or he `abandoned`
    the game. `rewound` names nobody: corrected rules took the game back to an earlier point.
    """

    number: int
    """Rises from 1 over the table's life."""
    kind: LineKind
    name: str | None = None
    character: Character | None = None
    text: str = ""
    """The words as typed, or the phrase's id. For `moved` it is `bot` where the seat had been a bot's, `knock` where
    he was let in, and `terminal` where the link was made at the server."""
    person: int | None = None
    """As `SeatView.person`."""
    by: str | None = None
    """For `moved`, the name of whoever made the link or let him in, unless that was the seat's own player."""
