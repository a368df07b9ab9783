lesson-rules = The rules
lesson-gist-rules = Open, mark, and open around a number, in one small game.
lesson-gist-no-room = A number with no covered cell to spare shows you its bombs.
lesson-gist-full = Once a number has all its bombs, its other cells are safe.
lesson-gist-inside = Look for a number whose covered cells all touch another number.
lesson-gist-overlap = Shared cells hold no more bombs than the smaller number needs.
lesson-gist-counting = Near the end, count the bombs that are left on the whole board.
lesson-gist-what-if = Suppose that a cell is a bomb, or safe, and see if a number breaks.
lesson-done = Done
lesson-progress = { $solved } of { $target }
lesson-leave = Leave
lesson-try = Try it
lesson-ask = Open a cell that is surely safe, or mark a sure bomb.
lesson-show = Show me
lesson-one-more = One more
lesson-next = Next lesson
lesson-is-bomb = That cell is a bomb.
lesson-is-safe = That cell is safe.
lesson-is-guess = That is a guess.
lesson-won = Every safe cell is open, so you have won. Those are all the rules; the rest is patterns.
lesson-first-click = Open every cell that hides no bomb. An open cell shows how many bombs it touches. Left-click the ticked cell.
lesson-chord = Click the number with the middle button, or both, to open around it.
lesson-mark = Right-click a bomb to mark it.
lesson-open = Left-click a ticked cell.
lesson-example = { $lesson }: an example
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
        [0] None is due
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
lesson-clicks-more = Your clicks: { $taken }. The fewest: { $fewest }. Show me plays them.
lesson-clicks-ask =
    { $clicks ->
        [one] Clear the rest in { $clicks } click.
       *[other] Clear the rest in { $clicks } clicks.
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
lesson-other-pattern = That is true, but for another reason. Look for the pattern of this lesson.
lesson-there-was-safe = No: the ticked cells are safe.
lesson-right = Right.
lesson-right-last-step = Right. Here is the last step.
lesson-none-was-safe = No cell is safe here: that one risks { $risk }%.
lesson-unproved = Nothing proves that cell: it risks { $risk }%. The ticked cells are safe.
lesson-finale = You have finished the course
lesson-learnt-one = You can read one number: when it is full, and when it has no room.
lesson-learnt-two = You can set two numbers against each other, and know their usual shapes by sight.
lesson-learnt-deep = You can count the last bombs, and follow a what-if to its end.
lesson-learnt-guess = You know how to guess well, and when a chord saves clicks.
lesson-what-next = Speed comes with practice. After each game, its review says what to work on.
lesson-puzzles = Puzzles
lesson-play = Play a game
lesson-ask-guess = No cell is safe here, so make the best guess.
lesson-ask-safe = Open a cell that is sure to be safe.
lesson-guessing = Guessing
lesson-reduced = Reductions
lesson-corner = Corners
lesson-hole = Holes
lesson-triangle = Triangles
lesson-odds = Reading the odds
lesson-toss = Coin tosses
lesson-beyond = Safest is not always best
lesson-last-bombs = Counting at the end
lesson-clicks = When a chord pays
lesson-gist-one-one = Where a row of covered cells starts with 1-1, its third cell is safe.
lesson-gist-one-two = Along a row of covered cells, the one beyond the 2 is a bomb, and the one beyond the 1 is safe.
lesson-gist-one-two-one = The bombs lie beside the two 1s, and the cell beside the 2 is safe.
lesson-gist-one-two-two-one = The bombs lie beside the two 2s, and the cells beside the 1s are safe.
lesson-gist-reduced = Take the marks off each number in your head, and a pattern that you know appears.
lesson-gist-corner = A number at a corner touches many cells, so its neighbour can settle several at once.
lesson-gist-hole = A number in a hole shares the cells on both sides with the one behind it. That settles the rest.
lesson-gist-triangle = Two numbers can share three cells. Those work just as two shared cells do.
lesson-gist-equal = Both need the same. If all the cells of one touch the other, the other's remaining cells are safe.
lesson-gist-unequal = The shared cells hold only what the smaller needs, so the larger must find the rest elsewhere.
lesson-gist-odds = When no cell is safe, some are still much safer than others.
lesson-gist-toss = If no number can ever tell two cells apart, guess there at once: the risk will not go away, and the new number may help.
lesson-gist-beyond = A good guess also tells you enough to spare the next one.
lesson-gist-last-bombs = If the numbers need most of the bombs that are left, a cell far from them is the safest.
lesson-gist-clicks = A mark and a chord take two clicks. They pay if they open three cells, or if the mark serves again.
lesson-motif = { $low }-{ $high }, sharing { $shared }
lesson-guess-best = This guess risks { $risk }% and wins { $win }% of such games. No other wins more.
lesson-guess-worse = That guess wins { $win }% of such games, and one with a question mark { $best }%.
lesson-guess-fair = This guess risks { $risk }%, and no other is clearly better.
lesson-guess-riskier = That guess risks { $risk }%, and one with a question mark only { $best }%.
lesson-sprint-paused = The clock is stopped. If you leave, this sprint does not count.
