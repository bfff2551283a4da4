"""A numbered series of deals, and bots playing one of them out."""

import secrets
import traceback
from collections.abc import Collection, Mapping, Sequence
from random import Random
from reprlib import repr as brief
from typing import Any, NamedTuple, Self

from nightcoach.bots import make_bot
from nightcoach.kernel import checks
from nightcoach.kernel.game import Game, new_game
from nightcoach.kernel.prompts import Choice, Prompt, Seat
from nightcoach.lab.entrants import Entrant, described, name_of, seat_bot
from nightcoach.lab.studies import study_of

# Far beyond any sensible game, so that bots who never finish cannot hang a run.
MAX_TURNS = 1000
# A spreadsheet keeps 15 digits of a number.
SEED_BITS = 48
# Cards are pinned by dealing until they fall right, and each pin takes up to ten times as many deals.
MOST_PINS = 3


class GameFailed(RuntimeError):
    """A bot or the rules raised. `record` replays the game to that point, and its key "failure" says what happened."""

    def __init__(self, message: str, record: dict[str, Any]) -> None:
        super().__init__(message, record)  # Both, so that it can be pickled.
        self.record = record

    def __str__(self) -> str:
        return str(self.args[0])


class Deals(NamedTuple):
    game: str
    players: int
    options: dict[str, Any]
    seed: int
    by_lot: tuple[str, ...]
    """Prompts of these kinds are answered at random, whoever sits there."""
    pins: tuple[tuple[str, Seat], ...] = ()
    """Each of these cards goes to that seat in every game."""

    @classmethod
    def read(
        cls, game: str, players: int, options: Mapping[str, Any] | None, seed: int | None, by_lot: Sequence[str] = ()
    ) -> Self:
        trial = new_game(game, players, seed, options)
        by_lot = [by_lot] if isinstance(by_lot, str) else by_lot
        for kind in by_lot:
            checks.one_of("a prompt to answer by lot", kind, trial.ruleset.prompt_kinds)
        written = trial.ruleset.written()
        options = {name: written[name] for name in options or () if name in written}
        options["max_turns"] = trial.options.max_turns or MAX_TURNS
        return cls(game, trial.players, options, secrets.randbelow(10**6) if seed is None else int(seed), tuple(by_lot))

    def pinnable(self) -> Collection[str]:
        return study_of(self.game).pinnable(new_game(self.game, self.players, 0, self.options).ruleset)

    def pinning(self, pins: Mapping[str, Seat] | None) -> Self:
        pins, pinnable = pins or {}, self.pinnable()
        if len(pins) > MOST_PINS:
            raise ValueError(f"at most {MOST_PINS} cards can be pinned, not {len(pins)}")
        for card, seat in pins.items():
            if card not in pinnable:
                there = f": {', '.join(pinnable)}" if pinnable else ""
                raise ValueError(f"cannot pin {brief(card)}. {study_of(self.game).pinning}{there}")
            checks.whole_number(f"the seat of {card}", seat, 0, self.players - 1)
        if len(set(pins.values())) < len(pins):
            raise ValueError("two cards are pinned to one seat")
        return self._replace(pins=tuple(pins.items()))

    def seed_of(self, number: int) -> int:
        """Hashed, so that the series of seeds 1 and 2 share no deal. It deals the pinned cards to their seats."""
        seeds, study = Random(f"{self.seed} {number}"), study_of(self.game)
        while True:
            seed = seeds.getrandbits(SEED_BITS)
            if not self.pins:
                return seed
            dealt = new_game(self.game, self.players, seed, self.options)
            if all(card in study.dealt_to(dealt, seat) for card, seat in self.pins):
                return seed

    def deal(self, number: int) -> Game:
        return new_game(self.game, self.players, self.seed_of(number), self.options)

    def play(self, number: int, entrants: Sequence[Entrant]) -> tuple[Game, int]:
        """The finished game and its number of decisions. A seat's bot has the same seed, whichever bot it is."""
        dealt_from = self.seed_of(number)
        game, decisions = new_game(self.game, self.players, dealt_from, self.options), 0
        seeds = Random(f"bots {dealt_from}")
        bot_seeds = [seeds.getrandbits(SEED_BITS) for _ in entrants]
        lot = make_bot("random", seeds.getrandbits(SEED_BITS))
        seat = choice = None
        try:
            bots = [seat_bot(entrant, seed) for entrant, seed in zip(entrants, bot_seeds, strict=True)]
            while game.result is None:
                prompt = game.prompts[0]
                seat, choice = prompt.seat, None
                choice = (lot if prompt.kind in self.by_lot else bots[seat]).choose(game.observe(seat))
                if self.pins:
                    choice = self._pinned(prompt) or choice
                game.answer(seat, choice)
                decisions += len(prompt.choices) > 1
        except (Exception, SystemExit) as error:
            failure = {
                "number": number,
                "bots": [name_of(entrant) for entrant in entrants],
                "bot_seeds": bot_seeds,
                "seat": seat,
                "choice": repr(choice),
                "cause": described(error),
                "traceback": traceback.format_exc().splitlines(),
            }
            where = "" if seat is None else f" at seat {seat} ({name_of(entrants[seat])})"
            message = f"game {number} failed{where}: {failure['cause']}"
            raise GameFailed(message, {"failure": failure, **game.record()}) from error
        return game, decisions

    def _pinned(self, prompt: Prompt) -> Choice | None:
        """Where a seat picks among the cards that it was dealt, the pick of the one that is pinned to it."""
        picks = (study_of(self.game).pick(prompt, card) for card, seat in self.pins if seat == prompt.seat)
        return next(picks, None)
