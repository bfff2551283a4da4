terminal-ruling = { $ruling }：
terminal-between-sentences = { "" }

## The story

# One for each seat. In `play` the first is never heard: it is "you".
terminal-names = 安娜 伯恩 克莱 迪克 艾莎 芬恩 葛蕾 雨果 伊万 尤娜
terminal-options = 本局启用：{ $options }。
terminal-packs = 扩展包：{ $changes }
terminal-house = 自定规则：{ $changes }
terminal-seats = 顺时针依次是：{ $seats }。
terminal-seat = { $seat }（{ $number }）
terminal-winners = { $seat }获胜。
terminal-points = 得分：{ $scores }。
terminal-score = { $seat } { $points } 分
terminal-truncated = 已到回合上限，本局没有赢家。
terminal-drawn = 本局没有赢家。
terminal-unfinished = 记录到此为止，这一局还没有打完。
terminal-left = 你离开了牌桌。
terminal-saved = 对局记录已存入 { $file }

## The table of a game that has no board of its own

terminal-field = { $name }：{ $value }
terminal-times = { $thing } × { $count }
terminal-is-so = 是
terminal-is-not-so = 否
terminal-nothing = -

## Asking

terminal-welcome = 输入序号再按回车即可作答，输入 ? 查看其他命令。
terminal-help =
    1 2 3  选择对应的一项。
    0      退回上一步。
    t      查看牌桌。
    h      要一条提示。
    s      对全桌喊话，真假随你。
    r      查看当前这一步的规则。
    r NAME  按编号（就在每行战报的左边）查规则，或按名称查一张牌。
    q      退出。
terminal-not-understood = 请输入 1 到 { $count } 之间的序号，或输入 ? 查看帮助。
terminal-said = { $seat }：“{ $words }”
    .to = { $seat }对{ $target }说：“{ $words }”
terminal-claim = 你要对全桌说什么？
    .whom = 哪一位？
    .gone = 那位玩家已经出局了。
terminal-no-claims = 这个游戏不能喊话。
terminal-no-hint = 这个游戏没有提示。
terminal-no-rule = 没有叫“{ $typed }”的规则或牌。
terminal-back = 返回
terminal-done = 就这些
terminal-more = { $verb }……
terminal-so-far = 已选{ $picked }，还有呢？
terminal-pick-card = 哪张牌？
terminal-pick-player = 哪位玩家？
terminal-pick-other = { $name }：选哪一个？
terminal-yes = 确定
terminal-no = 不，再想想
