explain-mark-it = Marcarla
explain-unmark-it = Desmarcarla
explain-open-it = Abrirla
explain-close = Cerrar
explain-back = Anterior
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
explain-number-at = { $number } en { $place }
explain-numbers-at = números en { $places }
explain-lit-numbers = { $count } números de color
explain-cells-at =
    { $count ->
        [one] la casilla en { $places }
       *[other] las casillas en { $places }
    }
explain-ringed-cells =
    { $count ->
        [one] la casilla resaltada
       *[other] las casillas resaltadas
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
explain-allows-only =
    { $bombs ->
        [0] El { $first } no admite minas { $shared }, así que el { $second } necesita { $cells }.
        [one] El { $first } solo admite { $bombs } mina { $shared }, así que el { $second } necesita también { $cells }.
       *[other] El { $first } solo admite { $bombs } minas { $shared }, así que el { $second } necesita también { $cells }.
    }
explain-crossed-cells =
    { $count ->
        [one] la casilla tachada
       *[other] las casillas tachadas
    }
explain-example-bomb = Así encaja con los números de alrededor: una mina en { $cell } y { $example }.
explain-example-safe = Así encaja con los números de alrededor: { $cell } es segura, con { $example }.
explain-figures = cifras
explain-groups-share = Una mina { $shared } contaría dos veces, así que pueden ser menos.
explain-label-if-bomb = Si ? es una mina
explain-label-if-safe = Si ? es segura
explain-label-risk = De dónde sale el riesgo
explain-lone-example-bomb = Una mina en { $cell } encaja con los números de alrededor.
explain-lone-example-safe = Que { $cell } sea segura encaja con los números de alrededor.
explain-makes-full = Así queda completo.
explain-only-room-beside = Pero { $shared } caben como mucho { $most }, y en sus otras casillas { $rest }: no bastan.
explain-pale-bombs =
    { $count ->
        [one] la mina pálida
       *[other] las minas pálidas
    }
explain-progress = En el { $percent } % de estas partidas, { $cell } es segura y su número te da otra casilla segura.
explain-puts-in-shared =
    { $bombs ->
        [one] El { $number } debe tener su última mina { $shared }.
       *[other] El { $number } debe tener sus últimas { $bombs } minas { $shared }.
    }
explain-safer-but-worse = El riesgo es menor { $shared }: { $risk } %. Pero su número te ayudaría menos que el de { $cell }.
explain-shared-evenly = Sus { $cells } casillas son igual de probables, así que el riesgo de cada una es { $bombs } de { $cells }. Las { $figures } lo dan en porcentaje.
explain-shared-unevenly = Pero sus casillas no son igual de probables, porque otros números también las tocan. Las { $figures } son sus riesgos en porcentaje.
explain-step-cells =
    { $count ->
        [one] la casilla del paso { $step }
       *[other] las casillas del paso { $step }
    }
explain-sum-at-most = De las { $left } que quedan, como mucho { $sum } están en las casillas de color o { $shared }.
explain-sum-exactly = Las casillas de color tienen { $sum } de las { $left } del tablero.
explain-sum-is-all = Las casillas de color tienen { $sum }: todas las minas que quedan. No sobra ninguna para las demás.
explain-sum-leaves =
    { $bombs ->
        [one] Así que { $bombs } mina está en otra parte, y solo hay { $bombs } casilla más.
       *[other] Así que { $bombs } minas están en otra parte, y solo hay { $bombs } casillas más.
    }
explain-sum-needs-sharing = La suma { $sum } pasa en { $extra } de las { $left } del tablero.
explain-sum-so-far = Hasta ahora suman { $sum }, de las { $left } del tablero.
explain-sum-takes-the-rest = Contando cada mina una vez, los { $groups } tienen { $sum } − { $twice } = { $left }: todas las que quedan. No sobra ninguna para otras casillas.
explain-sum-too-high = Pero los números necesitarían { $sum }, y solo quedan { $left }.
explain-sum-too-low = Pero las casillas de color solo tendrían { $sum }, y en las demás no cabría el resto de las { $left } que quedan.
explain-suppose-also-bomb = Supón además que { $cells } fuera una mina.
explain-suppose-also-safe = Supón además que { $cells } fuera segura.
explain-ticked-and-crossed-cells = las casillas con ✓ y las tachadas
explain-too-long-bomb = Seguro que { $cells } es una mina, pero la prueba es demasiado larga.
explain-too-long-safe = Aquí { $cells } es segura, pero la prueba es demasiado larga.
explain-too-many-bombs =
    { $bombs ->
        [one] Pero entonces este { $number } tocaría una mina: { $cells }.
       *[other] Pero entonces este { $number } tocaría { $bombs } minas: { $cells }. Son demasiadas.
    }
explain-twin = Ningún número podrá distinguir una mina en { $cell } de una { $shared }.
explain-undecided = La casilla { $cell } puede ser mina o no. Sin el total de minas no hay probabilidad.
explain-unknown = La casilla { $cell } puede ser mina o no. Su riesgo es del { $risk } %.
explain-untouched =
    { $count ->
        [one] Solo las otras { $about } quedan para { $cell }, que ningún número toca: { $risk } %.
       *[other] Las otras { $about } están en { $cell } o { $shared }, lejos de los números: { $about } / { $count } = { $risk } %.
    }
explain-ways = Las minas pueden estar en { $cell } y { $shared } de { $all } formas. En { $some } de ellas, { $cell } es mina.
explain-ways-equal = Todas son igual de probables, así que es un { $risk } %.
explain-wins = Si abres { $cell } y luego juegas perfecto, ganas el { $percent } % de estas partidas.
explain-would-make-full = Eso completaría el { $number }, y no habría mina en { $cells }.
explain-numbers-use = Minas que quedan: { $left }. De media, los números usan { $used }.
explain-ways-share = Contando con eso, { $cell } es mina en un { $risk } %.
explain-also-touch =
    { $bombs ->
        [one] Esa mina { $shared } también toca el { $number }.
       *[other] Esas { $bombs } minas { $shared } también tocan el { $number }.
    }
explain-makes-full-with-supposed = Junto con { $cell }, queda completo.
explain-makes-full-with-found =
    { $bombs ->
        [one] Ya toca otra mina, así que queda completo.
       *[other] Ya toca otras { $bombs } minas, así que queda completo.
    }
explain-full-with-supposed =
    { $bombs ->
        [one] El { $number } estaría completo: { $cell } es su mina.
       *[other] El { $number } estaría completo: con { $cell }, toca { $bombs } minas.
    }
explain-sum-of-apart = No comparten casillas, así que juntos necesitan { $sum }.
explain-sum-touches = El { $number } toca todas esas casillas, así que tiene { $sum } minas { $shared }.
explain-shared-at-most-sum = Así que { $shared } caben como mucho { $sum } minas.
explain-rest-of-sum =
    { $bombs ->
        [one] El { $pair } tienen su última mina { $shared }.
       *[other] El { $pair } tienen sus últimas { $bombs } minas { $shared }.
    }
explain-makes-groups-full = Es todo lo que necesitan el { $pair }, así que quedan completos.
explain-only-room-for-sum = Pero el { $pair } necesitan { $sum }, y solo tendrían sitio para { $room }.
explain-bombs-left =
    { $left ->
        [one] En todo el tablero queda { $left } mina. ¿Dónde puede estar?
       *[other] En todo el tablero quedan { $left } minas. ¿Dónde pueden estar?
    }
explain-supposed-left = Minas que quedan en el tablero: { $before }. Lo supuesto gasta { $supposed }, y eso deja { $left }.
explain-must-count-twice =
    { $bombs ->
        [one] Una mina se contó dos veces. Eso solo pasa donde se solapan los colores: en { $bombs } casilla.
       *[other] { $bombs } minas se contaron dos veces. Eso solo pasa donde se solapan los colores: en { $bombs } casillas.
    }
explain-must-all-share = Las minas donde se solapan los colores cuentan varias veces, y hace falta una en cada casilla así.
explain-label-step = { $supposition }: paso { $step }
explain-more-guesses = Puede que después haya que adivinar más.
explain-ways-differ = Pero no son igual de probables, porque unas gastan más minas que otras.
explain-kind-uses =
    { $bombs ->
        [one] Formas con una sola mina: { $ways }.
       *[other] Formas con { $bombs } minas: { $ways }.
    }
explain-kind-example =
    { $ways ->
        [one] Se ve en el tablero: { $example }.
       *[other] Una se ve en el tablero: { $example }.
    }
explain-kind-rarest = Una forma así es la más rara, pues deja menos opciones al resto del tablero. Que cuente 1.
explain-kind-times = Una forma así multiplica por { $times } las opciones del resto del tablero, así que cuenta { $times }.
explain-ways-add-up = Todas las formas juntas cuentan { $all }. Las que tienen mina en { $cell }, { $some }: un { $risk } %.
explain-sum-has-the-rest = Toda casilla dudosa toca los { $groups }, así que ahí están las minas que quedan: { $bombs }. ¿Puede haber una { $shared }?
explain-rest-outside =
    { $bombs ->
        [one] Queda { $bombs } mina que no cabe { $shared }, y el { $pair } solo tienen { $bombs } casilla más.
       *[other] Quedan { $bombs } minas que no caben { $shared }, y el { $pair } solo tienen { $bombs } casillas más.
    }
explain-would-be-full =
    { $bombs ->
        [one] El { $number } estaría completo: tocaría su mina.
       *[other] El { $number } estaría completo: tocaría sus { $bombs } minas.
    }
explain-guess-it-first = Así que aquí tendrás que adivinar, abras lo que abras. Hazlo pronto: si pierdes, no habrás gastado tiempo.
explain-two-numbers = { $first } y el { $second }
explain-sum-is-more = Suman { $sum }, frente a las { $left } que quedan.
explain-makes-full-with-both = Contando { $cell }, ya toca otras { $bombs }, así que queda completo.
explain-layouts =
    { $bombs ->
        [one] La última mina puede estar en { $cell } o { $shared } de { $all } formas.
       *[other] Las { $bombs } minas que quedan pueden estar en { $cell } y { $shared } de { $all } formas válidas.
    }
explain-one-layout =
    { $some ->
        [one] Esta es esa forma: una mina en { $cell }, y { $example }.
       *[other] Esta es una de esas { $some } formas: una mina en { $cell }, y { $example }.
    }
explain-kind-is-safe = En ella, { $cell } es segura.
explain-kind-is-bomb = En ella, { $cell } es mina.
explain-kind-with-bomb =
    { $some ->
        [0] En ninguna es { $cell } mina.
        [one] En una, { $cell } es mina.
       *[other] En { $some } de ellas, { $cell } es mina.
    }
explain-sharing-fills-early = Prueba con { $example }. Contaría para varios números, así que para sus { $sum } bastarían { $bombs } de verdad. Sobraría una mina sin sitio.
explain-needs-more-with-supposed =
    { $bombs ->
        [one] Con { $cell }, al { $number } le falta { $bombs } mina.
       *[other] Con { $cell }, al { $number } le faltan { $bombs } minas.
    }
explain-needless-guess = En esta zona se puede probar que { $cells } es segura, y { $cell } no. Así que { $cell } es una apuesta innecesaria, que en partida justa es mina.
explain-sum-exceeds-shared = El { $pair } necesitan { $sum }; de esas, { $shared } caben como mucho { $most }.
explain-shared-sum-too-high = Aun con todas las que caben { $shared }, los { $groups } necesitarían { $sum } − { $again } = { $fewest }. Pero solo quedan { $left }.
explain-other-wins = Empezando ahí, ni jugando perfecto ganas más del { $percent } % de estas partidas.
explain-stays-as-dealt = La posición es demasiado enredada para la regla justa, y { $cell } queda como se repartió.
explain-none-is-shared = Ninguna casilla que compartan dos de los { $groups } puede tener mina.
explain-bomb-at = la mina en { $places }
explain-would-need-more = Este { $number } toca { $found } de sus minas, y le faltan { $bombs }.
explain-undone-bomb = Lo que abriste antes de deshacer hace mina a { $cell }, y la regla justa no puede cambiarlo.
explain-undone-safe = Lo que abriste antes de deshacer hace segura a { $cell }, y la regla justa no puede cambiarlo.
explain-label-exception = Una excepción a la regla justa
explain-area =
    { $count ->
        [one] La zona de { $cell } es todo lo tapado, salvo la casilla atenuada, a la que nada la une.
       *[other] La zona de { $cell } es todo lo tapado, salvo las casillas atenuadas, a las que nada la une.
    }
explain-area-walls = Las minas probadas cuentan como paredes.
explain-forced-guess = En esta zona no se puede probar ninguna casilla segura. Así que { $cell } es una apuesta forzada, que en partida justa es segura.
explain-area-whole = Solo hay una zona: sus casillas tapadas están unidas, por contacto o por un número.
