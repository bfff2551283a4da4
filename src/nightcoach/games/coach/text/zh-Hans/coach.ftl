## Sides

coach-side-order = 教廷
    .short = 教廷
    .within = 教廷
    .does = 成员手中合计凑齐 { $game_relics_needed } 把钥匙，即可宣告胜利。
coach-side-brotherhood = 兄弟共济会
    .short = 共济会
    .within = 兄弟共济会
    .does = 成员手中合计凑齐 { $game_relics_needed } 个圣杯，即可宣告胜利。
coach-drink-worth = { $game_drink ->
        [1] 一件
        [2] 两件
       *[other] 三件
    }
coach-drink = 权力之酒
    .does = 若你属于弱势（人数较少）的阵营，由你宣告时它可以顶{ coach-drink-worth }胜利道具。它不占手牌，也不会易手。

## Items. `.within` is the name inside a sentence, and `.short` the one that fits on a small card.

coach-item-key = 钥匙
    .within = 【钥匙】
    .several = 【钥匙】×{ $count }
    .does = 教廷的胜利道具，凑齐 { $game_relics_needed } 把即可宣告。
coach-item-goblet = 圣杯
    .within = 【圣杯】
    .several = 【圣杯】×{ $count }
    .does = 兄弟共济会的胜利道具，凑齐 { $game_relics_needed } 个即可宣告。
coach-item-key_bag = 钥匙密袋
    .short = 钥匙袋
    .within = 【钥匙密袋】
    .does = 把它交易出去，你摸一张牌。牌库摸完后它变成钥匙。密袋不能换密袋。
coach-item-goblet_bag = 圣杯密袋
    .short = 圣杯袋
    .within = 【圣杯密袋】
    .does = 把它交易出去，你摸一张牌。牌库摸完后它变成圣杯。密袋不能换密袋。
coach-item-bag = 密袋
    .within = 【密袋】
    .does = 密袋之一，旁人不知道是哪一个。把它交易出去的人摸一张牌。
coach-item-monocle = 单眼镜
    .within = 【单眼镜】
    .does = 把它交易出去，你可以看到对方的阵营。
coach-item-privilege = 特权
    .within = 【特权】
    .does = 把它交易出去，你可以看到对方的全部手牌。
coach-item-pearl = 黑珍珠
    .within = 【黑珍珠】
    .does = 拿它提出交易，对方不能拒绝。它在谁手里，谁就不能宣告。
coach-item-dagger = 匕首
    .within = 【匕首】
    .does = 你是攻击者时可以使用，力量 +{ $bonus }。
coach-item-gloves = 手套
    .within = 【手套】
    .does = 你是防守者时可以使用，力量 +{ $bonus }。
coach-item-knives = 飞刀
    .short = 飞刀
    .within = 【飞刀】
    .does = 你支持别人攻击时可以使用，攻方力量 +{ $bonus }。
coach-item-whip = 鞭子
    .within = 【鞭子】
    .does = 你支持别人防守时可以使用，守方力量 +{ $bonus }。
coach-item-ring = 毒指环
    .within = 【毒指环】
    .does = 你是攻击者或防守者时可以使用，打平就算你赢。
coach-item-mirror = 破碎的镜子
    .short = 镜子
    .within = 【破碎的镜子】
    .does = 拿它提出交易，对方不能拒绝。只要交易里有它，两张牌都不生效。
coach-item-sextant = 六分仪
    .within = 【六分仪】
    .does = 把它交易出去，由你定一个方向，每人朝那边传一件道具。
coach-item-coat = 外套
    .within = 【外套】
    .does = 把它交易出去，你从备用职业里挑一个换上。
coach-item-tome = 书册
    .within = 【书册】
    .does = 把它交易出去，你和对方互换职业；两张职业牌都盖回去，可以重新使用。
coach-item-loge = 独赢戒指
    .short = 独赢戒
    .within = 【独赢戒指】
    .does = 手里有它，再加任意 { $relics } 件胜利道具，你就能宣告独自获胜。

## Professions

coach-profession-diplomat = 外交家
    .within = 【外交家】
    .does = 限一次，占用你的回合：向一名玩家点名要一件道具。对方有就必须和你换，没有就给你看手牌。
coach-profession-clairvoyant = 千里眼
    .within = 【千里眼】
    .does = 限一次，在你的回合行动之前：翻看整个牌库，挑 { coach-stacked }放到最上面。
coach-profession-priest = 僧侣
    .within = 【僧侣】
    .does = 限一次：趁大家还没表态，制止别人发起的战斗。{ coach-alms }
coach-profession-duelist = 决斗者
    .within = 【决斗者】
    .does = 限一次，你是攻击者或防守者时：旁人的支持全部作废，你的力量 +{ $bonus }。
coach-profession-poisoner = 调毒师
    .within = 【调毒师】
    .does = 限一次，另外两人交战时：谁赢由你说了算。
coach-profession-doctor = 医生
    .within = 【医生】
    .does = 限一次，战斗结果揭晓后：让这一战谁也得不到好处。
coach-profession-hypnotist = 催眠师
    .within = 【催眠师】
    .does = 每当你发起攻击：可以在一名玩家刚表完态时，让其退出这场战斗。
coach-profession-thug = 刺客
    .within = 【刺客】
    .does = 每当你是攻击者，都可以使用，力量 +{ $bonus }。
coach-profession-grandmaster = 高手
    .short = 高手
    .within = 【高手】
    .does = 每当你是防守者，都可以使用，力量 +{ $bonus }。
coach-profession-bodyguard = 保镖
    .within = 【保镖】
    .does = 每当你支持别人，都可以使用，那一方力量 +{ $bonus }。

# What the numbers of the Clairvoyant and the Priest come to.
coach-stacked = { $clairvoyant_cards } 张
coach-alms = { $priest_price ->
        [0] { "" }
        [1] 攻击者若有至少两件道具，须交给你一件。
       *[other] 攻击者须交给你 { $priest_price } 件道具，但总会给自己留一件。
    }

## Options

coach-option-basic = 简单游戏
    .does = 适合第一次玩：不用破碎的镜子、六分仪、外套、书册和独赢戒指。
coach-option-smuggling = 走私
    .does = 交易后可以不声张自己给出的牌，同时放弃它的效果。
coach-option-fortune_telling = 占卜师
    .does = 多一种赢法：指出对方阵营里凑齐了 { $game_relics_needed } 件胜利道具的那些人。
coach-option-bags_count_early = 密袋提前算数
    .does = 牌库还没摸完，密袋也算作对应的胜利道具；独赢时除外。
coach-option-late_hypnotist = 催眠师最后出手
    .does = 让战斗更快：等所有人表完态，才问一次是否催眠。
coach-option-first = 谁先开始
    .does = 按惯例，出门最远的人先来；不指定就随机。
coach-option-max_turns = 回合上限
    .does = 供模拟使用：到了这个回合数就结束，没有赢家。
