"""How a table differs from the printed game, in a few words."""

from functools import reduce

from nightcoach.kernel.ruleset import Ruleset
from nightcoach.text.changes import changes_told
from nightcoach.text.loader import Catalog


def switches_on(say: Catalog, ruleset: Ruleset) -> list[str]:
    options = ruleset.options
    return [_titled(say, ruleset, "option", name) for name in options.switches() if getattr(options, name)]


def other_changes(say: Catalog, ruleset: Ruleset) -> list[str]:
    """A line for its packs, and one for its house rules."""
    say, lines = say.under(ruleset), []
    if packs := [_titled(say, ruleset, "pack", name) for name in ruleset.packs]:
        lines.append(say("terminal-packs", changes=say.list(packs)))
    if house := changes_told(say, ruleset.rules.name):
        lines.append(say("terminal-house", changes=reduce(lambda a, b: say("house-and", first=a, last=b), house)))
    return lines


def _titled(say: Catalog, ruleset: Ruleset, kind: str, name: str) -> str:
    return say.or_else(f"{ruleset.rules.name}-{kind}-{name}", name)
