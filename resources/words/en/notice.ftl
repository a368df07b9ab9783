notice-cannot-think = Cannot think: { $cause }
notice-disk-too-slow = The disk did not answer in time, so the latest changes may be lost.
notice-score-not-saved = Score not saved: { $cause }
notice-history-not-updated = History not updated: { $cause }
notice-choice-not-remembered = Choice not remembered: { $cause }
notice-oldest-game-ended = Five saved games are kept, so the oldest has ended. Statistics has its replay, which is { $file }
notice-set-aside = Set aside as { $file }: { $cause }
notice-damaged-lines =
    { $lines ->
        [one] Passed over { $lines } damaged line of { $file }
       *[other] Passed over { $lines } damaged lines of { $file }
    }
notice-nothing-to-review = There is no game to review yet. Finish one first.
notice-replay-gone = The replay of that game is no longer kept.
notice-history-not-read = History not read: { $cause }
notice-replay-not-read = Replay not read: { $cause }
notice-replay-not-saved = Replay not saved: { $cause }
notice-saved-game-passed-over = A saved game was passed over: { $cause }
notice-garbled-game-copied =
    { $lines ->
        [one] Passed over { $lines } damaged line of a saved game. Its old file is now { $file }
       *[other] Passed over { $lines } damaged lines of a saved game. Its old file is now { $file }
    }
notice-garbled-game-not-copied =
    { $lines ->
        [one] Passed over { $lines } damaged line of a saved game, and could keep no copy: { $cause }
       *[other] Passed over { $lines } damaged lines of a saved game, and could keep no copy: { $cause }
    }
notice-game-gone = That game is gone; another window may have resumed it.
notice-file-work-not-done = File work not done: { $cause }
notice-preferences-not-read = Preferences not read: { $cause }
notice-scores-not-read = Scores not read: { $cause }
notice-game-not-saved = Game not saved: { $cause }
notice-copied = Copied. You can paste it now.
notice-nothing-to-copy = There is no board that can be copied just now.
notice-paste-late = You went on before the paste came, so it is dropped.
notice-no-such-board = No { $rules } board was found, so this is an ordinary game.
notice-no-marks-left = No marks are left: there is one for each bomb. Take one back first.
notice-first-of-several = This is the first game of { $games }. xbomb -review prints them all.
notice-read-as-id = Read as the id of a game of Mines.
notice-read-as-position = Read as a position.
notice-blank = a blank
notice-read-as-layout = Read as a layout, with { $symbol } for a bomb.
notice-role-covered = { $symbols } covered
notice-role-marked = { $symbols } marked
notice-role-zero = { $symbols } zero
notice-read-with-one = Read as a position, with { $role }.
notice-read-with-several = Read as a position, with { $roles } and { $last }.
notice-is-saved-game = it is a saved game; to go on with it, choose More > Games and boards
notice-imported =
    { $games ->
        [one] Imported { $games } game.
       *[other] Imported { $games } games.
    }
notice-import-known =
    { $games ->
        [one] { $games } was there already.
       *[other] { $games } were there already.
    }
notice-import-others =
    { $games ->
        [one] { $games } game under another name was left out.
       *[other] { $games } games under other names were left out.
    }
notice-import-passed =
    { $files ->
        [one] { $files } file held no game that could be read.
       *[other] { $files } files held no game that could be read.
    }
notice-progress-not-read = Your progress could not be read: { $cause }
notice-progress-not-saved = Your progress could not be saved: { $cause }
notice-read-as-picture = Read from a picture.
notice-read-as-code = Read as a code.
notice-read-as-link = Read from the link itself.
notice-read-as-mbf = Read as the bytes of an MBF file.
notice-read-as-metasweeper = Read as a board from Metasweeper.
notice-no-board-in-picture = no minesweeper was found in the picture
notice-total-assumed = The total is taken to be { $bombs }, as usual at this size.
notice-no-font = No font has the letters of { $language }. Install one, such as Noto Sans CJK for Chinese.
notice-copied-unranked = Copied. A solver could read the copy, so this game is now unranked: it can set no high score.
notice-win-lost = Your last win is lost: it could not be saved before xbomb closed.
notice-oldest-had-to-end = Only five games can wait, so your oldest ended when you quit. It is in Statistics.
notice-caught-up = Everything is saved now.
notice-no-board = there is no board in it
notice-other-picture = it is a picture in { $format }, and only PNG, JPEG, WebP, BMP and GIF can be read
notice-other-file = it is a file of type { $format }, not a board, screenshot or replay
notice-unknown-file = it is no board or screenshot; if it is a replay, its name needs the right ending
notice-cannot-paste = Cannot paste: { $cause }.
notice-cannot-drop = Cannot take what you dropped: { $cause }.
notice-cannot-open = Cannot open { $file }: { $cause }.
notice-no-answer = the other program did not answer in time
notice-nothing-came = there was no text, picture or file
notice-has-layout = Its bombs came with it, so { $play } starts that board afresh.
notice-import-restored =
    { $replays ->
        [one] { $replays } replay is back.
       *[other] { $replays } replays are back.
    }
notice-import-redated =
    { $games ->
        [one] { $games } got its time of day.
       *[other] { $games } got their time of day.
    }
notice-unranked-by-retry = This is the same board, so the game that you left is now unranked too. Undo (u) returns to that game.
notice-unranked-by-review = A review can give its bombs away, so the game that you left is now unranked.
