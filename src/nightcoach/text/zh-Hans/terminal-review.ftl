# `nightcoach review`. Points are hundredths of the chance of winning.

terminal-review-title = { $game }：{ $name }（{ $seat } 号座位）的复盘
terminal-review-working = 正在分析，已完成 { $done }/{ $total } 步
terminal-review-chances = 你的胜率走势
terminal-review-turns = 第 { $first } 至 { $last } 回合，按你当时知道的情况估算。
terminal-review-luck = 实力与运气
terminal-review-start = 开局时你的胜率是 { $start }%，{ $end ->
        [won] 最终获胜。
        [lost] 最终落败。
       *[cut] 对局因回合上限而中止。
    }
terminal-review-skill = 你的决策（与困难机器人相比）：{ $points } 个百分点。
terminal-review-rest = 运气和别人的打法：{ $points } 个百分点。
terminal-review-count = 共 { $total } 步：{ $sound } 步稳妥，{ $inaccuracy } 步欠妥，{ $mistake } 步失误，{ $blunder } 步败着。
terminal-review-costliest = 代价最大的几步
terminal-review-blameless = 这一局你没有明显的失误。
terminal-review-cost = 第 { $turn } 回合：{ $grade ->
        [blunder] 败着
        [mistake] 失误
       *[inaccuracy] 欠妥
    }，胜率少了 { $points } 个百分点
terminal-review-chose = 你的选择：{ $choice }
terminal-review-better = 更好的选择：{ $choice }
terminal-review-bluff = 最精彩的一次诈唬
terminal-review-turn = 第 { $turn } 回合
terminal-review-no-bluff = 这一局你没有特别出彩的诈唬。
