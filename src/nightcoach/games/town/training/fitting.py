"""Fits the beliefs' likelihoods to games: `python -m nightcoach.games.town.training.fitting`.

It writes `bots/likelihoods.json`. The bots that play these games hold the numbers that were there before, and `hard`
must then be trained again.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from random import Random

import msgspec
import numpy as np

from nightcoach.bots.base import Bot, RandomBot
from nightcoach.games.town.bots import styles
from nightcoach.games.town.bots.hands import VAMPIRE, Counts, counts, hands_of, ways
from nightcoach.games.town.bots.levels import Easy, Hard, Normal
from nightcoach.games.town.bots.memory import Memory
from nightcoach.games.town.bots.styles import Likelihoods, Plight
from nightcoach.games.town.view import View
from nightcoach.kernel.game import Game, new_game
from nightcoach.kernel.prompts import PASS, Choice, Prompt, Seat

from .mixture import Deed, fit
from .stranger import Stranger
from .tricks import NeverBluffs

GAMES = 2000
PLAYERS: dict[Callable[[int], Bot], int] = {Hard: 8, Normal: 3, Stranger: 4, Easy: 5, RandomBot: 2, NeverBluffs: 1}
"""Who sits at the tables, and how often."""
STYLES = (2, 2, 9, 1, 1, 1)
"""How many each of them has."""


def watch(game: Game, bots: Sequence[Bot], first_player: int) -> Iterator[tuple[str, Deed]]:
    """What the players do, by habit, with their true hands."""
    watchers = [Normal() for _ in bots]

    def memory_of(seat: Seat) -> Memory:
        return watchers[seat].catch_up(game.observe(seat))

    while game.result is None:
        prompt = game.prompts[0]
        seen, player = game.observe(prompt.seat), first_player + prompt.seat
        choice = bots[prompt.seat].choose(seen)
        if len(prompt.choices) > 1:
            for habit, sways, did in _whether(seen.view, prompt, choice, memory_of):
                yield habit, Deed.whether(player, sways, did)
            if prompt.kind == "lay":
                yield "laying", _parting(player, counts(seen.view.hand), counts(choice))
            elif prompt.kind == "discard_limit" or _is_caught(seen.view, prompt):
                yield "discarding", _parting(player, counts(seen.view.hand), counts(choice))
        game.answer(prompt.seat, choice)


def _is_caught(view: View, prompt: Prompt) -> bool:
    return prompt.kind == "pay" and view.debt is not None and view.debt.cause == "caught"


def _whether(
    view: View, prompt: Prompt, choice: Choice, memory_of: Callable[[Seat], Memory]
) -> Iterator[tuple[str, Sequence[float], bool]]:
    seat, table, plight = prompt.seat, view.exchange, Plight.of(counts(view.hand))
    if prompt.kind == "exchange":
        yield "asking", styles.asking(plight, memory_of(int(prompt.choices[-1][1])).opening(seat)), choice != PASS
    elif prompt.kind == "request":
        yield "refusing", styles.refusing(plight), choice == ("refuse",)
    elif prompt.kind == "defend" and ("show",) not in prompt.choices:
        yield "defending", styles.defending(plight), choice[0] == "defend"
    elif _is_caught(view, prompt):
        yield "paying", styles.paying(), len(choice) < max(map(len, prompt.choices))
    elif table and prompt.kind == "challenge" and (laid := table.cards[seat == table.b]):
        occasion = memory_of(table.a + table.b - seat).lays[seat].occasion
        sways = styles.challenging(Plight.of(counts(view.hand + laid)), laid.count("vampire"), occasion)
        yield "challenging", sways, choice == ("challenge",)
    elif table and prompt.kind == "lay":
        vampires, partner = choice.count("vampire"), table.a + table.b - seat
        if plight.vampires and plight.townsfolk > 1:
            yield "bluffing", styles.bluffing(plight, memory_of(partner).occasion(seat, partner)), vampires > 0
        if vampires and plight.vampires > 1 and plight.townsfolk:
            yield "doubling", styles.doubling(), vampires > 1


def _parting(player: int, hand: Counts, cards: Counts) -> Deed:
    row, size = hands_of(sum(hand)).row[hand], sum(hand)
    options = [each for each in hands_of(sum(cards)).row if each[VAMPIRE] == cards[VAMPIRE] and ways(size, each)[row]]
    return Deed(player, options, [ways(size, each)[row] for each in options], options.index(cards))


def main() -> None:
    dice, seated = Random(0), list[Callable[[int], Bot]]()
    deeds: dict[str, list[Deed]] = defaultdict(list)
    for number in range(GAMES):
        players = dice.choice((2, 2, 2, 2, 2, 3, 4))
        game = new_game("town", players, number, {"mayors": dice.random() < 0.4, "events": dice.random() < 0.4})
        kinds = dice.choices(list(PLAYERS), list(PLAYERS.values()), k=players)
        for habit, deed in watch(game, [kind(dice.getrandbits(48)) for kind in kinds], len(seated)):
            deeds[habit].append(deed)
        seated += kinds
    allowed = np.array([[kind is each for each in seated] for kind in PLAYERS], float).repeat(STYLES, axis=0)
    shares, habits = fit(deeds, allowed, seed=0)
    weights = {name: each.round(2).tolist() for name, each in habits.items()}
    usual = np.mean([deed.sways[1] for deed in deeds["bluffing"]], axis=0)
    fitted = Likelihoods(shares.round(3).tolist(), weights, usual.round(2).tolist())
    styles.FILE.write_text(msgspec.json.encode(fitted).decode().replace("],", "],\n") + "\n")


if __name__ == "__main__":
    main()
