records-scores = Bestenliste
records-how-to-review = Ein Klick analysiert ein Spiel. Oder wähle mit j und k, dann Enter.
records-clear-out = Alte Replays löschen
records-why-lost = Warum Spiele verloren gingen
records-practise = Üben
records-costliest = Das Muster, das dich am meisten kostet
records-date-format = %d.%m.%Y, %H:%M
records-delete-all = Alle Spiele löschen
records-games = Spiele
records-statistics = Statistik
records-promise = Jedes Spiel, das du beendest oder verlässt, erscheint hier mit seiner Analyse. Dazu deine Siegquote, deine Zeiten, warum Spiele verloren gingen und das Muster, das dich am meisten kostet.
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
records-cost-time = Es hat dich { $seconds } s an Stockern gekostet.
records-cost-games =
    { $games ->
        [one] Es hat dich { $games } Spiel gekostet.
       *[other] Es hat dich { $games } Spiele gekostet.
    }
records-cost-both =
    { $games ->
        [one] Es hat dich { $games } Spiel und { $seconds } s an Stockern gekostet.
       *[other] Es hat dich { $games } Spiele und { $seconds } s an Stockern gekostet.
    }
records-open = Replay, Brett oder Bild öffnen
records-up = Hoch
records-import-folder = Die Replays in diesem Ordner importieren…
records-best-speed = bestes 3BV/s
records-best-efficiency = beste Effizienz
records-this-week = Diese Woche
records-earlier = Früher
records-with-marks = Flaggen
records-without-marks = Ohne
records-pattern-seconds = Die Sekunden eines Musters sind deine Stocker daran, pro Spiel.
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
