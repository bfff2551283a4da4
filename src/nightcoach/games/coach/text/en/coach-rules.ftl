# Each line of a `.text` is a paragraph, and each line of `.rulings` is one ruling.

coach-chapter-idea = The idea
    .text =
        Three to ten travellers are riding through the night to Devil's Castle. Each belongs to one of two secret societies, the Order or the Brotherhood, and nobody knows who is who.
        The Order is after { $game_relics_needed } Keys and the Brotherhood after { $game_relics_needed } Goblets. These are the relics. Trade with the others, pick fights and watch who backs whom, until you know who your allies are and what they carry.
        When you believe that your side holds { $game_relics_needed } of its relics, declare. If you are right, your whole side wins. If you are wrong, the other side does.
coach-chapter-setup = Setting out
    .text = You start with a side, a profession and { $game_first_hand ->
        [1] an item
       *[other] { $game_first_hand } items
    }, and they are all your secret.
coach-chapter-turn = Your turn
    .text = One turn, one action. Early on, trade and fight to find out who your friends are.
coach-chapter-trade = Trading
    .text = A trade is one item for one item, face down. It moves relics around, and it is a way to send a message.
coach-chapter-fight = Fighting
    .text = Nobody gets hurt. The winner learns a secret or takes an item, and everyone learns who stood by whom.
coach-chapter-victory = Winning
    .text = The game ends only when somebody dares to end it.
coach-chapter-tournament = The tournament
    .text = For a whole evening: several games, with points.
coach-chapter-items = The items
    .text = There are { $game_items }, with { $key_count ->
        [1] one Key
       *[other] { $key_count } Keys
    } and { $goblet_count ->
        [1] one Goblet
       *[other] { $goblet_count } Goblets
    } among them. An item stays in your hand when you use it.
coach-chapter-professions = The professions
    .text = There are { $game_professions }, all different. Some work once, and the rest in every fight.
coach-chapter-options = Options
    .text = The table agrees on these before the game. All are off to begin with.

coach-rule-C1 = Characters
    .text = Everyone takes one of ten characters. It gives you a name and a face, and no advantage. In a fight it shows a sword if you are with the attacker, and a shield if you are with the defender.
coach-rule-C2 = Sides and the Drink of Power
    .text =
        Everyone is dealt a secret side, and keeps it for the whole game. With an even number of players the sides are the same size.
        With an odd number, one side is a player short and nobody knows which. To make up for that, everyone gets a Drink of Power (see C29). The Drink is not an item: you cannot trade it, and it takes no room in your hand.
coach-rule-C3 = Professions
    .text = Everyone is dealt one profession, face down. Those left over are the spares.
coach-rule-C4 = The first items
    .text =
        Everyone starts with { CARDS($game_first_hand) }. The cards dealt are the bags and as many other sealed items as are needed, picked at random. All the rest are shuffled into the pile.
        Three players start with { CARDS($game_first_hand_at_3) } each, and play without the Black Pearl. The Coat is left out when no profession is spare, which is with { $game_professions } players.
    .rulings =
        A seal is on { $game_sealed } of the items. It is not on the Broken Mirror, the Sextant, the Coat, the Tome or the Lodge Signet.
        With three players, too, the bags are always dealt, and one player may get more than one.
coach-rule-C5 = Who starts
    .text = Whoever has travelled farthest goes first. Turns then go clockwise, which is to the left.
    .rulings = If the table names nobody, a random player starts.
coach-rule-C6 = What is open and what is secret
    .text =
        Everyone can see how many cards are in each hand and in the pile, which professions are face up or spent, who does what to whom, and every card that is used or announced.
        Sides, face-down professions, hands and the pile are secret. When a card changes hands, only its giver and its receiver see it.
coach-rule-C7 = The hand limit
    .text =
        You may hold { $game_hand_limit } items: { $game_hand_limit_at_4 } in a game of four, and { $game_hand_limit_at_3 } in a game of three. If you go over the limit, you must give an item away before anything else happens. That is not a trade, and the card has no effect.
        Your hand is never empty.
    .rulings = The gift must go to a player who is under the limit, or a card could go round for ever. There is always such a player.
coach-rule-C8 = When the pile runs out
    .text = When the last card is drawn, the table is told. From then on the Key Bag is simply a Key, and the Goblet Bag a Goblet. This comes before any gift that the draw makes necessary.
    .rulings = Until then a bag is not a relic. The option “Bags count early” gives the other reading.
coach-rule-C9 = One action
    .text =
        On your turn, do one thing: offer a trade, attack, declare or pass. The Diplomat may make a demand instead.
        Whenever you use your profession it turns face up. One that works only once is then spent. Items that you use stay in your hand.
coach-rule-C10 = The Clairvoyant
    .text = If the pile has any cards, the Clairvoyant may look through it before acting, and choose { coach-stacked }{ $clairvoyant_cards ->
        [1] { "" }
       *[other] , in order
    }. The rest are shuffled beneath them. The Clairvoyant then takes the turn as usual.
coach-rule-C11 = Offering a trade
    .text =
        Offer one of your items to another player. Only they see it. They either refuse, or keep it and give you an item that they held before. Either way your turn is over.
        Your partner is asked even when they have no real choice, so the table cannot tell a forced answer from a free one.
coach-rule-C12 = What cannot be refused
    .text =
        An offer of the Black Pearl or the Broken Mirror must be accepted. And whoever made the offer must keep whatever comes back.
        A bag cannot be given for a bag. If you are offered one and hold nothing but bags, you must refuse.
coach-rule-C13 = Effects of a trade
    .text =
        The bags, the Monocle, the Privilege, the Sextant, the Coat and the Tome do something when they are traded, always for the player who gave them away. After the swap each is announced and carried out, that of the player whose turn it is first. A bag is announced only as “a bag”.
        If either card is the Broken Mirror, nothing is announced and nothing happens. To everyone else it looks like a trade of two plain cards.
    .rulings = Effects are compulsory, unless you play with Smuggling.
coach-rule-C14 = Smuggling
    .text =
        With this option, both traders are asked after every completed trade, the Diplomat's too, whether they announce the card they gave. Keep quiet, and it has no effect. You can announce only a card that would have had one.
        The player whose turn it is answers first, and that effect is over before the partner is asked.
coach-rule-C15 = The Sextant
    .text = Whoever gave the Sextant picks left or right. Everyone chooses an item at the same time, and these all move one seat that way. This is not a trade, so they have no effects. The effect of the partner's card still follows, even if that card has just moved on.
coach-rule-C16 = The Coat
    .text = Whoever gave the Coat looks at the spare professions and takes one, face down and ready to use. The old profession joins the spares.
    .rulings = You choose your new profession rather than draw it blind, and you cannot take your old one back.
coach-rule-C17 = The Tome
    .text = The two traders swap professions. Both cards are then face down and ready to use, even if they were spent.
coach-rule-C18 = The Diplomat
    .text =
        Instead of another action, the Diplomat names a player and an item: any kind that this table plays with, wherever it may be. A bag must be named as the Key Bag or the Goblet Bag, and a demand for a relic never finds a bag. Once the pile has run out there are no bags to name.
        If that player has the item, they must trade it for one that the Diplomat picks. The usual rules apply: no bag for a bag, and the cards have their effects. If they do not have it, the Diplomat alone sees their hand. The table sees which of the two happened.
    .rulings =
        The demand is made aloud, for everyone to hear.
        A Diplomat whose whole hand is one bag cannot demand a bag.
        The turn ends whether or not the item was found.
coach-rule-C19 = Attacking
    .text =
        Name another player: you are the attacker, and they are the defender. A fight goes through the steps C20 to C26 in order, and then your turn ends.
        Some steps ask several players at once. Everyone who could hold the card, for all the table knows, is asked, so being asked gives nothing away. If you have nothing to use, just pass. Nobody is told who has passed.
coach-rule-C20 = The Priest
    .text =
        Before anyone takes sides, the Priest may forbid the fight, which ends at once.{ $priest_price ->
            [0] { "" }
            [1] { " " }If the attacker holds two or more items, they choose one and hand it to the Priest.
           *[other] { " " }The attacker then hands the Priest { $priest_price } items of their own choice, one by one, but always keeps one.
        }
        Everyone whose profession is face down is asked. While the Priest is face up, this step is skipped.
    .rulings = The attacker is not asked: a Priest cannot stop their own attack.
coach-rule-C21 = Taking sides
    .text = Clockwise from the attacker's left, everyone but the defender says openly whether they back the attacker, back the defender or stay out.
coach-rule-C22 = The Hypnotist
    .text =
        An attacker who is the Hypnotist may hypnotize a player straight after that player has spoken, even one who stayed out. The hypnotized player counts as staying out, and can use no item or profession in the rest of this fight.
        Any attacker who could be the Hypnotist, for all the table knows, is asked after each answer. With the option “Late Hypnotist” the attacker is asked only once, after everyone has spoken, and may name any of them.
    .rulings = Only one player can be hypnotized in a fight.
coach-rule-C23 = Items and professions
    .text =
        Now everyone who is not hypnotized may use cards. The attacker can use the Dagger and the Thug, the defender the Gloves and the Grandmaster, and either of them the Poison Ring and the Duelist. Someone who backs the attacker can use the Throwing Knives, someone who backs the defender the Whip, and any supporter the Bodyguard.
        A card counts only if it is used in this fight, even a profession that is already face up, and each works once a fight. Every use is shown at once, and then everyone is asked again. The step ends when all have passed since the last use.
        Once the Duelist is used, supporters and their bonuses count for nothing, and the Throwing Knives, Whip and Bodyguard can no longer be used. The two fighters' own cards still count.
        The Poisoner, if not one of the two fighters, may simply name the winner. That ends this step.
    .rulings = Poison works in a duel too, and whether the Poisoner took a side or stayed out.
coach-rule-C24 = The result
    .text = Unless the Poisoner has named the winner, add up each party. The attacker counts { $game_attacker_strength }, the defender { $game_defender_strength } and each supporter { $game_support }, and each card used adds its bonus. The higher total wins. If they are equal it is a tie, unless a fighter has used the Poison Ring: then that fighter wins.{ $ring_count ->
        [0] { "" }
        [1] { "" }
       *[other] { " " }If both have used one, it stays a tie.
    }
coach-rule-C25 = The Doctor
    .text =
        Once the result is known, and before anyone sees a card, the Doctor may step in. Then there are no spoils.
        Everyone whose profession is face down and who is not hypnotized is asked, the two fighters too. This step is skipped only while the Doctor is face up.
    .rulings = The Doctor can also cancel the draw after a tie, and the spoils of a duel or of poison.
coach-rule-C26 = The spoils
    .text =
        The winner openly picks one of two rewards. Inspect: secretly see the loser's side and profession. Or rob: secretly see the loser's hand, and take one item. If that was the loser's only item, the winner must hand one back.
        After a tie, the attacker draws the top card of the pile, if there is one.
    .rulings = The card handed back may be the very one that was taken.
coach-rule-C27 = Cards that move in a fight
    .text = An item that changes hands in a fight is not traded, so it has no effect. The hand limit is checked after any card has been handed back.
coach-rule-C28 = Declaring ends the game
    .text = Right or wrong, every declaration ends the game, and then all cards are shown. Whoever holds the Black Pearl cannot declare.
    .rulings = The Black Pearl prevents foretelling too.
coach-rule-C29 = Declaring for your side
    .text =
        You need at least one of your side's relics in your own hand. Declare, and name up to { $game_relics_needed } other players.
        Your side wins if everyone you named is on your side and holds at least one of its relics, and you and they hold { $game_relics_needed } or more together. If your side is the smaller one, your own Drink of Power counts as { coach-drink-worth }; nobody else's does.
        In every other case, the other side wins. A side always wins as a whole, named or not.
    .rulings =
        The Drink alone does not let you declare: you need a real relic.
        If you have enough by yourself, you may name nobody.
coach-rule-C30 = Winning alone
    .text = If you hold the Lodge Signet and { $loge_relics } relics, Keys and Goblets in any mix, you may declare alone and be the only winner. The Drink of Power never counts for this.
    .rulings = Merely holding the Signet changes nothing: you stay on your side until you use it.
coach-rule-C31 = Fortune-Telling
    .text =
        With this option you may foretell instead of declaring: name 1 to { $game_most_foretold } players as your opponents.
        Your side wins if everyone you named is on the other side and holds at least one of that side's relics, and they hold { $game_relics_needed } or more together. No Drink counts. In every other case, the other side wins.
    .rulings = You need no relic of your own to foretell.
coach-rule-C32 = Points
    .text =
        Losers score nothing. For the winners, only relics of their own side count, and never the Drink.
        After a true declaration, the declarer scores { $game_points_declared }, or { $game_points_declared_with_all } if holding { $game_relics_needed } or more relics. Each other winner scores { $game_points_ally_with_relic } with a relic, and { $game_points_ally } without.
        With Fortune-Telling, a true declaration or foretelling scores { $game_points_declared } for whoever made it, and { $game_points_ally } for each other winner.
        After a false declaration or foretelling, each winner scores { $game_points_enemy_erred }. Winning alone scores { $loge_points }.
    .rulings = Winning alone scores { $loge_points } with Fortune-Telling too.
coach-rule-C33 = The champion
    .text = Agree on a number of games. The highest total wins. Among equals, the higher score in the last game decides.
    .rulings = If that is equal too, they share the win.
