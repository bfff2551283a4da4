"""The sheets as one file that needs no network. `web/src/printing/fill.ts` fills the same gaps for the app."""

import json
import re
from html import escape, unescape
from importlib.resources import files

from nightcoach.kernel.ruleset import Ruleset
from nightcoach.printing.sheets import Order, sheets
from nightcoach.text import LANGUAGES, catalog
from nightcoach.text.changes import changes_of

PAGE = """<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{style}</style>
</head>
<body class="print-file">
<header class="print-advice"><h1>{title}</h1><p>{advice}</p></header>
<main>{sheets}</main>
<script type="module">{script}
fit(document);
</script>
</body>
</html>
"""
_GAP = re.compile(r' data-(?:say="([^"]*)" data-with="([^"]*)"|changes="([^"]*)")>')


def page(ruleset: Ruleset, order: Order, language: str) -> str:
    say, game = catalog(language).under(ruleset), ruleset.rules.name

    def filled(gap: re.Match[str]) -> str:
        id, arguments, owner = (unescape(part or "") for part in gap.groups())
        if owner:
            return ">" + escape("\n".join(changes_of(say, game, owner)))
        return ">" + (escape(say(id, **json.loads(arguments))) if say.has(id) else "")

    advice = [say("print-advice", paper=say(f"print-paper-{order.paper}")), say("print-advice.backs") * order.backs]
    return PAGE.format(
        language=LANGUAGES[language],
        title=escape(say("print-title", game=say(f"game-{game}"))),
        advice="</p><p>".join(map(escape, filter(None, advice))),
        sheets=_GAP.sub(filled, sheets(ruleset, order)),
        style=(files(__package__) / "sheets.css").read_text(encoding="utf-8"),
        script=(files(__package__) / "fit.js").read_text(encoding="utf-8"),
    )
