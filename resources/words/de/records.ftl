records-scores = Bestenliste
records-how-to-review = Ein Klick analysiert ein Spiel. Oder wähle mit j und k, dann Enter.
records-clear-out = Alte Replays löschen
records-why-lost = Warum Spiele verloren gingen
records-practise = Üben
records-date-format = %d.%m.%Y, %H:%M
records-delete-all = Alle Spiele löschen
records-games = Spiele
records-statistics = Statistik
records-promise = Jedes Spiel, das du beendest oder verlässt, erscheint hier mit seiner Analyse. Nach einigen auch die Gewohnheiten, die dich am meisten kosten.
records-no-games = Noch keine Spiele
records-won = gewonnen
records-best = Bestzeit
records-median = Median
records-streak = Serie / beste
records-kilobytes = { $size } kB
records-megabytes = { $size } MB
records-room =
    { $replays ->
        [one] { $replays } Replay belegt { $size }.
       *[other] { $replays } Replays belegen { $size }.
    }
records-page = { $page } von { $pages }
records-place = { $place }.
records-assisted = { $game } (mit Hilfe)
records-open = Replay, Brett oder Bild öffnen
records-up = Hoch
records-import-folder = Die Replays in diesem Ordner importieren…
records-import = Replays importieren
records-import-what = Diese Spiele kommen in deine Statistik, und deine Fehler darin werden zu Rätseln. In die Bestenliste kommen sie nie.
records-import-whose = Für die Spiele nur einer Person tippe ihren Namen:
records-import-start = Importieren
records-import-meanwhile = Du kannst das schließen und derweil spielen.
records-import-files =
    { $files ->
        [one] { $files } Datei
       *[other] { $files } Dateien
    }
records-newest = Neueste
records-fastest = Schnellste
records-all = Alle
records-unpaused = Ohne Pause
records-restarts = Neustarts
records-paused = pausiert
records-imported = importiert
records-luck =
    { $games ->
        [one] Raten hat dich { $games } Spiel gekostet. Nach dem Risiko wären { $expected } zu erwarten.
       *[other] Raten hat dich { $games } Spiele gekostet. Nach dem Risiko wären { $expected } zu erwarten.
    }
records-false-starts =
    { $count ->
        [one] { $count } schneller Neustart ist nicht mitgezählt.
       *[other] { $count } schnelle Neustarts sind nicht mitgezählt.
    }
records-import-more = Ist einer dieser Namen auch deiner? Klick ihn an:
records-earlier-page = Vorige
records-later-page = Nächste
records-clicks-per-second = Klicks/s
records-day-format = %-d.%-m.%Y
records-record = Rekord { $figure }
records-seconds-lost = s Verlust
records-bbbv = { $bbbv } 3BV
records-best-by-bbbv = Bestzeit je 3BV
records-list-best = Unter „Spiele“ auflisten
records-best-listed = Der schnellste Sieg je 3BV, von der kleinsten an.
records-games-counted = Spiele
records-trends = Verlauf
records-oldest = Ältestes
records-undated = Diese Spiele kamen ohne Datum. Ihre Reihenfolge ist unbekannt, also zeigen sie keinen Verlauf.
records-game-counted = Spiel
