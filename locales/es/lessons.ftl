## Los cursos

course-president = El Président, desde el principio
course-culo = El Culo, desde el principio
course-president-to-culo = El Culo, si ya sabes jugar al Président
course-culo-to-president = El Président, si ya sabes jugar al Culo
course-scum = El Scum, desde el principio
course-daifugo = El Daifugō, desde el principio
course-tycoon = El Tycoon, desde el principio
course-president-tactics = Président: jugar bien
course-culo-tactics = Culo: jugar bien

## Lo que dice cada lección: una sola cosa, en unas 25 palabras

lesson-goal = ¡Quédate sin cartas antes que nadie! J, Q, K, A son jota, reina, rey y as. De más floja a más fuerte: { $ladder }.
lesson-deck = ¡Quédate sin cartas antes que nadie! La baraja es la española: tras los números pequeños vienen la sota (10), el caballo (11) y el rey (12).
lesson-deck-48 = ¡Quédate sin cartas antes que nadie! La baraja es la española: tras el 8 y el 9 vienen la sota (10), el caballo (11) y el rey (12).
lesson-order = Sorpresa: ¡el 3 y el as (1) ganan al rey! De más floja a más fuerte: { $ladder }. La última es el as de oros.
lesson-opener-youngest = Se reparte, y nadie enseña sus cartas. La persona más joven empieza la primera partida. { $side }
lesson-opener-card = Se reparte. Quien tenga { $card } empieza la primera partida, con la carta que quiera. { $side }
lesson-lead = Si la mesa está vacía, sales tú: echa la carta que quieras. Así empieza una baza. Aprovecha para soltar una carta floja.
lesson-answer = Después se juega por turnos. Echa una carta igual que la de la mesa, o más fuerte. El palo da igual.
lesson-answer-stronger = Después se juega por turnos. Echa una carta más fuerte que la de la mesa.
lesson-sets = Puedes salir con dos, tres o cuatro cartas iguales. Hay que responder con otras tantas: pareja sobre pareja. Escribe las dos, así: «7 7».
lesson-pass = ¿No tienes nada que valga? Escribe «paso». También puedes pasar para guardarte las cartas buenas.
lesson-pass-only = ¿No tienes nada que valga? Escribe «paso», y le toca a quien va después.
lesson-folded = Si pasas, te quedas mirando hasta que acabe la baza. En la baza siguiente vuelves a jugar.
lesson-trick = Cuando ya nadie responde, gana la baza quien echó la última carta. Se recoge la mesa, y esa persona sale en la siguiente.
lesson-trick-lap = Cuando el turno vuelve a quien echó la última carta, esa persona gana la baza. Se recoge la mesa, y sale en la siguiente.
lesson-or-nothing = ¿Dos cartas iguales seguidas? Un 6 sobre otro 6 es «6 o nada»: quien va después echa otro 6, o pasa.
lesson-skip = Si echas una carta igual que la de la mesa, como un 5 sobre otro 5, ¡te saltas a quien va después!
lesson-cut = El 2 tiene un poder: ¡corta! La baza se acaba al momento, la ganas tú y sales en la siguiente.
lesson-cut-count = Para cortar hace falta un 2 por cada carta de la mesa. Así que una pareja se corta con dos doses.
lesson-wild = El 2 es el comodín: se convierte en la carta que eches con él. ¡Un 7 y un 2 son una pareja de sietes!
lesson-golden-ace = El as de oros (1o) es la mejor carta de todas. Él solo gana a todo, hasta a una pareja, y se lleva la baza.
lesson-going-out = Cuando echas tu última carta, has terminado: ¡bien hecho! Se recoge la mesa, y quien va después sale con lo que quiera.
lesson-last-two = Cuidado: ¡nunca termines con un 2! Te vas a la cola, aunque acabes antes que nadie. Suelta los doses antes de tu última carta.
lesson-last-card = Aquí puedes terminar con cualquier carta, hasta con un 2. ¡No pasa nada!
lesson-roles = Se juega hasta que solo le quedan cartas a una persona. Cada puesto tiene su título: quien gana es { $president }, y quien pierde, { $loser }.
lesson-exchange-two = ¡Nueva partida! { CAPITAL(EL($loser)) } le da sus 2 mejores cartas { AL($president) }. Si hay { $viceloser }, le da su mejor carta { AL($vice) }.
lesson-exchange-by-size = ¡Nueva partida! Si eres { $loser }, le das tu mejor carta { AL($president) }. Con { $players } personas o más le das dos, y los vices se cambian una.
lesson-give-back = Si eres { $president }, devuelves tantas cartas como te han dado. Elige las que quieras: ¡mejor las flojas!
lesson-later-lead = Perder tiene algo bueno: si eres { $loser }, empiezas tú la partida siguiente.
lesson-seven = Algunas mesas añaden una regla. Pruébala solo aquí: el 7 obliga a echar un 8, o a pasar. Como no hay ochos, toca la sota (10).
lesson-ten = Otra regla que solo usan algunas mesas: después de una sota (10), hay que echar una carta más floja, o pasar.
lesson-deck-32 = Tu baraja es pequeña, de 32 cartas. No tiene doses, treses, cuatros, cincos ni seises.
lesson-deck-figures = ¡Quédate sin cartas antes que nadie! La baraja es la española: el 10 es la sota, el 11 el caballo y el 12 el rey.
lesson-order-plain = Sorpresa: ¡el 3 y el as (1) ganan al rey! De más floja a más fuerte: { $ladder }.
lesson-ranks = En tu mesa las cartas tienen su propio orden. De más floja a más fuerte: { $ladder }.
lesson-packs = Se mezclan dos barajas, así que todas las cartas están repetidas. ¡Puedes tener más de cuatro iguales!
lesson-opener-anyone = Se reparte, y nadie enseña sus cartas. La primera partida la empieza cualquiera: basta con ponerse de acuerdo. { $side }
lesson-opener-holder = Se reparte. Quien tenga { $card } empieza la primera partida. { $side }
lesson-opening-card = Si empiezas porque tienes { $card }, tienes que salir con esa carta, sola o con otras.
lesson-answer-plain = Después se juega por turnos. Echa una carta igual que la de la mesa, o más fuerte.
lesson-sets-several = Puedes salir con varias cartas iguales. Hay que responder con otras tantas: pareja sobre pareja. Escribe las dos, así: «7 7».
lesson-sets-or-more = Puedes salir con varias cartas iguales. Hay que responder con otras tantas, o más. Para una pareja, escribe las dos, así: «7 7».
lesson-more-cards = Puedes responder con más cartas iguales, si son lo bastante fuertes: una pareja sobre una carta suelta. Después hacen falta al menos otras tantas.
lesson-trick-all-passed = La baza solo acaba cuando todo el mundo ha pasado. ¡Puedes echar encima de tus propias cartas! Sale después quien echó la última.
lesson-wild-two = El 2 se convierte en la carta que eches con él. ¡Un 7 y un 2 son una pareja de sietes!
lesson-runs-suited = También puedes salir con una escalera: tres o más cartas seguidas, como { $run }, todas del mismo palo. Escríbelas todas, con espacios.
lesson-runs-any = También puedes salir con una escalera: tres o más cartas seguidas, como { $run }, de cualquier palo. Escríbelas todas, con espacios.
lesson-run-on-run = Para ganar a una escalera, echa otra igual de larga que empiece por una carta más fuerte.
lesson-run-above-run = Para ganar a una escalera, echa otra igual de larga. Cada carta tuya tiene que ganar a todas las de la escalera de la mesa.
lesson-run-shape = Las escaleras y las cartas iguales no se mezclan: ni trío sobre escalera, ni escalera sobre trío.
lesson-run-revolution = Una escalera de cinco cartas o más también hace una revolución: el orden de las cartas se da la vuelta.
lesson-suit-lock = Dos jugadas seguidas de los mismos palos bloquean la baza. Hasta que acabe, hay que seguir con esos palos.
lesson-eight = ¡Un 8 cierra la baza al momento, y sales tú! Pero tiene que valer sobre lo que hay en la mesa, como cualquier carta.
lesson-eight-in-run = Una escalera que lleve un 8 también cierra la baza, y quien la echa sale en la siguiente.
lesson-jack-back = Una jota da la vuelta al orden hasta que acabe la baza: ¡las cartas bajas ganan a las altas!
lesson-revolution = Cuatro cartas iguales hacen una revolución: el orden se invierte, ¡y las bajas ganan a las altas! Dura hasta que acabe la partida, o hasta otra revolución.
lesson-jokers = La baraja lleva además { $jokers }: para echar uno, escribe «joker». De más floja a más fuerte: { $ladder }.
lesson-joker-wild = { CAPITAL($joker) } se convierte en la carta que eches con él. ¡Un 7 y { $joker } son una pareja de sietes!
lesson-joker-any-card = Aunque vaya solo, { $joker } puede ser la carta que elijas. Para echarlo como rey, escribe «joker={ $king }».
lesson-joker-high = Aquí { $joker } solo es una carta muy fuerte. No sustituye a ninguna, así que no hace pareja con otra distinta.
lesson-joker-beats-all = { CAPITAL($joker) } siempre se echa solo. ¡Gana a todo, hasta a una pareja, y se lleva la baza!
lesson-three-beats-joker = Hay una carta con truco: { $beater } gana a { $joker } que vaya solo, ¡y se lleva la baza!
lesson-master-card = Aquí { $master } es la carta maestra: la más fuerte de todas. Escríbela siempre con su palo, así: «{ $typed }».
lesson-banned-finish = Hay más cartas con poder que te mandan a la cola si terminas con ellas. No termines con { $banned }.
lesson-downfall = Si eres { $president }, ¡tienes que volver a ganar! Si otra persona se lleva el primer puesto, caes: quedas fuera al momento, por detrás de quienes siguen jugando.
lesson-exchange-one-pair = ¡Nueva partida! Si eres { $loser }, le das tu mejor carta { AL($president) }.
lesson-give-back-dealt = Si eres { $president }, devuelves tantas cartas como te han dado. Elige las que quieras, menos las que acabas de recibir.
lesson-deal-even = Juegan de { $fewest } a { $most } personas. Reparte todas las cartas que puedas, las mismas a cada una. Las que sobran se apartan.
lesson-deal-all = Juegan de { $fewest } a { $most } personas. Reparte todas las cartas, de una en una, aunque a alguien le toque una más.
lesson-must-lead = Cuando te toca salir, no puedes pasar. ¡Una baza siempre empieza con una carta!
lesson-missed-turn = Pasar en un «o nada» es distinto: solo pierdes ese turno, y sigues en la baza. Cuando te vuelva a tocar, puedes jugar.
lesson-skipped-turn = ¿Te han saltado? Solo pierdes ese turno: no es como pasar. Cuando te vuelva a tocar, puedes jugar.
lesson-no-cut = En un «o nada» solo vale esa misma carta. ¡Ni siquiera un 2 puede cortar!
lesson-declare = Un 2 solo es un 2, salvo que digas de qué carta hace. Para echarlo como un 7, escribe «2=7».
lesson-going-out-continues = Cuando echas tu última carta, has terminado: ¡bien hecho! La baza sigue, y el resto todavía tiene que responder a esa carta, o pasar.
lesson-out-lead = ¿Quien gana la baza ya no tiene cartas para salir? Entonces sale la siguiente persona que tenga alguna.
lesson-last-three = Durante una revolución, el 3 ocupa el lugar del 2. ¡Así que ahora es con un 3 con lo que no debes terminar!
lesson-joker-in-run = { CAPITAL($joker) } también puede tapar el hueco de una escalera. Escríbelo con las otras cartas.
lesson-lead-low = Al salir vale cualquier carta. Aprovecha para soltar la más floja, y guarda las fuertes para ganar bazas.
lesson-lead-sets = Sal con todas las cartas de tu valor más flojo a la vez. Se van de golpe, y menos gente puede seguirte.
lesson-save-twos = Un 2 gana una baza cuando quieras. No lo gastes si basta una carta floja: guárdalo para cuando necesites salir.
lesson-save-wilds = Un 2 tapa cualquier hueco. No lo gastes si te bastan tus otras cartas: guárdalo para cuando nada encaje.
lesson-keep-sets = Poder echar no obliga a echar. Al principio, suele ser mejor pasar que partir un grupo flojo, que se iría entero de una vez.
lesson-good-gift = Puedes devolver lo que quieras, así que da lo más flojo. Es lo que más cuesta soltar, y ahora el problema será de otro.
lesson-count-top = Cuenta las cartas altas que van saliendo. Cuando no queda nada por encima de la tuya, manda ella: gana la baza, y vuelves a salir.
lesson-stop-one-card = A quien le queda una carta le vale una suelta baja para terminar. Pero con una carta nunca se responde a una pareja.
lesson-shed-two = Cerca del final, un 2 es un peligro: no puedes terminar con él. Gástalo cuando te sirva para salir con tus últimas cartas.
lesson-spend-wild = Cerca del final, gasta el comodín. Convierte una carta floja en pareja, y quien solo tiene cartas sueltas no puede seguirte.
lesson-split = Una pareja floja se guarda entera, pero una de las que mandan vale por dos bazas. Pártela si una carta baja deja terminar a alguien.
lesson-bind = Si igualas, el siguiente tiene que echar ese mismo valor. Si ya no queda ninguna, ni una carta más fuerte le sirve.
lesson-hinder = Si igualas, saltas al siguiente. Así puedes frenar a quien está a punto de terminar, tenga lo que tenga.
lesson-keep-answer = Con dos cartas flojas y una que manda, no empieces por la que manda. Sal con una floja, recupera la mano y termina con la otra.
lesson-round = ¡Ahora, una partida entera con pocas cartas! Las que puedes echar llevan ^^ debajo. Escribe «pista» cuando quieras ayuda.

## Los títulos

lesson-title-goal = El objetivo y las cartas
lesson-title-deck = La baraja española
lesson-title-order = De floja a fuerte
lesson-title-opener = Quién empieza
lesson-title-lead = Salir
lesson-title-answer = Responder
lesson-title-sets = Parejas y tríos
lesson-title-pass = Pasar
lesson-title-folded = Después de pasar
lesson-title-trick = Quién gana la baza
lesson-title-or-nothing = «O nada»
lesson-title-skip = El salto
lesson-title-equal = La misma carta
lesson-title-cut = Cortar
lesson-title-cut-count = Cortar una pareja
lesson-title-wild = Los comodines
lesson-title-twos = Los doses
lesson-title-golden-ace = El as de oros
lesson-title-going-out = Quedarse sin cartas
lesson-title-last-two = Nunca termines con un 2
lesson-title-last-card = Termina como quieras
lesson-title-roles = Los títulos
lesson-title-vices = Los vices
lesson-title-exchange = El intercambio
lesson-title-give-back = Devolver cartas
lesson-title-later-lead = Quién empieza la siguiente partida
lesson-title-seven = Después de un 7
lesson-title-ten = Después de un 10
lesson-title-deal = El reparto
lesson-title-missed-turn = Un turno perdido
lesson-title-must-play = Cuándo hay que jugar
lesson-title-cut-through = Cortar pase lo que pase
lesson-title-four = Cuatro iguales
lesson-title-revolution = La revolución
lesson-title-seats = Cuánta gente puede jugar
lesson-title-points = Los puntos
lesson-title-deck-32 = La baraja de 32 cartas
lesson-title-strongest = Las cartas más fuertes
lesson-title-last-strongest = Cuidado con tu última carta
lesson-title-ranks = El orden de tu mesa
lesson-title-packs = Dos barajas
lesson-title-fewest = Jugar entre dos
lesson-title-opening-card = La primera carta
lesson-title-more-cards = Responder con más cartas
lesson-title-runs-suited = Escaleras de un palo
lesson-title-runs-any = Las escaleras
lesson-title-run-on-run = Ganar a una escalera
lesson-title-run-shape = Escalera o trío
lesson-title-run-revolution = Revolución con escalera
lesson-title-suit-lock = El palo bloqueado
lesson-title-eight = El 8 cierra la baza
lesson-title-eight-in-run = Un 8 en una escalera
lesson-title-jack-back = La jota invierte el orden
lesson-title-jokers = Aquí está { $joker }
lesson-title-joker-wild = { CAPITAL($joker) } hace de otra carta
lesson-title-joker-any-card = { CAPITAL($joker) } a solas
lesson-title-joker-high = { CAPITAL($joker) } no sustituye
lesson-title-joker-beats-all = { CAPITAL($joker) } gana a todo
lesson-title-three-beats-joker = Un 3 contra { $joker }
lesson-title-master-card = La carta maestra
lesson-title-master-power = La carta maestra sobre una pareja
lesson-title-banned-finish = Más cartas con las que no terminar
lesson-title-downfall = La caída
lesson-title-vice-exchange = Los vices no cambian cartas
lesson-title-seating = Cambiar de sitio
lesson-title-match = El final del juego
lesson-title-must-lead = Quien sale no pasa
lesson-title-no-cut = Cuándo no se puede cortar
lesson-title-declare = Un 2 a solas
lesson-title-out-lead = Ganar la baza ya sin cartas
lesson-title-last-three = Terminar en una revolución
lesson-title-joker-in-run = { CAPITAL($joker) } en una escalera
lesson-title-lead-low = Con qué salir
lesson-title-lead-sets = Salir con el grupo entero
lesson-title-save-twos = Cuándo guardar un 2
lesson-title-keep-sets = Cuándo pasar
lesson-title-good-gift = Qué devolver
lesson-title-count-top = Contar las cartas altas
lesson-title-stop-one-card = Frenar a quien tiene una carta
lesson-title-shed-two = Cuándo gastar un 2
lesson-title-spend-wild = Cuándo gastar un comodín
lesson-title-split = Partir una pareja fuerte
lesson-title-bind = Atar a quien conviene
lesson-title-hinder = Saltar a quien conviene
lesson-title-keep-answer = Guardar con qué volver
lesson-title-round = Una partida entera

## La mesa. El primer nombre es el de quien aprende, y el tercero el de la persona más joven.

learn-names = Dani, Ana, Leo, Zoe, Teo, Mía, Nico, Inés, Hugo, Fran, Bea, Gael
learn-ages = Tú tienes 8 años, Ana tiene 9 y Leo tiene 6.
learn-seats = Los turnos van así: { $names }, y vuelta a empezar.
learn-last-order = La partida acabó en este orden: { $names }.
learn-order-before = La partida anterior acabó en este orden: { $names }. Ahora viene la siguiente.
learn-pile = En la mesa:
learn-last-cards = Últimas cartas echadas:
learn-hand = Tus cartas:
learn-spanish-suits = La letra es el palo: o de oros, c de copas, e de espadas, b de bastos.
learn-hand-of = { $name } tiene:

## Las preguntas

learn-ask-strongest = ¿Cuál es tu carta más fuerte? Escribe su número o su letra.
learn-ask-lead = Sales tú. ¿Qué echas?
learn-ask-any = Te toca. ¿Qué haces?
learn-ask-best = Te toca. ¿Qué es lo mejor?
learn-ask-win = Te toca: consigue { $place }, el mejor que queda libre.
learn-not-best-because = Una pista sobre lo mejor: { $reason }
learn-ask-play = Te toca. ¿Qué puedes echar?
learn-ask-wild = Te toca. ¡Haz una pareja con tu comodín!
learn-ask-safe = Sales tú. ¿Qué carta conviene echar primero?
learn-ask-equal = Te toca. ¡Echa una carta igual que la de la mesa!
learn-ask-cut = Te toca. ¿Con qué cortas?
learn-ask-golden-ace = Te toca. ¡Gana la baza con una sola carta!
learn-ask-four-in-a-row = Sales tú. ¡Cierra la baza con una sola jugada!
learn-ask-run = Sales tú. ¡Echa una escalera!
learn-ask-wild-joker = Te toca. ¡Haz una pareja con { $joker }!
learn-ask-joker = Te toca. ¡Gana a esa pareja con una sola carta!
learn-ask-three-beats-joker = Te toca. ¿Qué carta gana a eso?
learn-ask-eight-closes = Te toca. ¡Cierra la baza ahora mismo!
learn-ask-pass = Aquí no tienes nada que echar. Escribe «paso».
learn-ask-marked = Te toca. Elige entre las cartas marcadas.
learn-ask-marked-or-pass = Te toca. Elige entre las cartas marcadas, o pasa.
learn-ask-gift = Eres { $role }, y { $name } es { $other }. ¿Qué le das?
learn-ask-give-back = Eres { $role }, y { $name } te ha dado { $count ->
    [1] una carta
   *[other] { $count } cartas
}. ¿Qué le devuelves?
learn-ask-give-other = Eres { $role }, y { $name } acaba de darte { $cards }. ¿Qué le devuelves?
learn-ask-may-pass = ¿Puede { $name } pasar ahora? ¿Sí o no?
learn-ask-may-play = ¿Puede { $name } echar ahora { $cards }? ¿Sí o no?
learn-ask-who-next = ¿A quién le toca? Escribe un nombre, o «yo».
learn-ask-who-opener = ¿Quién empieza? Escribe un nombre, o «yo».
learn-ask-who-loser = ¿Quién es { $role }? Escribe un nombre, o «yo».
learn-ask-who-vice = ¿Quién es { $role }? Escribe un nombre, o «yo».
learn-ask-who-receiver = ¿A quién le das cartas? Escribe un nombre.
learn-ask-who-last = ¿Quién es { $role } esta vez? Escribe un nombre, o «yo».
learn-ask-who-neighbour = En la partida siguiente, ¿quién se sienta justo después de ti? Escribe un nombre.
learn-ask-count-gift = ¿Cuántas cartas tienes que dar?
learn-ask-count-spare = Repartes { $cards } cartas entre { $players } personas. ¿Cuántas se apartan?
learn-ask-count-seats = ¿Cuántas personas pueden jugar, como mucho?
learn-ask-count-fewest = ¿Cuántas personas hacen falta, como mínimo?
learn-ask-count-hand = ¿Cuántas cartas repartes a cada persona?
learn-ask-count-rounds = ¿Después de cuántas partidas se acaba el juego?
learn-ask-count-total = ¿Con qué total de puntos se acaba el juego?
learn-ask-count-points = ¿Cuántos puntos te llevas?

## Las respuestas

learn-yes = sí
learn-no = no
learn-unreadable = No he entendido «{ $text }»
learn-form-cards = Escribe el número o la letra que lleva arriba la carta, como «{ $card }», y pulsa Intro.
learn-form-move = Escribe una carta como «{ $card }», una pareja como «{ $card } { $card }», o «paso».
learn-form-legal = Escribe «sí» o «no».
learn-form-who = Escribe «yo», o un nombre: { $names }.
learn-form-count = Escribe un número.
learn-right = { $turn ->
    [0] ¡Muy bien!
    [1] ¡Eso es!
    [2] ¡Genial!
   *[other] ¡Perfecto!
}
learn-wrong = No, no es eso.
learn-again = ¡Prueba otra vez!
learn-solution = Te ayudo: una buena respuesta era «{ $answer }».
learn-off-goal = Esa jugada vale, pero vamos a practicar la de esta lección.
learn-not-best = Eso vale, pero hay algo mejor.
learn-figure = ¿Tanto importa? En { $rounds } partidas de { $game } entre cuatro robots sencillos, el que { $habit } ganó el { $first }. A partes iguales sería el { $par }.
learn-figure-command = Compruébalo: { $command }
habit-showy = sale con sus cartas fuertes
habit-stingy = sale con las cartas de una en una
habit-tidy = no parte parejas flojas para responder
habit-hasty = gasta sus doses a la primera ocasión
habit-generous = devuelve sus mejores cartas
learn-allowed = Esa jugada vale.
learn-waste-gift = Se puede, pero es mala idea: las cartas fuertes ganan bazas, y se las regalas a tu rival. Con «{ $better }» perdías menos.
learn-waste-lead = Se puede, pero es mala idea: guarda las cartas fuertes para ganar bazas después. Al salir, aprovecha para soltar las flojas, como «{ $better }».
learn-waste-answer = Se puede, pero bastaba con «{ $better }». Guarda las cartas fuertes para cuando te hagan falta.
learn-suit-alone = Eso es solo el palo. Escribe también lo que lleva arriba la carta, como «{ $card }».
learn-dealt = A { $each } cartas por persona, { $players } personas tienen { $dealt } de las { $cards }.
learn-not-held = No tienes cartas para eso.
learn-type-golden-ace = Para el as de oros, escribe «1o», con la letra o.
learn-type-master = Para { $card }, escribe también el palo: «{ $typed }».
learn-strongest = Tu carta más fuerte es { $card }.
learn-not-strongest = Tienes algo más fuerte que { $card }.
learn-not-youngest = Hay alguien más joven que { $name }.
learn-not-holder = { $name } tiene { $card }: fíjate en el palo.
learn-title = { $name } es { $role }.
learn-risk-now = Terminarías con { $two }, y te irías a la cola.
learn-risk-later = Te quedaría { $two } para el final, y te irías a la cola.
learn-warning = ¡Cuidado! { $risk } Elige otra jugada o, si de verdad quieres esta, escríbela otra vez.

## Las pistas

learn-hint-ladder = Pista: busca la que esté más a la derecha en esta fila: { $ladder }.
learn-hint-pass = Pista: aquí no te vale ninguna carta, así que escribe «paso».
learn-hint-round = Pista: puedes probar con «{ $answer }».
learn-hint-marked = Pista: echa { $count ->
    [1] una carta que lleve
   *[other] { $count } cartas que lleven
} ^^ debajo.
learn-hint-gift = Pista: { $debt } Tus cartas flojas están a la izquierda, y las fuertes a la derecha.
learn-hint-rule = Ahí va una pista. { $rule }
learn-hint-before = Pista: piensa en los títulos que da ese orden. { $titles }
learn-hint-closed = Pista: esta baza se ha acabado. ¿Quién echó las últimas cartas? ¿Le queda alguna?
learn-hint-last-standing = Pista: esta baza se ha acabado. ¿Quién seguía todavía en ella?
learn-hint-next = Pista: ve siguiendo los turnos desde la última jugada. ¿Hay alguien que ya no juegue en esta baza, o a quien le salten el turno?
learn-hint-holder = Pista: busca { $card }. El palo está abajo en cada carta.
learn-hint-youngest = Pista: mira quién tiene menos años.

## Seguir un curso

learn-menu = ¡Hola! ¿Qué quieres aprender? Escribe un número y pulsa Intro.
learn-welcome = Escribe cada respuesta y pulsa Intro. ¿Dudas? Escribe «pista» o «ayuda». Para dejarlo, escribe «salir».
learn-house-rules = Estas lecciones siguen las reglas de tu mesa.
learn-heading = Lección { $number } de { $count }: { $title }
learn-list-here = { $line } (estás aquí)
learn-list-done = { $line } (hecha)
learn-help =
    pista: una ayudita
    por qué: explicar la última respuesta
    siguiente, o saltar: ir a la lección siguiente
    atrás: volver a la lección anterior
    lista: ver todas las lecciones
    lección 5, o ir a 5: ir a esa lección
    reglas: leer todas las reglas
    salir: dejarlo por ahora
learn-goodbye = ¡Hasta pronto! La próxima vez seguiremos por la lección { $number }.
learn-goodbye-unsaved = ¡Hasta pronto! No se ha podido guardar por dónde vas: la próxima vez, añade --lesson { $number }.
learn-end = Esa era la última lección. ¡Ya puedes jugar con cartas de verdad!
learn-end-with-gaps = Era la última lección. Te { $count ->
    [1] queda una
   *[other] quedan { $count }
} por repasar, con «{ $command }».
learn-onward = Juega contra los robots con «{ $play }», o ponte a prueba con «{ $quiz }».
learn-end-tactics = Esa era la última lección. ¡Ahora, a ganar!
learn-onward-tactics = Para aprender a ganar, sigue con el otro curso: «{ $course }».
learn-onward-puzzles = Practica con «{ $puzzle }», o juega contra el ordenador con «{ $play }».
learn-follows-course = Es el juego de tu último curso: { $game }. Para otro, di cuál, por ejemplo --rules president.
learn-same-rules = Añade tus reglas a esos comandos, con --rules o --set, como has hecho aquí.
learn-no-course = no hay ningún curso «{ $text }»
learn-no-course-fix = Escribe un número del 1 al { $count }, o un nombre: { $names }.
learn-no-lesson = no sé qué lección es «{ $text }»
learn-no-lesson-fix = Escribe un número del 1 al { $count }, o un nombre de la lista.
learn-other-game = estas reglas son del { $game }, y el curso «{ $course }» enseña el otro juego
learn-other-game-fix = Sigue el curso «{ $course }», o quita --rules.

## Las órdenes y la ayuda

verb-skip = saltar, salta
verb-list = lista, lecciones
verb-lesson = lección, ir a, ir
help-learn = Enseña un juego con lecciones cortas, o te hace un test
help-learn-course = El curso: { $values }. Si no lo pones, sigue por donde ibas o te pregunta
help-learn-list = Muestra las lecciones, y cuáles has hecho ya
help-learn-lesson = Empieza por esta lección, por su número o su nombre
help-learn-quiz = Te hace preguntas, e insiste en las reglas que fallas
help-learn-seed = El mismo número da el mismo test
help-learn-questions = Termina el test tras este número de preguntas
