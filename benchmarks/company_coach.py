"""Whether Coach's bots are good company: `python -m benchmarks.company_coach`. It exits with 1 if a goal is missed.

All tables have six players. The parts are:

- `hiding`: a watcher reads sides from three rounds of backing alone. He is told how much each round's backing is
  worth against these very bots.
- `cost`: a side that hides plays the same bots, made to back their friends openly from the start.
- `newcomer`: a side of a scripted newcomer and two bots plays three bots of 0.1, in silence and with talk.
- `tempers`: how each temper shows in play.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

import nightcoach
from benchmarks.company import RELEASED, Row, parser_of, report
from benchmarks.newcomer import Newcomer
from nightcoach import Bot, Choice, Game
from nightcoach.bots import Conversation
from nightcoach.bots.base import TEMPERS
from nightcoach.games.coach import events as e
from nightcoach.games.coach.bots.fights import is_hiding
from nightcoach.games.coach.bots.gossip import deals
from nightcoach.games.coach.bots.normal import Normal
from nightcoach.games.coach.bots.situation import Situation
from nightcoach.games.coach.cards import RELIC
from nightcoach.kernel.observation import Observation

PLAYERS = 6
ROUNDS = 3
SURE = 0.9
LONGEST = 300
SPLITS = deals(PLAYERS)[: len(deals(PLAYERS)) // 2]
"""The ways to make two sides. Backing cannot show which of them is the Order."""


class Bots(NamedTuple):
    level: str
    released: bool

    def table(self, seed: int, tempered: bool = False) -> list[Bot]:
        if self.released:
            return [RELEASED[self.level](10 * seed + seat) for seat in range(PLAYERS)]
        tempers = [TEMPERS[(seed + seat) % len(TEMPERS)] if tempered else None for seat in range(PLAYERS)]
        return [nightcoach.make_bot(self.level, 10 * seed + seat, temper) for seat, temper in enumerate(tempers)]


class Frank:
    """A bot that never hides its side."""

    def __init__(self, bot: Bot) -> None:
        self._bot, self._reader = bot, Normal()

    def choose(self, observation: Observation[Any]) -> Choice:
        if observation.prompt and observation.prompt.kind == "support":
            now = Situation(observation, self._reader.catch_up(observation))
            if is_hiding(now):
                gap = now.ally[now.fight.attacker] - now.ally[now.fight.defender]
                return ("abstain",) if abs(gap) < 0.05 else ("support", "attacker" if gap > 0 else "defender")
        return self._bot.choose(observation)


def play(seed: int, bots: Sequence[Bot], turns: int = LONGEST, talking: bool = False) -> Game:
    game = nightcoach.new_game("coach", PLAYERS, seed, {"max_turns": turns})
    talk = Conversation(game, bots, seed) if talking else None
    while game.result is None:
        prompt = game.prompts[0]
        bot = bots[prompt.seat]
        if talk:
            talk.go_on()
            if isinstance(bot, Newcomer) and prompt.kind == "turn":
                for claim in bot.remarks(game.observe(prompt.seat)):
                    talk.say(claim)
        forced = len(prompt.choices) == 1
        game.answer(prompt.seat, prompt.choices[0] if forced else bot.choose(game.observe(prompt.seat)))
    return game


def share(outcomes: Sequence[bool]) -> str:
    mean = fmean(outcomes)
    return f"{mean:.0%} ± {196 * (mean * (1 - mean) / len(outcomes)) ** 0.5:.0f}"


def hiding(bots: Bots, seeds: range) -> Iterator[Row]:
    agreeing, truths, loyal = np.zeros((len(seeds), ROUNDS, len(SPLITS))), [], []
    for by_round, seed in zip(agreeing, seeds, strict=True):
        game, turn, parties = play(seed, bots.table(seed, tempered=True), ROUNDS * PLAYERS), -1, 0
        sides = game.position()["sides"]
        truths.append(SPLITS.tolist().index([side == sides[0] for side in sides]))
        for event in game.observe(None).events:
            turn += isinstance(event, e.TurnBegan)
            if isinstance(event, e.Attacked):
                parties = event.seat + event.target
            elif isinstance(event, e.Supported) and event.target is not None:
                own, friend, foe = SPLITS.T[[event.seat, event.target, parties - event.target]]
                by_round[turn // PLAYERS] += (own == friend) * 1.0 - (own == foe)
                if turn // PLAYERS == ROUNDS - 1 and friend[truths[-1]] != foe[truths[-1]]:
                    loyal.append(own[truths[-1]] == friend[truths[-1]])

    # The weights of greatest likelihood, by gradient ascent.
    weights, true = np.zeros(ROUNDS), np.eye(len(SPLITS))[truths]
    for _ in range(2000):
        odds = np.exp(weights @ agreeing)
        chances = odds / odds.sum(axis=1, keepdims=True)
        weights += 0.05 * np.einsum("grs,gs->r", agreeing, true - chances) / len(seeds)
    together = chances @ np.array([SPLITS[:, a] == SPLITS[:, b] for a, b in combinations(range(PLAYERS), 2)]).T
    pairs = float(np.maximum(together, 1 - together).mean())
    sure, right = float(chances.max(axis=1).mean()), (chances.argmax(axis=1) == truths).tolist()
    yield "In round 3, a supporter backs his own side against the other", f"{fmean(loyal):.0%}", None
    yield "The watcher's chance that two players are allies or enemies, on average", f"{pairs:.0%}", pairs < SURE
    yield "His chance for his best guess at all six", f"{sure:.0%}", sure < SURE
    yield "That guess is right", share(right), fmean(right) < SURE


def cost(bots: Bots, seeds: range) -> Iterator[Row]:
    if bots.released:
        return
    wins = []
    for seed in seeds:
        sides = nightcoach.new_game("coach", PLAYERS, seed // 2).position()["sides"]
        hiders = [seat for seat in range(PLAYERS) if (sides[seat] == "order") == seed % 2]
        table = [bot if seat in hiders else Frank(bot) for seat, bot in enumerate(bots.table(seed))]
        result = play(seed // 2, table).result
        wins.append(bool(result and set(result.winners) & set(hiders)))
    yield "A side that hides wins against one that does not", share(wins), None


def newcomer(bots: Bots, seeds: range, talking: bool) -> Iterator[Row]:
    if talking and bots.released:
        return
    wins, offers, turns = [], [], []
    for seed in seeds:
        sides = nightcoach.new_game("coach", PLAYERS, seed).position()["sides"]
        allies, enemies = bots.table(seed, tempered=True), bots._replace(released=True).table(seed)
        others = [(allies if sides[seat] == sides[0] else enemies)[seat] for seat in range(1, PLAYERS)]
        game = play(seed, [Newcomer(seed), *others], talking=talking)
        story = game.observe(None).events
        wins.append(bool(game.result and 0 in game.result.winners))
        offered = [event.seat for event in story if isinstance(event, e.Offered) and event.target == 0]
        offers.append(sum(sides[seat] == sides[0] for seat in offered))
        turns.append(game.turns)
    who = "who talks" if talking else "who is silent"
    yield f"A newcomer {who} wins", share(wins), None
    yield f"An ally offers a trade to one {who}", f"in {share([count > 0 for count in offers])} of games", None
    yield "Such offers, and turns, in a game", f"{fmean(offers):.1f}, {fmean(turns):.0f}", None


def tempers(bots: Bots, seeds: range) -> Iterator[Row]:
    if bots.released:
        return
    habits: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for seed in seeds[: len(seeds) // 4]:
        table, grudges = bots.table(seed, tempered=True), dict[int, int]()
        for event in play(seed, table, talking=True).observe(None).events:
            temper = getattr(table[getattr(event, "seat", 0)], "temper", "")
            if isinstance(event, e.Attacked | e.Offered):
                habits["Attacks, rather than offers"][temper].append(isinstance(event, e.Attacked))
            if isinstance(event, e.Attacked):
                if event.seat in grudges:
                    habits["Attacks his last attacker or robber"][temper].append(event.target == grudges[event.seat])
                grudges[event.target] = event.seat
            elif isinstance(event, e.Moved) and event.reason == "robbery":
                grudges[event.seat] = event.to
            elif isinstance(event, e.Supported):
                habits["Keeps out of a fight"][temper].append(event.target is None)
    for habit, by_temper in sorted(habits.items()):
        yield habit, ", ".join(f"{temper} {fmean(did):.0%}" for temper, did in sorted(by_temper.items())), None


def forecasts(level: str, games: int, seed: int) -> Iterator[tuple[str, float, bool]]:
    """For `calibration.py`: what a `normal` bot makes of sides, relics and professions among players of this level."""
    for number in range(seed * games, (seed + 1) * games):
        players = (6, 4, 6, 7)[number % 4]
        game, seer = nightcoach.new_game("coach", players, number, {"max_turns": 80}), Normal(number)
        bots = [seer, *(nightcoach.make_bot(level, 10 * number + seat) for seat in range(1, players))]
        while game.result is None:
            prompt = game.prompts[0]
            if prompt.kind == "turn":
                yield from (each for each in _forecasts(seer, game) if 1e-9 < each[1] < 1 - 1e-9)
            game.answer(prompt.seat, bots[prompt.seat].choose(game.observe(prompt.seat)))


def _forecasts(seer: Normal, game: Game) -> Iterator[tuple[str, float, bool]]:
    memory, truth = seer.catch_up(game.observe(0)), game.position()
    memory.items.balance()
    memory.professions.balance()
    for seat in range(1, game.players):
        yield "side", memory.sides.ally[seat], truth["sides"][seat] == truth["sides"][0]
        for relic in RELIC.values():
            yield "relic", memory.items.holds(seat, relic), relic in truth["hands"][seat]
        for profession, chance in memory.professions.held(seat).items():
            yield "profession", chance, profession == truth["professions"][seat]


PARTS: dict[str, Sequence[Callable[[Bots, range], Iterator[Row]]]] = {
    "hiding": [hiding],
    "cost": [cost],
    "newcomer": [partial(newcomer, talking=False), partial(newcomer, talking=True)],
    "tempers": [tempers],
}


def main() -> None:
    parser = parser_of(__doc__, games=300)
    parser.add_argument("--part", action="append", choices=PARTS, help="only this part")
    args = parser.parse_args()
    measures = [measure for part in args.part or PARTS for measure in PARTS[part]]
    report(args, lambda level, seeds: (row for each in measures for row in each(Bots(level, args.before), seeds)))


if __name__ == "__main__":
    main()
