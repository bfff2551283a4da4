"""The numbers of Coach's rulebook, and the cards that one table plays with."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, TypeVar, get_args

from nightcoach.kernel import ruleset
from nightcoach.kernel.cards import Name, Number
from nightcoach.kernel.checks import Fault

from .cards import RELIC, Hand, Options, Role

if TYPE_CHECKING:
    from .hooks import Item, Power, Profession

P = TypeVar("P", bound="Power")


class Family(dict[Name, P]):
    """Cards in play, by id. It is never changed, so it can be a cache's key, and hashes quicker than a ruleset."""

    __hash__ = object.__hash__  # type: ignore[assignment]


class Ruleset(ruleset.Ruleset):
    options: Options

    first_hand = Number(1, 1, 4)
    """C4."""
    extra_cards_at_3 = Number(1, 0, 3)
    """C4: added to the first hand at 3 players."""
    hand_limit = Number(5, 2, 10)
    """C7."""
    extra_room_at_3 = Number(3, 0, 6)
    """C7: added to the hand limit at 3 players."""
    extra_room_at_4 = Number(1, 0, 6)
    """C7: added to the hand limit at 4 players."""
    attacker_strength = Number(1, 0, 4)
    """C24."""
    defender_strength = Number(1, 0, 4)
    """C24."""
    support = Number(1, 1, 3)
    """C24: what each supporter adds."""
    relics_needed = Number(3, 2, 6)
    """C29, C31."""
    drink = Number(1, 1, 3)
    """C29: the relics that the Drink counts as, for a declarer of the smaller side."""
    points_declared_with_all = Number(5, 0, 10)
    """C32: for a declarer who holds enough relics by himself."""
    points_declared = Number(3, 0, 10)
    """C32: for any other declarer who is right."""
    points_ally_with_relic = Number(2, 0, 10)
    """C32."""
    points_ally = Number(1, 0, 10)
    """C32."""
    points_enemy_erred = Number(2, 0, 10)
    """C32: for each winner, when the other side's claim has failed."""

    def prepare(self) -> None:
        from .hooks import Item, Power, Profession  # They are made of moves, which stand on a ruleset.

        self.items: Family[Item] = Family(self.in_play(Item))
        self.professions: Family[Profession] = Family(self.in_play(Profession))
        self.powers: Family[Power] = Family(self.in_play(Power))
        """Both together."""
        self.bags = {id: item.becomes for id, item in self.items.items() if item.becomes}
        """Each bag, and the relic that it becomes (C8)."""
        self.effects = {id: item for id, item in self.items.items() if item.has("traded_away")}
        self.lone = [id for id, item in self.items.items() if item.has("wins_alone")]
        """The items by which a player can win alone."""
        self.barring = frozenset(id for id, item in self.items.items() if item.bars_claims)
        """Those whose holder can make no declaration."""
        self.tellers = {event: card for card in self.powers.values() for event in card.events}
        """By kind of event, the card that alone tells it."""
        self.usable = {
            role: {id: tuple(choices) for id, card in self.powers.items() if (choices := card.fight_choices(role))}
            for role in get_args(Role)
        }
        """By role, the cards that it can use in the powers window, with their choices."""
        hooks = ("stops_fight", "after_support", "after_all_support", "cancels_spoils")
        self.hooked = {hook: [card for card in self.powers.values() if card.has(hook)] for hook in hooks}
        """The cards that have a part in each of these steps."""
        self.playable = {id: card for id, card in self.powers.items() if card.has("turn_choices")}
        """Those that their holder can play in his turn."""

        tables = self.rules.players
        self.boxes = {players: self.box(players) for players in tables}
        """By number of players, every item that they play with (C4), sorted."""
        self.first_hands = {players: self.first_hand + self.extra_cards_at_3 * (players == 3) for players in tables}
        self.limits = {players: self.limit(players) for players in tables}
        self.most_named = {"declare": self.relics_needed, "foretell": self.relics_needed + 1}

    def quoted(self) -> dict[str, int]:
        items = self.items.values()
        return super().quoted() | {
            "first_hand_at_3": self.first_hands[3],
            "hand_limit_at_3": self.limits[3],
            "hand_limit_at_4": self.limits[4],
            "most_foretold": self.most_named["foretell"],
            "items": sum(item.count for item in items),
            "sealed": sum(item.count for item in items if item.sealed),
            "professions": len(self.professions),
        }

    def opened(self, items: Iterable[Name]) -> Hand:
        """C8: the same items, sorted, once the bags are relics."""
        return tuple(sorted([self.bags.get(item, item) for item in items]))

    def check(self, players: int) -> None:
        if not self.house and not self.packs:
            return
        box, each, limit = self.boxes[players], self.first_hands[players], self.limits[players]
        if (left := len(self.professions)) < players:
            message = f"house.without leaves {left} professions, too few for {players} players"
            raise Fault(message, "house_too_few", key="house.without", left=left, players=players)
        # C7: whoever is over the limit must find somebody under it.
        if (least := max(each, -(-len(box) // players))) > limit:
            why = f"{players} players must have room for all {len(box)} items, and for their first hands"
            raise self._out_of_range("hand_limit", why, low=self.hand_limit + least - limit)
        sealed, bags = sum(self.items[item].sealed for item in box), sum(item in self.bags for item in box)
        if players * each > sealed:
            why = f"{players} players are to get {each} each, and house leaves {sealed} sealed items"
            raise self._out_of_range("first_hand", why, high=self.first_hand + sealed // players - each)
        if players * each < bags:
            why = f"all {bags} bags are dealt"
            raise self._out_of_range("first_hand", why, low=self.first_hand - (-bags // players) - each)
        for relic in RELIC.values():
            if (there := self.opened(box).count(relic)) < self.relics_needed:
                why = f"with house.{relic}.count and the bags, only {there} of that side's relics are in play"
                raise self._out_of_range("relics_needed", why, high=there)
        gap = abs(self.attacker_strength - self.defender_strength)
        if not bags and (gap % self.support or gap > self.support * (players - 2)):
            why = "with no bag only a tie draws a card, and house.defender_strength and house.support allow none"
            even = self.defender_strength
            raise self._out_of_range("attacker_strength", why, low=even, high=even)

    def limit(self, players: int) -> int:
        return self.hand_limit + {3: self.extra_room_at_3, 4: self.extra_room_at_4}.get(players, 0)

    def box(self, players: int) -> Hand:
        basic = self.options.basic
        in_play = [item for item in self.items.values() if item.out_at != players and (item.sealed or not basic)]
        return tuple(sorted(item.id for item in in_play for _ in range(item.count)))

    def _out_of_range(self, name: str, why: str, low: int | None = None, high: int | None = None) -> Fault:
        printed, key = getattr(Ruleset, name), f"house.{name}"
        low, high = printed.at_least if low is None else low, printed.at_most if high is None else high
        if low > high:
            return Fault(f"{key} has no value that fits: {why}", "house_no_value", key=key)
        allowed = str(low) if low == high else f"from {low} to {high}"
        return Fault(f"{key} must be {allowed} here: {why}", "house_fit", key=key, low=low, high=high)
