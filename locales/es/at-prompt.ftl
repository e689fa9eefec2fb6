### Un modo interactivo no habla de archivos, claves ni números de línea. at-prompt-ID y at-recorder-ID sustituyen allí a ID.

## En cualquier modo interactivo

at-prompt-notice-on-line = { $text } [{ $rule }]
at-prompt-evidence-on-line = { $fact }.
at-prompt-round-stopped = A partir de aquí no puedo arbitrar esta partida. { $count ->
    [one] Queda una anotación
   *[other] Quedan { $count } anotaciones
} sin juzgar.
at-prompt-gift-left-out = no sé qué devolvió { $name }
at-prompt-notice-other-verdict = esta jugada se apuntó como «{ $expected }», pero el veredicto es «{ $found }»
at-prompt-notice-other-next = según lo apuntado le tocaría a { $expected }, pero le toca a { $found }
at-prompt-notice-nobody-next = según lo apuntado le tocaría a { $expected }, pero no le toca a nadie
at-prompt-notice-fault-not-found = se apuntó la falta «{ $rule }», pero en esta partida no la hay
at-prompt-notice-miscount-why = Me fío de lo apuntado. Puede que falte una jugada o que haya alguna mal escrita.
at-prompt-notice-unknown-counts = las cartas no salen justas, y no se sabe quién recibió una carta más
at-prompt-finding-help = Puede que solo esté mal escrito: revisa lo apuntado antes de culpar a nadie.
at-prompt-hint-nobody = no sé a quién le toca
at-prompt-hint-nobody-fix = Vuelve a preguntar después de la siguiente jugada.
at-prompt-hint-who-opens-fix = Vuelve a preguntar después de la primera jugada.
at-prompt-hint-no-hand = le toca a { $name }, pero no sé qué cartas tiene
at-prompt-read-out-among-cards-fix = Va después de la última carta.
at-prompt-call-no-round-fix = Esta velada { $count ->
    [0] no tiene ninguna partida
    [one] tiene una sola partida
   *[other] tiene { $count } partidas
}.

## Al apuntar una velada, donde las órdenes sustituyen a las claves del archivo

at-recorder-gift-left-out-help = Sé qué cartas tenía, pero podía elegir cualquiera: escribe antes el nombre, «da» y las cartas devueltas.
at-recorder-deal-extra-cards = la carta de más se le da a { $named ->
    [one] una persona
   *[other] { $named } personas
} en vez de a { $due }
at-recorder-notice-cannot-stand = «vale» no sirve para esta jugada. Es para cuando alguien juega fuera de turno, o echa más o menos cartas de la cuenta o de un valor que no toca, siempre que puedan ir juntas y pudiera tenerlas.
at-recorder-notice-excused-help = Si no fue así, escribe «deshacer», y luego «vale» o «anotar» y la jugada.
at-recorder-notice-unknown-counts-why = No puedo contar esas manos, así que solo sabré quién termina si escribes «fuera» u «orden».
at-recorder-notice-unknown-counts-help = Si sabes quién ha repartido, escribe «reparte» y su nombre.
at-recorder-notice-wrong-order-help = Aun así, los puntos siguen este orden. Si está mal, escribe «deshacer».
at-recorder-result-untold = La partida ha terminado, pero las jugadas encajan con más de una clasificación. Para que puntúe, indícala con «orden».
at-recorder-result-unsure = Este resultado supone que nada de lo que falta cambió los puestos, como pasaría al terminar con un 2. Si no fue así, indica la clasificación con «orden».
at-recorder-result-unsure-plain = Este resultado supone que nada de lo que falta cambió los puestos. Si no fue así, indica la clasificación con «orden».
at-recorder-hint-broken-fix = «por qué» lo explica, y «deshacer» vuelve atrás.
at-recorder-finding-help = Puede que solo esté mal escrito: revisa «historial» antes de culpar a nadie. Si es verdad, escribe «castigo» y el nombre para quitar un punto, y «zanjar» para cerrar el asunto.
at-recorder-read-reserved-name = «{ $typed }» no puede ser un nombre, porque esa palabra ya significa algo aquí
at-recorder-read-too-many-fix = Para que quepa más gente, escribe antes «ajustar max-players={ $players }», o empieza con «--set max-players={ $players }».
at-recorder-read-too-few-cards-fix = Escribe «ajustar packs=2» para una segunda baraja, «ajustar deal=» y un número para manos más pequeñas, o solo «orden» y cada resultado.
at-prompt-review-move = Partida { $round }: { $name } podía hacerlo { $margin }
