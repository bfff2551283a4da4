"""A review, in words."""

from collections import Counter
from typing import Any

import msgspec
from rich.console import Console

from nightcoach.cli.terminal.retelling import names_in
from nightcoach.cli.terminal.screen import Screen
from nightcoach.kernel.records import read_record
from nightcoach.kernel.ruleset import ruleset_of
from nightcoach.review import Decision, Summary, review, rewind
from nightcoach.review.shapes import BLAMED
from nightcoach.text.telling import tell_choice, tell_prompt
from nightcoach.text.voice import Voice

AT_A_TIME = 10
HEIGHT, WIDTH = 10, 60
"""Of the graph, in characters."""


class Reviewing:
    def __init__(self, screen: Screen, data: bytes, seat: int) -> None:
        """Raises `ValueError` for a game that cannot be reviewed."""
        self._screen, self._record = screen, read_record(data)
        record = self._record
        judged = review(record, seat, limit=1)
        with Console(stderr=True).status("", spinner="line") as status:
            while judged.summary is None:
                status.update(screen.say("terminal-review-working", done=len(judged.decisions), total=judged.total))
                judged = review(record, seat, judged, AT_A_TIME)
        self._review, self._summary = judged, judged.summary
        screen.follow(ruleset_of(record["game"], record["options"]))
        self._voice = Voice(screen.say, record["game"], names_in(screen, record), seat)

    def to_json(self) -> dict[str, Any]:
        """Each message is a sentence."""
        data: dict[str, Any] = msgspec.to_builtins(self._review)
        for written, decision in zip(data["decisions"], self._review.decisions, strict=True):
            del written["args"]
            written["reason"] = self._told(decision, decision.reason)
            written["bluff"] = decision.bluff and self._told(decision, decision.bluff)
        return data

    def print(self) -> None:
        screen, say, summary, decisions = self._screen, self._screen.say, self._summary, self._review.decisions
        game, seat = say(f"game-{self._review.game}"), self._review.seat
        screen.line((say("terminal-review-title", game=game, name=self._voice.names[seat], seat=seat), "bold"))
        if decisions:
            screen.heading(say("terminal-review-chances"))
            self._print_graph([summary.start, *(decision.chance for decision in decisions), summary.end])
            screen.line((say("terminal-review-turns", first=decisions[0].turn, last=decisions[-1].turn), "dim"))

        screen.heading(say("terminal-review-luck"))
        self._print_luck(summary)

        screen.heading(say("terminal-review-costliest"))
        for number, place in enumerate(summary.costliest, 1):
            self._print_costly(decisions[place], f"{number}. ")
        if not summary.costliest:
            screen.line(say("terminal-review-blameless"))

        screen.heading(say("terminal-review-bluff"))
        if summary.bluff is not None and (bluff := decisions[summary.bluff]).bluff:
            screen.line((say("terminal-review-turn", turn=bluff.turn), "bold"), "  ", self._told(bluff, bluff.bluff))
        else:
            screen.line(say("terminal-review-no-bluff"))

    def _print_graph(self, chances: list[float]) -> None:
        """In plain characters, since blocks are two cells wide on a Chinese console."""
        width = max(2, min(WIDTH, self._screen.console.width - 6))
        columns = [chances[round(column * (len(chances) - 1) / (width - 1))] for column in range(width)]
        for level in range(HEIGHT, 0, -1):
            marks = "".join(" .#"[min(2, max(0, round(2 * (HEIGHT * chance - level + 1))))] for chance in columns)
            label = f"{100 * level // HEIGHT}%" if level in (HEIGHT, HEIGHT // 2) else ""
            self._screen.line((marks, "cyan"), margin=f"{label:>4} |")
        self._screen.line(("-" * width, "dim"), margin="  0% +")

    def _print_luck(self, summary: Summary) -> None:
        screen, say, result = self._screen, self._screen.say, self._record["result"]
        start, skill = round(100 * summary.start), round(100 * summary.skill)
        end = "cut" if result.get("truncated") else "won" if summary.end else "lost"
        screen.line(say("terminal-review-start", start=start, end=end))
        screen.line(say("terminal-review-skill", points=f"{skill:+}"))
        screen.line(say("terminal-review-rest", points=f"{round(100 * summary.end) - start - skill:+}"))
        grades = Counter(decision.grade for decision in self._review.decisions)
        blamed: dict[str, int] = {grade: grades[grade] for grade in BLAMED}
        total = self._review.total
        screen.line((say("terminal-review-count", total=total, sound=total - sum(blamed.values()), **blamed), "dim"))

    def _print_costly(self, decision: Decision, number: str) -> None:
        screen, say, voice, indent = self._screen, self._screen.say, self._voice, " " * len(number)
        seen = rewind(self._record, decision.input).observe(self._review.seat).to_json()
        cost = say("terminal-review-cost", turn=decision.turn, grade=decision.grade, points=round(100 * decision.loss))
        chose, better = (tell_choice(voice, seen, choice).label for choice in (decision.choice, decision.best))
        screen.line((cost, "bold"), margin=number)
        screen.line((tell_prompt(voice, seen).title, "dim"), margin=indent)
        screen.line((say("terminal-review-chose", choice=chose), "red"), margin=indent)
        screen.line((say("terminal-review-better", choice=better), "green"), margin=indent)
        screen.line(self._told(decision, decision.reason), margin=indent)

    def _told(self, decision: Decision, message: str) -> str:
        return self._voice.say(message, **self._voice.variables(decision.args))
