## Jugadas. $play es como «una pareja de reyes», $top como «la pareja de sietes».

move-lead = { $name } sale con { $play }.
move-higher = { $name } echa { $play } sobre { $top }.
# OTRO ya dice qué había en la mesa: «otro 6», «otra pareja de reyes».
move-equal = { $top ->
   *[other] { $name } echa { OTRO($play) }.
}
move-lower = { $name } juega más bajo, como toca: { $play } sobre { $top }.
move-cut = { $name } corta { $top } con { $play }.
move-completion = { $name } se cuela y echa { $play } sobre { $top }.
move-on = { $name } echa { $play } sobre { $top }.
move-brief = { $name } echa { $play }.
move-pass = { $name } pasa, y ya no juega en esta baza.
move-pass-stays-in = { $name } pasa, y no vuelve a entrar hasta que alguien eche algo.
move-pass-last = { $name } pasa.
move-missed = { $name } pierde el turno, pero sigue en la baza.
move-missed-folded = { $name } pierde el turno, y en esta mesa eso cuenta como pasar.
move-missed-last = { $name } pierde el turno.
move-sitting-out = { $name } pasa, pero no le toca: eso no cambia nada.
move-supplied = { $name } pasa (se sobrentiende).
move-supplied-missed = { $name } pierde el turno (se sobrentiende).
move-illegal = No vale: { $fault }.
move-stood = No vale, pero se dio por buena: { $fault }.
move-other-readings = Estas cartas también pueden valer como { $readings }.
move-reading = { $play }, que se escribe «{ $typed }»

## Lo que sigue a una jugada. $two es «un 2», o «un 3» durante una revolución.

event-out = { $name } se queda sin cartas y termina en { $place ->
    [1] primer
    [2] segundo
    [3] tercer
    [4] cuarto
    [5] quinto
    [6] sexto
    [7] séptimo
    [8] octavo
    [9] noveno
    [10] décimo
    [11] undécimo
   *[other] duodécimo
} lugar.
event-demoted = { $name } se queda sin cartas, pero ha terminado con { $two }: vale, pero se va a la cola.
event-fell = { $name } era { $role }, pero otra persona ha terminado antes. Así que { $name } cae: deja sus cartas y se va a la cola.
event-reversed = Cuatro cartas de golpe: ¡revolución! Ahora mandan las cartas bajas, y el 3 hace lo que hacía el 2.
event-restored = Cuatro cartas de golpe deshacen la revolución: vuelve el orden de siempre.
event-revolution = { $shape ->
    [run] Una escalera de { $number } cartas
   *[set] { CAPITAL($number) } cartas de golpe
}: ¡revolución! Ahora mandan las cartas bajas, y { $new } hace lo que hacía { $old }.
event-counter-revolution = { $shape ->
    [run] Una escalera de { $number } cartas deshace
   *[set] { CAPITAL($number) } cartas de golpe deshacen
} la revolución: vuelve el orden de siempre.
event-trumps-stay = Eso no cambia nada para { $trumps }.
event-jack-back = Las jotas invierten el orden hasta que acabe la baza: mandan las cartas { $strong ->
    [low] bajas
   *[high] altas
}.
event-jack-back-lasts = Pero hasta que acabe la baza, las jotas siguen invirtiendo ese orden.
event-no-cuts = Hasta entonces, { $two } no corta.
event-locked = Dos veces seguidas { $count ->
    [1] el mismo palo
   *[other] los mismos palos
}: hasta que acabe la baza, hay que echar { $suits }.
event-folds-lifted = Quienes habían pasado vuelven a la baza.
event-skipped = Como vale lo mismo, a { $name } le saltan el turno.
event-skipped-folded = Como vale lo mismo, a { $name } le saltan el turno, y en esta mesa eso cuenta como pasar.
event-or-nothing = { $name } también tiene que echar { $wanted }, o pierde el turno.
event-demand = { $name } tiene que echar { $wanted }, o pierde el turno.
event-round-over = Solo le quedan cartas a { $name }, así que se acaba la partida.
event-round-over-for-all = A nadie le quedan cartas, así que se acaba la partida.
event-gap = Aquí falta algo por apuntar. Desde ahora no se cuentan las cartas de nadie.

## Por qué acaba una baza, y a quién le toca. Aquí $two es «doses».

closed-four-in-a-row = Ya van cuatro cartas iguales seguidas, y eso cierra la baza.
closed-unbeatable = No se puede echar nada sobre { $card }, así que se acaba la baza.
closed-all-passed = Han pasado todos los que tienen cartas, así que se acaba la baza.
closed-went-out = Esas últimas cartas cierran la baza.
closed-all-folded = No queda nadie para responder a { $owner }, así que se acaba la baza.
closed-last-rival-missed = Nadie más puede responder a { $owner }, así que se acaba la baza.
closed-back-to-owner = Le vuelve a tocar a { $owner }, así que se acaba la baza.
closed-last-standing = Solo queda una persona en la baza, así que se acaba.
lead-winner = Sale { $name }.
lead-handed-on = Como { $owner } ya no tiene cartas, sale quien va después y aún tiene: { $name }.
turn-anyone = Sale quien juegue primero.
turn-answers = Le toca a { $name }. En la mesa está { $top }, que ha echado { $owner }.
turn-own-play = Le vuelve a tocar a { $name }, que ha echado { $top } y puede echar algo encima o pasar.
turn-holders = Pueden empezar dos personas: { $names }.
opener-youngest = Empieza { $name }, por ser la persona más joven.
opener-holder = Empieza { $name }, que tiene { $card }.
opener-role = Empieza { $name }, por ser { $role }.
opener-holders = Dos personas tienen { $card }, y puede empezar cualquiera: { $names }.
opener-anyone = Puede empezar cualquiera.
opener-any-holder = Empieza quien tenga { $card }.
opener-any-youngest = Empieza la persona más joven.

## Jugadas que no valen. Un titular es una oración sin punto final; su -why son frases enteras.

fault-round-over = { $name } juega con la partida ya acabada
fault-no-cards-left = a { $name } no le quedan cartas
fault-no-cards-left-why = { $name } ya ha terminado, y no vuelve a jugar en esta partida.
fault-fallen-why = { $name } cayó cuando otra persona terminó antes, y no vuelve a jugar en esta partida.
fault-gone = { $name } ha dejado la mesa
fault-gone-why = { $name } no vuelve a jugar en esta partida.
fault-skipped = a { $name } le han saltado el turno
fault-skipped-why = Las dos últimas jugadas valían lo mismo, y eso hace saltar un turno: justo el de { $name }.
fault-folded = { $name } ya no juega en esta baza
fault-folded-why = { $name } ya ha pasado, y no puede volver hasta la baza siguiente.
fault-folded-or-missed-why = { $name } ya ha pasado o ha perdido un turno. En esta mesa, en los dos casos hay que esperar a la baza siguiente.
fault-folded-stays-in-why = { $name } tiene que esperar, y no vuelve hasta que juegue otra persona.
fault-out-of-turn = no le toca a { $name }
fault-must-lead = { $name } tiene que salir y no puede pasar
fault-must-lead-why = La mesa está vacía, y le toca a { $name } empezar la baza.
fault-must-play = { $name } pasa pudiendo jugar
fault-must-play-why = En esta mesa, { $name } solo puede pasar aquí si no tiene nada que echar.
fault-golden-ace = { $name } junta el as de oros con otras cartas
fault-golden-ace-why = El as de oros se echa solo. No necesita más: gana a cualquier número de cartas.
fault-not-alone = { $name } junta { $card } con algo más
fault-not-alone-why = En esta mesa, { $card } se echa sin ninguna otra carta. No necesita más: gana a cualquier número de cartas.
fault-on-singles-why = En esta mesa, { $card } se echa sin ninguna otra carta, y solo gana a una carta suelta.
fault-mixed = { $name } mezcla { $one } con { $other }
fault-mixed-why = Las cartas que se echan juntas tienen que ser del mismo valor.
fault-mixed-wild-why = Las cartas que se echan juntas tienen que ser del mismo valor. Solo un 2 puede hacer de comodín.
fault-mixed-runs-why = Se echan cartas del mismo valor, o una escalera de tres cartas como mínimo.
fault-mixed-wilds-why = Solo { $wilds } puede hacer de otra carta.
fault-mixed-joker-why = En esta mesa, { $joker } tiene su propio valor: no hace de otra carta, y ninguna hace de él.
fault-runs-off-why = Estas cartas serían una escalera, pero en esta mesa se juega sin escaleras. La opción «runs» las permite (runs=any, o runs=suited para un solo palo).
fault-no-run = { $name } echa { $cards }, que no son del mismo valor ni forman escalera
run-holds = En esta mesa, { $card } no puede ir en una escalera.
run-repeats = En una escalera cada valor va una sola vez, así que no puede llevar { $set }.
run-lacks = Una escalera no tiene huecos, y falta { $card }.
run-lacks-wilds = Una escalera no tiene huecos, y aquí no hay con qué taparlos todos.
run-wraps = Una escalera acaba en { $last }: no vuelve a empezar por { $first }.
run-order = El orden es { $ladder }.
run-suits = En esta mesa las escaleras son de un solo palo, y estas cartas mezclan { $suits }.
run-too-long = En una escalera cada valor va una sola vez, así que tiene { $count } cartas como mucho.
fault-bad-wild = { $name } canta un valor que estas cartas no pueden tener
wild-none = Solo un 2 puede hacer de comodín, y en esta jugada no hay ninguno.
wild-not-here = En esta mesa los doses no son comodines: cada carta vale lo que es.
wild-golden-ace = Un 2 puede hacer de cualquier carta, menos del as de oros.
wild-outside-deck = Esta baraja no tiene { $ranks }, así que un 2 no puede hacer de esa carta.
wild-contradicted = Si va con { $shown }, el 2 cuenta como { OTRO($shown) }. No puede ser { $declared }.
wild-absent = Solo { $wilds } puede hacer de otra carta, y en esta jugada no hay ninguno.
wild-nowhere = En esta mesa ninguna carta hace de otra: cada una vale lo que es.
wild-undeclarable = En esta mesa, los { $jokers } que van solos cuentan como { $jokers }. Solo toman otro valor junto a otras cartas.
wild-too-high = Ninguna carta puede contar como { $card }.
wild-no-such-rank = Esta baraja no tiene { $ranks }, así que ninguna carta puede tomar ese valor.
wild-follows = Si va con { $shown }, { $wild } cuenta como { OTRO($shown) }. No puede ser { $declared }.
wild-outside-run = Estas cartas pueden formar { $plays }, y ahí { $wild } nunca cuenta como { $declared }.
fault-opening-card = { $name } empieza sin { $card }
fault-opening-card-why = En esta mesa, la primera jugada de la partida tiene que llevar { $card }.
fault-wrong-count = { $name } echa { $played } sobre { $due }
fault-wrong-count-why = { $owner } ha echado { $top }, así que hay que responder con { $count ->
    [1] una sola carta
   *[other] { $count } cartas, ni más ni menos
}.
fault-cut-count-why = Para cortar { $top } hay que echar { $needed }.
fault-cut-more-why = Para cortar { $top } hay que echar como mínimo { $needed }.
fault-too-few-why = Sobre { $top } hay que echar { $count } cartas o más.
fault-run-length-why = A una escalera se responde con otra igual de larga: aquí, de { $count } cartas.
fault-set-on-run-why = A una escalera se responde con otra escalera, no con cartas del mismo valor.
fault-run-on-set-why = Una escalera solo sirve para salir o para responder a otra escalera.
fault-or-nothing = { $name } echa { $play } cuando es «{ $wanted } o nada»
fault-or-nothing-why = { $owner } ha echado { $top } sobre { OTRO($top) }, así que { $name } solo puede echar { $wanted }.
fault-demand = { $name } echa { $play } cuando hay que echar { $wanted }
fault-demand-why = { $owner } ha echado { $top }, y en esta mesa eso obliga a { $name } a responder con { $wanted }.
fault-no-cut-why = Aquí ni siquiera se puede cortar con { $two }.
fault-equal = { $name } echa lo mismo que hay en la mesa, { $top }
fault-equal-why = En esta mesa no vale repetir: hay que echar algo más fuerte.
fault-too-low = { $name } no puede echar { $play } sobre { $top }
fault-too-low-why = { CAPITAL($low) } vale menos que { $high }. De más floja a más fuerte: { $ladder }.
fault-too-low-reversed-why = Durante una revolución, { $low } vale menos que { $high }. De más fuerte a más floja: { $ladder }.
fault-too-low-jack-back-why = Las jotas han invertido el orden en esta baza, así que { $low } vale menos que { $high }. De más fuerte a más floja: { $ladder }.
fault-reversed-twice-why = Las jotas han anulado la revolución en esta baza.
fault-runs-compared-why = Las escaleras se comparan por su primera carta.
fault-overlap-why = En esta mesa cada carta de una escalera tiene que ganar a todas las de la anterior, y { $card } está en las dos.
fault-cut-too-low-why = No se puede cortar una carta más fuerte.
fault-beater-why = De todos los { $ranks }, solo { $card } puede con { $joker }.
fault-suit-lock = { $name } no sigue el palo con { $play }
fault-suit-lock-why = Ha habido dos jugadas seguidas de { $suits }, así que hay que echar { $suits } hasta que acabe la baza.
fault-suit-lock-each-why = Solo cabe una carta por cada palo obligado: { $suits }.
fault-check-typing = Revisa lo escrito, aquí y antes: a lo mejor hay algo mal apuntado.

## Cartas que no se pueden tener

lack-not-in-deck = esta baraja no tiene { $ranks }
lack-not-in-deck-why = Sus cartas son { $ladder }.
lack-jokers-why = En esta mesa se juega sin ellos. La opción «jokers» los añade (jokers=2, por ejemplo).
lack-only-left = a { $name } solo le { $count ->
    [one] queda una carta
   *[other] quedan { $count } cartas
}
lack-not-held = { $name } no tiene { $card } en la mano
lack-not-held-twice = { $name } no tiene { $card } tantas veces
lack-none-held = { $name } no tiene { $ranks } en la mano
lack-fewer-held = { $name } tiene { $held } en la mano, no { $wanted }
lack-too-few-held = { $name } no tiene bastantes { $ranks } para eso
lack-seen-twice = { $card } aparece por segunda vez
lack-seen-twice-why = Esa carta solo está una vez en la baraja.
lack-seen-thrice = { $card } aparece por tercera vez
lack-seen-thrice-why = Con dos barajas, esa carta solo está dos veces.
lack-all-seen = sobra { $card }
lack-all-seen-why = { $count ->
    [one] Esa carta ya ha salido, y en la baraja no hay dos { $ranks }.
    [3] La baraja solo tiene tres { $ranks }, y con esta carta saldrían más.
   *[other] La baraja solo tiene cuatro { $ranks }, y con esta carta saldrían más.
}
lack-all-seen-in-game-why = En el juego solo hay { $number } { $ranks }, y con esta carta saldrían más.
lack-elsewhere = { $name } no puede tener estas cartas
lack-elsewhere-why = Por las manos, los intercambios y las jugadas que ya se han visto, tienen que estar en otro sitio.

## Lo que se puede jugar

wanted-higher = { $set } (o algo más alto)
wanted-reversed = { $set } (o algo más bajo)
wanted-lower = { $size } por debajo de { $rank }
wanted-above = { $size } justo por encima de { $rank }
wanted-locked = { $wanted } de { $suits }
options = { $pass ->
    [none] { $name } tiene que echar { $plays }.
    [miss] { $name } puede echar { $plays }, o perder el turno y seguir en la baza.
    [last] { $name } puede echar { $plays }, o perder el turno, y entonces acaba la baza.
   *[pass] { $name } puede echar { $plays }, o pasar.
}
options-none = { $name } no tiene nada que echar aquí, y solo puede pasar.
options-none-possible = Con las cartas que quedan, { $name } no puede tener nada que echar aquí, y solo puede pasar.
options-lead = { $name } puede salir con cualquier carta, o con varias del mismo valor.
options-lead-runs = { $name } puede salir con cualquier carta, con varias del mismo valor o con una escalera: tres o más cartas seguidas{ $runs ->
    [suited] , todas del mismo palo
   *[any] {""}
}.
options-lead-opening = { $name } tiene que empezar con { $card }, o con una jugada que lleve esa carta.
options-lead-opening-alone = { $name } tiene que empezar con { $card }.
options-hand = { $name } tiene { $cards }.
options-cut = { $set } para cortar
options-completion = { $set } para completar las cuatro iguales
options-more = más cartas de uno de esos valores
status-jack-back = orden invertido por { $jack }
status-lock = palo obligado: { $suits }
