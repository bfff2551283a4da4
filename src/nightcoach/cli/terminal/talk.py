"""The talk at a table in the terminal: what the bots say, and the menu of a person's claims."""

from collections.abc import Sequence

from nightcoach.bots.banter import Banter
from nightcoach.bots.base import TEMPERS, Bot, Claim, Temper
from nightcoach.bots.talk import Conversation, Talk
from nightcoach.cli.terminal.menu import Entry, Menu
from nightcoach.cli.terminal.screen import Screen
from nightcoach.cli.terminal.story import MARGIN
from nightcoach.kernel.events import Event
from nightcoach.kernel.game import Game
from nightcoach.text.voice import Voice


def temper_of(seat: int) -> Temper:
    return TEMPERS[seat % len(TEMPERS)]


class TableTalk:
    def __init__(
        self, screen: Screen, voice: Voice, game: Game, talk: Talk, bots: Sequence[Bot | None], seed: int | None
    ) -> None:
        self._screen, self._voice, self._game, self._talk = screen, voice, game, talk
        self._conversation, self._banter = Conversation(game, bots, seed), Banter(talk, game.players)
        self._tempers = {seat: temper_of(seat) for seat, bot in enumerate(bots) if bot}
        self._printed = 0

    def print_lines(self, event: Event, at: int) -> None:
        """`event` is as a spectator sees it."""
        for quip in self._banter.after(event, at, self._tempers, f"{self._conversation.seed} {at}"):
            words = self._screen.say(f"{self._game.name}-line-{quip.moment}.{quip.temper}-{quip.wording}")
            self._print(quip.seat, None, words, "dim")

    def print_claims(self) -> None:
        self._conversation.go_on()
        for claim in self._conversation.claims[self._printed :]:
            target = None if self._talk.kinds[claim.kind].about else claim.target
            self._print(claim.seat, target, self._words(claim), "italic")
        self._printed = len(self._conversation.claims)

    def ask(self, seat: int) -> None:
        """Lets the person make a claim. The answers to a question that was put to him come first."""
        talk, say, menu = self._talk, self._screen.say, Menu(self._screen, {})
        others = [other for other in self._game.still_in if other != seat]
        last = next((it for it in self._conversation.claims[::-1] if seat in (it.seat, it.target)), None)
        floor = talk.floor_to_answer(last, 0) if last and last.target == seat else None
        claims = [*(floor.options if floor else ())]
        for name, kind in talk.kinds.items():
            if not kind.only_answers:
                claims += [Claim(seat, name, None, value) for value in kind.values or [None]]
        picked = menu.pick(say("terminal-claim"), [Entry(self._words(it), self._to(it)) for it in claims], back=True)
        if picked is None:
            return
        claim = claims[picked]
        if claim.target is None and talk.kinds[claim.kind].aimed:
            names = [Entry(self._voice.names[other]) for other in others]
            if (picked := menu.pick(say("terminal-claim.whom"), names, back=True)) is None:
                return
            claim = Claim(seat, claim.kind, others[picked], claim.value)
        try:
            self._conversation.say(claim)
        except ValueError:
            self._screen.line((say("terminal-claim.gone"), "red"))
        self.print_claims()

    def _to(self, claim: Claim) -> str:
        return "" if claim.target is None else self._voice.names[claim.target]

    def _words(self, claim: Claim) -> str:
        say, id = self._screen.say, f"{self._game.name}-claim-{claim.kind}"
        if claim.target is None and self._talk.kinds[claim.kind].about:
            return say(f"{id}.label")
        return say(id, name=self._to(claim), **self._voice.variables({"value": claim.value or 0}))

    def _print(self, seat: int, target: int | None, words: str, style: str) -> None:
        who = self._voice.variables({"seat": seat} | ({} if target is None else {"target": target}))
        said = self._screen.say("terminal-said" if target is None else "terminal-said.to", words=words, **who)
        self._screen.line((said, style), margin=" " * MARGIN)
