"""Trains the critic of a game: `python -m nightcoach.lab.critics GAME FILE`."""
