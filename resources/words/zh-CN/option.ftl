option-heading-game = 游戏：
option-heading-window = 窗口：
option-heading-batch = 无需窗口：
option-heading-toolkit = 来自 X Toolkit，会被忽略：
option-hexagon = 使用六边形网格
option-square = 使用方格
option-triangle = 使用三角形网格
option-1 = 简单：8x8，10 个雷
option-2 = 中等：16x16，40 个雷
option-3 = 困难：30x16，99 个雷
option-mode =
    easy、medium、difficult、beginner、intermediate、
    expert、hex-easy、hex-medium 或 hex-hard
option-width = 列数，2 到 1000
option-height = 行数，2 到 1000
option-mines = 雷数，从 1 到格数减一
option-noguess = 只生成靠推理就能扫完的雷图
option-not-noguess = 生成普通雷图
option-logic = 指定等级的无猜图：simple、pairs 或 deep
option-seed = 可重复的布雷（不计成绩）
option-board =
    玩指定雷图（不计成绩）或分析局面：
    文件、图片、代码或链接
option-zero = 文本雷图中表示 0 的符号，或 none
option-replay = 复盘录像；last 表示上一局
option-learn = 打开课程
option-cheat = 显示雷的位置（不计成绩）
option-player =
    排行榜上的名字；与 -import 同用时，
    表示导入谁的对局
option-theme = classic、light、dark 或 contrast
option-scale = 0.5 到 8，代替 Xft.dpi / 96
option-display = 要使用的 X 服务器
option-geometry = 大小和位置
option-name = 资源和 WM_CLASS 使用的名称
option-title = 窗口标题
option-iconic = 以最小化状态启动
option-background = 整体背景色
option-foreground = 雷区之外的文字颜色
option-font = 按钮和数字的字体
option-reverse = 深色界面
option-not-rv = 不使用反色
option-bordercolor = 窗口和按钮的边框颜色
option-borderwidth = 窗口边框宽度（像素）
option-xrm = 一条资源，如 'grid.number2: red'
option-hiscore = 输出一种或全部网格的排行榜
option-history = 输出统计；加 -json 则输出每一局
option-review = 输出录像的数据和关键时刻
option-convert = 把录像转换为另一种格式
option-output = 与 -convert 同用：.xbomb 或 .evf 文件
option-import =
    导入录像、录像文件夹
    以及 xbomb 2.2b 的成绩文件
option-resources = 输出每项设置及其来源
option-analyse = 局面的概率，雷图的 3BV；- 表示标准输入
option-hint = 与 -analyse 同用：加上提示及其依据
option-explain = 与 -analyse 同用：加上推出安全格的步骤
option-deal = 输出 N 张雷图
option-autoplay = 按提示自动玩 N 局
option-first = 与 -deal 或 -autoplay 同用：第一下的位置
option-json = 输出 JSON，每行一个对象
option-help = 显示本帮助
option-version = 显示版本
option-usage = 用法：xbomb [OPTION...] [FILE]
option-closing =
    选项可以用两个短横线，xbomb 2.2b 的选项可以缩写。
    Minesweeper 3 的 width=N height=N mines=N mode=MODE cheat=true 同样可用。
    游戏中按 F1 查看玩法。另见：man xbomb
option-opening = 第一下必定开空（默认）
option-not-opening = 第一下只保证安全，与比赛相同
option-clicks = 与 -analyse 或 -review 同用：加上最少点击数
option-train = 打开习题
option-puzzles = 输出该网格的 N 道习题
option-rating = 题目难度：800 容易，2400 很难
option-coach = 显示你的习惯及其代价
option-fair = 必须猜时必定安全，否则必定是雷
