game-level-menu = Nivel
game-type-menu = Rejilla
game-more-menu = Más
game-new = Nueva partida
game-scores = Récords
game-quit = Salir
game-pause = Pausa
game-hint = Pista
game-undo = Deshacer
game-paused = En pausa
game-go-on-advice = Pulsa aquí o la tecla p para seguir.
game-time = Tiempo:
game-marks = Banderas:
game-uxb = Minas:
game-go-on = Seguir
game-explain = Explicar
game-can-bring-back = Deshacer (u) recupera la partida que dejaste.
game-searching = Buscando un tablero sin azar. Escape cancela.
game-new-here = Abre una casilla, o aprende antes a jugar.
game-first-advice = Abre todas las casillas sin mina. El botón derecho marca.
game-start = Abre una casilla para empezar. F1 enseña a jugar.
game-next = Próxima partida: { $game }
game-squares = Cuadrados
game-hexagons = Hexágonos
game-triangles = Triángulos
game-easy = Fácil
game-medium = Medio
game-difficult = Difícil
game-beginner = Principiante
game-intermediate = Intermedio
game-expert = Experto
game-hex-easy = Hex fácil
game-hex-medium = Hex medio
game-hex-hard = Hex difícil
game-no-guess = sin azar
game-simple-logic = lógica simple
game-pairs-logic = lógica de pares
game-deep-logic = lógica profunda
game-unranked-by-seed = semilla
game-unranked-by-board = tablero dado
game-unranked-by-cheat = trampa
game-unranked-by-undo = deshacer
game-unranked-by-retry = repetición
game-unranked-by-hint = pista
game-unranked-by-odds = riesgo
game-unranked-by-review = revisión
game-unranked-by-unsaved = jugadas sin guardar
game-custom-level =
    { $bombs ->
        [one] { $width }x{ $height } con { $bombs } mina
       *[other] { $width }x{ $height } con { $bombs } minas
    }
game-level-and-rules = { $level }, { $rules }
game-title = { $grid }, { $level }
game-title-unranked = { $game } (no puntúa: { $reason })
game-seconds = { $seconds } s
game-learn = Aprender
game-learn-to-play = Aprender a jugar
game-clicks =
    { $clicks ->
        [one] { $clicks } clic
       *[other] { $clicks } clics
    }
game-speed = { $speed } 3BV/s
game-safe-start = inicio de torneo
game-language = Español
game-unranked-by-copy = copiada
game-number = { $number }
-decimal-sign = ,
game-fair = justa
game-start-fair = Adivinar solo es seguro si su zona no tiene casilla segura. Mira F1.
