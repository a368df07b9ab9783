print-no-hint = Hint: this position is too tangled to work out exactly.
print-only-bombs = Hint: only bombs are left.
print-layout-no-guess = { $board }: 3BV { $bbbv }, needs no guess
print-layout-guess = { $board }: 3BV { $bbbv }, needs a guess
print-layout = { $board }: 3BV { $bbbv }
print-odds = { $board }: the chance of a bomb, with open cells in brackets
print-hint = Hint: open { $cell }.
print-many-ringed = Ringed: { $cells } and { $rest } more
print-ringed = Ringed: { $cells }
print-autoplay-progress = { $played } of { $all } played, { $won } won
print-autoplay = { $game }: won { $won } of { $all }, { $rate }% (95% interval { $low }% to { $high }%)
print-no-games = No games yet. Each is kept once it ends or is replaced.
print-games = Games
print-win-rate = Win rate
print-best = Best time
print-median = Median time
print-streak = Streak
print-lost-by = Lost by
print-costs-most = Costs most
print-results = { $all }: { $won } won, { $lost } lost, { $abandoned } abandoned
print-streaks = { $now } now, { $best } at best
print-result = Result
print-note = Note
print-sound-moves =
    { $moves ->
        [one] { $percent }% of { $moves } move
       *[other] { $percent }% of { $moves } moves
    }
print-moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
print-moment = { $kind } at { $cell }.
print-see = See { $cell }.
print-no-old-scores = Imported 0 scores: there are none in { $folders }.
print-imported =
    { $scores ->
        [one] Imported { $scores } score.
       *[other] Imported { $scores } scores.
    }
print-imported-some =
    { $scores ->
        [one] Imported { $scores } score; { $rest } already there or outside the top ten.
       *[other] Imported { $scores } scores; { $rest } already there or outside the top ten.
    }
print-too-long = A cell is safe, but its proof is too long to show.
print-none-safe = No cell is safe.
print-restarts = Restarts
print-luck = Luck
print-zini = ZiNi is { $zini }.
print-advice = Advice
print-importing =
    { $games ->
        [one] Importing: { $games } game so far.
       *[other] Importing: { $games } games so far.
    }
print-puzzle-answer = Rating { $rating }. Right answers: { $cells }
print-fragment = { $board }: a fragment. With no total there are no odds, but 0% and 100% hold whatever lies beyond its edges. If it is the whole board, give its total with -mines.
print-no-name = (no name)
print-more-players = To take a name too, give -player once more.
print-no-total = { $board }: with no total there are no odds, but 0% and 100% hold. Give its total with -mines.
