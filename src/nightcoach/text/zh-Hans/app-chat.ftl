## Chat

app-chat = 聊天
app-chat-empty = 还没有人发言。
app-chat-spectator = 观战时不能发言。
app-say = 对大家说点什么
app-send = 发送
app-says = { $name }：{ $words }
app-phrase-trust = 相信我
app-phrase-doubt = 我才不信
app-phrase-help = 帮帮我！
app-phrase-nice = 漂亮！
app-phrase-oops = 失算了
app-phrase-moment = 稍等一下
app-phrase-hurry = 快点吧
app-phrase-again = 再来一局？
app-line-moved = { $name }换了一台设备。
    .by = { $name }的座位换到了另一台设备，用的是{ $by }生成的链接。
    .bot = { $name }接替了机器人，用的是{ $by }生成的链接。
    .knock = { $by }开了门，{ $name }回到了座位。
    .terminal = { $name }回到了座位，用的是开服的人生成的链接。
app-line-removed = { $name }被房主移出了房间。
app-line-left = { $name }离开了房间。
app-line-hosting = { $name }成为了房主。
app-line-stood_in = 房主让机器人替{ $name }托管。
app-line-abandoned = { $name }放弃了这一局。
app-line-rewound = 有一条规则得到了修正，对局往前退了几步。

## Claims, and what bots say

app-make-claim = 喊话
    .title = 对全桌喊话
    .does = 所有人都听得到，真话假话随你。
    .to-whom = 对谁说？
    .of-whom = 说的是谁？
    .asked = { $name }问你：“{ $words }”
    .answer = 回答
    .tag = 喊话
app-claims-of = { $name }喊过的话
    .does = 一面之词，未必是真。
app-said = { $name }：“{ $words }”
    .to = { $name }对{ $target }说：“{ $words }”
app-said-to = 对{ $target }说
app-lines = 机器人插嘴
    .does = 关掉后，它们的喊话和回答照常显示。
app-refused-too_fast-claims = 这个回合你说得够多了。
