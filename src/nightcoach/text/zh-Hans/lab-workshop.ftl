lab-house =
    《{ $title }》的自定规则。想改哪个数就改哪个，不改的行可以删掉。
    改好后这样玩：nightcoach play { $game } --house 本文件.toml
    .without = 不用的牌，例如 ["{ $example }"]。
    .card = { $name }：{ $does }
    .number = { $means }（{ $low } 到 { $high }）

lab-new = 已写好 { $folder }。试试看：
lab-idle-pack = 已加载 { $name }，但它的牌还没有加入游戏。要用这些牌，请加上 --option packs={ $name }
lab-exported = 已把 { $steps } 步存到 { $file }
lab-check = 检查中
    .sound = { $name }：{ $games } 局都没有发现问题。
    .again = 种子 { $seed }，{ $players } 人。重现方法：{ $command }
    .unloadable = 无法加载
    .crash = 程序出错
    .endless = 有一局永远打不完
    .prompt = 有一个提问不成立
    .hook = 有一个钩子永远不会被调用
    .scene = 有一步永远不会执行
    .leak = 有秘密泄露
    .replay = 有一局无法重放
    .words = 缺少文字

## What a check finds

lab-flaw-crash =
    .raised = { $error }
    .none = { $error }。钩子必须返回它的步骤，没有步骤就返回 ()。
    .undeclared = 事件 `{ $event }` 还没有声明。请给用到它的牌加上一行：`events = ({ $event },)`
lab-flaw-endless =
    .seconds = 有一局已经跑了 { $seconds } 秒。
    .answers = 作答 { $answers } 次、打到第 { $turn } 回合，这一局还没结束。
lab-flaw-prompt =
    .undeclared = 提问 `{ $kind }` 还没有声明。请给用到它的牌加上一行：`prompts = {"{"}"{ $kind }": PromptKind(){"}"}`。游戏本身的提问则写在 `prompt_kinds` 里。
    .verb = 提问 `{ $kind }` 的选项里有 `{ $word }`，但它还没有声明。请给用到它的牌加上一行：`choices = {"{"}"{ $word }": (){"}"}`。动词后面若还有词，就在圆括号里给每个词起个名字。
    .word = 提问 `{ $kind }` 的选项里有 `{ $word }`，但它还没有声明。请把它加到这张牌或这款游戏的 `words` 里。
    .size = 提问 `{ $kind }` 有 { $count } 个选项，而选项必须有 1 到 { $most } 个。
    .twice = 提问 `{ $kind }` 里有重复的选项。
    .out = 提问 `{ $kind }` 问的是已经出局的 { $seat } 号座位。
lab-flaw-hook =
    .misspelt = `{ $card }` 的 `{ $name }` 不是钩子。是不是想写 `{ $nearest }`？如果只是辅助函数，名字请以 _ 开头。
lab-flaw-scene =
    .dropped = 这样调用 `{ $name }` 不会有任何效果。请写成：`yield from { $name }(...)`
lab-flaw-leak = { $who ->
        [spectator] 观众
       *[seat] { " " }{ $who } 号座位
    }
    .view = 视图里的 `{ $field }` 让{ lab-flaw-leak }看到了没有任何事件告诉过他的秘密。
    .asking = `{ $kinds }` 问谁、给哪些选项，会向{ lab-flaw-leak }泄露秘密。哪怕一个人只能跳过，也要问他。
    .told = `{ $event }` 的 `{ $field }` 被告诉了全场，而默认值为 `None` 的字段是秘密。请改用 `confide`，或者去掉默认值。
lab-flaw-replay = 运气只能来自 `Pick` 和 `Shuffle`，牌自己也不能保存任何状态。
    .otherwise = 照着记录重放，过程却不一样。{ lab-flaw-replay }
    .silent = 牌桌变了，却没有相应的事件，回放会因此出错。
    .clone = 第 { $turn } 回合，副本和原来的对局不一样。{ lab-flaw-replay }
    .store = 第 { $turn } 回合，对局存盘再读出来就变了样。{ lab-flaw-replay }
    .json = 第 { $turn } 回合，观察结果转成 `JSON` 再读回来就变了样。字段的内容必须符合它的类型。
lab-flaw-words =
    .missing = 请把文字 `{ $id }` 加到 { $file }
    .untranslated = 请把文字 `{ $id }` 加到 { $file }，或者删掉它所在的文件夹：只写一种语言就够了。
    .wrong = 文字 `{ $id }` 有误：{ $problem }
    .unreadable = 文字 `{ $id }` 读不出来。它必须顶格写，名字后面跟半角的 =，花括号也要成对。
