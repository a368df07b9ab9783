option-heading-game = The game:
option-heading-window = The window:
option-heading-batch = Without a window:
option-heading-toolkit = Taken from the X Toolkit, and ignored:
option-hexagon = play on hexagons
option-square = play on squares
option-triangle = play on triangles
option-1 = Easy: 8x8 with 10 bombs
option-2 = Medium: 16x16 with 40
option-3 = Difficult: 30x16 with 99
option-mode =
    easy, medium, difficult, beginner, intermediate,
    expert, hex-easy, hex-medium or hex-hard
option-width = columns, from 2 to 1000
option-height = rows, from 2 to 1000
option-mines = bombs, from 1 to one less than the cells
option-noguess = deal only boards that logic alone can clear
option-not-noguess = deal ordinary boards
option-logic = no-guess boards of one grade: simple, pairs or deep
option-seed = repeatable deals (unranked)
option-board =
    play a layout (unranked), or study a position:
    a file, a picture, a code or a link
option-zero = in a typed board, what means 0, or none
option-replay = review a replay, or the last game if FILE is last
option-learn = open the lessons
option-cheat = show where the bombs are (unranked)
option-player = the name for the score tables; with -import,
    whose games to take
option-theme = classic, light, dark or contrast
option-scale = from 0.5 to 8, in place of Xft.dpi / 96
option-display = the X server to use
option-geometry = size and place
option-name = the name for resources and WM_CLASS
option-title = the window's title
option-iconic = start iconified
option-background = the background of everything
option-foreground = text outside the board
option-font = the font of buttons and digits
option-reverse = a dark game
option-not-rv = no reverse video
option-bordercolor = borders around the window and its buttons
option-borderwidth = the window's border, in pixels
option-xrm = a resource, such as 'grid.number2: red'
option-hiscore = print the score tables, of one grid or all
option-history = print your statistics, or with -json every game
option-review = print the figures and moments of replays
option-convert = write a replay in another format
option-output = with -convert: an .xbomb or .evf file
option-import = take in replays, folders of them, and the score
    files of xbomb 2.2b
option-resources = print each setting and where it came from
option-analyse = odds of positions, 3BV of layouts; - is stdin
option-hint = with -analyse: add a hint and its proof
option-explain = with -analyse: add the steps to a safe cell
option-deal = print N layouts
option-autoplay = play N games by following the hint
option-first = with -deal or -autoplay: the first click
option-json = print JSON, one object to a line
option-help = print this
option-version = print the version
option-usage =
    Usage: xbomb [OPTION...] [FILE]

    Minesweeper on hexagons, squares and triangles.
    FILE is a replay to review, or a board to play or study.
option-closing =
    Options may have two dashes, and xbomb 2.2b's may be abbreviated.
    Minesweeper 3's width=N height=N mines=N mode=MODE cheat=true work too.
    In the game, F1 shows how to play. See also: man xbomb
option-opening = the first click opens several cells (the default)
option-not-opening = the first click is only safe, as in tournaments
option-clicks = with -analyse or -review, add the fewest clicks
option-train = open the puzzles
option-puzzles = print N puzzles for the grid
option-rating = how hard they are: 800 is easy, 2400 very hard
option-coach = print your habits, and what they cost you
option-fair = a guess that you must make is safe, and any other is a bomb
