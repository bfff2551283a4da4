"""Writes the files of `frozen/` that are missing: `python -m tests.golden.freeze`.

The release wrote them all. Only `coach_bots.json` and `town_bots.json` may be deleted and written again, and only when
that game's bots were changed on purpose. `released_hard.json` keeps the choices of the release's `hard`.
"""

import asyncio
import json
import re
import tempfile
from importlib import import_module

from tests.golden import bots, envs, games, names, wire
from tests.golden.comparing import FOLDER, digest, released_part
from tests.golden.games import SWITCHES, in_fifties, on


def terms(game, players, seed, options, max_turns):
    return {"game": game, "players": players, "seed": seed, "options": {"max_turns": max_turns} | options}


def digests(steps):
    return " ".join(map(digest, steps))


def whole_games(game):
    cases, fields, met = [], {}, set()
    dealt = [terms(game, players, seed, options, 40) for seed, (players, options) in enumerate(games.tables(game))]
    for case in [*dealt, *positions(game)]:
        played, parts = games.play(case)
        parts = released_part(parts, fields, learn=True)
        met |= words_met(parts)
        cases.append({"terms": case, "outline": games.outline(case, played)} | {"digests": parts})
    for case in cases:
        case["digests"] = {part: digests(steps) for part, steps in case["digests"].items()}
    rules, cards = played.rules, import_module(f"nightcoach.games.{game}.cards")
    wanted = {*rules.prompt_kinds, *(kind.__struct_config__.tag for kind in rules.events)}
    wanted |= {*cards.CARDS} if game == "coach" else {*cards.MAYORS, *cards.EVENT_CARDS} - {None}
    assert wanted <= met, f"no game has {wanted - met}"
    return {"fields": fields, "cases": cases}


def words_met(parts):
    """The kinds of prompt and of event, and the cards that were used or came into force."""
    events = [event.get("whole", event) for fifty in parts["events"] for event in fifty]
    met = {prompt[1] for turn in parts["prompts"] for prompt in turn} | {event["type"] for event in events}
    for event in events:
        if event["type"] in ("used", "event_turned", "traded", "mayors_shown"):
            met |= set(re.findall(r"\w+", json.dumps(event)))
    return met | ({"poisoner"} if "poisoned" in met else set())


def positions(game):
    """A dealt game seldom has some cards at work, so some games begin with them."""
    if game == "town":
        hands = [["vampire", "defense", "investigation", "villager", "villager"]] * 3
        cards = import_module("nightcoach.games.town.cards")
        mayors, events = ([card for card in table if card] for table in (cards.MAYORS, cards.EVENT_CARDS))
        for seed, mayor in enumerate(mayors):
            position = {"hands": hands, "mayors": [mayor, mayors[seed - 7], mayors[seed - 13]]}
            position["events"] = events[seed:] + events[:seed]
            yield terms(game, None, 100 + seed, on("mayors", "events"), 12) | {"position": position}
        sleuths = [["investigation"] * 3 + ["villager", "vampire"]] * 3
        for seed in range(3, 9):
            position = {"hands": sleuths, "mayors": ["skeptic", "constable", "detective"]}
            yield terms(game, None, 150 + seed, on("mayors"), 6) | {"position": position}
        for seed, event in enumerate(events):
            position = {"hands": [["vampire"] * 5] * 2, "events": [event]}
            yield terms(game, None, 200 + seed, on("events"), 2) | {"position": position}
    else:
        hands = [
            ["key", "key", "sextant", "dagger", "whip", "goblet_bag"],
            ["goblet", "goblet", "coat", "gloves", "knives", "key_bag"],
            ["key", "tome", "ring"],
            ["goblet", "loge", "mirror"],
        ]
        position = {"sides": ["order", "brotherhood"] * 2, "hands": hands, "pile": ["monocle"]}
        casts = (["diplomat", "priest", "doctor", "thug"], ["clairvoyant", "duelist", "poisoner", "hypnotist"])
        for seed, professions in enumerate(casts * 3):
            case = terms(game, None, 100 + seed, on("fortune_telling"), 30)
            yield case | {"position": position | {"professions": professions}}


def few_tables(max_turns):
    for game, sizes in (("coach", (3, 4, 7)), ("town", (2, 4, 5))):
        for players, switches in zip(sizes, ((), SWITCHES[game][1:], SWITCHES[game]), strict=True):
            yield terms(game, players, players, on(*switches), max_turns)


def observations():
    return {"cases": [{"terms": case, "seen": games.midgame(case)} for case in few_tables(40)]}


def bot_games(game):
    tables = [case for case in few_tables(14) if case["game"] == game]
    cases = [{"terms": case, "level": level} for level in ("easy", "normal", "hard", "hint") for case in tables]
    return {"cases": [case | {"choices": bots.choices(case["terms"], case["level"])} for case in cases]}


def env_games(library):
    played = [(case, *library(case)) for case in few_tables(20)]
    return {
        "cases": [
            {"terms": case, "facts": facts, "digests": digests(in_fifties(steps))} for case, facts, steps in played
        ]
    }


def evenings():
    with tempfile.TemporaryDirectory() as folder, wire.serving(folder) as url:
        return {game: asyncio.run(wire.evening(url, game)) for game in wire.EVENINGS}


def imports():
    return {
        path: [[name, names.describe(getattr(import_module(path), name))] for name in names.public_names(path)]
        for path in (*names.PACKAGES, *names.MODULES)
    }


def written(data):
    """An entry of a list to a line, so that `grep` finds a case."""

    def line(value):
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

    def lines(value):
        return "[\n" + ",\n".join(map(line, value)) + "\n]" if isinstance(value, list) else line(value)

    return "{\n" + ",\n".join(f"{line(key)}: {lines(value)}" for key, value in data.items()) + "\n}\n"


FILES = {
    "coach": lambda: whole_games("coach"),
    "town": lambda: whole_games("town"),
    "observations": observations,
    "coach_bots": lambda: bot_games("coach"),
    "town_bots": lambda: bot_games("town"),
    "pettingzoo": lambda: env_games(envs.pettingzoo),
    "openspiel": lambda: env_games(envs.openspiel),
    "wire": evenings,
    "imports": imports,
}

if __name__ == "__main__":
    for name, make in FILES.items():
        if not (file := FOLDER / f"{name}.json").exists():
            file.write_bytes(written(make()).encode())
