# What happened. `voice.py` lists the variables. A `.secret` is told only to those who saw it, and in an open replay.

town-count = { $count ->
        [one] a card
       *[other] { $count } cards
    }

## The deal, the turns and reputation

town-told-mayors_offered = { $Seat } got { $count } mayors to choose from.
    .secret = They were { $mayors }.
town-told-mayors_shown = The mayors took office: { $each }.
    .each = { $seat } as { $card }
town-told-dealt = { $Seat } started with { town-count } and { $reputation } reputation.
    .secret = { $cards_n ->
        [0] { $Seat_s } hand was empty.
       *[other] { $Seat } held { $cards }.
    }
town-told-night_fell = Night fell on the towns. { $Seat } went first.
town-told-turn_began = { $Seat_s } turn.
town-told-phase_began = { $phase_id ->
        [event] Time for an event.
        [exchanges] Time for exchanges.
        [investigations] Time for investigations.
        [draw] Time to draw.
        [end] The turn drew to a close.
       *[start] The turn began.
    }
town-told-events_shuffled = The events were shuffled into a new event deck.
town-told-saw_events = { $Seat }, the Elder, looked at the top { $elder_events_seen } events.
    .secret = They were { $events }.
town-told-event_turned = { $Seat } turned up { $kind_id ->
        [compulsory] a compulsory
        [optional] an optional
       *[lasting] a lasting
    } event: { $event }.
town-told-event_accepted = { $Seat } accepted { $event }.
town-told-event_left = { $Seat } declined { $event }.
town-told-targeted = { $event_id ->
        [bad_press] { $Seat } turned the Bad Press on { $target }.
        [witchcraft] { $Seat } cast the spell: this turn, { $target_s } Defenses and Investigations swap jobs.
        [fake_news] { $Seat } spread Fake News about { $target }.
        [blind_wizard] { $Seat } sent the Blind Wizard to { $target_s } town.
        [ball] { $Seat } asked { $target } to the Ball.
       *[other] { $Seat } named { $target } ({ $event_name }).
    }
town-told-countdown_began = Every hand limit is { $black_death_limit } lower until { $count } cards have been played or discarded.
town-told-event_ended = { $event_id ->
        [black_death] The Black Death has passed, and hand limits are back to normal.
        [hard_work] A whole turn went by without an investigation, so Hard Work is over.
       *[other] { $Event } is over.
    }
town-told-dueled = { $Seat }, the Gladiator, staked { town-count } on a duel with { $target }.
town-told-charged = { $cause_id ->
        [caught] { $oath_id ->
            [yes] Having vouched falsely, { $seat }
           *[no] { $Seat }
        } owed a penalty of { $reputation }, in cards or in reputation.
        [harvest] For the Harvest, { $seat } had to show a Villager, or else pay { town-owed-cards } or { $reputation } reputation.
        [fake_news] { $Seat } had to pay { $cards ->
            [one] a Defense
           *[other] { $cards } Defenses
        } or { $reputation } reputation.
       *[other] { $Seat } had to pay { town-owed-cards } or { $reputation } reputation ({ $cause_name }).
    }
    .sum = { $cause_id ->
        [caught] { $challenge_id ->
            [yes] { town-penalty } = { $reputation }.
           *[no] { "" }
        }
       *[other] { "" }
    }
town-owed-cards = { $cards ->
        [one] a card
       *[other] { $cards } cards
    }
town-penalty = Penalty: { $challenge_vampires ->
        [one] 1 Vampire
       *[other] { $challenge_vampires } Vampires
    } × { $price }{ $oath_id ->
        [yes] { " " }(raised by vouching)
       *[no] { "" }
    }
town-told-reputation_changed = { $cause_id ->
        [hard_work] { $Seat_s } Hard Work won back { $change } reputation, making { $reputation }.
        [refusal] Refusing cost { $seat } { town-loss }.
        [caught] Being caught cost { $seat } { town-loss }.
        [failed_challenge] The failed challenge cost { $seat } { town-loss }.
        [constable] The failed challenge cost { $seat } { town-loss }.
        [shepherd] Wrongly doubting the Shepherd cost { $seat } { town-loss }.
        [investigation] The scandal cost { $seat } { town-loss }.
        [deadlock] The stalemate cost { $seat } { town-loss }.
        [pastor] Raising the dead cost { $seat } { town-loss }.
        [gladiator] The duel cost { $seat } { town-loss }.
        [harvest] The Harvest cost { $seat } { town-loss }.
       *[other] { $change_id ->
            [plus] { $Seat } won back { $change } reputation ({ $cause_name }), making { $reputation }.
           *[minus] { $Cause } cost { $seat } { town-loss }.
        }
    }
    .sum = { $was_id ->
        [yes] { town-reckoning }Reputation: { $was_reputation } { $change_id ->
            [plus] +
           *[minus] −
        } { $change }{ $reputation ->
            [0] { " " }leaves none.
           *[other] { " " }= { $reputation }.
        }
       *[no] { "" }
    }
town-reckoning = { $cause_id ->
        [caught] { town-penalty } = { $debt_reputation }. { $paid_id ->
            [yes] Less the cards paid: { $debt_reputation } − { $paid_cards_n } = { $change }.{ " " }
           *[no] { "" }
        }
        [investigation] Scandal: { $search_vampires ->
            [one] 1 Vampire
           *[other] { $search_vampires } Vampires
        } × { $fine } = { $change }.{ " " }
       *[other] { "" }
    }
town-loss = { $change } reputation, leaving { $reputation ->
        [0] none
       *[other] { $reputation }
    }
town-told-deadlocked = Stalemate: every hand holds { $count } Vampires and nothing else.
town-told-went_out = { $vampires_id ->
        [yes] Vampires overran { $seat_s } town, and { $seat } went out
       *[no] With no reputation left, { $seat } went out
    }{ $cards_n ->
        [0] { "." }
       *[other] , sending { $cards } to the graveyard.
    }
town-told-won = { $Seat } won, as the last mayor left.

## Exchanges

town-told-exchange_asked = { $Seat } asked { $target } for an exchange.
town-told-exchange_refused = { $Seat } refused to exchange with { $target }.
town-told-exchange_accepted = { $Seat } agreed to exchange with { $target }.
town-told-laid = { $Seat } laid two cards face down.
    .secret = They were { $cards }.
town-told-vouched = { $Seat }, the Shepherd, swore to { $target } that neither card is a Vampire.
town-told-trusted = { $Seat } trusted { $target_s } cards.
town-told-challenged = { $Seat } challenged { $target_s } cards and found { $cards }. { $vampires ->
        [0] The challenge failed.
       *[other] Caught!
    }
town-told-took_back = The exchange between { $seat } and { $target } was off, and { $fallen_id ->
        [yes] the player who was still in took back their own two cards.
       *[no] the laid cards went back.
    }
town-told-swapped = { $Seat } swapped two cards with { $target }.
    .secret = { $Seat } gave { $gave }, and got { $got }.

## Investigations

town-told-investigated = { $how_id ->
        [raid] { $Seat }, the Leader, raided { $target } with { $cards }.
        [free] { $Seat } investigated { $target } for free.
        [detective] { $Seat }, the Detective, investigated { $target } right back.
        [split_up] { $Seat } followed a lead, and investigated { $target } for free.
       *[card] { $Seat } played { $cards } on { $target }.
    }{ $defensible_id ->
        [no] { " " }No defense was allowed.
       *[yes] { "" }
    }
town-told-free_investigation_gained = { $Seat } gained a free investigation ({ $cause_name }).
town-told-defended = { $Seat } played { $card } and cancelled { $target_s } investigation.
town-told-showed_villagers = { $Seat }, the Hypnotist, showed { town-alibi }, and { $target_s } investigation came to nothing.
town-told-submitted = { $Seat } let { $target_s } investigation go ahead.
town-told-split = { $Seat } made two piles in the Flood, of { $sizes_0 } and { $sizes_1 } cards.
    .secret = The first held { $cards }.
town-told-pile_picked = { $Seat } picked { $target_s } { $pile ->
        [0] first
       *[1] second
    } pile.
town-told-shown = { $Seat_s } search of { $target_s } town turned up { $cards }{ $vampires ->
        [0] { "." }
       *[other] !
    }
town-told-wizard_whispered = The Blind Wizard whispered to { $seat } about { $target_s } town.
    .secret = { $vampire_id ->
        [yes] A Vampire lay next to the card that was shown.
       *[no] No Vampire lay next to the card that was shown.
    }
town-told-condemned = { $Seat }, the Skeptic, sent { $card } from { $target_s } hand to the graveyard.

## Cards

town-told-drew = { $cause_id ->
        [draw] { $Seat } drew { town-count }.
       *[other] { $Seat } drew { town-count } ({ $cause_name }).
    }
    .secret = { $Seat } got { $cards }.
town-told-reshuffled = The deck ran out, and the graveyard was shuffled into a new deck of { $count }.
town-told-exhumed = { $Seat } took { $cards } from the graveyard ({ $cause_name }).
town-told-discarded = { $cards_n ->
        [0] { $Seat } had nothing that could be discarded.
       *[other] { $cause_id ->
            [limit] Over the hand limit, { $seat } discarded { $cards }.
            [caught] { $Seat } paid with { $cards }.
           *[other] { $Seat } discarded { $cards } ({ $cause_name }).
        }
    }
town-told-moved = { $cause_id ->
        [philanthropist] { $Seat }, the Philanthropist, gave { $to } { $cards }.
       *[other] { $To } took { $cards } from { $seat } ({ $cause_name }).
    }
town-told-revealed = { $card_id ->
        [none] { $Seat } had only Vampires, and showed no card ({ $cause_name }).
       *[other] { $Seat } showed { $card } ({ $cause_name }).
    }
town-told-peeked = { $Seat } secretly looked at { town-count } from { $target_s } hand ({ $cause_name }).
    .secret = { $Seat } saw { $cards }.
town-told-saw_deck = { $Seat }, { $cause }, looked at the top { $count ->
        [one] card
       *[other] { $count } cards
    } of the deck.
    .secret = From the top: { $cards }.
town-told-buried = { $Seat }, the Piper, led { $cards } from the deck to the graveyard.
    .secret = { $places_n ->
        [2] Those were the top two cards.
       *[1] { $places_0 ->
            [0] That was the top card.
           *[1] That was the second card.
        }
    }
town-told-sheltered = { $Seat }, the Keeper, sheltered { $cards }.
town-told-unsheltered = Instead of drawing, { $seat } took { $cards } back from the shelter.
