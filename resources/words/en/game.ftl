game-level-menu = Level
game-type-menu = Grid
game-more-menu = More
game-new = New game
game-scores = Scores
game-quit = Quit
game-pause = Pause
game-hint = Hint
game-undo = Undo
game-paused = Paused
game-go-on-advice = Click here or press p to go on.
game-time = Time :
game-marks = Marks :
game-uxb = UXB :
game-go-on = Go on
game-explain = Explain
game-can-bring-back = Undo (u) brings back the game that you left.
game-searching = Looking for a no-guess board. Escape cancels.
game-new-here = Open any cell to start, or learn the game first.
game-first-advice = Open every cell that hides no bomb. The right button marks a bomb.
game-start = Open any cell to start. F1 shows how to play.
game-next = Next game: { $game }
game-squares = Squares
game-hexagons = Hexagons
game-triangles = Triangles
game-easy = Easy
game-medium = Medium
game-difficult = Difficult
game-beginner = Beginner
game-intermediate = Intermediate
game-expert = Expert
game-hex-easy = Hex-easy
game-hex-medium = Hex-medium
game-hex-hard = Hex-hard
game-no-guess = no-guess
game-simple-logic = simple logic
game-pairs-logic = pairs logic
game-deep-logic = deep logic
game-unranked-by-seed = seed
game-unranked-by-board = board file
game-unranked-by-cheat = cheat
game-unranked-by-undo = undo
game-unranked-by-retry = retry
game-unranked-by-hint = hint
game-unranked-by-odds = odds
game-unranked-by-review = review
game-unranked-by-unsaved = moves not saved
game-custom-level =
    { $bombs ->
        [one] { $width }x{ $height } with { $bombs } bomb
       *[other] { $width }x{ $height } with { $bombs } bombs
    }
game-level-and-rules = { $level }, { $rules }
game-title = { $grid }, { $level }
game-title-unranked = { $game } (unranked: { $reason })
game-seconds = { $seconds } s
game-learn = Learn
game-learn-to-play = Learn to play
game-clicks =
    { $clicks ->
        [one] { $clicks } click
       *[other] { $clicks } clicks
    }
game-speed = { $speed } 3BV/s
game-safe-start = tournament start
# What this language calls itself. A font is looked for that has these letters.
game-language = English
# Where the built-in font lacks a letter, the installed one with the most of these words in its name is taken.
game-unranked-by-copy = copied
game-number = { $number }
# What stands before the decimals of a number: a point or a comma.
-decimal-sign = .
game-fair = fair
game-start-fair = A guess is safe only if no cell in its area can be proved safe. See F1.
