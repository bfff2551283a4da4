"""Scripted opponents that no training meets, so that a result against them is no result of practice.

They are written from the rulebooks, and share no code with the bots. Never train against them, or tune a bot by them.
"""
