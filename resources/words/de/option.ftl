option-heading-game = Das Spiel:
option-heading-window = Das Fenster:
option-heading-batch = Ohne Fenster:
option-heading-toolkit = Vom X Toolkit übernommen und ignoriert:
option-hexagon = auf Sechsecken spielen
option-square = auf Quadraten spielen
option-triangle = auf Dreiecken spielen
option-1 = Leicht: 8x8 mit 10 Minen
option-2 = Mittel: 16x16 mit 40
option-3 = Schwer: 30x16 mit 99
option-mode =
    easy, medium, difficult, beginner, intermediate,
    expert, hex-easy, hex-medium oder hex-hard
option-width = Spalten, von 2 bis 1000
option-height = Zeilen, von 2 bis 1000
option-mines = Minen, von 1 bis eins weniger als die Felder
option-noguess = nur Bretter, die Logik allein räumt
option-not-noguess = gewöhnliche Bretter
option-logic = ohne Raten, in einem Grad: simple, pairs, deep
option-seed = wiederholbare Bretter (ohne Wertung)
option-board =
    ein Brett spielen (ohne Wertung) oder eine
    Stellung prüfen: Datei, Bild, Code oder Link
option-zero = was in einem getippten Brett 0 bedeutet, oder none
option-replay = ein Replay analysieren; last ist das letzte Spiel
option-learn = die Lektionen öffnen
option-cheat = die Minen zeigen (ohne Wertung)
option-player =
    der Name für die Bestenliste; mit -import,
    wessen Spiele gemeint sind
option-theme = classic, light, dark oder contrast
option-scale = von 0.5 bis 8, statt Xft.dpi / 96
option-display = der X-Server
option-geometry = Größe und Ort
option-name = der Name für Ressourcen und WM_CLASS
option-title = der Fenstertitel
option-iconic = minimiert starten
option-background = der Hintergrund von allem
option-foreground = Text außerhalb des Bretts
option-font = die Schrift für Knöpfe und Ziffern
option-reverse = ein dunkles Spiel
option-not-rv = keine Umkehrung der Farben
option-bordercolor = Ränder um das Fenster und seine Knöpfe
option-borderwidth = der Fensterrand, in Pixeln
option-xrm = eine Ressource, etwa 'grid.number2: red'
option-hiscore = die Bestenlisten ausgeben, eines Gitters oder alle
option-history = die Statistik ausgeben, mit -json jedes Spiel
option-review = Zahlen und Momente von Replays ausgeben
option-convert = ein Replay in ein anderes Format schreiben
option-output = mit -convert: eine .xbomb- oder .evf-Datei
option-import =
    Replays, Ordner davon und die Bestenlisten
    von xbomb 2.2b übernehmen
option-resources = jede Einstellung mit ihrer Herkunft ausgeben
option-analyse = Risiko in Stellungen, 3BV von Brettern; - ist stdin
option-hint = mit -analyse: dazu ein Tipp mit Beweis
option-explain = mit -analyse: dazu die Schritte zum sicheren Feld
option-deal = N Bretter ausgeben
option-autoplay = N Spiele nach dem Tipp spielen
option-first = mit -deal oder -autoplay: der erste Klick
option-json = JSON ausgeben, ein Objekt pro Zeile
option-help = dies ausgeben
option-version = die Version ausgeben
option-usage = Aufruf: xbomb [OPTION...] [FILE]
option-closing =
    Optionen dürfen zwei Striche haben, die von xbomb 2.2b auch gekürzt sein.
    Auch width=N height=N mines=N mode=MODE cheat=true aus Minesweeper 3 gehen.
    Im Spiel zeigt F1 die Anleitung. Siehe auch: man xbomb
option-opening = der erste Klick öffnet mehrere Felder (Vorgabe)
option-not-opening = der erste Klick ist nur sicher, wie im Turnier
option-clicks = mit -analyse oder -review: dazu die wenigsten Klicks
option-train = die Rätsel öffnen
option-puzzles = N Rätsel für das Gitter ausgeben
option-rating = wie schwer sie sind: 800 leicht, 2400 sehr schwer
option-coach = deine Gewohnheiten ausgeben, und was sie kosten
option-fair = nötiges Raten ist sicher, jedes andere trifft eine Mine
