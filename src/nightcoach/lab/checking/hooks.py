"""A hook whose name is misspelt is never called, and nothing else would tell."""

from difflib import get_close_matches

from nightcoach.kernel.cards import Card
from nightcoach.kernel.ruleset import Ruleset, cards_of_pack

from .playing import Flaw, source_of

NEARLY = 0.88


def check(ruleset: Ruleset) -> None:
    for card in (card for pack in ruleset.packs for card in cards_of_pack(pack)):
        family = next(base for base in card.__mro__ if "family" in vars(base) and issubclass(base, Card))
        hooks = [name for name in dir(family) if callable(getattr(family, name)) and not name.startswith("_")]
        for name, method in vars(card).items():
            if callable(method) and name not in hooks and not name.startswith("_"):
                for nearest in get_close_matches(name, [hook for hook in hooks if hook not in vars(card)], 1, NEARLY):
                    raise Flaw("hook.misspelt", source_of(method), card=card.__name__, name=name, nearest=nearest)
