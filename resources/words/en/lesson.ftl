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
lesson-learn = Learn
lesson-leave = Leave
lesson-try = Try it
lesson-again = Start again
lesson-ask = Open a cell that is surely safe, or mark a sure bomb.
lesson-show = Show me
lesson-one-more = One more
lesson-next = Next lesson
lesson-next-position = Next position
lesson-is-bomb = That cell is a bomb.
lesson-is-safe = That cell is safe.
lesson-is-guess = That is a guess.
lesson-right-bomb = Right: that cell is a bomb.
lesson-right-safe = Right: that cell is safe.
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
