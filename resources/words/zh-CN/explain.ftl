explain-mark-it = 插旗
explain-unmark-it = 拔旗
explain-open-it = 点开
explain-close = 关闭
explain-back = 上一步
explain-practise = 练习
explain-more = 详细说明
explain-next = 继续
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
explain-no-room = { $number } 需要 { $bombs } 个雷，而周围只剩 { $bombs } 个未开格。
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
explain-number-at = { $place } 处的 { $number }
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
explain-allows-only =
    { $bombs ->
        [0] { $first } 不允许{ $shared }有雷，所以 { $second } 的雷在{ $cells }。
       *[other] { $first } 只允许{ $shared }有 { $bombs } 个雷，所以 { $second } 还需要{ $cells }是雷。
    }
explain-crossed-cells = 打叉的格子
explain-example-bomb = 这是一种符合周围数字的摆法：{ $cell } 是雷，再加上{ $example }。
explain-example-safe = 这是一种符合周围数字的摆法：{ $cell } 安全，再加上{ $example }。
explain-figures = 数值
explain-groups-share = { $shared }的雷会被算两次，所以实际可能更少。
explain-label-if-bomb = 假设 ? 是雷
explain-label-if-safe = 假设 ? 安全
explain-label-risk = 风险从何而来
explain-lone-example-bomb = { $cell } 是雷，符合周围的数字。
explain-lone-example-safe = { $cell } 安全，符合周围的数字。
explain-makes-full = 这样它就满了。
explain-only-room-beside = 但{ $shared }最多 { $most } 个，它别的格子只放得下 { $rest } 个，不够。
explain-pale-bombs = 浅色的雷
explain-progress = 在 { $percent }% 的此类对局中，{ $cell } 安全，且它的数字能指出下一个安全格。
explain-puts-in-shared = { $number } 剩下的 { $bombs } 个雷必定{ $shared }。
explain-safer-but-worse = { $shared }风险更低：{ $risk }%。但那里的数字不如 { $cell } 有用。
explain-shared-evenly = 它的 { $cells } 个格子机会相同，所以每格的风险是 { $cells } 分之 { $bombs }。{ $figures }是百分比。
explain-shared-unevenly = 但各格机会不同，因为还有别的数字挨着它们。{ $figures }是各格的风险（百分比）。
explain-step-cells = 第 { $step } 步的格子
explain-sum-at-most = 剩下的 { $left } 个雷中，最多 { $sum } 个在彩色格子里或{ $shared }。
explain-sum-exactly = 彩色格子里共有 { $sum } 个，棋盘还剩 { $left } 个。
explain-sum-is-all = 彩色格子里共有 { $sum } 个，正是剩下的全部雷。别的格子就没有雷了。
explain-sum-leaves = 另有 { $bombs } 个必在别处，而别的格子恰好这么多。
explain-sum-needs-sharing = 总和 { $sum } 比剩下的 { $left } 个多 { $extra }。
explain-sum-so-far = 到目前共 { $sum } 个，整个棋盘是 { $left } 个。
explain-sum-takes-the-rest = 每个雷只算一次，{ $groups }共有 { $sum } − { $twice } = { $left } 个，正是剩下的全部。别的格子就没有雷了。
explain-sum-too-high = 但这些数字需要 { $sum } 个，而棋盘只剩 { $left } 个。
explain-sum-too-low = 但彩色格只有 { $sum } 个，剩余 { $left } 个雷中的其余部分别的格子放不下。
explain-suppose-also-bomb = 再假设{ $cells } 是雷。
explain-suppose-also-safe = 再假设{ $cells } 安全。
explain-ticked-and-crossed-cells = 打勾和打叉的格子
explain-too-long-bomb = { $cells }必定是雷，但证明太长，无法展示。
explain-too-long-safe = { $cells }必定安全，但证明太长，无法展示。
explain-too-many-bombs = 但这样 { $number } 就会挨着 { $bombs } 个雷（{ $cells }），太多了。
explain-twin = 任何数字都分不清雷是在 { $cell } 还是{ $shared }。
explain-undecided = { $cell } 两种可能都有。不知道总雷数就算不出概率。
explain-unknown = { $cell } 两种可能都有，是雷的概率为 { $risk }%。
explain-untouched =
    { $count ->
        [1] 只有其余 { $about } 个留给不挨数字的 { $cell }：{ $risk }%。
       *[other] 其余 { $about } 个在不挨数字的 { $cell } 或{ $shared }：{ $about } / { $count } = { $risk }%。
    }
explain-ways = 雷在 { $cell } 和{ $shared }共有 { $all } 种摆法，其中 { $some } 种里 { $cell } 是雷。
explain-ways-equal = 各种摆法机会相同，所以是 { $risk }%。
explain-wins = 点开 { $cell } 后若不再犯错，此类对局的胜率为 { $percent }%。
explain-would-make-full = 这样 { $number } 就满了，{ $cells } 就是安全的。
explain-numbers-use = 剩余雷数：{ $left }。数字平均用掉 { $used } 个。
explain-ways-share = 照此加权，{ $cell } 是雷的占 { $risk }%。
explain-also-touch = { $shared }的这 { $bombs } 个雷也挨着 { $number }。
explain-makes-full-with-supposed = 加上 { $cell }，它就满了。
explain-makes-full-with-found = 加上已有的 { $bombs } 个，它就满了。
explain-full-with-supposed = { $number } 就满了：算上 { $cell }，它挨着 { $bombs } 个雷。
explain-sum-of-apart = 两者没有共用的格子，所以合计 { $sum } 个。
explain-sum-touches = { $number } 挨着所有这些格子，所以它{ $shared }有 { $sum } 个雷。
explain-shared-at-most-sum = 所以最多有 { $sum } 个雷{ $shared }。
explain-rest-of-sum = { $pair } 剩下的 { $bombs } 个雷必定{ $shared }。
explain-makes-groups-full = { $pair } 正好只需要这么多，所以都满了。
explain-only-room-for-sum = 但 { $pair } 需要 { $sum } 个，却只放得下 { $room } 个。
explain-bombs-left = 整个棋盘还剩 { $left } 个雷。它们会在哪里？
explain-supposed-left = 整个棋盘还剩 { $before } 个雷，减去假设的 { $supposed } 个，是 { $left } 个。
explain-must-count-twice = 所以有 { $bombs } 个雷被算了两次。这只会发生在颜色重叠处，而那里恰好只有这么多格。
explain-must-all-share = 颜色重叠处的雷会被重复计算，只有每个这样的格子都是雷才对得上。
explain-label-step = { $supposition }：第 { $step } 步
explain-more-guesses = 之后可能还要猜。
explain-ways-differ = 但各种摆法机会不同，因为用掉的雷数不同。
explain-kind-uses = 有 { $ways } 种摆法用掉 { $bombs } 个雷。
explain-kind-example =
    { $ways ->
        [1] 见{ $example }。
       *[other] 其中一种见{ $example }。
    }
explain-kind-rarest = 这种摆法最少见，因为留给棋盘其余部分的可能最少。把它记为 1。
explain-kind-times = 这种摆法留给其余部分的可能是前者的 { $times } 倍，所以记为 { $times }。
explain-ways-add-up = 所有摆法合计 { $all }。{ $cell } 有雷的是 { $some }，占 { $risk }%。
explain-sum-has-the-rest = 未定的格子都挨着{ $groups }，所以剩下的 { $bombs } 个雷全在那里。能有一个{ $shared }吗？
explain-rest-outside = 还有 { $bombs } 个雷不可能{ $shared }，而 { $pair } 别的格子恰好这么多。
explain-would-be-full = { $number } 就满了：它会挨着 { $bombs } 个雷。
explain-guess-it-first = 所以无论先开哪里，这里迟早要猜。早点猜：即使输了也不浪费时间。
explain-two-numbers = { $first } 和 { $second }
explain-sum-is-more = 共 { $sum } 个，而剩下的是 { $left } 个。
explain-makes-full-with-both = 算上 { $cell }，它另外还挨着 { $bombs } 个雷，所以满了。
explain-layouts = 剩下的 { $bombs } 个雷在 { $cell } 或{ $shared }，符合数字的摆法有 { $all } 种。
explain-one-layout = 这是那 { $some } 种摆法之一：{ $cell } 是雷，还有{ $example }。
explain-kind-is-safe = 其中 { $cell } 安全。
explain-kind-is-bomb = 其中 { $cell } 是雷。
explain-kind-with-bomb = 其中 { $some } 种在 { $cell } 有雷。
explain-sharing-fills-early = 试试{ $example }。它会算给不止一个数字，于是 { $sum } 只用 { $bombs } 个雷就凑满了，会有雷无处可放。
explain-needs-more-with-supposed = 算上 { $cell }，{ $number } 还差 { $bombs } 个雷。
explain-needless-guess = 这个区域里{ $cells }能证明安全，{ $cell } 不能。所以 { $cell } 是多余的猜测，在公平模式下必定是雷。
explain-sum-exceeds-shared = { $pair } 需要 { $sum } 个，其中最多 { $most } 个{ $shared }。
explain-shared-sum-too-high = 即使{ $shared }全是雷，{ $groups }也需要 { $sum } − { $again } = { $fewest } 个，但棋盘只剩 { $left } 个。
explain-other-wins = 从那里开始，即使下得完美也只能赢 { $percent }% 的此类对局。
explain-stays-as-dealt = 局面过于复杂，公平规则无法判断，{ $cell } 保持原样。
explain-none-is-shared = { $groups }中任意两个共用的格子都不可能是雷。
explain-bomb-at = 位于 { $places } 的雷
explain-would-need-more = 这个 { $number } 已有 { $found } 个雷，还差 { $bombs } 个。
explain-undone-bomb = 撤销前打开的格子决定了 { $cell } 是雷，公平规则改变不了。
explain-undone-safe = 撤销前打开的格子决定了 { $cell } 安全，公平规则改变不了。
explain-label-exception = 公平规则的例外
explain-area = { $cell } 的区域是所有未开格，变淡的 { $count } 格除外：它们与它不相连。
explain-area-walls = 已确定的雷算作墙。
explain-forced-guess = 这个区域没有能证明安全的格子。所以 { $cell } 是被迫猜的，在公平模式下必定安全。
explain-area-whole = 只有一个区域：其中的未开格都直接或通过数字相连。
