coach-guess = Una apuesta
coach-risk = Riesgo
coach-lost-clicks =
    { $clicks ->
        [one] Perdió { $clicks } clic.
       *[other] Perdió { $clicks } clics.
    }
coach-pace = Ritmo
coach-heat = Cuanto más roja la casilla, más tardaste en pulsarla.
coach-tints = Los clics rojos sobraban a simple vista; los violetas, solo a posteriori.
coach-no-stalls = Nunca te atascaste.
coach-unproven = Las cifras se comparan con la mejor línea hallada, que quizá no sea la más corta.
coach-play-line = Ver la línea más corta
coach-import = Añadir a mis partidas
coach-line-open = Ahora: abre la casilla rodeada.
coach-line-chord = Ahora: acorde en el número rodeado.
coach-line-unmark = Ahora: quita la bandera rodeada.
coach-line-mark = Ahora: marca la casilla rodeada.
coach-line = La línea más corta
coach-moving = Movimiento
coach-wasted = Clics vanos
coach-hesitating = Dudas
coach-stalls-label = Atascos
coach-fewest-label = Mínimo
coach-in-sight = A la vista
coach-hindsight = A posteriori
coach-accuracy = Precisión
coach-too-large = La partida es demasiado grande para valorar cada clic.
coach-clean = Nada destaca: sin atascos, sin derroche y sin riesgos de más.
coach-look-ahead = Busca la siguiente jugada mientras haces esta.
coach-stall-full = Buena parte se fue en ver que un número estaba completo.
coach-stall-no-room = Buena parte se fue en números sin casillas de sobra.
coach-stall-inside = Buena parte se fue en un número dentro de otro.
coach-stall-overlap = Buena parte se fue en números solapados.
coach-stall-counting = Buena parte se fue en contar las últimas minas.
coach-stall-what-if = Buena parte se fue en razonamientos largos.
coach-lost-scatter = Diste con una mina buscando una apertura. Es el precio de empezar rápido.
coach-lost-slip = Un despiste perdió la partida: un solo número mostraba esa mina.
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
coach-idle-chords =
    { $count ->
        [one] Un acorde que no abrió nada te costó { $seconds } s.
       *[other] { $count } clics no hicieron nada y te costaron { $seconds } s: haz acordes solo donde el número tenga todas sus banderas.
    }
coach-idle-clicks =
    { $count ->
        [one] Un clic que no hizo nada te costó { $seconds } s.
       *[other] { $count } clics no hicieron nada y te costaron { $seconds } s: apunta antes de pulsar.
    }
coach-spare-marks =
    { $count ->
        [one] Tus banderas costaron { $count } clic más de lo que ahorraron: marca solo si sigue un acorde.
       *[other] Tus banderas costaron { $count } clics más de lo que ahorraron: marca solo si sigue un acorde.
    }
coach-spare-cells =
    { $count ->
        [one] Usaste { $count } clic más de lo necesario: prueba antes las casillas que parecen vacías, pues abren otras.
       *[other] Usaste { $count } clics más de lo necesario: prueba antes las casillas que parecen vacías, pues abren otras.
    }
coach-gambles =
    { $count ->
        [one] Una apuesta evitable tenía { $risk } posibilidades entre 100 de perder la partida.
       *[other] En conjunto, { $count } apuestas evitables tenían { $risk } posibilidades entre 100 de perder la partida.
    }
coach-travel = El puntero recorrió { $distance } casillas por cada 3BV: termina una zona antes de pasar a otra.
coach-stalls =
    { $count ->
        [one] Un atasco te costó { $seconds } s.
       *[other] { $count } atascos te costaron { $seconds } s.
    }
coach-lost-needless = Perdiste arriesgando un { $risk } % cuando otra casilla era segura.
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
coach-peers-pace = En una pequeña muestra de jugadores de torneo, los de { $speed } 3BV/s sobre todo pulsan más rápido: { $theirs } veces por segundo, y tú { $own }.
coach-peers-efficiency = En una pequeña muestra de jugadores de torneo, los de { $speed } 3BV/s sobre todo derrochan menos: su eficiencia es del { $theirs } %, y la tuya del { $own } %.
coach-risk-taken = Riesgo total
coach-usual-gap = Intervalo
coach-path = Recorrido
coach-correctness = Acierto
coach-throughput = Rendimiento
coach-stnb = STNB
coach-rqp = RQP
coach-estimate = Estimación
