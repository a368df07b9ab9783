explain-mark-it = 插旗
explain-unmark-it = 拔旗
explain-open-it = 点开
explain-close = 关闭
explain-back = 上一步
explain-practise = 练习
explain-more = 详细说明
explain-next = 下一步
explain-done = 完成
explain-slide-number = { $slide } / { $slides }
explain-study-advice = 点击未开格，查看它是否安全以及原因。右键插旗。
explain-study = 局面分析
explain-study-bombs = 剩余雷数：{ $left } / { $bombs }
explain-label-first-click = 第一下
explain-label-too-long = 很长的推理
explain-label-unknown = 尚不能确定
explain-label-could-be-bomb = 可能是雷
explain-label-could-be-safe = 可能安全
explain-label-guess = 猜雷
explain-unproved-marks = （未经证实的旗按未开格计算。）
explain-all-found = 所有的雷都已找到。
explain-too-many-on-board = 但这样就超过了总雷数。
explain-cannot-be-bomb = 那里不可能是雷。
explain-cannot-be-safe = 那里不可能安全。
explain-first-click = 雷是在你点第一下之后才布下的，绝不会在它下面。
explain-best-start = 从靠近角落处开局胜率略高，因为边缘的线索更多。
explain-wrong-marks = 那里的旗插错了。
explain-no-room-more = { $number } 还差 { $bombs } 个雷，而它只剩 { $bombs } 个格子。
explain-no-room = { $number } 需要 { $bombs } 个雷，而它只有 { $bombs } 个格子。
explain-each-full = { $numbers } 都已满：它们的雷都找齐了。
explain-each-no-room = { $numbers } 剩下的格子数都恰好等于所缺的雷数。
explain-must-be-shared = 所缺的雷必定{ $shared }。
explain-shared-at-most =
    { $bombs ->
        [0] 所以{ $shared }不可能有雷。
       *[other] 所以{ $shared }最多有 { $bombs } 个雷。
    }
explain-rest-is-shared = { $number } 最后的 { $bombs } 个雷必定{ $shared }。
explain-makes-full-so-safe = 这样 { $number } 就满了，所以{ $cells }是安全的。
explain-bombs-fill-board = 全图还剩 { $bombs } 个雷，而只剩 { $bombs } 个格子。
explain-suppose-bomb = 假设 { $cell } 是雷，会怎样？
explain-suppose-safe = 假设 { $cell } 安全，会怎样？
explain-only-room-for =
    { $room ->
        [0] 但一个也放不下。
       *[other] 但只放得下 { $room } 个。
    }
explain-no-room-for-all = 但这样剩下的 { $bombs } 个雷就放不下了。
explain-would-be-safe = 那么{ $cells }就是安全的。
explain-so-safe = 所以{ $cells }是安全的。
explain-would-be-bombs = 那么{ $cells }就是雷。
explain-so-bombs = 所以{ $cells }是雷。
explain-zero = { $number } 周围没有雷。
explain-full = { $number } 已满：它的 { $bombs } 个雷已经找齐。
explain-needs-more = { $number } 还差 { $bombs } 个雷。
explain-needs = { $number } 需要 { $bombs } 个雷。
explain-needs-all-beyond = { $number } 还差 { $bombs } 个雷，而且不可能{ $shared }。
explain-needs-more-beyond = { $number } 还差 { $bombs } 个雷，其中最多 { $most } 个{ $shared }。
explain-needs-beyond = { $number } 需要 { $bombs } 个雷，其中最多 { $most } 个{ $shared }。
explain-two-numbers = { $first } 和 { $second }
explain-number-at = { $place } 处的 { $number }
explain-left = 左边的 { $number }
explain-right = 右边的 { $number }
explain-upper = 上面的 { $number }
explain-lower = 下面的 { $number }
explain-middle = 中间的 { $number }
explain-numbers-at = { $places } 处的数字
explain-lit-numbers = 这 { $count } 个彩色数字
explain-cells-at = 位于 { $places } 的格子
explain-ringed-cells = 圈出的格子
explain-ticked-cells = 打勾的格子
explain-in-cells-at = 在 { $places } 之中
explain-in-striped-cells = 在条纹格中
explain-pattern-full = 数字已满
explain-pattern-no-room = 恰好放满
explain-pattern-inside = 包含
explain-pattern-overlap = 重叠
explain-pattern-counting = 数雷
explain-pattern-what-if = 假设
explain-reduced-nickname = { $pattern }（减法 { $digits }）
explain-nickname = { $pattern }（{ $digits }）
explain-fragment-advice = 浅色格子在这块局部之外。没有总雷数就没有概率，但“提示”能找出确定的格子。可在“编辑”中补上边界或总雷数。
explain-no-total = 没有总雷数
explain-no-total-advice = 总雷数未知，所以没有概率。提示能找出确定的格子，也可以在编辑里填上总雷数。
explain-study-assumed = 剩余雷数：{ $left }（假定共 { $bombs }）
