### Input that cannot be read. A cause is a clause with no full stop; its -fix says what to do, in whole sentences.

## The file as a whole

read-too-large = este archivo pasa de { $limit } MiB, mucho más de lo que ocupa una velada
read-too-large-fix = Comprueba que es el archivo correcto. Si lo es, divídelo en varios.
read-too-many-rounds = este archivo tiene más de { $limit } partidas
read-too-many-rounds-fix = Comprueba que es el archivo correcto. Si lo es, divídelo en varios.
read-too-deep = aquí hay listas y claves anidadas en más de { $limit } niveles
read-too-deep-fix = Busca corchetes o guiones que sobren.
read-too-many-values = esta parte del archivo es demasiado larga para una partida
read-too-many-values-fix = Comprueba que es el archivo correcto y que cada partida empieza con su guion.
read-not-text = este archivo no es texto sin formato
read-not-text-fix = Comprueba que es el archivo correcto y guárdalo como texto en UTF-8.
read-mixed-encodings = aquí hay una letra que no se guardó en UTF-8 como las demás
read-mixed-encodings-fix = Vuelve a escribir esa letra y guarda el archivo en UTF-8.
read-newer-format = este archivo tiene el formato { $typed }, más nuevo que este programa
read-newer-format-fix = Actualiza president para leerlo.
read-code-fence = esta línea de acentos graves se ha colado al copiar la velada
read-code-fence-fix = Quítala, y también la que hay en el otro extremo.
read-second-document = aquí empieza un segundo documento, pero un archivo guarda una sola velada
read-second-document-fix = Quita la línea «---» o pon cada velada en su propio archivo.

## How lines are laid out

read-yaml-feature = una palabra que empieza por &, * o ! es un ancla, un alias o una etiqueta de YAML, y aquí no se usan
read-yaml-feature-fix = Escribe el valor completo. Si es solo texto, ponlo entre comillas rectas (").
read-tab = esta línea empieza con un tabulador
read-tab-fix = Usa espacios en su lugar.
read-glued-dash = falta un espacio después de este guion
read-glued-dash-fix = Añade un espacio y pon el guion justo debajo del anterior: «- Bruno: 7 7».
read-forgotten-dash = esta línea no lleva guion delante
read-forgotten-dash-fix = Empieza cada jugada con un guion, justo debajo del anterior: «- Bruno: 7 7».
read-misaligned-item = este guion no está alineado con los demás
read-misaligned-item-fix = Añade o quita espacios hasta que quede justo debajo del guion anterior.
read-dash-as-value = un guion no puede ir justo después de los dos puntos
read-dash-as-value-fix = Para pasar, escribe «- Bea: paso». Una lista empieza en la línea siguiente.
read-stray-move = esto es una jugada, pero está donde va una partida
read-stray-move-fix = Ponla debajo de una línea «- moves:», más a la derecha.
read-joined-lines = esta línea se leería como el final de la de arriba
read-joined-lines-fix = Si es una jugada, empiézala con un guion, justo debajo del anterior. En una lista, pon una coma entre las dos. Pon una nota larga entre comillas rectas (").
read-colon-in-text = esta línea lleva los dos puntos dos veces
read-colon-in-text-fix = Escribe una sola jugada por línea. Si son parte de un texto, pon ese texto entre comillas rectas (").
read-hash-in-name = un # tras un espacio abre un comentario, así que se perdería el resto de la línea
read-hash-in-name-fix = Si es parte de un nombre, usa comillas: «["Ana #1", "Ana #2", Bruno]». Si es un comentario, pon un espacio después del #.
read-unclosed-bracket = falta un corchete, una llave o una coma, aquí o justo encima
read-unclosed-bracket-fix = Cierra cada [ con ] y cada {"{"} con {"}"}, y separa los elementos con comas.
read-unclosed-quote = las comillas no cuadran, aquí o justo encima
read-unclosed-quote-fix = Pon una comilla al principio del texto y otra igual al final.
read-syntax = esta línea no se puede leer como YAML
read-syntax-fix = Escríbela como «clave: valor», alineada con las claves vecinas. Pon entre comillas rectas (") el texto con signos raros.

## What should have stood somewhere

read-not-record = esto no es una velada apuntada
read-not-record-fix = Lo primero es decir quién juega: «players: [Ana, Bruno, Carla]».
read-not-rounds = aquí va una lista de partidas
read-not-rounds-fix = Empieza cada partida con un guion: «- moves:» o «- order: [Ana, Bruno, Carla]».
read-not-round = aquí va una partida
read-not-round-fix = Escribe «- moves:» con las jugadas debajo, o «- order: [Ana, Bruno, Carla]».
read-not-moves = aquí va una lista de jugadas
read-not-moves-fix = Escribe una jugada por línea, con un guion delante: «- Bruno: 7 7».
read-not-move = esto no es una jugada
read-not-move-fix = Escribe un nombre y unas cartas, como «- Bruno: 7 7», o «- todos pasan», o «- gap».
read-not-names = aquí va una lista de nombres
read-not-names-fix = Escríbelos así: «[Ana, Bruno, Carla]». Si un nombre lleva dos puntos, ponlo entre comillas rectas (").
read-not-cards = aquí van cartas
read-not-cards-fix = Escríbelas después del nombre, en la misma línea: «Bruno: 7 7».
read-not-cards-by-player = aquí van nombres con sus cartas
read-not-cards-by-player-fix = Escríbelos sin guiones, así: «{"{"}Bruno: R A, Ana: 7 7{"}"}».
read-not-rules = aquí van reglas
read-not-rules-fix = Escribe «rules: culo», o una opción por línea, sin guiones: «equal: skips».
read-not-titles = aquí van cargos con sus títulos
read-not-titles-fix = Escríbelos así: «titles: {"{"}loser: Conserje{"}"}».
read-not-plain-text = aquí va una palabra o un texto, no una lista ni más claves
read-not-plain-text-fix = Revisa la sangría. Si es un texto con corchetes o dos puntos, ponlo entre comillas rectas (").

## Keys and values

read-no-value = no hay nada después de «{ $typed }»
read-no-value-fix = Escribe lo que falta tras los dos puntos, o quita la línea.
read-comma-in-braces = «{ $typed }» se queda suelto, como una clave sin valor
read-comma-in-braces-fix = Entre llaves, una coma pasa al nombre siguiente, así que separa las cartas con espacios: «{"{"}Bruno: R A{"}"}». Pon entre comillas rectas (") el texto con comas.
read-empty-item = no hay nada después de este guion
read-empty-item-fix = Completa la línea o quítala.
read-unknown-key = aquí no existe la clave «{ $typed }»
read-unknown-key-fix = ¿Querías decir «{ $nearest }»?
read-misplaced-key = la clave «{ $typed }» no va aquí
read-misplaced-key-fix = Revisa su sangría: las claves de la velada, de una partida y de una jugada tienen cada una su columna.
read-duplicate-key = la clave «{ $typed }» está escrita dos veces
read-duplicate-key-fix = Deja solo una. Si aquí empieza otra partida u otra jugada, ponle un guion delante.
read-bad-value = «{ $key }» no puede ser «{ $typed }»
read-bad-value-fix = Escribe { $choices }.
read-choice = «{ $text }»
read-unknown-rule = no existe la regla «{ $typed }»
read-unknown-rule-fix = ¿Querías decir «{ $nearest }»?
read-rule-of-a-move = «{ $rule }» trata de una jugada, pero este «expect» es de toda la partida
read-rule-of-a-move-fix = Ponlo debajo de su jugada, alineado con el nombre.
read-beside-position = una partida no puede tener a la vez «position» y «{ $key }»
read-beside-position-fix = Una posición muestra las cartas tras el reparto y el intercambio. Deja solo una de las dos claves.

## Names

read-no-players = este archivo no dice quién juega
read-no-players-fix = Añade una línea con todos los nombres, en orden de juego: «players: [Ana, Bruno, Carla]».
read-empty-name = uno de los nombres está vacío
read-empty-name-fix = Escribe el nombre o quita la coma que sobra.
read-long-name = el nombre «{ $typed }» es demasiado largo
read-long-name-fix = Usa como mucho { $limit } letras.
read-reserved-name = «{ $typed }» no puede ser un nombre, porque es una clave que acompaña a una jugada
read-reserved-name-fix = Añade una inicial o usa un apodo.
read-twins = «{ $one }» y «{ $other }» son el mismo nombre, porque las mayúsculas y las tildes no cuentan
read-twins-fix = Añade una inicial a uno de los dos.
read-too-few = hacen falta al menos { $fewest } personas, y en esta mesa hay { $players }
read-too-few-fix = Escribe todos los nombres, separados por comas: «Ana, Bruno, Carla».
read-two-players = Para jugar entre dos, escribe «min-players: 2» en las reglas de un archivo, «--set min-players=2» en un comando, o «ajustar min-players=2» mientras apuntas.
read-too-few-cards = { $cards } cartas no bastan para repartir { $each } a cada uno de los { $players } jugadores
read-too-few-cards-fix = Usa una segunda baraja (packs: 2) o manos más pequeñas (deal), o anota solo el orden (order) de cada partida.
read-too-many = en esta mesa hay { $players } personas, y solo pueden jugar { $most } (max-players)
read-too-many-fix = Para que quepa más gente, escribe «max-players: { $players }» en las reglas de un archivo, «--set max-players={ $players }» en un comando, o «ajustar max-players={ $players }» mientras apuntas.
read-second-pack = Si jugáis con dos barajas, pon también «packs» a 2, de la misma manera.
read-far-too-many = en esta mesa hay { $players } personas, y nunca pueden jugar más de { $most } (max-players)
read-far-too-many-fix = Haz mesas más pequeñas, cada una con su baraja.
read-unknown-name = nadie en esta mesa se llama «{ $typed }»
read-unknown-name-fix = ¿Querías decir { $nearest }? Si es otra persona, añade su nombre a «players».
read-named-twice = { $name } aparece dos veces aquí
read-named-twice-fix = Nombra a cada persona una sola vez.
read-left-out = falta { $name } en «{ $key }»
read-left-out-fix = Nombra una vez a cada persona de la mesa.
read-count-too-high = a nadie le pueden quedar tantas cartas
read-count-too-high-fix = Di cuántas cartas hay ahora en esa mano, por ejemplo «quedan 4».
read-nobody-stays = solo quedaría una persona en la mesa
read-nobody-stays-fix = La velada acaba ahí. Deja la partida sin terminar, o da su resultado.
read-bad-adjustment = «{ $typed }» no es un número de puntos
read-bad-adjustment-fix = Escribe un número entero, como -1 para un castigo o 2 para un premio. El motivo va en «adjusted-for».
read-stray-reason = hay un motivo para { $name }, pero no hay puntos
read-stray-reason-fix = Añade los puntos en «adjust», o quita el motivo.
read-not-adjustments = aquí deberían ir nombres, cada uno con sus puntos o su motivo
read-not-adjustments-fix = Escribe uno por línea debajo de la clave, como «Bea: -1».
read-not-aliases = aquí deberían ir apodos, cada uno con el nombre al que corresponde
read-not-aliases-fix = Escribe uno por línea debajo de la clave, como «Pepe: José».
read-table-file = la clave «table» marca el archivo de una mesa, que no es una velada
read-table-file-fix = «president mesa» muestra la mesa. El nombre de una velada va en «title».
read-too-many-regulars = una mesa tiene como mucho { $limit } habituales
read-too-many-regulars-fix = Se puede jugar sin estar en la lista.
read-alias-taken = «{ $typed }» ya es el nombre de alguien en esta mesa, y no puede ser también un apodo
read-alias-taken-fix = Primero va el apodo, y luego el nombre al que corresponde.
read-no-mover = esta jugada no dice quién jugó
read-no-mover-fix = Empieza por el nombre: «- Bruno: 7 7». Una clave como «note» va debajo de su jugada, sin guion.
read-two-readings = esta jugada puede ser de { $one } o de { $other }
read-two-readings-fix = Pon dos puntos después del nombre.

## Cards

read-no-cards = aquí no hay ninguna carta
read-no-cards-fix = Escribe las cartas, como «7 7» o «rey».
read-unknown-card = «{ $typed }» no es una carta
read-unknown-card-fix = Escribe el número o el nombre, con espacios entre las cartas: «7 7», «as de oros», «dos reyes». Para pasar, escribe «paso».
read-pair-or-suit = «{ $typed }» puede ser una pareja o una sola carta con su palo
read-pair-or-suit-fix = Para la pareja, escribe «{ $pair }». Para la carta sola, escribe «{ $card }».
read-aces-or-figure = «{ $typed }» se puede leer de dos maneras, porque el 1 también es el as
read-aces-or-figure-fix = Usa letras: «A» para un as, «A A» para dos ases, «S» para la sota, «C» para el caballo, «R» para el rey.
read-french-suit = en «{ $typed }», la letra tras el número puede ser un palo francés u otra carta
read-french-suit-fix = Para el palo escribe o (oros ♥), c (copas ♣), e (espadas ♠) o b (bastos ♦). Pon un espacio entre dos cartas.
read-count-or-card = «{ $typed }» puede ser { $count } ases, o un { $count } y un as
read-count-or-card-fix = Para los ases, escribe «{ $count }xA». Para las dos cartas distintas, escribe «{ $count } A».
read-ace-or-has = «a fini» puede ser «ha terminado» en francés, o «echa un as y termina»
read-ace-or-has-fix = Si solo ha terminado, escribe «Bea fuera». Para el as, escribe «Bea As fuera».
read-uncounted = «{ $typed }» no dice cuántas cartas son
read-uncounted-fix = Escribe cada carta, o primero cuántas son: «12 12», «dos reyes».
read-pass-among-words = «{ $typed }» va solo, o justo después de un nombre
read-pass-among-words-fix = Escribe «paso» o «Bea pasa», y nada más. Al apuntar, separa dos jugadas con /.
read-out-among-cards = «{ $typed }» no puede ir entre las cartas
read-out-among-cards-fix = Va después de la última carta. En un archivo, ponlo en su propia línea: «- Bea: fuera».
read-declaration = el signo = no se usa así
read-declaration-fix = Va en una jugada, entre los doses y la carta de la que hacen: «2=R» o «2 2=7».
read-too-many-cards = con «{ $typed }» hay más cartas que en toda la baraja
read-too-many-cards-fix = Revisa el número de cartas.

## Options

read-unknown-option = no existe la opción «{ $typed }»
read-unknown-option-fix = ¿Querías decir «{ $nearest }»?
read-bad-first-lead = «first-lead» no puede ser «{ $typed }»
read-bad-first-lead-fix = Escribe «youngest», «anyone», o una carta con su palo, como «1o» o «7 de bastos».
read-bad-points = «points» no puede ser «{ $typed }»
read-bad-points-fix = Escribe «places», o da a cada cargo un solo número entero: «{"{"}president: 2, loser: -2{"}"}». Los cargos son { $roles }.
read-values-deal = Escribe «even», «all», o el número de cartas por persona, a partir de 3.
read-values-ranks = Escribe una vez cada valor de la baraja, del más flojo al más fuerte, como «3 4 5 6 7 J Q K A» si es de 40 cartas. No pongas los comodines ni el 2, que lo coloca la opción «twos».
read-values-master-card = Escribe «none», o una carta de la baraja con su palo, como «1o» o «7 de bastos».
read-values-match-ends = Escribe «never», un número de partidas como «3 rounds», o un total como «11 points» o «-10 points».
read-clash = estas dos reglas no pueden ir juntas: { $one }; { $other }
read-clash-fix = Cambia una de las dos.
read-mend-jokers-packs = Cada baraja trae dos jokers. Para tener más, pon «packs» a 2.
read-mend-ranks-twos = El sitio del 2 lo decide la opción «twos». Quítalo de «ranks», y pon «twos» a «low» si es la carta más floja.
read-mend-ranks-deck = En «ranks», escribe una vez cada valor de esa baraja, y ningún otro.
read-mend-deck-twos = Esa baraja no tiene doses, así que «twos» habla de su carta más fuerte: pon «cut» o «high».
read-mend-match-ends-points = Con esos «points», ningún total puede llegar ahí. Cambia la meta, o los puntos.
