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
verdict-cut-count = para cortar { $top } hace falta { $needed }, no { $play }
verdict-not-now = esta vez { $clause }
verdict-mixed = no se puede echar a la vez { $cards }
verdict-too-late = aquí no se echa nada sobre { $top }, porque la baza ya ha acabado

## El motivo, y lo que sigue

verdict-count-why = Esta baza se juega con { $count ->
    [1] una carta
   *[other] { $count } cartas
} cada vez.
verdict-or-nothing-why = Acaba de salir dos veces el mismo valor, así que es «{ $wanted } o nada».
verdict-demand-why = En esta mesa, si alguien echa { $top }, hay que seguir con { $wanted }.
verdict-ladder = De menor a mayor: { $ladder }.
verdict-ladder-reversed = Hay revolución. De mayor a menor: { $ladder }.
verdict-too-late-why = Quien la cerró sale de nuevo, y puede hacerlo con { $play }.
verdict-after-skip = Acaba de salir dos veces el mismo valor, así que se salta a una persona. Esto es para la que va después.
verdict-then-skip = Mismo valor: se salta a la siguiente persona.
verdict-then-demand = La siguiente persona tiene entonces que echar { $wanted }, o pierde el turno.
verdict-then-lead = Vuelve a salir la misma persona.

## Una discusión

judge-legal = Vale: { $text }
judge-table = { $game }; juegan, por orden: { $names }.
judge-earlier = La baza ya está mal en su jugada { $number }, así que la última jugada no se juzga.
judge-also = Ni siquiera en su turno valdría: { $fault }.
judge-next = Le toca a { $name }.
judge-ruling = Nuestro criterio, donde las reglas escritas no están claras: { $text }
judge-other-game = Jugando al { $game }: { $text }
judge-other-game-legal = Jugando al { $game } sí valdría: { $text }
judge-other-game-illegal = Jugando al { $game } no valdría: { $text }.
judge-other-game-same = Jugando al { $game }, el veredicto es el mismo.
judge-bad-players = «{ $text }» no describe una mesa
judge-bad-players-fix = Indica un número de 2 a { $most }, o esa cantidad de nombres distintos, en orden de juego: --players Ana,Bea,Carl. La opción max-players permite hasta 8.
judge-stranger = «{ $name }» no está en la mesa
judge-stranger-fix = Juegan { $names }. Indica todos los nombres con --players.
judge-namesakes = «{ $one }» y «{ $other }» serían dos personas distintas
judge-namesakes-fix = Escribe solo el nombre, y luego las cartas o «paso». Si de verdad son dos personas, indica todos los nombres con --players.
judge-bad-hand = esta mano es imposible: { $fault }
judge-bad-role = no existe el cargo «{ $text }»
judge-bad-role-fix = Los cargos son { $roles }.
judge-yes = Sí: { $text }
judge-legal-lead = Solo vale en una baza nueva: { $text }
judge-had-ended = La baza ya había acabado con { $play }.
judge-table-size = { $game }, con { $players } jugadores.
judge-read-as = Entendido como { $short }.
judge-move = Jugada de { $name }: { $typed }.
judge-at-the-table = Añade una jugada para juzgarla en esta baza: juzgar 7. O haz la pregunta entera: juzgar rey sobre as.
judge-but-now = En la baza en juego es distinto. { $text }

## Otras mesas. $rule es una regla de la casa en palabras, y luego su opción.

judge-our-reading = Las reglas escritas no lo dejan claro: en algunas mesas { $rule }.
judge-other-reading = En algunas mesas { $rule }.
judge-would-be-legal = Sí vale en las mesas donde { $rule }.
judge-would-be-illegal = No vale en las mesas donde { $rule }.
judge-otherwise = Donde { $rule }: { $text }
judge-legal-in = Jugando al { $game } sí valdría.
judge-illegal-in = Jugando al { $game } no valdría.

## Una pregunta sin veredicto

unsure-word = no hay veredicto, porque aquí no entiendo «{ $text }»
unsure-cards = no hay veredicto, porque no sé exactamente qué cartas se echan
unsure-table = no hay veredicto, porque solo veo una jugada, y no sé sobre qué va
unsure-order = no hay veredicto, porque no sé qué jugada va primero ni cuál se discute
unsure-trick = no hay veredicto, porque las jugadas anteriores no forman una sola baza válida
unsure-game = no hay veredicto, porque depende del juego: Président o Culo
unsure-understood = He entendido: { $plays }.
unsure-fix = Escribe primero la mesa y luego la jugada. Para { $play } sobre { $top }: juzgar { $short }
unsure-not-a-name = no hay veredicto, porque «{ $text }» no parece ni unas cartas ni un nombre
unsure-not-a-name-fix = Escribe primero la mesa y luego la jugada: juzgar 7 / rey. Si es un nombre, ponle dos puntos detrás.

## Las preguntas cortas que hace un terminal

interview-game = ¿A qué juego? 1 Président, 2 Culo. Intro para el { $game }.
interview-game-prompt = juego
interview-table = ¿Qué hay en la mesa? Por ejemplo «pareja de sietes», o «7 / 7» si ha salido dos veces el mismo valor. Intro si no hay nada.
interview-table-prompt = mesa
interview-move = ¿Qué se echa sobre { $top }?
interview-lead = ¿Con qué se sale?
interview-move-prompt = jugada
