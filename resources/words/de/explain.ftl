explain-mark-it = Markieren
explain-unmark-it = Flagge weg
explain-open-it = Aufdecken
explain-close = Schließen
explain-back = Zurück
explain-practise = Üben
explain-more = Mehr dazu
explain-next = Weiter
explain-done = Fertig
explain-slide-number = { $slide } von { $slides }
explain-study-advice = Klicke ein verdecktes Feld an, um zu fragen, ob und warum es sicher ist. Die rechte Taste markiert.
explain-study = Eine Stellung zum Prüfen
explain-study-bombs = Minen übrig: { $left } von { $bombs }
explain-label-first-click = Der erste Klick
explain-label-too-long = Ein langer Beweis
explain-label-unknown = Noch offen
explain-label-could-be-bomb = Es könnte eine Mine sein
explain-label-could-be-safe = Es könnte sicher sein
explain-label-guess = Raten
explain-unproved-marks = (Eine unbewiesene Flagge zählt als verdecktes Feld.)
explain-all-found = Alle Minen des Bretts sind gefunden.
explain-too-many-on-board = Das wären aber mehr Minen, als das Brett hat.
explain-cannot-be-bomb = Eine Mine dort geht nicht auf.
explain-cannot-be-safe = Ein sicheres Feld dort geht nicht auf.
explain-first-click = Die Minen werden nach deinem ersten Klick gelegt, und nie darunter.
explain-best-start = Ein Start nahe einer Ecke gewinnt etwas öfter, weil Ränder mehr verraten.
explain-wrong-marks =
    { $marks ->
        [one] Die Flagge dort ist falsch.
       *[other] Die Flaggen dort sind falsch.
    }
explain-no-room-more =
    { $bombs ->
        [one] Die { $number } braucht noch { $bombs } Mine und hat dafür nur noch { $bombs } Feld.
       *[other] Die { $number } braucht noch { $bombs } Minen und hat dafür nur noch { $bombs } Felder.
    }
explain-no-room =
    { $bombs ->
        [one] Die { $number } braucht { $bombs } Mine und hat dafür nur { $bombs } Feld.
       *[other] Die { $number } braucht { $bombs } Minen und hat dafür nur { $bombs } Felder.
    }
explain-each-full = Jede der { $numbers } ist voll: sie hat alle ihre Minen.
explain-each-no-room = Jede der { $numbers } hat nur noch so viele Felder, wie sie Minen braucht.
explain-must-be-shared =
    { $bombs ->
        [one] Diese Mine muss { $shared } liegen.
       *[other] Diese Minen müssen { $shared } liegen.
    }
explain-shared-at-most =
    { $bombs ->
        [0] Also kann { $shared } keine Mine liegen.
        [one] Also kann { $shared } höchstens { $bombs } Mine liegen.
       *[other] Also können { $shared } höchstens { $bombs } Minen liegen.
    }
explain-rest-is-shared =
    { $bombs ->
        [one] Die { $number } muss ihre letzte Mine { $shared } haben.
       *[other] Die { $number } muss ihre letzten { $bombs } Minen { $shared } haben.
    }
explain-makes-full-so-safe =
    { $count ->
        [one] Damit ist die { $number } voll, also ist { $cells } sicher.
       *[other] Damit ist die { $number } voll, also sind { $cells } sicher.
    }
explain-bombs-fill-board =
    { $bombs ->
        [one] Auf dem ganzen Brett ist noch { $bombs } Mine übrig, und dafür nur { $bombs } Feld.
       *[other] Auf dem ganzen Brett sind noch { $bombs } Minen übrig, und dafür nur { $bombs } Felder.
    }
explain-suppose-bomb = Angenommen, { $cell } wäre eine Mine. Was würde folgen?
explain-suppose-safe = Angenommen, { $cell } wäre sicher. Was würde folgen?
explain-only-room-for =
    { $room ->
        [0] Aber es wäre für keine Platz.
       *[other] Aber es wäre nur Platz für { $room }.
    }
explain-no-room-for-all =
    { $bombs ->
        [one] Dann hätte die letzte Mine aber keinen Platz.
       *[other] Dann hätten die { $bombs } übrigen Minen aber keinen Platz.
    }
explain-would-be-safe = Dann sicher: { $cells }.
explain-so-safe =
    { $count ->
        [one] Also ist { $cells } sicher.
       *[other] Also sind { $cells } sicher.
    }
explain-would-be-bombs =
    { $count ->
        [one] Also wäre { $cells } eine Mine.
       *[other] Also wären { $cells } Minen.
    }
explain-so-bombs =
    { $count ->
        [one] Also ist { $cells } eine Mine.
       *[other] Also sind { $cells } Minen.
    }
explain-zero = Die { $number } berührt keine Mine.
explain-full =
    { $bombs ->
        [one] Die { $number } ist voll: sie berührt schon ihre Mine.
       *[other] Die { $number } ist voll: sie berührt schon ihre { $bombs } Minen.
    }
explain-needs-more =
    { $bombs ->
        [one] Die { $number } braucht noch { $bombs } Mine.
       *[other] Die { $number } braucht noch { $bombs } Minen.
    }
explain-needs =
    { $bombs ->
        [one] Die { $number } braucht { $bombs } Mine.
       *[other] Die { $number } braucht { $bombs } Minen.
    }
explain-needs-all-beyond =
    { $bombs ->
        [one] Die { $number } braucht noch { $bombs } Mine, und { $shared } kann keine liegen.
       *[other] Die { $number } braucht noch { $bombs } Minen, und { $shared } kann keine liegen.
    }
explain-needs-more-beyond =
    { $bombs ->
        [one] Die { $number } braucht noch { $bombs } Mine, und { $shared } ist nur Platz für { $most }.
       *[other] Die { $number } braucht noch { $bombs } Minen, und { $shared } ist nur Platz für { $most }.
    }
explain-needs-beyond =
    { $bombs ->
        [one] Die { $number } braucht { $bombs } Mine, und { $shared } ist nur Platz für { $most }.
       *[other] Die { $number } braucht { $bombs } Minen, und { $shared } ist nur Platz für { $most }.
    }
explain-number-at = { $number } bei { $place }
explain-numbers-at = Zahlen bei { $places }
explain-lit-numbers = { $count } farbigen Zahlen
explain-cells-at =
    { $count ->
        [one] das Feld bei { $places }
       *[other] die Felder bei { $places }
    }
explain-ringed-cells =
    { $count ->
        [one] das umrandete Feld
       *[other] die umrandeten Felder
    }
explain-ticked-cells =
    { $count ->
        [one] das abgehakte Feld
       *[other] die abgehakten Felder
    }
explain-in-cells-at =
    { $count ->
        [one] im Feld bei { $places }
       *[other] in den Feldern bei { $places }
    }
explain-in-striped-cells =
    { $count ->
        [one] im gestreiften Feld
       *[other] in den gestreiften Feldern
    }
explain-pattern-full = Volle Zahl
explain-pattern-no-room = Kein Platz
explain-pattern-inside = Eine in der anderen
explain-pattern-overlap = Überlappung
explain-pattern-counting = Minen zählen
explain-pattern-what-if = Was wäre wenn
explain-reduced-nickname = { $pattern } (reduziertes { $digits })
explain-nickname = { $pattern } ({ $digits })
explain-fragment-advice = Die blassen Felder liegen jenseits des Ausschnitts. Ohne Minenzahl gibt es keine Prozente, aber Tipp findet, was gewiss ist. Ändern ergänzt Wände oder die Zahl.
explain-no-total = Ohne Minenzahl
explain-no-total-advice = Die Zahl der Minen ist unbekannt, also gibt es keine Prozente. Der Tipp findet, was gewiss ist; unter Ändern lässt sie sich eintragen.
explain-study-assumed = Minen übrig: { $left } von { $bombs } (angenommen)
explain-allows-only =
    { $bombs ->
        [0] Die { $first } erlaubt { $shared } keine Mine, also braucht die { $second } { $cells }.
        [one] Die { $first } erlaubt { $shared } nur { $bombs } Mine, also braucht die { $second } auch { $cells }.
       *[other] Die { $first } erlaubt { $shared } nur { $bombs } Minen, also braucht die { $second } auch { $cells }.
    }
explain-crossed-cells =
    { $count ->
        [one] das durchgestrichene Feld
       *[other] die durchgestrichenen Felder
    }
explain-example-bomb = So passt es zu den Zahlen ringsum: eine Mine in { $cell }, dazu { $example }.
explain-example-safe = So passt es zu den Zahlen ringsum: { $cell } ist sicher, dazu { $example }.
explain-figures = Werte
explain-groups-share = Eine Mine { $shared } zählte doppelt, also sind es vielleicht weniger.
explain-label-if-bomb = Wenn ? eine Mine ist
explain-label-if-safe = Wenn ? sicher ist
explain-label-risk = Woher das Risiko kommt
explain-lone-example-bomb = Eine Mine in { $cell } passt zu den Zahlen ringsum.
explain-lone-example-safe = Es passt zu den Zahlen ringsum, dass { $cell } sicher ist.
explain-makes-full = Damit ist sie voll.
explain-only-room-beside = Aber { $shared } haben höchstens { $most } Platz, und in ihren anderen Feldern { $rest }: zu wenig.
explain-pale-bombs =
    { $count ->
        [one] die blasse Mine
       *[other] die blassen Minen
    }
explain-progress = In { $percent } % solcher Spiele ist { $cell } sicher, und seine Zahl zeigt dir ein weiteres sicheres Feld.
explain-puts-in-shared =
    { $bombs ->
        [one] Die letzte Mine der { $number } muss { $shared } liegen.
       *[other] Die letzten { $bombs } Minen der { $number } müssen { $shared } liegen.
    }
explain-safer-but-worse = Das Risiko ist { $shared } kleiner: { $risk } %. Aber die Zahl dort hülfe dir weniger als die von { $cell }.
explain-shared-evenly = Ihre { $cells } Felder sind gleich wahrscheinlich, also hat jedes ein Risiko von { $bombs } zu { $cells }. Die { $figures } zeigen das in Prozent.
explain-shared-unevenly = Ihre Felder sind aber nicht gleich wahrscheinlich, weil auch andere Zahlen sie berühren. Die { $figures } sind ihre Risiken in Prozent.
explain-step-cells =
    { $count ->
        [one] das Feld von Schritt { $step }
       *[other] die Felder von Schritt { $step }
    }
explain-sum-at-most = Von den übrigen { $left } liegen höchstens { $sum } in den farbigen Feldern oder { $shared }.
explain-sum-exactly = Die farbigen Felder enthalten { $sum } der übrigen { $left }.
explain-sum-is-all = Die farbigen Felder enthalten { $sum }: alle übrigen Minen. Für andere Felder bleibt keine.
explain-sum-leaves =
    { $bombs ->
        [one] Also liegt { $bombs } Mine woanders, und es gibt nur { $bombs } anderes Feld.
       *[other] Also liegen { $bombs } Minen woanders, und es gibt nur { $bombs } andere Felder.
    }
explain-sum-needs-sharing = Die Summe { $sum } ist um { $extra } größer als die übrigen { $left }.
explain-sum-so-far = Bisher macht das { $sum }, von den { $left } des Bretts.
explain-sum-takes-the-rest = Zählt man jede Mine nur einmal, haben die { $groups } { $sum } − { $twice } = { $left }: alle übrigen. Für andere Felder bleibt keine.
explain-sum-too-high = Aber die Zahlen bräuchten { $sum }. Das ist zu viel, denn übrig sind { $left }.
explain-sum-too-low = Aber die farbigen Felder enthielten nur { $sum }, und die anderen fassten den Rest der übrigen { $left } nicht.
explain-suppose-also-bomb = Angenommen, auch { $cells } wäre eine Mine.
explain-suppose-also-safe = Angenommen außerdem, { $cells } wäre sicher.
explain-ticked-and-crossed-cells = die abgehakten und durchgestrichenen Felder
explain-too-long-bomb = Sicher ist { $cells } eine Mine, aber der Beweis ist zu lang zum Zeigen.
explain-too-long-safe = Hier ist { $cells } sicher, aber der Beweis ist zu lang zum Zeigen.
explain-too-many-bombs =
    { $bombs ->
        [one] Aber dann berührte diese { $number } eine Mine: { $cells }.
       *[other] Aber dann berührte diese { $number } { $bombs } Minen: { $cells }. Das sind zu viele.
    }
explain-twin = Keine Zahl kann je eine Mine in { $cell } von einer { $shared } unterscheiden.
explain-undecided = Das Feld { $cell } kann beides sein. Ohne die Minenzahl gibt es keine Wahrscheinlichkeit.
explain-unknown = Das Feld { $cell } kann beides sein. Sein Risiko ist { $risk } %.
explain-untouched =
    { $count ->
        [one] Nur die anderen { $about } bleiben für { $cell }, das keine Zahl berührt: { $risk } %.
       *[other] Die anderen { $about } liegen in { $cell } oder { $shared }, fern von allen Zahlen: { $about } / { $count } = { $risk } %.
    }
explain-ways = Minen können in { $cell } und { $shared } auf { $all } Arten liegen. Bei { $some } davon ist { $cell } eine Mine.
explain-ways-equal = Alle sind gleich wahrscheinlich, also sind das { $risk } %.
explain-wins = Öffnest du { $cell } und spielst dann perfekt, gewinnst du { $percent } % solcher Spiele.
explain-would-make-full = Dann wäre die { $number } voll. Sicher wäre also: { $cells }.
explain-numbers-use = Übrige Minen: { $left }. Im Mittel brauchen die Zahlen { $used } davon.
explain-ways-share = Danach gewichtet ist { $cell } zu { $risk } % eine Mine.
explain-also-touch =
    { $bombs ->
        [one] Diese Mine { $shared } berührt auch die { $number }.
       *[other] Diese { $bombs } Minen { $shared } berühren auch die { $number }.
    }
explain-makes-full-with-supposed = Zusammen mit { $cell } ist sie damit voll.
explain-makes-full-with-found =
    { $bombs ->
        [one] Sie berührt schon eine andere Mine, also ist sie damit voll.
       *[other] Sie berührt schon { $bombs } andere Minen, also ist sie damit voll.
    }
explain-full-with-supposed =
    { $bombs ->
        [one] Die { $number } wäre voll: { $cell } ist ihre Mine.
       *[other] Die { $number } wäre voll: mit { $cell } berührt sie { $bombs } Minen.
    }
explain-sum-of-apart = Sie teilen kein Feld, also brauchen sie zusammen { $sum }.
explain-sum-touches = Die { $number } berührt all diese Felder, also hat sie { $sum } Minen { $shared }.
explain-shared-at-most-sum = Also haben { $shared } höchstens { $sum } Minen Platz.
explain-rest-of-sum =
    { $bombs ->
        [one] Die { $pair } haben ihre letzte Mine { $shared }.
       *[other] Die { $pair } haben ihre letzten { $bombs } Minen { $shared }.
    }
explain-makes-groups-full = Mehr brauchen die { $pair } nicht, also sind beide voll.
explain-only-room-for-sum = Aber die { $pair } brauchen { $sum } und hätten nur Platz für { $room }.
explain-bombs-left =
    { $left ->
        [one] Auf dem ganzen Brett ist noch { $left } Mine übrig. Wo kann sie sein?
       *[other] Auf dem ganzen Brett sind noch { $left } Minen übrig. Wo können sie sein?
    }
explain-supposed-left = Auf dem ganzen Brett übrig: { $before }. Die Annahme verbraucht { $supposed }, also bleiben { $left }.
explain-must-count-twice =
    { $bombs ->
        [one] Eine Mine wurde also doppelt gezählt. Das geht nur, wo sich Farben überschneiden: in { $bombs } Feld.
       *[other] Also wurden { $bombs } Minen doppelt gezählt. Das geht nur, wo sich Farben überschneiden: in { $bombs } Feldern.
    }
explain-must-all-share = Minen, wo sich Farben überschneiden, zählen mehrfach, und nur eine in jedem solchen Feld erklärt das.
explain-label-step = { $supposition }: Schritt { $step }
explain-more-guesses = Vielleicht musst du später noch einmal raten.
explain-ways-differ = Sie sind aber nicht gleich wahrscheinlich, weil manche mehr Minen verbrauchen.
explain-kind-uses =
    { $bombs ->
        [one] Arten mit nur einer Mine: { $ways }.
       *[other] Arten mit { $bombs } Minen: { $ways }.
    }
explain-kind-example =
    { $ways ->
        [one] Sie ist eingezeichnet: { $example }.
       *[other] Eine ist eingezeichnet: { $example }.
    }
explain-kind-rarest = So eine Art ist am seltensten, denn sie lässt dem Rest des Bretts die wenigsten Möglichkeiten. Sie zähle 1.
explain-kind-times = So eine Art lässt dem Rest des Bretts { $times }-mal so viele Möglichkeiten, also zählt sie { $times }.
explain-ways-add-up = Alle Arten zusammen zählen { $all }. Die mit einer Mine in { $cell } zählen { $some }, also { $risk } % davon.
explain-sum-has-the-rest = Jedes unklare Feld liegt an den { $groups }, also auch alle übrigen Minen: { $bombs }. Kann eine { $shared } liegen?
explain-rest-outside =
    { $bombs ->
        [one] { $bombs } Mine hat { $shared } keinen Platz, und die { $pair } haben nur { $bombs } anderes Feld.
       *[other] { $bombs } Minen haben { $shared } keinen Platz, und die { $pair } haben nur { $bombs } andere Felder.
    }
explain-would-be-full =
    { $bombs ->
        [one] Die { $number } wäre voll: sie berührte ihre Mine.
       *[other] Die { $number } wäre voll: sie berührte ihre { $bombs } Minen.
    }
explain-guess-it-first = Irgendwann musst du hier also raten, was du auch sonst öffnest. Tu es früh: Verlierst du, ist keine Zeit vertan.
explain-two-numbers = { $first } und die { $second }
explain-sum-is-more = Das macht { $sum }, gegenüber den übrigen { $left }.
explain-makes-full-with-both = Mit { $cell } berührt sie schon { $bombs } andere, also ist sie damit voll.
explain-layouts =
    { $bombs ->
        [one] Die letzte Mine kann in { $cell } oder { $shared } auf { $all } Arten liegen.
       *[other] Die { $bombs } übrigen Minen können in { $cell } und { $shared } auf { $all } passende Arten liegen.
    }
explain-one-layout =
    { $some ->
        [one] Hier ist diese eine Art: eine Mine in { $cell }, dazu { $example }.
       *[other] Hier ist eine dieser { $some } Arten: eine Mine in { $cell }, dazu { $example }.
    }
explain-kind-is-safe = Dabei ist { $cell } sicher.
explain-kind-is-bomb = Dabei ist { $cell } eine Mine.
explain-kind-with-bomb =
    { $some ->
        [0] Bei keiner ist { $cell } eine Mine.
        [one] Bei einer ist { $cell } eine Mine.
       *[other] Bei { $some } davon ist { $cell } eine Mine.
    }
explain-sharing-fills-early = Versuche { $example }. Sie zählte für mehrere Zahlen, also reichten für deren { $sum } schon { $bombs } echte. Dann bliebe eine Mine ohne Platz.
explain-needs-more-with-supposed =
    { $bombs ->
        [one] Mit { $cell } braucht die { $number } noch { $bombs } Mine.
       *[other] Mit { $cell } braucht die { $number } noch { $bombs } Minen.
    }
explain-needless-guess = In diesem Gebiet ist { $cells } beweisbar sicher, { $cell } nicht. Bei { $cell } ist Raten also unnötig, und im fairen Spiel eine Mine.
explain-sum-exceeds-shared = Die { $pair } brauchen { $sum }; davon haben also höchstens { $most } { $shared } Platz.
explain-shared-sum-too-high = Selbst mit allen, die { $shared } Platz haben, bräuchten die { $groups } { $sum } − { $again } = { $fewest }. Übrig sind aber nur { $left }.
explain-other-wins = Beginnst du dort, gewinnt selbst perfektes Spiel nur { $percent } % solcher Spiele.
explain-stays-as-dealt = Die Stellung ist zu verwickelt für die faire Regel, also bleibt { $cell } wie ausgeteilt.
explain-none-is-shared = Kein Feld, das zwei der { $groups } teilen, kann eine Mine haben.
explain-bomb-at = die Mine bei { $places }
explain-would-need-more = Diese { $number } berührt { $found } ihrer Minen und braucht noch { $bombs }.
explain-undone-bomb = Was du vor dem Zurücknehmen geöffnet hast, macht { $cell } zur Mine; die faire Regel ändert daran nichts.
explain-undone-safe = Was du vor dem Zurücknehmen geöffnet hast, macht { $cell } sicher; die faire Regel ändert daran nichts.
explain-label-exception = Eine Ausnahme von der fairen Regel
explain-area =
    { $count ->
        [one] Das Gebiet von { $cell } ist alles Verdeckte, bis auf das blasse Feld, das nichts damit verbindet.
       *[other] Das Gebiet von { $cell } ist alles Verdeckte, bis auf die blassen Felder, die nichts damit verbindet.
    }
explain-area-walls = Bewiesene Minen zählen als Wände.
explain-forced-guess = In diesem Gebiet ist kein Feld beweisbar sicher. Bei { $cell } ist Raten also nötig, und im fairen Spiel sicher.
explain-area-whole = Es gibt nur ein Gebiet: Seine verdeckten Felder hängen direkt oder über eine Zahl zusammen.
