review-play-on = Hier weiterspielen
review-time-of = { $time } von { $length }
review-is-won = Hier ist das Spiel gewonnen. Geh erst zu einem früheren Zug.
review-not-in-history = Dieses Replay ist nicht in deinem Verlauf.
review-saved = Gespeichert als { $file }
review-no-moments = Keine Patzer, kein Raten, keine falschen Flaggen.
review-save = Speichern
review-save-evf = Als EVF
review-delete = Löschen
review-unjudged =
    { $moves ->
        [one] { $moves } Zug war zu verwickelt für ein Urteil.
       *[other] { $moves } Züge waren zu verwickelt für ein Urteil.
    }
review-see-guess = Das Fragezeichen zeigt dieses Feld.
review-see-safe = Das abgehakte Feld war sicher.
review-next-unjudged = Der nächste Zug wird nicht beurteilt.
review-next-safe = Der nächste Zug ist sicher.
review-next-unmark = Als Nächstes wird eine Flagge entfernt.
review-next-mark = Als Nächstes kommt eine Flagge.
review-end = Das Ende. Starte es neu, oder wähle einen Moment.
review-ask = Klicke ein verdecktes Feld an, um zu fragen, ob und warum es sicher war.
review-next-risks = Der nächste Zug hat { $risk } % Risiko.
review-date-format = %d.%m.%Y
review-known-board = Das Brett war schon bekannt, also wird geglücktes Raten nicht beurteilt.
review-moving-bombs = Die Regeln dieses Spiels verschieben Minen nach dem Raten, also werden Raten und Flaggen nicht beurteilt.
review-first = Erster Klick
review-safe = Sicherer Zug
review-blunder = Patzer
review-needless = Unnötig geraten
review-forced = Raten nötig
review-unknown = Nicht beurteilt
review-won = Gewonnen
review-abandoned = Aufgegeben
review-lost-first = Verloren, 1. Klick
review-lost-blunder = Verloren, Patzer
review-lost-needless = Unnötig verloren
review-lost-forced = Verloren, Pech
review-lost = Verloren
review-marks-used = benutzt
review-marks-unused = nicht benutzt
review-time = Zeit
review-efficiency = Effizienz
review-clicks = Klicks
review-openings = Öffnungen
review-islands = Inseln
review-zini = ZiNi
review-marks = Flaggen
review-wrong-mark = Falsche Flagge
review-long-think = Stocker
review-never-taken-back = Sie wurde nie entfernt.
review-coin-toss = Es war ein 50:50, das nichts entscheiden konnte.
review-provable-bomb = Die Zahlen zeigten, dass dort eine Mine liegt.
review-game-on = { $game }, am { $date }
review-game-by = { $game }, von { $player }
review-game-by-on = { $game }, von { $player } am { $date }
review-clicks-by-button = { $left } links, { $right } rechts, { $chord } Chord
review-taken-back = Sie wurde bei { $time } entfernt.
review-think-with-safe = Es dauerte { $seconds } s, und die Zahlen hatten die Antwort.
review-think-without-safe = Es dauerte { $seconds } s und endete mit Raten.
review-risk-needless = Es riskierte { $risk } %, und Warten hätte es geklärt.
review-risk-wins-less = Dieser Versuch gewinnt { $played } % solcher Spiele, der beste { $best } %.
review-risk-higher = { $risk } % Risiko, beim besten Versuch nur { $best } %.
review-risk-lowest = { $risk } % Risiko, und kein Feld war sicherer.
review-risk-fair = { $risk } % Risiko, und nichts war klar besser.
review-poor = Schlecht geraten
review-lost-poor = Schlecht geraten
review-scatter = Suche nach Öffnung
review-scatter-risk =
    { $clicks ->
        [one] { $clicks } blinder Klick hatte { $risk } % Risiko.
       *[other] { $clicks } blinde Klicks hatten zusammen { $risk } % Risiko.
    }
review-early = Früh geraten
review-see-pair = Die beiden sind gefärbt.
review-see-pair-and-safe = Die gefärbten zeigen das abgehakte Feld.
review-see-opening = Das abgehakte Feld war leer und hätte es mit geöffnet.
review-lost-early = Verloren, früh geraten
review-more-guesses = Aufgeführt sind nur die wichtigsten geratenen Züge.
review-nothing-to-practise = Das zeigt eine einzige Zahl. Bei deinem Tempo brächte dir eine Übung dazu nichts.
review-risk-early = Das Risiko war { $risk } %. Andere Felder waren sicher, aber sie hätten dieses nicht geklärt.
review-see-chord = Besser war, die Minen der grün umrandeten Zahl zu markieren und sie zu klicken.
review-see-number = Sie ist farbig.
review-see-number-and-safe = Die farbige zeigt das abgehakte Feld.
review-fair-guess = Du musstest raten, und im fairen Spiel ist das sicher.
