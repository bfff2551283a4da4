# Why a hint is given. The first two messages are the grounds that the others quote.

coach-hint-side = { $ground_id ->
        [seen_ally] You have seen that { $seat } is on your side.
        [seen_enemy] You have seen that { $seat } is on the other side.
        [counted_ally] The sides you have seen leave only one answer: { $seat } is with you.
        [counted_enemy] The sides you have seen leave only one answer: { $seat } is against you.
        [signalled] { $Seat } held out your side's relic to you, as an ally would.
        [backed] { $Seat } backed you { coach-hint-times }, and is probably an ally.
        [robbed] { $Seat } robbed you { coach-hint-times }, and is probably an enemy.
        [opposed] { $Seat } sided against you { coach-hint-times }, and is probably an enemy.
        [attacked] { $Seat } attacked you { coach-hint-times }, and is probably an enemy.
        [company_ally] Going by who has backed whom, { $seat } is probably an ally.
        [company_enemy] Going by who has backed whom, { $seat } is probably an enemy.
       *[unknown] You cannot tell yet which side { $seat } is on.
    }
coach-hint-holding = { $holds_id ->
        [sure] You know that { $seat } holds { $relic }.
        [likely] { $Seat } probably holds { $relic }.
       *[unknown] { $Seat } may hold something you can use.
    }
coach-hint-times = { $count ->
        [1] once
        [2] twice
       *[other] { $count } times
    }

## A turn

coach-hint-forced = There is nothing else you can do here.
coach-hint-guess = Using a card is mostly better than leaving it idle, and of what is on offer this looks best.
coach-hint-guess-pass = Nothing on offer here looks better than passing.
coach-hint-wait = Every fight or trade open to you would help the other side more than yours.
coach-hint-declare = From what you have seen, your side has the relics: the chance is about { $percent }%.
coach-hint-declare_alone = You hold the Lodge Signet and { $loge_relics } relics. This cannot fail.
coach-hint-foretell = From what you have seen, you can point to the other side's relics: the chance is about { $percent }%.
coach-hint-name = These are the likeliest holders. The chance that you are right is about { $percent }%.
coach-hint-name-nobody = Naming somebody would add a risk, and no relic that you can count on.
coach-hint-attack-to-inspect = { coach-hint-side } Win this fight and you can look and be sure.
coach-hint-attack-to-rob = { coach-hint-side } { coach-hint-holding } Win this fight and you can take it.
coach-hint-attack-to-draw = A fight with { $seat } may well end in a tie, and then you draw a card.
coach-hint-diplomat = { coach-hint-holding } As the Diplomat you can demand it without a fight.
coach-hint-demand = Of all that you could ask for, { $item } from { $seat } is the best bet.
coach-hint-clairvoyant = It costs you no turn: you see what is left in the pile, and choose { coach-stacked }.
coach-hint-stack = Put { $item } on top, then try to draw it: trade a bag away, or tie a fight.

## Trading

coach-hint-offer = You can spare { $item }, and what { $seat } gives for it may be worth more.
coach-hint-offer-effect = If { $seat } accepts { $item }, you get what it does when it is traded away.
coach-hint-offer-relic = { coach-hint-side } Offering { $item } shows where you stand, and an ally who has one too will give it back.
coach-hint-offer-friend = { coach-hint-side } Trade { $item }, and an ally can hand you a relic or a bag in return.
coach-hint-offer-bag = If { $seat } accepts the bag, you draw a card, and the relics come out of the pile sooner.
coach-hint-offer-monocle = If { $seat } accepts the Monocle, you see for certain whether you are on the same side.
coach-hint-offer-privilege = If { $seat } accepts the Privilege, you see that whole hand, relics and all.
coach-hint-offer-profession = Trading { $item } away gets you another profession, face down and unspent.
coach-hint-offer-pearl = Nobody can declare while holding the Black Pearl, and { $seat } cannot refuse it.
coach-hint-offer-mirror = { $Seat } cannot refuse the Broken Mirror, and must give you something for it.
coach-hint-accept = The trade is worth making, and { $item } is your best card to give for it.
coach-hint-return-relic = { coach-hint-side } Give { $item }, and you will both know more about where your relics are.
coach-hint-refuse = { coach-hint-side } You would gain too little by taking { $item }.
coach-hint-announce = What { $item } does is worth more to you than the secret.
coach-hint-smuggle = What { $item } does would not help you now, so keep the trade secret.
coach-hint-gift = { coach-hint-side } Giving { $item } there costs your side the least.
coach-hint-part-with = This card goes to { $seat }, and { $item } is the one that you will miss least.
coach-hint-direction = This way round, more of the good cards should end up with your side.
coach-hint-profession = Of the spare professions, this one will do the most for you.

## Fighting

coach-hint-support = { coach-hint-side } Backing { $seat } also shows where you stand.
coach-hint-oppose = { coach-hint-side } The other one is the better bet.
coach-hint-abstain = You have no reason to trust one of these two more than the other.
coach-hint-hold-back = Little is at stake here, and backing anybody would show which side you are on.
coach-hint-priest = { coach-hint-side } Stopping this attack is worth your one use of the Priest.
coach-hint-doctor = { coach-hint-side } Denying those spoils is worth your one use of the Doctor.
coach-hint-keep-profession = Your profession works only once. Keep it for a fight with more at stake.
coach-hint-hypnotize = { $Seat } is backing the defender. Hypnosis takes that shield away.
coach-hint-keep-hypnotist = You can hypnotize one player a fight. Keep it for somebody who backs the defender.
coach-hint-power = As it stands your party is not winning, and using this costs you nothing but the secret.
coach-hint-duel = You will do better alone than with the supporters counted.
coach-hint-poison = Much is at stake, and the poison makes sure that the right party wins.
coach-hint-winning-already = The party you favor is ahead. If anybody uses a card, you will be asked again.
coach-hint-tie = Nobody has drawn for a long time, and your side needs relics from the pile. After a tie, the attacker draws.
coach-hint-keep-cards = What you could use would not turn this fight, or is worth more later.
coach-hint-inspect = { coach-hint-side } Being sure is worth more than a card just now.
coach-hint-rob = { coach-hint-holding } Robbing also shows you the whole hand.
coach-hint-look = { coach-hint-side } Robbing shows you the whole hand, so you can count your side's relics.
coach-hint-take-ours = This is your side's relic, and you need { $game_relics_needed }.
coach-hint-take-theirs = The other side needs this relic. In your hand it is of no use to them.
coach-hint-take = Of these, { $item } will do the most for you.
