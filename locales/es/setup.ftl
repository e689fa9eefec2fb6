## Las preguntas que fijan las reglas de la casa

setup-welcome = ¿Cómo se juega en tu mesa? Escribe el número de cada respuesta, o pulsa Intro para la regla básica. «atrás» vuelve a la pregunta anterior, y «listo» deja el resto con las reglas básicas.
setup-default = (Intro)
setup-bad-answer = «{ $text }» no es una de las respuestas. Escribe un número del 1 al { $count }, o «ayuda».
setup-first-question = Esta es la primera pregunta.
setup-unfinished = Quedaban preguntas, así que no he guardado nada.
setup-quit-unsaved = Tus respuestas no están guardadas. Para conservarlas, escribe «listo». Para irte sin ellas, escribe «salir» o pulsa Ctrl-D.
setup-ask-replace = { $file } ya existe. ¿Quieres reemplazarlo?
setup-keep = No, dejarlo como está.
setup-replace = Sí, reemplazar todo lo que contiene.
setup-kept = { $file } se queda como estaba. Tus reglas son: { $game }.
setup-written = Tus reglas están en { $file }: { $game }.
setup-use = Para usarlas, añade esto al comando: --rules { $file }
setup-file-heading = Las reglas de nuestra casa. Pasa este archivo a --rules. «president reglas --options» enumera las demás opciones.
setup-ask-game = ¿Qué juego se parece más al tuyo?
setup-game-president = El Président, con 52 cartas: corazones, tréboles, picas y diamantes.
setup-game-culo = El Culo, con baraja española: oros, copas, espadas y bastos.
setup-game-scum = El Scum, o Asshole: siempre hay que superar la jugada, los doses no cortan y se cambia de sitio.
setup-game-daifugo = El Daifugō japonés: comodines, escaleras, bloqueo de palo, ochos que cierran y revoluciones.
setup-game-tycoon = El Tycoon de Persona 5 Royal: comodines, ochos que cierran y revoluciones, pero sin escaleras.
setup-ask-extras = ¿Cuáles de estas cosas pasan en tu mesa? Escribe todos sus números, como «3 5».
setup-no-extras = Ninguna de estas.
setup-rival-answers = Las respuestas { $one } y { $other } no pueden ir juntas. Vuelve a escribir tus números, con solo una de las dos.

verb-done = listo
verb-done-help = listo: dejar el resto con las reglas básicas, y guardar
