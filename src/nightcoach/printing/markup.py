"""The pieces of HTML that sheets are made of. None has a style or a script in it, which the app's page forbids."""

import json
import re
from collections.abc import Iterable
from html import escape
from urllib.parse import quote

from nightcoach.kernel.plugins import Plugin
from nightcoach.text.belongings import pictures_of

_BACKDROP = re.compile(r'<path fill="#\w+" d="M0 0h100v100H0z"/>')
"""The night behind one of our pictures, which would take more ink than all the rest."""


class Words:
    """A gap for a message. It stays empty if that was never written."""

    def __init__(self, id: str, **arguments: int) -> None:
        self.id, self.arguments = id, arguments

    def within(self, name: str, kind: str = "") -> str:
        given = escape(json.dumps(self.arguments))
        return f'<{name} class="{kind}" data-say="{escape(self.id)}" data-with="{given}"></{name}>'


def changes(owner: str) -> str:
    """A gap for what the house rules have changed in a card, or in the rulebook's numbers ("game")."""
    return f'<p class="print-changes" data-changes="{escape(owner)}"></p>'


def tag(name: str, kind: str, *inside: str, tone: str = "") -> str:
    toned = f' data-tone="{escape(tone)}"' if tone else ""
    return f'<{name} class="{kind}"{toned}>{"".join(inside)}</{name}>'


class Gallery:
    """Holds each picture once, however many cards show it. As an image, a stranger's can run no script."""

    def __init__(self, plugins: Iterable[Plugin]) -> None:
        self._drawings = {name: svg for plugin in plugins for name, svg in pictures_of(plugin).items()}
        self._shown: dict[str, int] = {}

    def picture(self, name: str) -> str:
        """Empty if there is none."""
        if name not in self._drawings:
            return ""
        number = self._shown.setdefault(name, len(self._shown))
        return f'<svg viewBox="0 0 100 100" aria-hidden="true"><use href="#picture-{number}"/></svg>'

    def definitions(self) -> str:
        images = (
            f'<image id="picture-{number}" width="100" height="100" href="{_address(self._drawings[name])}"/>'
            for name, number in self._shown.items()
        )
        return f'<svg class="print-gallery" aria-hidden="true"><defs>{"".join(images)}</defs></svg>'


def _address(svg: str) -> str:
    return "data:image/svg+xml," + quote(_BACKDROP.sub("", svg, count=1), safe=" /=:")
