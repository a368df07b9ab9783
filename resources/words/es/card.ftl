card-misled-chord =
    { $marks ->
        [one] Al abrir en torno al { $number } rodeado confiaste en una bandera errónea, ahora tachada.
       *[other] Al abrir en torno al { $number } rodeado confiaste en { $marks } banderas erróneas, ahora tachadas.
    }
card-first-win = Tu primera victoria aquí
card-one-click = Ganaste con un clic, lo que no entra en los récords.
card-efficiency = eficiencia
card-unranked = no puntúa
card-review = Revisar
card-enter-keeps = Intro lo guarda
card-your-name = Tu nombre
card-won = Ganada en { $seconds } s
card-cleared = { $percent } % despejado
card-lost = Derrota en { $seconds } s
card-under-best = { $gap } s menos que tu marca
card-under-record = { $gap } s menos que el récord
card-new-best = Tu mejor marca, por { $gap } s
card-behind-best = { $gap } s más que tu marca
card-behind-record = { $gap } s más que el récord
card-placed = { $place } puesto para { $name }. Intro cambia el nombre.
card-unplaced = { $name } no entra en los diez mejores. Intro cambia el nombre.
card-entering = Anotando el récord de { $name }.
card-guesses =
    { $guesses ->
        [one] apuesta
       *[other] apuestas
    }
card-speed = 3BV/s
card-coin-toss = Apuesta forzada al 50 %: nada podía resolverla.
card-bomb-by-total =
    { $numbers ->
        [0] La cuenta de minas demostraba que era mina.
        [one] El número rodeado y la cuenta de minas demostraban que era mina.
       *[other] Los números rodeados y la cuenta de minas demostraban que era mina.
    }
card-bomb-by-numbers =
    { $numbers ->
        [one] El número rodeado demostraba que era mina.
       *[other] Los números rodeados demostraban que era mina.
    }
card-needless-by-mark = Apuesta innecesaria ({ $risk } %): una bandera errónea tapaba una casilla segura.
card-needless = Apuesta innecesaria ({ $risk } %): la casilla con ✓ era segura.
card-forced-riskier = Apuesta forzada al { $risk } %; la mejor arriesgaba el { $best } %.
card-forced-worse = Apuesta forzada al { $risk } %; otra habría ganado más veces.
card-forced = Apuesta forzada al { $risk } %; ninguna era claramente mejor.
card-bbbv = 3BV
card-percent = { $percent }%
card-not-saved = Aún sin guardar
card-still-trying = Deja la ventana abierta: xbomb sigue intentando guardarla.
card-fair-needless = En partida justa, adivinar sin necesidad siempre es mina. La del ✓ era segura.
card-fair-unjudged = La posición era demasiado enredada, y la casilla quedó como se repartió.
card-fair-by-mark = En partida justa, adivinar es mina si cerca hay una casilla segura: una bandera errónea la tapaba.
card-fair-undone = Lo que viste antes de deshacer ya hacía mina esa casilla.
card-fair-chord = Ese acorde adivinó sin necesidad, y en partida justa eso es mina. La del ✓ era segura.
