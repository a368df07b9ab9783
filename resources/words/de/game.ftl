game-level-menu = Stufe
game-type-menu = Gitter
game-more-menu = Mehr
game-new = Neues Spiel
game-scores = Rekorde
game-quit = Ende
game-pause = Pause
game-hint = Tipp
game-undo = Rückgängig
game-paused = Pause
game-go-on-advice = Klicke hier oder drücke p, um weiterzuspielen.
game-time = Zeit:
game-marks = Flaggen:
game-uxb = Minen:
game-go-on = Weiter
game-explain = Erklären
game-can-bring-back = Zurück (u) holt das verlassene Spiel wieder.
game-searching = Suche ein Brett ohne Raten. Escape bricht ab.
game-new-here = Deck ein Feld auf, oder lerne erst das Spiel.
game-first-advice = Deck alle Felder ohne Mine auf. Die rechte Taste markiert.
game-start = Deck ein Feld auf. F1 zeigt, wie es geht.
game-next = Nächstes Spiel: { $game }
game-squares = Quadrate
game-hexagons = Sechsecke
game-triangles = Dreiecke
game-easy = Leicht
game-medium = Mittel
game-difficult = Schwer
game-beginner = Anfänger
game-intermediate = Fortgeschritten
game-expert = Profi
game-hex-easy = Hex leicht
game-hex-medium = Hex mittel
game-hex-hard = Hex schwer
game-no-guess = ohne Raten
game-simple-logic = einfache Logik
game-pairs-logic = Paarlogik
game-deep-logic = tiefe Logik
game-unranked-by-seed = Startwert
game-unranked-by-board = fremdes Brett
game-unranked-by-cheat = Schummeln
game-unranked-by-undo = Rücknahme
game-unranked-by-retry = Wiederholung
game-unranked-by-hint = Tipp
game-unranked-by-odds = Chancen
game-unranked-by-review = Analyse
game-unranked-by-unsaved = Züge nicht gespeichert
game-custom-level =
    { $bombs ->
        [one] { $width }x{ $height } mit { $bombs } Mine
       *[other] { $width }x{ $height } mit { $bombs } Minen
    }
game-level-and-rules = { $level }, { $rules }
game-title = { $grid }, { $level }
game-title-unranked = { $game } (ohne Wertung: { $reason })
game-seconds = { $seconds } s
game-learn = Lernen
game-learn-to-play = Spielen lernen
game-clicks =
    { $clicks ->
        [one] { $clicks } Klick
       *[other] { $clicks } Klicks
    }
game-speed = { $speed } 3BV/s
game-safe-start = Turnierstart
game-language = Deutsch
game-unranked-by-copy = kopiert
game-number = { $number }
-decimal-sign = ,
game-fair = fair
game-start-fair = Raten ist nur sicher, wenn das Gebiet kein sicheres Feld hat. Siehe F1.
