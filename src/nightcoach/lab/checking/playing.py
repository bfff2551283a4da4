"""Random play that reaches every corner of a game, and notices one that cannot be played."""

from __future__ import annotations

import inspect
import random
import signal
import threading
import time
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from nightcoach.bots import Bot
from nightcoach.kernel.game import Game
from nightcoach.kernel.machine import Machine
from nightcoach.kernel.prompts import Choice, Prompt

MOST_ANSWERS = 20_000
MOST_BOT_ANSWERS = 200
MOST_CHOICES = 5_000
MOST_SECONDS = 60.0

Frames = Sequence[tuple[str, int]]


class Flaw(Exception):
    """`what` is "KIND.CASE", and its words are `lab-flaw-KIND.CASE` with these arguments."""

    def __init__(self, what: str, frames: Frames = (), /, **arguments: str | int) -> None:
        super().__init__(what)
        self.what, self.frames, self.arguments = what, frames, arguments
        self.kind = what.partition(".")[0]


def scene_of(machine: Machine) -> Frames:
    """Where the rules are waiting, outermost first."""
    frames, scene = [], machine._scene
    while inspect.isgenerator(scene) and scene.gi_frame:
        frames.append((scene.gi_code.co_filename, scene.gi_frame.f_lineno))
        scene = scene.gi_yieldfrom  # type: ignore[assignment]
    return frames


def frames_of(error: BaseException) -> Frames:
    return [(frame.filename, frame.lineno or 0) for frame in traceback.extract_tb(error.__traceback__)]


@contextmanager
def patience() -> Iterator[None]:
    """Breaks into rules that go round and round without asking anybody."""
    alarm = threading.Timer(MOST_SECONDS, signal.raise_signal, [signal.SIGINT])
    alarm.daemon = True
    began = time.monotonic()
    # A job in the background is started deaf to that signal.
    deaf = signal.getsignal(signal.SIGINT) is signal.SIG_IGN and threading.current_thread() is threading.main_thread()
    if deaf:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    alarm.start()
    try:
        yield
    except KeyboardInterrupt as stop:
        if time.monotonic() - began < MOST_SECONDS:
            raise
        raise Flaw("endless.seconds", frames_of(stop), seconds=f"{MOST_SECONDS:g}") from None
    finally:
        alarm.cancel()
        if deaf:
            signal.signal(signal.SIGINT, signal.SIG_IGN)


def source_of(defined: Any) -> Frames:
    """Where a function or a class is written."""
    try:
        return [(inspect.getfile(defined), inspect.getsourcelines(defined)[1])]
    except (OSError, TypeError):
        return []


def any_choice(prompt: Prompt, dice: random.Random) -> Choice:
    """A verb first, or the one way to use a card would drown among the many ways to make an offer."""
    verb = dice.choice(list(dict.fromkeys(choice[0] for choice in prompt.choices)))
    return dice.choice([choice for choice in prompt.choices if choice[0] == verb])


def play_out(game: Game, dice: random.Random, bots: Sequence[Bot] = ()) -> Iterator[Game]:
    """Yields the game before each answer. Bots, one a seat, give the first few hundred."""
    for count in range(MOST_ANSWERS):
        if game.result:
            return
        _check_prompts(game)
        yield game
        prompt = dice.choice(game.prompts)
        if bots and count < MOST_BOT_ANSWERS:
            game.answer(prompt.seat, bots[prompt.seat].choose(game.observe(prompt.seat)))
        else:
            game.answer(prompt.seat, any_choice(prompt, dice))
    raise Flaw("endless.answers", scene_of(game._machine), answers=MOST_ANSWERS, turn=game.turns)


def _check_prompts(game: Game) -> None:
    for prompt in game.prompts:
        count, wrong = len(prompt.choices), ""
        if prompt.kind not in game.ruleset.prompt_kinds:
            wrong = "undeclared"
        elif not 0 < count <= MOST_CHOICES:
            wrong = "size"
        elif len(set(prompt.choices)) < count:
            wrong = "twice"
        elif prompt.seat not in game.still_in:
            wrong = "out"
        if wrong:
            frames = scene_of(game._machine)
            raise Flaw(f"prompt.{wrong}", frames, kind=prompt.kind, count=count, most=MOST_CHOICES, seat=prompt.seat)
        if game.ruleset.rules.words:
            _check_words(game, prompt)


def _check_words(game: Game, prompt: Prompt) -> None:
    """An environment has an action for each declared word, and for no other."""
    if strange := set().union(*prompt.choices).difference(game.ruleset.words):
        word = min(strange, key=str)
        case = "verb" if game.ruleset.packs and any(choice[0] == word for choice in prompt.choices) else "word"
        raise Flaw(f"prompt.{case}", scene_of(game._machine), kind=prompt.kind, word=str(word))
