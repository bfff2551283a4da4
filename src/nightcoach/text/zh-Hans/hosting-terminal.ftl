## What the person at the server's terminal is told

hosting-at = 已开服，本机请打开 { $address }
hosting-scan = 手机请扫码，或打开 { $address }
    .anywhere = 朋友在哪儿都能扫这个码，或打开 { $address }
hosting-others = 打不开的话，试试 { $addresses }
hosting-firewall = 手机要和这台电脑连同一个网络，电脑的防火墙要允许 Python 使用 { $port } 端口。
hosting-alone = 现在只有本机能访问。想让手机加入，请连上网络，并去掉 --host。
hosting-password = 知道房间号就能加入。从外网开新房间需要口令 { $password }。
hosting-kept = 对局保存在 { $place }
hosting-stop = 按 Ctrl-C 关闭服务器。下次启动，对局照常继续。
hosting-tunnel = 正在用 { $carrier } 打通隧道……
    .again = 隧道已恢复：{ $address }
    .moved = 隧道换了新网址：{ $address }
    .rejoin = 请朋友们打开新网址，输入房间号，再点自己的名字。房主自己也进不去的话，运行 nightcoach admit。
hosting-admit = 用这个链接，{ $name }就能回到房主的座位。15 分钟内有效，只能用一次。
    .which = 排在最前面的是房主。加上房间号，再运行一次这条命令。
    .none = 还没有房间。
    .others = 其他人随后点自己的名字敲门，由房主开门。
