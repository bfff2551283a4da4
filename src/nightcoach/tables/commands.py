"""Everything that a seated person can ask of a table."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from nightcoach.tables.terms import Character, Choice, Clock, Level, Speed

MAX_NAME = 100
MAX_CHAT = 300
MAX_NOTES = 4000
MAX_GAMES = 20

Retry = Annotated[str, Meta(min_length=16, max_length=100)]
_Short = Annotated[Choice, Meta(max_length=8)]


class Input(Struct, frozen=True, forbid_unknown_fields=True):
    """Sent by a client: a misspelt field is refused rather than ignored."""


class _Command(Input, frozen=True, tag_field="type"):
    pass


class Aimed(_Command, frozen=True):
    seat: int
    person: int | None = None
    """`SeatView.person`. With it, the command is `too_late` if somebody else has the seat by then."""


class Answer(_Command, frozen=True, tag="answer"):
    """Answer my prompt. The same answer again does nothing; another one to a closed prompt is `too_late`."""

    prompt: int
    """The prompt's id."""
    choice: Choice


class Plan(_Command, frozen=True, tag="plan"):
    """Answer ahead for the rest of this turn, unseen by others. It replaces my last plan; an empty one takes it back.

    A planned answer is given as soon as a prompt of its kind offers it. Where the rules ask for a beat, and in a
    window that asks again because something was used, it is given a moment later (`PromptView.planned`), and until
    then I can still answer otherwise.
    """

    turn: int
    """`News.turn`. A plan for a turn that is over is `too_late`."""
    answers: Annotated[dict[str, _Short], Meta(max_length=12)]
    """A choice for each kind of prompt: `{"priest": ["pass"], "support": ["support", "attacker"]}`."""


class Always(_Command, frozen=True, tag="always"):
    """Give standing answers for the rest of this game, unseen by others. They replace my last; empty takes them back.

    The first that is on offer is given, after the same moment as a planned one. This turn's plan goes before it,
    unless the plan is to pass.
    """

    answers: Annotated[dict[str, Annotated[tuple[_Short, ...], Meta(max_length=24)]], Meta(max_length=12)]
    """Choices for each kind of prompt: `{"powers": [["use", "thug"]], "priest": [["pass"]]}`."""


class Hold(_Command, frozen=True, tag="hold"):
    """Alone: bots, plans and the clock wait while I read, until I let go or hurry. I can still answer."""

    on: bool


class Hurry(_Command, frozen=True, tag="hurry"):
    """Alone: let go, and play without pauses up to my next decision; if I am out, to the end of this turn."""


class FollowGuide(_Command, frozen=True, tag="guide"):
    """Close a guided game's script, so that its bots play for themselves; or go back to where I closed it."""

    on: bool


class Nudge(_Command, frozen=True, tag="nudge"):
    """Nudge whoever has not answered (`Me.nudges`), without learning who."""


class Wait(_Command, frozen=True, tag="wait"):
    """Leave at least half a minute on the running clock. Nobody is told who asked."""


class Pause(_Command, frozen=True, tag="pause"):
    """Stop or restart answers, bots and clocks. Anyone may."""

    paused: bool


class StandIn(Aimed, frozen=True, kw_only=True, tag="stand_in"):
    """Hand my seat to a bot or take it back. The host may also put a bot in the seat of someone who is away."""

    on: bool


class SetSpeed(_Command, frozen=True, tag="speed"):
    """Set the bots' speed. Anyone may."""

    speed: Speed


class Skip(_Command, frozen=True, tag="skip"):
    """Play the rest of the game at once, when only bots are left in it (`News.skippable`)."""


class Say(_Command, frozen=True, tag="say"):
    """Say something to the whole table."""

    text: str
    phrase: bool = False
    """`text` is the id of a quick phrase (a-z, 0-9, - and _), which each app shows in its own language."""


class MakeClaim(_Command, frozen=True, tag="claim"):
    """Claim something before the whole table, truly or not. `GameInfo.claims` has the kinds. Bots answer questions."""

    kind: str
    target: int | None = None
    """The seat that it is said to, or of. An answer names the seat that asked."""
    value: int | str | None = None


class KeepNotes(_Command, frozen=True, tag="notes"):
    """Replace my private notes on this game: any text, such as JSON, of up to 4,000 characters."""

    notes: Annotated[str, Meta(max_length=MAX_NOTES)]


class Dress(_Command, frozen=True, tag="dress"):
    """Change my own seat; the host may change a bot's. Name and character change between games only."""

    seat: int
    name: str | None = None
    character: Character | None = None
    """One that no other person has. A bot that has it takes this seat's old one."""
    level: Level | None = None
    """Of the bot that plays this seat, or would stand in. The host may set it for any seat."""


class Configure(_Command, frozen=True, tag="configure"):
    """Host: change what is given and keep the rest.

    `game`, `players`, `options` and `games` change between games only, and return the table to the lobby. A new game
    clears the options and brings the number of seats into its range. The standings stay until another game is
    started, or `games` changes after the tournament's end.
    """

    game: str | None = None
    players: int | None = None
    options: dict[str, Any] | None = None
    """All of them, not only those that change."""
    games: Annotated[int, Meta(ge=1, le=MAX_GAMES)] | None = None
    clock: Clock | None = None
    chat: bool | None = None
    from_memory: bool | None = None
    locked: bool | None = None
    open_when_out: bool | None = None
    """It changes between games only."""
    level: Level | None = None
    """Of the bots in all the free seats."""
    afresh: bool = False
    """Between games: wipe the standings."""


class Reorder(_Command, frozen=True, tag="reorder"):
    """Host, between games: seat `order[i]` becomes seat `i`. It returns the table to the lobby."""

    order: tuple[int, ...]


class Remove(Aimed, frozen=True, tag="remove"):
    """Leave my seat; the host may remove anyone. The token ends, and a bot has the seat."""


class PassHost(Aimed, frozen=True, tag="pass_host"):
    """Host: make another person the host."""


class LetIn(Aimed, frozen=True, kw_only=True, tag="let_in"):
    """Host, or anybody if the seat is the host's: give the seat to whoever knocks for it, or turn him away."""

    number: int
    """`SeatView.knock`."""
    yes: bool = True


class Start(_Command, frozen=True, tag="start"):
    """Host: start the game, the tournament's next game, or a rematch. Bots take the free seats."""

    held: bool = False
    """Alone: begin as after `Hold`. In company it does nothing."""


class Abandon(_Command, frozen=True, tag="abandon"):
    """Host: return to the lobby. A running game is given up, and scores nothing."""


Command = (
    Answer
    | Plan
    | Always
    | Hold
    | Hurry
    | FollowGuide
    | Nudge
    | Wait
    | Pause
    | StandIn
    | SetSpeed
    | Skip
    | Say
    | MakeClaim
    | KeepNotes
    | Dress
    | Configure
    | Reorder
    | Remove
    | PassHost
    | LetIn
    | Start
    | Abandon
)


class ScriptLine(Input, frozen=True):
    """One scripted answer of a bot."""

    seat: int
    kind: str
    """The kind of prompt that it answers."""
    choice: Choice


class Guide(Input, frozen=True):
    """A set game for one person, which starts at once.

    A bot answers a prompt with its first unplayed line of that kind, and with a harmless answer (pass, where it can)
    if it has none or the line is not on offer. Once the whole script is played, bots play for themselves. A rematch
    is an ordinary game.
    """

    position: dict[str, Any] | None = None
    seed: Annotated[int, Meta(ge=0, lt=2**53)] = 0
    script: Annotated[tuple[ScriptLine, ...], Meta(max_length=300)] = ()
    held: bool = False
    """Begin as after `Hold`."""
