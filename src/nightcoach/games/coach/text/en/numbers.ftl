# What each number means: the rulebook's own, then those of cards.

coach-number-game-first_hand = Items in the first hand
coach-number-game-extra_cards_at_3 = More items in the first hand, at three players
coach-number-game-hand_limit = Hand limit
coach-number-game-extra_room_at_3 = Added to the hand limit at three players
coach-number-game-extra_room_at_4 = Added to the hand limit at four players
coach-number-game-attacker_strength = The attacker's own strength
coach-number-game-defender_strength = The defender's own strength
coach-number-game-support = What each supporter adds
coach-number-game-relics_needed = Relics that a side needs
coach-number-game-drink = Relics that the Drink of Power counts as
coach-number-game-points_declared_with_all = Points for a declarer who holds enough relics alone
coach-number-game-points_declared = Points for any other declarer who is right
coach-number-game-points_ally_with_relic = Points for an ally who holds a relic
coach-number-game-points_ally = Points for any other ally
coach-number-game-points_enemy_erred = Points for each winner when the other side's claim fails
coach-number-count = How many there are
coach-number-bonus = What it adds in a fight
coach-number-relics = Relics that it takes to win alone
coach-number-points = Points for winning alone
coach-number-cards = Items put on top of the pile
coach-number-price = Items that the attacker hands over

# The ready house sets.

coach-house-balanced = Balanced
    .does = Our own number, not the printed game's. At an odd table, the Drink of Power counts as two relics.
