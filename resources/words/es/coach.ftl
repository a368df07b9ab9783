coach-risk = Riesgo
coach-lost-clicks =
    { $clicks ->
        [one] Perdió { $clicks } clic.
       *[other] Perdió { $clicks } clics.
    }
coach-pace = Ritmo
coach-heat = Cuanto más roja la casilla, más tardaste en pulsarla.
coach-tints = Los clics rojos sobraban a simple vista; los violetas, solo a posteriori.
coach-unproven = Las cifras se comparan con la mejor línea hallada, que quizá no sea la más corta.
coach-play-line = Ver la línea más corta
coach-import = Añadir a mis partidas
coach-line-open = Ahora: abre la casilla resaltada.
coach-line-chord = Ahora: acorde en el número rodeado.
coach-line-unmark = Ahora: quita la bandera rodeada.
coach-line-mark = Ahora: marca la casilla resaltada.
coach-line = La línea más corta
coach-fewest-label = Mínimo
coach-in-sight = A la vista
coach-hindsight = A posteriori
coach-accuracy = Precisión
coach-too-large = La partida es demasiado grande para valorar cada clic.
coach-lost-scatter = Diste con una mina buscando una apertura. Es el precio de empezar rápido.
coach-lost-blunder = Perdiste en una mina que los números demostraban.
coach-lost-toss = Perdiste un cara o cruz. Nada podía salvarlo.
coach-waste-idle-chord = Un acorde que no abrió nada
coach-waste-idle-click = Un clic que no hizo nada
coach-waste-wrong-mark = Una bandera errónea o retirada
coach-waste-unused-mark = Una bandera que ningún acorde usó
coach-waste-undone = Una jugada deshecha
coach-waste-ready-chord = Una casilla, con un acorde listo
coach-waste-shore = Una casilla que abriría una apertura
coach-waste-early-cell = Una casilla que abriría un acorde
coach-waste-poor-chord = Bandera o acorde que ahorró poco
coach-lost-needless = Perdiste al arriesgar un { $risk } %. Las casillas seguras lo habrían resuelto.
coach-lost-poor = Había que adivinar, pero había algo mejor que tu riesgo del { $risk } %.
coach-lost-forced = Mala suerte: había que adivinar, y tu riesgo del { $risk } % era razonable.
coach-fewest =
    { $clicks ->
        [one] Se despeja en { $clicks } clic, y no en menos.
       *[other] Se despeja en { $clicks } clics, y no en menos.
    }
coach-fewest-unproven =
    { $clicks ->
        [one] La mejor línea hallada lleva { $clicks } clic. Quizá no sea la más corta.
       *[other] La mejor línea hallada lleva { $clicks } clics. Quizá no sea la más corta.
    }
coach-correctness = Acierto
coach-throughput = Rendimiento
coach-stnb = STNB
coach-rqp = RQP
coach-estimate = Estimación
coach-plain-name = Jugadas simples
coach-wandering-name = Saltos
coach-searching-name = Búsqueda
coach-pattern-name = Patrones
coach-deep-name = Pruebas largas
coach-guess-name = Adivinar
coach-idle-chord-name = Acordes vacíos
coach-idle-click-name = Clics vacíos
coach-unused-mark-name = Banderas sin uso
coach-correction-name = Correcciones
coach-rest-name = El resto
coach-gambles-name = Adivinar sin necesidad
coach-plain-means = Una jugada que un solo número muestra, cerca de la anterior.
coach-left-pattern-means = Irse a otra parte, aunque dos números muestran una casilla segura cerca.
coach-pattern-means = Una jugada que solo se ve con dos números.
coach-guess-means = Decidirse por una jugada que no es segura.
coach-idle-click-means = Un clic que no cambia nada.
coach-correction-means = Una bandera errónea, o algo que deshaces.
coach-rest-means = Un clic en una mina probada, un descanso largo o el tiempo tras la última jugada.
coach-slips-means = Perder por una mina que los números probaban.
coach-gambles-means = Perder adivinando algo que las casillas seguras habrían resuelto.
coach-plain-remedy = Lee un número por delante, para que la mano no espere a los ojos.
coach-wandering-remedy = Termina las casillas junto a tu última jugada antes de irte.
coach-searching-remedy = Sigue el borde de la zona abierta en un solo sentido, para saber adónde ir.
coach-left-pattern-remedy = Antes de irte, compara cada par de números que comparten casillas.
coach-pattern-remedy = Practica hasta ver la respuesta sin tener que calcularla.
coach-guess-remedy = En cuanto veas que hay que adivinar, hazlo enseguida.
coach-idle-click-remedy = Espera a que llegue el puntero, y pulsa una sola vez.
coach-correction-remedy = Pon bandera solo donde los números lo prueban.
coach-slips-remedy = Cuenta las minas de un número antes de abrir a su lado.
coach-gambles-remedy = Abre todas las casillas seguras antes de adivinar.
coach-habits = Hábitos
coach-all-habits = Mostrar los menores
coach-catching-up = Revisando tus partidas anteriores…
coach-too-few = Los hábitos solo se ven tras varias partidas. Llevas { $games } de { $fewest }.
coach-no-habit = Ningún hábito se distingue del azar. Partidas vistas: { $games }.
coach-mostly-one-one = Casi todo se pierde en el 1-1, donde a cada número le falta una mina.
coach-mostly-one-two = Casi todo se pierde en el 1-2, donde a un número le falta una mina y al otro dos.
coach-mostly-corner = Casi todo se pierde en las esquinas de la zona abierta.
coach-bar-own = Tú
coach-bar-peers = Más rápidos
coach-bar-no-stalls = Sin pausas
coach-better = Está mejorando.
coach-worse = Está empeorando.
coach-unchanged = No ha cambiado claramente en estas partidas.
coach-watch = Ejemplo { $number }
coach-slowest = Tu jugada más lenta llevó { $seconds } s, y la habitual { $usual } s.
coach-slowest-plain = Un solo número la mostraba.
coach-slowest-wandering = Te fuiste lejos, aunque había una casilla segura cerca.
coach-slowest-searching = Tuviste que buscar otro sitio.
coach-slowest-left-pattern = No viste un patrón cercano.
coach-slowest-pattern = Hacían falta dos números.
coach-slowest-deep = Exigía una prueba larga.
coach-slowest-guess = Fue a ciegas.
coach-avoidable-label = Evitables
coach-lost-early = Perdiste al arriesgar un { $risk } %. Había casillas seguras, pero no habrían resuelto esta.
coach-unshown = Los demás clics perdidos se deben al orden de toda la partida.
coach-fewest-without-marks = Sin banderas, el mínimo de clics es su 3BV: { $clicks }.
coach-how-often = veces
coach-in-all = total
coach-longest = máx.
coach-usual-move = Jugada usual
coach-avoidable = Adivinaste sin necesidad en { $times }: las casillas seguras lo habrían resuelto.
coach-against-own =
    { $games ->
        [one] Lo que más tiempo te costó en tu última partida.
       *[other] Lo que más tiempo te costó en tus últimas { $games } partidas.
    }
coach-against-peers =
    { $games ->
        [one] Tu última partida ({ $own } 3BV/s) frente a jugadores de torneo algo más rápidos ({ $speed }). Aquí pierdes tiempo; en otras cosas quizá lo recuperas.
       *[other] Tus últimas { $games } partidas ({ $own } 3BV/s) frente a jugadores de torneo algo más rápidos ({ $speed }). Aquí pierdes tiempo; en otras cosas quizá lo recuperas.
    }
coach-bar-plain = A ese ritmo
coach-cost-all = En eso gastas { $spent } s por partida.
coach-cost-own = En eso gastas { $spent } s por partida. Al ritmo de tus jugadas más fáciles serían { $due } s.
coach-cost-pace = En ellas gastas { $spent } s por partida; los más rápidos, { $due } s.
coach-cost-peers = En eso gastas { $spent } s por partida. Si lo hicieras como los más rápidos, serían { $due } s.
coach-cost-stalls = En ellas gastas { $spent } s por partida. Sin tus pausas largas serían { $due } s.
coach-cost-thrown = Eso acabó con { $games } de tus últimas { $all } y te costó { $spent } s por partida jugada.
coach-deep-means = Una jugada segura que se demuestra en varios pasos.
coach-idle-chord-means = Un acorde, es decir, un clic en un número abierto, que no abre nada.
coach-idle-chord-remedy = Pulsa un número solo cuando tenga todas sus banderas y le quede algo por abrir.
coach-left-pattern-name = Patrones omitidos
coach-loss = cuesta { $seconds } s por partida
coach-lost-slip = Perdiste por un error: un solo número mostraba esa mina.
coach-path = Ruta, en casillas
coach-risk-taken = Riesgo total
coach-searching-means = Ir a otro sitio cuando no hay jugada fácil a dos casillas o menos.
coach-slips-name = Errores
coach-unused-mark-means = Una bandera que no usas para un acorde, el clic en un número que abre a su alrededor.
coach-unused-mark-remedy = Cuando un número tenga sus banderas, púlsalo. Si no vas a hacerlo, no las pongas.
coach-wandering-means = Alejarse más de dos casillas aunque hay una jugada fácil cerca.
coach-lost-fair = Adivinaste cuando en esa zona se podía probar una casilla segura. En partida justa eso siempre es mina.
coach-lost-unprotected = Una partida justa no salva una casilla decidida antes de deshacer, ni una posición demasiado enredada.
