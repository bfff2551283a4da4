"""Recorded games as the steps that an agent would have taken in them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nightcoach.kernel.game import replay
from nightcoach.kernel.machine import Machine
from nightcoach.kernel.records import parsed_record

from . import words
from .features import encoder_for

Columns = dict[str, NDArray[Any]]


def steps_of(records: Iterable[Mapping[str, Any]]) -> Columns:
    games: list[Columns] = []
    table = None
    for number, record in enumerate(records):
        try:
            game = replay(record)
        except ValueError as error:
            raise ValueError(f"game {number}: {error}") from None
        encoder = encoder_for(game.ruleset, game.players)
        shape = encoder.layout.shapes, encoder.vocabulary.words
        if shape != (table := table or shape):
            raise ValueError(f"game {number} has other arrays than game 0: its game, players or packs differ")
        games.append(_steps(record, number))
    if not games:
        raise ValueError("there is no record to export")
    # One column at a time, so that only one is held twice.
    return {name: np.concatenate([game.pop(name) for game in games]) for name in list(games[0])}


def _steps(written: Mapping[str, Any], number: int) -> Columns:
    record = parsed_record(written)
    machine = Machine(record.terms())
    encoders = [encoder_for(machine.terms.ruleset, record.players) for _ in range(record.players)]
    vocabulary, size = encoders[0].vocabulary, encoders[0].layout.size
    arrays, masks, actions, seats = [], [], [], []
    for given in record.inputs:
        prompt = next((prompt for prompt in machine.prompts if prompt.seat == given.seat), None)
        if prompt and len(prompt.choices) > 1:
            encoder = encoders[prompt.seat]
            row, spelling = encoder.row(machine.observe(prompt.seat)), words.spell(vocabulary, prompt.choices)
            while spelling.legal:
                rest = given.words[len(spelling.said) :]
                actions.append(vocabulary.action(rest[0]) if rest else vocabulary.end)
                arrays.append(encoder.array(row, spelling.said))
                masks.append(words.mask(vocabulary, spelling.legal))
                seats.append(prompt.seat)
                spelling = words.say(vocabulary, spelling, actions[-1])
        machine.follow(given)

    reward, last = np.zeros(len(seats), np.float32), np.zeros(len(seats), bool)
    rewards = words.rewards(machine.result, record.players) if machine.result else [0.0] * record.players
    for seat, step in {seat: step for step, seat in enumerate(seats)}.items():
        reward[step], last[step] = rewards[seat], True
    return {
        "observation": np.array(arrays, np.uint8).reshape(-1, size),
        "mask": np.array(masks, np.int8).reshape(-1, len(vocabulary)),
        "action": np.array(actions, np.int64),
        "reward": reward,
        "last": last,
        "seat": np.array(seats, np.int64),
        "game": np.full(len(seats), number, np.int64),
    }
