"""The arguments that the commands have in common."""

import locale
import os
from contextvars import ContextVar
from enum import StrEnum
from typing import Annotated

import typer


class Language(StrEnum):
    zh = "zh"
    en = "en"


ASKED: ContextVar[Language | None] = ContextVar("language", default=None)
"""This call's `--lang`, for a refusal that is worded far from the command."""


def _noted(language: Language | None) -> Language | None:
    ASKED.set(language)
    return language


LanguageOption = Annotated[
    Language | None, typer.Option(help="Chinese or English.", show_default="the system's", callback=_noted)
]


def chosen(language: Language | None) -> str:
    """The language that was asked for, or else the system's."""
    if language:
        return language.value
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    # Windows sets no such variable, and spells the name out.
    system = named or locale.setlocale(locale.LC_CTYPE)
    return "zh" if system.lower().startswith(("zh", "chinese")) else "en"
