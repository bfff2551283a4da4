"""The professions that act in a fight."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, cast

from nightcoach.kernel.cards import Name, Number
from nightcoach.kernel.prompts import PASS, Choice, Prompt, PromptKind, Seat
from nightcoach.kernel.rules import Scene

from ..cards import PARTIES, SUPPORTERS, Party, Role
from ..events import Hypnotized, Moved, Poisoned, Used
from ..hooks import ONCE, Idea, Profession, Steps
from ..moves import keep_to_limit, ways_to
from ..state import Coach, Fight

if TYPE_CHECKING:
    from ..bots.memory import Memory
    from ..bots.situation import Situation

KEEP = Idea(ONCE, PASS, "keep-profession")


class Priest(Profession):
    rule = "C20"
    once = True
    price = Number(1, 0, 3)
    """How many items the attacker hands him. He always keeps one."""
    prompts = {
        "priest": PromptKind(window=True, beat=True, about=("view.fight",)),
        "alms": PromptKind(about=("used",)),
    }

    def stops_fight(self, coach: Coach, fight: Fight) -> Scene[bool]:
        attacker = fight.attacker
        priest = yield from self.steps_in(coach, left_out=attacker)
        if priest is None:
            return False
        for _ in range(min(self.price, len(coach.hands[attacker]) - 1)):
            _, item = yield Prompt(attacker, "alms", ways_to("give", coach.hands[attacker]))
            coach.confide(Moved(attacker, priest, self.id), (attacker, priest), item=item)
            yield from keep_to_limit(coach, priest)
        return True

    value = 0.35

    def ideas(self, now: Situation) -> Iterable[Idea]:
        if now.kind == "alms":
            return now.parting(now.latest(Used).seat)
        attacker, defender = now.fight.attacker, now.fight.defender
        if (gap := now.ally[defender] - now.ally[attacker]) < 0:
            return (KEEP,)
        odds = now.odds_of_fight
        saved = gap * 1.3 * (odds.win * now.at_stake(defender) - odds.loss * now.at_stake(attacker))
        alms = 0.4 * (1 - now.ally[attacker]) * min(self.price, now.view.hand_sizes[attacker] - 1)
        return Idea(saved + alms, ("use", self.id), "priest", attacker), KEEP

    def rescue(self, memory: Memory, seat: Seat) -> tuple[Seat, Seat] | None:
        attacker, defender = memory.fight
        return None if seat == defender else (defender, attacker)


class Duelist(Profession):
    rule = "C23"
    once = voids_support = True
    used_as = PARTIES
    bonus = Number(+1, 0, 4)

    value = 0.45

    def edge(self, role: Role) -> float:
        return 0.4 * max(self.bonus, 0.5) if role in self.used_as else 0

    def fight_idea(self, now: Situation, choice: Choice) -> Idea | None:
        if now.lead_alone() <= max(now.lead, -1) or now.lead_to_come > 0.7:
            return None
        return Idea(min(0.3, now.swing() - ONCE), choice, "duel")


class Poisoner(Profession):
    rule = "C23"
    once = True
    choices = {"poison": ("party",)}
    events = (Poisoned,)

    def fight_choices(self, role: Role) -> tuple[Choice, ...]:
        return () if role in PARTIES else tuple([("poison", party) for party in PARTIES])

    def use(self, coach: Coach, fight: Fight, seat: Seat, choice: Choice) -> Steps:
        party = cast(Party, choice[1])
        coach.tell(Poisoned(seat, party, fight.seat_of(party)))
        return ()

    def verdict(self, fight: Fight, choice: Choice) -> tuple[Seat, Name]:
        return fight.seat_of(cast(Party, choice[1])), "poison"

    value = 0.55

    def fight_idea(self, now: Situation, choice: Choice) -> Idea | None:
        if choice[1] != now.party or now.lead_to_come > 0.7:
            return None
        return Idea(
            now.swing() * (1 if now.lead_to_come < -0.5 else 0.6) - ONCE, choice, "poison", now.seat_of(now.party)
        )

    def read(self, memory: Memory, event: Poisoned) -> None:
        memory.professions.saw_all(event.seat, [self.id])


class Doctor(Profession):
    rule = "C25"
    once = True
    prompts = {"doctor": PromptKind(window=True, beat=True, about=("fight_decided",))}

    def cancels_spoils(self, coach: Coach, fight: Fight) -> Scene[bool]:
        return (yield from self.steps_in(coach, left_out=fight.hypnotized)) is not None

    value = 0.3

    def ideas(self, now: Situation) -> Iterable[Idea]:
        outcome = now.fight.outcome
        gainer = now.seat_of("defender" if outcome == "defender" else "attacker")
        loser = now.opponent_of(gainer)
        if outcome == "tie":
            saved = (1 - 2 * now.ally[gainer]) * now.a_draw
        else:
            saved = (now.ally[loser] - now.ally[gainer]) * now.at_stake(loser)
        return Idea(saved, ("use", self.id), "doctor", gainer), KEEP

    def rescue(self, memory: Memory, seat: Seat) -> tuple[Seat, Seat] | None:
        winner = memory.fight[0] if memory.winner is None else memory.winner
        return None if seat in memory.fight else (sum(memory.fight) - winner, winner)


class Hypnotist(Profession):
    rule = "C22"
    prompts = {"hypnotist": PromptKind(beat=True)}
    choices = {"hypnotize": ("to",)}
    events = (Hypnotized,)

    def has(self, hook: str) -> bool:
        idle = "after_support" if self.ruleset.options.late_hypnotist else "after_all_support"
        return hook != idle and super().has(hook)

    def after_support(self, coach: Coach, fight: Fight, seat: Seat | None) -> Steps:
        """The attacker is asked if he could be the Hypnotist, for all that the table knows."""
        face_up = coach.face_up
        shown = face_up[fight.attacker]
        if fight.hypnotized is not None or (shown != self.id if shown else self.id in face_up):
            return ()
        return self._hypnotize(coach, fight, seat)

    def after_all_support(self, coach: Coach, fight: Fight) -> Steps:
        return self.after_support(coach, fight, None)

    def _hypnotize(self, coach: Coach, fight: Fight, speaker: Seat | None) -> Scene[None]:
        """With no speaker, he may name any who has spoken."""
        attacker = fight.attacker
        choices: tuple[Choice, ...] = (PASS,)
        if coach.professions[attacker] == self.id:
            among = [seat for seat, stance in enumerate(fight.stances) if stance] if speaker is None else [speaker]
            choices += tuple([("hypnotize", seat) for seat in among])
        choice = yield Prompt(attacker, "hypnotist", choices)
        if choice != PASS:
            coach.tell(Hypnotized(attacker, choice[1]))

    value = 0.45

    def edge(self, role: Role) -> float:
        return 0.9 * self.ruleset.support if role == "attacker" else 0

    def ideas(self, now: Situation) -> Iterator[Idea]:
        yield Idea(0, PASS, "keep-hypnotist")
        for choice in now.choices[1:]:
            seat = choice[1]
            worth = 1 - now.ally[seat] / 4 if now.fight.stances[seat] == "defender" else -1
            yield Idea(worth, choice, "hypnotize", seat)

    def read(self, memory: Memory, event: Hypnotized) -> None:
        memory.professions.saw_all(event.seat, [self.id])


class _Fighter(Profession):
    rule = "C23"
    bonus = Number(+1, 1, 4)


class Thug(_Fighter):
    used_as = ("attacker",)
    value = 0.45


class Grandmaster(_Fighter):
    used_as = ("defender",)
    value = 0.35


class Bodyguard(_Fighter):
    used_as = SUPPORTERS
    value = 0.9
