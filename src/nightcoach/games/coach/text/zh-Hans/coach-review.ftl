# What a review says of a decision. Every figure is an estimate, from what the player knew at the time.

coach-review-best = 以你当时知道的情况，没有更好的选择了。
coach-review-close = 几种选择相差无几，你这样打没问题。
coach-review-mixed = 开局阶段没有标准答案。高手也有约 { $percent }% 的时候像你这样打，好让别人猜不透。
coach-review-mixed-seldom = 这样打略微吃亏，不过开局阶段为了藏住身份，也值得。

## Why another choice was better

coach-review-often = { $percent ->
        [100] 几乎一定能
       *[other] 约有 { $percent }% 的机会
    }
coach-review-gains = { $better ->
        [100] 几乎一定能
       *[other] 约有 { $better }% 的机会
    }
coach-review-yours = { $yours ->
        [0] 你的打法没有这个机会
       *[other] 你的打法只有 { $yours }%
    }
coach-review-rash = 据你当时所见，把握只有 { $percent }% 左右，而一旦说错，整个阵营都会输。还不到时候。
coach-review-claim = 据你当时所见，这时摊牌{ $percent ->
        [100] 几乎稳赢
       *[other] 约有 { $percent }% 的把握直接获胜
    }，再等就给了别人机会。
coach-review-alone = 你当时就能独赢，而且万无一失。
coach-review-other-claim = 据你当时所见，你的说法约有 { $yours }% 的把握，换一种说法有 { $better }%。
coach-review-back = 据你当时所见，{ $seat }约有 { $trust }% 的可能是自己人，{ $target }只有 { $distrust }%。
coach-review-our-relics = 换一种打法，{ coach-review-often }让己方在回合结束时多握一件胜利道具。
coach-review-their-relics = 换一种打法，{ coach-review-often }让对方少一件胜利道具。
coach-review-wins-fight = 换一种打法，己方{ coach-review-gains }在这回合打赢；{ coach-review-yours }。
coach-review-learns = 换一种打法，{ coach-review-gains }看清一个人的阵营；{ coach-review-yours }。
coach-review-spends = 你的职业只能用一次，用在这里不划算。
coach-review-holds = 换一种打法，{ $item }更可能在你手里。
coach-review-position = 没有哪一点是决定性的，但换一种打法，后面几回合会更好打。

## Bluffs

coach-review-feint = { $to }约有 { $enemy }% 的可能是对手，你却出手支持：代价不大，又能迷惑别人。
coach-review-pose = { $to }约有 { $enemy }% 的可能是对手，你却像自己人一样，递出了对方的胜利道具。
