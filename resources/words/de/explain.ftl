explain-mark-it = Markieren
explain-unmark-it = Flagge weg
explain-open-it = Aufdecken
explain-close = Schließen
explain-back = Zurück
explain-practise = Üben
explain-more = Mehr dazu
explain-next = Weiter
explain-done = Fertig
explain-slide-number = { $slide } von { $slides }
explain-study-advice = Klicke ein verdecktes Feld an, um zu fragen, ob und warum es sicher ist. Die rechte Taste markiert.
explain-study = Eine Stellung zum Prüfen
explain-study-bombs = Minen übrig: { $left } von { $bombs }
explain-label-first-click = Der erste Klick
explain-label-too-long = Ein langer Beweis
explain-label-unknown = Noch offen
explain-label-could-be-bomb = Es könnte eine Mine sein
explain-label-could-be-safe = Es könnte sicher sein
explain-label-guess = Raten
explain-unproved-marks = (Eine unbewiesene Flagge zählt als verdecktes Feld.)
explain-all-found = Alle Minen des Bretts sind gefunden.
explain-too-many-on-board = Das wären aber mehr Minen, als das Brett hat.
explain-cannot-be-bomb = Eine Mine dort geht nicht auf.
explain-cannot-be-safe = Ein sicheres Feld dort geht nicht auf.
explain-first-click = Die Minen werden nach deinem ersten Klick gelegt, und nie darunter.
explain-best-start = Ein Start nahe einer Ecke gewinnt etwas öfter, weil Ränder mehr verraten.
explain-wrong-marks =
    { $marks ->
        [one] Die Flagge dort ist falsch.
       *[other] Die Flaggen dort sind falsch.
    }
explain-no-room-more =
    { $bombs ->
        [one] Die { $number } braucht noch { $bombs } Mine und hat dafür nur noch { $bombs } Feld.
       *[other] Die { $number } braucht noch { $bombs } Minen und hat dafür nur noch { $bombs } Felder.
    }
explain-no-room =
    { $bombs ->
        [one] Die { $number } braucht { $bombs } Mine und hat dafür nur { $bombs } Feld.
       *[other] Die { $number } braucht { $bombs } Minen und hat dafür nur { $bombs } Felder.
    }
explain-each-full = Jede der { $numbers } ist voll: sie hat alle ihre Minen.
explain-each-no-room = Jede der { $numbers } hat nur noch so viele Felder, wie sie Minen braucht.
explain-must-be-shared =
    { $bombs ->
        [one] Diese Mine muss { $shared } liegen.
       *[other] Diese Minen müssen { $shared } liegen.
    }
explain-shared-at-most =
    { $bombs ->
        [0] Also kann { $shared } keine Mine liegen.
        [one] Also kann { $shared } höchstens { $bombs } Mine liegen.
       *[other] Also können { $shared } höchstens { $bombs } Minen liegen.
    }
explain-rest-is-shared =
    { $bombs ->
        [one] Die { $number } muss ihre letzte Mine { $shared } haben.
       *[other] Die { $number } muss ihre letzten { $bombs } Minen { $shared } haben.
    }
explain-makes-full-so-safe =
    { $count ->
        [one] Damit ist die { $number } voll, also ist { $cells } sicher.
       *[other] Damit ist die { $number } voll, also sind { $cells } sicher.
    }
explain-bombs-fill-board =
    { $bombs ->
        [one] Auf dem ganzen Brett ist noch { $bombs } Mine übrig, und dafür nur { $bombs } Feld.
       *[other] Auf dem ganzen Brett sind noch { $bombs } Minen übrig, und dafür nur { $bombs } Felder.
    }
explain-suppose-bomb = Angenommen, { $cell } wäre eine Mine. Was würde folgen?
explain-suppose-safe = Angenommen, { $cell } wäre sicher. Was würde folgen?
explain-only-room-for =
    { $room ->
        [0] Aber es wäre für keine Platz.
       *[other] Aber es wäre nur für { $room } Platz.
    }
explain-no-room-for-all =
    { $bombs ->
        [one] Dann hätte die letzte Mine aber keinen Platz.
       *[other] Dann hätten die { $bombs } übrigen Minen aber keinen Platz.
    }
explain-would-be-safe = Dann sicher: { $cells }.
explain-so-safe =
    { $count ->
        [one] Also ist { $cells } sicher.
       *[other] Also sind { $cells } sicher.
    }
explain-would-be-bombs =
    { $count ->
        [one] Also wäre { $cells } eine Mine.
       *[other] Also wären { $cells } Minen.
    }
explain-so-bombs =
    { $count ->
        [one] Also ist { $cells } eine Mine.
       *[other] Also sind { $cells } Minen.
    }
explain-zero = Die { $number } berührt keine Mine.
explain-full =
    { $bombs ->
        [one] Die { $number } ist voll: sie berührt schon ihre Mine.
       *[other] Die { $number } ist voll: sie berührt schon ihre { $bombs } Minen.
    }
explain-needs-more =
    { $bombs ->
        [one] Die { $number } braucht noch { $bombs } Mine.
       *[other] Die { $number } braucht noch { $bombs } Minen.
    }
explain-needs =
    { $bombs ->
        [one] Die { $number } braucht { $bombs } Mine.
       *[other] Die { $number } braucht { $bombs } Minen.
    }
explain-needs-all-beyond =
    { $bombs ->
        [one] Die { $number } braucht noch { $bombs } Mine, und { $shared } kann keine liegen.
       *[other] Die { $number } braucht noch { $bombs } Minen, und { $shared } kann keine liegen.
    }
explain-needs-more-beyond =
    { $bombs ->
        [one] Die { $number } braucht noch { $bombs } Mine, und { $shared } ist nur für { $most } Platz.
       *[other] Die { $number } braucht noch { $bombs } Minen, und { $shared } ist nur für { $most } Platz.
    }
explain-needs-beyond =
    { $bombs ->
        [one] Die { $number } braucht { $bombs } Mine, und { $shared } ist nur für { $most } Platz.
       *[other] Die { $number } braucht { $bombs } Minen, und { $shared } ist nur für { $most } Platz.
    }
explain-two-numbers = { $first } und die { $second }
explain-number-at = { $number } bei { $place }
explain-left = linke { $number }
explain-right = rechte { $number }
explain-upper = obere { $number }
explain-lower = untere { $number }
explain-middle = mittlere { $number }
explain-numbers-at = Zahlen bei { $places }
explain-lit-numbers = { $count } farbigen Zahlen
explain-cells-at =
    { $count ->
        [one] das Feld bei { $places }
       *[other] die Felder bei { $places }
    }
explain-ringed-cells =
    { $count ->
        [one] das umrandete Feld
       *[other] die umrandeten Felder
    }
explain-ticked-cells =
    { $count ->
        [one] das abgehakte Feld
       *[other] die abgehakten Felder
    }
explain-in-cells-at =
    { $count ->
        [one] im Feld bei { $places }
       *[other] in den Feldern bei { $places }
    }
explain-in-striped-cells =
    { $count ->
        [one] im gestreiften Feld
       *[other] in den gestreiften Feldern
    }
explain-pattern-full = Volle Zahl
explain-pattern-no-room = Kein Platz
explain-pattern-inside = Eine in der anderen
explain-pattern-overlap = Überlappung
explain-pattern-counting = Minen zählen
explain-pattern-what-if = Was wäre wenn
explain-reduced-nickname = { $pattern } (reduziertes { $digits })
explain-nickname = { $pattern } ({ $digits })
explain-fragment-advice = Die blassen Felder liegen jenseits des Ausschnitts. Ohne Minenzahl gibt es keine Prozente, aber Tipp findet, was gewiss ist. Ändern ergänzt Wände oder die Zahl.
explain-no-total = Ohne Minenzahl
explain-no-total-advice = Die Zahl der Minen ist unbekannt, also gibt es keine Prozente. Der Tipp findet, was gewiss ist; unter Ändern lässt sie sich eintragen.
explain-study-assumed = Minen übrig: { $left } von { $bombs } (angenommen)
