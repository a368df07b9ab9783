explain-mark-it = Mark it
explain-unmark-it = Unmark it
explain-open-it = Open it
explain-close = Close
explain-back = Back
explain-practise = Practise this
explain-more = Tell me more
explain-next = Next
explain-done = Done
explain-slide-number = { $slide } of { $slides }
explain-study-advice = Click a covered cell to ask whether it is safe, and why. The right button marks.
explain-study = A position to study
explain-study-bombs = Bombs left: { $left } of { $bombs }
explain-label-first-click = The first click
explain-label-too-long = A long proof
explain-label-unknown = Not known yet
explain-label-could-be-bomb = It could be a bomb
explain-label-could-be-safe = It could be safe
explain-label-guess = A guess
explain-unproved-marks = (A mark that is not proved counts as a covered cell.)
explain-all-found = Every bomb on the board is found.
explain-must-serve-twice = There are only enough bombs if these numbers share all that they can.
explain-must-not-serve-twice = There is only room for every bomb if these numbers share none.
explain-too-many-on-board = But that would be more bombs than the board has.
explain-cannot-be-bomb = A bomb there cannot work.
explain-cannot-be-safe = A safe cell there cannot work.
explain-first-click = The bombs are placed after your first click, and never under it.
explain-best-start = A start near a corner wins a little more often, since edges give more to go on.
explain-too-long-bomb = This cell is surely a bomb, but the proof is too long to show.
explain-too-long-safe = This cell is surely safe, but the proof is too long to show.
explain-twin = No number can ever tell this cell from the striped one.
explain-untouched = No number touches it.
explain-label-supposed = What if › { $pattern }
explain-wrong-marks =
    { $marks ->
        [one] The mark there is wrong.
       *[other] The marks there are wrong.
    }
explain-no-room-more =
    { $bombs ->
        [one] The { $number } needs { $bombs } more bomb, and has only { $bombs } cell left for it.
       *[other] The { $number } needs { $bombs } more bombs, and has only { $bombs } cells left for them.
    }
explain-no-room =
    { $bombs ->
        [one] The { $number } needs { $bombs } bomb, and has only { $bombs } cell for it.
       *[other] The { $number } needs { $bombs } bombs, and has only { $bombs } cells for them.
    }
explain-each-full = Each of the { $numbers } is full: it has all its bombs.
explain-each-no-room = Each of the { $numbers } has only as many cells left as it needs bombs.
explain-must-be-shared =
    { $bombs ->
        [one] That bomb must be { $shared }.
       *[other] Those bombs must be { $shared }.
    }
explain-shared-at-most =
    { $bombs ->
        [0] So no bomb can be { $shared }.
        [one] So at most { $bombs } bomb can be { $shared }.
       *[other] So at most { $bombs } bombs can be { $shared }.
    }
explain-rest-is-shared =
    { $bombs ->
        [one] The last bomb of the { $number } must be { $shared }.
       *[other] The last { $bombs } bombs of the { $number } must be { $shared }.
    }
explain-makes-both-full = That makes both the { $number } full.
explain-makes-full =
    { $bombs ->
        [one] That bomb also touches the { $number }, and makes it full.
       *[other] Those bombs also touch the { $number }, and make it full.
    }
explain-makes-full-so-safe =
    { $count ->
        [one] That makes the { $number } full, so the { $cells } is safe.
       *[other] That makes the { $number } full, so the { $cells } are safe.
    }
explain-bombs-fill-board =
    { $bombs ->
        [one] { $bombs } bomb is left on the whole board, and only { $bombs } cell for it.
       *[other] { $bombs } bombs are left on the whole board, and only { $bombs } cells for them.
    }
explain-bombs-left =
    { $bombs ->
        [0] No bomb is left on the whole board.
        [one] { $bombs } bomb is left on the whole board. Where can it be?
       *[other] { $bombs } bombs are left on the whole board. Where can they be?
    }
explain-count-at-least =
    { $bombs ->
        [one] That makes { $bombs } bomb { $shared }.
       *[other] That makes { $bombs } bombs { $shared }.
    }
explain-count-sharing =
    { $bombs ->
        [one] Even if it shares all that it can, that makes { $bombs } bomb { $shared }.
       *[other] Even if it shares all that it can, that makes { $bombs } bombs { $shared }.
    }
explain-count-at-most =
    { $bombs ->
        [0] So far, no bomb can be { $shared }.
        [one] That makes at most { $bombs } bomb { $shared }.
       *[other] That makes at most { $bombs } bombs { $shared }.
    }
explain-shared-hold-all =
    { $bombs ->
        [0] No bomb is left.
        [one] The last bomb is { $shared }.
       *[other] The { $bombs } bombs that are left are all { $shared }.
    }
explain-too-many-for-shared =
    { $bombs ->
        [one] That leaves { $bombs } bomb, and only { $bombs } other cell for it.
       *[other] That leaves { $bombs } bombs, and only { $bombs } other cells for them.
    }
explain-suppose-bomb = Suppose that { $cell } were a bomb. What would follow?
explain-suppose-safe = Suppose that { $cell } were safe. What would follow?
explain-too-many-bombs = But then the { $number } would touch too many bombs.
explain-only-room-for =
    { $room ->
        [0] But there would be no room for any.
       *[other] But there would be room for only { $room }.
    }
explain-only-left =
    { $bombs ->
        [0] But no bomb would be left.
        [one] But only { $bombs } bomb would be left.
       *[other] But only { $bombs } bombs would be left.
    }
explain-no-room-for-all =
    { $bombs ->
        [one] But then the last bomb would have no room.
       *[other] But then there would not be room for all the { $bombs } bombs that are left.
    }
explain-example-bomb = These bombs fit every number, with a bomb in { $cell }.
explain-example-safe = These bombs fit every number, and leave { $cell } safe.
explain-would-be-safe = So the { $cells } would be safe.
explain-so-safe =
    { $count ->
        [one] So the { $cells } is safe.
       *[other] So the { $cells } are safe.
    }
explain-would-be-bombs =
    { $count ->
        [one] So the { $cells } would be a bomb.
       *[other] So the { $cells } would be bombs.
    }
explain-so-bombs =
    { $count ->
        [one] So the { $cells } is a bomb.
       *[other] So the { $cells } are bombs.
    }
explain-zero = The { $number } touches no bomb.
explain-full =
    { $bombs ->
        [one] The { $number } is full: it already touches its bomb.
       *[other] The { $number } is full: it already touches its { $bombs } bombs.
    }
explain-needs-more =
    { $bombs ->
        [one] The { $number } needs { $bombs } more bomb.
       *[other] The { $number } needs { $bombs } more bombs.
    }
explain-needs =
    { $bombs ->
        [one] The { $number } needs { $bombs } bomb.
       *[other] The { $number } needs { $bombs } bombs.
    }
explain-both-need =
    { $bombs ->
        [0] The { $number } are full.
        [one] Together, the { $number } still need { $bombs } bomb.
       *[other] Together, the { $number } still need { $bombs } bombs.
    }
explain-both-need-beyond =
    { $bombs ->
        [one] Together, the { $number } still need { $bombs } bomb, and at most { $most } can be { $shared }.
       *[other] Together, the { $number } still need { $bombs } bombs, and at most { $most } can be { $shared }.
    }
explain-needs-all-beyond =
    { $bombs ->
        [one] The { $number } still needs { $bombs } bomb, and it cannot be { $shared }.
       *[other] The { $number } still needs { $bombs } bombs, and none can be { $shared }.
    }
explain-needs-more-beyond =
    { $bombs ->
        [one] The { $number } needs { $bombs } more bomb, and only { $most } can be { $shared }.
       *[other] The { $number } needs { $bombs } more bombs, and only { $most } can be { $shared }.
    }
explain-needs-beyond =
    { $bombs ->
        [one] The { $number } needs { $bombs } bomb, and only { $most } can be { $shared }.
       *[other] The { $number } needs { $bombs } bombs, and only { $most } can be { $shared }.
    }
# It follows "the", as one number does.
explain-two-numbers = { $first } and the { $second }
explain-number-at = { $number } at { $place }
explain-left = left { $number }
explain-right = right { $number }
explain-upper = upper { $number }
explain-lower = lower { $number }
explain-middle = middle { $number }
explain-numbers-at = numbers at { $places }
explain-lit-numbers = { $count } coloured numbers
# It is the subject of a sentence, as are the next two.
explain-cells-at =
    { $count ->
        [one] cell at { $places }
       *[other] cells at { $places }
    }
explain-ringed-cells =
    { $count ->
        [one] ringed cell
       *[other] ringed cells
    }
explain-ticked-cells =
    { $count ->
        [one] ticked cell
       *[other] ticked cells
    }
explain-in-cells-at =
    { $count ->
        [one] in the cell at { $places }
       *[other] in the cells at { $places }
    }
explain-in-striped-cells =
    { $count ->
        [one] in the striped cell
       *[other] in the striped cells
    }
explain-safer-but-worse =
    { $some ->
        [one] Another cell has only { $some } chance in { $all } of a bomb. But it would tell you less.
       *[other] Another cell has only { $some } chances in { $all } of a bomb. But it would tell you less.
    }
explain-progress = In { $percent }% of such games, this guess is safe and shows you a safe cell to go on with.
explain-wins = With this guess and perfect play, you win { $percent }% of such games.
explain-unknown =
    { $some ->
        [one] This cell could be either: { $some } chance in { $all } of a bomb.
       *[other] This cell could be either: { $some } chances in { $all } of a bomb.
    }
explain-pattern-full = Full number
explain-pattern-no-room = No room
explain-pattern-inside = One inside another
explain-pattern-overlap = Overlap
explain-pattern-counting = Counting the bombs
explain-pattern-what-if = What if
explain-reduced-nickname = { $pattern } (reduced { $digits })
explain-nickname = { $pattern } ({ $digits })
explain-fragment-advice = The pale cells lie beyond this piece. With no total of bombs there are no odds, but Hint finds what is certain. Edit can add walls or the total.
explain-undecided = This cell could be either. Without the total of bombs, it has no odds.
explain-no-total = No total
explain-no-total-advice = The total of bombs is not known, so there are no odds. Hint finds what is certain, and Edit can add the total.
explain-study-assumed = Bombs left: { $left } of { $bombs } (assumed)
