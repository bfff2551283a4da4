"""Looking ahead. A choice is played out in worlds that are imagined from an observation, so a search cannot cheat."""
