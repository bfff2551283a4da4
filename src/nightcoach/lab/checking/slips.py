"""Slips that break nothing and only leave a card without its effect, so that no game would show them."""

from __future__ import annotations

import ast
import inspect
import sys
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path

from nightcoach.kernel.cards import Card
from nightcoach.kernel.ruleset import Ruleset, cards_of_pack

from .playing import Flaw, source_of

NEARLY = 0.88


def check_hooks(ruleset: Ruleset) -> None:
    """A hook whose name is misspelt is never called."""
    for card in (card for pack in ruleset.packs for card in cards_of_pack(pack)):
        family = next(base for base in card.__mro__ if "family" in vars(base) and issubclass(base, Card))
        hooks = [name for name in dir(family) if callable(getattr(family, name)) and not name.startswith("_")]
        for name, method in vars(card).items():
            if callable(method) and name not in hooks and not name.startswith("_"):
                for nearest in get_close_matches(name, [hook for hook in hooks if hook not in vars(card)], 1, NEARLY):
                    raise Flaw("hook.misspelt", source_of(method), card=card.__name__, name=name, nearest=nearest)


def check_scenes(folder: Path) -> None:
    """A scene that is called without `yield from` is never played."""
    for module in list(sys.modules.values()):
        file = Path(getattr(module, "__file__", None) or "")
        if file.suffix == ".py" and file.is_relative_to(folder) and file.is_file():
            for call in _dropped(ast.parse(file.read_bytes()), vars(module)):
                raise Flaw("scene.dropped", [(str(file), call.lineno)], name=ast.unparse(call.func))


def _dropped(node: ast.AST, names: Mapping[str, object]) -> Iterator[ast.Call]:
    """The calls of a scene that stand as a statement or as a condition."""
    if isinstance(node, ast.ClassDef):
        names = {**names, "self": names.get(node.name)}
    elif isinstance(node, ast.FunctionDef):
        own = {it.arg for it in ast.walk(node.args) if isinstance(it, ast.arg)} - {"self"}
        own |= {it.id for it in ast.walk(node) if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)}
        names = {name: value for name, value in names.items() if name not in own}
    match node:
        case ast.Expr(value=ast.Call() as call) | ast.If(test=ast.Call() as call):
            if inspect.isgeneratorfunction(_named(call.func, names)):
                yield call
    for child in ast.iter_child_nodes(node):
        yield from _dropped(child, names)


def _named(node: ast.expr, names: Mapping[str, object]) -> object:
    if isinstance(node, ast.Attribute):
        return getattr(_named(node.value, names), node.attr, None)
    return names.get(node.id) if isinstance(node, ast.Name) else None
