# What happened. `voice.py` lists the variables. A `.secret` is told only to those who saw it, and in an open replay.

town-count = { " " }{ $count } 张牌

## The deal, the turns and reputation

town-told-mayors_offered = { $seat }拿到 { $count } 张镇长牌，从中挑选。
    .secret = 分别是{ $mayors }。
town-told-mayors_shown = 镇长们上任了：{ $each }。
    .each = { $seat }选的{ $card }
town-told-dealt = { $seat }起手{ town-count }，声望 { $reputation } 点。
    .secret = { $cards_n ->
        [0] { $seat }没有手牌。
       *[other] { $seat }手里有{ $cards }。
    }
town-told-night_fell = 夜幕降临，由{ $seat }先行动。
town-told-turn_began = 轮到{ $seat }了。
town-told-phase_began = { $phase_id ->
        [event] 进入事件阶段。
        [exchanges] 进入交换阶段。
        [investigations] 进入调查阶段。
        [draw] 进入抽牌阶段。
        [end] 回合即将结束。
       *[start] 回合开始。
    }
town-told-events_shuffled = 事件牌用完了，重新洗成一堆。
town-told-saw_events = { $seat }以【长者】的身份，看了最上面的 { $elder_events_seen } 张事件牌。
    .secret = 分别是{ $events }。
town-told-event_turned = { $seat }翻开了{ $kind_id ->
        [compulsory] 强制性
        [optional] 非强制性
       *[lasting] 延续性
    }事件{ $event }。
town-told-event_accepted = { $seat }发动了{ $event }。
town-told-event_left = { $seat }没有发动{ $event }。
town-told-targeted = { $event_id ->
        [bad_press] { $seat }把负面报道的矛头指向了{ $target }。
        [witchcraft] { $seat }施展巫术：本回合，{ $target_s }辩护牌和调查牌用途对调。
        [fake_news] { $seat }散布了关于{ $target_s }虚假新闻。
        [blind_wizard] { $seat }请盲人巫师盯住{ $target_s }镇子。
        [ball] { $seat }邀请{ $target }参加舞会。
       *[other] { $seat }指定了{ $target }（{ $event_name }）。
    }
town-told-countdown_began = 所有人的手牌上限减 { $black_death_limit }，直到全场累计打出或弃掉 { $count } 张牌。
town-told-event_ended = { $event_id ->
        [black_death] 鼠疫过去了，手牌上限恢复正常。
        [hard_work] 整个回合都没有调查，【努力工作】结束了。
       *[other] { $event }结束了。
    }
town-told-dueled = { $seat }以【角斗士】的身份，押上{ town-count }找{ $target }决斗。
town-told-charged = { $cause_id ->
        [caught] { $seat }{ $oath_id ->
            [yes] 担保不实，
           *[no] { "" }
        }要受罚 { $reputation } 点，可以用手牌或声望来抵。
        [harvest] 秋收时节，{ $seat }须亮出一张普通村民，否则弃{ town-owed-cards }或失去 { $reputation } 点声望。
        [fake_news] { $seat }要么弃 { $cards } 张辩护，要么失去 { $reputation } 点声望。
       *[other] { $seat }要么弃{ town-owed-cards }，要么失去 { $reputation } 点声望（{ $cause_name }）。
    }
    .sum = { $cause_id ->
        [caught] { $challenge_id ->
            [yes] { town-penalty }= { $reputation } 点。
           *[no] { "" }
        }
       *[other] { "" }
    }
town-owed-cards = { " " }{ $cards } 张牌
town-penalty = 受罚：{ $challenge_vampires } 个吸血鬼 × 每个 { $price } 点{ $oath_id ->
        [yes] （因担保而加重）
       *[no] { " " }
    }
town-told-reputation_changed = { $cause_id ->
        [hard_work] { $seat }努力工作，声望回升 { $change } 点，现有 { $reputation } 点。
        [refusal] { $seat }因拒绝交换，{ town-loss }。
        [caught] { $seat }被抓个正着，{ town-loss }。
        [failed_challenge] { $seat }质疑失败，{ town-loss }。
        [constable] { $seat }质疑失败，{ town-loss }。
        [shepherd] { $seat }错怪了牧羊人，{ town-loss }。
        [investigation] { $seat }被查出了吸血鬼，{ town-loss }。
        [deadlock] { $seat }因陷入僵局，{ town-loss }。
        [pastor] { $seat }因唤回死者，{ town-loss }。
        [gladiator] { $seat }在决斗中认输，{ town-loss }。
        [harvest] { $seat }误了秋收，{ town-loss }。
       *[other] { $change_id ->
            [plus] { $seat }的声望回升 { $change } 点（{ $cause_name }），现有 { $reputation } 点。
           *[minus] { $seat }因{ $cause }，{ town-loss }。
        }
    }
    .sum = { $was_id ->
        [yes] { town-reckoning }声望：{ $was_reputation } { $change_id ->
            [plus] +
           *[minus] －
        } { $change }{ $reputation ->
            [0] ，就此归零。
           *[other] { " " }= { $reputation }。
        }
       *[no] { "" }
    }
town-reckoning = { $cause_id ->
        [caught] { town-penalty }= { $debt_reputation } 点。{ $paid_id ->
            [yes] 弃牌抵罚后：{ $debt_reputation } － { $paid_cards_n } = { $change } 点。
           *[no] { "" }
        }
        [investigation] 查出 { $search_vampires } 个吸血鬼 × 每个 { $fine } 点 = { $change } 点。
       *[other] { "" }
    }
town-loss = 失去 { $change } 点声望，{ $reputation ->
        [0] 声望归零
       *[other] 还剩 { $reputation } 点
    }
town-told-deadlocked = 僵局：每个人手里都只有 { $count } 个吸血鬼。
town-told-went_out = { $vampires_id ->
        [yes] { $seat_s }镇子被吸血鬼占满，就此出局
       *[no] { $seat }声望扫地，就此出局
    }{ $cards_n ->
        [0] 。
       *[other] ，{ $cards }进入墓地。
    }
town-told-won = { $seat }是留到最后的镇长，获得了胜利。

## Exchanges

town-told-exchange_asked = { $seat }向{ $target }提出交换。
town-told-exchange_refused = { $seat }拒绝和{ $target }交换。
town-told-exchange_accepted = { $seat }同意和{ $target }交换。
town-told-laid = { $seat }盖下了两张牌。
    .secret = 盖的是{ $cards }。
town-told-vouched = { $seat }以【牧羊人】的身份向{ $target }担保：两张都不是吸血鬼。
town-told-trusted = { $seat }选择相信{ $target }。
town-told-challenged = { $seat }质疑{ $target }，翻开是{ $cards }。{ $vampires ->
        [0] 质疑失败。
       *[other] 质疑成功！
    }
town-told-took_back = { $seat }和{ $target_s }交换告吹，{ $fallen_id ->
        [yes] 没出局的一方收回自己盖下的牌。
       *[no] 盖下的牌各自收回。
    }
town-told-swapped = { $seat }和{ $target }互换了两张牌。
    .secret = { $seat }给出{ $gave }，换来{ $got }。

## Investigations

town-told-investigated = { $how_id ->
        [raid] { $seat }以【领袖】的身份打出{ $cards }，突袭{ $target }。
        [free] { $seat }对{ $target }发起免费调查。
        [detective] { $seat }以【侦探】的身份反查{ $target }。
        [split_up] { $seat }分头行动，对{ $target }发起免费调查。
       *[card] { $seat }打出{ $cards }，要查{ $target }。
    }{ $defensible_id ->
        [no] 这次不能辩护。
       *[yes] { "" }
    }
town-told-free_investigation_gained = { $seat }获得一次免费调查（{ $cause_name }）。
town-told-defended = { $seat }打出{ $card }，抵消了{ $target_s }调查。
town-told-showed_villagers = { $seat }以【催眠师】的身份亮出{ town-alibi }，{ $target_s }调查不了了之。
town-told-submitted = { $seat }接受了{ $target_s }调查。
town-told-split = 洪水来了，{ $seat }把手牌分成两堆：一堆 { $sizes_0 } 张，一堆 { $sizes_1 } 张。
    .secret = 第一堆是{ $cards }。
town-told-pile_picked = { $seat }挑了{ $target_s }第{ $pile ->
        [0] 一
       *[1] 二
    }堆。
town-told-shown = { $seat }在{ $target }镇上查到了{ $cards }{ $vampires ->
        [0] 。
       *[other] ！
    }
town-told-wizard_whispered = 盲人巫师向{ $seat }耳语了{ $target }镇上的情况。
    .secret = { $vampire_id ->
        [yes] 亮出的那张牌旁边有吸血鬼。
       *[no] 亮出的那张牌旁边没有吸血鬼。
    }
town-told-condemned = { $seat }以【多疑者】的身份，把{ $target_s }{ $card }送进了墓地。

## Cards

town-told-drew = { $cause_id ->
        [draw] { $seat }摸了{ town-count }。
       *[other] { $seat }摸了{ town-count }（{ $cause_name }）。
    }
    .secret = { $seat }摸到{ $cards }。
town-told-reshuffled = 牌堆摸完了，墓地里的 { $count } 张牌洗成了新的牌堆。
town-told-exhumed = { $seat }从墓地拿到{ $cards }（{ $cause_name }）。
town-told-discarded = { $cards_n ->
        [0] { $seat }无牌可弃。
       *[other] { $cause_id ->
            [limit] { $seat }手牌超出上限，弃掉了{ $cards }。
            [caught] { $seat }弃掉{ $cards }抵罚。
           *[other] { $seat }弃掉了{ $cards }（{ $cause_name }）。
        }
    }
town-told-moved = { $cause_id ->
        [philanthropist] { $seat }以【慈善家】的身份，把{ $cards }送给了{ $to }。
       *[other] { $to }带走了{ $seat_s }{ $cards }（{ $cause_name }）。
    }
town-told-revealed = { $card_id ->
        [none] { $seat }手里全是吸血鬼，无牌可亮（{ $cause_name }）。
       *[other] { $seat }亮出了{ $card }（{ $cause_name }）。
    }
town-told-peeked = { $seat }偷看了{ $target_s }{ town-count }（{ $cause_name }）。
    .secret = { $seat }看到{ $cards }。
town-told-saw_deck = { $seat }以{ $cause }的身份，看了牌堆顶的 { $count } 张牌。
    .secret = 从上往下是{ $cards }。
town-told-buried = { $seat }以【吹笛人】的身份，把牌堆里的{ $cards }引进了墓地。
    .secret = { $places_n ->
        [2] 送走的是最上面两张。
       *[1] { $places_0 ->
            [0] 送走的是最上面那张。
           *[1] 送走的是第二张。
        }
    }
town-told-sheltered = { $seat }以【守仓人】的身份，庇护了{ $cards }。
town-told-unsheltered = { $seat }这次不摸牌，取回了庇护的{ $cards }。
