"""The games that a host offers, and what the app must know of each before there is a table."""

from contextlib import suppress

from msgspec.structs import asdict

from nightcoach.bots.talk import talk_of
from nightcoach.host.protocol import GameInfo
from nightcoach.kernel.cards import numbers_of
from nightcoach.kernel.registry import Unavailable, manifest_of, names, rules_of
from nightcoach.kernel.ruleset import packs_for
from nightcoach.review import can_review
from nightcoach.tables.seating import MAX_SEATS


def game_infos() -> tuple[GameInfo, ...]:
    """Without those that are broken, or need more seats than a table has."""
    infos = []
    for game in names("game"):
        with suppress(Unavailable):
            infos.append(_info(game))
    return tuple(info for info in infos if info.min_players <= info.max_players)


def _info(game: str) -> GameInfo:
    manifest, rules, talk = manifest_of(game), rules_of(game), talk_of(game)
    return GameInfo(
        id=game,
        min_players=rules.players[0],
        max_players=min(rules.players[-1], MAX_SEATS),
        options=asdict(rules.options()),
        packs=tuple(packs_for(game)),
        bots=manifest.bots is not None,
        levels=bool(manifest.bots or manifest.resampling),
        guide=manifest.built_in,
        claims=dict(talk.kinds) if talk else {},
        house=bool(numbers_of(rules.ruleset) or rules.cards),
        printed=bool(rules.cards) and not manifest.published,
        review=can_review(game),
    )
