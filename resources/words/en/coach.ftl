# The coach: what a review says of time, clicks and risk.
coach-guess = A guess
coach-risk = Risk
coach-lost-clicks =
    { $clicks ->
        [one] It lost { $clicks } click.
       *[other] It lost { $clicks } clicks.
    }
coach-pace = Pace
coach-heat = The redder a cell, the longer you took before you clicked it.
coach-tints = Red clicks were wasted in plain sight, and violet ones only in hindsight.
coach-no-stalls = You never stalled.
coach-unproven = These figures are against the best line found, which is not proven to be the shortest.
coach-play-line = Play the shortest line
coach-import = Add it to my games
coach-line-open = Next: open the ringed cell.
coach-line-chord = Next: chord on the ringed number.
coach-line-unmark = Next: take off the ringed mark.
coach-line-mark = Next: mark the ringed cell.
coach-line = The shortest line
coach-moving = Moving
coach-wasted = Wasted clicks
coach-hesitating = Hesitating
coach-stalls-label = Stalls
coach-fewest-label = Fewest
coach-in-sight = In sight
coach-hindsight = Hindsight
coach-accuracy = Accuracy
coach-too-large = This game is too large to price each click.
coach-clean = Nothing stands out: no stalls, no waste and no needless risk.
coach-look-ahead = Look for the next move while you make this one.
coach-stall-full = Much of that went on seeing that a number was full.
coach-stall-no-room = Much of that went on numbers with no cell to spare.
coach-stall-inside = Much of that went on one number inside another.
coach-stall-overlap = Much of that went on overlapping numbers.
coach-stall-counting = Much of that went on counting the last bombs.
coach-stall-what-if = Much of that went on long trains of thought.
coach-lost-scatter = You hit a bomb while looking for an opening. That is the price of a quick start.
coach-lost-slip = A slip lost the game: one number showed that bomb.
coach-lost-blunder = You lost on a bomb that the numbers proved.
coach-lost-toss = You lost a coin toss. Nothing could have saved it.
coach-waste-idle-chord = A chord that opened nothing
coach-waste-idle-click = A click that did nothing
coach-waste-wrong-mark = A mark that was wrong, or taken off
coach-waste-unused-mark = A mark that no chord used
coach-waste-undone = A move that was undone
coach-waste-ready-chord = One cell, where a chord was ready
coach-waste-shore = A cell that an opening would have opened
coach-waste-early-cell = A cell that a chord could have opened
coach-waste-poor-chord = A mark or chord that saved too little
coach-idle-chords =
    { $count ->
        [one] A chord that opened nothing cost you { $seconds } s.
       *[other] { $count } clicks did nothing and cost you { $seconds } s: chord only where a number has all its marks.
    }
coach-idle-clicks =
    { $count ->
        [one] A click that did nothing cost you { $seconds } s.
       *[other] { $count } clicks did nothing and cost you { $seconds } s: aim before you press.
    }
coach-spare-marks =
    { $count ->
        [one] Your marks cost { $count } click more than they saved.
       *[other] Your marks cost { $count } clicks more than they saved: mark only where a chord will follow.
    }
coach-spare-cells =
    { $count ->
                [one] You took { $count } click more than the board needed.
       *[other] You took { $count } clicks more than the board needed: try the cells that look blank first, since they open others.
    }
coach-gambles =
    { $count ->
                [one] One guess that you could have spared had { $risk } chances in 100 of losing the game.
       *[other] Together, { $count } guesses that you could have spared had { $risk } chances in 100 of losing the game.
    }
coach-travel = Your pointer went { $distance } times the width of a cell for each 3BV: finish one area before you move on.
coach-stalls =
    { $count ->
        [one] One stall cost you { $seconds } s.
       *[other] { $count } stalls cost you { $seconds } s.
    }
coach-lost-needless = You lost by risking { $risk }% while another cell was safe.
coach-lost-poor = You had to guess, but a better guess was there than your risk of { $risk }%.
coach-lost-forced = Bad luck: you had to guess, and your risk of { $risk }% was a fair one.
coach-fewest =
    { $clicks ->
        [one] It can be cleared in { $clicks } click.
       *[other] It can be cleared in { $clicks } clicks, and no fewer.
    }
coach-fewest-unproven =
    { $clicks ->
        [one] The best line found takes { $clicks } click. It is not proven to be the shortest.
       *[other] The best line found takes { $clicks } clicks. It is not proven to be the shortest.
    }
coach-peers-pace = In a small sample of tournament players, those at { $speed } 3BV/s mainly click faster: { $theirs } times a second, to your { $own }.
coach-peers-efficiency = In a small sample of tournament players, those at { $speed } 3BV/s mainly waste less: their efficiency is { $theirs }%, to your { $own }%.
coach-risk-taken = Risk taken
coach-usual-gap = Usual gap
coach-path = Path
coach-correctness = Correctness
coach-throughput = Throughput
coach-stnb = STNB
coach-rqp = RQP
coach-estimate = Estimate
