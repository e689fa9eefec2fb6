## Pistas. $advice, $other, $played y $better son hint-play o hint-pass, en infinitivo.

hint-play = echar { $play }
hint-pass = pasar
hint-places = { $count ->
    [one] un puesto
   *[other] { $number } puestos
}
hint-move = Pista para { $name }: { $advice }.
hint-as-good = También está bien { $moves }.
hint-worse = Peor: { $other }, que cuesta { $cost } de media.
hint-first-less = Peor: { $other }, porque así se gana menos veces.
hint-check-suits = No se conocen todos los palos: comprueba que permiten esta jugada.
hint-gift = Pista para { $name }: dar { $cards }.
hint-gift-forced = No se puede elegir.
hint-gift-weakest = No hay nada más flojo en la mano, y las cartas flojas son las que más cuesta soltar.
hint-gift-weakest-dealt = Lo recién recibido no se puede devolver. Del resto no hay nada más flojo, y las cartas flojas son las que más cuesta soltar.
hint-gift-spare = Lo demás conviene guardarlo: las cartas fuertes ganan bazas, y las iguales se sueltan de golpe.

## Por qué es buena una jugada. $two es «un 2», o «un 3» durante una revolución.

reason-cannot-play = Con esta mano no se puede echar nada aquí.
reason-only-move = Las reglas no dejan hacer otra cosa.
reason-goes-out = Así { $name } se queda sin cartas y termina.
reason-then-out = Nadie puede echar nada encima. Luego { $name } sale con { $last } y se queda sin cartas.
reason-avoids-last-two = { $left ->
    [0] { CAPITAL($other) } sería terminar con { $two }, y quien lo hace se va a la cola.
    [1] { CAPITAL($other) } solo dejaría { $two } para terminar, y quien termina con { $two } se va a la cola.
   *[other] { CAPITAL($other) } solo dejaría { $twos } para terminar, y quien termina con { $two } se va a la cola.
}
reason-sheds-two = Quedan pocas cartas, y quien termina con { $card } se va a la cola. Así se acaba el peligro.
reason-closes = Eso cierra la baza al momento, y { $name } sale en la siguiente.
reason-unbeatable = Con las cartas que quedan, nadie en esta baza puede echar nada encima. { $name } saldrá en la siguiente.
reason-shuts-out = A { $rival } solo le { $left ->
    [one] queda una carta
   *[other] quedan { $left } cartas
}, y no puede echar nada encima.
reason-hampers = A { $rival } solo le { $left ->
    [one] queda una carta
   *[other] quedan { $left } cartas
}, así que hay que ponérselo difícil: con esto le costará más responder.
reason-saves-best = Así lo más fuerte de la mano se guarda para luego, que puede hacer más falta.
reason-skips = Como vale lo mismo, a { $rival } le saltan el turno.
reason-binds = Como vale lo mismo, { $rival } también tiene que echar { $set }, o pierde el turno.
reason-sheds-weakest = { $count ->
    [one] Es la carta más floja
   *[other] Son las cartas más flojas
} de la mano, y las flojas son las que más cuesta soltar.
reason-keeps-set = Así no se rompe { $set }, y esas cartas se sueltan luego de golpe.
reason-saves-wilds = Así el comodín se guarda para luego: ese 2 puede hacer de la carta que falte.
reason-saves-strong = Conviene guardar { $card } para luego: una carta fuerte puede ganar una baza más importante.
reason-cheapest = Es lo más flojo que sirve aquí, y así las cartas fuertes se guardan para luego.
reason-sheds-lone = Es { $card } que no tiene pareja, así que no se rompe ninguna.
reason-sheds-set = Así se van { $count } cartas de una vez, y no queda ninguna suelta de ese valor.
reason-sheds-run = Con una escalera se van { $count } cartas de una vez.
reason-keeps-run = Así no se rompe { $run }, y esas cartas se sueltan luego de golpe.
reason-saves-joker = Conviene guardar { $card } para luego: puede hacer de la carta que falte.
reason-locks = Eso bloquea los palos de esta baza, así que pueden seguir menos cartas.
reason-sheds-while-reversed = El orden solo está al revés en esta baza. Es la ocasión de soltar lo que, si no, es lo más flojo de la mano.
reason-avoids-banned-finish = { CAPITAL($other) } solo dejaría cartas que mandan a la cola a quien termina con ellas.
reason-trials = No hay un porqué sencillo: he probado muchas veces el resto de la partida, y suele salir bien.

## Por qué no hay pista

hint-over = la partida ha terminado, así que no hay jugada que aconsejar
hint-over-fix = «president analizar» te dice dónde se podía haber jugado mejor.
hint-broken = una falta ha parado esta partida, así que no hay jugada que aconsejar
hint-broken-fix = «president comprobar» te dice qué hay que corregir.
hint-nobody = el archivo no dice a quién le toca
hint-nobody-fix = Apunta antes la siguiente jugada. En la primera partida, «youngest» en el archivo puede decir quién sale.
hint-who-opens = en esta partida puede salir { $names }, y no sé para quién es la pista
hint-who-opens-fix = Di para quién es, así: --player "{ $first }"
hint-not-on-turn = no le toca a { $name }
hint-not-on-turn-fix = Nombra a alguien que pueda jugar ahora, o quita --player.
hint-no-player = en esta partida nadie se llama «{ $text }»
hint-no-player-fix = Elige a { $names }.
hint-no-opening-card = { $name } tiene que salir con { $card }, que no está en esa mano
help-hint-player = A quién aconsejar, cuando pueden salir varias personas
hint-no-hand = le toca a { $name }, pero el archivo no dice qué cartas tiene
hint-no-hand-fix = Añade las cartas que tiene ahora, así: { $example }
hint-wrong-size = a { $name } le { $left ->
    [one] queda una carta
   *[other] quedan { $left } cartas
}, no { $told }
hint-too-many = { $name } no puede tener { $told } cartas, porque recibió { $most } como mucho
hint-wrong-size-fix = Escribe toda la mano tal como está ahora, sin las cartas ya jugadas.

## Repasos

review-nothing = No hay nada que repasar: necesito saber las cartas de alguien, y que pudiera elegir.
review-weighed = { $count ->
    [one] He repasado una jugada
   *[other] He repasado { $count } jugadas
}, según lo que se podía saber en ese momento.
review-found = { $count ->
    [0] No he visto ningún fallo claro.
    [one] En una había algo claramente mejor.
   *[other] En { $count } había algo claramente mejor.
}
review-shown = { $count ->
    [one] Esta es la que salió más cara
   *[other] Estas son las { $count } que salieron más caras
}.
review-move = Partida { $round }, línea { $line }: a { $name } le cuesta { $cost }, más o menos
review-facing = { $name } tenía { $cards }, y en la mesa estaba { $top }.
review-leading = { $name } tenía { $cards } y le tocaba salir.
review-demand = Había que echar { $wanted }.
review-reversed = Había revolución.
review-jack-back = Una jota había invertido el orden en esta baza.
review-locked = La baza estaba bloqueada: había que echar { $suits }.
review-may-fall = { $name } tenía que ganar, o caía.
review-counts = Cartas que quedaban: { $counts }.
review-played = { $name } decidió { $played }.
review-better = Era mejor { $better }.
review-rounds = { $count ->
    [one] la partida
   *[other] las partidas
} { $numbers }
review-unknown = Sin repasar: { $name } en { $rounds }, porque el archivo no deja ver todas sus cartas.
review-cut-short = Sin repasar: lo que sigue a la falta en { $rounds }. «president comprobar» muestra qué hay que corregir.
review-caveat = Los puestos perdidos son una media de muchas partidas de prueba entre robots sencillos, no lo que pasó de verdad.
review-no-player = en este archivo nadie se llama «{ $text }»
