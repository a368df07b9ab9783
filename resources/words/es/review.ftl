review-play-on = Seguir desde aquí
review-time-of = { $time } de { $length }
review-is-won = Aquí la partida ya está ganada. Vuelve antes a una jugada anterior.
review-not-in-history = Esta repetición no está en tu historial.
review-saved = Guardada como { $file }
review-no-moments = Sin errores, apuestas ni banderas erróneas.
review-save = Guardar
review-save-evf = Como EVF
review-delete = Borrar
review-unjudged =
    { $moves ->
        [one] { $moves } jugada era demasiado enredada para juzgarla.
       *[other] { $moves } jugadas eran demasiado enredadas para juzgarlas.
    }
review-see-guess = La interrogación muestra esa casilla.
review-see-safe = La casilla con ✓ era segura.
review-next-unjudged = La siguiente jugada no se juzga.
review-next-safe = La siguiente jugada es segura.
review-next-unmark = A continuación se quita una bandera.
review-next-mark = A continuación, una bandera.
review-end = Fin. Reprodúcela otra vez, o elige un momento.
review-ask = Pulsa una casilla tapada para saber si era segura, y por qué.
review-next-risks = La siguiente jugada tiene un riesgo del { $risk } %.
review-date-format = %d/%m/%Y
review-known-board = El jugador ya conocía el tablero, así que no se juzgan las apuestas que salieron bien.
review-moving-bombs = Las reglas de esta partida mueven minas tras adivinar, así que no se juzgan apuestas ni banderas.
review-first = Primer clic
review-safe = Jugada segura
review-blunder = Error
review-needless = Apuesta innecesaria
review-forced = Apuesta forzada
review-unknown = Sin juzgar
review-won = Ganada
review-abandoned = Abandonada
review-lost-first = Perdida, 1.er clic
review-lost-blunder = Perdida, error
review-lost-needless = Perdida, riesgo vano
review-lost-forced = Perdida, mala suerte
review-lost = Perdida
review-marks-used = usadas
review-marks-unused = sin usar
review-time = Tiempo
review-efficiency = Eficiencia
review-clicks = Clics
review-openings = Aperturas
review-islands = Islas
review-zini = ZiNi
review-marks = Banderas
review-wrong-mark = Bandera errónea
review-long-think = Atasco
review-never-taken-back = Nunca se retiró.
review-coin-toss = Era un cara o cruz que nada podía resolver.
review-provable-bomb = Los números demostraban que era mina.
review-game-on = { $game }, el { $date }
review-game-by = { $game }, de { $player }
review-game-by-on = { $game }, de { $player }, el { $date }
review-clicks-by-button = izquierdo { $left }, derecho { $right }, acorde { $chord }
review-taken-back = Se retiró en { $time }.
review-think-with-safe = Llevó { $seconds } s, y los números tenían la respuesta.
review-think-without-safe = Llevó { $seconds } s, y acabó en una apuesta.
review-risk-needless = Arriesgó un { $risk } %, y esperar lo habría resuelto.
review-risk-wins-less = Esta apuesta gana el { $played } % de estas partidas, y la mejor, el { $best } %.
review-risk-higher = Arriesgó un { $risk } %, y la mejor apuesta, solo un { $best } %.
review-risk-lowest = Arriesgó un { $risk } %, y no había casilla más segura.
review-risk-fair = Arriesgó un { $risk } %, y ninguna apuesta era claramente mejor.
review-poor = Mala apuesta
review-lost-poor = Perdida, mala apuesta
review-scatter = Buscando apertura
review-scatter-risk =
    { $clicks ->
        [one] { $clicks } clic a ciegas arriesgó un { $risk } %.
       *[other] { $clicks } clics a ciegas arriesgaron en total un { $risk } %.
    }
review-early = Apuesta temprana
review-see-pair = Los dos están coloreados.
review-see-pair-and-safe = Los coloreados muestran la casilla con la marca.
review-see-opening = La casilla con la marca estaba vacía y la habría abierto.
review-lost-early = Perdida, apuesta prematura
review-more-guesses = Solo se listan las apuestas que más importaron.
review-nothing-to-practise = Esto lo muestra un solo número. A tu ritmo, practicarlo no te enseñaría nada.
review-risk-early = Arriesgó un { $risk } %. Había casillas seguras, pero abrirlas no habría resuelto esta.
review-see-chord = Era mejor marcar las minas del número con el anillo verde y pulsarlo.
review-see-number = Está en color.
review-see-number-and-safe = El de color muestra la casilla con ✓.
review-fair-guess = Había que adivinar, y en una partida justa eso es seguro.
