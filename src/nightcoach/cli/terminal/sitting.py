"""One person at a table of bots."""

import time

from nightcoach import bots
from nightcoach.bots.talk import talk_of
from nightcoach.cli.terminal.boards import board_of, print_mine, print_table
from nightcoach.cli.terminal.book import print_rule, print_rulebook
from nightcoach.cli.terminal.menu import Menu
from nightcoach.cli.terminal.picking import Picker
from nightcoach.cli.terminal.screen import SECRET, Screen
from nightcoach.cli.terminal.story import default_names, print_events, print_opening, print_result
from nightcoach.cli.terminal.talk import TableTalk, temper_of
from nightcoach.kernel.game import Game
from nightcoach.kernel.prompts import Choice, Prompt
from nightcoach.kernel.registry import part_of
from nightcoach.text.rulebook import find_entries, rule
from nightcoach.text.telling import Data, tell_choice, tell_prompt
from nightcoach.text.voice import Voice

ME = 0
# Long enough to see the story move, and only where somebody watches it.
PAUSE_SECONDS = 0.25


class Sitting:
    def __init__(self, screen: Screen, game: Game, level: str, seed: int | None, lines: bool = True) -> None:
        screen.follow(game.ruleset)
        self._screen, self._game = screen, game
        self._voice = Voice(screen.say, game.name, default_names(screen, game.players), ME)
        self._bots = [
            None if seat == ME else bots.make_bot(level, None if seed is None else seed + seat, temper_of(seat))
            for seat in range(game.players)
        ]
        commands = {"table": self._table, "rule": self._rule, "hint": self._hint, "say": self._say, "?": self._help}
        self._menu = Menu(screen, commands)
        talk = talk_of(game.name)
        self._talk = talk and TableTalk(screen, self._voice, game, talk, self._bots, seed)
        self._lines = lines
        self._table_shown_in_turn = -1
        self._told: list[Data] = []

    def play(self) -> None:
        screen, game = self._screen, self._game
        print_opening(screen, self._voice, game.ruleset)
        screen.line((screen.say("terminal-welcome"), "dim"))
        screen.gap()
        while game.result is None:
            self._catch_up()
            prompt = game.prompts[0]
            if len(prompt.choices) == 1:
                choice = prompt.choices[0]
            elif bot := self._bots[prompt.seat]:
                choice = bot.choose(game.observe(prompt.seat))
            else:
                choice = self._ask(prompt)
            game.answer(prompt.seat, choice)
        self._catch_up()
        print_table(screen, self._voice, game.observe(ME).view)
        print_result(screen, self._voice, game.result)

    def _catch_up(self) -> None:
        game = self._game
        if game.event_count > (told := len(self._told)):
            for mine, public in zip(game.observe(ME).since(told), game.observe(None).since(told), strict=True):
                print_events(self._screen, self._voice, [mine], self._told)
                if self._talk and self._lines:
                    self._talk.print_lines(public, len(self._told))
            if self._talk:
                self._talk.print_claims()
            if self._screen.console.is_terminal and ME in game.still_in:
                time.sleep(PAUSE_SECONDS)

    def _ask(self, prompt: Prompt) -> Choice:
        screen, voice = self._screen, self._voice
        observation = self._game.observe(ME)
        data = observation.to_json()
        board = board_of(voice.game)
        if board.is_due(observation) and self._table_shown_in_turn != self._game.turns:
            self._table_shown_in_turn = self._game.turns
            print_table(screen, voice, observation.view)
        told = tell_prompt(voice, data)
        while True:
            screen.gap()
            print_mine(screen, voice, observation)
            screen.line((told.title, "bold"), "  ", told.text)
            if told.secret:
                screen.line((told.secret, SECRET))
            choice = Picker(self._menu, voice, data).pick(prompt.choices)
            warning = board.warning(observation, choice)
            if not warning or self._menu.confirm(screen.say(warning, answer=tell_choice(voice, data, choice).label)):
                return choice

    def _table(self, _: str) -> None:
        observation = self._game.observe(ME)
        print_table(self._screen, self._voice, observation.view)
        print_mine(self._screen, self._voice, observation)

    def _rule(self, typed: str) -> None:
        screen, game = self._screen, self._game
        typed = typed or tell_prompt(self._voice, game.observe(ME).to_json()).rule
        if not typed:  # No rule is named for this question.
            print_rulebook(screen, game.name)
            return
        entries = find_entries(screen.say, game.name, typed)
        for entry in entries:
            print_rule(screen, rule(screen.say, game.name, entry))
        if not entries:
            screen.line((screen.say("terminal-no-rule", typed=typed), "red"))

    def _hint(self, _: str) -> None:
        observation, voice = self._game.observe(ME), self._voice
        if part_of(voice.game, "bots") is None:
            self._screen.line((voice.say("terminal-no-hint"), "red"))
            return
        hint = bots.hint(observation)
        label = tell_choice(voice, observation.to_json(), hint.choice).label
        self._screen.line((label, "bold green"), "  ", voice.say(hint.reason, **voice.variables(hint.args)))

    def _say(self, _: str) -> None:
        if self._talk:
            self._talk.ask(ME)
        else:
            self._screen.line((self._screen.say("terminal-no-claims"), "red"))

    def _help(self, _: str) -> None:
        for line in self._screen.say("terminal-help").splitlines():
            key, _, does = line.partition("  ")
            self._screen.line(does.strip(), margin=f"  {key:<8}", margin_style="cyan")
