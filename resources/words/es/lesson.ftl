lesson-rules = Las reglas
lesson-gist-rules = Abre, marca y abre en torno a un número, en una partida breve.
lesson-gist-counting = Cerca del final, cuenta las minas que quedan en todo el tablero.
lesson-done = Hecha
lesson-progress = { $solved } de { $target }
lesson-leave = Abandonar
lesson-try = Pruébalo
lesson-ask = Abre una casilla segura, o marca una mina confirmada.
lesson-show = Muéstramelo
lesson-one-more = Otro más
lesson-next = Otra lección
lesson-won = Todas las casillas seguras están abiertas: has ganado. No hay más reglas; el resto son patrones.
lesson-mark = Haz clic derecho en una mina para marcarla.
lesson-open = Haz clic en una casilla con ✓.
lesson-bombs-left =
    { $bombs ->
        [one] queda { $bombs } mina
       *[other] quedan { $bombs } minas
    }
lesson-puzzles-gist = A tu nivel
lesson-sprint-gist = Tres minutos
lesson-course = El curso
lesson-drills = Un esprint de un solo patrón
lesson-reset = Borrar mi progreso
lesson-best = Mejor: { $best }
lesson-continue = Sigue: { $lesson }
lesson-mistakes-done = Ese era el último.
lesson-mistakes = Tus errores
lesson-ask-mixed = Abre una casilla segura, o di que no hay ninguna.
lesson-no-safe-cell = Ninguna es segura (g)
lesson-time-up = Se acabó el tiempo
lesson-sprint-again = Otro esprint
lesson-misses = Repasar los fallos
lesson-your-rating = Tu Elo: { $rating }
lesson-to-go = Faltan: { $count }
lesson-score = Puntos: { $score }
lesson-puzzle-was = Dificultad { $rating }
lesson-penalty = Eso cuesta { $seconds } s.
lesson-clicks-right = Correcto. Nadie lo despeja con menos clics.
lesson-clicks-ask =
    { $clicks ->
        [one] Abre todas las seguras con { $clicks } clic.
       *[other] Abre todas las seguras con { $clicks } clics; una bandera puede servir a varios acordes.
    }
lesson-sprint-first = Esa es tu marca a batir.
lesson-sprint-solved = Resueltos
lesson-sprint-each = Tiempo medio
lesson-sprint-score =
    { $count ->
        [one] Has resuelto { $count } problema.
       *[other] Has resuelto { $count } problemas.
    }
lesson-sprint-best = Tu mejor marca es { $best }.
lesson-sprint-record = Supera tu marca de { $best }.
lesson-finish = Terminar
lesson-right = Correcto.
lesson-finale = Has terminado el curso
lesson-learnt-one = Sabes leer un número: cuándo está completo y cuándo no le sobra sitio.
lesson-learnt-two = Sabes comparar dos números, y reconoces sus formas habituales.
lesson-learnt-deep = Sabes contar las últimas minas, y seguir una suposición hasta el final.
lesson-learnt-guess = Sabes adivinar bien, y cuándo un acorde ahorra clics.
lesson-puzzles = Problemas
lesson-play = Jugar una partida
lesson-ask-guess = No hay casilla segura. Haz la mejor apuesta.
lesson-ask-safe = Abre una casilla que sea segura.
lesson-guessing = Adivinar
lesson-reduced = Reducciones
lesson-corner = Esquinas
lesson-hole = Huecos
lesson-odds = Leer el riesgo
lesson-toss = Cara o cruz
lesson-beyond = Lo más seguro no siempre es mejor
lesson-clicks = Cuándo compensa un acorde
lesson-gist-one-one = Si una fila de casillas tapadas empieza con 1-1, la tercera es segura.
lesson-gist-one-two-one = Las minas están junto a los dos 1, y la casilla junto al 2 es segura.
lesson-gist-one-two-two-one = Las minas están junto a los dos 2, y las casillas junto a los 1 son seguras.
lesson-sprint-paused = El reloj está parado. Si sales, este sprint no cuenta.
lesson-all-bombs =
    { $count ->
        [one] Es mina { $cells }.
       *[other] Son minas { $cells }.
    }
lesson-all-safe =
    { $count ->
        [one] Es segura { $cells }.
       *[other] Son seguras { $cells }.
    }
lesson-ask-piece = Abre una casilla que sea segura. Las pálidas quedan fuera de este trozo.
lesson-beside-a-one = Un { $number } junto a un 1
lesson-best-guesses =
    { $count ->
        [one] La casilla con ? es la mejor apuesta.
       *[other] Las casillas con ? son las mejores apuestas.
    }
lesson-chord = Pulsa un número completo para abrir de una vez sus casillas seguras. Eso es un acorde.
lesson-chord-pays =
    { $cells ->
        [one] Abrir cuesta { $cells } clic; bandera y acorde, 2.
       *[other] Una a una son { $cells } clics; bandera y acorde, 2.
    }
lesson-clicks-more = Han sido { $taken } clics, y bastan { $fewest }. Pulsa «Muéstramelo» para ver cómo.
lesson-coloured-numbers =
    { $count ->
        [one] el número de color
       *[other] los números de color
    }
lesson-due =
    { $count ->
        [one] { $count } pendiente
       *[other] { $count } pendientes
    }
lesson-due-later =
    { $count ->
        [0] Aún ninguno
       *[other] { $count } por repasar
    }
lesson-easier = Más fácil
lesson-example = Ejemplo, { $slide } de { $slides }
lesson-figure-means = Las { $figures } son porcentajes: de 100 tableros como este, { $risk } tienen mina en la casilla resaltada.
lesson-first-click = Abre todas las casillas sin mina; si abres una mina, pierdes. Haz clic en la casilla con ✓.
lesson-from-blunder = En tu partida del { $day }, en { $time }, abriste aquí una mina.
lesson-from-guess = En tu partida del { $day }, en { $time }, adivinaste aquí.
lesson-from-left = En tu partida del { $day }, en { $time }, dejaste esto sin resolver.
lesson-from-slow = En tu partida del { $day }, en { $time }, esto te llevó { $seconds } s, al menos el triple de lo habitual.
lesson-gist-beyond = Una casilla cuyo número ya sabes no te dice nada. Lo mejor es entonces la menos arriesgada de las que sí dicen algo.
lesson-gist-clicks = Bandera y acorde son dos clics, así que compensan si abren tres casillas o más.
lesson-gist-corner = Un número en una esquina toca muchas casillas. Si su vecino fija sus minas en unas pocas, las demás son seguras.
lesson-gist-full = Un número está completo cuando toca todas sus minas. Sus demás casillas son seguras.
lesson-gist-hole = Un hueco es una casilla abierta en una pared. Si no necesita más minas que el número de detrás, solo pueden estar en sus dos lados.
lesson-gist-no-room = Si un número toca tantas casillas tapadas como minas necesita, todas son minas.
lesson-gist-odds = A veces ninguna casilla es segura. En una partida, la tecla o muestra el riesgo de cada una.
lesson-gist-one-two = Si un 1 y un 2 dan cada uno a tres casillas de una pared, la de más allá del 2 es mina y la del 1, segura.
lesson-gist-reduced = Resta a cada número sus banderas y aparece un patrón conocido: 2-3 con una bandera cada uno es 1-2.
lesson-gist-three-beside-one = Un 1 solo deja una mina en las casillas que comparte con un 3. El 3 debe tener otras dos fuera.
lesson-gist-three-shared = Un triángulo toca muchas casillas, así que dos 1 suelen compartir tres. Funciona igual que con dos.
lesson-gist-toss = A veces dos casillas comparten una mina, y ningún número dirá cuál la tiene. Adivina esa pareja cuanto antes.
lesson-gist-two-beside-one = Un 1 solo deja una mina en las casillas que comparte con un 2. La segunda del 2 debe estar fuera.
lesson-gist-two-ones = Si la mina de un 1 solo puede estar en casillas que también toca otro 1, ese otro está completo. Sus demás casillas son seguras.
lesson-gist-two-twos = Dos 2 funcionan como dos 1: si las minas de uno solo caben en casillas que también toca el otro, el otro está completo.
lesson-gist-what-if = Si nada más sirve, supón que una casilla junto a varios números es mina, o segura, y sigue hasta que falle uno.
lesson-go-on = Las casillas seguras ya están abiertas. Busca la siguiente.
lesson-guess-best = Tu casilla, la ?, tiene un riesgo del { $risk } % y gana el { $win } % de estas partidas. Ninguna gana más.
lesson-guess-fair = Tu casilla, la ?, tiene un riesgo del { $risk } %, y ninguna es claramente mejor.
lesson-guess-riskier = Tu casilla tiene un riesgo del { $risk } %, cuando bastaría un { $best } %.
lesson-guess-worse = Tu casilla tiene un riesgo del { $risk } % y gana el { $win } % de estas partidas; se puede ganar el { $best } %.
lesson-harder = Más difícil
lesson-in-all = Esto es todo lo que dan { $numbers }.
lesson-is-bomb = La casilla que elegiste es una mina.
lesson-is-no-bomb = La casilla que elegiste no es una mina.
lesson-is-unproved-bomb = Nada prueba que la casilla que elegiste sea una mina.
lesson-look-here = Aquí, mira { $numbers }.
lesson-lowest-figure = Ninguna de las { $figures } es 0: hay que adivinar. Elige una casilla con la menor, { $risk }, como la resaltada.
lesson-middle-chord = Pulsa con el botón central un número completo para abrir sus casillas seguras. Eso es un acorde.
lesson-move-of = Jugada { $step } de { $steps }
lesson-none-is-safe = Aquí ninguna casilla es segura.
lesson-not-made = No es seguro que esa jugada sea correcta, así que no se ha hecho.
lesson-proved-bomb = Es mina { $cells }. La prueba es más larga; Explicar la muestra.
lesson-proved-safe = Es segura { $cells }. La prueba es más larga; Explicar la muestra.
lesson-rating-easier = Tu Elo: { $rating }, más fácil
lesson-rating-harder = Tu Elo: { $rating }, más difícil
lesson-safe-cells =
    { $count ->
        [one] La casilla con ✓ es segura.
       *[other] Las casillas con ✓ son seguras.
    }
lesson-see-game = Ver partida
lesson-there-was-safe = Sí hay una casilla segura.
lesson-three-shared = Tres casillas en común
lesson-two-ones = Dos 1
lesson-two-twos = Dos 2
lesson-unproved = Nada prueba la casilla que elegiste: tiene un riesgo del { $risk } %.
lesson-unproved-in-piece = Nada en este trozo prueba la casilla que elegiste.
lesson-what-next = La velocidad llega con la práctica. Tras unas partidas, Estadísticas te dice qué mejorar.
lesson-wrong = No.
lesson-you-played = En la partida jugaste la casilla enmarcada.
lesson-touches = Un número cuenta las minas que lo tocan: { $cells } contará las que haya { $shared }.
lesson-looks-best = Por las { $figures }, la casilla resaltada parece la mejor, con un { $risk } %. ¿Lo es?
lesson-risks-and-wins = Así, la casilla resaltada, con un { $risk } % entre las { $figures }, gana el { $win } % de estas partidas.
lesson-would-count = Si { $cell } es segura, su número cuenta las minas { $shared } y las marcadas a su lado.
lesson-must-show = Estén como estén las minas, { $cell } muestra entonces { $number }. No te dice nada nuevo.
lesson-may-show = Según estén las minas, { $cell } muestra entre { $fewest } y { $most }. Su número te ayuda a seguir.
lesson-is-foretold = Su número se sabe de antemano, así que no dice nada.
lesson-corners-touch = Basta una esquina.
lesson-blank-then-mark = Marca una mina con el botón derecho. (Una casilla vacía no toca minas, y sus vecinas se abren solas.)
