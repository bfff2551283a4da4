"""How much the bots say, and how often they repeat themselves: `python -m benchmarks.talk`.

Seat 0 stands for the person, and says nothing. The other seats have the tempers of a new table. The games are played
one after another, as rematches are.
"""

import argparse
from itertools import pairwise
from statistics import mean

import nightcoach
from nightcoach.bots import Conversation
from nightcoach.bots.banter import Banter
from nightcoach.bots.talk import talk_of
from nightcoach.tables.terms import CHARACTERS, TEMPERS

TABLES: list[tuple[str, int, dict[str, bool]]] = [
    ("coach", 6, {}),
    ("town", 2, {}),
    ("town", 4, {"mayors": True, "events": True}),
]


def measure(name: str, players: int, options: dict[str, bool], games: int) -> str:
    talk, banter = talk_of(name), None
    assert talk
    tempers = {seat: TEMPERS[CHARACTERS[seat]] for seat in range(1, players)}
    turns, claims, lines = [], [], []
    for seed in range(games):
        game = nightcoach.new_game(name, players, seed, options)
        bots = [nightcoach.make_bot("normal", players * seed + seat, tempers.get(seat)) for seat in range(players)]
        conversation = Conversation(game, [None, *bots[1:]], seed)
        while game.result is None:
            conversation.go_on()
            seat = game.prompts[0].seat
            game.answer(seat, bots[seat].choose(game.observe(seat)))
        banter, events = Banter(talk, players, banter), enumerate(game.observe(None).events, 1)
        quips = [quip for at, event in events for quip in banter.after(event, at, tempers, f"{seed} {at}")]
        turns.append(game.turns)
        claims.append(len(conversation.claims))
        lines.append([(quip.moment, quip.temper, quip.wording) for quip in quips])
    said = sum(map(len, lines))
    twice = said - sum(len(set(game)) for game in lines)
    again = sum(line in before for before, game in pairwise(lines) for line in game)
    figures = f"{mean(turns):.0f} | {mean(claims):.1f} | {said / games:.1f} | {twice / said:.0%}"
    return f"{figures} | {again / (said - len(lines[0])):.0%} | {3 * sum(talk.wordings.values())}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40, help="for each row")
    games = parser.parse_args().games
    print("| Table | Turns | Claims | Lines | Said before in that game | Said in the last game | Lines written |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for name, players, options in TABLES:
        table = ", ".join([name.capitalize(), f"{players} players", *options])
        print(f"| {table} | {measure(name, players, options, games)} |", flush=True)


if __name__ == "__main__":
    main()
