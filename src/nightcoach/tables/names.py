"""What people type: names, chat and table codes."""

import secrets
import unicodedata
from collections.abc import Iterable

from nightcoach.tables.commands import MAX_CHAT, MAX_NAME
from nightcoach.tables.refusal import Refusal
from nightcoach.text.controls import is_control

# No two of these look alike, and without vowels a code spells nothing rude.
CODE_LETTERS = "BCDFGHJKMNPRSTWXYZ"
CODE_LENGTH = 5

# Letters, marks and symbols by category, yet nothing to see: fillers, variation selectors, the blank Braille cell.
_UNSEEN = frozenset(
    map(
        chr,
        (
            *(0x034F, 0x115F, 0x1160, 0x17B4, 0x17B5, 0x2800, 0x3164, 0xFFA0, 0xFFFC, 0x1D159),
            *range(0x180B, 0x1810),
            *range(0xFE00, 0xFE10),
            *range(0xE0000, 0xE1000),
        ),
    )
)
_CYRILLIC = ("АВЕЅІЈКМНОРСТУХԚԜӀаеѕіјорсухһԁԛԝ", "ABESIJKMHOPCTYXQWIaesijopcyxhdqw")
_GREEK = ("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧαινορ", "ABEZHIKMNOPTYXaivop")
_AS_LATIN = str.maketrans(*_CYRILLIC) | str.maketrans(*_GREEK)
_SAME_SHAPE = str.maketrans("I|0", "llO")


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str | None:
    """The code that was meant, whatever its case, width and spacing; None if it cannot be one."""
    code = _visible(typed).upper()
    return code if len(code) == CODE_LENGTH and all(letter in CODE_LETTERS for letter in code) else None


def checked_name(typed: str, taken: Iterable[str]) -> str:
    """The name as typed, less the spaces around it."""
    if len(typed) > MAX_NAME:
        raise Refusal("name_too_long", f"a name has at most {MAX_NAME} characters")
    if control := _control_in(typed):
        raise Refusal("name_unprintable", f"a name cannot hold the control character {control}")
    if not _visible(typed):
        raise Refusal("name_blank", "a name cannot be blank")
    for other in taken:
        if look_alike(typed, other):
            raise Refusal("name_taken", f'that name looks like "{other}", which is taken')
    return typed.strip()


def checked_chat(typed: str) -> str:
    if len(typed) > MAX_CHAT:
        raise Refusal("chat_too_long", f"a line of chat has at most {MAX_CHAT} characters")
    if control := _control_in(typed):
        raise Refusal("bad_request", f"a line of chat cannot hold the control character {control}")
    if not _visible(typed):
        raise Refusal("bad_request", "a line of chat cannot be blank")
    return typed.strip()


def _control_in(text: str) -> str | None:
    return next((f"U+{ord(character):04X}" for character in text if is_control(character)), None)


def _visible(text: str) -> str:
    seen = (c for c in unicodedata.normalize("NFKD", text) if c not in _UNSEEN)
    return "".join(c for c in seen if unicodedata.category(c) not in ("Cf", "Zs"))


def look_alike(one: str, other: str) -> bool:
    one, other = _visible(one), _visible(other)
    if one.casefold() == other.casefold():
        return True
    one, other = one.translate(_AS_LATIN), other.translate(_AS_LATIN)
    return one.casefold() == other.casefold() or one.translate(_SAME_SHAPE) == other.translate(_SAME_SHAPE)
