records-scores = Récords
records-how-to-review = Un clic revisa una partida. O elige con j y k, y pulsa Intro.
records-clear-out = Borrar repeticiones antiguas
records-why-lost = Por qué se perdieron
records-practise = Practicarlo
records-date-format = %d/%m/%Y, %H:%M
records-delete-all = Borrar todas
records-games = Partidas
records-statistics = Estadísticas
records-promise = Aquí aparecerá cada partida que termines o dejes, con su análisis. Tras unas cuantas, también los hábitos que más te cuestan.
records-no-games = Aún no hay partidas
records-won = ganadas
records-best = mejor
records-median = mediana
records-streak = racha / mejor
records-kilobytes = { $size } kB
records-megabytes = { $size } MB
records-room =
    { $replays ->
        [one] { $replays } repetición ocupa { $size }.
       *[other] { $replays } repeticiones ocupan { $size }.
    }
records-page = { $page } de { $pages }
records-place = { $place }.º
records-assisted = { $game } (con ayuda)
records-open = Abrir repetición, tablero o captura
records-up = Subir
records-import-folder = Importar las repeticiones de esta carpeta…
records-import = Importar repeticiones
records-import-what = Estas partidas se suman a tus estadísticas, y tus errores en ellas pasan a ser problemas. Nunca entran en los récords.
records-import-whose = Para tomar solo las de un jugador, escribe su nombre:
records-import-start = Importar
records-import-meanwhile = Puedes cerrar esto y jugar mientras tanto.
records-import-files =
    { $files ->
        [one] { $files } archivo
       *[other] { $files } archivos
    }
records-newest = Recientes
records-fastest = Rápidas
records-all = Todas
records-unpaused = Sin pausa
records-restarts = Reinicios
records-paused = con pausa
records-imported = importada
records-luck =
    { $games ->
        [one] Adivinar te hizo perder { $games } partida. Por sus riesgos, cabía esperar { $expected }.
       *[other] Adivinar te hizo perder { $games } partidas. Por sus riesgos, cabía esperar { $expected }.
    }
records-false-starts =
    { $count ->
        [one] No se cuenta { $count } reinicio rápido.
       *[other] No se cuentan { $count } reinicios rápidos.
    }
records-import-more = Si alguno de estos nombres también es tuyo, púlsalo:
records-earlier-page = Anterior
records-later-page = Siguiente
records-clicks-per-second = Clics/s
records-day-format = %-d/%-m/%Y
records-record = récord { $figure }
records-seconds-lost = s perdidos
records-bbbv = { $bbbv } 3BV
records-best-by-bbbv = Mejor tiempo por 3BV
records-list-best = Listarlos en Partidas
records-best-listed = La victoria más rápida de cada 3BV, desde el menor.
records-games-counted = partidas
records-trends = Evolución
records-oldest = La más antigua
records-undated = Estas partidas llegaron sin fecha: se desconoce su orden y no muestran tendencia.
records-game-counted = partida
