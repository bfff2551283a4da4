"""Prints a rulebook, or one rule of it."""

from nightcoach.cli.terminal.screen import Screen
from nightcoach.cli.terminal.story import print_variant
from nightcoach.text.rulebook import Chapter, Rule, rulebook

INDENT = " " * 5


def print_rulebook(screen: Screen, game: str) -> None:
    say = screen.say
    screen.line((say(f"game-{game}"), "bold"))
    print_variant(screen, say.ruleset_of(game))
    chapters = rulebook(say, game)
    if any(chapter.rulings or any(rule.rulings for rule in chapter.rules) for chapter in chapters):
        screen.line((say("terminal-ruling", ruling=say("rule-ruling")), "cyan"), (say("rule-ruling.does"), "dim"))
    for chapter in chapters:
        screen.heading(chapter.title)
        _print_body(screen, chapter, "")
        for rule in chapter.rules:
            if rule.number or rule is chapter.rules[0]:
                screen.gap()
            print_rule(screen, rule)


def print_rule(screen: Screen, rule: Rule) -> None:
    screen.line((rule.title, "bold"), margin=rule.number.ljust(len(INDENT)) if rule.number else "  ")
    _print_body(screen, rule, INDENT)


def _print_body(screen: Screen, passage: Rule | Chapter, margin: str) -> None:
    for note in passage.house:
        screen.line((screen.say("terminal-ruling", ruling=screen.say("house-rule")), "yellow"), note, margin=margin)
    for paragraph in passage.paragraphs:
        screen.line(paragraph, margin=margin)
    for ruling in passage.rulings:
        screen.line((screen.say("terminal-ruling", ruling=screen.say("rule-ruling")), "cyan"), ruling, margin=margin)
