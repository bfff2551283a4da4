## The ten characters. Bots go by these names, unless their game's title.ftl has GAME-cast-countess and so on.

cast-countess = Countess
    .does = She has buried three husbands and mourns none of them.
cast-captain = Captain
    .does = A long way from the sea, and he will not say why.
cast-widow = Widow
    .does = Nobody has seen what is behind the veil.
cast-scholar = Scholar
    .does = He has read the last page of every book.
cast-merchant = Merchant
    .does = Everything he carries has a price, and so has he.
cast-singer = Singer
    .does = She hears far more than she sings.
cast-hunter = Hunter
    .does = The quarry may be sitting in this very coach.
cast-abbess = Abbess
    .does = She keeps her vows, and other people's secrets.
cast-coachman = Coachman
    .does = The only one who has been to the castle and come back.
cast-stranger = Stranger
    .does = No one remembers him getting on.

## Each has a temper, which shows in how its bot plays and talks.

cast-temper-bold = Bold
cast-temper-wary = Wary
cast-temper-vengeful = Vengeful
