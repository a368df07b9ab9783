lesson-rules = Die Regeln
lesson-gist-rules = Aufdecken, markieren und rund um eine Zahl öffnen, in einem kleinen Spiel.
lesson-gist-counting = Zähle gegen Ende die Minen, die auf dem ganzen Brett übrig sind.
lesson-done = Fertig
lesson-progress = { $solved } von { $target }
lesson-leave = Verlassen
lesson-try = Versuch es
lesson-ask = Deck ein sicheres Feld auf, oder markiere eine sichere Mine.
lesson-show = Zeig es mir
lesson-one-more = Noch eine
lesson-next = Nächste Lektion
lesson-won = Alle sicheren Felder sind offen, du hast gewonnen. Mehr Regeln gibt es nicht; der Rest sind Muster.
lesson-mark = Markiere eine Mine mit einem Rechtsklick.
lesson-open = Klicke links auf ein abgehaktes Feld.
lesson-bombs-left =
    { $bombs ->
        [one] noch { $bombs } Mine
       *[other] noch { $bombs } Minen
    }
lesson-puzzles-gist = Für deine Stärke
lesson-sprint-gist = Drei Minuten
lesson-course = Der Kurs
lesson-drills = Ein Sprint mit einem Muster
lesson-reset = Fortschritt zurücksetzen
lesson-best = Rekord: { $best }
lesson-continue = Nächste Lektion: { $lesson }
lesson-mistakes-done = Das war der letzte.
lesson-mistakes = Deine Fehler
lesson-ask-mixed = Deck ein sicheres Feld auf, oder sag, dass es keins gibt.
lesson-no-safe-cell = Keins ist sicher (g)
lesson-time-up = Die Zeit ist um
lesson-sprint-again = Noch ein Sprint
lesson-misses = Fehler durchgehen
lesson-your-rating = Deine Wertung: { $rating }
lesson-to-go = Noch { $count }
lesson-score = Punkte: { $score }
lesson-puzzle-was = Wertung { $rating }
lesson-penalty = Das kostet { $seconds } s.
lesson-clicks-right = Richtig. Mit weniger Klicks schafft das niemand.
lesson-clicks-ask =
    { $clicks ->
        [one] Räume den Rest in { $clicks } Klick.
       *[other] Räume den Rest in { $clicks } Klicks.
    }
lesson-sprint-first = Das gilt es jetzt zu schlagen.
lesson-sprint-solved = Gelöst
lesson-sprint-each = Zeit je Rätsel
lesson-sprint-score = Du hast { $count } Rätsel gelöst.
lesson-sprint-best = Dein Rekord ist { $best }.
lesson-sprint-record = Das schlägt deinen Rekord von { $best }.
lesson-finish = Abschließen
lesson-right = Richtig.
lesson-finale = Du hast den Kurs geschafft
lesson-learnt-one = Du kannst eine Zahl lesen: wann sie voll ist und wann sie keinen Platz hat.
lesson-learnt-two = Du kannst zwei Zahlen vergleichen und erkennst ihre üblichen Formen.
lesson-learnt-deep = Du kannst die letzten Minen zählen und eine Annahme zu Ende denken.
lesson-learnt-guess = Du weißt, wie man gut rät und wann ein Chord Klicks spart.
lesson-puzzles = Rätsel
lesson-play = Ein Spiel spielen
lesson-ask-guess = Kein Feld ist sicher. Rate so gut es geht.
lesson-ask-safe = Deck ein Feld auf, das sicher ist.
lesson-guessing = Raten
lesson-reduced = Reduktionen
lesson-corner = Ecken
lesson-hole = Löcher
lesson-odds = Das Risiko lesen
lesson-toss = 50:50-Fälle
lesson-beyond = Sicherer ist nicht immer besser
lesson-clicks = Wann ein Chord lohnt
lesson-gist-one-one = Beginnt eine Reihe verdeckter Felder mit 1-1, ist ihr drittes Feld sicher.
lesson-gist-one-two-one = Die Minen liegen neben den beiden Einsen, und das Feld neben der 2 ist sicher.
lesson-gist-one-two-two-one = Die Minen liegen neben den beiden Zweien, und die Felder neben den Einsen sind sicher.
lesson-sprint-paused = Die Uhr steht. Wenn du gehst, zählt dieser Sprint nicht.
