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
menu-copy = Copy position
menu-paste = Paste board
menu-learn = Learn…
menu-settings = Settings…
menu-help = How to play
menu-no-guess = No-guess boards
menu-simple = Simple logic
menu-pairs = Pairs logic
menu-deep = Deep logic
menu-resume = Resume…
menu-simple-detail = one number
menu-pairs-detail = two at once
menu-deep-detail = more
menu-key-control = Ctrl+{ $key }
menu-level-size =
    { $bombs ->
        [one] { $width }x{ $height }, { $bombs } bomb
       *[other] { $width }x{ $height }, { $bombs } bombs
    }
