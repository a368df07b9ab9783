delete-game = Dieses Spiel löschen?
delete-game-goes = Es verschwindet aus der Statistik, samt Replay. Ein Platz in der Bestenliste bleibt.
delete-all =
    { $games ->
        [one] { $games } Spiel löschen?
       *[other] Alle { $games } Spiele löschen?
    }
delete-all-go = Statistik und Replays aller Gitter und Stufen werden gelöscht, nicht nur die dieser Seite.
delete-all-stay = Die Bestenliste bleibt, ohne ihre Replays. Auch offene Spiele und dein Lernfortschritt bleiben.
delete-whose = Hier gespielt: { $played }. Importiert: { $imported }.
delete-old =
    { $replays ->
        [one] { $replays } altes Replay löschen?
       *[other] { $replays } alte Replays löschen?
    }
delete-old-go = Spiele, die über { $days } Tage alt sind, verlieren ihr Replay, auf allen Gittern und Stufen. Du kannst sie dann nicht mehr ansehen.
delete-old-stay = Ihre Zahlen bleiben in der Statistik. Jedes Spiel der Bestenliste behält sein Replay, ebenso die zehn schnellsten importierten Siege jeder Stufe.
delete-progress = Fortschritt zurücksetzen?
delete-progress-goes = Auf allen Gittern gehen verloren: deine erledigten Lektionen, deine Rätselwertung samt Verlauf, deine Fehler zum Wiederholen und deine Sprint-Bestwerte.
delete-progress-stays = Deine Spiele, die Statistik und die Bestenliste bleiben.
delete-until-quit = Bis du xbomb beendest, kannst du das rückgängig machen.
delete-keep = Abbrechen
delete-do = Löschen
delete-reset = Zurücksetzen
delete-done-games =
    { $games ->
        [one] { $games } Spiel ist gelöscht.
       *[other] { $games } Spiele sind gelöscht.
    }
delete-done-replays =
    { $replays ->
        [one] { $replays } Replay ist gelöscht.
       *[other] { $replays } Replays sind gelöscht.
    }
delete-done-progress = Dein Fortschritt ist zurückgesetzt.
delete-take-back = Rückgängig
delete-from-review = Das Spiel ist gelöscht. Die Statistik (t) holt es bis zum Beenden zurück.
delete-nothing-to-take-back = Hier gibt es nichts rückgängig zu machen.
delete-taken-back = Das Gelöschte ist wieder da.
