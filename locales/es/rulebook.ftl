## El reglamento. $president, $vice, $viceloser y $loser son los títulos de la mesa:
## no se sabe su género, así que van sin artículo.

book-house-rule = (regla de la casa)
book-goal = El objetivo
book-goal-text = Quédate sin cartas antes que nadie. Quien acaba primero es { $president }, y quien acaba en último lugar, { $loser }.
book-cards = Las cartas
book-ladder = De menos a más: { $ladder }. { $golden ->
    [0] Los palos no importan.
   *[other] Los palos no importan, salvo en el as de oros.
}
book-start = Para empezar
book-direction-president = Se juega hacia la izquierda.
book-direction-culo = Se juega hacia la derecha.
book-trick = Una baza
book-lead = Quien sale echa una carta, o varias del mismo valor, y no puede pasar.
book-answer = En tu turno, pasas o echas el mismo número de cartas, todas de un valor { $equal ->
    [forbidden] más alto
   *[other] igual o más alto
}.
book-special = Cartas especiales
book-finish = Para terminar
book-exchange = Los cargos y el intercambio
book-rulings = Nuestro criterio
book-rulings-text = Las reglas escritas no aclaran estos puntos. Así es como los entendemos.

## Una frase por cada valor de cada opción

option-deck-52 = Se juega con la baraja francesa de 52 cartas, sin comodines.
option-deck-40 = Se juega con la baraja española de 40 cartas. El 10 es la sota, el 11 el caballo, el 12 el rey y el 1 el as; 1o es el as de oros.
option-deck-48 = Se juega con la baraja española de 48 cartas, con ochos y nueves. El 10 es la sota, el 11 el caballo, el 12 el rey y el 1 el as; 1o es el as de oros.
option-deal-even = Todo el mundo recibe el mismo número de cartas. Las que sobran se apartan.
option-deal-all = Se reparten todas las cartas, así que a alguien le puede tocar una más.
option-first-lead-youngest = La primera partida la empieza la persona más joven.
option-first-lead-card = La primera partida la empieza quien tenga { $card }.
option-later-lead-loser = Las demás partidas las empieza quien sea { $loser }.
option-later-lead-president = Las demás partidas las empieza quien sea { $president }.
option-equal-or-nothing = Si igualas la jugada anterior, la siguiente persona tiene que echar también ese valor, o pierde el turno.
option-equal-skips = Si igualas la jugada anterior, saltas a la siguiente persona.
option-equal-allowed = Puedes igualar la jugada anterior, y no pasa nada especial.
option-equal-forbidden = No basta con igualar: siempre hay que echar algo más fuerte.
option-missed-turn-skipped = Si pierdes el turno o te saltan, solo te cuesta ese turno: sigues en la baza.
option-missed-turn-folded = Si pierdes el turno o te saltan, cuenta como pasar.
option-pass-folds = Si pasas, ya no juegas hasta que acabe la baza.
option-pass-stays-in = Si pasas, vuelves a la baza en cuanto alguien juegue.
option-must-play-never = Puedes pasar aunque tengas con qué jugar.
option-must-play-on-demand = Puedes pasar aunque tengas con qué jugar, salvo si te obligan a echar un valor.
option-must-play-always = Si puedes jugar, tienes que jugar.
option-trick-ends-all-folded = La baza acaba cuando no queda nadie para responder a la última jugada. Quien la hizo sale en la siguiente.
option-trick-ends-back-to-owner = La baza acaba cuando el turno vuelve a quien hizo la última jugada, que sale en la siguiente.
option-trick-ends-last-standing = Puedes jugar sobre tus propias cartas. La baza acaba cuando solo queda en ella una persona, que sale en la siguiente.
option-twos-cut = Los doses cortan: cierran la baza en el acto, y sales tú.
option-twos-wild = Los doses son comodines: junto a otras cartas, toman su valor. Solos son doses, salvo que cantes otro valor.
option-twos-high = Los doses ganan a los ases, y no tienen ningún poder especial.
option-twos-low = Los doses son las cartas más flojas, y no tienen ningún poder especial.
option-cut-count-same = Para cortar, echa tantos doses como cartas haya que superar.
option-cut-count-one-less = Para cortar basta un 2 menos que las cartas que hay que superar: un solo 2 corta una pareja.
option-cut-count-one = Un solo 2 corta cualquier número de cartas.
option-cut-through-demand-false = Cuando te obligan a echar un valor, no puedes cortar.
option-cut-through-demand-true = Puedes cortar aunque te obliguen a echar un valor.
option-golden-ace-alone = El as de oros se juega solo, en tu turno. Gana a cualquier número de cartas y cierra la baza.
option-golden-ace-with-aces = Solo, y en tu turno, el as de oros gana a cualquier número de cartas y cierra la baza. Con otras cartas es un as normal.
option-going-out-continues = Cuando alguien se queda sin cartas, la baza sigue, y se puede jugar sobre esas últimas cartas.
option-going-out-closes = Cuando alguien se queda sin cartas, se acaba la baza, y sale la siguiente persona que tenga cartas.
option-going-out-president-closes = Cuando alguien se queda sin cartas y pasa a ser { $president }, se acaba la baza. Con los demás, sigue.
option-finish-on-two-allowed = Puedes terminar con cualquier carta.
option-finish-on-two-first-loses = Nunca termines con un 2: te manda al final de la clasificación. Si lo hacen varias personas, el último puesto es para la primera que lo hizo.
option-finish-on-two-latest-loses = Nunca termines con un 2: te manda al final de la clasificación. Si lo hacen varias personas, el último puesto es para la última que lo hizo.
option-four-in-a-row-nothing = Cuatro cartas iguales seguidas no hacen nada especial.
option-four-in-a-row-closes = Cuatro cartas iguales seguidas cierran la baza. Sale quien echó la última.
option-four-in-a-row-anytime = Cuatro cartas iguales seguidas cierran la baza. Puedes colarte para completar justo las cuatro, aunque hayas pasado, salvo sobre tu propia jugada.
option-revolution-false = El orden de las cartas no cambia nunca.
option-revolution-true = Una jugada de cuatro cartas hace una revolución: invierte el orden hasta que haya otra o acabe la partida. El 3 hace entonces lo que hacía el 2.
option-seven-forces-eight-false = Un 7 no obliga a nada a la siguiente persona.
option-seven-forces-eight-true = Después de un 7, la siguiente persona tiene que echar { $eight }, o pierde el turno.
option-ten-forces-lower-false = Un 10 no obliga a nada a la siguiente persona.
option-ten-forces-lower-true = Si echas { $ten }, la siguiente persona tiene que jugar más bajo, o pierde el turno.
option-vices-from-4 = Con 4 jugadores o más, el segundo puesto es { $vice } y el penúltimo, { $viceloser }.
option-vices-from-5 = Con 5 jugadores o más, el segundo puesto es { $vice } y el penúltimo, { $viceloser }.
option-exchange-two = Tras cada nuevo reparto, si eres { $loser }, das tus 2 mejores cartas a quien sea { $president }. Si eres { $viceloser }, das tu mejor carta a quien sea { $vice }.
option-exchange-one = Tras cada nuevo reparto, si eres { $loser }, das tu mejor carta a quien sea { $president }. Si eres { $viceloser }, se la das a quien sea { $vice }.
option-exchange-two-with-vices = Tras cada nuevo reparto, si eres { $loser }, das tu mejor carta a quien sea { $president }. Cuando hay { $viceloser }, das las 2 mejores, y esa persona da su mejor carta a quien sea { $vice }.
option-exchange-none = No se intercambian cartas.
option-gives-back-any = Si recibes cartas, devuelves otras tantas, las que quieras.
option-gives-back-worst = Si recibes cartas, devuelves otras tantas: las peores que tengas.
option-max-players = Pueden jugar de 3 a { $count } personas.
option-points-places = Ganas un punto por cada persona que acabe detrás de ti.
option-points-roles = Los puntos dependen del cargo: { $points }.

## Lo mismo en una oración, para ir detrás de "donde"

house-deck-52 = la baraja tiene 52 cartas
house-deck-40 = la baraja tiene 40 cartas
house-deck-48 = la baraja tiene 48 cartas
house-deal-even = las cartas que sobran se apartan
house-deal-all = se reparten todas las cartas
house-first-lead-youngest = empieza la persona más joven
house-first-lead-card = empieza quien tiene { $card }
house-later-lead-loser = el último empieza la siguiente partida
house-later-lead-president = quien gana empieza la siguiente partida
house-equal-or-nothing = repetir valor obliga a seguirlo o perder el turno
house-equal-skips = repetir valor salta al siguiente
house-equal-allowed = repetir valor no tiene ningún efecto
house-equal-forbidden = siempre hay que echar algo más alto
house-missed-turn-skipped = se sigue en la baza tras perder el turno
house-missed-turn-folded = perder el turno cuenta como pasar
house-pass-folds = pasar vale para toda la baza
house-pass-stays-in = se puede volver a jugar después de pasar
house-must-play-never = siempre se puede pasar
house-must-play-on-demand = hay que echar el valor obligado si se tiene
house-must-play-always = hay que jugar siempre que se pueda
house-trick-ends-all-folded = la baza dura hasta que pasan todos los demás
house-trick-ends-back-to-owner = la baza acaba cuando el turno vuelve al último que jugó
house-trick-ends-last-standing = se puede jugar sobre las cartas propias
house-twos-cut = los doses cortan
house-twos-wild = los doses son comodines
house-twos-high = los doses son solo las cartas más altas
house-twos-low = los doses son las cartas más bajas
house-cut-count-same = hacen falta tantos doses como cartas para cortar
house-cut-count-one-less = basta un 2 menos para cortar
house-cut-count-one = un solo 2 lo corta todo
house-cut-through-demand-false = un 2 no corta un valor obligado
house-cut-through-demand-true = un 2 corta incluso un valor obligado
house-golden-ace-alone = el as de oros siempre va solo
house-golden-ace-with-aces = el as de oros puede ir con otros ases
house-going-out-continues = la baza sigue cuando alguien termina
house-going-out-closes = la baza se cierra cuando alguien termina
house-going-out-president-closes = el primero en terminar cierra la baza
house-finish-on-two-allowed = se puede terminar con un 2
house-finish-on-two-first-loses = el primero que termina con un 2 queda último
house-finish-on-two-latest-loses = el último que termina con un 2 queda último
house-four-in-a-row-nothing = cuatro iguales seguidas no hacen nada
house-four-in-a-row-closes = cuatro iguales seguidas cierran la baza
house-four-in-a-row-anytime = cualquiera puede colarse para completar cuatro iguales
house-revolution-false = no hay revolución
house-revolution-true = cuatro cartas hacen revolución
house-seven-forces-eight-false = el 7 no obliga a nada
house-seven-forces-eight-true = el 7 obliga a echar el valor siguiente
house-ten-forces-lower-false = el 10 no obliga a nada
house-ten-forces-lower-true = el 10 obliga a jugar más bajo
house-vices-from-4 = hay vices a partir de 4 jugadores
house-vices-from-5 = hay vices a partir de 5 jugadores
house-exchange-two = se intercambian dos cartas
house-exchange-one = solo se intercambia una carta
house-exchange-two-with-vices = solo se intercambian dos cartas si hay vices
house-exchange-none = no se intercambian cartas
house-gives-back-any = se devuelven las cartas que se quiera
house-gives-back-worst = se devuelven las peores cartas
house-max-players = juegan hasta { $count } personas
house-points-places = los puntos dependen del puesto
house-points-roles = los puntos dependen del cargo

## Nuestro criterio

ruling-opening-card = Quien tiene la carta que da la salida no tiene por qué jugarla.
ruling-free-pass = Salvo quien sale, cualquiera puede pasar, aunque tenga una carta que valga.
ruling-skip-costs-one-turn = Si te saltan, pierdes un turno y sigues en la baza.
ruling-skips-anyone = Se salta a la siguiente persona aunque tenga ese mismo valor.
ruling-demand-binds-one = Una obligación solo afecta a la siguiente persona. Si pierde el turno, la obligación desaparece.
ruling-second-chance = La baza sigue después de dar la vuelta a la mesa, así que quien perdió el turno tiene otro.
ruling-one-lap = La baza acaba cuando el turno vuelve a quien hizo la última jugada, aunque alguien solo haya perdido el turno.
ruling-last-rival-misses = Si la única persona que podía responder pierde el turno o la saltan, se acaba la baza.
ruling-cut-count = Para cortar hacen falta tantos doses como cartas haya que superar.
ruling-no-cut-on-demand = Un 2 no sirve cuando te obligan a echar un valor.
ruling-leading-twos = Salir con doses cierra la baza en el acto, y vuelves a salir tú.
ruling-large-sets = Con doses de comodín, una jugada puede tener más de cuatro cartas.
ruling-twos-alone = Los doses solos cuentan como doses, por encima de los ases normales.
ruling-golden-ace-alone = El as de oros siempre se juega solo, sobre cualquier número de cartas.
ruling-seven-demand = Un 7 obliga a echar el valor que va justo encima, con el mismo número de cartas.
ruling-ten-demand = La carta que lleva el 10 obliga a jugar más bajo, y esa pasa a ser la jugada que hay que superar.
ruling-play-on-last-card = Todavía se puede jugar sobre las últimas cartas de quien ya ha terminado.
ruling-lead-after-out = Si quien gana la baza ya no tiene cartas, sale la siguiente persona que tenga.
ruling-first-offender-last = Si varias personas terminan con un 2, el último puesto es para la primera que lo hizo.
ruling-vices-at-four = Basta con ser cuatro para que haya los dos cargos de vice.
ruling-give-back-any = Se pueden devolver las mismas cartas que se acaban de recibir.
ruling-newcomers = Quienes llegan entran en mitad de la clasificación, y quienes siguen conservan su orden.

## Una página por cada regla

rule-sitting-out = Si ya no juegas en la baza, o te acaban de saltar, puedes decir «paso» igualmente. No cambia nada.
rule-missed-turn = Si pasas cuando te obligan a echar un valor, pierdes el turno. La obligación desaparece.
rule-pass = En tu turno puedes pasar en vez de responder. Entonces te quedas fuera de la baza.
rule-golden-ace = Jugando al Culo, el as de oros gana a cualquier número de cartas, en tu turno, y cierra la baza.
rule-cut = Donde los doses cortan, cierran la baza en el acto, y sale quien los echó.
rule-four-in-a-row = En algunas mesas, cuatro cartas iguales seguidas cierran la baza.
rule-lead = Se sale con cualquier carta, o con varias del mismo valor.
rule-equal = Puedes responder con el mismo valor. En casi todas las mesas, eso lo paga la siguiente persona.
rule-lower = Donde un 10 obliga a jugar más bajo, esa jugada más baja vale, y pasa a ser la que hay que superar.
rule-higher = La respuesta de siempre: el mismo número de cartas, de un valor más fuerte.
rule-round-over = La partida acaba en cuanto solo le quedan cartas a una persona. Después ya no juega nadie.
rule-no-cards-left = Quien se queda sin cartas no vuelve a jugar en esa partida.
rule-not-in-deck = Solo se pueden jugar o dar cartas de la baraja que se usa. La de 40 no tiene ochos ni nueves.
rule-skipped = Donde igualar salta a la siguiente persona, esa persona no puede jugar, ni siquiera ese valor.
rule-folded = Quien ha pasado no puede volver a jugar hasta que acabe la baza.
rule-out-of-turn = Se juega por turnos, en el orden de los asientos.
rule-must-lead = Quien sale tiene que jugar. Con la mesa vacía no se pasa.
rule-must-play = En algunas mesas, quien puede jugar no puede pasar. Solo se juzga si se conoce su mano.
rule-not-in-hand = Solo puedes jugar o dar cartas que tengas en la mano.
rule-impossible-card = Aun sin ver las manos, hay cartas imposibles: un quinto rey, o la misma carta dos veces.
rule-golden-ace-alone = El as de oros no se junta con otras cartas, ni siquiera con ases.
rule-mixed-ranks = Todas las cartas de una jugada son del mismo valor. Solo un 2 de comodín puede sustituir a alguna.
rule-bad-wild = Solo se canta un valor para un 2 de comodín. Ese valor tiene que estar en la baraja, coincidir con las otras cartas y no ser el as de oros.
rule-wrong-count = La salida fija el número de cartas de toda la baza: sobre parejas van parejas.
rule-or-nothing = Tras dos jugadas del mismo valor, la siguiente persona tiene que echar también ese valor, o pierde el turno.
rule-seven-forces-eight = En algunas mesas, a un 7 se responde con el valor que va justo encima, o se pierde el turno.
rule-ten-forces-lower = En algunas mesas, a un 10 se responde con un valor más bajo, o se pierde el turno.
rule-too-low = No se puede echar algo más flojo que lo que hay en la mesa.
rule-equal-forbidden = En algunas mesas no basta con igualar, y siempre hay que echar algo más fuerte.
rule-bad-deal = Cada mano tiene el número de cartas que toca, y todas vienen de una sola baraja.
rule-no-exchange = Solo dan cartas los cargos de arriba y de abajo, y en la primera partida no da nadie.
rule-exchange-count = Se da justo el número de cartas que se debe.
rule-exchange-best = Los cargos de abajo dan las cartas más fuertes que les han tocado, incluidos los doses y el as de oros.
rule-exchange-worst = En algunas mesas, los cargos de arriba tienen que devolver sus cartas más flojas.
rule-kept-best = Sin ver las manos, las cartas posteriores pueden demostrar que alguien se guardó una carta mejor en el intercambio. La jugada que lo demuestra vale, y se sigue jugando.
rule-kept-worst = Sin ver las manos, las cartas posteriores pueden demostrar que alguien se guardó una carta peor, cuando había que devolver las peores. Se sigue jugando.
rule-wrong-opener = Donde empieza quien tiene cierta carta, las jugadas posteriores pueden demostrar que la tenía otra persona. Se sigue jugando.
rule-wrong-order = La clasificación escrita tiene que cuadrar con las jugadas apuntadas.

## Las páginas de «president rules»

rules-example = Ejemplo
rules-option = Opción
rules-in-force = En vigor
rules-values = Valores
rules-options-help = Cambia una con --set OPCIÓN=VALOR, o en «rules» dentro de un archivo. «president rules OPCIÓN» explica sus valores.
rules-option-heading = La opción { $option }
rules-value-in-force = { $value } (en vigor): { $text }
rules-value = { $value }: { $text }
rules-value-refused = { $value }: no encaja con estas reglas.
rules-ids = Identificadores de las reglas: { $ids }.
rules-same = Los dos reglamentos son iguales.
rules-difference = { $one } frente a { $other }
rules-unknown = no hay ninguna regla ni opción «{ $text }»
rules-unknown-fix = «president reglas --options» las muestra todas.

## Cómo llaman los jugadores a una regla o a una opción

called-four-in-a-row = cuatro iguales, cuatro seguidas, póquer, póker, colarse, cuadrado mágico
called-equal = salto, saltar, plin, mismo valor, misma carta, igualar, empate
called-or-nothing = o nada, valor obligado
called-twos = dos, doses, comodín, comodines
called-cut = corte, cortar
called-golden-ace = as de oros, orón
called-finish-on-two = terminar con un 2, acabar con un 2, última carta
called-revolution = revolución
called-exchange = intercambio, cambio, cambio de cartas
called-gives-back = devolver
called-pass = paso, pasar
called-must-play = obligado a jugar
called-lead = salida, salir
called-first-lead = quién empieza, empezar, dos de oros
called-trick-ends = baza, fin de la baza
called-going-out = terminar, quedarse sin cartas
called-wrong-count = pareja, parejas, trío, dobles, número de cartas
called-higher = orden de las cartas, orden, valores
called-seven-forces-eight = siete, sietes
called-ten-forces-lower = diez, dieces
called-deal = reparto, repartir
called-deck = baraja, cartas
called-vices-from = cargos, títulos
called-max-players = jugadores, número de jugadores
called-points = puntos, puntuación
