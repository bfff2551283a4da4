"""What is stored of a table. These names are the stored format: add fields with defaults, and never rename one."""

import hashlib
import secrets

from msgspec import Raw, Struct, field

from nightcoach.tables.commands import Guide
from nightcoach.tables.terms import (
    Against,
    Aside,
    Character,
    Choice,
    Daily,
    Entrant,
    Level,
    Line,
    LineKind,
    PastGame,
    Phase,
    Remark,
    Score,
    Setup,
)

KEPT_LINES = 60
TERMINAL = "terminal"
"""Stands for the person who runs the server."""


def new_secret() -> str:
    return secrets.token_urlsafe(18)


def new_token(retry: str | None = None) -> str:
    return new_secret() if retry is None else key_of(f"token {retry}")


def key_of(secret: str) -> str:
    """What is kept of a token or ticket. They are long and random, so a quick hash is enough."""
    return hashlib.sha256(secret.encode("utf-8", "replace")).hexdigest()[:32]


class Knock(Struct, omit_defaults=True):
    """The latest knock for a person's seat."""

    key: str
    """Of the token that it asks for."""
    number: int
    until: float
    """When it lapses; or once it has ended, when the next is heard."""
    misses: int = 0
    """Knocks in a row that were turned away or withdrawn."""
    ended: bool = False


class Person(Struct, omit_defaults=True):
    name: str
    key: str
    id: int = 0
    """Public. It stays with him at this table, also when he leaves with points and comes back."""
    stand_in: bool = False
    notes: str = ""
    nudges: int = 0
    plan: dict[str, Choice] | None = None
    plan_turn: int = 0
    always: dict[str, tuple[Choice, ...]] = {}
    knock: Knock | None = None

    def plan_for(self, turn: int) -> dict[str, Choice]:
        return self.plan if self.plan and self.plan_turn == turn else {}


class Seat(Struct, omit_defaults=True):
    character: Character
    level: Level
    person: Person | None = None
    scores: tuple[Score, ...] = ()
    """Only read: the first release kept points here."""
    prompts: int = 0
    """Ids used by earlier games, so that a late answer cannot land in this one."""
    last_answer: tuple[int, Choice] | None = None
    """The last of those that was answered, and how: a phone may still be trying to send it."""
    ticket: tuple[str, float] | None = None
    """Its key, and when it lapses."""
    ticket_by: str = ""
    """The key of its maker, or `TERMINAL`."""

    @property
    def by_bot(self) -> bool:
        return self.person is None or self.person.stand_in

    @property
    def entrant(self) -> Entrant:
        name, person = (self.person.name, self.person.id) if self.person else (None, None)
        return Entrant(name, self.character, self.level, person)


class Tournament(Struct, omit_defaults=True):
    """Both maps go by a person's id, or by a bot's character."""

    game: str | None = None
    games: list[dict[str, Score]] = []
    entrants: dict[str, Entrant] = {}
    finished: bool = False
    """Its last game was played, as against the number of games being lowered to those that were."""


class State(Struct, omit_defaults=True):
    """All of a table but its game, which is kept as moves."""

    setup: Setup
    seats: list[Seat]
    host: int | None = None
    phase: Phase = "lobby"
    number: int = 0
    paused_by: int | None = None
    guide: Guide | None = None
    past: tuple[PastGame, ...] = ()
    lines: list[Line] = field(default_factory=list)
    arrivals: int = 0
    """The last id that a person was given."""
    tournament: Tournament = field(default_factory=Tournament)
    lineup: tuple[Entrant, ...] = ()
    """In phase `over`, who held each seat when the game ended."""
    pauser: str | None = None
    held: bool = False
    bookmark: tuple[tuple[int, Choice], ...] | None = None
    """The answers, each with its seat, that had been given when the guide was closed."""
    daily: Daily | None = None
    hinted: int = 0
    """The last prompt whose hint `daily` has counted."""
    against: Against | None = None
    practice: bool = False
    """The game on the table goes on from a moment of a finished one, whose cards its player has seen."""

    @property
    def people(self) -> list[Person]:
        return [seat.person for seat in self.seats if seat.person]

    @property
    def alone(self) -> bool:
        return len(self.people) == 1

    @property
    def halted(self) -> bool:
        """Nothing is answered for anybody, and the clock stands still."""
        return self.held or self.paused_by is not None

    def seat_of(self, key: str) -> int | None:
        for index, seat in enumerate(self.seats):
            if seat.person and seat.person.key == key:
                return index
        return None

    def played_in(self, seat: int) -> bool:
        """Whether the game on the table is his: one who sat down after its end had no part in it."""
        return self.phase != "over" or self.lineup[seat].person == self.seats[seat].entrant.person

    def tell(self, kind: LineKind, about: Seat | None = None, text: str = "", by: str | None = None) -> None:
        number = self.lines[-1].number + 1 if self.lines else 1
        if about:
            who = about.entrant
            self.lines.append(Line(number, kind, who.name, who.character, text, who.person, by))
        else:
            self.lines.append(Line(number, kind))
        del self.lines[:-KEPT_LINES]


class Move(Struct, array_like=True, gc=False, omit_defaults=True):
    """The deal, an answer, a rewinding or talk: the kernel's page, and what the table needs to number its prompts."""

    page: Raw
    asked: tuple[int, ...]
    """The seats that got new prompts by it."""
    answer: tuple[int, Choice] | None
    aside: Aside | None = None
    by_bot: bool = False
    remarks: tuple[Remark, ...] = ()


class Changes(Struct, gc=False):
    """What must be stored before anyone is shown it."""

    state: bytes | None
    first: int
    """The index of `moves[0]` in the game."""
    moves: list[bytes]
    finished: tuple[str, bytes] | None
    """The id and gzipped record of a game that has just ended."""
