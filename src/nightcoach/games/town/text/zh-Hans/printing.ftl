town-print-back-card = 镇民
town-print-back-mayor = 镇长
town-print-back-event = 事件
town-print-compulsory = 强制性事件
town-print-optional = 非强制性事件
town-print-lasting = 延续性事件

## The reference card

town-print-event = 事件
    .does = 若启用事件牌，先翻开一张。
town-print-exchange = 交换
    .does = 可向每人各提一次。双方各盖两张牌，对方先质疑，你再质疑；都没被抓到就互换。
town-print-investigate = 调查
    .does = 打出调查，随机亮出对方一张手牌；对方可用辩护抵消。每回合对每人只能生效一次。
town-print-draw = 抽牌
    .does = 摸 { $game_draw } 张，再弃到 { $game_hand_limit } 张。吸血鬼不能弃。
town-print-start = 起手 { $game_first_hand } 张牌、{ $game_reputation } 点声望；有镇长时，声望以镇长牌为准。

town-print-prices = 惩罚一览
town-print-refusal = 拒绝交换
    .does = 失去 { $game_refusal } 点声望。
town-print-mistake = 质疑失败
    .does = 失去 { $game_failed_challenge } 点声望。
town-print-caught = 被质疑翻出吸血鬼
    .does = 每有一个，弃 { $game_caught } 张牌或失去 { $game_caught } 点声望，可以混搭。然后双方收回各自的牌。
town-print-exposed = 被调查出吸血鬼
    .does = 失去 { $game_exposed } 点声望，牌放回手里。
town-print-out = 声望降到 0，或者光是吸血鬼就超出手牌上限，立即出局。留到最后的人获胜。

## The key to ordinary playing cards

town-print-key = 用扑克牌玩
    .does = 从 { $decks } 副牌背相同的扑克里挑，点数随意。声望可以用硬币来记。
town-print-suit-vampire = 方块 { $vampire_count } 张。趁交换塞给别人。
town-print-suit-villager = 红桃 { $villager_count } 张。老实本分。
town-print-suit-defense = 草花 { $defense_count } 张。抵消对你的调查。
town-print-suit-investigation = 黑桃 { $investigation_count } 张。随机亮出别人的一张手牌。
