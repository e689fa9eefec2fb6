## La bienvenida, y el comienzo de una velada

welcome = ¡Hola! Aquí se juega al Culo y al Président. Escribe una palabra, o su número.
welcome-more = «ayuda» te dice qué más puedes hacer, y «salir» cierra el programa.
welcome-judge = Escribe «juzgar» y tu pregunta: juzgar caballo sobre rey. O escribe la baza, con la jugada dudosa al final: juzgar culo 7 / 7 / R. Para otro juego, di su nombre.
recorder-ask-players = ¿Quién juega? Escribe los nombres en orden de juego, por ejemplo: Ana, Bea, Carlos
recorder-ask-game = ¿A qué se juega: 1 para el Président, 2 para el Culo, 3 para el Scum, 4 para el Daifugō o 5 para el Tycoon? Si solo pulsas Intro, al Président.
recorder-prompt-players = Nombres
recorder-prompt-game = Juego
recorder-prompt-dealer = Quién ha repartido
recorder-prompt-leader = Quién sale
recorder-prompt-suits = Qué palo
recorder-prompt-match-over = Fin del juego
recorder-prompt-yes-or-no = Sí o no
recorder-default-file = velada-{ $number }.yaml
recorder-welcome = Todo lo que apuntes se guarda al momento en { $file }.
recorder-welcome-unsaved = No se puede guardar nada en { $file }: escribe «guardar» y otro nombre de archivo.
recorder-how = Ve escribiendo cada jugada, como 77 o p, o solo «orden» y el resultado. «ayuda» te dice qué más puedes hacer.
recorder-how-quick = Con «rápido», cada jugada es una sola tecla.
recorder-resumed = Sigue la partida { $number }.
recorder-other-night = este archivo ya tiene una velada, con otras personas u otras reglas
recorder-other-night-fix = Retómala sin --players, --rules ni --set, o elige un archivo nuevo. Durante la velada, «jugadores» y «ajustar» cambian la mesa y las reglas.
recorder-help =
    77, R o p: quien tiene el turno echa una pareja de sietes, echa un rey, o pasa.
    Carlos 7 7, o car 77: juega Carlos, y quienes iban antes pasan.
    todos pasan: nadie responde a la última jugada.
    77 / RR / p: varias anotaciones en una línea.
    ?: se te ha escapado algo. Bea fuera: a Bea no le quedan cartas, diga lo que diga la cuenta.
    David quedan 4: a David le quedan cuatro cartas, diga lo que diga la cuenta.
word-all-pass = todos pasan
word-out = fuera
word-left = { $count ->
    [one] queda 1
   *[other] quedan { $count }
}
word-joins = llega
word-leaves = se va

## Guardar

recorder-saved = Guardado en { $file }.
recorder-goodbye = La velada está en { $file }. Para verla jugada a jugada: «president repetir { $file }».
recorder-group-playing = Mientras se juega
recorder-group-mending = Para corregir
recorder-group-faults = Jugadas que no valen y castigos
recorder-group-table = La mesa y la velada
recorder-group-asking = Preguntas, que no cambian nada
recorder-group-any-time = En cualquier momento
recorder-goodbye-share = Para el grupo, «president repetir { $file } --output { $page }» hace una página, y «president puntos { $file } --format chat», un mensaje.
recorder-offer-share = ¿Preparo una página de la velada y un mensaje para mandar al grupo?
recorder-offer-replaces = La página sustituiría a { $page }.
recorder-offer-how = Escribe «sí», o pulsa Intro para salir.
recorder-message-follows = Manda esa página junto con este mensaje:
recorder-not-saved = NO SE HA GUARDADO. Por ahora la velada sigue en la memoria: escribe «guardar» y otro nombre de archivo.
recorder-quit-unsaved = La velada no está guardada. Escribe «guardar» y otro nombre de archivo. Para verla en pantalla e irte, escribe «salir» o pulsa Ctrl-D.
recorder-load-unsaved = Esta velada no está guardada. Escribe antes «guardar» y otro nombre de archivo.
recorder-abandoned = No se ha podido guardar la velada, así que aquí la tienes. Cópiala en un archivo.
recorder-nothing-to-save = Todavía no hay ninguna velada. Escribe «velada» para empezar una.
recorder-no-file = El archivo { $file } no existe. Escribe «velada { $file }» para empezar una en él.
recorder-unstarted = No se ha empezado ninguna velada, así que no se ha escrito { $file }.
recorder-unwritable = Esto no se puede apuntar, así que todo sigue igual.

## Las anotaciones

said-ambiguous = «{ $text }» puede ser { $names }
said-ambiguous-fix = Escribe más letras del nombre.
said-and-or-name = «{ $text }» también puede ser { $name }
said-and-or-name-fix = Separa los nombres con comas, o escribe ese entero.
said-several-moves = «{ $text }» puede ser varias jugadas
said-several-moves-fix = Escribe la que quieras hacer: { $choices }.
said-two-moves = «{ $text }» puede ser dos jugadas distintas
said-two-moves-fix = Escribe la que quieras hacer: { $choices }.
doubt-entry = «{ $text }» puede ser { $choices }. ¿Es «{ $first }»? Escribe «sí» o «no».
doubt-order = ¿Es el resultado de una partida nueva? Escribe «sí» para la partida { $new }, o «no» para la { $played }, que se acaba de jugar.
doubt-answer-first = «{ $text }» no se ha apuntado. Contesta primero, o escribe «deshacer» para dejar la pregunta.
doubt-unanswered = La pregunta se ha quedado sin respuesta, así que «{ $text }» no se ha apuntado.
doubt-read-as = He entendido «{ $text }» como «{ $meant }», no como «{ $other }».
recorder-rest-ignored = El resto de la línea no se ha apuntado: { $text }
recorder-noted = Apuntado.
recorder-undone = Quito esto: { $entry }
recorder-redone = Vuelvo a poner esto: { $entry }
recorder-round-start = el comienzo de la partida { $number }
recorder-position = la posición, con todas sus manos ({ $hands })
recorder-nothing-to-undo = No hay nada que deshacer.
recorder-nothing-to-redo = No hay nada que rehacer.
recorder-between = Ahora viene la partida { $number }: escribe el intercambio, la primera jugada, u «orden» y el resultado.
recorder-after-match = El juego ha terminado. «puntos» muestra los totales, y «salir» cierra el programa.
recorder-match-goes-on = Así que el juego no ha terminado.
recorder-round-begins = Empieza la partida { $number }.
recorder-round-over = La partida se ha acabado. Si no es así, escribe un nombre y «queda 1», o «deshacer». «siguiente» empieza otra partida.
recorder-left-unfinished = La partida { $number } no tiene resultado, y no da puntos. Para ponerle uno, escribe «deshacer», y luego «orden».
recorder-counts-as-over = La partida { $number } cuenta como terminada, salvo que otra jugada muestre que a alguien aún le quedaba una carta.
recorder-taken-as-over = Doy por terminada la partida { $number }. Si a alguien aún le queda una carta, escribe «deshacer».
recorder-not-over = Entonces la partida { $number } no había terminado. Lo que escribiste para la siguiente vale ahora para esta.
recorder-stopped = Hay que corregir eso antes de apuntar otra jugada en esta partida: «historial» dice dónde. También puedes escribir «deshacer», u «orden» y el resultado.
recorder-bad-deal = El reparto de esta partida está mal. Corrige las manos, o escribe «orden» y el resultado.

## Las jugadas

recorder-ask-opener = ¿Quién empieza? Escribe el nombre con la primera jugada, por ejemplo: { $name } 7
recorder-ask-mover = ¿Quién ha echado { $cards }?
recorder-no-mover = Falta un nombre para «{ $cards }», así que no se ha apuntado.
recorder-ask-suits = { $count ->
    [one] { $cards }: ¿de qué palo?
   *[other] { $cards }: ¿de qué palos?
}
recorder-suits-optional = Si no lo sabes, pulsa Intro o escribe la jugada siguiente. Con «no» dejo de preguntarlo.
recorder-no-more-suits = No pregunto más por los palos. Los que escribas con las cartas siguen contando.
recorder-shrug = No importa. En la próxima jugada que veas, escribe también el nombre.
recorder-name-alone = Añade la jugada después del nombre, por ejemplo «{ $name } 7» o «{ $name } pasa».
recorder-nothing-to-pass = La mesa está vacía, así que aún no se puede pasar. Escribe quién sale, y con qué cartas.
recorder-empty-table = La mesa está vacía, así que eso no cambia nada.
recorder-pass-after-skip = Quien pasa es { $name }: a { $skipped } ya le habían saltado el turno. Si te referías a { $skipped }, escribe «deshacer».
recorder-hint-stand = No se ha apuntado. Escribe «vale» si la mesa la dio por buena, o «anotar» para apuntar el intento.
recorder-hint-keep = No se ha apuntado. Escribe «anotar» para apuntar el intento.
recorder-hint-miscount = No se ha apuntado. Si hay un error más arriba, «historial» permite corregirlo. Para corregir una cuenta, escribe un nombre y «quedan 4». «?» deja de contar las cartas.
recorder-hint-colon = Lo he entendido como cartas. Si es una jugada de { $name }, escribe «{ $name } { $cards }».
recorder-hint-enter = Lo he entendido todo como cartas. Si querías decir «{ $name } { $cards }», pulsa Intro.
recorder-kept = Apuntado como un intento que se retiró.
recorder-is-legal = Esa jugada sí vale, así que no puedo apuntarla como rechazada.
recorder-nothing-refused = Ahora mismo no hay ninguna jugada rechazada.
recorder-cannot-stand = Una jugada así no se puede dar por buena. Escribe «?» para saltarla.
recorder-who-is-out = ¿Quién ha terminado? Escribe el nombre, y luego «fuera».
recorder-already-out = Sí, { $name } ha terminado.
recorder-already-gone = { $name } ya se ha ido.
recorder-whose-count = ¿De quién es esa cuenta? Pon el nombre delante, como en «David quedan 4».
recorder-count-too-late = { $name } ya no está en esta partida, así que esa cuenta no se apunta. «historial» permite corregir lo anterior.
recorder-last-cards = { $name } se quedó con { $cards }; la partida ya se había acabado. Si era la salida de la partida siguiente, escríbela otra vez.

## El reparto, el intercambio, el resultado y la mesa

recorder-ask-dealer = Las cartas no salen justas. ¿Quién ha repartido? Pulsa Intro si no lo sabes.
recorder-dealer-unknown = No importa. Escribe «fuera» cuando alguien eche sus últimas cartas.
recorder-extra-cards = Una carta más para { $names }.
recorder-even-deal = Todo el mundo recibe el mismo número de cartas, así que da igual quién haya repartido.
recorder-gifts-optional = Escribe las cartas que veas dar, o directamente la primera jugada.
recorder-gift-too-late = El intercambio va antes de la primera jugada. Si ha empezado otra partida, acaba esta con «orden» o «siguiente».
recorder-gift-replaced = Lo apunto en lugar de { $cards }.
recorder-hand-timing = Si luego apuntas un intercambio, esta es la mano de antes de cambiar. Si no, es la de después.
recorder-bad-order = Nombra a cada persona una vez, del primer puesto al último. Juegan { $names }.
recorder-order-same-round = Este orden cuenta para la partida { $number }, que se acaba de jugar. Para una partida nueva, escribe «deshacer», luego «siguiente» y luego el orden.
recorder-set = Desde la partida { $number } se juega al { $game }.
recorder-set-too-late = Las jugadas ya hechas en esta partida no cumplen esa regla. Cámbiala cuando acabe la partida.
recorder-seats = Asientos para la partida { $number }, en orden de juego: { $names }.
recorder-next-table = Esta partida sigue como está. A partir de la siguiente juegan { $names }.
recorder-gone-in-order = { $name } se fue durante esta partida, y no tiene puesto. No pongas ese nombre.
recorder-title = Título: { $text }
recorder-date = Fecha: { $text }
recorder-renamed = El archivo se llama ahora { $file }.
recorder-not-renamed = El archivo sigue llamándose { $file }: { $cause }.
recorder-may-be-a-count = Si son las cartas que le quedan, escribe «a { $name } le quedan { $count }».
recorder-new-total = El total de { $name } en esta velada es ahora { $points }.
recorder-settled = Zanjado lo de { $names } en la partida { $number }. Sigue apuntado, pero ya no cuenta como problema.
recorder-unsettled = Queda una sospecha sobre { $name }, en la partida { $number }.
recorder-nothing-to-settle = No hay ahí ninguna sospecha por zanjar.
recorder-may-remember = Estas reglas valen para hoy. Para guardarlas para la próxima vez, escribe «recordar».
recorder-remembered = A partir de la próxima vez, el juego de esta mesa es: { $game }.
recorder-no-table = Esta velada no está en la carpeta de una mesa, así que no hay dónde guardarlo. «president mesa» prepara una.

## Propuestas de activar una regla de la casa

offer-how = Si es así, escribe «sí»: se ajusta { $changes } y se apunta lo que has escrito.
offer-declined = Las reglas se quedan como están.
offer-jokers = ¿Jugáis con { $value ->
    [1] un joker
   *[other] { $value } jokers
}?
offer-runs = ¿Jugáis con escaleras?
offer-packs = ¿Jugáis con dos barajas?
offer-max-players = ¿Vais a jugar { $value } personas?
offer-min-players = ¿Vais a jugar solo dos personas?
