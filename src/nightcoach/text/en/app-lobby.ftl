## Joining

app-table-code = Table { $code }
app-seated = At the table: { $names }
app-sit-down = Take a seat
app-join-running = A game is under way. You can watch it and join the next. For a bot's seat, ask the host for a link.
app-watch = Watch
app-claim = This link moves a seat at table { $code } to this device.
app-claim-seat = Take the seat

## The lobby

app-invite = Invite friends
app-invite-how = Scan, or type the code at
app-qr = QR code of the link
app-link = Link
app-copy = Copy
app-copied = Link copied.
app-copy-by-hand = Press and hold the link to copy it.
app-other-address = Phones can't connect? Try another address
app-tunnel-down = The address for far-away friends has dropped, and is being opened again. It will show here.
app-tunnel-lost = The table may have a new address. Ask the host for its link, and tap your name there.
app-tunnel-moved = The table has a new address. Send far-away friends the link again: they tap their names to get back in.
app-help = Has nobody been able to join?
    .wifi = Phones must be on the same Wi-Fi as the computer that runs the game, with mobile data and any VPN off.
    .guest = Guest, hotel and campus Wi-Fi often keep devices apart. Turn on one phone's hotspot, join it with the computer and the other phones, and start the game again for its new address.
    .firewall = The computer's firewall may be in the way. Allow Python to accept connections; on Windows, also set the Wi-Fi to a private network.
    .address = The computer has several addresses. Pick another above, and let them scan again.
    .wechat = WeChat warns about links to an IP address. Tap Continue, or choose ··· and Open in browser, or scan with the phone's own camera.
    .local = This address works on this computer only. Connect the computer to Wi-Fi, and start the game again without --host.
    .public = Check that the whole link was sent. If it does not open inside a chat app, choose Open in browser, or type the address and the code.
app-players = Players
app-company = { $people ->
        [one] 1 person
       *[other] { $people } people
    }{ $bots ->
        [0] .
        [one] . A bot takes the seat that stays free.
       *[other] . Bots take the { $bots } free seats.
    }
app-tap-a-seat = Tap your seat to change it
    .host = Tap a seat to change it
app-free-seat = Free seat
app-primer = New to this game?
    .does = That is enough to start. At the table, every question explains itself, and you can tap any card to read it.
app-all-rules = Read all the rules
app-you = you
app-host = host
app-bot = bot
app-away = away
app-on-this-device = this device
app-standing-in = a bot is playing
app-bot-of-level = bot · { $level }
# A bot's name, where a person has one like it.
app-bot-named = Bot { $name }
app-stands-in-next = A bot will play the next game for { $name }.
    .me = A bot will play the next game for you.
app-share-device = Add a player on this device
    .does = You pass the device around, and a cover hides each player's cards from the next.
app-their-name = Their name
app-game = Game
app-seats = Seats
app-tournament-games = Games to play
app-tournament-of = A tournament of { $of } games
    .now = Game { $number } of { $of }
app-tournament-games-note = With more than one, it is a tournament, and points add up.
app-first = Who starts
app-first-random = Leave it to chance
app-level = Bot level
app-stand-in-level = Level of the bot that stands in
app-level-random = Random
app-level-easy = Easy
app-level-normal = Normal
app-level-hard = Hard
app-level-expert = Expert
app-table-settings = Table settings
app-clock = Clock
app-clock-off = None
    .does = Talk as long as you like. Anyone can nudge whoever is holding things up.
app-clock-relaxed = Relaxed
    .does = Plenty of time, then a harmless answer is given for you. Anyone can ask for more.
app-clock-brisk = Brisk
    .does = Little time, then a harmless answer is given for you. Anyone can ask for more.
app-setting-chat = Table chat
    .does = Everyone reads it. There are no private messages.
app-setting-from_memory = From memory
    .does = The notebook holds only your own notes, and the story only the last round.
app-setting-locked = Lock the table
    .does = Nobody new can take a seat.
app-setting-open_when_out = Players who are out see all cards
    .does = They must keep what they see to themselves. This is set before the deal.
app-start = Start the game
app-host-starts = Waiting for { $name } to start
app-tv-leave = Leave the big-screen view
app-guide-resume = Go back to the guide
    .ask = Go back to the guide?
    .does = The game returns to the moment when you closed the guide.

## A seat

app-rename = Rename
app-character = Character
app-seat-number = Now in seat { $number }. Turns go in this order.
app-seat-earlier = Move one seat earlier
app-seat-later = Move one seat later
app-make-host = Make host
app-move-seat = Move to another device
    .does = Open this link on the other device. It works once, for 15 minutes, and signs the old device out. Show it to nobody else.
app-give-seat = Give this seat to a person
app-leave = Leave the table
    .ask = Give up your seat?
    .points = Your points stay. Join again under the same name to have them back.
    .done = You have left the table.
app-remove = Remove
    .ask = Remove { $name }?
    .does = A bot takes the seat, with its cards.
