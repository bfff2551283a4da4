"""Turns the fields of an event, a prompt or a choice into the variables of a sentence. `voice.ts` is its twin.

A field `seat` gives `$seat` ("you", "Ann", "the Dagger"), `$Seat` to start a sentence, and `$seat_id` to select on:
"me" or "other" for a seat, "yes" or "no" for a switch, "none" for nothing, and else the word itself. A seat also gives
`$seat_s` and `$Seat_s` ("your"), a card `$item_name`, `$item_does` and `$mayor_starts`, and a list `$items_n`, its
length. A list of numbers also gives `$strengths_0`, `$strengths_1` and so on. A number comes without its sign, which
is its `_id`: "minus" or "plus".
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby
from typing import Any

from nightcoach.text.loader import Catalog
from nightcoach.text.script import Script, script

Variables = dict[str, str | int]


@dataclass(frozen=True)
class Voice:
    """Who is told about which game, and in which language."""

    say: Catalog
    game: str
    names: Sequence[str]
    me: int | None

    @cached_property
    def script(self) -> Script:
        return script(self.say.ruleset_of(self.game))

    @cached_property
    def _word(self) -> Callable[..., Variables]:
        """A story names the same few cards all the time."""
        return lru_cache(maxsize=512)(self._say_word)

    def variables(self, fields: Mapping[str, Any]) -> Variables:
        variables: Variables = {}
        for field, value in fields.items():
            for form, words in self._forms(value, field in self.script.seats).items():
                name = field.capitalize() + form[1:] if form.startswith("^") else field + form
                variables[name] = words
        return variables

    def card(self, word: object) -> str | None:
        """The id of the card that this word names, without the game: "item-dagger"."""
        cards = (f"{kind}-{word}" for kind in self.script.kinds)
        return next((card for card in cards if card in self.script.cards), None)

    def _forms(self, value: Any, is_seat: bool) -> Variables:
        """By suffix, after a "^" where the variable starts with a capital."""
        if isinstance(value, bool):
            return {"_id": "yes" if value else "no"}
        if isinstance(value, list | tuple):
            return self._list(value, is_seat)
        if isinstance(value, int):
            return self._seat(value) if is_seat else {"": abs(value), "_id": "minus" if value < 0 else "plus"}
        if isinstance(value, str):
            return self._word(value)
        return {"_id": "none"} if value is None else {}

    def _seat(self, seat: int) -> Variables:
        if seat == self.me:
            you, your = self.say("you"), self.say("you.whose")
            return {"": you, "^": _capital(you), "_s": your, "^_s": _capital(your), "_id": "me"}
        name = self.names[seat]
        whose = self.say("whose", name=name)
        return {"": name, "^": name, "_s": whose, "^_s": whose, "_id": "other"}

    def _say_word(self, word: str, count: int = 1) -> Variables:
        card = self.card(word)
        if card is None:
            return {"": word, "_id": word}
        id, say = f"{self.game}-{card}", self.say
        if count > 1 and say.has(f"{id}.several"):
            within = say(f"{id}.several", count=count)
        else:
            within = say.list([say(f"{id}.within" if say.has(f"{id}.within") else id)] * count)
        more: Variables = {f"_{part}": say(f"{id}.{part}") for part in ("does", "starts") if say.has(f"{id}.{part}")}
        return {"": within, "^": _capital(within), "_id": word, "_name": say(id), **more}

    def _list(self, values: Sequence[Any], are_seats: bool) -> Variables:
        forms: Variables = {"_n": len(values)}
        if are_seats:
            parts = [self._seat(seat) for seat in values]
        elif all(isinstance(value, str) for value in values):
            parts = [self._word(word, len(list(run))) for word, run in groupby(values)]
        else:
            numbers = {f"_{place}": value for place, value in enumerate(values) if type(value) is int}
            return forms | numbers | {"": self.say.list([str(number) for number in numbers.values()])}
        words = [str(part.get("", "")) for part in parts]
        opening = [str(part.get("^", "")) for part in parts[:1]]
        return forms | {"": self.say.list(words), "^": self.say.list(opening + words[1:])}


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]
