print-no-hint = Pista: esta posición es demasiado enredada para calcularla.
print-only-bombs = Pista: solo quedan minas.
print-layout-no-guess = { $board }: 3BV { $bbbv }, no hay que adivinar
print-layout-guess = { $board }: 3BV { $bbbv }, hay que adivinar
print-layout = { $board }: 3BV { $bbbv }
print-odds = { $board }: la probabilidad de mina, con las casillas abiertas entre corchetes
print-hint = Pista: abre { $cell }.
print-many-ringed = Rodeados: { $cells } y { $rest } más
print-ringed = Rodeados: { $cells }
print-autoplay-progress = { $played } de { $all } jugadas, { $won } ganadas
print-autoplay = { $game }: { $won } ganadas de { $all }, { $rate } % (intervalo del 95 %: de { $low } % a { $high } %)
print-no-games = Aún no hay partidas. Cada una se guarda al terminar o ser sustituida.
print-games = Partidas
print-win-rate = Victorias
print-best = Mejor tiempo
print-median = Mediana
print-streak = Racha
print-lost-by = Derrotas por
print-costs-most = Lo más caro
print-results = { $all }: ganadas { $won }, perdidas { $lost }, abandonadas { $abandoned }
print-streaks = ahora { $now }, la mejor { $best }
print-result = Resultado
print-note = Nota
print-sound-moves =
    { $moves ->
        [one] { $percent } % de { $moves } jugada
       *[other] { $percent } % de { $moves } jugadas
    }
print-moves =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
print-moment = { $kind } en { $cell }.
print-see = Mira { $cell }.
print-no-old-scores = 0 récords importados: no hay ninguno en { $folders }.
print-imported =
    { $scores ->
        [one] { $scores } récord importado.
       *[other] { $scores } récords importados.
    }
print-imported-some =
    { $scores ->
        [one] { $scores } récord importado; ya presentes o fuera de los diez mejores: { $rest }.
       *[other] { $scores } récords importados; ya presentes o fuera de los diez mejores: { $rest }.
    }
print-too-long = Hay una casilla segura, pero su prueba es demasiado larga.
print-none-safe = No hay casilla segura.
print-restarts = Reinicios
print-luck = Suerte
print-zini = El ZiNi es { $zini }.
print-advice = Consejo
print-importing =
    { $games ->
        [one] Importando: { $games } partida hasta ahora.
       *[other] Importando: { $games } partidas hasta ahora.
    }
print-puzzle-answer = Nivel { $rating }. Respuestas correctas: { $cells }
print-fragment = { $board }: un fragmento. Sin total no hay probabilidades, pero 0% y 100% valen haya lo que haya fuera. Si es el tablero entero, indica su total con -mines.
print-no-name = (sin nombre)
print-more-players = Para incluir otro nombre, repite -player.
print-no-total = { $board }: sin total no hay probabilidades, pero el 0 % y el 100 % valen. Indícalo con -mines.
