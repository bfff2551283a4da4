# What a review says of a decision. Every figure is an estimate, from what the player knew at the time.

coach-review-best = By what you knew, nothing else would have done better.
coach-review-close = The choices were too close to call. Yours was sound.
coach-review-mixed = There is no one right answer this early. A strong player does as you did about { $percent }% of the time, to keep the others guessing.
coach-review-mixed-seldom = This costs a little, but this early it can be worth it, to hide your side.

## Why another choice was better

coach-review-often = { $percent ->
        [100] However the cards lay
       *[other] About { $percent }% of the time
    }
coach-review-gains = { $better ->
        [100] nearly always
       *[other] about { $better }% of the time
    }
coach-review-yours = { $yours ->
        [0] yours never
       *[other] yours { $yours }%
    }
coach-review-rash = By what you had seen, the claim had about a { $percent }% chance, and a wrong one loses the game for your whole side. It was too soon.
coach-review-claim = By what you had seen, { $percent ->
        [100] a claim was all but sure to win
       *[other] a claim had about a { $percent }% chance to win
    } there and then. Waiting gave the others their chance.
coach-review-alone = You could have won alone there and then, and it could not have failed.
coach-review-other-claim = By what you had seen, your claim had about a { $yours }% chance, and the better one { $better }%.
coach-review-back = By what you had seen, { $seat } was about { $trust }% likely to be your ally, and { $target } only { $distrust }%.
coach-review-our-relics = { coach-review-often }, the better choice ends the turn with more of your side's relics in friendly hands.
coach-review-their-relics = { coach-review-often }, the better choice leaves the other side with fewer of the relics that it needs.
coach-review-wins-fight = With the better choice your side wins a fight in that turn { coach-review-gains }, and with { coach-review-yours }.
coach-review-learns = The better choice shows you somebody's side { coach-review-gains }, and { coach-review-yours }.
coach-review-spends = Your profession works only once, and there was too little at stake to spend it.
coach-review-holds = The better choice would more likely have left you with { $item }.
coach-review-position = No one thing decides it, but the better choice leaves you better placed for the turns ahead.

## Bluffs

coach-review-feint = You backed { $to }, who was about { $enemy }% likely to be an enemy, which cost little and could mislead the table.
coach-review-pose = You held out the other side's relic to { $to }, who was about { $enemy }% likely to be on that side, just as an ally would.
