advice-odds-at-start = The first click is safe. Odds after it unrank the game.
advice-odds = The chance of a bomb in each covered cell, in per cent.
advice-choose-cell = Choose a covered cell to ask about. Escape cancels.
advice-thinking-escape = Thinking. Escape cancels.
advice-odds-elsewhere = The chance of a bomb, in per cent. Cells with no figure: { $percent }%.
advice-only-bombs = Only bombs are left.
advice-thinking = Thinking.
advice-again-unranked = Press ? again for the explanation. A hint unranks the game.
advice-again = Press ? again for the explanation.
advice-impossible = No layout fits this position.
advice-tangled = This position is too tangled to work out exactly.
advice-cancelled = The search was cancelled.
advice-mark-is-wrong = So this mark is wrong.
advice-overfull =
    { $room ->
        [0] The { $number } at { $place } touches no covered cell.
        [one] The { $number } at { $place } touches only { $room } covered cell.
       *[other] The { $number } at { $place } touches only { $room } covered cells.
    }
advice-conflict = The numbers at these places contradict each other: { $places }
advice-total-is = The number of bombs must be { $only }, and not { $given }.
advice-total-between = The number of bombs must be from { $least } to { $most }, and not { $given }.
advice-total-is-not = The number of bombs cannot be { $given }.
advice-best-guess = No cell is safe. This is the best guess, with a risk of { $risk }%.
advice-guess-wins = With perfect play, it wins { $win }% of such games.
advice-safe-by-total =
    { $numbers ->
        [0] The count of bombs proves that this cell is safe.
        [one] The ringed number and the count of bombs prove that this cell is safe.
       *[other] The ringed numbers and the count of bombs prove that this cell is safe.
    }
advice-safe-by-numbers =
    { $numbers ->
        [one] The ringed number proves that this cell is safe.
       *[other] The ringed numbers prove that this cell is safe.
    }
advice-first-click = The first click is always safe.
advice-best-start = The first click is always safe, and best here.
advice-is-bomb = This cell is a bomb.
advice-is-wrong-mark = This mark is wrong.
advice-is-safe = The ticked cell is safe.
advice-must-guess = You must guess.
advice-coin-toss = The cell { $cell } is a coin toss that nothing can settle, so take it first.
advice-safest = The cell { $cell } is safest, with a risk of { $risk }%.
advice-best-bet = The cell { $cell } is the best bet, with a risk of { $risk }%.
advice-take-it-now = The risk of { $risk }% in { $cell } will not go away, so open it now.
advice-odds-of-fragment = With no total of bombs there are no odds. 0 is sure to be safe, and 100 a bomb.
advice-no-total = No cell here is sure to be safe, and a best guess needs the total of bombs.
advice-ringed-conflict = The outlined numbers contradict each other. Edit lets you correct them.
advice-choices = You must guess. A is best:
advice-choice-wins = { $win }% to win
advice-choice-risk = { $risk }% risk
advice-choice-tells = but tells more
advice-marks-untrusted = These figures do not rely on your marks.
advice-crossed-mark = A crossed mark is wrong: its cell is safe.
advice-nothing-to-open = Nothing is left to open: each covered cell in sight has a mark, or is surely a bomb.
advice-fair-odds = 0 is safe, 100 a bomb. On any other cell, Why? tells if a guess is safe.
advice-was-forced = You had to guess there, so it was safe.
advice-fair-odds-none = No cell can be proved safe, so any guess is forced, and safe.
advice-fair-guess = You must guess. In a fair game, that is safe: try the cell with the ?
