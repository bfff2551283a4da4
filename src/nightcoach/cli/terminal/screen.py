"""Prints words as words: never as markup or control codes, and wrapped properly in Chinese too."""

import re
from collections.abc import Iterator

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from nightcoach.kernel.ruleset import Ruleset
from nightcoach.text import catalog
from nightcoach.text.controls import printable

WIDEST = 100
SECRET = "magenta"
HEADING = "bold yellow"

_WIDE = "\u2e80-\u9fff\uff00-\uffef"
# A line may break after a word or a Chinese character, but no bracket or stop is parted from its neighbour.
_UNBREAKABLE = re.compile(rf"[（【“]*(?:[{_WIDE}]|[^\s{_WIDE}]+)[，。、；：？！）】”]*\s*|\s+")


class Screen:
    def __init__(self, language: str) -> None:
        self.say = catalog(language)
        self.console = Console(markup=False, emoji=False, highlight=False)
        self.console.width = min(self.console.width, WIDEST)

    def follow(self, ruleset: Ruleset) -> None:
        """From now on the words quote this ruleset's numbers, and know its packs."""
        self.say = self.say.under(ruleset)

    def line(self, *parts: str | tuple[str, str], margin: str = "", margin_style: str = "dim") -> None:
        """A paragraph of plain or (words, style) parts, hanging from its margin."""
        text = Text.assemble(*(printable(p) if isinstance(p, str) else (printable(p[0]), p[1]) for p in parts))
        indent = cell_len(margin)
        for piece in text.divide(_breaks(text.plain, self.console.width - indent)):
            piece.rstrip()
            self.console.print(Text.assemble((margin, margin_style), piece), soft_wrap=True)
            margin = " " * indent

    def gap(self) -> None:
        self.console.print()

    def heading(self, title: str) -> None:
        self.gap()
        # Line-drawing characters are two cells wide on a Chinese console, and would spill over.
        self.console.rule(Text(printable(title), HEADING), characters="-", align="left", style="dim")


def _breaks(text: str, width: int) -> Iterator[int]:
    used = 0
    for piece in _UNBREAKABLE.finditer(text):
        if used and used + cell_len(piece[0].rstrip()) > width:
            yield piece.start()
            used = 0
        used += cell_len(piece[0])
