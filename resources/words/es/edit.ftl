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
        [one] La casilla rodeada puede estar mal leída. Compara con la imagen.
       *[other] Las { $count } casillas rodeadas pueden estar mal leídas. Compara con la imagen.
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
edit-fragment = Sin total no hay probabilidades, solo certezas. Indica las paredes o el total.
edit-no-first-click = Fija un primer clic para ver si hay que adivinar.
edit-needs-guess = Hay que adivinar.
edit-simple = Basta la lógica simple.
edit-pairs = Requiere lógica de pares, sin adivinar.
edit-deep = Requiere lógica profunda, sin adivinar.
edit-bbbv = Su 3BV es { $bbbv }.
edit-costs-rank = Si copias una partida en curso, deja de puntuar y no entra en los récords.
