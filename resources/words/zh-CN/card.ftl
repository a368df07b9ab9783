card-misled-chord = 双击圈出的 { $number } 时，有 { $marks } 面旗插错了，现已划掉。
card-first-win = 你在此级别的首胜
card-one-click = 一击获胜，不计入排行榜。
card-efficiency = 效率
card-unranked = 不计成绩
card-review = 复盘
card-enter-keeps = 按回车保存
card-your-name = 你的名字
card-won = 获胜，用时 { $seconds } 秒
card-cleared = 完成 { $percent }%
card-lost = 踩雷，用时 { $seconds } 秒
card-under-best = 比个人最佳快 { $gap } 秒
card-under-record = 比纪录快 { $gap } 秒
card-new-best = 刷新个人最佳 { $gap } 秒
card-behind-best = 比个人最佳慢 { $gap } 秒
card-behind-record = 比纪录慢 { $gap } 秒
card-placed = { $name } 排名{ $place }。按回车改名。
card-unplaced = { $name } 未进前十。按回车改名。
card-entering = 正在为 { $name } 记录成绩。
card-guesses = 次猜雷
card-speed = 3BV/s
card-coin-toss = 被迫猜雷，风险 50%：这是死猜。
card-bomb-by-total =
    { $numbers ->
        [0] 由剩余雷数本可判断那是雷。
       *[other] 由圈出的数字和剩余雷数本可判断那是雷。
    }
card-bomb-by-numbers = 由圈出的数字本可判断那是雷。
card-needless-by-mark = 不必要的猜雷，风险 { $risk }%：错旗挡住了安全格。
card-needless = 不必要的猜雷，风险 { $risk }%：打勾的格子是安全的。
card-forced-riskier = 被迫猜雷，风险 { $risk }%；最佳猜法的风险是 { $best }%。
card-forced-worse = 被迫猜雷，风险 { $risk }%；另一种猜法胜率更高。
card-forced = 被迫猜雷，风险 { $risk }%；没有明显更好的猜法。
card-bbbv = 3BV
card-percent = { $percent }%
card-not-saved = 尚未保存
card-still-trying = 请不要关闭窗口：xbomb 会继续尝试保存。
card-fair-needless = 公平模式下，不必要的猜测必定是雷。打勾的格子是安全的。
card-fair-unjudged = 局面过于复杂，无法判断，那一格保持原样。
card-fair-by-mark = 公平模式下，附近还有安全格时猜雷必输：它被错旗盖住了。
card-fair-undone = 撤销前看到的内容已决定了那一格是雷。
card-fair-chord = 这次双击是不必要的猜测，在公平模式下必定是雷。打勾的格子是安全的。
