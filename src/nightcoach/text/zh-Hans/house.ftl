house-rule = 自定规则
house-change = { $what }：{ $now }（原为 { $printed }）
house-of = { $card } · { $what }
house-without = 不用的牌：{ $cards }
house-absent = 本桌不用{ $cards }，相关的内容可以跳过。
house-and = { $first }；{ $last }
