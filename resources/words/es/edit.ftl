edit-which = ¿Qué tablero es?
edit-which-why = El texto admite varias lecturas. Elige el tablero que querías.
edit-title = Editar
edit-as-text = Texto
edit-as-link = Enlace
edit-copy = Copiar
edit-position = Posición
edit-position-purpose = Lo que ves, para preguntar por ello.
edit-layout-purpose = El tablero entero, para que otra persona lo juegue.
edit-layout-secret = Las minas también se pueden copiar, al acabar la partida.
edit-notations = Un código es una palabra que xbomb lee. Un enlace abre un solucionador en la web, y xbomb también lo lee.
edit-no-link = Ninguna página web puede abrirlo, así que no hay enlace. Envía su código.
edit-confirm-closing = Al cerrar pierdes los cambios. Repite para cerrar.
edit-doubts =
    { $count ->
        [one] Falta revisar un tipo de casilla, señalado con ?.
       *[other] Falta revisar { $count } tipos de casilla, señalados con ?.
    }
edit-bomb = Mina
edit-left = Izq.
edit-top = Arriba
edit-right = Der.
edit-bottom = Abajo
edit-walls = Paredes, donde acaba el tablero
edit-layout-keys = Un clic pone o quita una mina. El botón derecho fija el primer clic.
edit-position-keys = Elige uno y pulsa casillas. O señala una y escribe: una cifra, f para bandera, Espacio para tapar.
edit-study = Estudiar
edit-clear = Borrar
edit-fragment = Sin total, solo lo cierto lleva cifra: 0 es segura y 100 mina. Las casillas pálidas quedan fuera de este trozo.
edit-no-first-click = Fija un primer clic para ver si hay que adivinar.
edit-needs-guess = Hay que adivinar.
edit-simple = Basta la lógica simple.
edit-pairs = Requiere lógica de pares, sin adivinar.
edit-deep = Requiere lógica profunda, sin adivinar.
edit-bbbv = Su 3BV es { $bbbv }.
edit-costs-rank = Si copias una partida en curso, deja de puntuar y no entra en los récords.
edit-heading = Preparar un tablero
edit-heading-picture = Leído de una imagen
edit-picture-keys = Cada tipo de casilla y cómo se leyó. Pulsa uno para corregir todas las de ese tipo. Si el marco no encaja, arrastra sus bordes.
edit-teach = ¿Qué muestran las casillas rodeadas? Escribe una cifra, f para bandera o Espacio para tapada.
edit-teach-doubt = Las casillas rodeadas son dudosas. Escribe lo que muestran: una cifra, f para bandera o Espacio para tapada.
edit-is-right = Está bien
edit-doubtful-edges = Puede que el marco no coincida con el tablero. Si es así, arrastra sus bordes en la imagen.
edit-total-counted = Según la imagen: { $left } por marcar y { $marks } con bandera.
edit-total-assumed = No se halló el contador. Es el total habitual en este tamaño.
edit-total-unknown = No se sabe. Si el marco abarca todo el tablero, escribe el total.
edit-single-cells = Para casillas sueltas, elige aquí y púlsalas:
edit-they-show = O pulsa lo que muestran:
