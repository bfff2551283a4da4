print-title = 《{ $game }》打印版
print-advice = 请用{ $paper }按 100%（“实际大小”）打印，边距选“无”，不要页眉页脚。沿裁切线剪开，每张牌 63 × 88 毫米，正好装进标准牌套。
    .backs = 请双面打印，选“长边翻转”。用厚纸或牌套，牌面才不会透出来。
print-paper-a4 = { " " }A4 纸
print-paper-letter = 美式信纸
print-sheet = 第 { $number } 张，共 { $of } 张 · 按 100% 打印 · 每张牌 63 × 88 毫米
print-agreed = 本桌规则
print-written = 已写好 { $file }。用浏览器打开就能打印。
