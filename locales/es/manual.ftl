## Las órdenes que escriben el manual, el autocompletado y el esquema

help-completions = Muestra un script que completa estos comandos en la terminal
help-completions-shell = El intérprete: { $values }
help-man = Escribe las páginas de manual en una carpeta
help-man-folder = La carpeta, que se crea si hace falta
help-schema = Muestra el esquema JSON de las veladas apuntadas, para un editor
man-written = { $count } páginas escritas en { $folder }.

## Las partes de una página de manual

man-name = Nombre
man-synopsis = Sinopsis
man-description = Descripción
man-commands = Comandos
man-options = Opciones
man-exit-status = Código de salida
man-environment = Entorno
man-files = Archivos
man-examples = Ejemplos
man-see-also = Véase también
man-exit-0 = Todo va bien.
man-exit-1 = Se ha incumplido una regla o no ha pasado lo previsto, en los comandos que juzgan.
man-exit-2 = No se ha podido leer la entrada o el comando, o escribir la salida.
man-locale = El idioma, si no se da --lang. LANGUAGE puede ser una lista, como ca:es. Si no es francés ni español, se usa el inglés.
man-no-color = Si está definida, no hay color, ni siquiera en un terminal.
man-columns = El ancho del texto, en lugar del que tiene el terminal.
man-data-home = La carpeta de datos. Sin ella, se usa la del sistema: ~/.local/share en Linux.
man-progress = Las lecciones terminadas. Bórralo para empezar de nuevo.
man-table = Los habituales de un grupo, con sus apodos, reglas y títulos. En su carpeta se usan por defecto, y cada velada es un archivo que lleva su fecha por nombre.

## man-about-ORDEN describe una orden con más detalle que su ayuda. Cada línea es un párrafo.

man-about-president =
    president enseña, arbitra y puntúa una familia de juegos de cartas: el Président francés (Trouduc), el Culo, el Scum, el Daifugō y el Tycoon, con o sin reglas de la casa. Cada veredicto nombra su regla y da su motivo.
    Sin ningún comando, en un terminal, abre un diálogo para aprender, juzgar una jugada o apuntar una velada.
man-about-learn = Enseña un juego, idea por idea. Cada lección muestra una mesa y una mano, y pide una jugada o una respuesta, que el árbitro juzga. El curso sigue donde se dejó.
man-about-play = Reparte partida tras partida contra robots, con intercambios y puntos. Escribe tus cartas o «paso»; «pista» pide un consejo, «deshacer» retira una jugada y «ayuda» te dice qué más puedes hacer.
man-about-judge = Dice si una jugada vale en la baza en curso, y por qué. Si no vale, dice también qué se podría jugar, y qué regla de la casa la permitiría. Una jugada sin nombre es de quien tiene el turno.
man-about-table =
    En una carpeta sin mesa, pregunta por los habituales y las reglas de la casa, y escribe table.yaml. En una que ya la tiene, la muestra y permite cambiarla. Con cualquier opción, hace esos cambios sin preguntar nada.
    En esa carpeta, «apuntar» y «puntos» no necesitan archivo, y los comandos que no leen una velada usan las reglas de la mesa. Cambiar la mesa nunca cambia un veredicto pasado.
man-about-record =
    Lee una entrada por línea, de un terminal o de una tubería, la juzga y la guarda al momento. Una entrada son cartas o «paso», un nombre y cartas, «todos pasan», «?» si algo se ha escapado, «orden» y el resultado, «deshacer» o «salir». «ayuda» te dice qué más puedes hacer.
    Desde una tubería, una entrada rechazada da el código de salida 1.
man-about-replay = Cuenta una velada baza a baza, con el motivo de cada veredicto, y luego el orden, los cargos y los puntos de cada partida. --rules y --set sustituyen las reglas del archivo, para preguntar «¿y si…?». En HTML es una página para mandar al grupo, que empieza por el podio y recorre las jugadas.
man-about-check = Da un mensaje por falta, con su línea y su causa. En una carpeta busca los archivos .yaml y .yml. Si un archivo falla, sigue con los demás.
man-about-score = Para una velada, muestra los cargos y los puntos de cada partida, y los totales. Para varias, muestra la temporada: puntos, niveles, cara a cara y récords. Reconoce un nombre aunque cambien mayúsculas o tildes, y por los apodos de una mesa. Una velada repetida solo cuenta una vez, y los archivos de reglas se pasan por alto. --format html lo convierte en una página, chat en un mensaje para pegar, y xlsx en un libro de cálculo.
man-about-hint = Aconseja una jugada a quien tiene el turno al final del archivo, según lo que puede saber, y la compara con las siguientes mejores.
man-about-review = Busca las jugadas que salieron más caras, según lo que cada cual podía saber entonces. Necesita manos apuntadas, o que se deduzcan de las jugadas.
man-about-simulate = Hace jugar muchas partidas a unos robots, y muestra cómo le va a cada asiento y a cada cargo, con intervalos de confianza. Una semilla da las mismas cifras con cualquier número de hilos.
man-about-rules = Muestra el reglamento en vigor, hecho con las mismas opciones que usa el árbitro. Con el identificador de un veredicto, explica esa regla con ejemplos.
man-about-deal = Muestra una velada con todas las manos y su semilla, para «apuntar», «pista» o «comprobar». Siempre le toca a alguien: se sortea quién hace de más joven, y un reparto sin la carta de salida se repite.
man-about-completions = Muestra el script en la salida estándar; guárdalo donde el intérprete busca sus autocompletados. Los de bash, zsh y fish completan también juegos, opciones e identificadores de reglas.
man-about-schema = Con este esquema un editor completa claves y opciones, y marca los errores. Describe los archivos tal como los escribe president; «comprobar» admite otras formas de escribirlos, y juzga además nombres, cartas y jugadas.

## El formato de las veladas apuntadas

format-title = El archivo de una velada de Président, de Culo o de un juego de su familia
format-description =
    Un archivo YAML contiene una velada. Solo «players» es obligatorio. Cada partida puede ser un simple resultado, jugadas sin las manos, o manos enteras.
    Las mayúsculas y las tildes nunca distinguen dos nombres. Todo lo que podría perder o juntar una jugada se rechaza, con su línea: una clave o un nombre desconocidos, una clave repetida, un guion olvidado, un tabulador, un ancla, un segundo documento.
format-top-keys = Claves de una velada
format-round-keys = Claves de una partida
format-moves = Jugadas
format-moves-text =
    Una jugada es un nombre con cartas o un pase: «Ana: 4 4», «Ana: paso». «todos pasan» da la baza a quien jugó en último lugar. «gap» dice que algo se ha escapado: la jugada siguiente abre baza, y ya no se cuentan las cartas. «Ana: fuera» dice que a Ana no le quedan cartas. «Ana: quedan 4» corrige una cuenta. «Ana: se va» saca a Ana de la partida, sin puesto salvo que ya lo tenga, y de las siguientes.
    Una jugada que no vale es un problema, y detiene el arbitraje de su partida, salvo que esté prevista o se dé por buena. Estas claves acompañan a una jugada:
format-cards = Cartas, como 7 7, K♥, 5 6 Joker o 2=K. En una jugada, también «paso», «fuera», «quedan 4» o «se va».
format-notation = Cartas
format-notation-text =
    Los valores son del 2 al 10, S (o J, V), C (o Q, D), R (o K) y A (o 1). En el Culo, 10, 11 y 12 son sota, caballo y rey, como en las cartas.
    Puede seguir un palo: o para oros (h, corazones), c para copas (tréboles), e para espadas (s, picas), b para bastos (d, diamantes), o su símbolo. En el Culo, A a secas es un as corriente, y el as de oros es Ao.
    Varias cartas se escriben 7 7, 77, 7,7 o 2x7, o con palabras: 2 reyes, as de oros. 2=K da un valor a un 2 comodín.
    Un joker se escribe joker o JK, y también comodín, salvo en el Culo, donde comodín es el 2. Una escalera se escribe en cualquier orden: 5 6 7, 567, 5-6-7 o 5♥6♥7♥. En 5 6 Joker=4, el joker hace de 4.
format-base = El juego del que parten las opciones.
format-options = Reglas de la casa
format-options-text = Estas opciones van bajo «rules», o solas en un archivo para --rules. Tras cada una va su valor en el Président y en el Culo originales.
format-values-deal = Un número, desde 3: cada cual recibe esas cartas, y las demás se apartan.
format-values-first-lead = Cualquier otra carta con su palo: empieza quien la tiene.
format-values-max-players = Cuántas personas caben en la mesa como mucho.
format-values-points = Puntos por cargo, entre president, vice-president, neutral, vice-loser y loser. El cargo que falte vale 0.
format-values-jokers = Cuántos jokers se añaden. Para más de 2 hacen falta dos barajas.
format-values-ranks = Cada valor de la baraja una vez, del más flojo al más fuerte. El 2 puede faltar, porque lo coloca «twos».
format-values-master-card = Cualquier carta con su palo, como Qs: deja su valor y pasa a ser la más fuerte, como el as de oros en el Culo.
format-values-match-ends = «3 partidas», «11 puntos» o «-10 puntos», con cualquier número: el juego acaba tras esas partidas, o cuando un total llega a esa cifra. Gana el total más alto.
format-games = Los otros juegos
format-games-text = Cada uno es un Président con sus propios cargos y estas opciones. Siguen de cerca sus fuentes, pero no en todo.
format-rule-ids = Identificadores de reglas
key-top-format = La versión del formato. Sin esta clave, es la versión 1.
key-top-title = Un título para la velada.
key-top-date = La fecha, escrita como sea. No cambia ningún veredicto, pero la temporada la usa cuando solo se puede leer de una manera.
key-top-note = Texto libre sobre la velada.
key-top-rules = Un juego (president, culo, scum, daifugo o tycoon), o «base» y las opciones que cambian. Por defecto, president.
key-top-titles = Los nombres que la mesa da a president, vice-president, neutral, vice-loser o loser.
key-top-players = Los nombres, en orden de juego.
key-top-youngest = Quién empieza la primera partida, cuando empieza la persona más joven.
key-top-passes = «written», o «implied» para no apuntar los pases: el árbitro los deduce.
key-top-rounds = La lista de partidas. La última puede estar sin terminar.
key-round-note = Texto libre sobre la partida.
key-round-players = La mesa a partir de esta partida, en orden de juego. Si los asientos siguen los resultados, ese orden vale solo para esta partida.
key-round-rules = Las opciones que cambian a partir de esta partida. Si se nombra un juego, se vuelve a sus reglas básicas.
key-round-hands = Manos enteras, por persona: tras el reparto si la partida tiene «exchange», y si no, en la primera jugada.
key-round-position = En vez de «hands»: las cartas de cada cual al abrir una baza, sean cuantas sean.
key-round-extra-card = Quién recibió una carta más en un reparto desigual.
key-round-exchange = Las cartas que se vieron dar, con el nombre de quien las dio.
key-round-expect = Los identificadores de las faltas ajenas a las jugadas que esta partida quiere mostrar.
key-round-moves = La lista de jugadas.
key-round-order = El resultado: todos los nombres, del primer puesto al último, salvo quien se fue sin puesto. Siempre puntúa.
key-round-scored-as = Una corrección posterior: este orden da los puntos, y la partida siguiente conserva los cargos jugados.
key-round-adjust = Los puntos que la mesa ha dado o quitado aparte del resultado, por nombre, como -1. Cuentan aunque la partida no tenga resultado.
key-round-adjusted-for = El motivo de cada uno, por nombre.
key-round-dealt-with = Las personas cuyas sospechas de esta partida ha zanjado la mesa. Esas sospechas pasan a ser avisos.
key-round-next-players = La mesa a partir de la partida siguiente, cuando se anuncia durante esta.
key-move-expect = Un identificador de regla, «legal» o «illegal». Un rechazo previsto es un intento retirado, no un problema.
key-move-next = A quién debe tocarle después.
key-move-stands = Si es true, la mesa dio por buena esta jugada que no valía. Cuenta, con un aviso.
key-move-note = Texto libre sobre la jugada.
key-move-supplied = Si es true, nadie escribió este pase: se añadió al apuntar.
