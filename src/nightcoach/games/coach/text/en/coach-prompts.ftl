# What is asked, and what each answer will do. A `.verb` names an answer before its cards or players are picked.
# A prompt's words never depend on what the player holds: a neighbour may be looking.

coach-ask-turn = Your turn
    .text = Do one thing: trade, attack, declare or pass.
coach-choice-turn-pass = Pass
    .does = You do nothing, and your turn ends.
coach-choice-offer = Offer { $card } to { $to }
    .verb = Offer a trade
    .does = Only { $to } sees the card, and either gives you an item for it or refuses.
coach-choice-attack = Attack { $to }
    .verb = Attack
    .does = The others take sides. The winner sees the loser's side and profession, or takes an item.
coach-choice-use = Use { $card }
    .verb = Use a card
    .does = { $card_id ->
        [diplomat] You turn it face up and demand an item. That is your turn, and the Diplomat is spent.
        [clairvoyant] You turn it face up, see the pile and pick { coach-stacked }. It is then spent, and you still have your turn.
        [priest] The fight ends at once.{ coach-alms } The Priest is then spent.
        [doctor] Nobody gets anything from this fight. The Doctor is then spent.
        [duelist] You get +{ $duelist_bonus }, and no supporter counts for either party. The Duelist is then spent.
        [ring] Everyone sees it. If the fight is a tie, you win.
       *[other] { $card_does } Everyone sees it.
    }
coach-choice-declare = Declare victory
    .does = This ends the game. You name your allies: if you hold { $game_relics_needed } relics between you, your side wins. If you are wrong, the other side does.
coach-choice-declare_alone = Win alone
    .does = This ends the game. With the Lodge Signet and { $loge_relics } relics, you are the only winner.
coach-choice-foretell = Foretell
    .does = This ends the game. You name the opponents who hold { $game_relics_needed } of their relics. If you are right your side wins; if not, theirs does.

coach-ask-stack = Stack the pile
    .text = { $clairvoyant_cards ->
        [1] Choose the top card.
       *[other] Choose the top card, and then the one beneath it.
    } The rest are shuffled.
coach-choice-stack = { $second_id ->
        [none] Put { $top } on top
       *[other] Put { $top } on top, then { $second }
    }
    .verb = Stack the pile
    .does = The next card drawn will be { $top }, and only you know it.

coach-ask-gift = Give an item away
    .text = You may hold only { $hand_limit } items. Give one to a player who has room.
coach-choice-gift = Give { $card } to { $to }
    .verb = Give an item away
    .does = Only { $to } sees it. It is not a trade, so the card has no effect.

coach-ask-reply = { $Seat } offers you a trade
    .text = Give one of your items for it, or refuse if the card allows.
    .secret = You are offered { $item }. { $item_does }
coach-choice-refuse = Refuse
    .does = { $Seat } keeps the card, and the turn ends.
coach-choice-reply-give = Give { $card }
    .verb = Accept the trade
    .does = { $Seat } gets { $card }, and you get { $item }.

coach-ask-announce = Announce the card you gave?
    .text = With Smuggling, a traded card has its effect only if you announce it.
coach-choice-announce = Announce it
    .does = Everyone learns what you gave, and you carry out its effect.
coach-choice-announce-pass = Keep quiet
    .does = Nobody else learns what you gave, and it has no effect.

coach-ask-direction = Which way?
    .text = You gave the Sextant. Everyone will pass one item to the neighbour on the side that you pick.
coach-choice-direction = { $direction_id ->
        [left] To the left
       *[right] To the right
    }
    .verb = Pick a direction
    .does = { $direction_id ->
        [left] Everyone passes an item to the player whose turn comes after theirs.
       *[right] Everyone passes an item to the player whose turn comes before theirs.
    }
coach-ask-sextant = Pass an item to the { $direction_id ->
        [left] left
       *[right] right
    }
    .text = Everyone picks at the same time, and you get one from your other neighbour.
coach-choice-sextant-give = Pass { $card }
    .verb = Pass an item
    .does = Only your neighbour sees it. It is not a trade, so the card has no effect.

coach-ask-profession = Pick a new profession
    .text = You gave the Coat. Take one of the spares, face down and ready to use.
coach-choice-profession = Become { $card }
    .verb = Pick a profession
    .does = { $card_does }

coach-ask-demand = Demand an item
    .text = Name a player and an item, for everyone to hear.
coach-choice-demand = Demand { $card } from { $to }
    .verb = Demand an item
    .does = If { $to } has it, you get it for an item of your choice. If not, you see the whole hand.
coach-ask-price = What will you give for it?
    .text = { $Target } has { $item }, and must trade it for the item that you pick.
coach-choice-price-give = Give { $card }
    .verb = Give an item
    .does = { $Target } gets { $card }, and you get { $item }.

coach-ask-priest = Does a Priest step in?
    .text = { $Attacker } attacked { $defender }. Only the Priest can stop the fight; everyone else passes.
coach-choice-priest-pass = Pass
    .does = You let the fight go ahead. Nobody is told that you passed.
coach-ask-alms = Give the Priest an item
    .text = { $Seat } stopped your attack, and gets one item of your choice.
coach-choice-alms-give = Give { $card }
    .verb = Give an item
    .does = Only { $seat } sees it. It is not a trade, so the card has no effect.

coach-ask-support = Whom do you back?
    .text = { $Attacker } attacked { $defender }. Your support is worth { $game_support }, and everyone sees it.
coach-choice-support = { $party_id ->
        [attacker] Back { $attacker }
       *[defender] Back { $defender }
    }
    .verb = Take a side
    .does = { $party_id ->
        [attacker] You show a sword: +{ $game_support } for the attack.
       *[defender] You show a shield: +{ $game_support } for the defense.
    }
coach-choice-abstain = Stay out
    .does = You add nothing to either party.

coach-ask-hypnotist = Hypnotize someone?
    .text = If you are the Hypnotist, you may shut one player out of this fight. If not, pass.
coach-choice-hypnotize = Hypnotize { $to }
    .verb = Hypnotize
    .does = Everyone sees that you are the Hypnotist. { $To } counts as staying out, and can use no card in this fight.
coach-choice-hypnotist-pass = Pass
    .does = You leave things as they are.

coach-ask-powers = Use a card?
    .text = Attack { $strengths_0 }, defense { $strengths_1 }. An item or a profession counts only if you use it now.
coach-choice-powers-pass = Pass
    .does = You use nothing for now. If someone else does, you are asked again.
coach-choice-poison = { $party_id ->
        [attacker] Let { $attacker } win by poison
       *[defender] Let { $defender } win by poison
    }
    .verb = Use the Poisoner
    .does = That decides the fight, whatever the count. The Poisoner is then spent.

coach-ask-doctor = Does a Doctor step in?
    .text = { $winner_id ->
        [none] It is a tie.
       *[other] { $Winner } won.
    } Only the Doctor can cancel the spoils; everyone else passes.
coach-choice-doctor-pass = Pass
    .does = You let the result stand. Nobody is told that you passed.

coach-loser = { $seat_id ->
        [me] { $target }
       *[other] { $seat }
    }
coach-ask-spoils = You won. Pick your reward
    .text = Learn who { coach-loser } is, or take an item. Everyone sees which you pick.
coach-choice-inspect = Inspect
    .does = You alone see { coach-loser }'s side and profession.
coach-choice-rob = Rob
    .does = You alone see { coach-loser }'s hand, and take one item. If it is the only one, you hand one back.
coach-ask-take = Take an item
    .text = You must take one item from { $target_s } hand.
coach-choice-take = Take { $card }
    .verb = Take an item
    .does = { $card_does }
coach-ask-hand_back = Hand an item back
    .text = That was { $target_s } only item, and no hand may be empty. You may return the same card.
coach-choice-hand_back-give = Hand back { $card }
    .verb = Hand an item back
    .does = Only { $target } sees it. It is not a trade, so the card has no effect.

coach-ask-name = Name your allies
    .text = Name up to { $game_relics_needed } players. Each must be on your side and hold one of its relics, and with yours there must be { $game_relics_needed }.
coach-choice-name-name = { $named_n ->
        [0] Name nobody
       *[other] Name { $named }
    }
    .verb = Name your allies
    .does = This ends the game. { $named_n ->
        [0] You claim to have { $game_relics_needed } relics by yourself.
       *[other] You claim to share a side with { $named }, that nobody named is without its relic, and that you have { $game_relics_needed } between you.
    } If your side is the smaller one, your Drink counts as { coach-drink-worth }. If you are wrong, the other side wins.
coach-ask-foretell = Name your opponents
    .text = Name 1 to { $game_most_foretold } players. Each must be on the other side and hold one of its relics, { $game_relics_needed } or more in all.
coach-choice-foretell-name = Name { $named }
    .verb = Name your opponents
    .does = This ends the game. You claim that the other side has { $game_relics_needed } of its relics with { $named }, and that nobody named is without one. If you are wrong, the other side wins.
