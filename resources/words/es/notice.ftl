notice-cannot-think = No se puede calcular: { $cause }
notice-disk-too-slow = El disco no respondió a tiempo, y los últimos cambios pueden haberse perdido.
notice-score-not-saved = Récord no guardado: { $cause }
notice-history-not-updated = Historial no actualizado: { $cause }
notice-choice-not-remembered = Elección no recordada: { $cause }
notice-oldest-game-ended = Se guardan cinco partidas, así que la más antigua ha terminado. Estadísticas tiene su repetición: { $file }
notice-set-aside = Apartado como { $file }: { $cause }
notice-damaged-lines =
    { $lines ->
        [one] { $lines } línea dañada omitida en { $file }
       *[other] { $lines } líneas dañadas omitidas en { $file }
    }
notice-nothing-to-review = Aún no hay partida que revisar. Termina una antes.
notice-replay-gone = La repetición de esa partida ya no se conserva.
notice-history-not-read = Historial no leído: { $cause }
notice-replay-not-read = Repetición no leída: { $cause }
notice-replay-not-saved = Repetición no guardada: { $cause }
notice-saved-game-passed-over = Se omitió una partida guardada: { $cause }
notice-garbled-game-copied =
    { $lines ->
        [one] { $lines } línea dañada omitida en una partida guardada. Su archivo anterior es ahora { $file }
       *[other] { $lines } líneas dañadas omitidas en una partida guardada. Su archivo anterior es ahora { $file }
    }
notice-garbled-game-not-copied =
    { $lines ->
        [one] { $lines } línea dañada omitida en una partida guardada, sin poder conservar copia: { $cause }
       *[other] { $lines } líneas dañadas omitidas en una partida guardada, sin poder conservar copia: { $cause }
    }
notice-game-gone = Esa partida ya no está; quizá otra ventana la reanudó.
notice-file-work-not-done = Tarea de archivos sin hacer: { $cause }
notice-preferences-not-read = Ajustes no leídos: { $cause }
notice-scores-not-read = Récords no leídos: { $cause }
notice-game-not-saved = Partida no guardada: { $cause }
notice-copied = Copiado. Ya puedes pegarlo.
notice-nothing-to-copy = Ahora no se puede copiar ningún tablero.
notice-paste-late = Seguiste antes de que llegara lo pegado, así que se descarta.
notice-no-such-board = No se halló un tablero así ({ $rules }), y esta es una partida normal.
notice-no-marks-left = No quedan banderas: hay una por mina. Quita antes alguna.
notice-first-of-several = Es la primera partida de { $games }. xbomb -review las muestra todas.
notice-read-as-id = Leído como el identificador de una partida de Mines.
notice-read-as-position = Leído como una posición.
notice-blank = un blanco
notice-read-as-layout = Leído como un reparto de minas, con { $symbol } para mina.
notice-role-covered = { $symbols } para tapada
notice-role-marked = { $symbols } para bandera
notice-role-zero = { $symbols } para cero
notice-read-with-one = Leído como una posición, con { $role }.
notice-read-with-several = Leído como una posición, con { $roles } y { $last }.
notice-is-saved-game = es una partida guardada; para seguirla, elige Más > Partidas y tableros
notice-imported =
    { $games ->
        [one] { $games } partida importada.
       *[other] { $games } partidas importadas.
    }
notice-import-known =
    { $games ->
        [one] { $games } ya estaba.
       *[other] { $games } ya estaban.
    }
notice-import-others =
    { $games ->
        [one] Se omitió { $games } partida con otro nombre.
       *[other] Se omitieron { $games } partidas con otros nombres.
    }
notice-import-passed =
    { $files ->
        [one] { $files } archivo no tenía ninguna partida legible.
       *[other] { $files } archivos no tenían ninguna partida legible.
    }
notice-progress-not-read = No se pudo leer tu progreso: { $cause }
notice-progress-not-saved = No se pudo guardar tu progreso: { $cause }
notice-read-as-picture = Leído de una imagen.
notice-read-as-code = Leído como un código.
notice-read-as-link = Leído del propio enlace.
notice-read-as-mbf = Leído como los bytes de un archivo MBF.
notice-read-as-metasweeper = Leído como un tablero de Metasweeper.
notice-no-board-in-picture = no se halló ningún buscaminas en la imagen
notice-total-assumed = Se supone un total de { $bombs }, lo habitual en este tamaño.
notice-no-font = Ninguna fuente tiene las letras de { $language }. Instala una, como Noto Sans CJK para el chino.
notice-copied-unranked = Copiado. Un programa podría resolver la copia, así que la partida ya no entra en los récords.
notice-win-lost = Tu última victoria se perdió: no se pudo guardar antes de cerrar xbomb.
notice-oldest-had-to-end = Solo caben cinco partidas guardadas: la más antigua terminó. Está en Estadísticas.
notice-caught-up = Ya está todo guardado.
notice-no-board = no contiene ningún tablero
notice-other-picture = es una imagen { $format }, y solo se leen PNG, JPEG, WebP, BMP y GIF
notice-other-file = es un archivo { $format }, no un tablero, una captura ni una repetición
notice-unknown-file = no es un tablero ni una captura; si es una repetición, su nombre necesita la extensión correcta
notice-cannot-paste = No se puede pegar: { $cause }.
notice-cannot-drop = No se puede abrir lo que soltaste: { $cause }.
notice-cannot-open = No se puede abrir { $file }: { $cause }.
notice-no-answer = el otro programa no respondió a tiempo
notice-nothing-came = no llegó ningún texto, imagen ni archivo
notice-has-layout = Trae sus minas, así que «{ $play }» empieza ese tablero de nuevo.
notice-import-restored =
    { $replays ->
        [one] Vuelve { $replays } repetición.
       *[other] Vuelven { $replays } repeticiones.
    }
notice-import-redated =
    { $games ->
        [one] { $games } tiene ya su hora.
       *[other] { $games } tienen ya su hora.
    }
notice-unranked-by-retry = Es el mismo tablero, así que la partida que dejaste ya no puntúa. Deshacer (u) vuelve a ella.
notice-unranked-by-review = La revisión puede revelar sus minas, así que la partida que dejaste ya no puntúa.
