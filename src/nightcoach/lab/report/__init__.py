"""The balance report."""

from nightcoach.lab.findings import Finding
from nightcoach.lab.report import frame, plots
from nightcoach.lab.simulation import Summary
from nightcoach.lab.wording import Wording


def page(summary: Summary, language: str) -> str:
    words = Wording(summary.game, summary.options, language)
    digest = frame.digest(words, [(finding, words.verdict(finding).items()) for finding in summary.findings], "lab-key")
    return frame.page(
        language,
        title=words.say("lab-report", game=words.say(f"game-{summary.game}")),
        header=[words.setting(summary), words.totals(summary)],
        warnings=words.warnings(summary),
        advice=words.advice(summary),
        body=digest + "".join(frame.section(words, finding, _plot(finding, words)) for finding in summary.findings),
        method=words.say("lab-method"),
        command=frame.command("simulate", summary),
    )


def _plot(finding: Finding, words: Wording) -> str:
    return plots.bars(finding, words) if finding.form == "turns" else plots.dots(finding, words)
