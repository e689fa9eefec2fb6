## Problemas

puzzle-title = Problemas: { $game }
puzzle-welcome = Busca la jugada que gana tenga quien tenga las cartas que faltan, y luego juega el final. Escribe «pista» si dudas, o «salir» para dejarlo.
puzzle-title-night = Los fallos de { $player }, para intentarlo otra vez
puzzle-welcome-night = Primero va el más caro. Escribe «pista» si dudas, «siguiente» para ver la respuesta, o «salir» para dejarlo.
puzzle-heading = Problema { $number }, nivel { $level }
puzzle-heading-night = Problema { $number }, de la partida { $round }
puzzle-that-night = Aquella vez decidiste { $played }.
puzzle-is-proved = Está demostrado: otra jugada ganaba seguro.
puzzle-is-likely = Probable, pero sin demostrar: otra jugada sale mejor en las partidas de prueba.
puzzle-hand = Tienes { $cards }.
puzzle-still-out = Faltan por salir, en manos de los demás: { $cards }.
puzzle-unseen = Aún no se han visto: { $cards }.
puzzle-beaten = Con eso te pueden ganar. Imagina que { $hands }:
puzzle-holds = { $name } tiene { $cards }
puzzle-move = { $name }: { $typed }
puzzle-taken-by = { $name } se lleva { $place }, y siguiendo de otra forma tampoco lo habrías conseguido.
puzzle-demoted = Terminas con una carta que te manda a la cola.
puzzle-not-sure = Después de eso no veo ningún plan que gane seguro: habría que adivinar quién tiene qué.
puzzle-won = ¡Consigues { $place }!
puzzle-proved = Está demostrado: tu plan gana estén donde estén las cartas que no ves, y si empiezas con otra idea te pueden ganar.
puzzle-likely-best = Seguramente es lo mejor.
puzzle-idea = La idea: { $theme }.
puzzle-level-up = ¡Subes al nivel { $level }!
puzzle-score = { $count ->
    [0] Esta vez no has terminado ningún problema. ¡Hasta pronto!
   *[other] Resueltos a la primera: { $solved } de { $count }.
}
puzzle-standing = Estás en el nivel { $level } de { $most }. Problemas resueltos: { $solved }. Las ideas que falles volverán otro día.
puzzle-unsaved = No se ha podido guardar tu progreso.
puzzle-help =
    pista: la idea, y luego la jugada
    por qué: explicar la última jugada
    vistas: las cartas jugadas, y las que faltan
    siguiente, o saltar: ver la respuesta y seguir
    reglas: leer todas las reglas
    salir: dejarlo, y ver tus aciertos

## Temas

theme-keep-the-lead = ganar la baza, para volver a salir
theme-lead-what-they-cannot-answer = salir con lo que nadie puede seguir
theme-shed-the-two = { $banned ->
    [one] soltar { $two } a tiempo
   *[several] soltar a tiempo las cartas con las que no se puede terminar
}
theme-split-a-set = partir una pareja o un trío
theme-bind-or-skip = { $equal ->
    [skips] igualar, para saltar a quien conviene
   *[other] igualar, para obligar a quien conviene
}
theme-spend-a-wild = gastar un comodín en el momento justo
theme-keep-an-answer = dejar que respondan, y guardar las cartas justas para después
theme-pass-on-purpose = pasar a propósito

## La orden

puzzle-none = no encuentro ningún problema así con estas reglas
puzzle-none-fix = Quita --theme, o prueba con otro: { $themes }.
puzzle-whose = no sé de quién son los fallos que quieres repasar
puzzle-whose-fix = Elige a { $names }, así: --player "{ $first }"
puzzle-no-hand = No hay nada que repetir: el archivo no muestra ninguna jugada que { $name } eligiera con cartas conocidas.
puzzle-no-mistakes = No veo ningún fallo claro de { $name } que se pueda volver a jugar. Prueba con «president problema», sin más.
verb-puzzle = problema, problemas
verb-puzzle-help = problema: busca la jugada que gana
help-puzzle = Resuelve finales con victoria demostrada, o repite los fallos de una velada
help-puzzle-source = Un juego, como culo, o el archivo de una velada para repetir sus fallos
help-puzzle-player = De quién son los fallos, en esa velada
help-puzzle-level = Se queda en un nivel, del 1 al 5. Si no, el nivel sigue a tus resultados
help-puzzle-theme = Se queda en una idea: { $values }
help-puzzle-seed = El mismo número da los mismos problemas, sea cual sea tu nivel
help-puzzle-count = Termina tras este número de problemas
