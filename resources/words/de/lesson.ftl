lesson-rules = Die Regeln
lesson-gist-rules = Aufdecken, markieren und rund um eine Zahl öffnen, in einem kleinen Spiel.
lesson-gist-no-room = Eine Zahl, die kein verdecktes Feld übrig hat, zeigt dir ihre Minen.
lesson-gist-full = Hat eine Zahl alle ihre Minen, sind ihre anderen Felder sicher.
lesson-gist-inside = Such eine Zahl, deren verdeckte Felder alle eine andere Zahl berühren.
lesson-gist-overlap = Gemeinsame Felder halten nicht mehr Minen, als die kleinere Zahl braucht.
lesson-gist-counting = Zähle gegen Ende die Minen, die auf dem ganzen Brett übrig sind.
lesson-gist-what-if = Nimm an, ein Feld sei eine Mine oder sicher, und sieh, ob eine Zahl platzt.
lesson-done = Fertig
lesson-progress = { $solved } von { $target }
lesson-leave = Verlassen
lesson-try = Versuch es
lesson-ask = Deck ein sicheres Feld auf, oder markiere eine sichere Mine.
lesson-show = Zeig es mir
lesson-one-more = Noch eine
lesson-next = Nächste Lektion
lesson-is-bomb = Dieses Feld ist eine Mine.
lesson-is-safe = Dieses Feld ist sicher.
lesson-is-guess = Das ist geraten.
lesson-won = Alle sicheren Felder sind offen, du hast gewonnen. Mehr Regeln gibt es nicht; der Rest sind Muster.
lesson-first-click = Deck alle Felder ohne Mine auf. Ein offenes Feld zeigt, wie viele Minen es berührt. Klicke links auf das abgehakte Feld.
lesson-chord = Klicke die Zahl mit der mittleren Taste oder mit beiden an, um ringsum aufzudecken.
lesson-mark = Markiere eine Mine mit einem Rechtsklick.
lesson-open = Klicke links auf ein abgehaktes Feld.
lesson-example = { $lesson }: Beispiel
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
lesson-due =
    { $count ->
        [0] Keiner fällig
       *[other] { $count } fällig
    }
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
lesson-clicks-more = Deine Klicks: { $taken }. Das Minimum: { $fewest }. „Zeig es mir“ spielt sie vor.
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
lesson-other-pattern = Das stimmt, aber aus einem anderen Grund. Such das Muster dieser Lektion.
lesson-there-was-safe = Nein: die abgehakten Felder sind sicher.
lesson-right = Richtig.
lesson-right-last-step = Richtig. Hier der letzte Schritt.
lesson-none-was-safe = Hier ist kein Feld sicher: dieses hat { $risk } % Risiko.
lesson-unproved = Nichts beweist dieses Feld: es hat { $risk } % Risiko. Die abgehakten Felder sind sicher.
lesson-finale = Du hast den Kurs geschafft
lesson-learnt-one = Du kannst eine Zahl lesen: wann sie voll ist und wann sie keinen Platz hat.
lesson-learnt-two = Du kannst zwei Zahlen vergleichen und erkennst ihre üblichen Formen.
lesson-learnt-deep = Du kannst die letzten Minen zählen und eine Annahme zu Ende denken.
lesson-learnt-guess = Du weißt, wie man gut rät und wann ein Chord Klicks spart.
lesson-what-next = Tempo kommt mit der Übung. Nach jedem Spiel sagt die Analyse, woran du arbeiten kannst.
lesson-puzzles = Rätsel
lesson-play = Ein Spiel spielen
lesson-ask-guess = Kein Feld ist sicher. Rate so gut es geht.
lesson-ask-safe = Deck ein Feld auf, das sicher ist.
lesson-guessing = Raten
lesson-reduced = Reduktionen
lesson-corner = Ecken
lesson-hole = Löcher
lesson-triangle = Dreiecke
lesson-odds = Das Risiko lesen
lesson-toss = 50:50-Fälle
lesson-beyond = Sicherer ist nicht immer besser
lesson-last-bombs = Zählen am Ende
lesson-clicks = Wann ein Chord lohnt
lesson-gist-one-one = Beginnt eine Reihe verdeckter Felder mit 1-1, ist ihr drittes Feld sicher.
lesson-gist-one-two = An einer Reihe verdeckter Felder ist das hinter der 2 eine Mine und das hinter der 1 sicher.
lesson-gist-one-two-one = Die Minen liegen neben den beiden Einsen, und das Feld neben der 2 ist sicher.
lesson-gist-one-two-two-one = Die Minen liegen neben den beiden Zweien, und die Felder neben den Einsen sind sicher.
lesson-gist-reduced = Zieh im Kopf die Flaggen von jeder Zahl ab, und ein bekanntes Muster erscheint.
lesson-gist-corner = Eine Zahl an einer Ecke berührt viele Felder, also kann ihr Nachbar mehrere auf einmal klären.
lesson-gist-hole = Eine Zahl in einem Loch teilt die Felder an beiden Seiten mit der dahinter. Das klärt den Rest.
lesson-gist-triangle = Zwei Zahlen können drei Felder teilen. Das geht genauso wie mit zweien.
lesson-gist-equal = Beide brauchen gleich viel. Berühren alle Felder der einen die andere, sind deren übrige Felder sicher.
lesson-gist-unequal = Die gemeinsamen Felder halten nur, was die kleinere braucht, also muss die größere den Rest woanders finden.
lesson-gist-odds = Auch wenn kein Feld sicher ist, sind manche viel sicherer als andere.
lesson-gist-toss = Kann keine Zahl je zwei Felder unterscheiden, rate dort sofort: das Risiko bleibt, und die neue Zahl kann helfen.
lesson-gist-beyond = Ein guter Versuch verrät dir auch genug, um den nächsten zu sparen.
lesson-gist-last-bombs = Brauchen die Zahlen die meisten übrigen Minen, ist ein Feld fern von ihnen am sichersten.
lesson-gist-clicks = Flagge und Chord kosten zwei Klicks. Sie lohnen, wenn sie drei Felder öffnen oder die Flagge noch einmal dient.
lesson-motif = { $low }-{ $high }, { $shared } gemeinsam
lesson-guess-best = Dieser Versuch hat { $risk } % Risiko und gewinnt { $win } % solcher Spiele. Keiner gewinnt öfter.
lesson-guess-worse = Dieser Versuch gewinnt { $win } % solcher Spiele, einer mit Fragezeichen { $best } %.
lesson-guess-fair = Dieser Versuch hat { $risk } % Risiko, und keiner ist klar besser.
lesson-guess-riskier = Dieser Versuch hat { $risk } % Risiko, einer mit Fragezeichen nur { $best } %.
lesson-sprint-paused = Die Uhr steht. Wenn du gehst, zählt dieser Sprint nicht.
