"""Bots of a user's own, as `module:Class`."""

import os
import random
import time
from pathlib import Path

from nightcoach.envs import bot_from

First = bot_from(lambda array, mask: mask.argmax())


class Passer:
    """Never does anything that he need not, and so never declares."""

    def choose(self, observation):
        choices = observation.prompt.choices
        return ("pass",) if ("pass",) in choices else choices[0]


class Dicer:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def choose(self, observation):
        return self.random.choice(observation.prompt.choices)


class Rash(Passer):
    """Foretells at his first turn, naming a single player. That cannot be right so early."""

    def choose(self, observation):
        return ("foretell",) if ("foretell",) in observation.prompt.choices else super().choose(observation)


class Brittle(Dicer):
    """Breaks in the games in which he is the Doctor."""

    def choose(self, observation):
        if observation.events[observation.seat].profession == "doctor":
            raise ZeroDivisionError("no cure")
        return super().choose(observation)


class Cheat:
    def choose(self, observation):
        return ("win",)


class Chatty(Dicer):
    def choose(self, observation):
        print("Let me think.")
        return super().choose(observation)


class Fussy:
    def __init__(self, mood):
        pass


class Stuck(Dicer):
    """After some 40 games in a process he leaves its id beside the file $STUCK, and thinks until that is gone."""

    made = 0

    def __init__(self, seed):
        super().__init__(seed)
        flag = Path(os.environ["STUCK"])
        Stuck.made += 1
        if Stuck.made > 160 and flag.exists():
            flag.with_name(f"{os.getpid()}.pid").touch()
            while flag.exists():
                time.sleep(0.05)
