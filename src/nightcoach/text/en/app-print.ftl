app-print = Print the cards
    .packs = Print the packs' cards
app-print-now = Print
app-print-paper = Paper
app-print-extent = What to print
app-print-full = Everything
    .does = All the cards, the tokens and a reference card.
app-print-light = Light
    .does = Only what ordinary playing cards cannot stand for, with a key to them.
app-print-packs = Packs only
    .does = The packs' cards, to add to a game that you have.
app-print-backs = Card backs
app-print-pages = { $pages ->
        [one] 1 page
       *[other] { $pages } pages
    }
app-print-bad-link = This link is cut short or has been changed. Open the sheets from the rulebook again.
app-refused-bad_setup-print_published = This is a published game, so its cards are not printed here. Please buy the box.
app-refused-bad_setup-print_nothing = There are no cards to print.
app-refused-bad_setup-print_too_many = At most { $most } cards can be printed at once.
