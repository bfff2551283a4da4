"""Games between bots, and set positions, for the tests of Coach's bots."""

import nightcoach

VARIANTS = [
    {},
    {"basic": True},
    {"smuggling": True},
    {"fortune_telling": True},
    {"bags_count_early": True},
    {"late_hypnotist": True},
]
REASONS = (
    "wait", "declare", "declare_alone", "foretell", "name", "name-nobody", "attack-to-inspect", "attack-to-rob",
    "attack-to-draw", "diplomat", "demand", "clairvoyant", "stack", "offer", "offer-relic", "offer-bag",
    "offer-monocle", "offer-privilege", "offer-profession", "offer-pearl", "offer-mirror", "accept", "return-relic",
    "refuse", "announce", "smuggle", "gift", "part-with", "direction", "profession", "support", "oppose", "abstain",
    "priest", "doctor", "keep-profession", "hypnotize", "keep-hypnotist", "power", "duel", "poison", "winning-already",
    "tie", "keep-cards", "inspect", "rob", "look", "take-ours", "take-theirs", "take", "guess",
    "guess-pass", "offer-effect", "offer-friend", "hold-back",
)  # fmt: skip
"""Every reason that an idea may give."""


def table(level, players, seed=0):
    return [nightcoach.make_bot(level, seed=100 * seed + seat) for seat in range(players)]


def position(hands, options=None, **changes):
    """Even seats are of the Order, and seat 0 is to move."""
    players = len(hands)
    plain = ["thug", "grandmaster", "bodyguard", "duelist", "hypnotist", "poisoner", "clairvoyant", "diplomat"]
    given = {"sides": (["order", "brotherhood"] * 5)[:players], "professions": plain[:players], "hands": hands}
    return nightcoach.new_game("coach", seed=0, options=options, position=given | changes)


def answer(game, *choices):
    """Gives these answers in order, and passes for whoever is asked in between and cannot give the next one."""
    for choice in choices:
        while not (able := [prompt.seat for prompt in game.prompts if choice in prompt.choices]):
            game.answer(game.prompts[0].seat, ("pass",))
        game.answer(able[0], choice)


def pass_until(game, seat, kind):
    while not any((prompt.seat, prompt.kind) == (seat, kind) for prompt in game.prompts):
        prompt = game.prompts[0]
        game.answer(prompt.seat, ("abstain",) if prompt.kind == "support" else ("pass",))
    return game.observe(seat)


def pass_rounds(game, rounds=3):
    """By default, until the bots have stopped hiding their sides."""
    for _ in range(rounds * game.players):
        game.answer(game.prompts[0].seat, ("pass",))
