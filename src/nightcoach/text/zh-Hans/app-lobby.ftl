## Joining

app-table-code = 房间 { $code }
app-seated = 已入座：{ $names }
app-sit-down = 入座
app-join-running = 这一局已经开始了。你可以先观战，下一局再入座。想接替机器人，请向房主要一个座位链接。
app-watch = 观战
app-claim = 这个链接会把房间 { $code } 的一个座位转到这台设备上。
app-claim-seat = 接手座位

## The lobby

app-invite = 邀请朋友
app-invite-how = 扫码加入，或打开网址
app-qr = 链接的二维码
app-link = 链接
app-copy = 复制
app-copied = 链接已复制。
app-copy-by-hand = 请长按链接复制。
app-other-address = 手机连不上？换一个地址试试
app-tunnel-down = 外网地址断开了，正在重新连接，连上后会显示在这里。
app-tunnel-lost = 房间可能换了地址。请向房主要新链接，打开后点你的名字敲门。
app-tunnel-moved = 房间换了新地址。请把新链接发给远方的朋友，他们点自己的名字敲门就能回来。
app-help = 还没有人能进来？
    .wifi = 手机要和运行游戏的电脑连同一个 Wi-Fi，并关掉移动数据和 VPN。
    .guest = 访客网络、酒店和校园的 Wi-Fi 常常不让设备互连。可以用一部手机开热点，让电脑和其他手机都连上它，再重新启动游戏，换用新的地址。
    .firewall = 可能是电脑的防火墙拦住了。请允许 Python 接受连接；在 Windows 上，还要把这个 Wi-Fi 设为“专用网络”。
    .address = 这台电脑有好几个地址。在上面换一个，让朋友重新扫码。
    .wechat = 微信打开 IP 地址的链接时会弹出警告。点“继续访问”，或点右上角 ··· 选“在浏览器打开”，也可以用手机自带的相机扫码。
    .local = 这个地址只有这台电脑能打开。请让电脑连上 Wi-Fi，再不带 --host 重新启动游戏。
    .public = 请确认链接发送完整。如果在聊天软件里打不开，就选“在浏览器打开”，或手动输入网址和房间号。
app-players = 玩家
app-company = 已有 { $people } 人{ $bots ->
        [0] 。
       *[other] ，{ $bots } 个空位由机器人补上。
    }
app-tap-a-seat = 点自己的座位可以修改
    .host = 点座位可以调整
app-free-seat = 空位
app-primer = 第一次玩？
    .does = 知道这些就能上手了。开局后每一步都有说明，点任何一张牌都能看它的作用。
app-all-rules = 查看完整规则
app-you = 你
app-host = 房主
app-bot = 机器人
app-away = 暂离
app-on-this-device = 本机
app-standing-in = 托管中
app-bot-of-level = 机器人 · { $level }
# A bot's name, where a person has one like it.
app-bot-named = 机器人{ $name }
app-stands-in-next = { $name }还在托管，下一局会由机器人来玩。
    .me = 你还在托管，下一局会由机器人替你玩。
app-share-device = 添加共用本机的玩家
    .does = 大家轮流使用这台设备，每次换人都会先把牌遮住。
app-their-name = 这位玩家的名字
app-game = 游戏
app-seats = 人数
app-tournament-games = 局数
app-tournament-of = 巡回赛，共 { $of } 局
    .now = 巡回赛第 { $number }/{ $of } 局
app-tournament-games-note = 多于一局就是巡回赛，积分累计。
app-first = 谁先手
app-first-random = 随机
app-level = 机器人难度
app-stand-in-level = 托管时的机器人难度
app-level-random = 随机
app-level-easy = 简单
app-level-normal = 普通
app-level-hard = 困难
app-level-expert = 专家
app-table-settings = 房间设置
app-clock = 计时
app-clock-off = 不计时
    .does = 想聊多久就聊多久。等急了，谁都可以催一下。
app-clock-relaxed = 宽松
    .does = 时间充裕，超时会替你做一个无害的选择。谁都可以要求加时。
app-clock-brisk = 紧凑
    .does = 时间较紧，超时会替你做一个无害的选择。谁都可以要求加时。
app-setting-chat = 允许聊天
    .does = 所有人可见，不能私聊。
app-setting-from_memory = 全凭记忆
    .does = 笔记不再自动记录，战报只保留最近一轮。
app-setting-locked = 锁定房间
    .does = 其他人不能再入座。
app-setting-open_when_out = 出局后可看所有人的牌
    .does = 看到了也不能说。只能在发牌前设置。
app-start = 开始游戏
app-host-starts = 等待{ $name }开始
app-tv-leave = 退出大屏模式
app-guide-resume = 继续新手教学
    .ask = 要继续新手教学吗？
    .does = 对局会退回到你关掉教学的那一刻。

## A seat

app-rename = 改名
app-character = 角色
app-seat-number = 现在是 { $number } 号位，回合按座位顺序进行。
app-seat-earlier = 往前挪一位
app-seat-later = 往后挪一位
app-make-host = 转让房主
app-move-seat = 换一台设备
    .does = 在另一台设备上打开这个链接。15 分钟内有效，只能用一次，原设备会随即退出。请勿给别人看。
app-give-seat = 把座位让给真人玩家
app-leave = 离开房间
    .ask = 要让出座位吗？
    .points = 积分会为你保留。用同一个名字重新入座，就能接着算。
    .done = 你已离开房间。
app-remove = 移出房间
    .ask = 要把{ $name }移出房间吗？
    .does = 座位和手牌会交给机器人。
