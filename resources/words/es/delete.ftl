delete-game = ¿Borrar esta partida?
delete-game-goes = Sale de tus estadísticas y se borra su repetición. Si tiene un récord, este se queda.
delete-all =
    { $games ->
        [one] ¿Borrar { $games } partida?
       *[other] ¿Borrar las { $games } partidas?
    }
delete-all-go = Se borran las estadísticas y repeticiones de todos los tableros y niveles, no solo las de esta página.
delete-all-stay = Los récords se quedan, sin sus repeticiones. También las partidas sin acabar y tu progreso en Aprender.
delete-whose = Jugadas aquí: { $played }. Importadas: { $imported }.
delete-old =
    { $replays ->
        [one] ¿Borrar { $replays } repetición?
       *[other] ¿Borrar { $replays } repeticiones?
    }
delete-old-go = Las partidas de hace más de { $days } días pierden su repetición, en todos los tableros y niveles, y ya no se podrán revisar.
delete-old-stay = Sus cifras siguen en las estadísticas. Conservan su repetición todos los récords y las diez victorias importadas más rápidas de cada nivel.
delete-progress = ¿Borrar tu progreso?
delete-progress-goes = En todos los tableros se borran: las lecciones hechas, tu Elo en problemas y su gráfica, tus errores por repasar y tus mejores esprints.
delete-progress-stays = Tus partidas, estadísticas y récords se quedan.
delete-until-quit = Puedes deshacerlo hasta que cierres xbomb.
delete-keep = Cancelar
delete-do = Borrar
delete-reset = Borrar
delete-done-games =
    { $games ->
        [one] Se ha borrado { $games } partida.
       *[other] Se han borrado { $games } partidas.
    }
delete-done-replays =
    { $replays ->
        [one] Se ha borrado { $replays } repetición.
       *[other] Se han borrado { $replays } repeticiones.
    }
delete-done-progress = Tu progreso se ha borrado.
delete-take-back = Deshacer
delete-from-review = Partida borrada. Estadísticas (t) puede recuperarla hasta que cierres.
delete-nothing-to-take-back = Aquí no hay nada que deshacer.
delete-taken-back = Lo que borraste ha vuelto.
