card-misled-chord =
    { $marks ->
        [one] Der Chord auf der umrandeten { $number } traute einer falschen Flagge, jetzt durchgestrichen.
       *[other] Der Chord auf der umrandeten { $number } traute { $marks } falschen Flaggen, jetzt durchgestrichen.
    }
card-first-win = Dein erster Sieg hier
card-one-click = Ein Klick hat gewonnen. Das zählt nicht für die Bestenliste.
card-efficiency = Effizienz
card-unranked = ohne Wertung
card-review = Analyse
card-enter-keeps = Enter übernimmt
card-your-name = Dein Name
card-won = Gewonnen in { $seconds } s
card-cleared = { $percent } % geschafft
card-lost = Verloren nach { $seconds } s
card-under-best = { $gap } s unter deiner Bestzeit
card-under-record = { $gap } s unter dem Rekord
card-new-best = Bestzeit, um { $gap } s
card-behind-best = { $gap } s über deiner Bestzeit
card-behind-record = { $gap } s über dem Rekord
card-placed = { $place } Platz für { $name }. Enter ändert den Namen.
card-unplaced = Nicht in den Top Ten für { $name }. Enter ändert den Namen.
card-entering = Wird für { $name } eingetragen.
card-guesses = Mal geraten
card-speed = 3BV/s
card-coin-toss = Erzwungenes Raten bei 50 %: nichts konnte es entscheiden.
card-bomb-by-total =
    { $numbers ->
        [0] Die Zahl der Minen zeigte, dass dort eine Mine liegt.
        [one] Die umrandete Zahl und die Zahl der Minen zeigten, dass dort eine Mine liegt.
       *[other] Die umrandeten Zahlen und die Zahl der Minen zeigten, dass dort eine Mine liegt.
    }
card-bomb-by-numbers =
    { $numbers ->
        [one] Die umrandete Zahl zeigte, dass dort eine Mine liegt.
       *[other] Die umrandeten Zahlen zeigten, dass dort eine Mine liegt.
    }
card-needless-by-mark = Unnötig geraten ({ $risk } %): eine falsche Flagge lag auf einem sicheren Feld.
card-needless = Unnötig geraten ({ $risk } %): das abgehakte Feld war sicher.
card-forced-riskier = Erzwungenes Raten bei { $risk } %; der beste Versuch hatte { $best } %.
card-forced-worse = Erzwungenes Raten bei { $risk } %; ein anderer Versuch gewinnt öfter.
card-forced = Erzwungenes Raten bei { $risk } %; nichts war klar besser.
card-bbbv = 3BV
card-percent = { $percent }%
card-not-saved = Noch nicht gespeichert
card-still-trying = Lass das Fenster offen: xbomb versucht es weiter.
card-fair-needless = Im fairen Spiel ist unnötiges Raten immer eine Mine. Das abgehakte Feld war sicher.
card-fair-unjudged = Die Stellung war zu verwickelt, also blieb das Feld, wie es ausgeteilt war.
card-fair-by-mark = Im fairen Spiel ist Raten eine Mine, solange ein Feld daneben sicher ist: eine falsche Flagge verbarg es.
card-fair-undone = Was du vor dem Zurücknehmen sahst, machte das Feld schon zur Mine.
card-fair-chord = Der Chord war unnötiges Raten, im fairen Spiel also eine Mine. Das abgehakte Feld war sicher.
