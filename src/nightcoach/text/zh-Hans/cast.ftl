## The ten characters. Bots go by these names, unless their game's title.ftl has GAME-cast-countess and so on.

cast-countess = 伯爵夫人
    .does = 送走过三任丈夫，没掉过一滴眼泪。
cast-captain = 船长
    .does = 离海这么远，他却绝口不提缘由。
cast-widow = 寡妇
    .does = 没人见过那层黑纱后面的脸。
cast-scholar = 学者
    .does = 每本书的结局，他都提前翻过。
cast-merchant = 商人
    .does = 他带的东西样样有价，他自己也是。
cast-singer = 歌伶
    .does = 她听进去的，远比唱出来的多。
cast-hunter = 猎人
    .does = 猎物也许就坐在这辆车上。
cast-abbess = 修道院长
    .does = 她守着自己的誓言，也守着别人的秘密。
cast-coachman = 车夫
    .does = 去过城堡还能回来的，只有他一个。
cast-stranger = 陌生人
    .does = 谁也不记得他是何时上的车。

## Each has a temper, which shows in how its bot plays and talks.

cast-temper-bold = 豪爽
cast-temper-wary = 谨慎
cast-temper-vengeful = 记仇
