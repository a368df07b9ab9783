card-misled-chord =
    { $marks ->
        [one] Opening around the ringed { $number } trusted a wrong mark, now crossed out.
       *[other] Opening around the ringed { $number } trusted { $marks } wrong marks, now crossed out.
    }
card-first-win = Your first win here
card-one-click = One click won it, which takes no place in the scores.
card-efficiency = efficiency
card-unranked = unranked
card-review = Review
card-enter-keeps = Enter keeps it
card-your-name = Your name
card-won = Won in { $seconds } s
card-cleared = { $percent }% cleared
card-lost = Lost after { $seconds } s
card-under-best = { $gap } s under your best
card-under-record = { $gap } s under the record
card-new-best = Your best, by { $gap } s
card-behind-best = { $gap } s behind your best
card-behind-record = { $gap } s behind the record
card-placed = { $place } place for { $name }. Enter edits the name.
card-unplaced = Outside the top ten for { $name }. Enter edits the name.
card-entering = Entering it in the scores for { $name }.
card-guesses =
    { $guesses ->
        [one] guess
       *[other] guesses
    }
card-speed = 3BV/s
card-coin-toss = A forced guess at 50%: a coin toss that nothing could settle.
card-bomb-by-total =
    { $numbers ->
        [0] The count of bombs proved that cell a bomb.
        [one] The ringed number and the count of bombs proved that cell a bomb.
       *[other] The ringed numbers and the count of bombs proved that cell a bomb.
    }
card-bomb-by-numbers =
    { $numbers ->
        [one] The ringed number proved that cell a bomb.
       *[other] The ringed numbers proved that cell a bomb.
    }
card-needless-by-mark = A needless guess, with a risk of { $risk }%: a wrong mark hid a safe cell.
card-needless = A needless guess, with a risk of { $risk }%: the ticked cell was safe.
card-forced-riskier = A forced guess at { $risk }%; the best guess risked { $best }%.
card-forced-worse = A forced guess at { $risk }%; another guess would have won more often.
card-forced = A forced guess at { $risk }%; no guess was clearly better.
card-bbbv = 3BV
card-percent = { $percent }%
card-not-saved = Not saved yet
card-still-trying = Keep this window open: xbomb keeps trying to save it.
card-fair-needless = In a fair game, a needless guess is always a bomb. The ticked cell was safe.
card-fair-unjudged = The position was too tangled to judge, so that cell stayed as it was dealt.
card-fair-by-mark = In a fair game, a needless guess is always a bomb. A wrong mark hid a safe cell.
card-fair-undone = What you opened before the Undo had already made that cell a bomb.
card-fair-chord = That chord ended in a needless guess, which in a fair game is a bomb. The ticked cell was safe.
