## Pistas. $advice, $other, $played y $better son hint-play o hint-pass, en infinitivo.

hint-play = echar { $play }
hint-pass = pasar
hint-give = dar { $cards }
hint-places = { $count ->
    [one] un puesto
   *[other] { $number } puestos
}
hint-move = Pista para { $name }: { $advice }.
hint-about-as-good = También está bien { $moves }.
hint-a-little-worse = Un poco peor: { $moves }.
hint-much-worse = Mucho peor: { $moves }.
hint-rather-than-about-as-good = ¿Y por qué no { $other }? Es casi igual de bueno.
hint-rather-than-a-little-worse = ¿Y por qué no { $other }? Es un poco peor.
hint-rather-than-much-worse = ¿Y por qué no { $other }? Es mucho peor.
hint-for-the-advice = En cuanto a la jugada sugerida: { $reason }
hint-mean-place = Puesto medio
hint-method = Las cifras salen de muchas partidas de prueba entre robots, repartiendo de nuevo cada vez las cartas que no se ven.
nth-place = { $number ->
    [1] el primer puesto
    [2] el segundo puesto
    [3] el tercer puesto
   *[other] el puesto { $number }
}
plan-sure = Así se asegura { $place }, tengan lo que tengan los demás.
plan-last = El plan, si los demás pasan: terminar con { $last }.
plan-line = El plan, si los demás pasan: salir con { $plays }, y terminar con { $last }.
plan-then = { $first }, luego { $next }
hint-check-suits = No se conocen todos los palos: comprueba que permiten esta jugada.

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
reason-keeps-set = Así no hay que romper { $set }, y esas cartas se sueltan luego de golpe.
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
reason-sheds-more = Así se van más cartas: { $count } de una vez.
reason-lone-first = Así se va una carta suelta, y luego se puede echar { $set } de golpe.
reason-keeps-stronger = Así queda { $card } para luego: cuanto más fuerte es una carta, más fácil es soltarla.
reason-keeps-some = Así aún queda { $card } en la mano, para otra baza.
reason-harder-to-beat = Hay menos cartas que puedan superarla que si se echa { $other }, así que es más fácil ganar la baza.
reason-sheds-rather-than-pass = Así se consigue soltar { $cards } sin romper ninguna pareja. Pasando no se suelta nada.
reason-contests = Así se puede ganar la baza, y salir en la siguiente. Pasando no se gana nada.
reason-trials = No hay un porqué sencillo: he probado muchas veces el resto de la partida, y es lo que mejor sale.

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
review-weighed-gifts = He repasado { $count ->
    [one] una jugada
   *[other] { $count } jugadas
} y { $gifts ->
    [one] un intercambio
   *[other] { $gifts } intercambios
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
review-move = Partida { $round }, línea { $line }: { $name } podía hacerlo { $margin }
review-a-little-worse = un poco mejor
review-much-worse = mucho mejor
review-cost = De media, eso cuesta { $cost }.
review-giving = { $name } tenía { $cards } y le tocaba devolver cartas.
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
review-caveat = Esto sale de muchas partidas de prueba entre robots, no de lo que pasó de verdad.
review-no-player = en este archivo nadie se llama «{ $text }»
debrief-praise = ¡Bien jugado!
debrief-slip = El fallo más caro:
debrief-tip = Un truco:
debrief-no-slip = No he visto ningún fallo claro en esta partida.
debrief-retry = Escribe «repetir» para volver a jugar desde ahí.
help-hint-figures = Compara la pista con cada una de las otras opciones, con las cifras
help-review-figures = Dice también cuántos puestos cuesta de media cada fallo
