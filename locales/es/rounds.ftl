## Una velada y sus partidas

night-table = { $game }. Juegan { $names }.
note = Nota: { $text }
round-heading = Partida { $number }
trick-heading = Baza { $number }
round-new-rules = Desde ahora se juega al { $game }.
round-new-table = Ahora juegan { $names }.
round-new-seats = Se ha cambiado de sitio. Ahora se juega en este orden: { $names }.
round-new-roles = En esta mesa los cargos son: { $roles }.
round-no-roles = La partida anterior no tiene resultado, así que no hay cargos ni intercambio.
round-unknown-roles = No se sabe seguro cómo acabó la partida anterior, así que no compruebo el intercambio ni quién sale.
round-dealt = { $name } recibe { $cards }
round-holds = { $name } tiene { $cards }
round-stopped = A partir de aquí no puedo arbitrar esta partida. { $count ->
    [one] Queda una anotación
   *[other] Quedan { $count } anotaciones
} sin juzgar.
round-no-result = Esta partida no tiene resultado, y no da puntos.
result-brief = Partida { $number }: { $order }.
result-heading = Resultado
result-line = { $place }. { $name }: { $role }, { $points } { $points ->
    [one] punto
   *[other] puntos
}
result-scored-as = Los puntos se corrigieron después, y siguen este orden: { $order }.
result-untold = La partida ha terminado, pero las jugadas encajan con más de una clasificación. Para que puntúe, indícala con «order».
result-unsure = Este resultado supone que nada de lo que falta cambió los puestos, como pasaría al terminar con un 2. Si no fue así, indica la clasificación con «order».
result-unsure-plain = Este resultado supone que nada de lo que falta cambió los puestos. Si no fue así, indica la clasificación con «order».
event-out-unseen = { $name } se queda sin cartas. No se vio su última jugada, que pudo cambiar los puestos.
event-out-unplaced = { $name } se queda sin cartas.
event-maybe-out = Si a { $name } ya no le quedan cartas, escribe «fuera».
round-count = A { $name } le { $count ->
    [one] queda una carta
   *[other] quedan { $count } cartas
}. La cuenta sigue desde ahí.
round-leaves = { $name } se va, y no tiene puesto en esta partida. Sus cartas se apartan.
round-leaves-placed = { $name } se va después de terminar, y conserva su puesto.
round-lead-after-leaving = La baza se ha acabado, y { $owner } ya no está, así que sale { $name }.
round-supplied = { $names } { $count ->
    [one] pasa
   *[other] pasan
} (se sobrentiende).
result-penalty = Castigo: { $name } pierde { $count ->
    [one] 1 punto
   *[other] { $count } puntos
}.
result-bonus = Premio: { $name } gana { $count ->
    [one] 1 punto
   *[other] { $count } puntos
}.
result-reason = Motivo: { $reason }
result-next = Partida siguiente: { $text }
result-next-changes = La mesa o las reglas cambian antes del próximo intercambio.
result-next-seats = Hay que cambiar de sitio, para jugar en este orden: { $names }.
result-match-won = Se acaba el juego: gana { $name } con { $points } { $points ->
    [one] punto
   *[other] puntos
}.
result-match-shared = Se acaba el juego, y la victoria se comparte con { $points } { $points ->
    [one] punto
   *[other] puntos
}: { $names }.
result-match-earlier = Eso fue tras la partida { $number }. Las siguientes también suman puntos.

## El intercambio. $cards en debt, y $owed, son una de las expresiones owed-….

owed-best = { $count ->
    [one] su mejor carta
   *[other] sus { $count } mejores cartas
}
owed-worst = { $count ->
    [one] su peor carta
   *[other] sus { $count } peores cartas
}
owed-any = { $count ->
    [one] una carta cualquiera
   *[other] { $count } cartas cualesquiera
}
owed-dealt = { $count ->
    [one] una carta cualquiera
   *[other] { $count } cartas cualesquiera
} de la mano inicial
debt = { $from } tiene que darle a { $to } { $cards }.
gift = { $from } le debe a { $to } { $owed }, y le da { $cards }.
gift-supplied = { $from } le debe a { $to } { $owed }, así que le da { $cards } (se sobrentiende).
gift-unseen = { $from } le da a { $to } { $owed }, boca abajo.
gift-not-owed = { $name } da cartas, y no tenía que dar ninguna
gift-not-owed-why = Solo cambian cartas quienes quedaron arriba y abajo en la partida anterior, y solo si se juega con intercambio.
gift-wrong-count = { $name } da { $count ->
    [one] una carta
   *[other] { $count } cartas
}, pero ese no es el número que toca
gift-left-out = el archivo no dice qué devolvió { $name }
gift-left-out-help = Sé qué cartas tenía, pero podía elegir cualquiera: apunta las cartas devueltas en «exchange».
gift-just-received = { $name } devuelve una carta que acaba de recibir
gift-just-received-why = En esta mesa, las cartas que se devuelven tienen que ser de las del reparto.
gift-not-best = { $name } da { $cards }, y se guarda algo mejor
gift-not-worst = { $name } da { $cards }, y se guarda algo peor
gift-instead = { $name } debería dar { $cards }.

## El reparto

deal-sizes = Entre { $players }, cada cual recibe { $each } cartas{ $extras ->
    [0] {""}
    [one] , y una persona recibe una más
   *[other] , y { $extras } personas reciben una más
}.
deal-hand-size = { $name } tiene { $held ->
    [one] una carta
   *[other] { $held } cartas
} en vez de { $due }
deal-extra-cards = «extra-card» nombra a { $named ->
    [one] una persona
   *[other] { $named } personas
} en vez de a { $due }

## Problemas y avisos

level-illegal = no vale
level-finding = sospecha
level-warning = aviso
level-error = error
level-note = nota
level-help = ayuda
notice = { CAPITAL($level) }: { $text } [{ $rule }]
notice-on-line = Línea { $line }: { $text } [{ $rule }]
notice-stood = En la mesa se dio por buena, así que la jugada cuenta.
notice-cannot-stand = «stands» no sirve para esta jugada. Es para cuando alguien juega fuera de turno, o echa más o menos cartas de la cuenta o de un valor que no toca, siempre que puedan ir juntas y pudiera tenerlas.
notice-excused = esta jugada solo vale si { $name } pasó antes
notice-excused-why = Eso no está apuntado, pero lo doy por hecho. Si no pasó, la jugada va contra la regla «{ $rule }».
notice-excused-help = Apunta «paso» si fue así, o marca la jugada con «stands» o «expect».
file-excuses = Aviso: { $count ->
    [one] la jugada de la línea { $lines } solo vale si quien la hizo pasó antes, y eso no está apuntado.
   *[other] { $count } jugadas solo valen si quien las hizo pasó antes, y eso no está apuntado (líneas { $lines }).
} También podría ser una falta.
notice-in-file = { $file }: { $text }
notice-other-roles = esta partida no encaja con el resultado de la anterior
notice-other-roles-why = En aquella falta algo por apuntar, así que pudo acabar en otro orden y sus puntos pueden estar mal.
notice-other-roles-help = Apunta en qué orden acabó de verdad.
notice-other-verdict = el archivo espera «{ $expected }», pero el veredicto es «{ $found }»
notice-other-next = según el archivo le tocaría a { $expected }, pero le toca a { $found }
notice-nobody-next = según el archivo le tocaría a { $expected }, pero no le toca a nadie
notice-fault-not-found = el archivo espera la falta «{ $rule }», pero en esta partida no la hay
notice-miscount = { $name } ha terminado, aunque según la cuenta le { $count ->
    [one] queda una carta
   *[other] quedan { $count } cartas
}
notice-miscount-why = Me fío de lo apuntado. Puede que falte una jugada o que haya alguna mal escrita.
notice-stray-count = se dice que a { $name } le quedan cartas, pero ya no está en la partida
notice-stray-count-why = Así que esa cuenta no se usa.
notice-unknown-counts = las cartas no salen justas, y el archivo no dice quién recibió una carta más
notice-unknown-counts-why = Cada una de esas manos puede tener una carta más o no, hasta que una jugada lo aclare.
notice-unknown-counts-help = Añade «extra-card» con sus nombres.
notice-wrong-order = con estas jugadas no se puede acabar en este orden
notice-wrong-order-ended = El orden que sale es: { $order }.
notice-wrong-order-out = Ya sin cartas: { $order }.
notice-wrong-order-demoted = A la cola: { $order }.
notice-wrong-order-cards = Con las cartas que quedan, no hay manera de acabar así.
notice-wrong-order-help = Aun así, los puntos siguen el orden escrito. Corrígelo, o corrige las jugadas.

## Hallazgos: lo que las cartas posteriores demuestran sobre el pasado. Nunca acusan sin más.

finding-best = parece que { $name } no dio lo mejor que tenía
finding-best-why = Se mire como se mire, { $name } se guardó una carta más fuerte que alguna de las que dio.
finding-worst = parece que { $name } no devolvió lo peor que tenía
finding-worst-why = Se mire como se mire, { $name } se guardó una carta más floja que alguna de las que dio.
finding-opener = parece que no le tocaba empezar a { $name }
finding-opener-why = Se mire como se mire, otra persona tenía { $card }.
finding-shared = O eso, o fue otra persona quien dio mal sus cartas: algún intercambio está mal.
finding-help = Puede que solo esté mal escrito: revisa el archivo antes de culpar a nadie.
finding-dealt-with = La mesa ya lo ha zanjado.
evidence-best = { $name } dio { $cards } como lo mejor que tenía
evidence-worst = { $name } dio { $cards } como lo peor que tenía
evidence-opened = { $name } empezó la partida
evidence-on-line = { $fact }, en la línea { $line }.
evidence-unseen-gift = Nadie vio lo que dio { $name }.
evidence-own-play = Aquí { $name } echa { $cards }.
evidence-other-play = Aquí { $name } echa { $cards }, y eso aclara dónde están las cartas que no se han visto.
evidence-gifts = El resto se deduce de los intercambios y de las manos conocidas.
evidence-last-hand = Por descarte, { $name } se queda con { $cards }.

## What a new entry changes in the earlier ones

revised-try = { $name } intentó «{ $cards }» y lo retiró.
revised-rule = Ese intento queda ahora apuntado como falta contra la regla «{ $rule }».
revised-noted = Ese intento ya no incumple ninguna regla, así que se guarda como nota.
revised-passes = He cambiado los pases que había dado por hechos, para que todo encaje.
revised-out = Entonces a { $name } ya no le quedaban cartas.
revised-not-out = Entonces a { $name } aún le quedaba una carta.

## Puntuaciones

score-round = Partida
score-total = Total
score-place = Puesto
score-player = Nombre
score-tied = { $place } (empate)
score-no-rounds = Ninguna partida tiene resultado todavía.
score-leader = { $count ->
    [one] { $names } va en cabeza con { $points } { $points ->
        [one] punto
       *[other] puntos
    }.
   *[other] { $names } empatan en cabeza con { $points } { $points ->
        [one] punto
       *[other] puntos
    }.
}
score-winner = { $count ->
    [one] { $names } gana la velada
   *[other] { $names } ganan la velada, empatando
} con { $points } { $points ->
    [one] punto
   *[other] puntos
}.
score-problems = { $count ->
    [one] { $file } tiene un problema, que puede afectar a los puntos.
   *[other] { $file } tiene { $count } problemas, que pueden afectar a los puntos.
} «president comprobar» da los detalles.

## Revisión de archivos

check-summary = { $files ->
    [one] 1 archivo revisado
   *[other] { $files } archivos revisados
}, { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}: { $problems ->
    [0] ningún problema
    [one] 1 problema
   *[other] { $problems } problemas
}{ $warnings ->
    [0] {""}
    [one] , 1 aviso
   *[other] , { $warnings } avisos
}{ $unread ->
    [0] {""}
    [one] , 1 archivo que no se ha podido leer
   *[other] , { $unread } archivos que no se han podido leer
}.
clubs-typed = La letra «c» indica tréboles, no corazones. Para corazones, escribe «h» o «♥».
cups-typed = La letra «c» indica copas, no corazones. Para oros o corazones, escribe «o» o «h».
clubs-by-letter = { $file }, línea { $line }. { $note }
