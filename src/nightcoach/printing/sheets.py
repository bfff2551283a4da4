"""Lays cards and tokens out on paper. Lengths are in millimetres, and `sheets.css` has the same."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypeVar

from msgspec.structs import replace

from nightcoach.kernel.cards import Card
from nightcoach.kernel.checks import Fault
from nightcoach.kernel.registry import blamed_on, manifest_of, pack_named, part_of
from nightcoach.kernel.ruleset import Ruleset, cards_of_pack
from nightcoach.printing import faces
from nightcoach.printing.box import Aid, Box, Row
from nightcoach.printing.markup import Gallery, Words, changes, tag

T = TypeVar("T")

Paper = Literal["a4", "letter"]
Extent = Literal["full", "light", "packs"]

MOST_CARDS = 1000


class Order(NamedTuple):
    paper: Paper = "a4"
    extent: Extent = "full"
    """All of the game; without what an ordinary deck and some coins can stand for; or only its packs' cards."""
    backs: bool = True


class Grid(NamedTuple):
    """Both fill the same block in the middle of the paper."""

    name: str
    columns: int
    rows: int
    width: int
    height: int

    @property
    def size(self) -> int:
        return self.columns * self.rows


CARDS = Grid("cards", 3, 3, 63, 88)
TOKENS = Grid("tokens", 9, 12, 21, 22)


class Piece(NamedTuple):
    front: str
    back: str


def sheets(ruleset: Ruleset, order: Order) -> str:
    """HTML with gaps for the words. Raises `Fault` if there is nothing to print."""
    game, manifest = ruleset.rules.name, manifest_of(ruleset.rules.name)
    if manifest.published and not ruleset.packs:
        message = f"{game} is a published game, so its cards are not printed. Those of a pack for it can be"
        raise Fault(message, "print_published")
    if order.extent == "packs" and not ruleset.packs:
        raise Fault("only the cards of packs are to be printed, and option packs names none", "print_nothing")
    # All cards are printed, so all must be fit to play with.
    every_card = replace(ruleset.options, **dict.fromkeys(ruleset.rules.card_switches, True))
    ruleset.with_options(every_card).check(ruleset.rules.players[0])
    extent = "packs" if manifest.published else order.extent
    gallery = Gallery([manifest, *map(pack_named, ruleset.packs)])
    with blamed_on("game", game):
        box: Box = (part_of(game, "printing") or Box)(ruleset)
        pieces = [*_cards(box, extent, gallery), *_aids(box, extent)]
        tokens = [tag("div", "print-token", gallery.picture(name)) for name in box.tokens() if extent == "full"]
    if not pieces:
        raise Fault(f"{game} has no cards to print", "print_nothing")
    if len(pieces) > MOST_CARDS:
        raise Fault(
            f"that is {len(pieces):,} cards, and at most {MOST_CARDS:,} are printed", "print_too_many", most=MOST_CARDS
        )

    batches, token_batches = list(_batched(pieces, CARDS.size)), list(_batched(tokens, TOKENS.size))
    leaves, count = [], len(batches) + len(token_batches)
    for number, batch in enumerate(batches, 1):
        leaves.append(_front(CARDS, [piece.front for piece in batch], number, count))
        if order.backs:
            leaves.append(_reverse([piece.back for piece in batch]))
    for number, batch_of_tokens in enumerate(token_batches, len(batches) + 1):
        leaves.append(_front(TOKENS, batch_of_tokens, number, count))
    return tag("div", f"print-sheets print-{order.paper}", gallery.definitions(), *leaves)


def _cards(box: Box, extent: Extent, gallery: Gallery) -> Iterator[Piece]:
    added = {card.id for pack in box.ruleset.packs for card in cards_of_pack(pack)}
    cards = [card for id, card in box.ruleset.in_play(Card).items() if extent != "packs" or id in added]
    for family in dict.fromkeys(card.family for card in cards):
        for card in cards:
            if card.family == family and (copies := box.copies(card, extent == "light")):
                piece = Piece(
                    faces.front(card, box.face(card), gallery), faces.back(box.game, box.back(family), gallery)
                )
                yield from [piece] * copies


def _aids(box: Box, extent: Extent) -> Iterator[Piece]:
    """Each has the next on its back, so that one card holds two and none is lost where backs are not printed."""
    if extent != "packs":
        sides = [*map(faces.aid, box.aids(extent == "light")), *_agreed(box.ruleset)]
        yield from map(Piece, sides, [*sides[1:], *sides[:1]])


def _agreed(ruleset: Ruleset) -> Iterator[str]:
    """A card for what no other shows: changed numbers of the rulebook, and options that do more than bring in cards."""
    options = ruleset.options
    on = [name for name in options.switches() if getattr(options, name) and name not in ruleset.rules.card_switches]
    ids = [f"{ruleset.rules.name}-option-{name}" for name in on]
    if on or ruleset.house.keys() & ruleset.numbers().keys():
        rows = [Row("•", Words(id), Words(f"{id}.does")) for id in ids]
        yield faces.aid(Aid(Words("print-agreed"), rows), changes("game"))


def _front(grid: Grid, cells: Sequence[str], number: int, count: int) -> str:
    label = Words("print-sheet", number=number, of=count).within("p", "print-label")
    return _leaf(grid, cells, _cut_marks(grid, -(-len(cells) // grid.columns)), label)


def _reverse(backs: Sequence[str]) -> str:
    """Turned over on its long edge, the paper has its columns the other way round."""
    filled = [*backs, *[faces.BLANK] * (-len(backs) % CARDS.columns)]
    return _leaf(CARDS, [back for row in _batched(filled, CARDS.columns) for back in reversed(row)])


def _leaf(grid: Grid, cells: Sequence[str], *more: str) -> str:
    return tag("section", "print-leaf", tag("div", f"print-grid print-{grid.name}", *cells, *more))


def _cut_marks(grid: Grid, rows: int) -> str:
    """A tick in the margin at both ends of each cut, and a cross at each corner for when the margin is gone."""
    across = [column * grid.width for column in range(grid.columns + 1)]
    down = [row * grid.height for row in range(rows + 1)]
    strokes = [f"M{x} -5v4M{x} {down[-1] + 1}v4" for x in across]
    strokes += [f"M-6 {y}h5M{across[-1] + 1} {y}h5" for y in down]
    strokes += [f"M{x - 1} {y}h2M{x} {y - 1}v2" for x in across for y in down]
    box = f"-6 -6 {across[-1] + 12} {grid.rows * grid.height + 12}"
    return f'<svg class="print-marks" viewBox="{box}" aria-hidden="true"><path d="{"".join(strokes)}"/></svg>'


def _batched(things: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (things[start : start + size] for start in range(0, len(things), size))
