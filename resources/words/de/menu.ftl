menu-key-shift-insert = Umschalt+Einfg
menu-key-space = Leertaste
menu-key-arrows = Pfeile
menu-key-page-up = Bild↑
menu-key-page-down = Bild↓
menu-key-enter = Enter
menu-key-escape = Escape
menu-key-tab = Tab
menu-key-home = Pos1
menu-key-end = Ende
menu-custom = Eigenes…
menu-why = Warum?
menu-odds = Chancen
menu-retry = Dieses Brett noch einmal
menu-review = Letztes Spiel analysieren
menu-statistics = Statistik…
menu-paste = Brett einfügen
menu-settings = Einstellungen…
menu-help = Spielanleitung
menu-no-guess = Ohne Raten
menu-simple = Einfache Logik
menu-pairs = Paarlogik
menu-deep = Tiefe Logik
menu-resume = Fortsetzen…
menu-simple-detail = eine Zahl allein genügt
menu-pairs-detail = es braucht zwei Zahlen zugleich
menu-deep-detail = es braucht mehr als zwei
menu-key-control = Strg+{ $key }
menu-level-size =
    { $bombs ->
        [one] { $width }x{ $height }, { $bombs } Mine
       *[other] { $width }x{ $height }, { $bombs } Minen
    }
menu-size-heading = Wie groß, und wie viele Minen
menu-deal-heading = Wie die Minen verteilt werden
menu-open = Öffnen oder importieren…
menu-ordinary = Gewöhnlich
menu-safe-start = Turnierstart
menu-ordinary-detail = der erste Klick öffnet eine Fläche
menu-safe-start-detail = der erste Klick ist nur sicher
menu-no-guess-detail = du musst nie raten
menu-share = Kopieren…
menu-edit = Ein Brett aufbauen…
menu-fair = Fair
menu-fair-detail = nur nötiges Raten ist sicher
menu-boards = Spiele und Bretter…
