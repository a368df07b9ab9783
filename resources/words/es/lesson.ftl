lesson-rules = Las reglas
lesson-gist-rules = Abre, marca y abre en torno a un número, en una partida breve.
lesson-gist-counting = Cerca del final, cuenta las minas que quedan en todo el tablero.
lesson-done = Hecha
lesson-progress = { $solved } de { $target }
lesson-leave = Salir
lesson-try = Pruébalo
lesson-ask = Abre una casilla segura, o marca una mina cierta.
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
lesson-your-rating = Tu puntuación: { $rating }
lesson-to-go = Faltan: { $count }
lesson-score = Puntos: { $score }
lesson-puzzle-was = Nivel { $rating }
lesson-penalty = Eso cuesta { $seconds } s.
lesson-clicks-right = Correcto. Nadie lo despeja con menos clics.
lesson-clicks-ask =
    { $clicks ->
        [one] Despeja el resto en { $clicks } clic.
       *[other] Despeja el resto en { $clicks } clics.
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
