## A run

lab-players = { $count } 人
lab-seed = 种子 { $seed }
lab-first = { $seat } 号位先手
lab-bots = 机器人：{ $bots }
lab-by-lot = “{ $kind }”由抽签决定
lab-pinned = { $seat } 号位固定为{ $card }
lab-house-rules = 自定规则：{ $changes }
lab-bot =
    .random = 随机
    .easy = 简单
    .normal = 普通
    .hard = 困难
    .expert = 专家
lab-totals = 共 { $games } 局、{ $decisions } 次决策，平均每局 { $turns } 回合。
lab-speed = 用时 { $seconds } 秒，每秒 { $rate } 局。
lab-progress = 对局
lab-truncated = 有 { $count } 局打满 { $turns } 回合仍未分胜负，已中止，不计入各项结论。
lab-few = 局数太少，各项数字和区间都只能粗略参考。
lab-failed = 有 { $count } 局出错，不计入任何数字。
lab-failure = 第 { $number } 局出错：{ $cause }
    .seat = 第 { $number } 局在 { $seat } 号位（{ $bot }）出错：{ $cause }
lab-saved = 该局记录已存到 { $file }
lab-unsaved = 该局记录无法存到 { $file }：{ $cause }。请用 --failures 另选文件夹。
lab-stopped = 已中止：计划 { $planned } 局，完成 { $played } 局。
lab-written = 报告已存到 { $file }
lab-wins-by-seat = 各座位的胜率
lab-seat-bot = { $seat } 号位（{ $bot }）

## How two sets of rules differ

lab-joined =
    .numbers = { $first }、{ $last }
    .clauses = { $first }；{ $last }
    .sentences = { $first }{ $last }
lab-differs =
    .with = 加入{ $name }
    .without = 不用{ $name }
    .number = { $name }由 { $before } 改为 { $after }
    .of = { $card }（{ $means }）
    .first = 先手座位
    .chance = 随机
    .max_turns = 回合上限

## The arena

lab-match = “{ $candidate }”对“{ $baseline }”
lab-score = “{ $candidate }”在 { $games } 局中赢了 { $wins } 局，胜率 { $rate }（95% 置信区间 { $low } 至 { $high }）。基准胜率为 { $par }。
lab-stronger = “{ $candidate }”强于“{ $baseline }”。
lab-weaker = “{ $candidate }”弱于“{ $baseline }”。
lab-even = 这些对局还分不出高下。局数增至四倍，区间可缩小一半。
lab-unwon = 有 { $count } 局打满 { $turns } 回合仍未分胜负，按未获胜计。

## The report

lab-report = 《{ $game }》平衡性报告
lab-digest = 结论
lab-key = 圆点是测得的数值，横线是 95% 置信区间，虚线是平均值。▲ 和 ▼ 表示差异确实存在；空心圆点的差异可能只是运气，多跑一些对局才能分辨。
lab-method = 与平均值的差异通过 5% 水平的双侧检验，并按图中行数作霍尔姆校正，才算确实存在。同一局的玩家胜负相关，计算区间时已考虑这一点。
lab-caveat = 这些是机器人之间的对局，真人也许能发挥出机器人没发现的长处。用下面的命令可以得到相同的数字：
lab-interval = 95% 置信区间
lab-trials = 样本数
lab-turn = 回合
lab-named = { $name }（{ $figure }）
lab-more = 另外 { $count } 项
lab-above = 明显高于平均值 { $mean }：{ $what }。
lab-below = 明显低于平均值 { $mean }：{ $what }。
lab-level = 没有明显差异：平均值为 { $mean }，各项的高低都可能只是运气。
lab-turns = 平均在第 { $mean } 回合（95% 置信区间 { $interval }）；八成对局在第 { $first } 至 { $last } 回合。
lab-commonest = 最常见的是{ $what }。

## Every game

lab-seat = 行动顺序与胜率
    .does = 从先手玩家数起，各个位置的胜率。
lab-place = 第 { $number } 个行动
lab-length = 对局长度
    .does = 游戏在第几回合结束。每位玩家行动一次算一回合。
