## A run

lab-players = { $count } players
lab-seed = seed { $seed }
lab-first = seat { $seat } starts
lab-bots = bots: { $bots }
lab-by-lot = “{ $kind }” by lot
lab-pinned = { $card } in seat { $seat }
lab-house-rules = House rules: { $changes }
lab-bot =
    .random = random
    .easy = easy
    .normal = normal
    .hard = hard
    .expert = expert
lab-totals = { $games ->
        [one] 1 game
       *[other] { $games } games
    }, { $decisions } decisions, { $turns } turns a game.
lab-speed = It took { $seconds } s: { $rate } games a second.
lab-progress = Games
lab-truncated = Cut off after { $turns } turns with no winner: { $count }. The findings leave these games out.
lab-few = So few games give only rough figures and intervals.
lab-failed = Failed games, which are in no figure: { $count }.
lab-failure = Game { $number } failed: { $cause }
    .seat = Game { $number } failed at seat { $seat } ({ $bot }): { $cause }
lab-saved = Its record is in { $file }
lab-unsaved = Its record could not be saved as { $file }: { $cause }. Name another folder with --failures.
lab-stopped = Stopped after { $played } of { $planned } games.
lab-written = The report is in { $file }
lab-wins-by-seat = Wins by seat at the table
lab-seat-bot = Seat { $seat } ({ $bot })

## How two sets of rules differ

lab-joined =
    .numbers = { $first }, { $last }
    .clauses = { $first }; { $last }
    .sentences = { $first } { $last }
lab-differs =
    .with = with { $name }
    .without = without { $name }
    .number = { $name } from { $before } to { $after }
    .of = { $card } ({ $means })
    .first = The seat that starts
    .chance = any
    .max_turns = The most turns

## The arena

lab-match = { $candidate } against { $baseline }
lab-score = { $candidate } won { $wins } of { $games } games: { $rate } (95% interval { $low } to { $high }). Par is { $par }.
lab-stronger = { $candidate } is stronger than { $baseline }.
lab-weaker = { $candidate } is weaker than { $baseline }.
lab-even = These games do not tell the two apart. Four times as many would halve the interval.
lab-unwon = Cut off after { $turns } turns and counted as not won: { $count }.

## The report

lab-report = { $game }: balance report
lab-digest = In short
lab-key = A dot is what was measured, its bar the 95% interval, and the dashed line the average. ▲ and ▼ mark the differences that are real: too large to be luck. A hollow dot may be luck; more games would tell.
lab-method = A difference from the average is called real if it passes a two-sided test at 5%, corrected by Holm's method for the number of rows in its plot. Intervals allow for the fact that the players of one game share its outcome.
lab-caveat = These are games between bots, and people may find strengths that bots miss. This command gives the same figures again:
lab-interval = 95% interval
lab-trials = Cases
lab-turn = Turn
lab-named = { $name } ({ $figure })
lab-more = { $count } more
lab-above = Clearly above the average of { $mean }: { $what }.
lab-below = Clearly below the average of { $mean }: { $what }.
lab-level = No clear difference: all are within luck of the average, { $mean }.
lab-turns = Turn { $mean } on average (95% interval { $interval }). In eight games out of ten, turn { $first } to { $last }.
lab-commonest = Most often: { $what }.

## Every game

lab-seat = Wins by order of play
    .does = How often each seat wins, counted from the one that starts.
lab-place = { NUMBER($number) ->
        [1] Plays 1st
        [2] Plays 2nd
        [3] Plays 3rd
       *[other] Plays { $number }th
    }
lab-length = Game length
    .does = The turn in which the game ends. Each player's turn counts as one.
