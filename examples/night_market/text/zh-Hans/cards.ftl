town-pack-night_market = 夜市
    .does = 增加三位镇长和两个事件。

town-mayor-innkeeper = 客栈老板
    .within = 【客栈老板】
    .power = 加张床铺
    .does = 你的手牌上限 +{ $limit }。
    .starts = { town-starts }

town-mayor-gambler = 赌徒
    .within = 【赌徒】
    .power = 押宝
    .does = 回合开始时，你可以猜牌堆顶是什么牌：猜中摸 { $prize } 张；猜错要弃一张牌或失去 1 点声望。
    .starts = { town-starts }
town-ask-gambler = 要猜牌堆顶的牌吗？
    .text = 猜中摸 { $gambler_prize } 张；猜错要弃一张牌或失去 1 点声望。
town-choice-call = 猜是{ $card }
    .verb = 猜一种牌
    .does = 牌堆顶的牌会亮给所有人看。
town-told-wagered = { $seat }以【赌徒】的身份，猜牌堆顶是{ $called }。{ $won_id ->
        [yes] 猜中了！
       *[no] 其实是{ $top }。
    }

town-mayor-eavesdropper = 包打听
    .within = 【包打听】
    .power = 隔墙有耳
    .does = 你发起交换时，可以随机偷看对方盖下的两张牌中的一张。
    .starts = { town-starts }
town-told-overheard = { $seat }以【包打听】的身份，偷看了{ $target }盖下的一张牌。
    .secret = 那是{ $card }。

town-event-soup_kitchen = 开棚施粥
    .within = 【开棚施粥】
    .tale = 大锅支起来了，队伍绕了广场一圈。
    .does = 手牌不足 { $held } 张的玩家各摸一张。

town-event-pickpocket = 顺手牵羊
    .within = 【顺手牵羊】
    .tale = 人挤人，手一伸，天知道摸到了什么。
    .does = 指定另一名玩家，随机拿走对方一张手牌。只有你们俩知道是什么。
town-ask-target_pickpocket = 对谁下手？
    .text = 随机拿走对方一张手牌，是吸血鬼也得收下。
town-choice-target_pickpocket-target = 对{ $to }下手
    .verb = 指定玩家
    .does = 只有你和{ $to }知道是什么牌。
town-told-robbed = { $seat }从{ $target }手里顺走了一张牌。
    .secret = 那是{ $card }。
town-number-prize = 猜中时摸的张数
