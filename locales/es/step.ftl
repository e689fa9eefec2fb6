## Stepping through a record

step-welcome = Pulsa Intro para ver la siguiente jugada. «atrás» retrocede, «ayuda» te dice qué más puedes hacer y «salir» cierra el programa.
step-prompt = Jugada { $number }/{ $count }
step-hand = { $name } tiene { $cards }
step-hand-in-part = { $name } tiene al menos { $cards }
step-back-to = Volvemos atrás. Acaba de pasar esto:
step-at-start = Este es el principio de la velada.
step-at-end = Este es el final de la velada. Todavía puedes retroceder.
step-no-move = Todavía no se ha visto ninguna jugada de esta partida.
step-no-table = El reparto de esta partida está mal, así que no hay mesa que mirar.
step-bad-stride = «{ $text }» no dice cuánto. Prueba «retrocede 3», «retrocede baza» o «avanza partida».
step-no-trick = No hay baza «{ $text }». Esta partida tiene { $count }.
step-no-moment = No hay jugada «{ $text }». Esta partida tiene { $count }.

verb-forward = avanza, avanzar, adelante
verb-forward-help = Intro, avanza 3, avanza baza, avanza partida: seguir adelante
verb-back = retrocede, retroceder, atrás, anterior
verb-back-help = retrocede, retrocede 3, retrocede baza, retrocede partida: volver atrás
verb-move = jugada
verb-move-help = jugada 12: ir a esa jugada de la partida
verb-trick = baza, bazas
verb-trick-help = baza: ver el resto de la baza; baza 3: ir al principio de esa
verb-round = partida, partidas
verb-round-help = partida: ir a la siguiente partida; partida 2: ir a esa
