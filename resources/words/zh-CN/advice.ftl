advice-odds-at-start = 第一下总是安全的。之后查看概率，本局不计成绩。
advice-odds = 每个未开格是雷的概率（百分比）。
advice-choose-cell = 请选一个未开格。按 Esc 取消。
advice-thinking-escape = 正在计算。按 Esc 取消。
advice-odds-elsewhere = 是雷的概率（百分比）。未标数字的格子：{ $percent }%。
advice-only-bombs = 只剩下雷了。
advice-thinking = 正在计算。
advice-again-unranked = 再按 ? 查看讲解。本局不再计成绩。
advice-again = 再按 ? 查看讲解。
advice-impossible = 没有任何布雷符合这个局面。
advice-tangled = 局面太复杂，无法精确计算。
advice-cancelled = 搜索已取消。
advice-mark-is-wrong = 所以这面旗插错了。
advice-overfull =
    { $room ->
        [0] { $place } 处的 { $number } 周围没有未开格。
       *[other] { $place } 处的 { $number } 周围只有 { $room } 个未开格。
    }
advice-conflict = 这些位置的数字互相矛盾：{ $places }
advice-total-is = 总雷数必须是 { $only }，而不是 { $given }。
advice-total-between = 总雷数必须在 { $least } 到 { $most } 之间，而不是 { $given }。
advice-total-is-not = 总雷数不可能是 { $given }。
advice-best-guess = 没有安全格。猜这里最好，风险为 { $risk }%。
advice-guess-wins = 之后若不失误，胜率为 { $win }%。
advice-safe-by-total =
    { $numbers ->
        [0] 由剩余雷数可知此格安全。
       *[other] 由圈出的数字和剩余雷数可知此格安全。
    }
advice-safe-by-numbers = 由圈出的数字可知此格安全。
advice-first-click = 第一下总是安全的。
advice-best-start = 第一下总是安全的，点这里最好。
advice-is-bomb = 此格是雷。
advice-is-wrong-mark = 这面旗插错了。
advice-is-safe = 打勾的格子是安全的。
advice-must-guess = 只能猜了。
advice-odds-of-fragment = 没有总雷数就没有概率。0 一定安全，100 一定是雷。
advice-no-total = 这里没有必定安全的格子；要给出最佳猜法，需要总雷数。
advice-ringed-conflict = 框出的数字互相矛盾，可以通过编辑来改正。
advice-choices = 只能猜了。A 最好：
advice-choice-wins = 胜率 { $win }%
advice-choice-risk = 风险 { $risk }%
advice-choice-tells = 但信息更多
advice-marks-untrusted = 这些数字不假定插的旗是对的。
advice-crossed-mark = 打叉的旗是错的：该格安全。
advice-best-bet = { $cell } 是最好的选择，风险为 { $risk }%。
advice-coin-toss = { $cell } 是无法化解的二选一，现在就点开吧。
advice-nothing-to-open = 没有可开的格子了：可见的未开格都已插旗，或必定是雷。
advice-safest = { $cell } 最安全，风险为 { $risk }%。
advice-take-it-now = { $cell } 的 { $risk }% 风险不会消失，现在就点开吧。
advice-fair-odds = 0 安全，100 是雷。其余的格子猜了是否安全，可以问“为什么”。
advice-was-forced = 那里只能猜，所以是安全的。
advice-fair-odds-none = 没有能证明安全的格子，所以怎么猜都是被迫的，都安全。
advice-fair-guess = 只能猜了。公平模式下这是安全的：试试 ? 这一格。
