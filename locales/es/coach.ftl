## Pistas. $advice, $other, $played y $better son hint-play o hint-pass, en infinitivo.

hint-play = echar { $play }
hint-pass = pasar
hint-places = { $number } { $whole ->
   *[other] puestos
}
hint-move = Pista para { $name }: { $advice }.
hint-as-good = Más o menos igual de bien: { $moves }.
hint-worse = Peor: { $other }, { $cost } más abajo de media.
hint-first-less = Peor: { $other }, que da menos veces el primer puesto.
hint-gift = Pista para { $name }: dar { $cards }.
hint-gift-forced = No hay elección.
hint-gift-weakest = No hay nada más flojo en la mano, y las cartas flojas son las que más cuesta soltar.
hint-gift-spare = El resto de la mano sirve más: las cartas fuertes ganan bazas, y una pareja se va de una vez.

## Por qué es buena una jugada. $two es «un 2», o «un 3» durante una revolución.

reason-cannot-play = Con esta mano no se puede echar nada aquí.
reason-only-move = Es la única jugada que permiten las reglas.
reason-goes-out = Así { $name } se queda sin cartas y termina.
reason-then-out = Nadie puede echar nada encima. Luego { $name } sale con { $last } y se queda sin cartas.
reason-avoids-last-two = { $left ->
    [0] { CAPITAL($other) } sería terminar con { $two }, y eso manda al final de la clasificación.
    [1] { CAPITAL($other) } solo dejaría { $two } para terminar, y terminar con { $two } manda al final de la clasificación.
   *[other] { CAPITAL($other) } solo dejaría { $twos } para terminar, y terminar con { $two } manda al final de la clasificación.
}
reason-sheds-two = Quedan pocas cartas, y terminar con { $card } manda al final de la clasificación. Con esto se acaba el peligro.
reason-closes = Eso cierra la baza en el acto, y { $name } sale en la siguiente.
reason-unbeatable = Con las cartas que quedan, nadie en esta baza puede echar nada encima. { $name } saldrá en la siguiente.
reason-shuts-out = A { $rival } solo le { $left ->
    [one] queda una carta
   *[other] quedan { $left } cartas
}, y no puede echar nada encima.
reason-hampers = A { $rival } solo le { $left ->
    [one] queda una carta
   *[other] quedan { $left } cartas
}, así que conviene ponérselo difícil: hay menos cartas que respondan a esto.
reason-saves-best = Así queda el valor más fuerte de la mano para más tarde, cuando quizá haga más falta.
reason-skips = Es el mismo valor, así que a { $rival } le saltan el turno.
reason-binds = Es el mismo valor, así que { $rival } también tiene que echar { $set }, o pierde el turno.
reason-sheds-weakest = { $count ->
    [one] Es la carta más floja
   *[other] Son las cartas más flojas
} de la mano, y las flojas son las que más cuesta soltar.
reason-keeps-set = Así no hay que separar { $set }: esas cartas podrán irse de una vez.
reason-saves-wilds = Así queda un comodín para más tarde, cuando ese 2 pueda hacer del valor que falte.
reason-saves-strong = Así queda { $card } para más tarde: una carta fuerte puede ganar una baza que importe más.
reason-cheapest = Es el valor más flojo de la mano que sirve, así que las cartas más fuertes quedan para luego.
reason-sheds-lone = Es { $card } sin otra carta igual en la mano, así que no se rompe ninguna pareja.
reason-sheds-set = Así se van { $count } cartas de una vez, y no queda ninguna suelta de ese valor.
reason-trials = No hay una razón sencilla: simplemente salió bien al probar muchas veces el resto de la partida.

## Por qué no hay pista

hint-over = la partida ha terminado, así que no hay jugada que aconsejar
hint-over-fix = «president review» muestra las jugadas que podían haber sido mejores.
hint-broken = una falta detiene esta partida, así que no hay jugada que aconsejar
hint-broken-fix = «president check» muestra qué hay que corregir.
hint-nobody = el archivo no dice a quién le toca
hint-nobody-fix = Apunta antes la siguiente jugada. En la primera partida, «youngest» en el archivo puede decir quién sale.
hint-no-hand = le toca a { $name }, pero el archivo no muestra su mano
hint-no-hand-fix = Añade las cartas que tiene ahora, así: { $example }
hint-wrong-size = a { $name } le { $left ->
    [one] queda una carta
   *[other] quedan { $left } cartas
}, no { $told }
hint-too-many = { $name } no puede tener { $told } cartas, porque recibió { $most } como mucho
hint-wrong-size-fix = Indica toda la mano tal como está ahora, sin las cartas ya jugadas.

## Repasos

review-nothing = No hay ninguna jugada que repasar: hace falta una mano conocida, y poder elegir.
review-weighed = { $count ->
    [one] Se ha repasado una jugada
   *[other] Se han repasado { $count } jugadas
}, según lo que se podía saber en ese momento.
review-found = { $count ->
    [0] No se ha visto ningún error claro.
    [one] En una había algo claramente mejor.
   *[other] En { $count } había algo claramente mejor.
}
review-shown = { $count ->
    [one] Esta es la que más costó
   *[other] Estas son las { $count } que más costaron
}.
review-move = Partida { $round }, línea { $line }: { $name } pierde unos { $cost }
review-facing = { $name } tenía { $cards } y le tocaba echar sobre { $top }.
review-leading = { $name } tenía { $cards } y le tocaba salir.
review-demand = Se exigía { $wanted }.
review-reversed = Había revolución.
review-counts = Cartas que quedaban: { $counts }.
review-played = { $name } decidió { $played }.
review-better = Era mejor { $better }.
review-rounds = { $count ->
    [one] la partida
   *[other] las partidas
} { $numbers }
review-unknown = Sin repasar: { $name } en { $rounds }, porque el archivo no revela toda su mano.
review-cut-short = Sin repasar: lo que sigue a la falta en { $rounds }. «president check» muestra qué hay que corregir.
review-caveat = Un coste es la media de muchas partidas de prueba con un juego sencillo, no lo que pasó esa noche.
review-no-player = en este archivo nadie se llama «{ $text }»
