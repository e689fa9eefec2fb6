## Cualquier modo interactivo

prompt-unknown = aquí no entiendo «{ $text }»
prompt-unknown-fix = Escribe «ayuda» para ver qué puedes hacer.
prompt-usage = Se hace así. { $help }
prompt-interrupted = Línea borrada. Para irte, escribe «salir» o pulsa Ctrl-D.
prompt-too-long = Esto es demasiado largo, y no lo he leído.
prompt-not-text = No he podido leer lo que has escrito. Escríbelo otra vez, sin tildes.
prompt-on-line = Línea { $line }: { $text }
status-top = en la mesa: { $cards } ({ $owner })
status-demand = hay que echar: { $wanted }
status-reversed = revolución
status-folded = fuera de la baza: { $names }
status-cards = cartas: { $counts }
table-count = Cartas
table-known = Cartas conocidas
table-on-turn = le toca
table-folded = ha pasado
table-out = ha terminado
table-gone = se ha ido
trial-who = No le toca a nadie. Pon un nombre antes de las cartas.
trial-not-played = Solo era una prueba: no se ha jugado nada.
prompt-help-jokers = Joker, o JK: la carta del joker.
prompt-help-runs = { $run }: una escalera. Los espacios entre cifras se pueden omitir.
prompt-help-suits = { $deck ->
    [spanish] 7o, 7c, 7e, 7b: el 7 de oros, de copas, de espadas o de bastos.
   *[french] 7 corazones, 7 tréboles, 7 picas, 7 diamantes: una carta con su palo.
}
suits-french = corazones, tréboles, picas o diamantes
suits-spanish = o, c, e o b para oros, copas, espadas o bastos
suits-how = Escribe { $suits }, para cada carta.
suits-unclear = aquí «{ $text }» puede querer decir varias cosas
suits-unclear-fix = Escribe la palabra entera: { $suits }, o bien «paso» o «dama».
suits-count = eso no es un palo por cada carta de { $cards }
suits-count-fix = { $count ->
    [one] Escribe solo uno.
   *[other] Escribe { $count } palos.
}

## Comandos. verb-ID da los nombres de un comando, primero el habitual. Los nombres de cada idioma
## valen en los demás, así que un nombre no puede ser el de otro comando, ni leerse como cartas.

verb-help = ayuda
verb-help-help = ayuda: esta lista
verb-quit = salir
verb-quit-help = salir: cerrar el programa
verb-undo = deshacer, deshaz, ups
verb-undo-help = deshacer: quitar lo último que has escrito
verb-redo = rehacer, rehaz
verb-redo-help = rehacer: volver a poner lo que se acaba de deshacer
verb-why = por qué, porque
verb-why-help = por qué: explicar la última jugada
verb-hint = pista, consejo
verb-hint-help = pista: una buena jugada, y por qué
verb-moves = jugadas
verb-moves-help = jugadas: lo que se puede jugar ahora
verb-try = probar, prueba
verb-try-help = probar 7 7: ver si una jugada vale, sin hacerla
verb-table = mesa
verb-table-help = mesa: quién juega, y lo que se sabe de sus cartas
verb-score = puntos, puntuación, marcador
verb-score-help = puntos: cómo va el marcador
verb-rules = reglas, regla
verb-rules-help = reglas, o reglas salto: todas las reglas, o una sola
verb-note = nota
verb-note-help = nota TEXTO: añadir una nota a la última jugada, o a la partida
verb-order = orden, resultado, clasificación
verb-order-help = orden Carlos Ana Bea, o solo los nombres: el resultado, del primer puesto al último, con o sin las jugadas
verb-next = siguiente, siguiente partida
verb-next-help = siguiente: empezar la partida siguiente
verb-keep = anotar, anota
verb-keep-help = anotar: apuntar la jugada rechazada como un intento que se retiró
verb-stand = vale, dejar
verb-stand-help = vale, o vale Bea 7: dar por buena una jugada que no valía
verb-set = ajustar, opción
verb-set-help = ajustar REGLA: una regla de la casa, desde ahora. Para que repetir carta salte un turno: ajustar equal=skips
verb-fix = corregir, corrige
verb-fix-help = corregir 2 Ana Carlos Bea: cambiar el resultado de la partida 2
verb-join = llega, se une, ha llegado, llegó
verb-join-help = llega Elena tras Bea: alguien llega, o cambia de sitio. En mitad de una partida, vale para la siguiente
verb-leave = se va, se marcha
verb-leave-help = se va Elena: alguien deja la mesa, aunque sea en mitad de una partida
verb-players = jugadores, jugadoras, asientos
verb-players-help = jugadores Ana Carlos Bea: toda la mesa, en orden de juego
verb-gives = da, dio, devuelve
verb-gives-help = Bea da R A: las cartas que da en el intercambio
verb-has = tiene, mano
verb-has-help = Bea tiene 7 7 10 R …: una mano entera, tal como se repartió
verb-dealer = reparte, repartió
verb-dealer-help = reparte Bea: quién ha repartido, si las cartas no salen justas
verb-extra = extra
verb-extra-help = extra Ana: quién ha recibido una carta más, si las cartas no salen justas
verb-quick = rápido
verb-quick-help = rápido: una tecla por jugada, o vuelta a lo normal
verb-history = historial
verb-history-help = historial, o historial 2: lo apuntado en esta partida o en la 2, con números
verb-replace = cambiar, cambia, sustituir, modificar, editar
verb-replace-help = cambiar 14 Bea 7: cambiar la línea 14 de «historial». 2.14 es la línea 14 de la partida 2
verb-remove = quitar, quita, borrar, borra, eliminar
verb-remove-help = quitar 14: borrar la línea 14 de «historial»
verb-insert = insertar, inserta, añadir
verb-insert-help = insertar 14 Bea 7: meter una jugada olvidada antes de la línea 14 de «historial»
verb-adjust = puntuar, puntúa
verb-adjust-help = puntuar Marc -1 se quedó un as: quitar o dar puntos enteros, con un motivo si quieres
verb-penalty = castigo, penalización, penalizar, sanción
verb-penalty-help = castigo Marc, o castigo Marc 2: quitar un punto, o más
verb-bonus = premio
verb-bonus-help = premio Marc, o premio Marc 2: dar un punto, o más
verb-settle = zanjar, zanjado, resuelto
verb-settle-help = zanjar, o zanjar Marc: la mesa ha resuelto una sospecha
verb-title = título
verb-title-help = título Cumpleaños de Marc: poner nombre a la velada
verb-date = fecha
verb-date-help = fecha 2026-12-18, o fecha hoy: el día de la velada
verb-remember = recordar, recuerda
verb-remember-help = recordar: guardar las reglas de hoy para la próxima vez. recordar Elena: añadir a Elena a la lista de la mesa
verb-alias = apodo, mote
verb-alias-help = apodo Pepe José: otro nombre para la misma persona
verb-save = guardar, guarda
verb-save-help = guardar ARCHIVO: seguir en otro archivo
verb-load = abrir, cargar
verb-load-help = abrir ARCHIVO: retomar otra velada
verb-record = velada, apuntar
verb-record-help = velada, o velada ARCHIVO: apuntar una velada mientras se juega
verb-judge = juzgar, juzga, arbitrar
verb-judge-help = juzgar PREGUNTA: resolver una discusión, con tus palabras o con la baza: juzgar caballo sobre rey, juzgar 7 / 7 / R
