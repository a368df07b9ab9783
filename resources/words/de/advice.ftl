advice-odds-at-start = Der erste Klick ist sicher. Wer danach das Risiko ansieht, spielt ohne Wertung.
advice-odds = Die Chance auf eine Mine in jedem verdeckten Feld, in Prozent.
advice-choose-cell = Wähle ein verdecktes Feld. Escape bricht ab.
advice-thinking-escape = Ich rechne. Escape bricht ab.
advice-odds-elsewhere = Die Chance auf eine Mine in Prozent. Felder ohne Zahl: { $percent } %.
advice-only-bombs = Es sind nur noch Minen übrig.
advice-thinking = Ich rechne.
advice-again-unranked = Noch einmal ? zeigt die Erklärung. Das Spiel zählt nicht mehr.
advice-again = Noch einmal ? zeigt die Erklärung.
advice-impossible = Keine Verteilung der Minen passt zu dieser Stellung.
advice-tangled = Diese Stellung ist zu verwickelt für eine genaue Rechnung.
advice-cancelled = Die Suche wurde abgebrochen.
advice-mark-is-wrong = Diese Flagge ist also falsch.
advice-overfull =
    { $room ->
        [0] Die { $number } bei { $place } berührt kein verdecktes Feld.
        [one] Die { $number } bei { $place } berührt nur { $room } verdecktes Feld.
       *[other] Die { $number } bei { $place } berührt nur { $room } verdeckte Felder.
    }
advice-conflict = Die Zahlen an diesen Stellen widersprechen sich: { $places }
advice-total-is = Die Zahl der Minen muss { $only } sein, nicht { $given }.
advice-total-between = Die Zahl der Minen muss zwischen { $least } und { $most } liegen, nicht bei { $given }.
advice-total-is-not = Die Zahl der Minen kann nicht { $given } sein.
advice-best-guess = Kein Feld ist sicher. Dies ist der beste Versuch, mit { $risk } % Risiko.
advice-guess-wins = Bei perfektem Spiel gewinnt er { $win } % solcher Spiele.
advice-safe-by-total =
    { $numbers ->
        [0] Die Zahl der Minen beweist, dass dieses Feld sicher ist.
        [one] Die umrandete Zahl und die Zahl der Minen beweisen, dass dieses Feld sicher ist.
       *[other] Die umrandeten Zahlen und die Zahl der Minen beweisen, dass dieses Feld sicher ist.
    }
advice-safe-by-numbers =
    { $numbers ->
        [one] Die umrandete Zahl beweist, dass dieses Feld sicher ist.
       *[other] Die umrandeten Zahlen beweisen, dass dieses Feld sicher ist.
    }
advice-first-click = Der erste Klick ist immer sicher.
advice-best-start = Der erste Klick ist immer sicher, und hier am besten.
advice-is-bomb = Dieses Feld ist eine Mine.
advice-is-wrong-mark = Diese Flagge ist falsch.
advice-is-safe = Das abgehakte Feld ist sicher.
advice-must-guess = Du musst raten.
advice-odds-of-fragment = Ohne Minenzahl gibt es keine Prozente. 0 ist gewiss sicher, 100 eine Mine.
advice-no-total = Hier ist kein Feld sicher, und zum besten Raten fehlt die Zahl der Minen.
advice-ringed-conflict = Die umrandeten Zahlen widersprechen einander. Mit „Ändern“ kannst du sie berichtigen.
advice-choices = Du musst raten. A ist am besten:
advice-choice-wins = { $win } % Siegchance
advice-choice-risk = { $risk } % Risiko
advice-choice-tells = verrät aber mehr
advice-marks-untrusted = Diese Zahlen verlassen sich nicht auf deine Flaggen.
advice-crossed-mark = Eine durchgestrichene Flagge ist falsch: Ihr Feld ist sicher.
advice-best-bet = Das Feld { $cell } ist die beste Wahl, mit { $risk } % Risiko.
advice-coin-toss = Das Feld { $cell } ist ein 50:50, das sich nie auflösen lässt. Öffne es also gleich.
advice-nothing-to-open = Es gibt nichts mehr zu öffnen: jedes verdeckte Feld hier hat eine Flagge oder ist sicher eine Mine.
advice-safest = Das Feld { $cell } ist am sichersten, mit { $risk } % Risiko.
advice-take-it-now = Das Risiko von { $risk } % in { $cell } bleibt. Öffne es also gleich.
advice-fair-odds = 0 ist sicher, 100 eine Mine. Ob Raten sonst sicher ist, sagt „Warum?“.
advice-was-forced = Dort musstest du raten, also war es sicher.
advice-fair-odds-none = Kein Feld ist beweisbar sicher, also ist jedes Raten nötig und sicher.
advice-fair-guess = Du musst raten. Im fairen Spiel ist das Feld ? dann sicher.
