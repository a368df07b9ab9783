records-scores = Récords
records-how-to-review = Un clic revisa una partida. O elige con j y k, y pulsa Intro.
records-clear-out = Borrar repeticiones antiguas
records-why-lost = Por qué se perdieron
records-practise = Practicarlo
records-costliest = El patrón que más te cuesta
records-date-format = %d/%m/%Y, %H:%M
records-delete-all = Borrar todas
records-games = Partidas
records-statistics = Estadísticas
records-promise = Cada partida que termines o dejes aparecerá aquí, con su revisión. También tu porcentaje de victorias, tus tiempos, por qué perdiste y el patrón que más te cuesta.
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
records-cost-time = Te ha costado { $seconds } s en atascos.
records-cost-games =
    { $games ->
        [one] Te ha hecho perder { $games } partida.
       *[other] Te ha hecho perder { $games } partidas.
    }
records-cost-both =
    { $games ->
        [one] Te ha costado { $games } partida y { $seconds } s en atascos.
       *[other] Te ha costado { $games } partidas y { $seconds } s en atascos.
    }
records-open = Abrir repetición, tablero o captura
records-up = Subir
records-import-folder = Importar las repeticiones de esta carpeta…
records-best-speed = mejor 3BV/s
records-best-efficiency = mejor eficiencia
records-this-week = Esta semana
records-earlier = Antes
records-with-marks = Banderas
records-without-marks = Sin ellas
records-pattern-seconds = Los segundos de un patrón son tus atascos en él, por partida.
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
