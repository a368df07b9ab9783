option-heading-game = El juego:
option-heading-window = La ventana:
option-heading-batch = Sin ventana:
option-heading-toolkit = Tomadas del X Toolkit, e ignoradas:
option-hexagon = jugar con hexágonos
option-square = jugar con cuadrados
option-triangle = jugar con triángulos
option-1 = Fácil: 8x8 con 10 minas
option-2 = Medio: 16x16 con 40
option-3 = Difícil: 30x16 con 99
option-mode =
    easy, medium, difficult, beginner, intermediate,
    expert, hex-easy, hex-medium o hex-hard
option-width = columnas, de 2 a 1000
option-height = filas, de 2 a 1000
option-mines = minas, de 1 a una menos que las casillas
option-noguess = solo tableros que la lógica puede despejar
option-not-noguess = tableros normales
option-logic = sin azar y de un grado: simple, pairs o deep
option-seed = repartos repetibles (no puntúan)
option-board =
    jugar un tablero (no puntúa) o estudiar una
    posición: archivo, imagen, código o enlace
option-zero = qué significa 0 en un tablero escrito, o none
option-replay = revisar una repetición; last es la última partida
option-learn = abrir las lecciones
option-cheat = mostrar las minas (no puntúa)
option-player =
    el nombre para los récords; con -import,
    de quién son las partidas
option-theme = classic, light, dark o contrast
option-scale = de 0.5 a 8, en lugar de Xft.dpi / 96
option-display = el servidor X
option-geometry = tamaño y lugar
option-name = el nombre para los recursos y WM_CLASS
option-title = el título de la ventana
option-iconic = empezar minimizado
option-background = el fondo de todo
option-foreground = el texto fuera del tablero
option-font = la fuente de botones y cifras
option-reverse = un juego oscuro
option-not-rv = sin vídeo inverso
option-bordercolor = bordes de la ventana y sus botones
option-borderwidth = el borde de la ventana, en píxeles
option-xrm = un recurso, como 'grid.number2: red'
option-hiscore = mostrar los récords, de una rejilla o de todas
option-history = mostrar estadísticas, o con -json cada partida
option-review = mostrar cifras y momentos de repeticiones
option-convert = escribir una repetición en otro formato
option-output = con -convert: un archivo .xbomb o .evf
option-import =
    importar repeticiones, carpetas de ellas y los
    récords de xbomb 2.2b
option-resources = mostrar cada ajuste y su origen
option-analyse = riesgo en posiciones, 3BV de tableros; - es stdin
option-hint = con -analyse: añade una pista y su prueba
option-explain = con -analyse: añade los pasos a una casilla segura
option-deal = mostrar N tableros
option-autoplay = jugar N partidas siguiendo la pista
option-first = con -deal o -autoplay: el primer clic
option-json = mostrar JSON, un objeto por línea
option-help = mostrar esto
option-version = mostrar la versión
option-usage = Uso: xbomb [OPTION...] [FILE]
option-closing =
    Las opciones admiten dos guiones, y las de xbomb 2.2b, abreviaturas.
    También valen width=N height=N mines=N mode=MODE cheat=true de Minesweeper 3.
    En el juego, F1 enseña a jugar. Véase también: man xbomb
option-opening = el primer clic abre varias casillas (por defecto)
option-not-opening = el primer clic solo es seguro, como en torneos
option-clicks = con -analyse o -review, añade el mínimo de clics
option-train = abrir los problemas
option-puzzles = mostrar N problemas para la rejilla
option-rating = su dificultad: 800 es fácil, 2400 muy difícil
option-coach = mostrar tus hábitos y lo que te cuestan
option-fair = adivinar por fuerza es seguro; si no, es mina
