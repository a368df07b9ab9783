advice-odds-at-start = El primer clic es seguro. Ver después el riesgo deja la partida sin puntuar.
advice-odds = La probabilidad de mina en cada casilla tapada, en porcentaje.
advice-choose-cell = Elige una casilla tapada. Escape cancela.
advice-thinking-escape = Pensando. Escape cancela.
advice-odds-elsewhere = Probabilidad de mina, en porcentaje. Casillas sin cifra: { $percent } %.
advice-only-bombs = Solo quedan minas.
advice-thinking = Pensando.
advice-again-unranked = Pulsa ? otra vez para la explicación. La partida ya no puntúa.
advice-again = Pulsa ? otra vez para ver la explicación.
advice-impossible = Ningún reparto de minas encaja con esta posición.
advice-tangled = Esta posición es demasiado enredada para calcularla con exactitud.
advice-cancelled = Se canceló la búsqueda.
advice-mark-is-wrong = Así que esta bandera está mal.
advice-overfull =
    { $room ->
        [0] El { $number } en { $place } no toca ninguna casilla tapada.
        [one] El { $number } en { $place } solo toca { $room } casilla tapada.
       *[other] El { $number } en { $place } solo toca { $room } casillas tapadas.
    }
advice-conflict = Los números de estos lugares se contradicen: { $places }
advice-total-is = El número de minas debe ser { $only }, no { $given }.
advice-total-between = El número de minas debe estar entre { $least } y { $most }, y no ser { $given }.
advice-total-is-not = El número de minas no puede ser { $given }.
advice-best-guess = No hay casilla segura. Esta es la mejor apuesta, con un riesgo del { $risk } %.
advice-guess-wins = Con juego perfecto, gana el { $win } % de estas partidas.
advice-safe-by-total =
    { $numbers ->
        [0] La cuenta de minas demuestra que esta casilla es segura.
        [one] El número rodeado y la cuenta de minas demuestran que esta casilla es segura.
       *[other] Los números rodeados y la cuenta de minas demuestran que esta casilla es segura.
    }
advice-safe-by-numbers =
    { $numbers ->
        [one] El número rodeado demuestra que esta casilla es segura.
       *[other] Los números rodeados demuestran que esta casilla es segura.
    }
advice-first-click = El primer clic siempre es seguro.
advice-best-start = El primer clic siempre es seguro, y aquí es mejor.
advice-is-bomb = Esta casilla es una mina.
advice-is-wrong-mark = Esta bandera está mal.
advice-is-safe = La casilla con ✓ es segura.
advice-must-guess = Hay que adivinar.
advice-odds-of-fragment = Sin el total de minas no hay probabilidades. 0 es segura, y 100 una mina.
advice-no-total = Aquí no hay casilla segura, y para la mejor apuesta falta el total de minas.
advice-ringed-conflict = Los números recuadrados se contradicen. Con Editar puedes corregirlos.
advice-choices = Hay que arriesgar. A es la mejor:
advice-choice-wins = { $win } % de ganar
advice-choice-risk = { $risk } % de riesgo
advice-choice-tells = pero revela más
advice-marks-untrusted = Estas cifras no se fían de tus banderas.
advice-crossed-mark = Una bandera tachada está mal: su casilla es segura.
advice-best-bet = La casilla { $cell } es la mejor apuesta, con un riesgo del { $risk } %.
advice-coin-toss = La casilla { $cell } es un 50/50 que nada resolverá: ábrela ya.
advice-nothing-to-open = No queda nada por abrir: cada casilla tapada a la vista tiene bandera o es mina segura.
advice-safest = La casilla { $cell } es la más segura, con un riesgo del { $risk } %.
advice-take-it-now = El riesgo del { $risk } % en { $cell } no desaparecerá: ábrela ya.
advice-fair-odds = 0 es segura y 100 mina. En las demás, pregunta «¿Por qué?».
advice-was-forced = Ahí había que adivinar, así que era segura.
advice-fair-odds-none = No hay casilla segura probada: adivinar es forzado, y seguro.
advice-fair-guess = Hay que adivinar. En partida justa, la casilla ? será segura.
