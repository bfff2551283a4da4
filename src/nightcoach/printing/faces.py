"""One side of one card."""

from html import escape

from nightcoach.kernel.cards import Card
from nightcoach.printing.box import Aid, Back, Face
from nightcoach.printing.markup import Gallery, Words, changes, tag

BLANK = tag("div", "print-card")


def front(card: Card, face: Face, gallery: Gallery) -> str:
    key = f"{card.family}-{card.id}"
    id = f"{card.ruleset.rules.name}-{key}"
    corner = tag("span", "print-corner", escape(face.corner)) if face.corner else ""
    # With no picture, the style shows the first letter of its name.
    picture = gallery.picture(f"{card.family}/{card.id}") or Words(id).within("p", "print-initial")
    # How many there are is nothing to read on each of them.
    changed = card.ruleset.house.get(card.id, {}).keys() - {"count"}
    return _framed(
        "print-front",
        face.tone,
        tag("div", "print-head", corner, Words(id).within("h2")),
        tag("div", "print-window", tag("div", "print-picture", picture)),
        tag(
            "div",
            "print-text",
            *(Words(f"{id}.{part}").within("p", f"print-{part}") for part in ("power", "does", "starts", "tale")),
            changes(key) if changed else "",
        ),
        tag("div", "print-foot", face.kind.within("span") if face.kind else "", tag("span", "", escape(card.rule))),
    )


def back(game: str, look: Back, gallery: Gallery) -> str:
    """It has no frame, so that it looks right even where a printer's two sides are a millimetre apart."""
    seal = tag("div", "print-seal", tag("div", "print-disc" if look.cropped else "", gallery.picture(look.picture)))
    words = Words(f"game-{game}").within("h2"), look.name.within("p")
    return tag("div", "print-card", tag("div", "print-fitted print-back", words[0], seal, words[1], tone=look.tone))


def aid(card: Aid, more: str = "") -> str:
    rows = (
        tag(
            "li",
            "",
            tag("span", "print-sign", escape(row.sign)),
            tag("div", "", row.head.within("h3"), row.text.within("p")),
            tone=row.tone,
        )
        for row in card.rows
    )
    note = card.note.within("p", "print-note") if card.note else ""
    return _framed("print-aid", "slate", card.title.within("h2"), tag("ul", "", *rows), more, note)


def _framed(kind: str, tone: str, *inside: str) -> str:
    return tag("div", "print-card", tag("div", f"print-fitted print-frame {kind}", *inside, tone=tone))
