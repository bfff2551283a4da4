"""Checks the review: its chances are calibrated, it finds planted blunders, and a weaker level loses more.

    python benchmarks/review.py [--game town] [--share 0.5]

It exits with 1 if a goal is missed.
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import pairwise
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time
from typing import Any

import nightcoach
from nightcoach import Choice, Game, Observation
from nightcoach.bots.search.trials import Adviser, Trials, mean_chance
from nightcoach.kernel.registry import part_of
from nightcoach.review import review
from nightcoach.review.judging import judge
from nightcoach.review.shapes import BLAMED

TABLES: dict[str, list[tuple[int, dict[str, bool]]]] = {
    "town": [(2, {}), (2, {"mayors": True, "events": True}), (3, {}), (2, {}), (4, {"mayors": True, "events": True})],
    "coach": [(4, {}), (6, {}), (5, {"smuggling": True}), (6, {}), (4, {"fortune_telling": True})],
}
LEVELS = ("easy", "normal", "hard")
GAMES = {"town": 200, "coach": 120}
FORECASTS, JUDGED = 8, 1.5
"""How many decisions of a game are forecast from, and how many are judged."""
WORLDS = 12
"""For a forecast. The review takes more, which only makes its chances less noisy."""
WITHIN = 0.08
PLANTED = 8


def adviser(game: str) -> Adviser:
    hard: Adviser = part_of(game, "bots").make_bot("hard", 0)
    return hard


def new_game(game: str, seed: int) -> Game:
    players, options = TABLES[game][seed % len(TABLES[game])]
    return nightcoach.new_game(game, players, 10**6 + seed, options | {"max_turns": 300})


def decisions(played: Game, seed: int) -> Iterator[tuple[Observation[Any], list[Choice]]]:
    """Among `hard` bots. Whoever reads this may put another answer in the list."""
    bots = [nightcoach.make_bot("hard", 100 * seed + seat) for seat in range(played.players)]
    while played.result is None:
        prompt = played.prompts[0]
        seen = played.observe(prompt.seat)
        answer = [bots[prompt.seat].choose(seen)]
        if len(prompt.choices) > 1:
            yield seen, answer
        played.answer(prompt.seat, answer[0])


def study(game: str, games: int) -> tuple[list[list[tuple[float, bool]]], dict[str, list[float]]]:
    """Each game's forecasts with whether he won; and by level, the losses of its answers to the same prompts."""
    forecasts: list[list[tuple[float, bool]]] = []
    losses = {level: list[float]() for level in LEVELS}
    for seed in range(games):
        played, dice = new_game(game, seed), Random(seed)
        asked = list(decisions(played, seed))
        assert played.result
        forecasts.append([])
        for seen, (choice,) in dice.choices(asked, k=FORECASTS):
            chance = mean_chance(Trials(seen, adviser(game), dice).run([choice], WORLDS)[choice])
            forecasts[-1].append((chance, seen.seat in played.result.winners))
        for seen, _ in dice.sample(asked, int(JUDGED + dice.random())):
            answers = {level: nightcoach.make_bot(level, seed).choose(seen) for level in LEVELS}
            hard = adviser(game)
            lost = {choice: judge(seen, choice, hard).loss for choice in dict.fromkeys(answers.values())}
            for level, choice in answers.items():
                losses[level].append(lost[choice])
    return forecasts, losses


def calibrated(forecasts: list[list[tuple[float, bool]]]) -> bool:
    met = True
    for fifth in range(5):
        by_game = [[(chance, won) for chance, won in game if min(4, int(5 * chance)) == fifth] for game in forecasts]
        if inside := [each for game in by_game for each in game]:
            said, won = (fmean(column) for column in zip(*inside, strict=True))
            # The forecasts of one game hang together.
            error = sqrt(sum(sum(it - chance - won + said for chance, it in game) ** 2 for game in by_game)) / len(
                inside
            )
            met &= abs(won - said) <= WITHIN
            print(f"  said {said:4.0%}, won {won:4.0%} ± {196 * error:.0f}, in {len(inside)} forecasts")
    return met


def ordered(losses: dict[str, list[float]]) -> bool:
    lost = ", ".join(f"{level} {100 * fmean(losses[level]):.2f}" for level in LEVELS)
    print(f"  points lost a decision, in {len(losses['hard'])}: {lost}")
    met = True
    for weaker, stronger in pairwise(LEVELS):
        more = [100 * (one - other) for one, other in zip(losses[weaker], losses[stronger], strict=True)]
        print(f"  {weaker} loses {fmean(more):.2f} ± {1.96 * stdev(more) / sqrt(len(more)):.2f} more than {stronger}")
        met &= fmean(more) > 0
    return met


def blunder(seen: Observation[Any]) -> Choice | None:
    """Plain to anybody: to refuse an exchange with a clean hand, or to declare in the second round on one relic."""
    assert seen.prompt
    view = seen.view
    if seen.prompt.kind == "request" and "vampire" not in view.hand and view.reputation[seen.prompt.seat] > 2:
        return ("refuse",)
    turns = sum(event.type == "turn_began" for event in seen.events)
    lone = seen.game == "coach" and view.hand.count("key") + view.hand.count("goblet") == 1
    return ("declare",) if ("declare",) in seen.prompt.choices and lone and 1 < turns / seen.players <= 2 else None


def found(game: str, count: int) -> bool:
    """In whole reviews, which are timed too."""
    first = among = done = judged = 0
    seconds = 0.0
    for seed in range(5000, 6000):
        played, planted = new_game(game, seed), None
        for seen, answer in decisions(played, seed):
            if not planted and (choice := blunder(seen)):
                answer[0], planted = choice, seen
            elif not planted and played.turns > 3 * played.players:
                break
        if planted and planted.seat is not None:
            began = process_time()
            made = review(played.record(), planted.seat)
            seconds, judged, done = seconds + process_time() - began, judged + made.total, done + 1
            assert made.summary
            worst = [made.decisions[place] for place in made.summary.costliest]
            hits = [it.at == planted.event_count and it.grade in BLAMED for it in worst]
            first, among = first + any(hits[:1]), among + any(hits)
        if done == count:
            break
    print(f"  of {done} planted blunders, {among} were among the three costliest, and {first} the costliest")
    print(f"  {1000 * seconds / judged:.0f} ms of CPU a decision")
    return among == done


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--game", choices=list(TABLES))
    parser.add_argument("--share", type=float, default=1.0, help="of the usual number of games")
    given = parser.parse_args()
    missed = []
    for game in [given.game] if given.game else TABLES:
        print(game, flush=True)
        forecasts, losses = study(game, max(2, round(given.share * GAMES[game])))
        goals = {
            "calibration": calibrated(forecasts),
            "the order of the levels": ordered(losses),
            "planted blunders": found(game, max(1, round(given.share * PLANTED))),
        }
        missed += [f"{game}: {goal}" for goal, met in goals.items() if not met]
    sys.exit(f"Missed: {'; '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
