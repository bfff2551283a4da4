# What a review says of a decision. Every figure is an estimate, from what the player knew at the time.

town-review-best = By what you knew, nothing else would have done better.
town-review-close = The choices were too close to call. Yours was sound.
town-review-mixed = There is no one right answer here. A strong player does as you did about { $percent }% of the time, so that nobody can read them.
town-review-mixed-seldom = This costs a little, but now and then it is worth it, so that nobody can read you.

## Why another choice was better

town-review-risks = { $yours ->
        [100] nearly always
       *[other] about { $yours }% of the time
    }
town-review-gains = { $better ->
        [100] nearly always
       *[other] about { $better }% of the time
    }
town-review-yours = { $yours ->
        [0] yours never
       *[other] yours { $yours }%
    }
town-review-safer = { $better ->
        [0] the better one never
       *[other] the better one { $better }%
    }
town-review-challenge = The chance that { $seat } had laid a Vampire was about { $percent }%. That was worth a challenge.
town-review-challenge-anyway = The chance that { $seat } had laid a Vampire was about { $percent }%. Even so, you had more to gain from a catch than to lose from a miss.
town-review-trust = The chance that { $seat } had laid a Vampire was only about { $percent }%: too low to stake reputation on.
town-review-trust-last = The chance that { $seat } had laid a Vampire was about { $percent }%, and you had no reputation to spare for a miss.
town-review-trust-to-swap = { $Seat } may well have been lying (about { $percent }%), but the swap was worth more to you than a catch, which brings your own cards back.
town-review-lay-vampire = The chance of a challenge from { $seat } was about { $percent }%. It was a good moment to be rid of a Vampire.
town-review-lay-honest = The chance of a challenge from { $seat } was about { $percent }%. Honest cards would have made it fail, and you could ill afford to be caught.
town-review-lay-fewer = The chance of a challenge from { $seat } was about { $percent }%, and a catch is paid for each Vampire. One was risk enough.
town-review-accept = Refusing costs { $game_refusal } reputation for certain. The exchange would seldom have cost as much.
town-review-defend = Vampires made up { $vampires } of your { $cards } cards. That was too many to let anybody look.
town-review-submit = You had no Vampire to hide, so you could have saved the card.
town-review-submit-risk = Vampires made up { $vampires } of your { $cards } cards, but it was worth the risk: you would have more need of that card later.
town-review-investigate = Investigating { $seat } would have turned up a Vampire about { $percent }% of the time.
town-review-investigate-to-wear = Investigating { $seat } would seldom have found a Vampire (about { $percent }%), but you could spare it, and it might have drawn out a Defense.
town-review-keep-cover = Investigating { $seat } finds a Vampire about { $percent }% of the time. The card was worth more in your hand, as cover for your own.
town-review-save-cards = Investigating { $seat } finds a Vampire about { $percent }% of the time. It was better saved for later.
town-review-mayor = At such a table, the other mayor wins more often.
town-review-out = Your choice puts you out in that very turn { town-review-risks }, and { town-review-safer }.
town-review-loses = Your choice costs you reputation in that turn { town-review-risks }, and { town-review-safer }.
town-review-puts-out = The better choice puts a rival out in that very turn { town-review-gains }, and { town-review-yours }.
town-review-hurts = The better choice costs a rival reputation in that turn { town-review-gains }, and { town-review-yours }.
town-review-gets-vampire = Your choice ends the turn with more Vampires in your hand { town-review-risks }, and { town-review-safer }.
town-review-sheds-vampire = The better choice ends the turn with fewer Vampires in your hand { town-review-gains }, and { town-review-yours }.
town-review-keeps = The better choice would more likely have left you { $card } for the turns ahead.
town-review-position = No one thing decides it, but the better choice leaves you better placed for the turns ahead.

## Bluffs

town-review-bluff = You slipped { $slipped ->
        [1] a Vampire
       *[other] two Vampires
    } past { $to }, at about a { $risk }% risk of a challenge.
town-review-bait = You held a Vampire and laid honest cards, and { $to } took the bait. The chance of that was about { $risk }%.
