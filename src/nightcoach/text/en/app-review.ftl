## The review of one seat's play

app-review = Review
    .whose = Whose play
    .working = Weighing your decisions: { $done } of { $total }
    .fair = Each decision is judged by what you knew at the time, never by the hidden cards.
    .none = You had no decision to make in this game.
app-review-graph = Your chance of winning
    .spoken = Your chance of winning went from { $start } to { $end }.
app-review-sum = Luck and skill
    .start = At the start
    .skill = Your play
    .luck = Luck
    .end = At the end
    .won = Won
    .lost = Lost
    .does = Your play is measured against a hard bot in your seat. Luck is the rest: the cards, and what the others did.
    .beyond = Added up over many decisions, either can pass 100%.
app-review-costliest = { $count ->
        [one] Your costliest decision
       *[other] Your costliest decisions
    }
    .none = No decision of yours cost enough to blame. Well played.
app-review-bluff = Your best bluff
app-review-all = Every decision ({ $count })
app-review-deal = The deal
app-review-held = You held
app-review-chose = You chose
app-review-better = Better
app-review-also = As good
app-review-cost = −{ $loss } chance
app-review-grade-best = Best
app-review-grade-close = A close call
app-review-grade-mixed = Right at times
app-review-grade-inaccuracy = Inaccuracy
app-review-grade-mistake = Mistake
app-review-grade-blunder = Blunder
app-review-see = See the moment
app-practice = Try it again from here
    .does = Trying again puts you back at that moment, with the same cards, among bots. It does not count in your record.
    .title = Practice
    .ended = This was practice, and does not count in your record.
app-refused-locked-practice = A game that is tried again is for one person.
app-refused-bad_record-unfinished = Only a finished game can be reviewed.
app-refused-bad_record-no_critic = This game has no review.
app-refused-bad_record-too_long = This game is too long to review: the limit is { $most } events.
