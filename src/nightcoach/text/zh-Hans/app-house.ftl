app-house-rules = 自定规则
    .does = 本桌与原版规则有这些不同：
app-house-printed = 原版规则
    .does = 没有任何改动。可以改数值，也可以去掉一些牌。
app-house-change = 修改规则
app-house-more = 另有 { $count } 处改动
app-house-idle = “{ $option }”没有启用，对这些牌的改动不起作用。
app-house-done = 完成

## The editor

app-house-set = 选一套规则
app-house-own = 你的改动
app-house-ours = { $name }（夜行马车出品）
app-house-numbers = 基本数值
app-house-changed = 已改
app-house-changed-count = 改了 { $count } 处
app-house-left-out = 不用
app-house-in-play = 使用这张牌
app-house-was = 原为 { $printed }
app-house-not-yet = 尚未生效：{ $why }

## Keeping and sharing

app-house-share = 保存或分享
app-house-name = 给这套规则起个名字
app-house-keep = 保存
    .does = 保存在这台设备上，以后在“选一套规则”里就能找到。
app-house-replace = 覆盖
    .does = 已经有一套别的规则叫这个名字。
app-house-kept = 已保存为“{ $name }”。
app-house-name-needed = 请先起个名字。
app-house-forget = 删除“{ $name }”
    .does = 只从这台设备上删除，分享出去的链接和文件仍然能用。
    .action = 删除
app-house-link = 这套规则的链接
app-house-save = 存为文件
    .does = 应用里能打开，也能用于 nightcoach --house
app-house-file = { $name }：《{ $title }》的自定规则
app-house-open = 打开文件或链接
app-house-open-file = 选择文件
app-house-paste = 或者粘贴链接
app-house-open-link = 打开
app-house-bad-link = 这个链接不完整，或者被改动过。请让对方重新发一次。
app-house-no-link = 这不是自定规则的链接。
app-house-no-game = 这套规则属于 { $name }，这里没有这个游戏。

## What is wrong with a house

app-refused-bad_setup-house_shape = 自定规则 { $key } 的写法不对。
app-refused-bad_setup-house_twice = 自定规则 { $key } 写了两次。
app-refused-bad_setup-house_unknown = 自定规则提到了 { $key }，但这个游戏里没有它。如果它来自扩展包，需要先有那个扩展包。
app-refused-bad_setup-house_misspelt = 自定规则提到了 { $key }，但这个游戏里没有它。是不是想写 { $nearest }？
app-refused-bad_setup-house_pack = 自定规则提到了 { $key }，需要启用扩展包 { $pack }。
app-refused-bad_setup-house_strayed = { $key } 管的是整局游戏，却写在了 [{ $card }] 下面。请把它移到第一张牌之前。
app-refused-bad_setup-house_number = “{ $key }”必须是 { $low } 到 { $high } 的整数。
app-refused-bad_setup-house_fit = 按现在的人数和规则，“{ $key }”最少是 { $low }，最多是 { $high }。
app-refused-bad_setup-house_no_value = 按现在的人数和规则，“{ $key }”取什么数都不行。
app-refused-bad_setup-house_needed = 去掉 { $key } 就没法玩了。
app-refused-bad_setup-house_too_few = 按这些自定规则，只剩 { $left } 张牌可选，不够 { $players } 人用。
app-refused-bad_setup-house_no_reputation = { $key }开局就没有声望了。请调高声望，或者去掉这张牌。
app-refused-bad_setup-house_no_limit = 有{ $key }在，会连一张手牌也留不下。请调高手牌上限，或者去掉这张牌。
app-refused-bad_setup-house_other_game = 这套规则属于另一个游戏：{ $game }。
app-refused-bad_setup-house_file_large = { $file } 太大了，不像是规则文件。
app-refused-bad_setup-house_file_wide = { $file } 第 { $line } 行的 { $character } 是全角字符。请切换到英文输入法再打一遍。
app-refused-bad_setup-house_file_syntax = { $file } 不是规则文件，或者第 { $line } 行写错了。每一行应该像这样：hand_limit = 6
