## La primera línea de un veredicto. Responde a la pregunta tal como se hizo; $clause dice lo que pasa.

verdict-legal = Vale: { $clause }.
verdict-illegal = No vale: { $clause }.
verdict-yes = Sí: { $clause }.
verdict-no = No: { $clause }.
verdict-no-but-legal = No, pero vale: { $clause }.
verdict-yes-legal = Sí que vale: { $clause }.
verdict-no-illegal = No, no vale: { $clause }.
verdict-no-legal = No, está permitido: { $clause }.
verdict-yes-illegal = Sí, está prohibido: { $clause }.

## Solo sobre las cartas. $play y $top son como "una pareja de reyes"; $count es el tamaño de $play.

verdict-lead = se puede salir con { $play }
verdict-beats = { $play } { $count ->
    [5] ganan
    [6] ganan
    [7] ganan
    [8] ganan
   *[other] gana
} a { $top }
verdict-cuts = { $play } { $count ->
    [5] cortan
    [6] cortan
    [7] cortan
    [8] cortan
   *[other] corta
} { $top }
verdict-goes-on = se puede echar { $play } sobre { $top }
verdict-cannot-go-on = no se puede echar { $play } sobre { $top }
verdict-does-not-beat = { $play } no { $count ->
    [5] ganan
    [6] ganan
    [7] ganan
    [8] ganan
   *[other] gana
} a { $top }
verdict-cut-count = para cortar { $top } hay que echar { $needed }, no { $play }
verdict-not-now = ahora mismo { $clause }
verdict-mixed = no se puede echar a la vez { $cards }
verdict-no-jokers = en esta baraja no hay { $jokers }
verdict-too-late = aquí no se echa nada sobre { $top }, porque la baza ya ha acabado

## El motivo, y lo que sigue

verdict-count-why = En esta baza hay que echar { $count ->
    [1] una sola carta
   *[other] { $count } cartas
} cada vez.
verdict-or-nothing-why = Acaba de salir dos veces el mismo valor, así que es «{ $wanted } o nada».
verdict-demand-why = En esta mesa, si alguien echa { $top }, hay que seguir con { $wanted }.
verdict-ladder = De más floja a más fuerte: { $ladder }.
verdict-ladder-reversed = Hay revolución. De más fuerte a más floja: { $ladder }.
verdict-no-runs-why = En este juego no hay escaleras: las cartas que se echan juntas tienen que ser del mismo valor.
verdict-too-late-why = Quien la cerró empieza otra baza, y ahí sí puede salir con { $play }.
verdict-after-skip = Acaba de salir dos veces el mismo valor, así que se salta a una persona. Hablo de la que va después.
verdict-then-skip = Como vale lo mismo, se salta a la siguiente persona.
verdict-then-demand = Ahora la siguiente persona tiene que echar { $wanted }, o pierde el turno.
verdict-then-lead = Vuelve a salir la misma persona.

## Una discusión

judge-legal = Vale: { $text }
judge-table = { $game }; juegan, por orden: { $names }.
judge-earlier = La jugada { $number } de la baza ya no valía, así que no juzgo la última.
judge-also = Aunque le tocara, tampoco valdría: { $fault }.
judge-next = Le toca a { $name }.
judge-ruling = Las reglas escritas no lo dejan claro, y lo entendemos así: { $text }
judge-other-game = Jugando al { $game }: { $text }
judge-other-game-legal = Jugando al { $game } sí valdría: { $text }
judge-other-game-illegal = Jugando al { $game } no valdría: { $text }.
judge-other-game-same = Jugando al { $game } pasaría lo mismo.
judge-bad-players = con «{ $text }» no sé quién juega
judge-bad-players-fix = Escribe un número del 2 al { $most }, o los nombres en orden de juego y sin repetir: --players Ana,Bea,Carlos. Con una regla de la casa caben hasta { $limit } (max-players).
judge-stranger = «{ $name }» no está en la mesa
judge-stranger-fix = Juegan { $names }. Escribe todos los nombres con --players.
judge-namesakes = «{ $one }» y «{ $other }» serían dos personas distintas
judge-namesakes-fix = Escribe solo el nombre, y luego las cartas o «paso». Si de verdad son dos personas, indica todos los nombres con --players.
judge-bad-hand = esta mano es imposible: { $fault }
judge-bad-role = no existe el cargo «{ $text }»
judge-bad-role-fix = Los cargos son { $roles }.
judge-yes = Sí: { $text }
judge-legal-lead = Solo vale en una baza nueva: { $text }
judge-had-ended = La baza ya había acabado con { $play }.
judge-table-size = { $game }, con { $players } jugadores.
judge-read-as = Lo he entendido así: { $short }.
judge-for-example = Lo juzgo con un ejemplo, porque el valor da igual: { $short }.
judge-move = Jugada de { $name }: { $typed }.
judge-at-the-table = Añade una jugada para juzgarla en esta baza: juzgar 7. O haz la pregunta entera: juzgar rey sobre as.
judge-but-now = En la baza que se está jugando, la cosa cambia. { $text }

## Otras mesas. $rule es una regla de la casa en palabras, y luego su opción.

judge-our-reading = Las reglas escritas no lo dejan claro: en algunas mesas { $rule }.
judge-other-reading = En algunas mesas { $rule }.
judge-would-be-legal = Sí vale en las mesas donde { $rule }.
judge-would-be-illegal = No vale en las mesas donde { $rule }.
judge-would-be-other-turn = Le toca a otro en las mesas donde { $rule }.
judge-otherwise = Donde { $rule }: { $text }
judge-legal-in = Jugando al { $game } sí valdría.
judge-illegal-in = Jugando al { $game } no valdría.
judge-other-turn-in = Jugando al { $game } le tocaría a otro.

## Lo que la pregunta no dice. $flags añade aquello de lo que habla; $clause dice lo que pasa entonces.

judge-wider = En algunas mesas se juega con { $extras ->
    [jokers] { $jokers }
    [runs] escaleras
   *[both] { $jokers } y escaleras
} ({ $flags }).
judge-wider-legal = Ahí sí vale: { $clause }.
judge-wider-illegal = Ahí tampoco vale: { $clause }.
judge-wider-wild-legal = Ahí, si los { $jokers } sustituyen a otras cartas, sí vale: { $clause }.
judge-wider-wild-illegal = Ahí, si los { $jokers } sustituyen a otras cartas, tampoco vale: { $clause }.
judge-revolution-legal = Durante una revolución sí valdría.
judge-revolution-illegal = Durante una revolución no valdría.
judge-if-opening = Pero cuando abre la partida quien tiene { $card }, la primera jugada tiene que llevar esa carta.
judge-if-first-out = Si { $name } acaba antes que nadie y no es { $title }, quien tiene ese cargo cae y queda fuera también.
judge-if-locked = Pero en esta baza hay palo obligado, así que también hay que seguirlo.
judge-if-one-suit = Pero las cartas de una escalera tienen que ser todas del mismo palo.
judge-if-received = Pero no se puede devolver una carta que se acaba de recibir.

## Una pregunta sin veredicto

unsure-word = no puedo decir si vale, porque aquí no entiendo «{ $text }»
unsure-cards = no puedo decir si vale, porque no sé bien qué cartas se echan
unsure-table = no puedo decir si vale, porque solo veo una jugada y no sé qué hay en la mesa
unsure-order = no puedo decir si vale, porque no sé qué jugada va primero o cuál se discute
unsure-trick = no puedo decir si vale, porque las jugadas de antes no forman una sola baza bien jugada
unsure-turn = no puedo decir si vale, porque depende de quién más está en la mesa
unsure-turn-fix = Nombra a cada jugador, también a los que pasan: juzgar Ana rey / Bea pasa / Luis pasa / Ana 7
unsure-game = no puedo decir si vale, porque depende del juego: { $games }
unsure-understood = He entendido: { $plays }.
unsure-fix = Escribe primero lo que hay en la mesa y luego la jugada. Para { $play } sobre { $top }: juzgar { $short }
unsure-not-a-name = no puedo decir si vale, porque «{ $text }» no son cartas y no sé si es un nombre
unsure-not-a-name-fix = Escribe primero lo que hay en la mesa y luego la jugada: juzgar 7 / rey. Si es un nombre, ponle dos puntos detrás.

## Las preguntas cortas que hace un terminal

interview-game = ¿A qué se juega? 1 Président, 2 Culo. Si solo pulsas Intro, al { $game }.
interview-game-prompt = juego
interview-table = ¿Qué hay en la mesa? Por ejemplo «pareja de sietes», o «7 / 7» si ha salido dos veces el mismo valor. Intro si no hay nada.
interview-table-prompt = mesa
interview-move = ¿Qué se echa sobre { $top }?
interview-lead = ¿Con qué se sale?
interview-move-prompt = jugada
