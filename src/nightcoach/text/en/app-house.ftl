app-house-rules = House rules
    .does = This table plays differently from the printed game:
app-house-printed = The printed game
    .does = Nothing is changed. You can change numbers and leave cards out.
app-house-change = Change the rules
app-house-more = { $count } more changes
app-house-idle = “{ $option }” is off, so changes to those cards do not count.
app-house-done = Done

## The editor

app-house-set = Start from
app-house-own = Your changes
app-house-ours = { $name } (by Nightcoach)
app-house-numbers = The rulebook's numbers
app-house-changed = Changed
app-house-changed-count = { $count } changed
app-house-left-out = Left out
app-house-in-play = In the game
app-house-was = Printed: { $printed }
app-house-not-yet = Not in force: { $why }

## Keeping and sharing

app-house-share = Keep or share
app-house-name = A name for these rules
app-house-keep = Keep
    .does = Kept rules stay on this device, under “Start from”.
app-house-replace = Replace
    .does = You have other rules under this name.
app-house-kept = Kept as “{ $name }”.
app-house-name-needed = Give them a name first.
app-house-forget = Forget “{ $name }”
    .does = They are deleted from this device. A link or a file that you shared still works.
    .action = Forget
app-house-link = A link that holds these rules
app-house-save = Save as a file
    .does = For the app, or for nightcoach --house
app-house-file = { $name }: house rules for { $title }
app-house-open = Open a file or a link
app-house-open-file = Choose a file
app-house-paste = Or paste a link
app-house-open-link = Open
app-house-bad-link = This link is cut short or has been changed. Ask for it again.
app-house-no-link = That is not a link to house rules.
app-house-no-game = These rules are for a game that is not here: { $name }.

## What is wrong with a house

app-refused-bad_setup-house_shape = The house rule { $key } is not written as it should be.
app-refused-bad_setup-house_twice = The house rule { $key } is given twice.
app-refused-bad_setup-house_unknown = The house rules name { $key }, which this game doesn't have. If it is from a pack, that pack is needed.
app-refused-bad_setup-house_misspelt = The house rules name { $key }, which this game doesn't have. Did you mean { $nearest }?
app-refused-bad_setup-house_pack = The house rules name { $key }, so they need the pack { $pack }.
app-refused-bad_setup-house_strayed = { $key } is for the whole game, but stands under [{ $card }]. Move it above the first card.
app-refused-bad_setup-house_number = “{ $key }” must be a whole number from { $low } to { $high }.
app-refused-bad_setup-house_fit = With this many players and these rules, “{ $key }” must be at least { $low } and at most { $high }.
app-refused-bad_setup-house_no_value = With this many players and these rules, no number fits “{ $key }”.
app-refused-bad_setup-house_needed = The game can't be played without { $key }.
app-refused-bad_setup-house_too_few = The house rules leave { $left } cards to choose from, too few for { $players } players.
app-refused-bad_setup-house_no_reputation = { $key } would begin with no reputation. Raise it, or leave the card out.
app-refused-bad_setup-house_no_limit = With { $key }, a player could keep no cards. Raise the hand limit, or leave the card out.
app-refused-bad_setup-house_other_game = These house rules are for another game: { $game }.
app-refused-bad_setup-house_file_large = { $file } is too large to be a house file.
app-refused-bad_setup-house_file_wide = { $file }, line { $line }: { $character } is a full-width character. Type it again with the Chinese input method turned off.
app-refused-bad_setup-house_file_syntax = { $file } is not a house file, or line { $line } is miswritten. A line looks like this: hand_limit = 6
