coach-risk = Risk
coach-lost-clicks =
    { $clicks ->
        [one] It lost { $clicks } click.
       *[other] It lost { $clicks } clicks.
    }
coach-pace = Pace
coach-heat = The redder a cell, the longer you took before you clicked it.
coach-tints = Red clicks were wasted in plain sight, and violet ones only in hindsight.
coach-unproven = These figures are against the best line found, which is not proven to be the shortest.
coach-play-line = Play the shortest line
coach-import = Add it to my games
coach-line-open = Next: open the ringed cell.
coach-line-chord = Next: chord on the ringed number.
coach-line-unmark = Next: take off the ringed mark.
coach-line-mark = Next: mark the ringed cell.
coach-line = The shortest line
coach-fewest-label = Fewest
coach-in-sight = In sight
coach-hindsight = Hindsight
coach-accuracy = Accuracy
coach-too-large = This game is too large to price each click.
coach-lost-scatter = You hit a bomb while looking for an opening. That is the price of a quick start.
coach-lost-slip = A blunder lost the game: one number showed that bomb.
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
coach-lost-needless = You lost by risking { $risk }%. Opening the safe cells first would have settled that one.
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
coach-risk-taken = Risk of guesses
coach-path = Path, in cells
coach-correctness = Correctness
coach-throughput = Throughput
coach-stnb = STNB
coach-rqp = RQP
coach-estimate = Estimate
coach-plain-name = Plain moves
coach-wandering-name = Wandering
coach-searching-name = Searching
coach-left-pattern-name = Patterns passed over
coach-pattern-name = Patterns
coach-deep-name = Long proofs
coach-guess-name = Guessing
coach-idle-chord-name = Idle chords
coach-idle-click-name = Idle clicks
coach-unused-mark-name = Unused marks
coach-correction-name = Corrections
coach-rest-name = The rest
coach-slips-name = Blunders
coach-gambles-name = Needless guesses
coach-plain-means = A move that one number shows, near your last one.
coach-wandering-means = Going more than two cells away, though there is an easy move nearby.
coach-searching-means = Going to another place, when there is no easy move within two cells.
coach-left-pattern-means = Going elsewhere, though two numbers show a safe cell nearby.
coach-pattern-means = A move that takes two numbers to see.
coach-deep-means = A safe move that takes several steps to prove.
coach-guess-means = Deciding on a move that is not sure to be safe.
coach-idle-chord-means = A chord, which is a click on an open number, that opens nothing.
coach-idle-click-means = A click that changes nothing.
coach-unused-mark-means = A mark that you do not use for a chord, which is a click on a number to open around it.
coach-correction-means = A wrong mark, or a mark or move that you take back.
coach-rest-means = A click on a proved bomb, a long break, or the time after your last move.
coach-slips-means = Losing on a bomb that the numbers proved.
coach-gambles-means = Losing by a guess that opening the safe cells would have settled.
coach-plain-remedy = Read one number ahead, so that your hand never waits for your eyes.
coach-wandering-remedy = Finish the cells around your last move before you leave.
coach-searching-remedy = Follow the edge of the open area one way round, so that you know where to go next.
coach-left-pattern-remedy = Before you leave a place, compare each two numbers that share covered cells.
coach-pattern-remedy = Practise until you see the answer, and need not work it out.
coach-guess-remedy = Once you see that you must guess, do it at once.
coach-idle-chord-remedy = Click a number only once it has all its marks, and a cell left to open.
coach-idle-click-remedy = Let the pointer arrive before you press, and press once.
coach-unused-mark-remedy = Once a number has all its marks, click it. Where you will not, skip the marks.
coach-correction-remedy = Mark only what the numbers prove.
coach-slips-remedy = Count a number's bombs before you open beside it.
coach-gambles-remedy = Open every safe cell before you guess.
coach-habits = Habits
coach-all-habits = Show the smaller ones
coach-catching-up = Going through your earlier games…
coach-too-few = Habits show only over several games. Games so far: { $games } of { $fewest }.
coach-no-habit =
    { $games ->
        [one] No habit stands out in one game.
       *[other] No habit stands out from chance in your last { $games } games.
    }
coach-against-peers =
    { $games ->
        [one] Your last game ({ $own } 3BV/s), against tournament players who are one step faster ({ $speed }). Here you lose time to them; elsewhere you may win some back.
       *[other] Your last { $games } games ({ $own } 3BV/s), against tournament players who are one step faster ({ $speed }). Here you lose time to them; elsewhere you may win some back.
    }
coach-against-own =
    { $games ->
        [one] What cost you most time in your last game.
       *[other] What cost you most time in your last { $games } games.
    }
coach-loss = costs { $seconds } s per game
coach-cost-thrown = That ended { $games } of your last { $all }, and threw away { $spent } s per game that you played.
coach-cost-all = You spend { $spent } s per game on that.
coach-cost-pace = You spend { $spent } s per game on those. Faster players need { $due } s.
coach-cost-stalls = You spend { $spent } s per game on those. Without your long pauses it would be { $due } s.
coach-cost-peers = You spend { $spent } s per game on that. If you did it as well as faster players, it would be { $due } s.
coach-cost-own = You spend { $spent } s per game on that. At the speed of your easiest moves it would be { $due } s.
coach-mostly-one-one = Most of the loss is on the 1-1, where each number needs one more bomb.
coach-mostly-one-two = Most of the loss is on the 1-2, where one number needs one more bomb and the other two.
coach-mostly-corner = Most of the loss is at corners of the open area.
coach-bar-own = You
coach-bar-peers = Faster players
coach-bar-no-stalls = Without pauses
coach-bar-plain = At that speed
coach-better = It is getting better.
coach-worse = It is getting worse.
coach-unchanged = It has not clearly changed over these games.
coach-watch = Example { $number }
coach-slowest = Your slowest move took { $seconds } s, and your usual one { $usual } s.
coach-slowest-plain = One number was enough to see that move.
coach-slowest-wandering = You went far, though a cell nearby was safe.
coach-slowest-searching = You had to find a new place.
coach-slowest-left-pattern = You missed a pattern nearby.
coach-slowest-pattern = It took two numbers to see.
coach-slowest-deep = It took a long proof.
coach-slowest-guess = It was a guess.
coach-avoidable-label = Avoidable
coach-lost-early = You lost by risking { $risk }%. Other cells were safe, but they would not have settled this one.
coach-unshown = The other lost clicks come from the order of the whole game.
coach-fewest-without-marks = Without marks, the fewest clicks are its 3BV: { $clicks }.
coach-how-often = times
coach-in-all = in all
coach-longest = longest
coach-usual-move = Usual move
coach-avoidable =
    { $count ->
        [one] You guessed needlessly at { $times }: opening the safe cells first would have settled it.
       *[other] You guessed needlessly at { $times }: opening the safe cells first would have settled those.
    }
coach-lost-fair = You guessed while a cell in that area could be proved safe. In a fair game that is always a bomb.
coach-lost-unprotected = A fair game cannot save a cell that was settled before an Undo, or a position too tangled to judge.
