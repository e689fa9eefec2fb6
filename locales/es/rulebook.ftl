## El reglamento. $president, $vice, $viceloser y $loser son los títulos de la mesa:
## EL y AL les ponen el artículo, que concuerda con el título y no con quien lo lleva.
## Los demás argumentos están en src/explain/rules/terms.rs.

book-house-rule = (regla de la casa)
book-goal = El objetivo
book-goal-text = Quédate sin cartas antes que nadie. Quien lo consigue es { $president }, y quien acaba en último lugar, { $loser }.
book-cards = Las cartas
book-ladder = De más floja a más fuerte: { $ladder }. { $suits ->
    [none] Los palos no importan.
    [master] Los palos no importan, salvo en { $master }.
   *[rules] Los palos solo importan donde lo diga una de estas reglas.
}
book-start = Para empezar
book-direction-president = Se juega hacia la izquierda.
book-direction-culo = Se juega hacia la derecha.
book-trick = Una baza
book-lead = { $runs ->
    [none] Quien sale echa una carta, o varias del mismo valor, y no puede pasar.
   *[some] Quien sale echa una carta, varias del mismo valor o una escalera, y no puede pasar.
}
book-answer = En tu turno, pasas o echas { $more ->
    [true] al menos el mismo número de cartas
   *[false] el mismo número de cartas
}, todas de un valor { $equal ->
    [forbidden] más alto
   *[other] igual o más alto
}.
book-answer-run = Si hay una escalera, hace falta otra igual de larga. Se comparan por su carta más floja.
book-special = Cartas especiales
book-finish = Para terminar
book-exchange = Los cargos y el intercambio
book-rulings = Nuestro criterio
book-rulings-text = Las reglas escritas no aclaran estos puntos. Así es como los entendemos.
book-source = De dónde vienen estas reglas
book-source-scum = Es el Presidente tal como lo describe pagat.com, también llamado Asshole o Arschloch. Aquí quien llega se sienta en medio; en pagat.com, al final.
book-source-daifugo = Sigue el juego para cuatro de la Federación Japonesa de Daifugō. A diferencia del suyo, el nuestro puede apartar un comodín, espera a que todo el mundo pase tras una jugada imbatible y no da premio en la última partida. Los puntos del cargo de en medio los hemos añadido nosotros.
book-source-tycoon = Es el juego de Persona 5 Royal, según cuentan quienes lo han jugado. No coinciden en quién empieza ni en qué ocurre al pasar, así que hemos elegido. Los puntos del cargo de en medio los hemos añadido nosotros.

## Nuestro criterio

ruling-opening-card = Quien empieza por tener cierta carta no tiene por qué salir con ella.
ruling-free-pass = Salvo quien sale, cualquiera puede pasar, aunque tenga una carta que valga.
ruling-skip-costs-one-turn = Si te saltan, pierdes un turno y sigues en la baza.
ruling-skips-anyone = Se salta a quien va después aunque tenga una carta igual.
ruling-demand-binds-one = La carta se le pide solo a quien va después. Si pierde el turno, ya no se le pide a nadie más.
ruling-second-chance = La baza sigue después de dar la vuelta a la mesa, así que quien perdió el turno tiene otro.
ruling-one-lap = La baza acaba cuando le vuelve a tocar a quien echó las últimas cartas, aunque alguien solo haya perdido el turno.
ruling-last-rival-misses = Si la única persona que podía responder pierde el turno o la saltan, se acaba la baza.
ruling-cut-count = { $top ->
    [two] Para cortar hace falta un 2 por cada carta de la jugada anterior.
   *[other] Para cortar hace falta { $two } por cada carta de la jugada anterior.
}
ruling-no-cut-on-demand = { CAPITAL($two) } no sirve cuando te piden una carta concreta.
ruling-leading-twos = Salir con { $twos } cierra la baza al momento, y vuelves a salir tú.
ruling-large-sets = Con doses de comodín, una jugada puede tener más de cuatro cartas.
ruling-twos-alone = Los doses solos cuentan como doses, por encima de los ases normales.
ruling-golden-ace-alone = { $crown ->
    [card] { CAPITAL($master) } siempre se juega sin otras cartas, sobre cualquier número de cartas.
   *[golden] El as de oros siempre se juega solo, sobre cualquier número de cartas.
}
ruling-seven-demand = Un 7 obliga a echar el valor que va justo encima, con el mismo número de cartas.
ruling-ten-demand = La carta que lleva el 10 obliga a jugar más bajo, y la baza sigue desde esa jugada más baja.
ruling-play-on-last-card = Todavía se puede jugar sobre las últimas cartas de quien ya ha terminado.
ruling-lead-after-out = Si quien gana la baza ya no tiene cartas, sale la siguiente persona que tenga.
ruling-first-offender-last = Si varias personas terminan con { $bans ->
    [more] una carta prohibida
   *[two] { $two }
}, el último puesto es para la primera que lo hizo.
ruling-vices-at-four = Basta con ser cuatro para que haya los dos cargos de vice.
ruling-give-back-any = Se pueden devolver las mismas cartas que se acaban de recibir.
ruling-newcomers = Quien llega entra por la mitad de la clasificación, y el resto sigue en el mismo orden.
ruling-master-at-finish = Con otras cartas, { $master } es una carta normal, salvo en la última jugada, donde sigue siendo la carta maestra.
ruling-four-with-two-packs = Con dos barajas, siguen bastando cuatro cartas iguales seguidas para cerrar la baza.
ruling-run-of-wilds = Una escalera necesita al menos una carta que no haga de otra.
ruling-run-on-run = Las cartas de un mismo valor, por fuertes que sean, nunca van sobre una escalera. La única excepción es una carta que gane a cualquier número de cartas, si en esa mesa la hay.
ruling-equal-runs = Dos escaleras con los mismos valores cuentan como repetir carta.
ruling-more-jacks = Cuando unas jotas ya han invertido el orden, echar más jotas en esa baza no cambia nada.
ruling-shared-win = Si hay empate en el total más alto, la victoria se comparte.

## Una página por cada regla

rule-sitting-out = Si ya no juegas en la baza, o te acaban de saltar, puedes decir «paso» igualmente. No cambia nada.
rule-missed-turn = Si pasas cuando te piden una carta concreta, pierdes el turno, y ya no se le pide a nadie más.
rule-pass = En tu turno puedes pasar en vez de responder. Entonces te quedas fuera de la baza.
rule-golden-ace = Jugando al Culo, el as de oros gana a cualquier número de cartas, en tu turno, y cierra la baza.
rule-cut = Donde los doses cortan, cierran la baza al momento, y sale quien los echó.
rule-four-in-a-row = En algunas mesas, cuatro cartas iguales seguidas cierran la baza.
rule-lead = Se sale con cualquier carta, o con varias del mismo valor.
rule-equal = Puedes echar lo mismo que hay en la mesa. En casi todas las mesas, eso lo paga quien va después.
rule-lower = Donde un 10 obliga a jugar más bajo, esa jugada más baja vale, y la baza sigue desde ella.
rule-higher = Lo normal: echar el mismo número de cartas, pero más fuertes.
rule-round-over = La partida acaba en cuanto solo le quedan cartas a una persona. Después ya no juega nadie.
rule-no-cards-left = Quien se queda sin cartas no vuelve a jugar en esa partida.
rule-not-in-deck = Solo se pueden jugar o dar cartas de la baraja que se usa. La de 40 no tiene ochos ni nueves.
rule-skipped = Donde repetir carta salta a quien va después, esa persona no puede echar nada, ni siquiera otra igual.
rule-folded = Quien ha pasado no puede volver a jugar hasta que acabe la baza.
rule-out-of-turn = Se juega por turnos, según el sitio de cada cual en la mesa.
rule-must-lead = Quien sale tiene que jugar. Con la mesa vacía no se pasa.
rule-must-play = En algunas mesas, quien puede jugar no puede pasar. Solo se juzga si se conoce su mano.
rule-not-in-hand = Solo puedes jugar o dar cartas que tengas en la mano.
rule-impossible-card = Aun sin ver las manos, hay cartas imposibles: un quinto rey, o la misma carta dos veces.
rule-golden-ace-alone = El as de oros no se junta con otras cartas, ni siquiera con ases.
rule-mixed-ranks = Todas las cartas de una jugada son del mismo valor. Solo un 2 de comodín puede sustituir a alguna.
rule-bad-wild = Solo se canta un valor para un 2 de comodín. Ese valor tiene que estar en la baraja, coincidir con las otras cartas y no ser el as de oros.
rule-wrong-count = Toda la baza se juega con tantas cartas como echó quien salió: sobre parejas van parejas.
rule-or-nothing = Tras dos jugadas del mismo valor, la siguiente persona tiene que echar también ese valor, o pierde el turno.
rule-seven-forces-eight = En algunas mesas, a un 7 se responde con el valor que va justo encima, o se pierde el turno.
rule-ten-forces-lower = En algunas mesas, a un 10 se responde con un valor más bajo, o se pierde el turno.
rule-too-low = No se puede echar algo más flojo que lo que hay en la mesa.
rule-equal-forbidden = En algunas mesas no vale repetir carta: siempre hay que echar algo más fuerte.
rule-bad-deal = Cada mano tiene el número de cartas que toca, y todas vienen de una sola baraja.
rule-no-exchange = Solo dan cartas los cargos de arriba y de abajo, y en la primera partida no da nadie.
rule-exchange-count = Hay que dar justo las cartas que tocan, ni una más ni una menos.
rule-exchange-best = Los cargos de abajo dan las cartas más fuertes que les han tocado, incluidos los doses y el as de oros.
rule-exchange-worst = En algunas mesas, los cargos de arriba tienen que devolver sus cartas más flojas.
rule-kept-best = Aunque no se vean las manos, lo que sale después puede demostrar que alguien se guardó una carta mejor en el intercambio. La jugada que lo demuestra vale, y se sigue jugando.
rule-kept-worst = Aunque no se vean las manos, lo que sale después puede demostrar que alguien se guardó una carta peor, cuando había que devolver las peores. Se sigue jugando.
rule-wrong-opener = Donde empieza quien tiene cierta carta, lo que sale después puede demostrar que la tenía otra persona. Se sigue jugando.
rule-wrong-order = La clasificación escrita tiene que cuadrar con las jugadas apuntadas.
rule-joker = En algunas mesas, un comodín (el joker) que va solo, en tu turno, gana a cualquier número de cartas y cierra la baza.
rule-three-beats-joker = En algunas mesas, el 3 de picas (de espadas, en la baraja española) gana a un comodín (el joker) que va solo, y cierra la baza.
rule-eight-closes = En algunas mesas, los ochos cierran la baza al momento, y sale quien los echó. Aun así, tienen que ser una jugada válida.
rule-joker-alone = Donde el comodín (el joker) gana a todo, se juega solo: no se junta con ninguna carta, ni siquiera con otro igual.
rule-opening-card = En algunas mesas, quien empieza por tener cierta carta tiene que echarla en su primera jugada.
rule-wrong-shape = Donde hay escaleras, una escalera solo va sobre otra escalera, y las cartas iguales, solo sobre cartas iguales.
rule-suit-lock = En algunas mesas, dos jugadas seguidas de los mismos palos bloquean la baza: las siguientes tienen que ser también de esos palos.

## Una regla, donde las cartas de la mesa hacen falsa su frase general

here-golden-ace-alone = { CAPITAL($master) } no se junta con otras cartas, ni siquiera con las de su mismo valor.
here-mixed-ranks = Todas las cartas de una jugada son del mismo valor{ $runs ->
    [none] .
   *[some] , salvo en una escalera.
} { $wilds ->
    [none] Ninguna carta puede sustituir a otra.
    [twos] Solo un 2 puede sustituir a alguna.
    [jokers] Solo { $joker } puede sustituir a alguna.
   *[both] Solo { $joker } o un 2 puede sustituir a alguna.
}
here-bad-wild = Solo se canta un valor para una carta que sustituye a otra. Tiene que ser un valor normal de la baraja, y encajar con las otras cartas.
here-wrong-count = Nunca se responde con menos cartas de las que hay en la mesa. Se pueden echar más, salvo en una escalera o cuando te piden una carta concreta.
here-higher = Lo normal: echar algo más fuerte que lo que hay en la mesa.
here-impossible-card = Aun sin ver las manos, hay cartas imposibles: un noveno rey, o la misma carta tres veces.
here-bad-deal = Cada mano tiene el número de cartas que toca, y todas vienen de las dos barajas.
here-exchange-best = Los cargos de abajo dan las cartas más fuertes que les han tocado, aunque tengan algún poder.

## Por qué el poder de una carta cierra la baza, regla por regla

closed-cut = Los { $cards } cortan: la baza se acaba al momento.
closed-golden-ace = Nada gana al as de oros, así que se acaba la baza.
closed-joker = Esa carta gana a todo, así que se acaba la baza.
closed-three-beats-joker = Solo ese 3 le gana, y cierra la baza.
closed-eight-closes = Un 8 cierra la baza al momento.

## Las páginas de «president reglas»

rules-example = Ejemplo
rules-option = Opción
rules-in-force = En vigor
rules-values = Valores
rules-common = Lo que más cambia de una mesa a otra
rules-named-games = --rules acepta el nombre de un juego: { $games }.
rules-options-help = Cambia una con --set OPCIÓN=VALOR, o en «rules» dentro de un archivo. «president reglas OPCIÓN» explica sus valores.
rules-option-heading = La opción { $option }
rules-value-in-force = { $value } (en vigor): { $text }
rules-value = { $value }: { $text }
rules-value-refused = { $value }: no encaja con estas reglas.
rules-value-needs = { $value } (con { $other }): { $text }
rules-ids = Identificadores de las reglas: { $ids }.
rules-same = Los dos reglamentos son iguales.
rules-difference = { $one } frente a { $other }
rules-unknown = no hay ninguna regla ni opción «{ $text }»
rules-unknown-fix = «president reglas --options» las muestra todas.

## Cómo llaman los jugadores a las demás reglas

called-or-nothing = o nada, valor obligado
called-cut = corte, cortar
called-lead = salida, salir
called-wrong-count = pareja, parejas, trío, dobles, número de cartas
called-higher = orden de las cartas, orden, valores
called-opening-card = primera carta, carta de salida
called-wrong-shape = forma, escalera sobre un trío
