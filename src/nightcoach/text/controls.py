"""Characters that act on the text around them, instead of being read."""

import unicodedata

_DIRECTIONS = frozenset(map(chr, (*range(0x202A, 0x202F), *range(0x2066, 0x206A))))


def is_control(character: str) -> bool:
    """It could move the cursor or turn a line around. A joiner is none: it holds an emoji together."""
    return character in _DIRECTIONS or unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")


def printable(text: str) -> str:
    """With each of them spelt out as an escape."""
    return "".join(ascii(c)[1:-1] if is_control(c) else c for c in text)
