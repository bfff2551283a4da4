"""Town on paper. Its rulebook is meant for home-made cards."""

from nightcoach.kernel.cards import Card
from nightcoach.printing import Aid, Back, Box, Face, Row, Words
from nightcoach.printing.box import Tone

from .deck import PlayingCard
from .hooks import EventCard, Mayor
from .ruleset import Ruleset

SUITS: dict[str, tuple[str, Tone]] = {
    "vampire": ("♦", "red"),
    "villager": ("♥", "green"),
    "defense": ("♣", "blue"),
    "investigation": ("♠", "amber"),
}
"""The rulebook's key to ordinary playing cards."""
AS_TEXT = "\ufe0e"
"""Keeps a phone from drawing a suit as an emoji."""
IN_A_SUIT = 13

EVENT_TONES: dict[str, Tone] = {"compulsory": "red", "optional": "green", "lasting": "blue"}
BACKS = {
    "card": Back("blue", "back", Words("town-print-back-card")),
    "mayor": Back("violet", "reputation", Words("town-print-back-mayor"), cropped=False),
    "event": Back("amber", "moon", Words("town-print-back-event"), cropped=False),
}


class TownBox(Box):
    ruleset: Ruleset

    def copies(self, card: Card, light: bool) -> int:
        return (0 if light else card.count) if isinstance(card, PlayingCard) else 1

    def face(self, card: Card) -> Face:
        if isinstance(card, Mayor):
            return Face("violet", str(self.ruleset.reputation + card.reputation), Words("town-print-back-mayor"))
        if isinstance(card, EventCard):
            return Face(EVENT_TONES[card.kind], kind=Words(f"town-print-{card.kind}"))
        suit, tone = SUITS[card.id]
        return Face(tone, suit + AS_TEXT)

    def back(self, family: str) -> Back:
        return BACKS[family]

    def aids(self, light: bool) -> list[Aid]:
        if light:
            return [self._key()]
        phases = enumerate(("event", "exchange", "investigate", "draw"), 1)
        turn = [_row(str(number), phase) for number, phase in phases]
        prices = [_row("•", price) for price in ("refusal", "mistake", "caught", "exposed")]
        return [
            Aid(Words("town-chapter-turn"), turn, Words("town-print-start")),
            Aid(Words("town-print-prices"), prices, Words("town-print-out")),
        ]

    def tokens(self) -> list[str]:
        """Enough for the largest table, with the mayors who start with the most or with none."""
        seats, usual = self.ruleset.rules.players[-1], self.ruleset.reputation
        starts = [usual + mayor.reputation for mayor in self.ruleset.in_play(Mayor).values()] + [usual] * seats
        return ["reputation"] * sum(sorted(starts)[-seats:])

    def _key(self) -> Aid:
        rows = [
            Row(suit + AS_TEXT, Words(f"town-card-{card}"), Words(f"town-print-suit-{card}"), tone)
            for card, (suit, tone) in SUITS.items()
        ]
        decks = -(-max(self.ruleset.counts.values()) // IN_A_SUIT)
        return Aid(Words("town-print-key"), rows, Words("town-print-key.does", decks=decks))


def _row(sign: str, name: str) -> Row:
    return Row(sign, Words(f"town-print-{name}"), Words(f"town-print-{name}.does"))
