print-no-hint = Tipp: diese Stellung ist zu verwickelt für eine genaue Rechnung.
print-only-bombs = Tipp: es sind nur noch Minen übrig.
print-layout-no-guess = { $board }: 3BV { $bbbv }, ohne Raten lösbar
print-layout-guess = { $board }: 3BV { $bbbv }, man muss raten
print-layout = { $board }: 3BV { $bbbv }
print-odds = { $board }: die Chance auf eine Mine, offene Felder in Klammern
print-hint = Tipp: deck { $cell } auf.
print-many-ringed = Umrandet: { $cells } und { $rest } weitere
print-ringed = Umrandet: { $cells }
print-autoplay-progress = { $played } von { $all } gespielt, { $won } gewonnen
print-autoplay = { $game }: { $won } von { $all } gewonnen, { $rate } % (95-%-Intervall { $low } % bis { $high } %)
print-no-games = Noch keine Spiele. Jedes wird behalten, sobald es endet oder ersetzt wird.
print-games = Spiele
print-win-rate = Siegquote
print-best = Bestzeit
print-median = Medianzeit
print-streak = Serie
print-lost-by = Verloren durch
print-costs-most = Am teuersten
print-results = { $all }: { $won } gewonnen, { $lost } verloren, { $abandoned } aufgegeben
print-streaks = jetzt { $now }, bestenfalls { $best }
print-result = Ergebnis
print-note = Hinweis
print-sound-moves =
    { $moves ->
        [one] { $percent } % von { $moves } Zug
       *[other] { $percent } % von { $moves } Zügen
    }
print-moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
print-moment = { $kind } bei { $cell }.
print-see = Siehe { $cell }.
print-no-old-scores = 0 Ergebnisse importiert: in { $folders } gibt es keine.
print-imported =
    { $scores ->
        [one] { $scores } Ergebnis importiert.
       *[other] { $scores } Ergebnisse importiert.
    }
print-imported-some =
    { $scores ->
        [one] { $scores } Ergebnis importiert; { $rest } schon da oder nicht in den Top Ten.
       *[other] { $scores } Ergebnisse importiert; { $rest } schon da oder nicht in den Top Ten.
    }
print-too-long = Ein Feld ist sicher, aber sein Beweis ist zu lang.
print-none-safe = Kein Feld ist sicher.
print-restarts = Neustarts
print-luck = Glück
print-zini = ZiNi ist { $zini }.
print-advice = Rat
print-importing =
    { $games ->
        [one] Import: bisher { $games } Spiel.
       *[other] Import: bisher { $games } Spiele.
    }
print-puzzle-answer = Wertung { $rating }. Richtige Antworten: { $cells }
print-fragment = { $board }: ein Ausschnitt. Ohne Minenzahl gibt es keine Prozente, aber 0% und 100% gelten, was auch daneben liegt. Ist es das ganze Brett, gib die Zahl mit -mines an.
print-no-name = (ohne Namen)
print-more-players = Jedes weitere -player nimmt einen Namen dazu.
print-no-total = { $board }: ohne Minenzahl gibt es keine Prozente, aber 0 % und 100 % gelten. Gib sie mit -mines an.
