lesson-rules = The rules
lesson-gist-rules = Open, mark, and open around a number, in one small game.
lesson-gist-no-room = If a number touches only as many covered cells as it needs bombs, they are all bombs.
lesson-gist-full = A number is full once it touches all its bombs. Its other cells are then safe.
lesson-gist-counting = Near the end, count the bombs that are left on the whole board.
lesson-gist-what-if = When nothing else works, suppose that a cell beside several numbers is a bomb, or safe, and go on until a number breaks.
lesson-done = Done
lesson-progress = { $solved } of { $target }
lesson-leave = Leave
lesson-try = Try it
lesson-ask = Open a cell that is surely safe, or mark a sure bomb.
lesson-show = Show me
lesson-one-more = One more
lesson-next = Next lesson
lesson-is-bomb = The cell that you chose is a bomb.
lesson-won = Every safe cell is open, so you have won. Those are all the rules; the rest is patterns.
lesson-first-click = Open every cell without a bomb; opening a bomb loses. Left-click the ticked cell.
lesson-chord = Click a full number to open all its safe cells at once. That is a chord.
lesson-mark = Right-click a bomb to mark it.
lesson-open = Left-click a ticked cell.
lesson-example = Example, { $slide } of { $slides }
lesson-bombs-left =
    { $bombs ->
        [one] { $bombs } bomb left
       *[other] { $bombs } bombs left
    }
lesson-puzzles-gist = At your level
lesson-sprint-gist = Three minutes
lesson-course = The course
lesson-drills = A sprint on one pattern
lesson-reset = Reset my progress
lesson-due =
    { $count ->
        [one] { $count } is due
       *[other] { $count } are due
    }
lesson-best = Best: { $best }
lesson-continue = Next lesson: { $lesson }
lesson-mistakes-done = That was the last of them.
lesson-mistakes = Your mistakes
lesson-ask-mixed = Open a cell that is sure to be safe, or say that there is none.
lesson-no-safe-cell = No cell is safe (g)
lesson-time-up = Time is up
lesson-sprint-again = Sprint again
lesson-misses = Go through the misses
lesson-your-rating = Your rating: { $rating }
lesson-to-go = { $count } to go
lesson-score = Score: { $score }
lesson-puzzle-was = Rated { $rating }
lesson-penalty = That costs { $seconds } s.
lesson-clicks-right = Right. Nobody can clear that in fewer clicks.
lesson-clicks-more = Your clicks: { $taken }. It can be done in { $fewest }: press "Show me" to see how.
lesson-clicks-ask =
    { $clicks ->
        [one] Open all safe cells in { $clicks } click.
       *[other] Open all safe cells in { $clicks } clicks; one mark can serve several chords.
    }
lesson-sprint-first = That is your score to beat.
lesson-sprint-solved = Solved
lesson-sprint-each = Time for each
lesson-sprint-score =
    { $count ->
        [one] You solved { $count } puzzle.
       *[other] You solved { $count } puzzles.
    }
lesson-sprint-best = Your best is { $best }.
lesson-sprint-record = That beats your best of { $best }.
lesson-finish = Finish
lesson-there-was-safe = A safe cell is there.
lesson-right = Right.
lesson-unproved = Nothing proves the cell that you chose: it risks { $risk }%.
lesson-finale = You have finished the course
lesson-learnt-one = You can read one number: when it is full, and when it has no room.
lesson-learnt-two = You can set two numbers against each other, and know their usual shapes by sight.
lesson-learnt-deep = You can count the last bombs, and follow a what-if to its end.
lesson-learnt-guess = You know how to guess well, and when a chord saves clicks.
lesson-what-next = Speed comes with practice. After a few games, Statistics says what to work on.
lesson-puzzles = Puzzles
lesson-play = Play a game
lesson-ask-guess = No cell is safe here, so make the best guess.
lesson-ask-safe = Open a cell that is sure to be safe.
lesson-guessing = Guessing
lesson-reduced = Reductions
lesson-corner = Corners
lesson-hole = Holes
lesson-odds = Reading the odds
lesson-toss = Coin tosses
lesson-beyond = Safest is not always best
lesson-clicks = When a chord pays
lesson-gist-one-one = Where a row of covered cells starts with 1-1, its third cell is safe.
lesson-gist-one-two = Where 1-2 faces a straight wall of covered cells, the cell just past the 2 is a bomb, and that just past the 1 is safe.
lesson-gist-one-two-one = Along a wall, the bombs lie straight in front of the two 1s, and the cell in front of the 2 is safe.
lesson-gist-one-two-two-one = Along a wall, the bombs lie straight in front of the two 2s, and the cells in front of the 1s are safe.
lesson-gist-reduced = Take the marked bombs off each number, and a pattern that you know appears: 2-3 with one mark each is 1-2.
lesson-gist-corner = A number that juts into covered cells touches many. If the number beside it puts all the bombs in a few, the rest are safe.
lesson-gist-hole = A hole is one open cell in a wall. If it needs no more bombs than the number behind it, only the two cells beside it can have them.
lesson-gist-odds = Sometimes no cell is safe. In a game, Odds in the More menu then shows each cell's risk.
lesson-gist-toss = Sometimes two cells share one bomb, and no number will ever say which has it. Guess such a pair at once.
lesson-gist-beyond = A cell whose number you know beforehand tells you nothing. Guess the least risky cell that does tell.
lesson-gist-clicks = Marking a bomb and then chording takes two clicks. That saves clicks if it opens three cells or more.
lesson-guess-best = Your guess, the ?, risks { $risk }% and wins { $win }% of such games. No other wins more.
lesson-guess-worse = The cell that you chose risks { $risk }%, and wins { $win }% of such games, where { $best }% can be won.
lesson-guess-fair = Your guess, the ?, risks { $risk }%, and no other is clearly better.
lesson-guess-riskier = The cell that you chose risks { $risk }%, where { $best }% would do.
lesson-sprint-paused = The clock is stopped. If you leave, this sprint does not count.
lesson-look-here = Here, look at the { $numbers }.
lesson-coloured-numbers =
    { $count ->
        [one] coloured number
       *[other] coloured numbers
    }
lesson-in-all = This is all that the { $numbers } give.
lesson-all-bombs =
    { $count ->
        [one] The { $cells } is a bomb.
       *[other] The { $cells } are bombs.
    }
lesson-all-safe =
    { $count ->
        [one] The { $cells } is safe.
       *[other] The { $cells } are safe.
    }
lesson-figure-means = The { $figures } are in per cent: out of 100 boards that look like this, { $risk } have a bomb in the ringed cell.
lesson-lowest-figure = None of the { $figures } is 0, so you must guess. Take any cell with the lowest, { $risk }, such as the ringed one.
lesson-proved-safe = The { $cells } is safe. The proof is longer, and Explain shows it.
lesson-proved-bomb = The { $cells } is a bomb. The proof is longer, and Explain shows it.
lesson-middle-chord = Middle-click a full number to open all its safe cells at once. That is a chord.
lesson-chord-pays =
    { $cells ->
        [one] Opening takes { $cells } click, and a mark and a chord 2.
       *[other] One by one, opening takes { $cells } clicks. A mark and a chord take 2.
    }
lesson-wrong = No.
lesson-safe-cells =
    { $count ->
        [one] The ticked cell is safe.
       *[other] The ticked cells are safe.
    }
lesson-best-guesses =
    { $count ->
        [one] The cell with ? is the best guess.
       *[other] The cells with ? are the best guesses.
    }
lesson-is-no-bomb = The cell that you chose is no bomb.
lesson-is-unproved-bomb = Nothing proves that the cell you chose is a bomb.
lesson-unproved-in-piece = Nothing in this piece proves the cell that you chose.
lesson-none-is-safe = No cell is safe here.
lesson-two-ones = Two 1s
lesson-three-shared = Three cells in common
lesson-two-twos = Two 2s
lesson-beside-a-one = A { $number } beside a 1
lesson-gist-two-ones = If one 1 can have its bomb only in cells that a second 1 touches too, the second 1 is full. Its other cells are safe.
lesson-gist-three-shared = A triangle touches many cells, so two 1s often have three in common. It works just as with two.
lesson-gist-two-twos = Two 2s work like two 1s: if one can have its bombs only in cells that the second touches too, the second is full.
lesson-gist-two-beside-one = A 1 lets only one bomb into the cells that it shares with a 2. So the 2 must find its second one elsewhere.
lesson-gist-three-beside-one = A 1 lets only one bomb into the cells that it shares with a 3. So the 3 must find two more elsewhere.
lesson-due-later =
    { $count ->
        [0] None to practise
        [one] { $count } to go over
       *[other] { $count } to go over
    }
lesson-from-blunder = In your game of { $day }, at { $time }, you opened a bomb here.
lesson-from-guess = In your game of { $day }, at { $time }, you guessed here.
lesson-from-slow = In your game of { $day }, at { $time }, this took you { $seconds } s, three times your usual move or more.
lesson-from-left = In your game of { $day }, at { $time }, you left this place unsolved.
lesson-you-played = In the game, you played the framed cell.
lesson-see-game = See the game
lesson-easier = Easier
lesson-harder = Harder
lesson-rating-easier = Your rating: { $rating }, set easier
lesson-rating-harder = Your rating: { $rating }, set harder
lesson-move-of = Move { $step } of { $steps }
lesson-go-on = The safe cells are open now. Find the next one.
lesson-ask-piece = Open a cell that is sure to be safe. The pale ones lie beyond this piece.
lesson-not-made = That move is not sure to be right, so it was not made.
lesson-touches = The { $cells } will count the bombs that lie { $shared }.
lesson-looks-best = By the { $figures }, the ringed cell looks best, at { $risk }%. Is it?
lesson-risks-and-wins = The { $figures } give that cell, now ringed, a risk of { $risk }%. Opening it, and playing on perfectly, wins { $win }% of such games.
lesson-would-count = If { $cell } is safe, its number counts the bombs { $shared }, and any marked beside it.
lesson-must-show = In every way that fits the numbers, { $cell } then shows { $number }. So opening it tells you nothing new.
lesson-may-show = Depending on where the bombs are, { $cell } shows from { $fewest } to { $most }. So its number tells you something.
lesson-is-foretold = Its number is known beforehand, so it tells you nothing.
lesson-corners-touch = Touching at a corner counts.
lesson-blank-then-mark = Right-click a bomb to mark it. (A blank cell touches no bomb, so its neighbours open by themselves.)
