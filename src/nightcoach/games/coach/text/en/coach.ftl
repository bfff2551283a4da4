## Sides

coach-side-order = The Order
    .short = Order
    .within = the Order
    .does = Wins by gathering { $game_relics_needed } Keys among its members.
coach-side-brotherhood = The Brotherhood
    .short = Brotherhood
    .within = the Brotherhood
    .does = Wins by gathering { $game_relics_needed } Goblets among its members.
coach-drink-worth = { $game_drink ->
        [1] one relic
       *[other] { $game_drink } relics
    }
coach-drink = Drink of Power
    .does = If your side is the smaller one, it counts as { coach-drink-worth } when you declare. It is not an item and never changes hands.

## Items. `.within` is the name inside a sentence, and `.short` the one that fits on a small card.

coach-item-key = Key
    .within = a Key
    .several = { $count } Keys
    .does = The Order's relic. The Order needs { $game_relics_needed }.
coach-item-goblet = Goblet
    .within = a Goblet
    .several = { $count } Goblets
    .does = The Brotherhood's relic. The Brotherhood needs { $game_relics_needed }.
coach-item-key_bag = Key Bag
    .short = Key Bag
    .within = the Key Bag
    .does = Trade it away to draw from the pile. It becomes a Key when the pile runs out. A bag cannot be traded for a bag.
coach-item-goblet_bag = Goblet Bag
    .short = Goblet Bag
    .within = the Goblet Bag
    .does = Trade it away to draw from the pile. It becomes a Goblet when the pile runs out. A bag cannot be traded for a bag.
coach-item-bag = Secret Bag
    .within = a Secret Bag
    .does = One of the bags; the table is not told which. Whoever trades it away draws from the pile.
coach-item-monocle = Monocle
    .within = the Monocle
    .does = Trade it away to see your partner's side.
coach-item-privilege = Privilege
    .within = the Privilege
    .does = Trade it away to see your partner's hand.
coach-item-pearl = Black Pearl
    .within = the Black Pearl
    .does = Nobody can refuse it in a trade. While you hold it, you cannot declare.
coach-item-dagger = Dagger
    .within = the Dagger
    .does = Use it for +{ $bonus } when you are the attacker.
coach-item-gloves = Gloves
    .within = the Gloves
    .does = Use them for +{ $bonus } when you are the defender.
coach-item-knives = Throwing Knives
    .short = Knives
    .within = the Throwing Knives
    .does = Use them for +{ $bonus } when you back someone else's attack.
coach-item-whip = Whip
    .within = the Whip
    .does = Use it for +{ $bonus } when you back someone else's defense.
coach-item-ring = Poison Ring
    .within = the Poison Ring
    .does = Use it as the attacker or the defender, and a tie is your win.
coach-item-mirror = Broken Mirror
    .short = Mirror
    .within = the Broken Mirror
    .does = Nobody can refuse it in a trade, and neither card of that trade has any effect.
coach-item-sextant = Sextant
    .within = the Sextant
    .does = Trade it away and pick a direction: everyone passes one item that way.
coach-item-coat = Coat
    .within = the Coat
    .does = Trade it away to change your profession for one of the spares.
coach-item-tome = Tome
    .within = the Tome
    .does = Trade it away to swap professions with your partner. Both are then face down and ready to use.
coach-item-loge = Lodge Signet
    .short = Signet
    .within = the Lodge Signet
    .does = With this and any { $relics } relics in your own hand, you can declare and win alone.

## Professions

coach-profession-diplomat = Diplomat
    .within = the Diplomat
    .does = Once, as your turn: demand an item from a player. If they have it they must trade it; if not, you see their hand.
coach-profession-clairvoyant = Clairvoyant
    .within = the Clairvoyant
    .does = Once, before you act on your turn: look through the pile and choose { coach-stacked }.
coach-profession-priest = Priest
    .within = the Priest
    .does = Once: stop another player's attack before anyone takes sides.{ coach-alms }
coach-profession-duelist = Duelist
    .within = the Duelist
    .does = Once, as the attacker or the defender: all support counts for nothing, and you get +{ $bonus }.
coach-profession-poisoner = Poisoner
    .within = the Poisoner
    .does = Once, in a fight between two other players: name the winner.
coach-profession-doctor = Doctor
    .within = the Doctor
    .does = Once, when a fight's result is known: nobody gets anything from it.
coach-profession-hypnotist = Hypnotist
    .within = the Hypnotist
    .does = Whenever you attack: shut one other player out of the fight, just after they have spoken.
coach-profession-thug = Thug
    .within = the Thug
    .does = Whenever you are the attacker: use it for +{ $bonus }.
coach-profession-grandmaster = Grandmaster
    .short = Grand{ "\u00AD" }master
    .within = the Grandmaster
    .does = Whenever you are the defender: use it for +{ $bonus }.
coach-profession-bodyguard = Bodyguard
    .within = the Bodyguard
    .does = Whenever you back someone in a fight: use it to give them +{ $bonus }.

# What the numbers of the Clairvoyant and the Priest come to.
coach-stacked = { $clairvoyant_cards ->
        [1] its top card
       *[other] its top { $clairvoyant_cards } cards
    }
coach-alms = { $priest_price ->
        [0] { "" }
        [1] { " " }An attacker with two or more items gives you one.
       *[other] { " " }The attacker gives you { $priest_price } items, but always keeps one.
    }

## Options

coach-option-basic = Basic game
    .does = For a first game: leaves out the Broken Mirror, Sextant, Coat, Tome and Lodge Signet.
coach-option-smuggling = Smuggling
    .does = After a trade you may keep quiet about the card you gave, and do without its effect.
coach-option-fortune_telling = Fortune-Telling
    .does = You can also win by naming the opponents who hold { $game_relics_needed } of their relics.
coach-option-bags_count_early = Bags count early
    .does = A bag counts as its relic even before the pile runs out, except for winning alone.
coach-option-late_hypnotist = Late Hypnotist
    .does = For quicker fights: the Hypnotist is asked once, after everyone has taken sides.
coach-option-first = Who starts
    .does = By custom, whoever has travelled farthest. If nobody is named, it is left to chance.
coach-option-max_turns = Turn limit
    .does = For simulations: after this many turns the game stops with no winner.
