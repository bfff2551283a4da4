"""A decision in numbers, for the network. Seats and sides have no names here, so one network serves every table.

A choice is told by its verb, the player whom it is about, and the cards that change hands.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import accumulate, chain
from operator import mul

import numpy as np

from nightcoach.bots.network import Floats, Layout, Question, named
from nightcoach.games.coach.cards import BAG, RELIC, SIDES, Side, other_side
from nightcoach.games.coach.hooks import Idea
from nightcoach.games.coach.items import ITEMS
from nightcoach.games.coach.ruleset import Ruleset
from nightcoach.kernel.cards import Name
from nightcoach.kernel.prompts import Seat

from .odds import SURPRISE, TIES, Odds
from .situation import Situation

MOVES = (
    ("turn", "pass"), ("turn", "offer"), ("turn", "attack"), ("turn", "diplomat"), ("turn", "clairvoyant"),
    ("reply", "refuse"), ("reply", "give"), ("gift", "gift"), ("support", "attacker"), ("support", "defender"),
    ("support", "abstain"), ("priest", "pass"), ("priest", "priest"), ("doctor", "pass"), ("doctor", "doctor"),
    ("powers", "pass"), ("powers", "use"), ("powers", "duelist"), ("powers", "poison"), ("spoils", "inspect"),
    ("spoils", "rob"), ("take", "take"),
)  # fmt: skip
KINDS = frozenset(kind for kind, _ in MOVES)
"""The prompts that are worth learning: the rest are rare, or have a plain best answer."""

_IN_A_FIGHT = ("support", "priest", "doctor", "powers")

TRAINED_ON = int(Ruleset.relics_needed)

_ITEMS = tuple(item.id for item in ITEMS)
_PLAYER = (
    "ally", "doubt", "our relics", "their relics", "ally with ours", "ally with theirs", "unsure relics",
    "ally unsure", "ally's best card", "ally's bag", "size", "one card", "full hand", "near winning alone",
    "barred from claims", "as attacker", "as defender", "as supporter", "wins ties", "ally's surprise", "spent",
    "has seen me", "seen by me", "news to him", "refuses me", "abstains", "seats away", "ally moves soon",
    "reputed ally",
)  # fmt: skip
_TABLE = (
    "players", "drink", "three players", "our majority", "pile", "pile empty", "a draw", "rounds", "early",
    "we hold", "they hold", "we are near", "they are near", "doubt", "my relics", "my other relics", "my bags",
    "my size", "I may win alone", "I am barred", "I am spent", "my best card", "my defence", "our surprises",
    "their surprises", "yet to speak", "basic", "smuggling", "fortune_telling", "bags_count_early",
)  # fmt: skip
_ODDS_NAMES = ("behind the best", "lead", "win", "tie", "loss", "ours to win", "theirs to win", "stake to lose")
_PARTS = (
    named("about", _PLAYER),
    named("given", _ITEMS),
    named("got", _ITEMS),
    named("move", map(" ".join, MOVES)),
    _ODDS_NAMES,
)
LAYOUT = Layout(state=_TABLE, choice=tuple(chain(*_PARTS)))
"""The name of each number of a `question`. A pack's cards and moves have none, and are known by their worth alone."""

_ABOUT, _GIVEN, _GOT, _MOVE, _ODDS, _END = accumulate(map(len, _PARTS), initial=0)
_MOVE_AT = {move: _MOVE + at for at, move in enumerate(MOVES)}


def question(now: Situation, ideas: Sequence[Idea], temperature: float) -> Question:
    kind, columns, best = now.kind, _item_columns(now.side), max([idea.worth for idea in ideas])
    offered = now.view.offer.item if kind == "reply" and now.view.offer else None
    players: dict[Seat, Floats] = {}
    rows = np.zeros((len(ideas), _END), np.float32)
    for row, idea in zip(rows, ideas, strict=True):
        choice, about = idea.choice, _about(now, idea)
        if move := _MOVE_AT.get((kind, str(choice[-1]))) or _MOVE_AT.get((kind, str(choice[0]))):
            row[move] = 1
        row[_ODDS] = idea.worth - best
        if about is not None:
            if about not in players:
                players[about] = _player(now, about)
            row[_ABOUT:_GIVEN] = players[about]
            if kind in _IN_A_FIGHT:
                row[_ODDS + 1 :] = _fight(now, about)
            elif choice[0] == "attack":
                row[_ODDS + 2 :] = _spoils(now, now.odds[about], now.me, about)
        if idea.item in columns and choice[0] in ("offer", "gift", "give", "take"):
            row[(_GOT if kind == "take" else _GIVEN) + columns[idea.item]] = 1
            if offered in columns:
                row[_GOT + columns[offered]] = 1
    leanings = rows[:, _ODDS] / np.float32(temperature)
    return Question(np.array(_table(now), np.float32), rows, leanings)


def _about(now: Situation, idea: Idea) -> Seat | None:
    """In a fight, the party whom the choice helps. Otherwise, the player whom it is done to."""
    if now.kind not in _IN_A_FIGHT:
        return idea.seat
    match idea.choice:
        case ("pass",) | ("abstain",):
            return None
        case ("support" | "poison", party):
            return now.fight.attacker if party == "attacker" else now.fight.defender
    return now.seat_of(now.party) if now.kind == "powers" or idea.seat is None else now.opponent_of(idea.seat)


def _fight(now: Situation, friend: Seat) -> Sequence[float]:
    """How it stands for the party whom I would help."""
    (swords, shields), attacking = now.fight.strengths, friend == now.fight.attacker
    lead = now.lead_to_come if now.kind == "powers" else swords - shields if attacking else shields - swords
    odds = now.odds_of_fight if now.kind == "priest" else Odds(0.5, 0, 0.5)
    odds = odds if attacking else Odds(*odds[::-1])
    return (max(-2, min(2, lead / now.ruleset.support / 2)), *_spoils(now, odds, friend, now.opponent_of(friend)))


def _spoils(now: Situation, odds: Odds, friend: Seat, foe: Seat) -> Sequence[float]:
    gap, held = now.ally[friend] - now.ally[foe], now.held
    gain, loss = 2 * gap * odds.win, 2 * gap * odds.loss
    return (*odds, gain * min(1, held.ours[foe]), gain * min(1, held.theirs[foe]), loss * now.at_stake(friend))


def _player(now: Situation, seat: Seat) -> Floats:
    me, count, held, size, edge = now.me, now.gossip.count, now.held, now.view.hand_sizes[seat], now.edges[seat]
    lean, ours, theirs = 2 * now.ally[seat] - 1, _scaled(now, held.ours[seat]), _scaled(now, held.theirs[seat])
    took_part, abstained, unsure = count(seat, "took part"), count(seat, "abstained"), now.unsure_relics(seat)
    away = (seat - me) % now.players / now.players
    numbers = (
        lean, now.doubt(seat), ours, theirs, lean * ours, lean * theirs, unsure,
        lean * unsure, lean * now.best_card[seat], lean * held.bags[seat], size / 3, size == 1,
        size == now.view.hand_limit, held.lone[seat] * (1 + ours + theirs) / 2,
        held.barring[seat], edge[0], edge[1], (edge[2] + edge[3]) / 2, edge[TIES], lean * edge[SURPRISE],
        seat in now.view.spent,
        now.has_seen(seat, me), now.has_seen(me, seat), now.news(seat),
        count(seat, "refused", me) / (count(me, "offered", seat) + 1), abstained / (took_part + abstained + 1),
        away - 0.5, lean * (0.5 - away),
        2 * now.reputation[seat] - 1,
    )  # fmt: skip
    return np.array(numbers, np.float32)


def _table(now: Situation) -> Sequence[float]:
    view, options, players, fight, me, held = (
        now.view,
        now.ruleset.options,
        now.players,
        now.view.fight,
        now.me,
        now.held,
    )
    ours, theirs = _scaled(now, now.we_hold), _scaled(now, now.they_hold)
    surprises = [edge[SURPRISE] for edge in now.edges]
    friendly = sum(map(mul, now.ally, surprises))
    return (
        (players - 6) / 3, view.drink, players == 3, 2 * sum(now.ally) - players,
        view.pile_size / 10 - 0.5, not view.pile_size, now.a_draw, min(2, now.memory.turns / players / 8) - 0.5,
        now.memory.early,
        ours - 1.5, theirs - 1.5, max(0, ours - TRAINED_ON + 1), max(0, theirs - TRAINED_ON + 1),
        4 * sum([ally * (1 - ally) for ally in now.ally]) / (players - 1),
        _scaled(now, held.ours[me]) - 0.5, _scaled(now, held.theirs[me]) - 0.5, held.bags[me],
        len(view.hand) / 3 - 1, held.lone[me], held.barring[me], me in view.spent, now.best_card[me] - 0.7,
        now.edges[me][1] + now.edges[me][TIES], friendly - 0.5,
        sum(surprises) - friendly - 0.5, (fight.stances.count(None) - 2) / 4 if fight else 0,
        options.basic, options.smuggling, options.fortune_telling, options.bags_count_early,
    )  # fmt: skip


def _scaled(now: Situation, relics: float) -> float:
    """As many as would be as near to winning in the game that the network knows."""
    return relics * (TRAINED_ON / now.ruleset.relics_needed)


@cache
def _item_columns(side: Side) -> dict[Name, int]:
    """My own side's relic and bag always stand where the Order's do."""
    columns = {item: column for column, item in enumerate(_ITEMS)}
    return columns | {
        cards[actual]: columns[cards[stand_in]]
        for cards in (RELIC, BAG)
        for actual, stand_in in zip((side, other_side(side)), SIDES, strict=True)
    }
