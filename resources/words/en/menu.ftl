menu-key-shift-insert = Shift+Insert
menu-key-space = Space
menu-key-arrows = Arrows
menu-key-page-up = PgUp
menu-key-page-down = PgDn
menu-key-enter = Enter
menu-key-escape = Escape
menu-key-tab = Tab
menu-key-home = Home
menu-key-end = End
menu-custom = Custom…
menu-why = Why?
menu-odds = Odds
menu-retry = Retry this board
menu-review = Review last game
menu-statistics = Statistics…
menu-paste = Paste board
menu-settings = Settings…
menu-help = How to play
menu-no-guess = No-guess
menu-simple = Simple logic
menu-pairs = Pairs logic
menu-deep = Deep logic
menu-resume = Resume…
menu-simple-detail = one number at a time will do
menu-pairs-detail = it takes two numbers at once
menu-deep-detail = it takes more than two
menu-key-control = Ctrl+{ $key }
menu-level-size =
    { $bombs ->
        [one] { $width }x{ $height }, { $bombs } bomb
       *[other] { $width }x{ $height }, { $bombs } bombs
    }
menu-size-heading = How large, and how many bombs
menu-deal-heading = How the bombs are dealt
menu-open = Open or import…
menu-ordinary = Ordinary
menu-safe-start = Tournament start
menu-ordinary-detail = the first click clears a patch
menu-safe-start-detail = the first click is only safe
menu-no-guess-detail = you never have to guess
menu-share = Copy…
menu-edit = Set up a board…
menu-fair = Fair
menu-fair-detail = forced guesses are safe, others lose
menu-boards = Games and boards…
