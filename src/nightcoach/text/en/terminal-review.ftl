# `nightcoach review`. Points are hundredths of the chance of winning.

terminal-review-title = { $game }: a review for { $name }, in seat { $seat }
terminal-review-working = Judging { $done } of { $total } decisions
terminal-review-chances = Your chance of winning
terminal-review-turns = Turns { $first } to { $last }, by what you knew at the time.
terminal-review-luck = Skill and luck
terminal-review-start = You began with a { $start }% chance, and { $end ->
        [won] won.
        [lost] lost.
       *[cut] the game was cut off.
    }
terminal-review-skill = Your decisions: { $points } points, against the way a hard bot plays.
terminal-review-rest = Luck, and what the others did: { $points } points.
terminal-review-count = Decisions: { $total }. Sound: { $sound }. Inaccuracies: { $inaccuracy }. Mistakes: { $mistake }. Blunders: { $blunder }.
terminal-review-costliest = Your costliest decisions
terminal-review-blameless = None of your decisions was clearly wrong.
terminal-review-cost = Turn { $turn }: { $grade ->
        [blunder] a blunder
        [mistake] a mistake
       *[inaccuracy] an inaccuracy
    }, which cost { $points } points
terminal-review-chose = You chose: { $choice }
terminal-review-better = Better: { $choice }
terminal-review-bluff = Your best bluff
terminal-review-turn = Turn { $turn }
terminal-review-no-bluff = No bluff of yours stood out in this game.
