## The table of a game that has none of its own, and a pack's prompts

app-plain-status = { $who ->
        [me] Your turn
       *[other] { $name }'s turn
    }
app-plain-waiting = Waiting for { $names }…
app-plain-going-on = The game goes on…
app-plain-out = Out
app-plain-you-are-out = You are out, and can watch the rest.
app-plain-of = { $what }, { $name }
app-plain-answer = Answer…
app-plain-not-now = That is not on offer now.
app-plain-who = Who?
app-plain-which = Which?
app-plain-none = None
app-plain-more = More
app-plain-pick = Pick one from each row first.
app-plain-give = Confirm
app-plain-go-out = This puts you out
app-plain-may-go-out = This could put you out
app-plain-lately = Lately
app-plain-last-turn = The last turn
app-plain-no-beliefs = Nothing: this game's bots play by chance.
app-plain-mark-honest = Plays it straight
app-plain-mark-bluffer = Bluffs
app-plain-mark-threat = Dangerous
