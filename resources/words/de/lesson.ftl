lesson-rules = Die Regeln
lesson-gist-rules = Aufdecken, markieren und rund um eine Zahl öffnen, in einem kleinen Spiel.
lesson-gist-counting = Zähle gegen Ende die Minen, die auf dem ganzen Brett übrig sind.
lesson-done = Fertig
lesson-progress = { $solved } von { $target }
lesson-leave = Verlassen
lesson-try = Versuch es
lesson-ask = Deck ein sicheres Feld auf, oder markiere eine eindeutige Mine.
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
lesson-puzzle-was = Schwierigkeit { $rating }
lesson-penalty = Das kostet { $seconds } s.
lesson-clicks-right = Richtig. Mit weniger Klicks schafft das niemand.
lesson-clicks-ask =
    { $clicks ->
        [one] Öffne alle sicheren Felder mit { $clicks } Klick.
       *[other] Öffne alle sicheren Felder mit { $clicks } Klicks; eine Flagge kann mehreren Chords dienen.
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
lesson-all-bombs =
    { $count ->
        [one] Eine Mine ist { $cells }.
       *[other] Minen sind { $cells }.
    }
lesson-all-safe =
    { $count ->
        [one] Sicher ist { $cells }.
       *[other] Sicher sind { $cells }.
    }
lesson-ask-piece = Öffne ein Feld, das bestimmt sicher ist. Die blassen liegen außerhalb dieses Ausschnitts.
lesson-beside-a-one = Eine { $number } neben einer 1
lesson-best-guesses =
    { $count ->
        [one] Am besten rätst du beim Feld mit ?.
       *[other] Am besten rätst du bei den Feldern mit ?.
    }
lesson-chord = Klicke eine volle Zahl, um alle ihre sicheren Felder zugleich zu öffnen. Das ist ein Chord.
lesson-chord-pays =
    { $cells ->
        [one] Öffnen braucht { $cells } Klick, Flagge und Chord 2.
       *[other] Einzeln öffnen braucht { $cells } Klicks, Flagge und Chord 2.
    }
lesson-clicks-more = Das waren { $taken } Klicks, und { $fewest } genügen. „Zeig es mir“ zeigt, wie.
lesson-coloured-numbers =
    { $count ->
        [one] die farbige Zahl
       *[other] die farbigen Zahlen
    }
lesson-due =
    { $count ->
        [one] { $count } ist fällig
       *[other] { $count } sind fällig
    }
lesson-due-later =
    { $count ->
        [0] Noch keine
       *[other] { $count } zum Üben
    }
lesson-easier = Leichter
lesson-example = Beispiel, { $slide } von { $slides }
lesson-figure-means = Die { $figures } sind Prozent: von 100 Spielen, die so aussehen, haben { $risk } eine Mine im umrandeten Feld.
lesson-first-click = Öffne alle Felder ohne Mine; wer eine Mine öffnet, verliert. Klicke links auf das abgehakte Feld.
lesson-from-blunder = In deinem Spiel vom { $day } hast du hier bei { $time } eine Mine geöffnet.
lesson-from-guess = In deinem Spiel vom { $day } hast du hier bei { $time } geraten.
lesson-from-left = In deinem Spiel vom { $day } hast du diese Stelle bei { $time } ungelöst gelassen.
lesson-from-slow = In deinem Spiel vom { $day } brauchtest du hier bei { $time } { $seconds } s, mindestens dreimal so lang wie sonst.
lesson-gist-beyond = Ein Feld, dessen Zahl du vorher kennst, verrät nichts. Am besten ist dann das sicherste Feld, das etwas verrät.
lesson-gist-clicks = Flagge und Chord sind zwei Klicks. Sie lohnen sich also ab drei Feldern.
lesson-gist-corner = Eine Zahl an einer Ecke berührt viele Felder. Legt ihre Nachbarin die Minen auf wenige fest, sind alle anderen sicher.
lesson-gist-full = Eine Zahl ist voll, sobald sie alle ihre Minen berührt. Ihre anderen Felder sind dann sicher.
lesson-gist-hole = Ein Loch ist ein offenes Feld in einer Wand. Braucht es nicht mehr Minen als die Zahl dahinter, kommen nur die zwei Felder daneben in Frage.
lesson-gist-no-room = Berührt eine Zahl nur so viele verdeckte Felder, wie sie Minen braucht, sind alle Minen.
lesson-gist-odds = Manchmal ist kein Feld sicher. Im Spiel zeigt dann die Taste o das Risiko jedes Feldes.
lesson-gist-one-two = Stehen 1 und 2 vor je drei Feldern einer Wand, ist das Feld hinter der 2 eine Mine, das hinter der 1 sicher.
lesson-gist-reduced = Zieh von jeder Zahl ihre Flaggen ab, und ein bekanntes Muster erscheint: 2-3 mit je einer Flagge ist 1-2.
lesson-gist-three-beside-one = Eine 1 lässt nur eine Mine in die Felder, die sie mit einer 3 teilt. Also braucht die 3 anderswo noch zwei.
lesson-gist-three-shared = Ein Dreieck berührt viele Felder, also teilen zwei 1er oft drei. Das geht genau wie mit zweien.
lesson-gist-toss = Manchmal teilen zwei Felder eine Mine, und keine Zahl verrät je, welches sie hat. Rate so ein Paar sofort.
lesson-gist-two-beside-one = Eine 1 lässt nur eine Mine in die Felder, die sie mit einer 2 teilt. Also liegt die zweite der 2 anderswo.
lesson-gist-two-ones = Kann die Mine einer 1 nur in Feldern liegen, die auch eine zweite 1 berührt, ist die zweite voll. Ihre anderen Felder sind sicher.
lesson-gist-two-twos = Zwei 2er wirken wie zwei 1er: können die Minen der einen nur in Feldern liegen, die auch die zweite berührt, ist die zweite voll.
lesson-gist-what-if = Hilft nichts anderes, nimm an, ein Feld an mehreren Zahlen sei Mine oder sicher, bis eine Zahl nicht mehr aufgeht.
lesson-go-on = Die sicheren Felder sind jetzt offen. Finde das nächste.
lesson-guess-best = Dein Feld, das ?, hat { $risk } % Risiko und gewinnt { $win } % solcher Spiele. Keines gewinnt mehr.
lesson-guess-fair = Dein Feld, das ?, hat { $risk } % Risiko, und keines ist klar besser.
lesson-guess-riskier = Dein Feld hat { $risk } % Risiko, obwohl { $best } % genügen.
lesson-guess-worse = Dein Feld hat { $risk } % Risiko und gewinnt { $win } % solcher Spiele; möglich sind { $best } %.
lesson-harder = Schwerer
lesson-in-all = Das ist alles, was { $numbers } ergeben.
lesson-is-bomb = Dein Feld ist eine Mine.
lesson-is-no-bomb = Dein Feld ist keine Mine.
lesson-is-unproved-bomb = Nichts beweist, dass dein Feld eine Mine ist.
lesson-look-here = Achte hier auf { $numbers }.
lesson-lowest-figure = Keiner der { $figures } ist 0, also musst du raten. Nimm ein Feld mit dem kleinsten, { $risk }, etwa das umrandete.
lesson-middle-chord = Klicke mit der mittleren Taste auf eine volle Zahl, um alle ihre sicheren Felder zu öffnen. Das ist ein Chord.
lesson-move-of = Zug { $step } von { $steps }
lesson-none-is-safe = Hier ist kein Feld sicher.
lesson-not-made = Dieser Zug ist nicht sicher richtig und wurde nicht gemacht.
lesson-proved-bomb = Eine Mine ist { $cells }. Der Beweis ist länger; „Erklären“ zeigt ihn.
lesson-proved-safe = Sicher ist { $cells }. Der Beweis ist länger; „Erklären“ zeigt ihn.
lesson-rating-easier = Wertung: { $rating }, leichter
lesson-rating-harder = Wertung: { $rating }, schwerer
lesson-safe-cells =
    { $count ->
        [one] Das abgehakte Feld ist sicher.
       *[other] Die abgehakten Felder sind sicher.
    }
lesson-see-game = Zum Spiel
lesson-there-was-safe = Es gibt ein sicheres Feld.
lesson-three-shared = Drei gemeinsame Felder
lesson-two-ones = Zwei 1er
lesson-two-twos = Zwei 2er
lesson-unproved = Nichts beweist dein Feld: es hat { $risk } % Risiko.
lesson-unproved-in-piece = Nichts in diesem Ausschnitt beweist dein Feld.
lesson-what-next = Tempo kommt mit der Übung. Nach ein paar Spielen sagt die Statistik, woran du arbeiten kannst.
lesson-wrong = Nein.
lesson-you-played = Im Spiel hast du das gerahmte Feld gewählt.
lesson-touches = Eine Zahl zählt die Minen, die sie berühren: { $cells } zählt die { $shared }.
lesson-looks-best = Nach den Risiken ({ $figures }) wirkt das umrandete Feld mit { $risk } % am besten. Stimmt das?
lesson-risks-and-wins = Das umrandete Feld, dessen Risiko { $risk } % ist (siehe die { $figures }), gewinnt so { $win } % solcher Spiele.
lesson-would-count = Ist { $cell } sicher, zählt seine Zahl die Minen { $shared } und die markierten daneben.
lesson-must-show = Wie die Minen auch liegen, { $cell } zeigt dann { $number }. Es verrät also nichts Neues.
lesson-may-show = Je nach Lage der Minen zeigt { $cell } zwischen { $fewest } und { $most }. Seine Zahl hilft also weiter.
lesson-is-foretold = Seine Zahl steht vorher fest, es verrät also nichts.
lesson-corners-touch = Eine Ecke genügt.
lesson-blank-then-mark = Markiere eine Mine mit rechts. (Ein leeres Feld berührt keine Mine, also öffnen sich seine Nachbarn von selbst.)
