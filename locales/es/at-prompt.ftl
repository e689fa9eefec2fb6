### Un modo interactivo no habla de archivos, claves ni números de línea. at-prompt-ID y at-recorder-ID sustituyen allí a ID.

## En cualquier modo interactivo

at-prompt-notice-on-line = { $text } [{ $rule }]
at-prompt-evidence-on-line = { $fact }.
at-prompt-round-stopped = El arbitraje de esta partida se detiene aquí. { $count ->
    [one] Queda una anotación
   *[other] Quedan { $count } anotaciones
} sin juzgar.
at-prompt-gift-left-out = no se sabe qué devolvió { $name }
at-prompt-notice-other-verdict = esta jugada se apuntó como «{ $expected }», pero el veredicto es «{ $found }»
at-prompt-notice-other-next = según lo apuntado, ahora le toca a { $expected }, pero le toca a { $found }
at-prompt-notice-nobody-next = según lo apuntado, ahora le toca a { $expected }, pero no le toca a nadie
at-prompt-notice-fault-not-found = se apuntó la falta «{ $rule }», pero en esta partida no la hay
at-prompt-notice-miscount-why = Se da por bueno lo apuntado. Puede que falte una jugada o que haya una errata.
at-prompt-notice-unknown-counts = el reparto es desigual, y no se sabe quién recibió una carta más
at-prompt-finding-help = Puede ser una errata: revisa lo apuntado antes de culpar a nadie.
at-prompt-hint-nobody = no se sabe a quién le toca
at-prompt-hint-nobody-fix = Vuelve a preguntar después de la siguiente jugada.
at-prompt-hint-no-hand = le toca a { $name }, pero no se conoce su mano
at-prompt-read-out-among-cards-fix = Va después de la última carta.
at-prompt-call-no-round-fix = Esta velada { $count ->
    [0] no tiene ninguna partida
    [one] tiene una sola partida
   *[other] tiene { $count } partidas
}.

## Al apuntar una velada, donde las órdenes sustituyen a las claves del archivo

at-recorder-gift-left-out-help = Esta mano se conoce y la elección es libre: escribe antes el nombre, «da» y las cartas devueltas.
at-recorder-deal-extra-cards = la carta de más se le da a { $named ->
    [one] una persona
   *[other] { $named } personas
} en vez de a { $due }
at-recorder-notice-cannot-stand = «vale» no cubre esta jugada. Sirve para un fallo de turno, de número o de valor, con cartas que formen una jugada y que se puedan tener en la mano.
at-recorder-notice-excused-help = Si no fue así, escribe «deshacer», y luego «vale» o «anotar» y la jugada.
at-recorder-notice-unknown-counts-why = Esas manos no se cuentan, así que solo «fuera» u «orden» dicen quién ha terminado.
at-recorder-notice-unknown-counts-help = Si sabes quién ha repartido, escribe «reparte» y su nombre.
at-recorder-notice-wrong-order-help = Aun así, los puntos siguen este orden. Si está mal, escribe «deshacer».
at-recorder-hint-broken-fix = «por qué» lo explica, y «deshacer» vuelve atrás.
at-recorder-read-reserved-name = «{ $typed }» no puede ser un nombre, porque esa palabra ya significa algo aquí
at-recorder-read-too-many-fix = Para hacer sitio, escribe antes «ajustar max-players={ $players }», o empieza con «--set max-players={ $players }».
