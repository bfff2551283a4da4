# What a review says of a decision. Every figure is an estimate, from what the player knew at the time.

town-review-best = 以你当时知道的情况，没有更好的选择了。
town-review-close = 几种选择相差无几，你这样打没问题。
town-review-mixed = 这里没有标准答案。高手也有约 { $percent }% 的时候像你这样打，免得被人摸透。
town-review-mixed-seldom = 这样打略微吃亏，不过偶尔来一次，别人就摸不透你。

## Why another choice was better

town-review-risks = { $yours ->
        [100] 几乎一定会
       *[other] 约有 { $yours }% 的可能
    }
town-review-gains = { $better ->
        [100] 几乎一定能
       *[other] 约有 { $better }% 的机会
    }
town-review-yours = { $yours ->
        [0] 你的打法没有这个机会
       *[other] 你的打法只有 { $yours }%
    }
town-review-safer = { $better ->
        [0] 换一种打法就没有这个风险
       *[other] 换一种打法只有 { $better }%
    }
town-review-challenge = { $seat }盖下吸血鬼的可能约为 { $percent }%，值得质疑。
town-review-challenge-anyway = { $seat }盖下吸血鬼的可能约为 { $percent }%。即便如此，抓到的好处也大过扑空的损失。
town-review-trust = { $seat }盖下吸血鬼的可能只有 { $percent }% 左右，不值得拿声望去赌。
town-review-trust-last = { $seat }盖下吸血鬼的可能约为 { $percent }%，而你的声望已经输不起了。
town-review-trust-to-swap = { $seat }多半在骗你（约 { $percent }%），可一旦抓到，你盖下的牌也得收回来，不如让交换做成。
town-review-lay-vampire = { $seat }质疑的可能约为 { $percent }%，这是送走吸血鬼的好机会。
town-review-lay-honest = { $seat }质疑的可能约为 { $percent }%。盖干净的牌能让对方扑空，而你被抓到的代价太大。
town-review-lay-fewer = { $seat }质疑的可能约为 { $percent }%，被抓到时每张吸血鬼都要受罚，夹带一张就够冒险了。
town-review-accept = 拒绝必定失去 { $game_refusal } 点声望，交换很少会亏这么多。
town-review-defend = 你的 { $cards } 张牌里有 { $vampires } 张吸血鬼，不该让人随便翻。
town-review-submit = 你手里没有吸血鬼，这张牌本可以省下来。
town-review-submit-risk = 你的 { $cards } 张牌里虽有 { $vampires } 张吸血鬼，还是值得赌一把：这张牌留到后面更有用。
town-review-investigate = 调查{ $seat }，约有 { $percent }% 的机会翻出吸血鬼。
town-review-investigate-to-wear = 调查{ $seat }很难翻出吸血鬼（约 { $percent }%），不过你查得起，说不定还能耗掉对方一张辩护。
town-review-keep-cover = 调查{ $seat }，翻出吸血鬼的机会约为 { $percent }%。不如把牌留在手里，给自己的吸血鬼打掩护。
town-review-save-cards = 调查{ $seat }，翻出吸血鬼的机会约为 { $percent }%，不如留到以后再查。
town-review-mayor = 在这样的牌桌上，另一位镇长的胜率更高。
town-review-out = 你的打法{ town-review-risks }让你当回合出局，{ town-review-safer }。
town-review-loses = 你的打法{ town-review-risks }让你当回合丢声望，{ town-review-safer }。
town-review-puts-out = 换一种打法，{ town-review-gains }让对手当回合出局；{ town-review-yours }。
town-review-hurts = 换一种打法，{ town-review-gains }让对手当回合丢声望；{ town-review-yours }。
town-review-gets-vampire = 你的打法{ town-review-risks }让手里的吸血鬼变多，{ town-review-safer }。
town-review-sheds-vampire = 换一种打法，{ town-review-gains }让手里的吸血鬼变少；{ town-review-yours }。
town-review-keeps = 换一种打法，更容易留下一张{ $card }，后面用得上。
town-review-position = 没有哪一点是决定性的，但换一种打法，后面几回合会更好打。

## Bluffs

town-review-bluff = 你冒着约 { $risk }% 被质疑的风险，把{ $slipped ->
        [1] 一张
       *[other] 两张
    }吸血鬼塞给了{ $to }。
town-review-bait = 你手里有吸血鬼，却盖了干净的牌，{ $to }果然上钩。对方质疑的可能约为 { $risk }%。
