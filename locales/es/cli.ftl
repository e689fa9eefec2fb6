## Páginas de ayuda. help-COMANDO describe un comando; help-COMANDO-ARGUMENTO, uno de sus argumentos,
## o help-any-ARGUMENTO cuando significa lo mismo en todos.

help-usage = Uso:
help-group-learn = Aprender
help-group-settle = Resolver una discusión
help-group-record = Apuntar una velada
help-group-set-up = Configurar
help-arguments = Argumentos
help-options = Opciones
help-examples = Ejemplos:
help-example-question = ¿puedo echar un caballo sobre un rey?
help-exit = Código de salida: 0 todo va bien, 1 se ha incumplido una regla, 2 no se ha podido leer la entrada o el comando.
help-president = Aprende a jugar al Culo, al Président y a sus parientes, resuelve discusiones y lleva los puntos
help-any-help = Muestra esta ayuda
help-any-version = Muestra la versión
help-any-lang = Idioma: en, fr o es. Por defecto, el del sistema
help-any-polite = Usa títulos sin palabrotas
help-any-ascii = Dibuja las cartas y las tablas con signos ASCII sencillos
help-any-rules = El juego, president, culo, scum, daifugo o tycoon, o un archivo de reglas de la casa
help-any-set = Cambia una regla; por ejemplo, que repetir carta salte un turno: equal=skips. Se puede repetir
help-any-format = Formato del resultado: { $values }
help-any-output = Escribir el resultado en este archivo, cuya extensión hace de --format. Nunca sustituye una velada
help-any-file = Una velada apuntada en YAML, o - para la entrada estándar
help-any-paths = Archivos de veladas o sus carpetas, o - para la entrada estándar
help-help = Muestra la ayuda de un comando
help-help-command = El comando que hay que explicar
help-judge = Resuelve una jugada discutida, en una línea
help-judge-tried = La pregunta con tus palabras, o la baza con la jugada dudosa al final: 7 / 7 / R. Con --on, solo esa jugada; sin ella, dice a quién le toca
help-judge-full = Añade nuestros criterios, y lo que cambiaría con cada regla de la casa y con el otro juego
help-judge-on = Lo que va de baza, con las jugadas separadas por /. Cada una puede empezar por un nombre y acabar en «fuera»
help-judge-players = Quién tenía cartas al empezar la baza: un número, o los nombres en orden de juego
help-judge-hand = Las cartas de quien juega o da, justo antes de la jugada o del intercambio
help-judge-gives = Juzga estas cartas dadas en el intercambio, en vez de una jugada
help-judge-role = El cargo de quien da: president, vice-president, neutral, vice-loser o loser
help-replay = Cuenta una velada apuntada, explicando cada jugada
help-replay-round = Solo esta partida
help-replay-quiet = Solo los resultados
help-replay-step = Avanza y retrocede jugada a jugada. Con --round, empieza en esa partida
help-check = Revisa veladas apuntadas, y señala cada falta
help-score = Muestra los puntos de una velada, o de toda una temporada
help-score-paths = Veladas o carpetas de veladas, o - para la entrada estándar. En la carpeta de una mesa, por defecto, su temporada
help-score-from = Solo las veladas desde este día, mes o año, como 2026-09
help-score-to = Solo las veladas hasta el final de este día, mes o año
help-score-player = Muestra el cara a cara de esta persona con todas las demás
help-simulate = Pone a jugar a robots, para ver qué cambia en el juego una regla de la casa
help-simulate-versus = Otras reglas para mostrar al lado: un juego o un archivo
help-simulate-versus-set = Cambia una opción solo en el otro lado. Se puede repetir
help-simulate-bots = Un número de robots greedy, un robot por asiento, o uno solo para una mesa de cuatro: { $values }. Por defecto, greedy
help-simulate-rounds = Cuántas partidas: 100000 por defecto, o 200 con un expert
help-simulate-seed = La misma semilla da las mismas cifras. Por defecto, 1
help-simulate-no-roles = Juega cada partida como si fuera la primera, y cada vez sale un asiento distinto
help-simulate-threads = Cuántos hilos juegan. Por defecto, uno por núcleo
help-rules = Muestra el reglamento, una regla o las opciones
help-rules-topic = La regla que hay que explicar, por su identificador o su nombre corriente, una opción o un juego
help-rules-options = Muestra todas las opciones con sus valores
help-rules-infer = Busca el menor número de opciones que hay que cambiar para que esta velada cumpla las reglas
help-rules-max-changes = Cuántas opciones puede cambiar --infer: 3 por defecto, y nunca más de 5
help-rules-setup = Hace unas preguntas, y escribe las reglas de tu casa en este archivo
help-rules-diff = Muestra las diferencias con otras reglas: un juego o un archivo

## Errores en el comando

call-unknown-command = no existe el comando «{ $text }»
call-unknown-argument = «{ $text }» no va aquí
call-nearest = ¿Querías decir «{ $nearest }»?
call-bad-value = «{ $text }» no vale para { $argument }
call-choices = Elige entre: { $values }.
call-no-value = { $argument } necesita un valor
call-missing = falta algo: { $argument }
call-conflict = { $argument } no se puede usar con { $other }
call-twice = { $argument } aparece dos veces
call-unreadable = no se ha podido leer la línea de comandos
call-see-help = «{ $command } --help» explica cómo se usa.
call-no-round = no existe la partida { $number }
call-no-round-fix = Este archivo { $count ->
    [0] no tiene ninguna partida
    [one] tiene una sola partida
   *[other] tiene { $count } partidas
}.
call-no-night = falta algo: el archivo de la velada
call-no-night-fix = Ponle un nombre, como en «president apuntar viernes.yaml». O prepara esta carpeta con «president mesa», y el nombre se elige solo.
call-no-season = falta algo: las veladas que se puntúan
call-no-season-fix = Da un archivo o una carpeta, como en «president puntos viernes.yaml». Solo en la carpeta de una mesa no hace falta.
call-quick = --quick necesita un terminal
call-quick-fix = Desde una tubería, quítalo y pon una entrada por línea.

## Errores con los archivos

file-unreadable = no se puede leer { $file }: { $cause }
file-unwritable = no se puede escribir { $file }: { $cause }
file-not-input = aquí no vale «-», porque la entrada estándar es para lo que escribes
file-not-input-fix = Escribe el nombre de un archivo.
file-output = el resultado
file-no-records = no hay ningún archivo .yaml en { $file }
file-no-rules = «{ $text }» no es ni un juego ni un archivo
file-no-rules-fix = Los juegos son president, culo, scum, daifugo y tycoon.
io-not-found = no existe ese archivo o esa carpeta
io-denied = no hay permiso
io-is-folder = es una carpeta
io-full = el disco está lleno
io-read-only = el disco es de solo lectura
io-exists = ya existe
## Anotar una velada
help-record = Apunta una velada mientras se juega, o la retoma
help-record-file = El archivo que se empieza o se retoma. En la carpeta de una mesa, por defecto, el de hoy
help-record-players = Los nombres en orden de juego, por ejemplo Ana,Bea,Carlos. Si faltan, se preguntan
help-record-quick = Una tecla por jugada, en un terminal
help-record-date = El día de una velada nueva, como 2026-12-18. En la carpeta de una mesa también da nombre al archivo, y por defecto es hoy
help-table = Prepara una carpeta que recuerda al grupo y sus reglas, o la muestra y la cambia
help-table-folder = La carpeta, que se crea si hace falta. Por defecto, la actual
help-table-name = El nombre de la mesa. Por defecto, el de su carpeta
help-table-players = Los habituales, en su orden de juego de siempre
help-table-alias = Otro nombre para alguien, como Pepe=José. Se puede repetir
## Los consejos
help-hint = Aconseja una jugada a quien le toca al final de una velada apuntada, y dice por qué
help-hint-hand = Las cartas que tiene ahora, si el archivo no las muestra
help-hint-seed = Prueba otros repartos al azar. La misma semilla da la misma pista
help-review = Muestra las jugadas de una velada que salieron más caras, y qué era mejor
help-review-player = Solo las jugadas de esta persona
help-review-round = Solo esta partida
help-review-top = Cuántas jugadas mostrar: 5 si no se indica
help-review-seed = Prueba otros repartos al azar. La misma semilla da el mismo repaso

## Los nombres de cada orden, el más habitual primero

command-learn = aprender
command-play = jugar
command-puzzle = problema, problemas
help-any-game = El juego, como con --rules: { $values }
command-judge = juzgar, juzga, arbitrar
command-table = mesa
command-record = apuntar, velada, anotar, grabar
command-replay = repetir, reproducir
command-check = comprobar, verificar
command-score = puntos, puntuación, marcador
command-hint = pista, consejo
command-review = analizar, revisar, repasar
command-simulate = simular
command-rules = reglas, regla
command-deal = repartir
command-sample = ejemplo
command-completions = autocompletado
command-man = manual
command-schema = esquema
command-help = ayuda
