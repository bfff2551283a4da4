## Chat

app-chat = Chat
app-chat-empty = Nobody has said anything yet.
app-chat-spectator = Only players can chat.
app-say = Say something to the table
app-send = Send
app-says = { $name }: { $words }
app-phrase-trust = Trust me.
app-phrase-doubt = I don't buy it.
app-phrase-help = Help me out!
app-phrase-nice = Well played!
app-phrase-oops = Oops.
app-phrase-moment = One moment.
app-phrase-hurry = Any day now…
app-phrase-again = One more?
app-line-moved = { $name }'s seat moved to another device.
    .by = { $name }'s seat moved to another device, by a link that { $by } made.
    .bot = { $name } took a bot's seat, by a link that { $by } made.
    .knock = { $by } let { $name } back in, on another device.
    .terminal = { $name } is back, by a link from whoever runs the server.
app-line-removed = The host removed { $name }.
app-line-left = { $name } left the table.
app-line-hosting = { $name } is now the host.
app-line-stood_in = The host asked a bot to play for { $name }.
app-line-abandoned = { $name } abandoned the game.
app-line-rewound = A rule was corrected, so the game went back a little.

## Claims, and what bots say

app-make-claim = Claim
    .title = Tell the table
    .does = Everybody hears it, and it need not be true.
    .to-whom = To whom?
    .of-whom = Of whom?
    .asked = { $name } asks you: “{ $words }”
    .answer = Answer
    .tag = claim
app-claims-of = What { $name } has claimed
    .does = Anybody may lie.
app-said = { $name }: “{ $words }”
    .to = { $name } to { $target }: “{ $words }”
app-said-to = to { $target }
app-lines = Bots make remarks
    .does = Their claims and answers show either way.
app-refused-too_fast-claims = You have said enough for this turn.
