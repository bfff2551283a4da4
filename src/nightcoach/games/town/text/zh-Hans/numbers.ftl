# What each number means: the rulebook's own, then those of cards.

town-number-game-reputation = 起始声望
town-number-game-first_hand = 起手牌数
town-number-game-refusal = 拒绝交换失去的声望
town-number-game-failed_challenge = 质疑失败失去的声望
town-number-game-caught = 被质疑翻出吸血鬼时，每个要罚的牌或声望
town-number-game-exposed = 被调查出吸血鬼时，每个要扣的声望
town-number-game-draw = 每回合摸牌数
town-number-game-hand_limit = 手牌上限
town-number-count = 牌堆里的张数
town-number-reputation = 起始声望加成
town-number-limit = 手牌上限加成
town-number-extra = 比平时多摸的张数
town-number-alibi = 要亮出的普通村民张数
town-number-events_seen = 可以挑选的事件张数
town-number-raid = 突袭要用的调查张数
town-number-cards = 张数
town-number-shelter = 最多庇护的张数
town-number-price = 代价
town-number-fine = 不弃牌时失去的声望
town-number-stakes = 受罚的倍数
town-number-held = 手牌不超过几张才有效
town-number-shows = 每次调查亮出的张数
town-number-countdown = 平均每人用掉几张牌后结束
town-number-investigations = 需要调查的次数
town-number-reward = 恢复的声望

# The ready house sets.

town-house-balanced = 平衡版
    .does = 我们自己调的数值，并非原版规则。削弱最强的几位镇长，加强最弱的几位。
# Where one card's number needs words of its own.
town-number-prophet-cards = 能看的张数
town-number-piper-cards = 能看的张数
town-number-constable-price = 用来抵声望的张数
town-number-philanthropist-cards = 摸牌张数
town-number-pastor-cards = 从墓地拿的张数
town-number-pastor-price = 要付出的声望
town-number-spy-cards = 偷看的张数
town-number-father-cards = 从墓地拿的张数
town-number-agent-cards = 最多换的张数
town-number-bad_press-cards = 弃牌张数
town-number-foundlings-cards = 摸牌张数
town-number-chaos-cards = 自己要弃的张数
town-number-chaos-price = 对方要弃的张数
town-number-life_debt-cards = 从墓地拿的张数
town-number-unrest-cards = 要打出的张数
town-number-split_up-cards = 偷看的张数
town-number-harvest-price = 没有普通村民时要弃的张数
