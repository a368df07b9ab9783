menu-key-shift-insert = Mayús+Insert
menu-key-space = Espacio
menu-key-arrows = Flechas
menu-key-page-up = RePág
menu-key-page-down = AvPág
menu-key-enter = Intro
menu-key-escape = Escape
menu-key-tab = Tab
menu-key-home = Inicio
menu-key-end = Fin
menu-custom = A medida…
menu-why = ¿Por qué?
menu-odds = Riesgo
menu-retry = Repetir este tablero
menu-review = Revisar la última partida
menu-statistics = Estadísticas…
menu-paste = Pegar tablero
menu-settings = Ajustes…
menu-help = Cómo jugar
menu-no-guess = Sin azar
menu-simple = Lógica simple
menu-pairs = Lógica de pares
menu-deep = Lógica profunda
menu-resume = Reanudar…
menu-simple-detail = basta un número cada vez
menu-pairs-detail = hacen falta dos números a la vez
menu-deep-detail = hacen falta más de dos
menu-key-control = Ctrl+{ $key }
menu-level-size =
    { $bombs ->
        [one] { $width }x{ $height }, { $bombs } mina
       *[other] { $width }x{ $height }, { $bombs } minas
    }
menu-size-heading = Tamaño y número de minas
menu-deal-heading = Cómo se reparten las minas
menu-open = Abrir o importar…
menu-ordinary = Normal
menu-safe-start = Inicio de torneo
menu-ordinary-detail = el primer clic abre una zona
menu-safe-start-detail = el primer clic solo es seguro
menu-no-guess-detail = nunca hay que adivinar
menu-share = Copiar…
menu-edit = Montar un tablero…
menu-fair = Justa
menu-fair-detail = solo es seguro adivinar por necesidad
menu-boards = Partidas y tableros…
