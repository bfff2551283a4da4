lab-compare = { $game }: what the change does
    .change = The change: { $changes }.
    .changes = The changes:
    .none = The two sets of rules are the same.
    .values = On trial: { $number } at { $values }.
    .totals = { $games ->
        [one] 1 game
       *[other] { $games } games
    } under each set of rules, on the same deals.
    .speed = It took { $seconds } s.
    .same = In { $count } of these deals, the change made no difference at all.
    .pin = To have { $card } in every game, and so to need fewer games, add --pin { $id }
    .before = Before
    .after = After
    .by = Change
    .mean = Mean turn
    .value = Value
    .figure = Measured

lab-headline =
    .changed = { $count ->
        [one] One figure changed beyond luck.
       *[other] { $count } figures changed beyond luck.
    }
    .level = Nothing changed beyond luck.
    .same = Nothing changed: every deal came out just the same under both sets of rules.

## A figure that moved. $by has its sign, and $low and $high are its interval.

lab-moved =
    .up = { $name }: up from { $before } to { $after }
    .down = { $name }: down from { $before } to { $after }
    .later = Later: from turn { $before } to turn { $after } on average
    .sooner = Sooner: from turn { $before } to turn { $after } on average
    .real = { $move } ({ $by }; 95% interval { $low } to { $high }).
    .maybe = { $move }, which may be luck ({ $by }; 95% interval { $low } to { $high }).
    .settle = If the change is that large, about { $games } games would settle it.
    .vague = No clear change for { $names }.
    .new = { $name } is played only after the change: { $figure } (95% interval { $interval }).
    .gone = { $name } is played only before the change: { $figure } (95% interval { $interval }).

lab-curve = { $name }: from { $start } at { $low } to { $end } at { $high }.
    .above = At { $values } it is clearly above the { $before } that it was.
    .below = At { $values } it is clearly below the { $before } that it was.
    .maybe = That may be luck. If the change is that large, about { $games } games would settle it.
    .luck = That may be luck.
    .even = It comes nearest to the average, { $average }, at { $value }.

lab-amount =
    .rate = { $amount } points
    .mean = { $amount }
    .turns = { $amount ->
        [one] 1 turn
       *[other] { $amount } turns
    }

lab-unmoved = No clear change.
    .few = It would take about { $games } games to show one of { $amount }.
    .enough = One of { $amount } would most likely have shown.
    .lone = Only one of the two sets of rules has this.

lab-cut = Games that do not end
    .does = The share of games that were cut off at the most turns. They are in no other figure.
lab-cut-off = Cut off
lab-cut-ended = Played to the end

lab-compare-key = A hollow dot is the figure before the change, a full dot the one after it, the thin bar its 95% interval, and the dashed line the average. ▲ and ▼ mark the changes that are too large to be luck. A card that was changed or pinned is in bold.
    .sweep = Each dot is the figure at one value, its bar the 95% interval, and the dashed line the figure before the change. ▲ and ▼ mark the values at which it differs from that by more than luck.
lab-compare-method = Each deal is played under each set of rules, with the same seats, cards and luck until the games part. All figures are tested together, by Holm's method, so that a change that does nothing raises a false alarm in one run of twenty at most. The cards on trial have half of that risk, and the topics split the rest. An interval stands for its own figure alone, so about one in twenty misses zero by luck. The games that would settle a question show such a change four times in five.
