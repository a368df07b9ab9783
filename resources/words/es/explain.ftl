explain-mark-it = Marcarla
explain-unmark-it = Desmarcarla
explain-open-it = Abrirla
explain-close = Cerrar
explain-back = Atrás
explain-practise = Practicar
explain-more = Saber más
explain-next = Seguir
explain-done = Listo
explain-slide-number = { $slide } de { $slides }
explain-study-advice = Pulsa una casilla tapada para saber si es segura, y por qué. El botón derecho marca.
explain-study = Una posición para estudiar
explain-study-bombs = Quedan minas: { $left } de { $bombs }
explain-label-first-click = El primer clic
explain-label-too-long = Una prueba larga
explain-label-unknown = Aún no se sabe
explain-label-could-be-bomb = Podría ser mina
explain-label-could-be-safe = Podría ser segura
explain-label-guess = Una apuesta
explain-unproved-marks = (Una bandera sin demostrar cuenta como casilla tapada.)
explain-all-found = Ya están halladas todas las minas.
explain-too-many-on-board = Pero serían más minas de las que hay.
explain-cannot-be-bomb = Una mina ahí no es posible.
explain-cannot-be-safe = Esa casilla no puede ser segura.
explain-first-click = Las minas se colocan tras tu primer clic, y nunca debajo.
explain-best-start = Empezar cerca de una esquina gana algo más, pues los bordes dan más pistas.
explain-wrong-marks =
    { $marks ->
        [one] Esa bandera está mal.
       *[other] Esas banderas están mal.
    }
explain-no-room-more =
    { $bombs ->
        [one] Al { $number } le falta { $bombs } mina, y solo le queda { $bombs } casilla.
       *[other] Al { $number } le faltan { $bombs } minas, y solo le quedan { $bombs } casillas.
    }
explain-no-room =
    { $bombs ->
        [one] El { $number } necesita { $bombs } mina, y solo tiene { $bombs } casilla.
       *[other] El { $number } necesita { $bombs } minas, y solo tiene { $bombs } casillas.
    }
explain-each-full = Cada uno de los { $numbers } está completo: tiene todas sus minas.
explain-each-no-room = A cada uno de los { $numbers } le quedan tantas casillas como minas le faltan.
explain-must-be-shared =
    { $bombs ->
        [one] Esa mina debe estar { $shared }.
       *[other] Esas minas deben estar { $shared }.
    }
explain-shared-at-most =
    { $bombs ->
        [0] Así que no puede haber minas { $shared }.
        [one] Así que hay como mucho { $bombs } mina { $shared }.
       *[other] Así que hay como mucho { $bombs } minas { $shared }.
    }
explain-rest-is-shared =
    { $bombs ->
        [one] La última mina del { $number } debe estar { $shared }.
       *[other] Las últimas { $bombs } minas del { $number } deben estar { $shared }.
    }
explain-makes-full-so-safe =
    { $count ->
        [one] Eso completa el { $number }, así que { $cells } es segura.
       *[other] Eso completa el { $number }, así que { $cells } son seguras.
    }
explain-bombs-fill-board =
    { $bombs ->
        [one] En todo el tablero queda { $bombs } mina, y solo { $bombs } casilla.
       *[other] En todo el tablero quedan { $bombs } minas, y solo { $bombs } casillas.
    }
explain-suppose-bomb = Supón que { $cell } fuera una mina. ¿Qué pasaría?
explain-suppose-safe = Supón que { $cell } fuera segura. ¿Qué pasaría?
explain-only-room-for =
    { $room ->
        [0] Pero no cabría ninguna.
       *[other] Pero solo habría sitio para { $room }.
    }
explain-no-room-for-all =
    { $bombs ->
        [one] Pero entonces no cabría la última mina.
       *[other] Pero entonces no cabrían las { $bombs } minas que quedan.
    }
explain-would-be-safe = No habría mina en { $cells }.
explain-so-safe =
    { $count ->
        [one] Así que { $cells } es segura.
       *[other] Así que { $cells } son seguras.
    }
explain-would-be-bombs =
    { $count ->
        [one] Así que { $cells } sería una mina.
       *[other] Así que { $cells } serían minas.
    }
explain-so-bombs =
    { $count ->
        [one] Así que { $cells } es una mina.
       *[other] Así que { $cells } son minas.
    }
explain-zero = El { $number } no toca ninguna mina.
explain-full =
    { $bombs ->
        [one] El { $number } está completo: ya toca su mina.
       *[other] El { $number } está completo: ya toca sus { $bombs } minas.
    }
explain-needs-more =
    { $bombs ->
        [one] Al { $number } le falta { $bombs } mina.
       *[other] Al { $number } le faltan { $bombs } minas.
    }
explain-needs =
    { $bombs ->
        [one] El { $number } necesita { $bombs } mina.
       *[other] El { $number } necesita { $bombs } minas.
    }
explain-needs-all-beyond =
    { $bombs ->
        [one] El { $number } aún necesita { $bombs } mina, y no puede haber ninguna { $shared }.
       *[other] El { $number } aún necesita { $bombs } minas, y no puede haber ninguna { $shared }.
    }
explain-needs-more-beyond =
    { $bombs ->
        [one] Al { $number } le falta { $bombs } mina, y solo puede haber { $most } { $shared }.
       *[other] Al { $number } le faltan { $bombs } minas, y solo puede haber { $most } { $shared }.
    }
explain-needs-beyond =
    { $bombs ->
        [one] El { $number } necesita { $bombs } mina, y solo puede haber { $most } { $shared }.
       *[other] El { $number } necesita { $bombs } minas, y solo puede haber { $most } { $shared }.
    }
explain-two-numbers = { $first } y el { $second }
explain-number-at = { $number } en { $place }
explain-left = { $number } de la izquierda
explain-right = { $number } de la derecha
explain-upper = { $number } de arriba
explain-lower = { $number } de abajo
explain-middle = { $number } del medio
explain-numbers-at = números en { $places }
explain-lit-numbers = { $count } números de color
explain-cells-at =
    { $count ->
        [one] la casilla en { $places }
       *[other] las casillas en { $places }
    }
explain-ringed-cells =
    { $count ->
        [one] la casilla rodeada
       *[other] las casillas rodeadas
    }
explain-ticked-cells =
    { $count ->
        [one] la casilla con ✓
       *[other] las casillas con ✓
    }
explain-in-cells-at =
    { $count ->
        [one] en la casilla de { $places }
       *[other] en las casillas de { $places }
    }
explain-in-striped-cells =
    { $count ->
        [one] en la casilla rayada
       *[other] en las casillas rayadas
    }
explain-pattern-full = Número completo
explain-pattern-no-room = Sin sitio
explain-pattern-inside = Uno dentro de otro
explain-pattern-overlap = Solape
explain-pattern-counting = Contar las minas
explain-pattern-what-if = ¿Y si?
explain-reduced-nickname = { $pattern } ({ $digits } reducido)
explain-nickname = { $pattern } ({ $digits })
explain-fragment-advice = Las casillas pálidas quedan fuera del fragmento. Sin total no hay probabilidades, pero Pista halla lo seguro. Editar añade paredes o el total.
explain-no-total = Sin total
explain-no-total-advice = No se sabe el total de minas, así que no hay probabilidades. La pista halla lo cierto, y en Editar puedes poner el total.
explain-study-assumed = Quedan minas: { $left } de { $bombs } (supuesto)
