terminal-ruling = { $ruling }:{ " " }
terminal-between-sentences = { " " }

## The story

# One for each seat. In `play` the first is never heard: it is "you".
terminal-names = Ada Bram Cleo Dirk Elsa Finn Greta Hugo Ida Jonas
terminal-options = Options: { $options }.
terminal-packs = Packs: { $changes }
terminal-house = House rules: { $changes }
terminal-seats = Clockwise: { $seats }.
terminal-seat = { $seat } ({ $number })
terminal-winners = { $Seat } won.
terminal-points = Points: { $scores }.
terminal-score = { $points } for { $seat }
terminal-truncated = The game reached its turn limit, and nobody won.
terminal-drawn = Nobody won.
terminal-unfinished = The record ends here, with the game still going.
terminal-left = You left the table.
terminal-saved = The record is in { $file }

## The table of a game that has no board of its own

terminal-field = { $name }: { $value }
terminal-times = { $thing } × { $count }
terminal-is-so = yes
terminal-is-not-so = no
terminal-nothing = -

## Asking

terminal-welcome = Answer with a number and Enter. Type ? to see what else you can type.
terminal-help =
    1 2 3  Pick that entry.
    0      Go back a step.
    t      Show the table.
    h      Ask for a hint.
    s      Say something to the table, truly or not.
    r      Read the rule for this question.
    r NAME  Read a rule by its number, which stands beside each line of the story, or a card by its name.
    q      Quit.
terminal-not-understood = Type a number from 1 to { $count }, or ? for help.
terminal-said = { $Seat }: “{ $words }”
    .to = { $Seat } to { $target }: “{ $words }”
terminal-claim = What do you tell the table?
    .whom = Which player?
    .gone = That player is out of the game.
terminal-no-claims = This game has no claims.
terminal-no-hint = This game gives no hints.
terminal-no-rule = There is no rule or card called "{ $typed }".
terminal-back = Back
terminal-done = That is all
terminal-more = { $verb }...
terminal-so-far = So far: { $picked }. What else?
terminal-pick-card = Which card?
terminal-pick-player = Which player?
terminal-pick-other = { $name }: which one?
terminal-yes = Yes
terminal-no = No, go back
