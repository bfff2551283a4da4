"""Table talk: what may be claimed in a game, and when a bot has the floor.

Only public events, tempers and dice of its own decide who speaks when. A bot's cards decide only what it then says.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from msgspec import Struct
from msgspec.structs import replace

from nightcoach.kernel import checks
from nightcoach.kernel.events import Event
from nightcoach.kernel.observation import Observation
from nightcoach.kernel.prompts import Seat
from nightcoach.kernel.registry import part_of

from .base import Bot, Claim, Talker, Temper

if TYPE_CHECKING:
    from nightcoach.kernel.game import Game

TALKATIVE: dict[Temper | None, float] = {"bold": 1.3, "vengeful": 1.0, "wary": 0.7, None: 1.0}
"""What a temper does to the chance of speaking."""


class ClaimKind(Struct, frozen=True):
    aimed: bool = False
    """It is said to somebody, or of him. An answer of any kind is aimed at whoever asked."""
    about: bool = False
    """It is said of him, and its words name him."""
    values: tuple[int | str, ...] = ()
    answers: tuple[str, ...] = ()
    """For a question, the kinds that answer it. The last gives nothing away."""
    only_answers: bool = False
    """It makes sense only as an answer."""


class Opening(NamedTuple):
    """A chance that a seat claims something of these kinds: about this target, or with none about anybody."""

    seat: Seat
    chance: float
    kinds: tuple[str, ...]
    target: Seat | None = None


class Cue(NamedTuple):
    """A chance that a seat says one of its lines for this moment. With a chance of 1 it does, whatever its temper."""

    seat: Seat
    chance: float
    moment: str
    target: Seat | None = None


class Floor(NamedTuple):
    """A seat is to say one of these."""

    seat: Seat
    options: tuple[Claim, ...]


@dataclass(frozen=True, kw_only=True, eq=False)
class Talk:
    """The part `talk` of a game's manifest. Its functions are given events as a spectator sees them."""

    kinds: Mapping[str, ClaimKind]
    openings: Callable[[Event], Iterable[Opening]] = lambda event: ()
    cues: Callable[[Event, int], Iterable[Cue]] = lambda event, players: ()
    wordings: Mapping[str, int] = field(default_factory=dict)
    """For each moment, how many lines each temper has."""

    def check(self, claim: Claim, still_in: Sequence[Seat]) -> None:
        """Raises `ValueError` unless this can be said. Whether it is true does not matter."""
        kind = self.kinds[checks.one_of("kind", claim.kind, self.kinds)]
        if claim.seat not in still_in:
            raise ValueError(f"seat {claim.seat} is not in the game")
        others = [seat for seat in still_in if seat != claim.seat]
        if claim.target not in others and (kind.aimed or claim.target is not None):
            raise ValueError(f"the target of {claim.kind} must be one of the seats {others}, not {claim.target}")
        if claim.value not in (kind.values or (None,)):
            allowed = f"one of {', '.join(map(str, kind.values))}" if kind.values else "left out"
            raise ValueError(f"the value of {claim.kind} must be {allowed}")

    def floor_after(
        self, event: Event, tempers: Mapping[Seat, Temper | None], still_in: Sequence[Seat], at: int, seed: str
    ) -> Floor | None:
        """Which of the bots, whose tempers these are, speaks up after this event. Its dice come from `seed` alone."""
        for seat, chance, kinds, target in self.openings(event):
            if seat not in tempers or seat not in still_in or target not in (None, *still_in):
                continue
            if Random(f"{seed} floor {seat}").random() < chance * TALKATIVE[tempers[seat]]:
                targets = [other for other in still_in if other != seat] if target is None else [target]
                if options := tuple(self._options(seat, kinds, targets, None, at)):
                    return Floor(seat, options)
        return None

    def floor_to_answer(self, question: Claim, at: int) -> Floor | None:
        """None if it is no question."""
        kinds, asked = self.kinds[question.kind].answers, question.target
        if not kinds or asked is None:
            return None
        return Floor(asked, tuple(self._options(asked, kinds, [question.seat], question.seat, at)))

    def _options(
        self, seat: Seat, kinds: Iterable[str], targets: Sequence[Seat], asker: Seat | None, at: int
    ) -> Iterator[Claim]:
        for name in kinds:
            kind = self.kinds[name]
            for target in targets if kind.aimed else [asker]:
                for value in kind.values or [None]:
                    yield Claim(seat, name, target, value, at)


def standing_by(floor: Floor, claims: Sequence[Claim], game: Game) -> Floor:
    """The floor to answer the last of these claims, with only the old answer on it if he has been asked that before.

    A bot lies by chance, so enough fresh answers would give the truth away. It answers afresh once it has had
    another turn, or cards may have changed hands.
    """
    question, old = claims[-1], None
    for claim in reversed(claims[:-1]):
        if replace(claim, at=question.at) in floor.options:
            old = claim
        elif old and replace(claim, at=question.at) == question:
            if any(_gives_news(event, floor.seat) for event in game.observe(None).since(old.at)):
                break
            return Floor(floor.seat, (replace(old, at=question.at),))
    return floor


def _gives_news(event: Event, seat: Seat) -> bool:
    has_secret = None in event.__struct_defaults__
    named = seat in [getattr(event, field, None) for field in ("seat", "target", "to")]
    return named and (has_secret or event.type == "turn_began")


def talk_of(game: str) -> Talk | None:
    return cast("Talk | None", part_of(game, "talk"))


def tell(bot: Bot, claims: Iterable[Claim]) -> None:
    if hasattr(bot, "hear"):
        for claim in claims:
            bot.hear(claim)


class Listener:
    """A bot, and how much of the talk it has heard."""

    __slots__ = ("_bot", "_heard")

    def __init__(self, bot: Bot) -> None:
        self._bot, self._heard = bot, 0

    def after(self, claims: Sequence[Claim]) -> Bot:
        """The bot, once it has heard these, which are all the claims so far."""
        tell(self._bot, claims[self._heard :])
        self._heard = len(claims)
        return self._bot


def speak(bot: Bot, observation: Observation[Any], options: Sequence[Claim], dice: Random) -> Claim:
    """A bot that cannot talk takes the last option, which to a question is the one that gives nothing away."""
    if not hasattr(bot, "claim"):
        return options[-1]
    claim = cast(Talker, bot).claim(observation, options, dice)
    if claim not in options:
        raise ValueError(f"a bot claimed {claim!r}, which was not among its options")
    return claim


class Conversation:
    """The talk beside a game that a program plays. Call `go_on` before each answer.

    `bots` are by seat, with None for a seat that the program plays itself.
    """

    def __init__(self, game: Game, bots: Sequence[Bot | None], seed: int | None = None) -> None:
        talk = talk_of(game.name)
        if talk is None:
            raise ValueError(f"{game.name} has no talk")
        checks.listed("bots", bots, game.players, game.players)
        self.claims: list[Claim] = []
        self._game, self._bots, self._talk = game, bots, talk
        self._tempers = {seat: getattr(bot, "temper", None) for seat, bot in enumerate(bots) if hasattr(bot, "claim")}
        self.seed = Random(seed).getrandbits(64)
        self._read = game.event_count

    def go_on(self) -> None:
        """Bots speak up about what has happened since the last call."""
        game, first = self._game, self._read
        if game.event_count == first or game.result:
            return
        self._read = at = game.event_count
        still_in = game.still_in
        for index, event in enumerate(game.observe(None).since(first), first):
            self._give(self._talk.floor_after(event, self._tempers, still_in, at, f"{self.seed} {index}"))

    def say(self, claim: Claim) -> None:
        """Everybody hears it. If it is a question to a bot, the bot answers."""
        self._talk.check(claim, self._game.still_in)
        claim = replace(claim, at=self._game.event_count)
        self.claims.append(claim)
        for bot in filter(None, self._bots):
            tell(bot, [claim])
        floor = self._talk.floor_to_answer(claim, claim.at)
        self._give(standing_by(floor, self.claims, self._game) if floor and not self._bots[claim.seat] else floor)

    def _give(self, floor: Floor | None) -> None:
        if floor and (bot := self._bots[floor.seat]):
            dice = Random(f"{self.seed} claim {len(self.claims)}")
            self.say(speak(bot, self._game.observe(floor.seat), floor.options, dice))
