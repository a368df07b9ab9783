lesson-rules = Las reglas
lesson-gist-rules = Abre, marca y abre en torno a un número, en una partida breve.
lesson-gist-no-room = Un número sin casillas tapadas de sobra te muestra sus minas.
lesson-gist-full = Cuando un número tiene todas sus minas, sus demás casillas son seguras.
lesson-gist-inside = Busca un número cuyas casillas tapadas toquen todas a otro número.
lesson-gist-overlap = Las casillas comunes no tienen más minas de las que necesita el número menor.
lesson-gist-counting = Cerca del final, cuenta las minas que quedan en todo el tablero.
lesson-gist-what-if = Supón que una casilla es mina, o segura, y mira si falla algún número.
lesson-done = Hecha
lesson-progress = { $solved } de { $target }
lesson-leave = Salir
lesson-try = Pruébalo
lesson-ask = Abre una casilla segura, o marca una mina cierta.
lesson-show = Muéstramelo
lesson-one-more = Otro más
lesson-next = Otra lección
lesson-is-bomb = Esa casilla es una mina.
lesson-is-safe = Esa casilla es segura.
lesson-is-guess = Eso es adivinar.
lesson-won = Todas las casillas seguras están abiertas: has ganado. No hay más reglas; el resto son patrones.
lesson-first-click = Abre todas las casillas sin mina. Una casilla abierta muestra cuántas minas toca. Haz clic en la casilla con ✓.
lesson-chord = Pulsa el número con el botón central, o con ambos, para abrir su entorno.
lesson-mark = Haz clic derecho en una mina para marcarla.
lesson-open = Haz clic en una casilla con ✓.
lesson-example = { $lesson }: ejemplo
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
lesson-due =
    { $count ->
        [0] Ninguno hoy
        [one] { $count } pendiente
       *[other] { $count } pendientes
    }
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
lesson-clicks-more = Tus clics: { $taken }. El mínimo: { $fewest }. «Muéstramelo» los reproduce.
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
lesson-other-pattern = Es cierto, pero por otro motivo. Busca el patrón de esta lección.
lesson-there-was-safe = No: las casillas con ✓ son seguras.
lesson-right = Correcto.
lesson-right-last-step = Correcto. Este es el último paso.
lesson-none-was-safe = Aquí no hay casilla segura: esa arriesga un { $risk } %.
lesson-unproved = Nada demuestra esa casilla: arriesga un { $risk } %. Las casillas con ✓ son seguras.
lesson-finale = Has terminado el curso
lesson-learnt-one = Sabes leer un número: cuándo está completo y cuándo no le sobra sitio.
lesson-learnt-two = Sabes comparar dos números, y reconoces sus formas habituales.
lesson-learnt-deep = Sabes contar las últimas minas, y seguir una suposición hasta el final.
lesson-learnt-guess = Sabes adivinar bien, y cuándo un acorde ahorra clics.
lesson-what-next = La velocidad llega con la práctica. Tras cada partida, su revisión dice qué mejorar.
lesson-puzzles = Problemas
lesson-play = Jugar una partida
lesson-ask-guess = No hay casilla segura. Haz la mejor apuesta.
lesson-ask-safe = Abre una casilla que sea segura.
lesson-guessing = Adivinar
lesson-reduced = Reducciones
lesson-corner = Esquinas
lesson-hole = Huecos
lesson-triangle = Triángulos
lesson-odds = Leer el riesgo
lesson-toss = Cara o cruz
lesson-beyond = Lo más seguro no siempre es mejor
lesson-last-bombs = Contar al final
lesson-clicks = Cuándo compensa un acorde
lesson-gist-one-one = Si una fila de casillas tapadas empieza con 1-1, la tercera es segura.
lesson-gist-one-two = En una fila de casillas tapadas, la que sigue al 2 es mina, y la que sigue al 1 es segura.
lesson-gist-one-two-one = Las minas están junto a los dos 1, y la casilla junto al 2 es segura.
lesson-gist-one-two-two-one = Las minas están junto a los dos 2, y las casillas junto a los 1 son seguras.
lesson-gist-reduced = Resta mentalmente las banderas a cada número, y aparece un patrón conocido.
lesson-gist-corner = Un número en una esquina toca muchas casillas, así que su vecino puede resolver varias a la vez.
lesson-gist-hole = Un número en un hueco comparte las casillas de ambos lados con el de detrás. Eso resuelve el resto.
lesson-gist-triangle = Dos números pueden compartir tres casillas. Funciona igual que con dos.
lesson-gist-equal = Ambos necesitan lo mismo. Si todas las casillas de uno tocan al otro, las demás del otro son seguras.
lesson-gist-unequal = Las casillas comunes solo tienen lo que necesita el menor, así que el mayor debe hallar el resto en otro sitio.
lesson-gist-odds = Aunque ninguna casilla sea segura, unas lo son mucho más que otras.
lesson-gist-toss = Si ningún número podrá distinguir dos casillas, adivina ahí ya: el riesgo no se irá, y el nuevo número puede ayudar.
lesson-gist-beyond = Una buena apuesta también te dice lo bastante para evitar la siguiente.
lesson-gist-last-bombs = Si los números necesitan casi todas las minas que quedan, lo más seguro es una casilla lejos de ellos.
lesson-gist-clicks = Una bandera y un acorde son dos clics. Compensan si abren tres casillas, o si la bandera vuelve a servir.
lesson-motif = { $low }-{ $high }, con { $shared } en común
lesson-guess-best = Esta apuesta arriesga un { $risk } % y gana el { $win } % de estas partidas. Ninguna gana más.
lesson-guess-worse = Esa apuesta gana el { $win } % de estas partidas, y una con interrogación, el { $best } %.
lesson-guess-fair = Esta apuesta arriesga un { $risk } %, y ninguna es claramente mejor.
lesson-guess-riskier = Esa apuesta arriesga un { $risk } %, y una con interrogación, solo un { $best } %.
lesson-sprint-paused = El reloj está parado. Si sales, este sprint no cuenta.
