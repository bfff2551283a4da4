# What each number means: the rulebook's own, then those of cards.

town-number-game-reputation = Reputation at the start
town-number-game-first_hand = Cards in the first hand
town-number-game-refusal = Reputation lost by refusing an exchange
town-number-game-failed_challenge = Reputation lost by a wrong challenge
town-number-game-caught = Cards or reputation for each Vampire that a challenge finds
town-number-game-exposed = Reputation for each Vampire that an investigation shows
town-number-game-draw = Cards drawn in a turn
town-number-game-hand_limit = Hand limit
town-number-count = Cards in the deck
town-number-reputation = Extra reputation at the start
town-number-limit = Added to the hand limit
town-number-extra = Cards more than the usual draw
town-number-alibi = Villagers to show
town-number-events_seen = Events to choose from
town-number-raid = Investigations that a raid takes
town-number-cards = How many cards
town-number-shelter = The most cards to shelter
town-number-price = What it costs
town-number-fine = Reputation to pay instead of cards
town-number-stakes = What the penalty is multiplied by
town-number-held = The most cards in a hand that it helps
town-number-shows = Cards that an investigation shows
town-number-countdown = Cards for each player until it ends
town-number-investigations = Investigations that it takes
town-number-reward = Reputation won back

# The ready house sets.

town-house-balanced = Balanced
    .does = Our own numbers, not the printed game's. They weaken the strongest mayors and help the weakest.
# Where one card's number needs words of its own.
town-number-prophet-cards = Cards to see
town-number-piper-cards = Cards to see
town-number-constable-price = Cards to pay instead of reputation
town-number-philanthropist-cards = Cards to draw
town-number-pastor-cards = Cards from the graveyard
town-number-pastor-price = Reputation that it costs
town-number-spy-cards = Cards to look at
town-number-father-cards = Cards from the graveyard
town-number-agent-cards = The most cards to swap
town-number-bad_press-cards = Cards to discard
town-number-foundlings-cards = Cards to draw
town-number-chaos-cards = Cards that you discard
town-number-chaos-price = Cards that your partner pays
town-number-life_debt-cards = Cards from the graveyard
town-number-unrest-cards = Cards to play
town-number-split_up-cards = Cards to peek at
town-number-harvest-price = Cards to pay with no Villager
