"""Picks one of a prompt's choices in steps: what to do, then a card, then a player."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from nightcoach.cli.terminal.boards.plain import heading
from nightcoach.cli.terminal.menu import Entry, Menu
from nightcoach.kernel.prompts import Choice, Word
from nightcoach.text.telling import choice_id, tell_choice
from nightcoach.text.voice import Voice

# Up to so many choices are quicker to read as one list.
FEW = 6


class Step(NamedTuple):
    """The choices that are still open, and the words picked so far."""

    choices: Sequence[Choice]
    fixed: frozenset[int] = frozenset()
    """The places of the fields that are settled."""
    several: tuple[Word, ...] = ()


class Picker:
    def __init__(self, menu: Menu, voice: Voice, observation: Mapping[str, Any]) -> None:
        self._menu, self._voice, self._observation = menu, voice, observation
        self._kind = observation["prompt"]["kind"]

    def pick(self, choices: Sequence[Choice]) -> Choice:
        path = [Step(choices)]
        while len(path[-1].choices) > 1:
            question, ways = self._ways(path[-1])
            picked = self._menu.pick(question, [entry for entry, _ in ways], back=len(path) > 1)
            if picked is None:
                path.pop()
            else:
                path.append(ways[picked][1])
        return path[-1].choices[0]

    def _ways(self, step: Step) -> tuple[str, list[tuple[Entry, Step]]]:
        choices = step.choices
        verbs = _grouped(choices, 0)
        if len(choices) <= FEW or max(map(len, verbs.values())) == 1:
            return "", _without_echoes([self._whole(choice) for choice in choices])
        if len(verbs) > 1:
            return "", [self._verb(alike) for alike in verbs.values()]
        fields, seats = self._voice.script.choices.get(str(choices[0][0]), ()), self._voice.script.seats
        # Cards come before players, as in the app.
        for place, field in sorted(enumerate(fields, 1), key=lambda pair: pair[1] in seats):
            if place in step.fixed:
                continue
            if field.startswith("*"):
                return self._one_more(step, place, field[1:])
            ways = [
                self._narrowed(field, word, step._replace(choices=alike, fixed=step.fixed | {place}))
                for word, alike in _grouped(choices, place).items()
            ]
            if len(ways) > 1:
                return self._question(field, choices[-1], place), _without_echoes(ways)
        return "", _without_echoes([self._whole(choice) for choice in choices])

    def _one_more(self, step: Step, place: int, field: str) -> tuple[str, list[tuple[Entry, Step]]]:
        """Several cards or players, one at a time and in any order."""
        picked, ways = Counter(step.several), []
        if done := [choice for choice in step.choices if Counter(choice[place:]) == picked]:
            rest = Step(done, step.fixed | {place})
            ways.append(self._whole(done[0]) if len(done) == 1 else (Entry(self._voice.say("terminal-done")), rest))
        for word in sorted({word for choice in step.choices for word in Counter(choice[place:]) - picked}):
            alike = [choice for choice in step.choices if choice[place:].count(word) > picked[word]]
            way = self._narrowed(field, word, step._replace(choices=alike, several=(*step.several, word)))
            if way not in ways:
                ways.append(way)
        so_far = self._voice.variables({field: sorted(step.several)})[field]
        question = (
            self._voice.say("terminal-so-far", picked=so_far) if so_far else self._question(field, step.choices[-1], -1)
        )
        return question, _without_echoes(ways)

    def _question(self, field: str, example: Choice, place: int) -> str:
        say, word = self._voice.say, example[place]
        choice = choice_id(self._voice, self._kind, str(example[0]))
        for own in (f"{self._voice.game}-terminal-pick-{field}", f"{choice}.{field}"):
            if say.has(own):
                return say(own)
        kind = "player" if field in self._voice.script.seats else "card" if self._voice.card(word) else "other"
        return say(f"terminal-pick-{kind}", name=heading(self._voice, field))

    def _whole(self, choice: Choice) -> tuple[Entry, Step]:
        return Entry(*tell_choice(self._voice, self._observation, choice)), Step([choice])

    def _verb(self, alike: list[Choice]) -> tuple[Entry, Step]:
        if len(alike) == 1:
            return self._whole(alike[0])
        say, word = self._voice.say, str(alike[0][0])
        id = choice_id(self._voice, self._kind, word) + ".verb"
        verb = say.or_else(id, word.replace("_", " ").capitalize())
        return Entry(say("terminal-more", verb=verb)), Step(alike)

    def _narrowed(self, field: str, word: Word, step: Step) -> tuple[Entry, Step]:
        # The pick that settles a choice is shown as that whole choice, so that nothing is answered unawares.
        if len(step.choices) == 1:
            return self._whole(step.choices[0])
        forms = self._voice.variables({field: word})
        name = forms.get(f"{field}_name") or forms.get(field.capitalize(), word)
        return Entry(str(name), str(forms.get(f"{field}_does", ""))), step


def _grouped(choices: Sequence[Choice], place: int) -> dict[Word, list[Choice]]:
    groups: dict[Word, list[Choice]] = {}
    for choice in choices:
        groups.setdefault(choice[place], []).append(choice)
    return groups


def _without_echoes(ways: list[tuple[Entry, Step]]) -> list[tuple[Entry, Step]]:
    """What reads the same for one entry after another is said only for the first."""
    details = ["", *(entry.detail for entry, _ in ways)]
    return [
        (Entry(entry.label) if entry.detail == before else entry, step)
        for (entry, step), before in zip(ways, details, strict=False)
    ]
