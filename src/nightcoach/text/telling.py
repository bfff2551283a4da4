"""Whole sentences for what happens, what is asked and what can be answered. `telling.ts` is its twin.

Events and observations come as plain JSON data, just as the browser gets them.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from nightcoach.text.script import Cue, Recall
from nightcoach.text.voice import Variables, Voice

Data = Mapping[str, Any]


class ToldEvent(NamedTuple):
    text: str
    """What the whole table knows."""
    secret: str
    """What more was shown to these eyes, if anything."""
    sum: str
    """The arithmetic behind it, if any."""
    rule: str
    minor: bool
    """Routine that a story may leave out, unless it comes with a secret."""


class ToldPrompt(NamedTuple):
    title: str
    text: str
    secret: str
    rule: str


class ToldChoice(NamedTuple):
    label: str
    does: str


def tell_event(voice: Voice, event: Data, before: Sequence[Data] = ()) -> ToldEvent:
    """`before` is the story so far. Without it, a rule may be less exact and a sum left out."""
    cue = voice.script.events[event["type"]]
    id, variables = f"{voice.game}-told-{event['type']}", voice.variables(event) | _recalled(voice, cue, event, before)
    for rate, (total, count) in cue.rates.items():
        if variables.get(total) and variables.get(count):
            variables[rate] = int(variables[total]) // int(variables[count])
    if cue.each:
        held = [{"seat": seat, "card": card} for seat, card in enumerate(event[cue.each]) if card]
        variables["each"] = voice.say.list([voice.say(f"{id}.each", **voice.variables(one)) for one in held])
    arithmetic = voice.say.or_else(f"{id}.sum", "", **variables)
    secret = _secret(voice, id, cue, event, variables)
    return ToldEvent(voice.say(id, **variables), secret, arithmetic, _rule(voice, cue, event, variables), cue.minor)


def tell_prompt(voice: Voice, observation: Data) -> ToldPrompt:
    kind = observation["prompt"]["kind"]
    cue, facts = voice.script.prompts[kind], _facts(voice, observation)
    id, variables = f"{voice.game}-ask-{kind}", voice.variables(facts)
    title, text = voice.say(id, **variables), voice.say.or_else(f"{id}.text", "", **variables)
    return ToldPrompt(title, text, _secret(voice, id, cue, facts, variables), _rule(voice, cue, facts, variables))


def tell_choice(voice: Voice, observation: Data, choice: Sequence[Any]) -> ToldChoice:
    verb, *words = choice
    fields = _facts(voice, observation)
    for place, field in enumerate(voice.script.choices.get(verb, ())):
        if field.startswith("*"):
            fields[field[1:]] = words[place:]
        else:
            fields[field] = words[place] if place < len(words) else None
    id, variables = choice_id(voice, observation["prompt"]["kind"], verb), voice.variables(fields)
    return ToldChoice(voice.say(id, **variables), voice.say.or_else(f"{id}.does", "", **variables))


def choice_id(voice: Voice, kind: str, verb: str) -> str:
    """A verb has words of its own at a kind of prompt where it means something special."""
    special = f"{voice.game}-choice-{kind}-{verb}"
    return special if voice.say.has(special) else f"{voice.game}-choice-{verb}"


def _facts(voice: Voice, observation: Data) -> dict[str, Any]:
    facts: dict[str, Any] = {}
    for source in voice.script.prompts[observation["prompt"]["kind"]].about:
        root, _, part = source.partition(".")
        if root == "view":
            found = observation["view"][part] if part else observation["view"]
        else:
            found = next((event for event in reversed(observation["events"]) if event["type"] == root), None)
        facts |= found or {}
    return facts


def _recalled(voice: Voice, cue: Cue, event: Data, before: Sequence[Data]) -> Variables:
    variables: Variables = {}
    for name in cue.recalls:
        found = _latest(voice.script.recalls[name], event, before)
        variables[f"{name}_id"] = "yes" if found else "no"
        variables |= {f"{name}_{field}": words for field, words in voice.variables(found).items()}
    return variables


def _latest(recall: Recall, event: Data, before: Sequence[Data]) -> Data:
    wanted = recall.having | {theirs: event[ours] for theirs, ours in recall.same.items()}
    for earlier in reversed(before):
        if earlier["type"] in recall.types and all(earlier[field] == value for field, value in wanted.items()):
            return earlier
        if earlier["type"] == recall.since:
            break
    return {}


def _secret(voice: Voice, id: str, cue: Cue, fields: Data, variables: Variables) -> str:
    return "" if fields.get(cue.secret) is None else voice.say.or_else(f"{id}.secret", "", **variables)


def _rule(voice: Voice, cue: Cue, fields: Data, variables: Variables) -> str:
    for case in cue.cases:
        if all(variables.get(f"{field}_id") == word for field, word in case.when.items()):
            return case.rule
    cause, rules = fields.get(cue.by), voice.script
    if not isinstance(cause, str):
        return cue.rule
    return rules.causes.get(cause) or rules.cards.get(voice.card(cause) or "", cue.rule)
