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
explain-too-many-on-board = But that would be more bombs than the board has.
explain-cannot-be-bomb = A bomb there cannot work.
explain-cannot-be-safe = A safe cell there cannot work.
explain-first-click = The bombs are placed after your first click, and never under it.
explain-best-start = A start near a corner wins a little more often, since edges give more to go on.
explain-too-long-bomb = The { $cells } is surely a bomb, but the proof is too long to show.
explain-too-long-safe = The { $cells } is surely safe, but the proof is too long to show.
explain-twin = No number can ever tell a bomb in { $cell } from one { $shared }.
explain-untouched =
    { $count ->
        [one] Only the other { $about } can lie in { $cell }, which no number touches: { $risk }%.
       *[other] The other { $about } lie in { $cell } or { $shared }, which no number touches: { $about } / { $count } = { $risk }%.
    }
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
explain-makes-full = That makes it full.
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
explain-suppose-bomb = Suppose that { $cell } were a bomb. What would follow?
explain-suppose-safe = Suppose that { $cell } were safe. What would follow?
explain-too-many-bombs =
    { $bombs ->
        [one] But then this { $number } would touch a bomb: the { $cells }.
       *[other] But then this { $number } would touch { $bombs } bombs: the { $cells }. That is too many.
    }
explain-only-room-for =
    { $room ->
        [0] But all its other cells would be safe, so there would be no room.
       *[other] But there would be room for only { $room }.
    }
explain-no-room-for-all =
    { $bombs ->
        [one] But then the last bomb would have no room.
       *[other] But then there would not be room for all the { $bombs } bombs that are left.
    }
explain-example-bomb = Here is one way that fits the numbers around it: a bomb in { $cell }, and the { $example }.
explain-example-safe = Here is one way that fits the numbers around it: { $cell } is safe, with the { $example }.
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
explain-number-at = { $number } at { $place }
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
explain-safer-but-worse = The risk is lower { $shared }: { $risk }%. But the number there would help you less than that of { $cell }.
explain-progress = In { $percent }% of such games, { $cell } is safe and its number shows you a safe cell to go on with.
explain-wins = If you open { $cell } and then play perfectly, you win { $percent }% of such games.
explain-unknown = The cell { $cell } could be either. Its risk of a bomb is { $risk }%.
explain-pattern-full = Full number
explain-pattern-no-room = No room
explain-pattern-inside = One inside another
explain-pattern-overlap = Overlap
explain-pattern-counting = Counting the bombs
explain-pattern-what-if = What if
explain-reduced-nickname = { $pattern } (reduced { $digits })
explain-nickname = { $pattern } ({ $digits })
explain-fragment-advice = The pale cells lie beyond this piece. With no total of bombs there are no odds, but Hint finds what is certain. Edit can add walls or the total.
explain-undecided = The cell { $cell } could be either. Without the total of bombs, it has no odds.
explain-no-total = No total
explain-no-total-advice = The total of bombs is not known, so there are no odds. Hint finds what is certain, and Edit can add the total.
explain-study-assumed = Bombs left: { $left } of { $bombs } (assumed)
explain-label-if-bomb = What if ? is a bomb
explain-label-if-safe = What if ? is safe
explain-label-risk = Where the risk comes from
explain-sum-so-far = So far that makes { $sum } of the { $left } left.
explain-groups-share = A bomb { $shared } would be counted twice, so the real count may be lower.
explain-sum-is-all = The coloured cells hold { $sum }, and that is every bomb that is left. None remains for any other cell.
explain-sum-needs-sharing = The sum { $sum } is { $extra } more than the board's { $left }.
explain-sum-takes-the-rest = Counting each bomb just once, the { $groups } hold { $sum } − { $twice } = { $left }: every bomb that is left. None remains for a cell that they do not touch.
explain-sum-leaves =
    { $bombs ->
        [one] So at least { $bombs } bomb lies elsewhere, and there is just { $bombs } other cell.
       *[other] So at least { $bombs } bombs lie elsewhere, and there are just { $bombs } other cells.
    }
explain-sum-too-high = But the numbers would need { $sum }, and that is too many, with { $left } left on the board.
explain-sum-too-low = But the coloured cells would hold only { $sum }, and the other cells could not take the rest of the { $left } left.
explain-puts-in-shared =
    { $bombs ->
        [one] The { $number } must have the bomb that it needs { $shared }.
       *[other] The { $number } must have the { $bombs } bombs that it needs { $shared }.
    }
explain-allows-only =
    { $bombs ->
        [0] The { $first } allows no bomb { $shared }, so the { $second } needs the { $cells }.
        [one] The { $first } allows only { $bombs } bomb { $shared }, so the { $second } needs the { $cells } too.
       *[other] The { $first } allows only { $bombs } bombs { $shared }, so the { $second } needs the { $cells } too.
    }
explain-would-make-full = That would make the { $number } full, so the { $cells } would be safe.
explain-only-room-beside =
    { $rest ->
        [0] But at most { $most } can be { $shared }, and it has no other cell.
        [one] But at most { $most } can be { $shared }, and it has just { $rest } other cell: that is too few.
       *[other] But at most { $most } can be { $shared }, and it has just { $rest } other cells: that is too few.
    }
explain-suppose-also-bomb = Suppose also that the { $cells } were a bomb.
explain-suppose-also-safe = Suppose also that the { $cells } were safe.
explain-step-cells =
    { $count ->
        [one] cell of step { $step }
       *[other] cells of step { $step }
    }
explain-crossed-cells =
    { $count ->
        [one] crossed cell
       *[other] crossed cells
    }
explain-ticked-and-crossed-cells = ticked and crossed cells
explain-figures = figures
explain-shared-evenly = Here its cells come out equally likely, so each has a risk of { $bombs } in { $cells }. The { $figures } give that in per cent.
explain-shared-unevenly = But its cells are not equally likely, since other numbers touch some of them. The { $figures } are their risks in per cent.
explain-ways =
    { $some ->
        [one] There are { $all } ways to put bombs in { $cell } and { $shared } that fit the numbers and the total. In one of them, { $cell } is a bomb.
       *[other] There are { $all } ways to put bombs in { $cell } and { $shared } that fit the numbers and the total. In { $some } of them, { $cell } is a bomb.
    }
explain-ways-equal = The ways are equally likely, so that is { $risk }%.
explain-pale-bombs =
    { $count ->
        [one] pale bomb
       *[other] pale bombs
    }
explain-lone-example-bomb = A bomb in { $cell } fits the numbers around it.
explain-lone-example-safe = It fits the numbers around it that { $cell } is safe.
explain-sum-at-most = Of the { $left } left, at most { $sum } are in the coloured cells or { $shared }.
explain-sum-exactly = The coloured cells hold { $sum } of the { $left } left.
explain-numbers-use = Bombs left: { $left }. On average, the numbers use { $used } of them.
explain-ways-share = Weighed by that, { $cell } is a bomb in { $risk }%.
explain-also-touch =
    { $bombs ->
        [one] That bomb { $shared } also touches the { $number }.
       *[other] Those { $bombs } bombs { $shared } also touch the { $number }.
    }
explain-makes-full-with-supposed = Together with { $cell }, that makes it full.
explain-makes-full-with-found =
    { $bombs ->
        [one] That number already touches one other bomb, so this makes it full.
       *[other] That number already touches { $bombs } other bombs, so this makes it full.
    }
explain-full-with-supposed =
    { $bombs ->
        [one] The { $number } would be full: { $cell } is its bomb.
       *[other] The { $number } would be full: with { $cell }, it touches { $bombs } bombs.
    }
explain-sum-of-apart = They share no covered cell, so together they need { $sum }.
explain-sum-touches = The { $number } touches all those cells, so it gets { $sum } of its bombs { $shared }.
explain-shared-at-most-sum = So at most { $sum } can be { $shared }.
explain-rest-of-sum =
    { $bombs ->
        [one] The { $pair } must have their last bomb { $shared }.
       *[other] The { $pair } must have their last { $bombs } bombs { $shared }.
    }
explain-makes-groups-full = That is all that the { $pair } need, so both are full.
explain-only-room-for-sum = But the { $pair } need { $sum }, and would have room for only { $room }.
explain-bombs-left =
    { $left ->
        [one] The whole board has { $left } bomb left. Where can it be?
       *[other] The whole board has { $left } bombs left. Where can they be?
    }
explain-supposed-left = Bombs left on the whole board: { $before }. What we have supposed uses up { $supposed }, which leaves { $left }.
explain-must-count-twice =
    { $bombs ->
        [one] So one bomb was counted twice. That happens only where colours overlap, which is in just { $bombs } cell.
       *[other] So { $bombs } bombs were counted twice. That happens only where colours overlap, which is in just { $bombs } cells.
    }
explain-must-all-share = Bombs where colours overlap are counted more than once, and it takes one in each such cell to explain that.
explain-label-step = { $supposition }: step { $step }
explain-more-guesses = More guesses may follow.
explain-ways-differ = But the ways are not equally likely, because some use more bombs than others.
explain-kind-uses =
    { $bombs ->
        [one] Ways that use just one bomb: { $ways }.
       *[other] Ways that use { $bombs } bombs: { $ways }.
    }
explain-kind-example =
    { $ways ->
        [one] It is drawn with the { $example }.
       *[other] One is drawn with the { $example }.
    }
explain-kind-rarest = Such a way is the rarest, as it leaves the rest of the board the fewest choices. Let it count 1.
explain-kind-times = Such a way leaves the rest of the board { $times } times as many choices, so it counts { $times }.
explain-ways-add-up = All the ways together count { $all }. Those with a bomb in { $cell } count { $some }, which is { $risk }% of that.
explain-sum-has-the-rest =
    { $bombs ->
        [one] The last bomb must then be next to the { $groups }. Could it be { $shared }?
       *[other] Every cell still in doubt is next to the { $groups }, so all { $bombs } remaining bombs are there. Could one be { $shared }?
    }
explain-rest-outside =
    { $bombs ->
        [one] That leaves { $bombs } bomb that cannot be { $shared }, and the { $pair } have only { $bombs } other cell.
       *[other] That leaves { $bombs } bombs that cannot be { $shared }, and the { $pair } have only { $bombs } other cells.
    }
explain-would-be-full =
    { $bombs ->
        [one] The { $number } would be full: it would touch its bomb.
       *[other] The { $number } would be full: it would touch its { $bombs } bombs.
    }
explain-guess-it-first = So this guess must be made some time, whatever else you open. Make it early: if it loses, you have wasted no time.
explain-two-numbers = { $first } and the { $second }
explain-sum-is-more = That makes { $sum }, against the { $left } left.
explain-makes-full-with-both =
    { $bombs ->
        [one] Counting { $cell }, that number touches one other bomb, so this makes it full.
       *[other] Counting { $cell }, that number touches { $bombs } other bombs, so this makes it full.
    }
explain-layouts =
    { $bombs ->
        [one] The last bomb can lie in { $cell } or { $shared } in { $all } ways that fit the numbers.
       *[other] The { $bombs } bombs that are left can lie in { $cell } and { $shared } in { $all } ways that fit the numbers.
    }
explain-one-layout =
    { $some ->
        [one] Here is that one way: a bomb in { $cell }, and the { $example }.
       *[other] Here is one of those { $some } ways: a bomb in { $cell }, and the { $example }.
    }
explain-kind-is-safe = In that way, { $cell } is safe.
explain-kind-is-bomb = In that way, { $cell } is a bomb.
explain-kind-with-bomb =
    { $some ->
        [0] In none of them is { $cell } a bomb.
        [one] In one of them, { $cell } is a bomb.
       *[other] In { $some } of them, { $cell } is a bomb.
    }
explain-sharing-fills-early =
    { $bombs ->
        [one] Try the { $example }. It would count for more than one number, so their { $sum } would take only one real bomb. That would leave a bomb with nowhere to go.
       *[other] Try the { $example }. It would count for more than one number, so their { $sum } would take only { $bombs } real bombs. That would leave a bomb with nowhere to go.
    }
explain-needs-more-with-supposed =
    { $bombs ->
        [one] With { $cell }, the { $number } needs { $bombs } more bomb.
       *[other] With { $cell }, the { $number } needs { $bombs } more bombs.
    }
explain-needless-guess = The { $cells } in this area can be proved safe, and { $cell } cannot. So { $cell } is a needless guess, which in a fair game is a bomb.
explain-sum-exceeds-shared = So of the { $sum } that the { $pair } need, at most { $most } can be { $shared }.
explain-shared-sum-too-high = At most { $again } of the { $sum } can be a bomb { $shared } that is counted again. So the { $groups } need at least { $fewest }, and only { $left } would be left.
explain-other-wins = Starting there, even perfect play wins only { $percent }% of such games.
explain-stays-as-dealt = The position is too tangled for the fair rule, so { $cell } stays as it was dealt.
explain-none-is-shared = No bomb can be in a cell that two of the { $groups } share.
explain-bomb-at = bomb at { $places }
explain-would-need-more = This { $number } touches { $found } of its bombs, and needs { $bombs } more.
explain-undone-bomb = What you opened before an Undo makes { $cell } a bomb, and the fair rule cannot change that.
explain-undone-safe = What you opened before an Undo makes { $cell } safe, and the fair rule cannot change that.
explain-label-exception = An exception to the fair rule
explain-area =
    { $count ->
        [one] The area of { $cell } is all the covered cells except the faded one, which is cut off.
       *[other] The area of { $cell } is all the covered cells except the faded ones, which are cut off.
    }
explain-area-walls = Proved bombs count as walls.
explain-forced-guess = No cell in this area can be proved safe. So { $cell } is a forced guess, which in a fair game is safe.
explain-area-whole = There is only one area: its covered cells are all linked, by touch or through a number.
