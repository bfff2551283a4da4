"""Whether Town's bots are good company: `python -m benchmarks.company_town`. It exits with 1 if a goal is missed.

Four bots of one level play, with tempers and claims as at a real table, and every other game has mayors and events.
A second catch is an exchange that a player asks for after he was caught in the same turn, and in which he is caught
again. A stubborn catch is one in an exchange that he asked for, by a player who caught his last two lays too.
An ending is the turns from when two players are left.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean, quantiles

import nightcoach
from benchmarks.company import RELEASED, Row, parser_of, report
from nightcoach import Bot
from nightcoach.bots import Conversation
from nightcoach.bots.base import TEMPERS, Temper
from nightcoach.games.town import events
from nightcoach.kernel.events import Event

SECOND_CATCHES = 0.25
LONG_ENDING, LONG_ENDINGS = 20, 0.02
"""In turns, and the share of games that may have one."""
PLAYERS = 4


class Figures:
    def __init__(self) -> None:
        self.second_catches: list[bool] = []
        self.stubborn_catches = 0
        self.endings: list[int] = []
        self.turns: list[int] = []
        self.habits: dict[str, dict[Temper, list[bool]]] = defaultdict(lambda: defaultdict(list))
        """By habit and temper, whether he did it at each chance."""

    def watch(self, bots: Sequence[Bot], tempers: Sequence[Temper], seed: int) -> None:
        game = nightcoach.new_game("town", PLAYERS, seed, dict.fromkeys(("mayors", "events"), seed % 2 == 1))
        talk, heard = Conversation(game, bots, seed), 0
        while game.result is None:
            talk.go_on()
            for claim in talk.claims[heard:]:
                if claim.kind != "laid_none" and "vampire" in game.observe(claim.seat).view.hand:
                    denies = claim.kind == "i_have_none"
                    self.habits["Denies his vampire when he speaks"][tempers[claim.seat]].append(denies)
            heard, prompt = len(talk.claims), game.prompts[0]
            choice = bots[prompt.seat].choose(game.observe(prompt.seat))
            if prompt.kind == "lay" and len({"vampire" in pair for pair in prompt.choices}) == 2:
                self.habits["Bluffs when he can"][tempers[prompt.seat]].append("vampire" in choice)
            elif prompt.kind == "challenge":
                self.habits["Challenges"][tempers[prompt.seat]].append(choice == ("challenge",))
            game.answer(prompt.seat, choice)
        self._read(game.observe(None).events, tempers)
        self.stubborn_catches += _stubborn_catches(game.observe(None).events)

    def _read(self, story: list[Event], tempers: Sequence[Temper]) -> None:
        turn, caught, grudges, outs = None, False, dict[int, int](), [0]
        for event in story:
            if isinstance(event, events.TurnBegan):
                turn, caught, outs[-1] = event.seat, False, outs[-1] + 1
            elif isinstance(event, events.WentOut):
                outs.append(0)
            elif isinstance(event, events.ExchangeAsked) and caught:
                self.second_catches.append(False)
            elif isinstance(event, events.Investigated) and event.seat in grudges and len(outs) < PLAYERS - 1:
                revenge = event.target == grudges[event.seat]
                self.habits["Investigates whoever last showed him up"][tempers[event.seat]].append(revenge)
            elif isinstance(event, events.Challenged | events.Shown) and event.vampires:
                grudges[event.target] = event.seat
                if isinstance(event, events.Challenged) and event.target == turn:
                    if caught:
                        self.second_catches[-1] = True
                    caught = True
        self.endings.append(outs[-2])
        self.turns.append(sum(outs))

    def rows(self) -> Iterator[Row]:
        again, endings = fmean(self.second_catches or [0]), self.endings
        yield "Second catches", f"{again:.0%} of {len(self.second_catches)}", again < SECOND_CATCHES
        yield "Stubborn catches in a game", f"{self.stubborn_catches / len(endings):.2f}", None
        yield "Ending: mean, ninth decile", f"{fmean(endings):.1f}, {quantiles(endings, n=10)[-1]:.0f} turns", None
        long = fmean(turns >= LONG_ENDING for turns in endings)
        yield f"Endings of {LONG_ENDING} turns or more", f"{long:.1%}, the longest {max(endings)}", long < LONG_ENDINGS
        yield "Turns in a game", f"{fmean(self.turns):.1f}", None
        for habit, by_temper in sorted(self.habits.items()):
            yield habit, ", ".join(f"{temper} {fmean(did):.0%}" for temper, did in sorted(by_temper.items())), None


def _stubborn_catches(story: list[Event]) -> int:
    found, asker, running = 0, None, Counter[tuple[int, int]]()
    for event in story:
        if isinstance(event, events.ExchangeAsked):
            asker = event.seat
        elif isinstance(event, events.Challenged) and event.vampires:
            found += event.target == asker and running[event.seat, event.target] >= 2
            running[event.seat, event.target] += 1
        elif isinstance(event, events.Challenged | events.Trusted):
            running[event.seat, event.target] = 0
    return found


def measure(level: str, seeds: range, before: bool) -> Figures:
    figures = Figures()
    for seed in seeds:
        tempers = [TEMPERS[(seed + seat) % len(TEMPERS)] for seat in range(PLAYERS)]
        bots = [
            RELEASED[level](10 * seed + seat) if before else nightcoach.make_bot(level, 10 * seed + seat, temper)
            for seat, temper in enumerate(tempers)
        ]
        figures.watch(bots, tempers, seed)
    return figures


def main() -> None:
    args = parser_of(__doc__, games=200).parse_args()
    report(args, lambda level, seeds: measure(level, seeds, args.before).rows())


if __name__ == "__main__":
    main()
