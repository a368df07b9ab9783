edit-which = Welches Brett ist es?
edit-which-why = Der Text lässt sich verschieden lesen. Wähle das Brett, das du meinst.
edit-title = Ändern
edit-as-text = Text
edit-as-link = Link
edit-copy = Kopieren
edit-position = Stellung
edit-position-purpose = Was du siehst, um danach zu fragen.
edit-layout-purpose = Das ganze Brett, damit andere es spielen.
edit-layout-secret = Auch die Minen lassen sich kopieren, sobald das Spiel vorbei ist.
edit-notations = Ein Code ist ein Wort, das xbomb liest. Ein Link öffnet einen Löser im Web, und auch xbomb liest ihn.
edit-no-link = Keine Webseite kann das öffnen, also gibt es keinen Link. Schick den Code.
edit-confirm-closing = Schließen verwirft deine Änderungen. Noch einmal, um zu schließen.
edit-doubts =
    { $count ->
        [one] Eine Art Feld, mit ? versehen, ist noch zu prüfen.
       *[other] { $count } Arten von Feldern, mit ? versehen, sind noch zu prüfen.
    }
edit-bomb = Mine
edit-left = Links
edit-top = Oben
edit-right = Rechts
edit-bottom = Unten
edit-walls = Wände, wo das Brett endet
edit-layout-keys = Ein Klick setzt oder entfernt eine Mine. Die rechte Taste legt den ersten Klick fest.
edit-position-keys = Wähle eins und klicke Felder an. Oder zeige auf ein Feld und tippe: Ziffer, f für Flagge, Leertaste zum Verdecken.
edit-study = Prüfen
edit-clear = Leeren
edit-fragment = Ohne Minenzahl steht nur Gewisses da: 0 ist sicher, 100 eine Mine. Blasse Felder liegen außerhalb des Ausschnitts.
edit-no-first-click = Lege den ersten Klick fest, um zu sehen, ob man raten muss.
edit-needs-guess = Man muss raten.
edit-simple = Einfache Logik genügt.
edit-pairs = Es braucht Paarlogik, aber kein Raten.
edit-deep = Es braucht tiefe Logik, aber kein Raten.
edit-bbbv = Das 3BV ist { $bbbv }.
edit-costs-rank = Wer ein laufendes Spiel kopiert, kommt damit nicht mehr in die Bestenliste.
edit-heading = Brett aufbauen
edit-heading-picture = Aus dem Bild gelesen
edit-picture-keys = Jede Art Feld, und als was sie gelesen wurde. Ein Klick darauf korrigiert die ganze Art. Passt der Rahmen nicht, ziehe an ihm.
edit-teach = Was zeigen die umrandeten Felder? Tippe eine Ziffer, f für Flagge oder die Leertaste für verdeckt.
edit-teach-doubt = Die umrandeten Felder sind unklar. Tippe, was sie zeigen: eine Ziffer, f für Flagge oder die Leertaste für verdeckt.
edit-is-right = Stimmt so
edit-doubtful-edges = Der Rahmen passt vielleicht nicht zum Brett. Ziehe dann im Bild an seinen Rändern.
edit-total-counted = Laut Bild: { $left } übrig und { $marks } markiert.
edit-total-assumed = Kein Zähler gefunden. So viele sind bei dieser Größe üblich.
edit-total-unknown = Unbekannt. Umfasst der Rahmen das ganze Brett, trage die Gesamtzahl ein.
edit-single-cells = Für einzelne Felder: hier wählen, dann anklicken.
edit-they-show = Oder klicke an, was sie zeigen:
