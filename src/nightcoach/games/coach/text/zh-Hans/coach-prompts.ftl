# What is asked, and what each answer will do. A `.verb` names an answer before its cards or players are picked.
# A prompt's words never depend on what the player holds: a neighbour may be looking.

coach-ask-turn = 轮到你了
    .text = 交易、攻击、宣告、弃权，选一样。
coach-choice-turn-pass = 弃权
    .does = 什么也不做，结束回合。
coach-choice-offer = 把{ $card }递给{ $to }
    .verb = 提出交易
    .does = 只有{ $to }看得到这张牌；对方可以回给你一件道具，也可以拒绝。
coach-choice-attack = 攻击{ $to }
    .verb = 发起攻击
    .does = 其他人依次表态。赢家可以看输家的阵营和职业，或者抢一件道具。
coach-choice-use = 使用{ $card }
    .verb = 使用道具或职业
    .does = { $card_id ->
        [diplomat] 亮出身份，点名要一件道具。这会占用你的回合，外交家也就此用掉。
        [clairvoyant] 亮出身份，翻看牌库，挑 { coach-stacked }放到最上面。千里眼就此用掉，你仍可照常行动。
        [priest] 战斗立即结束。{ coach-alms }僧侣就此用掉。
        [doctor] 这一战谁也得不到好处。医生就此用掉。
        [duelist] 你的力量 +{ $duelist_bonus }，双方的支持者全部作废。决斗者就此用掉。
        [ring] 亮给所有人看。这一战若打平，就算你赢。
       *[other] { $card_does }这张牌会亮给所有人看。
    }
coach-choice-declare = 宣告胜利
    .does = 游戏将就此结束。你要指出同伴：合计凑够 { $game_relics_needed } 件胜利道具，你的阵营获胜；说错了，对方获胜。
coach-choice-declare_alone = 独自获胜
    .does = 游戏将就此结束。凭独赢戒指和 { $loge_relics } 件胜利道具，你是唯一的赢家。
coach-choice-foretell = 占卜
    .does = 游戏将就此结束。你要指出凑齐了 { $game_relics_needed } 件胜利道具的对手：说中了，你的阵营获胜；说错了，对方获胜。

coach-ask-stack = 安排牌库
    .text = { $clairvoyant_cards ->
        [1] 选出最上面的一张
       *[other] 先选最上面的一张，再选第二张
    }，其余的会重新洗匀。
coach-choice-stack = { $second_id ->
        [none] 把{ $top }放回去
       *[other] 最上面放{ $top }，第二张放{ $second }
    }
    .verb = 安排牌库
    .does = 下一张被摸走的就是{ $top }，这只有你知道。

coach-ask-gift = 送出一件道具
    .text = 你最多只能拿 { $hand_limit } 件道具，送一件给还拿得下的人吧。
coach-choice-gift = 把{ $card }送给{ $to }
    .verb = 送出道具
    .does = 只有{ $to }看得到。这不算交易，不会触发效果。

coach-ask-reply = { $seat }想和你交易
    .text = 拿一件自己的道具来换；只要那张牌允许，也可以拒绝。
    .secret = 对方递来的是{ $item }：{ $item_does }
coach-choice-refuse = 拒绝
    .does = 牌退还给{ $seat }，这个回合结束。
coach-choice-reply-give = 用{ $card }来换
    .verb = 接受交易
    .does = { $seat }得到{ $card }，你得到{ $item }。

coach-ask-announce = 要公布你给出的牌吗？
    .text = 本局启用了走私：交易出去的牌，公布了才生效。
coach-choice-announce = 公布
    .does = 大家都会知道你给了什么，然后你执行它的效果。
coach-choice-announce-pass = 不声张
    .does = 旁人不会知道你给了什么，那张牌也不生效。

coach-ask-direction = 往哪边传？
    .text = 你给出了六分仪。每人都要朝你定的方向，传一件道具给邻座。
coach-choice-direction = { $direction_id ->
        [left] 向左传
       *[right] 向右传
    }
    .verb = 选择方向
    .does = { $direction_id ->
        [left] 每人传一件道具给自己的下家。
       *[right] 每人传一件道具给自己的上家。
    }
coach-ask-sextant = 向{ $direction_id ->
        [left] 左
       *[right] 右
    }传一件道具
    .text = 所有人同时选牌，你也会从另一边的邻座那里得到一件。
coach-choice-sextant-give = 传出{ $card }
    .verb = 传出道具
    .does = 只有你的邻座看得到。这不算交易，不会触发效果。

coach-ask-profession = 挑一个新职业
    .text = 你给出了外套。从备用职业里挑一个，盖在面前，可以正常使用。
coach-choice-profession = 成为{ $card }
    .verb = 挑选职业
    .does = { $card_does }

coach-ask-demand = 点名要一件道具
    .text = 当众说出向谁要、要什么。
coach-choice-demand = 向{ $to }要{ $card }
    .verb = 索要道具
    .does = { $to }若有，你就自选一件道具把它换来；若没有，你可以看对方的全部手牌。
coach-ask-price = 你拿什么来换？
    .text = { $target }手里有{ $item }。你给什么，对方都得换。
coach-choice-price-give = 用{ $card }来换
    .verb = 给出道具
    .does = { $target }得到{ $card }，你得到{ $item }。

coach-ask-priest = 有僧侣出面吗？
    .text = { $attacker }攻击了{ $defender }。只有僧侣能制止，其他人跳过即可。
coach-choice-priest-pass = 跳过
    .does = 让战斗继续。没有人会知道你跳过了。
coach-ask-alms = 交给僧侣一件道具
    .text = { $seat }制止了你的攻击，你要自选一件道具交给对方。
coach-choice-alms-give = 交出{ $card }
    .verb = 交出道具
    .does = 只有{ $seat }看得到。这不算交易，不会触发效果。

coach-ask-support = 你支持谁？
    .text = { $attacker }攻击了{ $defender }。你的支持算 { $game_support } 点力量，而且人人可见。
coach-choice-support = { $party_id ->
        [attacker] 支持{ $attacker }
       *[defender] 支持{ $defender }
    }
    .verb = 表态支持
    .does = { $party_id ->
        [attacker] 你亮出剑，攻方力量 +{ $game_support }。
       *[defender] 你亮出盾，守方力量 +{ $game_support }。
    }
coach-choice-abstain = 保持中立
    .does = 两边都不帮。

coach-ask-hypnotist = 要催眠谁吗？
    .text = 如果你是催眠师，可以让一个人退出这场战斗；不是的话，跳过即可。
coach-choice-hypnotize = 催眠{ $to }
    .verb = 催眠
    .does = 大家会知道你是催眠师。{ $to }算作中立，这场战斗里不能再用任何牌。
coach-choice-hypnotist-pass = 跳过
    .does = 不作干预。

coach-ask-powers = 要用道具或职业吗？
    .text = 攻方 { $strengths_0 }，守方 { $strengths_1 }。道具和职业，现在用了才算数。
coach-choice-powers-pass = 跳过
    .does = 暂时不用。如果别人出了牌，还会再问你。
coach-choice-poison = { $party_id ->
        [attacker] 下毒，让{ $attacker }赢
       *[defender] 下毒，让{ $defender }赢
    }
    .verb = 使用【调毒师】
    .does = 不论力量多少，胜负就此决定。调毒师就此用掉。

coach-ask-doctor = 有医生出面吗？
    .text = { $winner_id ->
        [none] 双方打平。
       *[other] { $winner }赢了。
    }只有医生能取消战利品，其他人跳过即可。
coach-choice-doctor-pass = 跳过
    .does = 照常结算。没有人会知道你跳过了。

coach-loser = { $seat_id ->
        [me] { $target }
       *[other] { $seat }
    }
coach-ask-spoils = 你赢了，选一样战利品
    .text = 查清{ coach-loser }的身份，或者抢一件道具。你选哪样，大家都看得到。
coach-choice-inspect = 查身份
    .does = 私下看{ coach-loser }的阵营和职业。
coach-choice-rob = 抢道具
    .does = 私下看{ coach-loser }的手牌并拿走一件；如果对方只有这一件，你要还一件回去。
coach-ask-take = 拿走一件道具
    .text = 你必须从{ $target_s }手牌里拿走一件。
coach-choice-take = 拿走{ $card }
    .verb = 拿走道具
    .does = { $card_does }
coach-ask-hand_back = 还一件道具回去
    .text = 那是{ $target }仅有的道具，而手牌不能为空。把刚拿的那件还回去也行。
coach-choice-hand_back-give = 还给对方{ $card }
    .verb = 归还道具
    .does = 只有{ $target }看得到。这不算交易，不会触发效果。

coach-ask-name = 指出你的同伴
    .text = 最多指 { $game_relics_needed } 个人。他们必须都是同伴、都有己方胜利道具，连你在内要凑够 { $game_relics_needed } 件。
coach-choice-name-name = { $named_n ->
        [0] 谁也不指
       *[other] 指认{ $named }
    }
    .verb = 指认同伴
    .does = 游戏将就此结束。{ $named_n ->
        [0] 你声称自己一个人就凑够了 { $game_relics_needed } 件胜利道具。
       *[other] 你声称{ $named }是同伴，被指到的人手里都有己方胜利道具，连你在内凑够了 { $game_relics_needed } 件。
    }若己方人数较少，你的权力之酒可以顶{ coach-drink-worth }。说错了，对方获胜。
coach-ask-foretell = 指出你的对手
    .text = 指 1 到 { $game_most_foretold } 个人。他们必须都是对手、都有对方的胜利道具，合计不少于 { $game_relics_needed } 件。
coach-choice-foretell-name = 指认{ $named }
    .verb = 指认对手
    .does = 游戏将就此结束。你声称{ $named }是对手，被指到的人手里都有对方的胜利道具，合计不少于 { $game_relics_needed } 件。说错了，对方获胜。
