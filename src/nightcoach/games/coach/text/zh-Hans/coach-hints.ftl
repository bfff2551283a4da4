# Why a hint is given. The first two messages are the grounds that the others quote.

coach-hint-side = { $ground_id ->
        [seen_ally] 你亲眼看过，{ $seat }是自己人。
        [seen_enemy] 你亲眼看过，{ $seat }是对手。
        [counted_ally] 按你看过的阵营推算，{ $seat }只能是自己人。
        [counted_enemy] 按你看过的阵营推算，{ $seat }只能是对手。
        [signalled] { $seat }把你方的胜利道具递给过你，像是自己人。
        [backed] { $seat }支持过你{ coach-hint-times }，多半是自己人。
        [robbed] { $seat }抢过你{ coach-hint-times }，多半是对手。
        [opposed] { $seat }有{ coach-hint-times }站在你的对面，多半是对手。
        [attacked] { $seat }攻击过你{ coach-hint-times }，多半是对手。
        [company_ally] 从大家的站队来看，{ $seat }多半是自己人。
        [company_enemy] 从大家的站队来看，{ $seat }多半是对手。
       *[unknown] 现在还看不出{ $seat }是哪一边的。
    }
coach-hint-holding = { $holds_id ->
        [sure] 你知道{ $seat }手里有{ $relic }。
        [likely] { $seat }手里很可能有{ $relic }。
       *[unknown] { $seat }手里也许有你用得上的东西。
    }
coach-hint-times = { $count ->
        [1] 一次
        [2] 两次
       *[other] { " " }{ $count } 次
    }

## A turn

coach-hint-forced = 这里没有别的选择。
coach-hint-guess = 牌用出来多半比闲着好，眼下这个选择看起来最划算。
coach-hint-guess-pass = 眼下没有比跳过更好的选择。
coach-hint-wait = 眼下不管攻击还是交易，都只会便宜了对方。
coach-hint-declare = 据你所见，你方已经凑齐了胜利道具，把握约有 { $percent }%。
coach-hint-declare_alone = 你手里有独赢戒指和 { $loge_relics } 件胜利道具，稳赢。
coach-hint-foretell = 据你所见，你能指出对方的胜利道具在谁手里，把握约有 { $percent }%。
coach-hint-name = 胜利道具最可能就在他们手里，说中的把握约有 { $percent }%。
coach-hint-name-nobody = 多指一个人只会多一分风险，并不能多出靠得住的胜利道具。
coach-hint-attack-to-inspect = { coach-hint-side }打赢这一场，就能看个明白。
coach-hint-attack-to-rob = { coach-hint-side }{ coach-hint-holding }打赢这一场，就能抢过来。
coach-hint-attack-to-draw = 和{ $seat }很可能打成平手，那样你可以摸一张牌。
coach-hint-diplomat = { coach-hint-holding }你是外交家，不用动手就能要过来。
coach-hint-demand = 比较下来，向{ $seat }要{ $item }最划算。
coach-hint-clairvoyant = 这不占用你的回合：你能看到牌库里还剩什么，并决定接下来的 { coach-stacked }。
coach-hint-stack = 把{ $item }放在最上面，再设法摸到它：把密袋交易出去，或者打一场平手。

## Trading

coach-hint-offer = { $item }对你用处不大，{ $seat }换给你的也许更好。
coach-hint-offer-effect = 如果{ $seat }收下{ $item }，你就能发动它换出时的效果。
coach-hint-offer-relic = { coach-hint-side }递出{ $item }可以表明身份；同伴手里若也有，会回给你一件。
coach-hint-offer-friend = { coach-hint-side }拿{ $item }去换，自己人就能顺手把胜利道具或密袋递给你。
coach-hint-offer-bag = 只要{ $seat }收下密袋，你就能摸一张牌，胜利道具也会更快从牌库里出来。
coach-hint-offer-monocle = 只要{ $seat }收下单眼镜，你就能确定对方是不是自己人。
coach-hint-offer-privilege = 只要{ $seat }收下特权，你就能看到对方的全部手牌，有没有胜利道具一目了然。
coach-hint-offer-profession = 把{ $item }交易出去，你可以换一个职业，背面朝上，还没用过。
coach-hint-offer-pearl = 拿着黑珍珠就不能宣告，而{ $seat }不能拒绝它。
coach-hint-offer-mirror = { $seat }不能拒绝破碎的镜子，只能拿一件道具来换。
coach-hint-accept = 这笔交易值得做，用{ $item }来换最合适。
coach-hint-return-relic = { coach-hint-side }给出{ $item }，你们就都更清楚胜利道具在哪里了。
coach-hint-refuse = { coach-hint-side }收下{ $item }对你没多少好处。
coach-hint-announce = { $item }的效果比保密更有用。
coach-hint-smuggle = { $item }的效果现在帮不上你，不如不声张。
coach-hint-gift = { coach-hint-side }把{ $item }送过去，你方的损失最小。
coach-hint-part-with = 这张牌会到{ $seat }手里，给出{ $item }最不可惜。
coach-hint-direction = 往这边传，好牌更可能落到自己人手里。
coach-hint-profession = 剩下的职业里，这一个对你最有用。

## Fighting

coach-hint-support = { coach-hint-side }支持{ $seat }，也能让人看出你站在哪一边。
coach-hint-oppose = { coach-hint-side }帮另一方更稳妥。
coach-hint-abstain = 这两个人，你没有理由更相信哪一个。
coach-hint-hold-back = 这一架输赢不大，帮谁都会暴露你的阵营，先别出手。
coach-hint-priest = { coach-hint-side }拦下这次攻击，值得用掉僧侣仅有的一次机会。
coach-hint-doctor = { coach-hint-side }不让对方拿到战利品，值得用掉医生仅有的一次机会。
coach-hint-keep-profession = 你的职业只能用一次，留到更要紧的时候吧。
coach-hint-hypnotize = { $seat }在支持防守者，催眠可以去掉这面盾。
coach-hint-keep-hypnotist = 每场只能催眠一个人，留给支持防守者的人吧。
coach-hint-power = 照现在的力量，你这一方赢不了；用它除了亮牌，没有别的代价。
coach-hint-duel = 单挑比算上支持者对你更有利。
coach-hint-poison = 这一场事关重大，下毒可以确保该赢的一方获胜。
coach-hint-winning-already = 你看好的一方已经领先。若有人再出牌，还会再问你。
coach-hint-tie = 很久没人摸牌了，而你们要的胜利道具还在牌库里。打成平手，攻击者就能摸一张。
coach-hint-keep-cards = 你能用的牌扭转不了这一场，或者留到以后更有用。
coach-hint-inspect = { coach-hint-side }眼下弄清阵营比多一张牌更要紧。
coach-hint-rob = { coach-hint-holding }抢的时候还能看到全部手牌。
coach-hint-look = { coach-hint-side }抢的时候能看到全部手牌，正好数一数你方有几件胜利道具。
coach-hint-take-ours = 这是你方的胜利道具，你们需要 { $game_relics_needed } 件。
coach-hint-take-theirs = 对方需要这件胜利道具，到了你手里，他们就用不上了。
coach-hint-take = 这几件里，{ $item }对你最有用。
