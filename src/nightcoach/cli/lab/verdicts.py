"""The result of a match, printed for people."""

from nightcoach.cli.terminal.screen import HEADING, Screen
from nightcoach.lab.exploiting import Exposure
from nightcoach.lab.matches import Verdict
from nightcoach.lab.wording import Wording

BAR = 40
"""The width of a bar of the learning curve at 100%."""


def print_verdict(verdict: Verdict, language: str) -> None:
    screen, words = Screen(language), Wording(verdict.game, verdict.options, language)
    bots = {"candidate": words.bot(verdict.candidate), "baseline": words.bot(verdict.baseline)}
    _print_heading(screen, words, verdict, bots)
    _print_score(screen, verdict, bots)
    outcome = "stronger" if verdict.low > verdict.par else "weaker" if verdict.high < verdict.par else "even"
    screen.line((screen.say(f"lab-{outcome}", **bots), "bold"))


def print_exposure(exposure: Exposure, language: str) -> None:
    screen, words = Screen(language), Wording(exposure.game, exposure.options, language)
    bots = {"candidate": screen.say("lab-exploiter"), "baseline": words.bot(exposure.baseline)}
    _print_heading(screen, words, exposure, bots)
    screen.heading(screen.say("lab-learning"))
    screen.line((screen.say("lab-learning.method"), "dim"))
    for point in exposure.curve:
        interval = f"{100 * point.low:.0f}–{point.high:.0%}"
        screen.line(
            f"{point.games:>7,} {point.win_rate:>5.0%} ", (f"{interval:>8} ", "dim"), "#" * round(BAR * point.win_rate)
        )
    screen.heading(screen.say("lab-fresh"))
    _print_score(screen, exposure, bots)
    outcome = "lab-exploited" if exposure.low > exposure.par else "lab-unexploited"
    screen.line((screen.say(outcome, games=exposure.trained_on, **bots), "bold"))


def _print_heading(screen: Screen, words: Wording, verdict: Verdict, bots: dict[str, str]) -> None:
    table = [screen.say(f"game-{verdict.game}"), *words.table(verdict.players, verdict.seed)]
    screen.line((screen.say("lab-match", **bots), HEADING), " · ", " · ".join(table))


def _print_score(screen: Screen, verdict: Verdict, bots: dict[str, str]) -> None:
    say = screen.say
    by_place = _percentages(verdict.win_rate, verdict.low, verdict.high, verdict.par)
    screen.line(say("lab-score", wins=verdict.wins, games=verdict.games, **bots, **by_place))
    if verdict.player_rate != verdict.win_rate:
        by_player = _percentages(verdict.player_rate, verdict.player_low, verdict.player_high, verdict.player_par)
        screen.line(say("lab-score-by-player", **by_player))
    if verdict.truncated:
        screen.line((say("lab-unwon", count=verdict.truncated, turns=verdict.options["max_turns"]), "red"))


def _percentages(rate: float, low: float, high: float, par: float) -> dict[str, str]:
    return {"rate": f"{rate:.1%}", "low": f"{low:.1%}", "high": f"{high:.1%}", "par": f"{par:.1%}"}
