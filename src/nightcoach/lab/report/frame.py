"""What every report has around its plots. It is one page that needs no script, font or network."""

import re
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from importlib.resources import files
from typing import Any

from nightcoach.kernel.dotted import dotted
from nightcoach.kernel.registry import loaded_folders
from nightcoach.lab.report.plots import WAYS
from nightcoach.lab.simulation import Summary
from nightcoach.lab.wording import About, Wording
from nightcoach.text import LANGUAGES, catalog

PAGE = """<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{style}</style>
</head>
<body>
<header><h1>{title}</h1><p>{header}</p></header>
<main>{notes}{body}</main>
<footer><p>{method}</p><p>{caveat}</p><p class="command">{command}</p></footer>
</body>
</html>
"""


def page(
    language: str,
    *,
    title: str,
    header: Iterable[str],
    warnings: Iterable[str],
    advice: Iterable[str],
    body: str,
    method: str,
    command: str,
) -> str:
    """Only `body` is HTML."""
    notes = [f'<p class="warning">{escape(warning)}</p>' for warning in warnings]
    notes += [f'<p class="advice">{_with_flags(each)}</p>' for each in advice]
    return PAGE.format(
        language=LANGUAGES[language],
        title=escape(title),
        style=(files(__package__) / "page.css").read_text(encoding="utf-8"),
        header="<br>".join(map(escape, header)),
        notes="".join(notes),
        body=body,
        method=escape(method),
        caveat=escape(catalog(language)("lab-caveat")),
        command=_with_flags(command),
    )


def digest(
    words: Wording, verdicts: Sequence[tuple[About, Iterable[tuple[str, str]]]], key: str, lead: str = ""
) -> str:
    """Each topic's sentences, with their marks; then the key to the plots."""
    if not verdicts:
        return ""
    entries = "".join(
        f'<dt><a href="#{about.topic}">{escape(words.title(about))}</a></dt>'
        f"<dd>{''.join(_sentence(way, sentence) for way, sentence in sentences)}</dd>"
        for about, sentences in verdicts
    )
    lead = lead and f'<p class="lead">{escape(lead)}</p>'
    return (
        f"<section><h2>{escape(words.say('lab-digest'))}</h2>{lead}<dl>{entries}</dl></section>"
        f'<p class="note key">{escape(words.say(key))}</p>'
    )


def section(words: Wording, about: About, plot: str) -> str:
    return (
        f'\n<section id="{about.topic}"><h2>{escape(words.title(about))}</h2>'
        f'<p class="note">{escape(words.method(about))}</p>{plot}</section>'
    )


def command(name: str, summary: Summary, *more: str) -> str:
    """The call that gives these figures again."""
    bots = ",".join(summary.bots) if len(set(summary.bots)) > 1 else summary.bots[0]
    parts = [f"nightcoach {name} {summary.game} --players {summary.players} --games {summary.games + summary.failed}"]
    parts += [f"--bots {bots} --seed {summary.seed}", *flags("--option", summary.options), *more]
    parts += [f'--load "{folder}"' for folder in loaded_folders()]
    parts += [f"--by-lot {kind}" for kind in summary.by_lot]
    return " ".join([*parts, *(f"--pin {card}={seat}" for card, seat in summary.pins.items())])


def flags(flag: str, options: Mapping[str, Any]) -> list[str]:
    return [f"{flag} {name}={text}".removesuffix("=True") for name, text in sorted(dotted(options))]


def _with_flags(text: str) -> str:
    """A flag and its value stay on one line."""
    return re.sub(r"--(?!load)\S+ \S+", r"<code>\g<0></code>", escape(text))


def _sentence(way: str, sentence: str) -> str:
    if way in WAYS:
        return f'<p class="{WAYS[way]}"><span>{way}</span>{escape(sentence)}</p>'
    return f'<p class="unsettled"><span>{way}</span>{escape(sentence)}</p>' if way else f"<p>{escape(sentence)}</p>"
