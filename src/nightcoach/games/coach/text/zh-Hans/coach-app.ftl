## The table

coach-app-status = 第 { $turn } 回合 · { $name }
    .mine = 第 { $turn } 回合 · 你
coach-back = 牌库
    .does = 还没人拿到的道具。把密袋交易出去，或者发起的攻击打成平手，你就摸最上面的一张。最后一张摸走后，密袋都会变成钥匙或圣杯。
coach-app-items = { $count } 件道具
coach-app-stance-attacker = 亮出剑
coach-app-stance-defender = 亮出盾
coach-app-stance-abstain = 中立
coach-app-stance-hypnotized = 被催眠
coach-app-strength-attacker = 攻方{ $name }的力量：
coach-app-strength-defender = 守方{ $name }的力量：
coach-app-goals = 找出同伴，一起凑齐
    .order = { $needed } 把钥匙
    .brotherhood = { $needed } 个圣杯
coach-app-party-attacker = 攻方
coach-app-party-defender = 守方
coach-app-deed-passed = { $seat }弃权
coach-app-deed-used = { $seat }亮出职业
coach-app-deed-claimed = { $seat }起身宣告！
coach-app-deed-fight = { $state ->
        [priest] 开战！有僧侣出面吗？
        [support] 依次表态
        [hypnotist] 依次表态
        [powers] 使用道具和职业
        [stopped_by_priest] 僧侣制止了战斗
        [stopped_by_doctor] 医生出面，没有战利品
        [tie] 平手
        [won] { $winner }赢了
       *[on] 开战！
    }
coach-app-deed-trade = { $state ->
        [offered] { $seat }想和{ $target }交易
        [offered_in_vain] { $target }拒绝了
        [demanded] { $seat }向{ $target }索要
        [demanded_in_vain] { $target }手里没有
       *[traded] { $seat }和{ $target }成交
    }
coach-app-waiting = { $kind ->
        [turn] 等{ $name }行动
        [stack] { $name }正在安排牌库
        [gift] { $name }须送出一件道具
        [reply] { $name }正在考虑这笔交易
        [announce] 等{ $name }决定是否公布
        [direction] { $name }正在转动六分仪
        [sextant] 大家正在挑要传的道具
        [profession] { $name }正在挑新职业
        [demand] { $name }要点名索要道具
        [price] { $name }正在挑拿什么来换
        [priest] 有僧侣出面吗？
        [alms] { $name }须交给僧侣一件道具
        [support] 等{ $name }表态
        [hypnotist] { $name }会是催眠师吗？
        [powers] 有人要用道具或职业吗？
        [doctor] 有医生出面吗？
        [spoils] { $name }正在选战利品
        [take] { $name }正在挑一件道具
        [hand_back] { $name }要还一件道具
        [name] { $name }即将指认
        [foretell] { $name }即将指认
       *[other] 等{ $name }决定
    }
coach-app-meanwhile = 点一张牌可以看说明，点一位玩家可以看笔记。
coach-app-answered = 你已经选好了，等其他人。
coach-app-hypnotized = 你被催眠了，这场战斗不能再出手。

## Making an answer

coach-app-back = 返回
coach-app-declare = 宣告
coach-app-profession = 职业
coach-app-attack = 攻击
coach-app-trade = 交易
coach-app-use-now = 确定使用
coach-app-attack-whom = 攻击谁？
    .text = 点一位玩家。赢家可以看输家的阵营和职业，或者抢一件道具。
coach-app-offer-what = 拿哪件道具去交易？
    .text = 先点一张手牌，再点一位玩家。
coach-app-offer-whom = 递给谁？点一位玩家
coach-app-gift-whom = 送给谁？点一位玩家
coach-app-demand-next = 下一步：向谁要
coach-app-demand-whom = 向谁要？点一位玩家
coach-app-card-does = { $name }：{ $does }
coach-app-picked-covered = 按住手牌，就能看到你选了什么。
coach-app-tap-to-read = 点一张牌，选中并查看说明。
coach-app-show-cards = 查看这些牌
coach-app-mine-goes-to = 你的牌传给{ $name }
coach-app-sextant-to = 你的牌传给{ $name }，另一边的邻座也会传给你一件。所有人同时选。
coach-app-forced-reply = 你没得选：黑珍珠和破碎的镜子不能拒绝，密袋不能换密袋。
coach-app-forced-sextant = 你只有一种道具可传，已经替你选好了。
coach-app-forced-take = 对方只有一种道具，已经替你拿了。
coach-app-note-announce = 效果生效
coach-app-note-pass = 效果不生效
coach-app-note-inspect = 看阵营和职业
coach-app-note-rob = 看手牌，拿一件
coach-app-tap-card = 点一张手牌
    .reply = 想换就点一张手牌
coach-app-tap-player = 点一位玩家
coach-app-pick-card = 请先点一张手牌。
coach-app-pick-cards = { $count ->
        [1] 请先点一张牌。
       *[other] 请先点 { $count } 张牌，先点的放在最上面。
    }
coach-app-pick-player = 请先点一位玩家。

## A fight

coach-app-use = 出牌…
coach-app-abstain = 中立
coach-app-later = 再看看
coach-app-undo = 撤回
coach-app-no-hypnosis = 不催眠
coach-app-nothing-more = 本场不再出手
coach-app-priest-or-side = 只有僧侣能制止。你可以现在就选边（这一步随之跳过），也可以再看看。
coach-app-side-ahead = 可以先选好支持谁。轮到你表态之前，别人看不到。
coach-app-will-say = 轮到你时：{ $stance }。
coach-app-quiet = 这场战斗余下的询问都会自动跳过，随时可以撤回。
    .offer = 不打算出牌？点“本场不再出手”，余下的询问都会跳过。
coach-app-can-use = 你可以使用：{ $cards }。点那张牌或“出牌…”，也可以跳过。
coach-app-nothing-to-use = 你现在没有可用的牌。每个人都会被问到，这样谁也看不出谁手里有牌。
coach-app-always = 每次都用{ $card }
    .short = 每次都用
    .does = 这次用，以后能用时也自动用。可以在笔记里自己那一页取消。
    .undo = 以后不再问你。想取消，点自己的头像。
coach-app-never = 不再问是否用{ $card }
    .short = 别再问了
coach-app-standing = 本局自动
coach-app-ask-again = 取消自动

## Why not

coach-app-why-covered = 现在不行。按住手牌看一眼，再点一次就会告诉你原因。
coach-app-why-myself = 这是你自己，请选别人。
coach-app-why-full = { $name }的手牌已满，不能再收。
coach-app-why-spent = 你的职业只能用一次，已经用掉了。
coach-app-why-no-pile = 牌库已经空了，无牌可排。
coach-app-why-not-on-turn = 你的职业要在战斗中使用。{ $does }
coach-app-why-bag-for-bag = 不能用密袋换密袋。
coach-app-why-unrefusable = 黑珍珠和破碎的镜子都不能拒绝。
coach-app-why-no-effect = 你给出的牌在这次交易中没有效果。
coach-app-why-no-use-yet = 现在还不行，到能出牌的时候会问你。
coach-app-why-side-now = 轮到你表态了：支持一方，或者中立。
coach-app-why-not-asked = 现在没有问到你。
coach-app-why-no-plan = 你没有提前作答，无需撤回。
coach-app-why-pearl = 你拿着黑珍珠，不能宣告。
coach-app-why-no-relic = 自己手里得有{ $relic }，才能宣告。
coach-app-why-not-alone = 自己手里要有 { $needed } 件胜利道具，才能独自获胜。
coach-app-why-enough-names = 最多指认 { $count } 人。想换人，先点一下已选的人，把他去掉。
coach-app-why-enough-cards = 已经选了 { $count } 张。想换牌，先点一下已选的牌，把它放回去。

## Declaring

coach-app-claims = 用哪种方式结束游戏？
coach-app-review = { $count ->
        [0] 核对宣告
       *[other] 核对宣告（{ $count } 人）
    }
coach-app-claim = 你要宣告的是
coach-app-relics = { $relic ->
        [key] 钥匙
       *[goblet] 圣杯
    }
coach-app-claim-declare = { $count ->
        [0] 你一个人就为{ $side }凑齐了 { $needed } 件胜利道具（{ coach-app-relics }）。
       *[other] 下面每个人都属于{ $side }，人人手里有{ coach-app-relics }，合计不少于 { $needed } 件。
    }
coach-app-claim-foretell = 下面每个人都属于{ $side }，人人手里有{ coach-app-relics }，合计不少于 { $needed } 件。
coach-app-claim-drink = { $counts ->
        [true] 己方人数较少，你的权力之酒顶{ coach-drink-worth }。
        [false] 己方人数较多，你的权力之酒不算数。
       *[perhaps] 若己方人数较少，你的权力之酒可以顶{ coach-drink-worth }。
    }
coach-app-claim-doomed = 照这样宣告，一定会输。
coach-app-bag-later = { $relic ->
        [key] 钥匙密袋要等牌库摸完才算钥匙
       *[goblet] 圣杯密袋要等牌库摸完才算圣杯
    }，牌库还剩 { $count } 张。
coach-app-claim-tally = 需要 { $needed } 件，你能确定 { $count } 件。{ $unseen ->
        [0] { "" }
       *[other] 但有 { $unseen } 人的阵营你不能确定。
    }
coach-app-claim-side-seen = 属于{ $side }：{ $since }
coach-app-claim-side-unseen = 你没看过此人的阵营
coach-app-relic-count = { $count ->
        [0] 没有{ coach-app-relics }
       *[other]
            { $relic ->
                [key] 有 { $count } 把钥匙
               *[goblet] 有 { $count } 个圣杯
            }
    }
coach-app-claim-relics = { $state ->
        [mine] 你手里{ coach-app-relic-count }
        [still] 手里肯定{ coach-app-relic-count }
        [bag] 手里有密袋，但你不知道是哪一个
        [opened] 手里的密袋已经变了，但你不知道是钥匙还是圣杯
        [moved] 第 { $turn } 回合{ coach-app-relic-count }，之后可能已经转手
       *[unseen] 你不知道此人有没有{ coach-app-relics }
    }
coach-app-claim-begins = 一旦起身就不能反悔：接着指认玩家，游戏随即结束。
coach-app-claim-ends = 游戏将就此结束。只要说错一处，就是对方获胜。

## The notebook

coach-app-only-you = 只有你看得到
coach-app-ally = 是自己人！
coach-app-opponent = 是对方的人。
coach-app-seen = 记住了
coach-app-noted = 已经记进你的笔记。
coach-app-remember-it = 这一桌全凭记忆，请记牢。
coach-app-side = 阵营
coach-app-unseen = 没看过
coach-app-from-memory = 未公开
coach-app-face-up = 已亮出
coach-app-noted-when = { $state ->
        [deduced] 用排除法得知
        [moved] { $turn ->
            [0] 发牌时在，可能已转手
           *[other] 第 { $turn } 回合在，可能已转手
        }
       *[still] { $turn ->
            [0] 发牌时就知道
           *[other] { $state ->
                [seen] 第 { $turn } 回合看到
               *[still] 第 { $turn } 回合得知，还在手里
            }
        }
    }
coach-app-or = 或
coach-app-notebook-coming = 正在翻开笔记…
coach-app-notebook-retry = 重试
coach-app-backed = 支持过
coach-app-opposed = 反对过
coach-app-attacked = 攻击过
coach-app-traded = 交易过
coach-app-grid = 左边的人，对上边的人做过几次
coach-app-in-pile = 牌库（还剩 { $count } 张）
coach-app-on-top = 你放在最上面的，依次是{ $cards }。
coach-app-spares = 备用职业
coach-app-heap-sure = 肯定还在
coach-app-heap-moved = 原来在，可能已被拿走
coach-app-mark-order = 疑似教廷
coach-app-mark-brotherhood = 疑似兄弟共济会
coach-app-mark-key = 可能有钥匙
coach-app-mark-goblet = 可能有圣杯

## The end and the replay

coach-app-end-declared = 宣告者
coach-app-end-won = 获胜
coach-app-end-lost = 落败
coach-app-end-named = 被指认
coach-app-end-wrong-side = 被指认，阵营不对
coach-app-end-empty-handed = 被指认，没有胜利道具
coach-app-end-pile = 牌库里还剩
coach-app-end-truncated = 回合数已到上限，没有人宣告。
coach-app-in-truth = 实际：{ $side }
coach-app-beliefs-key = 横条是属于两个阵营的概率；下面是持有钥匙、圣杯的概率，以及最可能的职业。

## The guided game

coach-app-guide-sides = 马车里坐着两个秘密帮会的人。你属于教廷，另有一位乘客也是，但你不知道是谁。
coach-app-guide-goal = 教廷的人合起来凑齐三把钥匙就能获胜；兄弟共济会要的是三个圣杯。你已经有一把钥匙。
coach-app-guide-offer = 先找同伴。把单眼镜交易出去，就能看到对方的阵营。点它，再点寡妇，提出交易。
coach-app-guide-notebook = 寡妇是自己人！她名字下的太阳标记会提醒你。点任何一位玩家，都能看到你掌握的线索。
coach-app-guide-support = 船长攻击了她。战斗中，每个旁人都可以亮剑或亮盾，为一方加一点力量。亮出你的盾吧。
coach-app-guide-whip = 二比二。你刚才换到了鞭子，支持防守者时能再加一点力量。点它，用出去。
coach-app-guide-story = 她赢了，查看了船长的身份。漏看了什么？点下面那两行字，就能看到全部经过。
coach-app-guide-signal = 寡妇递来一把钥匙，意思是“我有一把”。钥匙在你们谁手里都算数，拒绝就好，笔记会替你记着。
coach-app-guide-bag = 另外两人交易了密袋，给出密袋的人摸一张牌。牌库摸完后，两个密袋会变成钥匙和圣杯。
coach-app-guide-attack = 还差一把钥匙。学者刚才帮着攻击你的同伴，钥匙也许就在他手里。点“攻击”，再点学者。
coach-app-guide-thug = 又是二比二，打平只能摸一张牌。你的职业是刺客，攻击时力量加一。点它，用出去。
coach-app-guide-rob = 赢了！你可以查输家的身份，也可以抢一件道具。你要的是钥匙，选“抢道具”。
coach-app-guide-take = 果然在这里，拿走钥匙。
coach-app-guide-count = 你两把，寡妇一把，三把钥匙齐了。不过宣告一旦说错，就是对方获胜，要有把握才行。
coach-app-guide-declare = 点“宣告”，再点寡妇。对照线索核对一遍，然后宣告胜利。
coach-app-guide-name = 只指认寡妇，再核对一遍。
