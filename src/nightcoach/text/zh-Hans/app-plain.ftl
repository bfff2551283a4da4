## The table of a game that has none of its own, and a pack's prompts

app-plain-status = { $who ->
        [me] 轮到你
       *[other] 轮到{ $name }
    }
app-plain-waiting = 等{ $names }决定…
app-plain-going-on = 游戏继续…
app-plain-out = 出局
app-plain-you-are-out = 你已出局，可以接着看。
app-plain-of = { $name }的{ $what }
app-plain-answer = 做个选择…
app-plain-not-now = 现在不能选这个。
app-plain-who = 选谁？
app-plain-which = 选哪个？
app-plain-none = 不选
app-plain-more = 更多
app-plain-pick = 每一栏先选一个。
app-plain-give = 确定
app-plain-go-out = 这样你会出局
app-plain-may-go-out = 这样你可能出局
app-plain-lately = 最近的动作
app-plain-last-turn = 最后一回合
app-plain-no-beliefs = 没有想法：这个游戏的机器人全凭运气。
app-plain-mark-honest = 老实
app-plain-mark-bluffer = 爱诈
app-plain-mark-threat = 要提防
