coach-risk = Risiko
coach-lost-clicks =
    { $clicks ->
        [one] Das kostete { $clicks } Klick.
       *[other] Das kostete { $clicks } Klicks.
    }
coach-pace = Tempo
coach-heat = Je röter ein Feld, desto länger hast du vor dem Klick gebraucht.
coach-tints = Rote Klicks waren sichtbar verschenkt, violette nur im Nachhinein.
coach-unproven = Die Zahlen gelten gegen den besten gefundenen Weg. Ob er der kürzeste ist, ist nicht bewiesen.
coach-play-line = Kürzesten Weg zeigen
coach-import = Zu meinen Spielen
coach-line-open = Jetzt: das umrandete Feld aufdecken.
coach-line-chord = Jetzt: ein Chord auf der umrandeten Zahl.
coach-line-unmark = Jetzt: die umrandete Flagge entfernen.
coach-line-mark = Jetzt: das umrandete Feld markieren.
coach-line = Der kürzeste Weg
coach-fewest-label = Minimum
coach-in-sight = Sichtbar
coach-hindsight = Im Nachhinein
coach-accuracy = Genauigkeit
coach-too-large = Dieses Spiel ist zu groß, um jeden Klick zu bewerten.
coach-lost-scatter = Du hast bei der Suche nach einer Öffnung eine Mine erwischt. Das ist der Preis eines schnellen Starts.
coach-lost-blunder = Du hast an einer Mine verloren, die die Zahlen bewiesen.
coach-lost-toss = Du hast ein 50:50 verloren. Nichts hätte geholfen.
coach-waste-idle-chord = Ein Chord, der nichts aufdeckte
coach-waste-idle-click = Ein Klick ohne Wirkung
coach-waste-wrong-mark = Eine falsche oder entfernte Flagge
coach-waste-unused-mark = Eine Flagge, die kein Chord nutzte
coach-waste-undone = Ein zurückgenommener Zug
coach-waste-ready-chord = Ein Feld, wo ein Chord bereit war
coach-waste-shore = Ein Feld, das eine Öffnung aufgedeckt hätte
coach-waste-early-cell = Ein Feld, das ein Chord aufgedeckt hätte
coach-waste-poor-chord = Flagge oder Chord mit zu wenig Nutzen
coach-lost-needless = Du hast { $risk } % riskiert und verloren. Die sicheren Felder hätten es geklärt.
coach-lost-poor = Du musstest raten, aber es gab Besseres als dein Risiko von { $risk } %.
coach-lost-forced = Pech: du musstest raten, und dein Risiko von { $risk } % war in Ordnung.
coach-fewest =
    { $clicks ->
        [one] Es geht in { $clicks } Klick, und nicht in weniger.
       *[other] Es geht in { $clicks } Klicks, und nicht in weniger.
    }
coach-fewest-unproven =
    { $clicks ->
        [one] Der beste gefundene Weg braucht { $clicks } Klick. Ob er der kürzeste ist, ist nicht bewiesen.
       *[other] Der beste gefundene Weg braucht { $clicks } Klicks. Ob er der kürzeste ist, ist nicht bewiesen.
    }
coach-correctness = Trefferquote
coach-throughput = Ertrag
coach-stnb = STNB
coach-rqp = RQP
coach-estimate = Schätzung
coach-plain-name = Einfache Züge
coach-wandering-name = Umherspringen
coach-searching-name = Suchen
coach-pattern-name = Muster
coach-deep-name = Lange Beweise
coach-guess-name = Raten
coach-idle-chord-name = Leere Chords
coach-idle-click-name = Leere Klicks
coach-unused-mark-name = Unnütze Flaggen
coach-correction-name = Korrekturen
coach-rest-name = Der Rest
coach-gambles-name = Unnötiges Raten
coach-plain-means = Ein Zug, den eine Zahl zeigt, nah am letzten.
coach-left-pattern-means = Weggehen, obwohl zwei Zahlen ein sicheres Feld in der Nähe zeigen.
coach-pattern-means = Ein Zug, für den es zwei Zahlen braucht.
coach-guess-means = Sich zu einem Zug entschließen, der nicht sicher ist.
coach-idle-click-means = Ein Klick, der nichts ändert.
coach-correction-means = Eine falsche Flagge, oder etwas, das du zurücknimmst.
coach-rest-means = Ein Klick auf eine bewiesene Mine, eine lange Pause oder die Zeit nach dem letzten Zug.
coach-slips-means = An einer Mine verlieren, die die Zahlen bewiesen.
coach-gambles-means = Durch Raten verlieren, obwohl die sicheren Felder es geklärt hätten.
coach-plain-remedy = Lies eine Zahl voraus, damit die Hand nie auf die Augen wartet.
coach-wandering-remedy = Erledige die Felder um deinen letzten Zug, bevor du weitergehst.
coach-searching-remedy = Folge dem Rand der offenen Fläche in einer Richtung, dann weißt du, wo es weitergeht.
coach-left-pattern-remedy = Vergleiche vor dem Weitergehen je zwei Zahlen mit gemeinsamen Feldern.
coach-pattern-remedy = Übe, bis du die Antwort siehst und nicht mehr ausrechnen musst.
coach-guess-remedy = Wenn du siehst, dass du raten musst, tu es sofort.
coach-idle-click-remedy = Klicke erst, wenn der Zeiger da ist, und nur einmal.
coach-correction-remedy = Setze Flaggen nur, wo die Zahlen es beweisen.
coach-slips-remedy = Zähle die Minen einer Zahl, bevor du daneben öffnest.
coach-gambles-remedy = Öffne jedes sichere Feld, bevor du rätst.
coach-habits = Gewohnheiten
coach-all-habits = Auch die kleineren zeigen
coach-catching-up = Deine früheren Spiele werden durchgesehen …
coach-too-few = Gewohnheiten zeigen sich erst über mehrere Spiele. Bisher: { $games } von { $fewest }.
coach-no-habit = Keine Gewohnheit hebt sich vom Zufall ab. Betrachtete Spiele: { $games }.
coach-mostly-one-one = Das meiste kostet das 1-1, bei dem jeder Zahl noch eine Mine fehlt.
coach-mostly-one-two = Das meiste kostet das 1-2, bei dem einer Zahl eine Mine fehlt und der anderen zwei.
coach-mostly-corner = Das meiste kosten die Ecken der offenen Fläche.
coach-bar-own = Du
coach-bar-peers = Schnellere
coach-bar-no-stalls = Ohne Stocken
coach-better = Es wird besser.
coach-worse = Es wird schlechter.
coach-unchanged = Es hat sich in diesen Spielen nicht deutlich verändert.
coach-watch = Beispiel { $number }
coach-slowest = Dein langsamster Zug dauerte { $seconds } s, dein üblicher { $usual } s.
coach-slowest-plain = Eine Zahl zeigte ihn.
coach-slowest-wandering = Du gingst weit weg, obwohl ein nahes Feld sicher war.
coach-slowest-searching = Du musstest eine neue Stelle suchen.
coach-slowest-left-pattern = Du hast ein Muster in der Nähe übersehen.
coach-slowest-pattern = Es brauchte zwei Zahlen dafür.
coach-slowest-deep = Es brauchte einen langen Beweis.
coach-slowest-guess = Er war geraten.
coach-avoidable-label = Vermeidbar
coach-lost-early = Du hast { $risk } % riskiert und verloren. Andere Felder waren sicher, hätten dieses aber nicht geklärt.
coach-unshown = Die übrigen verlorenen Klicks liegen an der Reihenfolge im ganzen Spiel.
coach-fewest-without-marks = Ohne Flaggen sind die wenigsten Klicks seine 3BV: { $clicks }.
coach-how-often = mal
coach-in-all = gesamt
coach-longest = max.
coach-usual-move = Üblicher Zug
coach-avoidable = Du hast unnötig geraten, bei { $times }: Die sicheren Felder hätten es geklärt.
coach-against-own =
    { $games ->
        [one] Was dich im letzten Spiel am meisten Zeit kostete.
       *[other] Was dich in den letzten { $games } Spielen am meisten Zeit kostete.
    }
coach-against-peers =
    { $games ->
        [one] Dein letztes Spiel ({ $own } 3BV/s) gegen etwas schnellere Turnierspieler ({ $speed }). Hier verlierst du Zeit; anderswo holst du vielleicht auf.
       *[other] Deine letzten { $games } Spiele ({ $own } 3BV/s) gegen etwas schnellere Turnierspieler ({ $speed }). Hier verlierst du Zeit; anderswo holst du vielleicht auf.
    }
coach-bar-plain = In diesem Tempo
coach-cost-all = Dafür brauchst du { $spent } s pro Spiel.
coach-cost-own = Dafür brauchst du { $spent } s pro Spiel. Im Tempo deiner leichtesten Züge wären es { $due } s.
coach-cost-pace = Dafür brauchst du { $spent } s pro Spiel, schnellere Spieler { $due } s.
coach-cost-peers = Dafür brauchst du { $spent } s pro Spiel. So gut wie schnellere Spieler wärst du mit { $due } s.
coach-cost-stalls = Dafür brauchst du { $spent } s pro Spiel. Ohne deine langen Pausen wären es { $due } s.
coach-cost-thrown = Das beendete { $games } deiner letzten { $all } Spiele und kostete { $spent } s pro gespieltem Spiel.
coach-deep-means = Ein sicherer Zug, dessen Beweis mehrere Schritte braucht.
coach-idle-chord-means = Ein Chord, also ein Klick auf eine offene Zahl, der nichts öffnet.
coach-idle-chord-remedy = Klicke eine Zahl erst, wenn sie alle Flaggen hat und noch ein Feld zu öffnen ist.
coach-left-pattern-name = Übergangene Muster
coach-loss = kostet { $seconds } s pro Spiel
coach-lost-slip = Ein Patzer verlor das Spiel: eine einzige Zahl zeigte diese Mine.
coach-path = Weg in Feldern
coach-risk-taken = Gesamtrisiko
coach-searching-means = Der Weg zu einer anderen Stelle, wenn im Umkreis von zwei Feldern kein leichter Zug ist.
coach-slips-name = Patzer
coach-unused-mark-means = Eine Flagge, die du für keinen Chord nutzt, also keinen Klick auf eine Zahl, der rundum öffnet.
coach-unused-mark-remedy = Hat eine Zahl alle Flaggen, klicke sie. Wo du das nicht vorhast, lass die Flaggen weg.
coach-wandering-means = Mehr als zwei Felder weit gehen, obwohl ein leichter Zug in der Nähe ist.
coach-lost-fair = Du hast geraten, obwohl dort ein Feld beweisbar sicher war. Im fairen Spiel ist das immer eine Mine.
coach-lost-unprotected = Ein faires Spiel rettet weder ein Feld, das vor dem Zurücknehmen feststand, noch eine zu verwickelte Stellung.
