## Setting up house rules. The answers to setup-ask-OPTION are the rulebook's sentences.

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
setup-ask-deck = Mira tu baraja. ¿Tiene ochos y nueves?
setup-ask-equal = Alguien echa un siete sobre otro siete. ¿Qué pasa después?
setup-ask-pass = Hay un cinco en la mesa, y pasas. La baza sigue y da la vuelta hasta ti. ¿Puedes jugar?
setup-ask-twos = Tienes un dos. ¿Para qué sirve?
setup-ask-cut-count = Hay tres reyes en la mesa. ¿Cuántos doses hacen falta para cortar?
setup-ask-golden-ace = Tienes el as de oros y otro as. ¿Puedes echarlos como pareja?
setup-ask-four-in-a-row = Hay dos seises en la mesa, y alguien tiene los otros dos. ¿Qué puede hacer esa persona?
setup-ask-revolution = Alguien echa cuatro nueves de golpe. ¿Las cartas flojas pasan a ser fuertes?
setup-ask-seven-forces-eight = Alguien sale con un siete. ¿Puede la siguiente persona responder con un rey?
setup-ask-ten-forces-lower = Alguien sale con una sota, la carta del 10. ¿Puede la siguiente persona responder con un rey?
setup-ask-going-out = Alguien echa su última carta, un seis. ¿Puedes poner un rey encima?
setup-ask-finish-on-two = Tu última carta es un dos. ¿Qué pasa cuando la echas?
setup-ask-exchange = Quedas en último lugar, y se reparte otra vez. ¿Qué tienes que dar?
setup-ask-later-lead = Va a empezar la segunda partida. ¿Quién sale?

verb-done = listo
verb-done-help = listo: dejar el resto con las reglas básicas, y guardar
