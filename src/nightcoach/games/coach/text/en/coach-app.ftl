## The table

coach-app-status = Turn { $turn } · { $name }
    .mine = Turn { $turn } · yours
coach-back = Pile
    .does = Draw from it by trading a bag away, or by an attack that ends in a tie. Once it runs out, every bag becomes a Key or a Goblet.
coach-app-items = { $count } { $count ->
        [one] item
       *[other] items
    }
coach-app-stance-attacker = shows a sword
coach-app-stance-defender = shows a shield
coach-app-stance-abstain = stays out
coach-app-stance-hypnotized = hypnotized
coach-app-strength-attacker = Swords for { $name }:
coach-app-strength-defender = Shields for { $name }:
coach-app-goals = Find your allies, and gather
    .order = { $needed } Keys
    .brotherhood = { $needed } Goblets
coach-app-party-attacker = Attack
coach-app-party-defender = Defense
coach-app-deed-passed = { $Seat } passed
coach-app-deed-used = { $Seat } stepped forward
coach-app-deed-claimed = { $Seat } stood up to declare!
coach-app-deed-fight = { $state ->
        [priest] A fight! Will a Priest stop it?
        [support] Taking sides
        [hypnotist] Taking sides
        [powers] Items and professions
        [stopped_by_priest] The Priest stopped the fight
        [stopped_by_doctor] The Doctor cancelled the spoils
        [tie] A tie
        [won] { $Winner } won
       *[on] A fight!
    }
coach-app-deed-trade = { $state ->
        [offered] { $Seat } made { $target } an offer
        [offered_in_vain] { $Target } refused
        [demanded] { $Seat } demanded this of { $target }
        [demanded_in_vain] { $Target } did not have it
       *[traded] { $Seat } traded with { $target }
    }
coach-app-waiting = { $kind ->
        [turn] { $name } is deciding what to do
        [stack] { $name } is stacking the pile
        [gift] { $name } must give an item away
        [reply] { $name } is weighing the offer
        [announce] { $name } may announce a card
        [direction] { $name } is turning the Sextant
        [sextant] Everyone is picking an item to pass
        [profession] { $name } is picking a new profession
        [demand] { $name } is about to make a demand
        [price] { $name } is picking what to give
        [priest] Does a Priest step in?
        [alms] { $name } owes the Priest an item
        [support] { $name } is taking a side
        [hypnotist] Is { $name } the Hypnotist?
        [powers] Does anyone use a card?
        [doctor] Does a Doctor step in?
        [spoils] { $name } is picking a reward
        [take] { $name } is taking an item
        [hand_back] { $name } is handing an item back
        [name] { $name } is about to name names
        [foretell] { $name } is about to name names
       *[other] Waiting for { $name }
    }
coach-app-meanwhile = Tap a card to read it, or a player to see what you know.
coach-app-answered = You have answered. The others are still deciding.
coach-app-hypnotized = You are hypnotized, and can do nothing more in this fight.

## Making an answer

coach-app-back = Back
coach-app-declare = Declare
coach-app-profession = Profession
coach-app-attack = Attack
coach-app-trade = Trade
coach-app-use-now = Use it now
coach-app-attack-whom = Whom do you attack?
    .text = Tap a player. The winner sees the loser's side and profession, or takes an item.
coach-app-offer-what = Which item do you offer?
    .text = Tap a card in your hand, and then a player.
coach-app-offer-whom = Now tap who gets the offer
coach-app-gift-whom = Now tap who gets it
coach-app-demand-next = Next: from whom?
coach-app-demand-whom = Now tap whom you ask for it
coach-app-card-does = { $name }: { $does }
coach-app-picked-covered = Hold your cards to see what you picked.
coach-app-tap-to-read = Tap a card to pick it and read what it does.
coach-app-show-cards = Show the cards
coach-app-mine-goes-to = yours goes to { $name }
coach-app-sextant-to = Yours goes to { $name }, and you get one from your other neighbor. Everyone picks at once.
coach-app-forced-reply = You had no choice: the Black Pearl and the Broken Mirror cannot be refused, and a bag cannot be given for a bag.
coach-app-forced-sextant = You had only one kind of item to pass on.
coach-app-forced-take = There was only one kind of item to take.
coach-app-note-announce = and use its effect
coach-app-note-pass = no effect
coach-app-note-inspect = see side and profession
coach-app-note-rob = see the hand, take one
coach-app-tap-card = Tap one of your items
    .reply = Tap a card to accept
coach-app-tap-player = Tap a player
coach-app-pick-card = First tap a card in your hand.
coach-app-pick-cards = { $count ->
        [one] First tap a card.
       *[other] First tap { $count } cards, the top one first.
    }
coach-app-pick-player = First tap a player.

## A fight

coach-app-use = Use…
coach-app-abstain = Stay out
coach-app-later = Later
coach-app-undo = Undo
coach-app-no-hypnosis = No hypnosis
coach-app-nothing-more = Nothing more
coach-app-priest-or-side = Only the Priest can stop it. Pick your side now, which passes here too, or decide later.
coach-app-side-ahead = You can pick your side now. Nobody sees it until it is your turn to speak.
coach-app-will-say = Next: { $stance }.
coach-app-quiet = You pass for the rest of this fight, unless you undo it.
    .offer = “Nothing more” passes for the rest of this fight.
coach-app-can-use = You can use: { $cards }. Tap the card or “Use…”, or pass.
coach-app-nothing-to-use = You have nothing to use just now. Everyone is asked, so that nobody can tell who has.
coach-app-always = Always use: { $card }
    .short = Always use
    .does = Now, and in every fight that allows it. Undo it on your own page of the notebook.
    .undo = You won't be asked again. To undo this, tap your own face.
coach-app-never = Don't ask about the { $card }
    .short = Stop asking
coach-app-standing = For this game
coach-app-ask-again = Ask me again

## Why not

coach-app-why-covered = Not now. Hold your cards and tap again to see why.
coach-app-why-myself = That is you. Pick another player.
coach-app-why-full = { $name } is at the hand limit, and cannot be given an item.
coach-app-why-spent = Your profession is spent: it works only once.
coach-app-why-no-pile = The pile is empty, so there is nothing to stack.
coach-app-why-not-on-turn = Your profession works in fights. { $does }
coach-app-why-bag-for-bag = A bag cannot be given for a bag.
coach-app-why-unrefusable = The Black Pearl and the Broken Mirror cannot be refused.
coach-app-why-no-effect = The card you gave has no effect in this trade.
coach-app-why-no-use-yet = Not just now. You will be asked when a card could be used.
coach-app-why-side-now = It is your turn to take a side, or to stay out.
coach-app-why-not-asked = You are not being asked just now.
coach-app-why-no-plan = You have answered nothing ahead.
coach-app-why-pearl = You hold the Black Pearl, so you cannot declare.
coach-app-why-no-relic = To declare, you must hold { $relic } yourself.
coach-app-why-not-alone = To win alone, you need { $needed } relics in your own hand.
coach-app-why-enough-names = You can name at most { $count } players. Tap one of them to drop that name.
coach-app-why-enough-cards = You have picked { $count } cards. Tap one of them to put it back.

## Declaring

coach-app-claims = How do you end the game?
coach-app-review = { $count ->
        [0] Check my claim
       *[other] Check my claim ({ $count })
    }
coach-app-claim = What you are claiming
coach-app-relics = { $relic ->
        [key] Keys
       *[goblet] Goblets
    }
coach-app-claim-declare = { $count ->
        [0] You hold { $needed } { coach-app-relics } for { $side } all by yourself.
       *[other] Everyone below is of { $side } and holds { coach-app-relics }: { $needed } or more in all.
    }
coach-app-claim-foretell = Everyone below is of { $side } and holds { coach-app-relics }: { $needed } or more in all.
coach-app-claim-drink = { $counts ->
        [true] Your side is the smaller one, so your Drink counts as { coach-drink-worth }.
        [false] Your side is the larger one, so your Drink does not count.
       *[perhaps] If your side is the smaller one, your Drink counts as { coach-drink-worth }.
    }
coach-app-claim-doomed = As it stands, this claim is certain to fail.
coach-app-bag-later = { $relic ->
        [key] The Key Bag counts as a Key
       *[goblet] The Goblet Bag counts as a Goblet
    } once the pile is empty: { $count ->
        [one] one card is
       *[other] { $count } cards are
    } left.
coach-app-claim-tally = You are sure of { $count }, and it takes { $needed }.{ $unseen ->
        [0] { "" }
        [one] { " " }But you don't know one player's side.
       *[other] { " " }But you don't know { $unseen } players' sides.
    }
coach-app-claim-side-seen = Of { $side }: { $since }
coach-app-claim-side-unseen = You have not seen this player's side
coach-app-relic-count = { $count ->
        [0] no { coach-app-relics }
        [one]
            { $relic ->
                [key] one Key
               *[goblet] one Goblet
            }
       *[other] { $count } { coach-app-relics }
    }
coach-app-claim-relics = { $state ->
        [mine] You hold { coach-app-relic-count }
        [still] Holds { coach-app-relic-count } for certain
        [bag] Holds a bag, but you don't know which
        [opened] Holds a Key or a Goblet that was a bag, but you don't know which
        [moved] Held { coach-app-relic-count } in turn { $turn } that may have moved
       *[unseen] You know of no { coach-app-relics } in this hand
    }
coach-app-claim-begins = Once you stand up, it cannot be taken back: you name your players, and the game ends.
coach-app-claim-ends = This ends the game. If any of it is wrong, the other side wins.

## The notebook

coach-app-only-you = For your eyes only
coach-app-ally = On your side!
coach-app-opponent = On the other side.
coach-app-seen = Got it
coach-app-noted = It is in your notebook now.
coach-app-remember-it = Remember it: this table plays from memory.
coach-app-side = Side
coach-app-unseen = Not seen
coach-app-from-memory = Hidden
coach-app-face-up = face up
coach-app-noted-when = { $state ->
        [deduced] by elimination
        [moved] { $turn ->
            [0] there at the deal, may have moved
           *[other] there in turn { $turn }, may have moved
        }
       *[still] { $turn ->
            [0] known since the deal
           *[other] { $state ->
                [seen] seen in turn { $turn }
               *[still] noted in turn { $turn }, still there
            }
        }
    }
coach-app-or = or
coach-app-notebook-coming = Opening your notebook…
coach-app-notebook-retry = Try again
coach-app-backed = Backed
coach-app-opposed = Sided against
coach-app-attacked = Attacked
coach-app-traded = Traded with
coach-app-grid = What each player on the left did to those above
coach-app-in-pile = In the pile ({ $count } left)
coach-app-on-top = You put on top, in this order: { $cards }.
coach-app-spares = Spare professions
coach-app-heap-sure = Still there
coach-app-heap-moved = Were there, and may have been taken since
coach-app-mark-order = Order?
coach-app-mark-brotherhood = Brotherhood?
coach-app-mark-key = Has a Key?
coach-app-mark-goblet = Has a Goblet?

## The end and the replay

coach-app-end-declared = declared
coach-app-end-won = won
coach-app-end-lost = lost
coach-app-end-named = named
coach-app-end-wrong-side = named, wrong side
coach-app-end-empty-handed = named, no relic
coach-app-end-pile = Left in the pile
coach-app-end-truncated = The turn limit was reached before anyone declared.
coach-app-in-truth = in truth: { $side }
coach-app-beliefs-key = The bar is the chance of each side. Under it: the chance of holding a Key or a Goblet, and the likeliest profession.

## The guided game

coach-app-guide-sides = Two secret societies share this coach. You are of the Order, and so is one other passenger. You don't know who.
coach-app-guide-goal = The Order wins with three Keys between its members; the Brotherhood wants three Goblets. You have one Key.
coach-app-guide-offer = First, find your ally. Trade the Monocle away and you see your partner's side. Tap it, then the Widow, and offer it.
coach-app-guide-notebook = The Widow is your ally! The sun under her name reminds you. Tap any player to see all that you have learned.
coach-app-guide-support = The Captain attacks her. In a fight everyone may add one sword or one shield. Show your shield.
coach-app-guide-whip = Two against two. But you got the Whip in that trade, and it helps a defender whom you back. Tap it and use it.
coach-app-guide-story = She won, and looked at the Captain's side. Missed something? The whole story is behind the lines below.
coach-app-guide-signal = The Widow offers you a Key: a way to say “I have one”. It counts in either hand, so refuse. Your notebook will remember.
coach-app-guide-bag = The other two traded a bag, which draws a card. When the pile is gone, the bags become a Key and a Goblet.
coach-app-guide-attack = One Key to go. The Scholar sided against your ally, and may have it. Tap Attack, then the Scholar.
coach-app-guide-thug = Two against two again, and a tie only draws you a card. Your profession, the Thug, adds one to your attack. Tap it and use it.
coach-app-guide-rob = You won! You may learn who the loser is, or take an item. You want that Key: rob.
coach-app-guide-take = There it is. Take the Key.
coach-app-guide-count = Your two Keys and the Widow's one make three. But a wrong declaration hands the game to the other side, so be sure.
coach-app-guide-declare = Tap Declare, then the Widow. Check your claim against what you have seen, and declare victory.
coach-app-guide-name = Name only the Widow, and check your claim again.
