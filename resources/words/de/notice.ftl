notice-cannot-think = Kann nicht rechnen: { $cause }
notice-disk-too-slow = Die Platte hat nicht rechtzeitig geantwortet. Die letzten Änderungen können fehlen.
notice-score-not-saved = Ergebnis nicht gespeichert: { $cause }
notice-history-not-updated = Verlauf nicht ergänzt: { $cause }
notice-choice-not-remembered = Auswahl nicht gemerkt: { $cause }
notice-oldest-game-ended = Fünf Spiele bleiben gespeichert, also ist das älteste beendet. Die Statistik hat sein Replay: { $file }
notice-set-aside = Als { $file } beiseitegelegt: { $cause }
notice-damaged-lines =
    { $lines ->
        [one] { $lines } beschädigte Zeile in { $file } übergangen
       *[other] { $lines } beschädigte Zeilen in { $file } übergangen
    }
notice-nothing-to-review = Noch gibt es kein Spiel zu analysieren. Spiel erst eins zu Ende.
notice-replay-gone = Das Replay dieses Spiels ist nicht mehr da.
notice-history-not-read = Verlauf nicht gelesen: { $cause }
notice-replay-not-read = Replay nicht gelesen: { $cause }
notice-replay-not-saved = Replay nicht gespeichert: { $cause }
notice-saved-game-passed-over = Ein gespeichertes Spiel wurde übergangen: { $cause }
notice-garbled-game-copied =
    { $lines ->
        [one] { $lines } beschädigte Zeile eines Spielstands übergangen. Die alte Datei ist jetzt { $file }
       *[other] { $lines } beschädigte Zeilen eines Spielstands übergangen. Die alte Datei ist jetzt { $file }
    }
notice-garbled-game-not-copied =
    { $lines ->
        [one] { $lines } beschädigte Zeile eines Spielstands übergangen, ohne eine Kopie zu behalten: { $cause }
       *[other] { $lines } beschädigte Zeilen eines Spielstands übergangen, ohne eine Kopie zu behalten: { $cause }
    }
notice-game-gone = Dieses Spiel ist weg; vielleicht hat ein anderes Fenster es fortgesetzt.
notice-file-work-not-done = Dateien nicht bearbeitet: { $cause }
notice-preferences-not-read = Einstellungen nicht gelesen: { $cause }
notice-scores-not-read = Bestenliste nicht gelesen: { $cause }
notice-game-not-saved = Spiel nicht gespeichert: { $cause }
notice-copied = Kopiert. Du kannst es jetzt einfügen.
notice-nothing-to-copy = Gerade lässt sich kein Brett kopieren.
notice-paste-late = Du hast weitergemacht, also wird nichts eingefügt.
notice-no-such-board = Kein Brett gefunden ({ $rules }), also ist dies ein gewöhnliches Spiel.
notice-no-marks-left = Keine Flagge mehr: es gibt eine pro Mine. Nimm erst eine zurück.
notice-first-of-several = Dies ist das erste von { $games } Spielen. xbomb -review zeigt alle.
notice-read-as-id = Als Kennung eines Mines-Spiels gelesen.
notice-read-as-position = Als Stellung gelesen.
notice-blank = Leerstelle
notice-read-as-layout = Als Minenplan gelesen, mit { $symbol } für eine Mine.
notice-role-covered = { $symbols } für verdeckt
notice-role-marked = { $symbols } für Flagge
notice-role-zero = { $symbols } für null
notice-read-with-one = Als Stellung gelesen, mit { $role }.
notice-read-with-several = Als Stellung gelesen, mit { $roles } und { $last }.
notice-is-saved-game = es ist ein gespeichertes Spiel; es geht weiter unter Mehr > Spiele und Bretter
notice-imported =
    { $games ->
        [one] { $games } Spiel importiert.
       *[other] { $games } Spiele importiert.
    }
notice-import-known =
    { $games ->
        [one] { $games } war schon da.
       *[other] { $games } waren schon da.
    }
notice-import-others =
    { $games ->
        [one] { $games } Spiel unter anderem Namen blieb draußen.
       *[other] { $games } Spiele unter anderen Namen blieben draußen.
    }
notice-import-passed =
    { $files ->
        [one] { $files } Datei enthielt kein lesbares Spiel.
       *[other] { $files } Dateien enthielten kein lesbares Spiel.
    }
notice-progress-not-read = Dein Fortschritt ließ sich nicht lesen: { $cause }
notice-progress-not-saved = Dein Fortschritt ließ sich nicht speichern: { $cause }
notice-read-as-picture = Aus einem Bild gelesen.
notice-read-as-code = Als Code gelesen.
notice-read-as-link = Aus dem Link selbst gelesen.
notice-read-as-mbf = Als Bytes einer MBF-Datei gelesen.
notice-read-as-metasweeper = Als Brett aus Metasweeper gelesen.
notice-no-board-in-picture = im Bild wurde kein Minesweeper gefunden
notice-total-assumed = Als Zahl der Minen gilt { $bombs }, wie bei dieser Größe üblich.
notice-no-font = Keine Schrift hat die Zeichen für { $language }. Installiere eine, etwa Noto Sans CJK für Chinesisch.
notice-copied-unranked = Kopiert. Ein Löser könnte die Kopie lesen, also kommt das Spiel nicht mehr in die Bestenliste.
notice-win-lost = Dein letzter Sieg ist verloren: Er ließ sich bis zum Beenden nicht speichern.
notice-oldest-had-to-end = Nur fünf Spiele können warten, also endete das älteste. Es steht in der Statistik.
notice-caught-up = Jetzt ist alles gespeichert.
notice-no-board = darin ist kein Brett
notice-other-picture = es ist ein { $format }-Bild, und nur PNG, JPEG, WebP, BMP und GIF sind lesbar
notice-other-file = es ist eine { $format }-Datei, und kein Brett, Bildschirmfoto oder Replay
notice-unknown-file = es ist kein Brett oder Bildschirmfoto; ein Replay braucht die richtige Endung im Namen
notice-cannot-paste = Einfügen geht nicht: { $cause }.
notice-cannot-drop = Das Abgelegte geht nicht auf: { $cause }.
notice-cannot-open = { $file } lässt sich nicht öffnen: { $cause }.
notice-no-answer = das andere Programm hat nicht rechtzeitig geantwortet
notice-nothing-came = es kam kein Text, kein Bild und keine Datei
notice-has-layout = Die Minen sind dabei, also beginnt „{ $play }“ dieses Feld von vorn.
notice-import-restored =
    { $replays ->
        [one] { $replays } Replay ist wieder da.
       *[other] { $replays } Replays sind wieder da.
    }
notice-import-redated =
    { $games ->
        [one] { $games } hat jetzt seine Uhrzeit.
       *[other] { $games } haben jetzt ihre Uhrzeit.
    }
notice-unranked-by-retry = Es ist dasselbe Feld, also zählt auch das verlassene Spiel nicht mehr. Mit u kehrst du dorthin zurück.
notice-unranked-by-review = Die Analyse kann seine Minen verraten, also zählt das verlassene Spiel nicht mehr.
