## El modo rápido: una tecla por jugada

quick-on = Modo rápido: una tecla por jugada.
quick-off = Vuelta al modo normal.
quick-needs-terminal = El modo rápido necesita un terminal. Desde una tubería, pon una entrada por línea.
quick-help-ranks = { $deck ->
    [spanish] Para responder basta una tecla, aunque sean varias cartas: su cifra, s o 0 (sota), c (caballo), r (rey), a (as). También valen 10, 11 y 12, así que el 1 espera a la tecla siguiente. Para abrir una baza, escribe las cartas y pulsa Intro: 77.
   *[french] Para responder basta una tecla, aunque sean varias cartas: su cifra, 0 o t (diez), j, q, k, a. Para abrir una baza, escribe las cartas y pulsa Intro: 77.
}
quick-help-pass = Espacio es pasar, el punto es «todos pasan», y Retroceso deshace.
quick-help-wilds = + es un comodín: sobre una pareja, +7 es un siete y un comodín.
quick-help-jokers = La tecla * es un joker.
quick-help-master = La tecla «o» es { $master }.
quick-help-runs = Sobre una escalera, pulsa la tecla de la carta más baja. Si lleva un comodín, pulsa + y luego cada carta: +s+r.
quick-help-suits = { $deck ->
    [spanish] Tras una jugada, una coma y una tecla por carta dan sus palos: o, c, e o b, como en ,oe
   *[french] Tras una jugada, una coma y una tecla por carta dan sus palos: h (corazones), d (diamantes), p (picas) o t (tréboles), como en ,hp
}
quick-help-line = Los dos puntos abren una línea normal para todo lo demás, como «:historial» o «:salir». «:rápido» termina el modo rápido.
quick-prompt-answer = { $name } sobre { $cards }
quick-prompt-lead = Sale { $name }
quick-alarm = ¡¡ ALTO: ESO NO SE HA APUNTADO !!
quick-hint-stand = Pulsa la tecla correcta, o = si la mesa la dio por buena, o - para apuntar el intento.
quick-hint-keep = Pulsa la tecla correcta, o - para apuntar el intento.
quick-no-key = «{ $keys }» no es ninguna jugada aquí. Para todo lo demás, empieza con dos puntos: «:ayuda».
quick-ace-key = El 1 empieza un número. El as es la tecla a.
quick-dropped = Esa jugada no llegó a apuntarse. Pulsa Retroceso otra vez para quitar la anterior.
quick-was-a-word = Esas letras formaban una palabra: ninguna cuenta como jugada. La próxima vez, escribe «:{ $line }».
quick-no-play = Los palos van justo después de una jugada que no los tenga.
quick-suits-refused = La jugada se queda como estaba, sin palos. Retroceso la quita.
quick-uneven = El reparto es desigual. Si sabes quién repartió, escribe «:reparte» y el nombre.

## La línea que responde a una tecla, por partes

brief-move = { $name }: { $cards }
brief-left = ({ $count ->
    [one] le queda 1
   *[other] le quedan { $count }
})
brief-out = termina, puesto { $place }
brief-demoted = termina, pero se va a la cola
brief-fell = { $name } cae
brief-restored = se acaba la revolución
brief-skipped = a { $name } le saltan el turno
brief-leads = baza nueva: sale { $name }
