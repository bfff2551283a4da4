lab-compare = 《{ $game }》改动对比
    .change = 改动：{ $changes }。
    .changes = 改动如下：
    .none = 两套规则完全相同。
    .values = 逐一试验{ $number }：{ $values }。
    .totals = 每套规则各打 { $games } 局，发牌相同。
    .speed = 用时 { $seconds } 秒。
    .same = 其中 { $count } 副牌的结果完全不受改动影响。
    .pin = 让{ $card }每局都出场，可以少跑许多局。请加上 --pin { $id }
    .before = 改动前
    .after = 改动后
    .by = 变化
    .mean = 平均回合
    .value = 取值
    .figure = 测得

lab-headline =
    .changed = 有 { $count } 项数字确实变了，不是运气。
    .level = 没有哪项变化超出运气的范围。
    .same = 毫无变化：每副牌在两套规则下的结果都一模一样。

## A figure that moved. $by has its sign, and $low and $high are its interval.

lab-moved =
    .up = { $name }：从 { $before } 升到 { $after }
    .down = { $name }：从 { $before } 降到 { $after }
    .later = 推迟了：平均从第 { $before } 回合变为第 { $after } 回合
    .sooner = 提前了：平均从第 { $before } 回合变为第 { $after } 回合
    .real = { $move }（{ $by }；95% 置信区间 { $low } 至 { $high }）。
    .maybe = { $move }，也可能只是运气（{ $by }；95% 置信区间 { $low } 至 { $high }）。
    .settle = 如果变化真有这么大，大约 { $games } 局就能确定。
    .vague = { $names }还看不出明显变化。
    .new = { $name }只在改动后出现：{ $figure }（95% 置信区间 { $interval }）。
    .gone = { $name }只在改动前出现：{ $figure }（95% 置信区间 { $interval }）。

lab-curve = { $name }：取 { $low } 时为 { $start }，取 { $high } 时为 { $end }。
    .above = 取 { $values } 时，明显高于改动前的 { $before }。
    .below = 取 { $values } 时，明显低于改动前的 { $before }。
    .maybe = 这也可能只是运气。如果变化真有这么大，大约 { $games } 局就能确定。
    .luck = 这也可能只是运气。
    .even = 取 { $value } 时最接近平均值 { $average }。

lab-amount =
    .rate = { $amount } 个百分点
    .mean = { $amount }{ " " }
    .turns = { $amount } 回合

lab-unmoved = 没有明显变化。
    .few = 要看出小到 { $amount }的变化，大约需要 { $games } 局。
    .enough = 若变化达到 { $amount }，这些对局多半已经能看出来。
    .lone = 只有其中一套规则有这一项。

lab-cut = 打不完的对局
    .does = 打满回合上限而被中止的对局所占的比例。它们不计入其他数字。
lab-cut-off = 被中止
lab-cut-ended = 正常结束

lab-compare-key = 空心圆点是改动前的数值，实心圆点是改动后的数值，细线是它的 95% 置信区间，虚线是平均值。▲ 和 ▼ 表示变化确实存在，不是运气。改动过或固定出场的牌用粗体标出。
    .sweep = 每个圆点是某个取值下测得的数值，竖线是 95% 置信区间，虚线是改动前的数值。▲ 和 ▼ 表示与改动前相比确有变化，不是运气。
lab-compare-method = 每副牌在每套规则下各打一局，座位、手牌和运气都相同，直到两局走向不同为止。所有数字用霍尔姆方法一起检验：改动若毫无作用，误报的机会不超过二十分之一，其中一半留给受试的牌，其余由各项平分。置信区间是逐项计算的，所以大约每二十个就有一个碰巧不含零。文中估计的局数，有八成把握看出相应的变化。
