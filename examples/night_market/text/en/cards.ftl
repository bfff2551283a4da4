town-pack-night_market = The Night Market
    .does = Three more mayors and two more events.

town-mayor-innkeeper = Innkeeper
    .within = the Innkeeper
    .power = A Spare Bed
    .does = Your hand limit is { $limit } higher.
    .starts = { town-starts }

town-mayor-gambler = Gambler
    .within = the Gambler
    .power = Call the Card
    .does = As your turn starts, you may call the top card of the deck. If you are right, draw { CARDS($prize) }. If not, pay a card or 1 reputation.
    .starts = { town-starts }
town-ask-gambler = Call the top card?
    .text = If you are right, you draw { CARDS($gambler_prize) }. If not, you pay a card or 1 reputation.
town-choice-call = Call { $card }
    .verb = Call a card
    .does = Everyone sees the top card of the deck.
town-told-wagered = { $Seat }, the Gambler, called { $called }. { $won_id ->
        [yes] And so it was!
       *[no] It was { $top }.
    }

town-mayor-eavesdropper = Eavesdropper
    .within = the Eavesdropper
    .power = Thin Walls
    .does = In an exchange that you asked for, you secretly see one of the two cards that your partner has laid.
    .starts = { town-starts }
town-told-overheard = { $Seat }, the Eavesdropper, saw one of the cards that { $target } had laid.
    .secret = It was { $card }.

town-event-soup_kitchen = Soup Kitchen
    .within = the Soup Kitchen
    .tale = The cauldron is on, and the queue goes round the square.
    .does = Every player with fewer than { CARDS($held) } draws one.

town-event-pickpocket = Pickpocket
    .within = the Pickpocket
    .tale = A crowd, a jostle, and who knows what you have caught.
    .does = Name another player, and take a random card from their hand. Only the two of you see it.
town-ask-target_pickpocket = Whose pocket?
    .text = You take a random card from that player, even if it is a Vampire.
town-choice-target_pickpocket-target = Rob { $to }
    .verb = Rob a player
    .does = Only you and { $to } see the card.
town-told-robbed = { $Seat } took a card from { $target_s } pocket.
    .secret = It was { $card }.
town-number-prize = Cards won by a right call
