## Las opciones. Para cada valor, option-NOMBRE-VALOR es una frase, y house-NOMBRE-VALOR una oración que va detrás de
## «donde» o de «en algunas mesas». setup-ask-NOMBRE es su pregunta en «reglas --setup», que se responde con esas frases.
## called-NOMBRE da los nombres que usan los jugadores.

house-base = se juega al { $game }

option-deck-52 = { $deck ->
    [plain] Se juega con la baraja francesa de 52 cartas, sin comodines.
   *[more] Se usa la baraja francesa de 52 cartas.
}
option-deck-40 = Se juega con la baraja española de 40 cartas. El 10 es la sota, el 11 el caballo, el 12 el rey y el 1 el as; 1o es el as de oros.
option-deck-48 = Se juega con la baraja española de 48 cartas, con ochos y nueves. El 10 es la sota, el 11 el caballo, el 12 el rey y el 1 el as; 1o es el as de oros.
option-deck-32 = Se usa la baraja francesa corta, de 32 cartas, del 7 al as.
house-deck-52 = la baraja tiene 52 cartas
house-deck-40 = la baraja tiene 40 cartas
house-deck-48 = la baraja tiene 48 cartas
house-deck-32 = la baraja tiene 32 cartas
setup-ask-deck = Mira tu baraja. ¿Tiene ochos y nueves?
called-deck = baraja, cartas, 32 cartas

option-deal-even = Todo el mundo recibe el mismo número de cartas. Las que sobran se apartan.
option-deal-all = Se reparten todas las cartas, así que a alguien le puede tocar una más.
option-deal = Todo el mundo recibe { $count } cartas. Si sobran, se apartan.
house-deal-even = las cartas que sobran se apartan
house-deal-all = se reparten todas las cartas
house-deal = se reparten { $count } cartas a cada cual
called-deal = reparto, repartir

option-first-lead-youngest = La primera partida la empieza la persona más joven.
option-first-lead-card = { $packs ->
    [two] La primera partida la empieza cualquiera que tenga { $card }.
   *[other] La primera partida la empieza quien tenga { $card }.
}
option-first-lead-anyone = La primera partida la puede empezar cualquiera.
house-first-lead-youngest = empieza la persona más joven
house-first-lead-card = empieza quien tiene { $card }
house-first-lead-anyone = puede empezar cualquiera
called-first-lead = quién empieza, empezar, dos de oros

option-later-lead-loser = Las demás partidas las empieza { EL($loser) }.
option-later-lead-president = Las demás partidas las empieza { EL($president) }.
option-later-lead-as-first = Las demás partidas, tras el intercambio, se empiezan igual que la primera.
house-later-lead-loser = quien pierde empieza la siguiente partida
house-later-lead-president = quien gana empieza la siguiente partida
house-later-lead-as-first = todas las partidas se empiezan como la primera
setup-ask-later-lead = Va a empezar la segunda partida. ¿Quién sale?

option-equal-or-nothing = Si echas lo mismo que hay en la mesa, quien va después tiene que echar también lo mismo, o pierde el turno.
option-equal-skips = Si echas lo mismo que hay en la mesa, te saltas a quien va después.
option-equal-allowed = Puedes echar lo mismo que hay en la mesa, y no pasa nada especial.
option-equal-forbidden = No vale echar lo mismo que hay en la mesa: tiene que ser algo más fuerte.
house-equal-or-nothing = repetir carta obliga a echar otra igual o perder el turno
house-equal-skips = repetir carta salta a quien va después
house-equal-allowed = no pasa nada por repetir carta
house-equal-forbidden = siempre hay que echar algo más alto
setup-ask-equal = Alguien echa un siete sobre otro siete. ¿Qué pasa después?
called-equal = salto, saltar, plin, mismo valor, misma carta, igualar, empate

option-missed-turn-skipped = Si pierdes el turno o te saltan, es solo por esa vez: sigues en la baza.
option-missed-turn-folded = Si pierdes el turno o te saltan, cuenta como pasar.
house-missed-turn-skipped = se sigue en la baza tras perder el turno
house-missed-turn-folded = perder el turno cuenta como pasar

option-pass-folds = Si pasas, ya no juegas hasta que acabe la baza.
option-pass-stays-in = Si pasas, vuelves a la baza en cuanto alguien juegue.
house-pass-folds = quien pasa ya no juega en esa baza
house-pass-stays-in = se puede volver a jugar después de pasar
setup-ask-pass = Hay un rey en la mesa, y pasas. La baza sigue y da la vuelta hasta ti. ¿Puedes jugar?
called-pass = paso, pasar

option-must-play-never = Puedes pasar aunque tengas con qué jugar.
option-must-play-on-demand = Puedes pasar aunque tengas con qué jugar, menos cuando te piden una carta concreta.
option-must-play-always = Si puedes jugar, tienes que jugar.
house-must-play-never = siempre se puede pasar
house-must-play-on-demand = hay que echar la carta que te piden si la tienes
house-must-play-always = hay que jugar siempre que se pueda
called-must-play = obligado a jugar

option-trick-ends-all-folded = La baza acaba cuando no queda nadie para responder a la última jugada. Quien la hizo sale en la siguiente.
option-trick-ends-back-to-owner = La baza acaba cuando le vuelve a tocar a quien echó las últimas cartas, y esa persona sale en la siguiente.
option-trick-ends-last-standing = Puedes jugar sobre tus propias cartas. La baza acaba cuando solo queda en ella una persona, que sale en la siguiente.
option-trick-ends-all-passed = Puedes jugar sobre tus propias cartas, aunque el resto haya pasado. La baza acaba cuando ha pasado todo el mundo, y sale quien hizo la última jugada.
house-trick-ends-all-folded = la baza dura hasta que pasa todo el mundo menos quien va ganando
house-trick-ends-back-to-owner = la baza acaba cuando le vuelve a tocar a quien echó las últimas cartas
house-trick-ends-last-standing = puedes echar sobre tus propias cartas
house-trick-ends-all-passed = la baza dura hasta que pasa todo el mundo, incluso quien va ganando
called-trick-ends = baza, fin de la baza

option-twos-cut = { $top ->
    [two] Los doses cortan: cierran la baza al momento, y sales tú.
   *[other] { CAPITAL($strongest) } corta: cierra la baza al momento, y sales tú.
}
option-twos-wild = { $wilds ->
    [both] Los doses también son comodines
   *[other] Los doses son comodines
}: con otras cartas, valen lo mismo que ellas. Si van solos son doses, a no ser que digas de qué carta hacen.
option-twos-high = { $top ->
    [two] Los doses ganan a los ases, y no tienen ningún poder especial.
   *[other] { CAPITAL($strongest) } no tiene ningún poder especial.
}
option-twos-low = Los doses son las cartas más flojas, y no tienen ningún poder especial.
house-twos-cut = { $top ->
    [two] los doses cortan
   *[other] { $strongest } corta
}
house-twos-wild = los doses son comodines
house-twos-high = { $above ->
    [none] los doses son solo las cartas más altas
   *[some] { $strongest } no tiene ningún poder especial
}
house-twos-low = los doses son las cartas más bajas
setup-ask-twos = Tienes un dos. ¿Para qué sirve?
called-twos = dos, doses

option-cut-count-same = { $top ->
    [two] Para cortar, echa un 2 por cada carta de la jugada anterior.
   *[other] Para cortar, echa { $two } por cada carta de la jugada anterior.
}
option-cut-count-one-less = { $top ->
    [two] Para cortar basta con un 2 menos que cartas tenga la jugada anterior: un solo 2 corta una pareja.
   *[other] Para cortar basta con una carta menos que la jugada anterior: { $two } corta una pareja.
}
option-cut-count-one = { $top ->
    [two] Un solo 2 corta cualquier número de cartas.
   *[other] Basta { $two } para cortar cualquier número de cartas.
}
house-cut-count-same = { $top ->
    [two] hacen falta tantos doses como cartas para cortar
   *[other] para cortar hace falta { $two } por cada carta
}
house-cut-count-one-less = { $top ->
    [two] basta un 2 menos para cortar
   *[other] basta una carta menos para cortar
}
house-cut-count-one = { $top ->
    [two] un solo 2 lo corta todo
   *[other] { $two } corta cualquier número de cartas
}
setup-ask-cut-count = Hay tres reyes en la mesa. ¿Cuántos doses hacen falta para cortar?

option-cut-through-demand-false = Cuando te piden una carta concreta, no puedes cortar.
option-cut-through-demand-true = Puedes cortar aunque te pidan una carta concreta.
house-cut-through-demand-false = { $top ->
    [two] no se puede cortar cuando te piden una carta
   *[other] { $two } no corta cuando te piden una carta
}
house-cut-through-demand-true = { $top ->
    [two] se puede cortar aunque te pidan una carta
   *[other] { $two } corta aunque te pidan una carta
}

option-golden-ace-alone = { $crown ->
    [card] { CAPITAL($master) } se juega sin otras cartas, en tu turno. Gana a cualquier número de cartas y cierra la baza.
   *[golden] El as de oros se juega solo, en tu turno. Gana a cualquier número de cartas y cierra la baza.
}
option-golden-ace-with-aces = { $crown ->
    [card] Sin otras cartas, en tu turno, { $master } gana a cualquier número de cartas y cierra la baza. Con otras cartas es una carta normal.
   *[golden] Si lo echas solo, en tu turno, el as de oros gana a cualquier número de cartas y cierra la baza. Con otras cartas es un as normal.
}
option-golden-ace-on-singles = { CAPITAL($master) } se juega sin otras cartas, en tu turno. Gana a cualquier carta suelta y cierra la baza, pero no vale sobre varias cartas.
house-golden-ace-alone = { $crown ->
    [card] { $master } siempre va sin otras cartas
   *[golden] el as de oros siempre va solo
}
house-golden-ace-with-aces = { $crown ->
    [card] { $master } puede ir con otras cartas
   *[golden] el as de oros puede ir con otros ases
}
house-golden-ace-on-singles = { $master } solo gana a una carta suelta
setup-ask-golden-ace = Tienes el as de oros y otro as. ¿Puedes echarlos como pareja?
called-golden-ace = as de oros, orón

option-going-out-continues = Cuando alguien se queda sin cartas, la baza sigue, y se puede jugar sobre esas últimas cartas.
option-going-out-closes = Cuando alguien se queda sin cartas, se acaba la baza, y sale la siguiente persona que tenga cartas.
option-going-out-president-closes = Cuando { EL($president) } de esta partida se queda sin cartas, se acaba la baza. Si termina cualquier otra persona, la baza sigue.
house-going-out-continues = la baza sigue cuando alguien termina
house-going-out-closes = la baza se cierra cuando alguien termina
house-going-out-president-closes = quien termina antes que nadie cierra la baza
setup-ask-going-out = Alguien echa su última carta, un rey. ¿Puedes poner un as encima?
called-going-out = terminar, quedarse sin cartas

option-finish-on-two-allowed = Puedes terminar con cualquier carta.
option-finish-on-two-first-loses = Nunca termines con { $two }: te vas a la cola de la clasificación. Si lo hacen varias personas, el último puesto es para la primera que lo hizo.
option-finish-on-two-latest-loses = Nunca termines con { $two }: te vas a la cola de la clasificación. Si lo hacen varias personas, el último puesto es para la última que lo hizo.
house-finish-on-two-allowed = se puede terminar con { $two }
house-finish-on-two-first-loses = pierde la primera persona que termina con { $two }
house-finish-on-two-latest-loses = pierde la última persona que termina con { $two }
setup-ask-finish-on-two = Tu última carta es un dos. ¿Qué pasa cuando la echas?
called-finish-on-two = terminar con un 2, acabar con un 2, última carta

option-four-in-a-row-nothing = Cuatro cartas iguales seguidas no hacen nada especial.
option-four-in-a-row-closes = Cuatro cartas iguales seguidas cierran la baza. Sale quien echó la última.
option-four-in-a-row-anytime = Cuatro cartas iguales seguidas cierran la baza. Puedes colarte para completar justo las cuatro, aunque hayas pasado, salvo sobre tu propia jugada.
house-four-in-a-row-nothing = cuatro iguales seguidas no hacen nada
house-four-in-a-row-closes = cuatro iguales seguidas cierran la baza
house-four-in-a-row-anytime = cualquiera puede colarse para completar cuatro iguales
setup-ask-four-in-a-row = Hay dos sietes en la mesa, y alguien tiene los otros dos. ¿Qué puede hacer esa persona?
called-four-in-a-row = cuatro iguales, cuatro seguidas, póquer, póker, colarse, cuadrado mágico

option-revolution-false = { $jacks ->
    [true] Cuatro cartas iguales no invierten el orden.
   *[false] El orden de las cartas no cambia nunca.
}
option-revolution-true = { $sets ->
    [plain] Echar cuatro cartas de golpe es una revolución: el orden se da la vuelta hasta que haya otra o acabe la partida. Mientras tanto, el 3 hace lo que hacía el 2.
   *[more] Echar de golpe cuatro o más cartas iguales es una revolución: el orden se da la vuelta hasta que haya otra o acabe la partida. Mientras tanto, { $weakest } hace lo que hacía { $strongest }.
}
option-revolution-with-runs = Cuatro o más cartas iguales, o una escalera de cinco o más, son una revolución: el orden se da la vuelta hasta que haya otra o acabe la partida. Mientras tanto, { $weakest } hace lo que hacía { $strongest }.
house-revolution-false = no hay revolución
house-revolution-true = { $runs ->
    [none] cuatro cartas hacen revolución
   *[some] cuatro cartas iguales hacen revolución
}
house-revolution-with-runs = cuatro cartas iguales o una escalera de cinco hacen revolución
setup-ask-revolution = Alguien echa cuatro sietes de golpe. ¿Las cartas flojas pasan a ser fuertes?
called-revolution = revolución

option-seven-forces-eight-false = Un 7 no obliga a nada a quien va después.
option-seven-forces-eight-true = Después de un 7, la siguiente persona tiene que echar { $eight }, o pierde el turno.
house-seven-forces-eight-false = el 7 no obliga a nada
house-seven-forces-eight-true = el 7 obliga a echar la carta que va justo encima
setup-ask-seven-forces-eight = Alguien sale con un siete. ¿Puede la siguiente persona responder con un rey?
called-seven-forces-eight = siete, sietes, 7 obliga a 8, siete obliga a ocho, el 7 obliga

option-ten-forces-lower-false = Un 10 no obliga a nada a quien va después.
option-ten-forces-lower-true = Si echas { $ten }, la siguiente persona tiene que jugar más bajo, o pierde el turno.
house-ten-forces-lower-false = el 10 no obliga a nada
house-ten-forces-lower-true = el 10 obliga a jugar más bajo
setup-ask-ten-forces-lower = Alguien sale con una sota, la carta del 10. ¿Puede la siguiente persona responder con un rey?
called-ten-forces-lower = diez, dieces, 10 obliga a carta inferior, diez obliga a carta más baja, el 10 obliga

option-vices-from-4 = Con 4 personas o más, quien acaba en segundo lugar es { $vice }, y quien acaba en penúltimo, { $viceloser }.
option-vices-from-5 = Con 5 personas o más, quien acaba en segundo lugar es { $vice }, y quien acaba en penúltimo, { $viceloser }.
house-vices-from-4 = hay vices a partir de 4 personas
house-vices-from-5 = hay vices a partir de 5 personas
called-vices-from = cargos, títulos

option-exchange-two = { $vices ->
    [false] Al repartir de nuevo, { EL($loser) } le da sus 2 mejores cartas { AL($president) }.
   *[true] Al repartir de nuevo, { EL($loser) } le da sus 2 mejores cartas { AL($president) }. Si hay { $viceloser }, le da su mejor carta { AL($vice) }.
}
option-exchange-one = { $vices ->
    [false] Al repartir de nuevo, { EL($loser) } le da su mejor carta { AL($president) }.
   *[true] Al repartir de nuevo, { EL($loser) } le da su mejor carta { AL($president) }. Si hay { $viceloser }, le da la suya { AL($vice) }.
}
option-exchange-two-with-vices = { $vices ->
    [false] Al repartir de nuevo, { EL($loser) } le da su mejor carta { AL($president) }. Si hay vices, le da las 2 mejores.
   *[true] Al repartir de nuevo, { EL($loser) } le da su mejor carta { AL($president) }. Si hay vices, le da las 2 mejores, y { EL($viceloser) } le da su mejor carta { AL($vice) }.
}
option-exchange-none = No se intercambian cartas.
house-exchange-two = se intercambian dos cartas
house-exchange-one = solo se intercambia una carta
house-exchange-two-with-vices = solo se intercambian dos cartas si hay vices
house-exchange-none = no se intercambian cartas
setup-ask-exchange = Quedas en último lugar, y se reparte otra vez. ¿Qué tienes que dar?
called-exchange = intercambio, cambio, cambio de cartas

option-gives-back-any = Si recibes cartas, devuelves otras tantas, las que quieras.
option-gives-back-worst = Si recibes cartas, devuelves otras tantas: las peores que tengas.
option-gives-back-dealt = Si recibes cartas, devuelves otras tantas de las que te tocaron en el reparto: no las que acabas de recibir.
house-gives-back-any = se devuelven las cartas que se quiera
house-gives-back-worst = se devuelven las peores cartas
house-gives-back-dealt = no se devuelven las cartas que se acaban de recibir
called-gives-back = devolver

option-max-players = { $table ->
    [exact] Juegan { $count } personas.
   *[range] Pueden jugar de { $fewest } a { $count } personas.
}
house-max-players = caben hasta { $count } personas
called-max-players = jugadores, número de jugadores

option-points-places = Ganas un punto por cada persona que acabe detrás de ti.
option-points-roles = Los puntos dependen del cargo: { $points }.
house-points-places = los puntos dependen del puesto
house-points-roles = los puntos dependen del cargo
called-points = puntos, puntuación

option-packs-1 = Se usa una sola baraja.
option-packs-2 = Se mezclan dos barajas, así que cada carta está dos veces.
house-packs-1 = se juega con una sola baraja
house-packs-2 = se juega con dos barajas
called-packs = barajas, dos barajas, doble baraja

option-jokers = { $count ->
    [0] No se añaden { $jokers }.
    [1] Se añade { $joker }.
   *[other] Se añaden { $count } { $jokers }.
}
house-jokers = { $count ->
    [0] no se añaden { $jokers }
    [1] se añade { $joker }
   *[other] se añaden { $count } { $jokers }
}
called-jokers = número de comodines

option-joker-wild = Con otras cartas, { $joker } { $runs ->
    [none] vale lo mismo que ellas
   *[some] vale lo mismo que ellas, o completa una escalera
}. Si van solos, los { $jokers } son las cartas más fuertes{ $crown ->
    [none] .
   *[some] , tras { $master }.
}
option-joker-any-card = Con otras cartas, { $joker } { $runs ->
    [none] vale lo mismo que ellas
   *[some] vale lo mismo que ellas, o completa una escalera
}. Si van solos, los { $jokers } son las cartas más fuertes{ $crown ->
    [none] ,
   *[some] , tras { $master },
} a no ser que digas de qué carta hacen: «Joker=K».
option-joker-high = Los { $jokers } son las cartas más fuertes{ $crown ->
    [none] .
   *[some] , tras { $master }.
} Nunca sustituyen a otra carta.
option-joker-beats-all = { CAPITAL($joker) } se juega solo, en tu turno. Gana a cualquier número de cartas y cierra la baza.
house-joker-wild = { $joker } puede completar otras cartas
house-joker-any-card = { $joker } hace de cualquier carta, aunque vaya solo
house-joker-high = los { $jokers } son cartas altas, y no sustituyen a otras
house-joker-beats-all = { $joker } suelto gana a todo
setup-ask-joker = Tienes { $joker }. ¿Para qué sirve?
called-joker = comodín, comodines, mono

option-ranks-usual = Las cartas van en su orden de siempre: { $ladder }.
option-ranks-list = Las cartas van en un orden propio: { $ranks }.
house-ranks-usual = las cartas van en su orden de siempre
house-ranks-list = el orden de las cartas es { $ranks }
called-ranks = jerarquía, orden de los valores

option-master-card-none = No hay carta maestra: cada carta vale lo que marca.
option-master-card-card = La carta maestra es { $card }. Es un valor aparte, el más fuerte de todos.
house-master-card-none = no hay carta maestra
house-master-card-card = { $card } es la carta maestra
called-master-card = carta maestra, mejor carta

option-min-players-3 = Hacen falta al menos tres personas.
option-min-players-2 = Pueden jugar dos personas: una será { $president }, y la otra, { $loser }.
house-min-players-3 = hacen falta al menos tres personas
house-min-players-2 = pueden jugar solo dos personas
called-min-players = dos jugadores, 2 jugadores

option-play-opening-card-false = Quien empieza por tener cierta carta puede guardársela.
option-play-opening-card-true = Quien empieza por tener cierta carta tiene que echarla en su primera jugada.
house-play-opening-card-false = no hace falta echar la carta de salida
house-play-opening-card-true = hay que empezar con la carta de salida

option-more-cards-false = Nunca se responde con más cartas de las que hay en la mesa.
option-more-cards-true = Puedes responder con más cartas iguales, como una pareja sobre una carta suelta, salvo si te piden una carta concreta. La baza sigue con ese número de cartas.
house-more-cards-false = nunca se responde con más cartas
house-more-cards-true = se puede responder con más cartas
called-more-cards = más cartas, pareja sobre una carta

option-runs-none = No hay escaleras: las cartas que se echan juntas son del mismo valor.
option-runs-suited = Una escalera son tres o más cartas seguidas del mismo palo, como { $run }. No puede dar la vuelta de la más fuerte a la más floja.
option-runs-any = Una escalera son tres o más cartas seguidas de cualquier palo, como { $run }. No puede dar la vuelta de la más fuerte a la más floja.
house-runs-none = no hay escaleras
house-runs-suited = valen las escaleras de un solo palo
house-runs-any = valen las escaleras de cualquier palo
called-runs = escalera, escaleras, escalera de color, secuencia

option-runs-overlap-true = Una escalera puede compartir valores con la que hay en la mesa.
option-runs-overlap-false = Cada carta de una escalera tiene que ganar a todas las de la escalera que hay en la mesa.
house-runs-overlap-true = una escalera puede solaparse con la anterior
house-runs-overlap-false = una escalera tiene que quedar entera por encima de la anterior
called-runs-overlap = solapar, solaparse

option-suit-lock-false = Nunca hay que seguir el palo.
option-suit-lock-true = Cuando una jugada tiene justo los mismos palos que la anterior, la baza queda bloqueada: las siguientes tienen que ser también de esos palos.
house-suit-lock-false = los palos nunca bloquean la baza
house-suit-lock-true = repetir palo bloquea la baza
called-suit-lock = bloqueo, palo, palos, bloqueo de palo, seguir el palo

option-eight-closes-never = Un 8 no cierra la baza.
option-eight-closes-sets = Uno o varios ochos cierran la baza al momento, y sales tú. Tienen que ser una jugada válida, como cualquier otra{ $runs ->
    [none] .
   *[some] , y un 8 dentro de una escalera no hace nada.
}
option-eight-closes-always = Uno o varios ochos cierran la baza al momento, y sales tú. También una escalera que pase por el 8. Tienen que ser una jugada válida, como cualquier otra.
house-eight-closes-never = los ochos no cierran la baza
house-eight-closes-sets = los ochos cierran la baza
house-eight-closes-always = los ochos cierran la baza, incluso en una escalera
called-eight-closes = ocho, ochos, 8 cierra, 8 corta

option-jack-back-false = Las jotas no invierten el orden de las cartas.
option-jack-back-true = Una o varias jotas invierten el orden de las cartas hasta que acabe la baza.
house-jack-back-false = las jotas no invierten nada
house-jack-back-true = las jotas invierten el orden durante una baza
called-jack-back = jota, jotas

option-three-beats-joker-false = { CAPITAL($three) } no gana a { $joker }.
option-three-beats-joker-true = { CAPITAL($three) }, sin otras cartas, gana a { $joker } que va solo, y cierra la baza.
house-three-beats-joker-false = ningún 3 gana a { $joker }
house-three-beats-joker-true = { $three } gana a { $joker } suelto
called-three-beats-joker = 3 de picas, tres de picas, 3 de espadas, tres de espadas

option-banned-finish-two = La única carta con la que puede estar prohibido terminar es { $strongest }.
option-banned-finish-any-power = También te vas a la cola si tu última jugada lleva { $banned }.
house-banned-finish-two = solo está prohibido terminar con { $two }
house-banned-finish-any-power = no se puede terminar con ninguna carta especial
called-banned-finish = final prohibido, terminar con un comodín

option-downfall-false = Aunque otra persona termine antes, { EL($president) } sigue jugando.
option-downfall-true = Si otra persona logra el primer puesto, { EL($president) } cae al momento: suelta sus cartas y queda en último lugar{ $bans ->
    [none] .
   *[some] , solo por delante de quien termine con una carta prohibida.
}
house-downfall-false = quien ganó la partida anterior nunca cae
house-downfall-true = quien ganó la partida anterior cae si no vuelve a ganar
called-downfall = caída, bancarrota

option-vice-exchange-true = También cambian una carta { EL($viceloser) } y { EL($vice) }.
option-vice-exchange-false = No cambian cartas { EL($viceloser) } y { EL($vice) }, aunque conservan su cargo y sus puntos.
house-vice-exchange-true = los vices cambian una carta
house-vice-exchange-false = los vices no cambian cartas
called-vice-exchange = intercambio de los vices

option-seating-fixed = Nadie cambia de sitio de una partida a otra.
option-seating-by-rank = Tras cada partida se cambia de sitio para jugar en el orden de la clasificación: desde { EL($president) } hasta { EL($loser) }.
option-seating-by-rank-reversed = Tras cada partida se cambia de sitio para jugar en el orden inverso de la clasificación: desde { EL($loser) } hasta { EL($president) }.
house-seating-fixed = nadie cambia de sitio
house-seating-by-rank = la gente se sienta según la clasificación
house-seating-by-rank-reversed = la gente se sienta al revés de la clasificación
called-seating = asientos, sitios, cambiar de sitio

option-match-ends-never = Se juegan tantas partidas como se quiera.
option-match-ends-rounds = El juego termina tras { $count ->
    [1] una partida
   *[other] { $count } partidas
}. Gana el total más alto.
option-match-ends-points = El juego termina tras la partida en la que un total { $sign ->
    [minus] baja a
   *[plus] llega a
} { $count } { $count ->
    [one] punto
   *[other] puntos
}. Gana el total más alto.
house-match-ends-never = el juego no tiene un final fijado
house-match-ends-rounds = el juego dura { $count ->
    [1] una partida
   *[other] { $count } partidas
}
house-match-ends-points = el juego termina al llegar a { $count } { $count ->
    [one] punto
   *[other] puntos
}
called-match-ends = fin del juego, final del juego, ganador, número de partidas

## Lo que una regla de la casa añade a otra, y a las tarjetas de los cargos

remark-stays-on-top = Esto no cambia nada para { $cards }.
remark-fits-lock = { CAPITAL($cards) } vale para cualquier palo, pero no provoca el bloqueo.
remark-master-ignores-lock = Sin otras cartas, { $master } se salta el bloqueo.
remark-no-cut-on-joker = { CAPITAL($joker) } no se puede cortar.
remark-no-cut-on-run = Una escalera no se puede cortar.
remark-no-cut-after-jacks = Hasta entonces, { $strongest } es la carta más floja, y no corta.
remark-not-in-runs = Las escaleras no cuentan para esto.
remark-two-is-no-joker = Un 2 nunca sustituye a { $joker }.
remark-two-fills-run = Un 2 también puede completar una escalera.
banned-any = cualquier otra carta con algún poder
banned-eight = un 8 que cierra la baza
banned-three = únicamente { $three }
card-not-received = No puedes devolver lo que acabas de recibir.
card-downfall = Vuelve a lograr el primer puesto, o caerás hasta el final.
