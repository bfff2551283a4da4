"""The routes' bodies and the WebSocket's messages. `docs/http.md` lists the routes."""

from datetime import date
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from nightcoach.bots.talk import ClaimKind
from nightcoach.tables.commands import MAX_GAMES, Command, Guide, Input, Retry
from nightcoach.tables.refusal import RefusalCode
from nightcoach.tables.terms import Character, Choice, Clock, Level, Line, Player, Remark
from nightcoach.tables.views import Me, News, PromptView, ResultView, TableView, Waiting

Count = Annotated[int, Meta(ge=0, lt=2**31)]


class Cause(Struct, frozen=True, omit_defaults=True):
    """Why a request was refused."""

    code: RefusalCode
    message: str
    """In English."""
    reason: str = ""
    """Which of the code's causes it is, where it has several."""
    arguments: dict[str, str | int] = {}
    """What the app's words for it name."""


class Failure(Struct, frozen=True):
    """The body of every refusal: a 4xx, or 503 for `storage` and `elsewhere`, which are worth trying again."""

    error: Cause


class GameInfo(Struct, frozen=True):
    """A game that this server hosts."""

    id: str
    min_players: int
    max_players: int
    options: dict[str, Any]
    """Every option, with its default."""
    packs: tuple[str, ...]
    """Those that the option `packs` can name here."""
    bots: bool
    """It has bots of its own. Without them there are no hints."""
    levels: bool
    """Its bots' levels differ: it has bots of its own, or `hard` can search."""
    guide: bool
    """The app has a guided first game for it."""
    claims: dict[str, ClaimKind]
    """The kinds of claim that can be made in it."""
    house: bool
    """It has numbers or cards that a house rule can change."""
    printed: bool
    """Its own cards can be printed. Those of a pack always can."""
    review: bool
    """Its finished games can be reviewed."""


class ServerInfo(Struct, frozen=True):
    """What an app needs before it has a table."""

    build: str
    """Changes when the app does."""
    games: tuple[GameInfo, ...]
    addresses: tuple[str, ...]
    """Where phones can reach the app, best first, each ending in `/`. Links use the first; with none, the page's own
    address. It is empty or the public URL unless this request came by one of this machine's own addresses."""
    password: bool
    """Opening a table needs `NewTable.password`."""
    tunnel: Literal["open", "down"] | UnsetType = UNSET
    """With `--share`. While it is open, its address comes first. That may change, so ask again now and then."""


class QrRequest(Input, frozen=True):
    """A link to draw. It is posted, since a ticket must stay out of query strings."""

    text: Annotated[str, Meta(min_length=1, max_length=500)]


class Qr(Struct, frozen=True):
    """Draw as `<svg viewBox="0 0 SIZE SIZE"><path d=PATH/></svg>`, dark on light. The quiet margin is included."""

    size: int
    path: str


class NewTable(Input, frozen=True):
    """Open a table, as its host in seat 0."""

    game: str
    players: int
    name: str
    options: dict[str, Any] | None = None
    clock: bool | Clock = False
    """True is `relaxed`."""
    games: Annotated[int, Meta(ge=1, le=MAX_GAMES)] = 1
    level: Level = "normal"
    """Of every bot."""
    character: Character | None = None
    guide: Guide | None = None
    password: str = ""


class NewDaily(Input, frozen=True):
    """Open a table with a day's deal, which starts at once, held. Its seats, options and bots are the host's choice."""

    game: str
    day: date
    """The player's own calendar day, or an earlier one."""
    name: str
    attempt: Annotated[int, Meta(ge=1, lt=2**31)] = 1
    password: str = ""


class NewPractice(Input, frozen=True):
    """Open a table that goes on from a moment of a finished game, with me in that seat and bots in the others."""

    seat: int
    input: int
    """`Decision.input`."""
    name: str
    password: str = ""


class Opened(Struct, frozen=True):
    """A new table."""

    code: str
    token: str


class NewSeat(Input, frozen=True):
    """Take the next free seat. Several people on one device each take one, and each has a token and a socket."""

    name: str
    character: Character | None = None
    """A wish, granted unless another person has it."""
    retry: Retry | None = None
    """A random secret of mine. The same one again gives the same token, and changes nothing."""


class Seated(Struct, frozen=True):
    """A seat's secret."""

    token: str


class NewAnswer(Input, frozen=True):
    """The body of `POST answers`."""

    prompt: int
    choice: Choice


class NewTicket(Input, frozen=True):
    """Ask for a one-use ticket that moves my seat, or as the host any seat (a bot's too), to another device."""

    seat: int


class Ticket(Struct, frozen=True):
    """Good for fifteen minutes, or until the next one for that seat."""

    ticket: str


class Claim(Input, frozen=True):
    """Take the ticket's seat. Its old token ends, and the table is told."""

    ticket: str
    name: str = ""
    """Needed for a bot's seat (else `name_blank`, and the ticket is still good); a person's seat keeps its name."""
    retry: Retry | None = None
    """As in `NewSeat`."""


class NewKnock(Input, frozen=True):
    """Ask for the seat of somebody who is away. The same again tells how it stands, and changes nothing."""

    seat: int
    retry: Retry
    """A random secret of mine, new for each knock. It alone leads to the token."""
    person: int | None = None
    """`SeatView.person`. With it, the knock is for his seat, wherever that is by now."""
    withdraw: bool = False


class Knocked(Struct, frozen=True):
    """Both are null for a knock that was withdrawn in time."""

    token: str | None
    """Once I have been let in."""
    number: int | None
    """While I wait: what the table sees as `SeatView.knock`."""


class SeatsEye(Struct, frozen=True):
    """The body of `GET view`: everything at once, for scripts."""

    seat: int | None
    prompt: PromptView | None
    result: ResultView | None
    observation: Any
    waiting: Waiting | None
    table: TableView
    chat: tuple[Line, ...]
    remarks: tuple[Remark, ...] = ()


class Hint(Struct, frozen=True):
    """What a good bot would answer, for someone alone."""

    prompt: int
    choice: Choice
    reason: str
    """A Fluent id."""
    arguments: dict[str, Any]


class Replay(Struct, frozen=True):
    """A recorded game, to be watched from its events."""

    game: str
    players: int
    options: dict[str, Any]
    seats: tuple[Player, ...] | None
    """Null for a file that does not say who played."""
    seat: int | None
    """Whose eyes; null is all cards open."""
    events: tuple[Any, ...]
    views: tuple[Any, ...]
    """The game's view just after each event."""
    result: ResultView | None
    first: int
    """The index of `events[0]` and `views[0]` in the game."""
    length: int
    """How many events the whole game has."""


class Beliefs(Struct, frozen=True):
    """What a bot in each seat believed after the first `at` events."""

    at: int
    seats: tuple[Any, ...]
    """The game's own plain data, one a seat."""


class NotebookAt(Struct, frozen=True):
    """What a seat, or a spectator, can work out from the first `at` events."""

    at: int
    notebook: Any
    """The game's own plain data. Null in a game without one, and at a table that plays from memory."""


class Hello(Input, frozen=True, tag="hello", tag_field="type"):
    """A socket's first message, with what I have already. An `Update` answers it, or `Closed`."""

    token: str | None = None
    """Null to watch."""
    game: Count = 0
    """`News.number`."""
    events: Count = 0
    """How many of that game's events I have."""
    chat: Count = 0
    """The last `Line.number` that I have."""
    remarks: Count = 0
    """How many of that game's remarks I have."""


class Request(Input, frozen=True, tag="request", tag_field="type"):
    """A command. Once it is stored, its `Update` comes and then `Done`; otherwise `Refused`."""

    ref: Count
    """My own number for it, which the reply repeats."""
    command: Command


class Ping(Input, frozen=True, tag="ping", tag_field="type"):
    """Is this socket alive?"""


class Update(Struct, tag="update", tag_field="type"):
    """What has changed for me; a part that is absent is as it was. The first, and each poll's, has every part."""

    now: int
    """The server's clock, in milliseconds since 1970."""
    build: str | UnsetType = UNSET
    """When it is not the one that this page began with, reload."""
    tag: str | UnsetType = UNSET
    """Polling only: send it with the next poll, which then waits up to 25 s for something new."""
    table: TableView | UnsetType = UNSET
    me: Me | UnsetType = UNSET
    news: News | UnsetType | None = UNSET
    """Null in the lobby."""
    chat: tuple[Line, ...] | UnsetType = UNSET
    """New lines only."""


class Done(Struct, frozen=True, tag="done", tag_field="type"):
    """The command is stored."""

    ref: int


class Refused(Struct, frozen=True, tag="refused", tag_field="type"):
    """The command changed nothing."""

    ref: int | None
    """Null if the message could not be read."""
    error: Cause


class Pong(Struct, frozen=True, tag="pong", tag_field="type"):
    """It is."""

    now: int


class Trouble(Struct, frozen=True, tag="trouble", tag_field="type"):
    """Storage has failed and play waits for it; or, with null, it is mended."""

    error: Cause | None


class Closed(Struct, frozen=True, tag="closed", tag_field="type"):
    """The socket's last message. After `bad_token` (the seat was moved or removed) or `no_table`, do not reconnect;
    after `bad_origin`, poll."""

    error: Cause


ClientMessage = Hello | Request | Ping
ServerMessage = Update | Done | Refused | Pong | Trouble | Closed
