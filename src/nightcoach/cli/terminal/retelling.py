"""A recorded game, told from its first event to its last."""

from typing import Any

import msgspec

from nightcoach.cli.terminal.boards import print_table
from nightcoach.cli.terminal.screen import Screen
from nightcoach.cli.terminal.story import default_names, print_events, print_opening, print_result
from nightcoach.kernel.records import read_record
from nightcoach.kernel.rules import Result
from nightcoach.kernel.ruleset import ruleset_of
from nightcoach.kernel.watching import watch
from nightcoach.text.telling import Data
from nightcoach.text.voice import Voice

MOST_POINTS = 10**9


class Player(msgspec.Struct):
    """What a record from the app says about a seat. A bot has no name."""

    name: str | None = None
    character: str = ""


class Retelling:
    def __init__(self, screen: Screen, data: bytes, seat: int | None) -> None:
        """Raises `ValueError` for a file that cannot be told, before any of it is printed."""
        record = read_record(data)
        frames = watch(record, "open" if seat is None else seat)
        if not frames:
            raise ValueError("the record has no events")
        result = msgspec.convert(record["result"], Result | None)
        if result and max(map(abs, result.points)) > MOST_POINTS:
            raise ValueError("the record's result has points that no game gives")
        screen.follow(ruleset := ruleset_of(record["game"], record["options"]))
        voice = Voice(screen.say, record["game"], names_in(screen, record), seat)
        self._screen = screen
        with screen.console.capture() as self._story:
            print_opening(screen, voice, ruleset)
            told: list[Data] = []
            for number, frame in enumerate(frames):
                try:
                    print_events(screen, voice, [frame.event], told)
                    if frame is frames[-1]:
                        print_table(screen, voice, frame.view)
                except (LookupError, ArithmeticError):
                    raise ValueError(f"the record makes no sense at events[{number}]") from None
            if result:
                print_result(screen, voice, result)
            else:
                screen.gap()
                screen.line((screen.say("terminal-unfinished"), "bold"))

    def print(self) -> None:
        self._screen.console.file.write(self._story.get())


def names_in(screen: Screen, record: dict[str, Any]) -> list[str]:
    names = default_names(screen, record["players"])
    try:
        players = msgspec.convert(record.get("seats"), list[Player])
    except msgspec.ValidationError:
        return names
    if len(players) != len(names):
        return names
    return [
        player.name or _character(screen, record["game"], player.character) or name
        for player, name in zip(players, names, strict=True)
    ]


def _character(screen: Screen, game: str, character: str) -> str | None:
    """As in the app, a game may give the cast names of its own."""
    return next(
        (screen.say(id) for id in (f"{game}-cast-{character}", f"cast-{character}") if screen.say.has(id)), None
    )
