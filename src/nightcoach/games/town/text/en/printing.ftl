town-print-back-card = Townsfolk
town-print-back-mayor = Mayor
town-print-back-event = Event
town-print-compulsory = Compulsory event
town-print-optional = Optional event
town-print-lasting = Lasting event

## The reference card

town-print-event = Event
    .does = If you play with them, turn one up.
town-print-exchange = Exchanges
    .does = You may ask each player once. Both lay two cards face down. They may challenge yours, then you theirs. If nobody is caught, swap.
town-print-investigate = Investigations
    .does = Play one to show a random card of a hand, unless a Defense cancels it. Only one a turn takes effect on each player.
town-print-draw = Draw
    .does = Draw { $game_draw }, then discard down to { $game_hand_limit }, but never a Vampire.
town-print-start = Start with { CARDS($game_first_hand) } and { $game_reputation } reputation, or what your mayor says.

town-print-prices = What it costs
town-print-refusal = Refusing an exchange
    .does = { $game_refusal } reputation.
town-print-mistake = A wrong challenge
    .does = { $game_failed_challenge } reputation.
town-print-caught = Being caught by a challenge
    .does = For each Vampire, { CARDS($game_caught) } or { $game_caught } reputation, in any mix. Both take their cards back.
town-print-exposed = An investigation finds a Vampire
    .does = Its holder loses { $game_exposed } reputation, and keeps it.
town-print-out = You are out at 0 reputation, or when Vampires alone keep you over your hand limit. The last one left wins.

## The key to ordinary playing cards

town-print-key = With playing cards
    .does = Take cards of any rank from { $decks ->
        [one] one deck
       *[other] { $decks } decks with the same back
    }. Count reputation with coins.
town-print-suit-vampire = Diamonds: { $vampire_count }. Slip them to a neighbour.
town-print-suit-villager = Hearts: { $villager_count }. Harmless.
town-print-suit-defense = Clubs: { $defense_count }. Cancels an investigation of you.
town-print-suit-investigation = Spades: { $investigation_count }. Shows a random card of another player's hand.
