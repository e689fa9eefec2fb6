## El grupo no tiene archivo que corregir. at-page-ID sustituye a ID en lo que se le envía.

at-page-notice = { CAPITAL($level) }: { $text }
at-page-gift-supplied = { $from } le debe a { $to } { $owed }, así que le da { $cards }.
at-page-gift-left-out-help = Sin esas cartas no se puede seguir el resto de la partida.
at-page-deal-extra-cards = la carta de más se da a { $named ->
    [one] una persona
   *[other] { $named } personas
} en vez de a { $due }
at-page-fault-check-typing = A lo mejor solo está mal apuntado.
at-page-finding-help = A lo mejor solo está mal apuntado, así que no culpes a nadie todavía.
at-page-fault-runs-off-why = Esas cartas serían una escalera, pero en esta mesa se juega sin escaleras.
at-page-lack-jokers-why = En esta mesa se juega sin ellos.
at-page-notice-cannot-stand = Ninguna mesa puede dar por buena una jugada así.
at-page-notice-excused-why = Eso no quedó apuntado.
at-page-notice-excused-help = Se da por hecho que fue así.
at-page-notice-other-verdict = lo apuntado sobre esta jugada no coincide con las reglas
at-page-notice-fault-not-found = se apuntó una falta que no aparece en esta partida
at-page-notice-other-roles-help = Quien llevó la cuenta puede corregirlo.
at-page-notice-unknown-counts-help = Hasta entonces no se muestra cuántas cartas tienen.
at-page-notice-wrong-order-help = Aun así, los puntos siguen el orden apuntado.
at-page-result-untold = La partida ha terminado, pero las jugadas encajan con más de una clasificación.
at-page-result-unsure = Este resultado supone que nada de lo que falta cambió los puestos, como pasaría al terminar con un 2.
at-page-result-unsure-plain = Este resultado supone que nada de lo que falta cambió los puestos.
at-page-table-on-turn = le toca
