review-play-on = Play on from here
review-time-of = { $time } of { $length }
review-is-won = The game is won here. Go back to an earlier move first.
review-not-in-history = This replay is not in your history.
review-saved = Saved as { $file }
review-no-moments = No blunders, guesses or wrong marks.
review-save = Save replay
review-save-evf = Save EVF
review-delete = Delete
review-unjudged =
    { $moves ->
        [one] { $moves } move was too tangled to judge.
       *[other] { $moves } moves were too tangled to judge.
    }
review-see-guess = The question mark shows that cell.
review-see-safe = The ticked cell was safe.
review-next-unjudged = The next move is not judged.
review-next-safe = The next move is safe.
review-next-unmark = Next: a mark is taken back.
review-next-mark = Next: a mark.
review-end = The end. Play starts it again; or choose a moment.
review-ask = Click a covered cell to ask whether it was safe, and why.
review-next-risks = The next move risks { $risk }%.
# A strftime pattern.
review-date-format = %-d %B %Y
review-known-board = The player had seen this board before, so guesses that came off are not judged.
review-moving-bombs = This game's rules move bombs after a guess, so guesses and marks are not judged.
review-first = First click
review-safe = Safe move
review-blunder = Blunder
review-needless = Needless guess
review-forced = Forced guess
review-unknown = Not judged
review-won = Won
review-abandoned = Abandoned
review-lost-first = Lost, first click
review-lost-blunder = Lost, blunder
review-lost-needless = Lost, needless guess
review-lost-forced = Lost, forced guess
review-lost = Lost
review-marks-used = used
review-marks-unused = not used
review-time = Time
review-efficiency = Efficiency
review-clicks = Clicks
review-openings = Openings
review-islands = Islands
review-zini = ZiNi
review-marks = Marks
review-wrong-mark = Wrong mark
review-long-think = Stall
review-never-taken-back = It was never taken back.
review-coin-toss = It was a coin toss that nothing could settle.
review-provable-bomb = The numbers proved that it was a bomb.
review-game-on = { $game }, on { $date }
review-game-by = { $game }, by { $player }
review-game-by-on = { $game }, by { $player } on { $date }
review-clicks-by-button = { $left } left, { $right } right, { $chord } chord
review-taken-back = It was taken back at { $time }.
review-think-with-safe = It took { $seconds } s, and the numbers had the answer.
review-think-without-safe = It took { $seconds } s, and ended in a guess.
review-risk-needless = It risked { $risk }%, and waiting would have settled it.
review-risk-wins-less = This guess wins { $played }% of such games, and the best one { $best }%.
review-risk-higher = It risked { $risk }%, and the best guess only { $best }%.
review-risk-lowest = It risked { $risk }%, and no cell was safer.
review-risk-fair = It risked { $risk }%, and no guess was clearly better.
review-poor = Poor guess
review-lost-poor = Lost, poor guess
review-scatter = Looking for an opening
review-scatter-risk =
    { $clicks ->
        [one] { $clicks } blind click risked { $risk }%.
       *[other] { $clicks } blind clicks risked { $risk }% between them.
    }
review-early = Early guess
review-risk-early = It risked { $risk }%. Other cells were safe, but opening them would not have settled this one.
review-see-pair = The two are coloured.
review-see-pair-and-safe = The coloured ones show the ticked cell.
review-see-chord = It was better to mark the bombs of the number with the green ring, and click that.
review-see-opening = The ticked cell was blank, and would have opened it.
review-more-guesses = Only the guesses that mattered most are listed.
review-lost-early = Lost, early guess
review-see-number = It is coloured.
review-see-number-and-safe = The coloured one shows the ticked cell.
review-nothing-to-practise = One number shows this. At your speed, a drill of that would teach you nothing.
review-fair-guess = You had to guess, and in a fair game that is safe.
