# What each number means: the rulebook's own, then those of cards.

coach-number-game-first_hand = 起手道具数
coach-number-game-extra_cards_at_3 = 三人局起手多拿几件
coach-number-game-hand_limit = 手牌上限
coach-number-game-extra_room_at_3 = 三人局手牌上限加成
coach-number-game-extra_room_at_4 = 四人局手牌上限加成
coach-number-game-attacker_strength = 攻方本人的力量
coach-number-game-defender_strength = 守方本人的力量
coach-number-game-support = 每名支持者增加的力量
coach-number-game-relics_needed = 获胜所需的胜利道具数
coach-number-game-drink = 权力之酒可顶的胜利道具数
coach-number-game-points_declared_with_all = 宣告者自己凑齐胜利道具时的得分
coach-number-game-points_declared = 其他情况下宣告成功者的得分
coach-number-game-points_ally_with_relic = 持有胜利道具的同伴的得分
coach-number-game-points_ally = 其他同伴的得分
coach-number-game-points_enemy_erred = 对方宣告失败时每位胜者的得分
coach-number-count = 张数
coach-number-bonus = 战斗中增加的力量
coach-number-relics = 独自获胜所需的胜利道具数
coach-number-points = 独自获胜的得分
coach-number-cards = 放到牌库顶的张数
coach-number-price = 攻方要交出的道具数

# The ready house sets.

coach-house-balanced = 平衡版
    .does = 我们自己调的数值，并非原版规则。人数为单数时，权力之酒可以顶两件胜利道具。
