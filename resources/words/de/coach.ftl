coach-guess = Geraten
coach-risk = Risiko
coach-lost-clicks =
    { $clicks ->
        [one] Das kostete { $clicks } Klick.
       *[other] Das kostete { $clicks } Klicks.
    }
coach-pace = Tempo
coach-heat = Je röter ein Feld, desto länger hast du vor dem Klick gebraucht.
coach-tints = Rote Klicks waren sichtbar verschenkt, violette nur im Nachhinein.
coach-no-stalls = Du hast nie gestockt.
coach-unproven = Die Zahlen gelten gegen den besten gefundenen Weg. Ob er der kürzeste ist, ist nicht bewiesen.
coach-play-line = Kürzesten Weg zeigen
coach-import = Zu meinen Spielen
coach-line-open = Jetzt: das umrandete Feld aufdecken.
coach-line-chord = Jetzt: ein Chord auf der umrandeten Zahl.
coach-line-unmark = Jetzt: die umrandete Flagge entfernen.
coach-line-mark = Jetzt: das umrandete Feld markieren.
coach-line = Der kürzeste Weg
coach-moving = Bewegung
coach-wasted = Leerklicks
coach-hesitating = Zögern
coach-stalls-label = Stocker
coach-fewest-label = Minimum
coach-in-sight = Sichtbar
coach-hindsight = Im Nachhinein
coach-accuracy = Genauigkeit
coach-too-large = Dieses Spiel ist zu groß, um jeden Klick zu bewerten.
coach-clean = Nichts fällt auf: kein Stocken, nichts verschenkt, kein unnötiges Risiko.
coach-look-ahead = Such den nächsten Zug, während du diesen machst.
coach-stall-full = Viel davon ging dafür drauf, volle Zahlen zu erkennen.
coach-stall-no-room = Viel davon kosteten Zahlen, die kein Feld übrig haben.
coach-stall-inside = Viel davon kostete eine Zahl innerhalb einer anderen.
coach-stall-overlap = Viel davon kosteten überlappende Zahlen.
coach-stall-counting = Viel davon kostete das Zählen der letzten Minen.
coach-stall-what-if = Viel davon kosteten lange Gedankenketten.
coach-lost-scatter = Du hast bei der Suche nach einer Öffnung eine Mine erwischt. Das ist der Preis eines schnellen Starts.
coach-lost-slip = Ein Versehen hat das Spiel gekostet: eine Zahl zeigte diese Mine.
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
coach-idle-chords =
    { $count ->
        [one] Ein Chord ohne Wirkung kostete dich { $seconds } s.
       *[other] { $count } Klicks ohne Wirkung kosteten dich { $seconds } s: mach einen Chord nur, wo die Zahl alle Flaggen hat.
    }
coach-idle-clicks =
    { $count ->
        [one] Ein Klick ohne Wirkung kostete dich { $seconds } s.
       *[other] { $count } Klicks ohne Wirkung kosteten dich { $seconds } s: erst zielen, dann drücken.
    }
coach-spare-marks =
    { $count ->
        [one] Deine Flaggen kosteten { $count } Klick mehr, als sie sparten: markiere nur, wo ein Chord folgt.
       *[other] Deine Flaggen kosteten { $count } Klicks mehr, als sie sparten: markiere nur, wo ein Chord folgt.
    }
coach-spare-cells =
    { $count ->
        [one] Du hast { $count } Klick mehr gebraucht als nötig: nimm zuerst die Felder, die leer aussehen, denn sie öffnen weitere.
       *[other] Du hast { $count } Klicks mehr gebraucht als nötig: nimm zuerst die Felder, die leer aussehen, denn sie öffnen weitere.
    }
coach-gambles =
    { $count ->
        [one] Ein vermeidbares Raten hätte in { $risk } von 100 Fällen verloren.
       *[other] { $count } Mal vermeidbares Raten hätte zusammen in { $risk } von 100 Fällen verloren.
    }
coach-travel = Dein Zeiger lief { $distance } Feldbreiten pro 3BV: mach einen Bereich fertig, bevor du weiterziehst.
coach-stalls =
    { $count ->
        [one] Ein Stocker kostete dich { $seconds } s.
       *[other] { $count } Stocker kosteten dich { $seconds } s.
    }
coach-lost-needless = Du hast { $risk } % riskiert und verloren, obwohl ein anderes Feld sicher war.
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
coach-peers-pace = In einer kleinen Stichprobe klicken Turnierspieler mit { $speed } 3BV/s vor allem schneller: { $theirs } Mal pro Sekunde, du { $own } Mal.
coach-peers-efficiency = In einer kleinen Stichprobe verschenken Turnierspieler mit { $speed } 3BV/s vor allem weniger: ihre Effizienz ist { $theirs } %, deine { $own } %.
coach-risk-taken = Wagnis
coach-usual-gap = Takt
coach-path = Weg
coach-correctness = Trefferquote
coach-throughput = Ertrag
coach-stnb = STNB
coach-rqp = RQP
coach-estimate = Schätzung
